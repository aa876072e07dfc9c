//! The compiled move tables of one species and role, and their execution.

use crate::battle::{
    move_mask::{MoveIndexList, MoveMask},
    predicate::Predicate,
    set_builder::SetBuilder,
};

/// The indexes of two moves that a set gets together, such as Rest and Sleep Talk.
pub(super) type MovePair = [usize; 2];

pub(super) struct CompiledRemoval {
    pub predicate: Predicate,
    pub moves: MoveIndexList,
    /// Whether later removals are skipped once the pool fits in the free move slots.
    pub can_stop: bool,
}

/// Which pool moves a step adds.
pub(super) enum CompiledStep {
    InListOrder(MoveIndexList),
    InPoolOrder(MoveMask),
    Random {
        moves: MoveMask,
        /// These are selected only if the pool has none of the other `moves`.
        fallback_moves: MoveMask,
        /// Whether the step repeats while its predicate is true.
        repeats: bool,
        adds_partner: bool,
    },
    Coverage,
}

/// The consequences of selecting one move.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveEffects {
    pub conflicts: MoveIndexList,
    pub partners: MoveIndexList,
    /// The attacks of other types.
    pub coverage_moves: MoveMask,
}

pub struct RoleMovePlan {
    pub(super) removals: Box<[CompiledRemoval]>,
    pub(super) steps: Box<[(Predicate, CompiledStep)]>,
    pub(super) effects_by_move: Box<[MoveEffects]>,
    pub(super) pairs: Box<[MovePair]>,
    pub(super) hidden_power_moves: MoveMask,
    pub(super) damaging_moves: MoveMask,
    pub(super) appends_remainder_in_order: bool,
    pub(super) adds_entire_pool: bool,
}

impl RoleMovePlan {
    pub fn select_moves(&self, builder: &mut SetBuilder<'_>) {
        if !builder.can_add_entire_pool() {
            self.remove_unpairable_moves(builder);
            self.apply_removals(builder);
        }
        let adds_entire_pool = builder.can_add_entire_pool() || self.adds_entire_pool;
        if !adds_entire_pool {
            for (predicate, step) in &self.steps {
                if predicate.is_satisfied(builder) {
                    self.execute_step(predicate, step, builder);
                }
            }
        }
        while (adds_entire_pool || builder.has_free_move_slot()) && !builder.pool.is_empty() {
            if self.appends_remainder_in_order && builder.can_add_entire_pool() {
                builder.selected_moves.extend(builder.pool.iter());
                return;
            }
            let move_index = builder.sample_move_index(builder.pool);
            self.add_move(move_index, builder);
            if !adds_entire_pool {
                self.add_partners(move_index, builder);
            }
        }
    }

    fn apply_removals(&self, builder: &mut SetBuilder<'_>) {
        for removal in &self.removals {
            if !removal.predicate.is_satisfied(builder) {
                continue;
            }
            for move_index in removal.moves.iter() {
                builder.pool.remove(move_index);
            }
            if removal.can_stop && builder.can_add_entire_pool() {
                return;
            }
        }
    }

    #[inline]
    fn execute_step(&self, predicate: &Predicate, step: &CompiledStep, builder: &mut SetBuilder<'_>) {
        match *step {
            CompiledStep::InListOrder(moves) => self.add_moves(moves, builder),
            CompiledStep::InPoolOrder(moves) => self.add_moves(builder.pool.filter_by_mask(moves), builder),
            CompiledStep::Random { moves, fallback_moves, repeats, adds_partner } => {
                let preferred_moves = (builder.pool.mask & moves) - fallback_moves;
                let mut candidates =
                    filter_pool(if preferred_moves.is_empty() { moves } else { preferred_moves }, builder);
                while !candidates.is_empty() {
                    let move_index = builder.sample_move_index(candidates);
                    // An earlier iteration can have removed this candidate from the pool.
                    if builder.pool.contains(move_index) {
                        self.add_move(move_index, builder);
                        if adds_partner {
                            self.add_partners(move_index, builder);
                        }
                    }
                    if !repeats || !predicate.is_satisfied(builder) {
                        break;
                    }
                    candidates.remove(move_index);
                }
            }
            CompiledStep::Coverage => {
                let Some(attack_index) = (builder.selected_moves.mask & self.damaging_moves).get_single_index() else {
                    return;
                };
                let candidates = filter_pool(self.effects_by_move[attack_index].coverage_moves, builder);
                if !candidates.is_empty() {
                    let move_index = builder.sample_move_index(candidates);
                    self.add_move(move_index, builder);
                }
            }
        }
    }

    /// Adds each of `moves` that is still in the pool.
    #[inline]
    fn add_moves(&self, moves: MoveIndexList, builder: &mut SetBuilder<'_>) {
        for move_index in moves.iter() {
            if builder.pool.contains(move_index) {
                self.add_move(move_index, builder);
            }
        }
    }

    #[inline]
    fn add_partners(&self, move_index: usize, builder: &mut SetBuilder<'_>) {
        let partners = self.effects_by_move[move_index].partners;
        if partners.mask.intersects(builder.pool.mask) {
            self.add_moves(partners, builder);
        }
    }

    /// Transfers `move_index` from the pool to the set, and removes the moves that conflict with it from the pool.
    fn add_move(&self, move_index: usize, builder: &mut SetBuilder<'_>) {
        builder.selected_moves.push(move_index);
        builder.pool.remove(move_index);
        if self.hidden_power_moves.contains_index(move_index) {
            while let Some(other_index) = builder.pool.filter_by_mask(self.hidden_power_moves).iter().next() {
                builder.pool.remove(other_index);
            }
        }
        if !self.pairs.is_empty() && !builder.can_add_entire_pool() {
            self.remove_unpairable_moves(builder);
        }
        let conflicts = self.effects_by_move[move_index].conflicts;
        if conflicts.mask.intersects(builder.pool.mask) {
            for conflicting_index in conflicts.iter() {
                // Showdown compatibility: `incompatibleMoves` stops as soon as the pool fits in the free slots.
                if builder.can_add_entire_pool() {
                    break;
                }
                builder.pool.remove(conflicting_index);
            }
        }
    }

    /// With one free slot, removes the pairs from the pool. With two, removes the unpaired move if there is exactly
    /// one, because selecting it would leave one slot and only pairs.
    fn remove_unpairable_moves(&self, builder: &mut SetBuilder<'_>) {
        let is_pair_in_pool =
            |pair: &MovePair, pool: MoveIndexList| pair.iter().all(|&move_index| pool.contains(move_index));
        match builder.settings.max_move_count.wrapping_sub(builder.selected_moves.len()) {
            1 => {
                for pair in &self.pairs {
                    if is_pair_in_pool(pair, builder.pool) {
                        builder.pool.remove(pair[0]);
                        builder.pool.remove(pair[1]);
                    }
                }
            }
            2 => {
                let pool_pairs = self.pairs.iter().filter(|pair| is_pair_in_pool(pair, builder.pool));
                let paired_moves: MoveMask =
                    pool_pairs.flatten().map(|&move_index| MoveMask::from_index(move_index)).collect();
                if let Some(unpaired_index) = (builder.pool.mask - paired_moves).get_single_index() {
                    builder.pool.remove(unpaired_index);
                }
            }
            _ => {}
        }
    }
}

/// Returns the pool moves that are in `moves`, with fast paths for zero and one.
#[inline]
fn filter_pool(moves: MoveMask, builder: &SetBuilder<'_>) -> MoveIndexList {
    let matches = builder.pool.mask & moves;
    if matches.is_empty() {
        MoveIndexList::default()
    } else if let Some(move_index) = matches.get_single_index() {
        MoveIndexList::from_iter([move_index])
    } else {
        builder.pool.filter_by_mask(matches)
    }
}
