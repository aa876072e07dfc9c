//! Uniform and weighted sampling of indexes.

use super::weighted_sampling::{SimdSampler, SortKeys};
use crate::rng::Rng;

/// Samples the species indexes of a tier without replacement.
pub enum SpeciesSampler<'a> {
    Uniform(Vec<u16>),
    Weighted(SimdSampler<'a>),
    /// The baseline of `bench/weighted-sampling`: indexes in ascending key order.
    Sorted(Vec<usize>),
}

impl<'a> SpeciesSampler<'a> {
    pub fn new_uniform(species_count: usize) -> Self {
        Self::Uniform((0..species_count as u16).collect())
    }

    /// Advances `rng` once for each species.
    pub fn new_weighted(inverse_weights: &'a [f64], rng: &mut Rng) -> Self {
        let keys =
            SortKeys { inverse_weights, random_values: inverse_weights.iter().map(|_| rng.sample_u32()).collect() };
        if cfg!(feature = "sorted-sampling") {
            Self::Sorted(keys.sort_indexes())
        } else {
            Self::Weighted(SimdSampler::new(keys))
        }
    }

    #[inline]
    pub fn sample_index(&mut self, rng: &mut Rng) -> Option<usize> {
        match self {
            Self::Uniform(indexes) => rng.remove_random_element(indexes).map(usize::from),
            Self::Weighted(sampler) => sampler.pop_highest_index(),
            Self::Sorted(indexes) => indexes.pop(),
        }
    }
}

/// Samples an index with probability proportional to its weight. Returns `None` if all `weights` are zero.
#[inline]
pub fn sample_weighted_index(mut weights: impl Iterator<Item = usize> + Clone, rng: &mut Rng) -> Option<usize> {
    let threshold = rng.sample_index(weights.clone().sum());
    let mut cumulative_weight = 0;
    weights.position(|weight| {
        cumulative_weight += weight;
        cumulative_weight > threshold
    })
}
