//! Derives one origin for a set that the validator accepts, and a learn method for each move from that origin.

use dexsmith_dex::{LearnSource, LearnSourceMethod, LineageEntry, MoveId, SpeciesId, moves};
use dexsmith_team::Set;

use crate::{
    check::{
        names::FieldSelection,
        set::{resolve_set, validate_set},
        team::TeamChecker,
    },
    context::ValidationContext,
    origin::{Origin, OriginConstraints, OriginKind, OriginSet, check_can_learn, list_compatible_fathers},
    problem::ProblemCollector,
    resolved_set::ResolvedSet,
};

pub(super) enum LearnMethod {
    /// Any Pokémon of the species, or of `prevo`, can learn the move in the entry's generation.
    Taught {
        entry: LearnSource,
        prevo: Option<SpeciesId>,
    },
    Sketched {
        generation: u8,
    },
    /// HOME restores it from BDSP or Legends: Arceus.
    SideGame,
    /// `fathers` can pass it on. The list is empty if no specific father is needed.
    EggMove {
        egg: Origin,
        fathers: Vec<SpeciesId>,
    },
    /// A level-up move that both parents know.
    Inherited {
        egg: Origin,
    },
    PomegGlitch,
    /// An event, the Dream World or a transfer provides it.
    FromOrigin(Origin),
    /// The format's rules allow it, regardless of the games.
    Granted,
}

pub(super) fn trace_learn_methods(checker: &TeamChecker, input: &Set) -> Vec<(MoveId, LearnMethod)> {
    let context = &checker.context;
    let Some(species) = input.species.get_id().and_then(|id| context.game.get_species(id)) else { return Vec::new() };
    let mut set = ResolvedSet::new(0, input, species);
    let [mut ignored_problems, mut ignored_warnings] = [Vec::new(), Vec::new()];
    let problems =
        &mut ProblemCollector::new(&mut ignored_problems, &mut ignored_warnings, std::slice::from_ref(input));
    resolve_set(context, &mut set, FieldSelection::ALL, problems);
    let set_constraints = validate_set(context, &checker.hooks, &mut set, problems, OriginConstraints::clone);
    let set_origins = &set_constraints.origins;
    let origin = match set_origins.max_unrestricted_generation {
        0 => set_origins.specific_origins.iter().max_by_key(|origin| (origin.is_egg(), origin.generation)).copied(),
        _ => None,
    };
    let origin_generation = origin.map_or(set_origins.max_unrestricted_generation, |origin| origin.generation);

    // Each move is checked again with every origin allowed, to find the origins that it allows by itself.
    let mut constraints = OriginConstraints::new(context, set.species);
    constraints.has_hidden_ability = set_constraints.has_hidden_ability;
    let mut methods = Vec::new();
    for move_slot in &set.moves {
        constraints.origins = OriginSet::from_max_generation(context.max_source_generation);
        let is_learnable =
            context.obtainable.moves && check_can_learn(context, &set, move_slot.data, &mut constraints).is_ok();
        let move_id = move_slot.data.base_move;
        let taught_generation = constraints.origins.max_unrestricted_generation;
        let method = match origin {
            _ if !is_learnable => LearnMethod::Granted,
            _ if taught_generation >= origin_generation => {
                find_taught_method(context, &set, move_id, taught_generation)
            }
            Some(Origin { generation: 3, .. }) if set_origins.egg_moves.pomeg_moves.contains(&move_id) => {
                LearnMethod::PomegGlitch
            }
            Some(origin) if constraints.origins.specific_origins.contains(&origin) => {
                find_origin_method(context, &set, move_id, origin)
            }
            _ => LearnMethod::Granted,
        };
        methods.push((move_slot.input_id, method));
    }
    add_fathers(context, &set, &mut methods);
    methods
}

fn add_fathers(context: &ValidationContext, set: &ResolvedSet<'_>, methods: &mut [(MoveId, LearnMethod)]) {
    let egg_methods = methods.iter().filter(|(_, method)| matches!(method, LearnMethod::EggMove { .. }));
    let all_egg_moves: Vec<_> = egg_methods.map(|&(move_id, _)| move_id).collect();
    for (move_id, method) in methods {
        if let LearnMethod::EggMove { egg, fathers } = method {
            // From generation 6, each egg move can come from a different father.
            let required_moves = if egg.generation < 6 { &all_egg_moves[..] } else { &[*move_id] };
            *fathers = list_compatible_fathers(context, set.learnset_species, *egg, required_moves);
        }
    }
}

/// Lists the entries for a move in `generation`, over the set's whole lineage.
fn list_entries<'a>(
    context: &'a ValidationContext,
    set: &ResolvedSet<'_>,
    move_id: MoveId,
    generation: u8,
) -> impl Iterator<Item = (LearnSource, LineageEntry)> + use<'a> {
    let game = &context.game;
    game.list_lineage(set.learnset_species.id)
        .flat_map(move |(link, learnset)| {
            game.get_learn_sources(learnset, move_id).iter().map(move |&entry| (entry, link))
        })
        .filter(move |(entry, link)| {
            entry.get_generation() == generation
                && (entry.get_method() == LearnSourceMethod::Egg || !link.has_only_egg_moves.is_set())
        })
}

fn find_taught_method(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    move_id: MoveId,
    max_generation: u8,
) -> LearnMethod {
    // A lower rank is preferred. An entry with no rank cannot be taught to this set.
    let get_rank = |entry: LearnSource| match entry.get_method() {
        LearnSourceMethod::Level(level) if set.level >= level.into() || entry.get_generation() == 7 => Some(0),
        LearnSourceMethod::Machine => Some(1),
        LearnSourceMethod::Tutor => Some(2),
        LearnSourceMethod::Restricted => Some(3),
        LearnSourceMethod::Egg if entry.get_generation() >= 8 => Some(4),
        _ => None,
    };
    let find_best_entry = |move_id, generation| {
        let entries = list_entries(context, set, move_id, generation).filter(|&(entry, _)| get_rank(entry).is_some());
        entries.min_by_key(|&(entry, link)| (link.is_prevo.is_set(), get_rank(entry)))
    };
    // With tradebacks, `max_generation` is after the format's, whose own entries are preferred.
    for generation in [max_generation.min(context.generation), max_generation] {
        if let Some((entry, link)) = find_best_entry(move_id, generation) {
            return LearnMethod::Taught { entry, prevo: link.is_prevo.is_set().then_some(link.species) };
        }
        if find_best_entry(moves::SKETCH, generation).is_some() {
            return LearnMethod::Sketched { generation };
        }
    }
    LearnMethod::SideGame
}

fn find_origin_method(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    move_id: MoveId,
    origin: Origin,
) -> LearnMethod {
    let generation = origin.get_obtained_generation();
    let mut methods = list_entries(context, set, move_id, generation).map(|(entry, _)| entry.get_method()).peekable();
    if methods.peek().is_none() {
        LearnMethod::Sketched { generation }
    } else if origin.kind != OriginKind::Egg {
        LearnMethod::FromOrigin(origin)
    } else if methods.any(|method| method == LearnSourceMethod::Egg) {
        LearnMethod::EggMove { egg: origin, fathers: Vec::new() }
    } else {
        LearnMethod::Inherited { egg: origin }
    }
}
