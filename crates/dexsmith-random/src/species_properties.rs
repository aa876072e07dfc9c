//! Species lookups that several generators use.

use dexsmith_dex::{AbilityId, Species, TypeId};
use smallvec::SmallVec;

/// Returns the primary type of `species`, then the secondary type if it has one.
#[inline]
pub fn list_types(species: &Species) -> impl Iterator<Item = TypeId> + use<> {
    species.types.into_iter().filter_map(|type_id| type_id.to_option())
}

#[inline]
pub fn has_type(species: &Species, type_id: TypeId) -> bool {
    species.types.contains(&type_id.into())
}

/// Returns the distinct abilities of `species` in slot order.
pub fn list_abilities(species: &Species) -> SmallVec<AbilityId, 4> {
    let mut ability_ids = SmallVec::new();
    for ability_id in species.abilities.0.iter().filter_map(|slot| slot.to_option()) {
        if !ability_ids.contains(&ability_id) {
            ability_ids.push(ability_id);
        }
    }
    ability_ids
}

/// Returns [`list_abilities`] without the Hidden Ability if that is unobtainable in the game.
pub fn list_released_abilities(species: &Species) -> SmallVec<AbilityId, 4> {
    let mut ability_ids = list_abilities(species);
    if species.has_unreleased_hidden_ability.is_set() || species.has_past_hidden_ability.is_set() {
        ability_ids.retain(|ability_id| Some(*ability_id) != species.get_hidden_ability());
    }
    ability_ids
}
