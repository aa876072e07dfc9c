//! The origins that are compatible with all the moves so far.

use dexsmith_dex::MoveId;
use smallvec::SmallVec;

use super::{
    move_sources::{FatherRequirement, MoveSources},
    specific_origin::{Origin, OriginKind, OriginList},
};
use crate::problem::OriginSummary;

pub(crate) type MoveList = SmallVec<MoveId, 4>;

/// `pomegEventEgg`: an event egg that hatches in Emerald can get moves from the Pomeg glitch, as a bred egg can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum EventEggState {
    #[default]
    Possible,
    Excluded,
    Selected(Origin),
}

/// What the moves so far require of the parents.
#[derive(Clone, Debug, Default)]
pub(crate) struct EggMoves {
    /// `limitedEggMoves`: the moves that one father must know together.
    pub father_moves: Option<MoveList>,
    /// `levelUpEggMoves`: the level-up moves that a female-only species inherits.
    pub level_up_moves: MoveList,
    /// `pomegEggMoves`: the moves from the Pomeg glitch, which need no parent.
    pub pomeg_moves: MoveList,
    /// `possiblyLimitedEggMoves`: each needs the father only if the egg is later than the paired generation.
    teachable_moves: SmallVec<(u8, MoveId), 4>,
    /// `tradebackLimitedEggMoves`: each needs the father only if the egg cannot be traded back.
    tradeback_moves: MoveList,
}

impl EggMoves {
    pub fn from_father_moves(moves: MoveList) -> Self {
        Self { father_moves: Some(moves), ..Self::default() }
    }
}

/// No origin is compatible with both the earlier moves and the new one.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct EmptyIntersection;

#[derive(Clone, Debug, Default)]
pub(crate) struct OriginSet {
    /// `sourcesBefore`: the set contains every origin up to this generation; 0 if none.
    pub max_unrestricted_generation: u8,
    /// `sources`: the set also contains these origins.
    pub specific_origins: OriginList,
    pub egg_moves: EggMoves,
    /// `moveEvoCarryCount`: the number of moves that are learned before an evolution that needs another move.
    pub pre_evolution_move_count: usize,
    /// `dreamWorldMoveCount`
    pub dream_world_move_count: usize,
    /// `restrictedMove`: the one move from a special tutor.
    special_move: Option<MoveId>,
    event_egg: EventEggState,
}

impl OriginSet {
    /// Creates the set of every origin up to `generation`.
    #[inline]
    pub fn from_max_generation(generation: u8) -> Self {
        Self { max_unrestricted_generation: generation, ..Self::default() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.max_unrestricted_generation == 0 && self.specific_origins.is_empty()
    }

    /// Returns the generation of the latest origin, or 0 if the set is empty.
    #[inline]
    pub fn get_max_generation(&self) -> u8 {
        self.specific_origins.iter().map(|origin| origin.generation).fold(self.max_unrestricted_generation, u8::max)
    }

    /// Removes the origins before `generation`.
    #[inline]
    pub fn remove_origins_before(&mut self, generation: u8) {
        self.specific_origins.retain(|origin| origin.generation >= generation);
        if self.max_unrestricted_generation < generation {
            self.max_unrestricted_generation = 0;
        }
    }

    /// Keeps the origins that are also compatible with one move. Showdown's `intersectWith`.
    ///
    /// On an error, `self` is unchanged.
    pub(super) fn intersect_move_sources(
        &mut self,
        move_id: MoveId,
        sources: &mut MoveSources,
    ) -> Result<(), EmptyIntersection> {
        let mut common_origins = self.specific_origins.clone();
        let event_egg = self.substitute_event_egg(&mut common_origins, sources);
        let common_generation = self.max_unrestricted_generation.min(sources.max_unrestricted_generation);
        // Only the operand with the later unrestricted generation can contain the other's specific origins.
        let is_covered =
            |origin: &Origin, generation: u8| generation > common_generation && origin.generation <= generation;
        common_origins.retain(|origin| {
            sources.specific_origins.contains(origin) || is_covered(origin, sources.max_unrestricted_generation)
        });
        for origin in &sources.specific_origins {
            if is_covered(origin, self.max_unrestricted_generation) && !common_origins.contains(origin) {
                common_origins.push(*origin);
            }
        }
        let is_second_special_move = sources.is_special && self.special_move.is_some_and(|other| other != move_id);
        if (common_generation == 0 && common_origins.is_empty()) || is_second_special_move {
            return Err(EmptyIntersection);
        }
        self.max_unrestricted_generation = common_generation;
        self.specific_origins = common_origins;
        self.event_egg = event_egg;
        if sources.is_special {
            self.special_move = Some(move_id);
        }
        self.pre_evolution_move_count += usize::from(sources.is_pre_evolution_move);
        self.dream_world_move_count += sources.dream_world_count;
        self.record_egg_move(move_id, sources);
        self.update_father_moves();
        Ok(())
    }

    /// If one operand has an Emerald event egg, replaces the other's generation 3 eggs with it. Returns the new state.
    fn substitute_event_egg(&self, own_origins: &mut OriginList, sources: &mut MoveSources) -> EventEggState {
        let replace_eggs = |origins: &mut OriginList, event_egg: Origin| {
            for origin in origins.iter_mut().filter(|origin| origin.is_egg() && origin.generation == 3) {
                *origin = event_egg;
            }
            EventEggState::Selected(event_egg)
        };
        match (self.event_egg, sources.event_egg) {
            (EventEggState::Selected(egg), _) if sources.uses_pomeg_glitch => {
                replace_eggs(&mut sources.specific_origins, egg)
            }
            (EventEggState::Possible | EventEggState::Selected(_), Some(egg)) => replace_eggs(own_origins, egg),
            _ if !sources.uses_pomeg_glitch && sources.max_unrestricted_generation == 0 => EventEggState::Excluded,
            (state, _) => state,
        }
    }

    fn record_egg_move(&mut self, move_id: MoveId, sources: &MoveSources) {
        let egg_moves = &mut self.egg_moves;
        if sources.father_requirement == FatherRequirement::Required {
            egg_moves.father_moves.get_or_insert_default().push(move_id);
        }
        if sources.is_inherited_level_up_move {
            egg_moves.level_up_moves.push(move_id);
        }
        if sources.uses_pomeg_glitch {
            egg_moves.pomeg_moves.push(move_id);
        }
        if sources.needs_father_unless_taught {
            egg_moves.teachable_moves.push((sources.max_unrestricted_generation, move_id));
        }
        if sources.needs_father_unless_traded_back {
            egg_moves.tradeback_moves.push(move_id);
        }
    }

    /// Adds to `father_moves` each move whose other sources the remaining origins exclude.
    fn update_father_moves(&mut self) {
        let EggMoves { father_moves, teachable_moves, tradeback_moves, .. } = &mut self.egg_moves;
        let list_eggs = || self.specific_origins.iter().filter(|origin| origin.is_egg());
        if self.max_unrestricted_generation == 0
            && let Some(min_egg_generation) = list_eggs().map(|egg| egg.generation).min()
        {
            for &(taught_generation, move_id) in teachable_moves.iter() {
                // Showdown compatibility: `limitedEggMoves` is created even if it stays empty, which the father search
                // distinguishes from a missing list.
                let father_moves = father_moves.get_or_insert_default();
                if taught_generation < min_egg_generation && !father_moves.contains(&move_id) {
                    father_moves.push(move_id);
                }
            }
        }
        if !list_eggs().any(|egg| egg.is_tradeback) {
            for &move_id in tradeback_moves.iter() {
                let father_moves = father_moves.get_or_insert_default();
                if !father_moves.contains(&move_id) {
                    father_moves.push(move_id);
                }
            }
        }
    }
}

pub(super) fn summarize_origins(max_unrestricted_generation: u8, specific_origins: &[Origin]) -> OriginSummary {
    let mut summary = OriginSummary::default();
    if max_unrestricted_generation > 0 {
        summary.max_unrestricted_generation = Some(max_unrestricted_generation);
    }
    for &origin in specific_origins {
        match origin.kind {
            OriginKind::Egg => {
                summary.max_egg_generation = summary.max_egg_generation.max(Some(origin.get_obtained_generation()));
            }
            OriginKind::Event(_) => summary.has_event = true,
            OriginKind::DreamWorld => summary.has_dream_world = true,
            OriginKind::Transfer if origin == Origin::LETS_GO => summary.has_lets_go = true,
            OriginKind::Transfer => summary.has_virtual_console = true,
        }
    }
    summary
}

#[cfg(test)]
mod tests;
