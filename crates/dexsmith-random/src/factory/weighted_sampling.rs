//! Weighted sampling without replacement: each index gets a random key, and indexes are taken in descending key order.

use std::array::from_fn;

use wide::f32x8;

const LANE_COUNT: usize = 8;
const MASK_WIDTH: usize = u64::BITS as usize;

/// Two estimates whose absolute or relative difference is below this may be in the wrong order.
const ESTIMATE_TOLERANCE: f32 = 1e-5;

/// The estimate of an index that has been sampled.
const REMOVED_KEY: f32 = f32::NEG_INFINITY;

/// Showdown compatibility: the key in `randomFactoryTeam` is `random ** (1 / weight)`, and the later of two equal keys
/// is taken first. These keys are its logarithm, which has the same order.
pub struct SortKeys<'a> {
    pub inverse_weights: &'a [f64],
    pub random_values: Vec<u32>,
}

fn to_unit_interval(random_value: u32) -> f64 {
    f64::from(random_value) / 2f64.powi(32)
}

impl SortKeys<'_> {
    fn compute_key(&self, index: usize) -> f64 {
        // The system's `log` rounds differently between platforms, and loading its library slows every start.
        libm::log(to_unit_interval(self.random_values[index])) * self.inverse_weights[index]
    }

    /// Returns all indexes in ascending key order.
    pub fn sort_indexes(&self) -> Vec<usize> {
        let mut entries: Vec<_> = (0..self.random_values.len()).map(|index| (self.compute_key(index), index)).collect();
        entries.sort_by(|(left_key, _), (right_key, _)| left_key.total_cmp(right_key));
        entries.into_iter().map(|(_, index)| index).collect()
    }
}

/// Finds the highest keys from `f32` estimates, and computes exact keys only where the estimates are too close.
/// `bench/weighted-sampling` compares it with [`SortKeys::sort_indexes`].
pub struct SimdSampler<'a> {
    keys: SortKeys<'a>,
    estimates: Vec<[f32; LANE_COUNT]>,
}

impl<'a> SimdSampler<'a> {
    pub fn new(keys: SortKeys<'a>) -> Self {
        let estimate_keys = |(random_values, inverse_weights): (&[u32], &[f64])| {
            let fractions =
                from_fn(|lane| random_values.get(lane).map_or(1.0, |&value| to_unit_interval(value) as f32));
            let factors = from_fn(|lane| inverse_weights.get(lane).map_or(1.0, |&factor| factor as f32));
            let estimates = f32x8::from_array(fractions).ln() * f32x8::from_array(factors);
            // A zero random value or weight gives negative infinity, which must stay distinct from `REMOVED_KEY`.
            estimates.max(f32x8::splat(f32::MIN / 2.0)).to_array()
        };
        let chunks = keys.random_values.chunks(LANE_COUNT).zip(keys.inverse_weights.chunks(LANE_COUNT));
        let mut estimates: Vec<_> = chunks.map(estimate_keys).collect();
        estimates.as_flattened_mut()[keys.random_values.len()..].fill(REMOVED_KEY);
        Self { keys, estimates }
    }

    /// Removes and returns the index with the highest key.
    pub fn pop_highest_index(&mut self) -> Option<usize> {
        let vectors = self.estimates.iter().map(|&lanes| f32x8::from_array(lanes));
        let lane_maxima = vectors.fold(f32x8::splat(REMOVED_KEY), f32x8::fast_max).to_array();
        let maximum =
            lane_maxima.into_iter().fold(REMOVED_KEY, |maximum, lane| if lane > maximum { lane } else { maximum });
        let threshold = f32x8::splat((maximum * (1.0 + ESTIMATE_TOLERANCE) - ESTIMATE_TOLERANCE).max(f32::MIN));
        let compare_lanes =
            |&lanes: &[f32; LANE_COUNT]| u64::from(f32x8::from_array(lanes).simd_ge(threshold).to_bitmask());
        let mut best_index = None;
        for (block_index, block) in self.estimates.chunks(MASK_WIDTH / LANE_COUNT).enumerate() {
            let mut candidate_mask = block.iter().rfold(0, |mask, lanes| mask << LANE_COUNT | compare_lanes(lanes));
            while candidate_mask != 0 {
                let index = block_index * MASK_WIDTH + candidate_mask.trailing_zeros() as usize;
                let is_lower =
                    best_index.is_some_and(|best| self.keys.compute_key(best) > self.keys.compute_key(index));
                if !is_lower {
                    best_index = Some(index);
                }
                candidate_mask &= candidate_mask - 1;
            }
        }
        self.estimates.as_flattened_mut()[best_index?] = REMOVED_KEY;
        best_index
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, rng::Rng};

    #[test]
    fn matches_order_of_exact_sort() {
        let rng = &mut Rng::new(Seed::from([1, 2, 3, 4]));
        // The full range of random values, and narrow ranges at its minimum, middle and maximum.
        for (minimum, range_length) in [(0, u32::MAX), (0, 3), (1 << 31, 5000), (u32::MAX - 500, 501)] {
            for species_count in 0..80 {
                let inverse_weights: Vec<_> = (0..species_count).map(|index| 1.0 / f64::from(index % 11)).collect();
                let random_values = (0..species_count).map(|_| minimum + rng.sample_u32() % range_length).collect();
                let keys = SortKeys { inverse_weights: &inverse_weights, random_values };
                let mut expected = keys.sort_indexes();
                expected.reverse();
                let mut sampler = SimdSampler::new(keys);
                assert_eq!(std::iter::from_fn(|| sampler.pop_highest_index()).collect::<Vec<_>>(), expected);
            }
        }
    }
}
