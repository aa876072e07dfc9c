//! Rules that require every Pokémon of a team to share an attribute.

use dexsmith_dex::{Species, TypeId, items, rules, species};
use dexsmith_rules::rule_values::{parse_color, parse_species_type, parse_type};
use dexsmith_team::SetField;
use smallvec::SmallVec;

use super::registration::HookRegistrar;
use crate::{
    context::ValidationContext,
    problem::{ClauseViolation, ProblemCollector, SharedAttribute},
    resolved_set::ResolvedSet,
};

/// Returns the forme after Mega Evolution or Ultra Burst, or the set's own forme.
fn get_transformed_forme<'a>(context: &'a ValidationContext, set: &ResolvedSet<'a>) -> &'a Species {
    if let Some(mega) = set.item.and_then(|item| context.game.find_mega_forme(set.species.id, item)) {
        mega
    } else if set.holds_item(items::ULTRANECROZIUM_Z) && set.species.base_species == species::NECROZMA {
        context.game.get_species(species::NECROZMA_ULTRA).unwrap_or(set.species)
    } else {
        set.species
    }
}

fn report_missing_attribute(set: &ResolvedSet<'_>, attribute: SharedAttribute, problems: &mut ProblemCollector<'_>) {
    let field = if matches!(attribute, SharedAttribute::TeraType(_)) { SetField::TeraType } else { SetField::Species };
    problems.add_slot_violation(set.slot, field, ClauseViolation::MissingSharedAttribute { attribute });
}

/// Monotype. A Pokémon must have the shared type both before and after it transforms.
pub(super) fn register_same_type_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        let Some(first_set) = sets.first() else { return };
        let mut shared_types: SmallVec<TypeId, 2> =
            first_set.species.types.iter().filter_map(|id| id.to_option()).collect();
        let mut report_set = |set: &ResolvedSet<'_>, field, shared_types: &[TypeId]| {
            problems.add_slot_violation(
                set.slot,
                field,
                ClauseViolation::NoSharedType { shared_types: shared_types.into() },
            );
        };
        for set in sets {
            let formes = [set.species, get_transformed_forme(context, set)];
            let has_type = |id: &TypeId| formes.iter().all(|forme| forme.types.contains(&(*id).into()));
            if shared_types.iter().any(has_type) {
                shared_types.retain(|id| has_type(id));
            } else {
                report_set(set, SetField::Species, &shared_types);
            }
        }
        if context.generation == 9 && context.has_rule(rules::ENFORCE_SAME_TERA_TYPE) {
            for set in sets.iter().filter(|set| set.tera_type.is_some_and(|id| !shared_types.contains(&id))) {
                report_set(set, SetField::TeraType, &shared_types);
            }
        }
    });
}

/// Showdown compatibility: `samecolorclause` compares each Pokémon's color with that of the previous one's Mega.
pub(super) fn register_same_color_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        let mut shared_color = None;
        for set in sets {
            match shared_color {
                Some(color) if !set.species.colour.contains(color) => {
                    report_missing_attribute(set, SharedAttribute::Color(color), problems);
                }
                _ => shared_color = get_transformed_forme(context, set).colour.to_option(),
            }
        }
    });
}

pub(super) fn register_same_letter_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        let get_first_letter = |set: &ResolvedSet<'_>| context.get_dex().get_id_name(set.species.id).chars().next();
        let Some(letter) = sets.first().and_then(get_first_letter) else { return };
        for set in sets.iter().filter(|set| get_first_letter(set) != Some(letter)) {
            report_missing_attribute(set, SharedAttribute::FirstLetter(letter.to_ascii_uppercase()), problems);
        }
    });
}

pub(super) fn register_force_monotype(registrar: &mut HookRegistrar<'_>) {
    let Ok(type_id) = parse_species_type(registrar.get_value(), &registrar.context.game) else {
        return registrar.reject_value();
    };
    registrar.add_set_hook(move |_, set, problems| {
        if !set.species.types.contains(&type_id.into()) {
            report_missing_attribute(set, SharedAttribute::Type(type_id), problems);
        }
    });
}

pub(super) fn register_force_monocolor(registrar: &mut HookRegistrar<'_>) {
    let Ok(color) = parse_color(registrar.get_value(), &registrar.context.game) else {
        return registrar.reject_value();
    };
    registrar.add_set_hook(move |context, set, problems| {
        // Showdown compatibility: `forcemonocolor` uses generation 5's colors for earlier games.
        let color_game = if context.generation < 5 { context.features.get_main_game(5) } else { None };
        let species = color_game.and_then(|game| game.get_species(set.species.id)).unwrap_or(set.species);
        if !species.colour.contains(color) {
            report_missing_attribute(set, SharedAttribute::Color(color), problems);
        }
    });
}

pub(super) fn register_force_tera_type(registrar: &mut HookRegistrar<'_>) {
    let Ok(type_id) = parse_type(registrar.get_value(), &registrar.context.game) else {
        return registrar.reject_value();
    };
    registrar.add_set_hook(move |_, set, problems| {
        if set.tera_type != Some(type_id) {
            report_missing_attribute(set, SharedAttribute::TeraType(type_id), problems);
        }
    });
}
