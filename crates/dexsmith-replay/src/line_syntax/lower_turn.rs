//! The sequence of a turn's statements, and the effects at its end.

use dexsmith_dex::moves;
use dexsmith_diagnostic::{DiagnosticCollector, Span, quote_text};

use super::{
    lowerer::{Lowerer, SwitchCauses},
    statement::{Statement, StatementKind},
};
use crate::{
    codes,
    compile::{TurnKind, is_room_event, resolve_source},
    diagnostics::ScriptDiagnostics,
    mechanics::{ConditionScope, Effect, Residual, ResidualStep},
    protocol::{PokemonIndex, Status, to_effect_id},
    script::{EventKey, Node, Object, TurnMarker, Value, allocate_list},
};

/// The progress of a turn.
struct TurnProgress {
    /// The span of its `Turn` line.
    span: Span,
    /// The number of statements that follow its last move. It is `None` if there is no move.
    count_after_last_move: Option<usize>,
    /// The number of chat lines and notes that end it.
    trailing_room_count: usize,
    has_end_marker: bool,
    has_action: bool,
    has_ended: bool,
}

fn is_result(statement: &Statement<'_>) -> bool {
    [EventKey::Win, EventKey::Tie, EventKey::Forfeit].into_iter().any(|key| statement.has_key(key))
}

impl<'a> Lowerer<'_, 'a> {
    /// Returns the events of a turn whose `Turn` line is at `span`.
    pub fn lower_turn(
        &mut self,
        statements: Vec<Statement<'a>>,
        kind: TurnKind,
        span: Span,
        diagnostics: &mut DiagnosticCollector,
    ) -> &'a [Node<'a>] {
        let is_room_statement =
            |statement: &&Statement<'_>| matches!(&statement.kind, StatementKind::Event(node) if is_room_event(node));
        let mut progress = TurnProgress {
            span,
            count_after_last_move: statements.iter().rev().position(Statement::is_action),
            trailing_room_count: statements.iter().rev().take_while(is_room_statement).count(),
            has_end_marker: statements
                .iter()
                .any(|statement| matches!(statement.kind, StatementKind::Marker(TurnMarker::EndOfTurn))),
            has_action: false,
            has_ended: kind == TurnKind::Start,
        };
        self.queue = statements.into();
        self.span = span;
        self.switch_causes = SwitchCauses::default();
        self.preview.begin_turn(kind);
        if kind == TurnKind::Start {
            self.lower_leads();
        }
        while !self.preview.has_exceeded_limit() {
            if !progress.has_ended && self.is_at_end_of_turn(&progress) {
                self.fill_end_of_turn(&mut progress);
            }
            let Some(statement) = self.queue.pop_front() else { break };
            self.lower_statement(statement, &mut progress, diagnostics);
        }
        for statement in self.past_cancellations.drain(..).filter(|statement| !statement.is_used) {
            if let StatementKind::Cancellation(cancellation) = statement.kind {
                let message = format!("no effect named {} is filled in here", quote_text(cancellation.name.as_str()));
                let hint = "name its cause, as in `no recoil` or `no Life Orb`, or write `no effects`";
                diagnostics.report_warning(codes::DOUBTFUL_EVENT, cancellation.name.span, message, hint);
            }
        }
        allocate_list(self.arena, self.events.drain(..))
    }

    fn lower_statement(
        &mut self,
        statement: Statement<'a>,
        progress: &mut TurnProgress,
        diagnostics: &mut DiagnosticCollector,
    ) {
        progress.has_action |= statement.is_action() || statement.has_key(EventKey::Switch);
        match statement.kind {
            StatementKind::Cancellation(_) => self.past_cancellations.push(statement),
            _ if statement.is_used => {}
            StatementKind::Marker(TurnMarker::EndOfTurn) if !progress.has_ended => self.fill_end_of_turn(progress),
            StatementKind::Marker(marker) => self.events.push(self.create_node(marker)),
            StatementKind::Move(line) => {
                self.span = line.name.span;
                let user = self.preview.find_pokemon(line.user.as_str());
                self.lower_move(line, diagnostics);
                self.fill_early_residuals(user);
            }
            StatementKind::Event(node) => {
                self.span = node.span;
                match node.as_object() {
                    Some(event) if event.has_key(EventKey::Switch) => self.lower_switch(node, event),
                    Some(event) => self.lower_event(node, event),
                    None => {}
                }
            }
        }
    }

    /// Lowers an event that is not a move or a switch, with its consequences.
    fn lower_event(&mut self, node: Node<'a>, event: &Object<'a>) {
        let subject = self.find_named_pokemon(event, EventKey::Who);
        let Some(subject) = subject else { return self.add_event(node) };
        let mut event = event.clone();
        // A condition that the Pokémon has already is what stops or confuses it.
        let status = event.get_text(EventKey::Status).and_then(Status::from_name);
        let predictor = self.preview.create_predictor();
        let is_immobile = matches!(status, Some(Status::Sleep | Status::Freeze | Status::Paralysis))
            && status == predictor.state[subject].health.status;
        let is_confused =
            event.get_text(EventKey::Start) == Some("confusion") && predictor.has_volatile(subject, moves::CONFUSION);
        for (applies, old_key, new_key) in
            [(is_immobile, EventKey::Status, EventKey::Cant), (is_confused, EventKey::Start, EventKey::Activate)]
        {
            if applies && let Some(value) = event.remove_value(old_key) {
                event.set_value(new_key, value);
            }
        }
        let event = &*self.arena.alloc(event);
        self.add_event(Node { value: Value::Object(event), ..node });
        if event.has_key(EventKey::Mega) {
            self.fill_effects(|predictor| predictor.predict_entry_ability(subject));
        } else if event.has_key(EventKey::Ability) && !event.has_key(EventKey::Args) {
            self.fill_effects(|predictor| {
                predictor
                    .predict_entry_ability(subject)
                    .into_iter()
                    .skip_while(|effect| effect.key == EventKey::Ability)
            });
        } else if let Some(berry) = event.get_text(EventKey::Eat).and_then(|name| self.dex.find_id(name)) {
            self.fill_effects(|predictor| predictor.predict_berry_effects(subject, berry));
        }
        self.add_faints();
        self.fill_berries();
        if event.has_key(EventKey::Cant) {
            self.fill_early_residuals(Some(subject));
        }
    }

    /// Fills in the damage that follows a Pokémon's action in generations 1 and 2, unless a foe has fainted.
    fn fill_early_residuals(&mut self, actor: Option<PokemonIndex>) {
        let state = self.preview.get_state();
        let Some(actor) = actor else { return };
        if state.get_generation() > 2 || state.list_active_foes(actor.side).next().is_none() {
            return;
        }
        for residual in Residual::AFTER_ACTION {
            self.fill_effects(|predictor| predictor.predict_residual(actor, residual));
            self.add_faints();
        }
    }

    /// Returns `true` if the effects at the end of the turn come before the next statement.
    fn is_at_end_of_turn(&self, progress: &TurnProgress) -> bool {
        let is_after_moves = progress.count_after_last_move.is_none_or(|count| self.queue.len() <= count);
        if progress.has_end_marker || !is_after_moves || !progress.has_action {
            return false;
        }
        if self.queue.len() <= progress.trailing_room_count {
            return true;
        }
        let statement = &self.queue[0];
        match statement.get_event() {
            _ if statement.is_used => false,
            Some(event) if event.has_key(EventKey::Switch) => self.is_late_replacement(event, progress),
            Some(event) => !is_result(statement) && self.is_residual_event(event),
            None => matches!(statement.kind, StatementKind::Marker(TurnMarker::Upkeep)),
        }
    }

    /// Returns `true` if a switch replaces a Pokémon that has fainted, or that will at the end of the turn.
    fn is_late_replacement(&self, event: &Object<'_>, progress: &TurnProgress) -> bool {
        let predictor = self.preview.create_predictor();
        if self.is_replacement(event) {
            return predictor.get_generation() >= 4;
        }
        let Some(side) = self.preview.find_incoming_side(event) else { return false };
        let named_outgoing = self.find_named_pokemon(event, EventKey::For);
        let SwitchCauses { pivot, forced, .. } = self.switch_causes;
        let is_caused_by_move = pivot
            .into_iter()
            .chain(forced)
            .any(|outgoing| outgoing.side == side && !predictor.state[outgoing].has_fainted);
        !is_caused_by_move
            && predictor.state.list_active_pokemon(side).any(|outgoing| {
                let has_entered =
                    predictor.find_record(outgoing).is_some_and(|record| record.entry_turn == predictor.tracker.turn);
                named_outgoing.is_none_or(|named| named == outgoing)
                    && (progress.count_after_last_move.is_some() || has_entered)
                    && predictor.will_faint_from_residuals(outgoing)
            })
    }

    fn is_residual_event(&self, event: &Object<'_>) -> bool {
        let predictor = self.preview.create_predictor();
        let source = event.get_text(EventKey::From).map(|source| resolve_source(source, self.dex).name);
        let named_id = event.get_text(EventKey::End).or(source).and_then(|name| self.dex.find_id(&to_effect_id(name)));
        let volatiles =
            self.find_named_pokemon(event, EventKey::Who).map_or(&[][..], |subject| predictor.list_volatiles(subject));
        let ends_condition = event.has_key(EventKey::SideEnd) || event.has_key(EventKey::FieldEnd);
        source.is_some_and(|source| {
            Residual::from_source(named_id.map_or(source, |id| self.dex.get_name(id)))
                .or(Residual::from_source(source))
                .is_some()
        }) || volatiles.iter().any(|condition| {
            Some(condition.id) == named_id
                && (condition.last_turn.is_some() || matches!(condition.id, moves::TAUNT | moves::ENCORE))
        }) || (ends_condition && source.is_none())
            || event.get_text(EventKey::Weather).is_some_and(|weather| weather.eq_ignore_ascii_case("none"))
    }

    fn fill_end_of_turn(&mut self, progress: &mut TurnProgress) {
        progress.has_ended = true;
        if self.preview.has_result() {
            return;
        }
        self.span = progress.span;
        self.is_ending_turn = true;
        // The order does not change when Tailwind or Trick Room ends.
        let order = self.preview.list_by_speed();
        for &step in ResidualStep::list_steps(self.preview.get_state().get_generation()) {
            match step {
                ResidualStep::Expire(scope) => {
                    // The compiler writes the weather's line at the marker.
                    if scope == ConditionScope::Weather {
                        self.events.push(self.create_node(TurnMarker::EndOfTurn));
                        let written_end =
                            self.queue.front().is_some_and(|statement| statement.has_key(EventKey::Weather));
                        if written_end {
                            self.add_queued_event(0);
                        }
                    }
                    self.fill_effects(|predictor| predictor.predict_expiries(scope));
                }
                ResidualStep::Apply(residuals) => self.fill_residuals(residuals, &order),
            }
        }
        self.fill_white_herbs();
        self.fill_berries();
        self.is_ending_turn = false;
        self.preview.finish_residuals();
    }

    fn fill_residuals(&mut self, residuals: &[Residual], order: &[PokemonIndex]) {
        // Faints follow the weather's effects on all Pokémon.
        let is_simultaneous = matches!(residuals, [Residual::WeatherDamage, ..]);
        self.ignores_result = residuals == [Residual::PerishFaint] && !self.preview.has_result();
        for &index in order {
            for &residual in residuals {
                // A condition whose duration is rolled ends where one with a fixed duration would.
                if let Residual::Expiry(id) = residual
                    && let Some(statement_index) =
                        self.find_replacement(&Effect::for_pokemon(index, EventKey::End, self.dex.get_name(id)))
                {
                    self.add_queued_event(statement_index);
                }
                self.fill_effects(|predictor| predictor.predict_residual(index, residual));
                if !is_simultaneous {
                    self.add_faints();
                }
            }
        }
        self.ignores_result = false;
        if is_simultaneous
            && self.preview.get_state().get_generation() >= 7
            && !self.preview.get_state().weather.is_empty()
        {
            self.fill_berries();
        }
        self.add_faints();
    }
}
