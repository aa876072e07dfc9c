//! The number of sides and slots in a battle.

use std::ops::{Range, RangeInclusive};

use strum::{EnumString, IntoStaticStr, VariantNames};

/// The value of a `gametype` line, and of a script's `gametype` key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GameType {
    #[default]
    Singles,
    Doubles,
    Triples,
    /// Each battler opposes all others.
    FreeForAll,
    /// Battlers 1 and 3 oppose battlers 2 and 4.
    Multi,
}

impl GameType {
    /// Returns the number of Pokémon that each side has on the field.
    pub fn get_slot_count(self) -> usize {
        match self {
            Self::Singles | Self::FreeForAll | Self::Multi => 1,
            Self::Doubles => 2,
            Self::Triples => 3,
        }
    }

    /// Returns the indexes of the slots of `side`.
    ///
    /// Showdown compatibility: `Pokemon.getSlot` gives the third and fourth sides the letter `b`.
    #[inline]
    pub fn get_slots(self, side: usize) -> Range<usize> {
        let first_slot = side / 2;
        first_slot..first_slot + self.get_slot_count()
    }

    /// Returns the allowed numbers of battlers.
    pub fn get_side_counts(self) -> RangeInclusive<usize> {
        match self {
            Self::Singles | Self::Doubles | Self::Triples => 2..=2,
            Self::FreeForAll => 3..=4,
            Self::Multi => 4..=4,
        }
    }

    /// Returns the other side of the same team, in a multi battle.
    #[inline]
    pub fn find_ally_side(self, side: usize) -> Option<usize> {
        (self == Self::Multi).then_some(side ^ 2)
    }

    /// Returns the side that wins if `side` forfeits. A free-for-all continues instead.
    pub fn find_forfeit_winner(self, side: usize) -> Option<usize> {
        match self {
            Self::FreeForAll => None,
            // Showdown compatibility: `Side.foe` is p4 for p1, and p3 for p2.
            Self::Multi => Some(3 - side),
            _ => Some(1 - side),
        }
    }

    /// Returns the side whose conditions move to `side` in a `-swapsideconditions` message.
    ///
    /// Showdown compatibility: in a free-for-all, Court Change rotates them from p1 to p4, p2, p3 and p1.
    pub fn get_swap_source(self, side: usize, side_count: usize) -> usize {
        match (self, side_count) {
            (Self::FreeForAll, 3) => [2, 0, 1, 3][side],
            (Self::FreeForAll, _) => [2, 3, 1, 0][side],
            _ => side ^ 1,
        }
    }
}
