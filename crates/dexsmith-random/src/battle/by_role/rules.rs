//! The actions in a policy's move tables.

use dexsmith_dex::{ListRef, MoveId, random::SetList};

use crate::battle::{condition::Rule, move_filters::MoveFilter};

pub struct RoleMovePolicy {
    /// Applied first, to remove moves that the team does not need.
    pub removals: &'static [Rule<MoveRemoval>],
    /// Applied each time that a move is selected.
    pub conflicts: &'static [&'static [Rule<MoveConflict>]],
    /// Every matching rule is applied in order. Any remaining move slots are then filled randomly.
    pub steps: &'static [&'static [Rule<MoveStep>]],
    /// Whether a pool that fits in the free move slots is appended without RNG calls, as in generation 9.
    pub appends_remainder_in_order: bool,
}

pub enum MoveRemoval {
    /// Skips the later rules if the pool then fits in the free move slots.
    Remove(&'static [MoveId]),
    RemoveAndContinue(&'static [MoveId]),
}

pub enum MoveConflict {
    /// The conflicts in the generator's game data.
    StandardConflicts,
    DoublesConflicts,
    /// Selecting a move of either group removes the other group from the pool.
    Between(MoveGroup, MoveGroup),
}

pub enum MoveGroup {
    MoveIds(&'static [MoveId]),
    MoveList(fn(&SetList) -> ListRef<MoveId>),
}

pub enum MoveStep {
    /// Adds each of these moves that is in the pool.
    AddMoves(&'static [MoveId]),
    /// Adds every matching move, in pool order.
    AddAllMatching(MoveFilter),
    AddOneMatching(MoveFilter),
    /// Adds one matching move, and the move that is paired with it.
    AddOneWithPartner(MoveFilter),
    /// Adds the move that the forme requires.
    AddRequiredMove,
    /// Adds attacks of each of the species' types while the STAB rules require them.
    AddStabMoves,
    /// Adds an attack of each preferred type, or of the Tera type.
    AddPreferredTypeMoves,
    /// Adds an attack of a second type if the set has exactly one attack.
    AddCoverageMove,
    /// Adds the entire pool, regardless of the move limit.
    ExhaustPool,
}
