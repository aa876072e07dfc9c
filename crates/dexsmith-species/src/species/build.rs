//! A build: reads the checkout, decodes and validates every entry, and encodes outputs only if there is no error.

use std::collections::hash_map;

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, quote_text};
use foldhash::HashMap;

use super::{
    checkout::Checkout,
    entries::EntryKind,
    entry_files::{EntryRecord, read_entry_record},
    old_layout::replace_old_layout_errors,
    outputs::{Output, Outputs},
    paths::{DATA_FILE_NAME, build_entry_path},
    unlisted::{check_form_directories, check_species_directories},
};
use crate::{
    codes,
    constants::lists,
    executor::{SequentialRunner, TaskRunner},
    source::{Files, SourceReader},
};

/// The result of a build.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build<T = Vec<Output>> {
    /// The 40 outputs, or `None` if there was an error.
    pub outputs: Option<T>,
    /// The errors and warnings, by file.
    pub reports: Vec<FileDiagnostics>,
    /// The path of each file that was read.
    pub input_paths: Vec<String>,
}

/// The inputs of a build other than its files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BuildOptions<'a> {
    /// Upstream's `SPECIES` variable: the species' directories, separated by `;`. It must match the species list.
    pub species_variable: Option<&'a str>,
}

/// Compiles a checkout on the calling thread.
pub fn compile(files: &dyn Files) -> Build {
    let Build { outputs, reports, input_paths: inputs } = prepare(files, BuildOptions::default(), &SequentialRunner);
    let outputs = outputs.map(|outputs| (0..Outputs::COUNT).filter_map(|index| outputs.encode_output(index)).collect());
    Build { outputs, reports, input_paths: inputs }
}

/// Reads and validates a checkout. The caller encodes each of the returned outputs.
pub fn prepare(files: &dyn Files, options: BuildOptions<'_>, executor: &impl TaskRunner) -> Build<Outputs> {
    let mut reader = SourceReader::new(files);
    let outputs = read_outputs(&mut reader, options, executor);
    if outputs.is_none() {
        replace_old_layout_errors(&mut reader);
    }
    Build { outputs, reports: reader.diagnostics, input_paths: reader.input_paths }
}

fn read_outputs(
    reader: &mut SourceReader<'_>,
    options: BuildOptions<'_>,
    executor: &impl TaskRunner,
) -> Option<Outputs> {
    let checkout = Checkout::read_files(reader, executor)?;
    if let Some(variable) = options.species_variable
        && let Err(error) = check_species_variable(&checkout, variable)
    {
        reader.add_diagnostic(lists::SPECIES.path, checkout.constants.get_text(&lists::SPECIES), error);
    }
    let records = reader.read_items(&checkout.entries, executor, |entry, reader| {
        check_form_directories(entry, &checkout.entries, reader);
        read_entry_record(&checkout, entry, reader)
    });
    check_species_directories(&checkout.entries, reader);
    check_unique_names(&records, reader);
    (!reader.has_errors()).then_some(Outputs { checkout, records })
}

fn check_species_variable(checkout: &Checkout, variable: &str) -> Result<(), Diagnostic> {
    let create_error = |span, message: String| {
        Diagnostic::error(codes::SPECIES_MISMATCH, span, message)
            .with_hint("configure the build again, or unset SPECIES")
    };
    let mut directories = variable.trim().trim_end_matches(';').split(';');
    let mut last_span = Default::default();
    for entry in checkout.entries.iter().filter(|entry| entry.kind != EntryKind::Form) {
        let message = match directories.next() {
            Some(directory) if directory == entry.directory => {
                last_span = entry.span;
                continue;
            }
            Some(directory) => {
                format!("the SPECIES variable has {} where this list has `{}`", quote_text(directory), entry.directory)
            }
            None => format!("the SPECIES variable ends before `{}`", entry.directory),
        };
        return Err(create_error(entry.span, message));
    }
    match directories.next() {
        Some(directory) => Err(create_error(
            last_span,
            format!("the SPECIES variable has {} after the end of this list", quote_text(directory)),
        )),
        None => Ok(()),
    }
}

fn check_unique_names(records: &[Box<EntryRecord>], reader: &mut SourceReader<'_>) {
    let mut directories_by_name = HashMap::default();
    for record in records.iter().filter(|record| record.entry.kind == EntryKind::Species) {
        let name = &record.data.pokedex_data.en.name;
        match directories_by_name.entry(name.value.0.as_str()) {
            hash_map::Entry::Vacant(vacant_entry) => {
                vacant_entry.insert(&record.entry.directory);
            }
            hash_map::Entry::Occupied(_) if name.value.0.is_empty() => {}
            hash_map::Entry::Occupied(first_entry) => {
                let message = format!(
                    "`{}` also has the name {}, so players cannot distinguish them",
                    first_entry.get(),
                    quote_text(&name.value.0)
                );
                let warning =
                    Diagnostic::warning(codes::GAME_LIMIT, name.span, message).with_hint("rename one of them");
                reader.reload_and_add_diagnostic(&build_entry_path(&record.entry.directory, DATA_FILE_NAME), warning);
            }
        }
    }
}
