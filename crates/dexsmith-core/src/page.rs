//! Text for HTML and Markdown documents.

use askama::Template;
use dexsmith_diagnostic::replace_control_characters;

/// Renders a page, in which the template has escaped every value.
pub(crate) fn render_page(page: &impl Template) -> String {
    // Formatting strings and numbers into a string cannot fail.
    page.render().unwrap_or_default()
}

/// Returns `text` as literal Markdown on one line.
pub(crate) fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in replace_control_characters(text, " ").chars() {
        if "\\`*_[]<>|&~#".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
