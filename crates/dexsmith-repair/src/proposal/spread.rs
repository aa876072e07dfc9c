//! Selects the nature, EVs and level of a set.

use dexsmith_dex::{ByStat, Game, Nature, NatureId, Species, Stat};
use dexsmith_legality::Limits;

use dexsmith_team::Set;

use super::moveset_profile::MovesetProfile;
use crate::{context::FormatContext, rng::Rng};

/// From this base Speed up, an attacker invests in Speed instead of HP.
const MIN_FAST_BASE_SPEED: u16 = 70;

/// EVs above this do not raise a stat.
const MAX_EFFECTIVE_EVS: i32 = 252;

pub struct StatPriorities {
    /// In descending order of priority.
    order: [Stat; 6],
    raised_stat: Stat,
    lowered_stat: Stat,
}

/// Selects the stats to invest in. If `set` has a nature or EVs, the result agrees with them.
pub fn select_stat_priorities(
    set: &Set,
    species: &Species,
    profile: &MovesetProfile,
    game: &Game,
    rng: &mut Rng,
) -> StatPriorities {
    let attack = profile.attack_stat;
    let other_attack = if attack == Stat::Atk { Stat::SpA } else { Stat::Atk };
    let nature = set.nature.as_ref().and_then(|name| game.get_row::<Nature>(name.get_id()?));
    let nature_stat = nature.and_then(|nature| nature.increased_stat.to_option());
    let prefers_defense = nature_stat != Some(Stat::SpD) && (nature_stat == Some(Stat::Def) || rng.sample_bool(1, 2));
    let [main_defense, other_defense] = if prefers_defense { [Stat::Def, Stat::SpD] } else { [Stat::SpD, Stat::Def] };
    let mut order = if profile.is_defensive {
        [Stat::Hp, main_defense, other_defense, attack, Stat::Spe, other_attack]
    } else if species.base_stats[Stat::Spe] >= MIN_FAST_BASE_SPEED || nature_stat == Some(Stat::Spe) {
        [attack, Stat::Spe, Stat::Hp, main_defense, other_defense, other_attack]
    } else {
        [attack, Stat::Hp, main_defense, other_defense, Stat::Spe, other_attack]
    };
    order.sort_by_key(|&stat| std::cmp::Reverse(set.evs[stat]));
    let raised_stat = match order {
        [Stat::Hp, stat, ..] => stat,
        [_, Stat::Spe, ..] if rng.sample_bool(2, 3) => Stat::Spe,
        [stat, ..] => stat,
    };
    let is_mixed = profile.other_attack_count > 1 || raised_stat == other_attack;
    StatPriorities { order, raised_stat, lowered_stat: if is_mixed { other_defense } else { other_attack } }
}

impl StatPriorities {
    /// Returns `None` before generation 3, which introduced natures.
    pub fn find_nature(&self, game: &Game) -> Option<NatureId> {
        if game.get_generation() < 3 {
            return None;
        }
        let is_match = |nature: &&Nature| {
            nature.increased_stat.to_option() == Some(self.raised_stat)
                && nature.decreased_stat.to_option() == Some(self.lowered_stat)
        };
        game.list_rows().find(is_match).map(|nature| nature.id)
    }
}

pub fn compute_evs(priorities: &StatPriorities, level: i32, context: &FormatContext) -> ByStat<i32> {
    let limits = &context.limits;
    let max_evs_per_stat = limits.max_evs_per_stat.min(MAX_EFFECTIVE_EVS);
    // Showdown compatibility: `validateStats` rejects a level 50 set whose EV total is a multiple of 4.
    let needs_irregular_total = level == 50 && limits.max_level != 50;
    let mut remaining_evs = match limits.max_total_evs.unwrap_or(6 * max_evs_per_stat) {
        510 if !needs_irregular_total => 508,
        limit if needs_irregular_total && limit > 0 && limit % 4 == 0 => limit - 1,
        limit => limit,
    };
    let mut evs = ByStat::from_value(0);
    for stat in priorities.order {
        evs[stat] = remaining_evs.min(max_evs_per_stat);
        remaining_evs -= evs[stat];
    }
    if context.game.get_generation() <= 2 {
        evs[Stat::SpA] = evs[Stat::SpA].min(evs[Stat::SpD]);
        evs[Stat::SpD] = evs[Stat::SpA];
    }
    evs
}

/// Returns the default level, lowered if necessary so that any selection of members is within the total level limit.
pub fn compute_level(limits: &Limits, team_size: usize) -> i32 {
    let picked_count = limits.picked_team_size.unwrap_or(team_size).max(1) as i32;
    let max_average_level = limits.max_total_level.map_or(i32::MAX, |max_total_level| max_total_level / picked_count);
    limits.default_level.min(max_average_level).max(limits.min_level)
}
