//! The verdict on one submission, for its player.

use crate::resolved_diagnostic::ResolvedDiagnostic;

#[derive(Clone, Debug, Default)]
pub(crate) struct EntryReport {
    pub name: String,
    /// The file, and the row for a table.
    pub source: String,
    /// Empty if no format could be selected.
    pub format_name: String,
    pub species: Vec<String>,
    pub problems: Vec<ReportedProblem>,
    pub warnings: Vec<ResolvedDiagnostic>,
}

#[derive(Clone, Debug)]
pub(crate) struct ReportedProblem {
    pub diagnostic: ResolvedDiagnostic,
    /// An edit that removes the problem.
    pub fix: Option<String>,
}
