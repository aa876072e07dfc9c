//! Loads game data from disk, and imports it from Showdown.

mod directory;
mod fingerprint;
mod import;
mod pack_cache;
mod paths;
mod update;
mod user_directory;

pub use self::{
    import::{ImportRequest, ImportStep, import_data, import_with_progress},
    paths::DataPaths,
    update::{UpdateOutcome, UpdateSources, update_data},
};
