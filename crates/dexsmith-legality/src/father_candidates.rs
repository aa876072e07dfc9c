//! The species that can pass on egg moves as a father.

use std::ops::Range;

use dexsmith_dex::{EggGroupId, Game, Gender, IdMask, Learnset, Species, SpeciesId};

pub(crate) type EggGroups = IdMask<EggGroupId, 4>;

/// A species that can be male and has a learnset.
#[derive(Clone)]
pub(crate) struct FatherCandidate {
    pub id: SpeciesId,
    pub egg_groups: EggGroups,
    /// The generations in which it exists and has no male evolution, which would be tried instead.
    pub generations: Range<u8>,
}

/// Lists the candidates in Showdown's order.
pub(crate) fn list_father_candidates(game: &Game) -> Vec<FatherCandidate> {
    game.list_rows::<Species>().filter_map(|species| create_candidate(game, species)).collect()
}

fn create_candidate(game: &Game, species: &Species) -> Option<FatherCandidate> {
    let can_be_male = matches!(species.gender.to_option(), None | Some(Gender::Male));
    if species.nonstandard.is_some() || !can_be_male || !game.get_row::<Learnset>(species.id)?.has_move_list.is_set() {
        return None;
    }
    let end_generation = match game.get_dex().get_list(species.evos).first().and_then(|&id| game.get_species(id)) {
        Some(evolution) if evolution.gender.to_option() != Some(Gender::Female) => evolution.generation,
        _ => u8::MAX,
    };
    let generations = species.generation..end_generation;
    (!generations.is_empty()).then_some(FatherCandidate { id: species.id, egg_groups: species.egg_groups, generations })
}
