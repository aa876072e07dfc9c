//! The state that successive teams from one seed share.

use std::fmt;

use crate::{algorithm::BattleHistory, rng::Rng, seed::Seed};

/// The random number generator after the teams generated so far, and the constraints of those teams on the next one.
pub struct GeneratorState {
    pub(crate) seed: Seed,
    pub(crate) rng: Rng,
    pub(crate) history: BattleHistory,
}

impl GeneratorState {
    /// Creates the state before the first team.
    #[inline]
    pub fn new(seed: Seed) -> Self {
        Self { seed, rng: Rng::new(seed), history: BattleHistory::default() }
    }

    /// Restarts the random number generator, and keeps the constraints of the earlier teams.
    pub fn set_seed(&mut self, seed: Seed) {
        self.seed = seed;
        self.rng = Rng::new(seed);
    }
}

impl fmt::Debug for GeneratorState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("GeneratorState").field("seed", &self.seed).finish_non_exhaustive()
    }
}
