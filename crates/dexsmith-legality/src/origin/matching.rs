//! Searches for one origin that matches the whole set: its level, gender, nature, IVs and ability as well as its moves.

use std::iter::successors;

use dexsmith_dex::{Event, Learnset, Species, rules, species};
use dexsmith_team::SetField;

use super::{
    breeding::has_compatible_father,
    constraints::OriginConstraints,
    event::{
        apply_event_hidden_power, check_event_match, check_origin_match, get_origin_category, report_species_mismatch,
    },
    specific_origin::{Origin, OriginKind, OriginList},
};
use crate::{
    context::ValidationContext,
    problem::{OriginCategory, OriginMismatch, OriginViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

#[inline]
pub(crate) fn check_origin(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &mut OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    let origins = &constraints.origins;
    let needs_specific_origin = origins.max_unrestricted_generation == 0 && !origins.specific_origins.is_empty();
    let underleveled_stage = if context.obtainable.misc { check_minimum_level(context, set, problems) } else { None };
    if underleveled_stage.is_some() || needs_specific_origin {
        check_specific_origins(context, set, constraints, underleveled_stage, problems);
    } else if context.obtainable.misc
        && let Some((obtained_species, events)) = find_event_only_data(context, set.learnset_species)
    {
        check_event_only_species(context, set, constraints, obtained_species, events, problems);
    }
    let is_go_only = matches!(set.species.id, species::MELTAN | species::MELMETAL | species::GIMMIGHOUL_ROAMING);
    if is_go_only
        && context.obtainable.misc
        && let Some(Err(mismatch)) = constraints.go.check_match(context, set)
    {
        report_species_mismatch(set, OriginCategory::Go, mismatch, problems);
    }
}

/// Returns the stage whose evolution level is above the set's level, for which a specific origin is then needed.
#[inline]
fn check_minimum_level<'a>(
    context: &'a ValidationContext,
    set: &ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
) -> Option<&'a Species> {
    // Generation 1 has evolved Pokémon in the wild, so the lowest encounter level applies instead.
    if context.generation == 1
        && !context.has_rule(rules::ALLOW_TRADEBACK)
        && let Some(learnset) = context.game.get_row::<Learnset>(set.learnset_species.id)
        && learnset.min_gen1_level > 0
    {
        let min_level = learnset.min_gen1_level;
        if set.level < min_level.into() {
            problems.add_violation(SetField::Level, OriginViolation::BelowWildLevel { min_level });
        }
        return None;
    }
    if set.level >= 100 {
        return None;
    }
    list_evolved_stages(context, set.species).find(|stage| set.level < stage.evo_level.into())
}

/// Lists `species` and its prevos, except the first stage.
fn list_evolved_stages<'a>(context: &'a ValidationContext, species: &'a Species) -> impl Iterator<Item = &'a Species> {
    successors(Some(species), |stage| context.game.get_prevo(stage)).take_while(|stage| stage.prevo.is_some())
}

/// The outcome of checking a set against each of its specific origins.
#[derive(Default)]
struct OriginMatches {
    matching_origins: OriginList,
    closest_mismatch: Option<(OriginMismatch, OriginCategory)>,
    has_fatherless_egg: bool,
}

fn match_specific_origins(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &OriginConstraints,
    underleveled_stage: Option<&Species>,
) -> OriginMatches {
    let mut matches = OriginMatches::default();
    for &origin in &constraints.origins.specific_origins {
        // Before generation 4, eggs hatch at level 5.
        let is_below_hatch_level = origin.is_egg() && matches!(origin.generation, 2 | 3) && set.level < 5;
        if is_below_hatch_level
            || underleveled_stage.is_some_and(|stage| !is_already_evolved(context, set, origin, stage))
        {
            continue;
        }
        if origin.is_egg() {
            if has_compatible_father(context, set.learnset_species, origin, &constraints.origins.egg_moves) {
                matches.matching_origins.push(origin);
            } else {
                matches.has_fatherless_egg = true;
            }
        } else if let Err(mismatch) = check_origin_match(context, set, constraints, origin) {
            if matches.closest_mismatch.is_none_or(|(closest, _)| mismatch.get_rank() > closest.get_rank()) {
                matches.closest_mismatch = Some((mismatch, get_origin_category(origin)));
            }
        } else {
            matches.matching_origins.push(origin);
        }
    }
    matches
}

/// Checks a set whose moves or low level allow only specific origins, and keeps the origins that match.
fn check_specific_origins(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &mut OriginConstraints,
    underleveled_stage: Option<&Species>,
    problems: &mut ProblemCollector<'_>,
) {
    let is_restricted_by_level_only = constraints.origins.specific_origins.is_empty();
    if is_restricted_by_level_only && let Some(stage) = underleveled_stage {
        constraints.origins.specific_origins = list_low_level_events(context, set, stage);
    }
    let mut matches = match_specific_origins(context, set, constraints, underleveled_stage);
    // Pokémon GO has evolved Pokémon at low levels, but with no move from another game.
    if is_restricted_by_level_only && constraints.go.is_match(context, set) {
        matches.matching_origins.push(Origin::LETS_GO);
    }
    if !matches.matching_origins.is_empty() {
        constraints.origins.specific_origins = matches.matching_origins;
        return;
    }
    let moves = constraints.restrictive_moves.to_vec();
    let move_field = constraints.get_conflict_field(set);
    if let Some(stage) = underleveled_stage {
        let violation = OriginViolation::Underleveled { stage: stage.id, evolution_level: stage.evo_level };
        problems.add_violation(SetField::Level, violation);
    } else if let Some((mismatch, category)) = matches.closest_mismatch {
        // Mew from Pokémon GO is transferred directly to HOME, so the constraints of Let's Go do not apply.
        if set.species.id == species::MEW && constraints.go.is_match(context, set) {
            return;
        }
        let field = mismatch.find_field(set).unwrap_or(move_field);
        let violation = OriginViolation::MoveSourceMismatch { moves, category, mismatch };
        problems.add_violation_with_fallback(field, move_field, violation);
    } else if matches.has_fatherless_egg {
        let moves = constraints.origins.egg_moves.father_moves.as_ref().map_or(moves, |moves| moves.to_vec());
        problems.add_violation(move_field, OriginViolation::NoFather { moves });
    } else {
        problems.add_violation(SetField::Level, OriginViolation::HatchesAtLevel5 { moves });
    }
    recheck_first_event(context, set, constraints);
}

/// Showdown compatibility: `validateSet` checks the first event again to format its message. That changes the set's
/// Hidden Power type, or its gender if the event matches.
fn recheck_first_event(context: &ValidationContext, set: &mut ResolvedSet<'_>, constraints: &OriginConstraints) {
    let mut origins = constraints.origins.specific_origins.iter();
    if let Some((origin, event)) = origins.find_map(|&origin| Some((origin, origin.find_event(&context.game)?)))
        && check_origin_match(context, set, constraints, origin).is_err()
    {
        apply_event_hidden_power(context, set, event);
    }
}

/// Lists the events that distributed `underleveled_stage`, or a later stage, at the set's level or below.
fn list_low_level_events(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    underleveled_stage: &Species,
) -> OriginList {
    let mut origins = OriginList::new();
    for stage in list_evolved_stages(context, set.species) {
        let learnset = context.game.get_row::<Learnset>(stage.id);
        let events = learnset.map_or(&[][..], |learnset| context.get_dex().get_list(learnset.events));
        for (event_index, event) in (0..=u8::MAX).zip(events) {
            if event.level > 0 && set.level >= event.level.into() {
                origins.push(Origin::from_event(event.generation, event_index, stage.id));
            }
        }
        if stage.id == underleveled_stage.id {
            break;
        }
    }
    origins
}

/// Returns `true` if the Pokémon from `origin` is already at `stage` or at the set's own stage.
fn is_already_evolved(context: &ValidationContext, set: &ResolvedSet<'_>, origin: Origin, stage: &Species) -> bool {
    match origin.kind {
        // Showdown compatibility: `validateSet` slices the species from a source at a fixed offset, which fails for an
        // event with a two-digit index or a tradeback.
        OriginKind::Event(event_index) if event_index < 10 && !origin.is_tradeback => {
            let obtained_species = origin.species.and_then(|id| context.game.get_species(id));
            obtained_species.is_some_and(|species| {
                species.base_species == set.species.base_species || species.base_species == stage.base_species
            })
        }
        _ => origin == Origin::LETS_GO,
    }
}

/// For a species that comes only from events, returns the distributed species and its events. Showdown's
/// `getEventOnlyData`.
#[inline]
fn find_event_only_data<'a>(
    context: &'a ValidationContext,
    species: &'a Species,
) -> Option<(&'a Species, &'a [Event])> {
    let game = &context.game;
    let find_events = |species: &'a Species| {
        let learnset = game.get_row::<Learnset>(species.id).filter(|learnset| learnset.is_event_only.is_set())?;
        Some((species, game.get_dex().get_list(learnset.events)))
    };
    let (species, events) = find_events(species).or_else(|| find_events(game.get_prevo(species)?))?;
    if events.is_empty() { find_events(game.get_species(species.base_species)?) } else { Some((species, events)) }
}

fn check_event_only_species(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &OriginConstraints,
    obtained_species: &Species,
    events: &[Event],
    problems: &mut ProblemCollector<'_>,
) {
    // Full Arceus Clause allows the Hall of Origin encounter, which was never distributed.
    let has_hall_of_origin =
        obtained_species.base_species == species::ARCEUS && context.has_rule(rules::FULL_ARCEUS_CLAUSE);
    let hall_of_origin = has_hall_of_origin.then(|| Event::new(4, 80));
    let mut closest_mismatch: Option<OriginMismatch> = None;
    for event in events.iter().chain(&hall_of_origin) {
        let Err(mismatch) = check_event_match(context, set, constraints, event, obtained_species) else { return };
        if closest_mismatch.is_none_or(|closest| mismatch.get_rank() > closest.get_rank()) {
            closest_mismatch = Some(mismatch);
        }
    }
    let is_in_virtual_console = set.species.generation <= 2 && context.generation >= 7;
    let matches_virtual_console =
        is_in_virtual_console && check_origin_match(context, set, constraints, Origin::VIRTUAL_CONSOLE).is_ok();
    if matches_virtual_console || constraints.go.is_match(context, set) {
        return;
    }
    for event in events {
        apply_event_hidden_power(context, set, event);
    }
    let mismatch = closest_mismatch.unwrap_or(OriginMismatch::LaterGeneration { generation: context.generation + 1 });
    report_species_mismatch(set, OriginCategory::Event, mismatch, problems);
}
