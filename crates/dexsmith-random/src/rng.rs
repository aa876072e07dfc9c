//! Showdown's two random number generators. A seed gives Showdown's team only if the RNG calls occur in the same order.

use dexsmith_dex::{Dex, Gender, random::Alternatives};
use zerocopy::{FromBytes, Immutable};

use crate::{Seed, chacha::generate_keystream};

pub struct Rng {
    state: Seed,
}

/// Showdown compatibility: `SodiumRNG.next` takes the next key and then the output from one keystream.
#[inline(never)]
fn advance_sodium_state(key: &mut [u8; 32]) -> u32 {
    let [next_key @ .., byte0, byte1, byte2, byte3] = generate_keystream::<36>(key, b"LibsodiumDRG");
    *key = next_key;
    u32::from_be_bytes([byte0, byte1, byte2, byte3])
}

impl Rng {
    pub fn new(seed: Seed) -> Self {
        Self { state: seed }
    }

    #[inline(always)]
    pub fn sample_u32(&mut self) -> u32 {
        match &mut self.state {
            Seed::Gen5(state) => {
                *state = state.wrapping_mul(0x5d58_8b65_6c07_8965).wrapping_add(0x26_9ec3);
                (*state >> 32) as u32
            }
            Seed::Sodium(key) => advance_sodium_state(key),
        }
    }

    pub fn sample_u64(&mut self) -> u64 {
        u64::from(self.sample_u32()) << 32 | u64::from(self.sample_u32())
    }

    /// Returns a value in `0..length`. Advances the state even if `length` is 0, and then returns 0.
    #[inline(always)]
    pub fn sample_index(&mut self, length: usize) -> usize {
        ((u64::from(self.sample_u32()) * length as u64) >> 32) as usize
    }

    /// Returns a value in `0..upper_bound`.
    #[inline(always)]
    pub fn sample_integer(&mut self, upper_bound: i32) -> i32 {
        self.sample_index(upper_bound as usize) as i32
    }

    /// Returns `true` with probability `numerator / denominator`.
    #[inline(always)]
    pub fn sample_bool(&mut self, numerator: u8, denominator: u16) -> bool {
        self.sample_index(denominator.into()) < numerator.into()
    }

    /// Returns a random element. Does not advance the state if `elements` is empty.
    #[inline(always)]
    pub fn choose_element<T: Copy>(&mut self, elements: &[T]) -> Option<T> {
        if elements.is_empty() { None } else { elements.get(self.sample_index(elements.len())).copied() }
    }

    /// Returns a random element that satisfies `predicate`. Does not advance the state if there is none.
    #[inline(always)]
    pub fn choose_matching_element<T: Copy>(&mut self, elements: &[T], predicate: impl Fn(&T) -> bool) -> Option<T> {
        let list_matches = || elements.iter().copied().filter(&predicate);
        match list_matches().count() {
            0 => None,
            match_count if match_count == elements.len() => self.choose_element(elements),
            match_count => list_matches().nth(self.sample_index(match_count)),
        }
    }

    /// Removes and returns a random element.
    ///
    /// Showdown compatibility: `sampleNoReplace` moves the last element to the removed index.
    #[inline(always)]
    pub fn remove_random_element<T>(&mut self, elements: &mut Vec<T>) -> Option<T> {
        if elements.is_empty() { None } else { Some(elements.swap_remove(self.sample_index(elements.len()))) }
    }

    /// Returns one of `alternatives`.
    ///
    /// Showdown compatibility: `sampleIfArray` advances the state for an array of one value, but not for a scalar.
    #[inline(always)]
    pub fn choose_alternative<T: Copy + FromBytes + Immutable>(
        &mut self,
        alternatives: Alternatives<T>,
        dex: &Dex,
    ) -> Option<T> {
        let values = dex.get_list(alternatives.values);
        if alternatives.is_sampled() { self.choose_element(values) } else { values.first().copied() }
    }

    #[inline]
    pub fn shuffle_elements<T>(&mut self, elements: &mut [T]) {
        for index in 0..elements.len().saturating_sub(1) {
            elements.swap(index, index + self.sample_index(elements.len() - index));
        }
    }

    /// Returns `fixed_gender` if there is one, and otherwise a random gender.
    ///
    /// Showdown compatibility: `randomSet` ignores the species' gender ratio.
    #[inline]
    pub fn sample_gender(&mut self, fixed_gender: Option<Gender>) -> Gender {
        fixed_gender.unwrap_or_else(|| [Gender::Male, Gender::Female][self.sample_index(2) & 1])
    }

    #[inline]
    pub fn sample_shininess(&mut self) -> bool {
        self.sample_bool(1, 1024)
    }
}
