//! The parts of a set that only the checks and the order of effects need.

use dexsmith_dex::{Dex, MoveId, Nature, Stat, mechanics::scale_stat_by_level};
use dexsmith_diagnostic::Span;

use crate::script::{DEFAULT_EV, DEFAULT_IV, DEFAULT_LEVEL, Object, SetKey, StatKey};

#[derive(Clone, Debug)]
pub(crate) struct SetSummary {
    /// The position of the species in the script.
    pub span: Span,
    /// The known moves that the set lists, with Hidden Power as one move.
    pub moves: Vec<MoveId>,
    level: i64,
    /// The Speed IV plus a quarter of the EVs.
    speed_bonus: i64,
    speed_nature_percentage: i64,
}

impl SetSummary {
    pub fn new(set: &Object<'_>, span: Span, moves: Vec<MoveId>, dex: &Dex) -> Self {
        let ev = set.get_object(SetKey::Evs).map_or(DEFAULT_EV, |evs| evs.get_number(StatKey::Spe).unwrap_or(0));
        let iv = set.get_object(SetKey::Ivs).and_then(|ivs| ivs.get_number(StatKey::Spe)).unwrap_or(DEFAULT_IV);
        let nature = set.get_text(SetKey::Nature).and_then(|name| dex.get_current_row::<Nature>(dex.find_id(name)?));
        let speed_nature_percentage = match nature {
            Some(nature) if nature.increased_stat.to_option() == Some(Stat::Spe) => 110,
            Some(nature) if nature.decreased_stat.to_option() == Some(Stat::Spe) => 90,
            _ => 100,
        };
        Self {
            span,
            moves,
            level: set.get_number(SetKey::Level).unwrap_or(DEFAULT_LEVEL),
            speed_bonus: iv.clamp(0, DEFAULT_IV) + ev.clamp(0, u8::MAX.into()) / 4,
            speed_nature_percentage,
        }
    }

    /// Returns the Speed stat for a species with `base_speed`.
    pub fn compute_speed(&self, base_speed: u16) -> i64 {
        (scale_stat_by_level(base_speed, self.speed_bonus, self.level) + 5) * self.speed_nature_percentage / 100
    }
}
