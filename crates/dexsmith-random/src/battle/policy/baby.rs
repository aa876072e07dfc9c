//! Baby Random Battle.

use super::{
    gen9::{self, GEN9},
    prelude::*,
    team::DEFAULT_BALANCE_LIMITS,
};

pub const BABY: Policy = Policy {
    set_list: set_lists::GEN9_BABY,
    generator_lists: set_lists::GEN9_BABY,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[&[(BUG, ALWAYS, NEVER), (GRASS, Not(&IsSpecies(&[ROWLET])), NEVER)], gen9::STAB_RULES],
    abilities: AbilityPolicy {
        overrides: &[
            (&[IsSpecies(&[ROWLET]), HasAttackType(GRASS)], OVERGROW),
            (&[IsSpecies(&[RIOLU]), HasMove(&[COPYCAT])], PRANKSTER),
            (&[IsSpecies(&[RIOLU])], INNER_FOCUS),
            TOUCANNON_WITH_FIVE_HITS,
            GOLDUCK_IN_RAIN,
        ],
        ..gen9::ABILITY_POLICY
    },
    item_rules: ITEM_RULES,
    spread: SpreadPolicy {
        minimize_attack: All(&[HAS_NO_MOVE_USING_ATTACK, HasNoMove(&[SHELL_SIDE_ARM])]),
        hp_rules: &[RECOIL_ROUNDING_HP_RULES],
        ..gen9::SPREAD_POLICY
    },
    appearance: AppearancePolicy::UnspecifiedGender,
    balance: BalanceLimits { limits_level_100: false, ..DEFAULT_BALANCE_LIMITS },
    lead_order: LeadOrder::NoLead,
    illusion_check: IllusionCheck::ByBaseSpecies(ZORUA),
    allows_incomplete_monotype: true,
    ..GEN9
};

pub const HAS_NO_MOVE_USING_ATTACK: Condition = All(&[
    CAN_MINIMIZE_ATTACK,
    HasNoMoveIn(select_using_attack_stat),
    Not(&All(&[HasMove(&[TERA_BLAST]), Any(&[IsSpecies(&[PORYGON]), HAS_HIGHER_BASE_ATTACK])])),
]);

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[
        REMOVE_SCREENS,
        REMOVE_STICKY_WEB,
        REMOVE_STEALTH_ROCK,
        REMOVE_DEFOG_AND_RAPID_SPIN,
        REMOVE_TOXIC_SPIKES,
        REMOVE_SPIKES,
    ],
    conflicts: &[&[STANDARD_CONFLICTS]],
    steps: &[
        &[
            ADD_TERA_BLAST,
            ADD_REQUIRED_MOVE,
            ADD_FACADE_FOR_GUTS,
            (&[], AddMoves(&[STICKY_WEB])),
            (&[Not(&HasRole(&[BULKY_SUPPORT]))], AddMoves(&[KNOCK_OFF])),
            ADD_HAZARD_REMOVAL,
            ADD_GHOST_COVERAGE,
            (&[HAS_WALLBREAKER_ROLE], AddOneMatching(select_stab_priority_or_glide)),
            (&[], AddStabMoves),
            (&[Not(&HasRole(&[BULKY_SUPPORT]))], AddPreferredTypeMoves),
            ADD_FALLBACK_STAB,
            (&[CanHaveAbility(&[CONTRARY])], AddAllMatching(select_contrary)),
            ADD_RECOVERY_IF_BULKY,
        ],
        SETUP_STEPS,
        &[
            ADD_FALLBACK_ATTACK,
            (&[Any(&[Not(&HasRole(&[BULKY_SUPPORT, FAST_SUPPORT])), IsSpecies(&[MAGNEMITE])])], AddCoverageMove),
        ],
    ],
    appends_remainder_in_order: true,
};

const ITEM_RULES: &[Rule<ItemAction>] = &[
    REQUIRED_ITEM,
    CRITICAL_HIT_SCOPE_LENS,
    (&[HasMove(&[THIEF])], HoldNothing),
    (&[HasMove(&[SWITCHEROO, TRICK])], Hold(CHOICE_SCARF)),
    (&[HasMove(&[ACROBATICS]), HasAbility(&[UNBURDEN])], Hold(ORAN_BERRY)),
    ACROBATICS_NO_ITEM,
    SCREENS_LIGHT_CLAY,
    (&[HasAbility(&[GUTS]), HasMove(&[FACADE])], Hold(FLAME_ORB)),
    (&[HasAbility(&[QUICK_FEET])], Hold(TOXIC_ORB)),
    (&[Any(&[HasAbility(&[HARVEST, RIPEN, UNBURDEN]), HasMove(&[BELLY_DRUM])])], Hold(ORAN_BERRY)),
    (
        &[
            HasRole(&[FAST_ATTACKER]),
            HasNoMoveIn(|context| select_status(context) - context.select_ids(&[DESTINY_BOND])),
        ],
        Hold(CHOICE_SCARF),
    ),
    (&[HasRole(&[SETUP_SWEEPER, WALLBREAKER])], Hold(LIFE_ORB)),
    (&[], Hold(EVIOLITE)),
];
