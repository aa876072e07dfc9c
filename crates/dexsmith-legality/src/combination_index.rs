//! A filter that lets most sets skip the search for combination bans.

use dexsmith_dex::{AbilityId, IdSet, MoveId, SpeciesId};
use dexsmith_rules::{BanTarget, CombinationScope, Rules};

/// The first part of each combination that is banned on one set. A set with none of them violates no such ban.
#[derive(Clone, Default)]
pub(crate) struct CombinationIndex {
    pub base_species: IdSet<SpeciesId>,
    pub moves: IdSet<MoveId>,
    pub abilities: IdSet<AbilityId>,
    /// Some ban starts with another kind of target, or can be violated without its first part.
    pub has_unindexed_ban: bool,
}

impl CombinationIndex {
    /// Returns `None` if no combination is banned on one set.
    pub fn new(rules: &Rules) -> Option<Self> {
        let mut index = None::<Self>;
        for ban in rules.get_table().get_combinations().iter().filter(|ban| ban.scope == CombinationScope::Set) {
            let index = index.get_or_insert_default();
            match ban.parts.first() {
                _ if ban.limit != 0 => index.has_unindexed_ban = true,
                Some(&(BanTarget::Forme(id) | BanTarget::Species(id))) => {
                    index
                        .base_species
                        .insert(rules.get_game().get_species(id).map_or(id, |species| species.base_species));
                }
                Some(&BanTarget::Move(id)) => index.moves.insert(id),
                Some(&BanTarget::Ability(id)) => index.abilities.insert(id),
                _ => index.has_unindexed_ban = true,
            }
        }
        index
    }
}
