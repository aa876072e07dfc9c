//! The number of turns for which each condition of the field or of a side still lasts.

use dexsmith_dex::Dex;

use crate::{
    matchup::MatchupContext,
    mechanics::{Condition, ConditionTracker},
    protocol::{Command, Line, ProtocolMessage},
    replay::Replay,
    state::{BattleState, HeldItem},
};

/// Follows a log with the script's items, since one such as Light Clay extends a condition.
pub(super) struct DurationTracker<'a> {
    replay: &'a Replay,
    dex: &'a Dex,
    state: BattleState,
    /// For the shortest and the longest duration. They differ only if an imported log has not shown the user's item.
    trackers: [ConditionTracker; 2],
}

impl<'a> DurationTracker<'a> {
    pub fn new(replay: &'a Replay, dex: &'a Dex) -> Self {
        let mut state = BattleState::new(replay.game_type, replay.battlers.len());
        state.set_generation(replay.generation, dex);
        let tracker = ConditionTracker::new(&state);
        Self { replay, dex, state, trackers: [tracker.clone(), tracker] }
    }

    pub fn apply_line(&mut self, line: &Line<'_>) {
        let message = ProtocolMessage::from_line(line);
        for (tracker, is_imported) in self.trackers.iter_mut().zip([false, self.replay.is_imported]) {
            tracker.observe_message(
                &message,
                &MatchupContext { state: &self.state, dex: self.dex, is_inverse: false, is_imported },
            );
        }
        self.state.apply_message(&message, self.dex);
        if matches!(line.command, Command::Switch | Command::Drag | Command::Replace)
            && let Some(index) = self.state.find_by_protocol_name(line.get_field(0))
            && let pokemon = &mut self.state[index]
            && pokemon.item == HeldItem::Unspecified
            && let Some(record) =
                self.replay.battlers[index.side].team.iter().find(|record| record.name == pokemon.name)
        {
            pokemon.item = record.initial_item.map_or(HeldItem::Unspecified, HeldItem::Known);
        }
    }

    pub fn describe_weather(&self, label: String) -> String {
        self.append_turns_left(label, |tracker| tracker.weather)
    }

    /// `side` is `None` for a condition of the field.
    pub fn describe_condition(&self, label: String, side: Option<usize>) -> String {
        let id = self.dex.find_id(&label);
        self.append_turns_left(label, |tracker| {
            let conditions = side.map_or(&tracker.field[..], |side| tracker.get_side_conditions(side, &self.state));
            conditions.iter().copied().find(|condition| Some(condition.id) == id)
        })
    }

    /// Returns `label` unchanged if the condition is permanent or overdue, or if the battle has ended.
    fn append_turns_left(
        &self,
        label: String,
        find_condition: impl Fn(&ConditionTracker) -> Option<Condition>,
    ) -> String {
        let [minimum, maximum] = self.trackers.each_ref().map(|tracker| {
            let last_turn = find_condition(tracker).and_then(|condition| condition.last_turn);
            last_turn.map_or(0, |last_turn| last_turn.saturating_sub(tracker.turn))
        });
        match maximum {
            _ if maximum == 0 || self.state.has_ended => label,
            1 => format!("{label} (1 turn left)"),
            _ if minimum == 0 || minimum == maximum => format!("{label} ({maximum} turns left)"),
            _ => format!("{label} ({minimum} or {maximum} turns left)"),
        }
    }
}
