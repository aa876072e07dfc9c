//! Expands the paths of a team command into files.

use std::{
    io,
    path::{Path, PathBuf},
};

use dexsmith_core::{CommandError, NamedInput, get_file_stem, split_extension};
use walkdir::{DirEntry, WalkDir};

use crate::error::Error;

/// One file to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputEntry {
    /// The path.
    pub path: PathBuf,
    /// For one of several files, the name of its team: its path within its directory, without the extension.
    pub name: Option<String>,
    /// Whether it was found in a directory.
    pub is_in_directory: bool,
}

impl InputEntry {
    /// Returns this entry as the input of a command, with `reader` as its contents.
    pub fn to_input<R>(&self, reader: io::Result<R>) -> NamedInput<R> {
        let path = self.path.to_string_lossy().into_owned();
        NamedInput { path, entry_name: self.name.clone(), is_in_directory: self.is_in_directory, reader }
    }
}

/// Replaces each directory in `paths` with its files, recursively and in name order. Hidden files and
/// `excluded_directory` are skipped.
///
/// # Errors
/// Returns an error if a directory cannot be listed, has no file, or is `excluded_directory` itself.
pub fn list_input_files(paths: &[PathBuf], excluded_directory: Option<&Path>) -> Result<Vec<InputEntry>, Error> {
    let is_excluded = |path: &Path| {
        excluded_directory.is_some_and(|excluded| same_file::is_same_file(path, excluded).unwrap_or(false))
    };
    let is_included = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".")
            || ["Thumbs.db", "desktop.ini", "__MACOSX"].iter().any(|name| entry.file_name() == *name);
        entry.depth() == 0 || !(is_hidden || entry.file_type().is_dir() && is_excluded(entry.path()))
    };
    let mut entries = Vec::new();
    for path in paths {
        if !path.is_dir() {
            let name = (paths.len() > 1).then(|| get_file_stem(&path.to_string_lossy()).into());
            entries.push(InputEntry { path: path.clone(), name, is_in_directory: false });
            continue;
        }
        if is_excluded(path) {
            return Err(Error::OutputIsInput(path.clone()));
        }
        let previous_count = entries.len();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_included) {
            let entry = entry.map_err(|error| Error::Read { path: path.clone(), source: error.into() })?;
            // A named pipe would block. A broken link is kept, so that it is reported.
            if entry.path().is_file() || !entry.path().exists() {
                let relative_path = entry.path().strip_prefix(path).unwrap_or(entry.path()).to_string_lossy();
                let name = split_extension(&relative_path).0.replace(std::path::MAIN_SEPARATOR, "/");
                entries.push(InputEntry { path: entry.into_path(), name: Some(name), is_in_directory: true });
            }
        }
        if entries.len() == previous_count {
            return Err(CommandError::InvalidArgument(format!("the directory {} has no files", path.display())).into());
        }
    }
    Ok(entries)
}
