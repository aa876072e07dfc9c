//! One Pokémon of a team.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use compact_str::CompactString;
use dexsmith_dex::{
    AbilityId, ByStat, Gender, ItemId, MoveId, NatureId, OptionalId, RoleId, Species, SpeciesId, TypeId,
};
use dexsmith_diagnostic::Span;
use smallvec::SmallVec;

use crate::{
    name::Name,
    set_field::{Alternative, AlternativeValue, SetField},
    typed_names::TypedNames,
};

/// One Pokémon. Numbers are kept even if they are out of range, for the validator to report.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Set {
    /// The nickname; empty if it is the species' name.
    pub nickname: CompactString,
    /// The species and forme.
    pub species: Name<SpeciesId>,
    /// The held item.
    pub item: Option<Name<ItemId>>,
    /// The ability.
    pub ability: Option<Name<AbilityId>>,
    /// The moves.
    pub moves: SmallVec<Name<MoveId>, 4>,
    /// The nature.
    pub nature: Option<Name<NatureId>>,
    /// The EVs, which are AVs in Let's Go and stat points in Champions.
    pub evs: ByStat<i32>,
    /// The IVs, which are DVs doubled in generations 1 and 2.
    pub ivs: ByStat<i32>,
    /// The gender.
    pub gender: Option<Gender>,
    /// Whether it is shiny.
    pub shiny: bool,
    /// The level.
    pub level: i32,
    /// The happiness.
    pub happiness: i32,
    /// The Poké Ball.
    pub ball: Option<Name<ItemId>>,
    /// The type of Hidden Power, if it is specified separately from the moves.
    pub hidden_power: Option<Name<TypeId>>,
    /// Whether it can Gigantamax.
    pub gigantamax: bool,
    /// The Dynamax level.
    pub dynamax_level: i32,
    /// The Tera type.
    pub tera_type: Option<Name<TypeId>>,
    /// The source range of each field.
    pub source: SetSource,
}

impl Set {
    /// The level of a set that does not specify it.
    pub const DEFAULT_LEVEL: i32 = 100;
    /// The happiness of a set that does not specify it.
    pub const DEFAULT_HAPPINESS: i32 = 255;
    /// The Dynamax level of a set that does not specify it.
    pub const DEFAULT_DYNAMAX_LEVEL: i32 = 10;
    /// The EVs of a set that does not specify them.
    pub const DEFAULT_EVS: ByStat<i32> = ByStat::from_value(0);
    /// The IVs of a set that does not specify them.
    pub const DEFAULT_IVS: ByStat<i32> = ByStat::from_value(31);

    /// Creates a set with default values for every field but the species.
    #[inline]
    pub fn new(species: impl Into<Name<SpeciesId>>) -> Self {
        Self {
            nickname: CompactString::const_new(""),
            species: species.into(),
            item: None,
            ability: None,
            moves: SmallVec::new(),
            nature: None,
            evs: Self::DEFAULT_EVS,
            ivs: Self::DEFAULT_IVS,
            gender: None,
            shiny: false,
            level: Self::DEFAULT_LEVEL,
            happiness: Self::DEFAULT_HAPPINESS,
            ball: None,
            hidden_power: None,
            gigantamax: false,
            dynamax_level: Self::DEFAULT_DYNAMAX_LEVEL,
            tera_type: None,
            source: SetSource::default(),
        }
    }

    /// Returns `true` if the set has the move `id`.
    #[inline]
    pub fn has_move(&self, id: MoveId) -> bool {
        self.moves.iter().any(|name| name.get_id() == Some(id))
    }

    /// Replaces one field's value and source range with those of `alternative`.
    pub fn apply_alternative(&mut self, alternative: &Alternative) {
        match alternative.value.clone() {
            AlternativeValue::Item(item) => self.item = Some(item),
            AlternativeValue::Ability(ability) => {
                self.ability = Some(ability);
                self.source.ability_slot = None;
            }
            AlternativeValue::Move(move_index, move_name) => {
                if let Some(move_slot) = self.moves.get_mut(move_index) {
                    *move_slot = move_name;
                }
            }
            AlternativeValue::Nature(nature) => self.nature = Some(nature),
            AlternativeValue::HiddenPower(type_name) => self.hidden_power = Some(type_name),
            AlternativeValue::TeraType(type_name) => self.tera_type = Some(type_name),
            AlternativeValue::Evs(evs) => self.evs = evs,
            AlternativeValue::Ivs(ivs) => self.ivs = ivs,
            AlternativeValue::Level(level) => self.level = level,
        }
        if let Some(span) = self.source.get_span_mut(alternative.value.get_field()) {
            *span = alternative.span;
        }
    }
}

/// An ability specified by its slot in the species' abilities, as packed text allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AbilitySlot {
    /// An empty field, which means slot 0.
    Blank,
    /// `0`
    First,
    /// `1`
    Second,
    /// `H`
    Hidden,
    /// `S`
    Special,
}

impl AbilitySlot {
    /// Returns the slot's text in packed format.
    pub fn as_str(self) -> &'static str {
        ["", "0", "1", "H", "S"][self as usize]
    }

    #[inline(always)]
    pub(crate) fn from_letter(text: &str) -> Option<Self> {
        [Self::First, Self::Second, Self::Hidden, Self::Special].into_iter().find(|slot| slot.as_str() == text)
    }

    /// Returns the ability that `species` has in this slot.
    #[inline]
    pub fn get_ability(self, species: &Species) -> Option<AbilityId> {
        species.abilities.0[(self as usize).saturating_sub(1)].to_option()
    }
}

/// A text format of a team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum TeamFormat {
    /// Export text.
    #[default]
    Export,
    /// Packed text.
    Packed,
    /// JSON.
    Json,
}

/// The source range of each field of a set, and other details of its text. Equality and hashing ignore it.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "each span is that of the set's field of the same name")]
pub struct SetSource {
    /// The slot that specified the ability. As on Showdown's server, it refers to generation 9.
    pub ability_slot: Option<AbilitySlot>,
    /// The format of the text.
    pub team_format: TeamFormat,
    /// For a Random Battle set, the role that it was generated for.
    pub role: OptionalId<RoleId>,
    /// For a set with a role, the forme whose set list has that role, such as a Mega Evolution.
    pub role_species: OptionalId<SpeciesId>,
    pub nickname: Span,
    pub species: Span,
    pub item: Span,
    pub ability: Span,
    pub moves: SmallVec<Span, 4>,
    pub nature: Span,
    pub evs: Span,
    pub ivs: Span,
    pub gender: Span,
    pub shiny: Span,
    pub level: Span,
    pub happiness: Span,
    pub hidden_power: Span,
    pub gigantamax: Span,
    pub tera_type: Span,
    pub ball: Span,
    pub dynamax_level: Span,
    /// The values listed after a field's first value. A set is legal only if each of them is.
    pub alternatives: Vec<Alternative>,
    /// The team's names as they were typed, if that was in another language.
    pub typed_names: Option<Arc<TypedNames>>,
}

impl SetSource {
    /// Returns the source range of `field`, which is empty if the input did not specify the field.
    pub fn get_span(&self, field: SetField) -> Span {
        match field {
            SetField::Move(move_index) => self.moves.get(move_index).copied().unwrap_or_default(),
            SetField::Nickname => self.nickname,
            SetField::Species => self.species,
            SetField::Item => self.item,
            SetField::Ability => self.ability,
            SetField::Nature => self.nature,
            SetField::Evs => self.evs,
            SetField::Ivs => self.ivs,
            SetField::Gender => self.gender,
            SetField::Shiny => self.shiny,
            SetField::Level => self.level,
            SetField::Happiness => self.happiness,
            SetField::Ball => self.ball,
            SetField::HiddenPower => self.hidden_power,
            SetField::Gigantamax => self.gigantamax,
            SetField::DynamaxLevel => self.dynamax_level,
            SetField::TeraType => self.tera_type,
        }
    }

    fn get_span_mut(&mut self, field: SetField) -> Option<&mut Span> {
        match field {
            SetField::Item => Some(&mut self.item),
            SetField::Ability => Some(&mut self.ability),
            SetField::Move(move_index) => self.moves.get_mut(move_index),
            SetField::Nature => Some(&mut self.nature),
            SetField::HiddenPower => Some(&mut self.hidden_power),
            SetField::TeraType => Some(&mut self.tera_type),
            SetField::Evs => Some(&mut self.evs),
            SetField::Ivs => Some(&mut self.ivs),
            SetField::Level => Some(&mut self.level),
            _ => None,
        }
    }
}

impl PartialEq for SetSource {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for SetSource {}

impl Hash for SetSource {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
