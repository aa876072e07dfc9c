//! Conversion of one line to the event that would write it.

use super::event_builder::{EventBuilder, PartialObject, parse_canonical_integer};
use crate::{
    compile::{NamePreference, resolve_source},
    protocol::{BOOST_IDS, Command, Effectiveness, Line, PokemonIndex, ProtocolName, SLOT_LETTERS, Status, Weather},
    script::{EventCategory, EventKey, Node, Object, StageKey, Value, allocate_list},
};

/// A line with more fields is imported as `raw`, which keeps the script within its limit on values.
const MAX_EXTRA_FIELD_COUNT: usize = 8;

/// An event, and the number of the line's fields that it accounts for.
type EventPrefix<'a> = (PartialObject<'a>, usize);

impl<'a> EventBuilder<'a, '_> {
    /// Returns `None` if only `raw` can write `line`.
    pub fn convert_line(&self, line: &Line<'a>) -> Option<PartialObject<'a>> {
        let key = match line.command {
            Command::Switch | Command::Drag => EventKey::Switch,
            Command::Move => EventKey::Move,
            Command::SuperEffective | Command::Resisted => EventKey::Effective,
            Command::Unboost => EventKey::Boost,
            Command::Activate if line.get_field(1) == "move: Protect" => EventKey::Protected,
            Command::EndItem if line.get_field(2) == "[eat]" => EventKey::Eat,
            command => EventKey::from_command(command)?,
        };
        let (event, used_field_count) = match (key, key.get_category()) {
            (_, EventCategory::Room | EventCategory::Result) => return self.convert_room_or_result(key, line),
            (_, EventCategory::Side) => (
                self.create_event()
                    .with_value(EventKey::Side, self.get_short_side_name(line.get_field(0))?)
                    .with_value(key, line.get_field(1)),
                2,
            ),
            (_, EventCategory::Field) => self.convert_field_effect(key, line.get_field(0))?,
            (EventKey::Switch, _) => (self.convert_switch(line)?, 3),
            (EventKey::Move, _) => (self.convert_move(line)?, 3),
            (EventKey::Miss, _) => self.convert_miss(line)?,
            _ => self.convert_pokemon_effect(key, line)?,
        };
        let extra_fields = line.fields.get(used_field_count..)?;
        if extra_fields.len() > MAX_EXTRA_FIELD_COUNT {
            return None;
        }
        if !extra_fields.is_empty() {
            self.add_extras(event, extra_fields);
        }
        Some(event)
    }

    fn convert_field_effect(&self, key: EventKey, field: &'a str) -> Option<EventPrefix<'a>> {
        let value: Node<'a> = match key {
            _ if (EventKey::ClearAllBoosts..=EventKey::Combine).contains(&key) => {
                return Some((self.create_event().with_value(key, true), 0));
            }
            EventKey::Time => parse_canonical_integer(field).filter(|&time| time >= 0)?.into(),
            EventKey::Weather => Weather::from_name(field)
                .filter(|weather| weather.protocol_name == field)
                .map_or(field, |weather| weather.keyword)
                .into(),
            _ => field.into(),
        };
        Some((self.create_event().with_value(key, value), 1))
    }

    fn convert_miss(&self, line: &Line<'a>) -> Option<EventPrefix<'a>> {
        let event = self
            .create_event()
            .with_value(EventKey::Miss, true)
            .with_value(EventKey::By, self.get_short_pokemon_name(line.get_field(0))?);
        Some(match self.get_short_pokemon_name(line.get_field(1)) {
            Some(target) => (event.with_value(EventKey::Who, target), 2),
            None => (event, 1),
        })
    }

    fn convert_pokemon_effect(&self, key: EventKey, line: &Line<'a>) -> Option<EventPrefix<'a>> {
        let subject = line.get_field(0);
        let field = line.get_field(1);
        let event = self.create_event().with_value(EventKey::Who, self.get_short_pokemon_name(subject)?);
        let parse_status = || Status::from_name(field).filter(|status| status.get_code() == field);
        let is_current_status = |status| {
            self.state
                .find_by_protocol_name(subject)
                .is_some_and(|index| self.state[index].health.status == Some(status))
        };
        let (value, used_field_count): (Node<'a>, _) = match (key, key.get_category()) {
            (_, EventCategory::Hp) => return Some((self.add_hp_change(event, key, subject, field), 2)),
            (EventKey::Becomes | EventKey::Reveal, _) => {
                return Some((self.add_species_change(event, key, subject, field), 2));
            }
            (_, EventCategory::NoArgument) => (true.into(), 1),
            (_, EventCategory::Number) => {
                let maximum = if key == EventKey::Hits { 999 } else { 2 };
                (parse_canonical_integer(field).filter(|number| (0..=maximum).contains(number))?.into(), 2)
            }
            (_, EventCategory::Pokemon) => (self.get_short_pokemon_name(field)?.into(), 2),
            (EventKey::Effective, _) if line.command == Command::Resisted => {
                (Effectiveness::Resisted.get_keyword().into(), 1)
            }
            (EventKey::Effective, _) => (Effectiveness::Super.get_keyword().into(), 1),
            (EventKey::Protected, _) => (true.into(), 2),
            (EventKey::Eat, _) => (field.into(), 3),
            (EventKey::Cure, _) if line.get_field(2) == "[msg]" && parse_status().is_some_and(is_current_status) => {
                (true.into(), 3)
            }
            (EventKey::Status | EventKey::Cure, _) => (parse_status()?.get_keyword().into(), 2),
            (EventKey::Cant, _) => (parse_status().map_or(field, |status| status.get_keyword()).into(), 2),
            (EventKey::Boost | EventKey::SetBoost, _) => (self.convert_stage_change(line)?.into(), 3),
            _ => (field.into(), 2),
        };
        Some((event.with_value(key, value), used_field_count))
    }

    fn convert_stage_change(&self, line: &Line<'a>) -> Option<PartialObject<'a>> {
        let stat = BOOST_IDS.iter().position(|&id| id == line.get_field(1))?;
        let amount = parse_canonical_integer(line.get_field(2)).filter(|amount| (-99..=99).contains(amount))?;
        let value: Node<'a> = match (line.command, amount) {
            (Command::Unboost, 0) => "-0".into(),
            (Command::Unboost, _) => (-amount).into(),
            _ => amount.into(),
        };
        Some(Object::new(StageKey::get_schema(), self.arena).with_value(stat as u8, value))
    }

    /// Adds `hp`, and `key` if the direction of the change does not imply it.
    fn add_hp_change(
        &self,
        event: PartialObject<'a>,
        key: EventKey,
        subject: &str,
        hp_field: &'a str,
    ) -> PartialObject<'a> {
        if let Some(index) = self.state.find_by_protocol_name(subject)
            && let health = self.state[index].health
            && let Some(hp) = self.parse_exact_hp(index, hp_field, health.status)
        {
            let implied_key = if hp > health.hp.into() { EventKey::Heal } else { EventKey::Damage };
            return match key {
                EventKey::SetHp => event.with_value(key, hp),
                _ if key == implied_key => event.with_value(EventKey::Hp, hp),
                _ => event.with_value(key, true).with_value(EventKey::Hp, hp),
            };
        }
        event.with_value(key, true).with_value(EventKey::HpText, hp_field)
    }

    fn add_species_change(
        &self,
        event: PartialObject<'a>,
        key: EventKey,
        subject: &'a str,
        details: &'a str,
    ) -> PartialObject<'a> {
        let species = details.split(',').next().unwrap_or_default();
        let is_derived = key == EventKey::Becomes
            && self
                .state
                .find_by_protocol_name(subject)
                .is_some_and(|index| self.matches_details(index, species, details));
        if !is_derived {
            event.with_value(EventKey::Who, subject).set_value(EventKey::Details, details);
        }
        if key == EventKey::Reveal { event.with_value(key, true) } else { event.with_value(key, species) }
    }

    /// Returns `true` if the compiler would write `details` for the Pokémon as `species`.
    fn matches_details(&self, index: PokemonIndex, species: &str, details: &str) -> bool {
        let pokemon = &self.state[index];
        pokemon.format_details(species, pokemon.tera_type.as_deref()) == details
    }

    fn convert_switch(&self, line: &Line<'a>) -> Option<PartialObject<'a>> {
        let subject = self.state.parse_protocol_name(line.get_field(0))?;
        let details = line.get_field(1);
        let hp_field = line.get_field(2);
        let event = self.convert_team_member_switch(subject, details, hp_field).unwrap_or_else(|| {
            self.create_event()
                .with_value(EventKey::Switch, line.get_field(0))
                .with_value(EventKey::Details, details)
                .with_value(EventKey::HpText, hp_field)
        });
        Some(if line.command == Command::Drag { event.with_value(EventKey::Forced, true) } else { event })
    }

    /// Returns `None` unless `subject` is a team member that can switch in.
    fn convert_team_member_switch(
        &self,
        subject: ProtocolName<'a>,
        details: &'a str,
        hp_field: &'a str,
    ) -> Option<PartialObject<'a>> {
        let slot = subject.slot.filter(|slot| self.setup.game_type.get_slots(subject.side).contains(slot))?;
        let index = self.state.find_by_nickname(subject.side, subject.name)?;
        let pokemon = &self.state[index];
        if pokemon.has_fainted || self.state.find_slot(index).is_some() {
            return None;
        }
        let event = self.create_event().with_value(
            EventKey::Switch,
            self.find_unambiguous_name(index, subject.name, NamePreference::AbleToSwitchIn)?,
        );
        if self.state.find_default_slot(subject.side) != Some(slot) {
            event.set_value(EventKey::Slot, SLOT_LETTERS[slot]);
        }
        if !self.matches_details(index, &pokemon.species, details) {
            event.set_value(EventKey::Details, details);
        }
        let mut status = pokemon.health.status;
        if status.is_some() && !hp_field.contains(' ') {
            event.set_value(EventKey::Cure, true);
            status = None;
        }
        match self.parse_exact_hp(index, hp_field, status) {
            Some(hp) if hp == i64::from(pokemon.health.hp) => {}
            Some(hp) => event.set_value(EventKey::Hp, hp),
            None => event.set_value(EventKey::HpText, hp_field),
        }
        Some(event)
    }

    fn convert_move(&self, line: &Line<'a>) -> Option<PartialObject<'a>> {
        let user = line.get_field(0);
        let move_name = line.get_field(1);
        let target = line.get_field(2);
        let event = self
            .create_event()
            .with_value(EventKey::Who, self.get_short_pokemon_name(user)?)
            .with_value(EventKey::Move, move_name);
        if target.is_empty() {
            return Some(event.with_value(EventKey::Target, Value::Null));
        }
        let default_target = self
            .state
            .find_by_protocol_name(user)
            .and_then(|user| self.state.find_default_target(self.find_move(move_name).as_ref(), user, self.dex));
        if !self.find_active_pokemon(target).is_some_and(|(index, _)| Some(index) == default_target) {
            event.set_value(EventKey::Target, self.get_short_pokemon_name(target)?);
        }
        Some(event)
    }

    fn convert_room_or_result(&self, key: EventKey, line: &Line<'a>) -> Option<PartialObject<'a>> {
        // The compiler writes only the short names of `chat`, `join` and `leave`.
        if line.command_name != line.command.get_name() || line.fields.is_empty() != (key == EventKey::Tie) {
            return None;
        }
        let value: Node<'a> = match key {
            EventKey::Chat => return self.convert_chat(line),
            EventKey::Tie => true.into(),
            EventKey::Win => self.find_side_name(self.setup.replay.find_winning_side(line.get_text_from(0))?)?.into(),
            _ => line.get_text_from(0).into(),
        };
        Some(self.create_event().with_value(key, value))
    }

    fn convert_chat(&self, line: &Line<'a>) -> Option<PartialObject<'a>> {
        let author_field = line.get_field(0);
        let text = line.get_text_from(1);
        if line.fields.len() < 2 || text.starts_with('/') {
            return None;
        }
        let author = [author_field.trim_start_matches(['☆', ' ']), author_field].into_iter().find(|&author| {
            let (rank, name) = self.get_resolver().resolve_chat_author(Some(author));
            author_field.strip_prefix(rank) == Some(name)
        })?;
        Some(self.create_event().with_value(EventKey::Chat, text).with_value(EventKey::By, author))
    }

    /// Adds `args`, `from`, `of`, `silent` and `tags`, which the compiler writes in this order.
    fn add_extras(&self, event: &mut Object<'a>, fields: &[&'a str]) {
        let (arguments, mut tags) =
            fields.split_at(fields.iter().position(|field| field.starts_with('[')).unwrap_or(fields.len()));
        if !arguments.is_empty() {
            event.set_value(EventKey::Args, allocate_list(self.arena, arguments.iter().copied()));
        }
        if let [tag, rest @ ..] = tags
            && let Some(source) = tag.strip_prefix("[from] ").and_then(|source| self.get_short_source_name(source))
        {
            event.set_value(EventKey::From, source);
            tags = rest;
        }
        if let [tag, rest @ ..] = tags
            && let Some(owner) = tag.strip_prefix("[of] ").and_then(|owner| self.get_short_pokemon_name(owner))
        {
            event.set_value(EventKey::Of, owner);
            tags = rest;
        }
        if let ["[silent]", rest @ ..] = tags {
            event.set_value(EventKey::Silent, true);
            tags = rest;
        }
        if !tags.is_empty() {
            event.set_value(EventKey::Tags, allocate_list(self.arena, tags.iter().copied()));
        }
    }

    /// Returns the shortest `from` that compiles to the value of a `[from]` tag.
    fn get_short_source_name(&self, tag_value: &'a str) -> Option<&'a str> {
        let short_name = tag_value
            .strip_prefix("item: ")
            .or_else(|| tag_value.strip_prefix("ability: "))
            .or_else(|| Status::from_name(tag_value).map(|status| status.get_keyword()))
            .or_else(|| Weather::from_name(tag_value).map(|weather| weather.keyword));
        short_name.into_iter().chain([tag_value]).find(|name| {
            let source = resolve_source(name, self.dex);
            tag_value.strip_prefix(source.kind.get_prefix()) == Some(source.name)
        })
    }
}
