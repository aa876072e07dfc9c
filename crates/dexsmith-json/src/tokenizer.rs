//! Tokenizes strict JSON.
//!
//! The inputs are hundreds of short tokens, so a general parser is dominated by its setup cost for each. Simple tokens
//! are read directly, and `jiter` handles the rest: escapes, fractions and every syntax error.

use std::borrow::Cow;

use jiter::{Jiter, JiterError, Peek};
use wide::u8x16;

use crate::{
    digits::parse_leading_digits,
    error::{MAX_DEPTH, ParseError},
};

/// A position in a JSON text. Copy it to backtrack or look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Tokenizer<'a> {
    /// The text that has not been read.
    pub unread_text: &'a str,
    /// The number of arrays and objects that enclose this position.
    pub depth: usize,
}

impl<'a> Tokenizer<'a> {
    /// Creates a tokenizer at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { unread_text: text, depth: 0 }
    }

    /// Returns the text consumed since the unread text was `earlier_text`.
    #[inline]
    pub fn get_consumed_text(&self, earlier_text: &'a str) -> &'a str {
        earlier_text.get(..earlier_text.len().saturating_sub(self.unread_text.len())).unwrap_or_default()
    }

    /// Returns the next character, as the source range of an error.
    pub fn peek_character(&self) -> &'a str {
        &self.unread_text[..self.unread_text.ceil_char_boundary(1)]
    }

    /// Consumes `text` if it is next, and returns whether it was.
    #[inline(always)]
    pub fn consume_text(&mut self, text: &str) -> bool {
        self.unread_text.strip_prefix(text).map(|rest| self.unread_text = rest).is_some()
    }

    /// Skips whitespace, and returns the kind of the next value.
    #[inline(always)]
    pub fn peek_value(&mut self) -> Result<Peek, ParseError> {
        self.unread_text = skip_whitespace(self.unread_text);
        self.unread_text.as_bytes().first().map(|&byte| Peek::new(byte)).ok_or(ParseError::UnexpectedEof)
    }

    /// Reads a string, which is borrowed unless it has escapes.
    #[inline(always)]
    pub fn read_string(&mut self) -> Result<Cow<'a, str>, ParseError> {
        if let Some((string, rest)) = self.unread_text.strip_prefix('"').and_then(split_unescaped_string) {
            self.unread_text = rest;
            return Ok(string.into());
        }
        let start = self.unread_text;
        let string = self.run_parser(|parser| parser.next_str().map(str::to_owned))?;
        Ok(self.borrow_if_unescaped(start, string))
    }

    /// Appends a string to `output`, with no intermediate copy if its only escapes are `\n`.
    #[inline]
    pub fn append_string(&mut self, output: &mut String) -> Result<(), ParseError> {
        let initial_length = output.len();
        let mut rest = self.unread_text.strip_prefix('"');
        while let Some((unescaped, after)) =
            rest.and_then(|rest| rest.split_at_checked(rest.floor_char_boundary(count_unescaped_bytes(rest)?)))
        {
            output.push_str(unescaped);
            rest = match after.as_bytes() {
                [b'"', ..] => {
                    self.unread_text = &after[1..];
                    return Ok(());
                }
                [b'\\', b'n', ..] => {
                    output.push('\n');
                    after.get(2..)
                }
                _ => (!unescaped.is_empty()).then_some(after),
            };
        }
        output.truncate(initial_length);
        self.read_string().map(|string| output.push_str(&string))
    }

    /// Reads an integer of up to three digits, if one is next.
    #[inline(always)]
    pub fn read_small_integer(&mut self) -> Option<i32> {
        let bytes = self.unread_text.as_bytes();
        let (number, digit_count) = parse_leading_digits(bytes)?;
        let is_json = (digit_count == 1) | (digit_count > 1) & (bytes[0] != b'0');
        let rest = self.unread_text.get(digit_count..).filter(|rest| is_json & rest.starts_with([',', '}', '\n']))?;
        self.unread_text = rest;
        Some(number)
    }

    /// Reads a number, `true`, `false` or `null`, and returns its text.
    #[inline(always)]
    pub fn read_literal(&mut self) -> Result<&'a str, ParseError> {
        let start = self.unread_text;
        let length = match start.as_bytes() {
            [b'0'..=b'9', b',' | b'}' | b'\n' | b' ' | b']', ..] => 1,
            [b'1'..=b'9', b'0'..=b'9', b',' | b'}' | b'\n' | b' ' | b']', ..] | [b'-', b'1'..=b'9', b',', ..] => 2,
            [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b',' | b'}' | b'\n' | b' ' | b']', ..] => 3,
            [b'f', b'a', b'l', b's', b'e', ..] => 5,
            [b't', b'r', b'u', b'e', ..] | [b'n', b'u', b'l', b'l', ..] => 4,
            _ => return self.run_parser(Jiter::next_skip).map(|()| self.get_consumed_text(start)),
        };
        let (literal, rest) = start.split_at(length);
        self.unread_text = rest;
        Ok(literal)
    }

    /// Calls `read` with each key of an object. It must consume the value.
    #[inline(always)]
    pub fn for_each_entry(
        &mut self,
        mut read: impl FnMut(&mut Self, Cow<'a, str>) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        self.with_nesting(|tokenizer| {
            let mut is_first = true;
            while let Some(key) = tokenizer.read_key(std::mem::take(&mut is_first))? {
                read(tokenizer, key)?;
            }
            Ok(())
        })
    }

    /// Calls `read` with the kind of each element of an array. It must consume the element.
    #[inline(always)]
    pub fn for_each_element(
        &mut self,
        mut read: impl FnMut(&mut Self, Peek) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        self.with_nesting(|tokenizer| {
            let mut is_first = true;
            while let Some(peek) = tokenizer.advance_element(std::mem::take(&mut is_first))? {
                read(tokenizer, peek)?;
            }
            Ok(())
        })
    }

    /// Calls `read` with the depth incremented.
    #[inline(always)]
    pub fn with_nesting<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, ParseError>) -> Result<T, ParseError> {
        self.increment_depth()?;
        let result = read(self);
        self.decrement_depth();
        result
    }

    /// Increments the depth, for a caller that iterates over an array or an object itself.
    #[inline(always)]
    pub fn increment_depth(&mut self) -> Result<(), ParseError> {
        if self.depth >= MAX_DEPTH {
            return Err(ParseError::TooDeep);
        }
        self.depth += 1;
        Ok(())
    }

    /// Decrements the depth.
    #[inline(always)]
    pub fn decrement_depth(&mut self) {
        self.depth = self.depth.saturating_sub(1);
    }

    /// Reads an object's first key if `is_first`, and else its next key. Returns `None` at the object's end.
    #[inline(always)]
    pub fn read_key(&mut self, is_first: bool) -> Result<Option<Cow<'a, str>>, ParseError> {
        self.unread_text = skip_whitespace(self.unread_text);
        if !is_first && self.consume_text("}") {
            return Ok(None);
        }
        let quoted = self
            .unread_text
            .strip_prefix(if is_first { '{' } else { ',' })
            .and_then(|rest| skip_whitespace(rest).strip_prefix('"'));
        if let Some((key, rest)) = quoted.and_then(split_unescaped_string)
            && let Some(rest) = rest.strip_prefix(':')
        {
            self.unread_text = rest;
            return Ok(Some(key.into()));
        }
        let start = self.unread_text;
        let key = self.run_parser(|parser| {
            Ok(if is_first { parser.next_object() } else { parser.next_key() }?.map(str::to_owned))
        })?;
        Ok(key.map(|key| self.borrow_if_unescaped(start, key)))
    }

    /// Consumes an object's first or next key if its text is exactly `quoted_key`, such as `"level":`.
    #[inline(always)]
    pub fn consume_key(&mut self, is_first: bool, quoted_key: &str) -> bool {
        let rest = self.unread_text.strip_prefix(if is_first { '{' } else { ',' });
        rest.and_then(|rest| skip_whitespace(rest).strip_prefix(quoted_key))
            .map(|rest| self.unread_text = rest)
            .is_some()
    }

    /// Advances to an array's first element if `is_first`, and else to its next. Returns `None` at the array's end.
    #[inline(always)]
    pub fn advance_element(&mut self, is_first: bool) -> Result<Option<Peek>, ParseError> {
        self.unread_text = skip_whitespace(self.unread_text);
        if !is_first && self.consume_text("]") {
            return Ok(None);
        }
        let next = self.unread_text.strip_prefix(if is_first { '[' } else { ',' }).map(skip_whitespace);
        match next.and_then(|rest| Some((rest, *rest.as_bytes().first()?))) {
            Some((rest, byte)) if byte != b']' => {
                self.unread_text = rest;
                Ok(Some(Peek::new(byte)))
            }
            _ => self.run_parser(if is_first { Jiter::next_array } else { Jiter::array_step }),
        }
    }

    /// Skips a value, and returns its text.
    pub fn skip_value(&mut self) -> Result<&'a str, ParseError> {
        let peek = self.peek_value()?;
        let start = self.unread_text;
        match peek {
            Peek::Array => self.for_each_element(|tokenizer, _| tokenizer.skip_value().map(drop))?,
            Peek::Object => self.for_each_entry(|tokenizer, _| tokenizer.skip_value().map(drop))?,
            _ => self.run_parser(Jiter::next_skip)?,
        }
        Ok(self.get_consumed_text(start))
    }

    /// Checks that only whitespace remains.
    pub fn expect_end(&mut self) -> Result<(), ParseError> {
        self.run_parser(Jiter::finish)
    }

    /// Runs one `step` of the general parser.
    #[inline(never)]
    fn run_parser<T>(&mut self, step: impl FnOnce(&mut Jiter<'a>) -> Result<T, JiterError>) -> Result<T, ParseError> {
        let start = self.unread_text;
        let mut parser = Jiter::new(start.as_bytes());
        let result = step(&mut parser);
        let end = result.as_ref().map_or_else(|error| error.index, |_| parser.current_index());
        self.unread_text = &start[start.floor_char_boundary(end)..];
        result.map_err(|error| {
            ParseError::from_parser_error(error.error_type, self.get_consumed_text(start), self.unread_text)
        })
    }

    /// Replaces `string` with its slice of the text consumed since `start`, unless it had escapes.
    fn borrow_if_unescaped(&self, start: &'a str, string: String) -> Cow<'a, str> {
        self.get_consumed_text(start)
            .split('"')
            .nth(1)
            .filter(|raw| *raw == string)
            .map_or(string.into(), Cow::Borrowed)
    }
}

/// Returns the offset of the first byte that satisfies `predicate`, capped at 32, or `None` if `text` is shorter than that.
#[inline(always)]
fn find_first_byte(text: &str, predicate: impl Fn(u8x16) -> u8x16) -> Option<usize> {
    let ([low_lane, high_lane, ..], _) = text.as_bytes().as_chunks() else { return None };
    let compute_mask = |lane: &[u8; 16]| predicate(u8x16::from_array(*lane)).to_bitmask();
    Some((compute_mask(low_lane) | compute_mask(high_lane) << 16).trailing_zeros() as usize)
}

/// Uses SIMD, because indentation is half of a pretty-printed file.
#[inline(always)]
fn skip_whitespace(text: &str) -> &str {
    match text.as_bytes() {
        [b' ', b'!'..=b'~', ..] => &text[1..],
        [b' ' | b'\n' | b'\r' | b'\t', ..] => {
            let is_not_indentation =
                |lane: u8x16| !(lane.simd_eq(u8x16::splat(b' ')) | lane.simd_eq(u8x16::splat(b'\n')));
            let rest = &text[find_first_byte(text, is_not_indentation).unwrap_or(0)..];
            if matches!(rest.as_bytes(), [b'!'..=u8::MAX, ..]) {
                rest
            } else {
                rest.trim_start_matches([' ', '\n', '\r', '\t'])
            }
        }
        _ => text,
    }
}

/// Splits the `text` after an opening quotation mark into a short string with no escapes and the text after it.
#[inline(always)]
fn split_unescaped_string(text: &str) -> Option<(&str, &str)> {
    let (string, rest) = text.split_at_checked(count_unescaped_bytes(text)?)?;
    Some((string, rest.strip_prefix('"')?))
}

/// Counts the bytes before the first quotation mark, escape or control character. The count may be capped at 32.
#[inline(always)]
fn count_unescaped_bytes(text: &str) -> Option<usize> {
    let byte = u8x16::splat;
    let is_special =
        |lane: u8x16| lane.simd_eq(byte(b'"')) | lane.simd_eq(byte(b'\\')) | lane.min(byte(0x1f)).simd_eq(lane);
    find_first_byte(text, is_special).or_else(|| text.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' ')))
}
