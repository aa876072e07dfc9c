//! Text decoding of a complete file.

use std::borrow::Cow;

use crate::{Code, Diagnostic, Span};

/// Decodes UTF-8, or UTF-16 with a byte order mark. Also returns an error with `code` at the first invalid sequence.
pub fn decode_text<'a>(bytes: &'a [u8], code: &'static Code) -> (Cow<'a, str>, Option<Diagnostic>) {
    let (text, _, has_invalid_sequence) = encoding_rs::UTF_8.decode(bytes);
    let error = has_invalid_sequence.then(|| {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        let span = Span::new(offset, offset + char::REPLACEMENT_CHARACTER.len_utf8());
        Diagnostic::error(code, span, "this is not UTF-8 text")
            .with_hint("save the file again with the encoding set to UTF-8")
    });
    (text, error)
}
