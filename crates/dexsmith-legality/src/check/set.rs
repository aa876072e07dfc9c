//! Validates one set, as Showdown's `validateSet` does.

use dexsmith_dex::natures;
use dexsmith_team::SetField;

use super::{
    ability::check_ability,
    bans::{self, SpeciesAvailability},
    combination::check_set_combinations,
    dvs::check_dvs,
    evs::{apply_default_evs, check_evs},
    forme::{apply_starting_forme, normalize_gigantamax_name, resolve_formes},
    ivs::check_ivs,
    level::{apply_default_level, check_level},
    moveset::{check_ability_origin, check_moveset},
    names::{FieldSelection, resolve_names, resolve_tera_type},
    nickname::check_nickname,
};
use crate::{
    context::ValidationContext,
    hooks::RuleHooks,
    origin::{OriginConstraints, check_origin},
    problem::{ProblemCollector, TeamViolation},
    resolved_set::ResolvedSet,
};

/// Resolves the selected fields and the name of `set` from its input.
#[inline(always)]
pub(crate) fn resolve_set<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    fields: FieldSelection,
    problems: &mut ProblemCollector<'_>,
) {
    resolve_fields(context, set, fields, problems);
    normalize_name(context, set, problems);
}

#[inline(never)]
pub(crate) fn resolve_fields<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    fields: FieldSelection,
    problems: &mut ProblemCollector<'_>,
) {
    resolve_names(context, set, fields, problems);
    apply_default_level(context, set);
}

/// Normalizes a `-Gmax` species name, and checks the nickname.
#[inline(always)]
pub(crate) fn normalize_name<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
) {
    normalize_gigantamax_name(context, set);
    check_nickname(context, set, problems);
}

/// Runs every check on a resolved set. An Other Metagame may call this several times, on a set that it has modified.
///
/// The final constraints are large, so they are passed to `read_constraints` by reference instead of being returned.
#[inline(always)]
pub(crate) fn validate_set<'a, T>(
    context: &'a ValidationContext,
    hooks: &RuleHooks,
    set: &mut ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
    read_constraints: impl FnOnce(&OriginConstraints) -> T,
) -> T {
    normalize_level_and_formes(context, hooks, set, problems);
    let mut constraints = OriginConstraints::new(context, set.species);
    constraints.apply_melmetal_event(context, set);
    run_set_checks(context, hooks, set, &mut constraints, problems);
    read_constraints(&constraints)
}

// This function and the next are never inlined, so that their callees have one call site each and are inlined.
#[inline(never)]
fn normalize_level_and_formes<'a>(
    context: &'a ValidationContext,
    hooks: &RuleHooks,
    set: &mut ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
) {
    check_level(context, set, problems);
    apply_default_evs(context, set);
    if context.obtainable.formes {
        apply_starting_forme(context, set, problems);
    }
    for hook in &hooks.change_set_hooks {
        hook(context, set, problems);
    }
    resolve_formes(context, set, problems);
}

#[inline(never)]
fn run_set_checks<'a>(
    context: &'a ValidationContext,
    hooks: &RuleHooks,
    set: &mut ResolvedSet<'a>,
    constraints: &mut OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    resolve_tera_type(context, set, problems);
    let availability = bans::check_species_ban(context, set, problems);
    bans::check_item_ban(context, set, problems);
    check_ability(context, set, constraints, problems);
    bans::check_ability_ban(context, set, problems);
    if context.generation >= 3 {
        bans::check_nature_ban(context, *set.nature.get_or_insert(natures::SERIOUS), problems);
    }
    set.is_shiny &= context.generation > 1;
    check_move_count(context, set, problems);
    check_spread(context, set, constraints, problems);
    bans::check_move_bans(context, hooks, set, problems);
    // A species that is not in the game has been reported, and has no meaningful learnset or origin.
    if availability == SpeciesAvailability::InGame {
        if context.obtainable.moves {
            check_moveset(context, hooks, set, constraints, problems);
        }
        check_origin(context, set, constraints, problems);
        if context.obtainable.moves {
            check_ability_origin(context, set, constraints, problems);
        }
    }
    check_set_combinations(context, set, problems);
    for hook in &hooks.set_hooks {
        hook(context, hooks, set, problems);
    }
}

/// Checks the IVs and EVs, and fills in those that depend on other fields.
#[inline(always)]
pub(super) fn check_spread(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    if context.obtainable.bans_nonexistent {
        check_ivs(context, set, constraints, problems);
        if context.generation <= 2 {
            check_dvs(context, set, problems);
        }
        check_evs(context, set, problems);
    }
}

#[inline]
fn check_move_count(context: &ValidationContext, set: &mut ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    let max_moves = context.limits.max_move_count;
    if set.move_count == 0 {
        problems.add_violation(SetField::Species, TeamViolation::NoMoves);
    } else if set.move_count > max_moves {
        problems.add_violation(SetField::Move(max_moves), TeamViolation::TooManyMoves { count: set.move_count });
        // Later checks are quadratic in the number of moves.
        set.moves.truncate(max_moves);
    }
}
