//! Conversion of a turn's lines to its short form, which omits everything that the compiler derives.

use bumpalo::collections::Vec;

use super::event_builder::{EventBuilder, PartialObject};
use crate::{
    compile::{BattleResult, TurnKind, is_room_event},
    protocol::{Command, Line, ProtocolName},
    script::{EventCategory, EventKey, Node, TurnMarker},
};

/// The lines that end a battle.
struct ResultLines<'a> {
    /// `None` if the compiler derives the result.
    event: Option<PartialObject<'a>>,
    line_count: usize,
}

/// Returns `true` if `line` is likely to become an event of the battle, and not of the room.
fn is_battle_line(line: &Line<'_>) -> bool {
    line.is_consequence()
        || matches!(line.command, Command::Move | Command::Switch | Command::Drag)
        || EventKey::from_command(line.command).is_some_and(|key| key.get_category() < EventCategory::Result)
}

impl<'a> EventBuilder<'a, '_> {
    /// Returns the events and markers for `lines`, and applies `lines` to the state.
    pub fn build_turn(&mut self, lines: &[Line<'a>], kind: TurnKind) -> &'a [Node<'a>] {
        let mut items = Vec::<Node<'a>>::with_capacity_in(8, self.arena);
        let upkeep_index = lines.iter().position(|line| line.text == "|upkeep");
        // The last spacer before upkeep ends the turn.
        let end_of_turn_index =
            upkeep_index.and_then(|upkeep_index| lines[..upkeep_index].iter().rposition(Line::is_spacer));
        let mut is_spacer_pending = kind == TurnKind::Numbered;
        // A replacement after the last move makes the compiler end the turn, unless a marker says otherwise.
        let mut has_replacement = false;
        let mut index = 0;
        while let [line, next_lines @ ..] = &lines[index..] {
            let mut line_count = 1;
            if Some(index) == end_of_turn_index {
                line_count += usize::from(self.starts_with_derived_weather(next_lines));
                if Some(index + line_count) != upkeep_index || has_replacement {
                    items.push(TurnMarker::EndOfTurn.into());
                }
                is_spacer_pending = false;
                has_replacement = false;
            } else if Some(index) == upkeep_index {
                let is_derived = match next_lines {
                    [] => true,
                    [spacer, switch, ..] => spacer.is_spacer() && self.is_replacement(switch),
                    [_] => false,
                };
                if !is_derived || has_replacement {
                    items.push(TurnMarker::Upkeep.into());
                }
                is_spacer_pending = true;
            } else if let Some(result) = self.match_result_lines(&lines[index..], items.last()) {
                items.extend(result.event.map(Node::from));
                line_count = result.line_count;
                for line in &lines[index..index + line_count] {
                    self.apply_line(line);
                }
            } else if line.is_spacer() {
                if is_spacer_pending
                    && next_lines.first().is_some_and(|line| is_battle_line(line) && line.command != Command::Message)
                {
                    is_spacer_pending = false;
                } else {
                    items.push(TurnMarker::Pause.into());
                }
            } else {
                has_replacement = !matches!(line.command, Command::Move | Command::Cant)
                    && (has_replacement || self.is_replacement(line));
                let event;
                (event, line_count) = self.build_event(&lines[index..]);
                items.push(event.into());
            }
            index += line_count;
        }
        items.into_bump_slice()
    }

    /// Returns the event for the first of `lines`, and the number of lines that it accounts for.
    fn build_event(&mut self, lines: &[Line<'a>]) -> (PartialObject<'a>, usize) {
        let first_line = &lines[0];
        let event = self.convert_line(first_line).unwrap_or_else(|| self.create_raw_event(first_line));
        self.apply_line(first_line);
        let mut next_lines = &lines[1..];
        if event.has_key(EventKey::Move) {
            next_lines = self.merge_move_lines(event, first_line, next_lines);
        }
        // The compiler derives a `faint` for each line that leaves a Pokémon at 0 HP.
        for line in &lines[..lines.len() - next_lines.len()] {
            if matches!(line.command, Command::Damage | Command::SetHp)
                && line.get_field(1).starts_with("0 ")
                && let [faint, rest @ ..] = next_lines
                && faint.command == Command::Faint
                && let [subject] = faint.fields[..]
                && let Some((index, _)) = self.find_active_pokemon(subject)
                && self.state.find_by_protocol_name(line.get_field(0)) == Some(index)
            {
                self.apply_line(faint);
                next_lines = rest;
            }
        }
        (event, lines.len() - next_lines.len())
    }

    /// Returns `true` if the first of `lines` is the weather line that the compiler writes at the end of a turn.
    fn starts_with_derived_weather(&self, lines: &[Line<'_>]) -> bool {
        let [line, rest @ ..] = lines else { return false };
        line.command == Command::Weather
            && line.fields[..] == [&self.state.weather, "[upkeep]"]
            && rest.iter().find(|line| is_battle_line(line)).is_none_or(|line| line.command != Command::Weather)
    }

    fn is_replacement(&self, line: &Line<'_>) -> bool {
        matches!(line.command, Command::Switch | Command::Drag)
            && matches!(ProtocolName::from_text(line.get_field(0)), Some(ProtocolName { side, slot: Some(slot), .. }) if self.state.needs_replacement(side, slot))
    }

    /// Matches a forfeit, a win or a tie at the start of `lines`. `previous_item` is the turn's last item so far.
    fn match_result_lines(&self, lines: &[Line<'a>], previous_item: Option<&Node<'_>>) -> Option<ResultLines<'a>> {
        let find_winner = |line: &Line<'_>| self.setup.replay.find_winning_side(line.get_text_from(0));
        match lines {
            [notice, spacer, win, ..]
                if notice.command == Command::Message && spacer.is_spacer() && win.command == Command::Win =>
            {
                let loser = self.find_side_by_battler_name(notice.get_text_from(0).strip_suffix(" forfeited.")?)?;
                if find_winner(win) != Some(self.setup.game_type.find_forfeit_winner(loser)?) {
                    return None;
                }
                Some(ResultLines {
                    event: Some(self.create_event().with_value(EventKey::Forfeit, self.find_side_name(loser)?)),
                    line_count: 3,
                })
            }
            [spacer, result_line, rest @ ..]
                if spacer.is_spacer() && matches!(result_line.command, Command::Win | Command::Tie) =>
            {
                let event = self.convert_line(result_line)?;
                let result = if result_line.command == Command::Win {
                    BattleResult::Win(find_winner(result_line)?)
                } else {
                    BattleResult::Tie
                };
                let is_derived = previous_item.is_some_and(|item| !is_room_event(item))
                    && !rest.iter().any(|line| is_battle_line(line) || line.is_spacer())
                    && self.setup.find_result(self.state) == Some(result);
                Some(ResultLines { event: (!is_derived).then_some(event), line_count: 2 })
            }
            _ => None,
        }
    }
}
