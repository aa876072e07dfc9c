//! Applies tables to a checkout.

use dexsmith_diagnostic::{Diagnostic, Span, decode_text};
use dexsmith_species::{EntryKind, Files, TaskRunner};
use dexsmith_table::Row;
use foldhash::HashMap;
use indexmap::IndexMap;
use serde_json::Value;

use super::{
    cell::{CellParser, CellType, Column, format_cell, list_columns},
    lists::{ListTable, merge_elements},
    name_index::NameIndex,
    source::SpeciesSource,
    table_file::{TableFile, get_cell},
};
use crate::{
    codes,
    edit::{Document, Import, ImportFile, compile_changes, render_changes},
};

/// The fields of which a file has one unit or the other.
const OPTIONAL_KEYS: [&str; 4] = ["height_meters", "height_inches", "weight_kilograms", "weight_pounds"];

/// Applies `tables` in order, and returns the files that change. Each table's kind is determined by its header.
pub fn import_species_tables(files: &dyn Files, tables: &[ImportFile<'_>], executor: &impl TaskRunner) -> Import {
    let mut importer = match SpeciesSource::read_files(files, executor) {
        Ok(source) => TableImporter::new(source),
        Err(errors) => return Import::from_checkout_errors(errors),
    };
    let mut import = Import::default();
    for table in tables {
        if let Some(error) = dexsmith_team::check_file_signature(table.bytes) {
            import.add_input_diagnostics(table.path, "", vec![error.with_hint("save each sheet as CSV")]);
            continue;
        }
        let (text, encoding_error) = decode_text(table.bytes, codes::BAD_TABLE);
        let result = encoding_error.map_or_else(|| importer.apply_table(&text), Err);
        import.add_input_diagnostics(table.path, &text, result.unwrap_or_else(|error| vec![error]));
    }
    if !import.has_errors() {
        let changes = render_changes(files, &importer.source.documents);
        let build = compile_changes(files, &changes, executor);
        import.checkout_diagnostics = build.diagnostics;
        import.changes = build.value.is_some().then_some(changes);
    }
    import
}

struct TableImporter {
    source: SpeciesSource,
    parser: CellParser,
    species_names: NameIndex,
}

impl TableImporter {
    fn new(source: SpeciesSource) -> Self {
        let mut species_names = NameIndex::default();
        for entry in &source.entries {
            species_names.add_name(&entry.directory, [entry.symbol.as_str(), &format!("SPECIES_{}", entry.symbol)]);
        }
        Self { parser: CellParser::from_schema(&source.schema), species_names, source }
    }

    fn apply_table(&mut self, text: &str) -> Result<Vec<Diagnostic>, Diagnostic> {
        let mut table = TableFile::parse_header(text)?;
        let columns = list_columns(&self.source.schema);
        let field_names = NameIndex::from_names(columns.iter().map(|column| column.name.as_str()));
        let count_matches =
            |names: &NameIndex| table.header.row.list_cells().filter(|cell| names.find_index(cell).is_some()).count();
        let list_kinds =
            ListTable::ALL.map(|kind| (kind, NameIndex::from_names(kind.get_column_names().iter().copied())));
        let best_kind = list_kinds.iter().max_by_key(|(_, names)| count_matches(names));
        match best_kind.filter(|(_, names)| count_matches(names) > count_matches(&field_names)) {
            Some((kind, names)) => self.apply_list_table(*kind, names, &mut table)?,
            None => self.apply_species_table(&columns, &field_names, &mut table)?,
        }
        Ok(table.diagnostics.into_vec())
    }

    fn resolve_species(&self, row: &Row, table: &mut TableFile<'_>) -> Option<usize> {
        if table.diagnostics.should_abort() {
            return None;
        }
        let column_index = table.species_column_index;
        let result = self.species_names.resolve_name(&get_cell(row, column_index), "species");
        result.map_err(|reason| table.add_error(codes::BAD_CELL, row, column_index, &reason)).ok()
    }

    fn apply_species_table(
        &mut self,
        columns: &[Column],
        names: &NameIndex,
        table: &mut TableFile<'_>,
    ) -> Result<(), Diagnostic> {
        let matches = table.match_columns(names);
        if matches.is_empty() && !table.diagnostics.has_errors() {
            return Err(Diagnostic::error(codes::BAD_TABLE, Span::default(), "no column is a field of a species")
                .with_hint("name each column by its path in data.json, such as base_stats.attack"));
        }
        let mut row_numbers = HashMap::default();
        for row in table.read_rows() {
            let Some(species_index) = self.resolve_species(&row, table) else { continue };
            if let Some(first_number) = row_numbers.insert(species_index, row.number) {
                let reason = format!("row {first_number} has the same species");
                table.add_error(codes::BAD_CELL, &row, table.species_column_index, &reason);
            }
            let document = &mut self.source.documents[species_index];
            for &(column_index, name_index) in &matches {
                if !table.diagnostics.should_abort()
                    && let Err(reason) =
                        apply_cell(document, &columns[name_index], &get_cell(&row, column_index), &self.parser)
                {
                    table.add_error(codes::BAD_CELL, &row, column_index, &reason);
                }
            }
        }
        Ok(())
    }

    fn apply_list_table(
        &mut self,
        kind: ListTable,
        names: &NameIndex,
        table: &mut TableFile<'_>,
    ) -> Result<(), Diagnostic> {
        let matches = table.match_columns(names);
        let mut column_indices = Vec::new();
        for (name_index, name) in kind.get_column_names().iter().enumerate() {
            let column = matches.iter().find(|&&(_, matched_index)| matched_index == name_index);
            let create_error =
                || Diagnostic::error(codes::BAD_TABLE, Span::default(), format!("the column `{name}` is missing"));
            column_indices.push(column.ok_or_else(create_error)?.0);
        }
        let checkout = &self.source.checkout;
        let machine_names = checkout.list_machine_names();
        let max_length = kind.get_max_length(checkout);
        let mut lists = IndexMap::<usize, Vec<Value>>::new();
        for row in table.read_rows() {
            let Some(species_index) = self.resolve_species(&row, table) else { continue };
            let elements = lists.entry(species_index).or_default();
            let cells: Vec<_> = column_indices.iter().map(|&index| get_cell(&row, index)).collect();
            let cells: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
            let result = if cells.iter().all(|cell| cell.is_empty()) {
                continue;
            } else if kind == ListTable::EggMoves && self.source.entries[species_index].kind == EntryKind::Form {
                Err((0, "a form cannot have its own egg moves".into()))
            } else if elements.len() == max_length {
                Err((0, format!("this species has more than the maximum of {max_length} rows")))
            } else {
                kind.parse_cells(&cells, &self.parser, &machine_names, checkout)
            };
            match result {
                Ok(element) => elements.push(element),
                Err((index, reason)) => table.add_error(codes::BAD_CELL, &row, column_indices[index], &reason),
            }
        }
        for (species_index, elements) in lists {
            let document = &mut self.source.documents[species_index];
            let old_elements = document.get_value(kind.get_pointer()).as_array().cloned().unwrap_or_default();
            if !(elements.is_empty() && old_elements.is_empty()) {
                document.set_value(kind.get_pointer(), merge_elements(&old_elements, elements));
            }
        }
        Ok(())
    }
}

fn apply_cell(document: &mut Document, column: &Column, text: &str, parser: &CellParser) -> Result<(), String> {
    let old_value = document.get_value(&column.pointer);
    if text == format_cell(old_value).trim() {
        return Ok(());
    }
    let (parent_pointer, key) = column.pointer.rsplit_once('/').unwrap_or_default();
    let is_optional = OPTIONAL_KEYS.contains(&key) && document.get_value(parent_pointer).is_object();
    if is_optional && text.is_empty() {
        document.remove_field(&column.pointer);
        return Ok(());
    }
    if old_value.is_array() || old_value.is_null() && !is_optional {
        return Err(format!("{} has no single value for this field; leave the cell empty", document.path));
    }
    let new_value = parser.parse_cell(text, &column.cell_type)?;
    // A spreadsheet saves `15.0` as `15`.
    let is_same_number = matches!(column.cell_type, CellType::Measurement) && new_value.as_f64() == old_value.as_f64();
    if !is_same_number {
        document.set_value(&column.pointer, new_value);
    }
    Ok(())
}
