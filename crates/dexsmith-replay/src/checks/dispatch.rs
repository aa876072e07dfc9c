//! The selection of the checks for each message.

use dexsmith_diagnostic::DiagnosticCollector;

use super::checker::{Checker, Inspection};
use crate::{
    matchup::MatchupContext,
    mechanics::{Assumption, Predictor},
    protocol::{Command, ProtocolMessage},
};

impl Checker {
    #[inline]
    fn create_inspection<'a>(
        &'a mut self,
        context: MatchupContext<'a>,
        diagnostics: &'a mut DiagnosticCollector,
    ) -> Inspection<'a> {
        let predictor = Predictor::new(context, &self.tracker, Assumption::AnyPossible);
        Inspection { predictor, sets: &self.sets, history: &mut self.history, diagnostics }
    }

    pub fn check_teams(&mut self, context: MatchupContext<'_>, diagnostics: &mut DiagnosticCollector) {
        self.create_inspection(context, diagnostics).check_teams();
    }

    /// Checks `message`, which the state in `context` has not applied yet.
    #[inline]
    pub fn check_message(
        &mut self,
        message: &ProtocolMessage<'_>,
        context: MatchupContext<'_>,
        diagnostics: &mut DiagnosticCollector,
    ) {
        // A move needs its ID in the checks, which the tracker looks up.
        let is_move = message.command == Command::Move;
        let previous_move_turn = if is_move { self.tracker.observe_move(message, &context) } else { None };
        let mut inspection = self.create_inspection(context, diagnostics);
        inspection.track_hazards(message);
        if is_move {
            inspection.check_move(message, previous_move_turn);
        } else {
            inspection.check_other_message(message);
            self.tracker.observe_message(message, &context);
        }
    }

    /// Checks the end of the last turn.
    pub fn check_end(&mut self, context: MatchupContext<'_>, diagnostics: &mut DiagnosticCollector) {
        self.create_inspection(context, diagnostics).check_turn_end();
    }
}

impl Inspection<'_> {
    #[inline]
    fn check_other_message(&mut self, message: &ProtocolMessage<'_>) {
        match message.command {
            Command::Turn => self.check_turn_end(),
            Command::Switch | Command::Drag => self.track_switch(message),
            Command::Damage | Command::Heal => self.check_hp_change(message),
            Command::Status => self.check_status(message),
            Command::Boost | Command::Unboost => self.check_boost(message),
            Command::Cant => {
                self.history.turn.has_action = true;
                self.history.is_after_move = false;
            }
            Command::Faint => self.history.turn.has_faint = true,
            Command::Weather if !message.has_tag("[upkeep]") => {
                self.history.turn.has_late_weather = self.predictor.tracker.is_after_residuals;
            }
            Command::SingleTurn if message.get_text(1).ends_with("Instruct") => {
                if let Some(subject) = self.predictor.state.find_in_field(message, 0) {
                    self.get_member_history(subject).instructed_turn = self.predictor.tracker.turn;
                }
            }
            Command::Ability | Command::Activate | Command::EndItem | Command::End | Command::ClearPositiveBoost => {
                self.history.is_after_move = false;
            }
            Command::Mega | Command::ZPower | Command::Terastallize => self.check_mechanic(message.command),
            Command::Start if message.get_text(1) == "Dynamax" => self.check_mechanic(message.command),
            _ => {}
        }
    }
}
