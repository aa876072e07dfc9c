//! Distinguishes unedited generated files from files that a person wrote or edited.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock},
};

use xxhash_rust::xxh3::xxh3_128;

use crate::{
    error::{Error, IoResultExt},
    parallel::lock_mutex,
};

/// Has one line for each file version that was generated in its directory: a checksum and a file name.
const CHECKSUM_FILE_NAME: &str = ".dexsmith-checksums";

/// The checksums of the files that were generated in one output directory.
#[derive(Debug)]
pub struct GeneratedFiles {
    directory: PathBuf,
    stored_lines: OnceLock<HashSet<String>>,
    new_lines: Mutex<Vec<String>>,
}

impl GeneratedFiles {
    pub fn new(directory: &Path) -> Self {
        Self { directory: directory.into(), stored_lines: OnceLock::new(), new_lines: Mutex::default() }
    }

    /// Returns `true` if writing `new_contents` to `file_name` would destroy contents with no recorded checksum.
    pub fn has_edits(&self, file_name: &OsStr, new_contents: &[u8]) -> bool {
        let path = self.directory.join(file_name);
        if !path.is_file() {
            return false;
        }
        let is_replaceable = |contents: Vec<u8>| {
            contents == new_contents || self.get_stored_lines().contains(&format_checksum_line(file_name, &contents))
        };
        !fs::read(path).is_ok_and(is_replaceable)
    }

    /// Records that `file_name` was generated with `contents`. [`Self::save_checksums`] stores the record.
    pub fn record_file(&self, file_name: &OsStr, contents: &[u8]) {
        let line = format_checksum_line(file_name, contents);
        if !self.get_stored_lines().contains(&line) {
            lock_mutex(&self.new_lines).push(line);
        }
    }

    /// Stores the new checksums. It appends them, so that concurrent processes keep each other's records.
    pub fn save_checksums(&self) -> Result<(), Error> {
        let mut new_lines = lock_mutex(&self.new_lines);
        if new_lines.is_empty() {
            return Ok(());
        }
        new_lines.sort_unstable();
        let path = self.get_checksum_path();
        let mut file = File::options().create(true).append(true).open(&path).with_write_path(&path)?;
        file.write_all((new_lines.join("\n") + "\n").as_bytes()).with_write_path(&path)
    }

    fn get_checksum_path(&self) -> PathBuf {
        self.directory.join(CHECKSUM_FILE_NAME)
    }

    fn get_stored_lines(&self) -> &HashSet<String> {
        // Without a readable checksum file, every existing file counts as edited.
        self.stored_lines.get_or_init(|| {
            fs::read_to_string(self.get_checksum_path()).unwrap_or_default().lines().map(String::from).collect()
        })
    }
}

fn format_checksum_line(file_name: &OsStr, contents: &[u8]) -> String {
    format!("{:032x} {:?}", xxh3_128(contents), file_name.to_string_lossy())
}
