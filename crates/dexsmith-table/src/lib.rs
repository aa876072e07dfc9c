//! Reads CSV and TSV as spreadsheets save them, and writes cells that a spreadsheet does not evaluate.
//!
//! ```
//! use dexsmith_table::{Row, RowReader, find_header};
//!
//! let text = b"Spring Cup;\r\n\r\nPlayer;Wins\r\nAlder;3\r\n";
//! let header = find_header(text, |row| row.find_column("player").is_some()).unwrap();
//! let mut reader = RowReader::after_header(&text[..], &header)?;
//! let mut row = Row::default();
//! assert!(reader.read_row(&mut row)?);
//! assert_eq!((row.number, row.get_text(1)), (4, "3".into()));
//! # Ok::<(), std::io::Error>(())
//! ```

mod read;
mod write;

pub use read::{DELIMITERS, Header, MAX_ROW_BYTES, Row, RowReader, find_header, is_same_field_name};
pub use write::{push_text_cell, strip_formula_guard};
