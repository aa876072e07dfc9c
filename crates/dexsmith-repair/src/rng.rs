//! The seeded random number generator of the search.

use oorandom::Rand32;

/// Gives the same values for a seed on every platform.
pub struct Rng(Rand32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    /// Returns a value in `0..length`, or 0 if `length` is 0.
    pub fn sample_index(&mut self, length: usize) -> usize {
        self.0.rand_range(0..length.max(1) as u32) as usize
    }

    /// Returns `true` with probability `numerator / denominator`.
    pub fn sample_bool(&mut self, numerator: usize, denominator: usize) -> bool {
        self.sample_index(denominator) < numerator
    }

    pub fn choose_element<T: Copy>(&mut self, elements: &[T]) -> Option<T> {
        elements.get(self.sample_index(elements.len())).copied()
    }

    pub fn shuffle_elements<T>(&mut self, elements: &mut [T]) {
        for index in 1..elements.len() {
            elements.swap(index, self.sample_index(index + 1));
        }
    }
}
