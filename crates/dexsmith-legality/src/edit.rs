//! Edits of one field of a set.

use compact_str::CompactString;
use dexsmith_dex::{AbilityId, ByStat, Dex, Gender, Id, ItemId, MoveId, NatureId, SpeciesId, TypeId};
use dexsmith_diagnostic::Span;
use dexsmith_team::{Name, Set, SetField};

use crate::problem::format_spread;

/// An edit of one field of a set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each undocumented variant is the new value of the set's field of the same name")]
pub enum SetEdit {
    Nickname(CompactString),
    Species(Name<SpeciesId>),
    Item(Option<Name<ItemId>>),
    Ability(Option<Name<AbilityId>>),
    /// Replaces the move at this index.
    ReplaceMove(usize, Name<MoveId>),
    /// Inserts a move before this index, or appends it if the index is the move count.
    InsertMove(usize, Name<MoveId>),
    /// Removes the move at this index.
    RemoveMove(usize),
    /// Removes every move from this index on.
    TruncateMoves(usize),
    Nature(Option<Name<NatureId>>),
    Evs(ByStat<i32>),
    Ivs(ByStat<i32>),
    Gender(Option<Gender>),
    Shiny(bool),
    Level(i32),
    Happiness(i32),
    Ball(Option<Name<ItemId>>),
    HiddenPower(Option<Name<TypeId>>),
    Gigantamax(bool),
    DynamaxLevel(i32),
    TeraType(Option<Name<TypeId>>),
}

impl SetEdit {
    /// Returns the edit that assigns the value that `set` has in `field`.
    pub fn from_field(set: &Set, field: SetField) -> Self {
        match field {
            SetField::Nickname => Self::Nickname(set.nickname.clone()),
            SetField::Species => Self::Species(set.species.clone()),
            SetField::Item => Self::Item(set.item.clone()),
            SetField::Ability => Self::Ability(set.ability.clone()),
            SetField::Move(index) => {
                set.moves.get(index).map_or(Self::RemoveMove(index), |name| Self::ReplaceMove(index, name.clone()))
            }
            SetField::Nature => Self::Nature(set.nature.clone()),
            SetField::Evs => Self::Evs(set.evs),
            SetField::Ivs => Self::Ivs(set.ivs),
            SetField::Gender => Self::Gender(set.gender),
            SetField::Shiny => Self::Shiny(set.shiny),
            SetField::Level => Self::Level(set.level),
            SetField::Happiness => Self::Happiness(set.happiness),
            SetField::Ball => Self::Ball(set.ball.clone()),
            SetField::HiddenPower => Self::HiddenPower(set.hidden_power.clone()),
            SetField::Gigantamax => Self::Gigantamax(set.gigantamax),
            SetField::DynamaxLevel => Self::DynamaxLevel(set.dynamax_level),
            SetField::TeraType => Self::TeraType(set.tera_type.clone()),
        }
    }

    /// Returns the field that this edit changes.
    pub fn get_field(&self) -> SetField {
        match *self {
            Self::Nickname(_) => SetField::Nickname,
            Self::Species(_) => SetField::Species,
            Self::Item(_) => SetField::Item,
            Self::Ability(_) => SetField::Ability,
            Self::ReplaceMove(index, _)
            | Self::InsertMove(index, _)
            | Self::RemoveMove(index)
            | Self::TruncateMoves(index) => SetField::Move(index),
            Self::Nature(_) => SetField::Nature,
            Self::Evs(_) => SetField::Evs,
            Self::Ivs(_) => SetField::Ivs,
            Self::Gender(_) => SetField::Gender,
            Self::Shiny(_) => SetField::Shiny,
            Self::Level(_) => SetField::Level,
            Self::Happiness(_) => SetField::Happiness,
            Self::Ball(_) => SetField::Ball,
            Self::HiddenPower(_) => SetField::HiddenPower,
            Self::Gigantamax(_) => SetField::Gigantamax,
            Self::DynamaxLevel(_) => SetField::DynamaxLevel,
            Self::TeraType(_) => SetField::TeraType,
        }
    }

    /// Applies this edit to `set`. Each remaining move keeps its source range.
    pub fn apply_edit(&self, set: &mut Set) {
        match self.clone() {
            Self::Nickname(nickname) => set.nickname = nickname,
            Self::Species(species) => {
                set.species = species;
                // A slot would select an ability of the new species, but the set is written with the old name.
                set.source.ability_slot = None;
            }
            Self::Item(item) => set.item = item,
            Self::Ability(ability) => {
                set.ability = ability;
                set.source.ability_slot = None;
            }
            Self::ReplaceMove(index, name) => {
                if let Some(old_name) = set.moves.get_mut(index) {
                    *old_name = name;
                }
            }
            Self::InsertMove(index, name) => {
                set.moves.insert(index.min(set.moves.len()), name);
                if index < set.source.moves.len() {
                    set.source.moves.insert(index, Span::default());
                }
            }
            Self::RemoveMove(index) => {
                if index < set.moves.len() {
                    set.moves.remove(index);
                }
                if index < set.source.moves.len() {
                    set.source.moves.remove(index);
                }
            }
            Self::TruncateMoves(move_count) => {
                set.moves.truncate(move_count);
                set.source.moves.truncate(move_count);
            }
            Self::Nature(nature) => set.nature = nature,
            Self::Evs(evs) => set.evs = evs,
            Self::Ivs(ivs) => set.ivs = ivs,
            Self::Gender(gender) => set.gender = gender,
            Self::Shiny(is_shiny) => set.shiny = is_shiny,
            Self::Level(level) => set.level = level,
            Self::Happiness(happiness) => set.happiness = happiness,
            Self::Ball(ball) => set.ball = ball,
            Self::HiddenPower(type_name) => set.hidden_power = type_name,
            Self::Gigantamax(can_gigantamax) => set.gigantamax = can_gigantamax,
            Self::DynamaxLevel(level) => set.dynamax_level = level,
            Self::TeraType(type_name) => set.tera_type = type_name,
        }
    }

    /// Formats the new value as export text does. Returns `None` if the edit leaves the field empty.
    pub fn format_value(&self, dex: &Dex) -> Option<String> {
        fn format_name<I: Id>(name: Option<&Name<I>>, dex: &Dex) -> Option<String> {
            name.map(|name| name.get_text(dex).into())
        }
        let text = match self {
            Self::Nickname(nickname) => nickname.to_string(),
            Self::Species(name) => name.get_text(dex).into(),
            Self::Item(name) | Self::Ball(name) => format_name(name.as_ref(), dex)?,
            Self::Ability(name) => format_name(name.as_ref(), dex)?,
            Self::ReplaceMove(_, name) | Self::InsertMove(_, name) => name.get_text(dex).into(),
            Self::RemoveMove(_) | Self::TruncateMoves(_) => return None,
            Self::Nature(name) => format_name(name.as_ref(), dex)?,
            Self::Evs(evs) => format_spread(*evs, 0),
            Self::Ivs(ivs) if *ivs == Set::DEFAULT_IVS => format_spread(*ivs, 0),
            Self::Ivs(ivs) => format_spread(*ivs, 31),
            Self::Gender(gender) => (*gender)?.to_string(),
            Self::Shiny(is_set) | Self::Gigantamax(is_set) => if *is_set { "Yes" } else { "No" }.into(),
            Self::Level(number) | Self::Happiness(number) | Self::DynamaxLevel(number) => number.to_string(),
            Self::HiddenPower(name) | Self::TeraType(name) => format_name(name.as_ref(), dex)?,
        };
        (!text.is_empty()).then_some(text)
    }
}
