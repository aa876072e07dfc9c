//! JSON string escaping.

use std::{borrow::Cow, fmt::Write};

use crate::control_characters::{contains_control_or_bidi, is_control_or_bidi, is_outside_printable_ascii};

/// Appends `text` as a JSON string literal, with every control and bidirectional control character escaped.
#[inline]
pub fn push_json_string(output: &mut String, text: &str) {
    output.push('"');
    // `fold` has no early exit, so the compiler vectorizes it.
    let may_need_escapes =
        text.bytes().fold(false, |is_found, byte| is_found | is_outside_printable_ascii(byte) | is_json_syntax(byte));
    if may_need_escapes {
        push_escaped_text(output, text);
    } else {
        output.push_str(text);
    }
    output.push('"');
}

#[inline(never)]
fn push_escaped_text(output: &mut String, text: &str) {
    if contains_control_or_bidi(text) {
        let mut contents = String::new();
        push_json_text(&mut contents, text);
        output.push_str(&escape_json_controls(&contents));
    } else {
        push_json_text(output, text);
    }
}

/// Appends `text` as the contents of a JSON string literal, with only the escapes that JSON requires.
#[inline]
pub fn push_json_text(output: &mut String, text: &str) {
    if text.bytes().fold(false, |is_found, byte| is_found | (byte < b' ') | is_json_syntax(byte)) {
        let literal = serde_json::Value::from(text).to_string();
        output.push_str(&literal[1..literal.len() - 1]);
    } else {
        output.push_str(text);
    }
}

#[inline]
fn is_json_syntax(byte: u8) -> bool {
    (byte == b'"') | (byte == b'\\')
}

/// Escapes DEL, C1 and bidirectional controls in serialized JSON, where serializers leave them unescaped.
/// They can only occur inside strings, so the result has the same value as `json`.
pub fn escape_json_controls(json: &str) -> Cow<'_, str> {
    let needs_escape = |character: char| character >= '\x7f' && is_control_or_bidi(character);
    if !json.contains(needs_escape) {
        return json.into();
    }
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if needs_escape(character) {
            // Writing to a `String` cannot fail.
            let _ = write!(escaped, "\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_controls_and_preserves_value() {
        let text = "é\"\\\n\x1b\x7f\u{9b}\u{202e}";
        let mut json = String::new();
        push_json_string(&mut json, text);
        assert_eq!(json, concat!(r#""é\"\\\n\u001b\u007f\u009b\u202e"#, '"'));
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
    }

    #[test]
    fn preserves_whitespace_between_json_tokens() {
        assert_eq!(escape_json_controls("[\n\t\"\u{85}\"\n]"), "[\n\t\"\\u0085\"\n]");
    }
}
