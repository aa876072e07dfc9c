//! Grouping of a log's lines into actions, each with its consequences.

use dexsmith_dex::Dex;

use super::{
    display_state::DisplayState,
    labels::to_printable,
    move_use::MoveUse,
    narrate::{PreviousState, narrate_line},
    paragraph::Paragraph,
};
use crate::{
    protocol::{Command, Line},
    replay::Replay,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ActionKind {
    /// A move, a switch or a similar action. The effects that follow it join its group.
    Action,
    /// An effect on a Pokémon or on the field.
    Effect,
    Faint,
    Result,
    /// Chat, rulings and notices.
    Commentary,
}

impl ActionKind {
    fn from_line(line: &Line<'_>) -> Self {
        use Command::{Cant, DetailsChange, Drag, Move, Replace, Swap, Switch, Terastallize, ZPower};
        match line.command {
            Move | Switch | Drag | Cant | Swap | DetailsChange | Replace | Terastallize | ZPower => Self::Action,
            Command::Faint => Self::Faint,
            Command::Win | Command::Tie => Self::Result,
            Command::Message | Command::Hint => Self::Commentary,
            _ if line.is_consequence() => Self::Effect,
            _ => Self::Commentary,
        }
    }
}

/// One paragraph of narration.
pub(super) struct ActionGroup {
    pub kind: ActionKind,
    /// The side of the first line's subject.
    pub side: Option<usize>,
    pub text: String,
    /// Set if the first line is a move.
    pub move_use: Option<MoveUse>,
}

/// Receives the narration of a log. Each call has the state at that point.
pub(super) trait NarrationVisitor {
    /// Called for every line. A `turn` line follows the end of the previous turn.
    fn visit_line(&mut self, _line: &Line<'_>) {}
    fn visit_group(&mut self, group: ActionGroup, display: &DisplayState);
    /// The first turn is 1.
    fn begin_turn(&mut self, turn_number: usize, display: &DisplayState);
    /// Also called at the end of the events before turn 1.
    fn end_turn(&mut self, display: &DisplayState);
}

/// A group is visited when the next one begins, so that its state includes the silent lines after it.
struct PendingGroup<'a> {
    kind: ActionKind,
    side: Option<usize>,
    move_use: Option<MoveUse>,
    paragraph: Paragraph,
    /// The first field of the group's first line.
    subject: &'a str,
    is_followed_by_separator: bool,
}

impl PendingGroup<'_> {
    fn accepts_line(&self, line: &Line<'_>, kind: ActionKind) -> bool {
        let has_same_subject = self.kind == ActionKind::Effect && self.subject == line.get_field(0);
        kind == ActionKind::Effect
            && !self.is_followed_by_separator
            && (self.kind == ActionKind::Action || has_same_subject)
    }
}

fn flush_group(pending: &mut Option<PendingGroup<'_>>, visitor: &mut impl NarrationVisitor, display: &DisplayState) {
    if let Some(PendingGroup { kind, side, move_use, paragraph, .. }) = pending.take() {
        visitor.visit_group(ActionGroup { kind, side, text: to_printable(paragraph.into_text()), move_use }, display);
    }
}

/// Narrates `log` to `visitor`, and returns the final state.
pub(super) fn visit_log(log: &str, replay: &Replay, dex: &Dex, visitor: &mut impl NarrationVisitor) -> DisplayState {
    let mut display = DisplayState::new(replay);
    let mut turn_number = 0;
    let mut pending = None;
    for line in log.lines().filter(|line| !line.is_empty()).map(Line::new) {
        if line.command == Command::Turn {
            flush_group(&mut pending, visitor, &display);
            display.end_turn();
            visitor.end_turn(&display);
            visitor.visit_line(&line);
            display.apply_line(&line, replay, dex);
            turn_number += 1;
            visitor.begin_turn(turn_number, &display);
            continue;
        }
        visitor.visit_line(&line);
        let kind = ActionKind::from_line(&line);
        let is_commentary = kind == ActionKind::Commentary;
        let is_separator = matches!(line.text, "|" | "|upkeep");
        if is_separator || (!is_commentary && line.find_tag("[silent]").is_some()) {
            if let Some(pending) = &mut pending {
                pending.is_followed_by_separator |= is_separator;
            }
            display.apply_line(&line, replay, dex);
            continue;
        }
        // Commentary changes no Pokémon, so it ends the group only if it has text. A `debug` line has none.
        if !is_commentary && pending.as_ref().is_some_and(|pending| !pending.accepts_line(&line, kind)) {
            flush_group(&mut pending, visitor, &display);
        }
        let previous_state = PreviousState::new(&line, &display);
        display.apply_line(&line, replay, dex);
        let Some(sentence) = narrate_line(&line, &previous_state, &display) else { continue };
        if is_commentary {
            flush_group(&mut pending, visitor, &display);
        }
        let subject = line.get_field(0);
        let group = pending.get_or_insert_with(|| PendingGroup {
            kind,
            side: if is_commentary { None } else { display.parse_side(subject) },
            move_use: MoveUse::from_line(&line, &display.battle),
            paragraph: Paragraph::default(),
            subject,
            is_followed_by_separator: false,
        });
        group.paragraph.add_sentence(sentence);
        if let Some(move_use) = &mut group.move_use {
            move_use.add_unhit_target(&line, &display.battle);
        }
    }
    flush_group(&mut pending, visitor, &display);
    visitor.end_turn(&display);
    display
}
