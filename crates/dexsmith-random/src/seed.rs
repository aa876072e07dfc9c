//! Seeds, in Showdown's three notations.

use std::{fmt, str::FromStr};

use dexsmith_diagnostic::quote_text;

use crate::chacha::generate_keystream;

/// The byte order mark, and the invisible characters that text copied from a web page or a chat can contain.
const ZERO_WIDTH_CHARACTERS: [char; 7] =
    ['\u{feff}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}', '\u{2060}'];

/// The initial state of a random number generator.
///
/// ```
/// use dexsmith_random::Seed;
///
/// let seed: Seed = "gen5,0001000200030004".parse()?;
/// assert_eq!(seed, Seed::from([1, 2, 3, 4]));
/// assert_eq!(seed.to_string(), "1,2,3,4");
/// # Ok::<(), dexsmith_random::SeedError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seed {
    /// `1,2,3,4` or `gen5,HEX`: the state of the linear congruential generator of the generation 5 games.
    Gen5(u64),
    /// `sodium,HEX`: a ChaCha20 key. Showdown's servers use this generator, which is several times slower.
    Sodium([u8; 32]),
}

/// The error for text that is not a valid seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{quoted_text} is not a seed: {reason}")]
pub struct SeedError {
    quoted_text: String,
    reason: InvalidSeedReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
enum InvalidSeedReason {
    #[error("it must be four numbers from 0 to 65535, as in 1,2,3,4")]
    NumberList,
    #[error("`gen5,` must be followed by 16 hex digits")]
    Gen5Digits,
    #[error("`sodium,` must be followed by 1 to 64 hex digits")]
    SodiumDigits,
    #[error("write it as 1,2,3,4 or gen5,HEX or sodium,HEX")]
    UnknownNotation,
    #[error("it has the character U+{:04X}", u32::from(*.0))]
    NonAsciiCharacter(char),
}

impl Seed {
    /// Returns the seed at `index` in the sequence that starts with this seed, which has index 0.
    ///
    /// For `Gen5` it is output number `index` of SplitMix64 with this state. For `Sodium` it is the first 32 bytes of
    /// ChaCha20 with this key and the little-endian `index` as the nonce.
    #[must_use]
    pub fn derive_seed(self, index: u64) -> Self {
        if index == 0 {
            return self;
        }
        match self {
            Self::Gen5(state) => {
                let mixed = state.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
                let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
                let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
                Self::Gen5(mixed ^ mixed >> 31)
            }
            Self::Sodium(key) => {
                let mut nonce = [0; 12];
                nonce[..8].copy_from_slice(&index.to_le_bytes());
                Self::Sodium(generate_keystream(&key, &nonce))
            }
        }
    }

    /// Parses a line of a seed file. Returns `None` if `line` has only whitespace and zero-width characters.
    pub fn parse_line(line: &str) -> Option<Result<Self, SeedError>> {
        if line.chars().all(is_invisible) { None } else { Some(line.parse()) }
    }
}

fn parse_trimmed_seed(text: &str) -> Result<Seed, InvalidSeedReason> {
    let (prefix, digits) = text.split_once(',').unwrap_or((text, ""));
    let digits = digits.trim_start();
    if prefix.starts_with(|character: char| character.is_ascii_digit() || character == '[') {
        let list = text.strip_circumfix('[', ']').unwrap_or(text);
        parse_number_list(list).map(Seed::from).ok_or(InvalidSeedReason::NumberList)
    } else if prefix.trim_end().eq_ignore_ascii_case("gen5") {
        match parse_hex_bytes(digits) {
            Some(bytes) if digits.len() == 16 => Ok(Seed::Gen5(u64::from_be_bytes(bytes))),
            _ => Err(InvalidSeedReason::Gen5Digits),
        }
    } else if prefix.trim_end().eq_ignore_ascii_case("sodium") {
        parse_hex_bytes(digits).map(Seed::Sodium).ok_or(InvalidSeedReason::SodiumDigits)
    } else {
        Err(InvalidSeedReason::UnknownNotation)
    }
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace() || ZERO_WIDTH_CHARACTERS.contains(&character)
}

fn parse_number_list(text: &str) -> Option<[u16; 4]> {
    let mut fields = text.as_bytes().split(|&byte| byte == b',');
    let mut parse_next_number = || {
        let digits = Some(fields.next()?.trim_ascii()).filter(|digits| !digits.is_empty())?;
        digits.iter().try_fold(0u16, |number, &digit| {
            number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as u16)
        })
    };
    let numbers = [parse_next_number()?, parse_next_number()?, parse_next_number()?, parse_next_number()?];
    fields.next().is_none().then_some(numbers)
}

/// Showdown compatibility: `SodiumRNG.setSeed` pads a short key with zeros on the right.
fn parse_hex_bytes<const LENGTH: usize>(digits: &str) -> Option<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    for (index, digit) in digits.chars().enumerate() {
        *bytes.get_mut(index / 2)? |= (digit.to_digit(16)? as u8) << (4 - index % 2 * 4);
    }
    (!digits.is_empty()).then_some(bytes)
}

impl From<[u16; 4]> for Seed {
    fn from(numbers: [u16; 4]) -> Self {
        Self::Gen5(numbers.into_iter().fold(0, |state, number| state << 16 | u64::from(number)))
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        // A Showdown input log has seeds in JSON quotes, and concatenated files can each have a byte order mark.
        let trimmed_text = text.trim_matches(|character| character == '"' || is_invisible(character));
        parse_trimmed_seed(trimmed_text).map_err(|syntax_reason| {
            let searched_text = if trimmed_text.is_empty() { text } else { trimmed_text };
            let non_ascii_character = searched_text.chars().find(|character| !character.is_ascii());
            let reason = non_ascii_character.map_or(syntax_reason, InvalidSeedReason::NonAsciiCharacter);
            SeedError { quoted_text: quote_text(text.trim()), reason }
        })
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gen5(state) => {
                let [first, second, third, fourth] = [48, 32, 16, 0].map(|shift| (state >> shift) as u16);
                write!(formatter, "{first},{second},{third},{fourth}")
            }
            Self::Sodium(key) => {
                formatter.write_str("sodium,")?;
                for byte in key.strip_suffix(&[0; 16]).unwrap_or(key) {
                    write!(formatter, "{byte:02x}")?;
                }
                Ok(())
            }
        }
    }
}
