//! Formulas for stats, DVs and Hidden Power.

use crate::{ByStat, Game, Nature, Stat, Type, TypeId, games};

/// Returns the level-dependent term of a stat: `(2 * base_stat + bonus) * level / 100`.
///
/// `bonus` is the IV plus a quarter of the EVs. The result is 64-bit because a custom rule can allow any level.
#[inline]
pub fn scale_stat_by_level(base_stat: u16, bonus: i64, level: i64) -> i64 {
    (2 * i64::from(base_stat) + bonus) * level / 100
}

/// Returns the maximum HP of any species but Shedinja. `bonus` is the HP IV plus a quarter of the HP EVs.
///
/// ```
/// assert_eq!(dexsmith_dex::mechanics::compute_max_hp(255, 31 + 252 / 4, 100), 714);
/// ```
#[inline]
pub fn compute_max_hp(base_hp: u16, bonus: i64, level: i64) -> i64 {
    scale_stat_by_level(base_hp, bonus + 100, level) + 10
}

/// The formula that a game uses for stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StatFormula {
    /// IVs and EVs, from generation 3.
    Standard,
    /// DVs and stat experience, in generations 1 and 2. An IV is twice a DV, so its lowest bit has no effect.
    Dvs,
    /// AVs and a friendship bonus, in Let's Go.
    AwakeningValues,
    /// Stat points, in Champions. The level and the IVs have no effect.
    StatPoints,
    /// Stat points that scale with the level, in Champions under Level Clause Mod.
    ScaledStatPoints,
}

/// The handling of a stat whose product with the nature's percentage exceeds 16 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum NatureOverflow {
    /// The product wraps around, as in the games.
    #[default]
    Wrap,
    /// The stat is clamped before the multiplication, as under Overflow Stat Mod.
    Clamp,
    /// The product has no limit, as in Custom Game.
    Unbounded,
}

/// The values that determine the stats of one Pokémon.
#[derive(Clone, Copy, Debug)]
pub struct StatInputs<'a> {
    /// The base stats of its species.
    pub base_stats: ByStat<u16>,
    /// Its level, which is clamped to `1..=9999`.
    pub level: i32,
    /// Its IVs, which are clamped to `0..=31`.
    pub ivs: ByStat<i32>,
    /// Its EVs, AVs or stat points, which are clamped to `0..=255`.
    pub evs: ByStat<i32>,
    /// Its nature, or `None` for a neutral one.
    pub nature: Option<&'a Nature>,
    /// The handling of overflow when the nature is applied.
    pub nature_overflow: NatureOverflow,
}

/// The highest level that a battle supports.
pub const MAX_BATTLE_LEVEL: i32 = 9999;

/// Showdown compatibility: `statModify` in Let's Go fixes happiness at 70, which adds 2%.
const FRIENDSHIP_PERCENT: i64 = 102;

impl StatFormula {
    /// Returns the formula of `game`.
    pub fn from_game(game: &Game) -> Self {
        if game.is_based_on(games::CHAMPIONS) {
            Self::StatPoints
        } else if game.is_based_on(games::GEN7LETSGO) {
            Self::AwakeningValues
        } else if game.get_generation() <= 2 {
            Self::Dvs
        } else {
            Self::Standard
        }
    }

    /// Returns the six stats. The caller applies Shedinja's fixed HP.
    ///
    /// ```
    /// use dexsmith_dex::{ByStat, mechanics::{NatureOverflow, StatFormula, StatInputs}};
    ///
    /// let inputs = StatInputs {
    ///     base_stats: ByStat([108, 130, 95, 80, 85, 102]),
    ///     level: 50,
    ///     ivs: ByStat::from_value(31),
    ///     evs: ByStat([4, 252, 0, 0, 0, 252]),
    ///     nature: None,
    ///     nature_overflow: NatureOverflow::Wrap,
    /// };
    /// assert_eq!(StatFormula::Standard.compute_stats(&inputs), ByStat([184, 182, 115, 100, 105, 154]));
    /// ```
    pub fn compute_stats(self, inputs: &StatInputs<'_>) -> ByStat<u32> {
        // The clamped inputs keep every stat far below `u32::MAX`.
        ByStat(Stat::ALL.map(|stat| self.compute_stat(stat, inputs) as u32))
    }

    fn compute_stat(self, stat: Stat, inputs: &StatInputs<'_>) -> i64 {
        let iv = i64::from(inputs.ivs[stat].clamp(0, 31));
        let ev = i64::from(inputs.evs[stat].clamp(0, 255));
        let level = if self == Self::StatPoints { 50 } else { i64::from(inputs.level.clamp(1, MAX_BATTLE_LEVEL)) };
        let bonus = match self {
            Self::Standard => iv + ev / 4,
            Self::Dvs => (iv & !1) + ev / 4,
            Self::AwakeningValues => iv,
            Self::StatPoints | Self::ScaledStatPoints => 31 + (2 * ev - 1).max(0),
        };
        let base_stat = inputs.base_stats[stat];
        let value = match stat {
            Stat::Hp => compute_max_hp(base_stat, bonus, level),
            _ => apply_nature(scale_stat_by_level(base_stat, bonus, level) + 5, stat, inputs),
        };
        match (self, stat) {
            (Self::AwakeningValues, Stat::Hp) => value + ev,
            // Showdown compatibility: `statModify` in Let's Go adds AVs only to HP.
            (Self::AwakeningValues, _) => value * FRIENDSHIP_PERCENT / 100,
            _ => value,
        }
    }
}

fn apply_nature(value: i64, stat: Stat, inputs: &StatInputs<'_>) -> i64 {
    let percent = match inputs.nature {
        Some(nature) if nature.increased_stat.to_option() == Some(stat) => 110,
        Some(nature) if nature.decreased_stat.to_option() == Some(stat) => 90,
        _ => return value,
    };
    let max_product = i64::from(u16::MAX);
    let product = match inputs.nature_overflow {
        NatureOverflow::Wrap => (value * percent) & max_product,
        NatureOverflow::Clamp => value.min(max_product / percent) * percent,
        NatureOverflow::Unbounded => value * percent,
    };
    product / 100
}

/// Returns the HP DV in generations 1 and 2, which consists of the lowest bits of the other DVs. An IV is twice a DV.
///
/// ```
/// use dexsmith_dex::{ByStat, mechanics::compute_hp_dv};
///
/// assert_eq!(compute_hp_dv(&ByStat([0, 28, 30, 30, 30, 30])), 7);
/// ```
#[inline]
pub fn compute_hp_dv(ivs: &ByStat<i32>) -> i32 {
    let get_lowest_bit = |stat| ivs[stat].div_euclid(2) % 2;
    8 * get_lowest_bit(Stat::Atk)
        + 4 * get_lowest_bit(Stat::Def)
        + 2 * get_lowest_bit(Stat::Spe)
        + get_lowest_bit(Stat::SpA)
}

/// Returns the IVs that Showdown assigns for Hidden Power of `type_id`, or `None` if `game` does not have that type.
///
/// ```
/// use dexsmith_dex::{ByStat, Dex, games, mechanics::get_default_hidden_power_ivs, types};
///
/// let game = Dex::builtin().get_game(games::GEN4).unwrap();
/// assert_eq!(get_default_hidden_power_ivs(&game, types::ICE), Some(ByStat([31, 30, 30, 31, 31, 31])));
/// ```
pub fn get_default_hidden_power_ivs(game: &Game, type_id: TypeId) -> Option<ByStat<i32>> {
    let type_data = game.get_row::<Type>(type_id)?;
    let ivs = if game.get_generation() <= 2 {
        type_data.hidden_power_dvs.0.map(|dv| 2 * i32::from(dv))
    } else {
        type_data.hidden_power_ivs.0.map(i32::from)
    };
    Some(ByStat(ivs))
}
