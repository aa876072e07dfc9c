//! Reads the inputs and writes the results of the commands that edit, check and document a checkout.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use dexsmith_core::{
    CheckHackRequest, CheckHackResponse, CommandError, DocumentHackRequest, ExportTrainersRequest,
    ExportTrainersResponse, FileSource, FilesResponse, ImportRequest, InputFile, TrainerFormat, UNPACKED_FILE_NAMES,
    Workspace,
};

use super::export_mod::write_generated_files;
use crate::{
    checkout::open_checkout,
    error::{Error, IoResultExt},
    output::write_files,
    parallel::Threads,
};

const MAX_INPUT_BYTES: u64 = 64 << 20;

/// What an import reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum ImportKind {
    /// Tables, for `import-species`.
    Tables,
    /// Built archives, for `unpack-species`.
    Archives,
    /// Export text, for `import-trainers`.
    Trainers,
}

/// The files that an import reads and changes.
#[derive(Clone, Copy, Debug)]
pub struct ImportPaths<'a> {
    /// The checkout.
    pub checkout: &'a Path,
    /// The files or directories to import.
    pub inputs: &'a [PathBuf],
    /// If `true`, the changes are returned and nothing is written.
    pub is_dry_run: bool,
}

/// Writes a checkout's species as CSV tables in `output_directory`.
///
/// # Errors
/// Returns an error if the checkout has errors, or if a table in the directory has been edited.
pub fn export_species(checkout_path: &Path, output_directory: &Path, threads: Threads) -> Result<FilesResponse, Error> {
    let response = dexsmith_core::export_species(&open_checkout(checkout_path)?, &threads)?;
    write_generated_files(&response.files, output_directory)?;
    Ok(response)
}

/// Applies files, or directories of them, to a checkout.
///
/// # Errors
/// Returns an error if an input cannot be read or is invalid. Nothing is written then.
pub fn import_files(
    workspace: &Workspace,
    kind: ImportKind,
    paths: ImportPaths<'_>,
    threads: Threads,
) -> Result<FilesResponse, Error> {
    let checkout = open_checkout(paths.checkout)?;
    let mut contents = Vec::new();
    for input_path in paths.inputs {
        for path in list_input_files(input_path, kind)? {
            contents.push((path.display().to_string(), read_input(&path)?));
        }
    }
    let inputs: Vec<_> = contents.iter().map(|(path, bytes)| InputFile { path, bytes }).collect();
    let request = ImportRequest { checkout: &checkout, inputs: &inputs };
    let response = match kind {
        ImportKind::Tables => dexsmith_core::import_species(request, &threads),
        ImportKind::Archives => dexsmith_core::unpack_species(request, &threads),
        ImportKind::Trainers => workspace.import_trainers(request, &threads),
    }?;
    if !paths.is_dry_run {
        let files = response.files.iter().map(|file| (checkout.resolve_path(&file.name), file.text.as_bytes()));
        write_files(Path::new(""), files)?;
    }
    Ok(response)
}

/// Returns the parties of the trainers `names`, or of all trainers if there is no name.
///
/// # Errors
/// Returns an error if a name is unknown, or if the checkout has errors.
pub fn export_trainers(
    workspace: &Workspace,
    checkout_path: &Path,
    names: &[String],
    to: TrainerFormat,
    threads: Threads,
) -> Result<ExportTrainersResponse, Error> {
    Ok(workspace
        .export_trainers(ExportTrainersRequest { checkout: &open_checkout(checkout_path)?, names, to }, &threads)?)
}

/// Checks a checkout, and omits the warnings that `base_path` also has.
///
/// # Errors
/// Returns an error if a checkout cannot be read or has errors.
pub fn check_hack(
    workspace: &Workspace,
    checkout_path: &Path,
    base_path: Option<&Path>,
    threads: Threads,
) -> Result<CheckHackResponse, Error> {
    let base = base_path.map(open_checkout).transpose()?;
    let request = CheckHackRequest {
        checkout: &open_checkout(checkout_path)?,
        base: base.as_ref().map(|base| base as &dyn FileSource),
    };
    Ok(workspace.check_hack(request, &threads)?)
}

/// Writes a static site for a hack's players in `output_directory`.
///
/// # Errors
/// Returns an error if a checkout has errors, or if a page in the directory has been edited.
pub fn document_hack(
    workspace: &Workspace,
    checkout_path: &Path,
    base_path: Option<&Path>,
    title: Option<&str>,
    output_directory: &Path,
    threads: Threads,
) -> Result<FilesResponse, Error> {
    let base = base_path.map(open_checkout).transpose()?;
    let base = base.as_ref().map(|base| base as &dyn FileSource);
    let response = workspace
        .document_hack(DocumentHackRequest { checkout: &open_checkout(checkout_path)?, base, title }, &threads)?;
    write_generated_files(&response.files, output_directory)?;
    Ok(response)
}

fn list_input_files(path: &Path, kind: ImportKind) -> Result<Vec<PathBuf>, Error> {
    let is_input = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let has_extension = |extension| name.to_lowercase().ends_with(extension);
        // Spreadsheets and macOS leave lock and metadata files beside a document.
        !name.starts_with(['.', '~'])
            && match kind {
                ImportKind::Tables => has_extension(".csv") || has_extension(".tsv"),
                ImportKind::Archives => UNPACKED_FILE_NAMES.contains(&&*name),
                ImportKind::Trainers => has_extension(".txt"),
            }
    };
    let mut paths = vec![PathBuf::from(path)];
    if path.metadata().with_read_path(path)?.is_dir() {
        let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        paths = entries.with_read_path(path)?;
    } else if kind != ImportKind::Archives {
        // Only an archive is identified by its name.
        return Ok(paths);
    }
    paths.retain(is_input);
    paths.sort();
    if paths.is_empty() {
        let description = match kind {
            ImportKind::Tables => ".csv or .tsv file",
            ImportKind::Archives => "species archive, such as pl_personal.narc,",
            ImportKind::Trainers => ".txt file",
        };
        return Err(CommandError::InvalidArgument(format!("there is no {description} in {}", path.display())).into());
    }
    Ok(paths)
}

fn read_input(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)).with_read_path(path)?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        let message = format!("its size exceeds the maximum of {} MiB", MAX_INPUT_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message)).with_read_path(path);
    }
    Ok(bytes)
}
