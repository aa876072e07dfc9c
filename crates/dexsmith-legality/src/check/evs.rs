//! Checks EVs, which are AVs in Let's Go and stat points in Champions.

use dexsmith_dex::{ByStat, Stat, natures};
use dexsmith_team::{Set, SetField};

use crate::{
    context::ValidationContext,
    problem::{Problem, ProblemCollector, StatViolation, Violation},
    resolved_set::ResolvedSet,
};

/// Stat points total 66 at most, so a total this large is an EV spread from another game and not a miscount.
const MIN_EV_SPREAD_TOTAL: i64 = 100;

/// With no EV limit, as in generations 1 and 2, a set that specifies no EVs has the maximum.
#[inline]
pub(super) fn apply_default_evs(context: &ValidationContext, set: &mut ResolvedSet<'_>) {
    if context.limits.max_total_evs.is_none() && set.evs == Set::DEFAULT_EVS {
        set.evs = ByStat::from_value(252);
    }
}

#[inline]
fn sum_evs(evs: ByStat<i32>) -> i64 {
    evs.0.into_iter().map(i64::from).sum()
}

#[inline]
pub(super) fn check_evs(context: &ValidationContext, set: &mut ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    let maximum = context.limits.max_evs_per_stat;
    let is_out_of_range = |value: i32| value.cast_unsigned() > maximum.cast_unsigned();
    if set.evs.0.into_iter().any(is_out_of_range) {
        if context.features.uses_stat_points && sum_evs(set.evs) >= MIN_EV_SPREAD_TOTAL {
            let violation = StatViolation::EvsInsteadOfStatPoints { evs: set.evs, set_count: 1 };
            return problems.add_violation(SetField::Evs, violation);
        }
        for (stat, value) in set.evs.iter().filter(|&(_, value)| is_out_of_range(value)) {
            problems.add_violation(SetField::Evs, StatViolation::EvOutOfRange { stat, value, maximum });
            // If no AVs are allowed, every other problem has the same cause.
            if maximum == 0 {
                return;
            }
        }
    }
    if context.generation == 1 {
        set.evs[Stat::SpD] = set.evs[Stat::SpA];
    } else if context.generation == 2 && set.evs[Stat::SpA] != set.evs[Stat::SpD] {
        problems.add_violation(SetField::Evs, StatViolation::SplitSpecial { is_in_evs: true });
    }
    // In generation 1, the total includes the copied SpD EVs.
    let total = sum_evs(set.evs);
    if let Some(limit) = context.limits.max_total_evs
        && total > limit.into()
    {
        problems.add_violation(SetField::Evs, StatViolation::TooManyEvs { total, limit });
    }
    if !context.rules.get_root_format().is_debug.is_set() && !context.is_sheet_mode {
        check_suspicious_evs(context, set, total, problems);
    }
}

/// Reports sets that the games allow but that are almost always unintended. One extra EV disables each check.
#[inline]
fn check_suspicious_evs(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    total: i64,
    problems: &mut ProblemCollector<'_>,
) {
    let limits = &context.limits;
    let allows_evs = limits.max_total_evs != Some(0);
    if total == 0 && set.level > 1 && allows_evs {
        if !context.features.uses_stat_points || set.nature == Some(natures::SERIOUS) {
            problems.add_violation(SetField::Evs, StatViolation::NoEvs);
        }
    } else if matches!(total, 508 | 510)
        && limits.max_total_evs.is_none_or(|limit| limit != 510 && i64::from(limit) > total)
    {
        problems.add_violation(SetField::Evs, StatViolation::ModernEvTotal { total });
    }
    if set.level == 50 && limits.max_level != 50 && limits.max_total_level.is_none() && allows_evs && total % 4 == 0 {
        problems.add_violation(SetField::Level, StatViolation::Level50);
    }
}

/// Keeps one problem for all the sets that have EVs in a Champions format. Their IV problems have the same cause.
#[cold]
pub(super) fn merge_ev_spread_problems(problems: &mut Vec<Problem>) {
    let is_ev_spread =
        |problem: &&Problem| matches!(problem.violation, Violation::Stat(StatViolation::EvsInsteadOfStatPoints { .. }));
    let mut slots: Vec<_> = problems.iter().filter(is_ev_spread).map(|problem| problem.slot).collect();
    slots.dedup();
    let mut is_first = true;
    problems.retain_mut(|problem| match &mut problem.violation {
        Violation::Stat(StatViolation::EvsInsteadOfStatPoints { set_count, .. }) => {
            *set_count = slots.len();
            std::mem::take(&mut is_first)
        }
        Violation::Stat(StatViolation::IvsNotMaxed) => !slots.contains(&problem.slot),
        _ => true,
    });
}
