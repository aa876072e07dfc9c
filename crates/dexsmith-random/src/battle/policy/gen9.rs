//! Generation 9's singles, with and without Create-A-Pokémon.

use super::{prelude::*, team::DEFAULT_BALANCE_LIMITS};

pub const GEN9: Policy = Policy {
    set_list: set_lists::GEN9,
    generator_lists: set_lists::GEN9,
    counting_lists: set_lists::GEN9,
    is_doubles: false,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[STAB_RULES],
    samples_preferred_type: true,
    has_tera_types: true,
    has_abilities: true,
    abilities: ABILITY_POLICY,
    item_rules: &[
        (&[HasRole(&[FAST_BULKY_SETUP]), HAS_PARADOX_ABILITY], Hold(BOOSTER_ENERGY)),
        LOKIX_ITEM,
        (&[], Subtable(PRIORITY_ITEM_RULES)),
        (&[], Subtable(ROLE_ITEM_RULES)),
    ],
    has_black_sludge: false,
    spread: SPREAD_POLICY,
    appearance: AppearancePolicy::RandomWithMaleGreninja,
    balance: BalanceLimits { tera_formes: &[OGERPON, OGERPON_HEARTHFLAME, TERAPAGOS], ..DEFAULT_BALANCE_LIMITS },
    lead_order: LeadOrder::LeadsFirst,
    illusion_check: IllusionCheck::ByBaseSpecies(ZOROARK),
    has_megas: false,
    has_unbalanced_pass: false,
    allows_incomplete_monotype: false,
    cap_policy: None,
};

pub const GEN9_WITH_CAP: Policy = Policy { balance: CAP_BALANCE_LIMITS, cap_policy: Some(&CAP), ..GEN9 };

const CAP_BALANCE_LIMITS: BalanceLimits = BalanceLimits {
    excludes_incompatible_species: false,
    tera_base_species: &[OGERPON, TERAPAGOS],
    ..DEFAULT_BALANCE_LIMITS
};

const CAP: Policy = Policy {
    set_list: set_lists::GEN9_CAP,
    abilities: AbilityPolicy {
        overrides: &[
            (&[IsSpecies(&[FIDGIT]), HasMove(&[TAILWIND])], PERSISTENT),
            (&[IsSpecies(&[FIDGIT])], FRISK),
            (&[IsSpecies(&[TOMOHAWK]), HasMove(&[HAZE])], PRANKSTER),
            (&[IsSpecies(&[TOMOHAWK])], INTIMIDATE),
            TERA_FLASH_FIRE,
            SLUSH_RUSH_WITH_SNOWSCAPE,
        ],
        ..ABILITY_POLICY
    },
    item_rules: &[(&[HasAbility(&[MOUNTAINEER])], Hold(LIFE_ORB)), (&[], Subtable(GEN9.item_rules))],
    spread: SpreadPolicy {
        minimize_attack: All(&[CAN_OMIT_ATTACK_STAT, Not(&HAS_PHYSICAL_TERA_BLAST)]),
        ..SPREAD_POLICY
    },
    appearance: AppearancePolicy::UnspecifiedGender,
    balance: CAP_BALANCE_LIMITS,
    ..GEN9
};

pub const STAB_RULES: &[StabRule] = &[
    (BUG, HasType(&[ELECTRIC, types::PSYCHIC]), PoolHasMove(&[MEGAHORN, X_SCISSOR])),
    (
        DARK,
        ALWAYS,
        All(&[IS_PRIORITY_USER, HasRole(&[WALLBREAKER]), MaxMoveCount(1, |context| context.select_coverage(DARK))]),
    ),
    (GRASS, Any(&[BENEFITS_FROM_GRASS_STAB, HasType(&[ELECTRIC]), CanHaveAbility(&[SEED_SOWER])]), NEVER),
    (ICE, ALWAYS, PoolHasMove(&[BLIZZARD, FREEZE_DRY])),
    (NORMAL, NEVER, PoolHasMove(&[BOOMBURST, HYPER_VOICE])),
    (POISON, Not(&HasType(&[GROUND])), NEVER),
    (
        types::PSYCHIC,
        Not(&HasType(&[DARK, STEEL, WATER])),
        Any(&[
            All(&[Any(&[IsDoubles, IsSpecies(&[BRUXISH])]), PoolHasMove(&[PSYCHIC_FANGS])]),
            All(&[IsSpecies(&[HOOPA_UNBOUND]), PoolHasMove(&[moves::PSYCHIC])]),
        ]),
    ),
    ROCK_STAB_RULE,
    (STEEL, Any(&[IsDoubles, MinBaseStat(Atk, 90), PoolHasMove(&[GIGATON_HAMMER, MAKE_IT_RAIN])]), NEVER),
    (WATER, Any(&[IsDoubles, Not(&HasType(&[GROUND]))]), NEVER),
];

pub const REMOVE_SCREENS_AND_CONTINUE: Rule<MoveRemoval> =
    (&[HasFlag(&[Flags::SCREENS]), HAS_TWO_SURPLUS_MOVES], RemoveAndContinue(&[REFLECT, LIGHT_SCREEN]));
pub const ICE_ATTACK_CONFLICT: Rule<MoveConflict> =
    (&[Not(&HasType(&[ICE]))], Between(MoveIds(&[ICE_BEAM]), MoveIds(&[ICY_WIND])));
pub const BARRASKEWDA_COVERAGE_CONFLICT: Rule<MoveConflict> = (
    &[IsSpecies(&[BARRASKEWDA])],
    Between(MoveIds(&[PSYCHIC_FANGS, THROAT_CHOP]), MoveIds(&[POISON_JAB, THROAT_CHOP])),
);

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[
        (&[IS_SINGLES, HasFlag(&[Flags::SCREENS])], RemoveAndContinue(&[AURORA_VEIL])),
        REMOVE_SCREENS_AND_CONTINUE,
        REMOVE_STICKY_WEB,
        REMOVE_STEALTH_ROCK,
        REMOVE_DEFOG_AND_RAPID_SPIN,
        REMOVE_TOXIC_SPIKES,
        REMOVE_SPIKES,
        REMOVE_STATUS_CURE,
    ],
    conflicts: &[&[
        (&[IsDoubles], DoublesConflicts),
        (
            &[IsDoubles, Not(&HasRole(&[OFFENSIVE_PROTECT]))],
            Between(MoveList(|lists| lists.protect_moves), MoveIds(&[FLIP_TURN, U_TURN])),
        ),
        STANDARD_CONFLICTS,
        ICE_ATTACK_CONFLICT,
        (&[IS_SINGLES], Between(MoveIds(&[TAUNT]), MoveIds(&[ENCORE]))),
        DARK_ATTACK_CONFLICT,
        (&[Not(&CanHaveAbility(&[PRANKSTER]))], Between(MoveIds(&[THUNDER_WAVE]), MoveIds(&[YAWN]))),
        BARRASKEWDA_COVERAGE_CONFLICT,
        (&[IsSpecies(&[QUAGSIRE])], Between(MoveIds(&[SPIKES]), MoveIds(&[ICE_BEAM]))),
        (&[IsSpecies(&[CYCLIZAR])], Between(MoveIds(&[TAUNT]), MoveIds(&[KNOCK_OFF]))),
        CAMERUPT_ROAR_CONFLICT,
        (&[IsSpecies(&[COALOSSAL])], Between(MoveIds(&[FLAMETHROWER]), MoveIds(&[OVERHEAT]))),
    ]],
    steps: &[
        &[
            ADD_TERA_BLAST,
            ADD_REQUIRED_MOVE,
            ADD_FACADE_FOR_GUTS,
            (&[], AddMoves(&[NIGHT_SHADE, REVELATION_DANCE, REVIVAL_BLESSING, STICKY_WEB])),
            (&[HasRole(&[DOUBLES_WALLBREAKER])], AddMoves(&[TRICK_ROOM])),
            ADD_HAZARD_REMOVAL,
            (&[Not(&HasFlag(&[Flags::SCREENS]))], AddMoves(&[AURORA_VEIL])),
            (&[IS_SINGLES, All(ADD_GHOST_COVERAGE.0)], AddMoves(&[KNOCK_OFF])),
            (&[IsSpecies(&[SMEARGLE])], AddMoves(&[SPORE])),
            (&[IsDoubles], AddMoves(&[MORTAL_SPIN, SPORE])),
            (&[IsDoubles, Not(&MinBaseStat(Spe, 51))], AddMoves(&[FAKE_OUT])),
            (&[IsDoubles, CanHaveAbility(&[GALE_WINGS, PRANKSTER])], AddMoves(&[TAILWIND])),
            (
                &[Any(&[HasRole(&[BULKY_ATTACKER, BULKY_SETUP]), HAS_WALLBREAKER_ROLE, IS_PRIORITY_USER])],
                AddOneMatching(select_stab_priority_or_glide),
            ),
            (&[], AddStabMoves),
            (&[Not(&HasRole(&[BULKY_SUPPORT, DOUBLES_SUPPORT]))], AddPreferredTypeMoves),
            ADD_FALLBACK_STAB,
            ADD_RECOVERY_IF_BULKY,
            ADD_PIVOT_MOVE,
        ],
        SETUP_STEPS,
        &[
            (&[HasRole(&[DOUBLES_SUPPORT])], AddMoves(&[FAKE_OUT, FOLLOW_ME, RAGE_POWDER])),
            (&[HasRole(&[DOUBLES_SUPPORT])], AddOneMatching(select_speed_control)),
            (&[HasRole(&[BULKY_PROTECT, OFFENSIVE_PROTECT])], AddOneMatching(select_protection)),
            ADD_FALLBACK_ATTACK,
            (
                &[Not(&HasRole(&[AV_PIVOT, BULKY_PROTECT, BULKY_SUPPORT, DOUBLES_SUPPORT, FAST_SUPPORT]))],
                AddCoverageMove,
            ),
        ],
    ],
    appends_remainder_in_order: true,
};

const HAS_WATER_ATTACK: Condition = Any(&[HasAttackType(WATER), HasMove(&[FLIP_TURN])]);
const TERA_FLASH_FIRE: Rule<dexsmith_dex::AbilityId> =
    (&[CanHaveAbility(&[FLASH_FIRE]), StaticPredicate(is_tera_type_weak_to_fire)], FLASH_FIRE);

fn is_tera_type_weak_to_fire(context: &SetContext<'_>) -> bool {
    let type_chart = &context.settings.type_chart;
    context
        .preferred_types
        .iter()
        .any(|&type_id| type_chart.get_type_matchups(type_id).weaknesses.intersects(type_chart.get_mask(FIRE)))
}

pub const ABILITY_POLICY: AbilityPolicy = AbilityPolicy {
    overrides: &[
        (&[IsSpecies(&[DRIFBLIM]), HasMove(&[DEFOG])], AFTERMATH),
        (&[IsSpecies(&[DRIFBLIM])], UNBURDEN),
        TERA_FLASH_FIRE,
        (&[IsSpecies(&[THUNDURUS, TORNADUS]), HasNoMoveIn(select_physical)], PRANKSTER),
        (&[IsSpecies(&[SWAMPERT]), HAS_WATER_ATTACK], TORRENT),
        TOUCANNON_WITH_FIVE_HITS,
        SLUSH_RUSH_WITH_SNOWSCAPE,
        GOLDUCK_IN_RAIN,
    ],
    exclusions: &[
        NEEDS_SUN,
        NEEDS_RAIN,
        NEEDS_SAND,
        NEEDS_SNOW,
        NEEDS_PUNCHES,
        NEEDS_FIVE_HITS,
        NEEDS_STATUS,
        NEEDS_GRASS,
        NEEDS_BUG,
        (&[TORRENT], &[Not(&HAS_WATER_ATTACK)]),
        (&[DEFIANT], &[IsSpecies(&[THUNDURUS]), HasMoveIn(select_status)]),
        // Only free-for-all, identified by its list of spread moves, excludes Serene Grace.
        (&[SERENE_GRACE], &[StaticPredicate(|context| !context.generator_lists.spread_moves.is_empty())]),
    ],
    sampling: UNIFORM_ABILITY_SAMPLING,
};

/// The items that a species, ability or move determines in both singles and doubles: Showdown's `getPriorityItem`.
pub const PRIORITY_ITEM_RULES: &[Rule<ItemAction>] = &[
    ARCEUS_PLATE,
    REQUIRED_ITEM,
    PIKACHU_LIGHT_BALL,
    PIVOT_ASSAULT_VEST,
    REGIELEKI_MAGNET,
    DOUBLE_EDGE_SILK_SCARF,
    (&[Any(&[IsSpecies(&[FROSLASS]), HasMove(&[POPULATION_BOMB])])], Hold(WIDE_LENS)),
    (&[IS_SINGLES], Subtable(&[HUSTLE_WIDE_LENS])),
    (&[IsSpecies(&[SMEARGLE])], Hold(FOCUS_SASH)),
    SOUND_MOVE_THROAT_SPRAY,
    (&[HasBaseSpecies(&[MAGEARNA]), HasRole(&[TERA_BLAST_USER])], Hold(WEAKNESS_POLICY)),
    (&[IsDoubles, IsSpecies(&[CALYREX_ICE, NECROZMA_DUSK_MANE])], Hold(WEAKNESS_POLICY)),
    (&[HasMove(&[DRAGON_ENERGY, LAST_RESPECTS, WATER_SPOUT])], Hold(CHOICE_SCARF)),
    (
        &[IS_SINGLES, Any(&[HasAbility(&[IMPOSTER]), All(&[IsSpecies(&[MAGNEZONE]), HasRole(&[FAST_ATTACKER])])])],
        Hold(CHOICE_SCARF),
    ),
    (&[IsSpecies(&[RAMPARDOS]), Any(&[HasRole(&[FAST_ATTACKER]), IsDoubles])], Hold(CHOICE_SCARF)),
    (&[HasMoveIn(select_status)], Subtable(&[PALKIA_LUSTROUS_ORB])),
    (&[HasMove(&[COURT_CHANGE])], Hold(HEAVY_DUTY_BOOTS)),
    (
        &[IS_SINGLES, Any(&[IsSpecies(&[LUVDISC]), All(&[IsSpecies(&[TERAPAGOS]), HasNoMove(&[REST])])])],
        Hold(HEAVY_DUTY_BOOTS),
    ),
    BERRY_ABILITY_SITRUS,
    (&[HasMove(&[BELLY_DRUM, FILLET_AWAY])], Hold(SITRUS_BERRY)),
    TRICK_ITEM,
    (&[HasMoveIn(select_status)], Subtable(&[LATI_SOUL_DEW])),
    (&[IS_SINGLES, IsSpecies(&[SCYTHER])], SCYTHER_ITEM),
    (&[HasAbility(&[POISON_HEAL, QUICK_FEET])], Hold(TOXIC_ORB)),
    UNEVOLVED_EVIOLITE,
    (&[Any(&[HasAbility(&[GUTS]), HasMove(&[FACADE])]), HasNoMove(&[SLEEP_TALK])], STATUS_ORB),
    MAGIC_GUARD_LIFE_ORB,
    SHEER_FORCE_LIFE_ORB,
    (&[HasAbility(&[ANGER_SHELL])], HoldRandom(&[EXPERT_BELT, LUM_BERRY, SCOPE_LENS, SITRUS_BERRY])),
    (&[IsDoubles, HasMove(&[DRAGON_DANCE])], Hold(CLEAR_AMULET)),
    FIVE_HIT_LOADED_DICE,
    LEAF_STORM_UNBURDEN,
    UNBURDEN_ITEM,
    WHITE_HERB_UNLESS_WEAK_ARMOR,
    CHARGE_MOVE_POWER_HERB,
    (&[HasMove(&[ACROBATICS]), Not(&HasAbility(&[PROTOSYNTHESIS]))], HoldNothing),
    SCREENS_LIGHT_CLAY,
    GLUTTONY_BERRY,
    (&[IS_SINGLES, IsSpecies(&[GIRATINA]), HAS_REST_WITHOUT_SLEEP_TALK], Hold(LEFTOVERS)),
    REST_CHESTO,
    (
        &[IsDoublyWeakTo(ROCK), Not(&IsSpecies(&[YANMEGA])), Not(&All(&[IsDoubles, HasType(&[FLYING])]))],
        Hold(HEAVY_DUTY_BOOTS),
    ),
];

const CAN_USE_SCARF: Condition =
    All(&[HAS_SCARF_SPEED, Not(&HAS_WALLBREAKER_ROLE), Not(&HasAbility(&[SPEED_BOOST])), HasNoMoveIn(select_priority)]);
/// These attacks are used for their side effect, but would still cause Life Orb recoil.
pub const HAS_NO_UTILITY_ATTACK: Condition = HasNoMove(&[FLAME_CHARGE, NUZZLE, RAPID_SPIN]);
pub const LIFE_ORB_OR_LEFTOVERS: ItemAction = Subtable(&[
    (&[HAS_NO_UTILITY_ATTACK, HasMoreMoves(select_physical_or_special, select_status)], Hold(LIFE_ORB)),
    DEFAULT_LEFTOVERS,
]);

const ROLE_ITEM_RULES: &[Rule<ItemAction>] = &[
    (
        &[
            Not(&IsSpecies(&[JIRACHI])),
            HAS_ONLY_PHYSICAL,
            HasNoMove(&[DRAGON_TAIL, FAKE_OUT, FIRST_IMPRESSION, FLAME_CHARGE, RAPID_SPIN, TRAILBLAZE]),
        ],
        Subtable(&[(&[HAS_HIGH_ATTACK, CAN_USE_SCARF, ONE_IN_TWO], Hold(CHOICE_SCARF)), (&[], Hold(CHOICE_BAND))]),
    ),
    (
        &[Any(&[HAS_ONLY_SPECIAL, HAS_ONLY_SPECIAL_AND_PIVOT])],
        Subtable(&[
            (
                &[
                    MinBaseStat(SpA, 100),
                    CAN_USE_SCARF,
                    Not(&HasAbility(&[TINTED_LENS])),
                    HasNoMove(&[U_TURN]),
                    ONE_IN_TWO,
                ],
                Hold(CHOICE_SCARF),
            ),
            (&[], Hold(CHOICE_SPECS)),
        ]),
    ),
    (
        &[HasRole(&[BULKY_SETUP]), HasMoveIn(select_speed_setup), HasNoMoveIn(select_physical_setup)],
        Hold(WEAKNESS_POLICY),
    ),
    (&[Not(&HasRole(&[FAST_ATTACKER, TERA_BLAST_USER, WALLBREAKER])), HasNoMoveIn(select_status)], Hold(ASSAULT_VEST)),
    (
        &[IsSpecies(&[GOLEM])],
        Subtable(&[(&[HasMoveIn(select_speed_setup)], Hold(WEAKNESS_POLICY)), (&[], Hold(CUSTAP_BERRY))]),
    ),
    SUBSTITUTE_LEFTOVERS,
    STICKY_WEB_FOCUS_SASH,
    ROCK_WEAKNESS_BOOTS,
    (&[HasMove(&[CHILLY_RECEPTION])], Hold(HEAVY_DUTY_BOOTS)),
    GROUNDED_PIVOT_BOOTS,
    DRAGON_DANCE_WEAKNESS_POLICY,
    (&[], ROCKY_HELMET_FOR_BULKY_ROLES),
    OUTRAGE_LUM,
    (&[HasMove(&[PROTECT]), Not(&HasAbility(&[SPEED_BOOST]))], Hold(LEFTOVERS)),
    (
        &[
            HasRole(&[FAST_SUPPORT]),
            StaticPredicate(|context| context.get_total_bulk() < 258),
            IS_HAZARD_OR_SETUP_LEAD,
            HasNoMoveIn(select_recoil),
        ],
        Hold(FOCUS_SASH),
    ),
    (&[IsDoublyWeakTo(GROUND), Not(&HasAbility(&[LEVITATE])), HasNoMoveIn(select_setup)], Hold(AIR_BALLOON)),
    BULKY_LEFTOVERS,
    (&[IsSpecies(&[PAWMOT]), HasMove(&[NUZZLE])], Hold(LEPPA_BERRY)),
    (&[HasRole(&[FAST_BULKY_SETUP, FAST_SUPPORT])], LIFE_ORB_OR_LEFTOVERS),
    (&[HasRole(&[TERA_BLAST_USER]), StaticPredicate(is_defensive_tera_blast_user)], Hold(LEFTOVERS)),
    (&[Any(&[HAS_OFFENSIVE_ROLE, HasRole(&[TERA_BLAST_USER])]), HAS_NO_UTILITY_ATTACK], Hold(LIFE_ORB)),
    DEFAULT_LEFTOVERS,
];

fn is_defensive_tera_blast_user(context: &SetContext<'_>) -> bool {
    context.get_dex().get_list(context.generator_lists.defensive_tera_blast_users).contains(&context.species.id)
}

const CAN_OMIT_ATTACK_STAT: Condition =
    All(&[CAN_MINIMIZE_ATTACK, HasNoMoveIn(select_using_attack_stat), HasNoMove(&[SHELL_SIDE_ARM, TRANSFORM])]);
const HAS_PHYSICAL_TERA_BLAST: Condition =
    All(&[HasMove(&[TERA_BLAST]), Any(&[IsSpecies(&[PORYGON2]), HAS_HIGHER_BASE_ATTACK, HasMove(&[SHIFT_GEAR])])]);
pub const HAS_CRASH_MOVE: Condition = HasMove(&[AXE_KICK, HIGH_JUMP_KICK, JUMP_KICK, SUPERCELL_SLAM]);

pub const SPREAD_POLICY: SpreadPolicy = SpreadPolicy {
    minimize_attack: All(&[
        CAN_OMIT_ATTACK_STAT,
        Not(&HAS_PHYSICAL_TERA_BLAST),
        Not(&All(&[HasMove(&[TERA_BLAST]), HasAbility(&[CONTRARY, DEFIANT])])),
    ]),
    minimize_speed: HasMove(&[GYRO_BALL, TRICK_ROOM]),
    hp_rules: &[
        &[
            // Two switch-ins with Stealth Rock must activate Shields Down.
            (&[IsSpecies(&[MINIOR])], MultipleOf(4)),
            SUBSTITUTE_SITRUS_HP,
            (&[HasMove(&[BELLY_DRUM, FILLET_AWAY, SHED_TAIL]), BERRY_ACTIVATES_AT_HALF_HP], MultipleOf(2)),
            (&[HAS_SUBSTITUTE, HasMove(&[ENDEAVOR])], NotMultipleOf(4)),
            (&[IsDoubles], Maximum),
            REGENERATOR_HP,
            (&[Any(&[HAS_CRASH_MOVE, IsWeakTo(ROCK)]), HasItem(&[LEFTOVERS, LIFE_ORB])], Maximum),
            (&[HAS_CRASH_MOVE, HAS_SITRUS], MultipleOf(2)),
            (&[HAS_CRASH_MOVE], NotMultipleOf(2)),
            STEALTH_ROCK_IMMUNITY_HP,
        ],
        STEALTH_ROCK_HP_RULES,
    ],
    ..DEFAULT_SPREAD_POLICY
};
