//! Move selection for BDSP and Let's Go: fill every move slot, remove the first rejected move, and repeat.

use dexsmith_dex::{abilities, categories, moves::*, traits, types};

use super::{
    condition::{Condition, Condition::*, ConditionCompiler},
    move_filters::*,
    move_mask::{MoveIndexList, MoveMask},
    predicate::Predicate,
    set_builder::SetBuilder,
    set_context::{MoveCategoryMasks, SetContext},
    state_flags::Flags,
};

pub struct RedrawMovePolicy {
    /// A selected move is rejected if all conditions of any rule are true for it.
    pub rejection_rules: &'static [&'static [Condition]],
    /// Whether rejected attacks are sampled again once the pool is empty. This also limits a set to one Hidden Power,
    /// and removes Sleep Talk together with Rest.
    pub retries_rejected_moves: bool,
}

pub const HAS_REST_TALK: Condition = All(&[HasMove(&[REST]), HasMove(&[SLEEP_TALK])]);
pub const HAS_WISH_PROTECT: Condition = All(&[HasMove(&[WISH]), HasMove(&[PROTECT])]);

// A setup move counts only with matching attacks, recovery or Baton Pass.
const USES_PHYSICAL_SETUP: Condition = Any(&[
    MinMoveCount(2, select_physical),
    All(&[HasMoveIn(select_stab), PoolHasMoveIn(select_pool_physical)]),
    HAS_REST_TALK,
    HasMove(&[BATON_PASS]),
]);
const USES_SPECIAL_SETUP: Condition = Any(&[
    MinMoveCount(2, select_special),
    All(&[HasMoveIn(select_stab), PoolHasMoveIn(select_pool_special)]),
    HAS_REST_TALK,
    HAS_WISH_PROTECT,
    HasMove(&[BATON_PASS, QUIVER_DANCE]),
]);

/// Selects moves such as Counter and Super Fang, whose damage a callback computes.
fn select_callback_damage(context: &SetContext<'_>) -> MoveMask {
    select_fixed_damage(context) - select_trait(context, traits::CONSTANT_DAMAGE)
}

/// Selects the moves that count as physical while they are in the pool.
pub fn select_pool_physical(context: &SetContext<'_>) -> MoveMask {
    select_category(context, categories::PHYSICAL) - select_callback_damage(context)
}

/// Selects the moves that count as special while they are in the pool.
pub fn select_pool_special(context: &SetContext<'_>) -> MoveMask {
    select_category(context, categories::SPECIAL) - select_callback_damage(context)
}

pub fn select_pool_attacks(context: &SetContext<'_>) -> MoveMask {
    select_pool_physical(context) | select_pool_special(context)
}

/// Selects the `coverage` moves that have STAB without an ability. Hidden Power counts only for a single-typed species.
fn select_natural_stab(context: &SetContext<'_>, coverage: MoveMask) -> MoveMask {
    let stab_moves = (coverage & select_same_type(context)) - select_no_stab(context);
    if context.species.types[1].is_some() { stab_moves - select_hidden_power(context) } else { stab_moves }
}

/// Computes the category masks of a set that has no role.
pub fn compute_redraw_category_masks(context: &SetContext<'_>) -> MoveCategoryMasks {
    let coverage = context.select_where(|pool_move| pool_move.data.base_power > 30)
        | select_trait(context, traits::MULTI_HIT)
        | select_trait(context, traits::VARIABLE_POWER)
        | context.select_ids(&[INFESTATION]);
    let can_have_ability = |ability_id| context.battle_abilities.contains(&ability_id);
    let can_change_type = can_have_ability(abilities::PROTEAN) || can_have_ability(abilities::LIBERO);
    let no_stab_ids = context.get_dex().get_list(context.generator_lists.no_stab_moves);
    let ability_stab = context.select_where(|pool_move| match pool_move.effective_type {
        _ if can_change_type && pool_move.data.priority == 0 && !no_stab_ids.contains(&pool_move.data.id) => true,
        types::NORMAL => context.find_converted_normal_type().is_some(),
        types::STEEL => can_have_ability(abilities::STEELWORKER),
        _ => false,
    });
    MoveCategoryMasks {
        coverage,
        stab: select_natural_stab(context, coverage) | ((coverage & ability_stab) - select_same_type(context)),
        priority: coverage & context.select_where(|pool_move| pool_move.data.priority != 0),
    }
}

/// The physical or the special moves of a move pool.
struct AttackCategory {
    setup_moves: MoveMask,
    attacks: MoveMask,
    pool_attacks: MoveMask,
    uses_setup: Predicate,
    setup_flag: Flags,
}

/// Ranks an attack category when a set has setup moves for both. Fields are compared in order.
#[derive(PartialEq, PartialOrd)]
struct CategoryScore {
    selected_and_pool_attacks: f64,
    selected_attacks: f64,
    last_setup_position: Option<usize>,
}

#[derive(Clone, Copy)]
struct RestTalkIndexes {
    rest: usize,
    sleep_talk: usize,
}

pub struct RedrawMovePlan {
    rejection_by_move: Box<[Predicate]>,
    physical: AttackCategory,
    special: AttackCategory,
    mixed_setup_moves: MoveMask,
    stab_moves: MoveMask,
    // These three fields are empty unless the policy retries rejected moves.
    hidden_power_moves: MoveMask,
    retryable_moves: MoveMask,
    rest_talk: Option<RestTalkIndexes>,
}

impl RedrawMovePlan {
    pub fn new(policy: &RedrawMovePolicy, compiler: &ConditionCompiler<'_>) -> Self {
        let context = compiler.context;
        let compile_rejection = |move_index: usize| {
            let compiler = ConditionCompiler { current_move: MoveMask::from_index(move_index), ..*compiler };
            Predicate::from_any(
                policy.rejection_rules.iter().map(|conditions| compiler.compile_conjunction(conditions)),
            )
        };
        let mut plan = Self {
            rejection_by_move: (0..context.pool_moves.len()).map(compile_rejection).collect(),
            physical: AttackCategory {
                setup_moves: select_physical_setup(context),
                attacks: select_physical(context),
                pool_attacks: select_pool_physical(context),
                uses_setup: compiler.compile_condition(&USES_PHYSICAL_SETUP),
                setup_flag: Flags::PHYSICAL_SETUP,
            },
            special: AttackCategory {
                setup_moves: select_special_setup(context),
                attacks: select_special(context),
                pool_attacks: select_pool_special(context),
                uses_setup: compiler.compile_condition(&USES_SPECIAL_SETUP),
                setup_flag: Flags::SPECIAL_SETUP,
            },
            mixed_setup_moves: select_mixed_setup(context),
            stab_moves: select_natural_stab(context, context.category_masks.coverage),
            hidden_power_moves: MoveMask::empty(),
            retryable_moves: MoveMask::empty(),
            rest_talk: None,
        };
        if policy.retries_rejected_moves {
            let find_move_index = |move_id| context.select_ids(&[move_id]).get_lowest_index();
            plan.hidden_power_moves = select_hidden_power(context);
            plan.retryable_moves =
                !select_category(context, categories::STATUS) - select_trait(context, traits::CONSTANT_DAMAGE);
            if let (Some(rest), Some(sleep_talk)) = (find_move_index(REST), find_move_index(SLEEP_TALK)) {
                plan.rest_talk = Some(RestTalkIndexes { rest, sleep_talk });
            }
        }
        plan
    }

    pub fn select_moves(&self, builder: &mut SetBuilder<'_>) {
        let mut rejected_moves = MoveIndexList::default();
        loop {
            if builder.pool.is_empty() {
                rejected_moves = self.fill_move_slots(rejected_moves, builder);
            } else {
                builder.pool = self.fill_move_slots(builder.pool, builder);
            }
            builder.flags = (builder.flags - Flags::ANY_SETUP) | self.compute_setup_flag(builder);
            if builder.pool.is_empty() && rejected_moves.is_empty() {
                return;
            }
            match self.find_rejected_move(builder) {
                Some(move_index) => {
                    builder.selected_moves = builder.selected_moves.filter_by_mask(!MoveMask::from_index(move_index));
                    if !builder.pool.is_empty() && self.retryable_moves.contains_index(move_index) {
                        rejected_moves.push(move_index);
                    }
                }
                None if !builder.has_free_move_slot() => return,
                None => {}
            }
        }
    }

    /// Samples from `source` until the set is full, and returns the rest of `source`.
    #[inline]
    fn fill_move_slots(&self, mut source: MoveIndexList, builder: &mut SetBuilder<'_>) -> MoveIndexList {
        while builder.has_free_move_slot() && !source.is_empty() {
            let move_index = builder.sample_move_index(source);
            source.remove(move_index);
            let is_second_hidden_power = self.hidden_power_moves.contains_index(move_index)
                && builder.selected_moves.mask.intersects(self.hidden_power_moves);
            if !is_second_hidden_power {
                builder.selected_moves.push(move_index);
            }
        }
        source
    }

    /// Returns the first selected move that a rule rejects. If that is Rest, removes Sleep Talk from the pool, except
    /// that Rest is not rejected while Sleep Talk is the only move in the pool.
    fn find_rejected_move(&self, builder: &mut SetBuilder<'_>) -> Option<usize> {
        for move_index in builder.selected_moves.iter() {
            if !self.rejection_by_move[move_index].is_satisfied(builder) {
                continue;
            }
            if let Some(RestTalkIndexes { rest, sleep_talk }) = self.rest_talk
                && move_index == rest
                && builder.pool.contains(sleep_talk)
            {
                if builder.pool.len() == 1 {
                    continue;
                }
                builder.pool.remove(sleep_talk);
            }
            return Some(move_index);
        }
        None
    }

    /// Returns the setup category of the selected moves, or no flag.
    fn compute_setup_flag(&self, builder: &mut SetBuilder<'_>) -> Flags {
        let selected_moves = builder.selected_moves.mask;
        if selected_moves.intersects(self.mixed_setup_moves) {
            return Flags::MIXED_SETUP;
        }
        let has_physical_setup = selected_moves.intersects(self.physical.setup_moves);
        let has_special_setup = selected_moves.intersects(self.special.setup_moves);
        if has_physical_setup && has_special_setup {
            let prefers_physical =
                self.compute_score(&self.physical, builder) > self.compute_score(&self.special, builder);
            return if prefers_physical { Flags::PHYSICAL_SETUP } else { Flags::SPECIAL_SETUP };
        }
        let category = if has_physical_setup { &self.physical } else { &self.special };
        let has_setup = has_physical_setup || has_special_setup;
        if has_setup && category.uses_setup.is_satisfied(builder) { category.setup_flag } else { Flags::empty() }
    }

    /// Showdown compatibility: `queryMoves` counts a STAB attack as 1.1, and floating-point rounding decides some ties.
    fn compute_score(&self, category: &AttackCategory, builder: &SetBuilder<'_>) -> CategoryScore {
        let get_stab_bonus = |move_index| if self.stab_moves.contains_index(move_index) { 0.1 } else { 0.0 };
        let attacks = builder.selected_moves.filter_by_mask(category.attacks);
        let selected_attacks = attacks.iter().fold(0.0, |sum, move_index| sum + 1.0 + get_stab_bonus(move_index));
        let pool_attack_count = (builder.pool.mask & category.pool_attacks).count_moves();
        let is_setup_at =
            |&position: &usize| category.setup_moves.contains_index(builder.selected_moves.get_element(position));
        CategoryScore {
            selected_and_pool_attacks: selected_attacks + f64::from(pool_attack_count),
            selected_attacks,
            last_setup_position: (0..builder.selected_moves.len()).rfind(is_setup_at),
        }
    }
}
