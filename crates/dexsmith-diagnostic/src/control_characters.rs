//! Detection and removal of characters that send commands to a terminal or reorder its text.

use std::borrow::Cow;

/// Returns `true` for a C0 or C1 control (tab and newline included), DEL, or a Unicode `Bidi_Control` character.
#[inline]
pub fn is_control_or_bidi(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns `true` if `byte` is outside printable ASCII.
#[inline]
pub(crate) fn is_outside_printable_ascii(byte: u8) -> bool {
    !(b' '..=b'~').contains(&byte)
}

/// Returns `true` if any character of `text` satisfies [`is_control_or_bidi`].
#[inline]
pub fn contains_control_or_bidi(text: &str) -> bool {
    // `fold` has no early exit, so the compiler vectorizes it.
    text.bytes().fold(false, |is_found, byte| is_found | is_outside_printable_ascii(byte))
        && text.contains(is_control_or_bidi)
}

/// Replaces each character that satisfies [`is_control_or_bidi`] with `replacement`. Allocates only if there is one.
#[inline]
pub fn replace_control_characters<'a>(text: &'a str, replacement: &str) -> Cow<'a, str> {
    if contains_control_or_bidi(text) { text.replace(is_control_or_bidi, replacement).into() } else { text.into() }
}

/// Replaces each character that satisfies [`is_control_or_bidi`] with its escape sequence, such as `\n` or `\u{1b}`.
/// Allocates only if there is one.
pub fn escape_control_characters(text: &str) -> Cow<'_, str> {
    if !contains_control_or_bidi(text) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control_or_bidi(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped.into()
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn replaces_and_escapes_controls() {
        let text = "a\0\x7f\u{9b}\u{61c}\u{202e}\u{2066}b";
        assert_eq!(replace_control_characters(text, "?"), "a??????b");
        assert_eq!(escape_control_characters(text), r"a\u{0}\u{7f}\u{9b}\u{61c}\u{202e}\u{2066}b");
    }

    #[test]
    fn borrows_text_without_controls() {
        let text = "Flabébé ミュウ 👩\u{200d}🔬 مرحبا";
        assert_matches!(replace_control_characters(text, ""), Cow::Borrowed(_));
        assert_matches!(escape_control_characters(text), Cow::Borrowed(_));
    }
}
