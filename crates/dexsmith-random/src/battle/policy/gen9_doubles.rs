//! Generation 9's doubles and multi battles.

use super::{
    gen9::{GEN9, PRIORITY_ITEM_RULES},
    prelude::*,
};

pub const DOUBLES: Policy = Policy {
    set_list: set_lists::GEN9_DOUBLES,
    generator_lists: set_lists::GEN9_DOUBLES,
    is_doubles: true,
    item_rules: &[(&[], Subtable(PRIORITY_ITEM_RULES)), (&[], Subtable(ROLE_ITEM_RULES))],
    ..GEN9
};

const HAS_DOUBLES_OFFENSIVE_ROLE: Condition =
    HasRole(&[DOUBLES_FAST_ATTACKER, DOUBLES_SETUP_SWEEPER, DOUBLES_WALLBREAKER, OFFENSIVE_PROTECT]);
const HAS_VERY_LOW_BULK: Condition = StaticPredicate(|context| context.get_total_bulk() <= 230);
const SCARF_IF_PREFERRED: Rule<ItemAction> = (&[HasFlag(&[Flags::PREFERS_SCARF])], Hold(CHOICE_SCARF));

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    // Showdown compatibility: `getDoublesItem` advances the RNG here even if no Choice item is selected.
    (
        &[
            HAS_SCARF_SPEED,
            Not(&HAS_WALLBREAKER_ROLE),
            Not(&HasAbility(&[SPEED_BOOST])),
            HasNoMoveIn(select_priority),
            ONE_IN_TWO,
        ],
        SetFlag(Flags::PREFERS_SCARF),
    ),
    (&[IsSpecies(&[URSALUNA_BLOODMOON]), HasMove(&[PROTECT])], Hold(SILK_SCARF)),
    (&[HasMove(&[FLIP_TURN]), HasMove(&[PROTECT]), HasMove(&[AQUA_JET, JET_PUNCH])], Hold(MYSTIC_WATER)),
    (&[HasRole(&[DOUBLES_BULKY_SETUP]), HasMoveIn(select_speed_setup)], Hold(WEAKNESS_POLICY)),
    (&[HasMove(&[BLIZZARD]), Not(&HasAbility(&[SNOW_WARNING])), Not(&HasFlag(&[Flags::SNOW]))], Hold(BLUNDER_POLICY)),
    (
        &[HasRole(&[CHOICE_ITEM_USER])],
        Subtable(&[
            (
                &[Any(&[IsSpecies(&[JIRACHI]), HasMove(&[FINAL_GAMBIT]), HasFlag(&[Flags::PREFERS_SCARF])])],
                Hold(CHOICE_SCARF),
            ),
            (&[], BAND_OR_SPECS),
        ]),
    ),
    (
        &[
            Any(&[HAS_WALLBREAKER_ROLE, HasMove(&[FLIP_TURN, U_TURN])]),
            HAS_ONLY_PHYSICAL,
            HasNoMove(&[FAKE_OUT, FEINT, FIRST_IMPRESSION, RAPID_SPIN, SUCKER_PUNCH]),
        ],
        Subtable(&[SCARF_IF_PREFERRED, (&[], Hold(CHOICE_BAND))]),
    ),
    (
        &[
            Any(&[
                All(&[Any(&[HAS_WALLBREAKER_ROLE, HasMove(&[VOLT_SWITCH])]), HAS_ONLY_SPECIAL]),
                HAS_ONLY_SPECIAL_AND_PIVOT,
            ]),
            HasNoMove(&[ELECTROWEB]),
        ],
        Subtable(&[SCARF_IF_PREFERRED, (&[], Hold(CHOICE_SPECS))]),
    ),
    (&[Not(&MinBaseStat(Spe, 71)), HasMove(&[FOLLOW_ME, RAGE_POWDER])], Hold(ROCKY_HELMET)),
    (
        &[HasAbility(&[INTIMIDATE]), IsWeakTo(ROCK), Any(&[Not(&HasType(&[FLYING])), IsDoublyWeakTo(ROCK)])],
        Hold(HEAVY_DUTY_BOOTS),
    ),
    (&[HasRole(&[DOUBLES_SUPPORT]), HasAbility(&[PRANKSTER]), HasMove(&[TAILWIND]), Chance(3, 4)], Hold(COVERT_CLOAK)),
    (&[BENEFITS_FROM_LEFTOVERS], Hold(LEFTOVERS)),
    (&[HasMove(&[HYPER_VOICE]), Not(&HasType(&[NORMAL]))], Hold(THROAT_SPRAY)),
    (&[HasRole(&[DOUBLES_FAST_ATTACKER]), HAS_VERY_LOW_BULK, HasNoMoveIn(select_recoil)], Hold(FOCUS_SASH)),
    (
        &[BENEFITS_FROM_OFFENSIVE_ITEM],
        Subtable(&[(&[BENEFITS_FROM_BOOSTER_ENERGY], Hold(BOOSTER_ENERGY)), (&[], Hold(LIFE_ORB))]),
    ),
    (
        &[
            Any(&[
                IsSpecies(&[GLIMMORA]),
                All(&[HasRole(&[DOUBLES_WALLBREAKER, OFFENSIVE_PROTECT]), HAS_VERY_LOW_BULK]),
            ]),
            HasFlag(&[Flags::LEAD]),
        ],
        Hold(FOCUS_SASH),
    ),
    (
        &[HasRole(&[DOUBLES_FAST_ATTACKER, DOUBLES_WALLBREAKER, OFFENSIVE_PROTECT]), HasMove(&[FAKE_OUT])],
        Subtable(&[ROCK_WEAKNESS_BOOTS, (&[], Hold(CLEAR_AMULET))]),
    ),
    (&[HasNoMoveIn(select_status)], Hold(ASSAULT_VEST)),
    (&[], Hold(SITRUS_BERRY)),
];

const BENEFITS_FROM_LEFTOVERS: Condition = Any(&[
    IsSpecies(&[REGIGIGAS]),
    All(&[HasRole(&[BULKY_PROTECT]), HasMoveIn(select_setup)]),
    HasMove(&[ACID_ARMOR, COIL, IRON_DEFENSE, WISH]),
    All(&[
        Not(&HAS_DOUBLES_OFFENSIVE_ROLE),
        HasMoveIn(select_recovery),
        HasNoMove(&[STRENGTH_SAP]),
        HasNoMoveIn(select_speed_control),
    ]),
    All(&[HasMoveIn(select_protection), HasMove(&[LEECH_SEED])]),
]);

const BENEFITS_FROM_OFFENSIVE_ITEM: Condition = All(&[
    Any(&[
        HAS_DOUBLES_OFFENSIVE_ROLE,
        All(&[HasRole(&[TERA_BLAST_USER]), Any(&[MinBaseStat(Spe, 80), HasMove(&[TRICK_ROOM])])]),
    ]),
    HasNoMove(&[FAKE_OUT]),
    Any(&[HasType(&[BUG]), HasAbility(&[LIBERO]), HasNoMove(&[U_TURN])]),
    Any(&[IsSpecies(&[IRON_BUNDLE]), HasNoMove(&[ELECTROWEB, ICY_WIND])]),
]);

const BENEFITS_FROM_BOOSTER_ENERGY: Condition = All(&[
    HAS_PARADOX_ABILITY,
    Not(&IsSpecies(&[IRON_VALIANT])),
    Not(&HasFlag(&[Flags::LEAD])),
    HasNoMove(&[DRACO_METEOR, FIRST_IMPRESSION, U_TURN, VOLT_SWITCH]),
]);
