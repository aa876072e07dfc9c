//! One attempt to generate a Factory team.

use bitflags::bitflags;
use dexsmith_dex::{AbilityId, Gender, Id, Item, Move, Species, Stat, abilities, categories, moves, targets, types};
use dexsmith_team::Set;
use smallvec::SmallVec;

use super::{
    config::{FactoryConfig, ItemUniqueness, LimitScaling, MonotypePolicy, TierConfig},
    sampling::{SpeciesSampler, sample_weighted_index},
    set_template::PartialSet,
    team_constraints::{EligibleSets, SetRejected, Strictness, TeamConstraints},
    tier_table::{MoveGroupTable, SpeciesCandidate, TierTable},
};
use crate::{
    rng::Rng,
    settings::Settings,
    species_properties::has_type,
    type_chart::{Matchups, TypeCounter, TypeMask},
};

/// The lookup tables that all attempts share.
pub struct FactoryTables {
    move_groups: MoveGroupTable,
    resistances_by_ability: Vec<TypeMask>,
}

impl FactoryTables {
    pub fn new(config: &FactoryConfig, settings: &Settings) -> Self {
        let dex = settings.get_dex();
        let mut resistances_by_ability = vec![TypeMask::empty(); dex.list_ids::<AbilityId>().len() + 1];
        for (ability_id, type_ids) in
            config.weaknesses.ability_resistances.unwrap_or_default().iter().copied().flatten()
        {
            resistances_by_ability[ability_id.to_index()] = settings.type_chart.get_combined_mask(type_ids);
        }
        Self { move_groups: MoveGroupTable::new(&config.moves, dex), resistances_by_ability }
    }
}

/// The key for the limit on type combinations. A rain or sun setter is counted by its ability instead.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CombinationKey {
    Types(TypeMask),
    Weather(AbilityId),
}

bitflags! {
    #[derive(Clone, Copy)]
    struct AttackerCategories: u8 {
        const PHYSICAL = 1;
        const SPECIAL = 1 << 1;
    }
}

/// Most attempts fail, so a member is converted to a `Set` only after its team is accepted.
struct Member<'a> {
    species: &'a Species,
    combination_key: CombinationKey,
    set: PartialSet<'a>,
}

pub struct Attempt<'a> {
    config: &'a FactoryConfig,
    tables: &'a FactoryTables,
    settings: &'a Settings,
    strictness: Strictness,
    /// Whether a forced type disables the limits on types and weaknesses.
    ignores_type_limits: bool,
    /// The type that every member must have, with [`MonotypePolicy::SeparateTier`].
    team_type: Option<TypeMask>,
    limit_factor: usize,
    constraints: TeamConstraints<'a>,
    members: SmallVec<Member<'a>, 6>,
    type_counts: TypeCounter,
    weakness_counts: TypeCounter,
    resisted_types: TypeMask,
    attacker_categories: AttackerCategories,
}

impl<'a> Attempt<'a> {
    pub fn new(
        config: &'a FactoryConfig,
        tables: &'a FactoryTables,
        strictness: Strictness,
        settings: &'a Settings,
    ) -> Self {
        let limit_factor = match config.types.limit_scaling {
            LimitScaling::Standard => settings.get_limit_factor(),
            LimitScaling::RoundUp { standard_team_size } => settings.team_size.div_ceil(standard_team_size),
        };
        let weakness_factor = if config.weaknesses.scales_with_team_size { limit_factor } else { 1 };
        Self {
            config,
            tables,
            settings,
            strictness,
            ignores_type_limits: config.types.monotype == MonotypePolicy::FilterSpecies
                && settings.forced_type.is_some(),
            team_type: None,
            limit_factor,
            constraints: TeamConstraints::new(config, &tables.move_groups, settings),
            members: SmallVec::new(),
            type_counts: TypeCounter::new(config.types.max_per_type * limit_factor),
            weakness_counts: TypeCounter::new(config.weaknesses.max_per_type * weakness_factor),
            resisted_types: TypeMask::empty(),
            attacker_categories: AttackerCategories::empty(),
        }
    }

    /// Adds members until the team is full or `tier_table` is exhausted.
    pub fn sample_members(&mut self, tier_table: &'a TierTable, rng: &mut Rng) {
        let settings = self.settings;
        if let MonotypePolicy::SeparateTier(_) = self.config.types.monotype {
            // Showdown compatibility: `randomFactoryTeam` samples a type even if the team is not monotype.
            let type_id = rng.choose_element(&settings.type_chart.type_ids);
            if settings.is_monotype {
                self.team_type = type_id.map(|type_id| settings.type_chart.get_mask(type_id));
            }
        }
        let mut sampler = if self.config.sampling.uses_species_weights {
            SpeciesSampler::new_weighted(&tier_table.inverse_weights, rng)
        } else {
            SpeciesSampler::new_uniform(tier_table.candidates.len())
        };
        while self.members.len() < settings.team_size
            && let Some(candidate) = sampler.sample_index(rng).and_then(|index| tier_table.candidates.get(index))
        {
            if self.is_species_eligible(candidate, rng) {
                // After a rejection, the loop continues with the next species.
                let _ = self.try_add_member(candidate, rng);
            }
        }
    }

    pub fn is_team_acceptable(&self, tier: &TierConfig) -> bool {
        let is_full = self.members.len() >= self.settings.team_size;
        if self.strictness == Strictness::Relaxed {
            return is_full || !self.config.sampling.requires_full_team;
        }
        let is_balanced = self.resisted_types.contains(self.weakness_counts.get_types_at_limit())
            && (tier.skips_required_moves || self.constraints.has_required_moves());
        is_full && (self.ignores_type_limits || is_balanced)
    }

    pub fn write_sets(&self, tier: &TierConfig, sets: &mut Vec<Set>) {
        let output = &self.config.output;
        let adjusted_level = if output.applies_level_rule { self.settings.adjusted_level } else { None };
        for member in &self.members {
            let set = member.set.append_to_team(member.species, output.naming, self.settings, sets);
            set.level = adjusted_level.or(member.set.get_template_level()).unwrap_or(tier.level);
            if tier.defaults_to_female {
                set.gender.get_or_insert(Gender::Female);
            }
        }
    }

    /// Returns `true` if `candidate` passes the species-level team constraints. May advance `rng`.
    #[inline]
    fn is_species_eligible(&self, candidate: &SpeciesCandidate, rng: &mut Rng) -> bool {
        if candidate.is_above_tier_limit
            || self.members.iter().any(|member| member.species.base_species == candidate.species.base_species)
        {
            return false;
        }
        if candidate.entry.is_mega_only.is_set() && self.constraints.has_reached_mega_limit() {
            return false;
        }
        if self.ignores_type_limits {
            return self.settings.matches_forced_type(&candidate.species);
        }
        // Showdown compatibility: `randomFactoryTeam` advances the RNG for the type limit before the checks below.
        if !self.config.types.checks_types_after_set
            && self.type_counts.should_reject_by_type(candidate.matchups.types, rng)
        {
            return false;
        }
        !self.exceeds_weakness_limit(&candidate.matchups) && !candidate.entry.is_excluded.is_set()
    }

    #[inline]
    fn exceeds_weakness_limit(&self, matchups: &Matchups) -> bool {
        self.config.weaknesses.rejects_species_over_limit
            && self.strictness == Strictness::Strict
            && (matchups.weaknesses - matchups.immunities).intersects(self.weakness_counts.get_types_at_limit())
    }

    fn try_add_member(&mut self, candidate: &'a SpeciesCandidate, rng: &mut Rng) -> Result<(), SetRejected> {
        let config = self.config;
        let species = &candidate.species;
        let mut eligible_sets = EligibleSets::new();
        let set_index = self.sample_set(candidate, &mut eligible_sets, rng)?;
        let set = &mut eligible_sets[set_index];
        set.sample_remaining_fields(species, config.output.field_order, self.settings.get_dex(), rng);

        if config.limits_attacker_categories {
            self.constraints.mark_item_used(set.item);
            self.reserve_attacker_categories(species, set)?;
        }
        if config.types.checks_types_after_set && self.constraints.exceeds_mega_or_z_limit(set.item) {
            return Err(SetRejected);
        }
        let (matchups, combination_key) = self.check_type_limits(candidate, set, rng)?;
        if config.items.uniqueness == ItemUniqueness::AfterSetSelection && self.constraints.is_item_used(set.item) {
            return Err(SetRejected);
        }

        let resistances = self.get_resistances(&matchups, set.ability);
        self.constraints.add_set(set);
        self.type_counts.add_types(matchups.types);
        self.weakness_counts.add_types(matchups.weaknesses - resistances);
        self.resisted_types |= resistances;
        self.members.push(Member { species, combination_key, set: eligible_sets.swap_remove(set_index) });
        Ok(())
    }

    /// Fills `eligible_sets` with the usable sets of `candidate`, and returns the index of a random one.
    #[inline]
    fn sample_set(
        &mut self,
        candidate: &'a SpeciesCandidate,
        eligible_sets: &mut EligibleSets<'a>,
        rng: &mut Rng,
    ) -> Result<usize, SetRejected> {
        let set_candidates = candidate.get_set_candidates(&self.tables.move_groups, self.settings.get_dex());
        if matches!(self.config.types.monotype, MonotypePolicy::Ignored)
            || self.settings.matches_forced_type(&candidate.species)
        {
            self.constraints.collect_eligible_sets(set_candidates, eligible_sets, rng);
        }
        if eligible_sets.is_empty() && self.strictness == Strictness::Relaxed {
            eligible_sets.extend(set_candidates.iter().map(|set_candidate| PartialSet::new(&set_candidate.template)));
        }
        if eligible_sets.is_empty() {
            return Err(SetRejected);
        }
        // Showdown compatibility: `randomFactorySet` samples uniformly before it samples by weight.
        let uniform_index = rng.sample_index(eligible_sets.len());
        if !self.config.sampling.uses_set_weights {
            return Ok(uniform_index);
        }
        let weights = eligible_sets.iter().map(|set| usize::from(set.template.weight));
        Ok(sample_weighted_index(weights, rng).unwrap_or(uniform_index))
    }

    #[inline]
    fn get_resistances(&self, matchups: &Matchups, ability: Option<AbilityId>) -> TypeMask {
        if self.config.weaknesses.ability_resistances.is_none() {
            return TypeMask::empty();
        }
        let ability_resistances =
            ability.and_then(|ability_id| self.tables.resistances_by_ability.get(ability_id.to_index()));
        matchups.resistances | matchups.immunities | ability_resistances.copied().unwrap_or_default()
    }

    /// Checks the type limits that depend on `set`, and returns what to record for the member. May advance `rng`.
    fn check_type_limits(
        &self,
        candidate: &SpeciesCandidate,
        set: &PartialSet<'_>,
        rng: &mut Rng,
    ) -> Result<(Matchups, CombinationKey), SetRejected> {
        if let Some(team_type) = self.team_type {
            let matchups = self.get_matchups_after_mega(&candidate.species, set);
            if !matchups.types.intersects(team_type) {
                return Err(SetRejected);
            }
            return Ok((matchups, CombinationKey::Types(matchups.types)));
        }
        let matchups = candidate.matchups;
        let checks_types_after_set = self.config.types.checks_types_after_set;
        if checks_types_after_set && self.type_counts.should_reject_by_type(matchups.types, rng) {
            return Err(SetRejected);
        }
        let key = match set.ability {
            Some(ability_id @ (abilities::DRIZZLE | abilities::DROUGHT)) => CombinationKey::Weather(ability_id),
            _ => CombinationKey::Types(matchups.types),
        };
        let same_key_count = self.members.iter().filter(|member| member.combination_key == key).count();
        if !self.ignores_type_limits && same_key_count >= self.limit_factor {
            return Err(SetRejected);
        }
        // Showdown compatibility: in these formats `randomFactoryTeam` checks the weather key but records the types.
        Ok((matchups, if checks_types_after_set { CombinationKey::Types(matchups.types) } else { key }))
    }

    /// Returns the matchups of `species`, without a secondary type that the Mega Evolution of `set` does not have.
    fn get_matchups_after_mega(&self, species: &Species, set: &PartialSet<'_>) -> Matchups {
        let Settings { game, type_chart, .. } = self.settings;
        let mega_evolution = set
            .item
            .and_then(|item_id| game.get_dex().get_list(game.get_row::<Item>(item_id)?.mega_evolutions).first());
        let secondary_type = species.types[1];
        match mega_evolution.and_then(|evolution| game.get_species(evolution.value)) {
            Some(mega_forme) if secondary_type.is_some() && mega_forme.types[1] != secondary_type => {
                let primary_type = if mega_forme.types[1].is_some() { mega_forme.types[0] } else { species.types[0] };
                primary_type.to_option().map(|type_id| type_chart.get_type_matchups(type_id)).unwrap_or_default()
            }
            _ => type_chart.get_species_matchups(species),
        }
    }

    /// Records the attacker categories of `set`, or fails if the team already has an attacker of one of them.
    fn reserve_attacker_categories(&mut self, species: &Species, set: &PartialSet<'_>) -> Result<(), SetRejected> {
        let list_moves = || set.moves.iter().filter_map(|&move_id| self.settings.game.get_row::<Move>(move_id));
        // The boosts of `extra_setup_move` are not in the move data.
        let is_attacker = |stat: Stat, category, extra_setup_move| {
            let raises_stat = |move_data: &Move| move_data.target == targets::SELF && move_data.get_boost(stat) != 0;
            set.template.evs[stat] > 0
                || list_moves().filter(|move_data| move_data.category == category).count() >= 2
                || list_moves().any(|move_data| raises_stat(move_data) || Some(move_data.id) == extra_setup_move)
        };
        let boosting_curse = (!has_type(species, types::GHOST)).then_some(moves::CURSE);
        let mut set_categories = AttackerCategories::empty();
        set_categories.set(AttackerCategories::PHYSICAL, is_attacker(Stat::Atk, categories::PHYSICAL, boosting_curse));
        set_categories
            .set(AttackerCategories::SPECIAL, is_attacker(Stat::SpA, categories::SPECIAL, Some(moves::TAKE_HEART)));
        if set_categories.intersects(self.attacker_categories) {
            return Err(SetRejected);
        }
        self.attacker_categories |= set_categories;
        Ok(())
    }
}
