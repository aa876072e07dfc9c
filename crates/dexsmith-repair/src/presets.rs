//! The roles and sets of Showdown's random-team data that are usable in a format.

use dexsmith_dex::{
    AbilityId, Game, ItemId, Move, MoveId, SetListId, Species, TypeId, games,
    random::{SetTemplate, SpeciesEntry},
    set_lists::*,
};

use crate::context::FormatContext;

/// A role with fewer legal moves than this is not used.
const MIN_ROLE_MOVE_COUNT: usize = 3;

/// The EV limit that set templates are written for.
const TEMPLATE_EV_LIMIT: i32 = 510;

/// A role or a set template of one species.
pub struct Preset {
    /// Its legal moves.
    pub moves: Vec<MoveId>,
    pub abilities: Vec<AbilityId>,
    pub tera_types: Vec<TypeId>,
    /// The item of the Mega or other battle-only forme that the role is for.
    pub forme_item: Option<ItemId>,
    /// The complete set, which also specifies move slots, items, natures and EVs.
    pub template: Option<SetTemplate>,
}

/// Returns the presets of the first group of lists that has any for `species`.
pub fn list_presets(species: &Species, legal_moves: &[MoveId], context: &FormatContext) -> Vec<Preset> {
    let dex = context.get_dex();
    let other_formes = dex.get_list(species.other_formes);
    let mut presets = Vec::new();
    for list_ids in list_sources(context) {
        let lists = list_ids.iter().filter_map(|&list_id| dex.get_set_list(list_id));
        let entries = lists.flat_map(|list| dex.get_list(list.entries));
        for entry in entries.filter(|entry| entry.species == species.id || other_formes.contains(&entry.species)) {
            let Some(forme) = context.game.get_species(entry.species) else { continue };
            if forme.id == species.id {
                add_entry_presets(entry, None, legal_moves, &context.game, &mut presets);
            } else if forme.battle_only.contains(species.id) && forme.nonstandard == species.nonstandard {
                let forme_item = dex.get_list(forme.required_items).first().copied();
                add_entry_presets(entry, forme_item, legal_moves, &context.game, &mut presets);
            }
        }
        if !presets.is_empty() {
            break;
        }
    }
    presets
}

/// Returns groups of set lists, in descending order of relevance to the format.
fn list_sources(context: &FormatContext) -> Vec<&'static [SetListId]> {
    let game = &context.game;
    let mut sources: Vec<&[SetListId]> = Vec::new();
    if context.is_doubles {
        sources.push(&[GEN9_DOUBLES]);
    } else if context.limits.max_total_evs == Some(TEMPLATE_EV_LIMIT) && game.get_id() != games::GEN8BDSP {
        sources.push(match game.get_generation() {
            9 => &[
                GEN9_FACTORY_UBER,
                GEN9_FACTORY_OU,
                GEN9_FACTORY_UU,
                GEN9_FACTORY_RU,
                GEN9_FACTORY_NU,
                GEN9_FACTORY_PU,
            ],
            8 => &[
                GEN8_FACTORY_UBER,
                GEN8_FACTORY_OU,
                GEN8_FACTORY_UU,
                GEN8_FACTORY_RU,
                GEN8_FACTORY_NU,
                GEN8_FACTORY_PU,
            ],
            7 => &[
                GEN7_FACTORY_UBER,
                GEN7_FACTORY_OU,
                GEN7_FACTORY_UU,
                GEN7_FACTORY_RU,
                GEN7_FACTORY_NU,
                GEN7_FACTORY_PU,
            ],
            6 => &[
                GEN6_FACTORY_UBER,
                GEN6_FACTORY_OU,
                GEN6_FACTORY_UU,
                GEN6_FACTORY_RU,
                GEN6_FACTORY_NU,
                GEN6_FACTORY_PU,
            ],
            _ => &[],
        });
    }
    sources.push(match game.get_generation() {
        _ if game.is_based_on(games::CHAMPIONS) => &[CHAMPIONS],
        _ if game.get_id() == games::GEN8BDSP => &[BDSP],
        _ if game.get_id() == games::GEN7LETSGO => &[LETS_GO],
        1 => &[GEN1],
        2 => &[GEN2],
        3 => &[GEN3],
        4 => &[GEN4],
        5 => &[GEN5],
        6 => &[GEN6],
        7 => &[GEN7],
        8 => &[GEN8],
        _ => &[GEN9, GEN9_BABY, GEN9_CAP],
    });
    // National Dex formats have species that only earlier lists contain.
    if game.get_generation() >= 8 {
        sources.extend([&[GEN8][..], &[GEN7]]);
    }
    sources
}

fn add_entry_presets(
    entry: &SpeciesEntry,
    forme_item: Option<ItemId>,
    legal_moves: &[MoveId],
    game: &Game,
    presets: &mut Vec<Preset>,
) {
    let dex = game.get_dex();
    let filter_legal = |moves: &[MoveId]| -> Vec<MoveId> {
        let is_legal =
            |id: &MoveId| game.get_row::<Move>(*id).is_some_and(|data| legal_moves.contains(&data.base_move));
        moves.iter().copied().filter(is_legal).collect()
    };
    for template in dex.get_list(entry.sets) {
        let slots = dex.get_list(template.moves).iter().map(|slot| filter_legal(dex.get_list(slot.values)));
        let slots: Vec<_> = slots.collect();
        if slots.iter().all(|moves| !moves.is_empty()) {
            presets.push(Preset {
                moves: slots.concat(),
                abilities: dex.get_list(template.ability.values).into(),
                tera_types: dex.get_list(template.tera_type.values).into(),
                forme_item,
                template: Some(*template),
            });
        }
    }
    let mut add_role = |moves: &[MoveId], abilities: &[AbilityId], tera_types: &[TypeId]| {
        let moves = filter_legal(moves);
        if moves.len() >= MIN_ROLE_MOVE_COUNT {
            let abilities = abilities.into();
            presets.push(Preset { moves, abilities, tera_types: tera_types.into(), forme_item, template: None });
        }
    };
    for role in dex.get_list(entry.roles) {
        add_role(dex.get_list(role.moves), dex.get_list(role.abilities), dex.get_list(role.types));
    }
    let move_lists = [entry.essential_moves, entry.moves, entry.exclusive_moves].map(|list| dex.get_list(list));
    add_role(&move_lists.concat(), &[], &[]);
}
