//! A summary of a set's moves, from which its item, nature and EVs are selected.

use dexsmith_dex::{Game, Move, Species, Stat, TypeId, categories, moves};
use dexsmith_team::Set;
use smallvec::SmallVec;

pub struct MovesetProfile {
    /// The stat that most of its attacks use.
    pub attack_stat: Stat,
    /// The number of attacks that use `attack_stat`.
    pub main_attack_count: usize,
    /// The number of attacks that use the other attacking stat.
    pub other_attack_count: usize,
    pub status_move_count: usize,
    /// Whether it has no attack, or two status moves besides Protect of which none raises `attack_stat`.
    pub is_defensive: bool,
    /// Whether it has a move that fails or is useless when it is repeated, such as Fake Out.
    pub has_single_use_move: bool,
    pub first_attack_type: Option<TypeId>,
}

impl MovesetProfile {
    pub fn new(set: &Set, species: &Species, game: &Game) -> Self {
        let moves: SmallVec<&Move, 4> = set.moves.iter().filter_map(|name| game.get_row(name.get_id()?)).collect();
        let count_moves = |category| moves.iter().filter(|move_data| move_data.category == category).count();
        let physical_count = count_moves(categories::PHYSICAL);
        let special_count = count_moves(categories::SPECIAL);
        let status_move_count = count_moves(categories::STATUS);
        let is_physical =
            (physical_count, species.base_stats[Stat::Atk]) >= (special_count, species.base_stats[Stat::SpA]);
        let attack_stat = if is_physical { Stat::Atk } else { Stat::SpA };
        let has_setup = moves
            .iter()
            .any(|move_data| move_data.category == categories::STATUS && move_data.get_boost(attack_stat) > 0);
        let first_attack = moves.iter().find(|move_data| move_data.category != categories::STATUS);
        let support_move_count = status_move_count - usize::from(set.has_move(moves::PROTECT));
        Self {
            attack_stat,
            main_attack_count: physical_count.max(special_count),
            other_attack_count: physical_count.min(special_count),
            status_move_count,
            is_defensive: first_attack.is_none() || support_move_count >= 2 && !has_setup,
            has_single_use_move: set.has_move(moves::FAKE_OUT),
            first_attack_type: first_attack.map(|move_data| move_data.move_type),
        }
    }
}
