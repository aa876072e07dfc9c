//! HP rules and stat conditions that several generations share.

use super::prelude::*;

pub const HAS_SUBSTITUTE: Condition = HasMove(&[SUBSTITUTE]);
pub const HAS_SITRUS: Condition = HasItem(&[SITRUS_BERRY]);
pub const HAS_LEFTOVERS: Condition = HasItem(&[LEFTOVERS, BLACK_SLUDGE]);
pub const BERRY_ACTIVATES_AT_HALF_HP: Condition = Any(&[HAS_SITRUS, HasAbility(&[GLUTTONY])]);

/// Two uses of Substitute must activate the berry.
pub const SUBSTITUTE_SITRUS_HP: Rule<HpTarget> = (&[HAS_SUBSTITUTE, HAS_SITRUS], MultipleOf(4));
pub const SUBSTITUTE_SALAC_HP: Rule<HpTarget> = (&[HAS_SUBSTITUTE, HasItem(&[SALAC_BERRY])], MultipleOf(4));
pub const SUBSTITUTE_POWER_CONSTRUCT_HP: Rule<HpTarget> =
    (&[HAS_SUBSTITUTE, HasAbility(&[POWER_CONSTRUCT]), Not(&HAS_LEFTOVERS)], MultipleOf(4));
/// Some HP must remain after four uses of Substitute.
pub const FOUR_SUBSTITUTES_HP: Rule<HpTarget> = (&[HAS_SUBSTITUTE, Not(&HAS_LEFTOVERS)], NotMultipleOf(4));
pub const BELLY_DRUM_BERRY_HP: Rule<HpTarget> = (&[HasMove(&[BELLY_DRUM]), BERRY_ACTIVATES_AT_HALF_HP], MultipleOf(2));
/// The user must survive crash damage twice.
pub const CRASH_DAMAGE_HP: Rule<HpTarget> = (&[HasMove(&[HIGH_JUMP_KICK, JUMP_KICK])], NotMultipleOf(2));
pub const REGENERATOR_HP: Rule<HpTarget> = (&[HasAbility(&[REGENERATOR])], Maximum);
pub const STEALTH_ROCK_IMMUNITY_HP: Rule<HpTarget> =
    (&[IsWeakTo(ROCK), Any(&[HasAbility(&[MAGIC_GUARD]), HasItem(&[HEAVY_DUTY_BOOTS])])], Maximum);

/// Maximizes the switch-ins survived with Stealth Rock, or minimizes those needed to activate Sitrus Berry.
pub const STEALTH_ROCK_HP_RULES: &[Rule<HpTarget>] = &[
    (&[IsDoublyWeakTo(ROCK), HAS_SITRUS], MultipleOf(2)),
    (&[IsDoublyWeakTo(ROCK)], NotMultipleOf(2)),
    (&[IsWeakTo(ROCK), HAS_SITRUS], MultipleOf(4)),
    (&[IsWeakTo(ROCK)], NotMultipleOf(4)),
];

/// Generations 6 to 8 keep maximum HP if the ability or item changes HP, unless the species is doubly weak to Rock.
pub const STEALTH_ROCK_HP_EXCEPTIONS: &[Rule<HpTarget>] = &[
    REGENERATOR_HP,
    STEALTH_ROCK_IMMUNITY_HP,
    (&[IsWeakTo(ROCK), Not(&IsDoublyWeakTo(ROCK)), HasItem(&[BLACK_SLUDGE, LEFTOVERS, LIFE_ORB])], Maximum),
];

pub const RECOIL_ROUNDING_HP_RULES: &[Rule<HpTarget>] =
    &[(&[HasItem(&[LIFE_ORB])], BelowMultipleOfTen), (&[HasMove(&[BELLY_DRUM])], RoundedToEven)];

pub const CAN_MINIMIZE_ATTACK: Condition = StaticPredicate(|context| !context.settings.inherits_moves);
pub const BENEFITS_FROM_LOW_SPEED: Condition = HasMove(&[GYRO_BALL, METAL_BURST, TRICK_ROOM]);
/// Foul Play or Rapid Spin alone does not justify Attack investment.
pub const HAS_NO_MAJOR_PHYSICAL_MOVE: Condition =
    Any(&[HasNoMoveIn(select_physical), All(&[HasMove(&[FOUL_PLAY, RAPID_SPIN]), MaxMoveCount(1, select_physical)])]);

pub fn select_using_attack_stat(context: &SetContext<'_>) -> MoveMask {
    select_physical(context) - context.select_ids(&[BODY_PRESS, FOUL_PLAY])
}

pub const HAS_HIGHER_BASE_ATTACK: Condition =
    StaticPredicate(|context| context.get_base_stat(Atk) > context.get_base_stat(SpA));

pub const DEFAULT_SPREAD_POLICY: SpreadPolicy = SpreadPolicy {
    stat_system: StatSystem::Evs,
    hidden_power_ivs: HiddenPowerIvs::Ignored,
    minimize_attack: NEVER,
    minimize_special_attack: NEVER,
    minimize_speed: NEVER,
    hp_rules: &[],
    adjusts_nihilego: false,
    final_hp_adjustment: NEVER,
};
