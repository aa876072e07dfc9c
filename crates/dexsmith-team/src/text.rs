//! Whitespace, separators and keywords in text from a browser, a chat program or a word processor.

use std::borrow::Cow;

use dexsmith_dex::normalize_name;
use dexsmith_diagnostic::is_control_or_bidi;

/// Returns `true` for whitespace of any width, including zero.
#[inline]
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Removes the characters that satisfy [`is_space`] from both ends.
#[inline(always)]
pub fn trim_spaces(text: &str) -> &str {
    #[inline(never)]
    fn trim_unicode_spaces(text: &str) -> &str {
        text.trim_matches(is_space)
    }
    match text.as_bytes() {
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => trim_unicode_spaces(text),
    }
}

/// Splits `text` at runs of whitespace.
pub fn split_words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// Replaces with a space each character that could end a field or a line, or control a terminal.
#[inline]
pub fn sanitize_text(text: &str) -> Cow<'_, str> {
    let is_reserved = |character| character == '|' || is_control_or_bidi(character);
    // `fold` has no early exit, so the compiler vectorizes it.
    let has_special_byte =
        text.bytes().fold(false, |is_found, byte| is_found | (byte == b'|') | !(b' '..=b'~').contains(&byte));
    if has_special_byte && text.contains(is_reserved) {
        trim_spaces(&text.replace(is_reserved, " ")).to_owned().into()
    } else {
        text.into()
    }
}

/// Returns `true` if `text`, without its letter case and punctuation, is `keyword_id`.
pub fn matches_keyword(text: &str, keyword_id: &str) -> bool {
    normalize_name(text).eq(keyword_id.chars())
}

/// Converts `text` to lower-case ASCII letters and digits. Unlike Showdown's ids, it keeps `é` as `e`.
pub fn to_keyword_id(text: &str) -> String {
    normalize_name(&text.replace(['é', 'É'], "e")).collect()
}

/// Returns the characters of an unknown name that packed text keeps: ASCII letters and digits, and other scripts.
pub fn pack_unknown_name(name: &str) -> String {
    let is_kept = |character: &char| {
        character.is_ascii_alphanumeric()
            || (!character.is_ascii() && !is_space(*character) && !is_control_or_bidi(*character))
    };
    name.chars().filter(is_kept).collect()
}

/// Declares a function from a keyword to its value. The listed forms are matched directly, and any other text is
/// compared with them by [`to_keyword_id`].
macro_rules! keyword_table {
    ($(#[$doc:meta])* $vis:vis fn $name:ident -> $type:ty { $($($keyword:literal)|+ => $value:expr,)+ }) => {
        $(#[$doc])*
        #[inline]
        $vis fn $name(text: &str) -> Option<$type> {
            #[cold]
            fn find_by_id(text: &str) -> Option<$type> {
                const MAX_KEYWORD_BYTES: usize = 40;
                const ENTRIES: &[(&str, $type)] = &[$($(($keyword, $value),)+)+];
                if text.len() > MAX_KEYWORD_BYTES {
                    return None;
                }
                let id = $crate::text::to_keyword_id(text);
                ENTRIES.iter().find(|(keyword, _)| $crate::text::matches_keyword(keyword, &id)).map(|&(_, value)| value)
            }
            match text {
                $($($keyword)|+ => Some($value),)+
                _ => find_by_id(text),
            }
        }
    };
}
pub(crate) use keyword_table;
