//! The team being parsed, and its diagnostics so far.

use dexsmith_dex::{Dex, SpeciesId};
use dexsmith_diagnostic::{Code, Diagnostic, DiagnosticCollector, Span, quote_text};

use crate::{codes, limits::MAX_SETS, metadata::TeamMetadata, name::Name, set::Set, team::Team};

/// The species of a set until its species has been parsed.
pub const NO_SPECIES: Name<SpeciesId> = Name::Known(SpeciesId::constant(0));

/// The result of parsing part of the input.
#[derive(Debug)]
pub enum ParseOutcome<'a> {
    /// A team with no errors. The reader reuses its storage, so move the team out to keep it.
    Team(&'a mut Team),
    /// The metadata of a team that has errors.
    Invalid(&'a TeamMetadata),
    /// No team, only warnings.
    WarningsOnly,
}

/// One team of the input, or a range of it that has only warnings.
#[derive(Debug)]
pub struct ParsedEntry<'a> {
    /// The team, if any.
    pub outcome: ParseOutcome<'a>,
    /// Its errors and warnings.
    pub diagnostics: &'a [Diagnostic],
    /// The text that the spans refer to.
    pub text: &'a str,
    /// The start of the team.
    pub span: Span,
}

/// The storage that is reused for each team.
#[derive(Clone, Debug)]
pub struct PartialTeam {
    team: Team,
    diagnostics: DiagnosticCollector,
}

impl Default for PartialTeam {
    fn default() -> Self {
        let diagnostics = DiagnosticCollector::default().with_truncation_warning(codes::TOO_MANY_MESSAGES);
        Self { team: Team::default(), diagnostics }
    }
}

/// Text derived from the input, such as an unescaped string, with the input offset of each of its bytes.
#[derive(Debug, Default)]
pub struct MappedText {
    pub text: String,
    input_offsets: Vec<u32>,
    end_offset: u32,
}

impl MappedText {
    /// Appends `text`, which was derived from the range `source` of the input.
    pub fn push_text(&mut self, text: &str, source: Span) {
        self.text.push_str(text);
        self.input_offsets.extend(std::iter::repeat_n(source.start, text.len()));
        self.end_offset = source.end;
    }

    /// Concatenates `paragraphs`, with an empty line after each.
    pub fn join_paragraphs(paragraphs: Vec<Self>) -> Self {
        let mut joined = Self::default();
        for paragraph in paragraphs {
            joined.text.push_str(&paragraph.text);
            joined.input_offsets.extend(paragraph.input_offsets);
            joined.push_text("\n\n", Span { start: paragraph.end_offset, end: paragraph.end_offset });
        }
        joined
    }

    /// Appends `text`, which is a slice of the text that `context` is parsing.
    pub fn push_slice(&mut self, text: &str, context: &Context<'_>) {
        for character in text.split_inclusive(|_| true) {
            self.push_text(character, context.get_span(character));
        }
    }
}

/// Maps slices of the text being parsed to ranges of the input.
struct SourceMap {
    /// The map keeps an address, not a `&str`, because derived text does not live as long as the context.
    text_address: usize,
    text_length: usize,
    /// The input offset of each byte of derived text; empty if the text is a slice of the input.
    input_offsets: Vec<u32>,
    base_offset: usize,
}

/// The state to restore when a speculative parse fails.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    set_count: usize,
    diagnostics: dexsmith_diagnostic::Checkpoint,
}

/// Parses text in any format that is embedded in a JSON string or a web page.
pub type EmbeddedParser = fn(&mut Context<'_>, &str);

pub struct Context<'a> {
    pub dex: &'a Dex,
    /// The span of text that is not a slice of the input, such as a line without its markup.
    pub fallback_span: Span,
    pub team_span: Span,
    /// The number of JSON values and web pages that enclose the text.
    pub nesting_depth: usize,
    pub parse_embedded_text: EmbeddedParser,
    input_text: &'a str,
    source_map: SourceMap,
    partial_team: &'a mut PartialTeam,
    ended_team_count: usize,
    /// Whether exactly one team is expected, so that none is emitted before the end of the line.
    expects_single_team: bool,
    on_entry: &'a mut dyn FnMut(ParsedEntry<'_>),
}

impl<'a> Context<'a> {
    /// Creates a context for `text`, which starts at `base_offset` of the input.
    pub fn new(
        dex: &'a Dex,
        text: &'a str,
        base_offset: usize,
        partial_team: &'a mut PartialTeam,
        parse_embedded_text: EmbeddedParser,
        on_entry: &'a mut dyn FnMut(ParsedEntry<'_>),
    ) -> Self {
        let start_span = Span::new(base_offset, base_offset);
        let text_address = text.as_ptr().addr();
        Self {
            dex,
            fallback_span: start_span,
            team_span: start_span,
            nesting_depth: 0,
            parse_embedded_text,
            input_text: text,
            source_map: SourceMap { text_address, text_length: text.len(), input_offsets: Vec::new(), base_offset },
            partial_team,
            ended_team_count: 0,
            expects_single_team: false,
            on_entry,
        }
    }

    /// Returns the range of the input that `slice` came from.
    #[inline(always)]
    pub fn get_span(&self, slice: &str) -> Span {
        let map = &self.source_map;
        let start = slice.as_ptr().addr().wrapping_sub(map.text_address);
        if start > map.text_length {
            self.fallback_span
        } else if map.input_offsets.is_empty() {
            Span::new(map.base_offset + start, map.base_offset + start + slice.len())
        } else {
            let map_offset = |offset| map.input_offsets.get(offset).copied().unwrap_or(self.fallback_span.start);
            Span { start: map_offset(start), end: map_offset(start + slice.len()) }
        }
    }

    /// Calls `parse` on derived text, with its spans mapped to the input.
    pub fn with_mapped_text(&mut self, mapped_text: MappedText, parse: impl FnOnce(&mut Self, &str)) {
        let MappedText { text, mut input_offsets, end_offset } = mapped_text;
        input_offsets.push(end_offset);
        let map =
            SourceMap { text_address: text.as_ptr().addr(), text_length: text.len(), input_offsets, base_offset: 0 };
        let outer_map = std::mem::replace(&mut self.source_map, map);
        parse(self, &text);
        self.source_map = outer_map;
    }

    #[inline]
    pub fn get_team(&mut self) -> &mut Team {
        &mut self.partial_team.team
    }

    /// Returns the set being parsed, which is the team's last.
    #[inline(always)]
    pub fn get_set(&mut self) -> &mut Set {
        let sets = &mut self.partial_team.team.sets;
        if sets.is_empty() {
            push_empty_set(sets);
        }
        let last_index = sets.len() - 1;
        &mut sets[last_index]
    }

    /// Starts a set that has no species yet. If the team is at the limit, reports an error and returns `false`.
    #[inline]
    pub fn try_add_set(&mut self, span: Span) -> bool {
        if self.partial_team.team.sets.len() >= MAX_SETS {
            self.report_diagnostic(Diagnostic::error(
                codes::OVER_LIMIT,
                span,
                format!("a team may have {MAX_SETS} sets at most"),
            ));
            return false;
        }
        push_empty_set(&mut self.partial_team.team.sets);
        self.get_set().source.species = span;
        true
    }

    #[cold]
    pub fn report_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.partial_team.diagnostics.add_diagnostic(diagnostic);
    }

    /// Reports the error "the `noun` `text` `reason`".
    #[cold]
    pub fn reject_value(&mut self, code: &'static Code, text: &str, noun: &str, reason: &str) {
        self.report_diagnostic(Diagnostic::error(
            code,
            self.get_span(text),
            format!("the {noun} {} {reason}", quote_text(text)),
        ));
    }

    /// Reports the warning "the `noun` `text` `reason`, and was skipped".
    #[cold]
    pub fn warn_skipped(&mut self, text: &str, noun: &str, reason: &str) {
        let message = format!("the {noun} {} {reason}, and was skipped", quote_text(text));
        self.report_diagnostic(Diagnostic::warning(codes::SKIPPED, self.get_span(text), message));
    }

    /// Replaces the team's diagnostics with `cause`, of which they are symptoms.
    #[cold]
    pub fn replace_diagnostics(&mut self, cause: Diagnostic) {
        self.partial_team.diagnostics.clear();
        self.report_diagnostic(cause);
    }

    pub fn has_diagnostics(&self) -> bool {
        !self.partial_team.diagnostics.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.partial_team.diagnostics.has_errors()
    }

    #[inline]
    pub fn create_checkpoint(&self) -> Checkpoint {
        let PartialTeam { team, diagnostics } = &*self.partial_team;
        Checkpoint { set_count: team.sets.len(), diagnostics: diagnostics.create_checkpoint() }
    }

    /// Discards the sets and diagnostics that were added since `checkpoint`.
    pub fn restore_checkpoint(&mut self, checkpoint: Checkpoint) {
        self.partial_team.team.sets.truncate(checkpoint.set_count);
        self.partial_team.diagnostics.restore_checkpoint(checkpoint.diagnostics);
    }

    /// Emits the team, and starts the next.
    pub fn end_team(&mut self) {
        self.ended_team_count += 1;
        if !self.expects_single_team {
            self.emit_team();
        }
    }

    pub fn get_ended_team_count(&self) -> usize {
        self.ended_team_count
    }

    /// Emits what remains: an error, a header with no sets, or warnings that belong to no team.
    pub fn end_chunk(&mut self) {
        let PartialTeam { team, diagnostics } = &mut *self.partial_team;
        if diagnostics.has_errors() || !team.metadata.is_empty() {
            self.emit_team();
        } else if !diagnostics.is_empty() {
            (self.on_entry)(ParsedEntry {
                outcome: ParseOutcome::WarningsOnly,
                diagnostics: diagnostics.as_slice(),
                text: self.input_text,
                span: self.team_span,
            });
            diagnostics.clear();
        }
    }

    /// Calls `parse`, and emits exactly one entry for `line` however many teams it contains.
    pub fn parse_single_team(&mut self, line: &str, parse: impl FnOnce(&mut Self)) {
        self.expects_single_team = true;
        parse(self);
        let span = self.get_span(line);
        match self.ended_team_count {
            1 => {}
            0 if self.has_errors() => {}
            0 => self.report_diagnostic(Diagnostic::error(codes::EMPTY_INPUT, span, "this line contains no team")),
            count => self.report_diagnostic(Diagnostic::error(
                codes::SEVERAL_TEAMS,
                span,
                format!("this line contains {count} teams"),
            )),
        }
        self.emit_team();
    }

    fn emit_team(&mut self) {
        let PartialTeam { team, diagnostics } = &mut *self.partial_team;
        let found =
            if diagnostics.has_errors() { ParseOutcome::Invalid(&team.metadata) } else { ParseOutcome::Team(team) };
        (self.on_entry)(ParsedEntry {
            outcome: found,
            diagnostics: diagnostics.as_slice(),
            text: self.input_text,
            span: self.team_span,
        });
        team.sets.clear();
        team.metadata = TeamMetadata::default();
        diagnostics.clear();
    }
}

/// `resize_with` constructs the set in the vector, where `push` would construct it on the stack and copy it.
#[inline(never)]
fn push_empty_set(sets: &mut Vec<Set>) {
    sets.resize_with(sets.len() + 1, || Set::new(NO_SPECIES));
}
