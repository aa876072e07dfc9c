//! Checks IVs, and the Hidden Power type that they produce.

use dexsmith_dex::{
    ByStat, Stat, TypeId, compute_hidden_power_type, egg_groups, mechanics::get_default_hidden_power_ivs, moves,
    species, tags, types,
};
use dexsmith_team::{Set, SetField};

use crate::{
    context::ValidationContext,
    origin::OriginConstraints,
    problem::{ProblemCollector, StatViolation},
    resolved_set::ResolvedSet,
};

/// An HP IV that is still to be derived from the other DVs. Showdown compatibility: `validateStats` uses the same value,
/// so an input IV of -1 is derived too.
pub(super) const DERIVED_HP_IV: i32 = -1;

#[inline]
pub(super) fn check_ivs(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    if context.features.uses_stat_points && set.ivs != Set::DEFAULT_IVS {
        problems.add_violation(SetField::Ivs, StatViolation::IvsNotMaxed);
    }
    if set.hidden_power.is_some() || set.has_move(moves::HIDDEN_POWER) {
        check_hidden_power(context, set, problems);
    }
    // Hidden Power Fighting needs four even IVs.
    let has_hidden_power_fighting = set.hidden_power == Some(types::FIGHTING);
    let has_too_few_perfect_ivs = set.count_perfect_ivs() < 3 && !constraints.go.is_match(context, set);
    if (has_hidden_power_fighting || has_too_few_perfect_ivs)
        && context.obtainable.misc
        && constraints.min_generation >= 6
        && requires_three_perfect_ivs(set)
    {
        let field = match set.find_move(moves::HIDDEN_POWER) {
            Some(move_slot) if has_hidden_power_fighting => move_slot.get_field(),
            _ => SetField::Ivs,
        };
        problems.add_violation(field, StatViolation::ThreePerfectIvs { has_hidden_power_fighting });
    }
}

/// Resolves the Hidden Power type from the moves or the IVs, and fills in the IVs of a set that specifies none.
fn check_hidden_power(context: &ValidationContext, set: &mut ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    let mut type_field = SetField::HiddenPower;
    for move_slot in set.moves.iter().filter(|move_slot| move_slot.data.base_move == moves::HIDDEN_POWER) {
        type_field = move_slot.get_field();
        let move_type = move_slot.data.move_type;
        if move_type == types::NORMAL {
            continue;
        }
        let first_type = *set.hidden_power.get_or_insert(move_type);
        if first_type != move_type && context.obtainable.misc {
            problems
                .add_violation(type_field, StatViolation::TwoHiddenPowerTypes { first_type, second_type: move_type });
        }
    }
    let Some(expected_type) = set.hidden_power else {
        set.hidden_power = compute_hidden_power_type(context.generation, &set.ivs);
        return;
    };
    let can_hyper_train = context.can_hyper_train(set.level) || (context.generation >= 7 && !context.obtainable.misc);
    if set.ivs == Set::DEFAULT_IVS && context.obtainable.misc && !can_hyper_train {
        set.ivs = get_default_hidden_power_ivs(&context.game, expected_type).unwrap_or(Set::DEFAULT_IVS);
        if context.generation <= 2 {
            set.ivs[Stat::Hp] = DERIVED_HP_IV;
        }
    }
    let actual_type = compute_hidden_power_type(context.generation, &set.ivs);
    let is_possible = if can_hyper_train {
        is_possible_after_hyper_training(expected_type, &set.ivs)
    } else {
        actual_type == Some(expected_type)
    };
    if !is_possible {
        let field = if set.input.ivs == Set::DEFAULT_IVS { type_field } else { SetField::Ivs };
        problems.add_violation(field, StatViolation::HiddenPowerIvs { expected_type, actual_type });
    }
}

/// Returns `true` if Hyper Training can turn a spread for `type_id` into `ivs`.
///
/// Showdown compatibility: `possibleBottleCapHpType` checks only Attack and Speed.
fn is_possible_after_hyper_training(type_id: TypeId, ivs: &ByStat<i32>) -> bool {
    let is_odd = |stat| ivs[stat] % 2 != 0;
    match type_id {
        types::DARK => is_odd(Stat::Spe) && is_odd(Stat::Atk),
        types::DRAGON | types::GRASS | types::GHOST | types::POISON => is_odd(Stat::Spe),
        types::PSYCHIC | types::FIRE | types::ROCK | types::FIGHTING => ivs[Stat::Spe] == 31 || ivs[Stat::Spe] % 2 != 1,
        types::ICE | types::WATER => is_odd(Stat::Spe) || is_odd(Stat::Atk),
        _ => true,
    }
}

/// From generation 6, a legendary Pokémon is obtained with at least three IVs of 31.
fn requires_three_perfect_ivs(set: &ResolvedSet<'_>) -> bool {
    use species::*;
    let species = set.species;
    match species.base_species {
        // One event distributed a non-shiny Diancie with random IVs.
        DIANCIE if species.id == DIANCIE && !set.is_shiny => false,
        MANAPHY | COSMOG | COSMOEM | SOLGALEO | LUNALA => true,
        PIKACHU | UNOWN | DRACOZOLT | ARCTOZOLT | DRACOVISH | ARCTOVISH => false,
        GOUGING_FIRE | RAGING_BOLT | IRON_BOULDER | IRON_CROWN | TERAPAGOS => false,
        _ => {
            let is_single_stage = !species.prevo.is_some() && !species.can_evolve.is_set();
            is_single_stage
                && species.egg_groups.contains(egg_groups::UNDISCOVERED)
                && !species.tags.contains(tags::PARADOX)
        }
    }
}
