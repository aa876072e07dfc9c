//! Limits that keep a call that returns its whole result in memory under 1 GB.

use crate::error::CommandError;

/// The maximum size of a batch call's input and output together.
pub const MAX_BATCH_BYTES: usize = 768 << 20;
/// The maximum number of sets that one call returns as values.
pub const MAX_PARSED_SET_COUNT: usize = 300_000;
/// The maximum number of teams that one call generates in memory.
pub const MAX_TEAM_COUNT: u64 = 1_000_000;
/// The maximum number of teams for which one run writes reports.
pub const MAX_REPORT_COUNT: u64 = 20_000;
/// The maximum number of moves in one explanation.
pub const MAX_LEARN_MOVE_COUNT: usize = 1000;
/// The maximum number of errors, and of warnings, that one call returns. A final entry counts the omitted ones.
pub const MAX_COLLECTED_DIAGNOSTICS: usize = 1000;

/// Checks the size of a batch call's input and output together.
///
/// # Errors
/// Returns [`CommandError::OverLimit`] if `byte_count` exceeds [`MAX_BATCH_BYTES`].
pub fn check_batch_size(byte_count: usize) -> Result<(), CommandError> {
    check_limit("batch size in bytes", byte_count as u64, MAX_BATCH_BYTES as u64)
}

/// Checks the number of teams to generate in memory.
///
/// # Errors
/// Returns [`CommandError::OverLimit`] if `team_count` exceeds [`MAX_TEAM_COUNT`].
pub fn check_team_count(team_count: u64) -> Result<(), CommandError> {
    check_limit("team count", team_count, MAX_TEAM_COUNT)
}

pub(crate) fn check_limit(quantity: &'static str, value: u64, limit: u64) -> Result<(), CommandError> {
    if value > limit { Err(CommandError::OverLimit { quantity, value, limit }) } else { Ok(()) }
}
