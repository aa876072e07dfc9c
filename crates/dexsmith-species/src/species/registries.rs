//! The three files beside the species' directories: the form registry, the tutor list and the regional Pokédex.

use dexsmith_diagnostic::{Span, find_closest_matches, format_suggestion, quote_text};
use foldhash::HashSet;

use crate::{
    codes,
    constants::{Constant, lists},
    decode::{DecodeContext, DecodeJson, DecodeResult, Decoder, JsonSchema, Spanned, Strict},
    json_object,
    source::is_c_identifier,
};

json_object! {
    /// A move that a tutor teaches, and its price in shards.
    Tutor for Strict {
        /// The move.
        taught_move as "move": Constant<lists::Moves>,
        /// Red shards.
        red_cost as "redCost": u8,
        /// Blue shards.
        blue_cost as "blueCost": u8,
        /// Yellow shards.
        yellow_cost as "yellowCost": u8,
        /// Green shards.
        green_cost as "greenCost": u8,
        /// The tutor's location.
        location: Constant<lists::TutorLocations>,
    }
}

impl Tutor {
    /// Returns the numbers of red, blue, yellow and green shards.
    pub fn get_costs(&self) -> [u8; 4] {
        [self.red_cost, self.blue_cost, self.yellow_cost, self.green_cost]
    }
}

/// What a form has of its own. Each kind includes the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FormKind {
    Data,
    Icon,
    Sprite,
}

const FORM_KINDS: [(&str, FormKind); 3] =
    [("data", FormKind::Data), ("icon", FormKind::Icon), ("sprite", FormKind::Sprite)];

#[derive(Clone, Debug)]
pub(super) struct RegisteredForm {
    pub species_directory: String,
    pub name: String,
    pub kind: FormKind,
    pub span: Span,
}

impl RegisteredForm {
    /// Returns the suffix of its C identifiers, such as `ROTOM_HEAT`.
    pub fn format_symbol(&self) -> String {
        format!("{}_{}", self.species_directory, self.name).to_ascii_uppercase()
    }
}

/// `{"rotom": {"heat": "data", "__setting": true}}`
#[derive(Default)]
pub(super) struct FormRegistry(pub Vec<RegisteredForm>);

impl DecodeJson<Strict> for FormRegistry {
    fn decode_json(decoder: &mut Decoder<'_, Strict>) -> DecodeResult<Self> {
        let mut forms = Vec::new();
        decoder.read_map("an object of species", |decoder, species_directory, span| {
            let constant_name = format!("SPECIES_{}", species_directory.to_ascii_uppercase());
            let is_known_species = decoder.constants.find_value(&lists::SPECIES, &constant_name).is_some()
                && !species_directory.contains(char::is_uppercase);
            if !is_known_species {
                let suggestion = decoder.constants.suggest_names(&lists::SPECIES, &constant_name);
                let hint = suggestion.map(|hint| hint.replace("SPECIES_", "").to_lowercase());
                decoder.add_error(
                    codes::UNKNOWN_CONSTANT,
                    span,
                    format!("unknown species directory {}", quote_text(species_directory)),
                    hint,
                );
            }
            decoder.read_map("an object of forms", |decoder, name, span| {
                let Some(kind) = read_form_kind(decoder)? else { return Ok(()) };
                if !is_valid_form_name(name) {
                    report_invalid_form_name(decoder, name, span);
                } else if is_known_species {
                    forms.push(RegisteredForm {
                        species_directory: species_directory.into(),
                        name: name.into(),
                        kind,
                        span,
                    });
                }
                Ok(())
            })
        })?;
        Ok(Self(forms))
    }

    fn build_schema(_: Option<&Strict>) -> JsonSchema {
        serde_json::json!({"type": "object"})
    }
}

fn read_form_kind(decoder: &mut Decoder<'_, Strict>) -> DecodeResult<Option<FormKind>> {
    let Some((kind_name, span)) = decoder.read_string(r#""data", "icon" or "sprite""#)? else { return Ok(None) };
    let kind = FORM_KINDS.iter().find(|(name, _)| *name == kind_name).map(|&(_, kind)| kind);
    if kind.is_none() {
        let hint = format_suggestion(find_closest_matches(
            &kind_name.to_lowercase(),
            FORM_KINDS.map(|(name, _)| (name, name)),
        ));
        decoder.add_error(
            codes::BAD_FORM,
            span,
            format!("a form's kind must be data, icon or sprite, not {}", quote_text(&kind_name)),
            hint,
        );
    }
    Ok(kind)
}

/// A form's name is used as a directory name and in C identifiers.
pub(super) fn is_valid_form_name(name: &str) -> bool {
    !name.is_empty() && is_c_identifier(&format!("_{name}"))
}

pub(super) fn report_invalid_form_name<C: DecodeContext>(decoder: &mut Decoder<'_, C>, name: &str, span: Span) {
    let hint = "use only letters, digits and underscores".to_owned();
    decoder.add_error(codes::BAD_FORM, span, format!("invalid form name {}", quote_text(name)), hint);
}

/// The species numbers in the regional Pokédex.
#[derive(Default)]
pub(super) struct RegionalPokedex(pub Vec<u16>);

impl DecodeJson<Strict> for RegionalPokedex {
    fn decode_json(decoder: &mut Decoder<'_, Strict>) -> DecodeResult<Self> {
        let slots = Vec::<Spanned<Constant<lists::Species>>>::decode_json(decoder)?;
        let mut seen_numbers = HashSet::default();
        let mut species_numbers = Vec::new();
        for (slot_index, Spanned { value: species, span }) in slots.into_iter().enumerate() {
            let name = species.get_name(decoder.constants);
            // Regional numbers start at 1, and retail fills slot 0 with Arceus.
            let is_filler = slot_index == 0 && name == "SPECIES_ARCEUS";
            if is_filler || matches!(name, "SPECIES_NONE" | "SPECIES_EGG" | "SPECIES_BAD_EGG") {
                continue;
            }
            if !seen_numbers.insert(species.value) {
                let message = format!("{name} is listed twice, so the regional Pokédex will show it twice");
                decoder.warn_of_game_limit(span, message, "remove one of them");
            }
            species_numbers.push(species.value);
        }
        Ok(Self(species_numbers))
    }

    fn build_schema(context: Option<&Strict>) -> JsonSchema {
        Vec::<Constant<lists::Species>>::build_schema(context)
    }
}
