//! The error type of this crate.

use std::{
    io,
    path::{Path, PathBuf},
};

use dexsmith_core::{CommandError, ErrorKind, ResolvedDiagnostic};
use dexsmith_diagnostic::format_list;

/// The reason that a call failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Error {
    /// The command rejected its input or arguments.
    #[error(transparent)]
    Command(#[from] CommandError),
    /// A file or directory cannot be read.
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    /// A file or directory cannot be written.
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    /// An output path is also an input.
    #[error("{} is an input, and an input is never overwritten", .0.display())]
    OutputIsInput(PathBuf),
    /// These output files exist, and their contents are not known to be generated.
    #[error(
        "refusing to overwrite {}: the contents were edited or have no recorded checksum (move or delete to regenerate)",
        format_list(.0.iter().map(|path| path.display()), "and")
    )]
    EditedFiles(Vec<PathBuf>),
    /// The output directory of a mod contains only unrelated files.
    #[error(
        "{} contains files that are not an exported mod's (specify the mod's own directory, such as data/mods/myhack)",
        .0.display()
    )]
    NotModDirectory(PathBuf),
    /// The depfile has the name of another output.
    #[error("the depfile {} has the name of an output", .0.display())]
    DepfileIsOutput(PathBuf),
    /// A path contains a line terminator, which a depfile cannot express.
    #[error("a depfile cannot contain the path {0:?}")]
    InvalidDepfilePath(PathBuf),
    /// The directory was not created by `import-data`.
    #[error("{} is not a data directory: it has no {manifest_name} (create one with `dexsmith import-data`)", path.display())]
    NotDataDirectory { path: PathBuf, manifest_name: &'static str },
    /// The data directory has a format version that this release cannot read.
    #[error(
        "the data directory {} has format {version}, and this dexsmith reads format {supported_version} (upgrade dexsmith, or import the data again)",
        path.display()
    )]
    UnsupportedDataFormat { path: PathBuf, version: u64, supported_version: u64 },
    /// A file of the data directory is missing or invalid.
    #[error("the data directory {} is corrupt: {file_name}: {cause} (import the data again)", path.display())]
    CorruptData { path: PathBuf, file_name: String, cause: String },
    /// The game data cannot be extracted from Showdown.
    #[error("cannot import data: {0}")]
    Import(String),
    /// `update-data` cannot get or build its input.
    #[error("cannot update the data: {0}")]
    Update(String),
    /// The data of the last update cannot be opened.
    #[error("{0}; run `dexsmith update-data` again, or use `--data builtin`")]
    UnusableUpdate(Box<Self>),
    /// The system provides no entropy for a seed.
    #[error("cannot generate a seed: {0}")]
    Entropy(io::Error),
}

impl Error {
    /// Returns the category of this error.
    pub fn get_kind(&self) -> ErrorKind {
        match self {
            Self::Command(error) => error.get_kind(),
            Self::OutputIsInput(_) | Self::DepfileIsOutput(_) => ErrorKind::Usage,
            _ => ErrorKind::Data,
        }
    }

    /// Returns each error in the input, if the input caused this error.
    pub fn list_problems(&self) -> Vec<ResolvedDiagnostic> {
        match self {
            Self::Command(error) => error.list_problems(),
            _ => Vec::new(),
        }
    }
}

/// Adds the path to an I/O error.
pub(crate) trait IoResultExt<T> {
    fn with_read_path(self, path: &Path) -> Result<T, Error>;
    fn with_write_path(self, path: &Path) -> Result<T, Error>;
}

impl<T> IoResultExt<T> for io::Result<T> {
    fn with_read_path(self, path: &Path) -> Result<T, Error> {
        self.map_err(|source| Error::Read { path: path.into(), source })
    }

    fn with_write_path(self, path: &Path) -> Result<T, Error> {
        self.map_err(|source| Error::Write { path: path.into(), source })
    }
}
