//! The decoding context of a species file.

use dexsmith_diagnostic::quote_text;

use super::{checkout::Checkout, entries::Entry, limits::Limits};
use crate::{
    codes,
    decode::{DecodeContext, DecodeJson, FieldCondition, FieldDescriptor, JsonSchema, KeyExplanation},
};

/// Each key from before April 2026, its unit, and the current key, whose unit is ten times as large.
const OLD_SIZE_KEYS: [(&str, &str, &str); 2] =
    [("height", "decimetres", "height_meters"), ("weight", "hectograms", "weight_kilograms")];

bitflags::bitflags! {
    /// Groups of fields that only some entries have. A field outside the enabled groups is skipped.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Sections: u16 {
        const TUTOR_MOVES = 1;
        /// The offspring and the English name.
        const NAME = 1 << 1;
        /// The footprint, the categories and the other languages.
        const POKEDEX_PAGE = 1 << 2;
        const SIZE = 1 << 3;
        /// The Pokédex entry text and the Pal Park data.
        const DEX_ENTRY = 1 << 4;
        const ORIGIN_FORME = 1 << 5;
        const MALE_SPRITE = 1 << 6;
        const FEMALE_SPRITE = 1 << 7;
        const FRONT_SPRITE = 1 << 8;
    }
}

/// The checkout and the entry that a species file is decoded for.
#[derive(Clone, Copy, Debug)]
pub struct SpeciesContext<'a> {
    pub(super) checkout: &'a Checkout,
    pub(super) entry: &'a Entry,
    pub(super) sections: Sections,
}

impl FieldCondition<SpeciesContext<'_>> for Sections {
    #[inline(always)]
    fn is_satisfied(&self, context: &SpeciesContext<'_>) -> bool {
        context.sections.contains(*self)
    }
}

impl DecodeContext for SpeciesContext<'_> {
    fn should_warn_of_game_limits(&self) -> bool {
        self.entry.kind.can_battle()
    }

    fn explain_unknown_key(&self, key: &str, value_text: &str, fields: &[FieldDescriptor]) -> Option<KeyExplanation> {
        explain_old_size_key(key, value_text, fields).or_else(|| explain_misplaced_key(key))
    }
}

/// Builds the schema of an array whose maximum length `get_max_length` selects from the checkout's limits.
pub(super) fn build_bounded_schema<'a, T: DecodeJson<SpeciesContext<'a>>>(
    context: Option<&SpeciesContext<'a>>,
    get_max_length: fn(&Limits) -> usize,
) -> JsonSchema {
    let mut schema = Vec::<T>::build_schema(context);
    if let Some(context) = context {
        schema["maxItems"] = get_max_length(&context.checkout.limits).into();
    }
    schema
}

fn explain_old_size_key(key: &str, value_text: &str, fields: &[FieldDescriptor]) -> Option<KeyExplanation> {
    let (_, old_unit, new_key) = OLD_SIZE_KEYS.iter().find(|(old_key, ..)| *old_key == key)?;
    let field_index = fields.iter().position(|field| field.key == *new_key)?;
    let new_value = match value_text.parse::<f64>() {
        Ok(old_value) => (old_value / 10.0).to_string(),
        Err(_) => "the value divided by 10".into(),
    };
    Some(KeyExplanation {
        code: codes::OLD_LAYOUT,
        message: format!("`{key}` is from the layout before April 2026, where it was in {old_unit}"),
        hint: format!("write \"{new_key}\": {new_value}"),
        intended_field_index: Some(field_index),
    })
}

/// An optional field in the wrong object would otherwise be lost with only a warning.
fn explain_misplaced_key(key: &str) -> Option<KeyExplanation> {
    let parent_key = match key {
        "egg_moves" => "learnset",
        "height_meters" | "height_inches" | "weight_kilograms" | "weight_pounds" => "pokedex_data",
        _ => return None,
    };
    Some(KeyExplanation {
        code: codes::MISSPELLED_KEY,
        message: format!("{} is not a field of this object", quote_text(key)),
        hint: format!("move it into `{parent_key}`"),
        intended_field_index: None,
    })
}
