//! `validate-team`.

mod job;
pub(super) mod json_line;
mod reports;
mod response;
mod roster;
mod validator;

pub use response::{NormalizedTeam, TeamProblems, ValidateResponse};
pub use validator::{TeamValidator, ValidateRequest, VerdictOutput};
