//! JSON: an array of sets, as in Showdown's `sim/TEAMS.md`.

mod field_value;
mod object_kind;
mod parse;
mod schema;
mod set;
mod write;

pub(crate) use self::parse::parse_json_text;
pub use self::{
    schema::generate_schema,
    write::{JsonStyle, write_sets, write_with_metadata},
};
