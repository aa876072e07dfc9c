//! The sequence of turns, and the lines derived around their events: spacers, faints, upkeep and the result.

use std::cell::LazyCell;

use dexsmith_diagnostic::{Span, quote_text};

use super::compiler::{Compiler, Vacancy};
use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    protocol::{
        Command, GameType, Line, MAX_SIDE_COUNT, MAX_SLOT_COUNT, PokemonIndex, PokemonReference, create_message,
    },
    script::{EventCategory, EventKey, ExactTurnKey, KeySet, Node, Object, PARAMETER_KEYS, TurnMarker},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnKind {
    /// The events before turn 1, which have no derived spacers or upkeep.
    Start,
    Numbered,
}

/// The derived lines that the current turn has not written yet.
struct PendingLines {
    spacer: bool,
    end_of_turn: bool,
    upkeep: bool,
}

/// Returns the key that determines the kind of an event, or `None` for a marker.
#[inline]
fn find_primary_key(item: &Node<'_>) -> Option<EventKey> {
    const PRIMARY_KEYS: KeySet =
        PARAMETER_KEYS.complement().union(EventKey::create_set(&[EventKey::Switch, EventKey::Move]));
    Some(EventKey::find_first(item.as_object()?, PRIMARY_KEYS).unwrap_or(EventKey::Note))
}

#[inline]
fn is_room_key(key: EventKey) -> bool {
    key == EventKey::Note || key.get_category() == EventCategory::Room
}

/// Returns `true` for an event that is not part of the battle, such as chat or a note.
#[inline]
pub(crate) fn is_room_event(item: &Node<'_>) -> bool {
    find_primary_key(item).is_some_and(is_room_key)
}

fn contains_faint(event: &Object<'_>) -> bool {
    let nested_nodes = event.get_list(EventKey::Targets).iter().chain(event.get_node(EventKey::UserEffects));
    event.has_key(EventKey::Faint)
        || event.get_text(EventKey::Raw).is_some_and(|line| Command::Faint.matches_line(line))
        || nested_nodes.filter_map(Node::as_object).any(contains_faint)
}

impl Compiler<'_> {
    pub(super) fn compile_battle(&mut self, header: Option<&Node<'_>>, start: Option<&Node<'_>>, turns: &[Node<'_>]) {
        self.compile_header(header);
        // Damage in the header does not derive a faint after it.
        self.pending_faints.clear();
        // An imported battle can end at team preview.
        if header.is_none() || start.is_some() || !turns.is_empty() {
            self.compile_start(start);
        }
        for (number, turn) in (1i64..).zip(turns) {
            self.emit_message(&create_message!(Command::Turn, number));
            self.compile_turn(turn, TurnKind::Numbered);
            if self.should_abort(turn.span) {
                return;
            }
        }
        // After an error, a missing replacement can be an event that was skipped.
        if !self.should_abort(Span::default()) && !self.diagnostics.has_errors() {
            self.check_replacements();
        }
    }

    pub(super) fn emit_initial_weather(&mut self) {
        if let Some(weather) = &self.setup.initial_weather {
            self.emit_message(&create_message!(Command::Weather, weather.as_str()));
        }
    }

    fn compile_start(&mut self, start: Option<&Node<'_>>) {
        self.emit_separator(Command::BattleStart);
        self.emit_initial_weather();
        match start {
            Some(start) => self.compile_turn(start, TurnKind::Start),
            None => self.emit_default_leads(),
        }
    }

    /// Compiles a list of events and markers, or an `exact` object.
    pub fn compile_turn(&mut self, turn: &Node<'_>, kind: TurnKind) {
        self.is_exact = turn.as_object().is_some();
        let items = turn.as_object().map_or(turn.as_list(), |exact_turn| exact_turn.get_list(ExactTurnKey::Exact));
        let last_battle_index = items.iter().rposition(|item| !is_room_event(item));
        let last_action_index =
            items.iter().rposition(|item| matches!(find_primary_key(item), Some(EventKey::Move | EventKey::Cant)));
        let has_marker = |marker| items.iter().any(|item| item.as_keyword() == Some(marker));
        let has_end_marker = has_marker(TurnMarker::EndOfTurn);
        let derives_lines = !self.is_exact && kind == TurnKind::Numbered && last_battle_index.is_some();
        let mut pending = PendingLines {
            spacer: derives_lines,
            end_of_turn: derives_lines,
            upkeep: derives_lines && !has_marker(TurnMarker::Upkeep),
        };
        let events = items.iter().enumerate().filter_map(|(index, item)| Some((index, item.as_object()?)));
        let faint_events = LazyCell::new(|| events.filter(|(_, event)| contains_faint(event)).collect::<Vec<_>>());
        if last_action_index.is_some() {
            for vacancy in self.vacancies.as_flattened_mut() {
                vacancy.is_overdue = true;
            }
        }

        for (index, item) in items.iter().enumerate() {
            if self.should_abort(item.span) {
                return;
            }
            let previous_fainted_counts = self.state.sides.each_ref().map(|side| side.fainted_count);
            match find_primary_key(item) {
                Some(key) if is_room_key(key) => self.compile_event(item),
                Some(key) => {
                    let can_end_turn = !has_end_marker && Some(index) > last_action_index;
                    self.compile_battle_event(item, key, can_end_turn, &mut pending);
                }
                None => match item.as_keyword() {
                    Some(TurnMarker::EndOfTurn) => {
                        self.emit_end_of_turn(items[index + 1..].iter().find(|item| !is_room_event(item)), &mut pending)
                    }
                    Some(TurnMarker::Upkeep) => {
                        if pending.end_of_turn && !has_end_marker {
                            self.emit_end_of_turn(None, &mut pending);
                        }
                        self.emit_upkeep(&mut pending);
                    }
                    _ => self.emit_separator(Command::Empty),
                },
            }
            if !self.pending_faints.is_empty() {
                self.emit_derived_faints(
                    &faint_events[faint_events.partition_point(|&(event_index, _)| event_index <= index)..],
                );
            }
            self.record_vacancies(previous_fainted_counts, item.span);
            if !self.is_exact
                && Some(index) >= last_battle_index
                && !self.state.has_ended
                && let Some(result) = self.setup.find_result(self.state)
            {
                self.emit_separator(Command::Empty);
                self.emit_result(result);
            }
        }
        if !self.state.has_ended {
            self.emit_pending_turn_end(&mut pending);
        }
    }

    /// Compiles an event after the derived lines that precede it. If `can_end_turn`, a replacement ends the turn.
    #[inline]
    fn compile_battle_event(
        &mut self,
        item: &Node<'_>,
        primary_key: EventKey,
        can_end_turn: bool,
        pending: &mut PendingLines,
    ) {
        if self.state.has_ended && !self.has_reported_event_after_result {
            self.has_reported_event_after_result = true;
            self.diagnostics.report_warning(
                codes::AFTER_THE_RESULT,
                item.span,
                "the battle continues after its result",
                "check `size`, or move the result later",
            );
        }
        let has_lines_before_replacement = if pending.end_of_turn { can_end_turn } else { pending.upkeep };
        if has_lines_before_replacement && item.as_object().is_some_and(|event| self.is_replacement(event)) {
            self.emit_pending_turn_end(pending);
        }
        if pending.spacer && primary_key != EventKey::Message && primary_key.get_category() != EventCategory::Result {
            pending.spacer = false;
            self.emit_separator(Command::Empty);
        }
        self.compile_event(item);
    }

    fn emit_pending_turn_end(&mut self, pending: &mut PendingLines) {
        if pending.end_of_turn {
            self.emit_end_of_turn(None, pending);
        }
        if pending.upkeep {
            self.emit_upkeep(pending);
        }
    }

    /// Emits a spacer, and the weather's message unless `next_item` changes the weather.
    fn emit_end_of_turn(&mut self, next_item: Option<&Node<'_>>, pending: &mut PendingLines) {
        self.emit_separator(Command::Empty);
        if !self.state.weather.is_empty() && next_item.and_then(find_primary_key) != Some(EventKey::Weather) {
            let weather = self.state.weather.clone();
            self.emit_message(&create_message!(Command::Weather, weather.as_str(), "[upkeep]"));
        }
        pending.spacer = false;
        pending.end_of_turn = false;
    }

    fn emit_upkeep(&mut self, pending: &mut PendingLines) {
        self.emit_separator(Command::Upkeep);
        pending.spacer = !self.is_exact;
        pending.upkeep = false;
    }

    /// Emits `faint` for each Pokémon that has reached 0 HP, unless one of `later_faint_events` does so.
    fn emit_derived_faints(&mut self, later_faint_events: &[(usize, &Object<'_>)]) {
        for index in std::mem::take(&mut self.pending_faints) {
            let should_faint =
                !self.is_exact && self.state[index].health.hp == 0 && self.state.find_active_slot(index).is_some();
            if should_faint && !later_faint_events.iter().any(|(_, event)| self.has_faint_for(event, index)) {
                self.emit_message(&create_message!(Command::Faint, PokemonReference::Index(index)));
            }
        }
    }

    fn has_faint_for(&self, event: &Object<'_>, index: PokemonIndex) -> bool {
        if let Some(line) = event.get_text(EventKey::Raw).map(Line::new) {
            return line.command == Command::Faint
                && self.state.find_by_protocol_name(line.get_field(0)) == Some(index);
        }
        let find_pokemon = |key| self.get_resolver().find_pokemon(event.get_text(key)?);
        if event.get_object(EventKey::UserEffects).is_some_and(|effects| effects.has_key(EventKey::Faint))
            && find_pokemon(EventKey::Who) == Some(index)
        {
            return true;
        }
        let is_subject = || {
            if event.has_key(EventKey::Target) {
                find_pokemon(EventKey::Target) == Some(index)
            } else if event.has_key(EventKey::Move) {
                find_pokemon(EventKey::Who).is_some_and(|user| user.side != index.side)
            } else {
                find_pokemon(EventKey::Who) == Some(index)
            }
        };
        (event.has_key(EventKey::Faint) && is_subject())
            || event
                .get_list(EventKey::Targets)
                .iter()
                .filter_map(Node::as_object)
                .any(|target| self.has_faint_for(target, index))
    }

    /// Attributes the empty slots of each side that has a new faint to the event at `span`.
    #[inline]
    fn record_vacancies(&mut self, previous_fainted_counts: [usize; MAX_SIDE_COUNT], span: Span) {
        for (side, previous_count) in previous_fainted_counts.into_iter().enumerate() {
            if self.state.sides[side].fainted_count <= previous_count {
                continue;
            }
            for slot in 0..MAX_SLOT_COUNT {
                if self.state.needs_replacement(side, slot) {
                    self.vacancies[side][slot] = Vacancy { span, is_overdue: false };
                }
            }
        }
    }

    fn check_replacements(&mut self) {
        // In the log of a free-for-all, a forfeit is only a message and a faint.
        if self.setup.is_imported && self.setup.game_type == GameType::FreeForAll {
            return;
        }
        for (side, vacancies) in self.state.list_sides().zip(self.vacancies) {
            let used_count = self.state.sides[side].fainted_count + self.state.list_active_pokemon(side).count();
            if used_count >= self.setup.replay.battlers[side].team_size || self.state.sides[side].has_forfeited {
                continue;
            }
            for (slot, vacancy) in vacancies.into_iter().enumerate() {
                if let Some(index) = self.state.get_slot_occupant(side, slot)
                    && self.state[index].has_fainted
                    && (vacancy.is_overdue || !self.state.has_ended)
                {
                    let message = format!("{} faints and is never replaced", quote_text(&self.state[index].name));
                    self.diagnostics.report_warning(codes::NEVER_REPLACED, vacancy.span, message, "add a `switch`");
                }
            }
        }
    }
}
