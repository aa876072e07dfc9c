//! The conditions that make a learnset entry unusable, and the learn methods that are not in the move's entries.

use std::cmp::Reverse;

use dexsmith_dex::{
    Ability, Game, Gender, LearnSource, LearnSourceMethod, Learnset, MoveId, Species, SpeciesId, games, move_flags,
    moves, nonstandard, rules, species, tags,
};

use super::{AcquisitionMethod, LearnSearch, LineageStage};
use crate::{
    context::ValidationContext,
    origin::{constraints::OriginConstraints, event::has_hidden_ability_in},
    problem::LearnFailureReason,
    resolved_set::ResolvedSet,
};

/// The HMs that a Pokémon must forget before a transfer from generation 3.
const GEN3_HMS: [MoveId; 8] = [
    moves::CUT,
    moves::FLY,
    moves::SURF,
    moves::STRENGTH,
    moves::FLASH,
    moves::ROCK_SMASH,
    moves::WATERFALL,
    moves::DIVE,
];

/// The HMs that a Pokémon must forget before a transfer from any generation 4 game.
const GEN4_HMS: [MoveId; 7] =
    [moves::CUT, moves::FLY, moves::SURF, moves::STRENGTH, moves::ROCK_SMASH, moves::WATERFALL, moves::ROCK_CLIMB];

/// The moves that can become Transform, for the Mimic glitch.
const TRANSFORM_CALLING_MOVES: [MoveId; 4] = [moves::METRONOME, moves::COPYCAT, moves::TRANSFORM, moves::ASSIST];

/// Returns `true` if a `learner` that was in a game of `generation` can have the set's ability now. `has_evolved` means
/// that it was a prevo in that game.
#[inline]
pub(crate) fn is_ability_compatible(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    learner: &Species,
    constraints: &OriginConstraints,
    generation: u8,
    has_evolved: bool,
) -> bool {
    if generation >= 7 || !context.obtainable.abilities {
        return true;
    }
    if constraints.has_hidden_ability
        && !context.features.supports_ability_patch_and_go
        && !has_hidden_ability_in(context, generation, learner.id)
    {
        return false;
    }
    // Evolution reassigns the ability, and from generation 6 so does an Ability Capsule.
    context.generation >= 6
        || has_evolved
        || context.game.get_row::<Ability>(set.ability).is_none_or(|ability| ability.generation <= generation)
}

impl<'a> LearnSearch<'a, '_> {
    /// Returns the stage's entries for Sketch, if Sketch can copy the move. `move_entries` are those for the move itself.
    #[inline]
    pub(super) fn find_sketch_entries(
        &mut self,
        stage: &LineageStage<'_>,
        move_entries: &[LearnSource],
    ) -> &'a [LearnSource] {
        if self.move_data.base_move == moves::SKETCH {
            self.uses_sketch = true;
            return &[];
        }
        let sketch_entries = self.context.game.get_learn_sources(stage.learnset, moves::SKETCH);
        if sketch_entries.is_empty() {
            return &[];
        }
        if !self.is_sketchable() {
            self.failure_reason = self.failure_reason.max(Some(LearnFailureReason::Unsketchable));
            return &[];
        }
        self.uses_sketch |= move_entries.is_empty() || self.sources.is_empty();
        sketch_entries
    }

    fn is_sketchable(&self) -> bool {
        let Self { context, move_data, .. } = self;
        let is_z_or_max_move = move_data.tags.contains(tags::Z_MOVE) || move_data.tags.contains(tags::MAX_MOVE);
        // Smeargle was absent from generation 8 until the last update of generation 9.
        let is_smeargle_absent = (context.generation == 8 && context.game.get_id() != games::GEN8BDSP)
            || [games::GEN9PREDLC, games::GEN9DLC1].contains(&context.game.get_id());
        let is_newer_than_smeargle =
            move_data.generation > 7 && is_smeargle_absent && !context.has_rule(rules::SKETCH_POST_GEN_7_MOVES);
        !move_data.flags.contains(move_flags::NOSKETCH) && !is_z_or_max_move && !is_newer_than_smeargle
    }

    /// Returns how `entry` provides the move to this set. The error is `None` for an entry that does not apply to the
    /// learner at all.
    #[inline]
    pub(super) fn check_entry(
        &mut self,
        entry: LearnSource,
        stage: &LineageStage<'_>,
        constraints: &OriginConstraints,
    ) -> Result<AcquisitionMethod, Option<LearnFailureReason>> {
        let context = self.context;
        let generation = entry.get_generation();
        let method = entry.get_method();
        let is_egg_move = method == LearnSourceMethod::Egg;
        if stage.link.has_only_egg_moves.is_set() && (!is_egg_move || generation < 9) {
            return Err(None);
        }
        if generation > context.generation && !context.has_rule(rules::ALLOW_TRADEBACK) {
            return Err(Some(LearnFailureReason::LaterGeneration { generation: Reverse(generation) }));
        }
        if generation < context.limits.min_source_generation && !self.is_relearnable_via_home {
            return Err(Some(LearnFailureReason::EarlierGeneration { generation }));
        }
        if let Some(stages) = &constraints.evolution_stages
            && !stages.allows_stage(stage.species.base_species, generation)
            && (!is_egg_move || generation < 8)
        {
            return Err(Some(LearnFailureReason::OtherStage));
        }
        self.is_relearnable_via_home |= generation == 9 && !matches!(method, LearnSourceMethod::Event(_));

        let must_evolve_in_alola = self.learner.evolves_in_alola.is_set() && stage.link.is_prevo.is_set();
        if must_evolve_in_alola && generation >= 8 && (context.generation < 9 || !is_egg_move) {
            return Err(Some(LearnFailureReason::EvolvesInAlola));
        }
        if generation < 7 {
            self.check_transfer_restrictions(generation, stage, constraints)?;
        }
        match method {
            // The Move Reminder of generation 7 ignores levels.
            LearnSourceMethod::Level(level) if self.set.level < level.into() && generation != 7 => {
                Ok(self.check_underlevel_move(level, generation, stage)?)
            }
            _ => Ok(AcquisitionMethod::Direct(method)),
        }
    }

    /// Checks the ability and the HM restrictions of an entry from before generation 7.
    fn check_transfer_restrictions(
        &mut self,
        generation: u8,
        stage: &LineageStage<'_>,
        constraints: &OriginConstraints,
    ) -> Result<(), LearnFailureReason> {
        let context = self.context;
        let move_id = self.move_data.base_move;
        if !is_ability_compatible(
            context,
            self.set,
            self.learner,
            constraints,
            generation,
            stage.link.is_prevo.is_set(),
        ) {
            return Err(LearnFailureReason::AbilityTooNew { generation });
        }
        if generation < context.generation && generation <= 4 && !stage.species.nonstandard.contains(nonstandard::CAP) {
            let leaves_generation_3 = generation <= 3 && context.generation >= 4;
            let leaves_generation_4 = context.generation >= 5;
            if (leaves_generation_3 && GEN3_HMS.contains(&move_id))
                || (leaves_generation_4 && GEN4_HMS.contains(&move_id))
            {
                return Err(LearnFailureReason::Hm { generation });
            }
            // Each of these is an HM in only some generation 4 games, so one of the two can be transferred.
            self.is_transferred_hm |= leaves_generation_4 && matches!(move_id, moves::DEFOG | moves::WHIRLPOOL);
        }
        Ok(())
    }

    /// Checks whether an egg can have a move that is learned at `level`, above the set's level.
    fn check_underlevel_move(
        &self,
        level: u8,
        generation: u8,
        stage: &LineageStage<'_>,
    ) -> Result<AcquisitionMethod, LearnFailureReason> {
        let can_hatch = stage.species.can_hatch.is_set();
        let can_both_parents_learn = match stage.species.gender.to_option() {
            Some(Gender::Genderless) => false,
            Some(Gender::Male) => self.can_mother_learn(stage.species),
            _ => true,
        };
        if can_hatch && generation == 3 && self.set.level >= 5 && self.context.has_rule(rules::POMEG_GLITCH_CLAUSE) {
            Ok(AcquisitionMethod::PomegGlitch)
        } else if can_hatch && generation >= 2 && can_both_parents_learn {
            Ok(AcquisitionMethod::Inherited)
        } else {
            Err(LearnFailureReason::HigherLevel { level: Reverse(level) })
        }
    }

    /// In the Japanese generation 4 games, a move that becomes Transform can permanently copy any other move.
    pub(super) fn can_use_mimic_glitch(&self, stage: &LineageStage<'_>) -> bool {
        if stage.species.generation >= 5 {
            return false;
        }
        let game = &self.context.game;
        let can_learn = |id| !game.get_learn_sources(stage.learnset, id).is_empty();
        // Mimic is taught in generation 3, so a generation 4 ability needs a later evolution.
        let has_gen4_ability = game.get_row::<Ability>(self.set.ability).is_some_and(|ability| ability.generation == 4);
        TRANSFORM_CALLING_MOVES.into_iter().any(can_learn)
            || (can_learn(moves::MIMIC) && (!has_gen4_ability || stage.species.prevo.is_some()))
    }

    /// For a species whose mother is of another species. Showdown's `motherCanLearn`.
    pub(super) fn can_mother_learn(&self, species: &Species) -> bool {
        let game = &self.context.game;
        let Some(mother) = species.mother.to_option() else { return false };
        game.list_lineage(mother)
            .any(|(_, learnset)| !game.get_learn_sources(learnset, self.move_data.base_move).is_empty())
    }

    /// Returns `true` if `species` learns the move in BDSP or Legends: Arceus. Showdown's `getExternalLearnsetData`.
    pub(super) fn is_taught_in_side_game(&self, species: SpeciesId) -> bool {
        let is_taught_in = |game: &Game| {
            let is_in_game = game.get_species(species).is_some_and(|species| species.nonstandard.is_none());
            let Some(learnset) = game.get_row::<Learnset>(species) else { return false };
            is_in_game
                && game.get_learn_sources(learnset, self.move_data.base_move).iter().any(|entry| {
                    match entry.get_method() {
                        LearnSourceMethod::Event(_) => false,
                        LearnSourceMethod::Level(level) => self.set.level >= level.into(),
                        _ => true,
                    }
                })
        };
        let features = &self.context.features;
        let can_leave_bdsp = !matches!(species, species::NINCADA | species::SPINDA);
        (can_leave_bdsp && features.bdsp.as_ref().is_some_and(is_taught_in))
            || features.legends_arceus.as_ref().is_some_and(is_taught_in)
    }
}
