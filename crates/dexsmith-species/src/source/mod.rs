//! Reads a checkout's files as text, and records the input paths and the diagnostics.

mod c_source;
mod expression;
mod narc;

use std::{collections::BTreeMap, io};

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, Span, decode_text};

pub use self::narc::{NarcError, parse_narc_members};
pub(crate) use self::{
    c_source::CSource,
    expression::{evaluate_expression, is_c_identifier},
};
use crate::{codes, executor::TaskRunner};

/// The maximum size of one file.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The files of a checkout, addressed by `/`-separated paths relative to its root.
pub trait Files: Sync {
    /// Returns the contents of `path`. The result may be truncated to `MAX_FILE_BYTES + 1` bytes.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Returns the names of the files and directories in `path`, in any order; none if it cannot be listed.
    fn list_directory(&self, _path: &str) -> Vec<String> {
        Vec::new()
    }
}

impl<T: AsRef<[u8]> + Sync> Files for BTreeMap<String, T> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.get(path).map(|contents| contents.as_ref().to_vec()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list_directory(&self, path: &str) -> Vec<String> {
        let prefix = format!("{path}/");
        let descendants = self.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let mut names: Vec<_> = descendants.filter_map(|path| path.split('/').next()).collect();
        names.dedup();
        names.into_iter().map(String::from).collect()
    }
}

/// Why a file has no text.
#[derive(Debug)]
pub enum ReadError {
    /// The file does not exist. No diagnostic was added, because the file may be optional.
    NotFound(io::Error),
    /// The file is unreadable, too large or not UTF-8. A diagnostic was added.
    Reported,
}

/// Reads files, and accumulates their paths and diagnostics.
pub struct SourceReader<'a> {
    files: &'a dyn Files,
    /// The path of each file that was read, for a depfile.
    pub input_paths: Vec<String>,
    /// The errors and warnings, by file.
    pub diagnostics: Vec<FileDiagnostics>,
}

impl std::fmt::Debug for SourceReader<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut output = formatter.debug_struct("SourceReader");
        output.field("input_paths", &self.input_paths).field("diagnostics", &self.diagnostics).finish_non_exhaustive()
    }
}

impl<'a> SourceReader<'a> {
    /// Creates a reader with no input paths and no diagnostics.
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, input_paths: Vec::new(), diagnostics: Vec::new() }
    }

    /// Returns an empty reader of the same files, for another thread or for a read that should not be recorded.
    #[must_use]
    pub fn create_child(&self) -> Self {
        Self::new(self.files)
    }

    /// Returns the sorted names of the files and directories in `path`.
    pub fn list_directory(&self, path: &str) -> Vec<String> {
        let mut names = self.files.list_directory(path);
        names.sort_unstable();
        names
    }

    /// Appends the input paths and diagnostics of `child`.
    pub fn merge_child(&mut self, child: Self) {
        self.input_paths.extend(child.input_paths);
        self.diagnostics.extend(child.diagnostics);
    }

    /// Runs `read_item` for each of `items` on `executor`, and merges the results in the order of `items`.
    pub fn read_items<I: Sync, T: Send>(
        &mut self,
        items: &[I],
        executor: &impl TaskRunner,
        read_item: impl Fn(&I, &mut Self) -> T + Sync,
    ) -> Vec<T> {
        let results = executor.map_indices(items.len(), |index| {
            let mut child = self.create_child();
            (read_item(&items[index], &mut child), child)
        });
        let mut values = Vec::with_capacity(results.len());
        for (value, child) in results {
            values.push(value);
            self.merge_child(child);
        }
        values
    }

    /// Calls `process_text` with the text of `path`, without copying it.
    pub fn process_file<T>(
        &mut self,
        path: &str,
        process_text: impl FnOnce(&str, &mut Self) -> T,
    ) -> Result<T, ReadError> {
        let bytes = self.read_bytes(path)?;
        let (text, encoding_error) = decode_text(&bytes, codes::BAD_FILE);
        if let Some(error) = encoding_error {
            self.add_diagnostic(path, &text, error);
            return Err(ReadError::Reported);
        }
        Ok(process_text(&text, self))
    }

    /// Returns the text of `path`, or `None` if it does not exist or an error was reported.
    pub fn read_optional_text(&mut self, path: &str) -> Option<String> {
        self.process_file(path, |text, _| text.into()).ok()
    }

    /// Returns the text of `path`, or `None` after reporting an error.
    pub fn read_required_text(&mut self, path: &str) -> Option<String> {
        let result = self.process_file(path, |text, _| text.into());
        if let Err(ReadError::NotFound(error)) = &result {
            self.report_io_error(path, error);
        }
        result.ok()
    }

    /// Reads an optional C file. Invalid UTF-8 is replaced, because a C compiler accepts it in comments.
    pub(crate) fn read_c_source(&mut self, path: &'static str) -> Option<CSource> {
        let bytes = self.read_bytes(path).ok()?;
        let (text, encoding_error) = decode_text(&bytes, codes::BAD_FILE);
        let Some(error) = encoding_error else { return Some(CSource::new(path, text.into())) };
        let is_utf16 = bytes.contains(&0);
        if is_utf16 {
            self.add_diagnostic(path, &text, error);
            return None;
        }
        Some(CSource::new(path, String::from_utf8_lossy(&bytes).into()))
    }

    fn read_bytes(&mut self, path: &str) -> Result<Vec<u8>, ReadError> {
        let bytes = match self.files.read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(ReadError::NotFound(error)),
            Err(error) => {
                self.report_io_error(path, &error);
                return Err(ReadError::Reported);
            }
        };
        self.input_paths.push(path.into());
        if bytes.len() > MAX_FILE_BYTES {
            let message = format!("file size exceeds the maximum of {} MiB", MAX_FILE_BYTES >> 20);
            self.add_diagnostic(path, "", Diagnostic::error(codes::BAD_FILE, Span::default(), message));
            return Err(ReadError::Reported);
        }
        Ok(bytes)
    }

    fn report_io_error(&mut self, path: &str, error: &io::Error) {
        let message = format!("cannot read this file: {error}");
        self.add_diagnostic(path, "", Diagnostic::error(codes::CANNOT_READ, Span::default(), message));
    }

    /// Adds `diagnostic`, whose span refers to `text`, for the file `path`.
    pub fn add_diagnostic(&mut self, path: &str, text: &str, diagnostic: Diagnostic) {
        match self.diagnostics.last_mut() {
            Some(file) if file.path == path => file.diagnostics.push(diagnostic),
            _ => self.diagnostics.push(FileDiagnostics {
                path: path.into(),
                text: text.into(),
                diagnostics: vec![diagnostic],
            }),
        }
    }

    /// Adds `diagnostic` for a file whose text was not kept, and reads that text again.
    pub fn reload_and_add_diagnostic(&mut self, path: &str, diagnostic: Diagnostic) {
        let text = self.create_child().read_optional_text(path).unwrap_or_default();
        self.add_diagnostic(path, &text, diagnostic);
    }

    /// Returns `true` if any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(FileDiagnostics::has_errors)
    }
}
