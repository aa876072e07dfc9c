//! The directory in which `update-data` keeps the user's game data.
//!
//! Each update writes a new data directory inside it. The file `current` names the one in use, and is replaced
//! atomically as the last step, so an update that stops at any point leaves the previous data in use.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use dexsmith_dex::DataVersion;
use etcetera::BaseStrategy;

use super::directory::DataDirectory;
use crate::{
    error::{Error, IoResultExt},
    output::StagedFile,
};

const CURRENT_FILE_NAME: &str = "current";
/// The start of the name of each data directory.
pub(super) const DATA_PREFIX: &str = "data-";

pub(super) struct UserDirectory {
    pub path: PathBuf,
}

impl UserDirectory {
    /// Returns `None` if the user has no home directory.
    pub fn find_directory() -> Option<Self> {
        Some(Self { path: etcetera::choose_base_strategy().ok()?.data_dir().join("dexsmith") })
    }

    /// Returns the data directory of the last complete update, if there has been one.
    pub fn find_current_data(&self) -> Result<Option<PathBuf>, Error> {
        use io::ErrorKind::{NotADirectory, NotFound, PermissionDenied};
        let path = self.path.join(CURRENT_FILE_NAME);
        match fs::read_to_string(&path) {
            Ok(name) => Ok(Some(self.path.join(name.trim()))),
            // A service often runs with a home directory that it cannot enter.
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            Err(error) if error.kind() == PermissionDenied && !path.exists() => Ok(None),
            Err(source) => Err(source).with_read_path(&path),
        }
    }

    pub fn set_current_data(&self, data_directory: &Path) -> Result<(), Error> {
        let name = data_directory.file_name().unwrap_or_default().as_encoded_bytes();
        StagedFile::new(&self.path.join(CURRENT_FILE_NAME), name)?.commit_file()
    }
}

/// Returns the data directory of the last update, unless the built-in data is newer.
pub(super) fn find_updated_data() -> Result<Option<PathBuf>, Error> {
    let Some(directory) = UserDirectory::find_directory() else { return Ok(None) };
    let Some(path) = directory.find_current_data()? else { return Ok(None) };
    let version = DataDirectory::open_directory(&path).and_then(|data| data.read_origin());
    let version = version.map_err(|source| Error::UnusableUpdate(Box::new(source)))?;
    Ok((!is_older_than_builtin(&version)).then_some(path))
}

/// Many commits share a version number, so the date decides between equal versions.
pub(super) fn is_older_than_builtin(version: &DataVersion) -> bool {
    let get_sort_key = |version: &DataVersion| {
        let date = version.date.as_ref().or(DataVersion::BUILTIN.date.as_ref()).map(|date| date.to_string());
        (semver::Version::parse(&version.showdown_version).ok(), date)
    };
    get_sort_key(version) < get_sort_key(&DataVersion::BUILTIN)
}
