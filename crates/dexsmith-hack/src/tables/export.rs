//! Writes the tables.

use dexsmith_diagnostic::FileDiagnostics;
use dexsmith_species::{EntryKind, Files, TaskRunner};
use dexsmith_table::push_text_cell;

use super::{
    cell::{format_cell, list_columns},
    lists::ListTable,
    source::{SPECIES_COLUMN, SpeciesSource},
};
use crate::edit::{FileTexts, compile_changes};

/// Returns `species.csv`, and a table for each kind of list.
///
/// # Errors
/// Returns the errors in the checkout's species files.
pub fn export_species_tables(files: &dyn Files, executor: &impl TaskRunner) -> Result<FileTexts, Vec<FileDiagnostics>> {
    compile_changes(files, &FileTexts::new(), executor).into_result()?;
    let source = SpeciesSource::read_files(files, executor)?;
    let mut tables: FileTexts =
        ListTable::ALL.map(|table| (table.get_file_name().into(), format_list_table(table, &source))).into();
    tables.insert("species.csv".into(), format_species_table(&source));
    Ok(tables)
}

fn format_species_table(source: &SpeciesSource) -> String {
    let columns = list_columns(&source.schema);
    let mut output = String::new();
    append_row(&mut output, SPECIES_COLUMN, columns.iter().map(|column| &column.name));
    for (entry, document) in source.entries.iter().zip(&source.documents) {
        let cells = columns.iter().map(|column| format_cell(document.get_value(&column.pointer)));
        append_row(&mut output, &entry.directory, cells);
    }
    output
}

fn format_list_table(table: ListTable, source: &SpeciesSource) -> String {
    let mut output = String::new();
    append_row(&mut output, SPECIES_COLUMN, table.get_column_names());
    for (entry, document) in source.entries.iter().zip(&source.documents) {
        match document.get_value(table.get_pointer()).as_array() {
            _ if table == ListTable::EggMoves && entry.kind == EntryKind::Form => {}
            Some(elements) if !elements.is_empty() => {
                for element in elements {
                    append_row(&mut output, &entry.directory, table.format_cells(element));
                }
            }
            _ => append_row(&mut output, &entry.directory, table.get_column_names().iter().map(|_| "")),
        }
    }
    output
}

fn append_row(output: &mut String, first_cell: &str, other_cells: impl IntoIterator<Item = impl AsRef<str>>) {
    push_text_cell(output, first_cell);
    for cell in other_cells {
        output.push(',');
        push_text_cell(output, cell.as_ref());
    }
    output.push('\n');
}
