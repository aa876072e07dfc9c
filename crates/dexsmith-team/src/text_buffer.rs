//! Buffers the short strings of a team's text.
//!
//! Appending to a `String` is dominated by a `memcpy` call for each string. This buffer copies a fixed-size array and
//! then advances by the string's length, which needs no call and no branch.

use core::fmt::NumBuffer;

use dexsmith_dex::{Dex, Id, PaddedName};

use crate::{name::Name, text::sanitize_text};

const BUFFER_CAPACITY: usize = 1024;
const COPY_CHUNK_BYTES: usize = size_of::<PaddedName>();

/// The decimal digits of each number up to 255, and their count.
const DECIMAL_DIGITS: [([u8; 3], u8); 256] = {
    let mut table = [([0; 3], 0); 256];
    let mut number = 0;
    while number < 256 {
        let [hundreds, tens, ones] =
            [b'0' + number as u8 / 100, b'0' + number as u8 / 10 % 10, b'0' + number as u8 % 10];
        table[number] = match number {
            ..10 => ([ones, 0, 0], 1),
            10..100 => ([tens, ones, 0], 2),
            _ => ([hundreds, tens, ones], 3),
        };
        number += 1;
    }
    table
};

pub struct TextBuffer<'a> {
    pub dex: &'a Dex,
    output: &'a mut String,
    pending_bytes: &'a mut [u8; BUFFER_CAPACITY + COPY_CHUNK_BYTES],
    len: usize,
}

impl TextBuffer<'_> {
    /// Calls `write` with an empty buffer, and appends the result to `output`.
    #[inline(always)]
    pub fn append_to(dex: &Dex, output: &mut String, write: impl FnOnce(&mut TextBuffer<'_>)) {
        let mut buffer =
            TextBuffer { dex, output, pending_bytes: &mut [0; BUFFER_CAPACITY + COPY_CHUNK_BYTES], len: 0 };
        write(&mut buffer);
        buffer.flush_output();
    }

    /// Flushes the buffer, and returns the output for appending a string of any length.
    #[inline(always)]
    pub fn flush_output(&mut self) -> &mut String {
        append_bytes(self.output, &self.pending_bytes[..std::mem::take(&mut self.len)]);
        self.output
    }

    #[inline(always)]
    fn push_prefix(&mut self, padded_bytes: &[u8], len: usize) {
        if self.len > BUFFER_CAPACITY {
            std::hint::cold_path();
            self.flush_output();
        }
        self.pending_bytes[self.len..][..padded_bytes.len()].copy_from_slice(padded_bytes);
        self.len += len;
    }

    /// Appends a short constant.
    #[inline(always)]
    pub fn push(&mut self, text: &'static str) {
        self.push_if(text, true);
    }

    #[inline(always)]
    pub fn push_if(&mut self, text: &'static str, should_write: bool) {
        self.push_prefix(text.as_bytes(), usize::from(should_write) * text.len());
    }

    #[inline(always)]
    pub fn push_number(&mut self, number: i32) {
        self.push_number_if(number, true);
    }

    #[inline(always)]
    pub fn push_number_if(&mut self, number: i32, should_write: bool) {
        match DECIMAL_DIGITS.get(number as usize) {
            Some((digits, len)) => self.push_prefix(digits, usize::from(should_write) * usize::from(*len)),
            None if should_write => self.flush_output().push_str(number.format_into(&mut NumBuffer::new())),
            None => {}
        }
    }

    /// Appends user input, without the characters that could end a field or a line.
    #[inline(always)]
    pub fn push_sanitized(&mut self, text: &str) {
        self.flush_output().push_str(&sanitize_text(text));
    }

    #[inline(always)]
    pub fn push_name<I: Id>(&mut self, name: &Name<I>) {
        match name {
            Name::Known(id) => self.push_padded_name(self.dex.get_padded_name(*id)),
            Name::Unknown(text) => self.push_sanitized(text),
        }
    }

    #[inline(always)]
    pub fn push_padded_name(&mut self, name: Result<(&PaddedName, usize), &str>) {
        match name {
            Ok((padded_bytes, len)) => self.push_prefix(padded_bytes, len),
            Err(long_name) => self.flush_output().push_str(long_name),
        }
    }
}

#[inline(never)]
fn append_bytes(output: &mut String, bytes: &[u8]) {
    // The buffer contains only complete strings, so it is valid UTF-8.
    output.push_str(simdutf8::basic::from_utf8(bytes).unwrap_or_default());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_the_same_text_as_a_string() {
        let dex = Dex::builtin();
        let mut output = String::new();
        let mut expected = String::new();
        TextBuffer::append_to(&dex, &mut output, |buffer| {
            for (id, number) in dex.list_ids::<dexsmith_dex::MoveId>().zip([i32::MIN, i32::MAX].into_iter().chain(-2..))
            {
                buffer.push_name(&id.into());
                buffer.push_number_if(number, false);
                buffer.push("é");
                buffer.push_number(number);
                expected += &format!("{}é{number}", dex.get_name(id));
            }
        });
        assert_eq!(output, expected);
    }
}
