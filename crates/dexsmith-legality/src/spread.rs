//! Computes corrected EV and IV spreads.

use std::cmp::Reverse;

use dexsmith_dex::{ByStat, Stat};
use dexsmith_rules::Limits;

/// EVs above this do not raise a stat.
pub(crate) const MAX_EFFECTIVE_EVS: i32 = 252;

const EVS_PER_STAT_INCREMENT: i64 = 4;

/// Returns the equivalent stat points. The first point equals 4 EVs, and each further one 8.
pub(crate) fn convert_evs_to_stat_points(evs: ByStat<i32>) -> ByStat<i32> {
    ByStat(evs.0.map(|ev| (ev.clamp(0, MAX_EFFECTIVE_EVS) + 4) / 8))
}

/// Returns the equivalent EVs. If their total exceeds `max_total`, the smallest values are reduced.
pub(crate) fn convert_stat_points_to_evs(points: ByStat<i32>, max_total: i32) -> ByStat<i32> {
    let mut evs = ByStat(points.0.map(|point_count| (8 * point_count - 4).max(0)));
    while evs.0.iter().sum::<i32>() > max_total
        && let Some(smallest_ev) = evs.0.iter_mut().filter(|ev| **ev > 0).min()
    {
        *smallest_ev = (*smallest_ev - 8).max(0);
    }
    evs
}

/// Returns `evs` with each value in the format's range.
pub(crate) fn clamp_evs(evs: ByStat<i32>, limits: &Limits) -> ByStat<i32> {
    let maximum = limits.max_evs_per_stat;
    ByStat(evs.0.map(|ev| if ev > maximum { maximum.min(MAX_EFFECTIVE_EVS) } else { ev.max(0) }))
}

/// Scales `evs` down to `max_total` by the largest remainder method. EVs become multiples of 4.
pub(crate) fn scale_evs(evs: ByStat<i32>, max_total: i32, limits: &Limits) -> ByStat<i32> {
    let evs = clamp_evs(evs, limits);
    let total: i64 = evs.0.iter().map(|&ev| i64::from(ev)).sum();
    if total <= i64::from(max_total.max(0)) {
        return evs;
    }
    let unit = if limits.max_evs_per_stat >= MAX_EFFECTIVE_EVS { EVS_PER_STAT_INCREMENT } else { 1 };
    let unit_count = i64::from(max_total.max(0)) / unit;
    let shares = evs.0.map(|ev| i64::from(ev) * unit_count);
    let mut units = shares.map(|share| share / total);
    let mut indices = [0, 1, 2, 3, 4, 5];
    indices.sort_by_key(|&index| Reverse(shares[index] % total));
    let mut spare_unit_count = unit_count - units.iter().sum::<i64>();
    for index in indices {
        if spare_unit_count > 0 && (units[index] + 1) * unit <= i64::from(evs.0[index]) {
            units[index] += 1;
            spare_unit_count -= 1;
        }
    }
    ByStat(units.map(|count| (count * unit) as i32))
}

/// Changes the total by 1, which marks a suspicious spread as intentional.
pub(crate) fn mark_evs_intentional(evs: ByStat<i32>, limits: &Limits) -> ByStat<i32> {
    let mut evs = clamp_evs(evs, limits);
    let is_below_limit = limits.max_total_evs.is_none_or(|limit| evs.0.iter().sum::<i32>() < limit);
    // SpA and SpD are last, because generation 2 requires them to be equal.
    let mut stats = [Stat::Hp, Stat::Def, Stat::Spe, Stat::Atk, Stat::SpD, Stat::SpA].into_iter();
    if is_below_limit && let Some(stat) = stats.clone().find(|&stat| evs[stat] < limits.max_evs_per_stat) {
        evs[stat] += 1;
    } else if let Some(stat) = stats.find(|&stat| evs[stat] > 0) {
        evs[stat] -= 1;
    }
    evs
}

/// Rounds `evs` down to amounts that vitamins give. The result is never all zero, which would be `no-evs`.
pub(crate) fn round_to_vitamin_evs(evs: ByStat<i32>) -> ByStat<i32> {
    let mut rounded_evs = ByStat(evs.0.map(|ev| ev.clamp(0, 100) / 10 * 10));
    if rounded_evs == ByStat::from_value(0) {
        rounded_evs[Stat::Hp] = 10;
    }
    rounded_evs
}

/// Raises the `count` highest IVs to 31.
pub(crate) fn raise_highest_ivs(mut ivs: ByStat<i32>, count: u8) -> ByStat<i32> {
    let mut stats = Stat::ALL;
    stats.sort_by_key(|&stat| Reverse(ivs[stat]));
    for stat in stats.into_iter().take(count.into()) {
        ivs[stat] = 31;
    }
    ivs
}

/// Returns the nearest higher IVs that a transfer from Pokémon GO can have.
pub(crate) fn round_to_go_ivs(mut ivs: ByStat<i32>, minimum: u8) -> ByStat<i32> {
    let round_iv = |iv: i32| iv.max(minimum.into()).min(31) | 1;
    ivs[Stat::Hp] = round_iv(ivs[Stat::Hp]);
    for [physical_stat, special_stat] in [[Stat::Atk, Stat::SpA], [Stat::Def, Stat::SpD]] {
        ivs[physical_stat] = round_iv(ivs[physical_stat].max(ivs[special_stat]));
        ivs[special_stat] = ivs[physical_stat];
    }
    ivs
}
