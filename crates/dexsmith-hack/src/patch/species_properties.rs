//! The fields of a species in Showdown's Pokédex.

use dexsmith_dex::{EggGroupId, Game, Id, OptionalId, Species, SpeciesId};
use foldhash::HashMap;

use super::{
    breeding::{BreedingData, can_produce_eggs},
    family::EvolutionForest,
};
use crate::hack::{GenderRatio, Hack};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct SpeciesProperties {
    pub types: Vec<String>,
    pub stats: [u16; 6],
    pub abilities: Vec<String>,
    pub gender_ratio: GenderRatio,
    pub hectograms: u16,
    /// Sorted by [`sort_egg_groups`].
    pub egg_groups: Vec<String>,
    pub can_hatch: bool,
    pub prevo: Option<String>,
    pub evo_level: u8,
    pub evo_move: Option<String>,
    pub evos: Vec<String>,
    pub can_evolve: bool,
}

impl SpeciesProperties {
    pub fn from_showdown(game: &Game, species: &Species) -> Self {
        fn find_name<I: Id>(game: &Game, id: OptionalId<I>) -> Option<String> {
            Some(game.get_dex().get_name(id.to_option()?).into())
        }
        let dex = game.get_dex();
        let egg_group_ids = dex.list_ids::<EggGroupId>().filter(|&id| species.egg_groups.contains(id));
        Self {
            types: species.types.iter().filter_map(|&id| find_name(game, id)).collect(),
            stats: species.base_stats.0,
            abilities: species.abilities.0.iter().filter_map(|&id| find_name(game, id)).collect(),
            gender_ratio: GenderRatio {
                fixed_gender: species.gender.to_option(),
                female_per_mille: species.female_per_mille,
            },
            hectograms: species.weight_hectograms,
            egg_groups: sort_egg_groups(egg_group_ids.map(|id| dex.get_name(id).into()).collect()),
            can_hatch: species.can_hatch.is_set(),
            prevo: find_name(game, species.prevo),
            evo_level: species.evo_level,
            evo_move: find_name(game, species.evo_move),
            evos: dex.get_list(species.evos).iter().map(|&id| dex.get_name(id).into()).collect(),
            can_evolve: species.can_evolve.is_set(),
        }
    }

    pub(super) fn from_hack(
        hack: &Hack,
        species_index: usize,
        indices_by_id: &HashMap<SpeciesId, usize>,
        forest: &EvolutionForest,
        breeding: &BreedingData,
    ) -> Self {
        let species = &hack.species[species_index];
        let node = forest.get_node(species_index);
        let get_name = |index: usize| hack.species[index].name.name.clone();
        let showdown_evos = find_equivalent_showdown_evos(hack, species_index, indices_by_id, &node.evo_indices);
        Self {
            types: hack.list_type_names(&species.data),
            stats: species.get_stats().map(u16::from),
            abilities: hack.list_ability_names(&species.data),
            gender_ratio: species.get_gender_ratio(),
            hectograms: compute_hectograms(hack, species_index),
            egg_groups: sort_egg_groups(breeding.egg_groups[species_index].clone()),
            can_hatch: breeding.can_hatch[species_index],
            prevo: node.prevo_index.map(get_name),
            evo_level: node.compute_evo_level(hack),
            evo_move: node.find_evo_move().and_then(|number| hack.moves.find_name(number)).map(String::from),
            evos: showdown_evos.unwrap_or_else(|| node.evo_indices.iter().copied().map(get_name).collect()),
            can_evolve: !node.evo_indices.is_empty(),
        }
    }

    /// Returns the properties of `forme`, which uses this species' data in the game.
    pub(super) fn derive_forme_properties(&self, game: &Game, forme: &Species) -> Self {
        if forme.is_cosmetic.is_set() {
            return self.clone();
        }
        let has_own_types = game.get_species(forme.base_species).is_some_and(|base| base.types != forme.types);
        Self {
            types: if has_own_types { Self::from_showdown(game, forme).types } else { self.types.clone() },
            // Showdown compatibility: `Species.canHatch` defaults to true for a species with no prevo that can breed.
            can_hatch: can_produce_eggs(&self.egg_groups),
            prevo: None,
            evo_level: 0,
            evo_move: None,
            evos: Vec::new(),
            can_evolve: false,
            ..self.clone()
        }
    }
}

/// Sorts alphabetically, with Ditto last: Showdown treats a species whose first group is Ditto as unable to produce eggs.
fn sort_egg_groups(mut egg_groups: Vec<String>) -> Vec<String> {
    egg_groups.sort_by(|left, right| (left == "Ditto", left).cmp(&(right == "Ditto", right)));
    egg_groups
}

/// Returns Showdown's `evos` if they differ from `evo_indices` only in order and in species of later generations.
fn find_equivalent_showdown_evos(
    hack: &Hack,
    species_index: usize,
    indices_by_id: &HashMap<SpeciesId, usize>,
    evo_indices: &[usize],
) -> Option<Vec<String>> {
    let dex = hack.get_dex();
    let showdown_row = hack.find_showdown_species(species_index).filter(|row| row.nonstandard.is_none())?;
    let showdown_evos = dex.get_list(showdown_row.evos);
    let is_in_hack = |id: &SpeciesId| indices_by_id.contains_key(id);
    let is_external_leaf =
        |id: &SpeciesId| !is_in_hack(id) && hack.game.get_species(*id).is_some_and(|row| row.evos.is_empty());
    let can_retain = |id: &SpeciesId| match indices_by_id.get(id) {
        Some(index) => evo_indices.contains(index),
        // A later species that evolves into one of the hack's could form a cycle.
        None => hack
            .game
            .get_species(*id)
            .is_some_and(|row| row.generation > 4 && dex.get_list(row.evos).iter().all(is_external_leaf)),
    };
    let has_same_members = showdown_evos.iter().all(can_retain)
        && showdown_evos.iter().filter(|id| is_in_hack(id)).count() == evo_indices.len();
    // Showdown compatibility: `findEggMoveFathers` reads only `evos[0]`.
    let has_valid_first_evo = evo_indices.is_empty() || showdown_evos.first().is_some_and(is_in_hack);
    (has_same_members && has_valid_first_evo).then(|| showdown_evos.iter().map(|&id| dex.get_name(id).into()).collect())
}

/// A form's file has no weight, so the form keeps Showdown's unless the hack changes its species' weight.
fn compute_hectograms(hack: &Hack, species_index: usize) -> u16 {
    let base_index = hack.get_base_index(species_index);
    let hectograms = u16::try_from(hack.compute_hectograms(species_index)).unwrap_or(u16::MAX);
    let is_base_unchanged =
        hack.find_showdown_species(base_index).is_some_and(|row| row.weight_hectograms == hectograms);
    match hack.find_showdown_species(species_index) {
        Some(row) if is_base_unchanged => row.weight_hectograms,
        _ => hectograms,
    }
}
