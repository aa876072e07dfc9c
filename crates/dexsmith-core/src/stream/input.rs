//! Splits an input stream into batches that any thread can parse.

use std::io::{self, ErrorKind, Read};

use dexsmith_diagnostic::{PositionCache, Source, count_lines};
use dexsmith_team::{Chunk, Layout, ParsedEntry, Reader, Splitter};

use crate::decode::{ByteStream, decode_stream};

/// Small enough that a batch and its output fit in one core's cache.
const READ_BYTES: usize = 64 << 10;
/// Reads are this small until [`SMALL_INPUT_BYTES`] have arrived, so that a single team touches few memory pages.
const FIRST_READ_BYTES: usize = 4096;
const SMALL_INPUT_BYTES: usize = 1024;
/// Keeps the messages for a batch of very short lines below the flush threshold.
const MAX_PIECES_PER_BATCH: usize = 512;

/// Reads batches from a stream.
pub struct BatchReader<'a> {
    stream: ByteStream<'a>,
    splitter: Splitter,
    /// Bytes that have been read and are in no batch yet.
    pending_bytes: Vec<u8>,
    is_at_end: bool,
    line_count: usize,
    previous_byte_was_cr: bool,
}

/// Complete teams or lines, as bytes.
#[derive(Debug, Default)]
pub struct InputBatch {
    bytes: Vec<u8>,
    pieces: Vec<Chunk>,
    first_line: usize,
}

impl<'a> BatchReader<'a> {
    /// Blocks until the first byte of `stream` is available.
    pub fn new(stream: impl Read + Send + 'a, layout: Layout) -> io::Result<Self> {
        Ok(Self::from_decoded(decode_stream(stream)?, layout))
    }

    pub fn from_decoded(stream: ByteStream<'a>, layout: Layout) -> Self {
        Self {
            stream,
            splitter: Splitter::new(layout),
            pending_bytes: Vec::new(),
            is_at_end: false,
            line_count: 0,
            previous_byte_was_cr: false,
        }
    }

    /// Fills `batch`, and returns `false` at the end of the stream. It blocks only while the batch is empty.
    pub fn fill_batch(&mut self, batch: &mut InputBatch) -> io::Result<bool> {
        let InputBatch { bytes, pieces, first_line } = batch;
        let mut filled_length = self.pending_bytes.len();
        let mut split_length = 0;
        bytes.resize(bytes.len().max(filled_length), 0);
        bytes[..filled_length].copy_from_slice(&self.pending_bytes);
        pieces.clear();
        loop {
            while pieces.len() < MAX_PIECES_PER_BATCH
                && let Some(piece) = self.splitter.find_next_chunk(&bytes[split_length..filled_length], self.is_at_end)
            {
                split_length += piece.length;
                pieces.push(piece);
            }
            if !pieces.is_empty() || self.is_at_end || self.splitter.has_rejected_input() {
                break;
            }
            filled_length += self.read_more_bytes(bytes, filled_length)?;
        }
        self.pending_bytes.clear();
        self.pending_bytes.extend(&bytes[split_length..filled_length]);

        let batch_bytes = &bytes[..split_length];
        // A CRLF that spans two batches ends one line.
        if self.previous_byte_was_cr && batch_bytes.starts_with(b"\n") {
            self.line_count -= 1;
        }
        *first_line = self.line_count + 1;
        self.line_count += count_lines(batch_bytes);
        self.previous_byte_was_cr = batch_bytes.ends_with(b"\r");
        Ok(!pieces.is_empty())
    }

    /// Reads into `buffer` at `offset`, and returns the number of bytes read.
    fn read_more_bytes(&mut self, buffer: &mut Vec<u8>, offset: usize) -> io::Result<usize> {
        let is_small_input = self.line_count == 0 && offset < SMALL_INPUT_BYTES;
        let end = offset + if is_small_input { FIRST_READ_BYTES } else { READ_BYTES };
        buffer.resize(buffer.len().max(end), 0);
        match self.stream.read(&mut buffer[offset..end]) {
            Ok(byte_count) => {
                self.is_at_end = byte_count == 0;
                Ok(byte_count)
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(0),
            Err(error) => Err(error),
        }
    }
}

impl InputBatch {
    /// Replaces the batch with all of `text`, which is the team field of a record.
    pub fn assign_text(&mut self, text: &[u8]) {
        self.bytes.clear();
        self.bytes.extend_from_slice(text);
        self.first_line = 1;
        self.pieces.clear();
        let mut splitter = Splitter::new(Layout::Free);
        let mut unread_bytes = text;
        while let Some(piece) = splitter.find_next_chunk(unread_bytes, true) {
            unread_bytes = &unread_bytes[piece.length..];
            self.pieces.push(piece);
        }
    }

    /// Parses the batch, and calls `visit_entry` for each team.
    pub fn for_each_entry(&self, reader: &mut Reader, mut visit_entry: impl FnMut(ParsedEntry<'_>, &mut Locator<'_>)) {
        let mut locator = Locator::new(&self.bytes, self.first_line);
        for &piece in &self.pieces {
            reader
                .read_chunk(&self.bytes[locator.piece_offset..], piece, &mut |entry| visit_entry(entry, &mut locator));
            locator.piece_offset += piece.length;
            locator.position_cache = None;
        }
    }

    /// Returns the line number and bytes of each line, for a batch with the layout [`Layout::Lines`].
    pub fn list_lines(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let mut remaining_bytes = self.bytes.as_slice();
        (self.first_line..).zip(&self.pieces).map(move |(line_number, piece)| {
            (line_number, remaining_bytes.split_off(..piece.length).unwrap_or_default().trim_ascii_end())
        })
    }
}

/// Computes lines and columns in a batch. Most teams need none, so lines are counted on demand.
#[derive(Debug)]
pub struct Locator<'a> {
    bytes: &'a [u8],
    /// The offset of the current piece.
    piece_offset: usize,
    /// The offset up to which lines have been counted, and the number of the line at that offset.
    counted_offset: usize,
    line_number: usize,
    position_cache: Option<PositionCache>,
}

impl<'a> Locator<'a> {
    pub fn new(bytes: &'a [u8], first_line: usize) -> Self {
        Self { bytes, piece_offset: 0, counted_offset: 0, line_number: first_line, position_cache: None }
    }

    /// Calls `use_source` with the current piece's `text`, whose lines are numbered as in the whole input.
    pub fn with_source<T>(&mut self, path: &str, text: &str, use_source: impl FnOnce(&Source<'_>) -> T) -> T {
        self.line_number += count_lines(&self.bytes[self.counted_offset..self.piece_offset]);
        self.counted_offset = self.piece_offset;
        let source = Source::with_position_cache(
            self.position_cache.unwrap_or(PositionCache::from_first_line(self.line_number)),
            path,
            text,
        );
        let result = use_source(&source);
        self.position_cache = Some(source.get_position_cache());
        result
    }
}
