//! Why tokenizing stopped.

use std::fmt;

use jiter::{JiterErrorType, JsonErrorType};

/// The maximum nesting depth of arrays and objects.
pub const MAX_DEPTH: usize = 64;

/// Why the rest of a text cannot be read. The tokenizer's unread text starts at the error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// The text ends inside a value.
    UnexpectedEof,
    /// The text is not JSON, for this reason.
    Syntax(Box<str>),
    /// The text nests deeper than [`MAX_DEPTH`].
    TooDeep,
    /// The caller stopped reading, and has reported the reason.
    Aborted,
}

impl ParseError {
    /// Describes `error_type`, which the parser found between `consumed_text` and `unread_text`.
    pub(crate) fn from_parser_error(error_type: JiterErrorType, consumed_text: &str, unread_text: &str) -> Self {
        if unread_text.trim_ascii().is_empty() {
            return Self::UnexpectedEof;
        }
        let mut reason = match error_type {
            JiterErrorType::JsonError(JsonErrorType::KeyMustBeAString) => "a key needs double quotation marks".into(),
            JiterErrorType::JsonError(JsonErrorType::TrailingComma) => "a comma precedes the closing bracket".into(),
            other => other.to_string(),
        };
        if let Some(description) = unread_text.chars().next().and_then(describe_lookalike) {
            reason = format!("found {description}");
        } else if let Some(closing_quote) = consumed_text.chars().rfind(|&character| is_curly_quote(character)) {
            // A string that is closed by a curly quotation mark fails only at the end of its line.
            reason += &format!(", after the curly quotation mark U+{:04X}", u32::from(closing_quote));
        }
        Self::Syntax(reason.into())
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnexpectedEof => formatter.write_str("the JSON ends inside a value"),
            Self::Syntax(reason) => write!(formatter, "this is not JSON: {reason}"),
            Self::TooDeep => write!(formatter, "JSON may nest {MAX_DEPTH} levels deep at most"),
            Self::Aborted => formatter.write_str("the rest of the JSON was not read"),
        }
    }
}

impl std::error::Error for ParseError {}

fn is_curly_quote(character: char) -> bool {
    matches!(character, '‘'..='‟' | '«' | '»' | '″' | '＂')
}

/// Names a non-ASCII `character` by its code point, since it can look like valid JSON.
fn describe_lookalike(character: char) -> Option<String> {
    let code_point = format!("U+{:04X}", u32::from(character));
    let is_zero_width = matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    if character.is_ascii() {
        None
    } else if is_curly_quote(character) {
        Some(format!("the curly quotation mark {code_point}; replace it with \""))
    } else if character.is_whitespace() || is_zero_width {
        Some(format!("the invisible character {code_point}; delete it"))
    } else {
        Some(format!("the non-ASCII character {code_point} outside a string"))
    }
}
