//! Selects the attack category and the preferred moves of a set.

use dexsmith_dex::{Move, MoveId, Species, Stat, TypeId, categories, moves, targets};
use smallvec::SmallVec;

use crate::{
    context::FormatContext,
    move_pool::{AttackCategory, MovePool, has_type},
    presets::Preset,
    rng::Rng,
};

/// The exclusive upper bound of the random amount added to each attacking stat.
const STAT_NOISE_BOUND: usize = 20;

/// Coverage attacks are added until the list has this many moves.
const MAX_PREFERRED_MOVE_COUNT: usize = 6;
const MAX_FALLBACK_ATTACK_COUNT: usize = 3;

/// Selects physical or special attacks by base stat and available moves, and randomly if the two are similar.
fn select_attack_category<'a>(species: &Species, move_pool: &'a MovePool, rng: &mut Rng) -> &'a AttackCategory {
    let mut sample_score = |category: &AttackCategory| {
        let has_stab = category.attacks.iter().any(|attack| has_type(species, attack.move_type));
        let move_factor = category.attacks.len().min(3) + 3 * usize::from(has_stab);
        (usize::from(species.base_stats[category.stat]) + rng.sample_index(STAT_NOISE_BOUND)) * move_factor
    };
    if sample_score(&move_pool.physical) >= sample_score(&move_pool.special) {
        &move_pool.physical
    } else {
        &move_pool.special
    }
}

fn list_types(species: &Species) -> impl Iterator<Item = TypeId> + use<> {
    species.types.into_iter().filter_map(|type_id| type_id.to_option())
}

/// Returns `true` if one of `other_moves` has the same purpose: an attack of the same type, or setup.
pub fn is_redundant_move(move_data: &Move, other_moves: &[&Move]) -> bool {
    let is_regular_attack = |data: &Move| data.category != categories::STATUS && data.priority <= 0;
    let is_setup = |data: &Move| data.target == targets::SELF && data.boosts.iter().any(|&stages| stages > 0);
    other_moves.iter().any(|other| {
        is_regular_attack(move_data) && is_regular_attack(other) && other.move_type == move_data.move_type
            || is_setup(move_data) && is_setup(other)
    })
}

/// Returns the moves that the forme, the game type and `preset` call for, in descending order of preference.
pub fn rank_preset_moves(
    species: &Species,
    preset: Option<&Preset>,
    move_pool: &MovePool,
    context: &FormatContext,
    rng: &mut Rng,
) -> SmallVec<MoveId, 16> {
    let dex = context.get_dex();
    let mut move_ids: SmallVec<_, 16> = species.required_move.to_option().into_iter().collect();
    if context.is_doubles {
        let doubles_moves = [moves::FAKE_OUT, moves::PROTECT].into_iter();
        move_ids.extend(doubles_moves.filter(|id| move_pool.support_moves.contains(id) && rng.sample_bool(2, 3)));
    }
    let Some(preset) = preset else { return move_ids };
    for slot in preset.template.iter().flat_map(|template| dex.get_list(template.moves)) {
        move_ids.extend(rng.choose_element(dex.get_list(slot.values)).filter(|id| preset.moves.contains(id)));
    }
    let start_index = move_ids.len();
    move_ids.extend(preset.moves.iter().copied());
    rng.shuffle_elements(&mut move_ids[start_index..]);
    let is_stab_attack =
        |move_data: &Move| move_data.category != categories::STATUS && has_type(species, move_data.move_type);
    move_ids[start_index..].sort_by_key(|&id| !context.game.get_row(id).is_some_and(is_stab_attack));
    move_ids
}

/// Returns moves in descending order of preference: STAB attacks, then support or setup, then coverage.
pub fn rank_pool_moves(species: &Species, move_pool: &MovePool, rng: &mut Rng) -> SmallVec<MoveId, 16> {
    let category = select_attack_category(species, move_pool, rng);
    let mut move_ids = SmallVec::<MoveId, 16>::new();
    for type_id in list_types(species) {
        let stab_attacks: SmallVec<_, 2> =
            category.attacks.iter().filter(|attack| attack.move_type == type_id).map(|attack| attack.id).collect();
        move_ids.extend(rng.choose_element(&stab_attacks));
    }

    let best_defense = u32::from(species.base_stats[Stat::Def].max(species.base_stats[Stat::SpD]));
    let is_defensive = best_defense * 4 > u32::from(species.base_stats[category.stat]) * 5;
    match rng.sample_index(3) {
        _ if is_defensive && !move_pool.support_moves.is_empty() => {
            move_ids.extend(rng.choose_element(&move_pool.support_moves));
            move_ids.extend(rng.choose_element(&move_pool.support_moves));
        }
        0 => move_ids.extend(rng.choose_element(&category.setup_moves)),
        1 => move_ids.extend(rng.choose_element(&move_pool.support_moves)),
        _ => {}
    }

    let mut covered_types: SmallVec<TypeId, 8> = list_types(species).collect();
    let mut skipped_attacks = SmallVec::<MoveId, 8>::new();
    for attack in &category.attacks {
        if move_ids.len() >= MAX_PREFERRED_MOVE_COUNT {
            break;
        }
        if covered_types.contains(&attack.move_type) || rng.sample_bool(1, 3) {
            skipped_attacks.push(attack.id);
        } else {
            covered_types.push(attack.move_type);
            move_ids.push(attack.id);
        }
    }
    move_ids.extend(rng.choose_element(&move_pool.support_moves));
    move_ids.extend(skipped_attacks.into_iter().take(MAX_FALLBACK_ATTACK_COUNT));
    move_ids
}
