//! The commands that need files or entropy. Each adds only that I/O to its counterpart in [`commands`](crate::commands).

mod build_species;
mod bulk;
mod depfile;
mod export_mod;
mod hack_workflow;
mod inputs;
mod reports;

use std::path::Path;

use dexsmith_core::{
    CommandError, DiffFormat, DiffSpeciesRequest, DiffSpeciesResponse, FileSource, SchemaKind, SchemaRequest, Workspace,
};
use dexsmith_random::Seed;

pub use self::{
    build_species::{BuildSpeciesOptions, SpeciesBuild, build_species},
    bulk::{BulkCommand, BulkInput, BulkRequest, run_bulk_command},
    export_mod::export_mod,
    hack_workflow::{
        ImportKind, ImportPaths, check_hack, document_hack, export_species, export_trainers, import_files,
    },
    inputs::{InputEntry, list_input_files},
    reports::write_reports,
};
use crate::{checkout::open_checkout, error::Error, parallel::Threads};

/// Parses `seed_text`, or generates a seed from the system's entropy if it is `None`.
///
/// # Errors
/// Returns an error if `seed_text` is malformed.
pub fn resolve_seed(seed_text: Option<&str>) -> Result<Seed, Error> {
    match seed_text {
        Some(text) => Ok(text.parse().map_err(CommandError::InvalidSeed)?),
        None => getrandom::u64().map(Seed::Gen5).map_err(|error| Error::Entropy(error.into())),
    }
}

/// Lists the changes between two checkouts.
///
/// # Errors
/// Returns an error if a checkout cannot be read or has errors.
pub fn diff_species(
    workspace: &Workspace,
    old_checkout: &Path,
    new_checkout: &Path,
    to: DiffFormat,
    threads: Threads,
) -> Result<DiffSpeciesResponse, Error> {
    let request = DiffSpeciesRequest { old: &open_checkout(old_checkout)?, new: &open_checkout(new_checkout)?, to };
    Ok(workspace.diff_species(request, &threads)?)
}

/// Returns a JSON Schema as text. A species or sprite schema lists the constants and limits of `checkout_path`.
///
/// # Errors
/// Returns an error if the checkout cannot be read, has errors, or does not apply to `kind`.
pub fn generate_schema(workspace: &Workspace, kind: SchemaKind, checkout_path: Option<&Path>) -> Result<String, Error> {
    let checkout = checkout_path.map(open_checkout).transpose()?;
    let checkout = checkout.as_ref().map(|checkout| checkout as &dyn FileSource);
    Ok(workspace.generate_schema(SchemaRequest { kind, checkout })?)
}
