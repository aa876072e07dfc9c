//! The six stats.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::KeyedEnum;

/// One of the six stats, displayed as its short name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stat {
    /// Hit points.
    Hp,
    /// Attack.
    Atk,
    /// Defense.
    Def,
    /// Special Attack, or Special in generation 1.
    SpA,
    /// Special Defense.
    SpD,
    /// Speed.
    Spe,
}

impl Stat {
    /// The stats in the order that teams list them.
    pub const ALL: [Self; 6] = [Self::Hp, Self::Atk, Self::Def, Self::SpA, Self::SpD, Self::Spe];

    /// Returns the short name used in export text, such as `SpA`.
    #[inline]
    pub fn get_name(self) -> &'static str {
        ["HP", "Atk", "Def", "SpA", "SpD", "Spe"][self as usize]
    }

    /// Returns the key used in JSON, such as `spa`.
    #[inline]
    pub fn get_key(self) -> &'static str {
        Self::KEYS[self as usize]
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.get_name())
    }
}

impl KeyedEnum for Stat {
    const VALUES: &'static [Self] = &Self::ALL;
    const KEYS: &'static [&'static str] = &["hp", "atk", "def", "spa", "spd", "spe"];
}

/// A value for each stat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct ByStat<T>(pub [T; 6]);

impl<T: Copy> ByStat<T> {
    /// Creates a table with `value` for every stat.
    pub const fn from_value(value: T) -> Self {
        Self([value; 6])
    }

    /// Iterates over each stat with its value.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Stat, T)> + use<T> {
        Stat::ALL.into_iter().zip(self.0)
    }
}

impl<T> Index<Stat> for ByStat<T> {
    type Output = T;

    #[inline]
    fn index(&self, stat: Stat) -> &T {
        &self.0[stat as usize]
    }
}

impl<T> IndexMut<Stat> for ByStat<T> {
    #[inline]
    fn index_mut(&mut self, stat: Stat) -> &mut T {
        &mut self.0[stat as usize]
    }
}
