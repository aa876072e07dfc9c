//! The top level of a species' `data.json`.

use serde_json::json;

use super::{evolution::Evolutions, icon::IconPalettes, learnset::Learnset, pokedex::PokedexData};
use crate::{
    constants::{Constant, lists},
    decode::{DecodeContext, DecodeJson, DecodeResult, Decoder, JsonSchema, ObjectState, Spanned},
    json_object,
    species::context::{Sections, SpeciesContext},
};

const MAX_EV_YIELD: i64 = 3;

json_object! {
    /// A `data.json`: a species, one of its forms, an egg or the placeholder.
    SpeciesData for SpeciesContext<'_>, validated by check_abilities {
        /// The base stats.
        base_stats: BaseStats,
        /// Its two types; the same one twice if it has only one.
        types: [Constant<lists::Types>; 2],
        /// How easy it is to catch, from 0 (never) to 255.
        catch_rate: u8,
        /// The base experience for defeating it.
        base_exp_reward: u8,
        /// The EVs for defeating it.
        ev_yields: EvYields,
        /// What it may hold in the wild.
        held_items: HeldItems,
        /// How likely it is to be female.
        gender_ratio: Spanned<Constant<lists::GenderRatios>>,
        /// How many cycles of 255 steps its egg takes to hatch.
        hatch_cycles: u8,
        /// Its friendship when caught.
        base_friendship: u8,
        /// Its experience curve.
        exp_rate: Constant<lists::ExpRates>,
        /// Its two egg groups; the same one twice if it has only one.
        egg_groups: [Constant<lists::EggGroups>; 2],
        /// Its two abilities; the second is ABILITY_NONE if it has only one.
        abilities: Spanned<[Constant<lists::Abilities>; 2]>,
        /// How likely it is to flee in the Great Marsh.
        safari_flee_rate: u8,
        /// Its colour in the Pokédex.
        body_color: Constant<lists::Colors>,
        /// Whether menus show its sprite mirrored.
        flip_sprite: bool,
        /// The palette of its menu icon, 0 to 2; or an array of [form, palette] in which "base" is the species itself.
        icon_palette: IconPalettes,
        /// The moves that it learns.
        learnset: Learnset,
        /// How it evolves, each as [method, species] or [method, level or item or move or species, species].
        evolutions: Evolutions,
        /// The species that hatches from its eggs; forms omit this.
        offspring: Constant<lists::Species> = Sections::NAME,
        /// Its footprint; eggs and forms omit this.
        footprint: Footprint = Sections::POKEDEX_PAGE,
        /// Its Pokédex page; forms omit this.
        pokedex_data: PokedexData = Sections::NAME,
        /// Its Pal Park data, which only National Dex species have.
        catching_show: CatchingShow = Sections::DEX_ENTRY,
    }
}

impl SpeciesData {
    fn check_abilities(&self, decoder: &mut Decoder<'_, SpeciesContext<'_>>, _: &ObjectState) {
        if let Some([first_ability, second_ability]) = self.abilities.get_valid_value()
            && first_ability.value == 0
        {
            let affected = if second_ability.value == 0 { "this species has" } else { "half of this species have" };
            let message = format!("the first slot is ABILITY_NONE, so {affected} no ability");
            decoder.warn_of_game_limit(self.abilities.span, message, "put an ability in the first slot");
        }
    }
}

json_object! {
    /// The six base stats.
    BaseStats for SpeciesContext<'_>, validated by check_zero_stats {
        /// Base HP.
        hp: Spanned<u8>,
        /// Base Attack.
        attack: Spanned<u8>,
        /// Base Defense.
        defense: Spanned<u8>,
        /// Base Speed.
        speed: Spanned<u8>,
        /// Base Special Attack.
        special_attack: Spanned<u8>,
        /// Base Special Defense.
        special_defense: Spanned<u8>,
    }
}

impl BaseStats {
    fn check_zero_stats(&self, decoder: &mut Decoder<'_, SpeciesContext<'_>>, _: &ObjectState) {
        let stats = [
            ("HP", &self.hp),
            ("Attack", &self.attack),
            ("Defense", &self.defense),
            ("Speed", &self.speed),
            ("Special Attack", &self.special_attack),
            ("Special Defense", &self.special_defense),
        ];
        for (name, stat) in stats {
            if stat.get_valid_value() == Some(&0) {
                let message = format!("with a base {name} of 0, its {name} comes only from its level, IVs and EVs");
                decoder.warn_of_game_limit(stat.span, message, "retail's minimum is 1");
            }
        }
    }
}

json_object! {
    /// The EVs for defeating it, 0 to 3 in each stat.
    EvYields for SpeciesContext<'_> {
        /// HP EVs.
        hp: EvYield,
        /// Attack EVs.
        attack: EvYield,
        /// Defense EVs.
        defense: EvYield,
        /// Speed EVs.
        speed: EvYield,
        /// Special Attack EVs.
        special_attack: EvYield,
        /// Special Defense EVs.
        special_defense: EvYield,
    }
}

/// An EV yield, from 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EvYield(pub u8);

impl<C: DecodeContext> DecodeJson<C> for EvYield {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        Ok(Self(decoder.read_integer(0..=MAX_EV_YIELD)?.unwrap_or_default() as u8))
    }

    fn build_schema(_: Option<&C>) -> JsonSchema {
        json!({"type": "integer", "minimum": 0, "maximum": MAX_EV_YIELD})
    }
}

json_object! {
    /// What it may hold in the wild.
    HeldItems for SpeciesContext<'_> {
        /// The item that it holds half the time, or always if both are the same.
        common: Constant<lists::Items>,
        /// The item that it holds one time in twenty.
        rare: Constant<lists::Items>,
    }
}

json_object! {
    /// Its footprint.
    Footprint for SpeciesContext<'_> {
        /// Whether it leaves one.
        has_footprint as "has": bool,
        /// How large it is.
        size: Constant<lists::FootprintSizes>,
        /// The category that selects Dr. Footstep's dialogue.
        kind as "type": Constant<lists::FootprintTypes>,
    }
}

json_object! {
    /// Its data for Pal Park's Catching Show.
    CatchingShow for SpeciesContext<'_> {
        /// Where it is found on land.
        pal_park_land_area: Constant<lists::LandAreas>,
        /// Where it is found on water.
        pal_park_water_area: Constant<lists::WaterAreas>,
        /// The points for catching it.
        catching_points: u8,
        /// How often it appears.
        rarity: u8,
        /// A number that retail stores and never reads.
        unused: u16,
    }
}
