//! Sets and lists of moves, represented by their indexes in one move pool.

use bitflags::bitflags;

pub const MAX_POOL_SIZE: usize = u16::BITS as usize;

bitflags! {
    /// A set of moves. Bit `n` is the move at index `n` of the move pool.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MoveMask: u16 {
        const _ = !0;
    }
}

impl MoveMask {
    #[inline]
    pub fn from_index(move_index: usize) -> Self {
        Self::from_bits_retain(1 << move_index)
    }

    /// Returns the indexes at which `values` yields `true`.
    #[inline]
    pub fn from_bools(values: impl Iterator<Item = bool>) -> Self {
        Self::from_bits_retain(values.enumerate().fold(0, |bits, (index, value)| bits | u16::from(value) << index))
    }

    #[inline]
    pub fn contains_index(self, move_index: usize) -> bool {
        self.bits() >> move_index & 1 != 0
    }

    #[inline]
    pub fn count_moves(self) -> u32 {
        self.bits().count_ones()
    }

    #[inline]
    pub fn get_lowest_index(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.bits().trailing_zeros() as usize)
    }

    /// Returns the index of the move, if the set has exactly one.
    #[inline]
    pub fn get_single_index(self) -> Option<usize> {
        self.bits().is_power_of_two().then(|| self.bits().trailing_zeros() as usize)
    }
}

/// The lowest bit of each 4-bit element.
const ELEMENT_LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// An ordered list of distinct move indexes. The order matters, because the RNG selects a position in the list.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveIndexList {
    /// Four bits for each element, with the first in the lowest bits.
    packed_indexes: u64,
    pub mask: MoveMask,
    length: u8,
}

impl MoveIndexList {
    /// Creates the list `0..pool_size`.
    #[inline]
    pub fn from_pool_size(pool_size: usize) -> Self {
        let mask = MoveMask::from_bits_retain(((1u32 << pool_size) - 1) as u16);
        Self { packed_indexes: 0xfedc_ba98_7654_3210, mask, length: pool_size as u8 }
    }

    #[inline]
    pub fn len(self) -> usize {
        self.length.into()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.length == 0
    }

    #[inline]
    pub fn contains(self, move_index: usize) -> bool {
        self.mask.contains_index(move_index)
    }

    #[inline]
    pub fn get_element(self, position: usize) -> usize {
        (self.packed_indexes >> (position * 4 % 64) & 0xf) as usize
    }

    #[inline]
    fn set_element(&mut self, position: usize, move_index: usize) {
        self.packed_indexes ^= ((self.get_element(position) ^ move_index) as u64) << (position * 4 % 64);
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.len()).map(move |position| self.get_element(position))
    }

    /// Appends `move_index` unless the list contains it.
    #[inline]
    pub fn push(&mut self, move_index: usize) {
        if !self.contains(move_index) {
            self.set_element(self.len(), move_index);
            self.mask |= MoveMask::from_index(move_index);
            self.length += 1;
        }
    }

    /// Removes `move_index` if the list contains it.
    ///
    /// Showdown compatibility: `fastPop` moves the last element to the removed position.
    #[inline]
    pub fn remove(&mut self, move_index: usize) {
        if self.contains(move_index) {
            // The XOR makes the matching element zero, and the subtraction finds the lowest zero element.
            let differences = self.packed_indexes ^ (ELEMENT_LOW_BITS * move_index as u64);
            let zero_markers = differences.wrapping_sub(ELEMENT_LOW_BITS) & !differences & (ELEMENT_LOW_BITS << 3);
            self.mask ^= MoveMask::from_index(move_index);
            self.length -= 1;
            self.set_element(zero_markers.trailing_zeros() as usize / 4, self.get_element(self.len()));
        }
    }

    /// Returns the elements that are in `mask`, in the same order.
    #[inline]
    pub fn filter_by_mask(self, mask: MoveMask) -> Self {
        let mut packed_indexes = 0;
        let mut length = 0;
        // Branchless, because the result of each test is unpredictable.
        for move_index in self.iter().rev() {
            let match_bit = u8::from(mask.contains_index(move_index));
            packed_indexes = packed_indexes << (4 * match_bit) | (move_index as u64 * u64::from(match_bit));
            length += match_bit;
        }
        Self { packed_indexes, mask: self.mask & mask, length }
    }
}

impl Extend<usize> for MoveIndexList {
    #[inline]
    fn extend<T: IntoIterator<Item = usize>>(&mut self, move_indexes: T) {
        for move_index in move_indexes {
            self.push(move_index);
        }
    }
}

impl FromIterator<usize> for MoveIndexList {
    fn from_iter<T: IntoIterator<Item = usize>>(move_indexes: T) -> Self {
        let mut list = Self::default();
        list.extend(move_indexes);
        list
    }
}
