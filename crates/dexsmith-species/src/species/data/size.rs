//! Heights and weights. The game stores metric values, and displays their conversions to feet and pounds.
//!
//! The order of the floating-point operations determines how halves round, so it must not change.

use dexsmith_diagnostic::quote_text;
use serde_json::json;

use crate::{
    codes,
    decode::{DecodeContext, DecodeJson, DecodeResult, Decoder, JsonSchema},
    species::{entries::Entry, quirks::Quirk},
};

const KILOGRAMS_PER_POUND: f64 = 0.45359237;
/// A larger value, in tenths, would overflow the 32 bits that store it.
const MAX_MEASUREMENT: f64 = 4e8;

/// A non-negative height or weight, with or without a fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Measurement(pub f64);

impl<C: DecodeContext> DecodeJson<C> for Measurement {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        if !decoder.tokens.peek_value()?.is_num() {
            decoder.reject_value("a number")?;
            return Ok(Self::default());
        }
        let literal = decoder.tokens.read_literal()?;
        if let Ok(value @ 0.0..=MAX_MEASUREMENT) = literal.parse() {
            return Ok(Self(value));
        }
        let hint = format!("a size must be from 0 to {MAX_MEASUREMENT}");
        decoder.add_error(
            codes::DOES_NOT_FIT,
            decoder.get_span(literal),
            format!("{} is out of range", quote_text(literal)),
            hint,
        );
        Ok(Self::default())
    }

    fn build_schema(_: Option<&C>) -> JsonSchema {
        json!({"type": "number", "minimum": 0})
    }
}

pub(super) fn round_to_tenths(value: f64) -> u32 {
    (value * 10.0).round() as u32
}

pub(super) fn convert_inches_to_decimetres(inches: u32) -> u32 {
    (f64::from(inches) / 3.937).round() as u32
}

pub(super) fn convert_decimetres_to_inches(decimetres: u32) -> u64 {
    (f64::from(decimetres) / 10.0 * 39.37).round() as u64
}

pub(super) fn convert_pounds_to_kilograms(pounds: f64, entry: &Entry) -> f64 {
    (pounds - get_pounds_adjustment(entry)) * KILOGRAMS_PER_POUND
}

pub(super) fn convert_hectograms_to_pounds(hectograms: u32, entry: &Entry) -> f64 {
    f64::from(hectograms) / 10.0 / KILOGRAMS_PER_POUND + get_pounds_adjustment(entry)
}

fn get_pounds_adjustment(entry: &Entry) -> f64 {
    if entry.quirk == Some(Quirk::PoundsRoundedDown) { -0.1 } else { 0.0 }
}
