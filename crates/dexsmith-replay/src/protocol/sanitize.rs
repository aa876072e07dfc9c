//! Normalization of the characters that copying from a web page adds, and of those that control a terminal.

use std::borrow::Cow;

use dexsmith_diagnostic::is_control_or_bidi;

use super::{command::Command, line::Line};
use crate::limits::MAX_NAME_BYTES;

pub(crate) const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

#[inline]
pub(crate) fn is_printable_ascii(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte)
}

fn is_sanitized_character(character: char) -> bool {
    is_control_or_bidi(character) || NO_BREAK_SPACES.contains(&character)
}

/// Returns `true` if `text` has a character, other than a line break, that [`sanitize_name`] would change.
pub(crate) fn needs_sanitizing(text: &str) -> bool {
    const BLOCK_BYTES: usize = 64;
    let is_unusual_byte = |byte: u8| !is_printable_ascii(byte) & (byte != b'\n') & (byte != b'\r');
    text.as_bytes().chunks(BLOCK_BYTES).zip((0..).step_by(BLOCK_BYTES)).any(|(block, start)| {
        // `fold` has no early exit, so the compiler vectorizes it.
        block.iter().fold(false, |is_found, &byte| is_found | is_unusual_byte(byte))
            && text[text.floor_char_boundary(start)..text.ceil_char_boundary(start + block.len())]
                .contains(|character| is_sanitized_character(character) && !matches!(character, '\n' | '\r'))
    })
}

/// Replaces tabs and no-break spaces with spaces, and removes colour codes and other control and bidirectional
/// characters.
pub(crate) fn sanitize_name(name: &str) -> Cow<'_, str> {
    if !name.contains(is_sanitized_character) {
        return name.into();
    }
    let mut pieces = name.split('\x1b');
    let first_piece = pieces.next();
    let uncoloured_name: String = first_piece.into_iter().chain(pieces.map(strip_colour_code)).collect();
    uncoloured_name.replace(NO_BREAK_SPACES, " ").replace('\t', " ").replace(is_control_or_bidi, "").into()
}

/// Removes a sequence such as `[1;32m` from the text that follows an escape character.
fn strip_colour_code(text: &str) -> &str {
    let is_parameter = |character: char| character.is_ascii_digit() || character == ';';
    text.strip_prefix('[').and_then(|rest| rest.trim_start_matches(is_parameter).strip_prefix('m')).unwrap_or(text)
}

/// Applies [`sanitize_name`] to a protocol line, except for its free text.
pub(crate) fn sanitize_line(line: &str) -> Cow<'_, str> {
    if !needs_sanitizing(line) {
        return line.into();
    }
    let (fields, free_text) = split_free_text(line);
    match sanitize_name(fields) {
        Cow::Borrowed(_) => line.into(),
        Cow::Owned(fields) => (fields + free_text).into(),
    }
}

/// Returns the first field of a protocol line that is a name and exceeds [`MAX_NAME_BYTES`].
#[inline]
pub(crate) fn find_long_name(line: &str) -> Option<&str> {
    use Command::{Cant, Chat, DetailsChange, Drag, Faint, Move, Player, Poke, Replace, Swap, Switch, Win};
    if line.len() <= MAX_NAME_BYTES {
        return None;
    }
    let mut fields = split_free_text(line).0.split('|').skip(1);
    let command_name = fields.next()?;
    let has_names = command_name.starts_with('-')
        || matches!(
            Command::from_name(command_name),
            Cant | Chat | DetailsChange | Drag | Faint | Move | Player | Poke | Replace | Swap | Switch | Win
        );
    fields.find(|field| has_names && field.len() > MAX_NAME_BYTES)
}

/// Splits a protocol line into its structured fields and its free text, such as a chat message or HTML.
fn split_free_text(text: &str) -> (&str, &str) {
    if !text.starts_with('|') {
        return ("", text);
    }
    let line = Line::new(text);
    let free_text = line.command.find_free_text_index().map_or("", |index| line.get_text_from(index));
    text.split_at(text.len() - free_text.len())
}
