//! Ability exclusions and overrides that several generations share.

use dexsmith_dex::AbilityId;

use super::prelude::*;

pub const NEEDS_SUN: AbilityExclusion = (&[CHLOROPHYLL, SOLAR_POWER], &[Not(&HasFlag(&[Flags::SUN]))]);
pub const NEEDS_RAIN: AbilityExclusion = (&[HYDRATION, SWIFT_SWIM], &[Not(&HasFlag(&[Flags::RAIN]))]);
pub const NEEDS_SAND: AbilityExclusion = (&[SAND_FORCE, SAND_RUSH], &[Not(&HasFlag(&[Flags::SAND]))]);
pub const NEEDS_SNOW: AbilityExclusion = (&[SLUSH_RUSH], &[Not(&HasFlag(&[Flags::SNOW]))]);
pub const LEAF_GUARD_NEEDS_SUN: AbilityExclusion = (&[LEAF_GUARD], &[Not(&HasFlag(&[Flags::SUN]))]);
pub const NEEDS_PUNCHES: AbilityExclusion = (&[IRON_FIST], &[HasNoMoveIn(select_punches)]);
pub const NEEDS_FIVE_HITS: AbilityExclusion = (&[SKILL_LINK], &[HasNoMoveIn(select_five_hit)]);
pub const NEEDS_TECHNICIAN_ATTACK: AbilityExclusion = (&[TECHNICIAN], &[HasNoMoveIn(select_technician_attacks)]);
pub const NEEDS_SECONDARY_EFFECT: AbilityExclusion = (&[SHEER_FORCE], &[HasNoMoveIn(select_secondary_effect)]);
pub const NEEDS_RECOIL: AbilityExclusion = (&[ROCK_HEAD], &[HasNoMoveIn(select_recoil)]);
pub const NEEDS_STATUS: AbilityExclusion = (&[PRANKSTER], &[HasNoMoveIn(select_status)]);
pub const NEEDS_GRASS: AbilityExclusion = (&[OVERGROW], &[Not(&HasAttackType(GRASS))]);
pub const NEEDS_BUG: AbilityExclusion = (&[SWARM], &[Not(&HasAttackType(BUG))]);

pub const UNIFORM_ABILITY_SAMPLING: AbilitySampling = AbilitySampling::Uniform(&[
    CHLOROPHYLL,
    HYDRATION,
    LEAF_GUARD,
    SAND_FORCE,
    SAND_RUSH,
    SLUSH_RUSH,
    SOLAR_POWER,
    SWIFT_SWIM,
]);

pub const MAROWAK_WITH_RECOIL: Rule<AbilityId> = (&[IsSpecies(&[MAROWAK]), HasMoveIn(select_recoil)], ROCK_HEAD);
pub const GOLDUCK_IN_RAIN: Rule<AbilityId> = (&[IsSpecies(&[GOLDUCK, PSYDUCK]), HasFlag(&[Flags::RAIN])], SWIFT_SWIM);
pub const TOUCANNON_WITH_FIVE_HITS: Rule<AbilityId> =
    (&[IsSpecies(&[PIKIPEK, TOUCANNON]), HasMoveIn(select_five_hit)], SKILL_LINK);
pub const KINGLER_WITH_SECONDARY_EFFECT: Rule<AbilityId> =
    (&[IsSpecies(&[KINGLER]), HasMoveIn(select_secondary_effect)], SHEER_FORCE);
pub const SLUSH_RUSH_WITH_SNOWSCAPE: Rule<AbilityId> = (
    &[StaticPredicate(|context| context.candidate_abilities.contains(&SLUSH_RUSH)), HasMove(&[SNOWSCAPE])],
    SLUSH_RUSH,
);
