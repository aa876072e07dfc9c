//! Looks up items, abilities and natures, and the fields that a forme requires of a set.

use std::collections::BTreeMap;

use dexsmith_dex::{Ability, Dex, Item, MapEntry, Nature, Species, Stat, traits};
use serde::Serialize;

use super::lookup::{DexView, get_optional_name, list_names};
use crate::error::CommandError;

/// The data of an item in one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Item"))]
pub struct ItemInfo {
    /// Showdown's ID.
    pub id: String,
    /// The display name.
    pub name: String,
    /// Its number in the games.
    pub number: i16,
    /// The generation that introduced it.
    pub generation: u8,
    /// The Mega Evolution of each species that it Mega Evolves.
    pub mega_evolutions: BTreeMap<String, String>,
    /// The forme that its holder takes outside battle.
    pub forced_forme: Option<String>,
    /// The species that it has an effect on, if it is specific to some.
    pub users: Vec<String>,
    /// Whether it is a Z-Crystal.
    pub is_z_crystal: bool,
    /// Whether it is a Gem.
    pub is_gem: bool,
    /// Whether it is a Poké Ball.
    pub is_ball: bool,
    /// The reason that it is not available in the game, such as `Past`.
    pub nonstandard: Option<String>,
}

/// The data of an ability in one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Ability"))]
pub struct AbilityInfo {
    /// Showdown's ID.
    pub id: String,
    /// The display name.
    pub name: String,
    /// Its number in the games.
    pub number: i16,
    /// The generation that introduced it.
    pub generation: u8,
    /// Showdown's rating of its usefulness, from -1 to 5.
    pub rating: f64,
    /// The reason that it is not available in the game, such as `Past`.
    pub nonstandard: Option<String>,
}

/// The effect of a nature.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Nature"))]
pub struct NatureInfo {
    /// Showdown's ID.
    pub id: String,
    /// The display name.
    pub name: String,
    /// The stat that it increases.
    #[cfg_attr(feature = "typescript", ts(type = "keyof BaseStats | null"))]
    pub increased_stat: Option<&'static str>,
    /// The stat that it decreases.
    #[cfg_attr(feature = "typescript", ts(type = "keyof BaseStats | null"))]
    pub decreased_stat: Option<&'static str>,
}

/// What a set needs in order to be in a forme.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FormeRequirements {
    /// It must hold one of these items.
    pub items: Vec<String>,
    /// It must have this ability.
    pub ability: Option<String>,
    /// It must know this move.
    #[serde(rename = "move")]
    pub required_move: Option<String>,
    /// It must have this Tera type.
    pub tera_type: Option<String>,
    /// For a forme that exists only in battle, the formes that can start the battle.
    pub starting_formes: Vec<String>,
}

impl DexView {
    /// Returns the item with this name, ID or alias.
    ///
    /// # Errors
    /// Returns [`CommandError::UnknownName`] if the game has no such item.
    pub fn get_item(&self, name: &str) -> Result<ItemInfo, CommandError> {
        Ok(ItemInfo::from_row(self.find_entry(name)?, self.get_game().get_dex()))
    }

    /// Returns the ability with this name, ID or alias.
    ///
    /// # Errors
    /// Returns [`CommandError::UnknownName`] if the game has no such ability.
    pub fn get_ability(&self, name: &str) -> Result<AbilityInfo, CommandError> {
        Ok(AbilityInfo::from_row(self.find_entry(name)?, self.get_game().get_dex()))
    }

    /// Returns the nature with this name or ID.
    ///
    /// # Errors
    /// Returns [`CommandError::UnknownName`] if there is no such nature.
    pub fn get_nature(&self, name: &str) -> Result<NatureInfo, CommandError> {
        Ok(NatureInfo::from_row(self.find_entry(name)?, self.get_game().get_dex()))
    }

    /// Returns the requirements of the forme with this name, ID or alias.
    ///
    /// # Errors
    /// Returns [`CommandError::UnknownName`] if the game has no such species.
    pub fn get_forme_requirements(&self, name: &str) -> Result<FormeRequirements, CommandError> {
        Ok(FormeRequirements::from_row(self.find_entry(name)?, self.get_game().get_dex()))
    }
}

impl ItemInfo {
    /// Resolves the IDs in `item` to names.
    pub fn from_row(item: &Item, dex: &Dex) -> Self {
        let get_names = |&MapEntry { key, value }| (dex.get_name(key).into(), dex.get_name(value).into());
        Self {
            id: dex.get_id_name(item.id).into(),
            name: dex.get_name(item.id).into(),
            number: item.number,
            generation: item.generation,
            mega_evolutions: dex.get_list(item.mega_evolutions).iter().map(get_names).collect(),
            forced_forme: get_optional_name(item.forced_forme, dex),
            users: list_names(item.user_species, dex),
            is_z_crystal: item.traits.contains(traits::Z_CRYSTAL),
            is_gem: item.is_gem.is_set(),
            is_ball: item.is_ball.is_set(),
            nonstandard: get_optional_name(item.nonstandard, dex),
        }
    }
}

impl AbilityInfo {
    /// Resolves the IDs in `ability` to names.
    pub fn from_row(ability: &Ability, dex: &Dex) -> Self {
        Self {
            id: dex.get_id_name(ability.id).into(),
            name: dex.get_name(ability.id).into(),
            number: ability.number,
            generation: ability.generation,
            rating: f64::from(ability.rating) / 10.0,
            nonstandard: get_optional_name(ability.nonstandard, dex),
        }
    }
}

impl NatureInfo {
    /// Resolves the IDs in `nature` to names.
    pub fn from_row(nature: &Nature, dex: &Dex) -> Self {
        Self {
            id: dex.get_id_name(nature.id).into(),
            name: dex.get_name(nature.id).into(),
            increased_stat: nature.increased_stat.to_option().map(Stat::get_key),
            decreased_stat: nature.decreased_stat.to_option().map(Stat::get_key),
        }
    }
}

impl FormeRequirements {
    /// Resolves the requirements of `species` to names.
    pub fn from_row(species: &Species, dex: &Dex) -> Self {
        let mut starting_formes = list_names(species.starting_formes, dex);
        if starting_formes.is_empty() {
            starting_formes.extend(get_optional_name(species.battle_only, dex));
        }
        Self {
            items: list_names(species.required_items, dex),
            ability: get_optional_name(species.required_ability, dex),
            required_move: get_optional_name(species.required_move, dex),
            tera_type: get_optional_name(species.required_tera_type, dex),
            starting_formes,
        }
    }
}
