//! Splits packed sets at their delimiters.

use std::hint::select_unpredictable;

use dexsmith_json::parse_leading_digits;
use wide::u8x16;

/// The bytes that end a token. A set of fewer than three repeats one.
type Delimiters = [u8; 3];

pub const NICKNAME_DELIMITERS: Delimiters = *b"|||";
pub const FIELD_DELIMITERS: Delimiters = *b"||]";
pub const VALUE_DELIMITERS: Delimiters = *b"|,]";

/// The delimiter of the last token of the text.
const END_OF_TEXT: u8 = 0;

pub struct Cursor<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// The delimiter that ended the previous token.
    pub delimiter: u8,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, delimiter: END_OF_TEXT }
    }

    /// Reads the text up to the next of `delimiters`, and consumes the delimiter.
    #[inline(always)]
    pub fn read_token(&mut self, delimiters: Delimiters) -> &'a str {
        let start = self.offset;
        let bytes = self.text.as_bytes();
        let end =
            find_short_token_end(bytes, start, delimiters).unwrap_or_else(|| find_token_end(bytes, start, delimiters));
        self.offset = end + 1;
        self.delimiter = bytes.get(end).copied().unwrap_or(END_OF_TEXT);
        self.text.get(start..end).unwrap_or_default()
    }

    /// Consumes an empty token that ends in `delimiter`, if one is next. Half of all tokens are empty.
    #[inline(always)]
    pub fn try_skip_empty_token(&mut self, delimiter: u8) -> bool {
        let is_empty = self.text.as_bytes().get(self.offset) == Some(&delimiter);
        if is_empty {
            self.offset += 1;
            self.delimiter = delimiter;
        }
        is_empty
    }

    /// Reads a token of up to three digits, if one is next. An empty token has `default_value`.
    #[inline(always)]
    pub fn read_small_integer(&mut self, default_value: i32) -> Option<i32> {
        let rest = self.text.as_bytes().get(self.offset..)?;
        let (number, digit_count) = parse_leading_digits(rest)?;
        self.delimiter = rest.get(digit_count).copied().filter(|delimiter| matches!(delimiter, b',' | b'|'))?;
        self.offset += digit_count + 1;
        Some(select_unpredictable(digit_count == 0, default_value, number))
    }
}

/// Finds the end of a token if it is within 16 bytes and no `[` precedes it.
#[inline(always)]
fn find_short_token_end(bytes: &[u8], start: usize, delimiters: Delimiters) -> Option<usize> {
    let lane = u8x16::from_array(*bytes.get(start..)?.first_chunk()?);
    let match_byte = |byte| lane.simd_eq(u8x16::splat(byte));
    let matches = match_byte(delimiters[0]) | match_byte(delimiters[1]) | match_byte(delimiters[2]) | match_byte(b'[');
    let length = matches.to_bitmask().trailing_zeros() as usize;
    (*lane.as_array().get(length)? != b'[').then_some(start + length)
}

#[inline(never)]
fn find_token_end(bytes: &[u8], start: usize, delimiters: Delimiters) -> usize {
    const MAX_BRACKETED_BYTES: usize = 12;
    let rest = bytes.get(start..).unwrap_or_default();
    // The `]` of `Hidden Power [Ice]` does not end a set.
    let closes_bracket = |offset: usize| {
        rest[offset] == b']' && rest[offset.saturating_sub(MAX_BRACKETED_BYTES)..offset].contains(&b'[')
    };
    memchr::memchr3_iter(delimiters[0], delimiters[1], delimiters[2], rest)
        .find(|&offset| !closes_bracket(offset))
        .map_or(bytes.len(), |offset| start + offset)
}
