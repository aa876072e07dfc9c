//! Generation 7.

use super::{
    gen6::{self, GEN6},
    gen8,
    prelude::*,
};

pub const GEN7: Policy = Policy {
    set_list: set_lists::GEN7,
    generator_lists: set_lists::GEN7,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[
        &[
            (BUG, CanHaveAbility(&[ADAPTABILITY, TINTED_LENS]), PoolHasMove(&[MEGAHORN, PIN_MISSILE])),
            (
                FLYING,
                All(&[
                    Not(&IsSpecies(&[AERODACTYL, AERODACTYL_MEGA, MANTINE])),
                    Not(&PoolHasMove(&[HIDDEN_POWER_FLYING])),
                ]),
                NEVER,
            ),
            (
                ICE,
                ALWAYS,
                Any(&[gen6::NEEDS_FREEZE_DRY, All(&[CanHaveAbility(&[REFRIGERATE]), PoolHasMove(&[RETURN])])]),
            ),
            (NORMAL, NEVER, PoolHasMove(&[BOOMBURST, HYPER_VOICE])),
            (types::PSYCHIC, Any(&[HasType(&[FAIRY, FIGHTING]), PoolHasMove(&[CALM_MIND, PSYCHIC_FANGS])]), NEVER),
        ],
        gen6::STAB_RULES,
    ],
    abilities: AbilityPolicy {
        overrides: &[
            gen6::PANGORO_WITH_PUNCHES,
            gen6::TORNADUS_WITH_STATUS,
            MAROWAK_WITH_RECOIL,
            TOUCANNON_WITH_FIVE_HITS,
            GOLDUCK_IN_RAIN,
            gen6::ROSERADE_WITH_TECHNICIAN_ATTACK,
        ],
        exclusions: &[
            NEEDS_SUN,
            NEEDS_RAIN,
            NEEDS_SAND,
            NEEDS_SNOW,
            NEEDS_PUNCHES,
            NEEDS_FIVE_HITS,
            NEEDS_TECHNICIAN_ATTACK,
            NEEDS_GRASS,
            NEEDS_STATUS,
            NEEDS_RECOIL,
            NEEDS_BUG,
        ],
        sampling: UNIFORM_ABILITY_SAMPLING,
    },
    item_rules: &[
        (&[HasRole(&[Z_MOVE_USER])], Subtable(Z_CRYSTAL_RULES)),
        (&[], Subtable(PRIORITY_ITEM_RULES)),
        (&[], Subtable(ROLE_ITEM_RULES)),
    ],
    spread: SpreadPolicy {
        hidden_power_ivs: HiddenPowerIvs::ZeroAttackSpreads { hyper_training_level: Some(100) },
        minimize_attack: gen6::SHOULD_MINIMIZE_ATTACK,
        hp_rules: &[
            &[
                SUBSTITUTE_SITRUS_HP,
                SUBSTITUTE_POWER_CONSTRUCT_HP,
                FOUR_SUBSTITUTES_HP,
                BELLY_DRUM_BERRY_HP,
                CRASH_DAMAGE_HP,
            ],
            STEALTH_ROCK_HP_EXCEPTIONS,
            STEALTH_ROCK_HP_RULES,
        ],
        ..gen8::SPREAD_POLICY
    },
    appearance: AppearancePolicy::RandomWithMaleGreninja,
    ..GEN6
};

const NEEDS_SETUP_MOVE: Condition = Any(&[HAS_SETUP_ROLE, HasRole(&[Z_MOVE_USER])]);

fn select_setup_except_flame_charge(context: &SetContext<'_>) -> MoveMask {
    select_generator_setup(context) - context.select_ids(&[FLAME_CHARGE])
}

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    conflicts: &[
        gen6::CONFLICTS,
        &[(&[IsSpecies(&[PORYGON_Z])], Between(MoveIds(&[SHADOW_BALL]), MoveIds(&[RECOVER])))],
    ],
    steps: &[
        gen6::FIRST_STEPS,
        &[
            (&[NEEDS_SETUP_MOVE, Not(&PoolHasMoveIn(select_setup_except_flame_charge))], AddMoves(&[FLAME_CHARGE])),
            (&[NEEDS_SETUP_MOVE], AddOneMatching(select_setup_except_flame_charge)),
        ],
        gen6::LAST_STEPS,
    ],
    ..gen6::MOVE_POLICY
};

const Z_CRYSTAL_RULES: &[Rule<ItemAction>] = &[
    (&[IsSpecies(&[RAICHU_ALOLA])], Hold(ALORAICHIUM_Z)),
    (&[IsSpecies(&[DECIDUEYE])], Hold(DECIDIUM_Z)),
    (&[IsSpecies(&[INCINEROAR])], Hold(INCINIUM_Z)),
    (&[IsSpecies(&[KOMMO_O])], Hold(KOMMONIUM_Z)),
    (&[IsSpecies(&[LUNALA])], Hold(LUNALIUM_Z)),
    (&[HasBaseSpecies(&[LYCANROC])], Hold(LYCANIUM_Z)),
    (&[IsSpecies(&[MARSHADOW])], Hold(MARSHADIUM_Z)),
    (&[IsSpecies(&[MEW])], Hold(MEWNIUM_Z)),
    (&[IsSpecies(&[MIMIKYU])], Hold(MIMIKIUM_Z)),
    (
        &[IsSpecies(&[NECROZMA_DAWN_WINGS, NECROZMA_DUSK_MANE])],
        Subtable(&[
            (&[HasMove(&[AUTOTOMIZE]), HasMove(&[SUNSTEEL_STRIKE])], Hold(SOLGANIUM_Z)),
            (&[HasMove(&[AUTOTOMIZE]), HasMove(&[MOONGEIST_BEAM])], Hold(LUNALIUM_Z)),
            (&[], Hold(ULTRANECROZIUM_Z)),
        ]),
    ),
    (&[], HoldZCrystal),
];

const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    ARCEUS_PLATE,
    REQUIRED_ITEM,
    PIVOT_ASSAULT_VEST,
    (&[], Subtable(gen6::SPECIES_ITEM_RULES)),
    (&[HasAbility(&[EMERGENCY_EXIT]), HasMoveIn(select_status)], Hold(SITRUS_BERRY)),
    (&[], Subtable(gen6::ABILITY_ITEM_RULES)),
    (&[HasMove(&[BELLY_DRUM, RECYCLE])], Subtable(&[GLUTTONY_BERRY, (&[], Hold(SITRUS_BERRY))])),
    (&[], Subtable(gen6::MOVE_ITEM_RULES)),
    (&[gen6::BENEFITS_FROM_STATUS], STATUS_ORB),
    MAGIC_GUARD_ITEM,
    RAMPARDOS_SCARF,
    SHEER_FORCE_LIFE_ORB,
    UNBURDEN_ITEM,
    (&[], Subtable(gen6::FINAL_PRIORITY_ITEM_RULES)),
];

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    gen6::PURSUIT_BLACK_GLASSES,
    (
        &[HAS_FOUR_SPECIAL],
        Subtable(&[
            (&[HAS_SCARF_SPEED_UP_TO_109, MinBaseStat(SpA, 90), BENEFITS_FROM_SCARF, ONE_IN_TWO], Hold(CHOICE_SCARF)),
            (&[], Hold(CHOICE_SPECS)),
        ]),
    ),
    U_TURN_SPECS,
    (
        &[gen6::CAN_USE_CHOICE_BAND],
        Subtable(&[
            (&[HAS_SCARF_SPEED_UP_TO_109, HAS_HIGH_ATTACK, BENEFITS_FROM_SCARF, ONE_IN_TWO], Hold(CHOICE_SCARF)),
            (&[], Hold(CHOICE_BAND)),
        ]),
    ),
    STURDY_CUSTAP,
    FAKE_OUT_SILK_SCARF,
    LATI_SOUL_DEW,
    (
        &[
            HasRole(&[BULKY_SETUP]),
            Any(&[HasMoveIn(select_speed_setup), HasMove(&[SHIFT_GEAR])]),
            HasNoMove(&[SWORDS_DANCE]),
        ],
        Hold(WEAKNESS_POLICY),
    ),
    (&[], Subtable(gen6::DEFAULT_ITEM_RULES)),
    (&[HAS_OFFENSIVE_ROLE, IsSpecies(&[NINJASK])], Hold(LIFE_ORB)),
    DEFAULT_LEFTOVERS,
];
