//! Reads CSV, TSV and JSON lines, in which each record has a team and other fields.

mod fields;
mod json_lines;
mod source;
mod table;

pub use fields::{FieldValue, Record, RecordOptions};
pub use source::{InputKind, RecordBatch, detect_input_kind};
