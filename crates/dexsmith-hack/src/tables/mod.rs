//! Species data as tables for a spreadsheet.

mod cell;
mod export;
mod import;
mod lists;
mod name_index;
mod source;
mod table_file;

pub(crate) use self::lists::normalize_machine_name;
pub use self::{export::export_species_tables, import::import_species_tables};
