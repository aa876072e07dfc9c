//! The effects that need no decision by the referee. The line syntax fills them in, and the checks expect them.
//!
//! The [`ConditionTracker`] follows protocol messages, and the [`Predictor`] computes [`Effect`]s from it and from the
//! battle state. Nothing here is random, and no attack's damage is calculated.

mod boosts;
mod effect;
mod entry;
mod expiry;
mod immunity;
mod move_effects;
mod move_use;
mod predictor;
mod reactions;
mod residual;
mod set_summary;
mod special_moves;
mod status;
mod tracker;

pub(crate) use self::{
    effect::{Effect, EffectValue, format_pokemon_name},
    expiry::ConditionScope,
    move_effects::EffectStage,
    move_use::MoveUse,
    predictor::{Assumption, Predictor},
    residual::{Residual, ResidualStep},
    set_summary::SetSummary,
    tracker::{Condition, ConditionTracker, CurrentMove, Position},
};
