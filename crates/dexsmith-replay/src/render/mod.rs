//! Rendering of a replay as a post or as an HTML page.
//!
//! [`action_groups`] visits a log, updates the [`display_state`] and calls [`narrate`] for each line. [`post`] and
//! [`page`] are the two visitors.

mod action_groups;
mod conditions;
mod display_state;
mod labels;
mod markup;
mod move_use;
mod narrate;
mod page;
mod paragraph;
mod post;
#[cfg(test)]
mod tests;

use dexsmith_dex::Dex;

pub use self::{page::Player, post::PostFormat};
use crate::replay::Replay;

impl Replay {
    /// Renders one HTML file that plays the battle.
    pub fn render_page(&self, player: Player, dex: &Dex) -> String {
        page::render_page(self, player, dex)
    }

    /// Renders the complete battle as a referee's post.
    pub fn render_post(&self, format: PostFormat, dex: &Dex) -> String {
        post::render_turns(self, format, dex).join("\n")
    }

    /// Renders one turn of [`Replay::render_post`], where turn 0 is the start. Returns `None` if the battle is shorter.
    pub fn render_turn_post(&self, turn: usize, format: PostFormat, dex: &Dex) -> Option<String> {
        post::render_turns(self, format, dex).into_iter().nth(turn)
    }
}
