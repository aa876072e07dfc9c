//! Fills the fields and the slots that the input leaves empty.

use dexsmith_legality::{Problem, SetEdit};
use dexsmith_team::{Set, SetField};

use super::{candidates::has_blank_ability, state::TeamSearch};
use crate::{
    change::ChangeReason,
    proposal::{PROPOSED_FIELDS, rank_similar_moves},
};

fn is_field_omitted(set: &Set, field: SetField) -> bool {
    match field {
        SetField::Ability => has_blank_ability(set),
        _ => SetEdit::from_field(set, field) == SetEdit::from_field(&Set::new(set.species.clone()), field),
    }
}

impl TeamSearch<'_> {
    /// Completes a legal team. Each added value keeps it legal, so no given value is changed.
    pub fn complete_team(&mut self) -> Result<(), Problem> {
        self.defers_team_problems = false;
        for slot in 0..self.team.sets.len() {
            if let Some(input_slot) = self.members[slot].input_slot
                && !self.members[slot].is_generated
            {
                let input_sets = self.input_sets;
                self.complete_set(slot, &input_sets[input_slot]);
            }
        }
        self.add_missing_members();
        self.resolve_team_problems()
    }

    fn complete_set(&mut self, slot: usize, input_set: &Set) {
        let Some(proposal) = self.create_proposal(slot) else { return };
        let set = &self.team.sets[slot];
        let fallback_moves = rank_similar_moves(None, set, proposal.move_pool, &self.context.game);
        for move_id in proposal.rank_moves(set, &mut self.rng).into_iter().chain(fallback_moves) {
            let set = &self.team.sets[slot];
            if set.moves.len() >= self.context.move_count {
                break;
            }
            if !set.has_move(move_id) {
                self.try_completion(slot, &SetEdit::InsertMove(set.moves.len(), move_id.into()));
            }
        }
        for field in PROPOSED_FIELDS.into_iter().filter(|&field| is_field_omitted(input_set, field)) {
            for edit in self.rank_values(&proposal, slot, field) {
                if edit == SetEdit::from_field(&self.team.sets[slot], field) || self.try_completion(slot, &edit) {
                    break;
                }
            }
        }
    }

    fn try_completion(&mut self, slot: usize, edit: &SetEdit) -> bool {
        let is_accepted = self.try_legal_edit(slot, edit);
        if is_accepted {
            self.members[slot].record_edit(edit, ChangeReason::Incomplete);
        }
        is_accepted
    }
}
