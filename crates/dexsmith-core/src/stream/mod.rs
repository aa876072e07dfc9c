//! Runs a command over a stream of teams, in constant memory.

pub(crate) mod input;
pub(crate) mod job;
mod output_joiner;
pub(crate) mod records;
mod runner;
pub(crate) mod text;

pub use job::{BatchOutput, TeamCounts, TeamJob};
pub use records::RecordOptions;
pub use runner::TeamStream;
pub use text::{TextResponse, process_inputs, process_text};
