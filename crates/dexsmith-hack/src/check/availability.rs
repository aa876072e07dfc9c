//! Finds the species that a player cannot obtain.

use dexsmith_dex::{Gender, SpeciesId, species};

use super::finding::Finding;
use crate::{codes, world::World};

/// The eggs that the Day Care's code produces, other than a parent's `offspring`.
const SPECIAL_OFFSPRING: [(SpeciesId, SpeciesId); 3] = [
    (species::NIDORAN_F, species::NIDORAN_M),
    (species::ILLUMISE, species::VOLBEAT),
    (species::MANAPHY, species::PHIONE),
];

/// One way to obtain a species, if every species in `required_indices` is obtainable.
pub(super) struct Derivation {
    pub required_indices: Vec<usize>,
    pub target_index: usize,
}

/// `derivations` are the evolutions that can happen.
pub(super) fn check_availability(world: &World, mut derivations: Vec<Derivation>) -> Vec<Finding> {
    let hack = &world.hack;
    let evolution_count = derivations.len();
    add_breeding(world, &mut derivations);
    let encounters = world.locations.iter().flat_map(|location| &location.tables).flat_map(|table| &table.encounters);
    let sources = encounters.map(|encounter| (encounter.species_number, None));
    for (number, requested_number) in
        sources.chain(world.gifts.iter().map(|gift| (gift.species_number, gift.requested_number)))
    {
        let required_indices = Vec::from_iter(requested_number.and_then(|number| hack.find_species_index(number)));
        derivations
            .extend(hack.find_species_index(number).map(|target_index| Derivation { required_indices, target_index }));
    }
    let is_obtainable = compute_closure(hack.species.len(), &derivations);
    // An evolution of an unobtainable species is not reported, because its cause already is.
    let mut has_reported_cause = vec![false; hack.species.len()];
    for evolution in &derivations[..evolution_count] {
        has_reported_cause[evolution.target_index] |= evolution.required_indices[0] != evolution.target_index;
    }
    let mut findings = Vec::new();
    for (index, species) in hack.species.iter().enumerate() {
        if species.form.is_none() && !is_obtainable[index] && !has_reported_cause[index] {
            let message =
                format!("{} cannot be obtained by encounter, gift, trade, breeding or evolution", species.name.name);
            let hint = "add it to an encounter table or a script; its evolutions are not listed separately";
            findings.push(Finding::new(
                codes::UNOBTAINABLE_SPECIES,
                species.entry.get_data_path(),
                "/pokedex_data/en/name".into(),
                message,
                hint,
            ));
        }
    }
    findings
}

fn add_breeding(world: &World, derivations: &mut Vec<Derivation>) {
    let hack = &world.hack;
    let find_species = |id| hack.species.iter().position(|species| species.name.showdown_id == Some(id));
    let ditto_index = find_species(species::DITTO);
    for (index, parent) in hack.species.iter().enumerate().filter(|(_, species)| species.form.is_none()) {
        let needs_ditto = matches!(parent.get_gender_ratio().fixed_gender, Some(Gender::Male | Gender::Genderless));
        if hack.list_egg_group_names(&parent.data).iter().any(|name| name == "Undiscovered")
            || needs_ditto && ditto_index.is_none()
        {
            continue;
        }
        let Some(offspring_index) = hack.find_species_index(parent.data.offspring.value) else { continue };
        let special_offspring =
            SPECIAL_OFFSPRING.iter().find(|&&(id, _)| hack.species[offspring_index].name.showdown_id == Some(id));
        for target_index in special_offspring.and_then(|&(_, id)| find_species(id)).into_iter().chain([offspring_index])
        {
            let partner_index = if needs_ditto { ditto_index } else { None };
            derivations.push(Derivation {
                required_indices: std::iter::once(index).chain(partner_index).collect(),
                target_index,
            });
        }
    }
}

fn compute_closure(species_count: usize, derivations: &[Derivation]) -> Vec<bool> {
    let mut dependents = vec![Vec::new(); species_count];
    for derivation in derivations {
        for &index in &derivation.required_indices {
            dependents[index].push(derivation);
        }
    }
    let mut is_obtainable = vec![false; species_count];
    let mut pending_derivations: Vec<_> = derivations.iter().collect();
    while let Some(Derivation { required_indices, target_index }) = pending_derivations.pop() {
        if !is_obtainable[*target_index] && required_indices.iter().all(|&index| is_obtainable[index]) {
            is_obtainable[*target_index] = true;
            pending_derivations.extend(&dependents[*target_index]);
        }
    }
    is_obtainable
}
