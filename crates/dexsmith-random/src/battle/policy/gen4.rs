//! Generation 4.

use super::{
    gen5::{self, GEN5},
    prelude::*,
};

pub const GEN4: Policy = Policy {
    set_list: set_lists::GEN4,
    generator_lists: set_lists::GEN4,
    move_selection: MoveSelection::ByRole(RoleMovePolicy {
        conflicts: &[CONFLICTS],
        steps: &[
            &[ADD_REQUIRED_MOVE, ADD_FACADE_FOR_GUTS, (&[], AddMoves(&[SEISMIC_TOSS, SPORE, VOLT_TACKLE]))],
            gen5::MAIN_STEPS,
            &[ADD_STALL_MOVES_AND_WISH, ADD_SETUP_MOVE, ADD_FALLBACK_ATTACK, ADD_COVERAGE_IF_ATTACKER],
        ],
        ..gen5::MOVE_POLICY
    }),
    stab_rules: &[
        &[
            (BUG, PoolHasMove(&[MEGAHORN]), NEVER),
            (FLYING, Not(&IsSpecies(&[AERODACTYL])), NEVER),
            (GRASS, Any(&[BENEFITS_FROM_GRASS_STAB, PoolHasMove(&[SOLAR_BEAM])]), NEVER),
            (POISON, HasType(&[GHOST, GRASS, GROUND]), NEVER),
            (STEEL, IsSpecies(&[METAGROSS]), NEVER),
        ],
        gen5::STAB_RULES,
    ],
    abilities: AbilityPolicy {
        overrides: &[
            (&[IsSpecies(&[DEWGONG]), HasMove(&[RAIN_DANCE])], HYDRATION),
            (&[IsSpecies(&[DEWGONG])], THICK_FAT),
            (&[IsSpecies(&[CLOYSTER]), HasMoveIn(select_five_hit)], SKILL_LINK),
        ],
        exclusions: &[
            CHLOROPHYLL_NEEDS_SUN,
            LEAF_GUARD_NEEDS_SUN,
            SWIFT_SWIM_NEEDS_RAIN,
            NEEDS_RECOIL,
            NEEDS_FIVE_HITS,
        ],
        sampling: UNIFORM_ABILITY_SAMPLING,
    },
    item_rules: &[(&[], Subtable(PRIORITY_ITEM_RULES)), (&[], Subtable(ROLE_ITEM_RULES))],
    spread: SPREAD_POLICY,
    ..GEN5
};

pub const CHLOROPHYLL_NEEDS_SUN: AbilityExclusion = (&[CHLOROPHYLL], NEEDS_SUN.1);
pub const SWIFT_SWIM_NEEDS_RAIN: AbilityExclusion = (&[SWIFT_SWIM], NEEDS_RAIN.1);
pub const CONFLICTS: &[Rule<MoveConflict>] = &[STANDARD_CONFLICTS, STATUS_CONFLICT_UNLESS_STALLER];
pub const ADD_STALL_MOVES_AND_WISH: Rule<MoveStep> = (&[HasRole(&[STALLER])], AddMoves(&[PROTECT, TOXIC, WISH]));

pub const SPREAD_POLICY: SpreadPolicy = SpreadPolicy {
    hidden_power_ivs: HiddenPowerIvs::PreserveLowBits,
    minimize_attack: All(&[CAN_MINIMIZE_ATTACK, HasNoMoveIn(select_physical), HasNoMove(&[TRANSFORM])]),
    minimize_speed: BENEFITS_FROM_LOW_SPEED,
    hp_rules: &[&[SUBSTITUTE_SITRUS_HP, (&[HasMove(&[BELLY_DRUM]), HAS_SITRUS], MultipleOf(2))]],
    ..DEFAULT_SPREAD_POLICY
};

const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    (&[], Subtable(gen5::SPECIES_ITEM_RULES)),
    (&[IsSpecies(&[DITTO])], HoldRandom(&[CHOICE_SCARF, QUICK_POWDER, SITRUS_BERRY])),
    RAMPARDOS_SCARF,
    (&[IsSpecies(&[SHUCKLE])], Hold(LEFTOVERS)),
    (&[Any(&[HasAbility(&[POISON_HEAL]), HasMove(&[FACADE])])], Hold(TOXIC_ORB)),
    (&[IsSpecies(&[YANMEGA])], Subtable(&[SPEED_BOOST_LIFE_ORB])),
    TRICK_ITEM,
    BELLY_DRUM_SITRUS,
    HP_BASED_MOVE_SCARF,
    MAGIC_GUARD_LIFE_ORB,
    SCREENS_LIGHT_CLAY,
    gen5::REST_ITEM,
    (&[HasAbility(&[UNBURDEN])], Hold(SITRUS_BERRY)),
    STALLER_LEFTOVERS,
];

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    gen5::PURSUIT_BLACK_GLASSES,
    (&[HAS_FOUR_SPECIAL], SCARF_OR_SPECS),
    (
        &[HasRole(&[FAST_ATTACKER]), HasMove(&[EXPLOSION, SELF_DESTRUCT]), ExactMoveCount(3, select_special)],
        Hold(CHOICE_SCARF),
    ),
    U_TURN_SPECS,
    (&[HAS_FOUR_PHYSICAL, HasNoMove(&[FAKE_OUT, RAPID_SPIN])], SCARF_OR_BAND),
    FAKE_OUT_SILK_SCARF,
    PALKIA_LUSTROUS_ORB,
    FARFETCHD_STICK,
    (&[HasNoMove(&[SLEEP_TALK])], Subtable(&[OUTRAGE_LUM])),
    (&[], Subtable(gen5::DEFAULT_ITEM_RULES)),
    (&[HAS_OFFENSIVE_ROLE, HasNoMove(&[RAPID_SPIN])], Hold(LIFE_ORB)),
    DEFAULT_LEFTOVERS,
];
