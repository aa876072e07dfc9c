//! The errors of commands.

use std::io;

use dexsmith_diagnostic::quote_text;
use dexsmith_hack::{DestinationError, UnsupportedFormatError};
use dexsmith_legality::FormatError;
use dexsmith_random::{GenerateError, SeedError};

use crate::{report::DiagnosticReport, resolved_diagnostic::ResolvedDiagnostic};

/// The category of an error. The bindings map each category to an exception type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// A team, script, replay, formats file or checkout is invalid.
    Input,
    /// A format is unknown or not supported, or no team can be generated for it.
    Format,
    /// A species or a move is unknown.
    Name,
    /// Game data or another file cannot be read or written.
    Data,
    /// An argument has an invalid value.
    Usage,
}

/// The reason that a command failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum CommandError {
    /// A team, script, replay or checkout has errors.
    #[error("{0}")]
    InvalidInput(DiagnosticReport),
    /// The formats file has errors.
    #[error("{0}")]
    InvalidFormatsFile(DiagnosticReport),
    /// The format is unknown or not supported, or its custom rules are invalid.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// No team can be generated for the format.
    #[error(transparent)]
    Generate(GenerateError),
    /// The hack does not apply to the format.
    #[error(transparent)]
    HackNotApplicable(#[from] UnsupportedFormatError),
    /// The mod's name or formats are invalid.
    #[error(transparent)]
    InvalidMod(#[from] DestinationError),
    /// The data has no game with this name.
    #[error("the data does not contain the game {}", quote_text(.0))]
    MissingGame(String),
    /// The command needs a format in which players bring their own teams.
    #[error("this call requires a format in which players bring their own teams")]
    FormatRequired,
    /// The game has no species or move with this name.
    #[error("there is no {noun} called {}{}", quote_text(name), hint.as_ref().map(|hint| format!(" ({hint})")).unwrap_or_default())]
    UnknownName { noun: &'static str, name: String, hint: Option<String> },
    /// The seed is malformed.
    #[error(transparent)]
    InvalidSeed(#[from] SeedError),
    /// A line in a list of seeds is malformed.
    #[error("{file}:{line}: {source}")]
    InvalidSeedLine { file: String, line: usize, source: SeedError },
    /// An argument has an invalid value, or conflicts with another argument.
    #[error("{0}")]
    InvalidArgument(String),
    /// A count exceeds its limit.
    #[error("{quantity} {value} exceeds the limit of {limit}")]
    OverLimit { quantity: &'static str, value: u64, limit: u64 },
    /// An input stream failed.
    #[error("cannot read {file}: {source}")]
    Read { file: String, source: io::Error },
    /// The executor could not start its threads.
    #[error("cannot start threads: {0}")]
    ThreadPool(io::Error),
}

impl From<GenerateError> for CommandError {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Format(error) => Self::Format(error),
            error => Self::Generate(error),
        }
    }
}

impl CommandError {
    /// Returns the category of this error.
    pub fn get_kind(&self) -> ErrorKind {
        match self {
            Self::InvalidInput(_) | Self::InvalidFormatsFile(_) | Self::Format(FormatError::TooManyRules) => {
                ErrorKind::Input
            }
            Self::Format(_)
            | Self::Generate(_)
            | Self::HackNotApplicable(_)
            | Self::InvalidMod(_)
            | Self::MissingGame(_)
            | Self::FormatRequired => ErrorKind::Format,
            Self::UnknownName { .. } => ErrorKind::Name,
            Self::InvalidSeed(_) | Self::InvalidSeedLine { .. } | Self::InvalidArgument(_) | Self::OverLimit { .. } => {
                ErrorKind::Usage
            }
            Self::Read { .. } | Self::ThreadPool(_) => ErrorKind::Data,
        }
    }

    /// Returns the errors and warnings of the input, if the input caused this error.
    pub fn get_report(&self) -> Option<&DiagnosticReport> {
        match self {
            Self::InvalidInput(report) | Self::InvalidFormatsFile(report) => Some(report),
            _ => None,
        }
    }

    /// Returns each error in the input, without the warnings.
    pub fn list_problems(&self) -> Vec<ResolvedDiagnostic> {
        let mut problems = self.get_report().map(DiagnosticReport::resolve_diagnostics).unwrap_or_default();
        problems.retain(ResolvedDiagnostic::is_error);
        problems
    }
}
