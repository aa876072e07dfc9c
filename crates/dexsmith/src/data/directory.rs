//! A data directory: game data as JSON files, and a manifest that lists them.

use std::{
    collections::BTreeMap,
    fmt::Display,
    fs,
    hash::{Hash, Hasher},
    io,
    path::{Component, Path},
};

use dexsmith_core::codes::PACK_NOT_SAVED;
use dexsmith_dex::{DataVersion, Dex, PACK_LAYOUT_HASH, SHOWDOWN_VERSION};
use dexsmith_diagnostic::{Diagnostic, Span, decode_text};
use serde_json::{Value, json};
use xxhash_rust::xxh3::Xxh3Default;

use super::pack_cache::{PackAccess, load_pack, write_pack};
use crate::error::{Error, IoResultExt};

/// The format version that this release writes. Every later release must be able to read it.
const FORMAT_VERSION: u64 = 1;

pub const MANIFEST_FILE_NAME: &str = "dexsmith-data.json";
pub const ORIGIN_FILE_NAME: &str = "origin.json";

pub struct DataDirectory<'a> {
    path: &'a Path,
    /// The importer omits a file with no entries, so only this list shows that a file is missing.
    pub file_names: Vec<String>,
    /// A checksum of the files as they were imported. Directories from earlier releases have none.
    import_checksum: Option<String>,
}

impl<'a> DataDirectory<'a> {
    /// Reads the manifest.
    pub fn open_directory(path: &'a Path) -> Result<Self, Error> {
        fs::metadata(path).with_read_path(path)?;
        if !path.join(MANIFEST_FILE_NAME).exists() {
            return Err(Error::NotDataDirectory { path: path.into(), manifest_name: MANIFEST_FILE_NAME });
        }
        let mut directory = Self { path, file_names: Vec::new(), import_checksum: None };
        let manifest = directory.read_json(MANIFEST_FILE_NAME)?;
        match manifest["format"].as_u64() {
            Some(FORMAT_VERSION) => {}
            Some(version) => {
                return Err(Error::UnsupportedDataFormat {
                    path: path.into(),
                    version,
                    supported_version: FORMAT_VERSION,
                });
            }
            None => return Err(directory.create_corruption_error(MANIFEST_FILE_NAME, "`format` is not an integer")),
        }
        let file_names = manifest["files"].as_array().and_then(|names| names.iter().map(parse_relative_path).collect());
        directory.file_names = file_names.ok_or_else(|| {
            directory.create_corruption_error(MANIFEST_FILE_NAME, "`files` is not a list of paths inside the directory")
        })?;
        directory.import_checksum = manifest["checksum"].as_str().map(String::from);
        Ok(directory)
    }

    pub fn read_origin(&self) -> Result<DataVersion, Error> {
        parse_origin(&self.read_json(ORIGIN_FILE_NAME)?)
            .ok_or_else(|| self.create_corruption_error(ORIGIN_FILE_NAME, "`showdown` or `validator` is missing"))
    }

    /// Reads the cached pack, or rebuilds it if it is stale. Also returns a warning if the new pack cannot be saved.
    pub fn load_dex(&self, access: PackAccess) -> Result<(Dex, Option<Diagnostic>), Error> {
        let origin = self.read_origin()?;
        let cache_key = self.compute_cache_key()?;
        if let Some(dex) = load_pack(self.path, cache_key, &origin, access) {
            return Ok((dex, None));
        }
        let files =
            self.file_names.iter().map(|name| Ok((name, self.read_text(name)?))).collect::<Result<_, Error>>()?;
        let dex = Dex::from_data_files(files, origin)
            .map_err(|error| self.create_corruption_error(&error.file, error.cause))?;
        let warning = write_pack(self.path, cache_key, &dex).err().map(|error| {
            Diagnostic::warning(PACK_NOT_SAVED, Span::default(), error.to_string())
                .with_hint("each start is slow until dexsmith runs once with write access to the data directory")
        });
        Ok((dex, warning))
    }

    /// Returns a key that changes when a data file or the pack format changes.
    pub fn compute_cache_key(&self) -> Result<u64, Error> {
        let mut hasher = Xxh3Default::new();
        // The checksum detects a new import where modification times are normalized, as in Nix and some images.
        (PACK_LAYOUT_HASH, &self.import_checksum).hash(&mut hasher);
        for name in &self.file_names {
            let metadata = fs::metadata(self.path.join(name)).map_err(|error| self.create_read_error(name, error))?;
            (name, metadata.len(), metadata.modified().ok()).hash(&mut hasher);
        }
        Ok(hasher.finish())
    }

    fn read_text(&self, file_name: &str) -> Result<String, Error> {
        let bytes = fs::read(self.path.join(file_name)).map_err(|error| self.create_read_error(file_name, error))?;
        match decode_text(&bytes, dexsmith_team::codes::BAD_ENCODING) {
            (text, None) => Ok(text.into_owned()),
            (_, Some(error)) => Err(self.create_corruption_error(file_name, error.message)),
        }
    }

    fn read_json(&self, file_name: &str) -> Result<Value, Error> {
        serde_json::from_str(&self.read_text(file_name)?)
            .map_err(|error| self.create_corruption_error(file_name, error))
    }

    fn create_read_error(&self, file_name: &str, source: io::Error) -> Error {
        match source.kind() {
            io::ErrorKind::NotFound => self.create_corruption_error(file_name, "the file is missing"),
            _ => Error::Read { path: self.path.join(file_name), source },
        }
    }

    fn create_corruption_error(&self, file_name: &str, cause: impl Display) -> Error {
        Error::CorruptData { path: self.path.into(), file_name: file_name.into(), cause: cause.to_string() }
    }
}

/// Returns the manifest for `files`, which maps each path to its text.
pub fn format_manifest(files: &BTreeMap<String, String>) -> String {
    let mut hasher = Xxh3Default::new();
    for text in files.values() {
        hasher.update(text.as_bytes());
    }
    let checksum = format!("{:016x}", hasher.digest());
    let file_names: Vec<_> = files.keys().collect();
    format!("{:#}\n", json!({"format": FORMAT_VERSION, "checksum": checksum, "files": file_names}))
}

pub fn parse_origin(json: &Value) -> Option<DataVersion> {
    let get_string = |key: &str| json[key].as_str().map(String::from);
    // An npm package does not record its date.
    let is_builtin_release = json["showdown"] == SHOWDOWN_VERSION && json["commit"].is_null();
    let release_date = if is_builtin_release { DataVersion::BUILTIN.date } else { None };
    Some(DataVersion {
        showdown_version: get_string("showdown")?.into(),
        commit: get_string("commit"),
        date: get_string("date").map(Into::into).or(release_date),
        validator_fingerprint: get_string("validator")?.into(),
    })
}

/// Accepts only a path that stays inside the directory.
fn parse_relative_path(json: &Value) -> Option<String> {
    let path = json.as_str()?;
    Path::new(path).components().all(|component| matches!(component, Component::Normal(_))).then(|| path.into())
}
