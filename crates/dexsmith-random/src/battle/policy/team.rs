//! The flags that a member adds to its team, and the default balance limits.

use super::prelude::*;
use crate::battle::species_candidate::FIRE_WEAKNESS_ABILITIES;

const IS_NOT_PRIMAL: Condition = Not(&HasItem(&[BLUE_ORB, RED_ORB]));

/// Every matching rule applies.
pub const TEAM_FLAG_RULES: &[Rule<Flags>] = &[
    (&[Any(&[HasMove(&[RAIN_DANCE]), All(&[HasAbility(&[DRIZZLE]), IS_NOT_PRIMAL])])], Flags::RAIN),
    (&[Any(&[HasMove(&[SUNNY_DAY]), All(&[HasAbility(&[DROUGHT, ORICHALCUM_PULSE]), IS_NOT_PRIMAL])])], Flags::SUN),
    (&[HasAbility(&[SAND_STREAM])], Flags::SAND),
    (&[Any(&[HasMove(&[CHILLY_RECEPTION, HAIL, SNOWSCAPE]), HasAbility(&[SNOW_WARNING])])], Flags::SNOW),
    (&[HasMove(&[AROMATHERAPY, HEAL_BELL])], Flags::STATUS_CURE),
    (&[HasMove(&[CEASELESS_EDGE, SPIKES])], Flags::SPIKES),
    (&[Any(&[HasMove(&[TOXIC_SPIKES]), HasAbility(&[TOXIC_DEBRIS])])], Flags::TOXIC_SPIKES),
    (&[HasMove(&[STEALTH_ROCK, STONE_AXE])], Flags::STEALTH_ROCK),
    (&[HasMove(&[STICKY_WEB])], Flags::STICKY_WEB),
    (&[HasMove(&[DEFOG])], Flags::DEFOG),
    (&[HasMove(&[MORTAL_SPIN, RAPID_SPIN])], Flags::RAPID_SPIN),
    (&[HAS_SCREENS], Flags::SCREENS),
    (&[HasRole(&[TERA_BLAST_USER])], Flags::TERASTALLIZATION),
    (&[HasRole(&[DYNAMAX_USER])], Flags::DYNAMAX),
    (&[HasRole(&[IMPRISONER])], Flags::IMPRISON),
    (&[IsSpecies(&[RAYQUAZA_MEGA])], Flags::MEGA),
    (&[HasAbility(FIRE_WEAKNESS_ABILITIES)], Flags::ABILITY_ADDS_FIRE_WEAKNESS),
];

/// The limits from generation 6 on.
pub const DEFAULT_BALANCE_LIMITS: BalanceLimits = BalanceLimits {
    counts_ability_fire_weakness: true,
    limits_freeze_dry_weakness: true,
    limits_level_100: true,
    limits_type_combinations: true,
    excludes_incompatible_species: true,
    double_weakness_excludes_single: false,
    tera_formes: &[],
    tera_base_species: &[],
};
