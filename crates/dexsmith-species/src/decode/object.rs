//! Objects with a fixed set of keys.

use std::borrow::Cow;

use dexsmith_diagnostic::{Span, find_closest_matches, format_suggestion, quote_text};
use dexsmith_json::Peek;
use serde_json::{Map, json};

use super::{
    context::{DecodeContext, FieldDescriptor},
    decoder::{DecodeJson, DecodeResult, Decoder, JsonSchema},
};
use crate::codes;

/// Any two keys of this length are similar, so such a key is a misspelling only of a field that is missing.
const MAX_SHORT_KEY_LENGTH: usize = 3;

/// Declares a struct of up to 64 fields that implements [`DecodeJson`] for one context type.
///
/// - A field's doc comment is its description in the schema.
/// - `field as "key"` sets a key that differs from the field's name.
/// - `field: Type = condition` decodes the field only if that [`FieldCondition`](super::FieldCondition) is satisfied.
/// - `validated by method` calls `method(&mut self, &mut Decoder, &ObjectState)` after the last field.
///
/// The [`decode`](crate::decode) module has an example.
#[macro_export]
macro_rules! json_object {
    ($(#[doc = $doc:literal])+ $name:ident for $context:ty $(, validated by $validate:ident)? {
        $($(#[doc = $description:literal])+ $field:ident $(as $key:literal)?: $type:ty $(= $condition:expr)?,)+
    }) => {
        $(#[doc = $doc])+
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[doc = $description])+ pub $field: $type,)+
        }

        impl $name {
            /// The fields, in declaration order.
            pub const FIELDS: &[$crate::decode::FieldDescriptor] = &[$($crate::decode::FieldDescriptor {
                key: $crate::json_object!(@key $field $($key)?),
                description: concat!($($description),+),
                is_optional: <$type as $crate::decode::DecodeJson<$context>>::IS_OPTIONAL,
                is_conditional: !stringify!($($condition)?).is_empty(),
            }),+];
        }

        impl $crate::decode::DecodeJson<$context> for $name {
            fn decode_json(decoder: &mut $crate::decode::Decoder<'_, $context>) -> $crate::decode::DecodeResult<Self> {
                #[allow(non_camel_case_types, reason = "each variant is the index of the field with that name")]
                enum FieldIndex { $($field),+ }

                let mut object = Self::default();
                let enabled_fields = 0 $(| {
                    let is_enabled = true $(&& $crate::decode::FieldCondition::is_satisfied(&$condition, &decoder.context))?;
                    u64::from(is_enabled) << FieldIndex::$field as u32
                })+;
                let Some(mut state) = $crate::decode::ObjectState::begin_object(Self::FIELDS, enabled_fields, decoder)? else {
                    return Ok(object);
                };
                // Fast path: keys in declaration order need no lookup.
                $(if state.consume_key(concat!('"', $crate::json_object!(@key $field $($key)?), "\":"), decoder)
                    && state.begin_field(FieldIndex::$field as usize, Default::default(), decoder)?
                {
                    object.$field = $crate::decode::DecodeJson::decode_json(decoder)?;
                })+
                while let Some((key, span)) = state.read_key(decoder)? {
                    match &*key {
                        $($crate::json_object!(@key $field $($key)?) => {
                            if state.begin_field(FieldIndex::$field as usize, span, decoder)? {
                                object.$field = state.decode_unordered_field(decoder)?;
                            }
                        })+
                        _ => state.skip_unknown_key(&key, span, decoder)?,
                    }
                }
                state.end_object(decoder);
                $(object.$validate(decoder, &state);)?
                Ok(object)
            }

            fn build_schema(context: Option<&$context>) -> $crate::decode::JsonSchema {
                let field_schemas = [$(<$type as $crate::decode::DecodeJson<$context>>::build_schema(context)),+];
                $crate::decode::build_object_schema(concat!($($doc),+), Self::FIELDS, field_schemas)
            }
        }
    };
    (@key $field:ident) => { stringify!($field) };
    (@key $field:ident $key:literal) => { $key };
}

/// The keys seen so far in one object. The hidden methods are the implementation of [`json_object!`].
#[derive(Debug)]
pub struct ObjectState {
    /// The span of the opening brace.
    pub start_span: Span,
    fields: &'static [FieldDescriptor],
    /// Bit sets of field indices.
    enabled_fields: u64,
    present_fields: u64,
    misspelled_fields: u64,
    is_first_key: bool,
    unknown_keys: Vec<UnknownKey>,
}

#[derive(Debug)]
struct UnknownKey {
    key: String,
    span: Span,
    value_text: String,
}

fn has_bit(bits: u64, index: usize) -> bool {
    bits >> index & 1 != 0
}

impl ObjectState {
    /// Returns `true` if an unknown key was reported as a misspelling of a key that starts with `prefix`.
    pub fn has_misspelled_key(&self, prefix: &str) -> bool {
        let mut fields = self.fields.iter().enumerate();
        fields.any(|(index, field)| has_bit(self.misspelled_fields, index) && field.key.starts_with(prefix))
    }

    /// Returns `None` after rejecting a value that is not an object.
    #[doc(hidden)]
    #[inline(always)]
    pub fn begin_object<C: DecodeContext>(
        fields: &'static [FieldDescriptor],
        enabled_fields: u64,
        decoder: &mut Decoder<'_, C>,
    ) -> DecodeResult<Option<Self>> {
        if !decoder.check_next_type(Peek::Object, "an object")? {
            return Ok(None);
        }
        let start_span = decoder.get_span(decoder.tokens.unread_text.get(..1).unwrap_or_default());
        decoder.tokens.increment_depth()?;
        Ok(Some(Self {
            start_span,
            fields,
            enabled_fields,
            present_fields: 0,
            misspelled_fields: 0,
            is_first_key: true,
            unknown_keys: Vec::new(),
        }))
    }

    /// Consumes `quoted_key`, which includes its colon, and returns `true` if it is the next key.
    #[doc(hidden)]
    #[inline(always)]
    pub fn consume_key<C>(&mut self, quoted_key: &str, decoder: &mut Decoder<'_, C>) -> bool {
        let is_next_key = decoder.tokens.consume_key(self.is_first_key, quoted_key);
        self.is_first_key &= !is_next_key;
        is_next_key
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn read_key<'a, C: DecodeContext>(
        &mut self,
        decoder: &mut Decoder<'a, C>,
    ) -> DecodeResult<Option<(Cow<'a, str>, Span)>> {
        decoder.read_key(std::mem::take(&mut self.is_first_key))
    }

    /// Returns `true` if the field's value should be decoded. Otherwise skips the value.
    #[doc(hidden)]
    #[inline(always)]
    pub fn begin_field<C: DecodeContext>(
        &mut self,
        field_index: usize,
        key_span: Span,
        decoder: &mut Decoder<'_, C>,
    ) -> DecodeResult<bool> {
        let is_duplicate = has_bit(self.present_fields, field_index);
        self.present_fields |= 1 << field_index;
        if has_bit(self.enabled_fields, field_index) {
            if !is_duplicate {
                return Ok(true);
            }
            decoder.report_duplicate_key(self.fields[field_index].key, key_span);
        }
        decoder.skip_value()?;
        Ok(false)
    }

    /// Keeps a second copy of each field's decoder out of the fast path.
    #[doc(hidden)]
    #[cold]
    #[inline(never)]
    pub fn decode_unordered_field<C, T: DecodeJson<C>>(&self, decoder: &mut Decoder<'_, C>) -> DecodeResult<T> {
        T::decode_json(decoder)
    }

    #[doc(hidden)]
    #[cold]
    pub fn skip_unknown_key<C>(&mut self, key: &str, span: Span, decoder: &mut Decoder<'_, C>) -> DecodeResult<()> {
        let value_text = decoder.tokens.skip_value()?;
        // Editors use `$schema` to find the file's schema.
        if key != "$schema" {
            self.unknown_keys.push(UnknownKey { key: key.into(), span, value_text: value_text.into() });
        }
        Ok(())
    }

    #[doc(hidden)]
    #[inline]
    pub fn end_object<C: DecodeContext>(&mut self, decoder: &mut Decoder<'_, C>) {
        decoder.tokens.decrement_depth();
        let has_reportable_keys = !C::IGNORES_UNKNOWN_KEYS && !self.unknown_keys.is_empty();
        if self.present_fields.count_ones() as usize != self.fields.len() || has_reportable_keys {
            for unknown_key in std::mem::take(&mut self.unknown_keys) {
                self.report_unknown_key(&unknown_key, decoder);
            }
            self.report_missing_fields(decoder);
        }
    }

    #[cold]
    fn report_unknown_key<C: DecodeContext>(&mut self, unknown_key: &UnknownKey, decoder: &mut Decoder<'_, C>) {
        let UnknownKey { key, span, value_text } = unknown_key;
        if let Some(explanation) = decoder.context.explain_unknown_key(key, value_text, self.fields) {
            if let Some(field_index) = explanation.intended_field_index {
                if !has_bit(self.enabled_fields, field_index) {
                    return;
                }
                self.misspelled_fields |= 1 << field_index;
            }
            decoder.add_error(explanation.code, *span, explanation.message, explanation.hint);
            return;
        }
        let normalize_key = |key: &str| key.replace(['_', '-', ' '], "").to_lowercase();
        let field_keys: Vec<_> = self.fields.iter().map(|field| normalize_key(field.key)).collect();
        let mut similar_indices =
            find_closest_matches(&normalize_key(key), field_keys.iter().map(String::as_str).zip(0..));
        if key.len() <= MAX_SHORT_KEY_LENGTH || C::IGNORES_UNKNOWN_KEYS {
            similar_indices.retain(|&index| !has_bit(self.present_fields, index));
        }
        match similar_indices.first() {
            None if C::IGNORES_UNKNOWN_KEYS => {}
            None => {
                let message = format!("unknown key {} is ignored", quote_text(key));
                decoder.add_warning(
                    codes::UNKNOWN_KEY,
                    *span,
                    message,
                    "remove it, or move it to the object that has this field",
                );
            }
            Some(&index) if !has_bit(self.enabled_fields, index) => {}
            Some(_) => {
                for index in &similar_indices {
                    self.misspelled_fields |= 1 << index;
                }
                let hint = format_suggestion(similar_indices.iter().map(|&index| self.fields[index].key));
                decoder.add_error(codes::MISSPELLED_KEY, *span, format!("unknown key {}", quote_text(key)), hint);
            }
        }
    }

    fn report_missing_fields<C: DecodeContext>(&self, decoder: &mut Decoder<'_, C>) {
        let absent_fields = self.enabled_fields & !(self.present_fields | self.misspelled_fields);
        for (index, field) in self.fields.iter().enumerate() {
            if has_bit(absent_fields, index) && !field.is_optional {
                let mut description = field.description.trim().trim_end_matches('.').chars();
                let initial = description.next().unwrap_or_default().to_lowercase();
                let hint = format!("add it: {initial}{}", description.as_str());
                decoder.add_error(
                    codes::MISSING_FIELD,
                    self.start_span,
                    format!("missing field `{}`", field.key),
                    hint,
                );
            }
        }
    }
}

/// Builds the schema of an object from `fields` and their `field_schemas`. It does not require conditional fields.
pub fn build_object_schema(
    description: &str,
    fields: &[FieldDescriptor],
    field_schemas: impl IntoIterator<Item = JsonSchema>,
) -> JsonSchema {
    let mut properties = Map::new();
    for (field, mut schema) in fields.iter().zip(field_schemas) {
        schema["description"] = field.description.trim().into();
        properties.insert(field.key.into(), schema);
    }
    let required_keys: Vec<_> =
        fields.iter().filter(|field| !field.is_optional && !field.is_conditional).map(|field| field.key).collect();
    json!({
        "description": description.trim(), "type": "object", "properties": properties, "required": required_keys,
        "additionalProperties": false,
    })
}
