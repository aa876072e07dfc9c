//! Trainers' parties as Showdown teams.

mod export;
mod import;

pub use self::export::{TrainerFormat, UnknownTrainerError};
