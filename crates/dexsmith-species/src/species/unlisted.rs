//! Finds species and form directories that no list refers to, and that the build therefore omits.

use dexsmith_diagnostic::{Diagnostic, Span, quote_text};
use foldhash::HashSet;

use super::{
    entries::{Entry, EntryKind},
    paths::{DATA_FILE_NAME, FORM_REGISTRY_PATH, SPECIES_DIRECTORY, build_entry_path},
};
use crate::{codes, constants::lists, source::SourceReader};

pub(super) fn check_species_directories(entries: &[Entry], reader: &mut SourceReader<'_>) {
    let listed_directories: HashSet<_> = entries.iter().map(|entry| entry.directory.as_str()).collect();
    for directory in reader.list_directory(SPECIES_DIRECTORY) {
        if !listed_directories.contains(directory.as_str()) {
            let hint = format!("add SPECIES_{} to {}", directory.to_ascii_uppercase(), lists::SPECIES.path);
            report_unlisted_directory(&directory, hint, reader);
        }
    }
}

pub(super) fn check_form_directories(entry: &Entry, entries: &[Entry], reader: &mut SourceReader<'_>) {
    if entry.kind != EntryKind::Species {
        return;
    }
    for form_name in reader.list_directory(&build_entry_path(&entry.directory, "forms")) {
        let directory = format!("{}/forms/{form_name}", entry.directory);
        let mut form_entries = entries.iter().rev().take_while(|other| other.kind == EntryKind::Form);
        if !form_entries.any(|form_entry| form_entry.directory == directory) {
            let hint = format!("add \"{form_name}\": \"data\" under \"{}\" in {FORM_REGISTRY_PATH}", entry.directory);
            report_unlisted_directory(&directory, hint, reader);
        }
    }
}

/// A directory with no `data.json` has only sprites or shared files, and is not reported.
#[cold]
fn report_unlisted_directory(directory: &str, hint: String, reader: &mut SourceReader<'_>) {
    let path = build_entry_path(directory, DATA_FILE_NAME);
    if !directory.starts_with('.')
        && let Some(text) = reader.create_child().read_optional_text(&path)
    {
        let message = format!("the directory {} is in no list, so it is not compiled", quote_text(directory));
        let warning = Diagnostic::warning(codes::UNLISTED_DIRECTORY, Span::default(), message).with_hint(hint);
        reader.add_diagnostic(&path, &text, warning);
    }
}
