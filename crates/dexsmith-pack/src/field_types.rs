//! The types of a row's fields. Every bit pattern is valid in each, so rows need no validation when they are loaded.

use std::{fmt, marker::PhantomData, ops::Range};

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, native_endian::U32};

use crate::Id;

/// A Boolean stored in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct Flag(u8);

impl Flag {
    /// Returns the Boolean value.
    #[inline]
    pub fn is_set(self) -> bool {
        self.0 != 0
    }
}

impl From<bool> for Flag {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl From<Flag> for bool {
    fn from(flag: Flag) -> Self {
        flag.is_set()
    }
}

/// An optional ID, in which index 0 means `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct OptionalId<I>(I);

impl<I: Id> OptionalId<I> {
    /// Converts it to an `Option`.
    #[inline]
    pub fn to_option(self) -> Option<I> {
        self.is_some().then_some(self.0)
    }

    /// Returns `true` if there is an ID.
    #[inline]
    pub fn is_some(self) -> bool {
        self.0.to_index() != 0
    }

    /// Returns `true` if there is no ID.
    #[inline]
    pub fn is_none(self) -> bool {
        !self.is_some()
    }

    /// Returns `true` if the ID is `id`.
    #[inline]
    pub fn contains(self, id: I) -> bool {
        self.0 == id
    }
}

impl<I: Id> From<I> for OptionalId<I> {
    fn from(id: I) -> Self {
        Self(id)
    }
}

/// An enum whose variants have keys in data files.
pub trait KeyedEnum: Copy + PartialEq + 'static {
    /// Every variant.
    const VALUES: &'static [Self];
    /// The keys of `VALUES`, in the same order.
    const KEYS: &'static [&'static str];
}

/// An optional [`KeyedEnum`], stored as its index plus 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct OptionalEnum<E>(u8, PhantomData<E>);

impl<E: KeyedEnum> OptionalEnum<E> {
    /// Converts it to an `Option`.
    #[inline]
    pub fn to_option(self) -> Option<E> {
        E::VALUES.get(usize::from(self.0).wrapping_sub(1)).copied()
    }
}

impl<E: KeyedEnum> From<E> for OptionalEnum<E> {
    fn from(value: E) -> Self {
        let index = E::VALUES.iter().position(|&variant| variant == value);
        Self(index.map_or(0, |index| index as u8 + 1), PhantomData)
    }
}

/// A Pokémon's gender, displayed as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gender {
    /// `M`.
    Male,
    /// `F`.
    Female,
    /// `N`.
    Genderless,
}

impl Gender {
    /// Returns the letter that team formats use.
    #[inline]
    pub fn get_letter(self) -> &'static str {
        Self::KEYS[self as usize]
    }
}

impl fmt::Display for Gender {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.get_letter())
    }
}

impl KeyedEnum for Gender {
    const VALUES: &'static [Self] = &[Self::Male, Self::Female, Self::Genderless];
    const KEYS: &'static [&'static str] = &["M", "F", "N"];
}

/// A bit set of IDs whose indexes are below `8 * BYTES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct IdMask<I, const BYTES: usize>([u8; BYTES], PhantomData<I>);

impl<I: Id, const BYTES: usize> IdMask<I, BYTES> {
    /// Returns `true` if the set contains `id`.
    #[inline]
    pub fn contains(&self, id: I) -> bool {
        self.0.get(id.to_index() / 8).is_some_and(|byte| byte >> (id.to_index() % 8) & 1 != 0)
    }

    /// Returns `true` if the set has an ID in common with `other`.
    #[inline]
    pub fn has_common_id(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |common_bits, (left, right)| common_bits | left & right) != 0
    }

    /// Returns `true` if `other` contains every ID of the set.
    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(left, right)| left & !right == 0)
    }

    /// Returns `true` if the set contains no ID.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; BYTES]
    }

    /// Adds `id`, and returns whether its index is within the set's capacity.
    pub fn insert(&mut self, id: I) -> bool {
        self.0.get_mut(id.to_index() / 8).map(|byte| *byte |= 1 << (id.to_index() % 8)).is_some()
    }

    /// Removes `id`, if the set contains it.
    pub fn remove(&mut self, id: I) {
        if let Some(byte) = self.0.get_mut(id.to_index() / 8) {
            *byte &= !(1 << (id.to_index() % 8));
        }
    }
}

impl<I, const BYTES: usize> Default for IdMask<I, BYTES> {
    fn default() -> Self {
        Self([0; BYTES], PhantomData)
    }
}

/// A reference to consecutive values in a pack's list pool, as a 32-bit start and a 16-bit length.
#[derive(Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct ListRef<T>([u16; 3], PhantomData<T>);

impl<T> ListRef<T> {
    pub(crate) fn new(start: u32, length: u16) -> Self {
        Self([start as u16, (start >> 16) as u16, length], PhantomData)
    }

    /// Returns the range in the pool, in units of `u16`.
    #[inline]
    pub(crate) fn get_pool_range(self) -> Range<usize> {
        const { assert!(size_of::<T>().is_multiple_of(2) && align_of::<T>() <= 2) };
        let start = usize::from(self.0[0]) | usize::from(self.0[1]) << 16;
        // A corrupt start can overflow a 32-bit `usize`.
        start..start.wrapping_add(self.len() * (size_of::<T>() / 2))
    }

    /// Returns the number of values.
    #[inline]
    pub fn len(self) -> usize {
        self.0[2].into()
    }

    /// Returns `true` if the list has no values.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[2] == 0
    }
}

impl ListRef<u16> {
    /// Returns the index in the pool of the value at `index`.
    #[inline(always)]
    pub(crate) fn get_pool_index(self, index: usize) -> Option<usize> {
        (index < self.len()).then(|| self.get_pool_range().start.wrapping_add(index))
    }
}

impl<T> Clone for ListRef<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for ListRef<T> {}

/// A reference to a substring of a pack's text.
#[derive(Clone, Copy, Debug, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct TextRef {
    pub(crate) start: U32,
    pub(crate) end: U32,
}
