//! Detects whether an input consists of records, and reads them in batches.

use std::{
    io::{self, BufRead, BufReader, Cursor, ErrorKind, Read},
    sync::Arc,
};

use dexsmith_dex::Dex;
use dexsmith_table::{MAX_ROW_BYTES, Row, RowReader};
use dexsmith_team::{Layout, is_table};

use super::{
    fields::{Record, RecordOptions, contains_team},
    json_lines::{JsonSchema, is_json_object},
    table::TableSchema,
};
use crate::decode::{ByteStream, split_extension};

const FIRST_READ_BYTES: usize = 4096;
const SAMPLE_BYTES: u64 = 256 << 10;
const BATCH_BYTES: usize = 64 << 10;
const MAX_RECORDS_PER_BATCH: usize = 128;

pub enum InputKind<'a> {
    Teams(ByteStream<'a>),
    Records(RecordSource<'a>),
}

pub enum RecordSource<'a> {
    Table { schema: Arc<TableSchema>, rows: Box<RowReader<BufReader<ByteStream<'a>>>> },
    JsonLines { schema: Arc<JsonSchema>, lines: BufReader<ByteStream<'a>>, line_count: usize },
}

/// Records that any thread can parse.
#[derive(Debug, Default)]
pub enum RecordBatch {
    #[default]
    Empty,
    Table(Arc<TableSchema>, Vec<Row>),
    /// Complete lines, and the number of the first.
    JsonLines(Arc<JsonSchema>, Vec<u8>, usize),
}

/// Classifies an input by its extension, by `options`, or else by the bytes that one read returns, so that a program
/// that writes one team to a pipe gets its result without sending more.
pub fn detect_input_kind<'a>(
    mut stream: ByteStream<'a>,
    path: &str,
    layout: Layout,
    options: &RecordOptions,
    dex: &Dex,
) -> io::Result<InputKind<'a>> {
    let mut sample = vec![0; FIRST_READ_BYTES];
    let byte_count = stream.read(&mut sample)?;
    sample.truncate(byte_count);
    let (_, extension) = split_extension(path);
    let has_extension = |names: [&str; 2]| names.iter().any(|name| extension.eq_ignore_ascii_case(name));
    let has_options = *options != RecordOptions::default();
    let starts_with_object = sample.trim_ascii_start().starts_with(b"{");
    let is_declared_json = has_extension(["jsonl", "ndjson"]) || has_options && starts_with_object;
    let may_be_json =
        is_declared_json || starts_with_object && layout == Layout::Free && starts_with_record(&sample, dex);
    let may_be_table =
        !may_be_json && (has_options || has_extension(["csv", "tsv"]) || layout == Layout::Free && is_table(&sample));
    // JSON lines on a pipe are answered one at a time, so only their first line is awaited.
    let needs_sample = may_be_table || may_be_json && (byte_count == FIRST_READ_BYTES || !sample.ends_with(b"\n"));
    if needs_sample && byte_count > 0 {
        stream.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    }
    let json_schema = if may_be_json { JsonSchema::from_sample(&sample, options, dex)? } else { None };
    let table_schema = if may_be_table { TableSchema::from_sample(&sample, options, dex)? } else { None };
    // A terminal would wait for a second end of input.
    let stream: ByteStream<'a> =
        if byte_count == 0 { Box::new(io::empty()) } else { Box::new(Cursor::new(sample).chain(stream)) };
    let buffer_stream = |stream| BufReader::with_capacity(BATCH_BYTES, stream);
    Ok(if let Some(schema) = json_schema {
        InputKind::Records(RecordSource::JsonLines {
            schema: schema.into(),
            lines: buffer_stream(stream),
            line_count: 0,
        })
    } else if let Some(schema) = table_schema {
        let rows = Box::new(RowReader::after_header(buffer_stream(stream), &schema.header)?);
        InputKind::Records(RecordSource::Table { schema: schema.into(), rows })
    } else {
        InputKind::Teams(stream)
    })
}

/// Returns `true` if the first line is an object in which the team reader alone would find no team.
#[cold]
fn starts_with_record(sample: &[u8], dex: &Dex) -> bool {
    let sample = String::from_utf8_lossy(sample);
    let mut lines = sample.trim_start().lines();
    let first_line = lines.next().unwrap_or_default();
    lines.next().is_some_and(|line| line.starts_with('{'))
        && is_json_object(first_line)
        && !contains_team(first_line, dex)
}

impl RecordSource<'_> {
    /// Fills `batch`, and returns `false` at the end of the input.
    pub fn fill_batch(&mut self, batch: &mut RecordBatch) -> io::Result<bool> {
        match self {
            Self::Table { schema, rows: reader } => {
                let mut rows = Vec::new();
                let mut byte_count = 0;
                while rows.len() < MAX_RECORDS_PER_BATCH
                    && byte_count < BATCH_BYTES
                    && let Some(row) = reader.next().transpose()?
                {
                    byte_count += (0..row.get_cell_count()).map(|index| row.get_bytes(index).len()).sum::<usize>();
                    rows.push(row);
                }
                let has_rows = !rows.is_empty();
                *batch = RecordBatch::Table(Arc::clone(schema), rows);
                Ok(has_rows)
            }
            Self::JsonLines { schema, lines, line_count } => {
                let first_line = *line_count + 1;
                let mut bytes = Vec::with_capacity(BATCH_BYTES);
                // Only the first line can block.
                while bytes.is_empty() || lines.buffer().contains(&b'\n') {
                    let line_length = lines.by_ref().take(MAX_ROW_BYTES as u64).read_until(b'\n', &mut bytes)?;
                    if line_length == 0 {
                        break;
                    }
                    *line_count += 1;
                    if line_length == MAX_ROW_BYTES {
                        let message = format!("line {line_count} exceeds {} MiB", MAX_ROW_BYTES >> 20);
                        return Err(io::Error::new(ErrorKind::InvalidData, message));
                    }
                }
                let has_lines = !bytes.is_empty();
                *batch = RecordBatch::JsonLines(Arc::clone(schema), bytes, first_line);
                Ok(has_lines)
            }
        }
    }
}

impl RecordBatch {
    pub fn for_each_record(&self, mut visit_record: impl FnMut(&Record<'_>)) {
        match self {
            Self::Empty => {}
            Self::Table(schema, rows) => {
                for record in rows.iter().filter_map(|row| schema.parse_record(row)) {
                    visit_record(&record);
                }
            }
            Self::JsonLines(schema, bytes, first_line) => {
                let lines = bytes.split(|&byte| byte == b'\n');
                let lines = lines.flat_map(|line| line.trim_ascii_end().split(|&byte| byte == b'\r'));
                for (line_number, line) in (*first_line..).zip(lines.map(<[u8]>::trim_ascii)) {
                    let is_comment = ["```", "//", "#"].iter().any(|prefix| line.starts_with(prefix.as_bytes()));
                    if !line.is_empty() && !is_comment {
                        visit_record(&schema.parse_record(line, line_number));
                    }
                }
            }
        }
    }
}
