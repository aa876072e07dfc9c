//! The Factory formats, which sample player-authored sets and retry until the team is balanced.

mod attempt;
mod config;
pub mod formats;
mod generator;
mod preset_teams;
mod sampling;
mod set_template;
mod team_constraints;
mod tier_table;
mod weighted_sampling;

pub use self::{
    config::FactoryConfig,
    generator::Factory,
    preset_teams::{Cap1v1, DraftFactory},
};
