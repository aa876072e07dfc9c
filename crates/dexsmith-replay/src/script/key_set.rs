//! Sets of an object's keys.

bitflags::bitflags! {
    /// A set of the keys of one schema. A key's bit is its index in that schema.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct KeySet: u128 {
        const _ = !0;
    }
}

impl KeySet {
    #[inline]
    pub const fn from_index(index: u8) -> Self {
        Self::from_bits_retain(1 << index)
    }

    /// Returns the set of the key at `index` and all later keys.
    #[inline]
    pub const fn from_first_index(index: u8) -> Self {
        Self::from_bits_retain(u128::MAX << index)
    }

    #[inline]
    pub fn contains_index(self, index: u8) -> bool {
        self.bits() >> index & 1 != 0
    }

    /// Removes the first key and returns its index.
    #[inline]
    pub fn pop_first(&mut self) -> Option<u8> {
        let bits = self.bits();
        *self = Self::from_bits_retain(bits & bits.checked_sub(1)?);
        Some(bits.trailing_zeros() as u8)
    }
}
