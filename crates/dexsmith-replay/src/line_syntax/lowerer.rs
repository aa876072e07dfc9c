//! The events of the current turn, and the rule that a written event or a cancellation wins over a filled-in effect.

use std::collections::VecDeque;

use bumpalo::Bump;
use compact_str::CompactString;
use dexsmith_dex::{Dex, MoveId, items};
use dexsmith_diagnostic::Span;

use super::statement::{Cancellation, Statement, StatementKind};
use crate::{
    compile::{Preview, resolve_source},
    mechanics::{Effect, EffectValue, Predictor},
    protocol::{BOOST_IDS, PokemonIndex, to_effect_id},
    script::{EventKey, HP_KEYS, Node, Object},
};

/// The number of statements after an action in which a replacement for one of its effects is looked for.
const MAX_LOOKAHEAD: usize = 64;

/// What the latest move lets the next switch be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SwitchCauses {
    /// The user of a move such as U-turn.
    pub pivot: Option<PokemonIndex>,
    pub pivot_move: Option<MoveId>,
    /// The target of a move such as Roar.
    pub forced: Option<PokemonIndex>,
}

pub(super) struct Lowerer<'c, 'a> {
    pub preview: Preview<'c>,
    pub arena: &'a Bump,
    pub dex: &'a Dex,
    /// The statements of the turn that have not been lowered yet.
    pub queue: VecDeque<Statement<'a>>,
    /// The turn's earlier cancellations, which also apply to its end.
    pub past_cancellations: Vec<Statement<'a>>,
    pub is_ending_turn: bool,
    /// Effects are filled in even if the result is decided.
    pub ignores_result: bool,
    pub events: Vec<Node<'a>>,
    /// The span that filled-in events get.
    pub span: Span,
    /// Each Pokémon that has reached 0 HP, with the number of events up to the one that caused it.
    pending_faints: Vec<(PokemonIndex, usize)>,
    pub switch_causes: SwitchCauses,
    /// Effects of a hit that the log shows only after the move's recoil.
    pub delayed_effects: Vec<Effect>,
}

impl<'c, 'a> Lowerer<'c, 'a> {
    pub fn new(preview: Preview<'c>, arena: &'a Bump, dex: &'a Dex) -> Self {
        Self {
            preview,
            arena,
            dex,
            queue: VecDeque::new(),
            past_cancellations: Vec::new(),
            is_ending_turn: false,
            ignores_result: false,
            events: Vec::new(),
            span: Span::default(),
            pending_faints: Vec::new(),
            switch_causes: SwitchCauses::default(),
            delayed_effects: Vec::new(),
        }
    }

    pub fn create_node(&self, value: impl Into<Node<'a>>) -> Node<'a> {
        Node { span: self.span, ..value.into() }
    }

    /// Returns the active Pokémon that the property `key` of `event` names.
    pub fn find_named_pokemon(&self, event: &Object<'_>, key: EventKey) -> Option<PokemonIndex> {
        self.preview.find_pokemon(event.get_text(key)?)
    }

    pub fn add_event(&mut self, event: Node<'a>) {
        self.events.push(event);
        let event_count = self.events.len();
        self.pending_faints.extend(self.preview.apply_event(&event).into_iter().map(|index| (index, event_count)));
    }

    pub fn add_effect(&mut self, effect: &Effect) {
        let event = effect.to_event(self.span, self.preview.get_state(), self.arena);
        self.add_event(self.create_node(event));
    }

    /// Fills in the effects that `predict` returns.
    pub fn fill_effects<I: IntoIterator<Item = Effect>>(&mut self, predict: impl FnOnce(Predictor<'_>) -> I) {
        if self.preview.has_result() && !self.ignores_result {
            return;
        }
        for effect in predict(self.preview.create_predictor()) {
            if self.is_cancelled(&effect) {
                continue;
            }
            match self.find_replacement(&effect) {
                Some(statement_index) => self.add_queued_event(statement_index),
                None => self.add_effect(&effect),
            }
            // Unlike other berries, a Lum Berry does not wait for the end of the action.
            if let (EventKey::Status, Some(subject)) = (effect.key, effect.subject)
                && self.preview.create_predictor().find_item(subject) == Some(items::LUM_BERRY)
            {
                self.fill_berry(subject);
            }
        }
    }

    /// Adds the event of a statement in the queue ahead of its position, unless it has been added.
    pub fn add_queued_event(&mut self, statement_index: usize) {
        let statement = &mut self.queue[statement_index];
        if !std::mem::replace(&mut statement.is_used, true)
            && let StatementKind::Event(event) = statement.kind
        {
            self.add_event(event);
        }
    }

    /// Returns the number of statements before the next move, switch or marker.
    fn count_related_statements(&self) -> usize {
        let is_related = |statement: &&Statement<'_>| {
            !matches!(statement.kind, StatementKind::Move(_) | StatementKind::Marker(_))
                && !statement.has_key(EventKey::Switch)
        };
        self.queue.iter().take(MAX_LOOKAHEAD).take_while(is_related).count()
    }

    fn get_source_id(&self, source: &str) -> CompactString {
        let id = to_effect_id(resolve_source(source, self.dex).name);
        if id == "tox" { "psn".into() } else { id }
    }

    /// Returns `true` if a statement cancels `effect`, and marks that statement as used.
    pub fn is_cancelled(&mut self, effect: &Effect) -> bool {
        let cancels_effect = |statement: &Statement<'_>, allows_wildcard: bool| {
            let StatementKind::Cancellation(Cancellation { subject, name }) = statement.kind else { return false };
            let stat_id = if let EffectValue::Stages { stat, .. } = effect.value { BOOST_IDS[stat] } else { "" };
            let source = effect.source.as_deref().unwrap_or_default();
            let names = [
                source,
                effect.cause.as_deref().unwrap_or_default(),
                effect.get_text(),
                effect.key.get_name(),
                stat_id,
            ];
            let id = self.get_source_id(name.as_str());
            let is_named = names.iter().any(|name| !name.is_empty() && self.get_source_id(name) == id);
            // On a line of its own, `Mew no burn` cancels the damage and not the status.
            let is_status_damage =
                subject.is_some() && effect.key == EventKey::Status && self.get_source_id(effect.get_text()) == id;
            ((is_named && !is_status_damage) || (allows_wildcard && matches!(id.as_str(), "effect" | "effects")))
                && subject.is_none_or(|subject| {
                    self.preview.find_pokemon(subject.as_str()) == effect.subject.or(effect.owner)
                })
        };
        if let Some(index) = self
            .queue
            .iter()
            .take(self.count_related_statements())
            .position(|statement| cancels_effect(statement, true))
        {
            self.queue[index].is_used = true;
            return true;
        }
        let past_count = if self.is_ending_turn { MAX_LOOKAHEAD } else { 0 };
        let past_index =
            self.past_cancellations.iter().take(past_count).position(|statement| cancels_effect(statement, false));
        past_index.inspect(|&index| self.past_cancellations[index].is_used = true).is_some()
    }

    /// Returns the index of the statement that writes `effect`, with any amount.
    pub fn find_replacement(&self, effect: &Effect) -> Option<usize> {
        let mut statements = self.queue.iter().take(self.count_related_statements());
        // On a line of its own, `Mew asleep` means that it cannot move.
        let needs_outcome =
            effect.key == EventKey::Status && matches!(effect.get_text(), "sleep" | "paralysis" | "freeze");
        statements.position(|statement| {
            (statement.is_outcome || !needs_outcome)
                && statement.get_event().is_some_and(|event| self.is_same_effect(event, effect))
        })
    }

    fn is_same_effect(&self, event: &Object<'_>, effect: &Effect) -> bool {
        if effect.subject.is_some() && self.find_named_pokemon(event, EventKey::Who) != effect.subject {
            return false;
        }
        let written_source = event.get_text(EventKey::From).map(|source| self.get_source_id(source));
        let source = effect.source.as_deref().map(|source| self.get_source_id(source));
        if HP_KEYS.contains_index(effect.key.into()) {
            // The end of a trap replaces its damage.
            let is_ended = source.is_some() && event.get_text(EventKey::End).map(to_effect_id) == source;
            let is_same_direction = effect.key == EventKey::Heal || !event.has_key(EventKey::Heal);
            return is_ended
                || (event.has_any_key(HP_KEYS) && written_source == source && (source.is_some() || is_same_direction));
        }
        let Some(written_value) = event.get_node(effect.key) else { return false };
        let written_side = event.get_text(EventKey::Side).and_then(|name| self.preview.find_side(name));
        match effect.value {
            EffectValue::Stages { stat, .. } => {
                written_value.as_object().is_some_and(|stages| stages.has_key(stat as u8))
            }
            EffectValue::Text(ref name)
                if !matches!(effect.key, EventKey::Status | EventKey::Weather | EventKey::Cure) =>
            {
                to_effect_id(written_value.as_str()) == to_effect_id(name) && written_side == effect.side
            }
            _ => true,
        }
    }

    /// Makes each Pokémon with 0 HP faint, unless a later statement does so. Returns those that faint.
    pub fn add_faints(&mut self) -> Vec<PokemonIndex> {
        let mut pending_faints = std::mem::take(&mut self.pending_faints);
        pending_faints.retain(|&(index, _)| {
            let writes_faint = |statement: &Statement<'_>| {
                let event = statement.get_event().filter(|event| event.has_key(EventKey::Faint) && !statement.is_used);
                event.is_some_and(|event| self.find_named_pokemon(event, EventKey::Who) == Some(index))
            };
            let pokemon = &self.preview.get_state()[index];
            pokemon.health.hp == 0 && !pokemon.has_fainted && !self.queue.iter().take(MAX_LOOKAHEAD).any(writes_faint)
        });
        // The compiler derives a faint directly after the event that causes it.
        let event_count = self.events.len();
        let is_derived = pending_faints.iter().all(|&(_, count_at_cause)| count_at_cause == event_count);
        for &(index, _) in &pending_faints {
            self.add_effect(&Effect::for_pokemon(index, EventKey::Faint, true));
        }
        if is_derived {
            self.events.truncate(event_count);
        }
        pending_faints.into_iter().map(|(index, _)| index).collect()
    }

    /// Fills in the berries that any Pokémon eats now.
    pub fn fill_berries(&mut self) {
        for index in self.preview.list_by_speed() {
            self.fill_berry(index);
        }
    }

    fn fill_berry(&mut self, index: PokemonIndex) {
        self.fill_effects(|predictor| predictor.predict_berry(index));
    }

    pub fn fill_white_herbs(&mut self) {
        for index in self.preview.list_by_speed() {
            self.fill_effects(|predictor| predictor.predict_white_herb(index));
        }
    }
}
