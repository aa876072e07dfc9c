//! Generation 5, and what generation 4 shares with it.

use super::{gen6, gen8::GEN8, prelude::*, team::DEFAULT_BALANCE_LIMITS};

pub const GEN5: Policy = Policy {
    set_list: set_lists::GEN5,
    generator_lists: set_lists::GEN5,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[STAB_RULES],
    abilities: AbilityPolicy {
        overrides: &[MAROWAK_WITH_RECOIL, KINGLER_WITH_SECONDARY_EFFECT, GOLDUCK_IN_RAIN],
        exclusions: &[
            NEEDS_SUN,
            LEAF_GUARD_NEEDS_SUN,
            NEEDS_RAIN,
            NEEDS_SAND,
            NEEDS_PUNCHES,
            NEEDS_SECONDARY_EFFECT,
            NEEDS_GRASS,
            NEEDS_RECOIL,
        ],
        sampling: UNIFORM_ABILITY_SAMPLING,
    },
    item_rules: &[(&[], Subtable(PRIORITY_ITEM_RULES)), (&[], Subtable(ROLE_ITEM_RULES))],
    spread: SpreadPolicy {
        hidden_power_ivs: HiddenPowerIvs::PreserveLowBits,
        minimize_attack: All(&[CAN_MINIMIZE_ATTACK, HAS_NO_MAJOR_PHYSICAL_MOVE, HasNoMove(&[TRANSFORM])]),
        minimize_speed: BENEFITS_FROM_LOW_SPEED,
        hp_rules: &[gen6::SELF_DAMAGE_HP_RULES],
        ..DEFAULT_SPREAD_POLICY
    },
    appearance: AppearancePolicy::UnspecifiedGender,
    balance: BalanceLimits {
        limits_freeze_dry_weakness: false,
        limits_type_combinations: false,
        ..DEFAULT_BALANCE_LIMITS
    },
    ..GEN8
};

pub const STAB_RULES: &[StabRule] = &[
    (BUG, Any(&[PoolHasMove(&[MEGAHORN]), CanHaveAbility(&[TINTED_LENS])]), NEVER),
    (
        FLYING,
        All(&[Not(&IsSpecies(&[AERODACTYL, MANDIBUZZ, MANTINE, MURKROW])), Not(&PoolHasMove(&[HIDDEN_POWER_FLYING]))]),
        NEVER,
    ),
    (GRASS, BENEFITS_FROM_GRASS_STAB, NEVER),
    disable_stab_rule(NORMAL),
    (POISON, HasType(&[GRASS, GROUND]), NEVER),
    (types::PSYCHIC, Any(&[HasType(&[FIGHTING]), PoolHasMove(&[CALM_MIND])]), NEVER),
    ROCK_STAB_RULE,
    (STEEL, IsSpecies(&[AGGRON, METAGROSS]), NEVER),
];

pub const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[REMOVE_SCREENS, REMOVE_RAPID_SPIN, REMOVE_TOXIC_SPIKES, REMOVE_SPIKES, REMOVE_STATUS_CURE],
    conflicts: &[&[
        STANDARD_CONFLICTS,
        STATUS_CONFLICT_UNLESS_PRANKSTER,
        GUTS_PROTECT_CONFLICT,
        (&[IsSpecies(&[MAMOSWINE])], Between(MoveIds(&[STONE_EDGE, SUPERPOWER]), MoveIds(&[SUPERPOWER, TOXIC]))),
    ]],
    steps: &[
        &[
            ADD_REQUIRED_MOVE,
            ADD_FACADE_FOR_GUTS,
            (&[], AddMoves(&[SEISMIC_TOSS, SPORE])),
            ADD_THUNDER_WAVE_FOR_PRANKSTER,
        ],
        MAIN_STEPS,
        &[ADD_STALL_MOVES],
        SETUP_STEPS,
        &[ADD_FALLBACK_ATTACK, ADD_COVERAGE_IF_ATTACKER],
    ],
    appends_remainder_in_order: false,
};

pub const MAIN_STEPS: &[Rule<MoveStep>] = &[
    (&[HasRole(&[BULKY_SUPPORT]), Not(&HasFlag(&[Flags::RAPID_SPIN]))], AddMoves(&[RAPID_SPIN])),
    (&[Any(&[HasRole(&[BULKY_ATTACKER, BULKY_SETUP]), IS_PRIORITY_USER])], AddOneMatching(select_stab_priority)),
    (&[], AddStabMoves),
    (&[], AddPreferredTypeMoves),
    ADD_FALLBACK_STAB,
    // Adds Toxic Spikes if the team has Spikes, and otherwise one of the two.
    (&[HasFlag(&[Flags::SPIKES])], AddMoves(&[TOXIC_SPIKES])),
    (&[HasNoMove(&[TOXIC_SPIKES])], AddOneMatching(|context| context.select_ids(&[SPIKES, TOXIC_SPIKES]))),
    ADD_RECOVERY_IF_BULKY,
];

pub const SPECIES_ITEM_RULES: &[Rule<ItemAction>] = &[
    REQUIRED_ITEM,
    LATI_SOUL_DEW,
    MAROWAK_THICK_CLUB,
    PIKACHU_LIGHT_BALL,
    SPECIES_FOCUS_SASH,
    (&[IsSpecies(&[DELIBIRD]), HasMove(&[COUNTER])], Hold(FOCUS_SASH)),
    WOBBUFFET_CUSTAP,
    HONCHKROW_LIFE_ORB,
];

pub const REST_ITEM: Rule<ItemAction> = (
    &[HAS_REST_WITHOUT_SLEEP_TALK, Not(&HAS_SLEEP_CURING_ABILITY)],
    Subtable(&[(&[HasAbility(&[HYDRATION]), HasMove(&[RAIN_DANCE])], Hold(DAMP_ROCK)), (&[], Hold(CHESTO_BERRY))]),
);

const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    (&[], Subtable(SPECIES_ITEM_RULES)),
    FARFETCHD_STICK,
    BERRY_ABILITY_SITRUS,
    DITTO_SCARF,
    (&[IsSpecies(&[EXPLOUD]), HasRole(&[BULKY_ATTACKER])], Hold(CHOICE_BAND)),
    POISON_HEAL_TOXIC_ORB,
    (&[HasMove(&[FACADE]), Not(&IsSpecies(&[STOUTLAND]))], Hold(TOXIC_ORB)),
    (&[Not(&IsSpecies(&[NINJASK]))], Subtable(&[SPEED_BOOST_LIFE_ORB])),
    (&[IsSpecies(&[SCYTHER]), HAS_WALLBREAKER_ROLE], Hold(CHOICE_BAND)),
    UNEVOLVED_EVIOLITE,
    (&[Any(&[HAS_TRICK_OR_HEALING_WISH, HasMove(&[MEMENTO])])], CHOICE_ITEM),
    BELLY_DRUM_SITRUS,
    HP_BASED_MOVE_SCARF,
    WHITE_HERB_UNLESS_WEAK_ARMOR,
    (&[HasMove(&[PSYCHO_SHIFT])], Hold(FLAME_ORB)),
    MAGIC_GUARD_ITEM,
    RAMPARDOS_SCARF,
    SHEER_FORCE_LIFE_ORB,
    (&[HasMove(&[ACROBATICS])], Hold(FLYING_GEM)),
    (&[IsSpecies(&[HITMONLEE]), HasAbility(&[UNBURDEN])], Hold(FIGHTING_GEM)),
    SCREENS_LIGHT_CLAY,
    REST_ITEM,
    STALLER_LEFTOVERS,
];

pub const PURSUIT_BLACK_GLASSES: Rule<ItemAction> = (
    &[
        HAS_PURSUIT_AND_SUCKER_PUNCH,
        Any(&[Not(&IS_PRIORITY_USER), MinMoveCount(2, |context| context.select_coverage(DARK))]),
    ],
    Hold(BLACK_GLASSES),
);

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    PURSUIT_BLACK_GLASSES,
    (&[HAS_FOUR_SPECIAL], SCARF_OR_SPECS),
    U_TURN_SPECS,
    (&[HAS_FOUR_PHYSICAL, Not(&IsSpecies(&[SPINDA])), HasNoMove(&[DRAGON_TAIL, FAKE_OUT, RAPID_SPIN])], SCARF_OR_BAND),
    STURDY_CUSTAP,
    FAKE_OUT_SILK_SCARF,
    PALKIA_LUSTROUS_ORB,
    OUTRAGE_LUM,
    (&[], ROCKY_HELMET_FOR_ANY_ROLE),
    (&[], Subtable(DEFAULT_ITEM_RULES)),
    (&[HAS_OFFENSIVE_ROLE, Not(&HasAbility(&[STURDY]))], Hold(LIFE_ORB)),
    DEFAULT_LEFTOVERS,
];

/// Selects attacks of the types that are rarely super effective.
fn select_poor_coverage(context: &SetContext<'_>) -> MoveMask {
    (context.select_type(DRAGON) | context.select_type(NORMAL) | context.select_type(POISON))
        & (context.category_masks.coverage | select_no_stab(context))
}

pub const DEFAULT_ITEM_RULES: &[Rule<ItemAction>] = &[
    PROTECTION_LEFTOVERS,
    (
        &[HasRole(&[FAST_SUPPORT])],
        Subtable(&[
            (&[HAS_LOW_BULK, IS_HAZARD_OR_SETUP_LEAD, TAKES_NO_RECOIL], Hold(FOCUS_SASH)),
            (
                &[MinMoveCount(3, select_physical_or_special), HasNoMove(&[RAPID_SPIN, U_TURN, VOLT_SWITCH])],
                Hold(LIFE_ORB),
            ),
            DEFAULT_LEFTOVERS,
        ]),
    ),
    (&[HasRole(&[FAST_ATTACKER]), HasNoMoveIn(select_status), HasNoMoveIn(select_poor_coverage)], Hold(EXPERT_BELT)),
];
