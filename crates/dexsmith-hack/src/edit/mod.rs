//! Edits a checkout's JSON files in memory.

mod json_text;

use std::{collections::BTreeMap, io};

use dexsmith_diagnostic::{Diagnosed, Diagnostic, FileDiagnostics, Span};
use dexsmith_species::{BuildOptions, Files, Outputs, TaskRunner, codes::NOT_JSON, prepare, source::SourceReader};
use serde_json::Value;

use self::json_text::rewrite_json;
pub(crate) use self::json_text::{locate_value, parse_json};

/// The text of each file that a command creates or changes, by its relative path.
pub type FileTexts = BTreeMap<String, String>;

/// The result of a command. Its diagnostics have paths relative to the checkout.
pub type CheckoutResult<T> = Diagnosed<T, FileDiagnostics>;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A JSON file, and the value that it should have.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub path: String,
    pub value: Value,
    text: String,
    saved_value: Value,
    is_new: bool,
}

impl Document {
    /// Returns `None` after reporting an error to `reader`.
    pub fn read_file(path: String, reader: &mut SourceReader<'_>) -> Option<Self> {
        let text = reader.read_required_text(&path)?;
        match parse_json(&text) {
            Ok(value) => Some(Self { path, saved_value: value.clone(), value, text, is_new: false }),
            Err(error) => {
                reader.add_diagnostic(&path, &text, Diagnostic::error(NOT_JSON, Span::default(), error.to_string()));
                None
            }
        }
    }

    /// Returns a copy that will be written to `path`.
    pub fn copy_to_path(&self, path: String) -> Self {
        Self { path, is_new: true, ..self.clone() }
    }

    /// Returns the value at a JSON pointer, or `null`.
    pub fn get_value(&self, pointer: &str) -> &Value {
        self.value.pointer(pointer).unwrap_or(&Value::Null)
    }

    /// Replaces the value at a JSON pointer, or adds it if its parent is an object.
    pub fn set_value(&mut self, pointer: &str, new_value: impl Into<Value>) {
        if let Some(value) = self.value.pointer_mut(pointer) {
            *value = new_value.into();
        } else if let Some((fields, key)) = self.find_parent_object(pointer) {
            fields.insert(key.into(), new_value.into());
        }
    }

    pub fn remove_field(&mut self, pointer: &str) {
        if let Some((fields, key)) = self.find_parent_object(pointer) {
            fields.shift_remove(key);
        }
    }

    /// Returns the object that contains `pointer`, and the last key of `pointer`.
    pub fn find_parent_object<'a>(
        &mut self,
        pointer: &'a str,
    ) -> Option<(&mut serde_json::Map<String, Value>, &'a str)> {
        let (parent_pointer, key) = pointer.rsplit_once('/')?;
        Some((self.value.pointer_mut(parent_pointer)?.as_object_mut()?, key))
    }
}

/// Returns the new text of each of `documents` that changed.
pub(crate) fn render_changes<'a>(files: &dyn Files, documents: impl IntoIterator<Item = &'a Document>) -> FileTexts {
    let render_document = |document: &Document| {
        let has_mark = files.read(&document.path).is_ok_and(|bytes| bytes.starts_with(BYTE_ORDER_MARK.as_bytes()));
        let text = rewrite_json(&document.text, &document.saved_value, &document.value);
        let prefix = if has_mark && !text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        (document.path.clone(), prefix.to_owned() + &text)
    };
    let documents = documents.into_iter();
    documents
        .filter(|document| document.is_new || document.value != document.saved_value)
        .map(render_document)
        .collect()
}

/// Compiles the species with `changes` applied. It keeps all errors, and the warnings of changed files.
pub(crate) fn compile_changes(
    files: &dyn Files,
    changes: &FileTexts,
    executor: &impl TaskRunner,
) -> CheckoutResult<Outputs> {
    let mut build = prepare(&EditedFiles { files, changes }, BuildOptions::default(), executor);
    build.reports.retain(|report| report.has_errors() || changes.contains_key(&report.path));
    Diagnosed { value: build.outputs, diagnostics: build.reports }
}

struct EditedFiles<'a> {
    files: &'a dyn Files,
    changes: &'a FileTexts,
}

impl Files for EditedFiles<'_> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.changes.read(path).or_else(|_| self.files.read(path))
    }
}

/// A file outside the checkout that a command imports.
#[derive(Clone, Copy, Debug)]
pub struct ImportFile<'a> {
    /// The path that diagnostics show.
    pub path: &'a str,
    /// The contents.
    pub bytes: &'a [u8],
}

/// The result of an import.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// The changed files of the checkout, or `None` if there was an error.
    pub changes: Option<FileTexts>,
    /// The diagnostics of the imported files.
    pub input_diagnostics: Vec<FileDiagnostics>,
    /// The diagnostics of the checkout's files, with relative paths.
    pub checkout_diagnostics: Vec<FileDiagnostics>,
}

impl Import {
    pub(crate) fn from_checkout_errors(checkout_diagnostics: Vec<FileDiagnostics>) -> Self {
        Self { checkout_diagnostics, ..Self::default() }
    }

    pub(crate) fn add_input_diagnostics(&mut self, path: &str, text: &str, diagnostics: Vec<Diagnostic>) {
        if !diagnostics.is_empty() {
            self.input_diagnostics.push(FileDiagnostics { path: path.into(), text: text.into(), diagnostics });
        }
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.input_diagnostics.iter().chain(&self.checkout_diagnostics).any(FileDiagnostics::has_errors)
    }
}
