//! The entries of a dex layer's files. An absent key keeps the game's value, and `null` clears it.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{learn_method::LearnMethod, patch::Learnset};

/// Whether an entry is in the game. The dex derives the corresponding tags.
#[derive(Serialize)]
pub(super) struct Availability {
    pub nonstandard: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generation: Option<u8>,
    /// Set only for an entry that Showdown does not have, or whose number changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<i16>,
}

impl Availability {
    pub const AVAILABLE: Self = Self { nonstandard: None, generation: Some(4), number: None };
    pub const UNAVAILABLE: Self = Self { nonstandard: Some("Past"), generation: None, number: None };

    pub fn from_number(number: i16) -> Self {
        Self { number: Some(number), ..Self::AVAILABLE }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum LayerEntry<T> {
    Changed(T),
    Removed(Availability),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SpeciesEntry<'a> {
    pub types: &'a [String],
    pub stats: [u16; 6],
    pub abilities: AbilitySlots<'a>,
    pub gender: Option<&'static str>,
    pub female_per_mille: u16,
    pub hectograms: u16,
    pub egg_groups: &'a [String],
    pub can_hatch: bool,
    pub prevo: Option<&'a str>,
    pub evo_level: u8,
    pub evo_move: Option<&'a str>,
    pub evos: &'a [String],
    pub can_evolve: bool,
    #[serde(flatten)]
    pub addition: Option<SpeciesAddition<'a>>,
}

#[derive(Serialize)]
pub(super) struct AbilitySlots<'a> {
    #[serde(rename = "0")]
    pub first: Option<&'a String>,
    #[serde(rename = "1")]
    pub second: Option<&'a String>,
}

/// The fields of a species that generation 4 does not have. `()` is `null`, which clears each tier.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SpeciesAddition<'a> {
    #[serde(flatten)]
    pub availability: Availability,
    pub tags: Vec<&'a str>,
    pub tier: (),
    pub doubles_tier: (),
    pub nat_dex_tier: (),
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forme: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct MoveEntry<'a> {
    #[serde(flatten)]
    pub availability: Availability,
    #[serde(rename = "type")]
    pub move_type: &'a str,
    pub category: &'a str,
    pub target: &'a str,
    pub power: u16,
    pub accuracy: u8,
    pub pp: u8,
    pub priority: i8,
    pub flags: Vec<&'a str>,
    pub lowers_accuracy: bool,
    #[serde(flatten)]
    pub effect: Option<MoveEffectFields<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct MoveEffectFields<'a> {
    pub traits: Vec<&'a str>,
    pub boosts: &'a [i8],
    pub ohko: bool,
    pub causes_sleep: bool,
    pub hampers: bool,
    pub own_damage: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TypeEntry<'a> {
    /// `null`: the type is in the game.
    pub nonstandard: (),
    pub weak_to: Vec<&'a str>,
    pub resists: Vec<&'a str>,
    pub immune_to: Vec<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LearnsetEntry<'a> {
    pub teaches: bool,
    pub event_only: bool,
    /// `null`: a hack has no events.
    pub events: (),
    pub moves: LearnsetMoves<'a>,
}

/// Serializes as a map from move ID to its sources. Learnsets are most of a layer, so no map is built in memory.
pub(super) struct LearnsetMoves<'a> {
    pub learnset: &'a Learnset,
    /// Indexed by move number.
    pub move_ids: &'a [String],
}

impl Serialize for LearnsetMoves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.learnset.list_moves();
        serializer
            .collect_map(moves.map(|(number, methods)| (&self.move_ids[usize::from(number)], MethodList(methods))))
    }
}

/// Serializes as space-separated sources, such as `4M 4L36`.
struct MethodList<I>(I);

impl<I: Iterator<Item = LearnMethod> + Clone> fmt::Display for MethodList<I> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, method) in self.0.clone().enumerate() {
            if index > 0 {
                formatter.write_str(" ")?;
            }
            method.fmt(formatter)?;
        }
        Ok(())
    }
}

impl<I: Iterator<Item = LearnMethod> + Clone> Serialize for MethodList<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
