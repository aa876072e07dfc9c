//! Compilation of one event at a time, for a caller that derives later events from the battle state.

use dexsmith_dex::{Move, MoveId};
use dexsmith_diagnostic::{DiagnosticCollector, Span};
use smallvec::SmallVec;

use super::{
    compiler::Compiler,
    name_normalization::{TypoPolicy, find_id},
    name_resolver::NamePreference,
    turn::TurnKind,
};
use crate::{
    checks::Checker,
    mechanics::{Assumption, Position, Predictor},
    protocol::{Command, PokemonIndex, create_message},
    script::{EventKey, Node, Object},
    state::BattleState,
};

/// A compiler that derives no line around the events. Its log and diagnostics are not used.
pub(crate) struct Preview<'a> {
    compiler: Compiler<'a>,
    checker: &'a mut Checker,
}

impl<'a> Compiler<'a> {
    pub fn into_preview(self, checker: &'a mut Checker) -> Preview<'a> {
        Preview { compiler: self, checker }
    }
}

impl Preview<'_> {
    /// Runs `compile` with a compiler whose messages also update the checker's conditions.
    fn run_compiler<T>(&mut self, compile: impl FnOnce(&mut Compiler<'_>) -> T) -> T {
        let Compiler { setup, state, writer, diagnostics, dex, .. } = &mut self.compiler;
        compile(&mut Compiler::new(setup, state, writer, diagnostics, dex).with_checker(self.checker))
    }

    pub fn begin_turn(&mut self, kind: TurnKind) {
        self.run_compiler(|compiler| match kind {
            TurnKind::Start => compiler.emit_initial_weather(),
            TurnKind::Numbered => compiler.emit_message(&create_message!(Command::Turn)),
        });
    }

    /// Compiles `event`, and returns the Pokémon that it reduces to 0 HP. They do not faint yet.
    pub fn apply_event(&mut self, event: &Node<'_>) -> SmallVec<PokemonIndex, 4> {
        self.run_compiler(|compiler| {
            compiler.compile_event(event);
            std::mem::take(&mut compiler.pending_faints)
        })
    }

    /// Makes a condition that starts later in this turn count from the next one.
    pub fn finish_residuals(&mut self) {
        self.checker.tracker.is_after_residuals = true;
    }

    pub fn get_state(&self) -> &BattleState {
        self.compiler.state
    }

    pub fn create_predictor(&self) -> Predictor<'_> {
        let context = self.compiler.setup.create_matchup_context(self.compiler.state, self.compiler.dex);
        Predictor::new(context, &self.checker.tracker, Assumption::GivenOnly)
    }

    /// Lists the Pokémon on the field, fastest first.
    pub fn list_by_speed(&self) -> Vec<PokemonIndex> {
        let predictor = self.create_predictor();
        let mut pokemon: Vec<_> = predictor.list_active_pokemon().collect();
        predictor.sort_by_speed(&mut pokemon, &self.checker.sets);
        pokemon
    }

    pub fn has_result(&self) -> bool {
        self.compiler.state.has_ended || self.compiler.setup.find_result(self.compiler.state).is_some()
    }

    pub fn has_exceeded_limit(&self) -> bool {
        self.compiler.writer.get_size().check_limits(Span::default()).is_err()
    }

    pub fn count_leads(&self, side: usize) -> usize {
        let setup = self.compiler.setup;
        setup.game_type.get_slot_count().min(setup.replay.battlers[side].team_size)
    }

    pub fn find_pokemon(&self, name: &str) -> Option<PokemonIndex> {
        self.compiler.get_resolver().find_pokemon(name)
    }

    pub fn find_side(&self, name: &str) -> Option<usize> {
        self.compiler.get_resolver().find_side(name)
    }

    /// Returns the active Pokémon that `name` means as the target of `user`, which excludes the user's namesake.
    pub fn find_target(&self, name: &str, user: Option<PokemonIndex>) -> Option<PokemonIndex> {
        let mut matches = self.compiler.get_resolver().list_matches(name, None, NamePreference::Active);
        if matches.len() > 1 {
            matches.retain(|index| Some(*index) != user);
        }
        let target = if let [index] = matches[..] { Some(index) } else { self.find_pokemon(name) };
        target.filter(|&index| self.get_state().find_active_slot(index).is_some())
    }

    /// Returns the move that `name` is, or is a plain misspelling of.
    pub fn find_move(&self, name: &Node<'_>) -> Option<Move> {
        let mut diagnostics = DiagnosticCollector::default();
        diagnostics.set_muted(true);
        let id = find_id::<MoveId>(name, "move", TypoPolicy::Correct, &mut diagnostics, self.compiler.dex)?;
        self.get_state().get_move(id, self.compiler.dex)
    }

    /// Returns the Pokémon that `event` sends out and its slot, if `event` is a valid switch.
    pub fn find_switch(&self, event: &Object<'_>) -> Option<(PokemonIndex, Position)> {
        let (incoming, slot) = self.compiler.resolve_switch(event, event.get_node(EventKey::Switch)?).ok()?;
        Some((self.get_state().find_pokemon(incoming)?, Position { side: incoming.get_side(), slot }))
    }

    /// Returns the side of the Pokémon that a switch sends out, even if no slot is free for it.
    pub fn find_incoming_side(&self, event: &Object<'_>) -> Option<usize> {
        let matches = self.compiler.get_resolver().list_matches(
            event.get_text(EventKey::Switch)?,
            None,
            NamePreference::AbleToSwitchIn,
        );
        matches.first().map(|index| index.side)
    }
}
