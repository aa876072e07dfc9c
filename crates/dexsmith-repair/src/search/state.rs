//! The state of one search, and its calls to the validator.

use dexsmith_legality::{Problem, SetEdit, Verdict};
use dexsmith_team::{Set, SetField, Team};

use super::member::Member;
use crate::{
    catalog::SpeciesCatalog,
    change::{Change, ChangeReason},
    context::FormatContext,
    proposal::SetProposal,
    rng::Rng,
};

/// The number of validator calls after which a search stops adding members.
const MAX_VALIDATION_COUNT: usize = 30_000;

pub struct TeamSearch<'a> {
    pub(super) catalog: &'a SpeciesCatalog,
    pub(super) context: &'a FormatContext,
    pub(super) input_sets: &'a [Set],
    pub team: Team,
    /// One for each set of `team`.
    pub(super) members: Vec<Member>,
    /// The problems of `team`, without the deferred ones.
    pub(super) problems: Vec<Problem>,
    /// Whether the problems that more members can resolve are ignored.
    pub(super) defers_team_problems: bool,
    /// Whether the input's EVs are Champions stat points, which are converted.
    pub(super) has_stat_points: bool,
    /// The input slots whose sets are not in `team`, with the problem of each.
    pub(super) removed_slots: Vec<(usize, Problem)>,
    pub(super) rng: Rng,
    /// The most recent problem that no edit resolved.
    pub last_failure: Option<Problem>,
    /// The result of the most recent validation, which may be that of a rejected edit.
    trial_verdict: Verdict,
    validation_count: usize,
}

impl<'a> TeamSearch<'a> {
    pub fn new(catalog: &'a SpeciesCatalog, input: &'a Team, seed: u64) -> Self {
        let mut team = input.clone();
        // No text format writes alternatives, so only the first value of each field is repaired.
        for set in &mut team.sets {
            set.source.alternatives.clear();
        }
        let mut search = Self {
            catalog,
            context: &catalog.context,
            input_sets: &input.sets,
            members: team.sets.iter().enumerate().map(|(slot, set)| Member::new(Some(slot), set)).collect(),
            team,
            problems: Vec::new(),
            defers_team_problems: false,
            has_stat_points: false,
            removed_slots: Vec::new(),
            rng: Rng::new(seed),
            last_failure: None,
            trial_verdict: Verdict::default(),
            validation_count: 0,
        };
        search.update_problems();
        search
    }

    pub(super) fn is_budget_exhausted(&self) -> bool {
        self.validation_count >= MAX_VALIDATION_COUNT
    }

    /// Validates the team without replacing `problems`, and returns the problems that are not deferred.
    pub(super) fn run_trial(&mut self) -> &[Problem] {
        self.validation_count += 1;
        self.context.validator.validate_into(&self.team, &mut self.trial_verdict);
        if self.defers_team_problems {
            let codes = &self.context.incomplete_team_codes;
            self.trial_verdict
                .problems
                .retain(|problem| problem.slot.is_some() || !codes.contains(&problem.get_code()));
        }
        &self.trial_verdict.problems
    }

    /// Makes the problems of the most recent trial the current ones.
    pub(super) fn accept_trial(&mut self) {
        std::mem::swap(&mut self.problems, &mut self.trial_verdict.problems);
    }

    pub(super) fn update_problems(&mut self) {
        self.run_trial();
        self.accept_trial();
    }

    /// Applies `edit`, and keeps it if `should_accept` returns `true` for the old and the new problems.
    pub(super) fn try_edit(
        &mut self,
        slot: usize,
        edit: &SetEdit,
        should_accept: impl FnOnce(&Set, &[Problem], &[Problem]) -> bool,
    ) -> bool {
        let old_set = self.team.sets[slot].clone();
        edit.apply_edit(&mut self.team.sets[slot]);
        if self.team.sets[slot] != old_set {
            self.run_trial();
            if should_accept(&self.team.sets[slot], &self.problems, &self.trial_verdict.problems) {
                self.accept_trial();
                return true;
            }
        }
        self.team.sets[slot] = old_set;
        false
    }

    /// Applies `edit` to a set that has no problem, and keeps it if it adds none to the team.
    pub(super) fn try_legal_edit(&mut self, slot: usize, edit: &SetEdit) -> bool {
        self.try_edit(slot, edit, |_, old_problems, new_problems| {
            new_problems.len() <= old_problems.len() && new_problems.iter().all(|problem| problem.slot != Some(slot))
        })
    }

    pub(super) fn insert_member(&mut self, slot: usize, set: Set, member: Member) {
        self.team.sets.insert(slot, set);
        self.members.insert(slot, member);
    }

    pub(super) fn remove_member(&mut self, slot: usize) -> (Set, Member) {
        (self.team.sets.remove(slot), self.members.remove(slot))
    }

    /// Returns `None` if the species of the set at `slot` is unknown.
    pub(super) fn create_proposal(&mut self, slot: usize) -> Option<SetProposal<'a>> {
        let set = &self.team.sets[slot];
        Some(SetProposal::new(self.catalog.get_set_species(set)?, set, self.catalog, &mut self.rng))
    }

    /// Lists the proposed values for `field` of the set at `slot`.
    pub(super) fn rank_values(&mut self, proposal: &SetProposal<'_>, slot: usize, field: SetField) -> Vec<SetEdit> {
        proposal.rank_values(field, &self.team.sets[slot], &self.team.sets, &mut self.rng)
    }

    /// Lists the differences from the input, in the order of its sets.
    pub fn list_changes(&self) -> Vec<Change> {
        let field = SetField::Species;
        let mut changes = Vec::new();
        let mut added_slots = self.input_sets.len()..;
        for (set, member) in self.team.sets.iter().zip(&self.members) {
            match member.input_slot {
                Some(_) if member.reasons.is_empty() => {}
                Some(slot) => member.append_changes(slot, &self.input_sets[slot], set, &mut changes),
                None => changes.push(Change {
                    slot: added_slots.next().unwrap_or_default(),
                    field,
                    old_value: None,
                    new_value: Some(SetEdit::from_field(set, field)),
                    reason: member.find_reason(Some(field)),
                }),
            }
        }
        changes.extend(self.removed_slots.iter().map(|(slot, problem)| Change {
            slot: *slot,
            field,
            old_value: Some(SetEdit::from_field(&self.input_sets[*slot], field)),
            new_value: None,
            reason: ChangeReason::Problem(problem.clone()),
        }));
        changes.sort_by_key(|change| change.slot);
        changes
    }
}
