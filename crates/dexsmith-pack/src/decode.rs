//! Decodes JSON values into rows and their fields.

use serde_json::{Map, Value};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use crate::{
    ByStat, Flag, Id, IdMask, KeyedEnum, ListRef, OptionalEnum, OptionalId, TextRef,
    error::{DecodeError, DecodeErrorKind, DecodeResult},
};

/// The storage for the names, text and lists that decoded fields refer to.
pub(crate) trait TableBuilder: Sized {
    /// Returns the ID that `name` refers to.
    fn resolve_id<I: Id>(&mut self, name: &str) -> DecodeResult<I>;

    fn intern_text(&mut self, text: &str) -> DecodeResult<TextRef>;

    fn intern_list<T: IntoBytes + Immutable>(&mut self, values: &[T]) -> DecodeResult<ListRef<T>>;

    /// Returns the index of a list of learn sources, written as in `9L1 8M 7E`.
    fn intern_learn_sources(&mut self, text: &str) -> DecodeResult<u16>;

    fn get_list<T: FromBytes + Immutable>(&self, list: ListRef<T>) -> &[T];

    /// Decodes `value`, where `null` is the zero value of every type.
    fn decode_value<F: DecodeField>(&mut self, value: &Value) -> DecodeResult<F> {
        if value.is_null() { Ok(F::new_zeroed()) } else { F::decode_field(value, self) }
    }

    fn decode_array<F: DecodeField>(&mut self, value: &Value) -> DecodeResult<Vec<F>> {
        expect_array(value)?.iter().map(|element| self.decode_value(element)).collect()
    }
}

pub(crate) trait DecodeField: FromZeros + Sized {
    /// Decodes a `value` that is not `null`.
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self>;
}

pub(crate) trait DecodeRow {
    fn set_field(&mut self, key: &str, value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<()>;

    /// Overwrites the fields that the object `entry` specifies.
    fn update_fields(&mut self, entry: &Value, builder: &mut impl TableBuilder) -> DecodeResult<()> {
        for (key, value) in expect_object(entry)? {
            self.set_field(key, value, builder).map_err(|error| error.with_outer_field(key))?;
        }
        Ok(())
    }
}

/// Defines a row type. `= "key"` is the JSON key that replaces a field, and `or "key"` is one that patches it.
/// One-byte fields come last and in an even number, so that the row has no padding.
macro_rules! define_row {
    (
        $(#[$doc:meta])* $name:ident {
            $($(#[$field_doc:meta])* $visibility:vis $field:ident: $type:ty $(= $key:literal $(or $patch_key:literal)?)?,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
        #[repr(C)]
        pub struct $name {
            $($(#[$field_doc])* $visibility $field: $type,)*
        }

        impl $crate::decode::DecodeRow for $name {
            fn set_field(
                &mut self,
                key: &str,
                value: &serde_json::Value,
                builder: &mut impl $crate::decode::TableBuilder,
            ) -> $crate::error::DecodeResult<()> {
                match key {
                    $($($key => self.$field = builder.decode_value(value)?,
                    $($patch_key => self.$field = self.$field.apply_patch(value, builder)?,)?)?)*
                    _ => return Err($crate::error::DecodeErrorKind::UnknownField.into()),
                }
                Ok(())
            }
        }

        impl $crate::decode::DecodeField for $name {
            fn decode_field(
                value: &serde_json::Value,
                builder: &mut impl $crate::decode::TableBuilder,
            ) -> $crate::error::DecodeResult<Self> {
                let mut row = <Self as zerocopy::FromZeros>::new_zeroed();
                $crate::decode::DecodeRow::update_fields(&mut row, value, builder)?;
                Ok(row)
            }
        }
    };
}
pub(crate) use define_row;

pub(crate) fn create_value_error(expected: impl Into<String>, actual: &Value) -> DecodeError {
    DecodeErrorKind::UnexpectedValue { expected: expected.into(), actual: actual.to_string() }.into()
}

pub(crate) fn expect_string(value: &Value) -> DecodeResult<&str> {
    value.as_str().ok_or_else(|| create_value_error("a name", value))
}

pub(crate) fn expect_array(value: &Value) -> DecodeResult<&[Value]> {
    value.as_array().map(Vec::as_slice).ok_or_else(|| create_value_error("a list", value))
}

pub(crate) fn expect_object(value: &Value) -> DecodeResult<&Map<String, Value>> {
    value.as_object().ok_or_else(|| create_value_error("an object", value))
}

macro_rules! impl_decode_integer {
    ($($type:ty),*) => {$(
        impl DecodeField for $type {
            fn decode_field(value: &Value, _: &mut impl TableBuilder) -> DecodeResult<Self> {
                let integer = value.as_i64().and_then(|integer| integer.try_into().ok());
                integer.ok_or_else(|| create_value_error(format!("an integer from {} to {}", Self::MIN, Self::MAX), value))
            }
        }
    )*};
}
impl_decode_integer!(u8, i8, u16, i16);

impl DecodeField for Flag {
    fn decode_field(value: &Value, _: &mut impl TableBuilder) -> DecodeResult<Self> {
        value.as_bool().map(Self::from).ok_or_else(|| create_value_error("true or false", value))
    }
}

impl<I: Id> DecodeField for I {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        builder.resolve_id(expect_string(value)?)
    }
}

impl<I: Id> DecodeField for OptionalId<I> {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        builder.decode_value::<I>(value).map(Self::from)
    }
}

impl<E: KeyedEnum> DecodeField for OptionalEnum<E> {
    fn decode_field(value: &Value, _: &mut impl TableBuilder) -> DecodeResult<Self> {
        match E::KEYS.iter().zip(E::VALUES).find(|(key, _)| value == *key) {
            Some((_, &variant)) => Ok(variant.into()),
            None => Err(create_value_error(format!("one of {:?}", E::KEYS), value)),
        }
    }
}

impl<I: Id, const BYTES: usize> DecodeField for IdMask<I, BYTES> {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        let mut mask = Self::default();
        for id in builder.decode_array(value)? {
            if !mask.insert(id) {
                return Err(DecodeErrorKind::MaskFull(I::NOUN).into());
            }
        }
        Ok(mask)
    }
}

/// A shorter list is padded with zero values.
impl<F: DecodeField, const N: usize> DecodeField for [F; N] {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        let mut elements = builder.decode_array(value)?;
        elements.resize_with(elements.len().max(N), F::new_zeroed);
        elements.try_into().map_err(|_| create_value_error(format!("at most {N} values"), value))
    }
}

impl<F: DecodeField> DecodeField for ByStat<F> {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        builder.decode_array(value)?.try_into().map(Self).map_err(|_| create_value_error("six values", value))
    }
}

impl<F: DecodeField + IntoBytes + Immutable> DecodeField for ListRef<F> {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        let elements = builder.decode_array(value)?;
        builder.intern_list(&elements)
    }
}

/// A list is joined with newlines, and a list nested in it with spaces.
impl DecodeField for TextRef {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        builder.intern_text(&join_strings(value, &["\n", " "])?)
    }
}

/// Joins nested lists of strings, with one of `separators` for each level of nesting.
fn join_strings(value: &Value, separators: &[&str]) -> DecodeResult<String> {
    let (Value::Array(elements), [separator, inner_separators @ ..]) = (value, separators) else {
        return expect_string(value).map(String::from);
    };
    let parts = elements.iter().map(|element| join_strings(element, inner_separators));
    Ok(parts.collect::<DecodeResult<Vec<_>>>()?.join(separator))
}
