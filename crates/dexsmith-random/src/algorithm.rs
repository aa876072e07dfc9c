//! The interface of the generators that reproduce Showdown's teams.

use std::panic::{RefUnwindSafe, UnwindSafe};

use dexsmith_dex::{SpeciesId, species};
use dexsmith_team::Set;

use crate::{rng::Rng, settings::Settings};

/// The format's rules leave too few species, moves, items or abilities for a team.
#[derive(Debug)]
pub struct PoolExhausted;

/// What the earlier teams of a battle impose on the next one.
#[derive(Clone, Debug, Default)]
pub struct BattleHistory {
    /// Every team of a Battle Factory battle is from one tier.
    pub factory_tier_index: Option<usize>,
    /// In Draft Factory, the opponent of the previous team.
    pub draft_team_index: Option<usize>,
    /// The species that a battle may have only once, and already has.
    pub excluded_species: Vec<SpeciesId>,
}

impl BattleHistory {
    /// Records the species in `sets` that could cause an endless battle if both sides had them.
    pub fn exclude_species(&mut self, sets: &[Set], generation: u8) {
        for species_id in sets.iter().filter_map(|set| set.species.get_id()) {
            let is_limited = matches!((species_id, generation), (species::DITTO, 1..=2) | (species::WOBBUFFET, 2..=3));
            if is_limited && !self.excluded_species.contains(&species_id) {
                self.excluded_species.push(species_id);
            }
        }
    }
}

pub trait TeamAlgorithm: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Appends a team to `sets`, which is empty.
    fn generate_team(
        &self,
        settings: &Settings,
        history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted>;
}

/// Fails if `sets` has fewer than `min_size` members.
#[inline]
pub fn check_team_size(sets: &[Set], min_size: usize) -> Result<(), PoolExhausted> {
    if sets.len() >= min_size { Ok(()) } else { Err(PoolExhausted) }
}
