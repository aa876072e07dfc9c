//! The state that the viewer shows at each step. `viewer.js` documents the JSON.
//!
//! A step changes little, so each distinct value is interned and a frame contains only indexes.

use std::hash::Hash;

use compact_str::CompactString;
use dexsmith_dex::{Dex, TypeId};
use foldhash::HashMap;
use serde_json::to_string;
use smallvec::SmallVec;

use crate::{
    protocol::{MAX_SIDE_COUNT, MAX_SLOT_COUNT, PokemonIndex, Status},
    render::{
        display_state::DisplayState,
        labels::{HpFraction, get_gender_symbol, list_stage_labels, truncate_name},
        move_use::MoveUse,
    },
    state::Pokemon,
};

/// The maximum number of Pokémon listed for a side. A Box can have more than fit on a page.
const MAX_LISTED_COUNT: usize = 24;

/// Assigns consecutive indexes to distinct values.
struct Interner<T>(HashMap<T, usize>);

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<T: Hash + Eq> Interner<T> {
    fn intern_value(&mut self, value: T) -> usize {
        let next_index = self.0.len();
        *self.0.entry(value).or_insert(next_index)
    }

    /// Applies `to_row` to each value, in the order of the indexes.
    fn collect_rows<'a, R>(&'a self, to_row: impl Fn(&'a T) -> R) -> Vec<R> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_unstable_by_key(|&(_, index)| index);
        entries.into_iter().map(|(value, _)| to_row(value)).collect()
    }
}

/// Indexes in the table of texts.
type LabelList = Vec<usize>;

/// A Pokémon in a side's list.
#[derive(PartialEq, Eq, Hash)]
struct MemberView {
    name_index: usize,
    hp: HpFraction,
    status: &'static str,
}

/// What is shown of a Pokémon on the field, in addition to its [`MemberView`].
#[derive(PartialEq, Eq, Hash)]
struct ActivePokemonView {
    description_index: usize,
    types: SmallVec<TypeId, 4>,
    stages: LabelList,
    conditions: LabelList,
}

#[derive(PartialEq, Eq, Hash)]
struct SideView {
    /// For each Pokémon on the field: the indexes of its two views, its HP, its maximum HP and its role in the move.
    slots: SmallVec<(usize, usize, u32, u32, &'static str), MAX_SLOT_COUNT>,
    member_indexes: SmallVec<usize, 6>,
    remaining_count: usize,
    team_size: usize,
    conditions_index: usize,
    is_winner: bool,
}

#[derive(Default)]
pub(super) struct FrameTables {
    texts: Interner<CompactString>,
    members: Interner<MemberView>,
    active_views: Interner<ActivePokemonView>,
    label_lists: Interner<LabelList>,
    sides: Interner<SideView>,
    /// For each step: the turn, and the indexes of the field's labels, the move's name, the result and each side.
    frames: Vec<SmallVec<usize, { 4 + MAX_SIDE_COUNT }>>,
}

impl FrameTables {
    pub fn record_frame(&mut self, turn_number: usize, move_use: Option<&MoveUse>, display: &DisplayState, dex: &Dex) {
        let field_labels = self.intern_labels(display.list_field_conditions());
        let mut frame = SmallVec::from([
            turn_number,
            self.label_lists.intern_value(field_labels),
            self.texts.intern_value(move_use.map(|move_use| move_use.move_name.clone()).unwrap_or_default()),
            self.texts.intern_value(display.format_result().unwrap_or_default().into()),
        ]);
        frame.extend(display.battle.list_sides().map(|side| self.intern_side(side, move_use, display, dex)));
        self.frames.push(frame);
    }

    pub fn to_json(&self, dex: &Dex) -> String {
        let list_type_names =
            |view: &ActivePokemonView| view.types.iter().map(|&id| dex.get_name(id)).collect::<Vec<_>>();
        // Serializing strings and integers cannot fail.
        let [texts, members, active_views, label_lists, sides, frames] =
            [
                to_string(&self.texts.collect_rows(CompactString::as_str)),
                to_string(&self.members.collect_rows(|member| (member.name_index, member.hp.0, member.status))),
                to_string(&self.active_views.collect_rows(|view| {
                    (view.description_index, list_type_names(view), &view.stages, &view.conditions)
                })),
                to_string(&self.label_lists.collect_rows(Vec::as_slice)),
                to_string(&self.sides.collect_rows(|side| {
                    (
                        &side.slots[..],
                        &side.member_indexes[..],
                        side.remaining_count,
                        side.team_size,
                        side.conditions_index,
                        side.is_winner,
                    )
                })),
                to_string(&self.frames.iter().map(SmallVec::as_slice).collect::<Vec<_>>()),
            ]
            .map(Result::unwrap_or_default);
        format!(
            r#"{{"texts":{texts},"members":{members},"activeViews":{active_views},"labelLists":{label_lists},"sides":{sides},"frames":{frames}}}"#
        )
    }

    fn intern_labels(&mut self, labels: impl Iterator<Item = String>) -> LabelList {
        labels.map(|label| self.texts.intern_value(label.into())).collect()
    }

    fn intern_side(&mut self, side: usize, move_use: Option<&MoveUse>, display: &DisplayState, dex: &Dex) -> usize {
        let team = &display.battle.sides[side].team;
        let side_state = &display.sides[side];
        let team_size = display.get_team_size(side);
        let slots = display.battle.list_slot_occupants(side).map(|index| {
            let pokemon = &display.battle[index];
            let role = match move_use {
                Some(move_use) if move_use.user == index => "user",
                Some(move_use) if move_use.targets.contains(&index) => "target",
                _ => "",
            };
            (
                self.intern_member(pokemon),
                self.intern_active_view(index, display, dex),
                pokemon.health.hp,
                pokemon.health.max_hp,
                role,
            )
        });
        let slots = slots.collect();
        let mut member_indexes: SmallVec<_, _> =
            team.iter().take(MAX_LISTED_COUNT).map(|pokemon| self.intern_member(pokemon)).collect();
        let unknown_count = team_size.saturating_sub(team.len() + side_state.unsent_species.len());
        let unsent_names =
            side_state.unsent_species.iter().map(String::as_str).chain(std::iter::repeat_n("?", unknown_count));
        for name in unsent_names.take(MAX_LISTED_COUNT - member_indexes.len()) {
            let name_index = self.texts.intern_value(name.into());
            member_indexes.push(self.members.intern_value(MemberView { name_index, hp: HpFraction::FULL, status: "" }));
        }
        let condition_labels = self.intern_labels(side_state.conditions.list_labels());
        let conditions_index = self.label_lists.intern_value(condition_labels);
        let remaining_count = team_size.saturating_sub(display.battle.sides[side].fainted_count);
        self.sides.intern_value(SideView {
            slots,
            member_indexes,
            remaining_count,
            team_size,
            conditions_index,
            is_winner: side_state.is_winner,
        })
    }

    fn intern_member(&mut self, pokemon: &Pokemon) -> usize {
        let name_index = self.texts.intern_value(pokemon.name.clone());
        let status = if pokemon.has_fainted { "ko" } else { pokemon.health.status.map_or("", Status::get_code) };
        self.members.intern_value(MemberView { name_index, hp: HpFraction::from_pokemon(pokemon), status })
    }

    fn intern_active_view(&mut self, index: PokemonIndex, display: &DisplayState, dex: &Dex) -> usize {
        let pokemon = &display.battle[index];
        let view = ActivePokemonView {
            description_index: self.texts.intern_value(truncate_name(&describe_pokemon(pokemon)).into()),
            types: display.battle.list_types(index, dex),
            stages: self.intern_labels(list_stage_labels(pokemon)),
            conditions: self.intern_labels(display.list_pokemon_conditions(index)),
        };
        self.active_views.intern_value(view)
    }
}

/// Returns the gender, the species unless it is the nickname, and the level: `♀ Tyranitar Lv. 50`.
fn describe_pokemon(pokemon: &Pokemon) -> CompactString {
    let mut description: CompactString = get_gender_symbol(pokemon).into_iter().collect();
    let species = Some(pokemon.get_displayed_species()).filter(|&species| species != pokemon.name);
    let level = pokemon.details_suffix.split(", ").find_map(|detail| detail.strip_prefix('L'));
    for word in species.into_iter().chain(level.into_iter().flat_map(|level| ["Lv.", level])) {
        if !description.is_empty() {
            description.push(' ');
        }
        description.push_str(word);
    }
    description
}
