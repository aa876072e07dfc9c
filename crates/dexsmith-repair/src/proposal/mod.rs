//! Ranks values for the fields of a set, as a player would choose them. The search validates each of them.

mod item_selection;
mod move_selection;
mod moveset_profile;
mod set_proposal;
mod similar_moves;
mod spread;

pub use self::{
    set_proposal::{PROPOSED_FIELDS, SetProposal},
    similar_moves::rank_similar_moves,
    spread::compute_level,
};
