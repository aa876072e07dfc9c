//! The evolution stages that a Pokémon can have had in each generation.
//!
//! A move that only the evolved stage learned in generation 4 implies that the Pokémon had evolved by then. It cannot
//! also have a move that only its prevo learns in generation 5.
//!
//! Showdown compatibility: `learnsetDomain` is derived from the first such move only.

use std::iter::successors;

use dexsmith_dex::{Game, Learnset, Species, SpeciesId};
use smallvec::SmallVec;

/// Bit `n` is set for generation `n`.
type GenerationMask = u16;

/// Each base species of the family, with the generations in which the Pokémon can have been that species.
#[derive(Clone, Debug)]
pub(crate) struct EvolutionStages(SmallVec<(SpeciesId, GenerationMask), 3>);

fn create_mask_from(generation: u8) -> GenerationMask {
    GenerationMask::MAX.unbounded_shl(generation.into())
}

fn create_mask_through(generation: u8) -> GenerationMask {
    !(create_mask_from(generation) << 1)
}

impl EvolutionStages {
    /// Derives the stages from one move, which `learning_species` learn. It is available from `min_generation`, and to
    /// any origin through `max_unrestricted_generation`.
    pub(super) fn from_learned_move(
        game: &Game,
        species: &Species,
        learning_species: &[SpeciesId],
        min_generation: u8,
        max_unrestricted_generation: u8,
    ) -> Option<Self> {
        let has_learnset = game.get_row::<Learnset>(species.id).is_some_and(|learnset| learnset.has_move_list.is_set());
        let last_stage = if has_learnset {
            Some(species)
        } else {
            game.get_species(species.changes_from.to_option().unwrap_or(species.base_species))
        };
        let mut stages = SmallVec::new();
        // The loop runs from the last stage to the first.
        let mut visited_learner_count = 0;
        for stage in successors(last_stage, |stage| game.get_prevo(stage)) {
            let mut generations = 0;
            if learning_species.contains(&stage.base_species)
                || (1..learning_species.len()).contains(&visited_learner_count)
            {
                generations = GenerationMask::MAX;
            }
            if visited_learner_count == 0 {
                generations |= create_mask_from(min_generation);
            }
            if visited_learner_count == learning_species.len() {
                generations |= create_mask_through(max_unrestricted_generation);
            }
            generations &= create_mask_from(stage.generation) & create_mask_through(game.get_generation());
            if generations != 0 {
                stages.push((stage.base_species, generations));
            }
            visited_learner_count += usize::from(learning_species.contains(&stage.id));
        }
        (!stages.is_empty()).then_some(Self(stages))
    }

    #[inline]
    pub fn allows_stage(&self, base_species: SpeciesId, generation: u8) -> bool {
        self.0.iter().any(|&(stage, generations)| stage == base_species && (generations >> generation) & 1 != 0)
    }
}
