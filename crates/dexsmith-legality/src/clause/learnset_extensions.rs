//! Rules that grant moves beyond a species' learnset.

use std::iter::successors;

use dexsmith_dex::{Game, Move, Species, TypeId, games, nonstandard, rules, species, traits};

use super::{registration::HookRegistrar, uniqueness::report_duplicates};
use crate::{
    context::ValidationContext,
    hooks::LearnQuery,
    origin::{OriginConstraints, check_can_learn},
    problem::{DuplicateKey, LearnViolation},
    resolved_set::ResolvedSet,
};

/// Returns `true` if some Pokémon of the species `learner` can know a move, with any level, ability and other moves.
pub(super) fn can_species_learn(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    learner: &Species,
    move_data: &Move,
) -> bool {
    let blank_set = ResolvedSet { level: 100, ..ResolvedSet::new(set.slot, set.input, learner) };
    check_can_learn(context, &blank_set, move_data, &mut OriginConstraints::new(context, learner)).is_ok()
}

fn is_grantable(query: &LearnQuery<'_, '_>) -> bool {
    !query.move_data.traits.contains(traits::Z_OR_MAX)
        && !query.context.get_bans().moves.is_restricted(query.move_data.base_move)
}

/// Grants a move that is in the game and satisfies `is_granted`. Any other move must be in the learnset.
#[inline]
fn grant_move_if(
    query: &mut LearnQuery<'_, '_>,
    is_granted: fn(&LearnQuery<'_, '_>) -> bool,
) -> Result<(), LearnViolation> {
    let is_removed =
        query.move_data.nonstandard.contains(nonstandard::PAST) && !query.context.has_rule(rules::NATDEX_MOD);
    if !is_removed && is_grantable(query) && is_granted(query) { Ok(()) } else { query.check_own_learnset() }
}

/// Grants any move of a type that the Pokémon has, or has had in an earlier stage, forme or game.
pub(super) fn register_stabmons(registrar: &mut HookRegistrar<'_>) {
    registrar.extend_learn_check(|query| grant_move_if(query, is_stab_move));
}

fn is_stab_move(&LearnQuery { context, set, move_data, .. }: &LearnQuery<'_, '_>) -> bool {
    let transfer_resets_moves =
        context.game.get_id() == games::GEN8BDSP || (context.generation == 9 && !context.has_rule(rules::NATDEX_MOD));
    let min_generation = if transfer_resets_moves { context.generation } else { set.learnset_species.generation };
    let find_game = |generation| {
        if generation == context.generation { Some(&context.game) } else { context.features.get_main_game(generation) }
    };
    let list_games = || (min_generation.max(move_data.generation)..=context.generation).filter_map(find_game);
    // A move's type rarely changes between games, so a repeated type is skipped.
    let mut previous_type = None;
    list_games().filter_map(|game| game.get_row::<Move>(move_data.id)).any(|&Move { move_type, .. }| {
        previous_type.replace(move_type) != Some(move_type)
            && list_games().any(|game| {
                game.get_species(set.learnset_species.id).is_some_and(|species| can_have_type(game, species, move_type))
            })
    })
}

/// Returns `true` if `species`, a forme that it can change into, or a prevo has the type `type_id`.
fn can_have_type(game: &Game, species: &Species, type_id: TypeId) -> bool {
    let has_type = |species: &Species| species.types.contains(&type_id.into());
    let default_forme = match species.changes_from.to_option() {
        Some(id) if species.forme.is_some() => game.get_species(id).unwrap_or(species),
        _ => species,
    };
    let base = game.get_species(species.base_species).unwrap_or(species);
    // A forme that is a separate evolution cannot be reached by a forme change.
    let evolutions = game.get_prevo(base).map_or(&[][..], |prevo| game.get_dex().get_list(prevo.evos));
    let other_formes = game.get_dex().get_list(base.other_formes).iter().filter(|forme| !evolutions.contains(forme));
    let is_reachable = |forme: &&Species| forme.changes_from.contains(default_forme.id) && !forme.battle_only.is_some();
    has_type(default_forme)
        || other_formes.filter_map(|&id| game.get_species(id)).filter(is_reachable).any(has_type)
        || successors(game.get_prevo(species), |stage| game.get_prevo(stage)).any(has_type)
}

/// Grants any move that starts with the first letter of the species, or of a prevo.
pub(super) fn register_alphabet_cup(registrar: &mut HookRegistrar<'_>) {
    registrar.extend_learn_check(|query| grant_move_if(query, has_same_first_letter));
}

fn has_same_first_letter(&LearnQuery { context, set, move_data, .. }: &LearnQuery<'_, '_>) -> bool {
    let dex = context.get_dex();
    let find_prevo = |stage: &&Species| match stage.changes_from.to_option() {
        Some(species::SILVALLY) => context.game.get_species(species::TYPE_NULL),
        _ => context.game.get_prevo(stage),
    };
    let first_letter = dex.get_id_name(move_data.base_move).get(..1).unwrap_or_default();
    successors(Some(set.learnset_species), find_prevo).any(|stage| dex.get_id_name(stage.id).starts_with(first_letter))
}

/// Grants each set any one move, which no other set of the team has been granted.
pub(super) fn register_sketchmons(registrar: &mut HookRegistrar<'_>) {
    registrar.extend_learn_check(|query| {
        let result = query.check_own_learnset();
        if result.is_ok() || !is_grantable(query) {
            return result;
        }
        let move_id = query.move_data.id;
        let sketched_move = &query.set.metagame.sketched_move;
        if let Some(first_move) = sketched_move.get()
            && first_move != move_id
        {
            return Err(LearnViolation::SecondSketch { move_id, first_move });
        }
        sketched_move.set(Some(move_id));
        Ok(())
    });
    registrar.add_team_hook(|_, sets, problems| {
        report_duplicates(sets, problems, |set| set.metagame.sketched_move.get().map(DuplicateKey::SketchedMove));
    });
}
