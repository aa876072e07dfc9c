//! Learnsets: the sources of each move of a species, and its events.

use std::{array, collections::BTreeMap, fmt};

use serde_json::Value;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout, native_endian::U64};

use crate::{
    AbilityId, ByStat, Flag, Gender, Id, ListRef, MoveId, NatureId, OptionalEnum, OptionalId, SpeciesId,
    decode::{DecodeField, TableBuilder, define_row, expect_object, expect_string},
    error::{DecodeResult, narrow_index},
};

/// Showdown's letter for each method, in the order of its stored code.
const METHOD_LETTERS: &str = "LMTRESDVC";

/// How a move is learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LearnSourceMethod {
    /// On reaching this level.
    Level(u8),
    /// From a TM, HM or TR.
    Machine,
    /// From a tutor.
    Tutor,
    /// By a forme change, such as Rotom's. A Pokémon can have at most one such move.
    Restricted,
    /// As an egg move.
    Egg,
    /// From the event with this index.
    Event(u8),
    /// In the Dream World.
    DreamWorld,
    /// In the Virtual Console games or Let's Go, before a transfer.
    Transfer,
    /// A marker for chain breeding, which does not teach the move.
    ChainBreedingMarker,
}

/// One source of a move: a generation and a method. It is displayed in Showdown's notation, such as `9L36`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct LearnSource {
    generation_and_method: u8,
    level_or_event_index: u8,
}

impl LearnSource {
    /// Parses Showdown's notation, such as `9L36` or `4S2`.
    pub(crate) fn parse_notation(text: &str) -> Option<Self> {
        let generation = text.get(..1)?.parse::<u8>().ok().filter(|&generation| generation > 0)?;
        let method_code = METHOD_LETTERS.find(text.get(1..2)?)? as u8;
        let level_or_event_index = if text.len() > 2 { text.get(2..)?.parse().ok()? } else { 0 };
        Some(Self { generation_and_method: generation << 4 | method_code, level_or_event_index })
    }

    /// Returns the generation in which the move is learned.
    #[inline]
    pub fn get_generation(self) -> u8 {
        self.generation_and_method >> 4
    }

    /// Returns how the move is learned.
    #[inline]
    pub fn get_method(self) -> LearnSourceMethod {
        match self.generation_and_method & 15 {
            0 => LearnSourceMethod::Level(self.level_or_event_index),
            1 => LearnSourceMethod::Machine,
            2 => LearnSourceMethod::Tutor,
            3 => LearnSourceMethod::Restricted,
            4 => LearnSourceMethod::Egg,
            5 => LearnSourceMethod::Event(self.level_or_event_index),
            6 => LearnSourceMethod::DreamWorld,
            7 => LearnSourceMethod::Transfer,
            _ => LearnSourceMethod::ChainBreedingMarker,
        }
    }
}

impl fmt::Display for LearnSource {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = METHOD_LETTERS.chars().nth(usize::from(self.generation_and_method & 15)).unwrap_or('C');
        write!(formatter, "{}{letter}", self.get_generation())?;
        match self.get_method() {
            LearnSourceMethod::Level(number) | LearnSourceMethod::Event(number) => write!(formatter, "{number}"),
            _ => Ok(()),
        }
    }
}

/// The sources of one move, with precomputed results for the most frequent query.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(crate) struct LearnSourceList {
    pub sources: ListRef<LearnSource>,
    /// A bit for each generation in which the move is learned from a machine, from a tutor or at level 1.
    generations_at_level_1: u16,
    /// The same, including every level up to 100.
    generations_at_level_100: u16,
}

impl LearnSourceList {
    /// `list` must refer to a copy of `sources`.
    pub fn new(list: ListRef<LearnSource>, sources: &[LearnSource]) -> Self {
        let compute_generation_mask = |max_level| {
            let is_direct = |source: &&LearnSource| match source.get_method() {
                LearnSourceMethod::Level(level) => level <= max_level,
                method => matches!(method, LearnSourceMethod::Machine | LearnSourceMethod::Tutor),
            };
            sources.iter().filter(is_direct).fold(0, |mask, source| mask | 1 << source.get_generation())
        };
        Self {
            sources: list,
            generations_at_level_1: compute_generation_mask(1),
            generations_at_level_100: compute_generation_mask(100),
        }
    }
}

/// Which of 64 consecutive move IDs a learnset contains.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(crate) struct MoveBlock {
    bits: U64,
    /// The number of the learnset's moves in earlier blocks.
    preceding_move_count: u16,
}

/// A map from a move to its sources, with constant-time lookup.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(crate) struct MoveMap {
    pub blocks: ListRef<MoveBlock>,
    /// For each move in ID order, the index of its `LearnSourceList`.
    pub source_list_indexes: ListRef<u16>,
}

impl MoveMap {
    /// Returns the map with the moves in the object `patch` added or replaced. A `null` removes a move.
    fn apply_patch(self, patch: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        let old_blocks = builder.get_list(self.blocks);
        let old_move_indexes =
            (0..old_blocks.len() * 64).filter(|index| old_blocks[index / 64].bits.get() >> (index % 64) & 1 != 0);
        let mut source_lists_by_move: BTreeMap<_, _> =
            old_move_indexes.zip(builder.get_list(self.source_list_indexes).iter().copied()).collect();
        for (name, sources) in expect_object(patch)? {
            let move_index = builder.resolve_id::<MoveId>(name)?.to_index();
            match sources {
                Value::Null => source_lists_by_move.remove(&move_index),
                _ => source_lists_by_move.insert(move_index, builder.intern_learn_sources(expect_string(sources)?)?),
            };
        }
        let mut blocks = Vec::new();
        for (rank, &move_index) in source_lists_by_move.keys().enumerate() {
            blocks.resize(move_index / 64 + 1, MoveBlock { bits: 0.into(), preceding_move_count: narrow_index(rank)? });
            blocks[move_index / 64].bits |= 1 << (move_index % 64);
        }
        let source_list_indexes: Vec<_> = source_lists_by_move.into_values().collect();
        Ok(Self {
            blocks: builder.intern_list(&blocks)?,
            source_list_indexes: builder.intern_list(&source_list_indexes)?,
        })
    }
}

impl DecodeField for MoveMap {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        Self::new_zeroed().apply_patch(value, builder)
    }
}

define_row! {
    /// What one species learns, excluding the moves of its prevos and other formes.
    Learnset {
        /// The species.
        pub id: SpeciesId,
        pub(crate) moves: MoveMap = "moves" or "movesChanged",
        /// The events that distributed it.
        pub events: ListRef<Event> = "events",
        /// It has a list of moves, which may be empty.
        pub has_move_list: Flag = "teaches",
        /// It is obtainable only from an event.
        pub is_event_only: Flag = "eventOnly",
        /// The lowest level at which it is encountered in generation 1, or 0.
        pub min_gen1_level: u8 = "lowestGen1Level",
        padding: u8,
    }
}

/// A learnset whose lists have been resolved, for looking up several moves.
#[derive(Clone, Copy, Debug)]
pub struct LearnsetView<'a> {
    pub(crate) blocks: &'a [MoveBlock],
    pub(crate) source_list_indexes: &'a [u16],
    pub(crate) source_lists: &'a [LearnSourceList],
}

impl<'a> LearnsetView<'a> {
    /// Returns `true` if the move `id` is learned in `generation` from a machine, from a tutor or by `level`. Below
    /// level 100 only moves of level 1 are considered, so `false` is not conclusive.
    #[inline(always)]
    pub fn is_directly_learnable(&self, id: MoveId, generation: u8, level: i32) -> bool {
        self.find_source_list(id).is_some_and(|list| {
            let generations = if level >= 100 { list.generations_at_level_100 } else { list.generations_at_level_1 };
            generations >> generation & 1 != 0
        })
    }

    #[inline(always)]
    pub(crate) fn find_source_list(&self, id: MoveId) -> Option<&'a LearnSourceList> {
        let block = self.blocks.get(id.to_index() / 64)?;
        let bits = block.bits.get();
        let move_bit = 1 << (id.to_index() % 64);
        if bits & move_bit == 0 {
            return None;
        }
        let rank = usize::from(block.preceding_move_count) + (bits & (move_bit - 1)).count_ones() as usize;
        self.source_lists.get(usize::from(*self.source_list_indexes.get(rank)?))
    }
}

define_row! {
    /// A distributed or one-time Pokémon, some of whose attributes are fixed.
    Event {
        /// Its fixed nature.
        pub nature: OptionalId<NatureId> = "nature",
        /// Its fixed ability.
        pub ability: OptionalId<AbilityId> = "ability",
        /// Its fixed IVs.
        pub ivs: FixedIvs = "ivs",
        /// The generation of the event.
        pub generation: u8 = "generation",
        /// Its level, or 0.
        pub level: u8 = "level",
        /// Its fixed gender.
        pub gender: OptionalEnum<Gender> = "gender",
        /// The minimum number of IVs that are 31.
        pub min_perfect_iv_count: u8 = "perfectIvs",
        /// It can be shiny.
        pub can_be_shiny: Flag = "canBeShiny",
        /// It must be shiny.
        pub is_always_shiny: Flag = "alwaysShiny",
        /// It has its Hidden Ability.
        pub has_hidden_ability: Flag = "hiddenAbility",
        /// It was distributed only to Japanese games, which cannot trade with others.
        pub is_japan_only: Flag = "japanOnly",
        /// It was distributed as an egg that Emerald can hatch.
        pub is_emerald_egg: Flag = "emeraldEgg",
        padding: u8,
    }
}

impl Event {
    /// Creates an event that is never shiny, and fixes only `generation` and `level`.
    pub fn new(generation: u8, level: u8) -> Self {
        Self { generation, level, ..Self::new_zeroed() }
    }
}

/// An optional IV for each stat, stored as the IV plus 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct FixedIvs([u8; 6]);

impl FixedIvs {
    /// Returns each stat's IV, where it is fixed.
    #[inline]
    pub fn to_options(self) -> ByStat<Option<u8>> {
        ByStat(self.0.map(|stored_value| stored_value.checked_sub(1)))
    }
}

impl From<[Option<u8>; 6]> for FixedIvs {
    fn from(ivs: [Option<u8>; 6]) -> Self {
        Self(ivs.map(|iv| iv.map_or(0, |iv| iv.saturating_add(1))))
    }
}

impl DecodeField for FixedIvs {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        let ByStat(ivs) = builder.decode_value::<ByStat<u8>>(value)?;
        Ok(array::from_fn(|stat_index| (!value[stat_index].is_null()).then_some(ivs[stat_index])).into())
    }
}

/// One entry of a species' lineage: itself, or a prevo or forme whose moves it can keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct LineageEntry {
    /// That species.
    pub species: SpeciesId,
    pub(crate) learnset_index: u16,
    /// It is a prevo, and not another forme of the same species.
    pub is_prevo: Flag,
    /// It does not evolve into this forme, and contributes only shared egg moves.
    pub has_only_egg_moves: Flag,
}
