//! The characters that the game can display.

use crate::source::SourceReader;

pub(super) const CHARMAP_PATH: &str = "tools/msgenc/charmap.txt";

/// The checkout's character map, which a hack can extend, or else an approximation of retail's.
#[derive(Clone, Debug)]
pub(crate) struct Charset {
    /// Indexed by UTF-8 byte: `true` for a supported ASCII character.
    is_supported_byte: [bool; 256],
    /// A bit set of the code points in the character map.
    mapped_code_points: Option<Vec<u64>>,
}

impl Charset {
    pub fn read_charmap(reader: &mut SourceReader<'_>) -> Self {
        let mapped_code_points = reader.process_file(CHARMAP_PATH, |text, _| parse_charmap(text)).ok();
        let mut charset = Self { is_supported_byte: [false; 256], mapped_code_points };
        charset.is_supported_byte =
            std::array::from_fn(|byte| byte < 128 && charset.supports_character(char::from(byte as u8)));
        charset
    }

    /// Returns the first unsupported character outside commands such as `{COLOR 1}` and escapes such as `\r`.
    #[inline]
    pub fn find_unsupported_character(&self, text: &str) -> Option<char> {
        let mut characters = text.chars();
        loop {
            let unread_text = characters.as_str();
            let offset = unread_text.bytes().position(|byte| !self.is_supported_byte[usize::from(byte)])?;
            characters = unread_text[offset..].chars();
            match characters.next()? {
                character if self.supports_character(character) => {}
                '{' if characters.any(|character| character == '}') => {}
                '\\' if characters.next().is_some() => {}
                character => return Some(character),
            }
        }
    }

    #[inline]
    fn supports_character(&self, character: char) -> bool {
        let code_point = character as usize;
        match &self.mapped_code_points {
            _ if character == '\n' => true,
            Some(words) => words.get(code_point / 64).is_some_and(|word| word >> (code_point % 64) & 1 != 0),
            None => is_retail_character(character),
        }
    }
}

/// Each line is `CODE=TEXT`. Only a `TEXT` of one character is collected.
fn parse_charmap(text: &str) -> Vec<u64> {
    let mut words = Vec::new();
    for offset in memchr::memchr_iter(b'=', text.as_bytes()) {
        let mut characters = text[offset + 1..].chars();
        if let Some(character) = characters.next()
            && !character.is_control()
            && matches!(characters.next(), None | Some('\n' | '\r'))
        {
            let code_point = character as usize;
            words.resize(words.len().max(code_point / 64 + 1), 0);
            words[code_point / 64] |= 1 << (code_point % 64);
        }
    }
    words
}

/// Approximates retail's font: Latin, kana and Hangul by range, and symbols individually.
fn is_retail_character(character: char) -> bool {
    match character {
        '"' | '\'' | '<' | '>' | '[' | '\\' | ']' | '^' | '`' | '{' | '|' | '}' => false,
        ' '..='~' | 'À'..='ÿ' | 'ぁ'..='ん' | 'ァ'..='ン' | '！'..='ｚ' | '가'..='힣' => true,
        _ => "¡¥ª°²³·¹º¿ŒœŞş\u{2009}‘’“”„…←↑→↓⋯■□▲△◆◇○◎●☀☁☂☃★☆☹☺♀♂♠♣♥♦♪　、。《》「」『』・㊚㊛".contains(character),
    }
}
