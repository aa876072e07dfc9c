//! Finds the origins that are compatible with one move. Showdown's `checkCanLearn`.

mod restrictions;

use std::ops::ControlFlow;

use dexsmith_dex::{
    Gender, LearnSourceMethod, Learnset, LineageEntry, Move, Species, SpeciesId, rules, species, types,
};
use smallvec::SmallVec;

pub(crate) use self::restrictions::is_ability_compatible;
use super::{
    constraints::OriginConstraints,
    move_sources::{FatherRequirement, MoveSources},
    origin_set::summarize_origins,
    specific_origin::{Origin, OriginKind},
    stages::EvolutionStages,
};
use crate::{
    context::ValidationContext,
    problem::{LearnFailureReason, LearnViolation},
    resolved_set::ResolvedSet,
};

/// Checks that `set` can learn a move, and narrows `constraints` to the origins that are compatible with it.
#[inline]
pub(crate) fn check_can_learn(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    move_data: &Move,
    constraints: &mut OriginConstraints,
) -> Result<(), LearnViolation> {
    check_can_learn_as(context, set, set.learnset_species, move_data, constraints)
}

/// Like `check_can_learn`, but with the learnsets of `learner`.
pub(crate) fn check_can_learn_as(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    learner: &Species,
    move_data: &Move,
    constraints: &mut OriginConstraints,
) -> Result<(), LearnViolation> {
    let mut search = LearnSearch {
        context,
        set,
        learner,
        move_data,
        sources: MoveSources::default(),
        failure_reason: None,
        required_prevo: None,
        learning_species: SmallVec::new(),
        min_generation: context.generation,
        is_tradeback_eligible: false,
        is_relearnable_via_home: false,
        uses_sketch: false,
        is_taught: false,
        is_transferred_hm: false,
    };
    for (link, learnset) in context.game.list_lineage(learner.id) {
        let Some(species) = context.game.get_species(link.species) else { continue };
        search.is_tradeback_eligible |= context.generation <= 2 && species.generation == 1;
        if link.is_prevo.is_set()
            && search.sources.is_empty()
            && (constraints.required_prevo.is_none() || !species.prevo.is_some())
        {
            search.required_prevo = Some(species.id);
        }
        // Egg moves are shared with another forme's family only from generation 9.
        if link.has_only_egg_moves.is_set() && context.generation < 9 {
            break;
        }
        if search.search_stage(&LineageStage { link, learnset, species }, constraints).is_break() {
            return Ok(());
        }
    }
    search.apply_constraints(constraints)
}

/// Ends a search early: any Pokémon of the species can learn the move, regardless of its origin.
struct Unrestricted;

/// How a learnset entry provides its move, given the set's level.
#[derive(Clone, Copy)]
enum AcquisitionMethod {
    Direct(LearnSourceMethod),
    /// A level-up move above the set's level, which an egg inherits if both parents know it.
    Inherited,
    /// A level-up move above the set's level, which an egg learns by the Pomeg glitch.
    PomegGlitch,
}

/// One learnset that the learner can use: its own, another forme's or a prevo's.
struct LineageStage<'a> {
    link: LineageEntry,
    learnset: &'a Learnset,
    species: &'a Species,
}

struct LearnSearch<'a, 's> {
    context: &'a ValidationContext,
    set: &'a ResolvedSet<'s>,
    learner: &'a Species,
    move_data: &'a Move,
    sources: MoveSources,
    /// The most specific reason for which a learnset entry was rejected.
    failure_reason: Option<LearnFailureReason>,
    /// `babyOnly`: the prevo that learns the move, if the learner itself does not.
    required_prevo: Option<SpeciesId>,
    /// The base species that can learn the move.
    learning_species: SmallVec<SpeciesId, 4>,
    /// The first generation in which one of them can.
    min_generation: u8,
    is_tradeback_eligible: bool,
    /// The current stage learns the move in generation 9, so HOME can restore it from any earlier game.
    is_relearnable_via_home: bool,
    uses_sketch: bool,
    /// The move is learned without an egg, an event or a transfer.
    is_taught: bool,
    /// The move is Defog or Whirlpool from generation 4.
    is_transferred_hm: bool,
}

impl LearnSearch<'_, '_> {
    #[inline]
    fn search_stage(
        &mut self,
        stage: &LineageStage<'_>,
        constraints: &mut OriginConstraints,
    ) -> ControlFlow<Unrestricted> {
        let entries = self.context.game.get_learn_sources(stage.learnset, self.move_data.base_move);
        let sketch_entries = self.find_sketch_entries(stage, entries);
        self.is_relearnable_via_home = false;
        for &entry in sketch_entries.iter().chain(entries) {
            match self.check_entry(entry, stage, constraints) {
                Ok(method) => self.add_source(method, entry.get_generation(), stage, constraints)?,
                Err(reason) => self.failure_reason = self.failure_reason.max(reason),
            }
        }
        if self.is_relearnable_via_home && self.is_taught_in_side_game(stage.species.id) {
            return ControlFlow::Break(Unrestricted);
        }
        if self.context.has_rule(rules::MIMIC_GLITCH_CLAUSE) && self.can_use_mimic_glitch(stage) {
            self.sources.add_unrestricted_generation(4);
            self.is_taught |= self.move_data.generation < 5;
        }
        let evolves_by_other_move = stage.species.evo_move.to_option().is_some_and(|id| id != self.move_data.id)
            || (stage.species.id == species::SYLVEON && self.move_data.move_type != types::FAIRY);
        self.sources.is_pre_evolution_move |= evolves_by_other_move && self.sources.is_empty();
        ControlFlow::Continue(())
    }

    #[inline]
    fn add_source(
        &mut self,
        method: AcquisitionMethod,
        generation: u8,
        stage: &LineageStage<'_>,
        constraints: &mut OriginConstraints,
    ) -> ControlFlow<Unrestricted> {
        use AcquisitionMethod::{Direct, Inherited, PomegGlitch};
        let species = stage.species;
        // A Pokémon from GO cannot learn a move as a prevo and then evolve below its evolution level.
        let excludes_go = self.required_prevo.is_some() && species.evo_level > 0;
        let is_from_egg = matches!(method, Inherited | PomegGlitch | Direct(LearnSourceMethod::Egg));
        match method {
            Direct(LearnSourceMethod::Egg) if generation < 8 => {
                let needs_father = generation < 6 || (species.mother.is_some() && !self.can_mother_learn(species));
                let requirement =
                    if needs_father { FatherRequirement::Required } else { FatherRequirement::Undetermined };
                self.add_egg_source(generation, species, requirement);
            }
            // From generation 8, an egg move can be taught to any Pokémon of the species.
            Direct(
                method @ (LearnSourceMethod::Level(_)
                | LearnSourceMethod::Machine
                | LearnSourceMethod::Tutor
                | LearnSourceMethod::Restricted
                | LearnSourceMethod::Egg),
            ) => {
                if generation == self.context.generation && method != LearnSourceMethod::Restricted {
                    if self.required_prevo.is_none() && !self.sources.is_pre_evolution_move {
                        return ControlFlow::Break(Unrestricted);
                    }
                    if excludes_go && !is_from_egg {
                        constraints.go.add_incompatible_move(self.move_data.id);
                    }
                }
                self.sources.is_special |= method == LearnSourceMethod::Restricted;
                self.sources.add_unrestricted_generation(generation);
                self.is_taught = true;
            }
            Inherited if species.gender.to_option() == Some(Gender::Female) => {
                self.sources.is_inherited_level_up_move = true;
                self.add_egg_source(generation, species, FatherRequirement::Required);
            }
            Inherited => self.add_egg_source(generation, species, FatherRequirement::NotRequired),
            PomegGlitch => {
                self.sources.uses_pomeg_glitch = true;
                self.add_egg_source(generation, species, FatherRequirement::Undetermined);
            }
            Direct(LearnSourceMethod::Event(event_index)) => self.add_event_source(generation, event_index, stage),
            Direct(LearnSourceMethod::DreamWorld) => {
                self.sources.add_origin(Origin::new(generation, OriginKind::DreamWorld, Some(species.id)));
                self.sources.dream_world_count += usize::from(self.sources.max_unrestricted_generation == 0);
            }
            Direct(LearnSourceMethod::Transfer) if self.context.limits.min_source_generation < generation => {
                if excludes_go && generation == 8 {
                    constraints.go.add_incompatible_move(self.move_data.id);
                }
                self.sources.add_origin(Origin::new(generation, OriginKind::Transfer, None));
            }
            Direct(LearnSourceMethod::Transfer | LearnSourceMethod::ChainBreedingMarker) => {}
        }
        if is_from_egg && generation >= 8 {
            self.add_learning_species(self.learner.base_species);
        }
        self.add_learning_species(species.base_species);
        self.min_generation = self.min_generation.min(generation);
        ControlFlow::Continue(())
    }

    #[inline]
    fn add_learning_species(&mut self, base_species: SpeciesId) {
        // The last element is the most likely match.
        if self.learning_species.iter().rev().all(|&species| species != base_species) {
            self.learning_species.push(base_species);
        }
    }

    fn can_trade_back(&self, generation: u8) -> bool {
        self.is_tradeback_eligible && generation == 2 && self.move_data.generation <= 1
    }

    fn add_egg_source(&mut self, generation: u8, species: &Species, requirement: FatherRequirement) {
        let egg = Origin::new(generation, OriginKind::Egg, species.prevo.is_some().then_some(species.id));
        if self.can_trade_back(generation) {
            self.sources.add_egg(egg.to_tradeback(), requirement);
        }
        self.sources.add_egg(egg, requirement);
    }

    fn add_event_source(&mut self, generation: u8, event_index: u8, stage: &LineageStage<'_>) {
        let origin = Origin::from_event(generation, event_index, stage.species.id);
        if self.can_trade_back(generation) {
            self.sources.add_origin(origin.to_tradeback());
        }
        self.sources.add_origin(origin);
        // Showdown compatibility: `checkCanLearn` parses only the first digit of the index to look up `emeraldEventEgg`.
        let first_digit = if event_index < 10 { event_index } else { event_index / 10 };
        let events = self.context.get_dex().get_list(stage.learnset.events);
        if generation == 3 && events.get(usize::from(first_digit)).is_some_and(|event| event.is_emerald_egg.is_set()) {
            self.sources.event_egg = Some(origin);
        }
    }

    /// Narrows `constraints` for a move that only some origins allow.
    fn apply_constraints(mut self, constraints: &mut OriginConstraints) -> Result<(), LearnViolation> {
        let move_id = self.move_data.id;
        if self.sources.is_empty() {
            return Err(LearnViolation::CannotLearn { move_id, reason: self.failure_reason });
        }
        if self.uses_sketch
            && !self.is_taught
            && let Some(first_move) = constraints.sketched_move.replace(move_id)
        {
            return Err(LearnViolation::SecondSketch { move_id, first_move });
        }
        if self.is_transferred_hm && constraints.transferred_hm.replace(move_id).is_some() {
            return Err(LearnViolation::DefogAndWhirlpool);
        }
        self.sources.finalize_sources(self.context.generation);
        let origins = &mut constraints.origins;
        if origins.intersect_move_sources(self.move_data.base_move, &mut self.sources).is_err() {
            return Err(LearnViolation::IncompatibleMoves {
                move_id,
                move_origins: summarize_origins(
                    self.sources.max_unrestricted_generation,
                    &self.sources.specific_origins,
                ),
                other_moves: constraints.restrictive_moves.to_vec(),
                other_origins: summarize_origins(origins.max_unrestricted_generation, &origins.specific_origins),
            });
        }
        constraints.restrictive_moves.push(move_id);
        self.apply_go_constraints(constraints);
        if constraints.evolution_stages.is_none() && !self.is_tradeback_eligible {
            constraints.evolution_stages = EvolutionStages::from_learned_move(
                &self.context.game,
                self.learner,
                &self.learning_species,
                self.min_generation,
                self.sources.max_unrestricted_generation,
            );
        }
        constraints.required_prevo = self.required_prevo.or(constraints.required_prevo);
        Ok(())
    }

    #[inline]
    fn apply_go_constraints(&self, constraints: &mut OriginConstraints) {
        let game = &self.context.game;
        let mut transferred_species = self.learner;
        if self.required_prevo.is_some()
            && let Some((link, _)) = game.list_lineage(self.learner.id).next_back()
            && let Some(first_stage) = game.get_species(link.species)
        {
            transferred_species = first_stage;
        }
        constraints.go.check_lets_go_move(self.context, self.set, transferred_species, &constraints.restrictive_moves);
        if self.sources.max_unrestricted_generation < 8 && !self.sources.specific_origins.contains(&Origin::LETS_GO) {
            constraints.go.add_incompatible_move(self.move_data.id);
        }
    }
}
