//! Extraction of the text of a line that contains HTML.

use dexsmith_team::decode_entities;

/// Removes tags and decodes common entities. This is not sanitization: the result is text, and must be escaped.
pub(super) fn extract_text(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once('>') {
            Some((tag, content))
                if tag.starts_with(|character: char| {
                    character.is_ascii_alphabetic() || matches!(character, '/' | '!')
                }) =>
            {
                let tag_name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
                if matches!(tag_name, "br" | "p" | "div" | "li" | "td" | "summary" | "h1" | "h2" | "h3") {
                    text.push(' ');
                }
                text.push_str(content);
            }
            _ => text.extend(["<", piece]),
        }
    }
    decode_entities(text.into()).split_whitespace().collect::<Vec<_>>().join(" ")
}
