//! The data about each species that is computed at most once for a format.

use std::sync::OnceLock;

use dexsmith_dex::{Id, Species, SpeciesId, TagId, tags};
use dexsmith_legality::{BanStatus, BanTarget, Rules};
use dexsmith_team::Set;

use crate::{context::FormatContext, move_pool::MovePool};

/// A shared type counts as much as this difference in summed base stats.
const SHARED_TYPE_BONUS: u32 = 80;

pub struct SpeciesCatalog {
    pub context: FormatContext,
    /// Indexed by species ID.
    entries: Vec<CatalogEntry>,
    candidates: OnceLock<Vec<Species>>,
}

#[derive(Default)]
struct CatalogEntry {
    is_allowed: OnceLock<bool>,
    move_pool: OnceLock<Box<MovePool>>,
    similar_species: OnceLock<Box<[SpeciesId]>>,
}

impl SpeciesCatalog {
    pub fn new(context: FormatContext) -> Self {
        // IDs start at 1.
        let entries = (0..=context.get_dex().list_ids::<SpeciesId>().len()).map(|_| CatalogEntry::default()).collect();
        Self { context, entries, candidates: OnceLock::new() }
    }

    pub fn get_set_species(&self, set: &Set) -> Option<&Species> {
        self.context.game.get_species(set.species.get_id()?)
    }

    pub fn is_species_allowed(&self, id: SpeciesId) -> bool {
        *self.entries[id.to_index()].is_allowed.get_or_init(|| self.context.validator.allows_species(id))
    }

    pub fn get_move_pool(&self, species: &Species) -> &MovePool {
        self.entries[species.id.to_index()].move_pool.get_or_init(|| Box::new(MovePool::new(species, &self.context)))
    }

    /// Returns the species that a new member can have. Clauses may still exclude some of them.
    pub fn get_candidates(&self) -> &[Species] {
        self.candidates.get_or_init(|| {
            let rules = self.context.validator.get_rules();
            let all_species = self.context.game.list_rows::<Species>();
            all_species.filter(|species| is_candidate_species(species, rules)).copied().collect()
        })
    }

    /// Returns the candidates in descending order of similarity to `species`, by types and base stats.
    pub fn get_similar_species(&self, species: &Species) -> &[SpeciesId] {
        self.entries[species.id.to_index()].similar_species.get_or_init(|| {
            let mut candidates: Vec<_> = self.get_candidates().iter().collect();
            candidates.sort_by_cached_key(|candidate| compute_distance(species, candidate));
            candidates.into_iter().map(|candidate| candidate.id).collect()
        })
    }
}

fn compute_distance(species: &Species, candidate: &Species) -> u32 {
    let stat_pairs = species.base_stats.0.into_iter().zip(candidate.base_stats.0);
    let stat_distance: u32 = stat_pairs.map(|(first, second)| u32::from(first.abs_diff(second))).sum();
    let missing_types = species.types.iter().filter(|type_id| type_id.is_some() && !candidate.types.contains(type_id));
    stat_distance + SHARED_TYPE_BONUS * missing_types.count() as u32
}

/// Returns `true` if `species` is in the game or explicitly unbanned. A format without bans also allows the species of
/// other games, but users do not expect those in a generated team.
fn is_standard_or_unbanned(species: &Species, rules: &Rules) -> bool {
    let Some(nonstandard_reason) = species.nonstandard.to_option() else { return true };
    let dex = rules.get_game().get_dex();
    let reason_target = dex.find_exact_id::<TagId>(dex.get_id_name(nonstandard_reason)).map(BanTarget::Tag);
    let other_targets =
        [BanTarget::Forme(species.id), BanTarget::Species(species.base_species), BanTarget::Tag(tags::NONEXISTENT)];
    reason_target.into_iter().chain(other_targets).any(|target| rules.get_ban_status(target) == BanStatus::Unbanned)
}

fn is_candidate_species(species: &Species, rules: &Rules) -> bool {
    let is_battle_forme = species.battle_only.is_some() || species.gigantamax_base.is_some();
    !is_battle_forme
        && !species.is_cosmetic.is_set()
        && is_standard_or_unbanned(species, rules)
        && !rules.is_species_banned(species)
}
