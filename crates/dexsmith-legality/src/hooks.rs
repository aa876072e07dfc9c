//! The extension points at which a rule's logic runs.

use std::sync::Arc;

use dexsmith_dex::{Move, Species, nonstandard, rules};
use dexsmith_team::Set;

use crate::{
    context::ValidationContext,
    origin::{OriginConstraints, check_can_learn_as},
    problem::{LearnViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

type ChangeSetHook =
    dyn for<'a> Fn(&'a ValidationContext, &mut ResolvedSet<'a>, &mut ProblemCollector<'_>) + Send + Sync;
type SetHook = dyn Fn(&ValidationContext, &RuleHooks, &ResolvedSet<'_>, &mut ProblemCollector<'_>) + Send + Sync;
type TeamHook = dyn Fn(&ValidationContext, &[ResolvedSet<'_>], &mut ProblemCollector<'_>) + Send + Sync;
type LearnHook = dyn Fn(&mut LearnQuery<'_, '_>) -> Result<(), LearnViolation> + Send + Sync;
type MovePredicate = dyn Fn(&Move) -> bool + Send + Sync;
pub(crate) type FinalizeHook = fn(&ValidationContext, &ResolvedSet<'_>, &mut Set);

/// The logic of a format's active rules.
#[derive(Clone, Default)]
pub(crate) struct RuleHooks {
    /// `onChangeSet`: may modify a set that is in its starting forme, before the other checks.
    pub change_set_hooks: Vec<Arc<ChangeSetHook>>,
    /// `checkCanLearn`: decides which moves can be learned.
    pub learn_hook: Option<Arc<LearnHook>>,
    /// Whether `learn_hook` must also run for a move that the species learns directly.
    pub overrides_all_moves: bool,
    /// `onValidateSet`
    pub set_hooks: Vec<Arc<SetHook>>,
    /// `onValidateTeam`
    pub team_hooks: Vec<Arc<TeamHook>>,
    /// Each modifies the normalized output of a legal set.
    pub finalize_hooks: Vec<FinalizeHook>,
    /// Each matches the moves that a clause bans for every species. Option lists use them.
    pub banned_move_predicates: Vec<Arc<MovePredicate>>,
}

impl RuleHooks {
    /// Checks that `set` can learn a move under the format's rules, and narrows `constraints` accordingly.
    #[inline]
    pub fn check_can_learn(
        &self,
        context: &ValidationContext,
        set: &ResolvedSet<'_>,
        move_data: &Move,
        constraints: &mut OriginConstraints,
    ) -> Result<(), LearnViolation> {
        let mut query = LearnQuery { context, set, move_data, constraints, ignores_learnsets: false };
        let Some(learn_hook) = &self.learn_hook else { return query.check_own_learnset() };
        // An unobtainable move that the ban check kept has already been granted.
        if move_data.nonstandard.contains(nonstandard::UNOBTAINABLE)
            && context.get_bans().check_move(move_data).is_err()
            && self.grants_unobtainable_move(context, set, move_data)
        {
            return Ok(());
        }
        learn_hook(&mut query)
    }

    /// Returns `true` if an Other Metagame grants the move without using any learnset. Showdown's `omCheckCanLearn`.
    pub fn grants_unobtainable_move(
        &self,
        context: &ValidationContext,
        set: &ResolvedSet<'_>,
        move_data: &Move,
    ) -> bool {
        let Some(learn_hook) = &self.learn_hook else { return false };
        let constraints = &mut OriginConstraints::new(context, set.learnset_species);
        context.has_rule(rules::OM_UNOBTAINABLE_MOVES)
            && learn_hook(&mut LearnQuery { context, set, move_data, constraints, ignores_learnsets: true }).is_ok()
    }
}

/// The arguments of a learn hook: whether `set` can learn one move.
pub(crate) struct LearnQuery<'a, 's> {
    pub context: &'a ValidationContext,
    pub set: &'a ResolvedSet<'s>,
    pub move_data: &'a Move,
    constraints: &'a mut OriginConstraints,
    /// Makes every learnset check fail, to find out what the rule grants by itself.
    pub ignores_learnsets: bool,
}

impl LearnQuery<'_, '_> {
    #[inline]
    pub fn check_own_learnset(&mut self) -> Result<(), LearnViolation> {
        self.check_learnset_of(self.set.learnset_species)
    }

    #[inline]
    pub fn check_learnset_of(&mut self, species: &Species) -> Result<(), LearnViolation> {
        if self.ignores_learnsets {
            return Err(self.create_violation());
        }
        check_can_learn_as(self.context, self.set, species, self.move_data, self.constraints)
    }

    pub fn create_violation(&self) -> LearnViolation {
        LearnViolation::CannotLearn { move_id: self.move_data.id, reason: None }
    }
}
