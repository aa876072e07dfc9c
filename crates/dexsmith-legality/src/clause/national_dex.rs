//! National Dex formats, which allow what any earlier game released.

use dexsmith_dex::{Item, LabelId, MoveId, OptionalId, games, moves, nonstandard, rules};
use dexsmith_rules::Rules;
use dexsmith_team::SetField;

use super::registration::HookRegistrar;
use crate::{
    context::ValidationContext,
    hooks::RuleHooks,
    origin::{OriginConstraints, check_can_learn},
    problem::{ClauseViolation, EntityId, ProblemCollector},
    resolved_set::ResolvedSet,
};

pub(super) fn register_national_dex(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook_with_hooks(|context, hooks, set, problems| {
        if is_tier_named(context, set.species.nat_dex_tier, "Illegal") {
            check_absent_species(context, set, problems);
        } else {
            // Only Floette-Eternal learns Light of Ruin, and these games never released it.
            check_released(context, hooks, set, &[moves::LIGHT_OF_RUIN], problems);
        }
    });
}

/// Champions with all the species and moves of National Dex.
pub(super) fn register_champions_draft(registrar: &mut HookRegistrar<'_>) {
    if !registrar.context.has_rule(rules::NATDEX_MOD) {
        return;
    }
    let dex = registrar.context.get_dex();
    let national_dex_context = match Rules::from_specifier(&rules::GEN_9_NATIONAL_DEX_AG.into(), dex) {
        Ok(rules) => ValidationContext::new(rules),
        Err(error) => {
            registrar.unsupported_reason = Some(format!("National Dex ({error})"));
            return;
        }
    };
    registrar.extend_learn_check(move |query| {
        let mut constraints = OriginConstraints::new(query.context, query.set.learnset_species);
        check_can_learn(&national_dex_context, query.set, query.move_data, &mut constraints)
            .or_else(|_| query.check_own_learnset())
    });
    let main_game = dex.get_game(games::GEN9);
    registrar.add_set_hook_with_hooks(move |context, hooks, set, problems| {
        let is_illegal = |tier| is_tier_named(context, tier, "Illegal");
        let main_game_species = main_game.as_ref().and_then(|game| game.get_species(set.species.id));
        if is_illegal(set.species.tier) && main_game_species.is_none_or(|species| is_illegal(species.nat_dex_tier)) {
            check_absent_species(context, set, problems);
        } else {
            check_released(context, hooks, set, &[], problems);
        }
    });
}

pub(super) fn is_tier_named(context: &ValidationContext, tier: OptionalId<LabelId>, name: &str) -> bool {
    tier.to_option().is_some_and(|tier| context.get_dex().get_name(tier) == name)
}

/// Reports a species that National Dex does not have, unless its forme is unbanned. Its moves and item are not checked.
fn check_absent_species(context: &ValidationContext, set: &ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    if !context.get_bans().formes.is_unbanned(set.species.id) {
        let entity = EntityId::Species(set.species.id);
        problems.add_violation(SetField::Species, ClauseViolation::NotInNationalDex { entity });
    }
}

/// Under `Obtainable`, checks that some game released the species, each move and the item.
fn check_released(
    context: &ValidationContext,
    hooks: &RuleHooks,
    set: &ResolvedSet<'_>,
    unreleased_moves: &[MoveId],
    problems: &mut ProblemCollector<'_>,
) {
    if !context.has_rule(rules::OBTAINABLE) {
        return;
    }
    let bans = context.get_bans();
    let mut reject_entity = |field, entity| problems.add_violation(field, ClauseViolation::NotInNationalDex { entity });
    if is_tier_named(context, set.species.nat_dex_tier, "Unreleased") {
        // Showdown compatibility: `natdexmod` returns here even for an unbanned species.
        if !bans.is_unbanned_by_name(set.species) {
            reject_entity(SetField::Species, EntityId::Species(set.species.id));
        }
        return;
    }
    for move_slot in &set.moves {
        let data = move_slot.data;
        let is_new_and_unobtainable =
            data.nonstandard.contains(nonstandard::UNOBTAINABLE) && data.generation == context.generation;
        if (is_new_and_unobtainable || unreleased_moves.contains(&data.id))
            && !bans.moves.is_unbanned(data.base_move)
            && !hooks.grants_unobtainable_move(context, set, data)
        {
            reject_entity(move_slot.get_field(), EntityId::Move(data.id));
        }
    }
    if let Some(item) = set.item
        && item.nonstandard.is_some()
        && !bans.items.is_unbanned(item.id)
    {
        let is_standard_in = |generation| {
            let data = context.features.get_main_game(generation).and_then(|game| game.get_row::<Item>(item.id));
            data.is_some_and(|data| data.nonstandard.is_none())
        };
        if !(7..=context.generation).any(is_standard_in) {
            reject_entity(SetField::Item, EntityId::Item(item.id));
        }
    }
}
