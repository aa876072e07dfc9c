//! The state of the checks, and the reporting of their warnings.

use bumpalo::Bump;
use dexsmith_dex::MoveId;
use dexsmith_diagnostic::{Code, DiagnosticCollector, Span, quote_text};
use smallvec::SmallVec;

use crate::{
    diagnostics::ScriptDiagnostics,
    mechanics::{ConditionTracker, Effect, Position, Predictor, Residual, SetSummary},
    protocol::{MAX_SIDE_COUNT, MAX_SLOT_COUNT, PokemonIndex, ProtocolMessage},
    script::{Clause, ValueWriter},
    state::BattleState,
};

/// The syntax of a script, in which hints are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Syntax {
    #[default]
    Json,
    /// Effects are filled in or cancelled, so none can be missing.
    Lines,
}

#[derive(Clone, Debug, Default)]
pub(super) struct MemberHistory {
    /// The distinct moves that it has chosen.
    pub used_moves: SmallVec<MoveId, 4>,
    /// Its latest sleep came from its own side, as with Rest.
    pub is_sleep_self_induced: bool,
    /// The turn in which Instruct gave it another move.
    pub instructed_turn: u32,
}

/// An effect of a hazard that the current turn has not shown yet.
#[derive(Clone, Debug)]
pub(super) struct PendingHazard {
    pub pokemon: PokemonIndex,
    pub effect: Effect,
    pub span: Span,
}

/// What the current turn has shown.
#[derive(Clone, Debug, Default)]
pub(super) struct TurnHistory {
    pub has_action: bool,
    pub has_faint: bool,
    /// The weather started after this turn's weather damage.
    pub has_late_weather: bool,
    /// For each slot, the residual effects that it has had, or that cannot be expected of it.
    pub settled_residuals: [[SmallVec<Residual, 3>; MAX_SLOT_COUNT]; MAX_SIDE_COUNT],
    /// The latest switch-in, until the state has applied it.
    pub unchecked_entry: Option<(Position, Span)>,
    pub pending_hazards: Vec<PendingHazard>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub syntax: Syntax,
    pub clauses: Vec<Clause>,
    pub members: [Vec<MemberHistory>; MAX_SIDE_COUNT],
    pub turn: TurnHistory,
    /// The event that is being compiled.
    pub span: Span,
    pub is_move_event: bool,
    /// No ability, item or other effect has activated since the latest move.
    pub is_after_move: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Checker {
    pub tracker: ConditionTracker,
    /// The sets of each side.
    pub sets: Vec<Vec<SetSummary>>,
    pub(super) history: History,
}

impl Checker {
    pub fn new(syntax: Syntax, clauses: Vec<Clause>, sets: Vec<Vec<SetSummary>>, state: &BattleState) -> Self {
        Self { tracker: ConditionTracker::new(state), sets, history: History { syntax, clauses, ..History::default() } }
    }

    /// Attributes the following messages to the event at `span`.
    #[inline]
    pub fn begin_event(&mut self, span: Span, is_move_event: bool) {
        self.history.span = span;
        self.history.is_move_event = is_move_event;
    }
}

/// Returns the name in a message's `[from]` tag, without a prefix such as `item: `.
#[inline]
pub(super) fn find_source_name<'a>(message: &ProtocolMessage<'a>) -> Option<&'a str> {
    message.find_source().map(|source| source.rsplit(':').next().unwrap_or(source).trim_start())
}

/// One run of the checks. The sibling modules add a method for each check.
pub(super) struct Inspection<'a> {
    pub predictor: Predictor<'a>,
    pub sets: &'a [Vec<SetSummary>],
    pub history: &'a mut History,
    pub diagnostics: &'a mut DiagnosticCollector,
}

impl Inspection<'_> {
    #[inline]
    pub fn has_clause(&self, clause: Clause) -> bool {
        self.history.clauses.contains(&clause)
    }

    #[inline]
    pub fn get_member_history(&mut self, index: PokemonIndex) -> &mut MemberHistory {
        let team = &mut self.history.members[index.side];
        if team.len() <= index.member {
            team.resize_with(index.member + 1, MemberHistory::default);
        }
        &mut team[index.member]
    }

    pub fn quote_name(&self, index: PokemonIndex) -> String {
        quote_text(&self.predictor.state[index].name)
    }

    /// Warns at the current event.
    #[cold]
    pub fn report_event(&mut self, code: &'static Code, message: String, hint: impl Into<String>) {
        self.report_span(code, self.history.span, message, hint);
    }

    /// Warns at `span`. After an error nothing is reported, because the state lacks the event that was skipped.
    #[cold]
    pub fn report_span(&mut self, code: &'static Code, span: Span, message: String, hint: impl Into<String>) {
        if !self.diagnostics.has_errors() {
            self.diagnostics.report_warning(code, span, message, hint);
        }
    }

    /// Returns the one of two equivalent fragments that is in the script's syntax, in backticks.
    pub fn select_fragment(&self, line_fragment: &str, json_fragment: &str) -> String {
        format!("`{}`", if self.history.syntax == Syntax::Lines { line_fragment } else { json_fragment })
    }

    pub fn format_json_event(&self, effect: &Effect) -> String {
        let arena = Bump::new();
        let mut json = String::new();
        ValueWriter::new(&mut json).write_node(&effect.to_event(Span::default(), self.predictor.state, &arena).into());
        json
    }
}
