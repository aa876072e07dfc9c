//! A file that replaces its destination atomically.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use crate::error::{Error, IoResultExt};

/// Linux's limit on the symbolic links in one path lookup.
const MAX_SYMLINK_DEPTH: usize = 40;

/// An output file that is being written. The destination is unchanged until the file is closed and committed.
#[derive(Debug)]
pub struct OutputFile {
    file: File,
    staged_file: StagedFile,
}

/// A complete output file that has not replaced its destination. Dropping it deletes it.
#[derive(Debug)]
pub struct StagedFile {
    /// The path as the user specified it.
    path: PathBuf,
    /// `None` for a pipe or a device, which is written directly.
    pending_rename: Option<PendingRename>,
}

#[derive(Debug)]
struct PendingRename {
    temporary_path: TempPath,
    target_path: PathBuf,
}

impl OutputFile {
    /// Starts a file. It follows symbolic links, and keeps the permissions of an existing file.
    pub fn new(path: &Path) -> Result<Self, Error> {
        let (file, pending_rename) = open_destination(path).with_write_path(path)?;
        Ok(Self { file, staged_file: StagedFile { path: path.into(), pending_rename } })
    }

    pub fn write_bytes(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.file.write_all(bytes).with_write_path(&self.staged_file.path)
    }

    pub fn close_file(self) -> StagedFile {
        self.staged_file
    }
}

impl StagedFile {
    pub fn new(path: &Path, contents: &[u8]) -> Result<Self, Error> {
        let mut file = OutputFile::new(path)?;
        file.write_bytes(contents)?;
        Ok(file.close_file())
    }

    /// Replaces the destination.
    pub fn commit_file(self) -> Result<(), Error> {
        let Some(PendingRename { temporary_path, target_path }) = self.pending_rename else { return Ok(()) };
        temporary_path.persist(target_path).map_err(io::Error::from).with_write_path(&self.path)
    }
}

fn open_destination(path: &Path) -> io::Result<(File, Option<PendingRename>)> {
    let metadata = fs::metadata(path).ok();
    // These paths can resolve to a regular file that the shell has open, which must not be replaced.
    let is_file_descriptor = path.starts_with("/dev/fd") || path == Path::new("/dev/stdout");
    if is_file_descriptor || metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Ok((File::options().append(true).open(path)?, None));
    }
    let permissions = metadata.map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let target_path = resolve_symlinks(path)?;
    // The name is not hidden, because a killed process leaves the file behind.
    let (file, temporary_path) = tempfile::Builder::new()
        .prefix("dexsmith-")
        .suffix(".part")
        .make_in(target_path.parent().unwrap_or(&target_path), |path| File::create_new(path))?
        .into_parts();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok((file, Some(PendingRename { temporary_path, target_path })))
}

/// Unlike `fs::canonicalize`, this also resolves a link to a file that does not exist yet.
fn resolve_symlinks(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_SYMLINK_DEPTH {
        let Ok(link_target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(link_target);
    }
    Ok(path)
}
