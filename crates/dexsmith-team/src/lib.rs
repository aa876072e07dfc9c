//! The team model and its three text formats: export text, packed text and JSON.
//!
//! ```
//! use dexsmith_dex::Dex;
//! use dexsmith_team::Team;
//!
//! let dex = Dex::builtin();
//! let team = Team::parse("Ttar @ lefties\n– Crunch\n", &dex)?;
//! assert_eq!(team.pack(&dex), "Tyranitar||Leftovers||Crunch|||||||");
//! # Ok::<(), dexsmith_team::ReadError>(())
//! ```
//!
//! [`Team`] has the conversions. For streams, a [`Splitter`] divides the input into chunks and a [`Reader`] parses each.

pub mod codes;
pub mod export;
pub mod json;
pub mod packed;

mod conversion;
mod html;
mod limits;
mod metadata;
mod name;
mod parse;
mod reader;
mod set;
mod set_field;
mod sheet;
mod splitter;
mod team;
mod text;
mod text_buffer;
mod translation;
mod typed_names;
mod unknown_names;
mod unsupported_input;

pub use conversion::{ParsedTeams, ReadError};
pub use limits::{MAX_DOCUMENT_BYTES, MAX_JSON_DEPTH, MAX_SETS, MAX_TEAM_BYTES};
pub use metadata::TeamMetadata;
pub use name::Name;
pub use parse::{
    context::{ParseOutcome, ParsedEntry},
    markup::decode_entities,
};
pub use reader::Reader;
pub use set::{AbilitySlot, Set, SetSource, TeamFormat};
pub use set_field::{Alternative, AlternativeValue, SetField};
pub use sheet::SheetFields;
pub use splitter::{Chunk, Layout, Splitter};
pub use team::Team;
pub use typed_names::TypedNames;
pub use unsupported_input::{check_file_signature, is_table};
