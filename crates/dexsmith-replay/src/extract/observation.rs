//! What a log shows about the Pokémon on the field.

use dexsmith_dex::{AbilityId, ItemId, MoveId, TypeId};

use crate::protocol::PokemonIndex;

/// The time from one switch-in to the next switch-out.
#[derive(Clone, Copy, Debug)]
pub struct Appearance<'a> {
    /// The team member that the log names, which an Illusion may imitate.
    pub pokemon: PokemonIndex,
    /// The name in the log. It identifies the member, since the state's entries are ambiguous during an Illusion.
    pub nickname: &'a str,
    /// The details field of the switch-in.
    pub details: &'a str,
    /// Whether it has shown that it is not an Illusion.
    pub is_verified: bool,
    pub is_transformed: bool,
    pub has_borrowed_ability: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation {
    Move(MoveId),
    Item(ItemId),
    Ability(AbilityId),
    TeraType(TypeId),
    /// It has copied or called this move, so a later use does not show that its set has it.
    BorrowedMove(MoveId),
    /// Any later item is not that of its set.
    ItemReceived,
    /// Any later ability is that of another forme.
    FormeChanged,
}
