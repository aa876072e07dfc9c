//! A single input that the caller has read into memory.

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics};

use crate::report::DiagnosticReport;

/// The contents of a file: UTF-8, or UTF-16 with a byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InputFile<'a> {
    /// The path that diagnostics show. It is empty for an input with no name.
    pub path: &'a str,
    /// The contents.
    pub bytes: &'a [u8],
}

/// Converts a text that has no name.
impl<'a> From<&'a str> for InputFile<'a> {
    fn from(text: &'a str) -> Self {
        Self { path: "", bytes: text.as_bytes() }
    }
}

impl InputFile<'_> {
    /// Creates the report for `diagnostics`, whose spans refer to the decoded `text`.
    pub(crate) fn create_report(&self, text: &str, diagnostics: Vec<Diagnostic>) -> DiagnosticReport {
        if diagnostics.is_empty() {
            return DiagnosticReport::default();
        }
        vec![FileDiagnostics { path: self.path.into(), text: text.into(), diagnostics }].into()
    }
}
