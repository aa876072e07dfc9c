//! Formatting of quotations and lists inside a message.

use std::fmt::Display;

use crate::is_control_or_bidi;

/// The maximum number of input characters that a message quotes.
const MAX_QUOTE_LENGTH: usize = 60;

/// Returns `text` between backticks, truncated, with control and invisible characters escaped.
pub fn quote_text(text: &str) -> String {
    let mut quoted = String::from("`");
    for (index, character) in text.chars().enumerate() {
        if index == MAX_QUOTE_LENGTH {
            quoted.push('…');
            break;
        }
        if is_control_or_bidi(character) || is_zero_width(character) {
            quoted.extend(character.escape_default());
        } else {
            quoted.push(character);
        }
    }
    quoted + "`"
}

/// Excludes the zero-width joiner and non-joiner, which emoji and some scripts require.
fn is_zero_width(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{2060}'..='\u{2065}' | '\u{feff}')
}

/// Formats `items` as `A, B and C`, where `conjunction` is `and`.
pub fn format_list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, preceding)) if !preceding.is_empty() => format!("{} {conjunction} {last}", preceding.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_truncates_quoted_text() {
        assert_eq!(quote_text("a\x1b[2Jb\n"), r"`a\u{1b}[2Jb\n`");
        assert_eq!(quote_text("\u{feff}é\u{200b}"), r"`\u{feff}é\u{200b}`");
        assert_eq!(quote_text(&"x".repeat(99)).chars().count(), MAX_QUOTE_LENGTH + 3);
    }

    #[test]
    fn formats_lists_of_any_length() {
        let lists = [0, 1, 2, 3].map(|item_count| format_list(&["A", "B", "C"][..item_count], "and"));
        assert_eq!(lists, ["", "A", "A and B", "A, B and C"]);
    }
}
