//! The origins that are compatible with one move.

use super::specific_origin::{Origin, OriginList};

/// Whether a move needs a father that knows it. These are the three states of Showdown's `limitedEggMoves`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum FatherRequirement {
    #[default]
    Undetermined,
    Required,
    /// The move has another source. This state is final.
    NotRequired,
}

/// Showdown's `moveSources`.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveSources {
    /// `sourcesBefore`: the last generation in which any Pokémon of the species can learn the move; 0 if none.
    pub max_unrestricted_generation: u8,
    /// `sources`
    pub specific_origins: OriginList,
    pub father_requirement: FatherRequirement,
    /// `possiblyLimitedEggMoves`: it needs a father only if the egg is later than `max_unrestricted_generation`.
    pub needs_father_unless_taught: bool,
    /// `tradebackLimitedEggMoves`: it needs a father only if the egg cannot be traded back.
    pub needs_father_unless_traded_back: bool,
    /// `levelUpEggMoves`: a female-only species inherits it as a level-up move.
    pub is_inherited_level_up_move: bool,
    /// `pomegEggMoves`: it comes from the Pomeg glitch.
    pub uses_pomeg_glitch: bool,
    /// `pomegEventEgg`: an Emerald event egg that has it.
    pub event_egg: Option<Origin>,
    /// `restrictedMove`: it comes from a special tutor, which allows one such move.
    pub is_special: bool,
    /// `moveEvoCarryCount`: it must be learned before an evolution that needs another move.
    pub is_pre_evolution_move: bool,
    /// `dreamWorldMoveCount`
    pub dream_world_count: usize,
}

impl MoveSources {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.max_unrestricted_generation == 0 && self.specific_origins.is_empty()
    }

    /// Records that any Pokémon of the species can learn the move in `generation`.
    pub fn add_unrestricted_generation(&mut self, generation: u8) {
        self.max_unrestricted_generation = self.max_unrestricted_generation.max(generation);
        self.father_requirement = FatherRequirement::NotRequired;
    }

    pub fn add_origin(&mut self, origin: Origin) {
        if !self.specific_origins.contains(&origin) {
            self.specific_origins.push(origin);
        }
    }

    pub fn add_egg(&mut self, egg: Origin, requirement: FatherRequirement) {
        self.add_origin(egg);
        self.needs_father_unless_traded_back |= egg.is_tradeback && requirement == FatherRequirement::Required;
        if requirement != FatherRequirement::Undetermined && self.father_requirement != FatherRequirement::NotRequired {
            self.father_requirement = requirement;
        }
    }

    /// Computes `needs_father_unless_taught`, once every source in `generation` or earlier has been added.
    pub fn finalize_sources(&mut self, generation: u8) {
        self.needs_father_unless_taught =
            generation >= 3 && self.max_unrestricted_generation > 0 && self.specific_origins.iter().any(Origin::is_egg);
    }
}
