//! The palettes of menu icons.

use std::ops::RangeInclusive;

use dexsmith_diagnostic::{find_closest_matches, format_suggestion, quote_text};
use dexsmith_json::Peek;
use serde_json::json;

use crate::{
    decode::{DecodeJson, DecodeResult, Decoder, JsonSchema, Spanned, build_tuple_schema},
    species::{
        context::SpeciesContext,
        registries::{is_valid_form_name, report_invalid_form_name},
    },
};

const RETAIL_PALETTES: RangeInclusive<i32> = 0..=2;

/// The palette of one icon.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct IconPalette {
    /// The C constant that indexes the icon, such as `ICON_ROTOM_HEAT`.
    pub icon_constant: String,
    /// The palette's number.
    pub palette_number: i32,
}

/// The palettes of an entry's icons.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct IconPalettes(pub Vec<IconPalette>);

impl DecodeJson<SpeciesContext<'_>> for IconPalettes {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        if decoder.tokens.peek_value()? != Peek::Array {
            let icon_constant = decoder.context.entry.format_icon_constant();
            return Ok(Self(vec![IconPalette { icon_constant, palette_number: read_palette_number(decoder)? }]));
        }
        let mut palettes = Vec::new();
        decoder.read_array(|decoder, _| {
            let mut palette = IconPalette::default();
            decoder.read_tuple(2, "[form, palette]", |decoder, index| {
                match index {
                    0 => palette.icon_constant = read_icon_constant(decoder, &palettes)?,
                    _ => palette.palette_number = read_palette_number(decoder)?,
                }
                Ok(())
            })?;
            palettes.push(palette);
            Ok(())
        })?;
        Ok(Self(palettes))
    }

    fn build_schema(_: Option<&SpeciesContext<'_>>) -> JsonSchema {
        let palette = json!({"type": "integer", "minimum": 0, "examples": [0, 1, 2]});
        let pair = build_tuple_schema(&[json!({"type": "string", "pattern": "^[A-Za-z0-9_]+$"}), palette.clone()]);
        json!({"anyOf": [palette, {"type": "array", "items": pair}]})
    }
}

fn read_palette_number(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<i32> {
    let Spanned { value, span } = Spanned::<i32>::decode_json(decoder)?;
    if !RETAIL_PALETTES.contains(&value) {
        let message = format!("icon palette {value} does not exist, so the icon will have the wrong colours");
        decoder.warn_of_game_limit(span, message, "retail has 0, 1 and 2");
    }
    Ok(value)
}

/// Reads a form's name and returns its icon's constant, which is empty after an error.
fn read_icon_constant(
    decoder: &mut Decoder<'_, SpeciesContext<'_>>,
    previous_palettes: &[IconPalette],
) -> DecodeResult<String> {
    let Some((form_name, span)) = decoder.read_string("a form's name as a string")? else { return Ok(String::new()) };
    if !is_valid_form_name(&form_name) {
        report_invalid_form_name(decoder, &form_name, span);
        return Ok(String::new());
    }
    let SpeciesContext { checkout, entry, .. } = decoder.context;
    let prefix = format!("ICON_{}_", entry.symbol);
    let is_base_form = form_name == "base";
    let icon_constant =
        if is_base_form { entry.format_icon_constant() } else { format!("{prefix}{}", form_name.to_ascii_uppercase()) };
    // The duplicate search is quadratic, so it stops once the collector is full.
    if !decoder.diagnostics.is_full() && previous_palettes.iter().any(|palette| palette.icon_constant == icon_constant)
    {
        decoder.report_duplicate_key(&form_name, span);
    } else if !is_base_form && !checkout.form_icon_constants.contains(&icon_constant) {
        let form_symbols =
            checkout.form_icon_constants.iter().filter_map(|constant| constant.strip_prefix(&prefix)).chain(["BASE"]);
        let similar_names = find_closest_matches(
            &form_name.to_ascii_uppercase(),
            form_symbols.map(|symbol| (symbol, symbol.to_ascii_lowercase())),
        );
        let hint = format_suggestion(similar_names).unwrap_or_else(|| "add the form to form_registry.json".into());
        let message = format!("no form named {} has an icon, so the game will not compile", quote_text(&form_name));
        decoder.warn_of_game_limit(span, message, &hint);
    }
    Ok(icon_constant)
}
