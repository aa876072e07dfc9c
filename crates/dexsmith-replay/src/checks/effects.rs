//! Checks of effects that cannot happen as they are written.

use dexsmith_dex::{moves, targets};

use super::checker::{Inspection, find_source_name};
use crate::{
    codes,
    mechanics::{MoveUse, Residual, format_pokemon_name},
    protocol::{BOOST_IDS, Command, PokemonIndex, ProtocolMessage, Status},
};

/// Causes that never restore HP.
const DAMAGING_SOURCES: [&str; 17] = [
    "brn",
    "psn",
    "tox",
    "Sandstorm",
    "Hail",
    "Recoil",
    "confusion",
    "Stealth Rock",
    "Spikes",
    "Curse",
    "Nightmare",
    "Salt Cure",
    "Life Orb",
    "Rocky Helmet",
    "Rough Skin",
    "Iron Barbs",
    "Bad Dreams",
];

impl Inspection<'_> {
    fn find_move_use(&self) -> Option<MoveUse> {
        let current_move = self.predictor.tracker.current_move?;
        Some(MoveUse {
            data: self.predictor.state.get_move(current_move.id, self.predictor.dex)?,
            user: current_move.user,
        })
    }

    #[inline]
    pub fn check_hp_change(&mut self, message: &ProtocolMessage<'_>) {
        let Some(subject) = self.predictor.state.find_in_field(message, 0) else { return };
        let is_damage = message.command == Command::Damage;
        match find_source_name(message) {
            Some(source) => {
                self.track_residual(subject, Residual::from_source(source));
                if !is_damage && DAMAGING_SOURCES.iter().any(|name| name.eq_ignore_ascii_case(source)) {
                    self.report_healing(subject, source);
                }
            }
            None if !self.history.is_move_event => self.track_unlabelled_change(subject),
            None if is_damage && self.predictor.has_volatile(subject, moves::SUBSTITUTE) => {
                self.check_substitute(subject)
            }
            None => {}
        }
    }

    #[cold]
    fn report_healing(&mut self, subject: PokemonIndex, source: &str) {
        let name = format_pokemon_name(self.predictor.state, subject);
        let damage = self.select_fragment(
            &format!("{name} 1/16 from {source}"),
            &format!(r#"{{ "who": "{name}", "damage": "1/16", "from": "{source}" }}"#),
        );
        let message = format!("{} gains HP from `{source}`, which only deals damage", self.quote_name(subject));
        self.report_event(
            codes::DOUBTFUL_EVENT,
            message,
            format!("`hp` is the HP left; write the damage, as in {damage}"),
        );
    }

    fn check_substitute(&mut self, subject: PokemonIndex) {
        if self.find_move_use().is_some_and(|move_use| self.predictor.hits_substitute(&move_use, subject)) {
            let absorption = self.select_fragment("sub", r#""activate": "move: Substitute""#);
            let end = self.select_fragment("breaks", r#""end": "Substitute""#);
            let message = format!("{} takes damage through its Substitute", self.quote_name(subject));
            self.report_event(
                codes::DOUBTFUL_EVENT,
                message,
                format!("write {absorption} or {end} in place of the damage"),
            );
        }
    }

    pub fn check_status(&mut self, message: &ProtocolMessage<'_>) {
        let predictor = self.predictor;
        let Some(subject) = predictor.state.find_in_field(message, 0) else { return };
        let Some(status) = Status::from_name(message.get_text(1)) else { return };
        let current_move = if self.history.is_after_move { predictor.tracker.current_move } else { None };
        let cause = find_source_name(message);
        let is_rest =
            cause == Some("Rest") || current_move.is_some_and(|used| used.id == moves::REST && used.user == subject);
        let is_from_orb = cause.and_then(Residual::from_source) == Some(Residual::Orb);
        let source = if is_rest || is_from_orb { Some(subject) } else { current_move.map(|used| used.user) };
        // The status can come after the point at which it would deal damage.
        if is_from_orb || predictor.get_generation() <= 2 {
            self.track_residual(subject, Some(Residual::Poison));
            self.track_residual(subject, Some(Residual::Burn));
        }
        self.check_status_clauses(subject, status, source);
        let keyword = status.get_keyword();
        // Before generation 3, a switch turns bad poison into poison.
        let is_replaceable = |current| {
            is_rest || (predictor.get_generation() <= 2 && (current, status) == (Status::Toxic, Status::Poison))
        };
        if let Some(current) = predictor.state[subject].health.status
            && !is_replaceable(current)
        {
            let name = format_pokemon_name(predictor.state, subject);
            let cure =
                self.select_fragment(&format!("{name} cure"), &format!(r#"{{ "who": "{name}", "cure": true }}"#));
            let message =
                format!("{} gets {keyword}, but already has {}", self.quote_name(subject), current.get_keyword());
            self.report_event(codes::DOUBTFUL_EVENT, message, format!("remove the status, or write {cure} before it"));
        } else if let Some(immune_type) = predictor.find_status_immunity(subject, status, source) {
            let type_name = predictor.dex.get_name(immune_type);
            let message =
                format!("{} gets {keyword}, to which the {type_name} type is immune", self.quote_name(subject));
            let immunity = self.select_fragment("immune", r#""immune": true"#);
            self.report_event(
                codes::DOUBTFUL_EVENT,
                message,
                format!("remove the status; for a status move, write {immunity}"),
            );
        }
    }

    /// Checks a stat change that directly follows a move.
    pub fn check_boost(&mut self, message: &ProtocolMessage<'_>) {
        if !self.history.is_after_move || message.find_source().is_some() || message.has_tag("[zeffect]") {
            return;
        }
        let Some(subject) = self.predictor.state.find_in_field(message, 0) else { return };
        let Some(move_use) = self.find_move_use() else { return };
        self.check_boost_clauses(subject, message);
        let stat_id = message.get_text(1);
        let Some(stat) = BOOST_IDS.iter().position(|&id| id == stat_id) else { return };
        let Some(belongs_to_user) = self.predictor.changes_stat_of_user(&move_use.data, stat) else { return };
        let is_aimed_at_allies = matches!(move_use.data.target, targets::ALLIES | targets::ADJACENTALLYORSELF);
        if belongs_to_user == (subject == move_use.user) || is_aimed_at_allies {
            return;
        }
        let change = message.get_number(2).unwrap_or(0) * if message.command == Command::Unboost { -1 } else { 1 };
        let json_boost = format!(r#""boost": {{ "{stat_id}": {change} }}"#);
        let (owner, fragment) = if belongs_to_user {
            (
                "user",
                self.select_fragment(&format!("self {stat_id}{change:+}"), &format!(r#""self": {{ {json_boost} }}"#)),
            )
        } else {
            ("target", self.select_fragment(&format!("{stat_id}{change:+}"), &json_boost))
        };
        let move_name = self.predictor.dex.get_name(move_use.data.id);
        let message = format!("{move_name} changes `{stat_id}` of its {owner}, not of {}", self.quote_name(subject));
        self.report_event(codes::DOUBTFUL_EVENT, message, format!("write {fragment} in the move"));
    }
}
