//! Divides a byte stream into chunks that can be parsed independently, on any thread.

use std::borrow::Cow;

use memchr::{memchr_iter, memchr2, memchr3, memmem, memrchr2};

use crate::{
    limits::{MAX_DOCUMENT_BYTES, MAX_TEAM_BYTES},
    parse::{
        line_format::{LineFormat, detect_line_format},
        packed_wrapping::{LineGap, continues_packed_team},
    },
    text::trim_spaces,
    unsupported_input::{UnsupportedInput, is_table},
};

/// A line of this length is classified without waiting for its end.
const MAX_PENDING_LINE_BYTES: usize = MAX_TEAM_BYTES / 2;

/// How teams are arranged in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Any formats, over any number of lines.
    Free,
    /// One packed or JSON team on each non-empty line.
    Lines,
}

/// A prefix of the unread input. It contains one team, except that a document may contain many and a comment none.
#[derive(Clone, Copy, Debug)]
pub struct Chunk {
    /// Its length in bytes.
    pub length: usize,
    pub(crate) content: ChunkContent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChunkContent {
    Export,
    /// Export text that is the entire input.
    EntireExport,
    /// Text in this format from this offset. Export text, such as a title or a header, precedes it.
    Document(DocumentFormat, usize),
    /// One line of [`Layout::Lines`].
    Line,
    /// The start of a chunk that exceeds this number of bytes.
    TooLong(usize),
    /// The rest of a line that was too long.
    Discarded,
    Unsupported(UnsupportedInput),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DocumentFormat {
    Packed,
    Log,
    Json,
    Html,
}

#[derive(Clone, Copy, Debug)]
enum State {
    ExportText,
    BlockComment,
    /// The chunk has text in this format from this offset.
    Document(DocumentFormat, usize),
    Discarding,
    Rejected,
}

/// Finds where each chunk ends, in linear time however the input is buffered.
#[derive(Clone, Debug)]
pub struct Splitter {
    layout: Layout,
    state: State,
    /// The length of the prefix that is known not to end the current chunk.
    scanned_length: usize,
    json_scanner: JsonScanner,
    is_first_chunk: bool,
}

/// The unread bytes, and whether more can follow them.
#[derive(Clone, Copy)]
struct Buffer<'a> {
    bytes: &'a [u8],
    is_complete: bool,
}

impl Splitter {
    /// Creates a splitter at the start of an input.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            state: State::ExportText,
            scanned_length: 0,
            json_scanner: JsonScanner::default(),
            is_first_chunk: true,
        }
    }

    /// Returns the next chunk of `unread_bytes`, or `None` if that takes more input. After a chunk, call again without
    /// its bytes; after `None`, with the same bytes and more. `is_complete` means that no more input follows.
    pub fn find_next_chunk(&mut self, unread_bytes: &[u8], is_complete: bool) -> Option<Chunk> {
        if unread_bytes.is_empty() || self.has_rejected_input() {
            return None;
        }
        let buffer = Buffer { bytes: unread_bytes, is_complete };
        let chunk = match self.layout {
            Layout::Lines => self.find_line_chunk(buffer),
            Layout::Free => self.find_free_chunk(buffer),
        };
        let max_bytes = match self.state {
            State::Document(DocumentFormat::Json | DocumentFormat::Log, _) => MAX_DOCUMENT_BYTES,
            _ => MAX_TEAM_BYTES,
        };
        let length = chunk.map_or(unread_bytes.len(), |chunk| chunk.length);
        let is_too_long = length > max_bytes + "\r\n".len() && !matches!(self.state, State::Discarding);
        if chunk.is_none() && !is_too_long {
            return None;
        }
        self.scanned_length = 0;
        if std::mem::take(&mut self.is_first_chunk)
            && let Some(kind) = self.detect_unsupported_input(&unread_bytes[..length])
        {
            self.state = State::Rejected;
            return Some(Chunk { length, content: ChunkContent::Unsupported(kind) });
        }
        if is_too_long {
            self.state = match self.layout {
                Layout::Free => State::Rejected,
                Layout::Lines if chunk.is_some() => State::ExportText,
                Layout::Lines => State::Discarding,
            };
            return Some(Chunk { length, content: ChunkContent::TooLong(max_bytes) });
        }
        if !matches!(self.state, State::Discarding) || is_line_break(unread_bytes[length - 1]) {
            self.state = State::ExportText;
        }
        chunk
    }

    /// Returns `true` if the input exceeds a limit or is not team text, so that the rest need not be read.
    pub fn has_rejected_input(&self) -> bool {
        matches!(self.state, State::Rejected)
    }

    fn detect_unsupported_input(&self, first_chunk: &[u8]) -> Option<UnsupportedInput> {
        UnsupportedInput::from_signature(first_chunk)
            .or_else(|| (self.layout == Layout::Free && is_table(first_chunk)).then_some(UnsupportedInput::Table))
    }

    fn find_line_chunk(&mut self, buffer: Buffer<'_>) -> Option<Chunk> {
        let line_end = buffer.find_line_end(self.scanned_length);
        if matches!(self.state, State::Discarding) {
            return Some(Chunk { length: line_end.unwrap_or(buffer.bytes.len()), content: ChunkContent::Discarded });
        }
        self.scanned_length = buffer.bytes.len();
        Some(Chunk { length: line_end?, content: ChunkContent::Line })
    }

    fn find_free_chunk(&mut self, buffer: Buffer<'_>) -> Option<Chunk> {
        loop {
            let chunk_length = match self.state {
                State::Document(format, start) => {
                    let chunk_length = match format {
                        DocumentFormat::Packed => self.find_packed_end(buffer, start),
                        DocumentFormat::Log => self.find_log_end(buffer),
                        DocumentFormat::Json => self.find_json_end(buffer, start),
                        DocumentFormat::Html => self.find_terminator_end(buffer, b"</html>"),
                    };
                    return Some(Chunk { length: chunk_length?, content: ChunkContent::Document(format, start) });
                }
                State::BlockComment => {
                    self.scanned_length = self.find_terminator_end(buffer, b"*/")?;
                    self.state = State::ExportText;
                    continue;
                }
                _ => self.scan_export_text(buffer)?,
            };
            if let ExportScan::ChunkEnd(length) = chunk_length {
                let is_entire_input = self.is_first_chunk && length == buffer.bytes.len();
                let content = if is_entire_input { ChunkContent::EntireExport } else { ChunkContent::Export };
                return Some(Chunk { length, content });
            }
        }
    }

    /// Advances to the next line that may not be export text, and classifies it.
    fn scan_export_text(&mut self, buffer: Buffer<'_>) -> Option<ExportScan> {
        let rest = &buffer.bytes[self.scanned_length..];
        let Some(marker_offset) = find_format_marker(rest) else {
            self.scanned_length += find_line_start(rest, rest.len());
            return buffer.is_complete.then_some(ExportScan::ChunkEnd(buffer.bytes.len()));
        };
        self.scanned_length += find_line_start(rest, marker_offset);
        let line_start = self.scanned_length;
        let (line, line_end) = buffer.get_line(line_start)?;
        match detect_line_format(&line) {
            LineFormat::Packed => self.state = State::Document(DocumentFormat::Packed, line_start),
            LineFormat::Log => self.state = State::Document(DocumentFormat::Log, line_start),
            LineFormat::Html => self.state = State::Document(DocumentFormat::Html, line_start),
            LineFormat::BlockComment => self.state = State::BlockComment,
            LineFormat::Json(offset) => {
                // The offset is wrong if decoding replaced invalid bytes, but the reader rejects such a chunk.
                self.scanned_length += if matches!(line, Cow::Borrowed(_)) { offset } else { 0 };
                self.state = State::Document(DocumentFormat::Json, self.scanned_length);
                self.json_scanner = JsonScanner::default();
            }
            LineFormat::Header if line_start > 0 => return Some(ExportScan::ChunkEnd(line_start)),
            LineFormat::Header | LineFormat::Export => self.scanned_length = line_end?,
        }
        Some(ExportScan::Continue)
    }

    /// Finds the end of the last line of the packed team at `start`. That takes the next non-empty line.
    fn find_packed_end(&mut self, buffer: Buffer<'_>, start: usize) -> Option<usize> {
        if self.scanned_length == start {
            self.scanned_length = buffer.find_line_end(start)?;
        }
        // Appending to an empty `Cow` borrows, so a team on one line needs no allocation.
        let mut team_text = Cow::Borrowed("");
        let mut team_end = start;
        let mut line_start = self.scanned_length;
        let mut gap = LineGap::LineBreak;
        while line_start < buffer.bytes.len() || !buffer.is_complete {
            let (line, Some(line_end)) = buffer.get_line(line_start)? else { break };
            if !trim_spaces(&line).is_empty() {
                team_text += decode_text(&buffer.bytes[team_end..self.scanned_length]);
                team_end = self.scanned_length;
                if !continues_packed_team(&team_text, gap, &line) {
                    break;
                }
                self.scanned_length = line_end;
                gap = LineGap::LineBreak;
            } else if line != "\n" || buffer.bytes[line_start - 1] != b'\r' {
                // The condition excludes the second byte of a CRLF that arrived in two reads.
                gap = LineGap::EmptyLine;
            }
            line_start = line_end;
        }
        Some(self.scanned_length)
    }

    /// Finds the end of a run of protocol lines, or of the battle that they describe.
    fn find_log_end(&mut self, buffer: Buffer<'_>) -> Option<usize> {
        while self.scanned_length < buffer.bytes.len() || !buffer.is_complete {
            let (line, line_end) = buffer.get_line(self.scanned_length)?;
            if !trim_spaces(&line).is_empty() && detect_line_format(&line) != LineFormat::Log {
                break;
            }
            self.scanned_length = line_end?;
            if line.starts_with("|win|") {
                break;
            }
        }
        Some(self.scanned_length)
    }

    fn find_json_end(&mut self, buffer: Buffer<'_>, start: usize) -> Option<usize> {
        if self.scanned_length == start
            && let Some(line_end) = buffer.find_line_end(start)
            && is_balanced_json_line(&buffer.bytes[start..line_end])
        {
            return Some(line_end);
        }
        let end = self.json_scanner.find_end(buffer.bytes, self.scanned_length);
        self.scanned_length = buffer.bytes.len();
        end.or(buffer.is_complete.then_some(buffer.bytes.len()))
    }

    /// Finds the end of the line that contains the next `terminator`, or else the end of the input.
    fn find_terminator_end(&mut self, buffer: Buffer<'_>, terminator: &[u8]) -> Option<usize> {
        let rest = &buffer.bytes[self.scanned_length..];
        let Some(offset) = memmem::find(rest, terminator) else {
            self.scanned_length += rest.len().saturating_sub(terminator.len());
            return buffer.is_complete.then_some(buffer.bytes.len());
        };
        buffer.find_line_end(self.scanned_length + offset)
    }
}

enum ExportScan {
    Continue,
    ChunkEnd(usize),
}

impl<'a> Buffer<'a> {
    /// Finds the offset after the first line break from `offset`.
    fn find_line_end(self, offset: usize) -> Option<usize> {
        let Some(line_length) = memchr2(b'\n', b'\r', &self.bytes[offset..]) else {
            return self.is_complete.then_some(self.bytes.len());
        };
        let break_offset = offset + line_length;
        Some(break_offset + if self.bytes[break_offset..].starts_with(b"\r\n") { 2 } else { 1 })
    }

    /// Returns the line at `start` and its end offset. A very long line is returned before its end has arrived.
    fn get_line(self, start: usize) -> Option<(Cow<'a, str>, Option<usize>)> {
        let end = self.find_line_end(start);
        let line = &self.bytes[start..end.unwrap_or(self.bytes.len())];
        (end.is_some() || line.len() >= MAX_PENDING_LINE_BYTES).then(|| (decode_text(line), end))
    }
}

#[inline]
fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    simdutf8::basic::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Finds the first byte that occurs in every line that is not export text. Blocks keep the second search short.
fn find_format_marker(bytes: &[u8]) -> Option<usize> {
    const BLOCK_LENGTH: usize = 1024;
    bytes.chunks(BLOCK_LENGTH).enumerate().find_map(|(block_index, block)| {
        let first_offset = memchr3(b'=', b'|', b'{', block);
        let offset = memchr3(b'[', b'<', b'*', &block[..first_offset.unwrap_or(block.len())]).or(first_offset)?;
        Some(block_index * BLOCK_LENGTH + offset)
    })
}

fn find_line_start(bytes: &[u8], offset: usize) -> usize {
    memrchr2(b'\n', b'\r', &bytes[..offset]).map_or(0, |break_offset| break_offset + 1)
}

/// Recognizes a typical one-line JSON team without scanning its strings.
fn is_balanced_json_line(line: &[u8]) -> bool {
    let count_byte = |byte| memchr_iter(byte, line).count();
    matches!(line.trim_ascii(), [b'[', b'{', .., b'}', b']'] | [b'{', .., b'}']) && count_byte(b'{') == count_byte(b'}')
}

/// Tracks the nesting of a JSON value across reads.
#[derive(Clone, Copy, Debug, Default)]
struct JsonScanner {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    last_token_byte: u8,
}

impl JsonScanner {
    /// Finds the end of the value's last line. A truncated value ends where the next value evidently starts.
    fn find_end(&mut self, bytes: &[u8], start: usize) -> Option<usize> {
        for (offset, &byte) in bytes.iter().enumerate().skip(start) {
            match byte {
                // Comma-separated sets with no enclosing brackets are one team.
                b'\n' | b'\r' if (self.depth == 0 && self.last_token_byte != b',') || self.is_in_string => {
                    return Buffer { bytes, is_complete: false }.find_line_end(offset);
                }
                _ if self.is_escaped => self.is_escaped = false,
                b'"' => self.is_in_string = !self.is_in_string,
                b'\\' => self.is_escaped = self.is_in_string,
                _ if self.is_in_string => {}
                _ if offset > 0 && is_line_break(bytes[offset - 1]) && self.starts_next_chunk(byte) => {
                    return Some(offset);
                }
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if !byte.is_ascii_whitespace() {
                self.last_token_byte = byte;
            }
        }
        None
    }

    /// Returns `true` if a line that starts with `byte` cannot belong to the current value.
    fn starts_next_chunk(&self, byte: u8) -> bool {
        match (self.depth, byte) {
            (0, _) => self.last_token_byte == b',' && byte != b'{' && !byte.is_ascii_whitespace(),
            (_, b'[') => !b"[,:".contains(&self.last_token_byte),
            _ => byte == b'=',
        }
    }
}
