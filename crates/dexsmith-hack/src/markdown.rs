//! Escapes user text for Markdown.

/// `@` and `$` are included because chat programs turn them into mentions and formulas.
const SPECIAL_CHARACTERS: &str = "\\`*_[]<>&|~#$@";

/// Returns `text` as one line that starts no markup and no automatic link.
pub(crate) fn escape_markdown(text: &str) -> String {
    let mut escaped_text = String::with_capacity(text.len());
    for character in text.chars() {
        let follows_url_scheme = character == '/' && escaped_text.ends_with(':');
        if SPECIAL_CHARACTERS.contains(character) || follows_url_scheme {
            escaped_text.push('\\');
        }
        escaped_text.push(if character.is_control() { ' ' } else { character });
    }
    escaped_text
}
