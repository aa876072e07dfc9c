//! The tier selection and the retry loop of a Factory format.

use std::sync::OnceLock;

use dexsmith_team::Set;

use super::{
    attempt::{Attempt, FactoryTables},
    config::{FactoryConfig, MonotypePolicy, TierConfig},
    team_constraints::Strictness,
    tier_table::TierTable,
};
use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm, check_team_size},
    rng::Rng,
    settings::Settings,
};

/// Showdown has no limit, and recurses until its stack overflows.
const MAX_ATTEMPT_COUNT: usize = 2000;

pub struct Factory {
    config: &'static FactoryConfig,
    tables: FactoryTables,
    tiers: Vec<(TierConfig, OnceLock<TierTable>)>,
}

impl Factory {
    /// Returns `None` if the set list of any tier is missing or empty.
    pub fn new(config: &'static FactoryConfig, settings: &Settings) -> Option<Self> {
        let tiers = match config.types.monotype {
            MonotypePolicy::SeparateTier(set_list) if settings.is_monotype => vec![TierConfig::new(set_list, 100)],
            _ => config.tiers.to_vec(),
        };
        let has_sets = |tier: &TierConfig| {
            settings.get_dex().get_set_list(tier.set_list).is_some_and(|list| !list.entries.is_empty())
        };
        tiers.iter().all(has_sets).then(|| Self {
            config,
            tables: FactoryTables::new(config, settings),
            tiers: tiers.into_iter().map(|tier| (tier, OnceLock::new())).collect(),
        })
    }
}

impl TeamAlgorithm for Factory {
    fn generate_team(
        &self,
        settings: &Settings,
        history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let sample_tier_index = || if self.tiers.len() > 1 { rng.sample_index(self.tiers.len()) } else { 0 };
        let tier_index = *history.factory_tier_index.get_or_insert_with(sample_tier_index);
        let (tier, tier_table) = self.tiers.get(tier_index).ok_or(PoolExhausted)?;
        let tier_table = tier_table.get_or_init(|| TierTable::new(tier, settings));
        for attempt_index in 0..MAX_ATTEMPT_COUNT {
            let strictness = if attempt_index < self.config.sampling.max_strict_attempts {
                Strictness::Strict
            } else {
                Strictness::Relaxed
            };
            let mut attempt = Attempt::new(self.config, &self.tables, strictness, settings);
            attempt.sample_members(tier_table, rng);
            if attempt.is_team_acceptable(tier) {
                attempt.write_sets(tier, sets);
                return check_team_size(sets, 1);
            }
        }
        Err(PoolExhausted)
    }
}
