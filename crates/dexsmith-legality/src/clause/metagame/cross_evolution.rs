//! Cross Evolution: a Pokémon that is named after the next stage of another family evolves into that species.

use dexsmith_dex::{Species, nonstandard, rules, tags};
use dexsmith_team::SetField;
use smallvec::SmallVec;

use super::{find_final_nickname_species, find_input_nickname_species};
use crate::{
    check::{
        bans::check_species_ban,
        names::FieldSelection,
        set::{normalize_name, resolve_fields},
        set_checker::SetChecker,
    },
    clause::{
        learnset_extensions::can_species_learn, national_dex::is_tier_named, registration::HookRegistrar,
        uniqueness::check_duplicate_moves,
    },
    context::ValidationContext,
    hooks::LearnQuery,
    problem::{
        DuplicateKey, EntityId, EntityUsage, IneligibleReason, LearnViolation, MetagameViolation, ProblemCollector,
    },
    resolved_set::ResolvedSet,
};

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    registrar.override_set_validation(validate_set);
    registrar.extend_learn_check(check_can_learn);
    registrar.add_team_hook(check_team);
}

/// Each move may come from either species, and need not be compatible with the other moves.
fn check_can_learn(query: &mut LearnQuery<'_, '_>) -> Result<(), LearnViolation> {
    let &mut LearnQuery { context, set, move_data, .. } = query;
    let Some(cross_species) = set.metagame.cross_species else { return query.check_own_learnset() };
    let mut learners =
        set.input.species.get_id().into_iter().chain([cross_species]).filter_map(|id| context.game.get_species(id));
    if !query.ignores_learnsets && learners.any(|learner| can_species_learn(context, set, learner, move_data)) {
        Ok(())
    } else {
        Err(query.create_violation())
    }
}

/// Requires at least one cross evolution, and allows each Pokédex number once among the nicknames.
fn check_team(context: &ValidationContext, sets: &[ResolvedSet<'_>], problems: &mut ProblemCollector<'_>) {
    let mut cross_evolutions = SmallVec::<(&Species, usize), 6>::new();
    for set in sets {
        let nickname_species = find_final_nickname_species(context, set);
        let dex_number = nickname_species.map_or(0, |species| species.number);
        if let Some(&(species, first_slot)) = cross_evolutions.iter().find(|(species, _)| species.number == dex_number)
        {
            let violation = MetagameViolation::Duplicate { key: DuplicateKey::NicknameSpecies(species.id), first_slot };
            problems.add_slot_violation(set.slot, SetField::Nickname, violation);
        }
        if let Some(species) = nickname_species
            && species.id != set.species.id
        {
            cross_evolutions.push((species, set.slot));
        }
    }
    if cross_evolutions.is_empty() {
        problems.add_team_violation(MetagameViolation::NoCrossEvolution);
    }
}

fn validate_set<'a>(checker: &mut SetChecker<'a>, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) {
    let context = checker.context;
    let input_species = set.species;
    resolve_fields(context, set, FieldSelection::ALL, problems);
    if !context.obtainable.misc {
        check_duplicate_moves(set, problems);
    }
    let checkpoint = problems.create_checkpoint();
    let cross_species = resolve_cross_species(context, set, problems);
    if !problems.has_problems_since(checkpoint) {
        if let Some(cross_species) = cross_species {
            set.metagame.cross_species = Some(cross_species.id);
            // The set is checked as the cross species, unless that would give it a restricted ability.
            if !context.get_bans().abilities.is_restricted(set.ability) || input_species.has_ability(set.ability) {
                set.species = cross_species;
            }
        }
        normalize_name(context, set, problems);
        checker.run_checks(set, problems);
    }
    if let Some(cross_species) = cross_species {
        set.species = input_species;
        set.nickname = Some(context.get_dex().get_name(cross_species.id).into());
    }
}

/// Returns the species that `set` evolves into, and reports why it cannot.
fn resolve_cross_species<'a>(
    context: &'a ValidationContext,
    set: &ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) -> Option<&'a Species> {
    let cross_species = find_input_nickname_species(context, set.input)?;
    if !is_in_game(context, cross_species)
        || cross_species.nonstandard.contains(nonstandard::FUTURE)
        || set.species.gigantamax_base.is_some()
    {
        return None;
    }
    // The set's own species must be allowed too, although the other checks use the cross species.
    check_species_ban(context, set, problems);
    if cross_species.id == set.species.id || !is_in_game(context, set.species) {
        return None;
    }
    if let Some(violation) = find_evolution_violation(context, set, cross_species) {
        problems.add_violation(SetField::Nickname, violation);
    }
    Some(cross_species)
}

fn is_in_game(context: &ValidationContext, species: &Species) -> bool {
    match species.nonstandard.to_option() {
        Some(nonstandard::PAST) => context.has_rule(rules::NATDEX_MOD),
        Some(nonstandard::CAP) => context.get_bans().tags.is_unbanned(tags::CAP),
        _ => true,
    }
}

fn find_evolution_violation(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    cross_species: &Species,
) -> Option<MetagameViolation> {
    let is_unreleased = cross_species.nonstandard.contains(nonstandard::UNOBTAINABLE)
        && is_tier_named(context, cross_species.tier, "Unreleased");
    let is_next_stage =
        context.game.get_prevo(cross_species).is_some_and(|prevo| prevo.prevo.is_some() == set.species.prevo.is_some());
    let reason = if !set.species.can_evolve.is_set() {
        IneligibleReason::WrongStage
    } else if is_unreleased {
        IneligibleReason::NotInGame
    } else if cross_species.battle_only.is_some() {
        IneligibleReason::BattleOnly
    } else if context.get_bans().is_species_restricted(cross_species) {
        IneligibleReason::Restricted
    } else if !is_next_stage {
        IneligibleReason::WrongStage
    } else {
        return set.item.filter(|item| !item.user_species.is_empty()).map(|item| MetagameViolation::Ineligible {
            entity: EntityId::Item(item.id),
            usage: EntityUsage::Standard,
            reason: IneligibleReason::SpeciesSpecificItem,
        });
    };
    Some(MetagameViolation::from_species(cross_species.id, EntityUsage::CrossEvolution, reason))
}
