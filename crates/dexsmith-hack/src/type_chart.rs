//! The effectiveness of each of a hack's types against each other.

use std::collections::BTreeMap;

use dexsmith_dex::{Game, Type, TypeId, types};
use dexsmith_species::project::TypeMatchup;

use crate::names::{MappedName, NameTable};

/// The multipliers that Showdown can represent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effectiveness {
    Neutral,
    Weak,
    Resistant,
    Immune,
}

impl Effectiveness {
    pub fn from_type_row(defending_row: &Type, attacking_type: TypeId) -> Self {
        if defending_row.immune_to.contains(attacking_type) {
            Self::Immune
        } else if defending_row.resists.contains(attacking_type) {
            Self::Resistant
        } else if defending_row.weak_to.contains(attacking_type) {
            Self::Weak
        } else {
            Self::Neutral
        }
    }

    /// Rounds `multiplier` away from neutral.
    pub fn from_multiplier(multiplier: f64) -> Self {
        match multiplier {
            0.0 => Self::Immune,
            1.0 => Self::Neutral,
            ..1.0 => Self::Resistant,
            _ => Self::Weak,
        }
    }

    pub fn get_multiplier(self) -> f64 {
        match self {
            Self::Neutral => 1.0,
            Self::Weak => 2.0,
            Self::Resistant => 0.5,
            Self::Immune => 0.0,
        }
    }
}

/// Damage multipliers by attacking and defending type number. An absent pair is neutral.
#[derive(Clone, Debug, Default)]
pub(crate) struct TypeChart(BTreeMap<(u16, u16), f64>);

impl TypeChart {
    pub fn from_matchups(matchups: &[TypeMatchup]) -> Self {
        let mut multipliers = BTreeMap::new();
        for matchup in matchups {
            let multiplier = multipliers.entry((matchup.attacking_type, matchup.defending_type)).or_insert(1.0);
            *multiplier = *multiplier * f64::from(matchup.multiplier_tenths) / 10.0;
        }
        Self(multipliers)
    }

    /// Showdown's generation 4 chart, with the latest matchups for a type that generation 4 does not have.
    pub fn from_showdown(game: &Game, type_names: &NameTable<TypeId>) -> Self {
        let known_types: Vec<_> = type_names
            .iter()
            .filter_map(|(number, name)| Some((number, game.get_row::<Type>(name.showdown_id?)?)))
            .collect();
        let mut multipliers = BTreeMap::new();
        for &(attacking_number, attacking_row) in &known_types {
            for &(defending_number, defending_row) in &known_types {
                let has_later_type = attacking_row.nonstandard.is_some() || defending_row.nonstandard.is_some();
                let row = match game.get_dex().get_current_row::<Type>(defending_row.id) {
                    Some(latest_row) if has_later_type => latest_row,
                    _ => defending_row,
                };
                let multiplier = Effectiveness::from_type_row(row, attacking_row.id).get_multiplier();
                multipliers.insert((attacking_number, defending_number), multiplier);
            }
        }
        Self(multipliers)
    }

    pub fn get_multiplier(&self, attacking_type: u16, defending_type: u16) -> f64 {
        self.0.get(&(attacking_type, defending_type)).copied().unwrap_or(1.0)
    }

    /// Lists `((attacking_type, defending_type), multiplier)` for the pairs that are not neutral.
    pub fn list_multipliers(&self) -> impl Iterator<Item = ((u16, u16), f64)> {
        self.0.iter().map(|(&pair, &multiplier)| (pair, multiplier)).filter(|&(_, multiplier)| multiplier != 1.0)
    }
}

/// Showdown has no type chart entry for `???`, and treats it as neutral.
pub(crate) fn is_typeless(type_name: &MappedName<TypeId>) -> bool {
    type_name.name == "???"
}

/// Showdown's Foresight and Scrappy disable these immunities of the Ghost type and no other row.
pub(crate) fn is_foresight_pair(attacking_type: Option<TypeId>, defending_type: Option<TypeId>) -> bool {
    defending_type == Some(types::GHOST) && matches!(attacking_type, Some(types::NORMAL | types::FIGHTING))
}
