//! Applies a [pokeplatinum](https://github.com/pret/pokeplatinum) ROM hack to Showdown's generation 4.
//!
//! A [`Hack`] is a checkout whose constants have been mapped to Showdown's names. It can be [applied to a
//! dex](Hack::lay_over), [exported as a mod](Hack::export) and [compared with another](Changes::between). This crate
//! performs no I/O.

pub mod codes;

mod assumptions;
mod check;
mod diff;
mod edit;
mod export;
mod hack;
mod layer;
mod learn_method;
mod markdown;
mod moves;
mod names;
mod patch;
mod retail;
mod retail_effects;
mod site;
mod supported_formats;
mod tables;
mod trainers;
mod type_chart;
mod unpack;
mod warnings;
mod world;

pub use check::remove_base_warnings;
pub use diff::Changes;
pub use edit::{CheckoutResult, FileTexts, Import, ImportFile};
pub use export::{Destination, DestinationError, MARKER_FILE, Mod};
pub use hack::Hack;
pub use layer::AppliedHack;
pub use supported_formats::{UnsupportedFormatError, check_format};
pub use tables::{export_species_tables, import_species_tables};
pub use trainers::{TrainerFormat, UnknownTrainerError};
pub use unpack::{UNPACKED_FILE_NAMES, unpack_species_archives};
pub use world::World;
