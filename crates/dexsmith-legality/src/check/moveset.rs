//! Checks that a set can have each of its moves, and all of them together. Showdown's `validateMoves`.

use dexsmith_dex::{Ability, LearnsetView, Species};

use crate::{
    context::ValidationContext,
    hooks::RuleHooks,
    origin::{Origin, OriginConstraints, OriginKind, OriginSet, is_ability_compatible},
    problem::{LearnViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

#[inline]
pub(super) fn check_moveset(
    context: &ValidationContext,
    hooks: &RuleHooks,
    set: &ResolvedSet<'_>,
    constraints: &mut OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    let generation = context.generation;
    // Most moves are learned directly, which constrains no origin and needs no search.
    let direct_learnset =
        if hooks.overrides_all_moves { None } else { find_direct_learnset(context, set, constraints) };
    for move_slot in &set.moves {
        if direct_learnset
            .is_some_and(|learnset| learnset.is_directly_learnable(move_slot.data.base_move, generation, set.level))
            && constraints
                .evolution_stages
                .as_ref()
                .is_none_or(|stages| stages.allows_stage(set.learnset_species.base_species, generation))
        {
            continue;
        }
        if let Err(violation) = hooks.check_can_learn(context, set, move_slot.data, constraints) {
            problems.add_violation(move_slot.get_field(), violation);
        }
    }
    if let Err(violation) = apply_moveset_constraints(context, constraints) {
        problems.add_violation(constraints.get_conflict_field(set), violation);
        // Later origin checks would only report the same conflict again.
        constraints.origins = OriginSet::from_max_generation(context.max_source_generation);
        constraints.has_hidden_ability = false;
    }
}

/// Returns the species' own learnset, if the set's ability is compatible with learning its moves in this generation.
#[inline(always)]
fn find_direct_learnset<'a>(
    context: &'a ValidationContext,
    set: &ResolvedSet<'_>,
    constraints: &OriginConstraints,
) -> Option<LearnsetView<'a>> {
    let (link, learnset) = context.game.list_lineage(set.learnset_species.id).next()?;
    let is_usable = !link.is_prevo.is_set()
        && is_ability_compatible(context, set, set.learnset_species, constraints, context.generation, false);
    is_usable.then(|| context.game.get_learnset_view(learnset))
}

/// Narrows the origins by the constraints that depend on all the moves.
#[inline]
fn apply_moveset_constraints(
    context: &ValidationContext,
    constraints: &mut OriginConstraints,
) -> Result<(), LearnViolation> {
    let origins = &mut constraints.origins;
    if origins.pre_evolution_move_count > 3 {
        // The evolution move needs the fourth slot. From generation 6, an egg move can be relearned afterward.
        origins.remove_origins_before(6);
        origins.specific_origins.retain(|origin| origin.is_egg());
        if origins.is_empty() {
            return Err(LearnViolation::NoSlotForEvolutionMove);
        }
    }
    if constraints.has_hidden_ability {
        origins.remove_origins_before(5);
        if origins.is_empty() && !context.features.supports_ability_patch_and_go {
            return Err(LearnViolation::HiddenAbilityTooNew);
        }
    }
    match constraints.required_prevo.and_then(|id| context.game.get_species(id)) {
        Some(prevo) if !origins.is_empty() => retain_prevo_origins(context, prevo, origins),
        _ => Ok(()),
    }
}

/// Keeps the origins in which the Pokémon can have been `prevo`.
fn retain_prevo_origins(
    context: &ValidationContext,
    prevo: &Species,
    origins: &mut OriginSet,
) -> Result<(), LearnViolation> {
    let evolution = context.get_dex().get_list(prevo.evos).first().copied();
    origins.specific_origins.retain(|origin| match origin.kind {
        OriginKind::Event(_) => origin.species == Some(prevo.id),
        OriginKind::Egg | OriginKind::DreamWorld => {
            origin.is_tradeback || evolution.is_none() || origin.species != evolution
        }
        OriginKind::Transfer => true,
    });
    // Showdown compatibility: `validateMoves` skips this for generations 1 and 2, whose formats ban the known cases.
    if context.generation > 2 {
        origins.specific_origins.retain(|origin| {
            let source_generation = if *origin == Origin::VIRTUAL_CONSOLE { 2 } else { origin.generation };
            source_generation >= prevo.generation
        });
        if origins.max_unrestricted_generation < prevo.generation {
            origins.max_unrestricted_generation = 0;
        }
    }
    if origins.is_empty() { Err(LearnViolation::PrevoConflict { prevo: prevo.id }) } else { Ok(()) }
}

/// Checks that one of the remaining origins can have the set's ability.
#[inline]
pub(super) fn check_ability_origin(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    constraints: &OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    let origins = &constraints.origins;
    if origins.max_unrestricted_generation >= 5 {
        return;
    }
    let ability = set.ability;
    let max_generation = origins.get_max_generation();
    // Evolution reassigns the ability, and from generation 6 so does an Ability Capsule.
    let is_ability_fixed = context.generation <= 5 && !set.species.prevo.is_some();
    let is_gen4_ability = || context.game.get_row::<Ability>(ability).is_some_and(|data| data.generation == 4);
    let violation = if max_generation <= 3 && is_ability_fixed && is_gen4_ability() {
        LearnViolation::AbilityFromGen4 { ability }
    } else if constraints.has_hidden_ability && !context.features.supports_ability_patch_and_go && max_generation < 5 {
        LearnViolation::HiddenAbilityTooNew
    } else if constraints.has_unbreedable_ability && origins.specific_origins.iter().all(Origin::is_egg) {
        LearnViolation::UnbreedableAbility { ability }
    } else {
        return;
    };
    problems.add_violation(constraints.get_conflict_field(set), violation);
}
