//! The checks that every format runs. [`team`] and [`set`] call them in dependency order.

mod ability;
pub(crate) mod alternatives;
pub(crate) mod bans;
pub(crate) mod battle_spread;
mod combination;
mod dvs;
mod evs;
pub(crate) mod forme;
mod ivs;
mod level;
mod moveset;
pub(crate) mod names;
mod nickname;
pub(crate) mod set;
pub(crate) mod set_checker;
pub(crate) mod team;
mod team_composition;
mod team_options;
