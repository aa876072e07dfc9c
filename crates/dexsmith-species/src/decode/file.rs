//! Decodes a complete file.

use dexsmith_diagnostic::{Diagnosed, Diagnostic, FileDiagnostics, Span};
use dexsmith_json::{JsoncExtension, ParseError};

use super::{
    context::DecodeContext,
    decoder::{DecodeJson, Decoder},
};
use crate::{
    codes,
    constants::Constants,
    source::{ReadError, SourceReader},
};

/// A file's value. It exists even after errors, so that later checks can use its valid parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded<T> {
    /// The value, with a default in place of each invalid part.
    pub value: T,
    /// Whether the file was decoded without errors.
    pub is_valid: bool,
}

/// Decodes files with fixed constants and a fixed context.
#[derive(Clone, Copy, Debug)]
pub struct FileDecoder<'a, C> {
    constants: &'a Constants,
    context: C,
}

impl<'a, C: DecodeContext> FileDecoder<'a, C> {
    /// `constants` must have every list that the decoded types use.
    pub fn new(constants: &'a Constants, context: C) -> Self {
        Self { constants, context }
    }

    /// Decodes `path` and adds its diagnostics to `reader`. Returns `None` if the file does not exist.
    pub fn decode_optional_file<T: DecodeJson<C>>(
        &self,
        path: &str,
        reader: &mut SourceReader<'_>,
    ) -> Option<Decoded<T>> {
        match reader.process_file(path, |text, reader| self.decode_text(path, text, reader)) {
            Ok(decoded) => Some(decoded),
            Err(ReadError::Reported) => Some(Decoded::default()),
            Err(ReadError::NotFound(_)) => None,
        }
    }

    /// Decodes `path` and adds its diagnostics to `reader`. A missing file is an error.
    pub fn decode_required_file<T: DecodeJson<C>>(&self, path: &str, reader: &mut SourceReader<'_>) -> Decoded<T> {
        reader.read_required_text(path).map(|text| self.decode_text(path, &text, reader)).unwrap_or_default()
    }

    fn decode_text<T: DecodeJson<C>>(&self, path: &str, text: &str, reader: &mut SourceReader<'_>) -> Decoded<T> {
        let mut result = self.decode_strict_json::<T>(text);
        if result.value.is_none() {
            let (strict_text, extensions) = dexsmith_json::strip_jsonc_extensions(text);
            result = self.decode_strict_json(&strict_text);
            result.diagnostics.extend(create_jsonc_warning(&extensions));
        }
        let Diagnosed { value, mut diagnostics } = result;
        let is_valid = !diagnostics.iter().any(Diagnostic::is_error);
        if !diagnostics.is_empty() {
            diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
            reader.diagnostics.push(FileDiagnostics { path: path.into(), text: text.into(), diagnostics });
        }
        Decoded { value: value.unwrap_or_default(), is_valid }
    }

    /// Returns no value only if `text` has a syntax error.
    fn decode_strict_json<T: DecodeJson<C>>(&self, text: &str) -> Diagnosed<T> {
        let mut decoder = Decoder::new(text, self.constants, self.context);
        let syntax_error =
            match T::decode_json(&mut decoder).and_then(|value| decoder.tokens.expect_end().map(|()| value)) {
                Ok(value) => return Diagnosed { value: Some(value), diagnostics: decoder.diagnostics.into_vec() },
                Err(syntax_error) => syntax_error,
            };
        // Earlier diagnostics are discarded: after a missing brace, keys were attributed to the wrong object.
        let span = decoder.get_span(decoder.tokens.peek_character());
        Diagnosed::from(match syntax_error {
            _ if text.trim().is_empty() => Diagnostic::error(codes::NOT_JSON, span, "the file is empty"),
            ParseError::TooDeep => Diagnostic::error(codes::BAD_FILE, span, syntax_error.to_string()),
            _ => Diagnostic::error(codes::NOT_JSON, span, syntax_error.to_string())
                .with_hint("look for a missing comma, bracket or quotation mark, here or just before"),
        })
    }
}

fn create_jsonc_warning(extensions: &[JsoncExtension]) -> Option<Diagnostic> {
    let (description, range) = match extensions.first()? {
        JsoncExtension::Comment(range) => ("a comment", range),
        JsoncExtension::TrailingComma(range) => ("a trailing comma", range),
    };
    let hint = match extensions.len() {
        1 => "remove it".into(),
        count => format!("remove all {count} comments and trailing commas in this file"),
    };
    let message = format!("{description} is not valid JSON: it is accepted here, but the game's other tools reject it");
    Some(Diagnostic::warning(codes::LOOSE_JSON, Span::new(range.start, range.end), message).with_hint(hint))
}
