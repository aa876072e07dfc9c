//! Writes an exported mod into its directory.

use std::path::Path;

use dexsmith_core::{ExportModRequest, ExportModResponse, ModFile, Workspace};

use crate::{
    checkout::open_checkout,
    error::Error,
    output::{GeneratedFiles, has_visible_entries, write_files},
    parallel::Threads,
};

/// Exports a hack into `output_directory`, whose name becomes the mod's name. An empty `formats` selects `gen4ou`.
///
/// # Errors
/// Returns an error if the checkout has errors, if the directory contains only unrelated files, or if one of the mod's
/// files has been edited. Nothing is written in those cases.
pub fn export_mod(
    workspace: &Workspace,
    checkout_path: &Path,
    output_directory: &Path,
    formats: &[String],
    threads: Threads,
) -> Result<ExportModResponse, Error> {
    let name = get_directory_name(output_directory);
    let request = ExportModRequest { checkout: &open_checkout(checkout_path)?, name: &name, formats };
    let response = workspace.export_mod(request, &threads)?;
    write_mod_files(&response.files, output_directory)?;
    Ok(response)
}

/// Resolves a path such as `.`, which does not contain its own name.
fn get_directory_name(directory: &Path) -> String {
    let name = match directory.file_name() {
        Some(name) => Some(name.to_owned()),
        None => directory.canonicalize().ok().and_then(|path| path.file_name().map(ToOwned::to_owned)),
    };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn write_mod_files(files: &[ModFile], directory: &Path) -> Result<(), Error> {
    if has_visible_entries(directory) && !files.iter().any(|file| directory.join(&file.name).exists()) {
        return Err(Error::NotModDirectory(directory.into()));
    }
    write_generated_files(files, directory)
}

/// Writes `files`, unless one of them has been edited since it was generated.
pub(super) fn write_generated_files(files: &[ModFile], directory: &Path) -> Result<(), Error> {
    let generated_files = GeneratedFiles::new(directory);
    let edited_files = files.iter().filter(|file| generated_files.has_edits(file.name.as_ref(), file.text.as_bytes()));
    let edited_paths: Vec<_> = edited_files.map(|file| directory.join(&file.name)).collect();
    // No file is written if one is edited, because a partly updated directory would be inconsistent.
    if !edited_paths.is_empty() {
        return Err(Error::EditedFiles(edited_paths));
    }
    write_files(directory, files.iter().map(|file| (file.name.as_str(), file.text.as_bytes())))?;
    for file in files {
        generated_files.record_file(file.name.as_ref(), file.text.as_bytes());
    }
    generated_files.save_checksums()
}
