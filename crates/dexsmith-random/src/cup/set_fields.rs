//! The level, stats, item filter and cosmetic fields that the Cups share.

use dexsmith_dex::{ByStat, Dex, Item, Species, Stat};
use dexsmith_team::Set;

use crate::rng::Rng;

/// The stat total of a level 100 Sunkern, by the formula of [`compute_balanced_level`].
const TARGET_STAT_TOTAL: f64 = 1307.0;

/// The amount that 31 IVs and 85 EVs add to twice a base stat.
pub const STANDARD_STAT_BONUS: f64 = 52.0;

const MAX_TOTAL_EVS: i32 = 510;

/// Returns the lowest level at which a species with `base_stats` reaches [`TARGET_STAT_TOTAL`].
pub fn compute_balanced_level(base_stats: &ByStat<u16>, stat_bonus: f64) -> i32 {
    let unscaled_stats = ByStat(base_stats.0.map(|base_stat| 2.0 * f64::from(base_stat) + stat_bonus + 100.0));
    let compute_stat_total = |level: f64| {
        let scale_stat = |(stat, value): (Stat, f64)| match stat {
            Stat::Hp => value * level / 100.0 + 10.0,
            // Damage is also proportional to the level.
            Stat::Atk | Stat::SpA => (value * level / 100.0 + 5.0) * level / 100.0,
            _ => value * level / 100.0 + 5.0,
        };
        unscaled_stats.iter().map(|entry| scale_stat(entry) as i32).sum::<i32>()
    };
    let initial_level = (100.0 * TARGET_STAT_TOTAL / (unscaled_stats.0.iter().sum::<f64>() + 35.0)) as i32;
    (initial_level..100)
        .find(|&level| f64::from(compute_stat_total(level.into())) >= TARGET_STAT_TOTAL)
        .unwrap_or(initial_level.max(100))
}

/// Distributes [`MAX_TOTAL_EVS`] randomly.
pub fn generate_random_evs(rng: &mut Rng) -> ByStat<i32> {
    let mut evs = ByStat::from_value(0);
    let mut remaining_evs = MAX_TOTAL_EVS;
    while remaining_evs > 0 {
        let stat_evs = &mut evs.0[rng.sample_index(6)];
        let increment = rng.sample_integer((256 - *stat_evs).min(remaining_evs + 1));
        *stat_evs += increment;
        remaining_evs -= increment;
    }
    evs
}

/// Samples a value in `0..upper_bound` for each stat.
pub fn sample_stat_values(upper_bound: i32, rng: &mut Rng) -> ByStat<i32> {
    ByStat(std::array::from_fn(|_| rng.sample_integer(upper_bound)))
}

/// Returns `true` for Poké Balls and Technical Records, which are numerous and have no effect in battle.
pub fn is_ineffective_item(item: &Item, dex: &Dex) -> bool {
    item.is_ball.is_set() || dex.get_name(item.id).starts_with("TR")
}

/// Returns `true` if a sampled ineffective item is to be sampled again.
pub fn should_resample_ineffective_item(rng: &mut Rng) -> bool {
    rng.sample_bool(19, 20)
}

pub fn randomize_appearance(species: &Species, rng: &mut Rng, set: &mut Set) {
    set.happiness = rng.sample_integer(256);
    set.shiny = rng.sample_shininess();
    set.gender = Some(rng.sample_gender(species.gender.to_option()));
}
