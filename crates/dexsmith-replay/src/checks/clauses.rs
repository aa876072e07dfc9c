//! Checks of the clauses that restrict what happens in the battle.

use dexsmith_dex::{Move, moves};
use dexsmith_diagnostic::Span;

use super::checker::{Inspection, Syntax};
use crate::{
    codes,
    protocol::{Command, PokemonIndex, ProtocolMessage, Status},
    script::Clause,
};

impl Inspection<'_> {
    pub const GAMEBOY_MOVE_COUNT: usize = 4;

    #[cold]
    pub fn report_clause(&mut self, clause: Clause, span: Span, problem: &str, remedy: &str) {
        let message = format!("{problem}, which breaks {}", clause.get_title());
        let hint = format!("{remedy}, or remove `{}` from the rules", clause.get_keywords()[0]);
        self.report_span(codes::CLAUSE_VIOLATION, span, message, hint);
    }

    /// Reports an event that the clause makes fail.
    #[cold]
    fn report_forbidden_effect(&mut self, clause: Clause, problem: &str) {
        let remedy = format!("write {} in place of the move's effect", self.select_fragment("fail", r#""fail": true"#));
        self.report_clause(clause, self.history.span, problem, &remedy);
    }

    /// Checks Mega Evolution, a Z-Move, Dynamax or Terastallization, which `command` announces.
    pub fn check_mechanic(&mut self, command: Command) {
        let (name, generation, clause) = match command {
            Command::Mega => ("Mega Evolution", 6, Clause::Mega),
            Command::ZPower => ("Z-Power", 7, Clause::ZMove),
            Command::Terastallize => ("Terastallization", 9, Clause::Tera),
            _ => ("Dynamax", 8, Clause::Dynamax),
        };
        self.check_generation(name, generation, self.history.span);
        if self.has_clause(clause) {
            self.report_clause(clause, self.history.span, &format!("this is {name}"), "remove it");
        }
    }

    #[inline]
    pub fn check_move_clauses(&mut self, move_data: &Move, message: &ProtocolMessage<'_>) {
        let clause = match move_data.id {
            moves::IMPRISON => Clause::Imprison,
            _ if move_data.is_ohko.is_set() => Clause::Ohko,
            _ => return,
        };
        if self.has_clause(clause) && !message.has_tag("[still]") {
            self.report_forbidden_effect(
                clause,
                &format!("{} does not fail", self.predictor.dex.get_name(move_data.id)),
            );
        }
    }

    /// Checks a stat change that a move causes.
    pub fn check_boost_clauses(&mut self, subject: PokemonIndex, message: &ProtocolMessage<'_>) {
        let (clause, change) = match (message.command, message.get_text(1)) {
            (Command::Unboost, "accuracy") => (Clause::Accuracy, "lowers the accuracy"),
            (Command::Boost, "evasion") => (Clause::Evasion, "raises the evasion"),
            _ => return,
        };
        if self.has_clause(clause) {
            let problem = format!("a move {change} of {}", self.quote_name(subject));
            let line_fragment = format!("no {}", message.get_text(1));
            let remedy = match self.history.syntax {
                Syntax::Lines => format!("write `{line_fragment}` in place of the change"),
                Syntax::Json => "remove the `boost`".into(),
            };
            self.report_clause(clause, self.history.span, &problem, &remedy);
        }
    }

    /// Checks Sleep Clause and Freeze Clause. `source` is the Pokémon that inflicts the status.
    pub fn check_status_clauses(&mut self, subject: PokemonIndex, status: Status, source: Option<PokemonIndex>) {
        let state = self.predictor.state;
        let (clause, adjective) = match status {
            Status::Sleep => (Clause::Sleep, "asleep"),
            Status::Freeze => (Clause::Freeze, "frozen"),
            _ => return,
        };
        let is_self_induced =
            status == Status::Sleep && source.is_some_and(|source| state.are_allies(source.side, subject.side));
        self.get_member_history(subject).is_sleep_self_induced = is_self_induced;
        if is_self_induced || !self.has_clause(clause) {
            return;
        }
        let histories = &self.history.members[subject.side];
        let counts_for_clause = |&member: &usize| {
            let is_exempt =
                status == Status::Sleep && histories.get(member).is_some_and(|history| history.is_sleep_self_induced);
            member != subject.member
                && state.sides[subject.side].team[member].health.status == Some(status)
                && !is_exempt
        };
        if let Some(member) = (0..state.sides[subject.side].team.len()).find(counts_for_clause) {
            let teammate_name = self.quote_name(PokemonIndex { member, ..subject });
            self.report_forbidden_effect(
                clause,
                &format!("{} is {adjective} while {teammate_name} is too", self.quote_name(subject)),
            );
        }
    }
}
