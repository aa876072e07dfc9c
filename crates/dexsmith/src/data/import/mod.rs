//! Creates a data directory from a copy of Showdown, with the script that extracts the built-in data.

mod comparison;
mod extracted_files;
mod names;
mod previous_formats;
mod showdown;

use std::{fmt, fs, io, path::Path};

use dexsmith_core::{ImportDataResponse, Workspace};
use dexsmith_dex::{Dex, NOTICE};

pub(super) use self::names::find_names_directory;
use self::{
    extracted_files::ExtractedFiles,
    names::{NameFiles, create_name_files},
    previous_formats::format_previous_rules,
    showdown::Showdown,
};
use super::{
    directory::{DataDirectory, MANIFEST_FILE_NAME, format_manifest},
    pack_cache::write_pack,
};
use crate::{
    error::{Error, IoResultExt},
    output,
};

/// The input and the output of an import.
#[derive(Clone, Copy, Debug)]
pub struct ImportRequest<'a> {
    /// A built copy of Pokémon Showdown.
    pub showdown_directory: &'a Path,
    /// PokeAPI's CSV files, or a checkout of PokeAPI, for names in other languages.
    pub names_directory: Option<&'a Path>,
    /// The data directory to create or replace.
    pub output_directory: &'a Path,
    /// A data directory whose formats are kept as retired formats if Showdown has removed them.
    pub previous_directory: Option<&'a Path>,
}

impl<'a> ImportRequest<'a> {
    /// Creates a request for English names only, which keeps the formats that `output_directory` has.
    pub fn new(showdown_directory: &'a Path, output_directory: &'a Path) -> Self {
        Self { showdown_directory, names_directory: None, output_directory, previous_directory: Some(output_directory) }
    }
}

/// A step of an update or an import. It is displayed as a line of progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the displayed text describes each variant")]
pub enum ImportStep {
    DownloadNames,
    DownloadShowdown,
    BuildShowdown,
    ExtractData,
    CompareLogic,
}

impl fmt::Display for ImportStep {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::DownloadNames => "Getting the names in other languages.",
            Self::DownloadShowdown => "Downloading Showdown.",
            Self::BuildShowdown => "Building Showdown.",
            Self::ExtractData => "Extracting the game data, which takes about half a minute.",
            Self::CompareLogic => "Showdown's logic has changed. Comparing each format, which takes a few minutes.",
        })
    }
}

/// Extracts the game data of a built copy of Pokémon Showdown into `output_directory`. This runs
/// that copy's code, with the `node` on `PATH`.
///
/// If that code differs from the code that dexsmith reproduces, both are run on seeded teams, and the data directory
/// records each format with different results so that it is rejected.
///
/// `output_directory` must be new, empty, or a data directory. It is not modified unless the data can be used.
pub fn import_data(showdown_directory: &Path, output_directory: &Path) -> Result<ImportDataResponse, Error> {
    import_with_progress(&ImportRequest::new(showdown_directory, output_directory), &|_| {})
}

/// Does what [`import_data`] does, with more options, and calls `on_step` before each long step.
pub fn import_with_progress(
    request: &ImportRequest<'_>,
    on_step: &dyn Fn(ImportStep),
) -> Result<ImportDataResponse, Error> {
    let showdown = Showdown::open_directory(request.showdown_directory)?;
    check_output_directory(request.output_directory)?;
    let read_names = |path: &Path| NameFiles::read_directory(find_names_directory(path).as_deref().unwrap_or(path));
    let csv_files = request.names_directory.map(read_names).transpose()?;
    on_step(ImportStep::ExtractData);
    let mut files = extract_data_files(&showdown, request.previous_directory)?;
    let mut dex = files.build_dex()?;
    let changed_logic = files.find_changed_logic();
    if let Some(csv_files) = &csv_files {
        files.0.extend(create_name_files(csv_files, &dex)?);
    }
    if let Some(scope) = changed_logic {
        on_step(ImportStep::CompareLogic);
        files.record_comparison(&comparison::find_mismatches(&showdown, scope, &dex)?, &dex);
    }
    if csv_files.is_some() || changed_logic.is_some() {
        dex = files.build_dex()?;
    }
    write_data_directory(request.output_directory, &files, &dex)?;
    Ok(Workspace::from(dex).summarize_import())
}

fn check_output_directory(directory: &Path) -> Result<(), Error> {
    match fs::read_dir(directory) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        result => result.with_write_path(directory)?,
    };
    // The notice identifies a data directory whose manifest was deleted.
    let is_data_directory = directory.join(MANIFEST_FILE_NAME).exists()
        || output::has_file_contents(&directory.join("NOTICE"), NOTICE.as_bytes());
    if is_data_directory || !output::has_visible_entries(directory) {
        return Ok(());
    }
    let path = directory.display();
    Err(Error::Import(format!("{path} contains other files (give --out-dir a new or empty directory)")))
}

fn extract_data_files(showdown: &Showdown, previous_directory: Option<&Path>) -> Result<ExtractedFiles, Error> {
    let directory = showdown.get_temporary_path("data");
    let previous_rules_path = showdown.get_previous_rules_path();
    fs::write(&previous_rules_path, format_previous_rules(previous_directory)).with_write_path(&previous_rules_path)?;
    showdown.run_script("extract.mjs", &[&directory, "--previous".as_ref(), &previous_rules_path])?;
    let mut files = ExtractedFiles::default();
    files.read_directory(&directory, "").with_read_path(&directory)?;
    Ok(files)
}

fn write_data_directory(directory: &Path, ExtractedFiles(files): &ExtractedFiles, dex: &Dex) -> Result<(), Error> {
    let previous_files =
        DataDirectory::open_directory(directory).map(|previous| previous.file_names).unwrap_or_default();
    let manifest = format_manifest(files);
    let contents = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_bytes()))
        .chain([("NOTICE", NOTICE.as_bytes()), (MANIFEST_FILE_NAME, manifest.as_bytes())]);
    output::write_files(directory, contents)?;
    for name in previous_files.iter().filter(|name| !files.contains_key(*name)) {
        // A failure to remove a file is ignored, because the manifest no longer lists it.
        let _ = fs::remove_file(directory.join(name));
    }
    write_pack(directory, DataDirectory::open_directory(directory)?.compute_cache_key()?, dex)
}
