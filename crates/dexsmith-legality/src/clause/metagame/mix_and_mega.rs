//! Mix and Mega: any Pokémon may hold an item that transforms another species, and a team may have one of each.

use dexsmith_dex::{Item, abilities, items, rules, traits};
use dexsmith_team::SetField;

use crate::{
    clause::{registration::HookRegistrar, uniqueness::report_duplicates},
    context::ValidationContext,
    problem::{DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation},
    resolved_set::ResolvedSet,
};

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    // Showdown compatibility: under `natdexmod`, `onValidateTeam` checks only items that it has already skipped.
    if registrar.context.has_rule(rules::NATDEX_MOD) {
        return;
    }
    registrar.add_team_hook(|context, sets, problems| {
        for set in sets {
            if let Some(violation) = find_holder_violation(context, set) {
                problems.add_slot_violation(set.slot, SetField::Item, violation);
            }
        }
        report_duplicates(sets, problems, |set| Some(DuplicateKey::Item(find_limited_item(context, set)?.id)));
    });
}

fn find_holder_violation(context: &ValidationContext, set: &ResolvedSet<'_>) -> Option<MetagameViolation> {
    let bans = context.get_bans();
    let usage = EntityUsage::ItemHolder(set.item.filter(|item| is_transforming_item(item))?.id);
    if !bans.is_available(&set.species.tags) {
        Some(MetagameViolation::from_species(set.species.id, usage, IneligibleReason::NotInGame))
    } else if find_limited_item(context, set).is_none() {
        None
    } else if set.ability == abilities::POWER_CONSTRUCT {
        Some(MetagameViolation::from_ability(set.ability, usage, IneligibleReason::Restricted))
    } else if bans.is_species_restricted(set.species) {
        Some(MetagameViolation::from_species(set.species.id, usage, IneligibleReason::Restricted))
    } else {
        None
    }
}

fn is_mega_stone_or_orb(item: &Item) -> bool {
    !item.mega_evolutions.is_empty() || item.traits.contains(traits::PRIMAL_ORB)
}

fn is_transforming_item(item: &Item) -> bool {
    is_mega_stone_or_orb(item)
        || (item.forced_forme.is_some() && !item.traits.contains(traits::Z_CRYSTAL))
        || matches!(item.id, items::RUSTED_SWORD | items::RUSTED_SHIELD)
}

/// Returns the set's transforming item, except for an item such as a Plate or a Mask on its intended species.
fn find_limited_item<'a>(context: &ValidationContext, set: &ResolvedSet<'a>) -> Option<&'a Item> {
    let species = set.species.id;
    let is_intended_holder = |item: &Item| {
        item.forced_forme.contains(species) || context.get_dex().get_list(item.user_species).contains(&species)
    };
    set.item.filter(|item| is_transforming_item(item) && (is_mega_stone_or_orb(item) || !is_intended_holder(item)))
}
