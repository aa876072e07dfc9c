//! Open team sheets.

use dexsmith_dex::moves;

use crate::{set::Set, team::Team};

/// The fields that an open team sheet shows in some formats only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SheetFields {
    /// Shown in Champions formats.
    pub nature: bool,
    /// Shown in generation 8, except under Dynamax Clause.
    pub gigantamax: bool,
    /// Shown in generation 9, except under Terastal Clause.
    pub tera_type: bool,
}

impl SheetFields {
    /// Selects the fields by the generation and game in `format_id`. With no generation, it is 8 or 9.
    pub fn from_format_id(format_id: &str) -> Self {
        let may_be_generation = |prefix| !format_id.starts_with("gen") || format_id.starts_with(prefix);
        let is_champions = format_id.contains("champions");
        Self {
            nature: is_champions,
            gigantamax: may_be_generation("gen8"),
            tera_type: may_be_generation("gen9") && !is_champions,
        }
    }
}

impl Team {
    /// Returns only what Showdown's open team sheet shows (`Battle.showOpenTeamSheets`), with no metadata.
    pub fn to_sheet(&self, fields: SheetFields) -> Self {
        let create_sheet_set = |set: &Set| Set {
            item: set.item.clone(),
            ability: set.ability.clone(),
            moves: set.moves.clone(),
            gender: set.gender,
            level: set.level,
            nature: if fields.nature { set.nature.clone() } else { None },
            gigantamax: fields.gigantamax && set.gigantamax,
            tera_type: if fields.tera_type { set.tera_type.clone() } else { None },
            hidden_power: if set.has_move(moves::HIDDEN_POWER) { set.hidden_power.clone() } else { None },
            ..Set::new(set.species.clone())
        };
        Self::from(self.sets.iter().map(create_sheet_set).collect::<Vec<_>>())
    }
}
