//! The stat line of Pokesol text: `187(252)-205(252)-150-103-111(4)-90 *C0`.

use dexsmith_dex::{
    ByStat, Nature, Species, Stat,
    mechanics::{NatureOverflow, StatFormula, StatInputs},
    species,
};

use crate::{
    parse::{keywords::parse_stat_name, value::parse_small_integer},
    set::Set,
    text::trim_spaces,
};

/// The level at which the line gives the stats.
pub const LEVEL: i32 = 50;

pub struct PokesolStats {
    /// A stat is `None` if it is written as `x`.
    stats: ByStat<Option<i32>>,
    /// The numbers in parentheses, which are stat points in Champions.
    pub evs: ByStat<i32>,
    /// The IVs after `*`.
    ivs: ByStat<Option<i32>>,
}

impl PokesolStats {
    pub fn parse_line(line: &str) -> Option<Self> {
        let line = line.replace('（', "(").replace('）', ")");
        let (stat_list, iv_list) = line.split_once('*').unwrap_or((&line, ""));
        let mut parsed = Self { stats: ByStat::from_value(None), evs: Set::DEFAULT_EVS, ivs: ByStat::from_value(None) };
        let terms: [&str; 6] = stat_list.splitn(7, '-').map(trim_spaces).collect::<Vec<_>>().try_into().ok()?;
        for (stat, term) in Stat::ALL.into_iter().zip(terms) {
            let (value, evs) = term.strip_suffix(')').and_then(|term| term.split_once('(')).unwrap_or((term, "0"));
            parsed.evs[stat] = parse_small_integer(evs)?;
            if !matches!(value, "x" | "X" | "×") {
                parsed.stats[stat] = Some(parse_small_integer(value)?);
            }
        }
        for term in iv_list.split(',').map(trim_spaces).filter(|term| !term.is_empty()) {
            let (stat_name, iv) = term.split_at_checked(1)?;
            parsed.ivs[parse_stat_name(stat_name)?] = Some(parse_small_integer(iv)?);
        }
        Some(parsed)
    }

    /// Returns the IV of `stat`: the one after `*`, or else one that gives the stat's value. Of two such IVs, it is 0 or
    /// else the higher. Returns `None` if no IV gives that value.
    pub fn find_iv(&self, stat: Stat, species: Option<&Species>, nature: Option<&Nature>) -> Option<i32> {
        let default_iv = Set::DEFAULT_IVS[stat];
        let (None, Some(value), Some(species), Some(nature)) = (self.ivs[stat], self.stats[stat], species, nature)
        else {
            return Some(self.ivs[stat].unwrap_or(default_iv));
        };
        let compute_stat = |iv: i32| {
            let inputs = StatInputs {
                base_stats: species.base_stats,
                level: LEVEL,
                ivs: ByStat::from_value(iv),
                evs: self.evs,
                nature: Some(nature),
                nature_overflow: NatureOverflow::Wrap,
            };
            let has_fixed_hp = stat == Stat::Hp && species.id == species::SHEDINJA;
            if has_fixed_hp { 1 } else { StatFormula::Standard.compute_stats(&inputs)[stat] }
        };
        [default_iv, 0]
            .into_iter()
            .chain((1..default_iv).rev())
            .find(|&iv| i64::from(compute_stat(iv)) == i64::from(value))
    }
}
