//! Status conditions, and what prevents them.

use dexsmith_dex::{AbilityId, TypeId, abilities, moves, types};

use super::{effect::Effect, predictor::Predictor};
use crate::{
    protocol::{PokemonIndex, Status},
    script::EventKey,
};

fn list_preventing_abilities(status: Status) -> &'static [AbilityId] {
    match status {
        Status::Burn => &[abilities::WATER_VEIL, abilities::WATER_BUBBLE, abilities::THERMAL_EXCHANGE],
        Status::Paralysis => &[abilities::LIMBER],
        Status::Poison | Status::Toxic => &[abilities::IMMUNITY, abilities::PASTEL_VEIL],
        Status::Sleep => &[abilities::INSOMNIA, abilities::VITAL_SPIRIT, abilities::SWEET_VEIL],
        Status::Freeze => &[abilities::MAGMA_ARMOR],
    }
}

impl Predictor<'_> {
    /// Returns the type that makes `target` immune to `status`. The Corrosion of `source` overrides it for poison.
    pub fn find_status_immunity(
        &self,
        target: PokemonIndex,
        status: Status,
        source: Option<PokemonIndex>,
    ) -> Option<TypeId> {
        let has_corrosion = || source.is_some_and(|source| self.has_assumed_ability(source, abilities::CORROSION));
        let immune_types: &[TypeId] = match status {
            Status::Burn => &[types::FIRE],
            Status::Freeze => &[types::ICE],
            Status::Paralysis if self.get_generation() >= 6 => &[types::ELECTRIC],
            Status::Poison | Status::Toxic if !has_corrosion() => &[types::POISON, types::STEEL],
            _ => &[],
        };
        immune_types.iter().copied().find(|&immune_type| self.has_type(target, immune_type))
    }

    pub(super) fn find_preventing_ability(&self, target: PokemonIndex, status: Status) -> Option<AbilityId> {
        let has_sun = self.find_weather() == Some(moves::SUNNY_DAY);
        self.find_defensive_ability(target, list_preventing_abilities(status))
            .or_else(|| self.find_defensive_ability(target, &[abilities::PURIFYING_SALT, abilities::COMATOSE]))
            .or_else(|| self.find_defensive_ability(target, if has_sun { &[abilities::LEAF_GUARD] } else { &[] }))
    }

    /// Returns the status that `source` inflicts, or as the error the line that a status move shows when it fails.
    ///
    /// `source` is `None` for a hazard.
    pub(super) fn predict_status(
        &self,
        target: PokemonIndex,
        status: Status,
        source: Option<PokemonIndex>,
    ) -> Result<Effect, Box<Effect>> {
        let create_effect = |key| Effect::for_pokemon(target, key, true);
        let failure = match self.state[target].health.status {
            Some(current) if current == status => create_effect(EventKey::Fail).with_argument(status.get_code()),
            Some(_) => Effect::for_pokemon(source.unwrap_or(target), EventKey::Fail, true),
            None if self.find_status_immunity(target, status, source).is_some() => create_effect(EventKey::Immune),
            None if let Some(failure) = self.find_field_protection(target, status == Status::Sleep, source) => failure,
            None if let Some(ability) = self.find_preventing_ability(target, status) => {
                create_effect(EventKey::Immune).with_source(self.dex.get_name(ability))
            }
            None => return Ok(Effect::for_pokemon(target, EventKey::Status, status.get_keyword())),
        };
        Err(Box::new(failure))
    }

    /// Returns the line for a terrain or Safeguard that protects `target` from a status or confusion.
    pub(super) fn find_field_protection(
        &self,
        target: PokemonIndex,
        is_sleep: bool,
        source: Option<PokemonIndex>,
    ) -> Option<Effect> {
        let is_on_terrain = |terrain| self.has_field_condition(terrain) && self.is_grounded(target);
        let bypasses_safeguard =
            source.is_some_and(|source| source == target || self.has_assumed_ability(source, abilities::INFILTRATOR));
        let name = if !bypasses_safeguard && self.find_side_condition(target.side, moves::SAFEGUARD).is_some() {
            "move: Safeguard"
        } else if is_on_terrain(moves::MISTY_TERRAIN) {
            "move: Misty Terrain"
        } else if is_sleep && is_on_terrain(moves::ELECTRIC_TERRAIN) {
            "move: Electric Terrain"
        } else {
            return None;
        };
        Some(Effect::for_pokemon(target, EventKey::Activate, name))
    }
}
