//! Repairs, completes and generates legal teams, and lists the legal values of a field.
//!
//! Only the validator decides what is legal. The search applies an edit, validates the team, and keeps the edit if it
//! resolves a problem.
//!
//! ```
//! use dexsmith_dex::Dex;
//! use dexsmith_legality::Validator;
//! use dexsmith_repair::{RepairOptions, Repairer};
//! use dexsmith_team::Team;
//!
//! let dex = Dex::builtin();
//! let repairer = Repairer::new(Validator::new("gen9ou", &dex)?);
//! let team = Team::parse("Garchomp\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquke\n", &dex)?;
//! let repair = repairer.repair_team(&team, RepairOptions::default())?;
//! assert_eq!(repair.team.pack(&dex), "Garchomp|||RoughSkin|Earthquake||,252,,,,|||||");
//! assert_eq!(repair.changes.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalog;
mod change;
mod context;
mod move_pool;
mod options;
mod presets;
mod proposal;
mod repairer;
mod rng;
mod search;

pub use change::{Change, ChangeReason};
pub use options::{FieldOption, OptionField, OptionsError, list_options};
pub use repairer::{NoLegalTeam, Repair, RepairOptions, Repairer};
