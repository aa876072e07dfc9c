//! A species' Pokédex page.

use dexsmith_diagnostic::Span;

use super::{
    size::{self, Measurement},
    text::{EntryText, GameText},
};
use crate::{
    codes,
    constants::{Constant, lists},
    decode::{DecodeJson, DecodeResult, Decoder, JsonSchema, ObjectState, Spanned, build_object_schema},
    json_object,
    species::{
        context::{Sections, SpeciesContext},
        entries::Entry,
    },
};

/// The smallest sizes that overflow their fields in the Pokédex.
const OVERFLOWING_INCHES: u64 = 12_000;
const OVERFLOWING_POUNDS: f64 = 9999.95;

/// The game's languages, in the order of [`PokedexData::list_localized_texts`].
pub const LANGUAGES: [&str; 6] = ["en", "fr", "de", "it", "es", "jp"];

json_object! {
    /// Its Pokédex page. An egg needs only its English name.
    PokedexData for SpeciesContext<'_>, validated by check_size {
        /// Its height in metres; specify this or height_inches.
        height_meters: Option<Spanned<Measurement>> = Sections::SIZE,
        /// Its height in inches; specify this or height_meters.
        height_inches: Option<Spanned<u32>> = Sections::SIZE,
        /// Its weight in kilograms; specify this or weight_pounds.
        weight_kilograms: Option<Spanned<Measurement>> = Sections::SIZE,
        /// Its weight in pounds; specify this or weight_kilograms.
        weight_pounds: Option<Spanned<Measurement>> = Sections::SIZE,
        /// The shape that the Pokédex sorts it under.
        body_shape: Constant<lists::BodyShapes> = Sections::SIZE,
        /// The scale of the girl on the size page; 256 is full size, and more is smaller.
        trainer_scale_f: u16 = Sections::SIZE,
        /// Its own scale beside the girl.
        pokemon_scale_f: u16 = Sections::SIZE,
        /// The scale of the boy on the size page.
        trainer_scale_m: u16 = Sections::SIZE,
        /// Its own scale beside the boy.
        pokemon_scale_m: u16 = Sections::SIZE,
        /// The vertical position of the girl.
        trainer_pos_f: u16 = Sections::SIZE,
        /// Its vertical position beside the girl.
        pokemon_pos_f: u16 = Sections::SIZE,
        /// The vertical position of the boy.
        trainer_pos_m: u16 = Sections::SIZE,
        /// Its vertical position beside the boy.
        pokemon_pos_m: u16 = Sections::SIZE,
        /// The size, shape, scales and positions of the Origin Forme, which only Giratina has.
        origin_forme: OriginForme = Sections::ORIGIN_FORME,
        /// Its English text.
        en: LocalizedText = Sections::NAME,
        /// Its French text.
        fr: LocalizedText = Sections::POKEDEX_PAGE,
        /// Its German text.
        de: LocalizedText = Sections::POKEDEX_PAGE,
        /// Its Italian text.
        it: LocalizedText = Sections::POKEDEX_PAGE,
        /// Its Spanish text.
        es: LocalizedText = Sections::POKEDEX_PAGE,
        /// Its Japanese text.
        jp: LocalizedText = Sections::POKEDEX_PAGE,
    }
}

impl PokedexData {
    /// Returns its text in each of [`LANGUAGES`].
    pub fn list_localized_texts(&self) -> [&LocalizedText; 6] {
        [&self.en, &self.fr, &self.de, &self.it, &self.es, &self.jp]
    }

    /// Returns the height that the game stores.
    pub fn compute_decimetres(&self) -> u32 {
        match self.height_meters {
            Some(metres) => size::round_to_tenths(metres.value.0),
            None => size::convert_inches_to_decimetres(self.height_inches.unwrap_or_default().value),
        }
    }

    /// Returns the weight that the game stores.
    pub fn compute_hectograms(&self, entry: &Entry) -> u32 {
        size::round_to_tenths(match self.weight_kilograms {
            Some(kilograms) => kilograms.value.0,
            None => size::convert_pounds_to_kilograms(self.weight_pounds.unwrap_or_default().value.0, entry),
        })
    }

    /// Returns the height that the game displays.
    pub(crate) fn compute_inches(&self) -> u64 {
        size::convert_decimetres_to_inches(self.compute_decimetres())
    }

    /// Returns the weight that the game displays.
    pub(crate) fn compute_pounds(&self, entry: &Entry) -> f64 {
        size::convert_hectograms_to_pounds(self.compute_hectograms(entry), entry)
    }

    fn check_size(&self, decoder: &mut Decoder<'_, SpeciesContext<'_>>, state: &ObjectState) {
        const HINT: &str = "the Pokédex displays at most 999’11” and 9999.9 lbs.";
        if !decoder.context.sections.contains(Sections::SIZE) {
            return;
        }
        let height_spans = [self.height_meters.map(|height| height.span), self.height_inches.map(|height| height.span)];
        let inches = self.compute_inches();
        if let Some(span) = select_unit(decoder, state, ["height", "meters", "inches"], height_spans)
            && inches >= OVERFLOWING_INCHES
        {
            decoder.warn_of_game_limit(
                span,
                format!("a height of {} feet overflows its field in the Pokédex", inches / 12),
                HINT,
            );
        }
        let weight_spans =
            [self.weight_kilograms.map(|weight| weight.span), self.weight_pounds.map(|weight| weight.span)];
        let pounds = self.compute_pounds(decoder.context.entry);
        if let Some(span) = select_unit(decoder, state, ["weight", "kilograms", "pounds"], weight_spans)
            && pounds >= OVERFLOWING_POUNDS
        {
            decoder.warn_of_game_limit(
                span,
                format!("a weight of {pounds:.1} lbs. overflows its field in the Pokédex"),
                HINT,
            );
        }
    }
}

/// Returns the span of the value that the game uses, and reports a quantity with two units or with none.
fn select_unit(
    decoder: &mut Decoder<'_, SpeciesContext<'_>>,
    state: &ObjectState,
    [quantity, metric_unit, imperial_unit]: [&str; 3],
    [metric_span, imperial_span]: [Option<Span>; 2],
) -> Option<Span> {
    match (metric_span, imperial_span) {
        (Some(_), Some(ignored_span)) if !ignored_span.is_empty() => {
            let message =
                format!("`{quantity}_{imperial_unit}` is ignored, because `{quantity}_{metric_unit}` is also present");
            decoder.add_warning(codes::BOTH_UNITS, ignored_span, message, "remove one of them");
        }
        (None, None) if !state.has_misspelled_key(quantity) => {
            let hint = format!("add {quantity}_{metric_unit} or {quantity}_{imperial_unit}");
            decoder.add_error(codes::MISSING_FIELD, state.start_span, format!("missing {quantity}"), hint);
        }
        _ => {}
    }
    metric_span.or(imperial_span)
}

/// A second Pokédex page, with only the size fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OriginForme(pub Option<Box<PokedexData>>);

impl DecodeJson<SpeciesContext<'_>> for OriginForme {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let page = decoder.decode_in_context(SpeciesContext { sections: Sections::SIZE, ..decoder.context })?;
        Ok(Self(Some(Box::new(page))))
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        // `PokedexData::build_schema` calls this function, so the size fields' schemas are listed here.
        let measurement = Measurement::build_schema(context);
        let body_shape = Constant::<lists::BodyShapes>::build_schema(context);
        let leading_schemas =
            [measurement.clone(), u32::build_schema(context), measurement.clone(), measurement, body_shape];
        let field_schemas = leading_schemas.into_iter().chain(std::iter::repeat(u16::build_schema(context)));
        let size_field_count = PokedexData::FIELDS.iter().take_while(|field| field.key != "origin_forme").count();
        build_object_schema("", &PokedexData::FIELDS[..size_field_count], field_schemas)
    }
}

json_object! {
    /// Its text in one language.
    LocalizedText for SpeciesContext<'_>, validated by check_name {
        /// Its name, which is also its nickname when caught.
        name: Spanned<GameText>,
        /// Its category, such as "Seed Pokémon".
        category: GameText = Sections::POKEDEX_PAGE,
        /// Its entry, as strings that are concatenated; \n ends a line.
        entry_text: EntryText = Sections::DEX_ENTRY,
    }
}

impl LocalizedText {
    fn check_name(&self, decoder: &mut Decoder<'_, SpeciesContext<'_>>, _: &ObjectState) {
        let Some(GameText(name)) = self.name.get_valid_value() else { return };
        let span = self.name.span;
        let length = name.chars().count();
        let max_length = decoder.context.checkout.limits.max_name_length;
        if length == 0 {
            decoder.warn_of_game_limit(span, "an empty name is blank in every menu and battle", "add a name");
        } else if length > max_length {
            let message = format!("name length {length} overflows the nickname buffer of {max_length} characters");
            decoder.warn_of_game_limit(span, message, "shorten it");
        } else if name.contains('\n') {
            decoder.warn_of_game_limit(span, "a line break in a name corrupts every menu that shows it", "remove it");
        }
    }
}
