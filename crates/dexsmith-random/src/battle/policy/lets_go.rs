//! Let's Go, Pikachu! and Let's Go, Eevee!

use dexsmith_dex::{categories, move_flags, traits};

use super::{
    bdsp::BDSP,
    bdsp_moves::{
        HAS_FOUR_SETUP_COMPATIBLE_MOVES, HAS_PHYSICAL_SETUP, HAS_SETUP, HAS_SPECIAL_SETUP, HAS_SPEED_SETUP,
        IS_INDEPENDENT_OF_SETUP, IS_UNBOOSTED_ATTACK, select_same_base_type,
    },
    prelude::*,
};
use crate::battle::by_redraw::{RedrawMovePolicy, select_pool_attacks, select_pool_physical, select_pool_special};

pub const LETS_GO: Policy = Policy {
    set_list: set_lists::LETS_GO,
    generator_lists: set_lists::LETS_GO,
    move_selection: MoveSelection::ByRedraw(RedrawMovePolicy {
        rejection_rules: REJECTION_RULES,
        retries_rejected_moves: false,
    }),
    stab_rules: &[&[
        disable_stab_rule(BUG),
        disable_stab_rule(FAIRY),
        (FIGHTING, Any(&[HAS_SETUP, HasNoMoveIn(select_status)]), NEVER),
        disable_stab_rule(FLYING),
        (GHOST, Not(&HasType(&[DARK])), NEVER),
        disable_stab_rule(GRASS),
        disable_stab_rule(NORMAL),
        disable_stab_rule(POISON),
        disable_stab_rule(types::PSYCHIC),
        disable_stab_rule(ROCK),
        disable_stab_rule(STEEL),
        (WATER, ALWAYS, HasNoMoveIn(select_stab)),
    ]],
    has_abilities: false,
    item_rules: &[(&[], HoldFirstRequired)],
    spread: SpreadPolicy {
        stat_system: StatSystem::AwakeningValues,
        minimize_attack: All(&[HasNoMoveIn(select_physical), HasNoMove(&[TRANSFORM])]),
        ..DEFAULT_SPREAD_POLICY
    },
    appearance: AppearancePolicy::LetsGo,
    ..BDSP
};

const HAS_SETUP_OR_SPEED_SETUP: Condition = Any(&[HAS_SETUP, HAS_SPEED_SETUP]);

/// The moves that have a specific rule below, and are exempt from the generic rules.
const HAS_SPECIFIC_RULE: Condition = IsMove(&[
    AGILITY,
    BONEMERANG,
    BULK_UP,
    CALM_MIND,
    DRAGON_PULSE,
    DRAGON_TAIL,
    FAKE_OUT,
    FLAMETHROWER,
    FLARE_BLITZ,
    GROWTH,
    HAZE,
    HYDRO_PUMP,
    ICE_BEAM,
    LEECH_LIFE,
    LEECH_SEED,
    MEGA_DRAIN,
    NASTY_PLOT,
    PROTECT,
    QUIVER_DANCE,
    ROAR,
    ROCK_SLIDE,
    SEISMIC_TOSS,
    SHELL_SMASH,
    STEALTH_ROCK,
    SUBSTITUTE,
    SURF,
    SWORDS_DANCE,
    TELEPORT,
    THUNDERBOLT,
    U_TURN,
    WHIRLWIND,
    WILL_O_WISP,
]);

const IS_SETUP_MOVE: Condition = Any(&[
    IsMove(&[BULK_UP, CALM_MIND, GROWTH, NASTY_PLOT, QUIVER_DANCE, SHELL_SMASH, SWORDS_DANCE]),
    All(&[IsMove(&[AGILITY]), Not(&HAS_SETUP)]),
]);
const HAS_AT_MOST_ONE_SETUP: Condition =
    MaxMoveCount(1, |context| select_physical_setup(context) | select_special_setup(context));
const IS_STATUS: Condition = IsMoveIn(|context| select_category(context, categories::STATUS));

const REJECTION_RULES: &[&[Condition]] = &[
    &[
        IsMove(&[BULK_UP, SWORDS_DANCE]),
        Any(&[
            Not(&HAS_PHYSICAL_SETUP),
            MinMoveCount(2, select_physical_setup),
            FewerThanTwo(select_physical, select_pool_physical),
        ]),
    ],
    &[
        IsMove(&[CALM_MIND, NASTY_PLOT, QUIVER_DANCE]),
        Any(&[
            Not(&HAS_SPECIAL_SETUP),
            MinMoveCount(2, select_special_setup),
            FewerThanTwo(select_special, select_pool_special),
        ]),
    ],
    &[IsMove(&[GROWTH, SHELL_SMASH]), FewerThanTwo(select_damaging, select_pool_attacks)],
    &[IsMove(&[AGILITY]), MaxMoveCount(1, select_damaging), Not(&HAS_SETUP)],
    &[IsMove(&[DRAGON_TAIL]), Any(&[HAS_SETUP_OR_SPEED_SETUP, HasMove(&[ENCORE, ROAR, WHIRLWIND])])],
    &[IsMove(&[FAKE_OUT, TELEPORT, U_TURN]), Any(&[HAS_SETUP_OR_SPEED_SETUP, HAS_SUBSTITUTE])],
    &[IsMove(&[HAZE, LEECH_SEED, ROAR, WHIRLWIND]), Any(&[HAS_SETUP_OR_SPEED_SETUP, HasMove(&[DRAGON_TAIL])])],
    &[IsMove(&[PROTECT]), Any(&[HAS_SETUP, HasMove(&[LIGHT_SCREEN, REFLECT, REST])])],
    &[IsMove(&[SEISMIC_TOSS]), Any(&[HAS_SETUP, MinMoveCount(2, select_damaging)])],
    &[IsMove(&[STEALTH_ROCK]), Any(&[HAS_SETUP_OR_SPEED_SETUP, HasFlag(&[Flags::STEALTH_ROCK])])],
    // Moves that another selected move makes redundant.
    &[IsMove(&[LEECH_LIFE, SUBSTITUTE]), HasMove(&[U_TURN])],
    &[IsMove(&[DRAGON_PULSE]), HasMove(&[DRAGON_TAIL, OUTRAGE])],
    &[IsMove(&[THUNDERBOLT]), HasMove(&[THUNDER])],
    &[IsMove(&[FLAMETHROWER, FLARE_BLITZ]), HasMove(&[FIRE_BLAST, FIRE_PUNCH])],
    &[IsMove(&[MEGA_DRAIN]), HasMove(&[PETAL_DANCE, POWER_WHIP])],
    &[IsMove(&[BONEMERANG]), HasMove(&[EARTHQUAKE])],
    &[IsMove(&[ICE_BEAM]), HasMove(&[BLIZZARD])],
    &[IsMove(&[ROCK_SLIDE]), HasMove(&[STONE_EDGE])],
    &[IsMove(&[HYDRO_PUMP, SURF, WILL_O_WISP]), HasMove(&[SCALD])],
    &[IsMove(&[SURF]), HasMove(&[HYDRO_PUMP])],
    // Generic rules.
    &[
        Not(&HAS_SPECIFIC_RULE),
        IsMoveIn(|context| context.select_where(|pool_move| pool_move.data.priority != 0)),
        HAS_SPEED_SETUP,
    ],
    &[
        Not(&HAS_SPECIFIC_RULE),
        IS_UNBOOSTED_ATTACK,
        Any(&[
            Not(&IsMoveIn(select_same_base_type)),
            MinMoveCount(2, select_stab),
            super::bdsp_moves::IS_ONLY_ATTACK_OF_CATEGORY,
        ]),
    ],
    // A set with setup needs two attacks of the boosted category.
    &[
        Not(&IS_SETUP_MOVE),
        Any(&[
            All(&[HAS_PHYSICAL_SETUP, MaxMoveCount(1, select_physical)]),
            All(&[HAS_SPECIAL_SETUP, MaxMoveCount(1, select_special)]),
        ]),
        Any(&[IS_UNBOOSTED_ATTACK, All(&[IS_STATUS, HAS_FOUR_SETUP_COMPATIBLE_MOVES, HAS_AT_MOST_ONE_SETUP])]),
    ],
    // Frees a move slot for a missing attack.
    &[
        IsMoveIn(select_replaceable),
        Not(&IS_SETUP_MOVE),
        HAS_AT_MOST_ONE_SETUP,
        Any(&[IS_INDEPENDENT_OF_SETUP, HAS_FOUR_SETUP_COMPATIBLE_MOVES]),
        Any(&[All(&[HasNoMoveIn(select_stab), PoolHasMoveIn(select_pool_attacks)]), NeedsStab]),
    ],
];

fn select_replaceable(context: &SetContext<'_>) -> MoveMask {
    let status_moves = select_category(context, categories::STATUS);
    let healing_moves =
        status_moves & context.select_where(|pool_move| pool_move.data.flags.contains(move_flags::HEAL));
    let low_power_moves = context.select_where(|pool_move| (1..40).contains(&pool_move.data.base_power))
        - select_trait(context, traits::MULTI_HIT);
    (status_moves | !select_same_base_type(context) | select_trait(context, traits::SWITCHES_OUT) | low_power_moves)
        - healing_moves
        - select_trait(context, traits::CONSTANT_DAMAGE)
}
