//! Random Battle from generation 2 on: a balanced team in which each species has one of its roles.
//!
//! A [`policy::Policy`] holds the rule tables of one generation. The first time that a species has a given role, the
//! tables are compiled to a [`set_plan::SetPlan`], which generates all sets for that species and role.

mod ability;
mod balance;
mod by_redraw;
mod by_role;
mod condition;
mod item;
mod lets_go;
mod move_filters;
mod move_mask;
pub mod policy;
mod predicate;
mod set_builder;
mod set_context;
mod set_plan;
mod species_candidate;
mod species_pool;
mod species_table;
mod stat_spread;
mod state_flags;
mod team_builder;

pub use self::{lets_go::LetsGoBattle, team_builder::RandomBattle};
