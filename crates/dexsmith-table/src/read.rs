//! Reads the rows of a table from UTF-8 bytes with no byte order mark.

use std::{
    borrow::Cow,
    io::{self, BufRead, ErrorKind},
};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// The delimiters that spreadsheets write.
pub const DELIMITERS: [u8; 3] = *b",;\t";
/// The maximum size of one row.
pub const MAX_ROW_BYTES: usize = 4 << 20;
const MAX_COLUMN_COUNT: usize = 1 << 16;
/// The number of non-empty rows among which the header is searched for.
const MAX_HEADER_SEARCH_ROWS: usize = 20;

/// One row of a table.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The 1-based number that a spreadsheet shows for the row.
    pub number: usize,
    /// The 1-based line on which the row starts.
    pub line: usize,
    /// Whether a quoted cell continues to the end of the input, so that it may contain later rows.
    pub has_unclosed_quote: bool,
    bytes: Vec<u8>,
    cell_ends: Vec<usize>,
    cell_count: usize,
}

impl Row {
    /// Returns the number of cells.
    pub fn get_cell_count(&self) -> usize {
        self.cell_count
    }

    /// Returns a cell's bytes without its quotation marks. A missing cell is empty.
    pub fn get_bytes(&self, column_index: usize) -> &[u8] {
        if column_index >= self.cell_count {
            return &[];
        }
        let start = column_index.checked_sub(1).map_or(0, |previous_index| self.cell_ends[previous_index]);
        &self.bytes[start..self.cell_ends[column_index]]
    }

    /// Returns a cell's text without surrounding whitespace. Invalid UTF-8 becomes U+FFFD.
    pub fn get_text(&self, column_index: usize) -> Cow<'_, str> {
        match String::from_utf8_lossy(self.get_bytes(column_index)) {
            Cow::Borrowed(text) => text.trim().into(),
            Cow::Owned(text) => text.trim().to_owned().into(),
        }
    }

    /// Returns [`Self::get_text`] for each cell.
    pub fn list_cells(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.cell_count).map(|column_index| self.get_text(column_index))
    }

    /// Returns the index of the first cell that equals `name` according to [`is_same_field_name`].
    pub fn find_column(&self, name: &str) -> Option<usize> {
        self.list_cells().position(|cell| is_same_field_name(&cell, name))
    }

    fn is_blank(&self) -> bool {
        self.list_cells().all(|cell| cell.is_empty())
    }
}

/// Compares two names, ignoring letter case and surrounding whitespace.
pub fn is_same_field_name(left: &str, right: &str) -> bool {
    left.trim().chars().flat_map(char::to_lowercase).eq(right.trim().chars().flat_map(char::to_lowercase))
}

/// The header row of a table, and the table's delimiter.
#[derive(Clone, Debug)]
pub struct Header {
    /// One of [`DELIMITERS`].
    pub delimiter: u8,
    /// The column names.
    pub row: Row,
}

/// Returns the first row near the start of `sample` for which `is_header` is true, with any delimiter.
pub fn find_header(sample: &[u8], is_header: impl Fn(&Row) -> bool) -> Option<Header> {
    let find_with_delimiter = |delimiter| {
        let rows = RowReader::new(sample, delimiter).map_while(Result::ok);
        Some(Header { delimiter, row: rows.take(MAX_HEADER_SEARCH_ROWS).find(&is_header)? })
    };
    let headers = DELIMITERS.into_iter().filter_map(find_with_delimiter);
    headers.min_by_key(|header| (header.row.line, std::cmp::Reverse(header.row.cell_count)))
}

/// Reads rows one at a time, and skips the blank ones.
#[derive(Debug)]
pub struct RowReader<R> {
    input: R,
    parser: Reader,
    row_count: usize,
    line_count: usize,
    previous_byte: u8,
}

impl<R: BufRead> RowReader<R> {
    /// Creates a reader at the start of `input`.
    pub fn new(input: R, delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { input, parser, row_count: 0, line_count: 0, previous_byte: 0 }
    }

    /// Creates a reader for the whole `input`, and skips the rows up to and including `header`.
    pub fn after_header(input: R, header: &Header) -> io::Result<Self> {
        let mut reader = Self::new(input, header.delimiter);
        let mut row = Row::default();
        while row.number < header.row.number && reader.read_row(&mut row)? {}
        Ok(reader)
    }

    /// Reads the next row that is not blank into `row`, and returns `false` at the end of the input.
    pub fn read_row(&mut self, row: &mut Row) -> io::Result<bool> {
        while self.skip_empty_lines()? {
            self.row_count += 1;
            row.number = self.row_count;
            row.line = self.line_count + 1;
            self.parse_row(row)?;
            if !row.is_blank() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Counts empty lines as rows, which the parser would not. Returns `false` at the end of the input.
    fn skip_empty_lines(&mut self) -> io::Result<bool> {
        loop {
            let byte = match self.input.fill_buf()?.first() {
                Some(&byte @ (b'\r' | b'\n')) => byte,
                next_byte => return Ok(next_byte.is_some()),
            };
            if is_new_line(self.previous_byte, byte) {
                self.row_count += 1;
                self.line_count += 1;
            }
            self.previous_byte = byte;
            self.input.consume(1);
        }
    }

    fn parse_row(&mut self, row: &mut Row) -> io::Result<()> {
        let mut byte_count = 0;
        let mut has_added_terminator = false;
        row.cell_count = 0;
        loop {
            let buffer = self.input.fill_buf()?;
            let is_at_end = buffer.is_empty();
            // A line terminator ends the last row unless a quotation mark is open.
            row.has_unclosed_quote = is_at_end && has_added_terminator;
            let input = if is_at_end && !has_added_terminator { b"\n" } else { buffer };
            let (result, read_count, written_count, new_cell_count) =
                self.parser.read_record(input, &mut row.bytes[byte_count..], &mut row.cell_ends[row.cell_count..]);
            byte_count += written_count;
            row.cell_count += new_cell_count;
            if is_at_end {
                has_added_terminator |= read_count > 0;
            } else {
                for &byte in &input[..read_count] {
                    self.line_count += usize::from(is_new_line(self.previous_byte, byte));
                    self.previous_byte = byte;
                }
                self.input.consume(read_count);
            }
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => return Ok(()),
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull if byte_count < MAX_ROW_BYTES => {
                    row.bytes.resize((2 * byte_count).max(256), 0);
                }
                ReadRecordResult::OutputEndsFull if row.cell_count < MAX_COLUMN_COUNT => {
                    row.cell_ends.resize((2 * row.cell_count).max(8), 0);
                }
                _ => {
                    let limits = format!("{} MiB or {MAX_COLUMN_COUNT} cells", MAX_ROW_BYTES >> 20);
                    let message = format!("row {} exceeds {limits}; a quotation mark may be unclosed", row.number);
                    return Err(io::Error::new(ErrorKind::InvalidData, message));
                }
            }
        }
    }
}

impl<R: BufRead> Iterator for RowReader<R> {
    type Item = io::Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut row = Row::default();
        self.read_row(&mut row).map(|has_row| has_row.then_some(row)).transpose()
    }
}

#[inline]
fn is_new_line(previous_byte: u8, byte: u8) -> bool {
    byte == b'\r' || (byte == b'\n' && previous_byte != b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn describe_rows(text: &str) -> Vec<String> {
        let header = find_header(text.as_bytes(), |row| row.find_column("NAME").is_some()).unwrap();
        let describe_row = |row: Row| {
            let cells: Vec<_> = row.list_cells().collect();
            format!("{} {} {} {}", row.number, row.line, cells.join("/"), row.has_unclosed_quote)
        };
        RowReader::after_header(text.as_bytes(), &header).unwrap().flatten().map(describe_row).collect()
    }

    #[test]
    fn numbers_rows_as_spreadsheet_does() {
        let text = "Title, 2027;\r\n\r\nName;Note\r\n;\r\nA;\"x\r\ny\"\r\n\r\nB;z";
        assert_eq!(describe_rows(text), ["5 5 A/x\r\ny false", "7 8 B/z false"]);
        assert_eq!(describe_rows("name\tnote\rA\t1,2\r"), ["2 2 A/1,2 false"]);
    }

    #[test]
    fn flags_unclosed_quote() {
        assert_eq!(describe_rows("name,note\nA,\"x\nB,y\n"), ["2 2 A/x\nB,y true"]);
    }
}
