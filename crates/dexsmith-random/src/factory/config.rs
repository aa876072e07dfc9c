//! The parameters in which the Factory formats differ.

use dexsmith_dex::{AbilityId, MoveId, SetListId, TypeId};

use super::set_template::{NamingPolicy, SampledField};

pub struct FactoryConfig {
    /// One is sampled for each team, if there are several.
    pub tiers: &'static [TierConfig],
    pub sampling: SamplingConfig,
    pub types: TypeLimits,
    pub weaknesses: WeaknessLimits,
    pub items: ItemRules,
    pub abilities: AbilityRules,
    pub moves: MoveRules,
    /// The maximum number of sets that depend on Terastallization.
    pub max_tera_user_count: usize,
    /// Whether a team has at most one physical attacker and one special attacker.
    pub limits_attacker_categories: bool,
    pub output: OutputConfig,
}

/// A set list and its settings.
#[derive(Clone, Copy)]
pub struct TierConfig {
    pub set_list: SetListId,
    /// Species that are now in a higher tier than this are skipped.
    pub max_species_tier: Option<&'static str>,
    pub level: i32,
    /// Whether [`MoveRules::required_groups`] is ignored.
    pub skips_required_moves: bool,
    /// Whether an unspecified gender becomes female, which counters Cute Charm Enamorus.
    pub defaults_to_female: bool,
}

impl TierConfig {
    pub const fn new(set_list: SetListId, level: i32) -> Self {
        Self { set_list, max_species_tier: None, level, skips_required_moves: false, defaults_to_female: false }
    }
}

pub struct SamplingConfig {
    pub uses_species_weights: bool,
    pub uses_set_weights: bool,
    /// After this many failed attempts, any set and any balance is accepted.
    pub max_strict_attempts: usize,
    /// Whether an incomplete team is rejected even after `max_strict_attempts`.
    pub requires_full_team: bool,
}

pub struct TypeLimits {
    pub limit_scaling: LimitScaling,
    pub max_per_type: usize,
    /// Whether the limit is checked after the set is selected. Weather setters are then exempt from the limit on type
    /// combinations.
    pub checks_types_after_set: bool,
    pub monotype: MonotypePolicy,
}

/// How the multiplier for limits follows from the team size.
#[derive(Clone, Copy)]
pub enum LimitScaling {
    /// As in Random Battle.
    Standard,
    /// The team size divided by `standard_team_size`, rounded up.
    RoundUp { standard_team_size: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MonotypePolicy {
    Ignored,
    /// Species without the forced type are skipped, and types and weaknesses are not limited.
    FilterSpecies,
    /// The sets of species without the forced type are rejected, until the attempts are relaxed.
    FilterSets,
    /// Like `FilterSets`, with a separate set list and a type that is sampled for each attempt.
    SeparateTier(SetListId),
}

pub type AbilityResistances = &'static [(AbilityId, &'static [TypeId])];

pub struct WeaknessLimits {
    /// A team is rejected if this many members are weak to a type that no member resists.
    pub max_per_type: usize,
    pub scales_with_team_size: bool,
    /// Whether a species is skipped if it has a weakness that is already at the limit.
    pub rejects_species_over_limit: bool,
    /// The abilities that count as resistances. With `None`, no resistance counts, not even one from a type.
    pub ability_resistances: Option<&'static [AbilityResistances]>,
}

pub struct ItemRules {
    pub timing: SelectionTiming,
    pub uniqueness: ItemUniqueness,
    /// The limit on Mega Stones, and separately on Z-Crystals.
    pub max_mega_or_z_count: Option<usize>,
    /// At this total of Mega Stones and Z-Crystals, species that have only Mega sets are skipped.
    pub max_combined_mega_and_z_count: Option<usize>,
}

/// When an item or ability is selected, relative to the filtering of a species' sets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SelectionTiming {
    /// Selected from the alternatives that the team allows.
    DuringFiltering,
    /// Like `DuringFiltering` for a scalar value. A list of alternatives is not checked, and is sampled later.
    DuringFilteringIfScalar,
    /// Sampled once to filter the set, and again after the set is selected.
    SampledTwice,
    AfterSetSelection,
}

/// Which items must be unique in a team, and when that is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemUniqueness {
    ChoiceItems,
    DuringFiltering,
    AfterSetSelection,
    /// Showdown compatibility: `random1v1FactorySet` marks the items of every set that it evaluates as used.
    AllEvaluatedItems,
}

pub struct AbilityRules {
    pub timing: SelectionTiming,
    /// Whether a team has at most one ability that sets weather.
    pub limits_weather_setters: bool,
    /// Each weather-setting ability, with the abilities that require it on the team.
    pub weather_dependencies: &'static [(AbilityId, &'static [AbilityId])],
}

pub struct MoveRules {
    /// At most one member may have a move of each group.
    pub limited_groups: &'static [&'static [MoveId]],
    /// Whether moves over that limit are removed from a slot before sampling. Otherwise sampling one rejects the set.
    pub filters_limited_before_sampling: bool,
    /// The team must have a move of each group.
    pub required_groups: &'static [&'static [MoveId]],
    /// Whether sets with a missing required move take precedence over the species' other sets.
    pub prioritizes_required: bool,
}

pub struct OutputConfig {
    /// The order of the RNG calls that complete a set.
    pub field_order: &'static [SampledField],
    pub naming: NamingPolicy,
    /// Whether `Adjust Level` overrides the level of the set.
    pub applies_level_rule: bool,
}
