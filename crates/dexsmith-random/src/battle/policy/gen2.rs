//! Generation 2.

use super::{
    gen3::{self, GEN3},
    prelude::*,
};

pub const GEN2: Policy = Policy {
    set_list: set_lists::GEN2,
    generator_lists: set_lists::GEN2,
    move_selection: MoveSelection::ByRole(MOVE_POLICY),
    stab_rules: &[&[
        disable_stab_rule(BUG),
        disable_stab_rule(DARK),
        disable_stab_rule(DRAGON),
        disable_stab_rule(FIGHTING),
        (FLYING, IsSpecies(&[GLIGAR, MURKROW, XATU]), NEVER),
        disable_stab_rule(GHOST),
        disable_stab_rule(GRASS),
        (types::PSYCHIC, Not(&IsSpecies(&[STARMIE])), NEVER),
        (ROCK, Not(&IsSpecies(&[MAGCARGO])), NEVER),
        disable_stab_rule(STEEL),
    ]],
    has_abilities: false,
    item_rules: &[
        (&[IsSpecies(&[DITTO])], Hold(METAL_POWDER)),
        MAROWAK_THICK_CLUB,
        PIKACHU_LIGHT_BALL,
        (&[HasMove(&[THIEF])], HoldNothing),
        (&[HasMove(&[FLAIL])], Hold(PINK_BOW)),
        (&[HasMove(&[REVERSAL])], Hold(BLACK_BELT)),
        (&[Not(&HAS_BULKY_ROLE), HAS_REST_WITHOUT_SLEEP_TALK], Hold(MINT_BERRY)),
        (&[HasMove(&[BELLY_DRUM]), HasNoMoveIn(select_recovery), ONE_IN_TWO], Hold(MIRACLE_BERRY)),
        DEFAULT_LEFTOVERS,
    ],
    spread: SpreadPolicy {
        stat_system: StatSystem::StatExperience,
        hidden_power_ivs: HiddenPowerIvs::Dvs,
        hp_rules: &[&[FOUR_SUBSTITUTES_HP, (&[HasMove(&[BELLY_DRUM]), Not(&HAS_LEFTOVERS)], MultipleOf(2))]],
        ..DEFAULT_SPREAD_POLICY
    },
    appearance: AppearancePolicy::DeterminedByDvs,
    ..GEN3
};

fn select_setup_except_agility(context: &SetContext<'_>) -> MoveMask {
    select_generator_setup(context) - context.select_ids(&[AGILITY])
}

const MOVE_POLICY: RoleMovePolicy = RoleMovePolicy {
    removals: &[(&[HasFlag(&[Flags::SPIKES])], Remove(&[SPIKES])), REMOVE_RAPID_SPIN, REMOVE_STATUS_CURE],
    conflicts: &[&[
        STANDARD_CONFLICTS,
        (&[Not(&HAS_BULKY_ROLE)], Between(MoveIds(&[REST, SLEEP_TALK]), MoveIds(&[ROAR]))),
    ]],
    steps: &[
        &[
            ADD_REQUIRED_MOVE,
            (&[], AddMoves(&[DESTINY_BOND, EXPLOSION, PRESENT, SPIKES, SPORE])),
            (&[IsSpecies(&[SMEARGLE])], AddMoves(&[BATON_PASS])),
        ],
        gen3::PREFERRED_THEN_STAB_STEPS,
        &[
            (&[HAS_BULKY_ROLE], AddMoves(&[REST, SLEEP_TALK])),
            (&[HAS_SETUP_ROLE, Not(&PoolHasMoveIn(select_setup_except_agility))], AddMoves(&[AGILITY])),
            (&[HAS_SETUP_ROLE], AddOneMatching(select_setup_except_agility)),
            (&[HasRole(&[THIEF_USER])], AddMoves(&[THIEF])),
            (&[HasNoMoveIn(select_damaging), HasNoMove(&[PRESENT])], AddOneMatching(select_fallback_attacks)),
            ADD_COVERAGE_IF_ATTACKER,
        ],
    ],
    appends_remainder_in_order: false,
};
