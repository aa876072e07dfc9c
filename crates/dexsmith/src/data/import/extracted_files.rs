//! The JSON files that the extractor wrote, and the edits that an import makes to them.

use std::{collections::BTreeMap, fs, io, path::Path};

use dexsmith_dex::{
    Dex, GENERATOR_MODULES_FINGERPRINT, PackError, RuleId, SetListId, VALIDATOR_FINGERPRINT,
    VALIDATOR_MODULES_FINGERPRINT,
};
use serde_json::{Map, Value};

use super::comparison::ComparisonScope;
use crate::{
    data::directory::{ORIGIN_FILE_NAME, parse_origin},
    error::Error,
};

const GENERATORS_FILE: &str = "random/generators.json";

type Entries = Map<String, Value>;

/// Each file's text, by its path in the data directory.
#[derive(Default)]
pub(super) struct ExtractedFiles(pub BTreeMap<String, String>);

impl ExtractedFiles {
    /// Adds every file under `directory`, with `prefix` before its relative path.
    pub fn read_directory(&mut self, directory: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(directory)? {
            let entry = entry?;
            let relative_path = format!("{prefix}{}", entry.file_name().display());
            if entry.path().is_dir() {
                self.read_directory(&entry.path(), &format!("{relative_path}/"))?;
            } else {
                self.0.insert(relative_path, fs::read_to_string(entry.path())?);
            }
        }
        Ok(())
    }

    /// Packs the files. A new game or set list that cannot be packed is removed, so only its formats are rejected.
    pub fn build_dex(&mut self) -> Result<Dex, Error> {
        let create_error = |cause| Error::Import(format!("this dexsmith cannot use that Showdown's data: {cause}"));
        let origin = self.parse_entries(ORIGIN_FILE_NAME).and_then(|entries| parse_origin(&entries.into()));
        let origin = origin.ok_or_else(|| create_error(format!("{ORIGIN_FILE_NAME} is missing or incomplete")))?;
        loop {
            match Dex::from_data_files(self.0.iter().collect(), origin.clone()) {
                Ok(dex) => return Ok(dex),
                Err(error) => self.remove_optional_data(&error).ok_or_else(|| create_error(error.to_string()))?,
            };
        }
    }

    /// Returns the formats to compare, or `None` if the imported module fingerprints equal the built-in ones.
    pub fn find_changed_logic(&self) -> Option<ComparisonScope> {
        let origin = Value::from(self.parse_entries(ORIGIN_FILE_NAME).unwrap_or_default());
        if origin["validatorModules"] != VALIDATOR_MODULES_FINGERPRINT {
            Some(ComparisonScope::AllFormats)
        } else if origin["generatorModules"] != GENERATOR_MODULES_FINGERPRINT {
            Some(ComparisonScope::Generators)
        } else {
            None
        }
    }

    /// Stores each format's mismatch, and the fingerprints of the logic that the data has now been compared with.
    pub fn record_comparison(&mut self, mismatches: &BTreeMap<String, String>, dex: &Dex) {
        self.edit_entries("gen9/rules.json", |rules| {
            for (name, rule) in rules {
                if let Some(input) = dex.find_id::<RuleId>(name).and_then(|id| mismatches.get(dex.get_id_name(id))) {
                    rule["mismatch"] = input.as_str().into();
                }
            }
        });
        self.edit_entries(ORIGIN_FILE_NAME, |origin| origin.insert("validator".into(), VALIDATOR_FINGERPRINT.into()));
        let builtin_dex = Dex::builtin();
        self.edit_entries(GENERATORS_FILE, |generators| {
            for (name, generator) in generators {
                if let Some(list) =
                    builtin_dex.find_exact_id::<SetListId>(name).and_then(|id| builtin_dex.get_set_list(id))
                {
                    generator["logic"] = builtin_dex.get_text(list.logic_fingerprint).into();
                }
            }
        });
    }

    /// Removes the data that caused `error`, and returns its name. Returns `None` if that data is not optional.
    fn remove_optional_data<'a>(&mut self, error: &'a PackError) -> Option<&'a str> {
        let (directory, _) = error.file.split_once('/')?;
        if error.file == GENERATORS_FILE {
            let generator_name = error.cause.entry.as_deref()?;
            self.edit_entries(GENERATORS_FILE, |generators| generators.shift_remove(generator_name))??;
            return Some(generator_name);
        }
        if directory == "random" {
            self.0.remove(&error.file)?;
            return Some(&error.file);
        }
        let builtin_dex = Dex::builtin();
        if builtin_dex.find_exact_id(directory).and_then(|id| builtin_dex.get_game(id)).is_some() {
            return None;
        }
        self.edit_entries("games.json", |games| games.shift_remove(directory))??;
        self.0.retain(|path, _| path.split('/').next() != Some(directory));
        Some(directory)
    }

    fn parse_entries(&self, path: &str) -> Option<Entries> {
        serde_json::from_str(self.0.get(path)?).ok()
    }

    /// Applies `edit` to the file at `path`, if there is one.
    fn edit_entries<T>(&mut self, path: &str, edit: impl FnOnce(&mut Entries) -> T) -> Option<T> {
        let mut entries = self.parse_entries(path)?;
        let result = edit(&mut entries);
        self.0.insert(path.into(), format_entries(entries));
        Some(result)
    }
}

/// Formats a data file in the extractor's layout of one entry per line.
pub(super) fn format_entries(entries: Entries) -> String {
    let lines: Vec<_> = entries.into_iter().map(|(key, entry)| format!("{}:{entry}", Value::from(key))).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}
