//! Move rules that several generations share.

use super::prelude::*;

pub const IS_SINGLES: Condition = Not(&IsDoubles);
pub const HAS_SETUP_ROLE: Condition =
    HasRole(&[SETUP_SWEEPER, BULKY_SETUP, FAST_BULKY_SETUP, DOUBLES_SETUP_SWEEPER, DOUBLES_BULKY_SETUP]);
pub const HAS_BULKY_ROLE: Condition = HasRole(&[BULKY_ATTACKER, BULKY_SETUP, BULKY_SUPPORT]);
pub const HAS_ATTACKING_ROLE: Condition = HasRole(&[BULKY_ATTACKER, FAST_ATTACKER, SETUP_SWEEPER, WALLBREAKER]);
pub const IS_PRIORITY_USER: Condition = StaticPredicate(|context| context.is_priority_user());
const TEAM_HAS_HAZARD_REMOVAL: Condition = HasFlag(&[Flags::DEFOG, Flags::RAPID_SPIN]);
/// The pool can still fill every move slot after two moves are removed.
pub const HAS_TWO_SURPLUS_MOVES: Condition =
    DynamicPredicate(|builder| builder.pool.len() >= builder.settings.max_move_count + 2);

pub const REMOVE_SCREENS: Rule<MoveRemoval> =
    (&[HasFlag(&[Flags::SCREENS]), HAS_TWO_SURPLUS_MOVES], Remove(&[REFLECT, LIGHT_SCREEN]));
pub const REMOVE_STICKY_WEB: Rule<MoveRemoval> = (&[HasFlag(&[Flags::STICKY_WEB])], Remove(&[STICKY_WEB]));
pub const REMOVE_STEALTH_ROCK: Rule<MoveRemoval> = (&[HasFlag(&[Flags::STEALTH_ROCK])], Remove(&[STEALTH_ROCK]));
pub const REMOVE_DEFOG_AND_RAPID_SPIN: Rule<MoveRemoval> = (&[TEAM_HAS_HAZARD_REMOVAL], Remove(&[DEFOG, RAPID_SPIN]));
pub const REMOVE_RAPID_SPIN: Rule<MoveRemoval> = (&[HasFlag(&[Flags::RAPID_SPIN])], Remove(&[RAPID_SPIN]));
pub const REMOVE_TOXIC_SPIKES: Rule<MoveRemoval> = (&[HasFlag(&[Flags::TOXIC_SPIKES])], Remove(&[TOXIC_SPIKES]));
pub const REMOVE_SPIKES: Rule<MoveRemoval> = (&[HasFlag(&[Flags::SECOND_SPIKES])], Remove(&[SPIKES]));
pub const REMOVE_STATUS_CURE: Rule<MoveRemoval> =
    (&[HasFlag(&[Flags::STATUS_CURE])], Remove(&[AROMATHERAPY, HEAL_BELL]));

pub const IS_NOT_DARK: Condition =
    Not(&Any(&[HasType(&[DARK]), StaticPredicate(|context| context.preferred_types.contains(&DARK))]));
pub const STANDARD_CONFLICTS: Rule<MoveConflict> = (&[], StandardConflicts);
pub const DARK_ATTACK_CONFLICT: Rule<MoveConflict> =
    (&[IS_NOT_DARK], Between(MoveIds(&[KNOCK_OFF]), MoveIds(&[SUCKER_PUNCH])));
const STATUS_MOVE_CONFLICT: MoveConflict =
    Between(MoveList(|lists| lists.status_inflicting_moves), MoveList(|lists| lists.status_inflicting_moves));
pub const STATUS_CONFLICT_UNLESS_STALLER: Rule<MoveConflict> = (&[Not(&HasRole(&[STALLER]))], STATUS_MOVE_CONFLICT);
pub const STATUS_CONFLICT_UNLESS_PRANKSTER: Rule<MoveConflict> =
    (&[Not(&HasRole(&[STALLER])), Not(&CanHaveAbility(&[PRANKSTER]))], STATUS_MOVE_CONFLICT);
pub const GUTS_PROTECT_CONFLICT: Rule<MoveConflict> =
    (&[CanHaveAbility(&[GUTS])], Between(MoveIds(&[PROTECT]), MoveIds(&[SWORDS_DANCE])));
pub const CAMERUPT_ROAR_CONFLICT: Rule<MoveConflict> =
    (&[IsSpecies(&[CAMERUPT])], Between(MoveIds(&[ROAR]), MoveIds(&[WILL_O_WISP])));

pub const ADD_TERA_BLAST: Rule<MoveStep> = (&[HasRole(&[TERA_BLAST_USER])], AddMoves(&[TERA_BLAST]));
pub const ADD_REQUIRED_MOVE: Rule<MoveStep> = (&[], AddRequiredMove);
pub const ADD_FACADE_FOR_GUTS: Rule<MoveStep> = (&[CanHaveAbility(&[GUTS])], AddMoves(&[FACADE]));
pub const ADD_THUNDER_WAVE_FOR_PRANKSTER: Rule<MoveStep> = (&[CanHaveAbility(&[PRANKSTER])], AddMoves(&[THUNDER_WAVE]));
pub const ADD_HAZARD_REMOVAL: Rule<MoveStep> =
    (&[HasRole(&[BULKY_SUPPORT]), Not(&TEAM_HAS_HAZARD_REMOVAL)], AddMoves(&[RAPID_SPIN, DEFOG]));
/// Ghost types are immune to the STAB attacks of a pure Normal or Fighting type.
pub const ADD_GHOST_COVERAGE: Rule<MoveStep> = (
    &[HasType(&[NORMAL, FIGHTING]), StaticPredicate(|context| !context.species.types[1].is_some())],
    AddMoves(&[KNOCK_OFF]),
);
pub const ADD_FALLBACK_STAB: Rule<MoveStep> = (&[HasNoMoveIn(select_stab)], AddOneMatching(select_stab_attacks));
pub const STAB_THEN_PREFERRED_STEPS: &[Rule<MoveStep>] =
    &[(&[], AddStabMoves), (&[], AddPreferredTypeMoves), ADD_FALLBACK_STAB];
pub const ADD_RECOVERY_IF_BULKY: Rule<MoveStep> =
    (&[Any(&[HAS_BULKY_ROLE, HasRole(&[STALLER])])], AddOneMatching(select_generator_recovery));
pub const ADD_PIVOT_MOVE: Rule<MoveStep> =
    (&[HasRole(&[AV_PIVOT])], AddOneMatching(|context| context.select_ids(&[U_TURN, VOLT_SWITCH])));
pub const ADD_STALL_MOVES: Rule<MoveStep> =
    (&[HasRole(&[STALLER])], AddMoves(&[BANEFUL_BUNKER, KINGS_SHIELD, PROTECT, SPIKY_SHIELD, TOXIC]));
const NEEDS_SETUP_MOVE: Condition = Any(&[HAS_SETUP_ROLE, HasRole(&[TERA_BLAST_USER, DYNAMAX_USER])]);
/// Adds a Speed-only setup move only if the pool has no other setup move.
pub const SETUP_STEPS: &[Rule<MoveStep>] = &[
    (&[NEEDS_SETUP_MOVE, Not(&PoolHasMoveIn(select_non_speed_setup))], AddOneMatching(select_generator_setup)),
    (&[NEEDS_SETUP_MOVE], AddOneMatching(select_non_speed_setup)),
];
pub const ADD_SETUP_MOVE: Rule<MoveStep> =
    (&[Any(&[HAS_SETUP_ROLE, HasRole(&[BERRY_SWEEPER])])], AddOneMatching(select_generator_setup));
pub const ADD_FALLBACK_ATTACK: Rule<MoveStep> =
    (&[HasNoMoveIn(select_damaging)], AddOneMatching(select_fallback_attacks));
pub const ADD_COVERAGE_IF_ATTACKER: Rule<MoveStep> =
    (&[Any(&[HAS_ATTACKING_ROLE, HasRole(&[BERRY_SWEEPER, DYNAMAX_USER, Z_MOVE_USER])])], AddCoverageMove);

pub const ROCK_STAB_RULE: StabRule = (ROCK, MinBaseStat(Atk, 80), NEVER);
pub const STEEL_STAB_RULE: StabRule = (STEEL, MinBaseStat(Atk, 100), NEVER);
pub const BENEFITS_FROM_GRASS_STAB: Condition = Any(&[MinBaseStat(Atk, 100), PoolHasMove(&[LEAF_STORM])]);

/// Creates a rule that never requires an attack of `type_id`.
pub const fn disable_stab_rule(type_id: dexsmith_dex::TypeId) -> StabRule {
    (type_id, NEVER, NEVER)
}
