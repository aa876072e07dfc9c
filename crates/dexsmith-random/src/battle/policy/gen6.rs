//! Generation 6, and what generation 7 shares with it.

use dexsmith_dex::AbilityId;

use super::{gen8::GEN8, prelude::*, team::DEFAULT_BALANCE_LIMITS};

pub const GEN6: Policy = Policy {
    set_list: set_lists::GEN6,
    generator_lists: set_lists::GEN6,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[STAB_RULES],
    abilities: AbilityPolicy {
        overrides: &[
            PANGORO_WITH_PUNCHES,
            TORNADUS_WITH_STATUS,
            MAROWAK_WITH_RECOIL,
            KINGLER_WITH_SECONDARY_EFFECT,
            GOLDUCK_IN_RAIN,
            ROSERADE_WITH_TECHNICIAN_ATTACK,
        ],
        exclusions: &[
            NEEDS_SUN,
            NEEDS_RAIN,
            NEEDS_SAND,
            NEEDS_PUNCHES,
            NEEDS_SECONDARY_EFFECT,
            NEEDS_TECHNICIAN_ATTACK,
            NEEDS_GRASS,
            NEEDS_STATUS,
            NEEDS_RECOIL,
            NEEDS_BUG,
        ],
        sampling: UNIFORM_ABILITY_SAMPLING,
    },
    item_rules: &[(&[], Subtable(PRIORITY_ITEM_RULES)), (&[], Subtable(ROLE_ITEM_RULES))],
    spread: SpreadPolicy {
        hidden_power_ivs: HiddenPowerIvs::ZeroAttackSpreads { hyper_training_level: None },
        minimize_attack: SHOULD_MINIMIZE_ATTACK,
        minimize_speed: BENEFITS_FROM_LOW_SPEED,
        hp_rules: &[SELF_DAMAGE_HP_RULES, STEALTH_ROCK_HP_EXCEPTIONS, STEALTH_ROCK_HP_RULES],
        ..DEFAULT_SPREAD_POLICY
    },
    balance: BalanceLimits { double_weakness_excludes_single: true, ..DEFAULT_BALANCE_LIMITS },
    lead_order: LeadOrder::LeadLast,
    illusion_check: IllusionCheck::ByAbility,
    has_megas: true,
    has_unbalanced_pass: true,
    ..GEN8
};

pub const SHOULD_MINIMIZE_ATTACK: Condition =
    All(&[CAN_MINIMIZE_ATTACK, HAS_NO_MAJOR_PHYSICAL_MOVE, HasNoMove(&[COPYCAT, TRANSFORM])]);
pub const SELF_DAMAGE_HP_RULES: &[Rule<HpTarget>] = &[
    SUBSTITUTE_SITRUS_HP,
    FOUR_SUBSTITUTES_HP,
    (&[HasMove(&[BELLY_DRUM]), HAS_SITRUS], MultipleOf(2)),
    CRASH_DAMAGE_HP,
];

pub const PANGORO_WITH_PUNCHES: Rule<AbilityId> = (&[IsSpecies(&[PANGORO]), HasMoveIn(select_punches)], IRON_FIST);
pub const TORNADUS_WITH_STATUS: Rule<AbilityId> = (&[IsSpecies(&[TORNADUS]), HasMoveIn(select_status)], PRANKSTER);
pub const ROSERADE_WITH_TECHNICIAN_ATTACK: Rule<AbilityId> =
    (&[IsSpecies(&[ROSERADE]), HasMoveIn(select_technician_attacks)], TECHNICIAN);

pub const NEEDS_FREEZE_DRY: Condition = All(&[HasMove(&[ICE_BEAM]), PoolHasMove(&[FREEZE_DRY])]);

pub const STAB_RULES: &[StabRule] = &[
    (BUG, CanHaveAbility(&[TINTED_LENS]), PoolHasMove(&[MEGAHORN, PIN_MISSILE])),
    (
        FLYING,
        All(&[
            Not(&IsSpecies(&[AERODACTYL, AERODACTYL_MEGA, MANTINE, MURKROW])),
            Not(&PoolHasMove(&[HIDDEN_POWER_FLYING])),
        ]),
        NEVER,
    ),
    (GRASS, BENEFITS_FROM_GRASS_STAB, NEVER),
    (
        ICE,
        ALWAYS,
        Any(&[NEEDS_FREEZE_DRY, All(&[CanHaveAbility(&[REFRIGERATE]), PoolHasMove(&[HYPER_VOICE, RETURN])])]),
    ),
    (NORMAL, NEVER, PoolHasMove(&[BOOMBURST])),
    (types::PSYCHIC, Any(&[HasType(&[FAIRY, FIGHTING]), PoolHasMove(&[CALM_MIND])]), NEVER),
    ROCK_STAB_RULE,
    STEEL_STAB_RULE,
];

const STALLER_NEEDS_STEALTH_ROCK: Condition = All(&[HasRole(&[STALLER]), Not(&HasFlag(&[Flags::STEALTH_ROCK]))]);

pub const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[
        REMOVE_SCREENS,
        REMOVE_STICKY_WEB,
        REMOVE_STEALTH_ROCK,
        REMOVE_DEFOG_AND_RAPID_SPIN,
        REMOVE_TOXIC_SPIKES,
        REMOVE_SPIKES,
        REMOVE_STATUS_CURE,
        // These removals leave a move slot for Stealth Rock.
        (&[IsSpecies(&[REGISTEEL]), STALLER_NEEDS_STEALTH_ROCK], Remove(&[THUNDER_WAVE])),
        (&[HasBaseSpecies(&[WORMADAM]), STALLER_NEEDS_STEALTH_ROCK], Remove(&[INFESTATION])),
    ],
    conflicts: &[CONFLICTS, &[(&[IsSpecies(&[BEEDRILL_MEGA])], Between(MoveIds(&[DRILL_RUN]), MoveIds(&[KNOCK_OFF])))]],
    steps: &[FIRST_STEPS, &[ADD_SETUP_MOVE], LAST_STEPS],
    appends_remainder_in_order: false,
};

pub const CONFLICTS: &[Rule<MoveConflict>] = &[
    STANDARD_CONFLICTS,
    (&[IS_NOT_DARK], Between(MoveIds(&[KNOCK_OFF]), MoveIds(&[PURSUIT, SUCKER_PUNCH]))),
    STATUS_CONFLICT_UNLESS_PRANKSTER,
    GUTS_PROTECT_CONFLICT,
];

pub const FIRST_STEPS: &[Rule<MoveStep>] = &[
    ADD_REQUIRED_MOVE,
    ADD_FACADE_FOR_GUTS,
    (&[], AddMoves(&[AURORA_VEIL, BLIZZARD, SEISMIC_TOSS, SPORE, STICKY_WEB])),
    ADD_THUNDER_WAVE_FOR_PRANKSTER,
    (&[IsSpecies(&[KECLEON])], AddMoves(&[SHADOW_SNEAK])),
    (&[IsSpecies(&[BANETTE_MEGA])], AddMoves(&[DESTINY_BOND])),
    ADD_HAZARD_REMOVAL,
    (
        &[Any(&[HasRole(&[BULKY_ATTACKER, BULKY_SETUP, WALLBREAKER]), IS_PRIORITY_USER])],
        AddOneMatching(select_stab_priority),
    ),
    (&[], AddStabMoves),
    (&[], AddPreferredTypeMoves),
    (&[HasType(&[BUG]), HasNoMoveIn(select_stab), Not(&PoolHasMoveIn(select_stab_attacks))], AddMoves(&[U_TURN])),
    ADD_FALLBACK_STAB,
    ADD_RECOVERY_IF_BULKY,
    ADD_STALL_MOVES,
];

pub const LAST_STEPS: &[Rule<MoveStep>] = &[
    (
        &[HasNoMoveIn(select_damaging), Not(&All(&[HasType(&[BUG]), HasMove(&[U_TURN])]))],
        AddOneMatching(select_fallback_attacks),
    ),
    ADD_COVERAGE_IF_ATTACKER,
];

pub const SPECIES_ITEM_RULES: &[Rule<ItemAction>] = &[
    FARFETCHD_STICK,
    MAROWAK_THICK_CLUB,
    PIKACHU_LIGHT_BALL,
    SPECIES_FOCUS_SASH,
    CRITICAL_HIT_SCOPE_LENS,
    WOBBUFFET_CUSTAP,
    (&[IsSpecies(&[SHUCKLE])], Hold(MENTAL_HERB)),
    HONCHKROW_LIFE_ORB,
];

pub const ABILITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    BERRY_ABILITY_SITRUS,
    DITTO_SCARF,
    POISON_HEAL_TOXIC_ORB,
    SPEED_BOOST_LIFE_ORB,
    (&[IsSpecies(&[SCYTHER]), HasRole(&[FAST_ATTACKER])], Hold(CHOICE_BAND)),
    UNEVOLVED_EVIOLITE,
    (
        &[Any(&[HAS_TRICK_OR_HEALING_WISH, HasMove(&[MEMENTO])])],
        Subtable(&[(&[HAS_SCARF_SPEED, Not(&HAS_WALLBREAKER_ROLE)], Hold(CHOICE_SCARF)), (&[], BAND_OR_SPECS)]),
    ),
];

pub const MOVE_ITEM_RULES: &[Rule<ItemAction>] = &[
    HP_BASED_MOVE_SCARF,
    (&[HasMove(&[GEOMANCY, SKY_ATTACK])], Hold(POWER_HERB)),
    (&[HasMove(&[SHELL_SMASH]), HasAbility(&[SOLID_ROCK]), HasMoveIn(select_priority)], Hold(WEAKNESS_POLICY)),
    SHELL_SMASH_WHITE_HERB,
];

pub const BENEFITS_FROM_STATUS: Condition =
    All(&[Any(&[HasAbility(&[GUTS]), HasMove(&[FACADE])]), HasNoMove(&[SLEEP_TALK]), Not(&IsSpecies(&[STOUTLAND]))]);

pub const FINAL_PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    ACROBATICS_NO_ITEM,
    SCREENS_LIGHT_CLAY,
    (&[Not(&HasAbility(&[HYDRATION]))], Subtable(&[REST_CHESTO])),
    STALLER_LEFTOVERS,
];

const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    REQUIRED_ITEM,
    PIVOT_ASSAULT_VEST,
    LATI_SOUL_DEW,
    (&[IsSpecies(&[TALONFLAME])], Hold(SHARP_BEAK)),
    (&[], Subtable(SPECIES_ITEM_RULES)),
    (&[], Subtable(ABILITY_ITEM_RULES)),
    BELLY_DRUM_SITRUS,
    (&[], Subtable(MOVE_ITEM_RULES)),
    (&[HasMove(&[PSYCHO_SHIFT])], Hold(FLAME_ORB)),
    (&[BENEFITS_FROM_STATUS], Subtable(&[(&[IsSpecies(&[CONKELDURR])], Hold(FLAME_ORB)), (&[], Hold(TOXIC_ORB))])),
    MAGIC_GUARD_ITEM,
    RAMPARDOS_SCARF,
    SHEER_FORCE_LIFE_ORB,
    (
        &[HasAbility(&[UNBURDEN])],
        Subtable(&[(&[IsSpecies(&[HITMONLEE])], Hold(WHITE_HERB)), (&[], Hold(SITRUS_BERRY))]),
    ),
    (&[], Subtable(FINAL_PRIORITY_ITEM_RULES)),
];

pub const PURSUIT_BLACK_GLASSES: Rule<ItemAction> =
    (&[HAS_PURSUIT_AND_SUCKER_PUNCH, Not(&IS_PRIORITY_USER)], Hold(BLACK_GLASSES));
pub const CAN_USE_CHOICE_BAND: Condition =
    All(&[HAS_FOUR_PHYSICAL, HasNoMove(&[DRAGON_TAIL, FAKE_OUT, FLAME_CHARGE, NUZZLE, RAPID_SPIN])]);

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    PURSUIT_BLACK_GLASSES,
    (&[HAS_FOUR_SPECIAL], SCARF_OR_SPECS),
    U_TURN_SPECS,
    (&[CAN_USE_CHOICE_BAND], SCARF_OR_BAND),
    STURDY_CUSTAP,
    FAKE_OUT_SILK_SCARF,
    (&[HasRole(&[BULKY_SETUP]), HasMoveIn(select_speed_setup), HasNoMove(&[SWORDS_DANCE])], Hold(WEAKNESS_POLICY)),
    (&[], Subtable(DEFAULT_ITEM_RULES)),
    DEFAULT_LEFTOVERS,
];

pub const DEFAULT_ITEM_RULES: &[Rule<ItemAction>] = &[
    PALKIA_LUSTROUS_ORB,
    (&[IsSpecies(&[ARCHEOPS])], Hold(EXPERT_BELT)),
    (
        &[
            Any(&[HasRole(&[BULKY_ATTACKER, BULKY_SUPPORT, FAST_SUPPORT]), HasMove(&[RAPID_SPIN])]),
            HasNoMoveIn(select_status),
        ],
        Hold(ASSAULT_VEST),
    ),
    OUTRAGE_LUM,
    (&[], ROCKY_HELMET_FOR_ANY_ROLE),
    PROTECTION_LEFTOVERS,
    (
        &[
            HAS_LOW_BULK,
            Any(&[HasRole(&[FAST_SUPPORT]), HasMove(&[STICKY_WEB])]),
            IS_HAZARD_OR_SETUP_LEAD,
            TAKES_NO_RECOIL,
        ],
        Hold(FOCUS_SASH),
    ),
    (
        &[HasRole(&[FAST_SUPPORT])],
        Subtable(&[
            (
                &[
                    Not(&IsDoublyWeakTo(ROCK)),
                    MinMoveCount(3, select_physical_or_special),
                    HasNoMove(&[NUZZLE, RAPID_SPIN, U_TURN, VOLT_SWITCH]),
                ],
                Hold(LIFE_ORB),
            ),
            DEFAULT_LEFTOVERS,
        ]),
    ),
    (
        &[HasNoMoveIn(select_status)],
        Subtable(&[
            (
                &[HasMove(&[U_TURN, VOLT_SWITCH]), Not(&HasAttackType(DRAGON)), Not(&HasAttackType(NORMAL))],
                Hold(EXPERT_BELT),
            ),
            (&[], Hold(LIFE_ORB)),
        ]),
    ),
    (&[HAS_OFFENSIVE_ROLE, Not(&IsDoublyWeakTo(ROCK)), Not(&HasAbility(&[STURDY]))], Hold(LIFE_ORB)),
];
