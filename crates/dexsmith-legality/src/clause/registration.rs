//! The interface through which a rule registers its hooks, once for each format.

use std::sync::Arc;

use dexsmith_dex::{Move, Rule};

use super::entity_set::EntitySet;
use crate::{
    check::set_checker::{SetChecker, SetValidationOverride},
    context::ValidationContext,
    hooks::{FinalizeHook, LearnQuery, RuleHooks},
    problem::{LearnViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

pub(super) trait ThreadSafe: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> ThreadSafe for T {}

pub(super) struct HookRegistrar<'a> {
    pub context: &'a ValidationContext,
    /// The rule being registered.
    pub rule: &'a Rule,
    /// What the rule needs and dexsmith does not have.
    pub unsupported_reason: Option<String>,
    hooks: &'a mut RuleHooks,
    set_override: &'a mut Option<Arc<SetValidationOverride>>,
}

impl<'a> HookRegistrar<'a> {
    pub fn new(
        context: &'a ValidationContext,
        rule: &'a Rule,
        hooks: &'a mut RuleHooks,
        set_override: &'a mut Option<Arc<SetValidationOverride>>,
    ) -> Self {
        Self { context, rule, unsupported_reason: None, hooks, set_override }
    }

    /// Returns `false` for a named rule, and for a format that another format includes.
    pub fn is_root_format(&self) -> bool {
        self.rule.id == self.context.rules.get_root_format().id
    }

    /// Replaces the standard checks of a set. As in Showdown, an included format's override is ignored.
    pub fn override_set_validation(
        &mut self,
        hook: impl for<'s> Fn(&mut SetChecker<'s>, &mut ResolvedSet<'s>, &mut ProblemCollector<'_>) + ThreadSafe,
    ) {
        if self.is_root_format() {
            *self.set_override = Some(Arc::new(hook));
        }
    }

    pub fn add_change_set_hook(
        &mut self,
        hook: impl for<'s> Fn(&'s ValidationContext, &mut ResolvedSet<'s>, &mut ProblemCollector<'_>) + ThreadSafe,
    ) {
        self.hooks.change_set_hooks.push(Arc::new(hook));
    }

    /// For a rule that only adds moves. `hook` is not called for a move that the species learns directly.
    pub fn extend_learn_check(
        &mut self,
        hook: impl Fn(&mut LearnQuery<'_, '_>) -> Result<(), LearnViolation> + ThreadSafe,
    ) {
        self.hooks.learn_hook = Some(Arc::new(hook));
    }

    /// For a rule that can also reject a move. `hook` is called for every move.
    pub fn override_learn_check(
        &mut self,
        hook: impl Fn(&mut LearnQuery<'_, '_>) -> Result<(), LearnViolation> + ThreadSafe,
    ) {
        self.extend_learn_check(hook);
        self.hooks.overrides_all_moves = true;
    }

    pub fn add_set_hook(
        &mut self,
        hook: impl Fn(&ValidationContext, &ResolvedSet<'_>, &mut ProblemCollector<'_>) + ThreadSafe,
    ) {
        self.add_set_hook_with_hooks(move |context, _, set, problems| hook(context, set, problems));
    }

    /// For a check that calls the hooks of other rules.
    pub fn add_set_hook_with_hooks(
        &mut self,
        hook: impl Fn(&ValidationContext, &RuleHooks, &ResolvedSet<'_>, &mut ProblemCollector<'_>) + ThreadSafe,
    ) {
        self.hooks.set_hooks.push(Arc::new(hook));
    }

    pub fn add_team_hook(
        &mut self,
        hook: impl Fn(&ValidationContext, &[ResolvedSet<'_>], &mut ProblemCollector<'_>) + ThreadSafe,
    ) {
        self.hooks.team_hooks.push(Arc::new(hook));
    }

    pub fn add_finalize_hook(&mut self, hook: FinalizeHook) {
        self.hooks.finalize_hooks.push(hook);
    }

    /// Removes the moves that match `is_banned` from option lists.
    pub fn exclude_moves_from_options(&mut self, is_banned: impl Fn(&Move) -> bool + ThreadSafe) {
        self.hooks.banned_move_predicates.push(Arc::new(is_banned));
    }

    /// Returns the rule's value, or an empty string.
    pub fn get_value(&self) -> &'a str {
        self.context.rules.get_value(self.rule.id).unwrap_or_default()
    }

    /// Marks the rule as unsupported because its value cannot be parsed. Only a built-in format's value is unchecked.
    pub fn reject_value(&mut self) {
        self.unsupported_reason =
            Some(format!("{} = {}", self.context.get_dex().get_name(self.rule.id), self.get_value()));
    }

    /// Lists the rows of the lookup table in the rule's data, each split into its columns.
    pub fn list_table_rows(&self) -> impl Iterator<Item = Vec<&'a str>> + use<'a> {
        self.context.get_dex().get_text(self.rule.lookup_table).lines().map(|row| row.split(' ').collect())
    }

    /// Parses the name lists in the rule's data. The rule's fingerprint guarantees their number and order.
    pub fn parse_name_lists<const N: usize>(&self) -> [EntitySet; N] {
        let dex = self.context.get_dex();
        let mut lines = dex.get_text(self.rule.name_lists).lines();
        std::array::from_fn(|_| EntitySet::parse_keys(lines.next().unwrap_or_default(), dex))
    }
}
