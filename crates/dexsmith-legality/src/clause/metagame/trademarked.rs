//! Trademarked: the ability slot may hold a status move, which the Pokémon uses when it switches in.

use dexsmith_dex::{Move, abilities, categories};
use dexsmith_team::{Name, SetField};
use smallvec::SmallVec;

use super::{is_missing_ability_violation, reinterpret_name};
use crate::{
    check::{
        names::FieldSelection,
        set::resolve_set,
        set_checker::{CheckOutcome, SetChecker},
    },
    clause::{registration::HookRegistrar, uniqueness::report_duplicates},
    context::ValidationContext,
    problem::{DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation, ProblemCollector},
    resolved_set::{ResolvedMove, ResolvedSet, UNKNOWN_ABILITY},
};

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    registrar.override_set_validation(validate_set);
    registrar.add_team_hook(|context, sets, problems| {
        report_duplicates(sets, problems, |set| Some(DuplicateKey::Trademark(find_trademark(context, set)?.id)));
    });
    registrar.add_finalize_hook(|context, set, output| {
        if let Some(trademark) = find_trademark(context, set) {
            output.ability = Some(Name::Unknown(Box::new(context.get_dex().get_id_name(trademark.id).into())));
        }
    });
}

fn find_trademark<'a>(context: &'a ValidationContext, set: &ResolvedSet<'_>) -> Option<&'a Move> {
    reinterpret_name(context, set.input.ability.as_ref().filter(|name| name.get_id().is_none())?)
}

fn validate_set<'a>(checker: &mut SetChecker<'a>, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) {
    let context = checker.context;
    let Some(trademark) = find_trademark(context, set) else { return checker.run_standard_checks(set, problems) };
    resolve_set(context, set, FieldSelection { ability: false, ..FieldSelection::ALL }, problems);
    if let Some(reason) = find_ineligible_reason(context, set, trademark) {
        problems.add_violation(
            SetField::Ability,
            MetagameViolation::from_move(trademark.id, EntityUsage::Trademark, reason),
        );
    } else if check_trademark_as_move(checker, set, trademark, problems) == CheckOutcome::Failed {
        return;
    }
    checker.run_checks_ignoring(set, problems, is_missing_ability_violation);
    // Ability Clause does not count trademarks as the same ability.
    set.ability = UNKNOWN_ABILITY;
}

fn find_ineligible_reason(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    trademark: &Move,
) -> Option<IneligibleReason> {
    if trademark.category != categories::STATUS {
        Some(IneligibleReason::Attack)
    } else if context.get_bans().moves.is_restricted(trademark.id) {
        Some(IneligibleReason::Restricted)
    } else {
        set.has_move(trademark.id).then_some(IneligibleReason::AlsoInMoveSlot)
    }
}

/// Checks `set` with the trademark as its only move, so the trademark need not be compatible with the other moves.
fn check_trademark_as_move<'a>(
    checker: &SetChecker<'a>,
    set: &mut ResolvedSet<'a>,
    trademark: &'a Move,
    problems: &mut ProblemCollector<'_>,
) -> CheckOutcome {
    let moves = std::mem::replace(&mut set.moves, SmallVec::from([ResolvedMove::new(trademark, SetField::Ability)]));
    let move_count = std::mem::replace(&mut set.move_count, 1);
    let outcome = checker.run_uncounted_checks(set, problems, is_missing_ability_violation);
    set.moves = moves;
    set.move_count = move_count;
    set.ability = abilities::NO_ABILITY;
    outcome
}
