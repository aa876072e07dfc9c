//! Finds delimiters 64 bytes at a time.
//!
//! Fields are a few bytes long, so one `memchr` call for each delimiter would be dominated by its setup cost.

use wide::u8x16;

const BLOCK_LENGTH: usize = u64::BITS as usize;
const LANE_LENGTH: usize = 16;

/// An iterator over the offsets at which any of `N` delimiter bytes occurs in a text.
///
/// ```
/// let offsets: Vec<_> = dexsmith_json::DelimiterScanner::new("a|b\nc", *b"|\n").collect();
/// assert_eq!(offsets, [1, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct DelimiterScanner<'a, const N: usize> {
    bytes: &'a [u8],
    delimiters: [u8; N],
    block_offset: usize,
    /// One bit for each delimiter of the current block that has not been returned.
    remaining_mask: u64,
}

impl<'a, const N: usize> DelimiterScanner<'a, N> {
    /// Creates a scanner at the start of `text`.
    #[inline(always)]
    pub fn new(text: &'a str, delimiters: [u8; N]) -> Self {
        let bytes = text.as_bytes();
        Self { bytes, delimiters, block_offset: 0, remaining_mask: compute_delimiter_mask(bytes, delimiters) }
    }
}

impl<const N: usize> Iterator for DelimiterScanner<'_, N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.remaining_mask == 0 {
            self.block_offset += BLOCK_LENGTH;
            self.remaining_mask = compute_delimiter_mask(self.bytes.get(self.block_offset..)?, self.delimiters);
        }
        let offset = self.block_offset + self.remaining_mask.trailing_zeros() as usize;
        self.remaining_mask &= self.remaining_mask - 1;
        Some(offset)
    }
}

/// Returns one bit for each of the first 64 `bytes`, set if the byte is one of `delimiters`.
#[inline]
fn compute_delimiter_mask<const N: usize>(bytes: &[u8], delimiters: [u8; N]) -> u64 {
    let compute_lane_mask = |lane: &[u8; LANE_LENGTH]| {
        let matches = delimiters.map(|delimiter| u8x16::from_array(*lane).simd_eq(u8x16::splat(delimiter)));
        u64::from(matches.into_iter().fold(u8x16::ZERO, |union, lane| union | lane).to_bitmask())
    };
    let combine_lanes =
        |block: &[u8]| block.as_chunks().0.iter().rfold(0, |mask, lane| mask << LANE_LENGTH | compute_lane_mask(lane));
    if let Some(block) = bytes.first_chunk::<BLOCK_LENGTH>() {
        return combine_lanes(block);
    }
    match bytes.last_chunk() {
        // The last lane overlaps the complete lanes, and so covers the remainder.
        Some(last_lane) => combine_lanes(bytes) | compute_lane_mask(last_lane) << (bytes.len() - LANE_LENGTH),
        None => bytes
            .iter()
            .rfold(0, |mask, byte| mask << 1 | u64::from(delimiters.iter().any(|delimiter| delimiter == byte))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_every_delimiter_at_every_length() {
        let text = "a|bc,,defghijklmnopqrstuvwxyz|".repeat(6);
        for length in 0..text.len() {
            let expected: Vec<_> = text[..length].match_indices(['|', ',']).map(|(offset, _)| offset).collect();
            assert_eq!(DelimiterScanner::new(&text[..length], *b"|,").collect::<Vec<_>>(), expected);
        }
    }
}
