//! Which species hatch, and the egg groups in which Showdown must search for their fathers.

use dexsmith_dex::species;

use super::family::EvolutionForest;
use crate::{
    hack::Hack,
    warnings::{WarningCollector, WarningKind},
};

const UNDISCOVERED: &str = "Undiscovered";

/// Both fields are indexed as [`Hack::species`].
pub(super) struct BreedingData {
    pub egg_groups: Vec<Vec<String>>,
    pub can_hatch: Vec<bool>,
}

pub(super) fn can_produce_eggs(egg_groups: &[String]) -> bool {
    egg_groups.iter().any(|group| group != UNDISCOVERED && group != "Ditto")
}

impl BreedingData {
    pub fn new(hack: &Hack, forest: &EvolutionForest, warnings: &mut WarningCollector) -> Self {
        let species_count = hack.species.len();
        let declared_groups: Vec<_> =
            hack.species.iter().map(|species| normalize_egg_groups(hack.list_egg_group_names(&species.data))).collect();
        let mut mother_indices = vec![None; species_count];
        for (index, species) in hack.species.iter().enumerate() {
            if can_produce_eggs(&declared_groups[index])
                && let Some(offspring_index) = hack.find_species_index(species.data.offspring.value)
            {
                mother_indices[offspring_index].get_or_insert(index);
            }
        }
        let can_species_hatch = |index: usize| {
            let prevo_index = forest.get_node(index).prevo_index;
            let prevo_id = prevo_index.and_then(|prevo_index| hack.species[prevo_index].name.showdown_id);
            // Unless a parent holds an incense, the egg contains the evolved species, such as Snorlax, not its prevo.
            let hatches_without_incense = hack
                .find_showdown_species(index)
                .is_some_and(|data| data.can_hatch.is_set() && data.prevo.to_option() == prevo_id);
            let hatches_from_own_eggs =
                can_produce_eggs(&declared_groups[index]) && (prevo_index.is_none() || hatches_without_incense);
            (mother_indices[index].is_some() || hatches_from_own_eggs)
                && hack.species[index].name.showdown_id != Some(species::MANAPHY)
        };
        let can_hatch: Vec<_> = (0..species_count).map(can_species_hatch).collect();

        // Showdown compatibility: for a species that cannot breed, `findEggMoveFathers` uses the egg groups of its
        // evolution, or Nidoran-F's for Nidorina and Nidoqueen, and throws if there are none.
        let mut egg_groups = declared_groups.clone();
        let is_undiscovered = |index: usize| declared_groups[index][0] == UNDISCOVERED;
        for index in (0..species_count).filter(|&index| is_undiscovered(index)) {
            let name = &hack.species[index].name;
            let evo_indices = &forest.get_node(index).evo_indices;
            let has_fallback_groups = matches!(name.showdown_id, Some(species::NIDORINA | species::NIDOQUEEN))
                || (!evo_indices.is_empty() && !evo_indices.iter().any(|&evo_index| is_undiscovered(evo_index)));
            if !has_fallback_groups
                && let Some(hatched_index) =
                    forest.list_lineage(index).find(|&ancestor_index| can_hatch[ancestor_index])
            {
                let source_index = match mother_indices[hatched_index] {
                    Some(mother_index) if is_undiscovered(hatched_index) => mother_index,
                    _ => hatched_index,
                };
                egg_groups[index].clone_from(&declared_groups[source_index]);
                warnings.add_name(WarningKind::InheritedEggGroups, name);
            }
        }
        Self { egg_groups, can_hatch }
    }
}

/// The game checks only the first slot for Undiscovered, so a pair that includes it reduces to that slot.
fn normalize_egg_groups(mut egg_groups: Vec<String>) -> Vec<String> {
    if egg_groups.iter().any(|group| group == UNDISCOVERED) {
        egg_groups.truncate(1);
    }
    egg_groups
}
