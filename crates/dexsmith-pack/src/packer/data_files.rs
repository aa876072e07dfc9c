//! The packer's input.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::error::{DecodeError, DecodeErrorKind, DecodeResult, PackError};

/// The text of each JSON data file, by its `/`-separated path in the data directory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct DataFiles(BTreeMap<String, String>);

impl<P: Into<String>, T: Into<String>> FromIterator<(P, T)> for DataFiles {
    fn from_iter<I: IntoIterator<Item = (P, T)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, text)| (path.into(), text.into())).collect())
    }
}

impl DataFiles {
    /// Removes and parses the file at `path`. A missing file has no entries.
    pub(super) fn take_file(&mut self, path: &str) -> Result<ParsedFile, PackError> {
        match self.0.remove(path).map_or(Ok(Map::new()), |text| serde_json::from_str(&text)) {
            Ok(entries) => Ok(ParsedFile { path: path.into(), entries }),
            Err(error) => Err(PackError::new(path, DecodeErrorKind::InvalidJson(error.to_string()))),
        }
    }

    pub(super) fn list_paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

pub(super) struct ParsedFile {
    path: String,
    pub entries: Map<String, Value>,
}

impl ParsedFile {
    pub fn create_error(&self, cause: DecodeError) -> PackError {
        PackError::new(&self.path, cause)
    }

    /// Calls `visit_entry` with each key and value, and adds the file and the key to its error.
    pub fn visit_entries(
        &self,
        mut visit_entry: impl FnMut(&str, &Value) -> DecodeResult<()>,
    ) -> Result<(), PackError> {
        for (key, entry) in &self.entries {
            visit_entry(key, entry).map_err(|cause| self.create_error(cause.with_entry(key)))?;
        }
        Ok(())
    }
}
