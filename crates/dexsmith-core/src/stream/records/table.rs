//! Finds the header and the team column of a table.

use std::{borrow::Cow, io};

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span};
use dexsmith_table::{DELIMITERS, Header, Row, RowReader, find_header};

use super::fields::{
    FieldIndexes, FieldValue, Record, RecordOptions, contains_team, find_field, is_team_field_name, select_team_field,
};
use crate::codes::BAD_RECORD;

const MAX_SAMPLE_ROW_COUNT: usize = 30;

#[derive(Debug)]
pub struct TableSchema {
    /// A table with no header has an empty row with the number 0.
    pub header: Header,
    team_index: usize,
    indexes: FieldIndexes,
}

impl TableSchema {
    /// Returns `None` if no column of `sample` holds teams.
    pub fn from_sample(sample: &[u8], options: &RecordOptions, dex: &Dex) -> io::Result<Option<Self>> {
        let named_header =
            options.team_field.as_ref().and_then(|name| find_header(sample, |row| row.find_column(name).is_some()));
        let detected = named_header.map(|header| (header, Vec::new())).or_else(|| {
            let candidates = DELIMITERS.into_iter().filter_map(|delimiter| find_team_columns(sample, delimiter, dex));
            candidates.max_by_key(|(header, team_indexes)| (header.row.get_cell_count(), team_indexes[0]))
        });
        let Some((header, team_indexes)) = detected.or_else(|| find_team_columns_by_name(sample)) else {
            return Ok(None);
        };
        let mut names: Vec<String> = header.row.list_cells().map(Cow::into_owned).collect();
        // A column with no header is named by its number.
        for index in names.len()..=team_indexes.last().copied().unwrap_or(0) {
            names.push((index + 1).to_string());
        }
        let team_index = match &options.team_field {
            Some(name) => find_field(&names, name)?,
            None => select_team_field(&names, &team_indexes)?.unwrap_or(0),
        };
        let mut indexes = FieldIndexes::from_names(&names, Some(team_index), options)?;
        if header.row.number == 0 && team_index == 1 {
            indexes.name.get_or_insert(0);
        }
        Ok(Some(Self { header, team_index, indexes }))
    }

    /// Returns `None` for a repetition of the header, which concatenated exports have, and for a code fence.
    pub fn parse_record<'a>(&self, row: &'a Row) -> Option<Record<'a>> {
        if row.list_cells().eq(self.header.row.list_cells()) || row.list_cells().eq(["```"]) {
            return None;
        }
        let column_count = self.header.row.get_cell_count();
        let create_error = |message: String| Err(Diagnostic::error(BAD_RECORD, Span::default(), message));
        let team = if row.has_unclosed_quote {
            create_error("a quotation mark in this row is never closed, so no later row can be read".into())
        } else if column_count > 0 && row.list_cells().skip(column_count).any(|cell| !cell.is_empty()) {
            let cell_count = row.get_cell_count();
            create_error(format!("this row has {cell_count} cells and the header has {column_count}"))
                .map_err(|error| error.with_hint("put quotation marks around a cell that contains the delimiter"))
        } else {
            Ok(row.get_bytes(self.team_index).into())
        };
        Some(self.indexes.create_record(row.number, team, |index| FieldValue::Text(row.get_text(index))))
    }
}

fn count_filled_cells(row: &Row) -> usize {
    row.list_cells().filter(|cell| !cell.is_empty()).count()
}

/// Returns the header, and the indexes of the columns in which a row has a team.
fn find_team_columns(sample: &[u8], delimiter: u8, dex: &Dex) -> Option<(Header, Vec<usize>)> {
    let rows: Vec<_> = RowReader::new(sample, delimiter).map_while(Result::ok).take(MAX_SAMPLE_ROW_COUNT).collect();
    let has_team = |row: &Row, index: usize| contains_team(&row.get_text(index), dex);
    let column_count = rows.iter().map(Row::get_cell_count).max()?;
    let team_indexes: Vec<_> = (0..column_count).filter(|&index| rows.iter().any(|row| has_team(row, index))).collect();
    let team_index = *team_indexes.first()?;
    let first_team_row_index = rows.iter().position(|row| team_indexes.iter().any(|&index| has_team(row, index)))?;
    // A title has fewer cells than the header, and a row with an invalid team comes after the header.
    let candidates = rows[..first_team_row_index].iter().filter(|row| !row.get_text(team_index).is_empty());
    let header = candidates
        .min_by_key(|row| (std::cmp::Reverse(count_filled_cells(row)), !is_team_field_name(&row.get_text(team_index))));
    Some((Header { delimiter, row: header.cloned().unwrap_or_default() }, team_indexes))
}

/// Finds the team column of a table whose first rows have no valid team, such as a table of links.
fn find_team_columns_by_name(sample: &[u8]) -> Option<(Header, Vec<usize>)> {
    let list_team_indexes = |row: &Row| -> Vec<usize> {
        (0..row.get_cell_count()).filter(|&index| is_team_field_name(&row.get_text(index))).collect()
    };
    let has_species_column = |row: &Row| ["species", "pokemon"].iter().any(|name| row.find_column(name).is_some());
    let header = find_header(sample, |row| {
        count_filled_cells(row) > 1 && !list_team_indexes(row).is_empty() && !has_species_column(row)
    })?;
    // A sentence such as "Hi, here is my team" has no row of cells under it.
    let first_row = RowReader::after_header(sample, &header).ok()?.next()?.ok()?;
    let team_indexes = list_team_indexes(&header.row);
    (first_row.get_cell_count() >= header.row.get_cell_count()).then_some((header, team_indexes))
}
