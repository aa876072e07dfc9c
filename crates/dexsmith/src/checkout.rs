//! A pokeplatinum checkout on disk.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use dexsmith_core::FileSource;
use dexsmith_species::{Files, MAX_FILE_BYTES, REGIONAL_POKEDEX_PATH, SPECIES_DIRECTORY, TUTOR_LIST_PATH};

use crate::error::{Error, IoResultExt};

/// Large enough that most species files take one read.
const INITIAL_BUFFER_BYTES: usize = 16 << 10;

/// The location of a checkout's files.
///
/// ```
/// use dexsmith::{checkout::CheckoutFolder, species};
///
/// let build = species::compile(&CheckoutFolder::open("../../examples/platinum".as_ref())?);
/// assert_eq!(build.outputs.map(|outputs| outputs.len()), Some(40));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CheckoutFolder {
    root_directory: PathBuf,
    species_directory: PathBuf,
    /// A tutor list that replaces the one in the species directory.
    pub tutors: Option<PathBuf>,
    /// A regional Pokédex that replaces the one in the species directory.
    pub regional: Option<PathBuf>,
}

impl CheckoutFolder {
    /// Opens a checkout, given its root or its species directory, which is two levels below the root.
    ///
    /// # Errors
    /// Returns an error if `path` is not a directory.
    pub fn open(path: &Path) -> io::Result<Self> {
        if !path.metadata()?.is_dir() {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        let (root_directory, species_directory) = match path.ancestors().nth(2) {
            Some(root_directory) if path.ends_with(SPECIES_DIRECTORY) => (root_directory.into(), path.into()),
            _ if path.join(SPECIES_DIRECTORY).is_dir() => (path.into(), path.join(SPECIES_DIRECTORY)),
            _ => (path.join("../.."), path.into()),
        };
        Ok(Self { root_directory, species_directory, tutors: None, regional: None })
    }

    /// Returns the path on disk for `relative_path`, which is relative to the checkout's root.
    pub fn resolve_path(&self, relative_path: &str) -> PathBuf {
        if let (TUTOR_LIST_PATH, Some(path), _) | (REGIONAL_POKEDEX_PATH, _, Some(path)) =
            (relative_path, &self.tutors, &self.regional)
        {
            return path.clone();
        }
        match relative_path.strip_prefix(SPECIES_DIRECTORY).and_then(|suffix| suffix.strip_prefix('/')) {
            Some(species_path) => join_path(&self.species_directory, species_path),
            None => join_path(&self.root_directory, relative_path),
        }
    }
}

impl Files for CheckoutFolder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(INITIAL_BUFFER_BYTES);
        File::open(self.resolve_path(path))?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list_directory(&self, path: &str) -> Vec<String> {
        let directory =
            if path == SPECIES_DIRECTORY { self.species_directory.clone() } else { self.resolve_path(path) };
        let entries = std::fs::read_dir(directory).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }
}

impl FileSource for CheckoutFolder {
    fn get_display_path(&self, path: &str) -> String {
        self.resolve_path(path).display().to_string()
    }
}

/// Calls [`CheckoutFolder::open`], and adds `path` to its error.
pub(crate) fn open_checkout(path: &Path) -> Result<CheckoutFolder, Error> {
    CheckoutFolder::open(path).with_read_path(path)
}

/// Equivalent to [`Path::join`], with one allocation instead of two.
fn join_path(directory: &Path, relative_path: &str) -> PathBuf {
    let mut path = PathBuf::with_capacity(directory.as_os_str().len() + 1 + relative_path.len());
    path.push(directory);
    path.push(relative_path);
    path
}
