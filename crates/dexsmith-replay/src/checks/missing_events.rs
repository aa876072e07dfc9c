//! Checks that a JSON script has each turn's hazards, residual damage and expiries.

use dexsmith_dex::moves;
use dexsmith_diagnostic::Span;

use super::checker::{Inspection, PendingHazard, Syntax, find_source_name};
use crate::{
    codes,
    mechanics::{ConditionScope, Effect, Position, Residual},
    protocol::{Command, PokemonIndex, ProtocolMessage, Status},
    script::EventKey,
    state::HeldItem,
};

const CHECKED_RESIDUALS: [Residual; 8] = [
    Residual::WeatherDamage,
    Residual::Item,
    Residual::LeechSeed,
    Residual::Poison,
    Residual::Burn,
    Residual::Nightmare,
    Residual::Curse,
    Residual::SaltCure,
];

impl Inspection<'_> {
    #[inline]
    pub fn track_switch(&mut self, message: &ProtocolMessage<'_>) {
        self.history.is_after_move = false;
        let Some(position) = Position::from_switch(message) else { return };
        let turn = &mut self.history.turn;
        turn.has_action = true;
        turn.settled_residuals[position.side][position.slot].clear();
        turn.unchecked_entry = Some((position, self.history.span));
    }

    /// Records the hazards that the latest switch-in must show, and removes the one that `message` shows.
    #[inline]
    pub fn track_hazards(&mut self, message: &ProtocolMessage<'_>) {
        if self.history.turn.unchecked_entry.is_some() {
            self.expect_hazards();
        }
        if !self.history.turn.pending_hazards.is_empty() {
            self.settle_hazards(message);
        }
    }

    fn expect_hazards(&mut self) {
        let predictor = self.predictor;
        let Some((position, span)) = self.history.turn.unchecked_entry.take() else { return };
        let Some(pokemon) = position.find_occupant(predictor.state) else { return };
        for condition in predictor.tracker.get_side_conditions(position.side, predictor.state) {
            if let Some(effect) = predictor.predict_hazard(pokemon, condition.id).into_iter().next() {
                self.history.turn.pending_hazards.push(PendingHazard { pokemon, effect, span });
            }
        }
    }

    fn settle_hazards(&mut self, message: &ProtocolMessage<'_>) {
        let subject = self.predictor.state.find_in_field(message, 0);
        let source = find_source_name(message);
        let is_move_event = self.history.is_move_event;
        self.history.turn.pending_hazards.retain(|PendingHazard { pokemon, effect, .. }| {
            let is_subject = subject == Some(*pokemon);
            let is_settled = match (effect.key, message.command) {
                (EventKey::SideEnd, Command::SideEnd) => true,
                (_, Command::Faint | Command::Replace) => is_subject,
                // An Air Balloon shows after the hazards that it avoids.
                (_, Command::Item) => is_subject && effect.source.as_deref() != Some("Stealth Rock"),
                (EventKey::Damage, Command::Damage) => {
                    let is_expected = |source: &str| {
                        effect.source.as_ref().is_some_and(|name| {
                            name.eq_ignore_ascii_case(source.trim_end_matches('s')) || name.eq_ignore_ascii_case(source)
                        })
                    };
                    is_subject && source.map_or(!is_move_event, is_expected)
                }
                (EventKey::Status, Command::Status) | (EventKey::Activate, Command::Activate | Command::Unboost) => {
                    is_subject
                }
                _ => false,
            };
            !is_settled
        });
    }

    #[inline]
    pub fn track_residual(&mut self, subject: PokemonIndex, residual: Option<Residual>) {
        let Some(residual) = residual else { return };
        let Some(position) = Position::from_pokemon(subject, self.predictor.state) else { return };
        let health = self.predictor.state[subject].health;
        let settled = &mut self.history.turn.settled_residuals[position.side][position.slot];
        // Leftovers has no effect at full HP, and it precedes all damage but the weather's.
        let skips_item = health.hp == health.max_hp && residual != Residual::WeatherDamage;
        for residual in [residual].into_iter().chain(skips_item.then_some(Residual::Item)) {
            if !settled.contains(&residual) {
                settled.push(residual);
            }
        }
    }

    /// A change of HP without a cause, outside a move, can stand for any residual effect.
    pub fn track_unlabelled_change(&mut self, subject: PokemonIndex) {
        if !self.predictor.matchup.is_imported {
            for residual in CHECKED_RESIDUALS {
                self.track_residual(subject, Some(residual));
            }
        }
    }

    pub fn check_turn_end(&mut self) {
        let predictor = self.predictor;
        self.expect_hazards();
        if self.history.syntax == Syntax::Json && self.history.turn.has_action && !predictor.state.has_ended {
            for PendingHazard { pokemon, effect, span } in std::mem::take(&mut self.history.turn.pending_hazards) {
                let cause = effect.cause.as_deref().unwrap_or_default();
                self.report_missing(
                    span,
                    format!("{cause} has no effect on {}", self.quote_name(pokemon)),
                    &effect,
                    "after the switch",
                );
            }
            if predictor.tracker.turn > 0 {
                for index in predictor.list_active_pokemon() {
                    self.check_residuals(index);
                }
                self.check_expiries();
            }
        }
        let turn = &mut self.history.turn;
        turn.has_action = false;
        turn.has_faint = false;
        turn.has_late_weather = false;
        turn.pending_hazards.clear();
        for settled in turn.settled_residuals.as_flattened_mut() {
            settled.clear();
        }
        self.history.is_after_move = false;
    }

    #[inline]
    fn check_residuals(&mut self, index: PokemonIndex) {
        let predictor = self.predictor;
        let Some(position) = Position::from_pokemon(index, predictor.state) else { return };
        let record = predictor.tracker.get_slot_record(position);
        let pokemon = &predictor.state[index];
        let turn = predictor.tracker.turn;
        // In generations 1 and 2, these effects follow a move, and a faint skips them.
        let is_skipped =
            predictor.get_generation() <= 2 && (self.history.turn.has_faint || record.last_move_turn != turn);
        if is_skipped || (record.is_replacement && record.entry_turn == turn) {
            return;
        }
        let has_damaging_weather = !self.history.turn.has_late_weather
            && predictor.tracker.weather.is_some_and(|weather| matches!(weather.id, moves::SANDSTORM | moves::HAIL));
        for residual in CHECKED_RESIDUALS {
            let is_possible = match residual {
                Residual::WeatherDamage => has_damaging_weather,
                Residual::Item => matches!(pokemon.item, HeldItem::Known(_)),
                Residual::Poison => matches!(pokemon.health.status, Some(Status::Poison | Status::Toxic)),
                Residual::Burn => pokemon.health.status == Some(Status::Burn),
                // Leech Seed has no effect while the slot that it heals is empty.
                Residual::LeechSeed => predictor
                    .find_volatile(index, moves::LEECH_SEED)
                    .and_then(|seed| seed.source)
                    .is_some_and(|source| {
                        let source_record = predictor.tracker.get_slot_record(source);
                        !source_record.is_replacement || source_record.entry_turn < turn
                    }),
                _ => !record.volatiles.is_empty(),
            };
            if is_possible
                && !self.history.turn.settled_residuals[position.side][position.slot].contains(&residual)
                && let Some(effect) = predictor.predict_residual(index, residual).first()
            {
                let change = if effect.key == EventKey::Heal { "healing" } else { "damage" };
                let source = effect.source.as_deref().unwrap_or_default();
                let message = format!("{} has no {change} from {source}", self.quote_name(index));
                self.report_missing(self.history.span, message, effect, "at the end of the turn");
            }
        }
    }

    #[inline]
    fn check_expiries(&mut self) {
        let predictor = self.predictor;
        if !predictor.tracker.has_expiring_condition() {
            return;
        }
        for scope in [ConditionScope::Weather, ConditionScope::Sides, ConditionScope::Field] {
            for effect in predictor.list_expiries(scope, |last_turn| last_turn == predictor.tracker.turn) {
                let message =
                    format!("{} does not end after its last turn", effect.cause.as_deref().unwrap_or_default());
                self.report_missing(self.history.span, message, &effect, "at the end of the turn");
            }
        }
    }

    #[cold]
    fn report_missing(&mut self, span: Span, message: String, effect: &Effect, position: &str) {
        if !self.diagnostics.is_full() {
            self.report_span(
                codes::MISSING_EVENT,
                span,
                message,
                format!("add `{}` {position}", self.format_json_event(effect)),
            );
        }
    }
}
