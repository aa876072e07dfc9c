//! A list of names from a rule's data.

use dexsmith_dex::{AbilityId, Dex, IdSet, ItemId, MoveId, SpeciesId};
use dexsmith_rules::BanTarget;

use crate::{problem::EntityId, resolved_set::ResolvedSet};

/// The species, moves, items and abilities that a clause treats alike.
#[derive(Default)]
pub(super) struct EntitySet {
    pub species: IdSet<SpeciesId>,
    pub moves: IdSet<MoveId>,
    items: IdSet<ItemId>,
    abilities: IdSet<AbilityId>,
}

impl EntitySet {
    /// Parses space-separated keys such as `move:agility ability:speedboost`.
    pub fn parse_keys(keys: &str, dex: &Dex) -> Self {
        let mut entities = Self::default();
        for key in keys.split(' ') {
            match BanTarget::parse_key(key, dex) {
                Some(BanTarget::Forme(id)) => entities.species.insert(id),
                Some(BanTarget::Move(id)) => entities.moves.insert(id),
                Some(BanTarget::Item(id)) => entities.items.insert(id),
                Some(BanTarget::Ability(id)) => entities.abilities.insert(id),
                _ => {}
            }
        }
        entities
    }

    /// Lists the moves, the item and the ability of `set` that are in this list.
    pub fn list_matches<'a>(&'a self, set: &'a ResolvedSet<'_>) -> impl Iterator<Item = EntityId> + 'a {
        let moves = set.moves.iter().map(|move_slot| move_slot.data.id).filter(|&id| self.moves.contains(id));
        let item = set.item.map(|item| item.id).filter(|&id| self.items.contains(id));
        let ability = self.abilities.contains(set.ability).then_some(set.ability);
        moves.map(EntityId::Move).chain(item.map(EntityId::Item)).chain(ability.map(EntityId::Ability))
    }
}
