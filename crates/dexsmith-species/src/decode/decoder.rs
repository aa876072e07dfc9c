//! The position in a JSON text, and the diagnostics found before it.

use std::{borrow::Cow, ops::RangeInclusive};

use dexsmith_diagnostic::{Code, Diagnostic, DiagnosticCollector, Span, quote_text};
use dexsmith_json::{ParseError, Peek, Tokenizer};
use foldhash::HashSet;

use super::context::DecodeContext;
use crate::{codes, constants::Constants};

/// `Err` is a JSON syntax error, which ends decoding. Any other error is added to the [`Decoder`].
pub type DecodeResult<T> = Result<T, ParseError>;

/// A JSON Schema (draft 7).
pub type JsonSchema = serde_json::Value;

/// A type that can be decoded in the context `C`. An invalid value is reported and decodes as its default.
pub trait DecodeJson<C>: Default {
    /// Whether a field of this type may be absent.
    const IS_OPTIONAL: bool = false;

    /// Consumes the next value.
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self>;

    /// Returns the schema of the values that `decode_json` accepts, with the limits of `context` if there is one.
    fn build_schema(context: Option<&C>) -> JsonSchema;
}

/// Reads the values of one JSON text.
#[derive(Debug)]
pub struct Decoder<'a, C> {
    /// The lists that constants are resolved in.
    pub constants: &'a Constants,
    /// The caller's context.
    pub context: C,
    pub(crate) tokens: Tokenizer<'a>,
    pub(crate) diagnostics: DiagnosticCollector,
    text: &'a str,
}

impl<'a, C: DecodeContext> Decoder<'a, C> {
    pub(super) fn new(text: &'a str, constants: &'a Constants, context: C) -> Self {
        Self { constants, context, tokens: Tokenizer::new(text), diagnostics: DiagnosticCollector::default(), text }
    }

    /// Returns the span of `substring`, which must be a slice of the text.
    #[inline]
    pub(crate) fn get_span(&self, substring: &str) -> Span {
        Span::from_substring(self.text, substring).unwrap_or_default()
    }

    /// Returns the span of what was consumed since `earlier_text` was the unread text.
    #[inline]
    pub(crate) fn get_consumed_span(&self, earlier_text: &'a str) -> Span {
        self.get_span(self.tokens.get_consumed_text(earlier_text))
    }

    /// Adds an error.
    #[cold]
    pub fn add_error(
        &mut self,
        code: &'static Code,
        span: Span,
        message: impl Into<String>,
        hint: impl Into<Option<String>>,
    ) {
        self.diagnostics.add_diagnostic(Diagnostic { hint: hint.into(), ..Diagnostic::error(code, span, message) });
    }

    /// Adds a warning.
    #[cold]
    pub fn add_warning(&mut self, code: &'static Code, span: Span, message: impl Into<String>, hint: &str) {
        self.diagnostics.add_diagnostic(Diagnostic::warning(code, span, message).with_hint(hint));
    }

    /// Adds a `game-limit` warning, unless the context suppresses those.
    #[cold]
    pub fn warn_of_game_limit(&mut self, span: Span, message: impl Into<String>, hint: &str) {
        if self.context.should_warn_of_game_limits() {
            self.add_warning(codes::GAME_LIMIT, span, message, hint);
        }
    }

    /// Consumes the next value and returns its span.
    pub fn skip_value(&mut self) -> DecodeResult<Span> {
        self.tokens.skip_value().map(|text| self.get_span(text))
    }

    /// Returns `true` if the next value has `expected_type`. Otherwise rejects the value.
    #[inline(always)]
    pub(crate) fn check_next_type(&mut self, expected_type: Peek, expected_description: &str) -> DecodeResult<bool> {
        if self.tokens.peek_value()? == expected_type {
            return Ok(true);
        }
        self.reject_value(expected_description)?;
        Ok(false)
    }

    /// Consumes the next value and reports that it is not `expected_description`.
    #[cold]
    pub fn reject_value(&mut self, expected_description: &str) -> DecodeResult<()> {
        let text = self.tokens.skip_value()?;
        let actual_description = match text.as_bytes().first() {
            Some(b'[') => "an array".into(),
            Some(b'{') => "an object".into(),
            _ => quote_text(text),
        };
        let is_quoted_json =
            text.starts_with('"') && serde_json::from_str::<serde_json::Value>(text.trim_matches('"')).is_ok();
        let hint = is_quoted_json.then(|| "remove the quotation marks".into());
        let message = format!("expected {expected_description}, found {actual_description}");
        self.add_error(codes::WRONG_TYPE, self.get_span(text), message, hint);
        Ok(())
    }

    /// Reports the second occurrence of `key`.
    #[cold]
    pub(crate) fn report_duplicate_key(&mut self, key: &str, span: Span) {
        self.add_error(
            codes::DUPLICATE_KEY,
            span,
            format!("{} occurs twice", quote_text(key)),
            "remove one of them".to_owned(),
        );
    }

    /// Returns the next string and its span, or `None` after rejecting another value.
    #[inline(always)]
    pub fn read_string(&mut self, expected_description: &str) -> DecodeResult<Option<(Cow<'a, str>, Span)>> {
        if !self.check_next_type(Peek::String, expected_description)? {
            return Ok(None);
        }
        let start = self.tokens.unread_text;
        let string = self.tokens.read_string()?;
        Ok(Some((string, self.get_consumed_span(start))))
    }

    /// Returns the next integer, or `None` after reporting a value that is not an integer in `range`.
    #[inline(always)]
    pub fn read_integer(&mut self, range: RangeInclusive<i64>) -> DecodeResult<Option<i64>> {
        if !self.tokens.peek_value()?.is_num() {
            self.reject_value("an integer")?;
            return Ok(None);
        }
        let literal = self.tokens.read_literal()?;
        let integer = match *literal.as_bytes() {
            [digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
            _ => literal.parse().ok(),
        };
        let integer = integer.filter(|integer| range.contains(integer));
        if integer.is_none() {
            self.report_invalid_integer(literal, range);
        }
        Ok(integer)
    }

    #[cold]
    fn report_invalid_integer(&mut self, literal: &str, range: RangeInclusive<i64>) {
        let (code, reason) = if literal.contains(['.', 'e', 'E']) {
            (codes::WRONG_TYPE, "is not an integer literal")
        } else {
            (codes::DOES_NOT_FIT, "is out of range")
        };
        let hint = format!("this field is an integer from {} to {}", range.start(), range.end());
        self.add_error(code, self.get_span(literal), format!("{} {reason}", quote_text(literal)), hint);
    }

    /// Returns an object's next key and its span, or `None` at the closing brace.
    #[inline(never)]
    pub(super) fn read_key(&mut self, is_first: bool) -> DecodeResult<Option<(Cow<'a, str>, Span)>> {
        let Some(key) = self.tokens.read_key(is_first)? else { return Ok(None) };
        // A key with escapes is not a slice of the text, so its span is the empty one after its colon.
        let span =
            Span::from_substring(self.text, &key).unwrap_or_else(|| self.get_span(&self.tokens.unread_text[..0]));
        Ok(Some((key, span)))
    }

    /// Reads an object with arbitrary keys, which must be unique ignoring case. `read_value` receives each key and its
    /// span. `$schema` and keys that start with `__` are settings for other tools, and are skipped.
    pub fn read_map(
        &mut self,
        expected_description: &str,
        mut read_value: impl FnMut(&mut Self, &str, Span) -> DecodeResult<()>,
    ) -> DecodeResult<()> {
        if !self.check_next_type(Peek::Object, expected_description)? {
            return Ok(());
        }
        let mut seen_keys = HashSet::default();
        let mut is_first = true;
        while let Some((key, span)) = self.read_key(is_first)? {
            is_first = false;
            if key.starts_with("__") || key == "$schema" {
                self.skip_value()?;
            } else if seen_keys.insert(key.to_ascii_lowercase()) {
                read_value(self, &key, span)?;
            } else {
                self.report_duplicate_key(&key, span);
                self.skip_value()?;
            }
        }
        Ok(())
    }

    /// Calls `read_element` with the index of each element. Returns the array's span and length, or `None` after
    /// rejecting another value.
    #[inline(always)]
    pub fn read_array(
        &mut self,
        read_element: impl FnMut(&mut Self, usize) -> DecodeResult<()>,
    ) -> DecodeResult<Option<(Span, usize)>> {
        self.read_bounded_array(usize::MAX, String::new, read_element)
    }

    /// As [`Self::read_array`]. Elements past `max_length` are skipped and reported with the result of `create_hint`.
    #[inline(always)]
    pub fn read_bounded_array(
        &mut self,
        max_length: usize,
        create_hint: impl FnOnce() -> String,
        mut read_element: impl FnMut(&mut Self, usize) -> DecodeResult<()>,
    ) -> DecodeResult<Option<(Span, usize)>> {
        if !self.check_next_type(Peek::Array, "an array")? {
            return Ok(None);
        }
        let start = self.tokens.unread_text;
        let mut length = 0;
        let mut first_excess_span = Span::default();
        self.tokens.increment_depth()?;
        while self.tokens.advance_element(length == 0)?.is_some() {
            if length < max_length {
                read_element(self, length)?;
            } else {
                first_excess_span = first_excess_span.with_fallback(self.skip_value()?);
            }
            length += 1;
        }
        self.tokens.decrement_depth();
        if length > max_length {
            let message = format!("array length {length} exceeds the maximum of {max_length}");
            self.add_error(codes::WRONG_LENGTH, first_excess_span, message, create_hint());
        }
        Ok(Some((self.get_consumed_span(start), length)))
    }

    /// Reads an array of exactly `expected_length` elements. `syntax` describes it in hints, as in `[level, move]`.
    #[inline(always)]
    pub fn read_tuple(
        &mut self,
        expected_length: usize,
        syntax: &str,
        read_element: impl FnMut(&mut Self, usize) -> DecodeResult<()>,
    ) -> DecodeResult<()> {
        let create_hint = || format!("write it as {syntax}");
        if let Some((span, length)) = self.read_bounded_array(expected_length, create_hint, read_element)?
            && length < expected_length
        {
            let message = format!("expected {expected_length} elements, found {length}");
            self.add_error(codes::WRONG_LENGTH, span, message, create_hint());
        }
        Ok(())
    }

    /// Decodes an array of at most `max_length` values. `limit_source` names the macro that sets that limit.
    pub fn decode_bounded_vec<T: DecodeJson<C>>(
        &mut self,
        max_length: usize,
        limit_source: &str,
    ) -> DecodeResult<Vec<T>> {
        const MAX_INITIAL_CAPACITY: usize = 10;
        let mut values = Vec::with_capacity(max_length.min(MAX_INITIAL_CAPACITY));
        self.read_bounded_array(
            max_length,
            || format!("the maximum is {limit_source}"),
            |decoder, _| {
                values.push(T::decode_json(decoder)?);
                Ok(())
            },
        )?;
        Ok(values)
    }

    /// Decodes the next value in `context`, and then restores the current context.
    pub fn decode_in_context<T: DecodeJson<C>>(&mut self, context: C) -> DecodeResult<T> {
        let outer_context = std::mem::replace(&mut self.context, context);
        let result = T::decode_json(self);
        self.context = outer_context;
        result
    }
}
