//! Parses each chunk of an input with the parser for its format.

use std::borrow::Cow;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span};

use crate::{
    codes,
    export::{self, ExportContent},
    html, json,
    limits::create_size_error,
    packed,
    parse::{
        context::{Context, ParsedEntry, PartialTeam},
        line_format::{LineFormat, detect_line_format},
    },
    splitter::{Chunk, ChunkContent, DocumentFormat, Layout, Splitter},
    text::trim_spaces,
    unsupported_input::{UnsupportedInput, contains_link},
};

/// The length of the excerpt that the error for a rejected chunk shows.
const MAX_EXCERPT_BYTES: usize = 80;

/// Parses chunks. It reuses its storage from one team to the next, so a stream needs almost no allocation.
#[derive(Clone, Debug)]
pub struct Reader {
    dex: Dex,
    partial_team: PartialTeam,
}

impl Reader {
    /// Creates a reader that resolves names in `dex`.
    pub fn new(dex: &Dex) -> Self {
        Self { dex: dex.clone(), partial_team: PartialTeam::default() }
    }

    /// Creates the error for an input that produced no team and no other error.
    pub fn create_empty_input_error() -> Diagnostic {
        Diagnostic::error(codes::EMPTY_INPUT, Span::default(), "the input is empty, or contains no set")
            .with_hint("a team can be export text, packed text or JSON")
    }

    /// Parses `chunk`, which is at the start of `unread_bytes`, and calls `on_entry` for each team in it.
    pub fn read_chunk(&mut self, unread_bytes: &[u8], chunk: Chunk, on_entry: &mut dyn FnMut(ParsedEntry<'_>)) {
        self.read_at_offset(0, unread_bytes, chunk, on_entry);
    }

    /// Does what [`Reader::read_chunk`] does, with `offset` added to every span.
    pub(crate) fn read_at_offset(
        &mut self,
        offset: usize,
        unread_bytes: &[u8],
        chunk: Chunk,
        on_entry: &mut dyn FnMut(ParsedEntry<'_>),
    ) {
        let bytes = unread_bytes.get(..chunk.length).unwrap_or(unread_bytes);
        let text = match chunk.content {
            ChunkContent::Discarded => return,
            ChunkContent::Unsupported(UnsupportedInput::Table | UnsupportedInput::RichText)
            | ChunkContent::TooLong(_) => Ok(String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_EXCERPT_BYTES)])),
            ChunkContent::Unsupported(_) => Ok(Cow::Borrowed("")),
            _ => simdutf8::basic::from_utf8(bytes).map(Cow::Borrowed),
        };
        let is_valid_utf8 = text.is_ok();
        let text = text.unwrap_or_else(|_| String::from_utf8_lossy(bytes));
        let mut context = Context::new(&self.dex, &text, offset, &mut self.partial_team, parse_embedded_text, on_entry);
        if !is_valid_utf8 {
            context.report_diagnostic(create_encoding_error(bytes, offset));
        } else if !matches!(chunk.content, ChunkContent::Unsupported(_) | ChunkContent::TooLong(_)) {
            check_characters(&mut context, &text);
        }
        if context.has_errors() {
            return context.end_team();
        }
        parse_chunk(&mut context, &text, chunk.content);
        context.end_chunk();
    }
}

fn parse_chunk(context: &mut Context<'_>, text: &str, content: ChunkContent) {
    match content {
        ChunkContent::Export | ChunkContent::EntireExport => {
            let export_content = export::parse_export_text(context, text);
            let should_have_sets = export_content == ExportContent::HeaderOnly || content == ChunkContent::EntireExport;
            if export_content != ExportContent::Sets && should_have_sets && !context.has_errors() {
                check_for_link(context, text);
            }
            if export_content != ExportContent::NoTeam || context.has_errors() {
                context.end_team();
            }
        }
        ChunkContent::Document(format, start) => {
            let (preceding_text, document) = text.split_at_checked(start).unwrap_or(("", text));
            // A header with no sets under it gives its metadata to the document.
            if !preceding_text.is_empty() && export::parse_export_text(context, preceding_text) == ExportContent::Sets {
                context.end_team();
            }
            match format {
                DocumentFormat::Packed => packed::parse_packed_text(context, document),
                DocumentFormat::Log => packed::parse_battle_log(context, document),
                DocumentFormat::Json => json::parse_json_text(context, document),
                DocumentFormat::Html => html::parse_web_page(context, document),
            }
        }
        ChunkContent::Line => parse_line(context, trim_spaces(text)),
        ChunkContent::TooLong(max_bytes) => {
            context.report_diagnostic(create_size_error(max_bytes, context.get_span(&text[..0])));
            context.end_team();
        }
        ChunkContent::Unsupported(kind) => {
            context.report_diagnostic(kind.to_diagnostic(context.get_span(&text[..0])));
            context.end_team();
        }
        ChunkContent::Discarded => {}
    }
}

/// Parses a line of [`Layout::Lines`].
#[inline]
fn parse_line(context: &mut Context<'_>, line: &str) {
    if line.is_empty() {
        return;
    }
    context.parse_single_team(line, |context| {
        if line.starts_with(['[', '{']) && detect_line_format(line) == LineFormat::Json(0) {
            return json::parse_json_text(context, line);
        }
        packed::parse_packed_line(context, line);
        if context.has_errors() && !line.contains('|') {
            check_for_link(context, line);
        }
    });
}

/// Parses text that is inside a JSON string or a web page.
fn parse_embedded_text(context: &mut Context<'_>, mut text: &str) {
    let mut splitter = Splitter::new(Layout::Free);
    while let Some(chunk) = splitter.find_next_chunk(text.as_bytes(), true) {
        let (chunk_text, rest) = text.split_at_checked(chunk.length).unwrap_or((text, ""));
        parse_chunk(context, chunk_text, chunk.content);
        text = rest;
    }
}

/// Reports a link as the reason why `text` has no sets.
#[cold]
fn check_for_link(context: &mut Context<'_>, text: &str) {
    if let Some(line) = text.lines().find(|line| contains_link(line)) {
        context.replace_diagnostics(UnsupportedInput::Link.to_diagnostic(context.get_span(trim_spaces(line))));
    }
}

fn create_encoding_error(bytes: &[u8], offset: usize) -> Diagnostic {
    let error_offset = offset + bytes.utf8_chunks().next().map_or(0, |chunk| chunk.valid().len());
    Diagnostic::error(codes::BAD_ENCODING, Span::new(error_offset, error_offset + 1), "this is not UTF-8 text")
        .with_hint("save the file again with the encoding set to UTF-8")
}

/// Reports the characters that indicate a wrong decoding.
fn check_characters(context: &mut Context<'_>, text: &str) {
    // 0xEF is the first byte of U+FFFD.
    if memchr::memchr3(0, 0x1b, 0xef, text.as_bytes()).is_none() {
        return;
    }
    let find_span = |pattern: &str| text.matches(pattern).next().map(|slice| context.get_span(slice));
    let diagnostic = if let Some(span) = find_span("\0") {
        Diagnostic::error(codes::BAD_ENCODING, span, "this is not UTF-8 text: it contains a zero byte")
            .with_hint("if it is UTF-16 with no byte order mark, save it again as UTF-8")
    } else if let Some(span) = find_span("\x1b[") {
        Diagnostic::error(codes::BAD_ENCODING, span, "this text contains terminal escape sequences")
            .with_hint("save it again with colour turned off")
    } else if let Some(span) = find_span("\u{fffd}") {
        Diagnostic::warning(codes::BAD_ENCODING, span, "U+FFFD replaces a character that could not be decoded")
    } else {
        return;
    };
    context.report_diagnostic(diagnostic);
}
