//! Writes output files atomically, and protects the files that a person has edited.

mod atomic_file;
mod generated_files;

use std::{fs, path::Path};

#[cfg(feature = "cli")]
pub use self::atomic_file::OutputFile;
pub use self::{atomic_file::StagedFile, generated_files::GeneratedFiles};
use crate::error::{Error, IoResultExt};

/// Returns `true` if `path` is a regular file that contains exactly `contents`.
pub fn has_file_contents(path: &Path, contents: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() == contents.len() as u64)
        && fs::read(path).is_ok_and(|actual_contents| actual_contents == contents)
}

/// Returns `true` if `directory` has an entry other than hidden ones, such as `.git` and `.DS_Store`.
pub fn has_visible_entries(directory: &Path) -> bool {
    let is_visible = |entry: fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    fs::read_dir(directory).is_ok_and(|entries| entries.flatten().any(is_visible))
}

/// Writes the files that differ from those in `directory`, given their relative paths and contents.
/// All are staged before any is committed, so that a full disk changes nothing.
pub fn write_files<'a>(
    directory: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, &'a [u8])>,
) -> Result<(), Error> {
    let mut staged_files = Vec::new();
    for (name, contents) in files {
        let path = directory.join(name);
        if !has_file_contents(&path, contents) {
            fs::create_dir_all(path.parent().unwrap_or(directory)).with_write_path(&path)?;
            staged_files.push(StagedFile::new(&path, contents)?);
        }
    }
    staged_files.into_iter().try_for_each(StagedFile::commit_file)
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use tempfile::TempDir;

    use super::*;

    /// Returns `NAME=CONTENTS` for each file.
    fn list_files(directory: &Path) -> Vec<String> {
        let describe_entry = |entry: fs::DirEntry| {
            format!("{}={}", entry.file_name().display(), fs::read_to_string(entry.path()).unwrap())
        };
        let mut files: Vec<_> = directory.read_dir().unwrap().flatten().map(describe_entry).collect();
        files.sort();
        files
    }

    #[test]
    fn replaces_file_only_on_commit() {
        let directory = TempDir::new().unwrap();
        let stage_file = |text: &str| StagedFile::new(&directory.path().join("a"), text.as_bytes()).unwrap();
        for text in ["old", "new"] {
            stage_file(text).commit_file().unwrap();
            drop(stage_file("dropped"));
            assert_eq!(list_files(directory.path()), [format!("a={text}")]);
        }
    }

    #[test]
    fn writes_all_files_or_none() {
        let directory = TempDir::new().unwrap();
        // More files than the default limit on open file descriptors.
        let names: Vec<_> = (1000..3000).map(|number| number.to_string()).collect();
        let create_files = |text: &'static str| names.iter().map(|name| (name.as_str(), text.as_bytes()));
        let expected: Vec<_> = names.iter().map(|name| format!("{name}=old")).collect();
        write_files(directory.path(), create_files("old")).unwrap();
        assert_eq!(list_files(directory.path()), expected);

        let result = write_files(directory.path(), create_files("new").chain([("1000/child", &b""[..])]));
        assert_matches!(result, Err(Error::Write { path, .. }) if path.ends_with("1000/child"));
        assert_eq!(list_files(directory.path()), expected);
    }
}
