//! Rendering of a battle as a referee's post.

mod format;
mod summary;
mod turn_state;
mod turns_left;

use dexsmith_dex::Dex;

pub use self::format::PostFormat;
use self::{
    summary::{format_heading, format_summary},
    turn_state::format_turn_state,
    turns_left::DurationTracker,
};
use super::{
    action_groups::{ActionGroup, NarrationVisitor, visit_log},
    display_state::DisplayState,
};
use crate::{protocol::Line, replay::Replay};

/// Returns the post for the start and for each turn. If the battle has ended, the last one ends with the summary.
pub(super) fn render_turns(replay: &Replay, format: PostFormat, dex: &Dex) -> Vec<String> {
    let mut renderer = PostRenderer {
        format,
        dex,
        durations: DurationTracker::new(replay, dex),
        turns: Vec::new(),
        narration: Vec::new(),
    };
    let final_state = visit_log(replay.exact_hp_log.as_ref().unwrap_or(&replay.log), replay, dex, &mut renderer);
    let mut turns = renderer.turns;
    let turn_count = turns.len().saturating_sub(1);
    if let Some(start) = turns.first_mut() {
        let separator = if start.is_empty() { "" } else { "\n" };
        *start = format.join_blocks(&[format_heading(replay, &final_state, format)]) + separator + start;
    }
    if let Some(last_turn) = turns.last_mut()
        && final_state.battle.has_ended
    {
        last_turn.extend(["\n", &format.join_blocks(&[format_summary(replay, &final_state, turn_count, format)])]);
    }
    turns
}

struct PostRenderer<'a> {
    format: PostFormat,
    dex: &'a Dex,
    durations: DurationTracker<'a>,
    turns: Vec<String>,
    /// The lines of the current turn.
    narration: Vec<String>,
}

impl NarrationVisitor for PostRenderer<'_> {
    fn visit_line(&mut self, line: &Line<'_>) {
        self.durations.apply_line(line);
    }

    fn visit_group(&mut self, group: ActionGroup, _: &DisplayState) {
        self.narration.push(self.format.escape_text(&group.text));
    }

    fn begin_turn(&mut self, turn_number: usize, _: &DisplayState) {
        self.narration.push(self.format.format_bold(&format!("Turn {turn_number}")));
    }

    fn end_turn(&mut self, display: &DisplayState) {
        let blocks =
            [std::mem::take(&mut self.narration), format_turn_state(display, &self.durations, self.format, self.dex)];
        self.turns.push(self.format.join_blocks(&blocks));
    }
}
