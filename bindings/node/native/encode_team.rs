//! Encodes a team as 16-bit code units, which `src/decode-team.ts` converts to objects.
//!
//! Creating each object and string through Node-API takes several times as long as Showdown's own parser. Here a known
//! name is its index in a table that JavaScript fetches once. The first code unit is the source format. Each field is a
//! tag followed by its value, and a set has exactly the fields that it would have in Showdown.

use dexsmith::{
    Dex, Set, Team,
    dex::{AbilityId, ByStat, Id, ItemId, MoveId, NatureId, SpeciesId, TypeId},
    team::{Name, TeamFormat},
};
use napi::bindgen_prelude::Utf16String;

/// Replaces a name's index when its text follows.
const INLINE_TEXT_TAG: u16 = u16::MAX;

/// Must match `Tag` in `src/decode-team.ts`.
#[derive(Clone, Copy)]
enum Tag {
    Name,
    Species,
    Item,
    Ability,
    Moves,
    Nature,
    Evs,
    Gender,
    Ivs,
    Shiny,
    Level,
    Happiness,
    HiddenPower,
    Ball,
    Gigantamax,
    DynamaxLevel,
    Role,
    TeraType,
    UndefinedTeraType,
    End,
}

/// Selects the fields to encode.
#[derive(Clone, Copy)]
pub enum FieldSelection<'a> {
    /// The fields that Showdown's parser for the source format creates.
    Parsed,
    /// Every field that always has a value.
    Complete,
    /// Those fields, and the `role` and `speciesId` of a Random Battle set.
    Generated(&'a Dex),
    /// The fields that Showdown's validator writes into this input team.
    ChangedFrom(&'a Team, &'a Dex),
}

/// Returns the display names of each kind, indexed by numeric ID.
pub fn list_name_tables(dex: &Dex) -> Vec<Vec<&str>> {
    fn list_names<I: Id>(dex: &Dex) -> Vec<&str> {
        [""].into_iter().chain(dex.list_ids::<I>().map(|id| dex.get_name(id))).collect()
    }
    vec![
        list_names::<SpeciesId>(dex),
        list_names::<ItemId>(dex),
        list_names::<AbilityId>(dex),
        list_names::<MoveId>(dex),
        list_names::<NatureId>(dex),
        list_names::<TypeId>(dex),
    ]
}

pub fn encode_team(team: &Team, selection: FieldSelection<'_>) -> Utf16String {
    let mut encoder = TeamEncoder(Vec::with_capacity(64 * team.sets.len()));
    encoder.write_u16(match team.sets.first().map(|set| set.source.team_format) {
        Some(TeamFormat::Export) | None => 0,
        Some(TeamFormat::Packed) => 1,
        Some(TeamFormat::Json) => 2,
    });
    for (slot, set) in team.sets.iter().enumerate() {
        match selection {
            FieldSelection::Parsed => encoder.write_set(set, Some(set.source.team_format), None),
            FieldSelection::Complete => encoder.write_set(set, None, None),
            FieldSelection::Generated(dex) => {
                encoder.write_set(set, None, None);
                encoder.write_role(set, dex);
            }
            FieldSelection::ChangedFrom(input_team, dex) => {
                let input_set = input_team.sets.get(slot).unwrap_or(set);
                encoder.write_set(set, None, Some(input_set));
                encoder.write_changed_moves(set, input_set, dex);
            }
        }
        encoder.write_tag(Tag::End);
    }
    encoder.0.into()
}

struct TeamEncoder(Vec<u16>);

impl TeamEncoder {
    fn write_set(&mut self, set: &Set, source_format: Option<TeamFormat>, input_set: Option<&Set>) {
        let spans = &set.source;
        let is_packed = source_format == Some(TeamFormat::Packed);
        if !set.nickname.is_empty() {
            self.write_tag(Tag::Name).write_text(&set.nickname);
        } else if is_packed || source_format.is_none() || !spans.nickname.is_empty() {
            self.write_tag(Tag::Name).write_name(Some(&set.species));
        } else {
            self.write_tag(Tag::Name).write_u16(0);
        }
        self.write_tag(Tag::Species).write_name(Some(&set.species));
        self.write_tag(Tag::Item).write_name(set.item.as_ref());
        self.write_tag(Tag::Ability).write_name(set.ability.as_ref());
        if input_set.is_none() {
            self.write_tag(Tag::Moves).write_i32(set.moves.len() as i32);
            for move_name in &set.moves {
                self.write_name(Some(move_name));
            }
        }
        self.write_tag(Tag::Nature).write_name(set.nature.as_ref());
        if !is_packed || !spans.evs.is_empty() {
            self.write_tag(Tag::Evs).write_stats(&set.evs);
        }
        if !is_packed || set.gender.is_some() {
            self.write_tag(Tag::Gender).write_u16(set.gender.map_or(0, |gender| gender as u16 + 1));
        }
        if !is_packed || !spans.ivs.is_empty() {
            self.write_tag(Tag::Ivs).write_stats(&set.ivs);
        }
        if set.shiny || input_set.is_some_and(|input_set| input_set.shiny) {
            self.write_tag(Tag::Shiny).write_u16(set.shiny.into());
        }
        if matches!(source_format, None | Some(TeamFormat::Export)) || !spans.level.is_empty() {
            self.write_tag(Tag::Level).write_i32(set.level);
        }
        self.write_trailing_fields(set, is_packed, input_set);
    }

    fn write_role(&mut self, set: &Set, dex: &Dex) {
        if let Some(role) = set.source.role.to_option()
            && let Some(species_id) = set.source.role_species.to_option()
        {
            self.write_tag(Tag::Role).write_text(dex.get_name(role));
            self.write_text(dex.get_id_name(species_id));
        }
    }

    /// Showdown compatibility: `validateSet` keeps each move's text, and writes an ID for a move that it replaces.
    fn write_changed_moves(&mut self, set: &Set, input_set: &Set, dex: &Dex) {
        if set.moves == input_set.moves {
            return;
        }
        self.write_tag(Tag::Moves).write_i32(set.moves.len() as i32);
        for move_name in &set.moves {
            match move_name.get_id() {
                Some(id) if !input_set.moves.contains(move_name) => self.write_text(dex.get_id_name(id)),
                _ => self.write_name(Some(move_name)),
            }
        }
    }

    /// Showdown compatibility: packed text stores these values in one field, so `Teams.unpack` creates all or none.
    fn write_trailing_fields(&mut self, set: &Set, is_packed: bool, input_set: Option<&Set>) {
        let default_happiness = input_set.map_or(Set::DEFAULT_HAPPINESS, |input_set| input_set.happiness);
        let has_happiness = set.happiness != default_happiness || !set.source.happiness.is_empty();
        let has_dynamax_level = set.dynamax_level != Set::DEFAULT_DYNAMAX_LEVEL;
        let has_names = set.hidden_power.is_some() || set.ball.is_some() || set.tera_type.is_some();
        let has_values_after_happiness = has_names || set.gigantamax || has_dynamax_level;
        let writes_all_fields = is_packed && (has_happiness || has_values_after_happiness);
        let has_new_ball = set.ball.is_some() && input_set.is_none_or(|input_set| input_set.ball != set.ball);
        if writes_all_fields || has_happiness {
            self.write_tag(Tag::Happiness).write_i32(set.happiness);
        }
        if writes_all_fields || set.hidden_power.is_some() {
            self.write_tag(Tag::HiddenPower).write_name(set.hidden_power.as_ref());
        }
        if writes_all_fields || has_new_ball {
            self.write_tag(Tag::Ball).write_name(set.ball.as_ref());
        }
        if writes_all_fields || set.gigantamax {
            self.write_tag(Tag::Gigantamax).write_u16(set.gigantamax.into());
        }
        if writes_all_fields || has_dynamax_level {
            self.write_tag(Tag::DynamaxLevel).write_i32(set.dynamax_level);
        }
        if (writes_all_fields && has_values_after_happiness) || set.tera_type.is_some() {
            self.write_tag(Tag::TeraType).write_name(set.tera_type.as_ref());
        } else if writes_all_fields {
            self.write_tag(Tag::UndefinedTeraType);
        }
    }

    fn write_tag(&mut self, tag: Tag) -> &mut Self {
        self.write_u16(tag as u16);
        self
    }

    fn write_u16(&mut self, value: u16) {
        self.0.push(value);
    }

    fn write_i32(&mut self, value: i32) {
        self.0.extend([value as u16, (value >> 16) as u16]);
    }

    fn write_stats(&mut self, stats: &ByStat<i32>) {
        for value in stats.0 {
            self.write_i32(value);
        }
    }

    fn write_text(&mut self, text: &str) {
        self.write_u16(INLINE_TEXT_TAG);
        self.write_i32(text.encode_utf16().count() as i32);
        self.0.extend(text.encode_utf16());
    }

    fn write_name<I: Id>(&mut self, name: Option<&Name<I>>) {
        match name {
            None => self.write_u16(0),
            Some(Name::Known(id)) => self.write_u16(id.to_index() as u16),
            Some(Name::Unknown(text)) => self.write_text(text),
        }
    }
}
