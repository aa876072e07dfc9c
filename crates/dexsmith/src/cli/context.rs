//! The state that every command uses.

use std::io::{self, IsTerminal};

use dexsmith_core::{DiagnosticReport, MessageStyle, Workspace};
use dexsmith_diagnostic::escape_control_characters;

use super::stdio::write_stderr;
use crate::parallel::Threads;

pub struct CommandContext {
    pub workspace: Workspace,
    pub threads: Threads,
    pub message_style: MessageStyle,
}

impl CommandContext {
    pub fn print_report(&self, report: &DiagnosticReport) {
        write_stderr(&report.render_messages(self.message_style));
    }

    /// Prints the warnings that loading the data or resolving a format has added.
    pub fn print_data_warnings(&self) {
        self.print_report(&self.workspace.take_warnings());
    }

    /// Prints a line to standard error, unless a program is parsing standard error as JSON.
    pub fn print_summary(&self, line: &str) {
        if self.message_style != MessageStyle::Json {
            write_stderr(&format!("{}\n", escape_control_characters(line)));
        }
    }

    /// Calls [`Self::print_summary`] if standard error is a terminal.
    pub fn print_to_terminal(&self, line: &str) {
        if io::stderr().is_terminal() {
            self.print_summary(line);
        }
    }
}
