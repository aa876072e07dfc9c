//! The move rejection rules of Brilliant Diamond and Shining Pearl.

use dexsmith_dex::{categories, move_flags, traits};

use super::prelude::*;
use crate::{
    battle::by_redraw::{
        HAS_REST_TALK, HAS_WISH_PROTECT, select_pool_attacks, select_pool_physical, select_pool_special,
    },
    species_properties::list_types,
};

pub const HAS_SETUP: Condition = HasFlag(&[Flags::ANY_SETUP]);
pub const HAS_SPEED_SETUP: Condition = HasMoveIn(select_speed_setup);
pub const HAS_PHYSICAL_SETUP: Condition = HasFlag(&[Flags::PHYSICAL_SETUP]);
pub const HAS_SPECIAL_SETUP: Condition = HasFlag(&[Flags::SPECIAL_SETUP]);
const HAS_SETUP_OR_SPEED_SETUP: Condition = Any(&[HAS_SETUP, HAS_SPEED_SETUP]);
const HAS_AT_MOST_ONE_ATTACK: Condition = MaxMoveCount(1, select_damaging);

const IS_PHYSICAL: Condition = IsMoveIn(|context| select_category(context, categories::PHYSICAL));
const IS_SPECIAL: Condition = IsMoveIn(|context| select_category(context, categories::SPECIAL));
/// The move is an attack of the category that the set's setup does not boost.
pub const IS_UNBOOSTED_ATTACK: Condition =
    Any(&[All(&[IS_PHYSICAL, HAS_SPECIAL_SETUP]), All(&[IS_SPECIAL, HAS_PHYSICAL_SETUP])]);
pub const IS_ONLY_ATTACK_OF_CATEGORY: Condition =
    Any(&[All(&[IS_PHYSICAL, MaxMoveCount(1, select_physical)]), All(&[IS_SPECIAL, MaxMoveCount(1, select_special)])]);
/// No physical or special setup depends on the move.
pub const IS_INDEPENDENT_OF_SETUP: Condition =
    Any(&[Not(&HasFlag(&[Flags::PHYSICAL_SETUP, Flags::SPECIAL_SETUP])), IS_UNBOOSTED_ATTACK]);
/// Status moves and attacks of the boosted category fill four move slots.
pub const HAS_FOUR_SETUP_COMPATIBLE_MOVES: Condition = Any(&[
    All(&[HAS_PHYSICAL_SETUP, MinMoveCount(4, |context| select_physical(context) | select_status(context))]),
    All(&[HAS_SPECIAL_SETUP, MinMoveCount(4, |context| select_special(context) | select_status(context))]),
]);

/// Selects the moves whose unmodified type is a type of the species.
pub fn select_same_base_type(context: &SetContext<'_>) -> MoveMask {
    context.select_where(|pool_move| context.has_type(pool_move.data.move_type))
}

fn select_same_type_coverage(context: &SetContext<'_>) -> MoveMask {
    list_types(context.species).map(|type_id| context.select_coverage(type_id)).collect()
}

const IS_PHYSICAL_SETUP: Condition =
    IsMove(&[BELLY_DRUM, BULK_UP, COIL, CURSE, DRAGON_DANCE, HONE_CLAWS, SWORDS_DANCE]);
const IS_SPECIAL_SETUP: Condition = IsMove(&[CALM_MIND, NASTY_PLOT]);
const IS_MIXED_SETUP: Condition = IsMove(&[SHELL_SMASH, WORK_UP]);
const IS_SPEED_SETUP: Condition = IsMove(&[AGILITY, AUTOTOMIZE, ROCK_POLISH]);
const IS_SETUP_MOVE: Condition = Any(&[
    IS_PHYSICAL_SETUP,
    IS_SPECIAL_SETUP,
    IS_MIXED_SETUP,
    IsMove(&[QUIVER_DANCE]),
    All(&[IS_SPEED_SETUP, Not(&HAS_SETUP)]),
    All(&[IsMove(&[SUPERPOWER]), CanHaveAbility(&[CONTRARY])]),
]);

pub const REJECTION_RULES: &[&[Condition]] = &[
    // Any move is rejected while one of these required moves is in the pool.
    &[IsSpecies(&[ENTEI]), PoolHasMove(&[EXTREME_SPEED])],
    &[Not(&IsMove(&[SUBSTITUTE])), PoolHasMove(&[SPORE])],
    // Moves that need support.
    &[IsMove(&[FLY]), Not(&IsMoveIn(select_same_base_type)), Not(&HAS_SETUP), HasMoveIn(select_status)],
    &[IsMove(&[HEAL_BELL]), PoolHasMove(&[PROTECT, WISH])],
    &[
        IsMove(&[FIRE_BLAST]),
        CanHaveAbility(&[SERENE_GRACE]),
        Any(&[HasNoMove(&[TRICK]), MinMoveCount(2, select_status)]),
    ],
    &[IsMove(&[FIRE_PUNCH]), HasMove(&[EARTHQUAKE]), PoolHasMove(&[SUBSTITUTE])],
    &[IsMove(&[FLAME_CHARGE]), PoolHasMove(&[SWORDS_DANCE])],
    &[IsMove(&[FOCUS_PUNCH]), HasNoMove(&[SUBSTITUTE])],
    &[
        IsMove(&[REST]),
        Not(&IsSpecies(&[REGISTEEL])),
        Any(&[
            PoolHasMove(&[SLEEP_TALK]),
            All(&[HasNoMove(&[SLEEP_TALK]), PoolHasMove(&[BULK_UP, CALM_MIND, COIL, CURSE])]),
        ]),
    ],
    &[IsMove(&[SLEEP_TALK]), Not(&IsSpecies(&[MILOTIC])), Any(&[HasMove(&[STEALTH_ROCK]), HasNoMove(&[REST])])],
    &[IsMove(&[STORED_POWER]), Not(&HAS_SETUP)],
    &[
        IsMove(&[SWITCHEROO, TRICK]),
        Any(&[MaxMoveCount(2, select_physical_or_special), HasMove(&[FAKE_OUT, RAPID_SPIN])]),
    ],
    &[
        IsMove(&[TRICK_ROOM]),
        Any(&[
            HasFlag(&[Flags::LEAD, Flags::STICKY_WEB]),
            HAS_SPEED_SETUP,
            HAS_AT_MOST_ONE_ATTACK,
            PoolHasMove(&[NASTY_PLOT]),
        ]),
    ],
    // Setup moves without matching attacks.
    &[
        IS_PHYSICAL_SETUP,
        Any(&[
            Not(&HAS_PHYSICAL_SETUP),
            All(&[FewerThanTwo(select_physical, select_pool_physical), Not(&HAS_REST_TALK)]),
        ]),
    ],
    &[IsMove(&[SWORDS_DANCE]), HasMove(&[DRAGON_DANCE])],
    &[
        IS_SPECIAL_SETUP,
        Any(&[
            Not(&HAS_SPECIAL_SETUP),
            All(&[FewerThanTwo(select_special, select_pool_special), Not(&HAS_REST_TALK), Not(&HAS_WISH_PROTECT)]),
            HasMove(&[HEAL_PULSE]),
        ]),
    ],
    &[IsMove(&[CALM_MIND]), HasMove(&[TRICK_ROOM])],
    &[IS_MIXED_SETUP, FewerThanTwo(select_damaging, select_pool_attacks)],
    &[IS_SPEED_SETUP, Any(&[HAS_AT_MOST_ONE_ATTACK, HasMove(&[REST]), PoolHasMove(&[CALM_MIND, NASTY_PLOT])])],
    // Moves that conflict with setup or with the team.
    &[IsMove(&[COUNTER, REVERSAL]), HAS_SETUP],
    &[
        IsMove(&[BULLET_PUNCH, EXTREME_SPEED, ROCK_BLAST]),
        Any(&[HAS_SPEED_SETUP, HasMove(&[DRAGON_DANCE]), HAS_AT_MOST_ONE_ATTACK]),
    ],
    &[
        IsMove(&[CLOSE_COMBAT, FLASH_CANNON]),
        Any(&[
            All(&[HAS_SUBSTITUTE, Not(&HasType(&[FIGHTING]))]),
            All(&[HasMove(&[TOXIC]), PoolHasMove(&[SUBSTITUTE])]),
        ]),
    ],
    &[IsMove(&[CLOSE_COMBAT]), Not(&HAS_SETUP), Any(&[HasMove(&[HIGH_JUMP_KICK]), PoolHasMove(&[HIGH_JUMP_KICK])])],
    &[
        IsMove(&[DEFOG]),
        Any(&[HasFlag(&[Flags::ANY_SETUP, Flags::DEFOG]), HasMove(&[HEAL_BELL, SPIKES, STEALTH_ROCK, TOXIC_SPIKES])]),
    ],
    &[IsMove(&[FAKE_OUT]), Any(&[HAS_SETUP, HasMove(&[PROTECT, RAPID_SPIN, SUBSTITUTE, U_TURN])])],
    &[IsMove(&[GLARE, ICY_WIND, TAILWIND, WATER_SPOUT]), Any(&[HAS_SETUP_OR_SPEED_SETUP, HasMove(&[REST])])],
    &[IsMove(&[HEALING_WISH, MEMENTO]), Any(&[HAS_SETUP, HasMoveIn(select_recovery), HasMove(&[SUBSTITUTE, U_TURN])])],
    &[IsMove(&[PARTING_SHOT]), Any(&[HAS_SPEED_SETUP, HasMove(&[BULK_UP, U_TURN])])],
    &[
        IsMove(&[PROTECT]),
        Any(&[
            All(&[HasNoMove(&[WISH]), Any(&[HAS_SETUP, PoolHasMove(&[TOXIC])])]),
            All(&[MaxMoveCount(1, select_status), Not(&CanHaveAbility(&[GUTS, MOODY, QUICK_FEET, SPEED_BOOST]))]),
            PoolHasMove(&[BELLY_DRUM, FAKE_OUT, LEECH_SEED, SHELL_SMASH, SPORE]),
            HasMove(&[REST, TAILWIND, WATER_SPOUT]),
        ]),
    ],
    &[
        IsMove(&[RAPID_SPIN]),
        Any(&[
            HasFlag(&[Flags::RAPID_SPIN]),
            HasMove(&[CURSE, NASTY_PLOT, SHELL_SMASH]),
            All(&[HAS_SETUP, MinMoveCount(2, |context| context.select_coverage(FIGHTING))]),
        ]),
    ],
    &[IsMove(&[ROAR]), HasMove(&[SHELL_SMASH])],
    &[IsMove(&[SHADOW_SNEAK]), Any(&[HAS_REST_TALK, HasMove(&[SUBSTITUTE, TOXIC, TRICK_ROOM]), HAS_SPECIAL_SETUP])],
    &[IsMove(&[SPIKES]), HasFlag(&[Flags::ANY_SETUP, Flags::SECOND_SPIKES])],
    &[
        IsMove(&[STEALTH_ROCK]),
        Any(&[
            HAS_SETUP_OR_SPEED_SETUP,
            HasFlag(&[Flags::STEALTH_ROCK]),
            HasMove(&[REST, SUBSTITUTE, TELEPORT, TRICK_ROOM]),
        ]),
    ],
    &[IsMove(&[STICKY_WEB]), HasFlag(&[Flags::STICKY_WEB])],
    &[IsMove(&[TOXIC_SPIKES]), HasFlag(&[Flags::ANY_SETUP, Flags::TOXIC_SPIKES])],
    &[IsMove(&[LIGHT_SCREEN, REFLECT]), HasFlag(&[Flags::SCREENS])],
    &[IsMove(&[TAUNT]), HasMove(&[ENCORE, NASTY_PLOT, SWORDS_DANCE])],
    &[IsMove(&[THUNDER_WAVE, VOLT_SWITCH]), Any(&[HAS_SETUP_OR_SPEED_SETUP, HasMove(&[RAIN_DANCE, SHIFT_GEAR])])],
    &[IsMove(&[TOXIC]), Any(&[HAS_SETUP, HasMove(&[SLUDGE_WAVE, THUNDER_WAVE, WILL_O_WISP])])],
    &[
        IsMove(&[U_TURN]),
        Any(&[
            HAS_SPEED_SETUP,
            All(&[HAS_SETUP, Not(&All(&[HasType(&[BUG]), HasMoveIn(select_recovery), HasMove(&[SWORDS_DANCE])]))]),
            All(&[CanHaveAbility(&[SPEED_BOOST]), HasMove(&[PROTECT])]),
        ]),
    ],
    // Attacks that another move makes redundant.
    &[
        IsMove(&[EXPLOSION]),
        Any(&[HAS_SPEED_SETUP, HasMoveIn(select_recovery), HasMove(&[CURSE, PAIN_SPLIT, STOMPING_TANTRUM, WISH])]),
    ],
    &[IsMove(&[QUICK_ATTACK]), Any(&[HAS_SPEED_SETUP, All(&[HasType(&[ROCK]), HasMoveIn(select_status)])])],
    &[
        IsMove(&[FLAMETHROWER, LAVA_PLUME]),
        Any(&[All(&[HasMove(&[FIRE_BLAST]), Not(&HAS_PHYSICAL_SETUP)]), HasMove(&[HEAT_WAVE, OVERHEAT])]),
    ],
    &[IsMove(&[OVERHEAT]), HasMove(&[FLARE_BLITZ])],
    &[IsMove(&[AQUA_TAIL]), Any(&[HasMove(&[AQUA_JET]), HasMoveIn(select_status)])],
    &[
        IsMove(&[HYDRO_PUMP]),
        HasMove(&[SCALD]),
        Any(&[
            All(&[MaxMoveCount(3, select_special), HasNoMove(&[U_TURN])]),
            All(&[StaticPredicate(|context| context.species.types[1].is_some()), MaxMoveCount(2, select_stab)]),
        ]),
    ],
    &[IsMove(&[GRASS_KNOT]), HasMove(&[SURF])],
    &[IsMove(&[GIGA_DRAIN]), HasType(&[POISON]), Not(&HasAttackType(POISON))],
    &[
        IsMove(&[LEAF_STORM]),
        Any(&[
            All(&[HAS_PHYSICAL_SETUP, Any(&[HasMove(&[LEAF_BLADE]), PoolHasMove(&[LEAF_BLADE])])]),
            All(&[HasMove(&[GIGA_DRAIN]), HasMoveIn(select_status)]),
        ]),
    ],
    &[
        IsMove(&[FREEZE_DRY]),
        Any(&[
            All(&[HasMove(&[BLIZZARD]), HAS_SETUP]),
            All(&[HasMove(&[ICE_BEAM]), MaxMoveCount(3, select_special)]),
            All(&[HasType(&[ELECTRIC]), PoolHasMove(&[THUNDER_WAVE])]),
            PoolHasMove(&[BODY_SLAM]),
        ]),
    ],
    &[IsMove(&[ICE_BEAM]), HasMove(&[DRAGON_TAIL])],
    &[IsMove(&[BODY_PRESS]), Any(&[HasMove(&[MIRROR_COAT, SHELL_SMASH, WHIRLWIND]), HAS_SPECIAL_SETUP])],
    &[
        IsMove(&[DRAIN_PUNCH]),
        Any(&[HasMove(&[CLOSE_COMBAT]), All(&[Not(&HasType(&[FIGHTING])), PoolHasMove(&[SWORDS_DANCE])])]),
    ],
    &[IsMove(&[FACADE]), HasType(&[FIGHTING]), CanHaveAbility(&[NO_GUARD]), HasMove(&[DYNAMIC_PUNCH])],
    &[IsMove(&[FOCUS_BLAST]), Any(&[PoolHasMove(&[SHELL_SMASH]), HAS_REST_TALK])],
    &[
        IsMove(&[SUPERPOWER]),
        Any(&[
            HasMove(&[HYDRO_PUMP]),
            All(&[MinMoveCount(4, select_physical), PoolHasMove(&[U_TURN])]),
            All(&[HAS_SUBSTITUTE, Not(&CanHaveAbility(&[CONTRARY]))]),
        ]),
    ],
    &[IsMove(&[POISON_JAB]), Not(&HasType(&[POISON])), MinMoveCount(2, select_status)],
    &[IsMove(&[EARTHQUAKE]), Any(&[All(&[HAS_SUBSTITUTE, PoolHasMove(&[TOXIC])]), HasMove(&[BONEMERANG])])],
    &[IsMove(&[AIR_SLASH]), HAS_REST_TALK],
    &[IsMove(&[AIR_SLASH, HURRICANE]), HAS_PHYSICAL_SETUP],
    &[IsMove(&[FUTURE_SIGHT]), Any(&[HasMove(&[PSYSHOCK, TRICK]), PoolHasMove(&[TELEPORT])])],
    &[IsMove(&[moves::PSYCHIC]), HasMove(&[PSYSHOCK]), HAS_SETUP],
    &[IsMove(&[PSYSHOCK]), HasMove(&[moves::PSYCHIC])],
    &[IsMove(&[BUG_BUZZ]), HasMove(&[U_TURN]), Not(&HAS_SETUP), Not(&CanHaveAbility(&[TINTED_LENS]))],
    &[IsMove(&[LEECH_LIFE]), Any(&[All(&[HasMove(&[U_TURN]), Not(&HAS_SETUP)]), PoolHasMove(&[SPIKES])])],
    &[
        IsMove(&[STONE_EDGE]),
        Any(&[
            All(&[IsSpecies(&[MACHAMP]), HasNoMove(&[DYNAMIC_PUNCH])]),
            All(&[IsSpecies(&[LUCARIO]), HAS_SETUP]),
            All(&[HasMoveIn(select_status), PoolHasMove(&[ROCK_SLIDE])]),
            HasMove(&[ROCK_BLAST, ROCK_SLIDE]),
        ]),
    ],
    &[IsMove(&[SHADOW_BALL]), Not(&HasType(&[GHOST])), PoolHasMove(&[FOCUS_BLAST])],
    &[IsMove(&[SHADOW_CLAW]), HasType(&[STEEL]), HasMove(&[SHADOW_SNEAK]), MaxMoveCount(3, select_physical)],
    &[IsMove(&[DRAGON_PULSE, SPACIAL_REND]), HasMove(&[DRACO_METEOR]), MaxMoveCount(3, select_special)],
    &[
        IsMove(&[DARK_PULSE]),
        Any(&[HasMove(&[FOUL_PLAY, KNOCK_OFF]), All(&[IsSpecies(&[SHIFTRY]), HasMove(&[DEFOG, SUCKER_PUNCH])])]),
        Any(&[Not(&PoolHasMove(&[NASTY_PLOT])), HasMove(&[DEFOG])]),
        Not(&HAS_SPECIAL_SETUP),
    ],
    &[
        IsMove(&[SUCKER_PUNCH]),
        Any(&[
            HasMove(&[REST]),
            HAS_AT_MOST_ONE_ATTACK,
            HAS_SPECIAL_SETUP,
            All(&[Not(&HasType(&[DARK])), MinMoveCount(2, |context| context.select_coverage(DARK))]),
        ]),
    ],
    &[IsMove(&[DAZZLING_GLEAM]), HasMove(&[MOONBLAST, PETAL_DANCE])],
    &[
        IsMove(&[BODY_SLAM, CLEAR_SMOG]),
        Any(&[
            HasMove(&[SLUDGE_BOMB, TRICK]),
            PoolHasMove(&[RECOVER]),
            All(&[HasMove(&[TOXIC]), Not(&HasType(&[NORMAL]))]),
        ]),
    ],
    // Status moves that another move makes redundant.
    &[IsMove(&[WILL_O_WISP, YAWN]), HasMove(&[SWORDS_DANCE, THUNDER_WAVE, TOXIC])],
    &[IsMove(&[PAIN_SPLIT, RECOVER, SYNTHESIS]), HasMove(&[REST, WISH])],
    &[IsMove(&[SYNTHESIS]), HasMove(&[GIGA_DRAIN])],
    &[
        IsMove(&[ROOST]),
        Any(&[
            HasMove(&[THROAT_CHOP]),
            All(&[HasMove(&[DUAL_WINGBEAT]), Any(&[HasMove(&[OUTRAGE]), IsSpecies(&[SCIZOR])])]),
        ]),
    ],
    &[IsMove(&[SLACK_OFF]), IsSpecies(&[SLOWKING]), HasNoMove(&[SCALD])],
    &[
        IsMove(&[SUBSTITUTE]),
        Any(&[
            HasMove(&[REST]),
            All(&[Not(&IsSpecies(&[BRELOOM])), PoolHasMove(&[BULK_UP, NASTY_PLOT, PAIN_SPLIT, ROOST, SWORDS_DANCE])]),
            All(&[CanHaveAbility(&[SERENE_GRACE]), PoolHasMove(&[AIR_SLASH])]),
        ]),
    ],
    &[IsMove(&[WIDE_GUARD]), HasMove(&[PROTECT])],
    // An unboosted attack is kept only if it is the only STAB attack and the set has another attack of its category.
    &[
        IS_UNBOOSTED_ATTACK,
        Any(&[
            Not(&IsMoveIn(select_same_base_type)),
            MinMoveCount(2, select_same_type_coverage),
            IS_ONLY_ATTACK_OF_CATEGORY,
        ]),
    ],
    // Frees a move slot for a missing required move.
    &[
        IsMoveIn(select_replaceable),
        Not(&IS_SETUP_MOVE),
        Any(&[IS_INDEPENDENT_OF_SETUP, All(&[HAS_FOUR_SETUP_COMPATIBLE_MOVES, HasNoMoveIn(select_hazards)])]),
        IS_MISSING_REQUIRED_MOVE,
    ],
];

const IS_MISSING_REQUIRED_MOVE: Condition = Any(&[
    All(&[
        Not(&IsMove(&[STICKY_WEB])),
        Any(&[
            All(&[HasNoMoveIn(select_stab), PoolHasMoveIn(select_pool_attacks)]),
            IS_MISSING_RECOVERY,
            All(&[Not(&All(&[IsSpecies(&[AZUMARILL]), IsMove(&[AQUA_JET])])), NeedsStab]),
        ]),
    ]),
    All(&[IsSpecies(&[MEW]), HasMove(&[SWORDS_DANCE]), Not(&HasAttackType(FLYING)), POOL_HAS_FLYING_ATTACK]),
    All(&[
        Not(&HasFlag(&[Flags::SCREENS])),
        Any(&[
            All(&[HasMove(&[LIGHT_SCREEN]), PoolHasMove(&[REFLECT])]),
            All(&[HasMove(&[REFLECT]), PoolHasMove(&[LIGHT_SCREEN])]),
        ]),
    ]),
    PoolHasMove(&[MILK_DRINK, QUIVER_DANCE]),
    All(&[PoolHasMove(&[STICKY_WEB]), Not(&HasFlag(&[Flags::ANY_SETUP, Flags::STICKY_WEB]))]),
    All(&[
        PoolHasMove(&[STEALTH_ROCK]),
        Any(&[IsSpecies(&[SHUCKLE]), HasFlag(&[Flags::LEAD])]),
        HasMoveIn(select_status),
        Not(&HAS_SETUP_OR_SPEED_SETUP),
        HasNoMove(&[SUBSTITUTE]),
    ]),
    All(&[HasMove(&[LEECH_SEED]), HasNoMove(&[CALM_MIND]), PoolHasMove(&[PROTECT, SPIKY_SHIELD, SUBSTITUTE])]),
]);

const IS_MISSING_RECOVERY: Condition = All(&[
    PoolHasMove(&[MORNING_SUN, RECOVER, ROOST, SLACK_OFF, SOFT_BOILED]),
    HasMoveIn(select_status),
    Not(&HAS_SETUP),
    HasNoMove(&[HEALING_WISH, SWITCHEROO, TRICK, TRICK_ROOM]),
]);

pub const POOL_HAS_FLYING_ATTACK: Condition = PoolHasMove(&[AIR_SLASH, BRAVE_BIRD, DUAL_WINGBEAT, OBLIVION_WING]);

/// Selects the moves that a missing required move may replace.
fn select_replaceable(context: &SetContext<'_>) -> MoveMask {
    let status_moves = select_category(context, categories::STATUS);
    let low_power_moves = context.select_where(|pool_move| (1..50).contains(&pool_move.data.base_power))
        - select_trait(context, traits::MULTI_HIT);
    let low_power_moves =
        if context.battle_abilities.contains(&TECHNICIAN) { MoveMask::empty() } else { low_power_moves };
    let healing_moves =
        status_moves & context.select_where(|pool_move| pool_move.data.flags.contains(move_flags::HEAL));
    let essential_move_ids: &[_] = match context.species.id {
        TOGEKISS => &[NASTY_PLOT],
        SHUCKLE => &[STEALTH_ROCK, STICKY_WEB],
        _ => &[],
    };
    let protected_move_ids =
        [FACADE, LEECH_SEED, LIGHT_SCREEN, REFLECT, SLEEP_TALK, SPORE, SUBSTITUTE, SWITCHEROO, TELEPORT, TOXIC, TRICK];
    let protected_moves = healing_moves
        | context.select_ids(&protected_move_ids)
        | context.select_ids(essential_move_ids)
        | select_trait(context, traits::WEATHER)
        | select_trait(context, traits::PROTECTS)
        | select_trait(context, traits::CONSTANT_DAMAGE);
    let off_type_moves = !select_same_base_type(context) - context.select_ids(&[JUDGMENT]);
    (status_moves | off_type_moves | low_power_moves) - protected_moves
}
