//! Validates a team against a format, and reports why it is illegal.
//!
//! ```
//! use dexsmith_dex::Dex;
//! use dexsmith_legality::Validator;
//! use dexsmith_team::Team;
//!
//! let dex = Dex::builtin();
//! let validator = Validator::new("gen9ou", &dex)?;
//! let team = Team::parse("Garchomp\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquke\n", &dex)?;
//! let verdict = validator.validate(&team);
//! assert!(!verdict.is_legal());
//! assert_eq!(
//!     validator.describe(&verdict.problems[0]).to_string(),
//!     "error[unknown-move]: there is no move called `Earthquke` (did you mean Earthquake?)"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowed_options;
mod check;
mod clause;
mod combination_index;
mod context;
mod edit;
mod explain;
mod father_candidates;
mod game_features;
mod hooks;
mod options;
mod origin;
pub mod problem;
mod resolved_set;
mod spread;
mod suggestion;
mod validator;
mod verdict;

pub use check::battle_spread::{BattleSpread, SpreadResolver};
pub use dexsmith_rules::{
    BanStatus, BanTarget, FormatDefinition, FormatError, Limits, MAX_RULE_COUNT, NumericComparison, RuleLine, Rules,
    formats_file,
    formes::{get_crowned_forme, get_starting_forme},
    with_formats,
};
pub use edit::SetEdit;
pub use explain::Explanation;
pub use options::{SkippedSet, ValidateOptions};
pub use problem::{Problem, Violation};
pub use suggestion::{Applicability, Suggestion};
pub use validator::Validator;
pub use verdict::Verdict;
