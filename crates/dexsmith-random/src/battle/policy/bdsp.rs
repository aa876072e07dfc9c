//! Brilliant Diamond and Shining Pearl, whose species have a move pool but no roles.

use dexsmith_dex::{TypeId, traits};

use super::{
    bdsp_moves::{HAS_PHYSICAL_SETUP, HAS_SETUP, POOL_HAS_FLYING_ATTACK, REJECTION_RULES},
    gen8::GEN8,
    prelude::*,
};
use crate::battle::by_redraw::{HAS_REST_TALK, RedrawMovePolicy};

pub const BDSP: Policy = Policy {
    set_list: set_lists::BDSP,
    generator_lists: set_lists::BDSP,
    counting_lists: set_lists::BDSP,
    move_selection: MoveSelection::ByRedraw(RedrawMovePolicy {
        rejection_rules: REJECTION_RULES,
        retries_rejected_moves: true,
    }),
    stab_rules: &[STAB_RULES],
    abilities: AbilityPolicy {
        overrides: &[
            (&[IsSpecies(&[LOPUNNY]), HasMove(&[FACADE])], CUTE_CHARM),
            (
                &[
                    CanHaveAbility(&[GUTS]),
                    Not(&CanHaveAbility(&[QUICK_FEET])),
                    Any(&[HasMove(&[FACADE]), HAS_REST_TALK]),
                ],
                GUTS,
            ),
            (&[CanHaveAbility(&[MOXIE]), Any(&[MinMoveCount(4, select_physical), HasMove(&[BOUNCE])])], MOXIE),
        ],
        exclusions: ABILITY_EXCLUSIONS,
        sampling: AbilitySampling::ByRating,
    },
    item_rules: &[(&[], Subtable(PRIORITY_ITEM_RULES)), (&[], Subtable(FALLBACK_ITEM_RULES))],
    spread: SpreadPolicy {
        hidden_power_ivs: HiddenPowerIvs::OverriddenByMinimizedStats,
        minimize_attack: All(&[
            CAN_MINIMIZE_ATTACK,
            HasNoMoveIn(|context| select_physical(context) - context.select_ids(&[BODY_PRESS])),
            HasNoMove(&[TRANSFORM]),
        ]),
        minimize_speed: HasMove(&[GYRO_BALL, TRICK_ROOM]),
        hp_rules: &[&[
            SUBSTITUTE_SITRUS_HP,
            SUBSTITUTE_SALAC_HP,
            BELLY_DRUM_BERRY_HP,
            (&[HAS_SUBSTITUTE, HasMove(&[REVERSAL])], NotMultipleOf(4)),
            STEALTH_ROCK_IMMUNITY_HP,
            (&[IsDoublyWeakTo(ROCK)], NotMultipleOf(2)),
            (&[IsWeakTo(ROCK)], NotMultipleOf(4)),
        ]],
        ..DEFAULT_SPREAD_POLICY
    },
    illusion_check: IllusionCheck::Disabled,
    ..GEN8
};

const STAB_RULES: &[StabRule] = &[
    (BUG, NEVER, PoolHasMove(&[MEGAHORN])),
    (DARK, ALWAYS, All(&[HasMove(&[SUCKER_PUNCH]), PoolHasMove(&[KNOCK_OFF])])),
    (DRAGON, All(&[HasNoMove(&[DRAGON_ASCENT, SUBSTITUTE]), Not(&HAS_REST_TALK)]), NEVER),
    (ELECTRIC, ALWAYS, PoolHasMove(&[THUNDER])),
    (FAIRY, PoolHasMove(&[DAZZLING_GLEAM, MOONBLAST, PLAY_ROUGH]), NEVER),
    (FIGHTING, ALWAYS, HasNoMoveIn(select_stab)),
    (
        FIRE,
        HasNoMove(&[BELLY_DRUM]),
        All(&[
            HasNoMove(&[BELLY_DRUM]),
            PoolHasMove(&[FLARE_BLITZ]),
            Not(&All(&[IsSpecies(&[ENTEI]), HasMove(&[EXTREME_SPEED])])),
        ]),
    ),
    (FLYING, All(&[Not(&HasType(&[DRAGON])), POOL_HAS_FLYING_ATTACK]), NEVER),
    (GHOST, All(&[HasNoMove(&[NIGHT_SHADE]), Not(&HasType(&[DARK]))]), NEVER),
    (GRASS, MinBaseStat(Atk, 100), PoolHasMove(&[LEAF_STORM])),
    (
        ICE,
        ALWAYS,
        Any(&[PoolHasMove(&[ICICLE_CRASH]), All(&[CanHaveAbility(&[SNOW_WARNING]), PoolHasMove(&[BLIZZARD])])]),
    ),
    (NORMAL, NEVER, All(&[CanHaveAbility(&[GUTS]), PoolHasMove(&[FACADE])])),
    (POISON, Any(&[HasType(&[GRASS, GROUND, types::PSYCHIC]), HAS_SETUP, PoolHasMove(&[GUNK_SHOT])]), NEVER),
    (types::PSYCHIC, All(&[Not(&HasType(&[GHOST, STEEL])), Any(&[HAS_SETUP, PoolHasMove(&[PSYCHIC_FANGS])])]), NEVER),
    ROCK_STAB_RULE,
    (STEEL, MinBaseStat(Atk, 95), All(&[MinBaseStat(Atk, 95), PoolHasMove(&[METEOR_MASH])])),
    (
        WATER,
        HasNoMove(&[HYPER_VOICE]),
        Any(&[
            PoolHasMove(&[HYPER_VOICE, LIQUIDATION]),
            All(&[CanHaveAbility(&[HUGE_POWER]), PoolHasMove(&[AQUA_JET])]),
        ]),
    ),
];

fn has_double_resistance(context: &SetContext<'_>, type_id: TypeId) -> bool {
    context.matchups.double_resistances.intersects(context.settings.type_chart.get_mask(type_id))
}

const HAS_AT_MOST_ONE_PHYSICAL: Condition = MaxMoveCount(1, select_physical);

const ABILITY_EXCLUSIONS: &[AbilityExclusion] = &[
    (&[FLARE_BOOST, HYDRATION, ICE_BODY, IMMUNITY, INSOMNIA, RAIN_DISH, SNOW_CLOAK, STEADFAST], &[]),
    NEEDS_FIVE_HITS,
    NEEDS_GRASS,
    NEEDS_STATUS,
    NEEDS_RECOIL,
    NEEDS_SECONDARY_EFFECT,
    NEEDS_TECHNICIAN_ATTACK,
    (&[ANALYTIC], &[Any(&[HasMove(&[RAPID_SPIN]), CAN_EVOLVE])]),
    (&[BLAZE], &[IsSpecies(&[CHARIZARD])]),
    (
        &[CHLOROPHYLL],
        &[Any(&[
            MinBaseStat(Spe, 101),
            All(&[Not(&HasAttackType(FIRE)), HasNoMove(&[SUNNY_DAY]), Not(&HasFlag(&[Flags::SUN]))]),
        ])],
    ),
    (&[CLOUD_NINE], &[Not(&IsSpecies(&[GOLDUCK]))]),
    (&[COMPETITIVE], &[Any(&[MaxMoveCount(1, select_special), HAS_REST_TALK])]),
    (&[COMPOUND_EYES, NO_GUARD], &[HasNoMoveIn(select_inaccurate)]),
    (&[CONTRARY], &[HasNoMoveIn(select_contrary)]),
    (&[CURSED_BODY], &[CanHaveAbility(&[INFILTRATOR])]),
    (&[DEFIANT], &[HasNoMoveIn(select_physical)]),
    (&[DOWNLOAD], &[Any(&[MaxMoveCount(2, select_damaging), HasMove(&[TRICK])])]),
    (
        &[FLASH_FIRE],
        &[Any(&[StaticPredicate(|context| has_double_resistance(context, FIRE)), CanHaveAbility(&[DROUGHT])])],
    ),
    (&[GLUTTONY], &[HasNoMove(&[BELLY_DRUM])]),
    (
        &[GUTS],
        &[Any(&[
            All(&[HasNoMove(&[FACADE, SLEEP_TALK]), Not(&CAN_EVOLVE)]),
            All(&[CanHaveAbility(&[QUICK_FEET]), HAS_SETUP]),
        ])],
    ),
    (&[HARVEST], &[CanHaveAbility(&[FRISK])]),
    (&[HUSTLE, INNER_FOCUS], &[Any(&[HAS_AT_MOST_ONE_PHYSICAL, CanHaveAbility(&[IRON_FIST])])]),
    (&[INFILTRATOR], &[HAS_REST_TALK]),
    (
        &[INTIMIDATE],
        &[Any(&[All(&[IsSpecies(&[SALAMENCE]), HasMove(&[DRAGON_DANCE])]), HasMove(&[BODY_SLAM, BOUNCE, ROCK_CLIMB])])],
    ),
    (&[IRON_FIST], &[Any(&[MaxMoveCount(1, select_punches), HasMove(&[DYNAMIC_PUNCH])])]),
    (&[LIGHTNING_ROD], &[Any(&[HasType(&[GROUND]), HAS_PHYSICAL_SETUP])]),
    (&[LIMBER], &[Any(&[HasType(&[ELECTRIC]), HasMove(&[FACADE])])]),
    (
        &[MOLD_BREAKER],
        &[Any(&[
            CanHaveAbility(&[ADAPTABILITY, SCRAPPY]),
            All(&[CanHaveAbility(&[UNBURDEN]), HAS_SETUP]),
            All(&[CanHaveAbility(&[SHEER_FORCE]), HasMoveIn(select_secondary_effect)]),
        ])],
    ),
    (&[MOODY], &[CanHaveAbility(&[SIMPLE]), HAS_SETUP]),
    (&[MOXIE], &[Any(&[HAS_AT_MOST_ONE_PHYSICAL, HasMove(&[DEFOG, STEALTH_ROCK])])]),
    (&[OWN_TEMPO], &[HasNoMove(&[PETAL_DANCE])]),
    (&[PRESSURE], &[Any(&[HAS_SETUP, MaxMoveCount(1, select_status)])]),
    (&[QUICK_FEET], &[HasNoMove(&[FACADE])]),
    (&[RECKLESS], &[Any(&[HasNoMoveIn(select_recoil), HasMove(&[CURSE])])]),
    (&[SAND_FORCE, SAND_VEIL], &[Not(&HasFlag(&[Flags::SAND]))]),
    (
        &[SAND_RUSH],
        &[Not(&HasFlag(&[Flags::SAND])), Not(&All(&[HAS_SETUP, HasAttackType(ROCK), HasNoMove(&[RAPID_SPIN])]))],
    ),
    (&[SCRAPPY], &[IsSpecies(&[MILTANK]), HasMove(&[EARTHQUAKE])]),
    (&[SERENE_GRACE], &[HasNoMoveIn(|context| select_trait(context, traits::LIKELY_SECONDARY))]),
    (&[SHEER_FORCE], &[CanHaveAbility(&[GUTS])]),
    (&[SHELL_ARMOR], &[IsSpecies(&[OMASTAR]), HasMove(&[SPIKES, STEALTH_ROCK])]),
    (&[SNIPER], &[MinMoveCount(2, |context| context.select_coverage(WATER)), HasNoMove(&[FOCUS_ENERGY])]),
    (&[SOLAR_POWER], &[Any(&[Not(&HasFlag(&[Flags::SUN])), CanHaveAbility(&[HARVEST])])]),
    (&[SPEED_BOOST], &[HasMove(&[U_TURN])]),
    (&[STURDY], &[Any(&[HasMove(&[BULK_UP]), HasMoveIn(select_recoil), CanHaveAbility(&[SOLID_ROCK])])]),
    (&[SWARM], &[Any(&[Not(&HasAttackType(BUG)), HasMoveIn(select_recovery)])]),
    (
        &[SWIFT_SWIM],
        &[
            HasNoMove(&[RAIN_DANCE]),
            Any(&[
                CanHaveAbility(&[INTIMIDATE, ROCK_HEAD, WATER_ABSORB]),
                All(&[
                    CanHaveAbility(&[CLOUD_NINE, LIGHTNING_ROD, STURDY, WATER_VEIL, WEAK_ARMOR]),
                    Not(&HasFlag(&[Flags::RAIN])),
                ]),
            ]),
        ],
    ),
    (&[SYNCHRONIZE], &[MaxMoveCount(2, select_status)]),
    (&[TECHNICIAN], &[HasMove(&[TAIL_SLAP])]),
    (
        &[TINTED_LENS],
        &[Any(&[
            All(&[HasMove(&[HURRICANE]), CanHaveAbility(&[COMPOUND_EYES])]),
            All(&[MinMoveCount(3, select_status), Not(&HAS_SETUP)]),
            HasMove(&[PROTECT]),
        ])],
    ),
    (&[UNAWARE], &[IsSpecies(&[BIBAREL])]),
    (&[UNBURDEN], &[Any(&[CanHaveAbility(&[PRANKSTER, RECKLESS]), Not(&HAS_SETUP)])]),
    (&[VOLT_ABSORB], &[StaticPredicate(|context| has_double_resistance(context, ELECTRIC))]),
    (&[WATER_ABSORB], &[Any(&[HasMove(&[RAIN_DANCE]), CanHaveAbility(&[DRIZZLE, STRONG_JAW, UNAWARE, VOLT_ABSORB])])]),
    (&[WEAK_ARMOR], &[Any(&[IsSpecies(&[SKARMORY]), HasMove(&[RAPID_SPIN, SHELL_SMASH])])]),
];

const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    REQUIRED_ITEM,
    ACROBATICS_NO_ITEM,
    (
        &[HasMove(&[SOLAR_BEAM]), HasNoMove(&[SUNNY_DAY]), Not(&HasAbility(&[DROUGHT])), Not(&HasFlag(&[Flags::SUN]))],
        Hold(POWER_HERB),
    ),
    SHELL_SMASH_WHITE_HERB,
    (&[IsSpecies(&[FARFETCHD])], Hold(LEEK)),
    LATI_SOUL_DEW,
    (&[IsSpecies(&[LOPUNNY])], Hold(TOXIC_ORB)),
    MAROWAK_THICK_CLUB,
    PIKACHU_LIGHT_BALL,
    SPECIES_FOCUS_SASH,
    (&[IsSpecies(&[SHUCKLE]), HasMove(&[STICKY_WEB])], Hold(MENTAL_HERB)),
    (&[Not(&HasAbility(&[SNIPER])), Any(&[HasAbility(&[SUPER_LUCK]), HasMove(&[FOCUS_ENERGY])])], Hold(SCOPE_LENS)),
    (&[HasMove(&[DESTINY_BOND])], Subtable(&[WOBBUFFET_CUSTAP])),
    (&[IsSpecies(&[SCYTHER]), MinMoveCount(4, select_damaging)], Hold(CHOICE_BAND)),
    (&[HasMove(&[BELLY_DRUM, TAIL_GLOW]), HAS_SUBSTITUTE], Hold(SALAC_BERRY)),
    (&[Any(&[IsSpecies(&[WOBBUFFET]), HasAbility(&[HARVEST, RIPEN])])], Hold(SITRUS_BERRY)),
    GLUTTONY_BERRY,
    (&[HasAbility(&[IMPOSTER])], Hold(CHOICE_SCARF)),
    (&[HasAbility(&[GUTS]), MinMoveCount(3, select_physical)], STATUS_ORB),
    (
        &[Any(&[All(&[HasAbility(&[QUICK_FEET]), HasMove(&[FACADE])]), HasAbility(&[POISON_HEAL, TOXIC_BOOST])])],
        Hold(TOXIC_ORB),
    ),
    (&[HasAbility(&[MAGIC_GUARD]), MinMoveCount(2, select_damaging)], COUNTER_SASH_OR_LIFE_ORB),
    SHEER_FORCE_LIFE_ORB,
    (&[HasAbility(&[UNBURDEN]), HasMove(&[CURSE])], Hold(WHITE_HERB)),
    UNBURDEN_ITEM,
    (&[HasMove(&[SWITCHEROO, TRICK]), HasNoMove(&[FAKE_OUT])], CHOICE_ITEM),
    SCREENS_LIGHT_CLAY,
    (&[Not(&All(&[HasAbility(&[HYDRATION]), HasMove(&[RAIN_DANCE])]))], Subtable(&[REST_CHESTO])),
    BELLY_DRUM_SITRUS,
];

const CAN_USE_CHOICE_BAND: Condition =
    All(&[MinMoveCount(4, select_physical), HasNoMove(&[FAKE_OUT, FLAME_CHARGE, RAPID_SPIN])]);
const TWO_IN_THREE: Condition = Chance(2, 3);

const FALLBACK_ITEM_RULES: &[Rule<ItemAction>] = &[
    (
        &[ExactMoveCount(1, |context| context.select_all())],
        Subtable(&[
            (&[HasMoveIn(select_status)], Hold(CHOICE_SCARF)),
            (&[HasMoveIn(select_physical)], Hold(CHOICE_BAND)),
            (&[], Hold(CHOICE_SPECS)),
        ]),
    ),
    (
        &[CAN_USE_CHOICE_BAND, Not(&HasAbility(&[SERENE_GRACE]))],
        Subtable(&[
            (
                &[
                    HAS_SCARF_SPEED,
                    Any(&[MinBaseStat(Atk, 100), HasAbility(&[HUGE_POWER])]),
                    Not(&HasAbility(&[SPEED_BOOST])),
                    HasNoMoveIn(select_priority),
                    HasNoMove(&[AERIAL_ACE, BOUNCE]),
                    TWO_IN_THREE,
                ],
                Hold(CHOICE_SCARF),
            ),
            (&[], Hold(CHOICE_BAND)),
        ]),
    ),
    (&[HasMove(&[SUNNY_DAY])], Hold(HEAT_ROCK)),
    (
        &[Any(&[MinMoveCount(4, select_special), All(&[HasMove(&[U_TURN]), MinMoveCount(3, select_special)])])],
        Subtable(&[
            (
                &[
                    HAS_SCARF_SPEED,
                    MinBaseStat(SpA, 100),
                    Not(&HasAbility(&[TINTED_LENS])),
                    HasNoMoveIn(select_physical),
                    TWO_IN_THREE,
                ],
                Hold(CHOICE_SCARF),
            ),
            (&[], Hold(CHOICE_SPECS)),
        ]),
    ),
    (&[CAN_USE_CHOICE_BAND], Hold(CHOICE_BAND)),
    (
        &[
            Any(&[
                All(&[HasMove(&[DEFOG]), MinMoveCount(3, select_physical)]),
                All(&[HasMove(&[HEALING_WISH]), MinMoveCount(3, select_special)]),
            ]),
            HasNoMoveIn(select_priority),
            HasNoMove(&[U_TURN]),
        ],
        Hold(CHOICE_SCARF),
    ),
    (
        &[Any(&[HasMove(&[RAIN_DANCE]), All(&[HasAbility(&[SPEED_BOOST]), HasNoMoveIn(select_hazards)])])],
        Hold(LIFE_ORB),
    ),
    (&[HasAbility(&[MOODY]), HasMove(&[CLEAR_SMOG, CURSE, HAZE, HEAL_BELL, PROTECT, SLEEP_TALK])], Hold(LEFTOVERS)),
    (
        &[
            Any(&[
                StaticPredicate(|context| context.get_total_bulk() <= 210),
                All(&[StaticPredicate(|context| context.get_total_bulk() <= 250), HasMoveIn(select_hazards)]),
            ]),
            HasFlag(&[Flags::LEAD]),
            Not(&HasAbility(&[STURDY])),
            HasNoMove(&[SUBSTITUTE]),
            HasNoMoveIn(|context| select_drain(context) | select_recoil(context) | select_recovery(context)),
        ],
        Hold(FOCUS_SASH),
    ),
    (
        &[
            MinMoveCount(3, select_damaging),
            HasNoMoveIn(select_fixed_damage),
            Not(&HasAbility(&[STURDY])),
            Any(&[MinBaseStat(Spe, 90), HasNoMove(&[VOLT_SWITCH])]),
            HasNoMove(&[FOUL_PLAY, RAPID_SPIN, SUBSTITUTE, U_TURN]),
            Any(&[
                All(&[MinBaseStat(Spe, 41), StaticPredicate(|context| context.get_total_bulk() < 275)]),
                HasMoveIn(select_speed_setup),
                All(&[HasMoveIn(select_drain), HasMove(&[ROOST])]),
                HasMove(&[PSYSTRIKE, TRICK_ROOM]),
            ]),
        ],
        Hold(LIFE_ORB),
    ),
    (&[MinMoveCount(4, select_damaging), Not(&HasAttackType(DRAGON)), Not(&HasAttackType(NORMAL))], Hold(EXPERT_BELT)),
    (
        &[
            HasMove(&[DRAGON_DANCE, SWORDS_DANCE]),
            HasNoMove(&[SUBSTITUTE]),
            Any(&[
                HasMove(&[OUTRAGE]),
                All(&[Not(&HasType(&[BUG, FIRE, GROUND, NORMAL, POISON])), Not(&HasAbility(&[STORM_DRAIN]))]),
            ]),
        ],
        Hold(LUM_BERRY),
    ),
    DEFAULT_LEFTOVERS,
];
