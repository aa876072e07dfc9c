//! Collects the problems that checks report.

use dexsmith_diagnostic::{Severity, Span};
use dexsmith_team::{Set, SetField};

use super::{Problem, Violation};

/// The number of problems at some point. The current set's problems are always last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Checkpoint(usize);

impl Checkpoint {
    pub const START: Self = Self(0);
}

pub(crate) struct ProblemCollector<'a> {
    problems: &'a mut Vec<Problem>,
    warnings: &'a mut Vec<Problem>,
    sets: &'a [Set],
    /// The index in `sets` of the set being checked.
    current_slot: usize,
}

impl<'a> ProblemCollector<'a> {
    pub fn new(problems: &'a mut Vec<Problem>, warnings: &'a mut Vec<Problem>, sets: &'a [Set]) -> Self {
        Self { problems, warnings, sets, current_slot: 0 }
    }

    #[inline]
    pub fn set_current_slot(&mut self, slot: usize) {
        self.current_slot = slot;
    }

    /// Reports `field` of the current set.
    #[cold]
    pub fn add_violation(&mut self, field: SetField, violation: impl Into<Violation>) {
        self.add_slot_violation(self.current_slot, field, violation);
    }

    /// Reports `field` of the set at `slot`, from a check of the whole team.
    #[cold]
    pub fn add_slot_violation(&mut self, slot: usize, field: SetField, violation: impl Into<Violation>) {
        let problem = self.create_problem(slot, field, violation.into());
        insert_in_slot_order(self.problems, problem);
    }

    /// Reports `field` of the current set, at the span of `fallback_field` if the input omits `field`.
    #[cold]
    pub fn add_violation_with_fallback(
        &mut self,
        field: SetField,
        fallback_field: SetField,
        violation: impl Into<Violation>,
    ) {
        let span = self
            .get_span(self.current_slot, field)
            .with_fallback(self.get_visible_span(self.current_slot, fallback_field));
        let problem = Problem { span, ..self.create_problem(self.current_slot, field, violation.into()) };
        insert_in_slot_order(self.problems, problem);
    }

    #[cold]
    pub fn add_warning(&mut self, field: SetField, violation: impl Into<Violation>) {
        let problem = self.create_problem(self.current_slot, field, violation.into());
        self.warnings.push(Problem { severity: Severity::Warning, ..problem });
    }

    /// Reports the team as a whole, at its first set.
    #[cold]
    pub fn add_team_violation(&mut self, violation: impl Into<Violation>) {
        self.add_team_violation_at(0, SetField::Species, violation);
    }

    /// Reports the team as a whole, at the span of `field` of the set at `slot`.
    #[cold]
    pub fn add_team_violation_at(&mut self, slot: usize, field: SetField, violation: impl Into<Violation>) {
        let problem = self.create_problem(slot, field, violation.into());
        self.problems.push(Problem { slot: None, species: None, field: None, ..problem });
    }

    pub fn create_checkpoint(&self) -> Checkpoint {
        Checkpoint(self.problems.len())
    }

    pub fn has_problems_since(&self, checkpoint: Checkpoint) -> bool {
        self.problems.len() > checkpoint.0
    }

    /// Removes the current set's problems after `checkpoint` that match `should_discard`.
    pub fn discard_problems_since(&mut self, checkpoint: Checkpoint, should_discard: impl Fn(&Violation) -> bool) {
        let slot = Some(self.current_slot);
        let is_discarded = |problem: &mut Problem| problem.slot == slot && should_discard(&problem.violation);
        self.problems.extract_if(checkpoint.0.., is_discarded).for_each(drop);
    }

    fn get_span(&self, slot: usize, field: SetField) -> Span {
        self.sets.get(slot).map(|set| set.source.get_span(field)).unwrap_or_default()
    }

    /// Returns the span of `field`, or that of the species if the input omits the field.
    fn get_visible_span(&self, slot: usize, field: SetField) -> Span {
        self.get_span(slot, field).with_fallback(self.get_span(slot, SetField::Species))
    }

    fn create_problem(&self, slot: usize, field: SetField, violation: Violation) -> Problem {
        Problem {
            violation,
            slot: Some(slot),
            species: self.sets.get(slot).and_then(|set| set.species.get_id()),
            field: Some(field),
            span: self.get_visible_span(slot, field),
            severity: Severity::Error,
            typed_names: self.sets.get(slot).and_then(|set| set.source.typed_names.clone()),
        }
    }
}

/// Inserts `problem` after the other problems of its set. A team-wide problem goes last.
pub(crate) fn insert_in_slot_order(problems: &mut Vec<Problem>, problem: Problem) {
    let is_earlier = |other: &Problem| problem.slot.is_none() || other.slot <= problem.slot;
    let index = problems.iter().rposition(is_earlier).map_or(0, |index| index + 1);
    problems.insert(index, problem);
}
