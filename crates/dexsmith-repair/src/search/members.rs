//! Adds generated sets to a team.

use dexsmith_dex::{Species, SpeciesId};
use dexsmith_legality::{Problem, Violation};
use dexsmith_team::SetField;

use super::{member::Member, set_repair::RepairScope, state::TeamSearch};
use crate::{change::ChangeReason, proposal::SetProposal};

/// Each member is the strongest of this many sampled species, so most are fully evolved but any species is possible.
const SPECIES_SAMPLE_SIZE: usize = 4;

/// The strongest species is preferred only if there are more than this many candidates for each team slot.
/// With fewer, the same species would always be selected.
const MIN_CANDIDATE_COUNT_PER_SLOT: usize = 8;

/// The number of samples after which every candidate is tried in turn.
const MAX_SAMPLE_COUNT: usize = 64;

/// The number of sets to generate for a species before another species is tried.
const MAX_SET_ATTEMPTS: usize = 3;

/// After this many attempts, generation accepts a legal team that is not full.
const MAX_FULL_TEAM_ATTEMPTS: usize = 16;

fn compute_base_stat_total(species: &Species) -> u32 {
    species.base_stats.0.iter().map(|&base_stat| u32::from(base_stat)).sum()
}

impl<'a> TeamSearch<'a> {
    /// Generates a full team, or else the largest legal team that is found. Returns `false` if none is.
    pub fn generate_team(&mut self) -> bool {
        let mut largest_legal_team = Vec::new();
        for _ in 0..MAX_FULL_TEAM_ATTEMPTS {
            self.team.sets.clear();
            self.members.clear();
            self.add_missing_members();
            if self.team.sets.is_empty() {
                break;
            }
            if self.resolve_team_problems().is_ok() {
                if self.team.sets.len() >= self.context.team_size {
                    return true;
                }
                if self.team.sets.len() > largest_legal_team.len() {
                    largest_legal_team = self.team.sets.clone();
                }
            }
        }
        self.team.sets = largest_legal_team;
        !self.team.sets.is_empty()
    }

    /// Adds members to a team that has only deferred problems, until it is full or no species can be added.
    pub(super) fn add_missing_members(&mut self) {
        self.defers_team_problems = true;
        self.problems.clear();
        while self.team.sets.len() < self.context.team_size && self.add_random_member(None, &ChangeReason::Incomplete) {
        }
    }

    pub(super) fn find_missing_species(&self) -> Option<SpeciesId> {
        self.context.required_species.filter(|&id| self.team.sets.iter().all(|set| set.species.get_id() != Some(id)))
    }

    /// Adds a generated set for the input's set at `input_slot`: of the same species, or else of a similar one.
    pub(super) fn replace_member(&mut self, input_slot: usize, problem: &Problem) -> bool {
        let catalog = self.catalog;
        let reason = ChangeReason::Problem(problem.clone());
        let Some(old_species) = catalog.get_set_species(&self.input_sets[input_slot]) else {
            return self.add_random_member(Some(input_slot), &reason);
        };
        let own_species = (!problem.violation.rejects_any_set_of_species()).then_some(old_species.id);
        let preferred_ids = own_species.into_iter().chain(self.find_missing_species());
        self.add_first_species(preferred_ids, Some(input_slot), &reason)
            || self.add_distinct_species(
                catalog.get_similar_species(old_species).iter().copied(),
                Some(input_slot),
                &reason,
            )
    }

    /// Adds a generated set of a random species. Returns `false` if no species can be added.
    pub(super) fn add_random_member(&mut self, input_slot: Option<usize>, reason: &ChangeReason) -> bool {
        if self.add_first_species(self.find_missing_species().into_iter(), input_slot, reason) {
            return true;
        }
        let candidates = self.catalog.get_candidates();
        for _ in 0..MAX_SAMPLE_COUNT.min(candidates.len()) {
            let species_id = self.sample_species(candidates).map(|species| species.id);
            if self.add_first_species(species_id.into_iter(), input_slot, reason) {
                return true;
            }
        }
        let mut species_ids: Vec<_> = candidates.iter().map(|species| species.id).collect();
        self.rng.shuffle_elements(&mut species_ids);
        self.add_distinct_species(species_ids.iter().copied(), input_slot, reason)
    }

    fn has_base_species(&self, species: &Species) -> bool {
        let mut team_species = self.team.sets.iter().filter_map(|set| self.catalog.get_set_species(set));
        team_species.any(|other| other.base_species == species.base_species)
    }

    /// Returns the strongest of several random species, unless the team already has it.
    fn sample_species(&mut self, candidates: &'a [Species]) -> Option<&'a Species> {
        let has_many_candidates = candidates.len() > MIN_CANDIDATE_COUNT_PER_SLOT * self.context.team_size;
        let sample_size = if has_many_candidates { SPECIES_SAMPLE_SIZE } else { 1 };
        let strongest_species = (0..MAX_SAMPLE_COUNT)
            .filter_map(|_| candidates.get(self.rng.sample_index(candidates.len())))
            .filter(|species| self.catalog.is_species_allowed(species.id))
            .take(sample_size)
            .max_by_key(|species| compute_base_stat_total(species))?;
        (!self.has_base_species(strongest_species)).then_some(strongest_species)
    }

    /// Calls [`Self::add_first_species`] for the species that the team lacks, and then for those that it has.
    fn add_distinct_species(
        &mut self,
        species_ids: impl Iterator<Item = SpeciesId>,
        input_slot: Option<usize>,
        reason: &ChangeReason,
    ) -> bool {
        let mut repeated_ids = Vec::new();
        for id in species_ids {
            if self.context.game.get_species(id).is_some_and(|species| self.has_base_species(species)) {
                repeated_ids.push(id);
            } else if self.add_first_species([id].into_iter(), input_slot, reason) {
                return true;
            }
        }
        self.add_first_species(repeated_ids.into_iter(), input_slot, reason)
    }

    /// Adds a set of the first of `species_ids` for which a legal set is found.
    fn add_first_species(
        &mut self,
        species_ids: impl Iterator<Item = SpeciesId>,
        input_slot: Option<usize>,
        reason: &ChangeReason,
    ) -> bool {
        let catalog = self.catalog;
        let allowed_ids = species_ids.filter(|&id| catalog.is_species_allowed(id));
        let mut allowed_species = allowed_ids.filter_map(|id| catalog.context.game.get_species(id));
        allowed_species
            .any(|species| !self.is_budget_exhausted() && self.add_generated_set(species, input_slot, reason))
    }

    fn add_generated_set(&mut self, species: &'a Species, input_slot: Option<usize>, reason: &ChangeReason) -> bool {
        for _ in 0..MAX_SET_ATTEMPTS {
            let set = SetProposal::create_set(species, &self.team.sets, self.catalog, &mut self.rng);
            let member = Member::new(input_slot, &set);
            let slot = self.find_insertion_slot(input_slot);
            match self.try_add_set(set, member, RepairScope::GeneratedSet) {
                Ok(()) => {
                    let old_move_count = input_slot.map_or(0, |input_slot| self.input_sets[input_slot].moves.len());
                    self.members[slot].record_replacement(&self.team.sets[slot], old_move_count, reason.clone());
                    return true;
                }
                // A clause such as Same Type Clause rejects the species itself, so another set would also fail.
                Err(Problem { violation: Violation::Clause(_), field: Some(SetField::Species) | None, .. }) => break,
                Err(_) => {}
            }
        }
        false
    }
}
