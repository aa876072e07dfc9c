//! The ways to identify a Pokémon or a side. A side is an index, from 0 for `p1` to 3 for `p4`.

use std::fmt;

pub(crate) const MAX_SIDE_COUNT: usize = 4;
pub(crate) const PLAYER_IDS: [&str; MAX_SIDE_COUNT] = ["p1", "p2", "p3", "p4"];
pub(crate) const MAX_SLOT_COUNT: usize = 3;
pub(crate) const SLOT_LETTERS: [&str; MAX_SLOT_COUNT] = ["a", "b", "c"];

/// The index of a Pokémon in the battle state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PokemonIndex {
    pub side: usize,
    /// The index in that side's team.
    pub member: usize,
}

/// A Pokémon or a side as a log names it: `p2a: Gengar` on the field, and `p2: Gengar` off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ProtocolName<'a> {
    pub side: usize,
    pub slot: Option<usize>,
    /// The nickname, or the battler's name.
    pub name: &'a str,
}

impl<'a> ProtocolName<'a> {
    #[inline]
    pub fn from_text(text: &'a str) -> Option<Self> {
        let (side, slot, prefix_length) = match *text.as_bytes() {
            [b'p', side @ b'1'..=b'4', slot @ b'a'..=b'c', b':', b' ', ..] => (side, Some(slot - b'a'), 5),
            [b'p', side @ b'1'..=b'4', b':', b' ', ..] => (side, None, 4),
            _ => return None,
        };
        Some(Self { side: usize::from(side - b'1'), slot: slot.map(usize::from), name: &text[prefix_length..] })
    }
}

/// A Pokémon in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PokemonReference<'a> {
    Index(PokemonIndex),
    /// A protocol name, which is written verbatim and never validated.
    Verbatim(&'a str),
}

impl PokemonReference<'_> {
    pub fn get_side(self) -> usize {
        match self {
            Self::Index(index) => index.side,
            Self::Verbatim(text) => ProtocolName::from_text(text).map_or(0, |name| name.side),
        }
    }
}

/// Appends a position such as `p2` or `p2a` to `output`.
#[inline]
pub(crate) fn append_position(output: &mut impl fmt::Write, side: usize, slot: Option<usize>) {
    // Writing to a string cannot fail.
    _ = output.write_char('p');
    _ = output.write_char(char::from(b'1' + side as u8));
    if let Some(slot) = slot {
        _ = output.write_char(char::from(b'a' + slot as u8));
    }
}
