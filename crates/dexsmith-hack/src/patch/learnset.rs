//! The learnsets of a hack's species.

use dexsmith_dex::moves::DRACO_METEOR;

use super::{
    breeding::BreedingData,
    family::{EvolutionForest, MAX_LEVEL},
};
use crate::{
    hack::Hack,
    learn_method::LearnMethod,
    retail::HARDCODED_LEARNSET_MOVES,
    warnings::{WarningCollector, WarningKind},
};

/// A move's number and one method of learning it.
type MoveSource = (u16, LearnMethod);

/// The sources are sorted and distinct.
pub(crate) struct Learnset(Vec<MoveSource>);

impl Learnset {
    pub const EMPTY: &Self = &Self(Vec::new());

    /// Lists each move's number with its methods.
    pub fn list_moves(&self) -> impl Iterator<Item = (u16, impl Iterator<Item = LearnMethod> + Clone)> {
        let groups = self.0.chunk_by(|left, right| left.0 == right.0);
        groups.map(|sources| (sources[0].0, sources.iter().map(|&(_, method)| method)))
    }
}

/// Returns a learnset for each species and form, or `None` for a forme that only shares another's.
pub(super) fn build_learnsets(
    hack: &Hack,
    forest: &EvolutionForest,
    breeding: &BreedingData,
    warnings: &mut WarningCollector,
) -> Vec<Option<Learnset>> {
    let machine_moves = hack.list_machine_moves();
    let draco_meteor_number = hack.moves.find_number(DRACO_METEOR);
    let mut sources_by_species = vec![Vec::<MoveSource>::new(); hack.species.len()];
    for (index, species) in hack.species.iter().enumerate() {
        let can_hatch = breeding.can_hatch[index];
        let learnset = &species.data.learnset;
        // A Pokémon keeps its moves when it changes forme.
        let shared_sources = &mut sources_by_species[forest.get_root_forme(index)];
        for level_up_move in learnset.by_level.0.iter().filter(|level_up_move| level_up_move.level <= MAX_LEVEL) {
            shared_sources.push((level_up_move.learned_move.value, LearnMethod::Level(level_up_move.level)));
        }
        for (machine_index, &move_number) in machine_moves.iter().enumerate() {
            if let Some(number) = move_number
                && learnset.by_tm.contains(machine_index)
            {
                shared_sources.push((number, LearnMethod::Machine));
            }
        }
        shared_sources.extend(hack.list_tutor_moves(&species.data).map(|number| (number, LearnMethod::Tutor)));
        if let Some(number) = draco_meteor_number
            && species.data.types.iter().any(|species_type| hack.types.find_name(species_type.value) == Some("Dragon"))
        {
            shared_sources.push((number, LearnMethod::Tutor));
        }
        // The game looks up egg moves by species, ignoring the form.
        let egg_moves = hack.species[hack.get_base_index(index)].data.learnset.egg_moves.as_deref().unwrap_or_default();
        if can_hatch {
            let inheritable_moves = egg_moves.iter().take(hack.checkout.get_max_egg_move_count());
            shared_sources.extend(inheritable_moves.map(|egg_move| (egg_move.value.value, LearnMethod::Egg)));
        } else if !egg_moves.is_empty() && species.form.is_none() {
            warnings.add_name(WarningKind::UnusableEggMoves, &species.name);
        }

        let forme_sources = &mut sources_by_species[index];
        for (move_id, method, learner_ids) in HARDCODED_LEARNSET_MOVES {
            if species.name.showdown_id.is_some_and(|id| learner_ids.contains(&id))
                && (method != LearnMethod::Egg || can_hatch)
            {
                forme_sources.extend(hack.moves.find_number(move_id).map(|number| (number, method)));
            }
        }
        forme_sources.extend(
            find_shedinja_moves(hack, forest, index)
                .into_iter()
                .flatten()
                .map(|number| (number, LearnMethod::Restricted)),
        );
    }
    let build_learnset = |(index, mut sources): (usize, Vec<MoveSource>)| {
        sources.retain(|&(number, _)| number != 0);
        sources.sort_unstable();
        sources.dedup();
        (forest.get_node(index).changes_from_index.is_none() || !sources.is_empty()).then_some(Learnset(sources))
    };
    sources_by_species.into_iter().enumerate().map(build_learnset).collect()
}

/// Shedinja is created after Ninjask learns the move for its level, so it can have one of Ninjask's level-up moves.
/// Returns `None` unless `species_index` is the target of `EVO_LEVEL_SHEDINJA`.
fn find_shedinja_moves(
    hack: &Hack,
    forest: &EvolutionForest,
    species_index: usize,
) -> Option<impl Iterator<Item = u16>> {
    let evolutions = &hack.species[forest.get_node(species_index).prevo_index?].data.evolutions.0;
    let find_evolution = |method_name| {
        evolutions.iter().find(|evolution| evolution.method.get_name(hack.get_constants()) == method_name)
    };
    if hack.find_species_index(find_evolution("EVO_LEVEL_SHEDINJA")?.target.value)? != species_index {
        return None;
    }
    let ninjask_evolution = find_evolution("EVO_LEVEL_NINJASK")?;
    let ninjask = &hack.species[hack.find_species_index(ninjask_evolution.target.value)?];
    let evolution_levels = ninjask_evolution.parameter..=MAX_LEVEL.into();
    let moves = ninjask
        .data
        .learnset
        .by_level
        .0
        .iter()
        .filter(move |level_up_move| evolution_levels.contains(&level_up_move.level.into()));
    Some(moves.map(|level_up_move| level_up_move.learned_move.value))
}
