//! Parses integers of up to three digits, which are most of the numbers in teams and species data.

/// Returns the value and the count of the zero to three digits at the start of `bytes`.
///
/// Returns `None` if there are four digits, or fewer than four bytes. No branch depends on the digit count, because it
/// is unpredictable.
///
/// ```
/// use dexsmith_json::parse_leading_digits;
///
/// assert_eq!(parse_leading_digits(b"252,"), Some((252, 3)));
/// assert_eq!(parse_leading_digits(b",,8,"), Some((0, 0)));
/// assert_eq!(parse_leading_digits(b"2520"), None);
/// ```
#[inline(always)]
pub fn parse_leading_digits(bytes: &[u8]) -> Option<(i32, usize)> {
    let digit_values = u32::from_le_bytes(*bytes.first_chunk()?) ^ 0x3030_3030;
    // The top bit of each byte is set unless the byte's value is under ten.
    let non_digit_mask = (digit_values.wrapping_add(0x7676_7676) | digit_values) & 0x8080_8080;
    let digit_count = non_digit_mask.trailing_zeros() / 8;
    let aligned_digits = digit_values << 24_u32.checked_sub(8 * digit_count)?;
    let [hundreds, tens, ones, _] = aligned_digits.to_le_bytes().map(i32::from);
    Some((100 * hundreds + 10 * tens + ones, digit_count as usize))
}

#[cfg(test)]
mod tests {
    #[test]
    fn stops_at_any_non_digit_byte() {
        for (digits, expected) in [("", 0), ("7", 7), ("09", 9), ("999", 999)] {
            for terminator in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let bytes = [digits.as_bytes(), &[terminator], b"123"].concat();
                assert_eq!(super::parse_leading_digits(&bytes), Some((expected, digits.len())));
            }
        }
    }
}
