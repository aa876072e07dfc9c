//! Lists of diagnostics, and their rendering as messages.

use std::fmt;

use dexsmith_diagnostic::{
    Diagnostic, FileDiagnostics, Source, TextFormat, escape_control_characters, escape_json_controls,
};
use serde::{Serialize, Serializer};

use crate::{
    codes,
    resolved_diagnostic::{ResolvedDiagnostic, TeamLocation},
};

/// How diagnostics are rendered as text. No style emits a control character from the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MessageStyle {
    /// The message, followed by the source line with the range underlined.
    Rich {
        /// Whether to emit ANSI color sequences.
        use_color: bool,
    },
    /// One line per diagnostic.
    Short,
    /// One serialized [`ResolvedDiagnostic`] per line.
    Json,
}

impl MessageStyle {
    /// Appends the message for a diagnostic in `source`, which is the file at `path`.
    pub(crate) fn render_in_source(
        self,
        diagnostic: &Diagnostic,
        location: TeamLocation,
        path: &str,
        source: &Source<'_>,
        output: &mut String,
    ) {
        match self {
            Self::Rich { use_color } => source.render_diagnostic(diagnostic, TextFormat::Rich { use_color }, output),
            Self::Short => source.render_diagnostic(diagnostic, TextFormat::Short, output),
            Self::Json => {
                let resolved = ResolvedDiagnostic::from_source(diagnostic.clone(), path, source);
                output.push_str(&format_json_line(&resolved.with_team_location(location)));
            }
        }
    }

    /// Returns the message for a diagnostic whose source text is not available, with a line terminator.
    pub fn format_diagnostic(self, diagnostic: &ResolvedDiagnostic) -> String {
        if self == Self::Json {
            return format_json_line(diagnostic);
        }
        let message = if diagnostic.code == codes::CANNOT_RUN.name {
            format!("error: {diagnostic}")
        } else {
            format!("{}[{}]: {diagnostic}", diagnostic.severity.as_str(), diagnostic.code)
        };
        message.lines().map(|line| format!("{}\n", escape_control_characters(line))).collect()
    }
}

/// Returns `value` as one line of JSON that contains no control character, with a line terminator.
pub(crate) fn format_json_line(value: &impl Serialize) -> String {
    // Serialization fails only for a map whose keys are not strings, and no response has one.
    format!("{}\n", escape_json_controls(&serde_json::to_string(value).unwrap_or_default()))
}

/// The errors and warnings of one command. It keeps their source text, so that it can render excerpts.
///
/// It is serialized as a list of [`ResolvedDiagnostic`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DiagnosticReport {
    without_source: Vec<ResolvedDiagnostic>,
    files: Vec<FileDiagnostics>,
}

impl DiagnosticReport {
    /// Returns `true` if there is no diagnostic.
    pub fn is_empty(&self) -> bool {
        self.without_source.is_empty() && self.files.iter().all(|file| file.diagnostics.is_empty())
    }

    /// Returns every diagnostic, with its position resolved.
    pub fn resolve_diagnostics(&self) -> Vec<ResolvedDiagnostic> {
        let mut resolved = self.without_source.clone();
        for file in &self.files {
            let source = Source::new(&file.path, &file.text);
            let diagnostics = file.diagnostics.iter().cloned();
            resolved
                .extend(diagnostics.map(|diagnostic| ResolvedDiagnostic::from_source(diagnostic, &file.path, &source)));
        }
        resolved
    }

    /// Returns the message for every diagnostic.
    pub fn render_messages(&self, style: MessageStyle) -> String {
        let mut messages: String =
            self.without_source.iter().map(|diagnostic| style.format_diagnostic(diagnostic)).collect();
        for file in &self.files {
            let source = Source::new(&file.path, &file.text);
            for diagnostic in &file.diagnostics {
                style.render_in_source(diagnostic, TeamLocation::default(), &file.path, &source, &mut messages);
            }
        }
        messages
    }

    pub(crate) fn add_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.without_source.push(diagnostic.into());
    }

    pub(crate) fn append_report(&mut self, other: Self) {
        self.without_source.extend(other.without_source);
        self.files.extend(other.files);
    }
}

impl From<Vec<ResolvedDiagnostic>> for DiagnosticReport {
    fn from(without_source: Vec<ResolvedDiagnostic>) -> Self {
        Self { without_source, files: Vec::new() }
    }
}

impl From<Vec<FileDiagnostics>> for DiagnosticReport {
    fn from(files: Vec<FileDiagnostics>) -> Self {
        Self { without_source: Vec::new(), files }
    }
}

impl Serialize for DiagnosticReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.resolve_diagnostics().serialize(serializer)
    }
}

/// Writes one line for each error, and omits the warnings.
impl fmt::Display for DiagnosticReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let errors = self.resolve_diagnostics().into_iter().filter(ResolvedDiagnostic::is_error);
        formatter.write_str(&errors.map(|error| error.to_string()).collect::<Vec<_>>().join("\n"))
    }
}
