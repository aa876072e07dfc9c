//! Byte ranges in a source text.

/// A range of bytes in a source text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The offset of the first byte.
    pub start: u32,
    /// The offset after the last byte.
    pub end: u32,
}

impl Span {
    /// Creates the span `start..end`. Input size limits keep both offsets far below 4 GiB.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// Returns the span of `substring` in `text`, or `None` if `substring` does not point into `text`.
    #[inline]
    pub fn from_substring(text: &str, substring: &str) -> Option<Self> {
        text.substr_range(substring).map(|range| Self::new(range.start, range.end))
    }

    /// Returns `true` if the span has zero length, as the span of an omitted field does.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// Returns `fallback` if this span is empty, and otherwise this span.
    #[inline]
    pub fn with_fallback(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }
}
