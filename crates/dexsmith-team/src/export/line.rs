//! Splits export text into lines, and removes the `>` of quoted text.

use dexsmith_json::DelimiterScanner;

use crate::text::{is_space, trim_spaces};

/// A noncanonical line, with its markup removed.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Whether the line had a prefix or a trailing colon, as a heading has.
    pub is_decorated: bool,
    pub following_lines: &'a Lines<'a>,
}

/// An iterator over trimmed lines. Clone it to look ahead.
#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    line_breaks: DelimiterScanner<'a, 2>,
    offset: usize,
    is_in_quote: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, line_breaks: DelimiterScanner::new(text, *b"\n\r"), offset: 0, is_in_quote: false }
    }

    /// Returns `line` without its quote markers, or `None` if it is not part of a quotation.
    #[cold]
    fn unquote_line(mut self, line: &'a str) -> Option<&'a str> {
        let mut line = strip_quote_marker(line)?;
        // If the adjacent lines are not quoted, the marker is part of a nickname.
        if !self.is_in_quote {
            strip_quote_marker(std::iter::from_fn(|| self.read_raw_line()).find(|next_line| !next_line.is_empty())?)?;
        }
        let follows_marker =
            |rest: &&str| rest.is_empty() || rest.starts_with(is_space) || strip_quote_marker(rest).is_some();
        while let Some(rest) = strip_quote_marker(trim_spaces(line)).filter(follows_marker) {
            line = rest;
        }
        Some(trim_spaces(line))
    }

    #[inline(always)]
    fn read_raw_line(&mut self) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        let mut end = self.line_breaks.next().unwrap_or(bytes.len());
        let line = self.text.get(self.offset..end)?;
        if bytes.get(end..end + 2) == Some(b"\r\n") {
            end = self.line_breaks.next().unwrap_or(bytes.len());
        }
        self.offset = end + 1;
        // Programs end each line with two spaces.
        Some(trim_spaces(line.strip_suffix("  ").unwrap_or(line)))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        let line = self.read_raw_line()?;
        if matches!(line.as_bytes(), [b'>' | b'&', ..]) {
            let unquoted_line = self.clone().unquote_line(line);
            self.is_in_quote = unquoted_line.is_some();
            return Some(unquoted_line.unwrap_or(line));
        }
        self.is_in_quote &= line.is_empty();
        Some(line)
    }
}

fn strip_quote_marker(line: &str) -> Option<&str> {
    line.strip_prefix('>').or_else(|| line.strip_prefix("&gt;"))
}
