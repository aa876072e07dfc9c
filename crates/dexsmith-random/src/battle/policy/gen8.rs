//! Generation 8.

use super::{
    gen9::{GEN9, HAS_NO_UTILITY_ATTACK, LIFE_ORB_OR_LEFTOVERS},
    prelude::*,
    team::DEFAULT_BALANCE_LIMITS,
};

pub const GEN8: Policy = Policy {
    set_list: set_lists::GEN8,
    generator_lists: set_lists::GEN8,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[&[
        (BUG, HasType(&[ELECTRIC, types::PSYCHIC]), PoolHasMove(&[MEGAHORN])),
        (GRASS, Any(&[BENEFITS_FROM_GRASS_STAB, HasType(&[GHOST])]), NEVER),
        (NORMAL, HasType(&[GROUND]), PoolHasMove(&[HYPER_VOICE])),
        (
            types::PSYCHIC,
            Any(&[PoolHasMove(&[CALM_MIND]), HasType(&[BUG, ELECTRIC, FAIRY, FIGHTING, FLYING, POISON])]),
            NEVER,
        ),
        ROCK_STAB_RULE,
        STEEL_STAB_RULE,
    ]],
    has_tera_types: false,
    abilities: AbilityPolicy {
        overrides: &[
            (&[HasBaseSpecies(&[VENUSAUR]), HasAttackType(GRASS)], OVERGROW),
            (&[HasBaseSpecies(&[VENUSAUR])], CHLOROPHYLL),
            (
                &[IsSpecies(&[THUNDURUS, TORNADUS]), Any(&[HasMoveIn(select_status), HasNoMoveIn(select_physical)])],
                PRANKSTER,
            ),
            MAROWAK_WITH_RECOIL,
            (&[IsSpecies(&[CLEFABLE]), HasMove(&[TELEPORT])], MAGIC_GUARD),
        ],
        exclusions: &[NEEDS_STATUS, NEEDS_RECOIL, NEEDS_BUG],
        sampling: UNIFORM_ABILITY_SAMPLING,
    },
    item_rules: &[(&[], Subtable(PRIORITY_ITEM_RULES)), (&[], Subtable(ROLE_ITEM_RULES))],
    has_black_sludge: true,
    spread: SPREAD_POLICY,
    appearance: AppearancePolicy::Random,
    balance: DEFAULT_BALANCE_LIMITS,
    ..GEN9
};

const HAS_DYNAMAX_ROLE: Condition = HasRole(&[DYNAMAX_USER]);

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[
        REMOVE_SCREENS,
        REMOVE_STICKY_WEB,
        REMOVE_STEALTH_ROCK,
        REMOVE_DEFOG_AND_RAPID_SPIN,
        REMOVE_TOXIC_SPIKES,
        REMOVE_SPIKES,
        REMOVE_STATUS_CURE,
    ],
    conflicts: &[&[
        STANDARD_CONFLICTS,
        DARK_ATTACK_CONFLICT,
        STATUS_CONFLICT_UNLESS_STALLER,
        (&[IsSpecies(&[CORSOLA_GALAR])], Between(MoveIds(&[HAZE]), MoveIds(&[STEALTH_ROCK]))),
    ]],
    steps: &[
        &[
            ADD_REQUIRED_MOVE,
            ADD_FACADE_FOR_GUTS,
            (&[], AddMoves(&[AURORA_VEIL, BLIZZARD, NIGHT_SHADE, SEISMIC_TOSS, SPORE, STICKY_WEB])),
            ADD_HAZARD_REMOVAL,
            ADD_GHOST_COVERAGE,
            (&[PoolHasMove(&[ACID_ARMOR, IRON_DEFENSE])], AddMoves(&[BODY_PRESS])),
            (
                &[Any(&[HasRole(&[BULKY_ATTACKER, WALLBREAKER]), IS_PRIORITY_USER])],
                AddOneMatching(select_stab_priority),
            ),
        ],
        STAB_THEN_PREFERRED_STEPS,
        &[ADD_RECOVERY_IF_BULKY, ADD_STALL_MOVES, ADD_PIVOT_MOVE],
        SETUP_STEPS,
        &[
            // Max Knuckle and Max Airstream raise stats.
            (
                &[HAS_DYNAMAX_ROLE, Not(&HasAttackType(FIGHTING))],
                AddOneMatching(|context| select_main_attacks(context) & context.select_type(FIGHTING)),
            ),
            (
                &[HAS_DYNAMAX_ROLE, Not(&HasAttackType(FLYING))],
                AddOneMatching(|context| select_main_attacks(context) & context.select_type(FLYING)),
            ),
            ADD_FALLBACK_ATTACK,
            ADD_COVERAGE_IF_ATTACKER,
        ],
    ],
    appends_remainder_in_order: false,
};

const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    REQUIRED_ITEM,
    PIKACHU_LIGHT_BALL,
    (&[IsSpecies(&[PHEROMOSA])], Hold(LIFE_ORB)),
    PIVOT_ASSAULT_VEST,
    REGIELEKI_MAGNET,
    (&[IsSpecies(&[FARFETCHD, SIRFETCHD])], Hold(LEEK)),
    MAROWAK_THICK_CLUB,
    CRITICAL_HIT_SCOPE_LENS,
    WOBBUFFET_CUSTAP,
    (&[HasAbility(&[CHEEK_POUCH, HARVEST])], Hold(SITRUS_BERRY)),
    DITTO_SCARF,
    (&[IsSpecies(&[MAGNEZONE]), HasRole(&[FAST_ATTACKER])], Hold(CHOICE_SCARF)),
    (&[IsSpecies(&[FROSLASS])], Hold(WIDE_LENS)),
    SPEED_BOOST_LIFE_ORB,
    FAKE_OUT_SILK_SCARF,
    SOUND_MOVE_THROAT_SPRAY,
    (&[HasMoveIn(select_status)], Subtable(&[PALKIA_LUSTROUS_ORB])),
    (&[IsSpecies(&[XURKITREE]), HasMove(&[HYPNOSIS])], Hold(BLUNDER_POLICY)),
    TRICK_ITEM,
    LATI_SOUL_DEW,
    (
        &[HasMove(&[BELLY_DRUM])],
        Subtable(&[GLUTTONY_BERRY, (&[HAS_SUBSTITUTE], Hold(SALAC_BERRY)), (&[], Hold(SITRUS_BERRY))]),
    ),
    HP_BASED_MOVE_SCARF,
    (
        &[HasMove(&[BOLT_BEAK, FISHIOUS_REND])],
        Subtable(&[(&[HasRole(&[FAST_ATTACKER])], Hold(CHOICE_SCARF)), (&[], Hold(CHOICE_BAND))]),
    ),
    (&[HasMove(&[GEOMANCY, METEOR_BEAM])], Hold(POWER_HERB)),
    (&[HasMove(&[SHELL_SMASH]), HasAbility(&[STURDY])], Hold(HEAVY_DUTY_BOOTS)),
    SHELL_SMASH_WHITE_HERB,
    (&[HasAbility(&[GUTS]), HasMove(&[FACADE])], STATUS_ORB),
    MAGIC_GUARD_ITEM,
    SHEER_FORCE_LIFE_ORB,
    UNBURDEN_ITEM,
    ACROBATICS_NO_ITEM,
    SCREENS_LIGHT_CLAY,
    (&[Any(&[IsDoublyWeakTo(ROCK), HasAbility(&[MULTISCALE])])], Hold(HEAVY_DUTY_BOOTS)),
    UNEVOLVED_EVIOLITE,
    REST_CHESTO,
    (&[HasRole(&[STALLER]), HasMoveIn(select_protection)], Hold(LEFTOVERS)),
];

const CAN_USE_SCARF: Condition = All(&[Not(&HAS_WALLBREAKER_ROLE), HasNoMoveIn(select_priority)]);

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    (
        &[
            Not(&IsSpecies(&[JIRACHI])),
            HAS_ONLY_PHYSICAL,
            HasNoMove(&[DRAGON_TAIL, FAKE_OUT, FIRST_IMPRESSION, FLAME_CHARGE, NUZZLE, RAPID_SPIN]),
        ],
        Subtable(&[
            (
                &[
                    HAS_SCARF_SPEED_UP_TO_109,
                    HAS_HIGH_ATTACK,
                    CAN_USE_SCARF,
                    Not(&All(&[HAS_DYNAMAX_ROLE, HasAttackType(FLYING)])),
                    ONE_IN_TWO,
                ],
                Hold(CHOICE_SCARF),
            ),
            (&[], Hold(CHOICE_BAND)),
        ]),
    ),
    (
        &[Any(&[HAS_ONLY_SPECIAL, HAS_ONLY_SPECIAL_AND_PIVOT])],
        Subtable(&[
            (
                &[
                    HAS_SCARF_SPEED,
                    MinBaseStat(SpA, 100),
                    CAN_USE_SCARF,
                    Not(&HasAbility(&[TINTED_LENS])),
                    HasNoMove(&[U_TURN]),
                    ONE_IN_TWO,
                ],
                Hold(CHOICE_SCARF),
            ),
            (&[], Hold(CHOICE_SPECS)),
        ]),
    ),
    (&[HasRole(&[BULKY_SETUP]), HasMoveIn(select_speed_setup), MaxMoveCount(1, select_status)], Hold(WEAKNESS_POLICY)),
    (&[HasRole(&[BULKY_ATTACKER, BULKY_SUPPORT, FAST_SUPPORT]), HasNoMoveIn(select_status)], Hold(ASSAULT_VEST)),
    SUBSTITUTE_LEFTOVERS,
    STICKY_WEB_FOCUS_SASH,
    ROCK_WEAKNESS_BOOTS,
    (&[Any(&[All(&[IsSpecies(&[SAWK]), HasAbility(&[STURDY])]), HasMove(&[TELEPORT])])], Hold(HEAVY_DUTY_BOOTS)),
    GROUNDED_PIVOT_BOOTS,
    DRAGON_DANCE_WEAKNESS_POLICY,
    OUTRAGE_LUM,
    (&[], ROCKY_HELMET_FOR_BULKY_ROLES),
    PROTECTION_LEFTOVERS,
    BULKY_LEFTOVERS,
    (&[HasRole(&[FAST_SUPPORT]), HAS_LOW_BULK, IS_HAZARD_OR_SETUP_LEAD, HasNoMoveIn(select_recoil)], Hold(FOCUS_SASH)),
    (&[HasRole(&[FAST_SUPPORT])], LIFE_ORB_OR_LEFTOVERS),
    (&[Any(&[HAS_OFFENSIVE_ROLE, HAS_DYNAMAX_ROLE]), HAS_NO_UTILITY_ATTACK], Hold(LIFE_ORB)),
    DEFAULT_LEFTOVERS,
];

pub const SPREAD_POLICY: SpreadPolicy = SpreadPolicy {
    minimize_attack: All(&[
        CAN_MINIMIZE_ATTACK,
        HasNoMoveIn(|context| select_physical(context) - context.select_ids(&[BODY_PRESS])),
        HasNoMove(&[COPYCAT, SHELL_SIDE_ARM, TRANSFORM]),
    ]),
    minimize_special_attack: All(&[HasAbility(&[BEAST_BOOST]), HasNoMoveIn(select_special)]),
    minimize_speed: BENEFITS_FROM_LOW_SPEED,
    hp_rules: &[
        &[
            SUBSTITUTE_SITRUS_HP,
            SUBSTITUTE_SALAC_HP,
            SUBSTITUTE_POWER_CONSTRUCT_HP,
            FOUR_SUBSTITUTES_HP,
            BELLY_DRUM_BERRY_HP,
            CRASH_DAMAGE_HP,
        ],
        STEALTH_ROCK_HP_EXCEPTIONS,
        STEALTH_ROCK_HP_RULES,
    ],
    adjusts_nihilego: true,
    ..DEFAULT_SPREAD_POLICY
};
