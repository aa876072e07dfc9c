//! The search loop: edits one set until the validator reports no problem for it.

use dexsmith_dex::Move;
use dexsmith_legality::{Applicability, Problem, SetEdit, Suggestion, Violation};
use dexsmith_team::{Set, SetField};

use super::{candidates::list_fields, member::SCALAR_FIELDS, state::TeamSearch};
use crate::{change::ChangeReason, proposal::rank_similar_moves};

/// The number of edits after which the repair of a set fails.
const MAX_EDIT_COUNT: usize = 64;

/// The problems that the repair of a set must resolve, and the edits that it may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RepairScope {
    /// The problems of that set.
    Set,
    /// Every problem of the team.
    Team,
    /// Every problem of the team. The set is generated, so a problem of its species rejects it at once.
    GeneratedSet,
}

fn count_occurrences(problem: &Problem, problems: &[Problem]) -> usize {
    problems.iter().filter(|other| other.slot == problem.slot && other.violation == problem.violation).count()
}

/// Returns `true` if `problem` rejects an ability or an item, and `problems` rejects its replacement with the same code.
/// Such an edit is no progress, and hundreds of values could be tried in turn.
fn is_replacement_rejected(problem: &Problem, problems: &[Problem]) -> bool {
    let get_key = |problem: &Problem| (problem.slot, problem.field, problem.get_code());
    matches!(problem.field, Some(SetField::Ability | SetField::Item))
        && problems.iter().any(|other| get_key(other) == get_key(problem))
}

/// The search for an edit that resolves one problem.
struct EditSearch<'a> {
    slot: usize,
    problem: &'a Problem,
    scope: RepairScope,
    /// Earlier states of the set, which a partial edit must not restore.
    visited_sets: &'a [Set],
    /// The first edit that resolved the problem but revealed another.
    partial_edit: Option<SetEdit>,
}

impl TeamSearch<'_> {
    /// Edits the set at `slot` until no problem in `scope` remains. On failure, the set is left partly edited.
    pub(super) fn repair_set(&mut self, slot: usize, scope: RepairScope) -> Result<(), Problem> {
        let is_in_scope = |problem: &&Problem| scope != RepairScope::Set || problem.slot == Some(slot);
        let mut visited_sets = Vec::new();
        loop {
            let mut problems: Vec<_> = self.problems.iter().filter(is_in_scope).cloned().collect();
            // Every other field depends on the species.
            if let Some(index) = problems.iter().position(|problem| problem.field == Some(SetField::Species)) {
                problems = vec![problems.swap_remove(index)];
            }
            let Some(first_problem) = problems.first() else { break };
            visited_sets.push(self.team.sets[slot].clone());
            let is_resolved = visited_sets.len() <= MAX_EDIT_COUNT
                && problems.iter().any(|problem| self.resolve_problem(slot, problem, scope, &visited_sets).is_some());
            if !is_resolved {
                self.last_failure = Some(first_problem.clone());
                return Err(first_problem.clone());
            }
        }
        if let Some(first_set) = visited_sets.first() {
            let input_slot = self.members[slot].input_slot;
            let original_set = match input_slot {
                Some(input_slot) if scope != RepairScope::GeneratedSet => &self.input_sets[input_slot],
                _ => first_set,
            };
            self.restore_fields(slot, original_set);
        }
        Ok(())
    }

    /// Returns the edit that the repair would apply for `problem`, and leaves the team unchanged.
    pub fn suggest_fix(&mut self, problem: &Problem) -> Option<Suggestion> {
        let slot = problem.slot?;
        let old_set = self.team.sets.get(slot)?.clone();
        let old_member = self.members[slot].clone();
        let old_problems = self.problems.clone();
        let mut suggestion = self.resolve_problem(slot, problem, RepairScope::Set, &[]);
        if let Some(Suggestion { edit, applicability: Applicability::Heuristic }) = &mut suggestion
            && let Some(replacement) = self.find_replacement(slot, edit, &old_set)
        {
            *edit = replacement;
        }
        self.team.sets[slot] = old_set;
        self.members[slot] = old_member;
        self.problems = old_problems;
        suggestion
    }

    /// Returns a replacement for the move or the item that `removal` has removed from `old_set`.
    fn find_replacement(&mut self, slot: usize, removal: &SetEdit, old_set: &Set) -> Option<SetEdit> {
        match *removal {
            SetEdit::RemoveMove(index) => {
                self.insert_similar_move(slot, index, old_set, index)?;
                Some(SetEdit::from_field(&self.team.sets[slot], SetField::Move(index)))
            }
            SetEdit::Item(None) => self.add_similar_item(slot),
            _ => None,
        }
    }

    /// Applies and returns the best edit that resolves `problem`.
    fn resolve_problem(
        &mut self,
        slot: usize,
        problem: &Problem,
        scope: RepairScope,
        visited_sets: &[Set],
    ) -> Option<Suggestion> {
        let search = &mut EditSearch { slot, problem, scope, visited_sets, partial_edit: None };
        let suggestions = self.context.validator.suggest_edits(problem, &self.team.sets[slot]);
        if let Some(suggestion) = suggestions.iter().find(|suggestion| self.try_complete_edit(search, &suggestion.edit))
        {
            return Some(suggestion.clone());
        }
        // An event may fix several fields, and a misspelled name hides the problems of the correct name.
        let is_intended = |suggestion: &&Suggestion| {
            Some(&suggestion.edit) == search.partial_edit.as_ref()
                && (suggestion.applicability == Applicability::Safe || matches!(problem.violation, Violation::Name(_)))
        };
        if let Some(suggestion) = suggestions.iter().find(is_intended) {
            self.apply_partial_edit(search);
            return Some(suggestion.clone());
        }
        let is_species_rejected = problem.violation.rejects_any_set_of_species()
            || scope == RepairScope::GeneratedSet && problem.field == Some(SetField::Species);
        let fields = if is_species_rejected { Vec::new() } else { list_fields(problem, &self.team.sets[slot]) };
        let complete_edit = fields.into_iter().find_map(|field| {
            let candidates = self.list_candidates(slot, field, problem);
            candidates.into_iter().find(|edit| self.try_complete_edit(search, edit))
        });
        let edit = complete_edit.or_else(|| self.apply_partial_edit(search))?;
        Some(Suggestion { edit, applicability: Applicability::Heuristic })
    }

    /// Keeps `edit` if it resolves the problem and reduces the number of problems.
    fn try_complete_edit(&mut self, search: &mut EditSearch<'_>, edit: &SetEdit) -> bool {
        // A generated set already has its share of the total level limit.
        if search.scope == RepairScope::GeneratedSet
            && matches!(*edit, SetEdit::Level(level) if level > self.team.sets[search.slot].level)
        {
            return false;
        }
        let is_accepted = self.try_edit(search.slot, edit, |new_set, old_problems, new_problems| {
            if count_occurrences(search.problem, new_problems) >= count_occurrences(search.problem, old_problems) {
                return false;
            }
            if search.partial_edit.is_none()
                && !search.visited_sets.contains(new_set)
                && !is_replacement_rejected(search.problem, new_problems)
            {
                search.partial_edit = Some(edit.clone());
            }
            new_problems.len() < old_problems.len()
        });
        if is_accepted {
            self.members[search.slot].record_edit(edit, ChangeReason::Problem(search.problem.clone()));
        }
        is_accepted
    }

    fn apply_partial_edit(&mut self, search: &mut EditSearch<'_>) -> Option<SetEdit> {
        let edit = search.partial_edit.take()?;
        edit.apply_edit(&mut self.team.sets[search.slot]);
        self.members[search.slot].record_edit(&edit, ChangeReason::Problem(search.problem.clone()));
        self.update_problems();
        Some(edit)
    }

    /// Reverts the edits that later ones made unnecessary, and replaces each removed move and item.
    fn restore_fields(&mut self, slot: usize, original_set: &Set) {
        if self.members[slot].reasons.len() > 1 {
            for field in SCALAR_FIELDS {
                if field != SetField::Evs || !self.has_stat_points {
                    self.try_legal_edit(slot, &SetEdit::from_field(original_set, field));
                }
            }
            self.fill_removed_moves(slot, original_set, |search, index, input_index| {
                search.try_legal_edit(slot, &SetEdit::InsertMove(index, original_set.moves[input_index].clone()))
            });
        }
        self.fill_removed_moves(slot, original_set, |search, index, input_index| {
            search.insert_similar_move(slot, index, original_set, input_index).is_some()
        });
        if original_set.item.is_some() && self.team.sets[slot].item.is_none() {
            self.add_similar_item(slot);
        }
    }

    /// Calls `insert_move` with the insertion index and the original index of each removed move, while the set has room.
    fn fill_removed_moves(
        &mut self,
        slot: usize,
        original_set: &Set,
        mut insert_move: impl FnMut(&mut Self, usize, usize) -> bool,
    ) {
        let move_count = original_set.moves.len().min(self.context.limits.max_move_count);
        for input_index in 0..original_set.moves.len().min(MAX_EDIT_COUNT) {
            let indices = &self.members[slot].input_move_indices;
            if indices.len() >= move_count || indices.contains(&Some(input_index)) {
                continue;
            }
            let index = indices.iter().take_while(|other| other.is_some_and(|other| other < input_index)).count();
            if insert_move(self, index, input_index) {
                self.members[slot].input_move_indices.insert(index, Some(input_index));
            }
        }
    }

    /// Inserts at `index` the legal move that is most similar to the move of `old_set` at `old_index`.
    fn insert_similar_move(&mut self, slot: usize, index: usize, old_set: &Set, old_index: usize) -> Option<SetEdit> {
        let game = &self.context.game;
        let set = &self.team.sets[slot];
        let move_pool = self.catalog.get_move_pool(self.catalog.get_set_species(set)?);
        let old_move = old_set.moves.get(old_index).and_then(|name| game.get_row::<Move>(name.get_id()?));
        rank_similar_moves(old_move, set, move_pool, game)
            .map(|id| SetEdit::InsertMove(index, id.into()))
            .find(|edit| self.try_addition(slot, edit))
    }

    fn add_similar_item(&mut self, slot: usize) -> Option<SetEdit> {
        let proposal = self.create_proposal(slot)?;
        self.rank_values(&proposal, slot, SetField::Item).into_iter().find(|edit| self.try_addition(slot, edit))
    }

    /// Keeps an added move or item if it adds no problem.
    fn try_addition(&mut self, slot: usize, edit: &SetEdit) -> bool {
        self.try_edit(slot, edit, |_, old_problems, new_problems| {
            new_problems.iter().all(|problem| count_occurrences(problem, old_problems) > 0)
        })
    }
}
