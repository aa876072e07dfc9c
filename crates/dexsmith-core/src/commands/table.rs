//! Plain text tables.

use dexsmith_diagnostic::escape_control_characters;

/// How the columns of a table are separated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ColumnStyle {
    /// One tab between cells, for programs.
    #[default]
    TabSeparated,
    /// Cells padded with spaces, for a terminal.
    Aligned,
}

/// Returns one line for each row. Empty cells at the end of a row are omitted.
pub fn format_table<const COLUMN_COUNT: usize>(rows: &[[impl AsRef<str>; COLUMN_COUNT]], style: ColumnStyle) -> String {
    let compute_width = |column_index: usize| match style {
        ColumnStyle::TabSeparated => 0,
        ColumnStyle::Aligned => rows.iter().map(|row| row[column_index].as_ref().chars().count()).max().unwrap_or(0),
    };
    let widths: [usize; COLUMN_COUNT] = std::array::from_fn(compute_width);
    let separator = if style == ColumnStyle::Aligned { "  " } else { "\t" };
    let mut table = String::new();
    for row in rows {
        let cells =
            row.iter().zip(widths).map(|(cell, width)| format!("{:width$}", escape_control_characters(cell.as_ref())));
        table.push_str(cells.collect::<Vec<_>>().join(separator).trim_end());
        table.push('\n');
    }
    table
}
