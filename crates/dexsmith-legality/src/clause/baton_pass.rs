//! Clauses that limit what Baton Pass may pass.

use dexsmith_dex::{Boosts, Move, moves};

use super::{entity_set::EntitySet, registration::HookRegistrar};
use crate::{
    problem::{ClauseViolation, EntityId},
    resolved_set::ResolvedSet,
};

/// The index of Speed in `Boosts`, after the four attack and defense stats.
const SPEED_BOOST_INDEX: usize = 4;

/// Bans Baton Pass with any move, item or ability in the clause's list.
pub(super) fn register_listed_effect_ban(registrar: &mut HookRegistrar<'_>) {
    let clause = registrar.rule.id;
    let [banned_entities] = registrar.parse_name_lists();
    registrar.add_set_hook(move |_, set, problems| {
        if let Some(baton_pass) = set.find_move(moves::BATON_PASS)
            && let Some(entity) = banned_entities.list_matches(set).next()
        {
            let violation = ClauseViolation::BatonPass { clause, passed_entities: vec![entity] };
            problems.add_violation(baton_pass.get_field(), violation);
        }
    });
}

/// Allows one set that can pass boosts, with one source of boosts.
pub(super) fn register_one_boost_passer_clause(registrar: &mut HookRegistrar<'_>) {
    let clause = registrar.rule.id;
    let [boost_sources] = registrar.parse_name_lists();
    registrar.add_team_hook(move |_, sets, problems| {
        let mut passer_slot = None;
        for set in sets {
            let Some(baton_pass) = set.find_move(moves::BATON_PASS) else { continue };
            let violation = match (boost_sources.list_matches(set).count(), passer_slot) {
                (0, _) => continue,
                (1, None) => {
                    passer_slot = Some(set.slot);
                    continue;
                }
                (1, Some(first_slot)) => ClauseViolation::SecondBoostPasser { first_slot },
                _ => ClauseViolation::BatonPass { clause, passed_entities: boost_sources.list_matches(set).collect() },
            };
            problems.add_slot_violation(set.slot, baton_pass.get_field(), violation);
        }
    });
}

/// Bans passing both Speed and another stat.
pub(super) fn register_speed_and_stat_ban(registrar: &mut HookRegistrar<'_>) {
    let clause = registrar.rule.id;
    let [stat_moves, speed_abilities, speed_items, stat_abilities, stat_items] = registrar.parse_name_lists();
    registrar.add_set_hook(move |_, set, problems| {
        let Some(baton_pass) = set.find_move(moves::BATON_PASS) else { return };
        let is_speed_move = |data: &Move| raises_speed(&data.boosts) || data.id == moves::FLAME_CHARGE;
        let is_stat_move = |data: &Move| raises_other_stat(&data.boosts) || stat_moves.moves.contains(data.id);
        let speed_source = find_boost_source(set, is_speed_move, &speed_abilities, &speed_items);
        let stat_source = find_boost_source(set, is_stat_move, &stat_abilities, &stat_items);

        let moves = set.moves.iter().map(|move_slot| move_slot.data);
        let z_moves = moves.filter(|data| set.item.is_some_and(|item| item.z_move_type.contains(data.move_type)));
        let list_z_sources = |raises_stat: fn(&Boosts) -> bool| {
            z_moves.clone().filter(move |data| raises_stat(&data.z_boosts)).map(|data| EntityId::Move(data.id))
        };
        let z_speed_source = list_z_sources(raises_speed).next();
        let z_stat_source = list_z_sources(raises_other_stat).max_by_key(|&source| Some(source) == z_speed_source);
        // Only one Z-Move can be used in a battle, so the boosts of two cannot be combined.
        let needs_two_z_moves = speed_source.is_none() && stat_source.is_none() && z_speed_source != z_stat_source;
        if !needs_two_z_moves
            && let Some(speed_source) = speed_source.or(z_speed_source)
            && let Some(stat_source) = stat_source.or(z_stat_source)
        {
            let mut passed_entities = vec![speed_source, stat_source];
            passed_entities.dedup();
            problems.add_violation(baton_pass.get_field(), ClauseViolation::BatonPass { clause, passed_entities });
        }
    });
}

fn find_boost_source(
    set: &ResolvedSet<'_>,
    is_boosting_move: impl Fn(&Move) -> bool,
    abilities: &EntitySet,
    items: &EntitySet,
) -> Option<EntityId> {
    match set.moves.iter().find(|move_slot| is_boosting_move(move_slot.data)) {
        Some(move_slot) => Some(EntityId::Move(move_slot.data.id)),
        None => abilities.list_matches(set).chain(items.list_matches(set)).next(),
    }
}

fn raises_speed(boosts: &Boosts) -> bool {
    boosts[SPEED_BOOST_INDEX] > 0
}

fn raises_other_stat(boosts: &Boosts) -> bool {
    boosts[..SPEED_BOOST_INDEX].iter().any(|&stage_count| stage_count > 0)
}
