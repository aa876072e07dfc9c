//! Generation 3.

use super::{
    gen4::{self, GEN4},
    prelude::*,
};

pub const GEN3: Policy = Policy {
    set_list: set_lists::GEN3,
    generator_lists: set_lists::GEN3,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[&[
        (BUG, IsSpecies(&[ARMALDO, HERACROSS, PARASECT]), NEVER),
        disable_stab_rule(DRAGON),
        (FLYING, Not(&IsSpecies(&[CROBAT])), NEVER),
        disable_stab_rule(GRASS),
        (types::PSYCHIC, MinBaseStat(SpA, 100), NEVER),
        (STEEL, Not(&IsSpecies(&[FORRETRESS])), NEVER),
    ]],
    samples_preferred_type: false,
    abilities: AbilityPolicy {
        overrides: &[
            (&[IsSpecies(&[YANMA]), HasMoveIn(select_inaccurate)], COMPOUND_EYES),
            (&[IsSpecies(&[YANMA])], SPEED_BOOST),
        ],
        exclusions: &[gen4::CHLOROPHYLL_NEEDS_SUN, gen4::SWIFT_SWIM_NEEDS_RAIN, NEEDS_RECOIL],
        sampling: UNIFORM_ABILITY_SAMPLING,
    },
    item_rules: ITEM_RULES,
    has_black_sludge: false,
    spread: SpreadPolicy {
        minimize_speed: NEVER,
        hp_rules: &[&[
            (&[HAS_SUBSTITUTE, HAS_FLAIL_OR_REVERSAL], NotMultipleOf(4)),
            (&[HAS_SUBSTITUTE, HasItem(&[LIECHI_BERRY, PETAYA_BERRY, SALAC_BERRY])], MultipleOf(4)),
            (&[HasMove(&[BELLY_DRUM])], NotMultipleOf(2)),
        ]],
        final_hp_adjustment: All(&[HAS_SUBSTITUTE, HasMove(&[ENDEAVOR, FLAIL, REVERSAL])]),
        ..gen4::SPREAD_POLICY
    },
    balance: BalanceLimits { counts_ability_fire_weakness: false, ..GEN4.balance },
    lead_order: LeadOrder::NoLead,
    illusion_check: IllusionCheck::Disabled,
    allows_incomplete_monotype: true,
    ..GEN4
};

const HAS_FLAIL_OR_REVERSAL: Condition = HasMove(&[FLAIL, REVERSAL]);
const HAS_BERRY_ROLE: Condition = HasRole(&[BERRY_SWEEPER]);

pub const PREFERRED_THEN_STAB_STEPS: &[Rule<MoveStep>] =
    &[(&[], AddPreferredTypeMoves), (&[], AddStabMoves), ADD_FALLBACK_STAB, ADD_RECOVERY_IF_BULKY];

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[REMOVE_RAPID_SPIN, REMOVE_STATUS_CURE],
    conflicts: &[gen4::CONFLICTS],
    steps: &[
        &[
            // Unown's pool has only Hidden Powers, and selecting one removes the others.
            (&[IsSpecies(&[UNOWN])], ExhaustPool),
            ADD_REQUIRED_MOVE,
            (&[], AddMoves(&[SEISMIC_TOSS, SPIKES, SPORE])),
            (&[Not(&HAS_SETUP_ROLE), PoolHasMove(&[BATON_PASS])], AddMoves(&[SUBSTITUTE])),
        ],
        PREFERRED_THEN_STAB_STEPS,
        &[
            gen4::ADD_STALL_MOVES_AND_WISH,
            ADD_SETUP_MOVE,
            (&[HAS_BERRY_ROLE], AddMoves(&[FLAIL, REVERSAL])),
            (&[HAS_BERRY_ROLE], AddOneMatching(|context| context.select_ids(&[ENDURE, SUBSTITUTE]))),
            ADD_FALLBACK_ATTACK,
            ADD_COVERAGE_IF_ATTACKER,
        ],
    ],
    appends_remainder_in_order: false,
};

const HAS_HIGH_SPEED: Condition = MinBaseStat(Spe, 101);
const BENEFITS_FROM_SALAC: Condition = All(&[MinBaseStat(Spe, 60), Not(&HAS_HIGH_SPEED), HasNoMoveIn(select_priority)]);
const HAS_SUBSTITUTE_AND_ONE_STATUS_MOVE: Condition = All(&[HAS_SUBSTITUTE, ExactMoveCount(2, select_status)]);

const ITEM_RULES: &[Rule<ItemAction>] = &[
    LATI_SOUL_DEW,
    (&[IsSpecies(&[LINOONE]), HasRole(&[SETUP_SWEEPER])], Hold(SILK_SCARF)),
    MAROWAK_THICK_CLUB,
    PIKACHU_LIGHT_BALL,
    (
        &[IsSpecies(&[UNOWN])],
        Subtable(&[(&[HasMoveIn(select_physical)], Hold(CHOICE_BAND)), (&[], Hold(TWISTED_SPOON))]),
    ),
    (&[IsSpecies(&[DEOXYS, DEOXYS_ATTACK])], Hold(WHITE_HERB)),
    (&[Any(&[HasMove(&[TRICK]), MinMoveCount(4, select_physical)])], Hold(CHOICE_BAND)),
    (
        &[
            Any(&[HasMove(&[BATON_PASS]), All(&[HAS_WALLBREAKER_ROLE, HasMoveIn(select_special)])]),
            MinMoveCount(3, select_physical),
        ],
        Hold(CHOICE_BAND),
    ),
    (&[IsSpecies(&[SHEDINJA])], Hold(LUM_BERRY)),
    (
        &[HasMove(&[DRAGON_DANCE]), Not(&HasAbility(&[NATURAL_CURE])), HasNoMove(&[HEAL_BELL, SUBSTITUTE])],
        Hold(LUM_BERRY),
    ),
    (&[HasMove(&[BELLY_DRUM])], Subtable(&[(&[HAS_SUBSTITUTE], Hold(SALAC_BERRY)), (&[], Hold(LUM_BERRY))])),
    (&[HasMove(&[RAIN_DANCE]), MinMoveCount(3, select_special)], Hold(PETAYA_BERRY)),
    (
        &[HAS_BERRY_ROLE],
        Subtable(&[
            (
                &[Any(&[HasMove(&[ENDURE]), All(&[HAS_FLAIL_OR_REVERSAL, Not(&MinBaseStat(Spe, 90))])])],
                Hold(SALAC_BERRY),
            ),
            (
                &[Any(&[HAS_FLAIL_OR_REVERSAL, All(&[HAS_SUBSTITUTE, MinMoveCount(3, select_physical)])])],
                Hold(LIECHI_BERRY),
            ),
            (&[HAS_SUBSTITUTE, MinMoveCount(3, select_special)], Hold(PETAYA_BERRY)),
        ]),
    ),
    FARFETCHD_STICK,
    (&[HasMove(&[BULK_UP, SWORDS_DANCE]), HAS_SUBSTITUTE_AND_ONE_STATUS_MOVE, BENEFITS_FROM_SALAC], Hold(SALAC_BERRY)),
    (
        &[
            HAS_HIGH_SPEED,
            HasMove(&[SWORDS_DANCE]),
            HAS_SUBSTITUTE_AND_ONE_STATUS_MOVE,
            MinMoveCount(2, select_physical),
        ],
        Hold(LIECHI_BERRY),
    ),
    (
        &[HasMove(&[SWORDS_DANCE]), ExactMoveCount(1, select_status)],
        Subtable(&[
            (&[BENEFITS_FROM_SALAC], Hold(SALAC_BERRY)),
            (&[HAS_HIGH_SPEED, MinMoveCount(3, select_physical), ONE_IN_TWO], Hold(LIECHI_BERRY)),
            (&[HAS_HIGH_SPEED], Hold(LUM_BERRY)),
        ]),
    ),
    DEFAULT_LEFTOVERS,
];
