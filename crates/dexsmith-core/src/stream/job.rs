//! The interface between a stream and the command that processes its teams.

use core::fmt::NumBuffer;
use std::{borrow::Cow, ops::AddAssign};

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, LineColumn, Source, Span, push_json_string};
use dexsmith_team::{Layout, Team, TeamMetadata, export};
use serde::Serialize;

use super::{
    input::Locator,
    records::{Record, RecordOptions},
};
use crate::{
    decode::get_file_stem,
    entry_report::EntryReport,
    report::MessageStyle,
    resolved_diagnostic::{ResolvedDiagnostic, TeamLocation},
};

/// A command that can run over a [`TeamStream`](crate::TeamStream). Only this crate implements it.
pub trait TeamJob: Sync {
    /// Buffers that one worker reuses for each team.
    #[doc(hidden)]
    type State: Default;

    #[doc(hidden)]
    fn get_dex(&self) -> &Dex;

    #[doc(hidden)]
    fn get_result_kind(&self) -> ResultKind;

    #[doc(hidden)]
    fn get_framing(&self, _layout: Layout) -> OutputFraming {
        OutputFraming::None
    }

    #[doc(hidden)]
    fn process_team(&self, team: &mut Team, state: &mut Self::State, context: &mut JobContext<'_, '_>) -> TeamOutcome;

    /// Writes the result for a team with parse errors.
    #[doc(hidden)]
    fn handle_parse_failure(&self, _metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        context.emit_parse_diagnostics();
        if context.needs_placeholder() {
            context.output.text.push('\n');
        }
    }

    /// Writes the result for a box that is not validated.
    #[doc(hidden)]
    fn handle_box(&self, _metadata: &TeamMetadata, _context: &mut JobContext<'_, '_>) {}

    /// Returns the text before the first result.
    #[doc(hidden)]
    fn format_prefix(&self, _options: &RecordOptions) -> String {
        String::new()
    }

    /// Receives each batch's output in input order, before it is written.
    #[doc(hidden)]
    fn merge_output(&self, _output: &mut BatchOutput) {}

    /// Returns the text after the last result.
    #[doc(hidden)]
    fn format_suffix(&self, _counts: TeamCounts) -> String {
        String::new()
    }
}

/// What a job produces for each team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultKind {
    /// The team itself. Boxes are processed too.
    Team,
    /// A verdict, with its errors as messages. Boxes are skipped.
    Verdict,
    /// A verdict that contains its errors. Boxes are skipped, and an input with no team also gets a verdict.
    JsonVerdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamOutcome {
    Valid,
    Invalid,
    /// The team's metadata names no supported format.
    MissingFormat,
}

/// Text around the results that depends on the whole stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFraming {
    None,
    /// Each result starts with a comma. The first comma becomes `[`, and `]` is appended.
    JsonList,
    /// The first result's optional header is written only if another team follows.
    Backup,
}

/// The number of teams and inputs with each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TeamCounts {
    /// All teams, without the skipped boxes.
    pub team_count: usize,
    /// Teams that failed for any reason.
    pub invalid_count: usize,
    /// Invalid teams that have parse errors.
    pub unparsed_count: usize,
    /// Invalid teams whose metadata names no supported format.
    pub missing_format_count: usize,
    /// Boxes that were skipped.
    pub box_count: usize,
    /// Inputs that contain no team.
    pub empty_input_count: usize,
    /// Inputs that could not be read.
    pub unreadable_input_count: usize,
}

impl TeamCounts {
    /// Returns `true` if any team or input failed.
    pub fn has_failures(&self) -> bool {
        self.invalid_count + self.empty_input_count + self.unreadable_input_count > 0
    }
}

impl AddAssign for TeamCounts {
    fn add_assign(&mut self, other: Self) {
        self.team_count += other.team_count;
        self.invalid_count += other.invalid_count;
        self.unparsed_count += other.unparsed_count;
        self.missing_format_count += other.missing_format_count;
        self.box_count += other.box_count;
        self.empty_input_count += other.empty_input_count;
        self.unreadable_input_count += other.unreadable_input_count;
    }
}

/// The results for one batch of teams.
#[derive(Debug, Default)]
pub struct BatchOutput {
    /// The next part of the command's output.
    pub text: String,
    /// The rendered errors and warnings.
    pub messages: String,
    /// The counts for this batch.
    pub counts: TeamCounts,
    /// The errors and warnings, if the stream has no message style.
    pub(crate) diagnostics: Vec<ResolvedDiagnostic>,
    /// The length of a generated header at the start of `text`. See [`OutputFraming::Backup`].
    pub(crate) optional_header_length: usize,
    /// Offsets or counter indexes that a job passes to its [`TeamJob::merge_output`].
    pub(crate) indexes: Vec<usize>,
    /// A buffer in which [`TeamJob::merge_output`] can rewrite `text`.
    pub(crate) spare_text: String,
    pub(crate) reports: Vec<EntryReport>,
}

impl BatchOutput {
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.messages.clear();
        self.diagnostics.clear();
        self.indexes.clear();
        self.reports.clear();
        self.counts = TeamCounts::default();
        self.optional_header_length = 0;
    }
}

/// The path of an input. It is empty if the input has no name.
#[derive(Debug)]
pub(crate) struct InputPath<'a> {
    pub text: &'a str,
    /// The path as a JSON value, which is escaped once for all teams.
    pub json: String,
    /// For one of several submissions, the name that its team gets.
    pub entry_name: Option<&'a str>,
    pub is_in_directory: bool,
}

impl<'a> InputPath<'a> {
    pub fn new(text: &'a str, entry_name: Option<&'a str>, is_in_directory: bool) -> Self {
        let mut json = String::new();
        if text.is_empty() {
            json.push_str("null");
        } else {
            push_json_string(&mut json, text);
        }
        Self { text, json, entry_name, is_in_directory }
    }
}

/// The source and the output buffer of one team.
#[derive(Debug)]
pub struct JobContext<'a, 'b> {
    pub(crate) output: &'a mut BatchOutput,
    pub(crate) layout: Layout,
    /// `None` collects diagnostics as values.
    pub(crate) message_style: Option<MessageStyle>,
    pub(crate) parse_diagnostics: &'a [Diagnostic],
    pub(crate) path: &'a InputPath<'a>,
    pub(crate) record: Option<&'a Record<'a>>,
    pub(crate) record_options: &'a RecordOptions,
    /// The text that spans refer to.
    pub(crate) source_text: &'a str,
    /// The empty range at the start of the team in `source_text`.
    pub(crate) team_span: Span,
    pub(crate) locator: &'a mut Locator<'b>,
}

impl<'a> JobContext<'a, '_> {
    /// Returns `true` for a record or one of several files, each of which gets a result even if it has no team.
    #[inline]
    pub(crate) fn is_submission(&self) -> bool {
        self.record.is_some() || self.path.entry_name.is_some()
    }

    /// Returns `true` if a conversion writes an empty result for an invalid team, so that the results stay aligned.
    pub(crate) fn needs_placeholder(&self) -> bool {
        self.record.is_some()
            || self.path.is_in_directory
            || self.layout == Layout::Lines && !self.source_text.is_empty()
    }

    /// Returns the path, with the row for a record. Positions in a record are relative to its team field.
    pub(crate) fn format_source(&self) -> Cow<'a, str> {
        match self.record {
            Some(record) => format!("{}[row {}]", self.path.text, record.row).into(),
            None => self.path.text.into(),
        }
    }

    /// Returns the name of the submission: the name field or the number of its record, or the name of its file.
    pub(crate) fn get_entry_name(&self) -> Option<Cow<'a, str>> {
        let Some(record) = self.record else { return self.path.entry_name.map(Cow::from) };
        Some(match (record.name.as_text().trim(), self.path.entry_name) {
            ("", Some(file_name)) => format!("{file_name} row {}", record.row).into(),
            ("", None) => format!("Row {}", record.row).into(),
            (name, _) => name.into(),
        })
    }

    /// Returns the name under which a host knows the team: that of its submission, its header or its file.
    pub(crate) fn get_display_name(&mut self, metadata: &TeamMetadata) -> String {
        if let Some(name) = self.get_entry_name() {
            return name.into_owned();
        }
        let mut metadata = metadata.clone();
        // A name in angle brackets is a standard stream.
        if metadata.name.is_empty() && !self.path.text.starts_with('<') {
            metadata.name = get_file_stem(self.path.text).into();
        }
        self.assign_default_name(&mut metadata);
        metadata.name.into()
    }

    /// Fills `metadata` from the submission. The team's own header takes precedence.
    #[cold]
    pub(crate) fn apply_submission_metadata(&self, metadata: &mut TeamMetadata, dex: &Dex) {
        if metadata.name.is_empty() || metadata.name.starts_with("Untitled ") {
            metadata.name = self.get_entry_name().unwrap_or_default().into();
        }
        let Some(record) = self.record else { return };
        if metadata.folder.is_empty() {
            metadata.folder = record.folder.as_text().into();
        }
        // A record's format is chosen by the host or the data set, so it overrides the header.
        if !record.format.as_text().trim().is_empty() {
            metadata.format = TeamMetadata::resolve_format_name(record.format.as_text(), dex);
        }
    }

    /// Appends the JSON members `file`, `row` and `fields`, each only if it has a value.
    #[inline]
    pub(crate) fn write_source_members(&mut self) {
        let output = &mut self.output.text;
        if !self.path.text.is_empty() {
            output.extend([r#","file":"#, &self.path.json]);
        }
        let Some(record) = self.record else { return };
        output.extend([r#","row":"#, record.row.format_into(&mut NumBuffer::new())]);
        for (index, (name, value)) in self.record_options.keep_fields.iter().zip(&record.kept_values).enumerate() {
            output.push_str(if index == 0 { r#","fields":{"# } else { "," });
            push_json_string(output, name.trim());
            output.push(':');
            value.write_json(output);
        }
        if !record.kept_values.is_empty() {
            output.push('}');
        }
    }

    /// Returns the start and the exclusive end of `span` in the whole input.
    pub(crate) fn locate_span(&mut self, span: Span) -> (LineColumn, LineColumn) {
        self.locator.with_source(self.path.text, self.source_text, |source| {
            (source.get_line_column(span), source.get_end_line_column(span))
        })
    }

    /// Returns `diagnostic` with its position, or with none if the input has no text.
    pub(crate) fn resolve_diagnostic(&mut self, diagnostic: &Diagnostic, location: TeamLocation) -> ResolvedDiagnostic {
        if self.source_text.is_empty() {
            return diagnostic.clone().into();
        }
        let path = self.path.text;
        let resolve = |source: &Source<'_>| ResolvedDiagnostic::from_source(diagnostic.clone(), path, source);
        self.locator.with_source(path, self.source_text, resolve).with_team_location(location)
    }

    pub(crate) fn get_first_error_message(&self) -> &'a str {
        self.parse_diagnostics.iter().find(|diagnostic| diagnostic.is_error()).map_or("", |error| &error.message)
    }

    pub(crate) fn emit_diagnostic(&mut self, diagnostic: &Diagnostic, location: TeamLocation) {
        let path = &*self.format_source();
        self.locator.with_source(path, self.source_text, |source| match self.message_style {
            Some(style) => style.render_in_source(diagnostic, location, path, source, &mut self.output.messages),
            None => {
                let resolved = ResolvedDiagnostic::from_source(diagnostic.clone(), path, source);
                self.output.diagnostics.push(resolved.with_team_location(location));
            }
        });
    }

    /// Calls [`Self::emit_diagnostic`]. A rich message also shows `fix`, which is a label and its text.
    pub(crate) fn emit_with_fix(&mut self, diagnostic: &Diagnostic, location: TeamLocation, fix: Option<(&str, &str)>) {
        let Some(MessageStyle::Rich { use_color }) = self.message_style else {
            return self.emit_diagnostic(diagnostic, location);
        };
        self.locator.with_source(&self.format_source(), self.source_text, |source| {
            source.render_rich_diagnostic(diagnostic, fix, use_color, &mut self.output.messages);
        });
    }

    #[inline]
    pub(crate) fn emit_diagnostics(&mut self, diagnostics: &[Diagnostic]) {
        for diagnostic in diagnostics {
            self.emit_diagnostic(diagnostic, TeamLocation::default());
        }
    }

    #[inline]
    pub(crate) fn emit_parse_diagnostics(&mut self) {
        self.emit_diagnostics(self.parse_diagnostics);
    }

    /// Names an unnamed team after its line number, because a backup needs a name for each team.
    pub(crate) fn assign_default_name(&mut self, metadata: &mut TeamMetadata) {
        if metadata.name.is_empty() {
            let (start, _) = self.locate_span(self.team_span);
            metadata.name.push_str("Untitled ");
            metadata.name.push_str(start.line.format_into(&mut NumBuffer::new()));
        }
    }

    pub(crate) fn write_header(&mut self, metadata: &mut TeamMetadata) {
        self.assign_default_name(metadata);
        export::write_header(metadata, &mut self.output.text);
    }

    /// Writes a header that is removed if this is the only team of the stream.
    pub(crate) fn write_optional_header(&mut self, metadata: &mut TeamMetadata) {
        let is_first_in_batch = self.output.text.is_empty();
        self.write_header(metadata);
        if is_first_in_batch {
            self.output.optional_header_length = self.output.text.len();
        }
    }
}
