//! Validates the alternative values that a set lists, such as Spore in `Earthquake / Spore`.

use dexsmith_dex::{Game, Move, MoveId};
use dexsmith_diagnostic::Severity;
use dexsmith_rules::MAX_LIST_LENGTH;
use dexsmith_team::{Alternative, AlternativeValue, Name, Set, Team};

use super::team::TeamChecker;
use crate::{
    options::ValidateOptions,
    problem::{Problem, TeamViolation, insert_in_slot_order},
    verdict::Verdict,
};

/// Each alternative costs one validation of the team, so their number is limited.
const MAX_ALTERNATIVE_COUNT: usize = 256;

/// Validates `team` once for each alternative, and adds the problems that are not in `problems` yet.
#[cold]
pub(crate) fn check_alternatives(
    checker: &TeamChecker,
    team: &Team,
    options: &ValidateOptions,
    problems: &mut Vec<Problem>,
) {
    let list_alternatives = || team.sets.iter().flat_map(|set| &set.source.alternatives);
    if let Some(excess_alternative) = list_alternatives().nth(MAX_ALTERNATIVE_COUNT) {
        let count = list_alternatives().count();
        problems.push(Problem {
            violation: TeamViolation::TooManyAlternatives { count, limit: MAX_ALTERNATIVE_COUNT }.into(),
            slot: None,
            species: None,
            field: None,
            span: excess_alternative.span,
            severity: Severity::Error,
            typed_names: None,
        });
        return;
    }
    let mut variant_team = team.clone();
    let mut variant_verdict = Verdict::default();
    // A move list that is longer than any format allows is already an error, and would be slow to copy.
    for (slot, set) in team.sets.iter().enumerate().filter(|(_, set)| set.moves.len() <= MAX_LIST_LENGTH) {
        for alternative in &set.source.alternatives {
            variant_team.sets[slot].apply_alternative(&redirect_duplicate_move(
                &checker.context.game,
                set,
                alternative,
            ));
            checker.validate_team(&variant_team, options, &mut variant_verdict);
            variant_team.sets[slot].clone_from(set);
            for mut problem in variant_verdict.problems.drain(..) {
                if problems
                    .iter()
                    .any(|reported| reported.slot == problem.slot && reported.violation == problem.violation)
                {
                    continue;
                }
                problem.span = alternative.span;
                if problem.slot == Some(slot) {
                    problem.field = Some(alternative.value.get_field());
                }
                insert_in_slot_order(problems, problem);
            }
        }
    }
}

/// If a move slot of `set` already has the alternative's move, applies the alternative to that slot instead.
fn redirect_duplicate_move(game: &Game, set: &Set, alternative: &Alternative) -> Alternative {
    let get_base_move = |name: &Name<MoveId>| Some(game.get_row::<Move>(name.get_id()?)?.base_move);
    let mut redirected = alternative.clone();
    if let AlternativeValue::Move(move_index, name) = &mut redirected.value {
        let base_move = get_base_move(name);
        let is_same_move =
            |other: &Name<MoveId>| other == name || (base_move.is_some() && get_base_move(other) == base_move);
        *move_index = set.moves.iter().position(is_same_move).unwrap_or(*move_index);
    }
    redirected
}
