//! Pokémon Champions.

use super::{gen8::GEN8, gen9::HAS_CRASH_MOVE, prelude::*, team::DEFAULT_BALANCE_LIMITS};

pub const CHAMPIONS: Policy = Policy {
    set_list: set_lists::CHAMPIONS,
    generator_lists: set_lists::CHAMPIONS,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[&[
        (BUG, PoolHasMove(&[MEGAHORN, PIN_MISSILE, X_SCISSOR]), NEVER),
        (GRASS, Any(&[BENEFITS_FROM_GRASS_STAB, HasType(&[GHOST])]), NEVER),
        (NORMAL, Any(&[PoolHasMove(&[BOOMBURST]), HasType(&[ELECTRIC, FIRE, GHOST, GROUND])]), NEVER),
        (types::PSYCHIC, Not(&HasType(&[DARK, ICE, STEEL, WATER])), NEVER),
        ROCK_STAB_RULE,
        (STEEL, MinBaseStat(Atk, 60), NEVER),
    ]],
    abilities: AbilityPolicy {
        overrides: &[
            TOUCANNON_WITH_FIVE_HITS,
            (&[IsSpecies(&[TOUCANNON]), HasMoveIn(select_secondary_effect)], SHEER_FORCE),
            SLUSH_RUSH_WITH_SNOWSCAPE,
        ],
        exclusions: &[
            NEEDS_SUN,
            NEEDS_RAIN,
            NEEDS_SAND,
            NEEDS_SNOW,
            NEEDS_GRASS,
            NEEDS_SECONDARY_EFFECT,
            NEEDS_FIVE_HITS,
        ],
        sampling: AbilitySampling::Uniform(&[CHLOROPHYLL, SAND_RUSH, SLUSH_RUSH, SOLAR_POWER, SWIFT_SWIM]),
    },
    item_rules: ITEM_RULES,
    has_black_sludge: false,
    spread: SPREAD_POLICY,
    balance: BalanceLimits { limits_level_100: false, ..DEFAULT_BALANCE_LIMITS },
    lead_order: LeadOrder::AlwaysLeadLast,
    has_megas: true,
    allows_incomplete_monotype: true,
    ..GEN8
};

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[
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
        CAMERUPT_ROAR_CONFLICT,
        (&[IsSpecies(&[CAMERUPT_MEGA])], Between(MoveIds(&[ANCIENT_POWER]), MoveIds(&[WILL_O_WISP]))),
    ]],
    steps: &[
        &[
            ADD_REQUIRED_MOVE,
            (&[], AddMoves(&[AURORA_VEIL, BLIZZARD, STICKY_WEB])),
            ADD_HAZARD_REMOVAL,
            ADD_GHOST_COVERAGE,
            (&[PoolHasMove(&[IRON_DEFENSE])], AddMoves(&[BODY_PRESS])),
            (&[HasBaseSpecies(&[SHARPEDO])], AddMoves(&[PROTECT])),
            (&[IsSpecies(&[AEGISLASH]), HasRole(&[BULKY_ATTACKER])], AddMoves(&[KINGS_SHIELD])),
            (&[Any(&[HAS_WALLBREAKER_ROLE, IS_PRIORITY_USER])], AddOneMatching(select_stab_priority)),
        ],
        STAB_THEN_PREFERRED_STEPS,
        &[ADD_RECOVERY_IF_BULKY],
        SETUP_STEPS,
        &[ADD_FALLBACK_ATTACK, ADD_COVERAGE_IF_ATTACKER],
    ],
    appends_remainder_in_order: false,
};

const IS_NOT_DOUBLY_WEAK_TO_ROCK: Condition = Not(&IsDoublyWeakTo(ROCK));

const ITEM_RULES: &[Rule<ItemAction>] = &[
    REQUIRED_ITEM,
    PIKACHU_LIGHT_BALL,
    (&[Any(&[HasAbility(&[CHEEK_POUCH, CUD_CHEW, HARVEST]), HasMove(&[BELLY_DRUM])])], Hold(SITRUS_BERRY)),
    (&[Any(&[IsSpecies(&[GLIMMORA]), All(&[IsSpecies(&[ALAKAZAM]), ONE_IN_TWO])])], Hold(FOCUS_SASH)),
    RAMPARDOS_SCARF,
    DITTO_SCARF,
    (&[HAS_TRICK_OR_HEALING_WISH], Hold(CHOICE_SCARF)),
    UNBURDEN_ITEM,
    SHELL_SMASH_WHITE_HERB,
    (&[HasAbility(&[MAGIC_GUARD, SHEER_FORCE]), Not(&IsSpecies(&[TOUCANNON]))], Hold(LIFE_ORB)),
    ACROBATICS_NO_ITEM,
    SCREENS_LIGHT_CLAY,
    REST_CHESTO,
    DOUBLE_EDGE_SILK_SCARF,
    (&[Any(&[All(&[IsSpecies(&[FROSLASS]), HasMove(&[TRIPLE_AXEL])]), HasMove(&[POPULATION_BOMB])])], Hold(WIDE_LENS)),
    HUSTLE_WIDE_LENS,
    (
        &[
            HasRole(&[FAST_ATTACKER]),
            HasNoMoveIn(select_priority),
            HasNoMove(&[FAKE_OUT, TRAILBLAZE]),
            HasNoMoveIn(|context| select_status(context) - context.select_ids(&[PARTING_SHOT])),
        ],
        Hold(CHOICE_SCARF),
    ),
    (&[HasMove(&[FLAME_CHARGE, KINGS_SHIELD, NUZZLE, RAPID_SPIN, SUBSTITUTE])], Hold(LEFTOVERS)),
    OUTRAGE_LUM,
    (&[HAS_OFFENSIVE_ROLE, IsSpecies(&[BASCULEGION, PALAFIN])], Hold(MYSTIC_WATER)),
    (&[HAS_OFFENSIVE_ROLE, IS_NOT_DOUBLY_WEAK_TO_ROCK], Hold(LIFE_ORB)),
    (
        &[
            HasRole(&[FAST_SUPPORT]),
            HasMoveIn(select_hazards),
            HasNoMoveIn(select_recovery),
            HasNoMoveIn(select_recoil),
            HasFlag(&[Flags::LEAD]),
        ],
        Hold(FOCUS_SASH),
    ),
    (
        &[HasRole(&[FAST_SUPPORT]), IS_NOT_DOUBLY_WEAK_TO_ROCK, MinMoveCount(3, select_physical_or_special)],
        Hold(LIFE_ORB),
    ),
    DEFAULT_LEFTOVERS,
];

/// Mega Charizard X switches in as Charizard, which is doubly weak to Rock.
const TAKES_HALF_HP_DAMAGE: Condition = Any(&[HAS_CRASH_MOVE, IsSpecies(&[CHARIZARD_MEGA_X])]);

const SPREAD_POLICY: SpreadPolicy = SpreadPolicy {
    stat_system: StatSystem::StatPoints,
    minimize_attack: All(&[
        CAN_MINIMIZE_ATTACK,
        HasNoMoveIn(select_using_attack_stat),
        HasNoMove(&[SHELL_SIDE_ARM, TRANSFORM]),
    ]),
    minimize_speed: BENEFITS_FROM_LOW_SPEED,
    hp_rules: &[
        &[
            SUBSTITUTE_SITRUS_HP,
            SUBSTITUTE_SALAC_HP,
            FOUR_SUBSTITUTES_HP,
            (&[HasMove(&[BELLY_DRUM, SHED_TAIL]), HAS_SITRUS], MultipleOf(2)),
            REGENERATOR_HP,
            (&[TAKES_HALF_HP_DAMAGE, HAS_SITRUS], MultipleOf(2)),
            (&[TAKES_HALF_HP_DAMAGE], NotMultipleOf(2)),
            STEALTH_ROCK_IMMUNITY_HP,
            (&[IsWeakTo(ROCK), IS_NOT_DOUBLY_WEAK_TO_ROCK, HAS_LEFTOVERS], Maximum),
        ],
        STEALTH_ROCK_HP_RULES,
    ],
    ..DEFAULT_SPREAD_POLICY
};
