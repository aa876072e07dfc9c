//! Adjustment of HP EVs and IVs.

use dexsmith_dex::{Stat, mechanics::compute_max_hp};
use dexsmith_team::Set;

/// The way that a game trains stats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatSystem {
    Evs,
    /// Generations 1 and 2, which have no limit on the total.
    StatExperience,
    /// Champions, which has stat points and fixed IVs.
    StatPoints,
    /// Let's Go, in which the generator lowers only IVs.
    AwakeningValues,
}

/// A constraint on a set's maximum HP.
#[derive(Clone, Copy)]
pub enum HpTarget {
    Maximum,
    /// The divisor must be a power of two.
    MultipleOf(i64),
    /// The divisor must be a power of two.
    NotMultipleOf(i64),
    /// One less than a multiple of 10, to reduce Life Orb recoil, if that costs at most [`MAX_HP_REDUCTION`].
    BelowMultipleOfTen,
    /// Rounded down to an even number.
    RoundedToEven,
}

const MAX_HP_REDUCTION: i64 = 3;

#[inline]
pub fn compute_set_hp(stat_system: StatSystem, base_hp: u16, set: &Set) -> i64 {
    let evs = set.evs[Stat::Hp];
    let ev_bonus = if stat_system == StatSystem::StatPoints { (2 * evs - 1).max(0) } else { evs >> 2 };
    compute_max_hp(base_hp, (set.ivs[Stat::Hp] + ev_bonus).into(), set.level.into())
}

/// Lowers the HP EVs or IV of `set` until its HP satisfies `target`, if that is possible.
pub fn adjust_hp(target: HpTarget, stat_system: StatSystem, base_hp: u16, set: &mut Set) {
    let max_hp = compute_set_hp(stat_system, base_hp, set);
    match target {
        HpTarget::Maximum => {}
        HpTarget::MultipleOf(divisor) => reduce_hp_evs_until(|hp| hp & (divisor - 1) == 0, stat_system, base_hp, set),
        HpTarget::NotMultipleOf(divisor) => {
            reduce_hp_evs_until(|hp| hp & (divisor - 1) != 0, stat_system, base_hp, set)
        }
        HpTarget::BelowMultipleOfTen => reduce_hp_to(max_hp / 10 * 10 - 1, max_hp, base_hp, set),
        HpTarget::RoundedToEven => reduce_hp_to(max_hp / 2 * 2, max_hp, base_hp, set),
    }
}

#[inline]
fn reduce_hp_evs_until(is_acceptable: impl Fn(i64) -> bool, stat_system: StatSystem, base_hp: u16, set: &mut Set) {
    let has_stat_points = stat_system == StatSystem::StatPoints;
    let ev_step = if has_stat_points { 1 } else { 4 };
    let min_evs = if has_stat_points { 0 } else { 1 };
    while set.evs[Stat::Hp] > min_evs && !is_acceptable(compute_set_hp(stat_system, base_hp, set)) {
        set.evs[Stat::Hp] -= ev_step;
    }
}

/// Lowers the IV if the HP reaches `target_hp` without EVs, and otherwise lowers the EVs.
fn reduce_hp_to(target_hp: i64, max_hp: i64, base_hp: u16, set: &mut Set) {
    let compute_hp_without_evs = |iv: i32| compute_max_hp(base_hp, iv.into(), set.level.into());
    if !(1..=MAX_HP_REDUCTION).contains(&(max_hp - target_hp)) || target_hp < compute_hp_without_evs(0) {
        return;
    }
    let should_lower_iv = compute_hp_without_evs(set.ivs[Stat::Hp]) >= target_hp;
    if should_lower_iv {
        set.evs[Stat::Hp] = 0;
    }
    while compute_set_hp(StatSystem::Evs, base_hp, set) > target_hp {
        if should_lower_iv { set.ivs[Stat::Hp] -= 1 } else { set.evs[Stat::Hp] -= 4 }
    }
}
