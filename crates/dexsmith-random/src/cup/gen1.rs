//! The Cups of generation 1, which has DVs and a single Special stat.

use dexsmith_dex::{ByStat, Move, MoveId, Stat, abilities, mechanics::compute_hp_dv, natures, set_lists};
use dexsmith_team::{Name, Set};

use super::{
    move_pools::{MovePools, add_random_moves},
    set_fields::compute_balanced_level,
    species_sampling::FormesByDexNumber,
};
use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm},
    rng::Rng,
    settings::Settings,
};

/// The amount that maximum DVs and stat experience add to twice a base stat.
const MAX_STAT_BONUS: f64 = 93.0;

/// In Hackmons Cup, the level is this number divided by the stat total at level 100.
const LEVEL_NUMERATOR: i32 = 42_500;

/// `SpA` represents Special.
const GEN1_STATS: [Stat; 5] = [Stat::Hp, Stat::Atk, Stat::Def, Stat::SpA, Stat::Spe];

/// Calls `sample_value` for each of `stats` in order, and copies Special Attack to Special Defense.
fn sample_gen1_stats(stats: &[Stat], mut sample_value: impl FnMut() -> i32) -> ByStat<i32> {
    let mut values = ByStat::from_value(0);
    for &stat in stats {
        values[stat] = sample_value();
    }
    values[Stat::SpD] = values[Stat::SpA];
    values
}

/// Samples DVs, and returns them as IVs.
fn sample_ivs(rng: &mut Rng) -> ByStat<i32> {
    let mut ivs = sample_gen1_stats(&GEN1_STATS[1..], || 2 * rng.sample_integer(16));
    ivs[Stat::Hp] = 2 * compute_hp_dv(&ivs);
    ivs
}

pub struct Gen1ChallengeCup {
    formes: FormesByDexNumber,
    move_pools: MovePools,
}

impl Gen1ChallengeCup {
    pub fn new(settings: &Settings) -> Option<Self> {
        let move_pools = MovePools::new(set_lists::GEN1_CHALLENGE_CUP, settings.get_dex())?;
        Some(Self { formes: FormesByDexNumber::from_game(settings, settings.forced_type, |_| true), move_pools })
    }
}

impl TeamAlgorithm for Gen1ChallengeCup {
    fn generate_team(
        &self,
        settings: &Settings,
        _history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        for species in self.formes.sample_team_species(settings, rng)? {
            let set = settings.add_set(sets, species.id, species.base_species);
            set.level =
                settings.adjusted_level.unwrap_or_else(|| compute_balanced_level(&species.base_stats, MAX_STAT_BONUS));
            set.evs = ByStat::from_value(255);
            set.ivs = sample_ivs(rng);
            set.happiness = 0;
            set.ability = Some(abilities::NO_ABILITY.into());
            set.nature = Some(natures::SERIOUS.into());
            add_random_moves(self.move_pools.get_moves(species, settings.get_dex()), 4, rng, set);
        }
        Ok(())
    }
}

pub struct Gen1HackmonsCup {
    formes: FormesByDexNumber,
    /// Showdown compatibility: `randomHCTeam` also samples moves of later games, which are `None`, and discards them.
    move_pool: Vec<Option<MoveId>>,
}

impl Gen1HackmonsCup {
    pub fn new(settings: &Settings) -> Self {
        let is_in_game = |move_data: &Move| {
            move_data.generation <= 1 && move_data.nonstandard.is_none() && move_data.base_move == move_data.id
        };
        Self {
            formes: FormesByDexNumber::from_game(settings, None, |_| true),
            move_pool: settings
                .game
                .list_rows()
                .map(|move_data| is_in_game(move_data).then_some(move_data.id))
                .collect(),
        }
    }
}

impl TeamAlgorithm for Gen1HackmonsCup {
    fn generate_team(
        &self,
        settings: &Settings,
        _history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let mut move_pool = self.move_pool.clone();
        for species in self.formes.sample_team_species(settings, rng)? {
            // Showdown compatibility: `randomHCTeam` samples two types and base stats, which no team format stores.
            let _types = [rng.sample_u32(), rng.sample_u32()];
            let base_stats = sample_gen1_stats(&GEN1_STATS, || rng.sample_integer(256).max(1));
            let set = settings.add_set(sets, species.id, species.base_species);
            while set.moves.len() < settings.max_move_count {
                set.moves.extend(rng.remove_random_element(&mut move_pool).ok_or(PoolExhausted)?.map(Name::Known));
            }
            set.evs = sample_gen1_stats(&GEN1_STATS, || rng.sample_integer(256));
            set.ivs = sample_ivs(rng);
            set.ability = Some(abilities::NO_ABILITY.into());
            set.gender = species.gender.to_option();
            let stat_total: i32 =
                base_stats.iter().map(|(stat, base_stat)| 2 * base_stat + set.ivs[stat] + set.evs[stat] / 4 + 5).sum();
            set.level = settings.adjusted_level.unwrap_or((LEVEL_NUMERATOR / (stat_total + 5)).min(100));
        }
        Ok(())
    }
}
