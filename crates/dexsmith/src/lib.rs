//! Converts, validates and generates Pokémon Showdown teams with the same results as Showdown, compiles pokeplatinum's
//! [`species`] data, and compiles a referee's battle script into a [`replay`].
//!
//! ```
//! use dexsmith::{Dex, Team, Validator};
//!
//! let dex = Dex::builtin();
//! let team = Team::parse("Charizard-Mega-Y @ Charizardite Y\nAbility: Drought\nEVs: 252 SpA\n- Fire Blast", &dex)?;
//! let verdict = Validator::new("gen6ou", &dex)?.validate(&team);
//!
//! // A battle receives the Pokémon in its starting forme.
//! let packed_team = verdict.get_normalized_team().map(|team| team.pack(&dex));
//! assert_eq!(packed_team.as_deref(), Some("Charizard||CharizarditeY|Blaze|FireBlast|Serious|,,,252,,|||||"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Work with teams as typed values | [`Team`], [`Validator`] and [`random::Generator`] |
//! | Run a command on text and get a serializable response | [`commands`] |
//! | Load a data directory, formats file or hack | [`data::DataPaths`] |
//! | Run a command that reads or writes a directory | [`host`] |
//!
//! This is the only dexsmith crate that opens files, starts threads or reads entropy.

pub mod checkout;
#[cfg(feature = "cli")]
pub mod cli;
pub mod data;
pub mod generate;
pub mod hack;
pub mod host;
pub mod parallel;

mod error;
mod output;

pub use dexsmith_core as commands;
pub use dexsmith_dex::{self as dex, Dex};
pub use dexsmith_diagnostic::{self as diagnostic, Diagnostic};
pub use dexsmith_legality::{self as legality, FormatError, Problem, Validator, Verdict};
pub use dexsmith_random as random;
pub use dexsmith_repair as repair;
pub use dexsmith_replay as replay;
pub use dexsmith_species as species;
pub use dexsmith_team::{self as team, ReadError, Set, Team};
pub use error::Error;
