//! One imported table: its rows, and diagnostics that name a row and a column.

use std::borrow::Cow;

use dexsmith_diagnostic::{Code, Diagnostic, DiagnosticCollector, Span, quote_text};
use dexsmith_table::{Header, Row, RowReader, find_header, strip_formula_guard};

use super::{name_index::NameIndex, source::SPECIES_COLUMN};
use crate::codes;

pub(super) struct TableFile<'a> {
    pub header: Header,
    pub species_column_index: usize,
    pub diagnostics: DiagnosticCollector,
    text: &'a str,
}

pub(super) fn get_cell(row: &Row, column_index: usize) -> Cow<'_, str> {
    match row.get_text(column_index) {
        text if text.starts_with('\'') => strip_formula_guard(&text).trim().to_owned().into(),
        text => text,
    }
}

impl<'a> TableFile<'a> {
    pub fn parse_header(text: &'a str) -> Result<Self, Diagnostic> {
        let is_header = |row: &Row| {
            row.find_column(SPECIES_COLUMN).is_some() && row.list_cells().filter(|cell| !cell.is_empty()).count() > 1
        };
        let Some(header) = find_header(text.as_bytes(), is_header) else {
            let message = "no header row has the column `species` and another column";
            return Err(Diagnostic::error(codes::BAD_TABLE, Span::default(), message)
                .with_hint("start from a table that export-species wrote, and save it as CSV"));
        };
        let species_column_index = header.row.find_column(SPECIES_COLUMN).unwrap_or_default();
        Ok(Self { header, species_column_index, diagnostics: DiagnosticCollector::default(), text })
    }

    /// Returns the rows before the first malformed one, which it reports.
    pub fn read_rows(&mut self) -> Vec<Row> {
        let header_length = self.header.row.get_cell_count();
        let mut rows = Vec::new();
        for row in RowReader::after_header(self.text.as_bytes(), &self.header).into_iter().flatten() {
            let message = match row {
                Err(error) => error.to_string(),
                Ok(row) if row.has_unclosed_quote => format!("row {} has an unclosed quotation mark", row.number),
                Ok(row) if row.list_cells().skip(header_length).any(|cell| !cell.is_empty()) => format!(
                    "row {} has more cells than the header; a cell that contains the delimiter must be quoted",
                    row.number
                ),
                Ok(row) => {
                    let is_repeated_header = row.list_cells().eq(self.header.row.list_cells());
                    if !is_repeated_header {
                        rows.push(row);
                    }
                    continue;
                }
            };
            self.diagnostics.add_diagnostic(Diagnostic::error(codes::BAD_TABLE, Span::default(), message));
            break;
        }
        rows
    }

    /// Returns the table's column index and the index in `known_names` of each known column, and reports the others.
    pub fn match_columns(&mut self, known_names: &NameIndex) -> Vec<(usize, usize)> {
        let header_row = self.header.row.clone();
        let mut matches = Vec::<(usize, usize)>::new();
        for (column_index, name) in header_row.list_cells().enumerate() {
            if column_index == self.species_column_index || name.is_empty() || self.diagnostics.should_abort() {
                continue;
            }
            match known_names.find_index(&name) {
                Some(name_index) if matches.iter().all(|&(_, other_index)| other_index != name_index) => {
                    matches.push((column_index, name_index));
                }
                Some(_) => self.add_error(codes::BAD_TABLE, &header_row, column_index, "this column occurs twice"),
                None => match known_names.suggest_names(&name) {
                    Some(hint) => {
                        self.add_error(codes::BAD_TABLE, &header_row, column_index, &format!("unknown column; {hint}"));
                    }
                    None => {
                        let message = format!("the column {} is not a field, and is ignored", quote_text(&name));
                        let span = self.locate_cell(&header_row, column_index);
                        self.diagnostics.add_diagnostic(Diagnostic::warning(codes::UNKNOWN_COLUMN, span, message));
                    }
                },
            }
        }
        matches
    }

    pub fn add_error(&mut self, code: &'static Code, row: &Row, column_index: usize, reason: &str) {
        let column_name = quote_text(&self.header.row.get_text(column_index));
        let message =
            format!("row {}, column {} ({column_name}): {reason}", row.number, format_column_letters(column_index));
        self.diagnostics.add_diagnostic(Diagnostic::error(code, self.locate_cell(row, column_index), message));
    }

    fn locate_cell(&self, row: &Row, column_index: usize) -> Span {
        let line = self.text.lines().nth(row.line.saturating_sub(1)).unwrap_or_default();
        let mut is_quoted = false;
        let mut cells = line.split(|character| {
            is_quoted ^= character == '"';
            !is_quoted && character == char::from(self.header.delimiter)
        });
        Span::from_substring(self.text, cells.nth(column_index).unwrap_or(line)).unwrap_or_default()
    }
}

/// Returns a spreadsheet's name for a column: `A` to `Z`, then `AA`.
fn format_column_letters(column_index: usize) -> String {
    let mut letters = (column_index / 26).checked_sub(1).map(format_column_letters).unwrap_or_default();
    letters.push(char::from(b'A' + (column_index % 26) as u8));
    letters
}
