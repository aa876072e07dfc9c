//! Item rules that several generations share.

use super::prelude::*;

pub const HAS_WALLBREAKER_ROLE: Condition = HasRole(&[WALLBREAKER, DOUBLES_WALLBREAKER]);
pub const HAS_OFFENSIVE_ROLE: Condition = HasRole(&[FAST_ATTACKER, SETUP_SWEEPER, WALLBREAKER]);
/// The range of base Speed in which Choice Scarf is most effective.
pub const HAS_SCARF_SPEED: Condition = All(&[MinBaseStat(Spe, 60), Not(&MinBaseStat(Spe, 109))]);
pub const HAS_SCARF_SPEED_UP_TO_109: Condition = All(&[MinBaseStat(Spe, 60), Not(&MinBaseStat(Spe, 110))]);
pub const HAS_HIGH_ATTACK: Condition = Any(&[MinBaseStat(Atk, 100), HasAbility(&[HUGE_POWER, PURE_POWER])]);
pub const HAS_SCREENS: Condition =
    Any(&[HasMove(&[AURORA_VEIL]), All(&[HasMove(&[REFLECT]), HasMove(&[LIGHT_SCREEN])])]);
pub const HAS_REST_WITHOUT_SLEEP_TALK: Condition = All(&[HasMove(&[REST]), HasNoMove(&[SLEEP_TALK])]);
pub const HAS_SLEEP_CURING_ABILITY: Condition = HasAbility(&[NATURAL_CURE, SHED_SKIN]);
pub const HAS_TRICK_OR_HEALING_WISH: Condition = HasMove(&[HEALING_WISH, SWITCHEROO, TRICK]);
pub const CAN_EVOLVE: Condition = StaticPredicate(|context| context.species.can_evolve.is_set());
pub const HAS_PARADOX_ABILITY: Condition = HasAbility(&[PROTOSYNTHESIS, QUARK_DRIVE]);
pub const HAS_ONLY_PHYSICAL: Condition = HasNoMoveIn(select_not_physical);
pub const HAS_ONLY_SPECIAL: Condition = HasNoMoveIn(select_not_special);
pub const HAS_ONLY_SPECIAL_AND_PIVOT: Condition =
    All(&[MaxMoveCount(1, select_not_special), HasMove(&[FLIP_TURN, U_TURN])]);
pub const ONE_IN_TWO: Condition = Chance(1, 2);

pub const RANDOM_PINCH_BERRY: ItemAction = HoldRandom(&[AGUAV_BERRY, FIGY_BERRY, IAPAPA_BERRY, MAGO_BERRY, WIKI_BERRY]);
pub const BAND_OR_SPECS: ItemAction =
    Subtable(&[(&[HasMoreMoves(select_physical, select_special)], Hold(CHOICE_BAND)), (&[], Hold(CHOICE_SPECS))]);
/// The Choice item for a set with Trick, Switcheroo or Healing Wish.
pub const CHOICE_ITEM: ItemAction = Subtable(&[
    (&[HAS_SCARF_SPEED, Not(&HAS_WALLBREAKER_ROLE), HasNoMoveIn(select_priority)], Hold(CHOICE_SCARF)),
    (&[], BAND_OR_SPECS),
]);
/// Toxic Orb for a Fire type or an ability that prefers poison, and otherwise Flame Orb.
pub const STATUS_ORB: ItemAction = Subtable(&[
    (&[Any(&[HasType(&[FIRE]), HasAbility(&[QUICK_FEET, TOXIC_BOOST])])], Hold(TOXIC_ORB)),
    (&[], Hold(FLAME_ORB)),
]);

pub const REQUIRED_ITEM: Rule<ItemAction> = (&[], HoldRandomRequired);
pub const ARCEUS_PLATE: Rule<ItemAction> = (&[HasBaseSpecies(&[ARCEUS])], HoldFirstRequired);
pub const PIKACHU_LIGHT_BALL: Rule<ItemAction> = (&[IsSpecies(&[PIKACHU])], Hold(LIGHT_BALL));
pub const MAROWAK_THICK_CLUB: Rule<ItemAction> = (&[HasBaseSpecies(&[MAROWAK])], Hold(THICK_CLUB));
pub const LATI_SOUL_DEW: Rule<ItemAction> = (&[IsSpecies(&[LATIAS, LATIOS])], Hold(SOUL_DEW));
pub const FARFETCHD_STICK: Rule<ItemAction> = (&[IsSpecies(&[FARFETCHD])], Hold(STICK));
pub const PALKIA_LUSTROUS_ORB: Rule<ItemAction> = (&[IsSpecies(&[PALKIA])], Hold(LUSTROUS_ORB));
pub const SPECIES_FOCUS_SASH: Rule<ItemAction> = (&[IsSpecies(&[SHEDINJA, SMEARGLE])], Hold(FOCUS_SASH));
pub const WOBBUFFET_CUSTAP: Rule<ItemAction> = (&[IsSpecies(&[WOBBUFFET])], Hold(CUSTAP_BERRY));
pub const DITTO_SCARF: Rule<ItemAction> = (&[IsSpecies(&[DITTO])], Hold(CHOICE_SCARF));
pub const HONCHKROW_LIFE_ORB: Rule<ItemAction> = (&[IsSpecies(&[HONCHKROW])], Hold(LIFE_ORB));
pub const RAMPARDOS_SCARF: Rule<ItemAction> =
    (&[IsSpecies(&[RAMPARDOS]), HasRole(&[FAST_ATTACKER])], Hold(CHOICE_SCARF));
pub const REGIELEKI_MAGNET: Rule<ItemAction> = (&[IsSpecies(&[REGIELEKI])], Hold(MAGNET));
pub const LOKIX_ITEM: Rule<ItemAction> =
    (&[IsSpecies(&[LOKIX])], Subtable(&[(&[HasRole(&[FAST_ATTACKER])], Hold(SILVER_POWDER)), (&[], Hold(LIFE_ORB))]));
pub const SCYTHER_ITEM: ItemAction =
    Subtable(&[(&[HasFlag(&[Flags::LEAD]), HasNoMove(&[U_TURN])], Hold(EVIOLITE)), (&[], Hold(HEAVY_DUTY_BOOTS))]);

pub const PIVOT_ASSAULT_VEST: Rule<ItemAction> = (&[HasRole(&[AV_PIVOT])], Hold(ASSAULT_VEST));
pub const STALLER_LEFTOVERS: Rule<ItemAction> = (&[HasRole(&[STALLER])], Hold(LEFTOVERS));
pub const BULKY_LEFTOVERS: Rule<ItemAction> = (&[HAS_BULKY_ROLE], Hold(LEFTOVERS));
pub const UNEVOLVED_EVIOLITE: Rule<ItemAction> = (&[CAN_EVOLVE], Hold(EVIOLITE));

pub const CRITICAL_HIT_SCOPE_LENS: Rule<ItemAction> =
    (&[Any(&[IsSpecies(&[UNFEZANT]), HasMove(&[FOCUS_ENERGY])])], Hold(SCOPE_LENS));
pub const HUSTLE_WIDE_LENS: Rule<ItemAction> =
    (&[HasAbility(&[HUSTLE]), HasMoveIn(select_setup), ONE_IN_TWO], Hold(WIDE_LENS));
pub const SOUND_MOVE_THROAT_SPRAY: Rule<ItemAction> = (
    &[Any(&[HasMove(&[CLANGOROUS_SOUL]), All(&[IsSpecies(&[TOXTRICITY]), HasMove(&[SHIFT_GEAR])])])],
    Hold(THROAT_SPRAY),
);
pub const BERRY_ABILITY_SITRUS: Rule<ItemAction> =
    (&[HasAbility(&[CHEEK_POUCH, CUD_CHEW, HARVEST, RIPEN])], Hold(SITRUS_BERRY));
pub const BELLY_DRUM_SITRUS: Rule<ItemAction> = (&[HasMove(&[BELLY_DRUM])], Hold(SITRUS_BERRY));
pub const HP_BASED_MOVE_SCARF: Rule<ItemAction> = (&[HasMove(&[DRAGON_ENERGY, WATER_SPOUT])], Hold(CHOICE_SCARF));
pub const TRICK_ITEM: Rule<ItemAction> = (&[HAS_TRICK_OR_HEALING_WISH], CHOICE_ITEM);
pub const POISON_HEAL_TOXIC_ORB: Rule<ItemAction> = (&[HasAbility(&[POISON_HEAL])], Hold(TOXIC_ORB));
pub const SPEED_BOOST_LIFE_ORB: Rule<ItemAction> = (&[HasAbility(&[SPEED_BOOST])], Hold(LIFE_ORB));
pub const MAGIC_GUARD_LIFE_ORB: Rule<ItemAction> = (&[HasAbility(&[MAGIC_GUARD])], Hold(LIFE_ORB));
pub const COUNTER_SASH_OR_LIFE_ORB: ItemAction =
    Subtable(&[(&[HasMove(&[COUNTER])], Hold(FOCUS_SASH)), (&[], Hold(LIFE_ORB))]);
pub const MAGIC_GUARD_ITEM: Rule<ItemAction> = (&[HasAbility(&[MAGIC_GUARD])], COUNTER_SASH_OR_LIFE_ORB);
pub const SHEER_FORCE_LIFE_ORB: Rule<ItemAction> =
    (&[HasAbility(&[SHEER_FORCE]), HasMoveIn(select_secondary_effect)], Hold(LIFE_ORB));
pub const UNBURDEN_ITEM: Rule<ItemAction> = (
    &[HasAbility(&[UNBURDEN])],
    Subtable(&[(&[HasMove(&[CLOSE_COMBAT])], Hold(WHITE_HERB)), (&[], Hold(SITRUS_BERRY))]),
);
pub const LEAF_STORM_UNBURDEN: Rule<ItemAction> =
    (&[HasAbility(&[UNBURDEN]), HasMove(&[LEAF_STORM])], Hold(WHITE_HERB));
pub const SHELL_SMASH_WHITE_HERB: Rule<ItemAction> = (&[HasMove(&[SHELL_SMASH])], Hold(WHITE_HERB));
pub const WHITE_HERB_UNLESS_WEAK_ARMOR: Rule<ItemAction> =
    (&[HasMove(&[SHELL_SMASH]), Not(&HasAbility(&[WEAK_ARMOR]))], Hold(WHITE_HERB));
pub const CHARGE_MOVE_POWER_HERB: Rule<ItemAction> = (
    &[Any(&[HasMove(&[METEOR_BEAM]), All(&[HasMove(&[ELECTRO_SHOT]), Not(&HasFlag(&[Flags::RAIN]))])])],
    Hold(POWER_HERB),
);
pub const FIVE_HIT_LOADED_DICE: Rule<ItemAction> =
    (&[HasMoveIn(select_five_hit), Not(&HasAbility(&[SKILL_LINK])), Not(&IsSpecies(&[BRELOOM]))], Hold(LOADED_DICE));
pub const ACROBATICS_NO_ITEM: Rule<ItemAction> = (&[HasMove(&[ACROBATICS])], HoldNothing);
pub const SCREENS_LIGHT_CLAY: Rule<ItemAction> = (&[HAS_SCREENS], Hold(LIGHT_CLAY));
pub const GLUTTONY_BERRY: Rule<ItemAction> = (&[HasAbility(&[GLUTTONY])], RANDOM_PINCH_BERRY);
pub const REST_CHESTO: Rule<ItemAction> =
    (&[HAS_REST_WITHOUT_SLEEP_TALK, Not(&HAS_SLEEP_CURING_ABILITY)], Hold(CHESTO_BERRY));
pub const OUTRAGE_LUM: Rule<ItemAction> = (&[HasMove(&[OUTRAGE]), HasMoveIn(select_setup)], Hold(LUM_BERRY));
pub const FAKE_OUT_SILK_SCARF: Rule<ItemAction> =
    (&[HasType(&[NORMAL]), HasMove(&[FAKE_OUT]), HasAttackType(NORMAL)], Hold(SILK_SCARF));
pub const DOUBLE_EDGE_SILK_SCARF: Rule<ItemAction> =
    (&[HasType(&[NORMAL]), HasMove(&[DOUBLE_EDGE]), HasMove(&[FAKE_OUT])], Hold(SILK_SCARF));
pub const SUBSTITUTE_LEFTOVERS: Rule<ItemAction> = (&[HasMove(&[SUBSTITUTE])], Hold(LEFTOVERS));
pub const PROTECTION_LEFTOVERS: Rule<ItemAction> =
    (&[HasMove(&[KINGS_SHIELD, PROTECT, SPIKY_SHIELD, SUBSTITUTE])], Hold(LEFTOVERS));
pub const STICKY_WEB_FOCUS_SASH: Rule<ItemAction> = (
    &[StaticPredicate(|context| context.get_total_bulk() <= 235), HasMove(&[STICKY_WEB]), HasFlag(&[Flags::LEAD])],
    Hold(FOCUS_SASH),
);
pub const ROCK_WEAKNESS_BOOTS: Rule<ItemAction> = (&[IsWeakTo(ROCK)], Hold(HEAVY_DUTY_BOOTS));
pub const DRAGON_DANCE_WEAKNESS_POLICY: Rule<ItemAction> =
    (&[HasRole(&[BULKY_SETUP]), HasMove(&[DRAGON_DANCE])], Hold(WEAKNESS_POLICY));
pub const DEFAULT_LEFTOVERS: Rule<ItemAction> = (&[], Hold(LEFTOVERS));

/// A grounded pivot switches in often and takes damage from every entry hazard.
pub const GROUNDED_PIVOT_BOOTS: Rule<ItemAction> = (
    &[
        HasRole(&[FAST_SUPPORT]),
        Not(&HasType(&[FLYING])),
        Any(&[HasMoveIn(select_pivots), HasMove(&[DEFOG, MORTAL_SPIN, RAPID_SPIN])]),
        Not(&HasAbility(&[LEVITATE])),
    ],
    Hold(HEAVY_DUTY_BOOTS),
);

/// A lead with hazards or setup and no recovery.
pub const IS_HAZARD_OR_SETUP_LEAD: Condition = All(&[
    Any(&[HasMoveIn(select_hazards), HasMoveIn(select_setup)]),
    HasNoMoveIn(select_recovery),
    HasFlag(&[Flags::LEAD]),
]);
pub const HAS_LOW_BULK: Condition = StaticPredicate(|context| context.get_total_bulk() < 255);

const IS_BULKY_WITH_REGENERATOR: Condition =
    All(&[HasAbility(&[REGENERATOR]), StaticPredicate(|context| context.get_physical_bulk() >= 180)]);
const IS_BULKY_WITH_RECOVERY: Condition = All(&[
    StaticPredicate(|context| context.get_physical_bulk() > 200),
    Not(&IsWeakTo(FIGHTING)),
    Not(&HasAbility(&[REGENERATOR])),
    HasNoMoveIn(select_setup),
    HasMoveIn(select_recovery),
]);
pub const ROCKY_HELMET_FOR_BULKY_ROLES: ItemAction = Subtable(&[
    (&[HasAbility(&[ROUGH_SKIN])], Hold(ROCKY_HELMET)),
    (
        &[
            Any(&[
                All(&[HasRole(&[BULKY_ATTACKER, BULKY_SUPPORT]), IS_BULKY_WITH_REGENERATOR]),
                IS_BULKY_WITH_RECOVERY,
            ]),
            ONE_IN_TWO,
        ],
        Hold(ROCKY_HELMET),
    ),
]);
pub const ROCKY_HELMET_FOR_ANY_ROLE: ItemAction = Subtable(&[
    (&[HasAbility(&[ROUGH_SKIN])], Hold(ROCKY_HELMET)),
    (
        &[Any(&[All(&[Not(&IsSpecies(&[HO_OH])), IS_BULKY_WITH_REGENERATOR]), IS_BULKY_WITH_RECOVERY]), ONE_IN_TWO],
        Hold(ROCKY_HELMET),
    ),
]);

/// Before generation 8, four attacks of one category imply a Choice item.
pub const HAS_FOUR_SPECIAL: Condition = ExactMoveCount(4, select_special);
pub const HAS_FOUR_PHYSICAL: Condition = All(&[ExactMoveCount(4, select_physical), Not(&IsSpecies(&[JIRACHI]))]);
pub const BENEFITS_FROM_SCARF: Condition =
    All(&[Not(&HAS_WALLBREAKER_ROLE), HasNoMoveIn(select_priority), HasNoMove(&[PURSUIT])]);
pub const SCARF_OR_SPECS: ItemAction = Subtable(&[
    (&[HAS_SCARF_SPEED, MinBaseStat(SpA, 90), BENEFITS_FROM_SCARF, ONE_IN_TWO], Hold(CHOICE_SCARF)),
    (&[], Hold(CHOICE_SPECS)),
]);
pub const SCARF_OR_BAND: ItemAction = Subtable(&[
    (&[HAS_SCARF_SPEED, HAS_HIGH_ATTACK, BENEFITS_FROM_SCARF, ONE_IN_TWO], Hold(CHOICE_SCARF)),
    (&[], Hold(CHOICE_BAND)),
]);
pub const U_TURN_SPECS: Rule<ItemAction> =
    (&[HasMove(&[U_TURN]), ExactMoveCount(3, select_special)], Hold(CHOICE_SPECS));
pub const HAS_PURSUIT_AND_SUCKER_PUNCH: Condition =
    All(&[HasMove(&[PURSUIT]), HasMove(&[SUCKER_PUNCH]), HasAttackType(DARK)]);
pub const STURDY_CUSTAP: Rule<ItemAction> =
    (&[HasAbility(&[STURDY]), HasMove(&[EXPLOSION]), HasNoMoveIn(select_speed_setup)], Hold(CUSTAP_BERRY));
pub const TAKES_NO_RECOIL: Condition = Any(&[HasNoMoveIn(select_recoil), HasAbility(&[ROCK_HEAD])]);
