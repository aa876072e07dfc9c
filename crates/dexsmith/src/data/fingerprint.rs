//! Detects that a file has changed since it was read.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use xxhash_rust::xxh3::xxh3_64;

/// The coarsest timestamp resolution in use, which is FAT's. Two edits within this interval can have the same timestamp.
const TIMESTAMP_RESOLUTION: Duration = Duration::from_secs(2);

/// More than the size limit of any file that is fingerprinted with a checksum.
const MAX_CHECKSUM_BYTES: u64 = 16 << 20;

/// The state of one path.
#[derive(Debug)]
pub struct FileFingerprint {
    path: PathBuf,
    /// `None` if the path is not a regular file.
    metadata: Option<FileMetadata>,
    /// Set only if the file was modified so recently that another edit might not change its timestamp.
    checksum: Option<u64>,
}

#[derive(Debug, PartialEq, Eq)]
struct FileMetadata {
    length: u64,
    modified_time: SystemTime,
}

impl FileFingerprint {
    pub fn new(path: PathBuf) -> Self {
        let mut fingerprint = Self::from_metadata(path);
        if let Some(metadata) = &fingerprint.metadata
            && !metadata.modified_time.elapsed().is_ok_and(|age| age > TIMESTAMP_RESOLUTION)
        {
            fingerprint.checksum = compute_checksum(&fingerprint.path);
        }
        fingerprint
    }

    /// Creates a fingerprint that never reads the contents.
    pub fn from_metadata(path: PathBuf) -> Self {
        Self { metadata: read_metadata(&path), path, checksum: None }
    }

    pub fn is_current(&self) -> bool {
        read_metadata(&self.path) == self.metadata
            && (self.checksum.is_none() || compute_checksum(&self.path) == self.checksum)
    }
}

fn read_metadata(path: &Path) -> Option<FileMetadata> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some(FileMetadata { length: metadata.len(), modified_time: metadata.modified().ok()? })
}

fn compute_checksum(path: &Path) -> Option<u64> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_CHECKSUM_BYTES).read_to_end(&mut bytes).ok()?;
    Some(xxh3_64(&bytes))
}
