//! The configuration of each Factory format.

use dexsmith_dex::{
    SetListId,
    abilities::*,
    moves::{
        AURORA_VEIL, BATON_PASS, CEASELESS_EDGE, DEFOG, DOUBLE_EDGE, RAPID_SPIN, SPIKES, STEALTH_ROCK, STONE_AXE,
        TOXIC_SPIKES, TRICK_ROOM,
    },
    set_lists::*,
    types::{ELECTRIC, FIRE, GRASS, GROUND, ICE, WATER},
};

use super::{
    config::*,
    set_template::{NamingPolicy, SampledField::*},
};

const fn create_capped_tier(set_list: SetListId, max_species_tier: &'static str) -> TierConfig {
    TierConfig { max_species_tier: Some(max_species_tier), ..TierConfig::new(set_list, 100) }
}

const COMMON_RESISTANCES: AbilityResistances = &[
    (FLASH_FIRE, &[FIRE]),
    (LEVITATE, &[GROUND]),
    (LIGHTNING_ROD, &[ELECTRIC]),
    (THICK_FAT, &[FIRE, ICE]),
    (VOLT_ABSORB, &[ELECTRIC]),
    (WATER_ABSORB, &[WATER]),
];
const ADDITIONAL_RESISTANCES: AbilityResistances = &[
    (DRY_SKIN, &[WATER]),
    (HEATPROOF, &[FIRE]),
    (MOTOR_DRIVE, &[ELECTRIC]),
    (SAP_SIPPER, &[GRASS]),
    (STORM_DRAIN, &[WATER]),
];

pub const BATTLE_FACTORY_9: FactoryConfig = FactoryConfig {
    tiers: &[
        TierConfig { skips_required_moves: true, ..create_capped_tier(GEN9_FACTORY_UBER, "Uber") },
        TierConfig { defaults_to_female: true, ..create_capped_tier(GEN9_FACTORY_OU, "OU") },
        create_capped_tier(GEN9_FACTORY_UU, "UU"),
        create_capped_tier(GEN9_FACTORY_RU, "RU"),
        create_capped_tier(GEN9_FACTORY_NU, "NU"),
        create_capped_tier(GEN9_FACTORY_PU, "PU"),
    ],
    sampling: SamplingConfig {
        uses_species_weights: true,
        uses_set_weights: true,
        max_strict_attempts: 12,
        requires_full_team: false,
    },
    types: TypeLimits {
        limit_scaling: LimitScaling::RoundUp { standard_team_size: 6 },
        max_per_type: 2,
        checks_types_after_set: false,
        monotype: MonotypePolicy::FilterSpecies,
    },
    weaknesses: WeaknessLimits {
        max_per_type: 3,
        scales_with_team_size: true,
        rejects_species_over_limit: true,
        ability_resistances: Some(&[
            COMMON_RESISTANCES,
            ADDITIONAL_RESISTANCES,
            &[(EARTH_EATER, &[GROUND]), (WATER_BUBBLE, &[FIRE]), (WELL_BAKED_BODY, &[FIRE])],
        ]),
    },
    items: ItemRules {
        timing: SelectionTiming::DuringFiltering,
        uniqueness: ItemUniqueness::ChoiceItems,
        max_mega_or_z_count: None,
        max_combined_mega_and_z_count: None,
    },
    abilities: AbilityRules {
        timing: SelectionTiming::SampledTwice,
        limits_weather_setters: false,
        weather_dependencies: &[],
    },
    moves: MoveRules {
        limited_groups: &[&[STEALTH_ROCK, STONE_AXE], &[SPIKES, CEASELESS_EDGE], &[TOXIC_SPIKES], &[DEFOG, RAPID_SPIN]],
        filters_limited_before_sampling: true,
        required_groups: &[&[STEALTH_ROCK, STONE_AXE]],
        prioritizes_required: false,
    },
    max_tera_user_count: 1,
    limits_attacker_categories: false,
    output: OutputConfig {
        field_order: &[Moves, Item, TeraType, Ability, Shiny, Nature],
        naming: NamingPolicy::StartingForme,
        applies_level_rule: true,
    },
};

pub const FACTORY_1V1: FactoryConfig = FactoryConfig {
    tiers: &[TierConfig::new(GEN9_1V1, 100)],
    types: TypeLimits {
        limit_scaling: LimitScaling::RoundUp { standard_team_size: 3 },
        max_per_type: 1,
        ..BATTLE_FACTORY_9.types
    },
    weaknesses: WeaknessLimits { max_per_type: 1, ability_resistances: None, ..BATTLE_FACTORY_9.weaknesses },
    items: ItemRules { uniqueness: ItemUniqueness::AllEvaluatedItems, ..BATTLE_FACTORY_9.items },
    moves: MoveRules { limited_groups: &[], required_groups: &[], ..BATTLE_FACTORY_9.moves },
    limits_attacker_categories: true,
    output: OutputConfig { field_order: &[Moves, Item, Gender, Ability, Shiny, Nature], ..BATTLE_FACTORY_9.output },
    ..BATTLE_FACTORY_9
};

pub const BSS_9: FactoryConfig = FactoryConfig {
    tiers: &[TierConfig::new(GEN9_BSS, 50)],
    sampling: SamplingConfig { max_strict_attempts: 4, ..BATTLE_FACTORY_9.sampling },
    weaknesses: WeaknessLimits {
        rejects_species_over_limit: false,
        ability_resistances: Some(&[COMMON_RESISTANCES]),
        ..BATTLE_FACTORY_9.weaknesses
    },
    items: ItemRules {
        timing: SelectionTiming::AfterSetSelection,
        uniqueness: ItemUniqueness::AfterSetSelection,
        ..BATTLE_FACTORY_9.items
    },
    abilities: AbilityRules { timing: SelectionTiming::AfterSetSelection, ..BATTLE_FACTORY_9.abilities },
    moves: MoveRules {
        limited_groups: &[&[AURORA_VEIL], &[BATON_PASS], &[STEALTH_ROCK], &[TOXIC_SPIKES], &[TRICK_ROOM]],
        filters_limited_before_sampling: false,
        required_groups: &[],
        prioritizes_required: false,
    },
    max_tera_user_count: 2,
    output: OutputConfig {
        field_order: &[Moves, TeraType, Gender, Item, Ability, Shiny, Nature],
        naming: NamingPolicy::TemplateFormeWithoutNickname,
        applies_level_rule: false,
    },
    ..BATTLE_FACTORY_9
};

pub const BSS_8: FactoryConfig = FactoryConfig {
    tiers: &[TierConfig::new(GEN8_BSS, 50)],
    sampling: SamplingConfig { uses_set_weights: false, ..BSS_9.sampling },
    output: OutputConfig {
        field_order: &[Moves, Ability, Gender, Item, Shiny, Nature],
        naming: NamingPolicy::TemplateForme,
        ..BSS_9.output
    },
    ..BSS_9
};

pub const BATTLE_FACTORY_8: FactoryConfig = FactoryConfig {
    tiers: &[
        create_capped_tier(GEN8_FACTORY_UBER, "Uber"),
        create_capped_tier(GEN8_FACTORY_OU, "OU"),
        create_capped_tier(GEN8_FACTORY_UU, "UU"),
        create_capped_tier(GEN8_FACTORY_RU, "RU"),
        create_capped_tier(GEN8_FACTORY_NU, "NU"),
        create_capped_tier(GEN8_FACTORY_PU, "PU"),
        TierConfig::new(GEN8_FACTORY_LC, 5),
    ],
    sampling: SamplingConfig {
        uses_species_weights: false,
        uses_set_weights: false,
        max_strict_attempts: 12,
        requires_full_team: true,
    },
    types: TypeLimits {
        limit_scaling: LimitScaling::Standard,
        max_per_type: 2,
        checks_types_after_set: true,
        monotype: MonotypePolicy::Ignored,
    },
    weaknesses: WeaknessLimits {
        max_per_type: 3,
        scales_with_team_size: false,
        rejects_species_over_limit: false,
        ability_resistances: Some(&[COMMON_RESISTANCES, ADDITIONAL_RESISTANCES]),
    },
    abilities: AbilityRules {
        timing: SelectionTiming::DuringFiltering,
        limits_weather_setters: true,
        weather_dependencies: &[],
    },
    moves: MoveRules {
        limited_groups: &[&[BATON_PASS], &[DEFOG], &[RAPID_SPIN], &[SPIKES], &[STEALTH_ROCK], &[TOXIC_SPIKES]],
        filters_limited_before_sampling: false,
        required_groups: &[&[STEALTH_ROCK], &[DEFOG, RAPID_SPIN]],
        prioritizes_required: true,
    },
    output: OutputConfig {
        field_order: &[Moves, Item, Ability, Nature, Gender, Shiny],
        naming: NamingPolicy::TemplateForme,
        applies_level_rule: true,
    },
    ..BATTLE_FACTORY_9
};

pub const BATTLE_FACTORY_7: FactoryConfig = FactoryConfig {
    tiers: &[
        create_capped_tier(GEN7_FACTORY_UBER, "Uber"),
        create_capped_tier(GEN7_FACTORY_OU, "OU"),
        create_capped_tier(GEN7_FACTORY_UU, "UU"),
        create_capped_tier(GEN7_FACTORY_RU, "RU"),
        create_capped_tier(GEN7_FACTORY_NU, "NU"),
        create_capped_tier(GEN7_FACTORY_PU, "PU"),
        TierConfig::new(GEN7_FACTORY_LC, 5),
    ],
    types: TypeLimits { monotype: MonotypePolicy::SeparateTier(GEN7_FACTORY_MONO), ..BATTLE_FACTORY_8.types },
    items: ItemRules { max_mega_or_z_count: Some(1), ..BATTLE_FACTORY_8.items },
    abilities: AbilityRules {
        weather_dependencies: &[
            (DRIZZLE, &[HYDRATION, SWIFT_SWIM]),
            (DROUGHT, &[CHLOROPHYLL, LEAF_GUARD, SOLAR_POWER]),
            (SAND_STREAM, &[SAND_FORCE, SAND_RUSH, SAND_VEIL]),
            (SNOW_WARNING, &[SLUSH_RUSH, SNOW_CLOAK]),
        ],
        ..BATTLE_FACTORY_8.abilities
    },
    ..BATTLE_FACTORY_8
};

pub const BATTLE_FACTORY_6: FactoryConfig = FactoryConfig {
    tiers: &[
        TierConfig::new(GEN6_FACTORY_UBER, 100),
        TierConfig::new(GEN6_FACTORY_OU, 100),
        TierConfig::new(GEN6_FACTORY_UU, 100),
        TierConfig::new(GEN6_FACTORY_RU, 100),
        TierConfig::new(GEN6_FACTORY_NU, 100),
        TierConfig::new(GEN6_FACTORY_PU, 100),
    ],
    types: TypeLimits { checks_types_after_set: false, monotype: MonotypePolicy::FilterSets, ..BATTLE_FACTORY_7.types },
    ..BATTLE_FACTORY_7
};

pub const BSS_7: FactoryConfig = FactoryConfig {
    tiers: &[TierConfig::new(GEN7_BSS, 50)],
    sampling: SamplingConfig { max_strict_attempts: 4, ..BATTLE_FACTORY_6.sampling },
    weaknesses: WeaknessLimits { ability_resistances: Some(&[COMMON_RESISTANCES]), ..BATTLE_FACTORY_6.weaknesses },
    items: ItemRules {
        timing: SelectionTiming::DuringFilteringIfScalar,
        uniqueness: ItemUniqueness::DuringFiltering,
        max_mega_or_z_count: Some(2),
        max_combined_mega_and_z_count: Some(3),
    },
    abilities: AbilityRules {
        weather_dependencies: &[(DRIZZLE, &[SWIFT_SWIM]), (SAND_STREAM, &[SAND_RUSH, SAND_VEIL])],
        ..BATTLE_FACTORY_6.abilities
    },
    moves: MoveRules {
        limited_groups: &[&[BATON_PASS], &[DOUBLE_EDGE], &[SPIKES], &[STEALTH_ROCK], &[TOXIC_SPIKES], &[TRICK_ROOM]],
        required_groups: &[],
        ..BATTLE_FACTORY_6.moves
    },
    output: OutputConfig {
        field_order: &[Moves, Gender, Item, Ability, Shiny, Nature],
        applies_level_rule: false,
        ..BATTLE_FACTORY_6.output
    },
    ..BATTLE_FACTORY_6
};
