//! `export-species`, `import-species` and `unpack-species`.

use dexsmith_hack::{export_species_tables, import_species_tables, unpack_species_archives};

use super::files::{FilesResponse, ImportRequest};
use crate::{
    checkout::{FileSource, create_checkout_error},
    error::CommandError,
    executor::Executor,
};

/// Returns a checkout's species as CSV tables.
///
/// # Errors
/// Returns [`CommandError::InvalidInput`] if the checkout has errors.
pub fn export_species(checkout: &dyn FileSource, executor: &impl Executor) -> Result<FilesResponse, CommandError> {
    let result =
        executor.run_with_pool(|pool| export_species_tables(checkout, pool)).map_err(CommandError::ThreadPool)?;
    let tables = result.map_err(|reports| create_checkout_error(checkout, reports))?;
    Ok(FilesResponse::new(tables, Default::default()))
}

/// Returns the files of a checkout that tables change.
///
/// # Errors
/// Returns [`CommandError::InvalidInput`] if a cell is invalid, or if the changed checkout would not compile.
pub fn import_species(request: ImportRequest<'_>, executor: &impl Executor) -> Result<FilesResponse, CommandError> {
    let import =
        executor.run_with_pool(|pool| import_species_tables(request.checkout, &request.list_import_files(), pool));
    request.create_response(import.map_err(CommandError::ThreadPool)?)
}

/// Returns the files of a checkout that must change for it to build the archives in `request`.
///
/// # Errors
/// Returns [`CommandError::InvalidInput`] if an archive is damaged or does not match the checkout's constants.
pub fn unpack_species(request: ImportRequest<'_>, executor: &impl Executor) -> Result<FilesResponse, CommandError> {
    let import =
        executor.run_with_pool(|pool| unpack_species_archives(request.checkout, &request.list_import_files(), pool));
    request.create_response(import.map_err(CommandError::ThreadPool)?)
}
