//! [`DecodeJson`] for primitives and containers.

use compact_str::CompactString;
use dexsmith_diagnostic::Span;
use dexsmith_json::Peek;
use serde_json::json;

use super::{
    context::DecodeContext,
    decoder::{DecodeJson, DecodeResult, Decoder, JsonSchema},
};

macro_rules! impl_decode_for_integers {
    ($($type:ty),*) => {$(
        impl<C: DecodeContext> DecodeJson<C> for $type {
            #[inline]
            fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
                Ok(decoder.read_integer(Self::MIN.into()..=Self::MAX.into())?.unwrap_or_default() as Self)
            }

            fn build_schema(_: Option<&C>) -> JsonSchema {
                json!({"type": "integer", "minimum": Self::MIN, "maximum": Self::MAX})
            }
        }
    )*};
}
impl_decode_for_integers!(u8, i8, u16, i16, u32, i32);

impl<C: DecodeContext> DecodeJson<C> for bool {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        match decoder.tokens.peek_value()? {
            Peek::True | Peek::False => Ok(decoder.tokens.read_literal()? == "true"),
            _ => decoder.reject_value("true or false").map(|()| false),
        }
    }

    fn build_schema(_: Option<&C>) -> JsonSchema {
        json!({"type": "boolean"})
    }
}

macro_rules! impl_decode_for_strings {
    ($($type:ty),*) => {$(
        impl<C: DecodeContext> DecodeJson<C> for $type {
            fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
                Ok(decoder.read_string("a string")?.map(|(text, _)| text.into()).unwrap_or_default())
            }

            fn build_schema(_: Option<&C>) -> JsonSchema {
                json!({"type": "string"})
            }
        }
    )*};
}
impl_decode_for_strings!(String, CompactString);

/// A field whose key may be absent. For a value that may be `null`, use [`Nullable`].
impl<C: DecodeContext, T: DecodeJson<C>> DecodeJson<C> for Option<T> {
    const IS_OPTIONAL: bool = true;

    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        T::decode_json(decoder).map(Some)
    }

    fn build_schema(context: Option<&C>) -> JsonSchema {
        T::build_schema(context)
    }
}

/// A small number, or the name of a C constant that is in no list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum NumberOrName {
    /// A number.
    Number(u8),
    /// A name.
    Name(String),
}

impl Default for NumberOrName {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl<C: DecodeContext> DecodeJson<C> for NumberOrName {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        match decoder.tokens.peek_value()? {
            Peek::String => String::decode_json(decoder).map(Self::Name),
            _ => u8::decode_json(decoder).map(Self::Number),
        }
    }

    fn build_schema(context: Option<&C>) -> JsonSchema {
        json!({"anyOf": [u8::build_schema(context), String::build_schema(context)]})
    }
}

/// A value that may be `null`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Nullable<T>(pub Option<T>);

impl<C: DecodeContext, T: DecodeJson<C>> DecodeJson<C> for Nullable<T> {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        if decoder.tokens.peek_value()? == Peek::Null {
            decoder.skip_value()?;
            return Ok(Self(None));
        }
        Ok(Self(Some(T::decode_json(decoder)?)))
    }

    fn build_schema(context: Option<&C>) -> JsonSchema {
        json!({"anyOf": [T::build_schema(context), {"type": "null"}]})
    }
}

impl<C: DecodeContext, T: DecodeJson<C>> DecodeJson<C> for Vec<T> {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        let mut values = Self::new();
        decoder.read_array(|decoder, _| {
            values.push(T::decode_json(decoder)?);
            Ok(())
        })?;
        Ok(values)
    }

    fn build_schema(context: Option<&C>) -> JsonSchema {
        json!({"type": "array", "items": T::build_schema(context)})
    }
}

impl<C: DecodeContext, T: DecodeJson<C>, const LENGTH: usize> DecodeJson<C> for [T; LENGTH]
where
    Self: Default,
{
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        let mut values = Self::default();
        let syntax = if LENGTH == 2 { "[first, second]" } else { "an array with one element for each slot" };
        decoder.read_tuple(LENGTH, syntax, |decoder, index| {
            values[index] = T::decode_json(decoder)?;
            Ok(())
        })?;
        Ok(values)
    }

    fn build_schema(context: Option<&C>) -> JsonSchema {
        json!({"type": "array", "items": T::build_schema(context), "minItems": LENGTH, "maxItems": LENGTH})
    }
}

/// Builds the schema of an array with exactly one element for each of `element_schemas`.
pub fn build_tuple_schema(element_schemas: &[JsonSchema]) -> JsonSchema {
    let length = element_schemas.len();
    json!({"type": "array", "items": element_schemas, "minItems": length, "maxItems": length})
}

/// A value with its location in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spanned<T> {
    /// The value.
    pub value: T,
    /// Empty if the value is invalid.
    pub span: Span,
}

impl<T> Spanned<T> {
    /// Returns the value if it was decoded without errors.
    pub fn get_valid_value(&self) -> Option<&T> {
        (!self.span.is_empty()).then_some(&self.value)
    }
}

impl<C: DecodeContext, T: DecodeJson<C>> DecodeJson<C> for Spanned<T> {
    #[inline]
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        // Skips whitespace, so that the span starts at the value.
        decoder.tokens.peek_value()?;
        let start = decoder.tokens.unread_text;
        let previous_error_count = decoder.diagnostics.get_error_count();
        let value = T::decode_json(decoder)?;
        let is_valid = decoder.diagnostics.get_error_count() == previous_error_count;
        Ok(Self { value, span: if is_valid { decoder.get_consumed_span(start) } else { Span::default() } })
    }

    fn build_schema(context: Option<&C>) -> JsonSchema {
        T::build_schema(context)
    }
}
