//! Code shared by the export, packed and JSON parsers.

pub mod context;
pub mod forme_words;
pub mod keywords;
pub mod line_format;
pub mod markup;
pub mod name_lookup;
pub mod packed_wrapping;
pub mod stat_line;
pub mod unknown_label;
pub mod value;
