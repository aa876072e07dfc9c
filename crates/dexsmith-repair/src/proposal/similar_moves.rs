//! Ranks the replacements for a move.

use std::cmp::Reverse;

use dexsmith_dex::{Game, Move, MoveId, categories};
use dexsmith_team::Set;
use smallvec::SmallVec;

use crate::move_pool::{MovePool, PoolMove};

/// Lists the moves of `move_pool` that `set` does not have, in descending order of similarity to `old_move`.
pub fn rank_similar_moves(
    old_move: Option<&Move>,
    set: &Set,
    move_pool: &MovePool,
    game: &Game,
) -> impl Iterator<Item = MoveId> + use<> {
    let set_moves: SmallVec<&Move, 4> = set.moves.iter().filter_map(|name| game.get_row(name.get_id()?)).collect();
    let mut scored_moves: Vec<_> = move_pool
        .moves
        .iter()
        .filter(|candidate| set_moves.iter().all(|other| other.base_move != candidate.data.base_move))
        .map(|candidate| (compute_score(candidate, old_move, &set_moves), candidate.data.id))
        .collect();
    // The first candidate is usually accepted, so selecting on demand is faster than sorting.
    std::iter::from_fn(move || {
        let best_index = (0..scored_moves.len()).min_by_key(|&index| Reverse(scored_moves[index].0))?;
        Some(scored_moves.remove(best_index).1)
    })
}

fn compute_score(candidate: &PoolMove, old_move: Option<&Move>, set_moves: &[&Move]) -> i32 {
    let new_move = &candidate.data;
    let is_attack = new_move.category != categories::STATUS;
    let has_same_attack_type =
        |other: &&Move| other.category != categories::STATUS && other.move_type == new_move.move_type;
    let score_if = |condition: bool, points: i32| if condition { points } else { 0 };
    let usefulness = score_if(candidate.is_in_preset, 30) + score_if(candidate.is_useful, 20)
        - score_if(is_attack && set_moves.iter().any(has_same_attack_type), 25);
    let Some(old_move) = old_move else { return usefulness };
    if is_attack != (old_move.category != categories::STATUS) {
        return usefulness - 100;
    }
    let boost_pairs = old_move.boosts.iter().zip(new_move.boosts);
    let shared_boost_count = boost_pairs.filter(|&(old, new)| i16::from(*old) * i16::from(new) > 0).count() as i32;
    let similarity = if is_attack {
        score_if(new_move.move_type == old_move.move_type, 70)
            + score_if(new_move.category == old_move.category, 30)
            + score_if(new_move.priority > 0 && old_move.priority > 0, 40)
            - i32::from(new_move.base_power.abs_diff(old_move.base_power)) / 4
    } else {
        40 * shared_boost_count
            + score_if(new_move.target == old_move.target, 30)
            + score_if(new_move.flags == old_move.flags, 15)
            + score_if(new_move.causes_sleep.is_set() && old_move.causes_sleep.is_set(), 60)
            + score_if(new_move.move_type == old_move.move_type, 5)
    };
    usefulness + similarity + score_if(old_move.traits.has_common_id(&new_move.traits), 25)
}
