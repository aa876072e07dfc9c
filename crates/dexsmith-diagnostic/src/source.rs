//! Conversion of byte offsets to lines and columns.

use std::{cell::Cell, ops::Range};

use crate::Span;

/// The text that spans refer to. It may be one chunk of a longer input.
#[derive(Debug)]
pub struct Source<'a> {
    pub(crate) path: &'a str,
    pub(crate) text: &'a str,
    /// The last position computed. Diagnostics are roughly sorted, so counting from it keeps the total time linear.
    position_cache: Cell<PositionCache>,
}

/// A byte offset with its line and column.
#[derive(Clone, Copy, Debug)]
pub struct PositionCache {
    offset: usize,
    position: LineColumn,
}

impl PositionCache {
    /// Creates the cache for a chunk that starts at the beginning of `first_line`.
    pub fn from_first_line(first_line: usize) -> Self {
        Self { offset: 0, position: LineColumn { line: first_line, column: 1 } }
    }
}

/// A position in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineColumn {
    /// The 1-based line number.
    pub line: usize,
    /// The 1-based column, in characters.
    pub column: usize,
}

/// Counts the line terminators in `bytes`: LF, CRLF and CR.
pub fn count_lines(bytes: &[u8]) -> usize {
    let bare_cr_offsets = memchr::memchr_iter(b'\r', bytes).filter(|offset| bytes.get(offset + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + bare_cr_offsets.count()
}

impl<'a> Source<'a> {
    /// Creates the source for a complete `text`.
    pub fn new(path: &'a str, text: &'a str) -> Self {
        Self::with_position_cache(PositionCache::from_first_line(1), path, text)
    }

    /// Creates a source that computes positions relative to `position_cache`.
    pub fn with_position_cache(position_cache: PositionCache, path: &'a str, text: &'a str) -> Self {
        Self { path, text, position_cache: Cell::new(position_cache) }
    }

    /// Returns the last position computed.
    pub fn get_position_cache(&self) -> PositionCache {
        self.position_cache.get()
    }

    /// Returns the line and column of the start of `span`.
    pub fn get_line_column(&self, span: Span) -> LineColumn {
        let offset = self.clamp_span(span).start;
        let PositionCache { offset: cached_offset, position: cached } = self.position_cache.get();
        let skipped_text = self.text.get(offset.min(cached_offset)..offset.max(cached_offset)).unwrap_or_default();
        let is_forward = offset >= cached_offset;
        let position = match count_lines(skipped_text.as_bytes()) {
            0 if is_forward => LineColumn { column: cached.column + skipped_text.chars().count(), ..cached },
            0 => LineColumn { column: cached.column.saturating_sub(skipped_text.chars().count()), ..cached },
            line_count => {
                let terminator_offset = memchr::memrchr2(b'\n', b'\r', &self.text.as_bytes()[..offset]);
                let line_start = terminator_offset.map_or(0, |terminator_offset| terminator_offset + 1);
                let line = if is_forward { cached.line + line_count } else { cached.line.saturating_sub(line_count) };
                LineColumn { line, column: self.text[line_start..offset].chars().count() + 1 }
            }
        };
        self.position_cache.set(PositionCache { offset, position });
        position
    }

    /// Returns the line and column of the exclusive end of `span`.
    pub fn get_end_line_column(&self, span: Span) -> LineColumn {
        let end = self.clamp_span(span).end;
        self.get_line_column(Span::new(end, end))
    }

    /// Returns `span` as a range on character boundaries of the text that does not start inside a CRLF.
    pub(crate) fn clamp_span(&self, span: Span) -> Range<usize> {
        let mut start = self.text.floor_char_boundary(span.start as usize);
        if self.text[..start].ends_with('\r') && self.text[start..].starts_with('\n') {
            start -= 1;
        }
        start..self.text.ceil_char_boundary(span.end as usize).max(start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn computes_same_position_in_any_query_order() {
        let text = "aé\r\nbb\rccc\n\nd";
        let expected = [(0, 1, 1), (3, 1, 3), (4, 1, 3), (5, 2, 1), (6, 2, 2), (10, 3, 3), (13, 5, 1), (99, 5, 2)];
        for (previous_offset, ..) in expected {
            for (offset, line, column) in expected {
                let source = Source::new("", text);
                source.get_line_column(Span::new(previous_offset, previous_offset));
                let position = source.get_line_column(Span::new(offset, offset));
                assert_eq!(position, LineColumn { line, column }, "offset {offset} after offset {previous_offset}");
            }
        }
    }

    #[test]
    fn computes_end_position() {
        assert_eq!(Source::new("", "a\nbé c").get_end_line_column(Span::new(0, 5)), LineColumn { line: 2, column: 3 });
    }
}
