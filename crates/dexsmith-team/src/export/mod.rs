//! Export text: the format that the teambuilder shows, and that people paste and type.

mod field_assignment;
mod free_text;
mod line;
mod line_kind;
mod lookahead;
mod parse;
mod set_start;
mod set_tracker;
mod species_line;
mod suspect_sets;
mod translated_text;
mod unlabelled_line;
mod write;
mod write_translated;

pub(crate) use line_kind::{contains_team_text, is_one_paragraph};
pub(crate) use parse::ExportContent;
pub(crate) use translated_text::parse_export_text;
pub use write::{write_header, write_sets};
pub use write_translated::write_translated_sets;
