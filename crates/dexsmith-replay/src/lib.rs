//! Compiles URPG battle scripts to Pokémon Showdown replays, and imports replays as scripts.
//!
//! A referee writes what happened. [`compile_script`] tracks the battle state and writes the log, and [`import_replay`] converts
//! a log to a script that compiles to the same lines.
//!
//! ```
//! let dex = dexsmith_dex::Dex::builtin();
//! let script = r#"{
//!     "battler1": {"name": "Red", "stats": "https://example.org/red", "icon": 1, "team": ["Pikachu"]},
//!     "battler2": {"name": "Blue", "stats": "https://example.org/blue", "icon": 2, "team": ["Pidgey"]},
//!     "referee": {"name": "Oak", "log": "https://example.org/log"},
//!     "rules": {"size": "1v1", "style": "SM Public Open", "generation": 7},
//!     "battle": [[{"who": "Pikachu", "move": "Thunder", "hp": 0}]]
//! }"#;
//! let log = dexsmith_replay::compile_script(script, &dex).value.unwrap().log;
//! assert!(log.ends_with("|-supereffective|p2a: Pidgey\n|-damage|p2a: Pidgey|0 fnt\n|faint|p2a: Pidgey\n|\n|win|Red\n"));
//!
//! let imported_script = dexsmith_replay::import_replay(&log, &dex).value.unwrap();
//! assert!(imported_script.contains(r#"{ "who": "Pikachu", "move": "Thunder", "hp": 0 }"#));
//! ```

pub mod codes;

mod checks;
mod compile;
mod diagnostics;
mod extract;
mod front_end;
mod import;
mod input_kind;
mod lenient_json;
mod limits;
mod line_syntax;
mod matchup;
mod mechanics;
mod protocol;
mod render;
mod replay;
mod script;
mod state;
mod typo;

pub use extract::{BattleResult, ExtractedTeam, TeamSource, extract_teams};
pub use front_end::{compile_script, expand_script};
pub use import::import_replay;
pub use limits::{MAX_INPUT_BYTES, check_input_size};
pub use render::{Player, PostFormat};
pub use replay::{Battler, Link, Replay};
pub use script::{export_json_schema, render_reference_page};
