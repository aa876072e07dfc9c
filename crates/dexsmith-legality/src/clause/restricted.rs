//! Limits on the restricted Pokémon of official formats, and on the gods of Godly Gift.

use dexsmith_dex::{Species, SpeciesId, abilities, items, rules};
use dexsmith_rules::formes::{get_crowned_forme, get_starting_forme, is_crowned_forme};
use dexsmith_team::SetField;

use super::{registration::HookRegistrar, uniqueness::report_duplicates};
use crate::{
    context::ValidationContext,
    problem::{ClauseViolation, DuplicateKey},
    resolved_set::ResolvedSet,
};

pub(super) fn register_restricted_limit<const LIMIT: usize>(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        let list_restricted = || sets.iter().filter(|set| context.get_bans().is_species_restricted(set.species));
        if let Some(excess_set) = list_restricted().nth(LIMIT) {
            let species = list_restricted().map(|set| set.species.id).collect();
            let violation = ClauseViolation::TooManyRestricted { species, limit: LIMIT };
            problems.add_team_violation_at(excess_set.slot, SetField::Species, violation);
        }
    });
}

/// A battle has four Pokémon, of which at most two are restricted, so a team needs two unrestricted ones.
pub(super) fn register_vgc_2010(registrar: &mut HookRegistrar<'_>) {
    register_restricted_limit::<4>(registrar);
    registrar.add_team_hook(|context, sets, problems| {
        if sets.iter().filter(|set| !context.get_bans().is_species_restricted(set.species)).count() < 2 {
            problems.add_team_violation(ClauseViolation::TooFewUnrestricted);
        }
    });
}

/// Allows one forme of each restricted species.
pub(super) fn register_restricted_species_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        report_duplicates(sets, problems, |set| {
            context
                .get_bans()
                .is_species_restricted(set.species)
                .then_some(DuplicateKey::Species(set.species.base_species))
        });
    });
}

pub(super) fn register_godly_gift(registrar: &mut HookRegistrar<'_>) {
    register_god_limit(registrar, |context, set| {
        let starting_forme = resolve_starting_forme(context, set.species);
        let find_item_forme = || match get_crowned_forme(starting_forme.base_species, set.item?.id) {
            Some(crowned_forme) => context.game.get_species(crowned_forme),
            None => context.game.find_mega_forme(starting_forme.id, set.item?),
        };
        let forme = find_item_forme().unwrap_or(starting_forme);
        let bans = context.get_bans();
        let has_restricted_ability =
            set.ability == abilities::POWER_CONSTRUCT && bans.abilities.is_restricted(set.ability);
        (bans.is_species_restricted(forme) || has_restricted_ability).then_some(forme.id)
    });
}

/// Before generation 9, the gods are the Ubers.
pub(super) fn register_tier_based_godly_gift(registrar: &mut HookRegistrar<'_>) {
    register_god_limit(registrar, |context, set| {
        // Showdown compatibility: `onValidateTeam` appends `-Crowned` to the species for either rusted item. For a species
        // that is already Crowned, the result does not exist.
        let rusted_items = [items::RUSTED_SWORD, items::RUSTED_SHIELD];
        let mut crowned_forme = None;
        if rusted_items.iter().any(|&item| set.holds_item(item)) {
            if is_crowned_forme(set.species.id) {
                return None;
            }
            crowned_forme = rusted_items
                .iter()
                .find_map(|&item| context.game.get_species(get_crowned_forme(set.species.id, item)?));
        }
        let starting_forme = resolve_starting_forme(context, set.species);
        let forme = crowned_forme
            .or_else(|| context.game.find_mega_forme(starting_forme.base_species, set.item?))
            .unwrap_or(starting_forme);
        let tier = if context.has_rule(rules::NATDEX_MOD) { forme.nat_dex_tier } else { forme.tier };
        let is_uber = tier.to_option().is_some_and(|tier| matches!(context.get_dex().get_id_name(tier), "uber" | "ag"));
        (is_uber || set.ability == abilities::POWER_CONSTRUCT).then_some(forme.id)
    });
}

pub(super) fn resolve_starting_forme<'a>(context: &'a ValidationContext, species: &'a Species) -> &'a Species {
    context.game.get_species(get_starting_forme(species)).unwrap_or(species)
}

/// Allows one distinct result of `find_god_forme`, so two sets of the same god count as one.
fn register_god_limit(
    registrar: &mut HookRegistrar<'_>,
    find_god_forme: fn(&ValidationContext, &ResolvedSet<'_>) -> Option<SpeciesId>,
) {
    registrar.add_team_hook(move |context, sets, problems| {
        let mut gods = sets.iter().filter_map(|set| Some((set.slot, find_god_forme(context, set)?)));
        if let Some((_, first_forme)) = gods.next()
            && let Some((slot, second_forme)) = gods.find(|&(_, forme)| forme != first_forme)
        {
            let violation = ClauseViolation::TooManyRestricted { species: vec![first_forme, second_forme], limit: 1 };
            problems.add_team_violation_at(slot, SetField::Species, violation);
        }
    });
}
