//! Recognition of an input that a command could not read, so that one message names the cause.

use dexsmith_diagnostic::{Code, Diagnostic, Span};

/// A kind of file that users pass to the replay commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputKind {
    Script,
    Replay,
    SimulatorInput,
    Link,
    RichText,
    Pdf,
    Team,
    Table,
}

impl InputKind {
    /// Guesses the kind of `text`.
    #[cold]
    pub fn from_text(text: &str) -> Option<Self> {
        let text = text.trim();
        let has_line_prefix = |prefix| text.lines().any(|line| line.trim_start().starts_with(prefix));
        let first_line = text.lines().next()?;
        let is_json = text.starts_with(['{', '[']);
        let is_table = [',', ';', '\t'].into_iter().any(|separator| {
            let separator_count = first_line.matches(separator).count();
            separator_count > 0
                && text.lines().nth(1).is_some_and(|row| row.matches(separator).count() >= separator_count)
        });
        let is_packed_team = !text.starts_with('|') && first_line.matches('|').count() >= 11;
        Some(match text {
            _ if text.starts_with(r"{\rtf") => Self::RichText,
            _ if text.starts_with("%PDF-") => Self::Pdf,
            _ if text.contains("battler1") && !text.starts_with(['|', '<']) => Self::Script,
            _ if has_line_prefix("|") || text.contains("battle-log-data") || text.contains("|player|p1|") => {
                Self::Replay
            }
            _ if has_line_prefix(">start ") => Self::SimulatorInput,
            _ if text.lines().count() <= 3 && !is_json && text.contains("://") => Self::Link,
            _ if has_line_prefix("Ability:") || text.contains("\"species\"") || is_packed_team => Self::Team,
            _ if first_line.contains(" @ ") || has_line_prefix("EVs:") => Self::Team,
            _ if is_table && !is_json => Self::Table,
            _ => return None,
        })
    }

    /// Returns an error that says that the input is of this kind, and is not `expected`.
    pub fn create_error(self, code: &'static Code, expected: &str) -> Diagnostic {
        let (description, hint) = match self {
            Self::Script => ("a battle script", "build-replay compiles it"),
            Self::Replay => ("a Showdown replay", "import-replay converts it to a script"),
            Self::SimulatorInput => ("the simulator's input log", "pass the simulator's output"),
            Self::Link => ("a link", "download the file, and pass its path"),
            Self::RichText => ("an RTF document", "save it as plain text"),
            Self::Pdf => ("a PDF document", "pass the original text file"),
            Self::Team => ("a team", "a team goes in the `team` of a script's battler"),
            Self::Table => ("a CSV or TSV table", "save the battle in a file of its own"),
        };
        Diagnostic::error(code, Span::default(), format!("the input is {description}, not {expected}")).with_hint(hint)
    }
}
