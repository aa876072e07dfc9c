//! Applies `remove_nicknames` and `skip_sets`.

use dexsmith_dex::{rules, species};
use dexsmith_team::{Set, Team};

use super::{forme::normalize_gigantamax_name, names::FieldSelection, set::resolve_fields};
use crate::{
    context::ValidationContext,
    options::{ValidateOptions, get_packed_name},
    problem::ProblemCollector,
    resolved_set::ResolvedSet,
};

/// Resolves a skipped set for the team-wide clauses, and discards its problems.
#[cold]
pub(super) fn resolve_skipped_set<'a>(
    context: &'a ValidationContext,
    slot: usize,
    input: &'a Set,
) -> Option<ResolvedSet<'a>> {
    let mut set = ResolvedSet::new(slot, input, context.game.get_species(input.species.get_id()?)?);
    resolve_fields(context, &mut set, FieldSelection::ALL, &mut ProblemCollector::new(&mut vec![], &mut vec![], &[]));
    normalize_gigantamax_name(context, &mut set);
    set.tera_type = input.tera_type.as_ref().and_then(|name| name.get_id());
    let name = get_packed_name(input, context.get_dex());
    if name != context.get_dex().get_name(set.species.base_species) {
        set.nickname = Some(name.into());
    }
    Some(set)
}

#[cold]
pub(super) fn remove_nicknames<'a>(context: &'a ValidationContext, sets: &mut [ResolvedSet<'a>]) {
    let dex = context.get_dex();
    let keeps_species_names = context.rules.get_root_format().id == rules::GEN_9_CROSS_EVOLUTION
        || context.has_rule(rules::FRANTIC_FUSIONS_MOD);
    for set in sets {
        let nickname_species = set.nickname.take().and_then(|name| context.game.get_species(dex.find_id(&name)?));
        if keeps_species_names && let Some(nickname_species) = nickname_species {
            set.nickname = Some(dex.get_name(nickname_species.id).into());
        } else if set.species.base_species == species::UNOWN {
            set.species = context.game.get_species(species::UNOWN).unwrap_or(set.species);
        }
    }
}

/// Restores the skipped sets in the normalized team, and removes any nickname that a finalize hook has restored.
#[cold]
pub(super) fn apply_output_options(
    context: &ValidationContext,
    options: &ValidateOptions,
    input_team: &Team,
    sets: &[ResolvedSet<'_>],
    output_sets: &mut Vec<Set>,
) {
    for (slot, input_set) in input_team.sets.iter().enumerate() {
        let copy_input = || Set { source: Default::default(), ..input_set.clone() };
        let Some(set) = sets.iter().find(|set| set.slot == slot) else {
            // In a legal team, only a skipped set can have an unknown species.
            output_sets.insert(slot, copy_input());
            continue;
        };
        let output_set = &mut output_sets[slot];
        if options.find_skipped_set(input_set, context.get_dex()).is_some() {
            *output_set = copy_input();
            if options.remove_nicknames && set.species.id == species::UNOWN {
                output_set.species = species::UNOWN.into();
            }
        }
        if options.remove_nicknames {
            output_set.nickname = set.get_battle_nickname(context);
        }
    }
}
