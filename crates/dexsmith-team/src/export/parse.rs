//! Groups the lines of export text into sets.
//!
//! Lines as programs write them take a fast path. Any other line is read as part of a set, skipped as a title or a
//! comment, or reported as an error if it could be either.

use dexsmith_dex::ItemId;
use dexsmith_diagnostic::{Diagnostic, quote_text};

use super::{
    free_text::{Section, find_summarized_species, is_sentence, is_team_title, parse_section_heading},
    line::{Line, Lines},
    line_kind::{LineKind, classify_line, normalize_line, split_joined_line},
    lookahead::{Lookahead, NextLine},
    set_start::{is_species_heading, is_species_line, precedes_new_set, precedes_set_of, resembles_species_line},
    set_tracker::{Paragraph, SetTracker},
    species_line::SpeciesLine,
    unlabelled_line::{
        FuzzyMatcher, LinePosition, SetEvidence, has_name_syntax, is_known_value, parse_unlabelled_value,
    },
};
use crate::{
    codes,
    metadata::TeamMetadata,
    parse::{
        context::Context,
        keywords::{MOVES, UnusedLabel},
        line_format::{Header, parse_canonical_header, starts_block_comment},
        markup::strip_markup,
        name_lookup::strip_list_number,
        unknown_label::create_unrecognized_error,
    },
    set_field::SetField,
    text::{is_space, trim_spaces},
    unsupported_input::UnsupportedInput,
};

/// What a text contained after its last header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportContent {
    NoTeam,
    HeaderOnly,
    Sets,
}

pub(super) struct ExportOutcome {
    pub content: ExportContent,
    /// Whether every line was exactly as programs write it.
    pub is_canonical: bool,
}

/// Parses `text` into the context's team, and leaves its last team for the caller to end.
pub(super) fn parse_english_text(context: &mut Context<'_>, text: &str) -> ExportOutcome {
    let mut parser = ExportParser::default();
    let content = parse_with_parser(&mut parser, context, text);
    ExportOutcome { content, is_canonical: !parser.has_noncanonical_line }
}

#[inline(always)]
fn parse_with_parser(parser: &mut ExportParser, context: &mut Context<'_>, text: &str) -> ExportContent {
    // With no team, a warning for each line would only hide the caller's error.
    const MAX_WARNING_COUNT_WITHOUT_TEAM: usize = 3;
    let checkpoint = context.create_checkpoint();
    parser.parse_lines(context, text);
    parser.tracker.end_sets(context);
    if parser.skipped_line_count > 0 || context.has_errors() {
        reject_unsupported_text(context, text);
    }
    if !context.get_team().sets.is_empty() {
        return ExportContent::Sets;
    }
    if parser.tracker.has_team {
        return ExportContent::HeaderOnly;
    }
    if parser.skipped_line_count > MAX_WARNING_COUNT_WITHOUT_TEAM && !context.has_errors() {
        context.restore_checkpoint(checkpoint);
        let reason = format!("has {} lines but no set", parser.skipped_line_count);
        context.warn_skipped(trim_spaces(text), "text", &reason);
    }
    ExportContent::NoTeam
}

/// Replaces the diagnostics of `text` with one error if it has no known move and is another kind of input.
#[cold]
fn reject_unsupported_text(context: &mut Context<'_>, text: &str) {
    let has_known_move = context.get_team().sets.iter().flat_map(|set| &set.moves).any(|name| name.get_id().is_some());
    if !has_known_move && let Some(kind) = UnsupportedInput::from_text(text, context.dex) {
        context.replace_diagnostics(kind.to_diagnostic(context.get_span(&text[..0])));
    }
}

#[derive(Default)]
struct ExportParser {
    tracker: SetTracker,
    matcher: FuzzyMatcher,
    skipped_line_count: usize,
    has_noncanonical_line: bool,
}

impl ExportParser {
    #[inline(always)]
    fn parse_lines(&mut self, context: &mut Context<'_>, text: &str) {
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next() {
            if line.is_empty() {
                self.tracker.paragraph = Paragraph::Separate;
                continue;
            }
            if self.tracker.paragraph == Paragraph::Set && self.tracker.try_assign_canonical_field(context, line) {
                continue;
            }
            if let Some(header) = parse_canonical_header(line) {
                self.start_team(context, line, header.heading);
                continue;
            }
            match SpeciesLine::parse_canonical(line, context.dex) {
                Some(species_line) if species_line.has_item() || !self.could_be_heading(&lines) => {
                    self.tracker.start_set(context, &species_line);
                }
                _ => lines = self.parse_noncanonical_line(context, line, lines),
            }
            if self.tracker.is_at_set_limit || self.matcher.is_exhausted() {
                break;
            }
        }
    }

    /// Returns `true` if a species with no item may be a heading, which only the slow path can decide.
    #[inline]
    fn could_be_heading(&self, following_lines: &Lines<'_>) -> bool {
        self.tracker.is_in_threat_list || following_lines.clone().next().is_some_and(|line| line.contains('@'))
    }

    /// Parses `raw_line`, and returns `following_lines` without any that belong to it.
    #[inline(never)]
    fn parse_noncanonical_line<'a>(
        &mut self,
        context: &mut Context<'_>,
        raw_line: &str,
        mut following_lines: Lines<'a>,
    ) -> Lines<'a> {
        self.has_noncanonical_line = true;
        context.fallback_span = context.get_span(raw_line);
        if starts_block_comment(raw_line) {
            if following_lines.any(|line| line.contains("*/")) {
                self.skip_line(context, raw_line, "starts a comment");
            } else {
                context.reject_value(codes::UNRECOGNIZED_TEXT, raw_line, "comment", "has no closing `*/`");
            }
        } else if let Some(lines) = split_at_embedded_line_breaks(raw_line) {
            self.parse_lines(context, &lines);
        } else {
            let text = normalize_line(raw_line, context.dex);
            let is_decorated = !raw_line.starts_with(|character: char| character.is_alphabetic() || character == '&')
                || text.ends_with(':');
            self.parse_joined_line(
                context,
                Line { text: trim_spaces(&text), is_decorated, following_lines: &following_lines },
            );
        }
        if self.matcher.is_exhausted() {
            let message = "this team has too many lines that are not part of a set";
            context.report_diagnostic(Diagnostic::error(codes::OVER_LIMIT, context.get_span(raw_line), message));
        }
        following_lines
    }

    /// Parses a line that may be several lines joined by spaces.
    fn parse_joined_line(&mut self, context: &mut Context<'_>, mut line: Line<'_>) {
        let dex = context.dex;
        let species_line = SpeciesLine::parse_lenient(line.text, dex);
        let has_free_text = species_line.species.is_some() && species_line.has_nickname();
        let is_part_of_set = |text: &str| match classify_line(text, dex) {
            LineKind::Field(field, _) => field != SetField::Nickname,
            LineKind::Other => SpeciesLine::parse_lenient(text, dex).species.is_some(),
            _ => false,
        };
        while let Some((first_part, rest)) =
            split_joined_line(line.text).filter(|(first_part, _)| !has_free_text && is_part_of_set(first_part))
        {
            self.parse_single_line(context, Line { text: first_part, ..line });
            line.text = rest;
        }
        self.parse_single_line(context, line);
    }

    fn parse_single_line(&mut self, context: &mut Context<'_>, line: Line<'_>) {
        let dex = context.dex;
        let kind = classify_line(line.text, dex);
        let species_line = SpeciesLine::parse_lenient(line.text, dex);
        if is_species_line(&species_line, kind, &self.tracker, dex) {
            return self.start_set(context, &species_line);
        }
        let section = parse_section_heading(line.text);
        if let Some(section) = section {
            self.tracker.is_in_threat_list = section == Section::Threats;
        }
        if matches!(kind, LineKind::Other | LineKind::AbilityAndItem(..)) && is_team_title(line.text) {
            self.end_team_at_title(context, line);
        }
        match kind {
            LineKind::Separator => self.tracker.paragraph = Paragraph::Separate,
            LineKind::Header(header) => self.parse_header(context, line, header),
            LineKind::Unused(label) => {
                self.skip_line(context, line.text, "is not used in battle");
                if label == UnusedLabel::Comment && line.text.ends_with(':') {
                    self.tracker.paragraph = Paragraph::Comment;
                }
            }
            LineKind::ForeignField => {
                self.tracker.foreign_label_span.get_or_insert(context.get_span(line.text));
            }
            LineKind::AbilityAndItem(ability, "") if self.is_bracketed_title(context, ability, line) => {
                self.skip_line(context, line.text, "is not part of a set");
            }
            LineKind::Field(..) | LineKind::MoveList(_) | LineKind::AbilityAndItem(..) => {
                self.parse_field(context, line, kind)
            }
            LineKind::Other if section.is_some() => {
                self.skip_line(context, line.text, "is not part of a set");
                self.tracker.paragraph = Paragraph::Comment;
            }
            LineKind::Other => self.parse_unlabelled_line(context, line, &species_line),
        }
    }

    /// Ends the team at the title of the next one, unless a header has defined the team's extent.
    fn end_team_at_title(&mut self, context: &mut Context<'_>, title: Line<'_>) {
        let precedes_set = matches!(Lookahead::new(title.following_lines, context.dex).next_line, NextLine::Species(_));
        if precedes_set && self.tracker.is_set_open && context.get_team().metadata.is_empty() {
            self.tracker.end_sets(context);
            context.end_team();
            context.team_span = context.get_span(title.text);
            self.tracker.paragraph = Paragraph::Separate;
        }
    }

    /// Brackets contain an ability below a set's first line. Elsewhere they may be a title, such as `[Drizzle]`.
    fn is_bracketed_title(&self, context: &Context<'_>, name: &str, line: Line<'_>) -> bool {
        if self.tracker.is_before_moves() {
            return false;
        }
        let is_in_set = self.tracker.paragraph == Paragraph::Set;
        if !is_known_value(SetField::Ability, name, context.dex) {
            return !(is_in_set && is_known_value(MOVES, name, context.dex));
        }
        !is_in_set && !matches!(Lookahead::new(line.following_lines, context.dex).next_line, NextLine::Field(_))
    }

    fn start_set(&mut self, context: &mut Context<'_>, species_line: &SpeciesLine<'_>) {
        let swapped_line = species_line.swap_reversed_names(context.dex);
        self.tracker.start_set(context, swapped_line.as_ref().unwrap_or(species_line));
        if let Some(swapped_line) = swapped_line {
            context.report_diagnostic(swapped_line.create_swap_warning(context));
        }
    }

    fn parse_header(&mut self, context: &mut Context<'_>, line: Line<'_>, header: Header<'_>) {
        let heading = header.heading.replace(|character: char| !character.is_ascii() && is_space(character), " ");
        self.start_team(context, line.text, &heading);
        if !header.suffix.is_empty() {
            self.parse_single_line(context, Line { text: header.suffix, is_decorated: false, ..line });
        }
    }

    /// Ends any open team, and starts one at `header_line`.
    fn start_team(&mut self, context: &mut Context<'_>, header_line: &str, heading: &str) {
        if self.tracker.has_team {
            self.tracker.end_sets(context);
            context.end_team();
        }
        let (format, path) = heading.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", heading));
        context.get_team().metadata = TeamMetadata::from_heading(format, path, context.dex);
        context.team_span = context.get_span(header_line);
        self.tracker.has_team = true;
        self.tracker.paragraph = Paragraph::Separate;
    }

    /// Assigns a line with a label or a bullet to the open set or to a new set, or skips it as part of a comment.
    fn parse_field(&mut self, context: &mut Context<'_>, line: Line<'_>, kind: LineKind<'_>) {
        let dex = context.dex;
        let (field, value) = match kind {
            LineKind::Field(field, value) => (field, value),
            LineKind::MoveList(list) => (MOVES, list.split(',').next().unwrap_or(list)),
            LineKind::AbilityAndItem("", item) => (SetField::Item, item),
            LineKind::AbilityAndItem(ability, _) => (SetField::Ability, ability),
            _ => return,
        };
        let tracker = &mut self.tracker;
        let has_moves = tracker.has_moves();
        if field == SetField::Species && (has_moves || !tracker.is_set_open) {
            tracker.open_empty_set(context, line.text);
        }
        let continues_set = match tracker.paragraph {
            Paragraph::Set => true,
            Paragraph::Separate => tracker.is_before_moves(),
            Paragraph::Comment => false,
        };
        if continues_set {
            return tracker.assign_line(context, line.text, kind);
        }
        // Below a set, a post may explain each of its fields under the same label.
        let is_explanation = has_moves && field != MOVES && tracker.has_value(context, field) && is_sentence(value);
        if is_explanation {
            return self.skip_line(context, line.text, "is part of a comment");
        }
        let is_known = is_known_value(field, value, dex);
        if tracker.paragraph == Paragraph::Comment {
            if is_known && tracker.is_set_open {
                return context.report_diagnostic(create_unrecognized_error(
                    line.text,
                    context.get_span(line.text),
                    None,
                ));
            }
            return self.skip_line(context, line.text, "is part of a comment");
        }
        // In a double-spaced paste, the moves that follow belong to the open set.
        if field == MOVES && tracker.is_double_spaced && has_moves {
            return tracker.assign_line(context, line.text, kind);
        }
        let could_be_field = match field {
            SetField::Nickname => false,
            // A trainer has a gender too, and `Shiny` can be a title.
            SetField::Gender | SetField::Shiny | SetField::Gigantamax => tracker.is_set_open,
            SetField::Move(_) => {
                is_known
                    || (tracker.is_set_open && (has_name_syntax(value) || self.matcher.is_misspelled_move(value, dex)))
            }
            SetField::Nature => is_known || line.text.contains(':'),
            _ => !value.is_empty(),
        };
        let mut lookahead = Lookahead::new(line.following_lines, dex);
        if could_be_field {
            lookahead.count_field(field);
        }
        let starts_set = lookahead.has_species_field || lookahead.has_complete_set();
        if starts_set || (could_be_field && !tracker.is_set_open) {
            tracker.open_empty_set(context, line.text);
        } else if !could_be_field {
            if tracker.is_set_open && field == MOVES {
                tracker.paragraph = Paragraph::Comment;
            }
            return self.skip_line(context, line.text, "is not part of a set");
        } else if !tracker.is_double_spaced {
            let message = format!(
                "the line {} follows an empty line, and was read as part of the set above",
                quote_text(line.text)
            );
            context.report_diagnostic(Diagnostic::warning(codes::DOUBTFUL_LINE, context.get_span(line.text), message));
        }
        tracker.assign_line(context, line.text, kind);
    }

    fn parse_unlabelled_line(&mut self, context: &mut Context<'_>, line: Line<'_>, species_line: &SpeciesLine<'_>) {
        let dex = context.dex;
        let lookahead = Lookahead::new(line.following_lines, dex);
        let tracker = &self.tracker;
        let is_above_species = matches!(lookahead.next_line, NextLine::Species(_))
            && !lookahead.has_separator
            && !lookahead.has_unlabelled_value;
        let position = match tracker.paragraph {
            Paragraph::Set => LinePosition::InSet,
            _ if !tracker.is_set_open => LinePosition::Title,
            _ if is_above_species => LinePosition::Title,
            _ => LinePosition::AfterSet,
        };
        if position != LinePosition::Title
            && let Some(kind) = parse_unlabelled_value(line.text, dex)
        {
            return self.assign_unlabelled_value(context, line, kind, &lookahead);
        }
        if let Some((prefix, species_line)) = species_line.split_prefix(dex) {
            let precedes_field = matches!(lookahead.next_line, NextLine::Field(_)) && !lookahead.has_separator;
            let is_among_fields = position == LinePosition::InSet && tracker.is_before_moves();
            if species_line.has_item() || (precedes_field && !is_among_fields) {
                self.start_set(context, &species_line);
                return context.warn_skipped(prefix, "text", "is not part of a set");
            }
        }
        let starts_set = match species_line.species {
            Some(species) => !is_species_heading(line, species, &lookahead, tracker, dex),
            None => {
                resembles_species_line(species_line, &lookahead, tracker, &mut self.matcher, dex)
                    || precedes_new_set(line, species_line, &lookahead, tracker)
            }
        };
        if starts_set {
            let unnumbered_line = SpeciesLine::parse_lenient(strip_list_number(line.text), dex);
            let is_numbered = species_line.species.is_none() && !species_line.has_nickname();
            return self.start_set(context, if is_numbered { &unnumbered_line } else { species_line });
        }
        let is_set_summary = !tracker.is_in_threat_list
            && find_summarized_species(line.text, dex)
                .is_some_and(|species| !precedes_set_of(species, &lookahead, dex));
        let evidence = match species_line.species {
            Some(_) => None,
            None if is_set_summary => Some(SetEvidence::Unspecific),
            None if tracker.is_in_threat_list => self.matcher.find_set_evidence(line.text, LinePosition::Title, dex),
            None => self.matcher.find_set_evidence(line.text, position, dex),
        };
        match evidence {
            Some(evidence) => {
                let field = if let SetEvidence::Field(field) = evidence { Some(field) } else { None };
                context.report_diagnostic(create_unrecognized_error(line.text, context.get_span(line.text), field));
            }
            None => self.skip_line(context, line.text, "is not part of a set"),
        }
        let precedes_list = matches!(lookahead.next_line, NextLine::UnknownListItem | NextLine::Field(MOVES))
            && !lookahead.has_separator;
        let is_list_heading = line.text.ends_with(':') || self.tracker.paragraph != Paragraph::Set;
        if precedes_list && is_list_heading && !self.tracker.is_before_moves() {
            self.tracker.paragraph = Paragraph::Comment;
        }
    }

    /// Assigns a value that has no label, unless the line could equally be a title or a comment.
    fn assign_unlabelled_value<'a>(
        &mut self,
        context: &mut Context<'_>,
        line: Line<'a>,
        mut kind: LineKind<'a>,
        lookahead: &Lookahead,
    ) {
        let tracker = &mut self.tracker;
        // Metronome is both a move and an item. An item precedes the labelled fields.
        let precedes_labels =
            !tracker.has_moves() && matches!(lookahead.next_line, NextLine::Field(field) if field != MOVES);
        if precedes_labels && context.get_set().item.is_none() && context.dex.find_id::<ItemId>(line.text).is_some() {
            kind = LineKind::Field(SetField::Item, line.text);
        }
        // Four moves with slashes between them are a whole set's moves, not one slot's alternatives.
        if matches!(kind, LineKind::Field(MOVES, _)) && !tracker.has_moves() && line.text.matches('/').count() >= 3 {
            kind = LineKind::MoveList(line.text);
        }
        let (field, value) = if let LineKind::Field(field, value) = kind { (field, value) } else { (MOVES, line.text) };
        let is_specified = field != MOVES && tracker.has_value(context, field);
        // A name alone, such as `Drizzle`, could be a title. A label or a stat list could not.
        let could_be_title = value == line.text && field != SetField::Evs && tracker.paragraph != Paragraph::Set;
        let continues_set = match tracker.paragraph {
            Paragraph::Set => true,
            Paragraph::Separate => !tracker.has_moves() || tracker.is_double_spaced,
            Paragraph::Comment => false,
        };
        if continues_set && !is_specified {
            tracker.assign_line(context, line.text, kind);
        } else if is_specified && could_be_title {
            self.skip_line(context, line.text, "is not part of a set");
        } else {
            context.report_diagnostic(create_unrecognized_error(line.text, context.get_span(line.text), Some(field)));
        }
    }

    #[cold]
    fn skip_line(&mut self, context: &mut Context<'_>, line: &str, reason: &str) {
        self.skipped_line_count += 1;
        context.warn_skipped(line, "line", reason);
    }
}

/// Restores the line breaks of `line` if it has an interior `<br>`, or a header that was appended to other text.
fn split_at_embedded_line_breaks(line: &str) -> Option<String> {
    const LINE_BREAK_TAGS: [&str; 4] = ["<br>", "<br/>", "<br />", "<BR>"];
    let mut lines = line.to_owned();
    for tag in LINE_BREAK_TAGS {
        lines = lines.trim_end_matches(tag).replace(tag, "\n");
    }
    if lines.find("=== [gen").is_some_and(|offset| strip_markup(&lines[..offset]).contains(char::is_alphanumeric)) {
        lines = lines.replace("=== [gen", "\n=== [gen");
    }
    lines.contains('\n').then_some(lines)
}
