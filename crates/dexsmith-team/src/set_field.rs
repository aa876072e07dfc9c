//! Identifies one field of a set, and the alternative values that the input listed for it.

use std::fmt;

use dexsmith_dex::{AbilityId, ByStat, ItemId, MoveId, NatureId, TypeId};
use dexsmith_diagnostic::Span;

use crate::name::Name;

/// A field of a [`Set`](crate::Set).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant is the set's field of the same name")]
pub enum SetField {
    Nickname,
    Species,
    Item,
    Ability,
    /// The move at this index of `Set::moves`.
    Move(usize),
    Nature,
    Evs,
    Ivs,
    Gender,
    Shiny,
    Level,
    Happiness,
    Ball,
    HiddenPower,
    Gigantamax,
    DynamaxLevel,
    TeraType,
}

impl fmt::Display for SetField {
    /// Writes the noun that messages use for the field.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Nickname => "nickname",
            Self::Species => "species",
            Self::Item => "item",
            Self::Ability => "ability",
            Self::Move(_) => "moves",
            Self::Nature => "nature",
            Self::Evs => "EVs",
            Self::Ivs => "IVs",
            Self::Gender => "gender",
            Self::Shiny => "shininess",
            Self::Level => "level",
            Self::Happiness => "happiness",
            Self::Ball => "ball",
            Self::HiddenPower => "Hidden Power type",
            Self::Gigantamax => "Gigantamax factor",
            Self::DynamaxLevel => "Dynamax level",
            Self::TeraType => "Tera type",
        })
    }
}

/// A value listed after a field's first value, such as Spore in `Earthquake / Spore`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// The field and its alternative value.
    pub value: AlternativeValue,
    /// The source range of the value.
    pub span: Span,
}

/// The fields that can list alternatives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant is the set's field of the same name")]
pub enum AlternativeValue {
    Item(Name<ItemId>),
    Ability(Name<AbilityId>),
    /// An index into `Set::moves`, and the move that can replace it.
    Move(usize, Name<MoveId>),
    Nature(Name<NatureId>),
    HiddenPower(Name<TypeId>),
    TeraType(Name<TypeId>),
    Evs(ByStat<i32>),
    Ivs(ByStat<i32>),
    Level(i32),
}

impl AlternativeValue {
    /// Returns the field that this value replaces.
    pub fn get_field(&self) -> SetField {
        match self {
            Self::Item(_) => SetField::Item,
            Self::Ability(_) => SetField::Ability,
            Self::Move(move_index, _) => SetField::Move(*move_index),
            Self::Nature(_) => SetField::Nature,
            Self::HiddenPower(_) => SetField::HiddenPower,
            Self::TeraType(_) => SetField::TeraType,
            Self::Evs(_) => SetField::Evs,
            Self::Ivs(_) => SetField::Ivs,
            Self::Level(_) => SetField::Level,
        }
    }
}
