//! Searches for one father that knows all of a set's egg moves, as required before generation 6.
//!
//! Showdown compatibility: a complete search would be exponential. `findEggMoveFathers` follows a chain of at most two
//! fathers, tries them in dex order and never revisits one, so that order affects the verdict.

use dexsmith_dex::{Game, LearnSourceMethod, Move, MoveId, Species, SpeciesId, egg_groups, species};
use smallvec::SmallVec;

use super::{
    move_sources::{FatherRequirement, MoveSources},
    origin_set::{EggMoves, MoveList, OriginSet},
    specific_origin::{Origin, OriginKind},
};
use crate::{
    context::ValidationContext,
    father_candidates::{EggGroups, FatherCandidate, list_father_candidates},
};

const MAX_CHAIN_LENGTH: usize = 2;

/// Returns `true` if some father can pass all of `egg_moves` to `egg`, which hatches into the family of `species`.
pub(super) fn has_compatible_father(
    context: &ValidationContext,
    species: &Species,
    egg: Origin,
    egg_moves: &EggMoves,
) -> bool {
    FatherSearch::new(context).has_father(species, egg, egg_moves, 1)
}

/// Lists the species that can pass all of `moves` to `egg`, for an explanation. If some unrelated species can be taught
/// the moves, only those are listed.
pub(crate) fn list_compatible_fathers(
    context: &ValidationContext,
    child: &Species,
    egg: Origin,
    moves: &[MoveId],
) -> Vec<SpeciesId> {
    let mut search = FatherSearch::new(context);
    let generation = get_breeding_generation(egg);
    let egg_groups = search.find_mother_egg_groups(child).unwrap_or_default();
    let list_family = |id| context.game.list_lineage(id).map(|(link, _)| link.species);
    let is_related = |id| list_family(id).any(|member| list_family(child.id).any(|relative| relative == member));
    // The search lets a father keep a move from before generation 3, which no game allows.
    let min_taught_generation = if generation >= 3 { 3 } else { 1 };
    let mut direct_fathers = Vec::new();
    let mut indirect_fathers = Vec::new();
    for father in search.list_candidates(egg_groups, generation) {
        search.visited_species = SmallVec::from(&[child.id]);
        if !search.can_pass_moves(father, child, moves, generation, 1)
            || (is_related(father.id) && father.id != species::SMEARGLE)
        {
            continue;
        }
        let is_taught = |&id: &MoveId| {
            search.find_sources(father, id, generation).max_unrestricted_generation >= min_taught_generation
        };
        if father.id == species::SMEARGLE || moves.iter().all(is_taught) {
            direct_fathers.push(father.id);
        } else {
            indirect_fathers.push(father.id);
        }
    }
    direct_fathers.sort_by_key(|&id| id == species::SMEARGLE);
    if direct_fathers.is_empty() { indirect_fathers } else { direct_fathers }
}

/// Generation 1 has no breeding, so a traded-back egg is bred in generation 2.
fn get_breeding_generation(egg: Origin) -> u8 {
    egg.generation.max(2)
}

struct FatherSearch<'a> {
    context: &'a ValidationContext,
    breeding_game: &'a Game,
    has_smeargle: bool,
    visited_species: SmallVec<SpeciesId, 16>,
}

impl<'a> FatherSearch<'a> {
    fn new(context: &'a ValidationContext) -> Self {
        let breeding_game = match context.features.get_main_game(2) {
            Some(generation_2_game) if context.generation == 1 => generation_2_game,
            _ => &context.game,
        };
        let has_smeargle =
            context.game.get_species(species::SMEARGLE).is_some_and(|smeargle| smeargle.nonstandard.is_none());
        Self { context, breeding_game, has_smeargle, visited_species: SmallVec::new() }
    }

    fn list_candidates(
        &self,
        egg_groups: EggGroups,
        generation: u8,
    ) -> impl Iterator<Item = &'a FatherCandidate> + use<'a> {
        let candidates = self.context.father_candidates.get_or_init(|| list_father_candidates(self.breeding_game));
        candidates.iter().filter(move |father| {
            father.egg_groups.has_common_id(&egg_groups) && father.generations.contains(&generation)
        })
    }

    /// `chain_length` counts the fathers in the chain, including the one being searched for.
    fn has_father(&mut self, child: &Species, egg: Origin, egg_moves: &EggMoves, chain_length: usize) -> bool {
        self.visited_species.push(child.id);
        let generation = get_breeding_generation(egg);
        let Some(moves) = find_required_moves(child, generation, egg_moves) else { return true };
        let Some(egg_groups) = self.find_mother_egg_groups(child) else { return false };
        if self.can_breed_with_smeargle(&egg_groups) {
            return true;
        }
        self.list_candidates(egg_groups, generation).any(|father| {
            // These two get Extreme Speed and Self-Destruct from an event, and then breed with their own species.
            let can_revisit = matches!(father.id, species::DRAGONITE | species::SNORLAX);
            (can_revisit || !self.visited_species.contains(&father.id))
                && self.can_pass_moves(father, child, &moves, generation, chain_length)
        })
    }

    fn can_breed_with_smeargle(&self, egg_groups: &EggGroups) -> bool {
        self.has_smeargle && egg_groups.contains(egg_groups::FIELD)
    }

    fn find_mother_egg_groups(&self, child: &Species) -> Option<EggGroups> {
        let find_egg_groups = |id| {
            let egg_groups = self.breeding_game.get_species(id)?.egg_groups;
            (!egg_groups.contains(egg_groups::UNDISCOVERED)).then_some(egg_groups)
        };
        let mother = match child.id {
            species::NIDORINA | species::NIDOQUEEN => species::NIDORAN_F,
            species::SHEDINJA => species::NINCADA,
            id => id,
        };
        // A baby Pokémon cannot breed, but its evolution can.
        find_egg_groups(mother).or_else(|| find_egg_groups(*self.breeding_game.get_dex().get_list(child.evos).first()?))
    }

    /// Showdown's `fatherCanLearn`. Marks `father` as visited if it can know all of `moves`.
    fn can_pass_moves(
        &mut self,
        father: &FatherCandidate,
        child: &Species,
        moves: &[MoveId],
        generation: u8,
        chain_length: usize,
    ) -> bool {
        if father.id == species::SMEARGLE {
            return true;
        }
        let mut origins = OriginSet::from_max_generation(generation);
        for &move_id in moves {
            let mut sources = self.find_sources(father, move_id, generation);
            if sources.max_unrestricted_generation == generation {
                continue;
            }
            sources.finalize_sources(generation);
            if sources.is_empty() || origins.intersect_move_sources(move_id, &mut sources).is_err() {
                return false;
            }
        }
        self.visited_species.push(father.id);
        let Some(inherited_moves) = origins.egg_moves.father_moves.filter(|moves| moves.len() > 1) else { return true };
        // The father needs a father too. That helps only with fewer moves, or with access to another egg group.
        let has_other_egg_group = !father.egg_groups.is_subset(&child.egg_groups);
        if chain_length >= MAX_CHAIN_LENGTH || (!has_other_egg_group && inherited_moves.len() == moves.len()) {
            return false;
        }
        let Some(father_species) = self.breeding_game.get_species(father.id) else { return false };
        let Some(&egg) = origins.specific_origins.first() else { return false };
        self.has_father(father_species, egg, &EggMoves::from_father_moves(inherited_moves), chain_length + 1)
    }

    /// Returns how `father` can know a move by `generation`. His level and ability are not considered.
    fn find_sources(&self, father: &FatherCandidate, move_id: MoveId, generation: u8) -> MoveSources {
        let game = &self.context.game;
        // Generation 9 resets the moves of a transferred Pokémon.
        let usable_generations = if generation <= 8 { 0..=generation } else { 9..=generation };
        let mut sources = MoveSources::default();
        for (link, learnset) in game.list_lineage(father.id) {
            for entry in game.get_learn_sources(learnset, move_id) {
                if !usable_generations.contains(&entry.get_generation()) {
                    continue;
                }
                let evolved_stage = game.get_species(link.species).filter(|stage| stage.prevo.is_some());
                let create_origin =
                    |kind| Origin::new(entry.get_generation(), kind, evolved_stage.map(|stage| stage.id));
                match entry.get_method() {
                    LearnSourceMethod::Egg if !self.can_breed_with_smeargle(&father.egg_groups) => {
                        let egg = create_origin(OriginKind::Egg);
                        sources.add_egg(egg, FatherRequirement::Required);
                        if generation == 2 && game.get_row::<Move>(move_id).is_some_and(|data| data.generation == 1) {
                            sources.add_egg(egg.to_tradeback(), FatherRequirement::Required);
                        }
                    }
                    LearnSourceMethod::Event(event_index) => {
                        sources.add_origin(create_origin(OriginKind::Event(event_index)))
                    }
                    LearnSourceMethod::DreamWorld => sources.add_origin(create_origin(OriginKind::DreamWorld)),
                    LearnSourceMethod::Transfer => sources.add_origin(create_origin(OriginKind::Transfer)),
                    _ => {
                        sources.add_unrestricted_generation(entry.get_generation());
                        break;
                    }
                }
            }
            if sources.max_unrestricted_generation == generation {
                break;
            }
        }
        sources
    }
}

/// Returns the moves that one father must know, or `None` if any father is compatible.
fn find_required_moves(child: &Species, generation: u8, egg_moves: &EggMoves) -> Option<MoveList> {
    let needs_both_parents = !egg_moves.level_up_moves.is_empty();
    // From generation 6 the mother also passes on moves, unless she is of another species.
    if generation >= 6 && !needs_both_parents && !child.mother.is_some() {
        return None;
    }
    let mut moves = egg_moves.father_moves.clone()?;
    if generation == 3 {
        moves.retain(|id| !egg_moves.pomeg_moves.contains(id));
    }
    if needs_both_parents && generation >= 6 {
        Some(egg_moves.level_up_moves.clone())
    } else {
        (needs_both_parents || moves.len() > 1).then_some(moves)
    }
}

#[cfg(test)]
mod tests;
