//! Generation 9's free-for-all.

use dexsmith_dex::ItemId;

use super::{
    baby::HAS_NO_MOVE_USING_ATTACK,
    gen9::{self, GEN9},
    prelude::*,
    team::DEFAULT_BALANCE_LIMITS,
};
use crate::battle::{item::get_plate_and_z_crystal, set_builder::SetBuilder};

pub const FREE_FOR_ALL: Policy = Policy {
    set_list: set_lists::GEN9_FFA,
    generator_lists: set_lists::GEN9_FFA,
    is_doubles: true,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[
        &[
            (
                GRASS,
                Any(&[
                    BENEFITS_FROM_GRASS_STAB,
                    HasType(&[ELECTRIC]),
                    CanHaveAbility(&[SEED_SOWER]),
                    IsSpecies(&[LUDICOLO]),
                ]),
                NEVER,
            ),
            (STEEL, Not(&HasBaseSpecies(&[BRONZONG, EMPOLEON, MAGEARNA])), NEVER),
        ],
        gen9::STAB_RULES,
    ],
    abilities: AbilityPolicy { overrides: &[], ..gen9::ABILITY_POLICY },
    item_rules: &[(&[], Subtable(PRIORITY_ITEM_RULES)), (&[], Subtable(ROLE_ITEM_RULES))],
    spread: SpreadPolicy {
        minimize_attack: All(&[
            HAS_NO_MOVE_USING_ATTACK,
            Any(&[HasNoMove(&[SHELL_SIDE_ARM]), HasItem(&[CHOICE_SPECS])]),
        ]),
        hp_rules: &[RECOIL_ROUNDING_HP_RULES],
        ..gen9::SPREAD_POLICY
    },
    appearance: AppearancePolicy::UnspecifiedGender,
    balance: BalanceLimits { tera_formes: &[OGERPON_HEARTHFLAME, TERAPAGOS], ..DEFAULT_BALANCE_LIMITS },
    ..GEN9
};

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[
        (&[HasFlag(&[Flags::SCREENS])], RemoveAndContinue(&[AURORA_VEIL])),
        gen9::REMOVE_SCREENS_AND_CONTINUE,
        REMOVE_STICKY_WEB,
        REMOVE_STEALTH_ROCK,
        REMOVE_DEFOG_AND_RAPID_SPIN,
        REMOVE_SPIKES,
        REMOVE_STATUS_CURE,
    ],
    conflicts: &[&[
        STANDARD_CONFLICTS,
        gen9::ICE_ATTACK_CONFLICT,
        DARK_ATTACK_CONFLICT,
        (&[Not(&HasType(&[ROCK]))], Between(MoveIds(&[ROCK_SLIDE]), MoveIds(&[STONE_EDGE]))),
        (&[Not(&HasType(&[GROUND]))], Between(MoveIds(&[EARTHQUAKE]), MoveIds(&[STOMPING_TANTRUM]))),
        gen9::BARRASKEWDA_COVERAGE_CONFLICT,
        (
            &[Not(&IsSpecies(&[BLISSEY]))],
            Between(MoveList(|lists| lists.setup_moves), MoveList(|lists| lists.hazard_moves)),
        ),
        (&[IsSpecies(&[GLIMMORA])], Between(MoveIds(&[SPIKES]), MoveIds(&[STEALTH_ROCK]))),
    ]],
    steps: &[
        &[
            ADD_TERA_BLAST,
            (&[HasRole(&[IMPRISONER])], AddMoves(&[IMPRISON])),
            ADD_REQUIRED_MOVE,
            ADD_FACADE_FOR_GUTS,
            (&[], AddMoves(&[STICKY_WEB, AURORA_VEIL])),
            ADD_HAZARD_REMOVAL,
            ADD_GHOST_COVERAGE,
            (&[HAS_WALLBREAKER_ROLE, HasType(&[ROCK])], AddMoves(&[ROCK_SLIDE])),
            (&[Any(&[HAS_WALLBREAKER_ROLE, IS_PRIORITY_USER])], AddOneMatching(select_stab_priority_or_glide)),
        ],
        STAB_THEN_PREFERRED_STEPS,
        &[
            ADD_PIVOT_MOVE,
            (
                &[Any(&[HasRole(&[BULKY_SUPPORT]), IsSpecies(&[BLISSEY, DUDUNSPARCE])])],
                AddOneMatching(select_generator_recovery),
            ),
        ],
        SETUP_STEPS,
        &[
            (&[Not(&HasRole(&[BULKY_SETUP, BULKY_SUPPORT, WALLBREAKER]))], AddOneWithPartner(select_protection)),
            ADD_FALLBACK_ATTACK,
        ],
    ],
    appends_remainder_in_order: true,
};

const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    ARCEUS_PLATE,
    REQUIRED_ITEM,
    PIVOT_ASSAULT_VEST,
    LEAF_STORM_UNBURDEN,
    UNBURDEN_ITEM,
    (&[HasMove(&[ACROBATICS]), HasAbility(&[PROTOSYNTHESIS])], Hold(BOOSTER_ENERGY)),
    ACROBATICS_NO_ITEM,
    PIKACHU_LIGHT_BALL,
    REGIELEKI_MAGNET,
    (&[IsSpecies(&[BLAZIKEN])], Hold(LIFE_ORB)),
    LOKIX_ITEM,
    (&[IsSpecies(&[PAWMOT])], Hold(LEPPA_BERRY)),
    (&[Any(&[IsSpecies(&[SLAKING]), All(&[IsSpecies(&[PERSIAN]), HasMoveIn(select_status)])])], Hold(SILK_SCARF)),
    (&[IsSpecies(&[LUVDISC])], Hold(BINDING_BAND)),
    LATI_SOUL_DEW,
    (&[Any(&[IsSpecies(&[AMBIPOM, FROSLASS]), HasMove(&[POPULATION_BOMB])])], Hold(WIDE_LENS)),
    HUSTLE_WIDE_LENS,
    SOUND_MOVE_THROAT_SPRAY,
    (&[IsSpecies(&[NECROZMA_DUSK_MANE, RHYPERIOR])], Hold(WEAKNESS_POLICY)),
    HP_BASED_MOVE_SCARF,
    (&[IsSpecies(&[RAMPARDOS]), HasRole(&[CHOICE_ITEM_USER])], Hold(CHOICE_SCARF)),
    (&[IsSpecies(&[MABOSSTIFF]), HasMove(&[JAW_LOCK])], Hold(SHED_SHELL)),
    (&[IsSpecies(&[TERAPAGOS]), HasMove(&[RAPID_SPIN])], Hold(HEAVY_DUTY_BOOTS)),
    BERRY_ABILITY_SITRUS,
    BELLY_DRUM_SITRUS,
    TRICK_ITEM,
    (&[IsSpecies(&[SCYTHER])], SCYTHER_ITEM),
    (
        &[
            IsSpecies(&[ELECTIVIRE]),
            MaxMoveCount(2, |context| context.select_coverage(ELECTRIC) | context.select_ids(&[PROTECT])),
        ],
        Hold(EXPERT_BELT),
    ),
    POISON_HEAL_TOXIC_ORB,
    UNEVOLVED_EVIOLITE,
    (&[HasMove(&[FACADE]), Any(&[HasType(&[FIRE]), HasAbility(&[TOXIC_BOOST])])], Hold(TOXIC_ORB)),
    (&[HasMove(&[FACADE])], Hold(FLAME_ORB)),
    MAGIC_GUARD_LIFE_ORB,
    SHEER_FORCE_LIFE_ORB,
    (&[HasMove(&[DRAGON_DANCE])], Hold(CLEAR_AMULET)),
    FIVE_HIT_LOADED_DICE,
    WHITE_HERB_UNLESS_WEAK_ARMOR,
    CHARGE_MOVE_POWER_HERB,
    SCREENS_LIGHT_CLAY,
    GLUTTONY_BERRY,
    REST_CHESTO,
    (&[IsDoublyWeakTo(ROCK), Not(&HasType(&[FLYING]))], Hold(HEAVY_DUTY_BOOTS)),
];

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    (
        &[HasRole(&[CHOICE_ITEM_USER])],
        Subtable(&[
            (&[HAS_SCARF_SPEED, HasNoMoveIn(select_priority), ONE_IN_TWO], Hold(CHOICE_SCARF)),
            (&[], BAND_OR_SPECS),
        ]),
    ),
    (&[HAS_WALLBREAKER_ROLE, Any(&[HAS_ONLY_PHYSICAL, HAS_ONLY_SPECIAL, HAS_ONLY_SPECIAL_AND_PIVOT])], BAND_OR_SPECS),
    (&[HasMove(&[BLIZZARD, ORIGIN_PULSE, PRECIPICE_BLADES])], Hold(BLUNDER_POLICY)),
    (&[Not(&HAS_WALLBREAKER_ROLE), HasNoMoveIn(select_status)], Hold(ASSAULT_VEST)),
    ROCK_WEAKNESS_BOOTS,
    (
        &[
            HasMove(&[DEFOG, RAPID_SPIN]),
            Any(&[HasMoveIn(select_recovery), HasMove(&[FLIP_TURN, PARTING_SHOT, SHED_TAIL, U_TURN, VOLT_SWITCH])]),
        ],
        Hold(HEAVY_DUTY_BOOTS),
    ),
    (
        &[Any(&[HasRole(&[FAST_ATTACKER, WALLBREAKER]), All(&[IsSpecies(&[GOLDUCK]), ONE_IN_TWO])])],
        HoldComputed(find_type_boosting_item),
    ),
    BULKY_LEFTOVERS,
    SUBSTITUTE_LEFTOVERS,
    (
        &[
            HAS_PARADOX_ABILITY,
            Not(&IsSpecies(&[SCREAM_TAIL])),
            Not(&All(&[IsSpecies(&[IRON_VALIANT]), HAS_WALLBREAKER_ROLE])),
            Not(&HasFlag(&[Flags::LEAD])),
            HasNoMoveIn(select_hazards),
            HasNoMove(&[FLIP_TURN, U_TURN, VOLT_SWITCH]),
        ],
        Hold(BOOSTER_ENERGY),
    ),
    (&[HasRole(&[IMPRISONER])], Hold(LEFTOVERS)),
    (&[HAS_WALLBREAKER_ROLE], Hold(LIFE_ORB)),
    (&[], Hold(SITRUS_BERRY)),
];

/// Returns a Plate, or Silk Scarf for Normal, if the set has several attacks that all have one type.
fn find_type_boosting_item(builder: &SetBuilder<'_>) -> Option<ItemId> {
    let attacks = builder.list_selected_moves().filter(|move_data| has_base_power(move_data));
    let mut attack_types = attacks.map(|move_data| move_data.move_type);
    let first = attack_types.next()?;
    let is_one_type = attack_types.next()? == first && attack_types.all(|other| other == first);
    is_one_type.then(|| get_plate_and_z_crystal(&builder.settings.game, first).first().copied().unwrap_or(SILK_SCARF))
}
