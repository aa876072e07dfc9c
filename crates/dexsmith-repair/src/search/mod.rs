//! The search for a legal team.
//!
//! [`set_repair`] is the loop: it edits one set until the validator accepts it. [`team_repair`] selects the sets to
//! edit or replace, [`members`] adds new sets, and [`completion`] fills empty fields.

mod candidates;
mod completion;
mod member;
mod members;
mod set_repair;
mod state;
mod team_repair;

pub use self::state::TeamSearch;
