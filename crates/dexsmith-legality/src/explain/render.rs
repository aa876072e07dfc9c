//! Formats the parts of an explanation.

use std::cmp::Ordering;

use dexsmith_dex::{Dex, Id, LearnSource, LearnSourceMethod, MoveId, SpeciesId};
use dexsmith_diagnostic::{format_list, quote_text};
use dexsmith_team::Name;

use super::{Explanation, example_set::ExampleSet, learn_methods::LearnMethod};
use crate::{
    context::ValidationContext,
    origin::{Origin, OriginKind},
    problem::format_spread,
};

const MAX_LISTED_FATHER_COUNT: usize = 3;

/// Formats a known name as it is, and an unknown one in quotation marks.
fn format_name<I: Id>(name: &Name<I>, dex: &Dex) -> String {
    name.get_id().map_or_else(|| quote_text(name.get_text(dex)), |id| dex.get_name(id).into())
}

pub(super) fn format_summary(
    explanation: &Explanation,
    species: &Name<SpeciesId>,
    moves: &[Name<MoveId>],
    context: &ValidationContext,
) -> String {
    let dex = context.get_dex();
    let is_learnable = |name: &Name<MoveId>| explanation.learn_methods.iter().any(|&(id, _)| name.get_id() == Some(id));
    let unlearnable =
        format_list(moves.iter().filter(|name| !is_learnable(name)).map(|name| format_name(name, dex)), "or");
    let conflict = format_list(explanation.conflicting_moves.iter().map(|&id| dex.get_name(id)), "and");
    let mut all_moves = format_list(moves.iter().map(|name| format_name(name, dex)), "and");
    if moves.len() > 1 {
        all_moves.push_str(" together");
    }
    let predicate = match (unlearnable.as_str(), conflict.as_str()) {
        _ if explanation.is_possible() => format!("can have {all_moves}"),
        _ if moves.is_empty() => "needs a move".into(),
        ("", "") => format!("cannot have {all_moves}"),
        ("", _) => format!("cannot have {conflict} together"),
        (_, "") => format!("cannot have {unlearnable}"),
        _ => format!("cannot have {unlearnable}, nor {conflict} together,"),
    };
    format!("{} {predicate} in {}.", format_name(species, dex), context.display_name)
}

pub(super) fn format_learn_method(method: &LearnMethod, context: &ValidationContext) -> String {
    let dex = context.get_dex();
    let (description, generation) = match *method {
        LearnMethod::Taught { entry, prevo } => (format_taught_method(entry, prevo, dex), entry.get_generation()),
        LearnMethod::Sketched { generation } => ("Sketch".into(), generation),
        LearnMethod::Inherited { egg } => {
            ("inherited from two parents that know it".into(), egg.get_obtained_generation())
        }
        LearnMethod::EggMove { egg, ref fathers } => (format_egg_move(fathers, dex), egg.get_obtained_generation()),
        LearnMethod::PomegGlitch => ("the Pomeg glitch".into(), 3),
        LearnMethod::FromOrigin(origin) => match origin.kind {
            OriginKind::Event(_) => (format_event(origin, context), origin.get_obtained_generation()),
            OriginKind::DreamWorld => ("from the Dream World".into(), origin.generation),
            _ if origin == Origin::LETS_GO => return "in Let's Go, then transferred".into(),
            _ => return "in the Virtual Console games, then transferred".into(),
        },
        LearnMethod::SideGame => return "in BDSP or Legends: Arceus, then through HOME".into(),
        LearnMethod::Granted => return "allowed by this format's rules".into(),
    };
    match generation.cmp(&context.generation) {
        Ordering::Less => format!("{description} in generation {generation}, then transferred"),
        Ordering::Equal => description,
        Ordering::Greater => format!("{description} in generation {generation}, then traded back"),
    }
}

fn format_taught_method(entry: LearnSource, prevo: Option<SpeciesId>, dex: &Dex) -> String {
    let method = match entry.get_method() {
        LearnSourceMethod::Egg => return "egg move".into(),
        LearnSourceMethod::Level(level) => format!("level {}", level.max(1)),
        LearnSourceMethod::Machine => "TM or HM".into(),
        LearnSourceMethod::Tutor => "tutor".into(),
        _ => "a special step, such as a change of forme".into(),
    };
    match prevo {
        Some(prevo) => format!("{method}, as {}", dex.get_name(prevo)),
        None => method,
    }
}

fn format_egg_move(fathers: &[SpeciesId], dex: &Dex) -> String {
    if fathers.is_empty() {
        return "egg move".into();
    }
    let names = format_list(fathers.iter().take(MAX_LISTED_FATHER_COUNT).map(|&id| dex.get_name(id)), "or");
    let article = if names.starts_with(['A', 'E', 'I', 'O', 'U']) { "an" } else { "a" };
    format!("egg move from {article} {names} father")
}

fn format_event(origin: Origin, context: &ValidationContext) -> String {
    let species = origin.species.map_or("Pokémon", |id| context.get_dex().get_name(id));
    match origin.find_event(&context.game) {
        Some(event) if event.level > 0 => format!("known by the level {} event {species}", event.level),
        _ => format!("known by the event {species}"),
    }
}

/// Formats a sentence for each field that the moves constrain.
pub(super) fn format_requirements(example: &ExampleSet, dex: &Dex) -> Vec<String> {
    let set = &example.set;
    let abilities = format_list(example.required_abilities.iter().map(|&id| dex.get_name(id)), "or");
    let ivs = format_spread(set.ivs, 31);
    let sentences = [
        (!abilities.is_empty()).then(|| format!("Its ability must be {abilities}.")),
        set.nature.as_ref().map(|nature| format!("Its nature must be {}.", nature.get_text(dex))),
        (!ivs.is_empty()).then(|| format!("Its IVs must be {ivs}.")),
        example.required_move.map(|id| format!("It must also know {}.", dex.get_name(id))),
        set.shiny.then(|| "It must be shiny.".into()),
    ];
    sentences.into_iter().flatten().collect()
}
