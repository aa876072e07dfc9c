//! Looks up the species and moves of a game.

use std::sync::Arc;

use dexsmith_dex::{
    Dex, EggGroupId, Game, Id, IdMask, ListRef, Move, MoveFlagId, OptionalId, Row, Rule, Species, games,
};
use dexsmith_legality::Validator;
use serde::Serialize;

use crate::{
    error::CommandError,
    format_specifier::FormatSpecifier,
    workspace::{TeamKind, Workspace},
};

/// The data of a species in one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Species"))]
#[allow(missing_docs, reason = "undocumented fields have the meaning of Showdown's fields of the same name")]
pub struct SpeciesInfo {
    pub id: String,
    pub name: String,
    /// The National Pokédex number.
    pub number: i16,
    pub base_species: String,
    pub forme: Option<String>,
    /// The generation that introduced it.
    pub generation: u8,
    pub types: Vec<String>,
    pub base_stats: BaseStats,
    pub abilities: AbilitySlots,
    /// Its gender, if it has only one.
    #[cfg_attr(feature = "typescript", ts(type = r#""M" | "F" | "N" | null"#))]
    pub gender: Option<&'static str>,
    pub kilograms: f64,
    pub egg_groups: Vec<String>,
    pub prevo: Option<String>,
    pub evos: Vec<String>,
    pub tier: Option<String>,
    pub doubles_tier: Option<String>,
    /// The reason that it is not available in the game, such as `Past`.
    pub nonstandard: Option<String>,
}

/// The base stats of a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each field is a stat")]
pub struct BaseStats {
    pub hp: u16,
    pub atk: u16,
    pub def: u16,
    pub spa: u16,
    pub spd: u16,
    pub spe: u16,
}

/// The abilities of a species, by Showdown's slot keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[allow(missing_docs, reason = "each field is an ability slot")]
pub struct AbilitySlots {
    #[serde(rename = "0", skip_serializing_if = "Option::is_none")]
    pub first: Option<String>,
    #[serde(rename = "1", skip_serializing_if = "Option::is_none")]
    pub second: Option<String>,
    #[serde(rename = "H", skip_serializing_if = "Option::is_none")]
    pub hidden: Option<String>,
    #[serde(rename = "S", skip_serializing_if = "Option::is_none")]
    pub special: Option<String>,
}

/// The data of a move in one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Move"))]
#[allow(missing_docs, reason = "undocumented fields have the meaning of Showdown's fields of the same name")]
pub struct MoveInfo {
    pub id: String,
    pub name: String,
    pub number: i16,
    /// The generation that introduced it.
    pub generation: u8,
    #[serde(rename = "type")]
    pub move_type: String,
    pub category: String,
    pub base_power: u16,
    /// The accuracy in percent, or null if it never misses.
    pub accuracy: Option<u8>,
    pub pp: u8,
    pub priority: i8,
    pub target: String,
    pub flags: Vec<String>,
    /// The reason that it is not available in the game, such as `Past`.
    pub nonstandard: Option<String>,
}

/// The species, moves, items, abilities and natures of one game.
#[derive(Clone, Debug)]
pub struct DexView {
    game: Game,
    /// The validator of the format, if players bring their own teams to it.
    validator: Option<Arc<Validator>>,
}

impl Workspace {
    /// Returns a view of the game of `format`. With no format, the game is generation 9, or the hack's.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported, or if the hack does not apply to it.
    pub fn create_dex_view(&self, format: Option<FormatSpecifier>) -> Result<DexView, CommandError> {
        let dex = self.get_dex();
        let Some(format) = format else {
            return Ok(DexView { game: self.get_default_game()?, validator: None });
        };
        let validator = self.get_validator(format, TeamKind::Complete)?;
        let supplies_teams =
            dex.get_current_row::<Rule>(validator.get_format_id()).is_some_and(|format| format.generator.is_some());
        Ok(DexView { game: validator.get_game().clone(), validator: (!supplies_teams).then_some(validator) })
    }

    /// Returns the game that applies where no format is specified.
    pub(super) fn get_default_game(&self) -> Result<Game, CommandError> {
        let dex = self.get_dex();
        let game_id = if self.has_hack() { games::GEN4 } else { games::GEN9 };
        dex.get_game(game_id).ok_or_else(|| CommandError::MissingGame(dex.get_name(game_id).into()))
    }
}

impl DexView {
    /// Returns the game.
    pub fn get_game(&self) -> &Game {
        &self.game
    }

    /// Returns the species with this name, ID or alias.
    ///
    /// # Errors
    /// Returns [`CommandError::UnknownName`] if the game has no such species.
    pub fn get_species(&self, name: &str) -> Result<SpeciesInfo, CommandError> {
        Ok(SpeciesInfo::from_row(self.find_entry(name)?, self.game.get_dex()))
    }

    /// Returns the move with this name, ID or alias.
    ///
    /// # Errors
    /// Returns [`CommandError::UnknownName`] if the game has no such move.
    pub fn get_move(&self, name: &str) -> Result<MoveInfo, CommandError> {
        Ok(MoveInfo::from_row(self.find_entry(name)?, self.game.get_dex()))
    }

    /// Returns the names of the species that the format allows.
    ///
    /// # Errors
    /// Returns [`CommandError::FormatRequired`] if the view has no format in which players bring their own teams.
    pub fn list_allowed_species(&self) -> Result<Vec<&str>, CommandError> {
        Ok(self.get_validator()?.list_allowed_species().map(|id| self.game.get_dex().get_name(id)).collect())
    }

    /// Returns the names of the moves that the format allows, or of those among them that `species` can learn.
    ///
    /// # Errors
    /// Returns the errors of [`Self::list_allowed_species`] and [`Self::get_species`].
    pub fn list_allowed_moves(&self, species: Option<&str>) -> Result<Vec<&str>, CommandError> {
        let validator = self.get_validator()?;
        let move_ids = match species {
            Some(name) => validator.list_species_moves(self.find_entry::<Species>(name)?.id),
            None => validator.list_allowed_moves().collect(),
        };
        Ok(move_ids.into_iter().map(|id| self.game.get_dex().get_name(id)).collect())
    }

    fn get_validator(&self) -> Result<&Validator, CommandError> {
        self.validator.as_deref().ok_or(CommandError::FormatRequired)
    }

    pub(super) fn find_entry<R: Row>(&self, name: &str) -> Result<&R, CommandError> {
        let row = self.game.get_dex().find_id(name).and_then(|id| self.game.get_row(id));
        row.ok_or_else(|| create_unknown_name_error::<R>(name, &self.game))
    }
}

pub(super) fn create_unknown_name_error<R: Row>(name: &str, game: &Game) -> CommandError {
    let dex = game.get_dex();
    let candidates = dex.list_ids::<R::Id>().filter(|&id| game.get_row::<R>(id).is_some());
    CommandError::UnknownName { noun: R::Id::NOUN, name: name.into(), hint: dex.suggest_names(name, candidates) }
}

impl SpeciesInfo {
    /// Resolves the IDs in `species` to names.
    pub fn from_row(species: &Species, dex: &Dex) -> Self {
        let [hp, atk, def, spa, spd, spe] = species.base_stats.0;
        let [first, second, hidden, special] = species.abilities.0.map(|ability| get_optional_name(ability, dex));
        Self {
            id: dex.get_id_name(species.id).into(),
            name: dex.get_name(species.id).into(),
            number: species.number,
            base_species: dex.get_name(species.base_species).into(),
            forme: get_optional_name(species.forme, dex),
            generation: species.generation,
            types: species.types.iter().filter_map(|&type_id| get_optional_name(type_id, dex)).collect(),
            base_stats: BaseStats { hp, atk, def, spa, spd, spe },
            abilities: AbilitySlots { first, second, hidden, special },
            gender: species.gender.to_option().map(|gender| gender.get_letter()),
            kilograms: f64::from(species.weight_hectograms) / 10.0,
            egg_groups: list_sorted_names::<EggGroupId, _>(&species.egg_groups, dex),
            prevo: get_optional_name(species.prevo, dex),
            evos: list_names(species.evos, dex),
            tier: get_optional_name(species.tier, dex),
            doubles_tier: get_optional_name(species.doubles_tier, dex),
            nonstandard: get_optional_name(species.nonstandard, dex),
        }
    }
}

impl MoveInfo {
    /// Resolves the IDs in `move_data` to names.
    pub fn from_row(move_data: &Move, dex: &Dex) -> Self {
        Self {
            id: dex.get_id_name(move_data.id).into(),
            name: dex.get_name(move_data.id).into(),
            number: move_data.number,
            generation: move_data.generation,
            move_type: dex.get_name(move_data.move_type).into(),
            category: dex.get_name(move_data.category).into(),
            base_power: move_data.base_power,
            accuracy: (move_data.accuracy > 0).then_some(move_data.accuracy),
            pp: move_data.pp,
            priority: move_data.priority,
            target: dex.get_name(move_data.target).into(),
            flags: list_sorted_names::<MoveFlagId, _>(&move_data.flags, dex),
            nonstandard: get_optional_name(move_data.nonstandard, dex),
        }
    }
}

pub(super) fn list_names<I: Id>(ids: ListRef<I>, dex: &Dex) -> Vec<String> {
    dex.get_list(ids).iter().map(|&id| dex.get_name(id).into()).collect()
}

pub(super) fn get_optional_name<I: Id>(id: OptionalId<I>, dex: &Dex) -> Option<String> {
    id.to_option().map(|id| dex.get_name(id).into())
}

/// Sorts the names, because the order of IDs is arbitrary.
fn list_sorted_names<I: Id, const BYTE_COUNT: usize>(mask: &IdMask<I, BYTE_COUNT>, dex: &Dex) -> Vec<String> {
    let mut names: Vec<_> =
        dex.list_ids().filter(|&id| mask.contains(id)).map(|id| dex.get_name(id).to_owned()).collect();
    names.sort_unstable();
    names
}
