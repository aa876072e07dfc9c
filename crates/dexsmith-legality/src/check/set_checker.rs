//! The standard checks, for a format that overrides set validation and runs them on modified sets.

use dexsmith_dex::Gender;
use dexsmith_rules::CombinationScope;

use super::{
    names::FieldSelection,
    set::{resolve_set, validate_set},
};
use crate::{
    context::ValidationContext,
    hooks::RuleHooks,
    problem::{ProblemCollector, Violation},
    resolved_set::ResolvedSet,
};

/// A format's `validateSet` hook. In the set that it receives, only the species is resolved.
pub(crate) type SetValidationOverride =
    dyn for<'a> Fn(&mut SetChecker<'a>, &mut ResolvedSet<'a>, &mut ProblemCollector<'_>) + Send + Sync;

/// Whether one pass of the standard checks left any new problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CheckOutcome {
    Passed,
    Failed,
}

pub(crate) struct SetChecker<'a> {
    pub context: &'a ValidationContext,
    hooks: &'a RuleHooks,
    /// Showdown compatibility: every pass adds its set to `teamHas`, so each counts toward the team's combination bans.
    pub(super) counted_sets: Vec<ResolvedSet<'a>>,
}

impl<'a> SetChecker<'a> {
    pub(super) fn new(context: &'a ValidationContext, hooks: &'a RuleHooks) -> Self {
        Self { context, hooks, counted_sets: Vec::new() }
    }

    /// Resolves and checks `set` as a format with no override does.
    pub fn run_standard_checks(&mut self, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) {
        resolve_set(self.context, set, FieldSelection::ALL, problems);
        self.run_checks(set, problems);
    }

    /// Checks a set that is already resolved.
    pub fn run_checks(&mut self, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) -> CheckOutcome {
        self.run_checks_ignoring(set, problems, |_| false)
    }

    pub fn run_checks_ignoring(
        &mut self,
        set: &mut ResolvedSet<'a>,
        problems: &mut ProblemCollector<'_>,
        is_ignored: fn(&Violation) -> bool,
    ) -> CheckOutcome {
        let outcome = self.run_uncounted_checks(set, problems, is_ignored);
        if self.context.get_combinations().iter().any(|ban| ban.scope == CombinationScope::Team) {
            self.counted_sets.push(set.clone());
        }
        outcome
    }

    /// Runs a pass that does not count toward the team's combination bans.
    ///
    /// Showdown compatibility: `validateSet` modifies its argument, so each pass sees what earlier passes filled in.
    pub fn run_uncounted_checks(
        &self,
        set: &mut ResolvedSet<'a>,
        problems: &mut ProblemCollector<'_>,
        is_ignored: fn(&Violation) -> bool,
    ) -> CheckOutcome {
        let checkpoint = problems.create_checkpoint();
        set.gender = set.gender.filter(|&gender| gender != Gender::Genderless);
        set.metagame.pass_ivs = Some(set.ivs);
        validate_set(self.context, self.hooks, set, problems, |_| ());
        problems.discard_problems_since(checkpoint, is_ignored);
        let battle_level = set.battle_level.take();
        if problems.has_problems_since(checkpoint) {
            return CheckOutcome::Failed;
        }
        set.level = battle_level.unwrap_or(set.level);
        CheckOutcome::Passed
    }
}
