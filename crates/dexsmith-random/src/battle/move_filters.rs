//! Functions that select a category of moves from a move pool, for use in the policy tables.

use dexsmith_dex::{CategoryId, Move, TraitId, abilities, categories, move_flags, moves, traits};

use super::{
    move_mask::MoveMask,
    set_context::{MoveCategoryMasks, SetContext},
};

pub type MoveFilter = fn(&SetContext<'_>) -> MoveMask;

pub fn select_trait(context: &SetContext<'_>, trait_id: TraitId) -> MoveMask {
    context.select_where(|pool_move| pool_move.effective_data.traits.contains(trait_id))
}

pub fn select_category(context: &SetContext<'_>, category: CategoryId) -> MoveMask {
    context.select_where(|pool_move| pool_move.effective_data.category == category)
}

pub fn has_base_power(move_data: &Move) -> bool {
    move_data.base_power > 0 || move_data.traits.contains(traits::VARIABLE_POWER)
}

/// Computes the category masks of a set that has a role.
pub fn compute_role_category_masks(context: &SetContext<'_>) -> MoveCategoryMasks {
    let attacks = select_with_base_power(context);
    let priority_moves = context.select_where(|pool_move| pool_move.effective_data.priority > 0);
    let mut excluded_moves = select_no_stab(context);
    if context.is_priority_user() {
        excluded_moves -= priority_moves;
    }
    let coverage = attacks - excluded_moves;
    MoveCategoryMasks {
        coverage,
        stab: coverage & select_same_type(context),
        priority: attacks & (priority_moves | select_priority_grassy_glide(context)),
    }
}

fn select_priority_grassy_glide(context: &SetContext<'_>) -> MoveMask {
    let has_grassy_surge = context.battle_abilities.contains(&abilities::GRASSY_SURGE);
    if has_grassy_surge { context.select_ids(&[moves::GRASSY_GLIDE]) } else { MoveMask::empty() }
}

/// Selects the moves whose effective type is a type of the species.
pub fn select_same_type(context: &SetContext<'_>) -> MoveMask {
    context.select_where(|pool_move| context.has_type(pool_move.effective_type))
}

fn select_with_base_power(context: &SetContext<'_>) -> MoveMask {
    context.select_where(|pool_move| has_base_power(pool_move.effective_data))
}

/// Selects moves such as Seismic Toss, which count as neither physical nor special.
pub fn select_fixed_damage(context: &SetContext<'_>) -> MoveMask {
    select_trait(context, traits::FIXED_DAMAGE)
}

pub fn select_physical(context: &SetContext<'_>) -> MoveMask {
    select_category(context, categories::PHYSICAL) - select_fixed_damage(context)
}

pub fn select_special(context: &SetContext<'_>) -> MoveMask {
    select_category(context, categories::SPECIAL) - select_fixed_damage(context)
}

pub fn select_status(context: &SetContext<'_>) -> MoveMask {
    select_category(context, categories::STATUS) - select_fixed_damage(context)
}

pub fn select_not_physical(context: &SetContext<'_>) -> MoveMask {
    !select_physical(context)
}

pub fn select_not_special(context: &SetContext<'_>) -> MoveMask {
    !select_special(context)
}

pub fn select_physical_or_special(context: &SetContext<'_>) -> MoveMask {
    select_physical(context) | select_special(context)
}

/// Selects the coverage attacks and the fixed-damage moves.
pub fn select_damaging(context: &SetContext<'_>) -> MoveMask {
    context.category_masks.coverage | select_fixed_damage(context)
}

pub fn select_stab(context: &SetContext<'_>) -> MoveMask {
    context.category_masks.stab
}

pub fn select_priority(context: &SetContext<'_>) -> MoveMask {
    context.category_masks.priority
}

pub fn select_recoil(context: &SetContext<'_>) -> MoveMask {
    select_trait(context, traits::RECOIL)
}

pub fn select_drain(context: &SetContext<'_>) -> MoveMask {
    select_trait(context, traits::DRAIN)
}

pub fn select_five_hit(context: &SetContext<'_>) -> MoveMask {
    select_trait(context, traits::FIVE_HITS)
}

pub fn select_secondary_effect(context: &SetContext<'_>) -> MoveMask {
    select_trait(context, traits::SECONDARY)
}

pub fn select_punches(context: &SetContext<'_>) -> MoveMask {
    select_with_base_power(context)
        & context.select_where(|pool_move| pool_move.effective_data.flags.contains(move_flags::PUNCH))
}

/// Selects the attacks that justify the ability Technician.
pub fn select_technician_attacks(context: &SetContext<'_>) -> MoveMask {
    let low_power_moves = context.select_where(|pool_move| (1..=60).contains(&pool_move.effective_data.base_power));
    (low_power_moves - context.select_ids(&[moves::NUZZLE, moves::RAPID_SPIN])) | context.select_ids(&[moves::LOW_KICK])
}

pub fn select_inaccurate(context: &SetContext<'_>) -> MoveMask {
    context.select_where(|pool_move| (1..90).contains(&pool_move.effective_data.accuracy))
}

pub fn select_hidden_power(context: &SetContext<'_>) -> MoveMask {
    context.select_where(|pool_move| pool_move.data.base_move == moves::HIDDEN_POWER)
}

/// Declares filters that select the moves of one list in the game data.
macro_rules! list_filters {
    ($($name:ident: $lists:ident.$list:ident,)*) => {$(
        pub fn $name(context: &SetContext<'_>) -> MoveMask {
            context.select_list(context.$lists.$list)
        }
    )*};
}

// Showdown compatibility: older generators inherit `queryMoves`, so they count selected moves by the current
// generation's lists, but add moves from their own lists.
list_filters! {
    select_recovery: counting_lists.recovery_moves,
    select_setup: counting_lists.setup_moves,
    select_physical_setup: counting_lists.physical_setup_moves,
    select_special_setup: counting_lists.special_setup_moves,
    select_mixed_setup: counting_lists.mixed_setup_moves,
    select_speed_setup: counting_lists.speed_setup_moves,
    select_speed_control: counting_lists.speed_control_moves,
    select_hazards: counting_lists.hazard_moves,
    select_contrary: counting_lists.contrary_moves,
    select_generator_recovery: generator_lists.recovery_moves,
    select_generator_setup: generator_lists.setup_moves,
    select_protection: generator_lists.protect_moves,
    select_pivots: generator_lists.pivot_moves,
    select_no_stab: generator_lists.no_stab_moves,
}

/// Selects the setup moves that raise a stat other than Speed.
pub fn select_non_speed_setup(context: &SetContext<'_>) -> MoveMask {
    select_generator_setup(context) - context.select_list(context.generator_lists.speed_setup_moves)
}

/// Selects the moves that can be a set's main attack.
pub fn select_main_attacks(context: &SetContext<'_>) -> MoveMask {
    context.select_where(|pool_move| has_base_power(pool_move.data)) - select_no_stab(context)
}

pub fn select_stab_attacks(context: &SetContext<'_>) -> MoveMask {
    select_main_attacks(context) & select_same_type(context)
}

/// Like [`select_main_attacks`], but includes fixed-damage moves.
pub fn select_fallback_attacks(context: &SetContext<'_>) -> MoveMask {
    context.select_where(|pool_move| pool_move.data.category != categories::STATUS) - select_no_stab(context)
}

pub fn select_stab_priority(context: &SetContext<'_>) -> MoveMask {
    select_same_type(context)
        & context.select_where(|pool_move| has_base_power(pool_move.data) && pool_move.data.priority > 0)
}

pub fn select_stab_priority_or_glide(context: &SetContext<'_>) -> MoveMask {
    select_stab_priority(context) | (select_same_type(context) & select_priority_grassy_glide(context))
}
