//! Ranks the items that match a set's moves.

use dexsmith_dex::{Game, Item, ItemId, Species, Stat, TypeId, games, items::*, types};
use dexsmith_team::Set;
use smallvec::SmallVec;

use super::moveset_profile::MovesetProfile;
use crate::{context::FormatContext, rng::Rng};

const TYPE_BOOSTING_ITEMS: [(TypeId, ItemId); 18] = [
    (types::BUG, SILVER_POWDER),
    (types::DARK, BLACK_GLASSES),
    (types::DRAGON, DRAGON_FANG),
    (types::ELECTRIC, MAGNET),
    (types::FAIRY, FAIRY_FEATHER),
    (types::FIGHTING, BLACK_BELT),
    (types::FIRE, CHARCOAL),
    (types::FLYING, SHARP_BEAK),
    (types::GHOST, SPELL_TAG),
    (types::GRASS, MIRACLE_SEED),
    (types::GROUND, SOFT_SAND),
    (types::ICE, NEVER_MELT_ICE),
    (types::NORMAL, SILK_SCARF),
    (types::POISON, POISON_BARB),
    (types::PSYCHIC, TWISTED_SPOON),
    (types::ROCK, HARD_STONE),
    (types::STEEL, METAL_COAT),
    (types::WATER, MYSTIC_WATER),
];

/// Items that benefit any set, in descending order of preference.
const FALLBACK_ITEMS: &[ItemId] =
    &[LEFTOVERS, SITRUS_BERRY, LUM_BERRY, MIRACLE_BERRY, SHELL_BELL, SCOPE_LENS, GOLD_BERRY, ORAN_BERRY];

/// Returns items in ascending order of preference.
pub fn rank_items(
    species: &Species,
    preset_item: Option<ItemId>,
    profile: &MovesetProfile,
    teammates: &[Set],
    context: &FormatContext,
    rng: &mut Rng,
) -> SmallVec<ItemId, 16> {
    let game = &context.game;
    if !species.required_items.is_empty() {
        return game.get_dex().get_list(species.required_items).iter().rev().copied().collect();
    }
    let band_or_specs = if profile.attack_stat == Stat::Atk { CHOICE_BAND } else { CHOICE_SPECS };
    let preferred_items: &[ItemId] =
        if species.can_evolve.is_set() && game.get_generation() >= 5 && profile.status_move_count > 0 {
            &[EVIOLITE]
        } else if profile.status_move_count == 0 && profile.main_attack_count >= 3 && !profile.has_single_use_move {
            &[band_or_specs, CHOICE_SCARF, LIFE_ORB, EXPERT_BELT, ASSAULT_VEST]
        } else if context.is_doubles {
            &[SITRUS_BERRY, FOCUS_SASH, LIFE_ORB, COVERT_CLOAK, SAFETY_GOGGLES, LEFTOVERS]
        } else if profile.is_defensive {
            &[LEFTOVERS, HEAVY_DUTY_BOOTS, ROCKY_HELMET]
        } else {
            &[LIFE_ORB, LEFTOVERS, FOCUS_SASH, LUM_BERRY]
        };
    let type_boost = TYPE_BOOSTING_ITEMS.iter().find(|(type_id, _)| profile.first_attack_type == Some(*type_id));
    let mut item_ids: SmallVec<_, _> = FALLBACK_ITEMS.iter().rev().copied().collect();
    item_ids.extend(type_boost.map(|&(_, item_id)| item_id));
    let first_preferred_index = item_ids.len();
    item_ids.extend(preferred_items);
    rng.shuffle_elements(&mut item_ids[first_preferred_index..]);
    // Let's Go has no held items except Mega Stones, although Showdown's data lists the others.
    if game.get_id() == games::GEN7LETSGO {
        item_ids.clear();
    }
    let is_mega_stone = |id: &ItemId| game.get_row::<Item>(*id).is_some_and(|item| !item.mega_evolutions.is_empty());
    let list_held_items = || teammates.iter().filter_map(|teammate| teammate.item.as_ref()?.get_id());
    // Items that no teammate holds rank higher, which Item Clause may require.
    item_ids.sort_by_key(|&item_id| list_held_items().all(|held_item| held_item != item_id));
    item_ids.extend(preset_item.filter(|item_id| !is_mega_stone(item_id)));
    if !list_held_items().any(|item_id| is_mega_stone(&item_id)) {
        item_ids
            .extend(preset_item.filter(is_mega_stone).or_else(|| rng.choose_element(&list_mega_stones(species, game))));
    }
    item_ids.retain(|item_id| {
        game.get_row::<Item>(*item_id)
            .is_some_and(|item| item.generation <= game.get_generation() && item.nonstandard.is_none())
    });
    item_ids
}

fn list_mega_stones(species: &Species, game: &Game) -> SmallVec<ItemId, 2> {
    let dex = game.get_dex();
    dex.get_list(species.other_formes)
        .iter()
        .filter_map(|&forme_id| game.get_species(forme_id))
        .filter(|forme| {
            forme.is_mega.is_set() && forme.battle_only.contains(species.id) && forme.nonstandard == species.nonstandard
        })
        .filter_map(|forme| dex.get_list(forme.required_items).first().copied())
        .collect()
}
