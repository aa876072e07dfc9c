//! The rules of the official cups of generations 1 and 2, and of individual old games.

use dexsmith_dex::{LearnSource, LearnSourceMethod, MoveId, SpeciesId, Stat, species};
use dexsmith_rules::rule_values::{EvRange, parse_ev_ranges};
use dexsmith_team::SetField;
use smallvec::SmallVec;

use super::{registration::HookRegistrar, uniqueness::register_fusion_limit};
use crate::{
    context::ValidationContext,
    problem::{CupViolation, MoveExclusionReason, ProblemCollector},
    resolved_set::{ResolvedMove, ResolvedSet},
};

/// Requires that the highest-level set can be picked, together with the lowest-level ones, within the total.
pub(super) fn register_max_total_level(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        let Some(limit) = context.limits.max_total_level else { return };
        let get_level = |set: &ResolvedSet<'_>| i64::from(set.battle_level.unwrap_or(set.level));
        let mut sets_by_level: SmallVec<_, 6> = sets.iter().collect();
        sets_by_level.sort_by_key(|set| get_level(set));
        let Some(highest_set) = sets_by_level.last() else { return };
        let picked_count = context.limits.picked_team_size.unwrap_or(sets.len());
        let other_levels = sets_by_level.iter().take(picked_count - 1).map(|set| get_level(set));
        let total = get_level(highest_set) + other_levels.sum::<i64>();
        if picked_count <= sets.len() && total > limit.into() {
            problems.add_slot_violation(highest_set.slot, SetField::Level, CupViolation::TotalLevel { total, limit });
        }
    });
}

pub(super) fn register_ev_limits(registrar: &mut HookRegistrar<'_>) {
    let Ok(ranges) = parse_ev_ranges(registrar.get_value()) else { return registrar.reject_value() };
    registrar.add_set_hook(move |context, set, problems| {
        for &EvRange { stat, minimum, maximum } in &ranges {
            if !context.is_sheet_mode && !(minimum..=maximum).contains(&set.evs[stat]) {
                problems.add_violation(SetField::Evs, CupViolation::EvOutsideLimits { stat, minimum, maximum });
            }
        }
    });
}

/// Lists every learnset entry for a move in the set's lineage, including those that the format excludes.
fn list_learnset_entries<'a>(
    context: &'a ValidationContext,
    set: &ResolvedSet<'_>,
    move_id: MoveId,
) -> impl Iterator<Item = LearnSource> + use<'a> {
    context
        .game
        .list_lineage(set.species.id)
        .flat_map(move |(_, learnset)| context.game.get_learn_sources(learnset, move_id))
        .copied()
}

fn report_excluded_move(
    move_slot: &ResolvedMove<'_>,
    reason: MoveExclusionReason,
    problems: &mut ProblemCollector<'_>,
) {
    problems.add_violation(move_slot.get_field(), CupViolation::MoveExcluded { move_id: move_slot.data.id, reason });
}

pub(super) fn register_event_moves_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|context, set, problems| {
        for move_slot in &set.moves {
            let mut entries = list_learnset_entries(context, set, move_slot.data.id).peekable();
            if entries.peek().is_some()
                && entries.all(|entry| matches!(entry.get_method(), LearnSourceMethod::Event(_)))
            {
                report_excluded_move(move_slot, MoveExclusionReason::EventOnly, problems);
            }
        }
    });
}

/// A move that a species gained, or learns earlier, in a game released after a cup.
struct LaterMove<T> {
    species: SpeciesId,
    move_id: MoveId,
    /// The parsed third column of the rule's table.
    value: T,
}

fn parse_later_moves<T>(registrar: &HookRegistrar<'_>, parse_value: impl Fn(&str) -> T) -> Vec<LaterMove<T>> {
    let dex = registrar.context.get_dex();
    let parse_row = |row: Vec<&str>| {
        let [species, move_id, value] = row[..] else { return None };
        Some(LaterMove {
            species: dex.find_exact_id(species)?,
            move_id: dex.find_exact_id(move_id)?,
            value: parse_value(value),
        })
    };
    registrar.list_table_rows().filter_map(parse_row).collect()
}

/// This cup predates Yellow. The table's value is the level in the earlier games, if they teach the move at all.
pub(super) fn register_nintendo_cup_1997(registrar: &mut HookRegistrar<'_>) {
    let later_moves = parse_later_moves(registrar, |level| level.parse::<u8>().ok());
    registrar.add_set_hook(move |_, set, problems| {
        for later_move in later_moves.iter().filter(|later_move| later_move.species == set.species.id) {
            if let Some(move_slot) = set.find_move(later_move.move_id)
                && later_move.value.is_none_or(|min_level| set.level < min_level.into())
            {
                let reason = later_move.value.map_or(MoveExclusionReason::LaterGame, MoveExclusionReason::MinLevel);
                report_excluded_move(move_slot, reason, problems);
            }
        }
    });
}

/// This cup predates Crystal and its move tutor. The table's value is Showdown's letter for the method that Crystal adds.
pub(super) fn register_nintendo_cup_2000(registrar: &mut HookRegistrar<'_>) {
    let [tutor_list] = registrar.parse_name_lists();
    let later_moves = parse_later_moves(registrar, |method| method.chars().next());
    registrar.add_set_hook(move |context, set, problems| {
        for move_slot in &set.moves {
            let move_id = move_slot.data.id;
            let list_entries = || list_learnset_entries(context, set, move_id);
            let later_move =
                later_moves.iter().find(|later| later.species == set.species.id && later.move_id == move_id);
            let is_crystal_only = later_move
                .is_some_and(|later| list_entries().all(|entry| has_method_letter(entry.get_method(), later.value)));
            let is_tutor_only = tutor_list.moves.contains(move_id)
                && list_entries()
                    .all(|entry| entry.get_generation() == 2 && entry.get_method() == LearnSourceMethod::Tutor);
            if is_crystal_only || is_tutor_only {
                report_excluded_move(move_slot, MoveExclusionReason::LaterGame, problems);
            }
        }
    });
}

fn has_method_letter(method: LearnSourceMethod, letter: Option<char>) -> bool {
    matches!(
        (method, letter),
        (LearnSourceMethod::Level(_), Some('L'))
            | (LearnSourceMethod::Egg, Some('E'))
            | (LearnSourceMethod::Event(_), Some('S'))
    )
}

/// A bug in FireRed and LeafGreen clears most of a roaming Pokémon's IVs.
pub(super) fn register_frlg_obtainable(registrar: &mut HookRegistrar<'_>) {
    register_fusion_limit(registrar);
    registrar.add_set_hook(|context, set, problems| {
        let is_roaming = matches!(set.species.id, species::RAIKOU | species::ENTEI | species::SUICUNE);
        if is_roaming && !context.is_sheet_mode && set.ivs.iter().any(|(stat, iv)| stat != Stat::Hp && iv > 0) {
            problems.add_violation(SetField::Ivs, CupViolation::RoamingIvs);
        }
    });
}
