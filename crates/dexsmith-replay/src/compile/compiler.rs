//! The compiler's context, and the emission of messages. The sibling modules add a method for each kind of event.

use dexsmith_dex::{Dex, Id};
use dexsmith_diagnostic::{DiagnosticCollector, Span};
use smallvec::SmallVec;

use super::{
    name_normalization::{TypoPolicy, find_id, resolve_source},
    name_resolver::NameResolver,
    protocol_writer::ProtocolWriter,
    setup::BattleSetup,
};
use crate::{
    checks::Checker,
    diagnostics::ScriptDiagnostics,
    protocol::{
        Command, Field, Line, MAX_SIDE_COUNT, MAX_SLOT_COUNT, PokemonIndex, ProtocolMessage, Source, SourceKind,
    },
    script::{EXTRA_KEYS, EventKey, Node, Object},
    state::BattleState,
};

/// The faint that last emptied a slot.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Vacancy {
    /// The event that caused the faint.
    pub span: Span,
    /// A later turn has had a move.
    pub is_overdue: bool,
}

pub(crate) struct Compiler<'a> {
    pub(super) dex: &'a Dex,
    pub(super) setup: &'a BattleSetup,
    pub(super) state: &'a mut BattleState,
    pub(super) writer: &'a mut ProtocolWriter,
    pub(super) diagnostics: &'a mut DiagnosticCollector,
    pub(super) checker: Option<&'a mut Checker>,
    /// In a header or an `exact` turn, nothing is derived and names are not normalized.
    pub(super) is_exact: bool,
    /// Messages are written but are not applied to the state.
    pub(super) is_dry_run: bool,
    /// The Pokémon that the current event has reduced to 0 HP.
    pub(super) pending_faints: SmallVec<PokemonIndex, 4>,
    pub(super) vacancies: [[Vacancy; MAX_SLOT_COUNT]; MAX_SIDE_COUNT],
    pub(super) has_reported_event_after_result: bool,
    has_exceeded_limit: bool,
}

impl<'a> Compiler<'a> {
    #[inline]
    pub fn new(
        setup: &'a BattleSetup,
        state: &'a mut BattleState,
        writer: &'a mut ProtocolWriter,
        diagnostics: &'a mut DiagnosticCollector,
        dex: &'a Dex,
    ) -> Self {
        Self {
            dex,
            setup,
            state,
            writer,
            diagnostics,
            checker: None,
            is_exact: false,
            is_dry_run: false,
            pending_faints: SmallVec::new(),
            vacancies: Default::default(),
            has_reported_event_after_result: false,
            has_exceeded_limit: false,
        }
    }

    pub fn with_checker(self, checker: &'a mut Checker) -> Self {
        Self { checker: Some(checker), ..self }
    }

    #[inline]
    pub(super) fn get_resolver(&self) -> NameResolver<'_> {
        NameResolver::new(self.setup, self.state, self.dex)
    }

    /// Returns `true` if events are compiled without corrections, because they describe an existing log.
    pub(super) fn is_literal(&self) -> bool {
        self.is_exact || self.setup.is_imported
    }

    /// Looks up the name in `node`, and warns if no game has it. `noun` is its kind, such as `move`.
    pub(super) fn find_id<I: Id + PartialEq>(&mut self, node: &Node<'_>, noun: &str) -> Option<I> {
        let typo_policy = if self.is_literal() { TypoPolicy::Keep } else { TypoPolicy::Correct };
        find_id(node, noun, typo_policy, self.diagnostics, self.dex)
    }

    /// Returns the display name for the name in `node`.
    pub(super) fn normalize_name<'n, I: Id + PartialEq>(&mut self, node: &Node<'n>, noun: &str) -> &'n str
    where
        'a: 'n,
    {
        match self.find_id::<I>(node, noun) {
            Some(id) if !self.is_exact => self.dex.get_name(id),
            _ => node.as_str(),
        }
    }

    /// Returns `true` if the rest of the script must be skipped. Reports at `span` if the log exceeds a limit.
    #[inline]
    pub(super) fn should_abort(&mut self, span: Span) -> bool {
        if !self.has_exceeded_limit
            && let Err(error) = self.writer.get_size().check_limits(span)
        {
            self.has_exceeded_limit = true;
            self.diagnostics.add_diagnostic(error);
        }
        self.has_exceeded_limit || self.diagnostics.should_abort()
    }

    /// Writes `message` and applies it to the state.
    pub(super) fn emit_message(&mut self, message: &ProtocolMessage<'_>) {
        self.writer.write_message(message, self.state);
        self.apply_message(message);
    }

    /// Writes a message that has no fields and does not change the state.
    #[inline]
    pub(super) fn emit_separator(&mut self, command: Command) {
        self.writer.write_command(command);
    }

    pub(super) fn emit_raw_line(&mut self, text: &str) {
        let line = Line::new(text);
        self.writer.write_line(&line);
        self.apply_message(&ProtocolMessage::from_line(&line));
    }

    /// Emits `message` with the `args`, `from`, `of`, `silent` and `tags` of the event `extras`.
    #[inline]
    pub(super) fn emit_with_extras<'m>(&mut self, mut message: ProtocolMessage<'m>, extras: Option<&Object<'m>>)
    where
        'a: 'm,
    {
        if let Some(event) = extras
            && event.has_any_key(EXTRA_KEYS)
        {
            self.append_extras(&mut message, event);
        }
        self.emit_message(&message);
    }

    pub(super) fn append_extras<'m>(&mut self, message: &mut ProtocolMessage<'m>, event: &Object<'m>)
    where
        'a: 'm,
    {
        for (key, node) in EventKey::select_properties(event, EXTRA_KEYS) {
            match key {
                // Metronome is also an item.
                EventKey::From if event.has_key(EventKey::Move) && node.as_str().eq_ignore_ascii_case("Metronome") => {
                    message.push_field(Source { kind: SourceKind::Move, name: "Metronome" });
                }
                EventKey::From => message.push_field(resolve_source(node.as_str(), self.dex)),
                EventKey::Of => {
                    let owner = self.get_resolver().resolve_pokemon(node);
                    message.fields.extend(self.diagnostics.report_failure(owner).map(Field::Owner));
                }
                EventKey::Silent => message.push_field("[silent]"),
                _ => message.fields.extend(node.as_list().iter().map(|field| Field::Text(field.as_str()))),
            }
        }
    }

    fn apply_message(&mut self, message: &ProtocolMessage<'_>) {
        if self.is_dry_run {
            return;
        }
        if let Some(checker) = &mut self.checker {
            checker.check_message(message, self.setup.create_matchup_context(self.state, self.dex), self.diagnostics);
        }
        let subject = match message.command {
            Command::Damage | Command::SetHp => {
                message.get_pokemon(0).and_then(|subject| self.state.find_pokemon(subject))
            }
            _ => None,
        };
        let subject_with_hp = subject.filter(|&subject| self.state[subject].health.hp > 0);
        self.state.apply_message(message, self.dex);
        if let Some(subject) = subject_with_hp
            && self.state[subject].health.hp == 0
        {
            self.pending_faints.push(subject);
        }
    }
}
