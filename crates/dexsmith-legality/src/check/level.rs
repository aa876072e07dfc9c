//! Resolves the level at which a set is checked, and its level in battle.

use dexsmith_team::{Set, SetField};

use crate::{
    context::ValidationContext,
    problem::{ProblemCollector, StatViolation},
    resolved_set::ResolvedSet,
};

/// Packed text does not distinguish level 100 from an omitted level.
#[inline]
pub(super) fn apply_default_level(context: &ValidationContext, set: &mut ResolvedSet<'_>) {
    if matches!(set.level, 0 | Set::DEFAULT_LEVEL) {
        set.level = context.limits.default_level;
    }
}

#[inline]
pub(super) fn check_level(context: &ValidationContext, set: &mut ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    let limits = &context.limits;
    set.battle_level = limits.adjust_level_down.filter(|&level| set.level >= level).or(limits.adjust_level);
    // A set at the adjusted level can have any real level, so a level 50 Hydreigon is legal in VGC.
    if set.battle_level == Some(set.level) || (set.level == 100 && limits.max_level < 100) {
        set.level = limits.max_level;
    }
    if !(limits.min_level..=limits.max_level).contains(&set.level) {
        problems.add_violation(SetField::Level, StatViolation::LevelOutOfRange { level: set.level });
    }
}
