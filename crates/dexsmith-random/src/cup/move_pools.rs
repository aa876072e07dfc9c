//! The moves that each species can learn in Challenge Cup.

use dexsmith_dex::{Dex, Id, ListRef, MoveId, SetListId, Species, SpeciesId};
use dexsmith_team::{Name, Set};

use crate::rng::Rng;

pub struct MovePools {
    pools_by_species: Vec<Option<ListRef<MoveId>>>,
}

impl MovePools {
    /// Returns `None` if the set list is missing or empty.
    pub fn new(set_list_id: SetListId, dex: &Dex) -> Option<Self> {
        let entries = dex.get_list(dex.get_set_list(set_list_id)?.entries);
        let mut pools_by_species = vec![None; dex.list_ids::<SpeciesId>().len() + 1];
        for entry in entries {
            pools_by_species[entry.species.to_index()] = Some(entry.moves);
        }
        (!entries.is_empty()).then_some(Self { pools_by_species })
    }

    pub fn get_moves<'a>(&self, species: &Species, dex: &'a Dex) -> &'a [MoveId] {
        self.pools_by_species.get(species.id.to_index()).copied().flatten().map_or(&[], |pool| dex.get_list(pool))
    }
}

/// Samples up to `move_count` moves from `pool` without replacement, and adds them to `set`.
pub fn add_random_moves(pool: &[MoveId], move_count: usize, rng: &mut Rng, set: &mut Set) {
    let mut pool = pool.to_vec();
    set.moves.extend(std::iter::from_fn(|| rng.remove_random_element(&mut pool)).take(move_count).map(Name::Known));
}
