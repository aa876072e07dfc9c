//! Tracks each Pokémon's known ability and item.

use dexsmith_dex::{AbilityId, Dex, ItemId, abilities};

use super::{
    BattleState,
    conditions::{FieldConditions, Volatiles},
    pokemon::{AbilityCandidates, HeldItem},
};
use crate::protocol::{PokemonIndex, ProtocolMessage, to_effect_id};

impl BattleState {
    /// Returns the abilities that the Pokémon may have: one if it is known, and none if it is suppressed.
    pub fn list_possible_abilities(&self, index: PokemonIndex, dex: &Dex) -> AbilityCandidates {
        let emits_gas = |other: PokemonIndex| {
            let pokemon = &self[other];
            pokemon.ability_override.as_deref().unwrap_or(pokemon.ability.as_slice()) == [abilities::NEUTRALIZING_GAS]
        };
        if self.list_sides().any(|side| self.list_active_pokemon(side).any(emits_gas)) {
            return AbilityCandidates::new();
        }
        self.list_unsuppressed_abilities(index, dex)
    }

    pub(super) fn list_unsuppressed_abilities(&self, index: PokemonIndex, dex: &Dex) -> AbilityCandidates {
        let pokemon = &self[index];
        if let Some(abilities) = &pokemon.ability_override {
            return abilities.clone();
        }
        let species = pokemon.species_id.and_then(|id| self.get_species(id, dex));
        // A set names the ability from before a forme change such as Mega Evolution, which replaces it.
        let is_replaced = species.is_some_and(|species| {
            species.battle_only.is_some()
                && pokemon.ability.is_some_and(|ability| !species.abilities.0.contains(&ability.into()))
        });
        match pokemon.ability {
            _ if self.get_generation() < 3 => AbilityCandidates::new(),
            Some(ability) if !is_replaced => [ability].into_iter().collect(),
            _ => species.iter().flat_map(|species| species.abilities.0).filter_map(|slot| slot.to_option()).collect(),
        }
    }

    /// Returns `true` if the Pokémon is known to have one of `abilities`.
    pub fn has_any_ability(&self, index: PokemonIndex, abilities: &[AbilityId], dex: &Dex) -> bool {
        matches!(self.list_possible_abilities(index, dex)[..], [ability] if abilities.contains(&ability))
    }

    /// Returns the item that is in effect. A forme such as Arceus-Fire implies its item.
    pub fn get_effective_item(&self, index: PokemonIndex, dex: &Dex) -> Option<ItemId> {
        let pokemon = &self[index];
        let item = match pokemon.item {
            HeldItem::Known(item) => item,
            HeldItem::Removed => return None,
            HeldItem::Unspecified => {
                *dex.get_list(self.get_species(pokemon.species_id?, dex)?.required_items).first()?
            }
        };
        let is_suppressed = pokemon.volatiles.contains(Volatiles::EMBARGO)
            || self.field.contains(FieldConditions::MAGIC_ROOM)
            || self.has_any_ability(index, &[abilities::KLUTZ], dex);
        (!is_suppressed).then_some(item)
    }

    /// Applies an `-ability` message, which shows an ability or, with `[from]`, replaces it.
    pub(super) fn apply_ability(&mut self, index: PokemonIndex, message: &ProtocolMessage<'_>, dex: &Dex) {
        let Some(ability) = dex.find_id::<AbilityId>(message.get_text(1)) else { return };
        let is_replacement = message.find_source().is_some();
        let pokemon = &mut self[index];
        if is_replacement || pokemon.ability_override.is_some() || pokemon.ability.is_some_and(|known| known != ability)
        {
            pokemon.ability_override = Some([ability].into_iter().collect());
        } else {
            pokemon.ability = Some(ability);
        }
    }

    /// Applies an `-activate` message if it swaps or spreads an ability.
    pub(super) fn apply_ability_exchange(&mut self, index: PokemonIndex, message: &ProtocolMessage<'_>, dex: &Dex) {
        let owner = message.find_owner().and_then(|owner| self.find_pokemon(owner));
        let Some(other) = owner.or_else(|| self.find_in_field(message, 2)) else { return };
        let spread_ability = match to_effect_id(message.get_text(1)).as_str() {
            "mummy" => abilities::MUMMY,
            "lingeringaroma" => abilities::LINGERING_AROMA,
            "skillswap" | "wanderingspirit" => {
                let [subject_abilities, other_abilities] =
                    [index, other].map(|index| self.list_unsuppressed_abilities(index, dex));
                self[index].ability_override = Some(other_abilities);
                self[other].ability_override = Some(subject_abilities);
                return;
            }
            _ => return,
        };
        self[other].ability_override = Some([spread_ability].into_iter().collect());
    }
}
