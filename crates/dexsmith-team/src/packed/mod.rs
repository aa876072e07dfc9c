//! Packed text: `Pip|Slowbro|Leftovers|Regenerator|Scald,SlackOff|Bold|252,,252,,4,|||||`.

mod cursor;
mod parse;
mod set;
mod write;

pub(crate) use parse::{parse_battle_log, parse_packed_line, parse_packed_text};
pub use write::{NameForm, write_heading, write_sets};
