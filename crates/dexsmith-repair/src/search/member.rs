//! Relates a set under repair to the input's set.

use dexsmith_legality::SetEdit;
use dexsmith_team::{Set, SetField};
use smallvec::SmallVec;

use crate::change::{Change, ChangeReason};

/// Every field that the search can edit, except the moves.
pub const SCALAR_FIELDS: [SetField; 16] = {
    use SetField::*;
    [
        Species,
        Nickname,
        Item,
        Ability,
        Nature,
        Evs,
        Ivs,
        Gender,
        Shiny,
        Level,
        Happiness,
        Ball,
        HiddenPower,
        Gigantamax,
        DynamaxLevel,
        TeraType,
    ]
};

/// The history of one set of the team.
#[derive(Clone, Default)]
pub struct Member {
    /// The index of the set in the input; `None` for an added set.
    pub input_slot: Option<usize>,
    pub is_generated: bool,
    /// For each move, its index in the input's set; `None` for an added move.
    pub input_move_indices: SmallVec<Option<usize>, 4>,
    /// The reason for each edit, in order. A move's field has its input index, and is `None` for an added move.
    pub reasons: Vec<(Option<SetField>, ChangeReason)>,
}

impl Member {
    pub fn new(input_slot: Option<usize>, set: &Set) -> Self {
        Self { input_slot, input_move_indices: (0..set.moves.len()).map(Some).collect(), ..Self::default() }
    }

    /// Records an edit that has been applied to the set.
    pub fn record_edit(&mut self, edit: &SetEdit, reason: ChangeReason) {
        let indices = &mut self.input_move_indices;
        let field = match (edit, edit.get_field()) {
            (SetEdit::InsertMove(..), _) => None,
            (_, SetField::Move(index)) => indices.get(index).copied().flatten().map(SetField::Move),
            (_, field) => Some(field),
        };
        match *edit {
            SetEdit::InsertMove(index, _) => indices.insert(index.min(indices.len()), None),
            SetEdit::RemoveMove(index) if index < indices.len() => drop(indices.remove(index)),
            SetEdit::TruncateMoves(move_count) => indices.truncate(move_count),
            _ => {}
        }
        self.reasons.push((field, reason));
    }

    /// Records that `new_set` replaces a whole set, which had `old_move_count` moves.
    pub fn record_replacement(&mut self, new_set: &Set, old_move_count: usize, reason: ChangeReason) {
        let move_indices = 0..new_set.moves.len();
        self.input_move_indices = move_indices.map(|index| (index < old_move_count).then_some(index)).collect();
        self.reasons = vec![(Some(SetField::Species), reason)];
        self.is_generated = true;
    }

    /// Returns the first reason for an edit of `field`, or else the member's first reason.
    pub fn find_reason(&self, field: Option<SetField>) -> ChangeReason {
        let entry = self.reasons.iter().find(|(edited_field, _)| *edited_field == field).or(self.reasons.first());
        entry.map_or(ChangeReason::Incomplete, |(_, reason)| reason.clone())
    }

    /// Appends a change for each field in which `new_set` differs from `old_set`.
    pub fn append_changes(&self, slot: usize, old_set: &Set, new_set: &Set, changes: &mut Vec<Change>) {
        let mut add_change = |field, old_value: Option<SetEdit>, new_value: Option<SetEdit>| {
            if old_value != new_value {
                let reason = self.find_reason(old_value.is_some().then_some(field));
                changes.push(Change { slot, field, old_value, new_value, reason });
            }
        };
        for field in SCALAR_FIELDS {
            add_change(field, Some(SetEdit::from_field(old_set, field)), Some(SetEdit::from_field(new_set, field)));
        }
        let list_new_moves = || self.input_move_indices.iter().zip(&new_set.moves);
        for (index, old_name) in old_set.moves.iter().enumerate() {
            let new_move = list_new_moves().find(|(input_index, _)| **input_index == Some(index));
            let new_value = new_move.map(|(_, name)| SetEdit::ReplaceMove(index, name.clone()));
            add_change(SetField::Move(index), Some(SetEdit::ReplaceMove(index, old_name.clone())), new_value);
        }
        let added_moves = list_new_moves().filter(|(input_index, _)| input_index.is_none());
        for (index, (_, name)) in (old_set.moves.len()..).zip(added_moves) {
            add_change(SetField::Move(index), None, Some(SetEdit::InsertMove(index, name.clone())));
        }
    }
}
