//! Why a format cannot be used.

use dexsmith_diagnostic::{format_suggestion, quote_text};

/// The maximum number of custom rules and bans in a format.
pub const MAX_RULE_COUNT: usize = 5000;

/// Why a format cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum FormatError {
    /// No format has this name.
    #[error("there is no format called {}{}; the game data is from {data_date}, and `dexsmith update-data` gets newer formats", quote_text(name), format_hint(format_suggestion(nearest).as_deref()))]
    Unknown {
        /// The requested name.
        name: String,
        /// The IDs of the formats with the most similar names.
        nearest: Vec<String>,
        /// The date of the game data or, if that is unknown, its version.
        data_date: String,
    },
    /// The name belongs to a rule.
    #[error("{name} is a rule, not a format")]
    NotAFormat {
        /// The rule's name.
        name: String,
    },
    /// The format needs logic or data that dexsmith does not have.
    #[error("{name} is not supported yet: it needs {needs}")]
    Unsupported {
        /// The format's name.
        name: String,
        /// The missing logic or data.
        needs: String,
    },
    /// A custom rule is invalid, or conflicts with another rule.
    #[error(
        "{name} cannot take {}: {reason}{}",
        rule.as_deref().map_or("these rules".into(), quote_text),
        format_hint(hint.as_deref())
    )]
    BadRule {
        /// The format's name.
        name: String,
        /// The text of the rule that causes the error, if a single rule does.
        rule: Option<String>,
        /// What is invalid.
        reason: String,
        /// A possible correction.
        hint: Option<String>,
    },
    /// The format has more than [`MAX_RULE_COUNT`] custom rules.
    #[error("a format may have {MAX_RULE_COUNT} custom rules at most")]
    TooManyRules,
}

fn format_hint(hint: Option<&str>) -> String {
    hint.map_or_else(String::new, |hint| format!(" ({hint})"))
}
