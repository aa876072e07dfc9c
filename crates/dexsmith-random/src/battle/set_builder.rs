//! The mutable state of a set during generation.

use dexsmith_dex::{AbilityId, ItemId, Move, MoveId};

use super::{
    move_mask::{MAX_POOL_SIZE, MoveIndexList},
    state_flags::Flags,
};
use crate::{rng::Rng, settings::Settings};

pub struct SetBuilder<'a> {
    pub settings: &'a Settings,
    pub rng: &'a mut Rng,
    /// The move at each index of the move pool.
    pub move_ids: &'a [MoveId; MAX_POOL_SIZE],
    /// The moves that can still be selected.
    pub pool: MoveIndexList,
    pub selected_moves: MoveIndexList,
    pub flags: Flags,
    pub ability: AbilityId,
    pub item: Option<ItemId>,
}

impl<'a> SetBuilder<'a> {
    /// Returns `true` if the set has a free slot for every move in the pool.
    #[inline]
    pub fn can_add_entire_pool(&self) -> bool {
        self.selected_moves.len() + self.pool.len() <= self.settings.max_move_count
    }

    #[inline]
    pub fn has_free_move_slot(&self) -> bool {
        self.selected_moves.len() < self.settings.max_move_count
    }

    /// Returns a random element of `candidates`, which must not be empty.
    #[inline]
    pub fn sample_move_index(&mut self, candidates: MoveIndexList) -> usize {
        candidates.get_element(self.rng.sample_index(candidates.len()))
    }

    /// Returns the selected moves in the order of selection.
    pub fn list_selected_moves(&self) -> impl Iterator<Item = &'a Move> + use<'a> {
        let game = &self.settings.game;
        let move_ids = self.move_ids;
        self.selected_moves.iter().filter_map(move |move_index| game.get_row(move_ids[move_index]))
    }
}
