//! Selects the sets to edit, replace, remove or add.

use dexsmith_dex::Species;
use dexsmith_legality::{Problem, SetEdit};
use dexsmith_team::Set;

use super::{member::Member, set_repair::RepairScope, state::TeamSearch};
use crate::change::ChangeReason;

impl TeamSearch<'_> {
    /// Makes the team legal. Fails with a problem that no edit resolves.
    pub fn repair_team(&mut self) -> Result<(), Problem> {
        let Some(first_problem) = self.problems.first() else { return Ok(()) };
        if self.context.validator.get_rules().get_root_format().generator.is_some() {
            return Err(first_problem.clone());
        }
        self.convert_stat_points();
        self.remove_excess_members();
        let excess_count = self.removed_slots.len();
        self.set_deferral(true);
        self.repair_or_remove_members();
        // Input sets take precedence over replacements, which could conflict with them.
        let mut rejected_slots = self.removed_slots.split_off(excess_count);
        rejected_slots.sort_by_key(|(input_slot, _)| *input_slot);
        rejected_slots.retain(|(input_slot, problem)| self.reinsert_member(*input_slot, problem).is_err());
        for (input_slot, problem) in rejected_slots {
            if !self.replace_member(input_slot, &problem) {
                self.removed_slots.push((input_slot, problem));
            }
        }
        self.resolve_team_problems()
    }

    /// Sets `defers_team_problems`, and updates the problems to match.
    pub(super) fn set_deferral(&mut self, defers_team_problems: bool) {
        self.defers_team_problems = defers_team_problems;
        if !defers_team_problems || self.problems.iter().any(|problem| problem.slot.is_none()) {
            self.update_problems();
        }
    }

    /// Converts the spreads of a team that was written for Champions.
    fn convert_stat_points(&mut self) {
        self.has_stat_points = !self.input_sets.is_empty()
            && self.input_sets.iter().all(|set| self.context.validator.suggest_ev_conversion(set).is_some());
        if self.has_stat_points {
            (self.team.sets, self.members) = (0..self.input_sets.len()).map(|slot| self.copy_input_set(slot)).unzip();
            self.update_problems();
        }
    }

    /// Returns the input's set at `input_slot` as the search starts with it.
    fn copy_input_set(&self, input_slot: usize) -> (Set, Member) {
        let mut set = self.input_sets[input_slot].clone();
        set.source.alternatives.clear();
        let mut member = Member::new(Some(input_slot), &set);
        if self.has_stat_points
            && let Some(edit) = self.context.validator.suggest_ev_conversion(&set)
        {
            edit.apply_edit(&mut set);
            member.record_edit(&edit, ChangeReason::StatPoints);
        }
        (set, member)
    }

    /// Removes illegal sets, and then the last sets, until the team has the maximum size.
    fn remove_excess_members(&mut self) {
        let Some(size_problem) = self.problems.iter().find(|problem| problem.slot.is_none()).cloned() else { return };
        while self.team.sets.len() > self.context.limits.max_team_size {
            let illegal_slot = self.problems.iter().rev().find_map(|problem| problem.slot);
            self.exclude_member(illegal_slot.unwrap_or(self.team.sets.len() - 1), size_problem.clone());
        }
    }

    fn exclude_member(&mut self, slot: usize, problem: Problem) {
        let (_, member) = self.remove_member(slot);
        self.removed_slots.extend(member.input_slot.map(|input_slot| (input_slot, problem)));
        self.update_problems();
    }

    /// Repairs each illegal set in place. Where that fails, removes the set that causes the most problems.
    fn repair_or_remove_members(&mut self) {
        // Bounds the loop, since the repair of one set can add a problem to another.
        let mut remaining_attempts = 2 * self.team.sets.len();
        while let Some(problem) = self.problems.first()
            && !self.team.sets.is_empty()
        {
            let result = match problem.slot {
                Some(slot) if remaining_attempts > 0 => {
                    remaining_attempts -= 1;
                    self.try_repair_set(slot, RepairScope::Set)
                }
                _ => Err(problem.clone()),
            };
            if let Err(problem) = result {
                let slot = self.select_slot_to_remove(&problem);
                let own_problem =
                    self.problems.iter().find(|other| other.slot == Some(slot) && problem.slot != Some(slot));
                self.exclude_member(slot, own_problem.cloned().unwrap_or(problem));
            }
        }
    }

    /// Calls [`Self::repair_set`], and restores the set if it fails.
    fn try_repair_set(&mut self, slot: usize, scope: RepairScope) -> Result<(), Problem> {
        let old_set = self.team.sets[slot].clone();
        let old_member = self.members[slot].clone();
        let result = self.repair_set(slot, scope);
        if result.is_err() && self.team.sets[slot] != old_set {
            self.team.sets[slot] = old_set;
            self.members[slot] = old_member;
            self.update_problems();
        }
        result
    }

    /// Returns the slot whose removal leaves the fewest problems. A tie selects the slot of `problem`, or the last.
    fn select_slot_to_remove(&mut self, problem: &Problem) -> usize {
        if let Some(slot) = problem.slot
            && (problem.violation.rejects_any_set_of_species()
                || self.problems.iter().all(|other| other.slot == problem.slot))
        {
            return slot;
        }
        let slots = problem.slot.into_iter().chain((0..self.team.sets.len()).rev());
        let count_remaining_problems = |&slot: &usize| {
            let set = self.team.sets.remove(slot);
            let problem_count = self.run_trial().len();
            self.team.sets.insert(slot, set);
            problem_count
        };
        slots.min_by_key(count_remaining_problems).unwrap_or_default()
    }

    /// Returns the index in the team at which the input's set at `input_slot` belongs.
    pub(super) fn find_insertion_slot(&self, input_slot: Option<usize>) -> usize {
        let is_earlier =
            |member: &&Member| input_slot.is_none() || member.input_slot.is_some() && member.input_slot < input_slot;
        self.members.iter().take_while(is_earlier).count()
    }

    /// Inserts `set` into a team that has no problem, and repairs it. On failure, the team is left unchanged.
    pub(super) fn try_add_set(&mut self, set: Set, member: Member, scope: RepairScope) -> Result<(), Problem> {
        let slot = self.find_insertion_slot(member.input_slot);
        self.insert_member(slot, set, member);
        self.update_problems();
        let mut result = self.repair_set(slot, scope);
        // A required member can reveal a problem of an earlier set, such as too high a total level.
        if let Err(Problem { slot: Some(other_slot), .. }) = result
            && other_slot != slot
            && self.team.sets.len() <= self.context.limits.min_team_size
            && self.try_repair_set(other_slot, RepairScope::Team).is_ok()
        {
            result = Ok(());
        }
        if result.is_err() {
            self.remove_member(slot);
            self.problems.clear();
        }
        result
    }

    /// Adds the input's set at `input_slot` again, in its own forme or else in another forme of its species.
    fn reinsert_member(&mut self, input_slot: usize, problem: &Problem) -> Result<(), Problem> {
        let (set, member) = self.copy_input_set(input_slot);
        let Err(failure) = self.try_add_set(set.clone(), member.clone(), RepairScope::Team) else { return Ok(()) };
        let Some(species) = self.catalog.get_set_species(&set) else { return Err(failure) };
        if failure.violation.rejects_any_set_of_species() {
            return Err(failure);
        }
        for forme in self.list_other_formes(species) {
            let edit = SetEdit::Species(forme.id.into());
            let mut forme_set = set.clone();
            let mut forme_member = member.clone();
            edit.apply_edit(&mut forme_set);
            forme_member.record_edit(&edit, ChangeReason::Problem(problem.clone()));
            if self.try_add_set(forme_set, forme_member, RepairScope::Team).is_ok() {
                return Ok(());
            }
        }
        Err(failure)
    }

    /// Lists the allowed formes with the same base species as `species`, the base forme first.
    fn list_other_formes(&self, species: &Species) -> Vec<Species> {
        let game = &self.context.game;
        let Some(base_species) = game.get_species(species.base_species) else { return Vec::new() };
        let forme_ids =
            [base_species.id].into_iter().chain(game.get_dex().get_list(base_species.other_formes).iter().copied());
        let formes = forme_ids.filter(|&id| id != species.id).filter_map(|id| game.get_species(id));
        formes
            .filter(|forme| forme.battle_only.is_none() && self.catalog.is_species_allowed(forme.id))
            .copied()
            .collect()
    }

    /// Resolves the deferred problems, such as a team that is too small or lacks a required species.
    pub(super) fn resolve_team_problems(&mut self) -> Result<(), Problem> {
        let limits = &self.context.limits;
        if self.context.incomplete_team_codes.len() <= 1
            && self.team.sets.len() >= limits.min_team_size.max(1)
            && self.problems.is_empty()
        {
            return Ok(());
        }
        for _ in 0..=limits.max_team_size {
            self.set_deferral(false);
            let Some(problem) = self.problems.first().cloned() else { return Ok(()) };
            let needs_member =
                self.team.sets.len() < limits.min_team_size.max(1) || self.find_missing_species().is_some();
            if !needs_member
                && (0..self.team.sets.len()).rev().any(|slot| self.try_repair_set(slot, RepairScope::Team).is_ok())
            {
                return Ok(());
            }
            // Otherwise the new member itself must resolve the problem.
            self.set_deferral(needs_member);
            let mut input_slot = None;
            if self.team.sets.len() >= limits.max_team_size && !self.team.sets.is_empty() {
                input_slot = self.remove_member(self.team.sets.len() - 1).1.input_slot;
            }
            let reason = ChangeReason::Problem(problem.clone());
            if !self.add_random_member(input_slot, &reason) {
                return Err(problem);
            }
        }
        self.set_deferral(false);
        self.problems.first().cloned().map_or(Ok(()), Err)
    }
}
