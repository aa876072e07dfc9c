//! Compiles [pokeplatinum](https://github.com/pret/pokeplatinum)'s species JSON into the game's 9 archives, 6 C headers
//! and 25 text banks.
//!
//! [`compile`] reads a checkout through [`Files`] and returns outputs and diagnostics; it performs no I/O itself.
//! [`project::load_project_data`] reads the species, moves and machines of the same checkout as values.
//!
//! ```
//! use std::collections::BTreeMap;
//!
//! let checkout = BTreeMap::from([("generated/species.txt".to_owned(), "SPECIES_NONE\n")]);
//! let build = dexsmith_species::compile(&checkout);
//! assert!(build.outputs.is_none());
//! assert!(build.reports[0].to_string().contains("error[cannot-read]"));
//! ```
//!
//! The compiler is built on four layers that are independent of species, and can read any other file of a checkout:
//! [`source`] (files), [`constants`] (constant lists), [`decode`] (typed JSON) and [`encode`] (output formats).

pub mod codes;
pub mod constants;
pub mod decode;
pub mod encode;
pub mod project;
pub mod source;

mod executor;
mod species;

pub use executor::{SequentialRunner, TaskRunner};
pub use source::{Files, MAX_FILE_BYTES};
pub use species::{
    build::{Build, BuildOptions, compile, prepare},
    checkout::Checkout,
    data,
    entries::{Entry, EntryKind},
    outputs::{Output, Outputs},
    paths::{REGIONAL_POKEDEX_PATH, SPECIES_DIRECTORY, TUTOR_LIST_PATH},
    registries::Tutor,
    schema::{SchemaKind, build_schema},
};
