//! Samples a base species and then one of its formes.

use dexsmith_dex::{Game, Id, SpeciesId, TypeId, species};
use dexsmith_legality::get_starting_forme;
use smallvec::SmallVec;

use super::species_candidate::SpeciesCandidate;
use crate::{rng::Rng, species_properties::has_type};

const FORMES_PER_WEIGHT_UNIT: usize = 3;
const MAX_WEIGHT: usize = 3;

/// The species that a team can have, grouped by base species so that many formes do not dominate the pool.
#[derive(Default)]
pub struct SpeciesPool {
    /// One element for each unit of weight of each base species.
    weighted_entries: Vec<FormeRange>,
    /// Indexes of species candidates, with the formes of each base species adjacent.
    candidate_indexes: Vec<u16>,
}

/// The range of [`SpeciesPool::candidate_indexes`] for one base species.
#[derive(Clone, Copy)]
struct FormeRange {
    start: u16,
    end: u16,
}

/// Returns `true` if `species_id` has `type_id` both in battle and in its starting forme.
fn has_type_in_both_formes(species_id: SpeciesId, type_id: TypeId, game: &Game) -> bool {
    game.get_species(species_id).is_some_and(|species| {
        has_type(species, type_id)
            && game.get_species(get_starting_forme(species)).is_some_and(|forme| has_type(forme, type_id))
    })
}

impl SpeciesPool {
    /// Creates the pool of the `candidates` that have `team_type`, or of all `candidates`.
    pub fn new(candidates: &[SpeciesCandidate], team_type: Option<TypeId>, game: &Game) -> Self {
        let mut group_index_by_base_species: Vec<Option<u16>> =
            vec![None; game.get_dex().list_ids::<SpeciesId>().len() + 1];
        let mut groups: Vec<(SpeciesId, SmallVec<u16, 8>)> = Vec::with_capacity(candidates.len());
        for (candidate_index, candidate) in (0..).zip(candidates) {
            if team_type.is_some_and(|type_id| !has_type_in_both_formes(candidate.species_id, type_id, game)) {
                continue;
            }
            let group_index =
                *group_index_by_base_species[candidate.base_species_id.to_index()].get_or_insert_with(|| {
                    groups.push((candidate.base_species_id, SmallVec::new()));
                    groups.len() as u16 - 1
                });
            let (_, forme_indexes) = &mut groups[usize::from(group_index)];
            forme_indexes.push(candidate_index);
        }
        let mut pool = Self::default();
        for (base_species_id, forme_indexes) in groups {
            // Showdown compatibility: `getPokemonPool` counts Squawkabilly's four formes as two.
            let weight = match base_species_id {
                species::SQUAWKABILLY => 1,
                _ => forme_indexes.len().div_ceil(FORMES_PER_WEIGHT_UNIT).min(MAX_WEIGHT),
            };
            let start = pool.candidate_indexes.len() as u16;
            pool.candidate_indexes.extend(forme_indexes);
            let range = FormeRange { start, end: pool.candidate_indexes.len() as u16 };
            pool.weighted_entries.extend(std::iter::repeat_n(range, weight));
        }
        pool
    }
}

/// The formes of a sampled base species that can be selected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MegaFilter {
    Unfiltered,
    /// Only its Mega Evolutions, if it has any.
    PreferMegas,
    ExcludeMegas,
}

/// Samples the entries of a pool without replacement.
pub struct SpeciesSampler<'a> {
    candidates: &'a [SpeciesCandidate],
    candidate_indexes: &'a [u16],
    remaining_entries: Vec<FormeRange>,
}

impl<'a> SpeciesSampler<'a> {
    /// `pool` must have been created from `candidates`.
    pub fn new(candidates: &'a [SpeciesCandidate], pool: &'a SpeciesPool) -> Self {
        Self {
            candidates,
            candidate_indexes: &pool.candidate_indexes,
            remaining_entries: pool.weighted_entries.clone(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.remaining_entries.is_empty()
    }

    /// Returns `None` if the sampler is empty, or `mega_filter` excludes every forme of the sampled base species.
    #[inline]
    pub fn sample_species(&mut self, mega_filter: MegaFilter, rng: &mut Rng) -> Option<&'a SpeciesCandidate> {
        let FormeRange { start, end } = rng.remove_random_element(&mut self.remaining_entries)?;
        let forme_indexes = self.candidate_indexes.get(start.into()..end.into())?;
        let candidates = self.candidates;
        if mega_filter == MegaFilter::Unfiltered {
            return candidates.get(usize::from(rng.choose_element(forme_indexes)?));
        }
        let list_formes = || forme_indexes.iter().filter_map(|&index| candidates.get(usize::from(index)));
        let should_be_mega = mega_filter == MegaFilter::PreferMegas && list_formes().any(|forme| forme.is_mega);
        let list_matches = || list_formes().filter(|forme| forme.is_mega == should_be_mega);
        list_matches().nth(rng.sample_index(list_matches().count()))
    }
}
