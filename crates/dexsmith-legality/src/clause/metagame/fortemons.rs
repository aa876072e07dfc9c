//! Fortemons: the item slot may hold an attack that the Pokémon can learn, whose effects its other attacks gain.

use dexsmith_dex::{Move, categories, move_flags, moves, traits};
use dexsmith_rules::BanOperator;
use dexsmith_team::SetField;

use super::reinterpret_name;
use crate::{
    check::{names::FieldSelection, set::resolve_set, set_checker::SetChecker},
    clause::{registration::HookRegistrar, uniqueness::report_duplicates},
    context::ValidationContext,
    origin::{OriginConstraints, check_can_learn_as},
    problem::{DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    registrar.override_set_validation(validate_set);
    registrar.add_team_hook(|context, sets, problems| {
        report_duplicates(sets, problems, |set| Some(DuplicateKey::HeldMove(find_held_move(context, set)?.id)));
    });
    registrar.add_finalize_hook(|context, set, output| {
        if find_held_move(context, set).is_some() {
            output.item.clone_from(&set.input.item);
        }
    });
}

/// A name that is both an item and a move, which only Metronome is, means the item.
fn find_held_move<'a>(context: &'a ValidationContext, set: &ResolvedSet<'_>) -> Option<&'a Move> {
    reinterpret_name(context, set.input.item.as_ref().filter(|name| name.get_id().is_none())?)
}

fn validate_set<'a>(checker: &mut SetChecker<'a>, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) {
    let context = checker.context;
    let input_species = set.species;
    let Some(held_move) = find_held_move(context, set) else { return checker.run_standard_checks(set, problems) };
    resolve_set(context, set, FieldSelection { item: false, ..FieldSelection::ALL }, problems);
    checker.run_checks(set, problems);
    if let Some(reason) = find_ineligible_reason(context, set, held_move) {
        problems
            .add_violation(SetField::Item, MetagameViolation::from_move(held_move.id, EntityUsage::HeldMove, reason));
    } else if context.obtainable.moves {
        let mut constraints = OriginConstraints::new(context, input_species);
        if let Err(violation) = check_can_learn_as(context, set, input_species, held_move, &mut constraints) {
            problems.add_violation(SetField::Item, violation);
        }
    }
}

fn find_ineligible_reason(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    held_move: &Move,
) -> Option<IneligibleReason> {
    let move_bans = &context.get_bans().moves;
    let move_id = held_move.base_move;
    if held_move.category == categories::STATUS {
        Some(IneligibleReason::StatusMove)
    } else if set.moves.iter().any(|move_slot| move_slot.data.id == move_id) {
        Some(IneligibleReason::AlsoInMoveSlot)
    } else if move_bans.has_entry(BanOperator::Ban, move_id) {
        Some(IneligibleReason::Banned)
    } else if move_bans.is_restricted(move_id) {
        Some(IneligibleReason::Restricted)
    } else {
        (has_excluded_effect(held_move) && !move_bans.is_unbanned(move_id)).then_some(IneligibleReason::ExcludedEffect)
    }
}

fn has_excluded_effect(move_data: &Move) -> bool {
    [move_data.has_disruptive_secondary, move_data.is_ohko, move_data.has_damage_callback]
        .iter()
        .any(|flag| flag.is_set())
        || move_data.traits.contains(traits::MULTI_HIT)
        || move_data.flags.contains(move_flags::CHARGE)
        || move_data.priority > 0
        || matches!(move_data.id, moves::BEAT_UP | moves::TRI_ATTACK)
}
