//! The kinds of value that can be counted.

use dexsmith_dex::{AbilityId, Dex, Id, ItemId, MoveId, SpeciesId, TypeId};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each variant is the set's field of the same name")]
pub enum UsageCategory {
    Species,
    Item,
    Ability,
    Move,
    TeraType,
    /// Pairs of species on one team.
    Teammate,
}

impl UsageCategory {
    /// The categories that are counted for each species.
    pub(super) const BREAKDOWN: [Self; 5] = [Self::Item, Self::Ability, Self::Move, Self::TeraType, Self::Teammate];

    pub(super) fn get_key(self) -> &'static str {
        self.into()
    }

    pub(super) fn get_title(self) -> &'static str {
        ["Species", "Items", "Abilities", "Moves", "Tera types", "Teammates"][self as usize]
    }

    /// Returns a number that exceeds the index of each ID of this category.
    pub(super) fn get_id_limit(self, dex: &Dex) -> usize {
        1 + match self {
            Self::Species | Self::Teammate => dex.list_ids::<SpeciesId>().len(),
            Self::Item => dex.list_ids::<ItemId>().len(),
            Self::Ability => dex.list_ids::<AbilityId>().len(),
            Self::Move => dex.list_ids::<MoveId>().len(),
            Self::TeraType => dex.list_ids::<TypeId>().len(),
        }
    }

    pub(super) fn get_name(self, id_index: usize, dex: &Dex) -> &str {
        let index = id_index as u16;
        match self {
            Self::Species | Self::Teammate => dex.get_name(SpeciesId::from_index(index)),
            Self::Item => dex.get_name(ItemId::from_index(index)),
            Self::Ability => dex.get_name(AbilityId::from_index(index)),
            Self::Move => dex.get_name(MoveId::from_index(index)),
            Self::TeraType => dex.get_name(TypeId::from_index(index)),
        }
    }
}
