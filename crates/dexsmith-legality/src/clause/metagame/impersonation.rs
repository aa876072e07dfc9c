//! Fervent Impersonation: a Pokémon transforms into the species in its nickname, so both must learn its moves.

use dexsmith_dex::{normalize_name, tags};
use dexsmith_team::SetField;
use smallvec::SmallVec;

use super::{find_final_nickname_species, find_nickname_species, is_species_available};
use crate::{
    clause::registration::HookRegistrar,
    context::ValidationContext,
    problem::{DuplicateKey, EntityUsage, IneligibleReason, LearnViolation, MetagameViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    registrar.override_learn_check(|query| {
        query.check_own_learnset()?;
        let Some(species) = find_nickname_species(query.context, query.set) else {
            return Err(query.create_violation());
        };
        let move_id = query.move_data.id;
        query
            .check_learnset_of(species)
            .map_err(|_| LearnViolation::NicknameSpeciesCannotLearn { move_id, nickname_species: species.id })
    });
    registrar.add_set_hook(|context, set, problems| {
        if context.get_bans().is_species_restricted(set.species) {
            let violation = MetagameViolation::from_species(
                set.species.id,
                EntityUsage::Impersonator,
                IneligibleReason::Restricted,
            );
            problems.add_violation(SetField::Species, violation);
        } else if let Some(violation) = find_nickname_violation(context, set) {
            problems.add_violation(SetField::Nickname, violation);
        }
    });
    registrar.add_team_hook(check_duplicate_species);
}

/// Allows each base species once, counting both the sets' species and their nicknames.
fn check_duplicate_species(context: &ValidationContext, sets: &[ResolvedSet<'_>], problems: &mut ProblemCollector<'_>) {
    let get_species_pair = |set: &ResolvedSet<'_>| {
        [Some(set.species.base_species), find_final_nickname_species(context, set).map(|species| species.base_species)]
    };
    let species_pairs: SmallVec<_, 6> = sets.iter().map(get_species_pair).collect();
    for (index, set) in sets.iter().enumerate() {
        let find_violation = |&species: &_| {
            let first_index = species_pairs[..index].iter().position(|pair| pair.contains(&Some(species)))?;
            Some(MetagameViolation::Duplicate {
                key: DuplicateKey::Species(species),
                first_slot: sets[first_index].slot,
            })
        };
        if let Some(violation) = species_pairs[index].iter().flatten().find_map(find_violation) {
            problems.add_slot_violation(set.slot, SetField::Nickname, violation);
        }
    }
}

/// The nickname must be the full name of an available species, not an alias.
fn find_nickname_violation(context: &ValidationContext, set: &ResolvedSet<'_>) -> Option<MetagameViolation> {
    let Some(species) = find_nickname_species(context, set) else {
        return (!context.get_bans().tags.is_unbanned(tags::CUSTOM)).then_some(MetagameViolation::NicknameNotSpecies);
    };
    let nickname = &set.input.nickname;
    let uses_input_nickname = !nickname.is_empty() && set.metagame.nickname_species_override.is_none();
    if uses_input_nickname && !normalize_name(nickname).eq(context.get_dex().get_id_name(species.id).chars()) {
        Some(MetagameViolation::NicknameNotSpecies)
    } else if !is_species_available(context, species) {
        Some(MetagameViolation::from_species(species.id, EntityUsage::Impersonated, IneligibleReason::NotInGame))
    } else {
        None
    }
}
