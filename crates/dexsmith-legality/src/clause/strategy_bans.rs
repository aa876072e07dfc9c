//! Clauses that ban a kind of move, item or strategy.

use dexsmith_dex::{Item, Move, species, tags, traits};
use dexsmith_rules::BanList;
use dexsmith_team::SetField;

use super::registration::{HookRegistrar, ThreadSafe};
use crate::problem::{ClauseViolation, EntityId};

fn register_move_ban(registrar: &mut HookRegistrar<'_>, is_banned: impl Fn(&Move) -> bool + Copy + ThreadSafe) {
    let clause = registrar.rule.id;
    registrar.exclude_moves_from_options(is_banned);
    registrar.add_set_hook(move |_, set, problems| {
        for move_slot in set.moves.iter().filter(|move_slot| is_banned(move_slot.data)) {
            let entity = EntityId::Move(move_slot.data.id);
            problems.add_violation(move_slot.get_field(), ClauseViolation::BannedByClause { entity, clause });
        }
    });
}

pub(super) fn register_ohko_clause(registrar: &mut HookRegistrar<'_>) {
    register_move_ban(registrar, |move_data| move_data.is_ohko.is_set());
}

pub(super) fn register_sleep_moves_clause(registrar: &mut HookRegistrar<'_>) {
    register_move_ban(registrar, |move_data| move_data.causes_sleep.is_set());
}

fn register_item_ban(registrar: &mut HookRegistrar<'_>, is_banned: fn(&BanList, &Item) -> bool) {
    let clause = registrar.rule.id;
    registrar.add_set_hook(move |context, set, problems| {
        if let Some(item) = set.item
            && is_banned(context.get_bans(), item)
        {
            let entity = EntityId::Item(item.id);
            problems.add_violation(SetField::Item, ClauseViolation::BannedByClause { entity, clause });
        }
    });
}

pub(super) fn register_gems_clause(registrar: &mut HookRegistrar<'_>) {
    register_item_ban(registrar, |bans, item| item.is_gem.is_set() && !bans.items.is_unbanned(item.id));
}

pub(super) fn register_z_move_clause(registrar: &mut HookRegistrar<'_>) {
    register_item_ban(registrar, |_, item| item.traits.contains(traits::Z_CRYSTAL));
}

pub(super) fn register_signature_item_ban(registrar: &mut HookRegistrar<'_>) {
    register_item_ban(registrar, |bans, item| !item.user_species.is_empty() && !bans.items.is_unbanned(item.id));
}

pub(super) fn register_mega_stone_and_z_crystal_ban(registrar: &mut HookRegistrar<'_>) {
    register_item_ban(registrar, |bans, item| {
        let is_banned_mega_stone = !item.mega_evolutions.is_empty() && !bans.tags.is_unbanned(tags::MEGA);
        (is_banned_mega_stone || item.traits.contains(traits::Z_CRYSTAL)) && !bans.items.is_unbanned(item.id)
    });
}

pub(super) fn register_dynamax_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|_, set, problems| {
        if set.is_gigantamax {
            problems.add_violation(SetField::Gigantamax, ClauseViolation::DynamaxBanned);
        }
    });
}

/// The clause's ban list covers Gravity itself. This hook covers G-Max Gravitas, which also sets Gravity.
pub(super) fn register_gravity_sleep_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|_, sets, problems| {
        let mut moves = sets.iter().flat_map(|set| &set.moves).map(|move_slot| move_slot.data);
        if let Some(orbeetle) = sets.iter().find(|set| set.is_gigantamax && set.species.id == species::ORBEETLE)
            && let Some(sleep_move) = moves.find(|data| data.causes_sleep.is_set() && data.accuracy < 100)
        {
            let violation = ClauseViolation::GravitySleep { sleep_move: sleep_move.id };
            problems.add_slot_violation(orbeetle.slot, SetField::Gigantamax, violation);
        }
    });
}

pub(super) fn register_accuracy_trap_clause(registrar: &mut HookRegistrar<'_>) {
    let [traps] = registrar.parse_name_lists();
    registrar.add_set_hook(move |_, set, problems| {
        if let Some(move_slot) = set.moves.iter().find(|move_slot| move_slot.data.lowers_accuracy.is_set())
            && let Some(trap) = traps.list_matches(set).next()
        {
            let violation = ClauseViolation::AccuracyTrap { accuracy_move: move_slot.data.id, trap };
            problems.add_violation(move_slot.get_field(), violation);
        }
    });
}
