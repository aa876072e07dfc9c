//! Reads JSON into a script's values. Reading continues after every error except a syntax error or a size limit.

use std::borrow::Cow;

use bumpalo::Bump;
use dexsmith_diagnostic::{Diagnostic, DiagnosticCollector, Span, contains_control_or_bidi, quote_text};
use dexsmith_json::{ParseError, Peek, Tokenizer};

use super::{
    document::{ScriptKey, SetKey},
    key_set::KeySet,
    schema::{ObjectSchema, ValueType},
    tree::{Node, Object, Value},
    unknown_keys::{KeyMatch, describe_unknown_key, match_inexact_key, report_unknown_key},
};
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    limits::{MAX_DIAGNOSTIC_COUNT, MAX_LINE_COUNT, MAX_NAME_BYTES, MAX_VALUE_COUNT, create_long_name_error},
    protocol::{find_long_name, is_printable_ascii, sanitize_line, sanitize_name},
};

pub(crate) struct ParsedScript<'a> {
    /// `None` if the JSON is not an object, or exceeds a limit.
    pub root: Option<&'a Object<'a>>,
    pub diagnostics: DiagnosticCollector,
}

/// Reads a script.
///
/// # Errors
/// Returns `unreadable-battle` if `text` is not strict JSON.
pub(crate) fn read_script<'a>(text: &'a str, arena: &'a Bump) -> Result<ParsedScript<'a>, Diagnostic> {
    let mut reader = Reader {
        text,
        tokens: Tokenizer::new(text),
        diagnostics: DiagnosticCollector::new(MAX_DIAGNOSTIC_COUNT),
        arena,
        pending_elements: Vec::new(),
        value_count: 0,
    };
    let result = reader.read_node(&ValueType::Object(ScriptKey::get_schema), "the script");
    match result.and_then(|node| reader.tokens.expect_end().map(|()| node)) {
        Ok(node) => Ok(ParsedScript { root: node.and_then(|node| node.as_object()), diagnostics: reader.diagnostics }),
        Err(ParseError::Aborted) => Ok(ParsedScript { root: None, diagnostics: reader.diagnostics }),
        Err(error) => {
            let message = if text.trim().is_empty() { "the script is empty".into() } else { error.to_string() };
            let hint = "look for a missing comma, bracket or quotation mark at or just before this position";
            Err(*create_error(codes::UNREADABLE_BATTLE, reader.get_current_span(), message, hint))
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    tokens: Tokenizer<'a>,
    diagnostics: DiagnosticCollector,
    arena: &'a Bump,
    /// The elements of the lists that are being read. A list moves to the arena once its length is known.
    pending_elements: Vec<Node<'a>>,
    value_count: usize,
}

/// Returns `value_type`, or its alternative, if that accepts the JSON type in `peek`.
#[inline(always)]
fn select_value_type(value_type: &ValueType, peek: Peek) -> Option<&ValueType> {
    let accepts_value = |value_type: &&ValueType| match value_type {
        ValueType::Name
        | ValueType::Phrase
        | ValueType::FreeText
        | ValueType::ProtocolLine
        | ValueType::AnyText
        | ValueType::Keyword(_) => peek == Peek::String,
        ValueType::Flag | ValueType::Bool => peek == Peek::True || peek == Peek::False,
        ValueType::Null => peek == Peek::Null,
        ValueType::Integer(..) => peek.is_num(),
        ValueType::List(_) => peek == Peek::Array,
        ValueType::Object(_) => peek == Peek::Object,
        ValueType::AnyOf(_) => false,
    };
    if let ValueType::AnyOf(types) = value_type {
        types.iter().find(accepts_value)
    } else {
        Some(value_type).filter(accepts_value)
    }
}

/// Returns `text` in a form that a log can contain.
pub(crate) fn sanitize_text<'a>(
    value_type: &ValueType,
    text: &'a str,
    span: Span,
    diagnostics: &mut DiagnosticCollector,
    arena: &'a Bump,
) -> ScriptResult<&'a str> {
    match value_type {
        ValueType::Name if text.len() > MAX_NAME_BYTES => return Err(create_long_name_error(text, span)),
        ValueType::Name if text.contains('|') => {
            let message = format!("{} contains `|`, which separates the fields of a log", quote_text(text));
            return Err(create_error(codes::BAD_TEXT, span, message, "remove it"));
        }
        ValueType::ProtocolLine if let Some(name) = find_long_name(text) => {
            return Err(create_long_name_error(name, span));
        }
        _ => {}
    }
    // `fold` has no early exit, so the compiler vectorizes it.
    if text.bytes().fold(true, |is_printable, byte| is_printable & is_printable_ascii(byte)) {
        return Ok(text);
    }
    if text.contains(['\n', '\r']) {
        let message = format!("{} contains a line break", quote_text(text));
        return Err(create_error(codes::BAD_TEXT, span, message, "remove it, or use one event for each line"));
    }
    let sanitized_text = match value_type {
        ValueType::FreeText => text.into(),
        ValueType::ProtocolLine => sanitize_line(text),
        _ => sanitize_name(text),
    };
    let Cow::Owned(sanitized_text) = sanitized_text else { return Ok(text) };
    if contains_control_or_bidi(text) {
        let message = format!("{} contains a control character", quote_text(text));
        diagnostics.report_warning(codes::BAD_TEXT, span, message, "it is removed");
    }
    Ok(arena.alloc_str(&sanitized_text))
}

impl<'a> Reader<'a> {
    #[inline]
    fn get_span(&self, source_text: &str) -> Span {
        Span::from_substring(self.text, source_text).unwrap_or_default()
    }

    #[inline]
    fn get_current_span(&self) -> Span {
        self.get_span(self.tokens.peek_character())
    }

    /// A key with escape sequences is a copy, so its span is that of the next character.
    fn get_key_span(&self, key: &str) -> Span {
        Span::from_substring(self.text, key).unwrap_or_else(|| self.get_current_span())
    }

    /// Reads the value of `key`. Returns `None` if it is invalid, or equivalent to omitting the key.
    #[inline(always)]
    fn read_node(&mut self, expected_type: &ValueType, key: &str) -> Result<Option<Node<'a>>, ParseError> {
        let peek = self.tokens.peek_value()?;
        let start = self.tokens.unread_text;
        let error_count = self.diagnostics.get_error_count();
        self.value_count += 1;
        let Some(value_type) = select_value_type(expected_type, peek) else {
            let source_text = self.tokens.skip_value()?;
            self.report_wrong_value(expected_type, key, source_text);
            return Ok(None);
        };
        let value = match *value_type {
            ValueType::Object(get_schema) => Some(Value::Object(self.read_object(get_schema())?)),
            ValueType::List(element_type) => Some(Value::List(self.read_list(element_type, key)?)),
            ValueType::Flag => (self.tokens.read_literal()? == "true").then_some(Value::Bool(true)),
            ValueType::Bool => Some(Value::Bool(self.tokens.read_literal()? == "true")),
            ValueType::Null => Some(self.tokens.read_literal().map(|_| Value::Null)?),
            ValueType::Integer(minimum, maximum) => {
                let source_text = self.tokens.read_literal()?;
                // Some programs write every number as a float.
                let number = source_text.strip_suffix(".0").unwrap_or(source_text).parse().ok();
                let number = number.filter(|number| (minimum..=maximum).contains(number));
                if number.is_none() {
                    self.report_wrong_value(expected_type, key, source_text);
                }
                number.map(Value::Number)
            }
            _ => {
                let text = match self.tokens.read_string()? {
                    Cow::Borrowed(text) => text,
                    Cow::Owned(text) => self.arena.alloc_str(&text),
                };
                self.validate_text(value_type, key, text, self.tokens.get_consumed_text(start)).map(Value::Text)
            }
        };
        let span = self.get_span(self.tokens.get_consumed_text(start));
        let has_errors = self.diagnostics.get_error_count() > error_count;
        Ok(value.map(|value| Node { value, span, has_errors }))
    }

    fn read_list(&mut self, element_type: &ValueType, key: &str) -> Result<&'a [Node<'a>], ParseError> {
        let start = self.pending_elements.len();
        let mut is_first = true;
        self.tokens.increment_depth()?;
        while self.tokens.advance_element(std::mem::take(&mut is_first))?.is_some() {
            if self.pending_elements.len() - start >= MAX_LINE_COUNT {
                return Err(
                    self.stop_at_limit(format!("a list in `{key}` exceeds the limit of {MAX_LINE_COUNT} elements"))
                );
            }
            if self.value_count > MAX_VALUE_COUNT {
                return Err(
                    self.stop_at_limit(format!("the script exceeds the limit of {MAX_VALUE_COUNT} JSON values"))
                );
            }
            if self.diagnostics.should_abort() {
                self.tokens.skip_value()?;
            } else if let Some(node) = self.read_node(element_type, key)? {
                self.pending_elements.push(node);
            }
        }
        self.tokens.decrement_depth();
        let list = self.arena.alloc_slice_copy(&self.pending_elements[start..]);
        self.pending_elements.truncate(start);
        Ok(list)
    }

    /// Replaces all diagnostics with one error.
    #[cold]
    fn stop_at_limit(&mut self, message: String) -> ParseError {
        self.diagnostics.clear();
        self.diagnostics.report_error(
            codes::UNREADABLE_BATTLE,
            self.get_current_span(),
            message,
            "split the script into several battles",
        );
        ParseError::Aborted
    }

    /// Returns the canonical form of `text`, or reports why it is invalid. `source_text` includes the quotation marks.
    #[inline(always)]
    fn validate_text(
        &mut self,
        value_type: &ValueType,
        key: &str,
        text: &'a str,
        source_text: &str,
    ) -> Option<&'a str> {
        let is_name_byte = |byte: u8| is_printable_ascii(byte) && byte != b'|';
        match value_type {
            ValueType::Keyword(keywords) => {
                let find_keyword =
                    |text: &str| keywords.iter().copied().find(|keyword| keyword.eq_ignore_ascii_case(text.trim()));
                let keyword = find_keyword(text).or_else(|| find_keyword(&sanitize_name(text)));
                if keyword.is_none() {
                    self.report_wrong_value(value_type, key, source_text);
                }
                keyword
            }
            ValueType::AnyText => Some(text),
            ValueType::Name if text.len() <= MAX_NAME_BYTES && text.bytes().all(is_name_byte) => Some(text),
            _ => {
                let result =
                    sanitize_text(value_type, text, self.get_span(source_text), &mut self.diagnostics, self.arena);
                self.diagnostics.report_failure(result)
            }
        }
    }

    #[cold]
    fn report_wrong_value(&mut self, expected_type: &ValueType, key: &str, source_text: &str) {
        let span = self.get_span(source_text);
        let actual = match source_text.as_bytes() {
            [b'[', ..] if key == "referee" => {
                return self.diagnostics.report_error(
                    codes::TOO_MANY_PEOPLE,
                    span,
                    "a battle has one referee",
                    "name the referee who posted the log",
                );
            }
            [b'[', ..] => "a list".into(),
            [b'{', ..] => "an object".into(),
            _ => quote_text(source_text),
        };
        let mut hint = format!("expected {}", expected_type.describe_values());
        if source_text.contains('.') && ["damage", "heal", "hp"].contains(&key) {
            hint += r#"; a percentage is a string, such as "45.21%""#;
        }
        self.diagnostics.report_error(
            codes::WRONG_VALUE,
            span,
            format!("{actual} is not a valid value for `{key}`"),
            hint,
        );
    }

    fn read_object(&mut self, schema: &'static ObjectSchema) -> Result<&'a Object<'a>, ParseError> {
        let object = Object::new(schema, self.arena);
        let start_span = self.get_current_span();
        // This includes keys whose values are invalid.
        let mut seen_keys = KeySet::empty();
        let mut misspelled_keys = KeySet::empty();
        let mut is_first = true;
        self.tokens.increment_depth()?;
        while let Some(key) = self.tokens.read_key(std::mem::take(&mut is_first))? {
            match (schema.find_index)(&key).map_or_else(|| match_inexact_key(schema, &key), KeyMatch::Equivalent) {
                KeyMatch::Equivalent(index) => {
                    seen_keys |= KeySet::from_index(index);
                    if object.has_key(index) {
                        self.handle_repeated_key(object, &key, index, &mut misspelled_keys);
                    }
                    self.read_property(object, index)?;
                }
                KeyMatch::Misspelled(index) => {
                    seen_keys |= KeySet::from_index(index);
                    misspelled_keys |= KeySet::from_index(index) - object.get_keys();
                    self.read_misspelled_property(object, &key, index)?;
                }
                KeyMatch::Unknown => {
                    report_unknown_key(schema, &key, self.get_key_span(&key), &mut seen_keys, &mut self.diagnostics);
                    self.tokens.skip_value()?;
                }
            }
        }
        self.tokens.decrement_depth();
        for (property, index) in schema.properties[..schema.required_count].iter().zip(0..) {
            if !seen_keys.contains_index(index) {
                let hint = format!("add it as {}", property.value_type.describe_values());
                self.diagnostics.report_error(
                    codes::MISSING_PROPERTY,
                    start_span,
                    format!("`{}` is missing", property.key),
                    hint,
                );
            }
        }
        Ok(object)
    }

    #[inline(always)]
    fn read_property(&mut self, object: &mut Object<'a>, index: u8) -> Result<(), ParseError> {
        let property = object.schema.get_property(index);
        let is_optional = usize::from(index) >= object.schema.required_count;
        // Programs write null for an omitted value.
        if self.tokens.peek_value()? == Peek::Null
            && is_optional
            && select_value_type(&property.value_type, Peek::Null).is_none()
        {
            self.tokens.skip_value()?;
        } else if let Some(node) = self.read_node(&property.value_type, property.key)? {
            object.set_value(index, node);
        }
        Ok(())
    }

    /// In a set, a correctly spelled key replaces the value of a misspelled one. Any other repetition is an error.
    #[cold]
    fn handle_repeated_key(&mut self, object: &mut Object<'a>, key: &str, index: u8, misspelled_keys: &mut KeySet) {
        if object.schema == SetKey::get_schema() && misspelled_keys.contains_index(index) {
            *misspelled_keys -= KeySet::from_index(index);
            object.remove_value(index);
        } else {
            let message = format!("the key {} occurs twice", quote_text(key));
            self.diagnostics.report_error(
                codes::BAD_KEY,
                self.get_key_span(key),
                message,
                "keep one, or write two events",
            );
        }
    }

    /// Reads the value of `key` as the property at `index`, with a warning.
    ///
    /// Other tools add keys to sets, so a set ignores a value that is invalid or that repeats a property.
    #[cold]
    fn read_misspelled_property(&mut self, object: &mut Object<'a>, key: &str, index: u8) -> Result<(), ParseError> {
        let property = object.schema.get_property(index);
        let span = self.get_key_span(key);
        let message = describe_unknown_key(key);
        let checkpoint = self.diagnostics.create_checkpoint();
        let error_count = self.diagnostics.get_error_count();
        let node = self.read_node(&property.value_type, property.key)?;
        let is_invalid = self.diagnostics.get_error_count() > error_count;
        if object.schema == SetKey::get_schema() && (is_invalid || object.has_key(index)) {
            self.diagnostics.restore_checkpoint(checkpoint);
            self.diagnostics.report_warning(codes::BAD_KEY, span, message, "remove it");
        } else if object.has_key(index) {
            self.diagnostics.report_error(codes::BAD_KEY, span, message, format!("`{}` is already set", property.key));
        } else {
            self.diagnostics.report_warning(codes::BAD_KEY, span, message, format!("it is read as `{}`", property.key));
            if let Some(node) = node {
                object.set_value(index, node);
            }
        }
        Ok(())
    }
}
