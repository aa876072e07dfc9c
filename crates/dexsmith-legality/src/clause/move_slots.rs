//! Formats in which a move has an additional effect because of its slot.

use std::ops::Range;

use dexsmith_team::SetField;

use super::{registration::HookRegistrar, uniqueness::report_duplicates};
use crate::{
    problem::{DuplicateKey, EntityUsage, IneligibleReason, MetagameViolation},
    resolved_set::ResolvedSet,
};

/// Bans restricted moves from the slots that `get_move_indexes` returns.
fn register_restricted_slots(
    registrar: &mut HookRegistrar<'_>,
    get_move_indexes: fn(&ResolvedSet<'_>) -> Range<usize>,
) {
    registrar.add_set_hook(move |context, set, problems| {
        for move_index in get_move_indexes(set) {
            if let Some(move_slot) = set.moves.get(move_index)
                && context.get_bans().moves.is_restricted(move_slot.data.base_move)
            {
                let usage = EntityUsage::MoveSlot(move_index);
                let violation = MetagameViolation::from_move(move_slot.data.id, usage, IneligibleReason::Restricted);
                problems.add_violation(move_slot.get_field(), violation);
            }
        }
    });
}

pub(super) fn register_foresighters(registrar: &mut HookRegistrar<'_>) {
    register_restricted_slots(registrar, |_| 0..1);
}

pub(super) fn register_linked(registrar: &mut HookRegistrar<'_>) {
    register_restricted_slots(registrar, |_| 0..2);
}

/// One slot is affected for each of the species' types.
pub(super) fn register_revelationmons(registrar: &mut HookRegistrar<'_>) {
    register_restricted_slots(registrar, |set| 0..set.species.types.iter().filter(|type_id| type_id.is_some()).count());
}

pub(super) fn register_force_of_the_fallen(registrar: &mut HookRegistrar<'_>) {
    register_restricted_slots(registrar, |set| set.moves.len().saturating_sub(1)..set.moves.len());
}

/// A held Technical Record is a fifth move.
pub(super) fn register_broken_record(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|_, set, problems| {
        if let Some(move_slot) = set.item.and_then(|item| set.find_move(item.record_move.to_option()?)) {
            let violation = MetagameViolation::from_move(
                move_slot.data.id,
                EntityUsage::HeldMove,
                IneligibleReason::AlsoInMoveSlot,
            );
            problems.add_violation(SetField::Item, violation);
        }
    });
    registrar.add_team_hook(|_, sets, problems| {
        report_duplicates(sets, problems, |set| {
            set.item.filter(|item| item.record_move.is_some()).map(|item| DuplicateKey::Item(item.id))
        });
    });
}
