//! Rules that restrict or require species.

use dexsmith_dex::{IdSet, nonstandard, tags};
use dexsmith_rules::rule_values::parse_species;
use dexsmith_team::SetField;

use super::registration::HookRegistrar;
use crate::problem::{ClauseViolation, EntityId};

/// Handles every regional Pokédex rule, since its species list is game data.
pub(super) fn register_regional_pokedex(registrar: &mut HookRegistrar<'_>) {
    let pokedex = registrar.rule.id;
    let allowed_species: IdSet<_> =
        registrar.context.get_dex().get_list(registrar.rule.pokedex).iter().copied().collect();
    registrar.add_set_hook(move |_, set, problems| {
        if !allowed_species.contains(set.species.id) {
            problems.add_violation(SetField::Species, ClauseViolation::NotInPokedex { pokedex });
        }
    });
}

pub(super) fn register_little_cup(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|context, set, problems| {
        if let Some(prevo) = context.game.get_prevo(set.species)
            && prevo.generation <= context.generation
        {
            problems.add_violation(SetField::Species, ClauseViolation::AlreadyEvolved { prevo: prevo.id });
        } else if !set.species.can_evolve.is_set() {
            problems.add_violation(SetField::Species, ClauseViolation::CannotEvolve);
        }
    });
}

/// Allows only species that can evolve.
pub(super) fn register_not_fully_evolved(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|_, set, problems| {
        if !set.species.can_evolve.is_set() {
            problems.add_violation(SetField::Species, ClauseViolation::CannotEvolve);
        }
    });
}

/// Bans species that can evolve.
pub(super) fn register_nfe_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|context, set, problems| {
        if set.species.can_evolve.is_set() && !context.get_bans().formes.is_unbanned(set.species.id) {
            problems.add_violation(SetField::Species, ClauseViolation::NotFullyEvolved);
        }
    });
}

/// If CAP species are unbanned, bans every other species.
pub(super) fn register_cap_only(registrar: &mut HookRegistrar<'_>) {
    let clause = registrar.rule.id;
    registrar.add_set_hook(move |context, set, problems| {
        if context.get_bans().tags.is_unbanned(tags::CAP) && !set.tier_species.nonstandard.contains(nonstandard::CAP) {
            let entity = EntityId::Species(set.species.id);
            problems.add_violation(SetField::Species, ClauseViolation::BannedByClause { entity, clause });
        }
    });
}

pub(super) fn register_force_select(registrar: &mut HookRegistrar<'_>) {
    let Ok(species) = parse_species(registrar.get_value(), &registrar.context.game) else {
        return registrar.reject_value();
    };
    registrar.add_team_hook(move |_, sets, problems| {
        if sets.iter().all(|set| set.species.id != species) {
            problems.add_team_violation(ClauseViolation::MissingSpecies { species });
        }
    });
}
