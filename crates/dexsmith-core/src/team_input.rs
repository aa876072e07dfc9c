//! One team as the argument of a command.

use dexsmith_diagnostic::{Diagnostic, Source};
use dexsmith_team::{Layout, Reader, Team};

use crate::{error::CommandError, resolved_diagnostic::ResolvedDiagnostic};

/// One team, in any of the forms that a caller can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamInput<'a> {
    /// Export text, packed text or JSON.
    Text(&'a str),
    /// One line of packed text or JSON.
    Line(&'a str),
    /// JSON that a binding serialized from objects. The user has not seen that text, so diagnostics have no position.
    SerializedObjects(&'a str),
    /// A team that needs no parsing. Diagnostics have no position.
    Parsed(&'a Team),
}

impl<'a> TeamInput<'a> {
    /// Returns the team and the parser's warnings, or the parser's errors. Text is parsed into `storage`.
    pub(crate) fn parse_team<'b>(
        self,
        reader: &mut Reader,
        storage: &'b mut Team,
    ) -> Result<(&'b Team, Vec<Diagnostic>), Vec<ResolvedDiagnostic>>
    where
        'a: 'b,
    {
        let (text, layout) = match self {
            Self::Parsed(team) => return Ok((team, Vec::new())),
            Self::Text(text) | Self::SerializedObjects(text) => (text, Layout::Free),
            Self::Line(text) => (text, Layout::Lines),
        };
        match reader.read_single_team(text, layout, storage) {
            Ok(warnings) => Ok((storage, warnings)),
            Err(error) => Err(self.resolve_diagnostics(error.diagnostics)),
        }
    }

    /// Returns a function that resolves the span of a diagnostic in this input.
    pub(crate) fn create_resolver(self) -> impl Fn(Diagnostic) -> ResolvedDiagnostic {
        let source = match self {
            Self::Text(text) | Self::Line(text) => Some(Source::new("", text)),
            Self::SerializedObjects(_) | Self::Parsed(_) => None,
        };
        move |diagnostic| match &source {
            Some(source) => ResolvedDiagnostic::from_source(diagnostic, "", source),
            None => diagnostic.into(),
        }
    }

    pub(crate) fn resolve_diagnostics(self, diagnostics: Vec<Diagnostic>) -> Vec<ResolvedDiagnostic> {
        diagnostics.into_iter().map(self.create_resolver()).collect()
    }
}

pub(crate) fn create_input_error(errors: Vec<ResolvedDiagnostic>) -> CommandError {
    CommandError::InvalidInput(errors.into())
}
