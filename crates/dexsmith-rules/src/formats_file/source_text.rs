//! Handles the characters that editors, web pages and input methods add to a formats file.

/// Normalizes line endings, and blanks out code fences and byte order marks. Every byte offset is preserved.
pub(super) fn normalize_source(text: &str) -> String {
    let text = text.replace("\r\n", " \n").replace('\r', "\n").replace('\u{feff}', "   ");
    let blank_fence =
        |line: &str| if line.trim_start().starts_with("```") { " ".repeat(line.len()) } else { line.into() };
    text.split('\n').map(blank_fence).collect::<Vec<_>>().join("\n")
}

pub(super) fn is_full_width(character: char) -> bool {
    ('\u{ff01}'..='\u{ff5e}').contains(&character)
}

/// Returns a hint for the first character in `line` that is invisible or resembles an ASCII character.
pub(super) fn describe_confusable_character(line: &str) -> Option<String> {
    line.chars().find_map(|character| match character {
        '\u{a0}' => Some("this line has a no-break space: retype its spaces".into()),
        '‘' | '“' | '”' | '„' => Some("this line has curly quotation marks: write straight ones".into()),
        '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}' | '\u{205f}'..='\u{2069}' | '\u{3000}' => {
            Some(format!("this line has the invisible character U+{:04X}: retype it", u32::from(character)))
        }
        _ if is_full_width(character) => Some(format!("this line has a full-width `{character}`: type it in ASCII")),
        _ => None,
    })
}
