//! Pokemoves: a move slot may hold a species, which then acts as a move.

use dexsmith_dex::{Species, rules};
use dexsmith_rules::MAX_LIST_LENGTH;
use dexsmith_team::{Set, SetField};
use smallvec::SmallVec;

use super::{is_species_available, reinterpret_name};
use crate::{
    check::{
        names::{FieldSelection, resolve_move},
        set::resolve_set,
        set_checker::SetChecker,
    },
    clause::{registration::HookRegistrar, restricted::resolve_starting_forme, uniqueness::get_rule_limit},
    context::ValidationContext,
    problem::{
        DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation, NameViolation, ProblemCollector, TeamViolation,
        Violation,
    },
    resolved_set::ResolvedSet,
};

/// A species in a move slot.
#[derive(Clone, Copy)]
struct Pokemove<'a> {
    move_index: usize,
    species: &'a Species,
}

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    registrar.override_set_validation(validate_set);
    registrar.add_finalize_hook(|context, set, output| {
        let pokemoves = list_battle_pokemoves(context, set);
        output.moves.extend(pokemoves.map(|pokemove| set.input.moves[pokemove.move_index].clone()));
    });
}

fn list_pokemoves<'a>(context: &'a ValidationContext, input: &'a Set) -> impl Iterator<Item = Pokemove<'a>> {
    let unknown_moves =
        input.moves.iter().take(MAX_LIST_LENGTH).enumerate().filter(|(_, name)| name.get_id().is_none());
    unknown_moves
        .filter_map(|(move_index, name)| Some(Pokemove { move_index, species: reinterpret_name(context, name)? }))
}

/// Lists the Pokemoves that reach the battle.
fn list_battle_pokemoves<'a>(
    context: &'a ValidationContext,
    set: &ResolvedSet<'a>,
) -> impl Iterator<Item = Pokemove<'a>> + use<'a> {
    set.metagame.keeps_pokemoves.then(|| list_pokemoves(context, set.input)).into_iter().flatten()
}

fn validate_set<'a>(checker: &mut SetChecker<'a>, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) {
    let context = checker.context;
    let input = set.input;
    if input.moves.len() > context.limits.max_move_count {
        let violation = TeamViolation::TooManyMoves { count: input.moves.len() };
        return problems.add_violation(SetField::Move(context.limits.max_move_count), violation);
    }
    let set_start = problems.create_checkpoint();
    resolve_set(context, set, FieldSelection { moves: false, ..FieldSelection::ALL }, problems);
    let pokemoves: SmallVec<_, 4> = list_pokemoves(context, input).collect();
    for (move_index, name) in input.moves.iter().enumerate() {
        if pokemoves.iter().all(|pokemove| pokemove.move_index != move_index) {
            set.moves.extend(resolve_move(context, name, SetField::Move(move_index), problems));
        }
    }
    set.move_count -= pokemoves.len();

    let standard_moves = set.moves.clone();
    let first_pass_start = problems.create_checkpoint();
    checker.run_checks(set, problems);
    if problems.has_problems_since(set_start) {
        // Showdown compatibility: `validateSet` validates a failed set a second time. If the side effects of the first
        // pass have made it legal, it is accepted without its Pokemoves.
        problems.discard_problems_since(first_pass_start, |_| true);
        problems.discard_problems_since(set_start, |violation| is_fixed_by_first_pass(set, violation));
        if context.obtainable.formes {
            set.species = resolve_starting_forme(context, set.species);
        }
        if set.moves.len() < standard_moves.len() {
            set.moves = standard_moves;
        }
        checker.run_checks(set, problems);
        if !problems.has_problems_since(set_start) {
            return;
        }
    }
    set.metagame.keeps_pokemoves = true;
    check_pokemoves(context, &pokemoves, problems);
}

/// The first pass truncates a nickname, and can replace an invalid Hidden Power type with that of an event.
fn is_fixed_by_first_pass(set: &ResolvedSet<'_>, violation: &Violation) -> bool {
    match violation {
        Violation::Name(NameViolation::InvalidHiddenPowerType { .. }) => set.hidden_power.is_some(),
        Violation::Team(TeamViolation::NicknameTooLong { .. }) => true,
        _ => false,
    }
}

fn check_pokemoves(context: &ValidationContext, pokemoves: &[Pokemove<'_>], problems: &mut ProblemCollector<'_>) {
    let limit = get_rule_limit(context, rules::ALLOWED_POKEMOVES);
    for (index, &Pokemove { move_index, species }) in pokemoves.iter().enumerate() {
        let create_violation = |reason| MetagameViolation::from_species(species.id, EntityUsage::Pokemove, reason);
        let violation = if !is_species_available(context, species) {
            create_violation(IneligibleReason::NotInGame)
        } else if context.get_bans().is_species_banned(species) {
            create_violation(IneligibleReason::Banned)
        } else if context.get_bans().is_species_restricted(species) {
            create_violation(IneligibleReason::Restricted)
        } else if index == limit {
            MetagameViolation::TooManyPokemoves { limit }
        } else {
            continue;
        };
        problems.add_violation(SetField::Move(move_index), violation);
    }
}

/// Allows each Pokemove once in a team. Showdown compatibility: `uniquepokemoves` takes a value, and ignores it.
pub(in crate::clause) fn register_unique_pokemoves(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        let mut slots_by_species = Vec::new();
        for set in sets {
            for Pokemove { move_index, species } in list_battle_pokemoves(context, set) {
                if let Some(&(_, first_slot)) = slots_by_species.iter().find(|&&(id, _)| id == species.id) {
                    let violation =
                        MetagameViolation::Duplicate { key: DuplicateKey::Pokemove(species.id), first_slot };
                    problems.add_slot_violation(set.slot, SetField::Move(move_index), violation);
                }
                slots_by_species.push((species.id, set.slot));
            }
        }
    });
}
