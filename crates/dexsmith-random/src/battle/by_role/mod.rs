//! Move selection for a set with a role. Required moves are selected first, and each selected move removes the moves
//! that conflict with it from the pool.

mod compile;
mod plan;
mod rules;

pub use self::{
    plan::RoleMovePlan,
    rules::{MoveConflict, MoveGroup, MoveRemoval, MoveStep, RoleMovePolicy},
};
