//! Exit statuses, and the errors that end a command.

use std::{io, path::PathBuf};

use dexsmith_core::{CommandError, ErrorKind, MessageStyle, ResolvedDiagnostic, codes::CANNOT_RUN};
use dexsmith_species::codes::CANNOT_READ;

use crate::error::Error;

/// The exit status. A run with several results exits with the greatest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    #[default]
    Success = 0,
    InvalidInput = 1,
    Failure = 2,
}

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error(transparent)]
    Library(#[from] Error),
    #[error("--hack has no effect on this command; remove it")]
    HackHasNoEffect,
    #[error("several inputs require --out-dir")]
    OutputDirectoryRequired,
    #[error("two inputs would both be written to {}", .0.display())]
    DuplicateOutput(PathBuf),
    #[error("cannot write to standard output: {0}")]
    Stdout(io::Error),
    /// The output pipe was closed, and the remaining input was not checked. It has no message.
    #[error("the output pipe was closed")]
    PipeClosed,
}

impl From<CommandError> for CliError {
    fn from(error: CommandError) -> Self {
        Self::Library(error.into())
    }
}

impl CliError {
    /// Returns the text for standard error.
    pub fn render_message(&self, style: MessageStyle) -> String {
        if let Self::PipeClosed = self {
            return String::new();
        }
        match self.get_command_error().and_then(CommandError::get_report) {
            Some(report) => report.render_messages(style),
            None => style.format_diagnostic(&ResolvedDiagnostic::new(CANNOT_RUN.name, self.to_string())),
        }
    }

    pub fn get_exit_status(&self) -> ExitStatus {
        match self.get_command_error() {
            // Status 1 would be mistaken for a verdict on the team.
            Some(CommandError::InvalidFormatsFile(_)) => ExitStatus::Failure,
            Some(CommandError::OverLimit { .. }) => ExitStatus::InvalidInput,
            Some(error) if error.get_kind() == ErrorKind::Input && !has_unreadable_file(error) => {
                ExitStatus::InvalidInput
            }
            _ => ExitStatus::Failure,
        }
    }

    fn get_command_error(&self) -> Option<&CommandError> {
        match self {
            Self::Library(Error::Command(error)) => Some(error),
            _ => None,
        }
    }
}

fn has_unreadable_file(error: &CommandError) -> bool {
    error.list_problems().iter().any(|problem| problem.code == CANNOT_READ.name)
}
