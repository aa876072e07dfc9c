//! Validates a whole team: each set, and then the team-wide rules.

use std::sync::Arc;

use dexsmith_dex::SpeciesId;
use dexsmith_rules::MAX_LIST_LENGTH;
use dexsmith_team::{Set, Team};
use smallvec::SmallVec;

use super::{
    combination::check_team_combinations,
    evs::merge_ev_spread_problems,
    names::{FieldSelection, resolve_species},
    set::{resolve_set, validate_set},
    set_checker::{SetChecker, SetValidationOverride},
    team_composition::{check_one_per_game, check_team_size},
    team_options::{apply_output_options, remove_nicknames, resolve_skipped_set},
};
use crate::{
    context::ValidationContext,
    hooks::RuleHooks,
    options::ValidateOptions,
    problem::{ProblemCollector, TeamViolation},
    resolved_set::ResolvedSet,
    verdict::Verdict,
};

/// A format's rules and logic.
#[derive(Clone)]
pub(crate) struct TeamChecker {
    pub context: ValidationContext,
    pub hooks: RuleHooks,
    pub set_override: Option<Arc<SetValidationOverride>>,
}

impl TeamChecker {
    /// Validates the first value of each field, and overwrites `verdict`.
    pub fn validate_team(&self, team: &Team, options: &ValidateOptions, verdict: &mut Verdict) {
        let context = &self.context;
        verdict.problems.clear();
        verdict.warnings.clear();
        let problems = &mut ProblemCollector::new(&mut verdict.problems, &mut verdict.warnings, &team.sets);
        if context.has_generator() {
            return problems.add_team_violation(TeamViolation::FormatGeneratesTeams);
        }
        if !options.skip_team_checks || team.sets.is_empty() || team.sets.len() > MAX_LIST_LENGTH {
            check_team_size(context, team, problems);
        }
        if team.sets.len() > MAX_LIST_LENGTH {
            return;
        }
        let mut sets = SmallVec::<ResolvedSet<'_>, 6>::new();
        let mut set_checker = SetChecker::new(context, &self.hooks);
        for (slot, input) in team.sets.iter().enumerate() {
            problems.set_current_slot(slot);
            if options.find_skipped_set(input, context.get_dex()).is_some() {
                let skipped_set = resolve_skipped_set(context, slot, input);
                set_checker.counted_sets.extend(skipped_set.clone());
                sets.extend(skipped_set);
            } else if let Some(species) = resolve_species(context, input, problems) {
                // A resolved set is large, so it is checked in place.
                let index = sets.len();
                sets.push(ResolvedSet::new(slot, input, species));
                let set = &mut sets[index];
                if let Some(set_override) = &self.set_override {
                    set_override(&mut set_checker, set, problems);
                } else {
                    resolve_set(context, set, FieldSelection::ALL, problems);
                    validate_set(context, &self.hooks, set, problems, |_| ());
                }
            }
        }
        if options.remove_nicknames {
            remove_nicknames(context, &mut sets);
        }
        if !options.skip_team_checks {
            check_one_per_game(context, &sets, problems);
            let counted_sets = if self.set_override.is_some() { &set_checker.counted_sets[..] } else { &sets };
            check_team_combinations(context, counted_sets, options, problems);
            for hook in &self.hooks.team_hooks {
                hook(context, &sets, problems);
            }
        }

        if verdict.is_legal() {
            self.write_normalized_team(team, &sets, options, &mut verdict.normalized_team);
        } else if context.features.uses_stat_points {
            merge_ev_spread_problems(&mut verdict.problems);
        }
    }

    #[inline]
    fn write_normalized_team(
        &self,
        input: &Team,
        sets: &[ResolvedSet<'_>],
        options: &ValidateOptions,
        output: &mut Team,
    ) {
        output.metadata.clone_from(&input.metadata);
        // Sets are large, so those of the previous legal team are overwritten in place.
        output.sets.resize_with(sets.len(), || Set::new(SpeciesId::default()));
        for (set, output_set) in sets.iter().zip(&mut output.sets) {
            set.write_normalized_set(&self.context, output_set);
            for hook in &self.hooks.finalize_hooks {
                hook(&self.context, set, output_set);
            }
        }
        if options.remove_nicknames || !options.skip_sets.is_empty() {
            apply_output_options(&self.context, options, input, sets, &mut output.sets);
        }
    }
}
