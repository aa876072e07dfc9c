//! Detects from one line which format it belongs to, without looking up any name.

use memchr::memchr_iter;

use super::markup::{strip_markup, strip_wrapping_markup};
use crate::text::trim_spaces;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFormat {
    /// `=== [gen9ou] Name ===`
    Header,
    /// A packed team, or a line of a packed backup.
    Packed,
    /// A line of Showdown's battle protocol.
    Log,
    /// A JSON value starts at this byte offset of the line.
    Json(usize),
    /// The first line of a web page.
    Html,
    /// A `/*` comment that continues on the next line.
    BlockComment,
    /// Anything else.
    Export,
}

/// The number of `|` separators in a packed set.
pub const PACKED_SEPARATOR_COUNT: usize = 11;

/// The commands of Showdown's protocol, besides the minor actions, which start with a dash.
const PROTOCOL_COMMANDS: &str = "\
    B J L N askreg b badge battle bigerror c c: callback cant challstr chat chatmsg chatmsg-raw choice clearpoke \
    controlshtml customgroups debug deinit detailschange done drag error expire faint fieldhtml formats gametype gen \
    hidelines html inactive inactiveoff init j join l leave message move n name nametaken noinit notify player pm \
    poke popup prematureend queryresponse rated raw replace request rule seed sentchoice showteam split start swap \
    switch t: teampreview teamsize tempnotify tempnotifyoff tie tier timestamp title tournament turn uhtml \
    uhtmlchange unlink updatechallenges updatepoke updatesearch updateuser upkeep usercount users variation warning win";

pub fn detect_line_format(untrimmed_line: &str) -> LineFormat {
    let line = trim_spaces(untrimmed_line);
    if line.starts_with("[{\"") && line.ends_with("}]") {
        return LineFormat::Json(untrimmed_line.substr_range(line).map_or(0, |range| range.start));
    }
    if parse_canonical_header(line).is_some() {
        return LineFormat::Header;
    }
    let separator_count = count_separators(line, PACKED_SEPARATOR_COUNT);
    if is_protocol_line(line) {
        return LineFormat::Log;
    }
    if separator_count < PACKED_SEPARATOR_COUNT {
        // The parser resolves a header that could also be a nickname, since that takes a species lookup.
        let is_header = |header: Header<'_>| !has_species_suffix(header.suffix) || header.heading.starts_with("[gen");
        if line.contains("==") && parse_header(&strip_markup(line)).is_some_and(is_header) {
            return LineFormat::Header;
        }
        if starts_block_comment(line) {
            return LineFormat::BlockComment;
        }
    }
    if starts_web_page(line) {
        return LineFormat::Html;
    }
    // A packed backup writes an empty team as its heading alone.
    let is_empty_team = separator_count == 1 && line.ends_with('|');
    if !is_empty_team && let Some(json_text) = find_json_start(line, separator_count) {
        return LineFormat::Json(untrimmed_line.substr_range(json_text).map_or(0, |range| range.start));
    }
    // These separate a title such as `Rain | OU | 2024` from a truncated packed set.
    let is_title = || line.contains(" | ") || line.contains(" @ ");
    let is_packed = match separator_count {
        0 => false,
        PACKED_SEPARATOR_COUNT => true,
        _ if line.bytes().all(|byte| byte == b'|') => false,
        _ if is_empty_team || has_protocol_syntax(line) => true,
        1 => false,
        _ => !has_species_suffix(line) && !is_title(),
    };
    if is_packed { LineFormat::Packed } else { LineFormat::Export }
}

/// Counts the `|` characters of `text`, up to `max_count`.
#[inline]
pub fn count_separators(text: &str, max_count: usize) -> usize {
    memchr_iter(b'|', text.as_bytes()).take(max_count).count()
}

/// Returns `true` if `line` could end in `(Species)` or `(Species) @ Item`. Any text before that is a nickname.
pub fn has_species_suffix(line: &str) -> bool {
    line.ends_with(')') || line.contains(") @ ")
}

/// Returns `line` from the bracket that opens a JSON value. A title, a fence or an assignment may precede the bracket.
fn find_json_start(line: &str, separator_count: usize) -> Option<&str> {
    let opens_json = |text: &str| {
        let next_character = trim_spaces(&text[1..]).chars().next();
        match text.as_bytes()[0] {
            b'[' => matches!(next_character, None | Some('{' | '[' | '"' | '“' | ']')),
            _ => matches!(next_character, None | Some('"' | '\'' | '“' | '}')),
        }
    };
    let first_field_length = memchr::memchr(b'|', line.as_bytes()).unwrap_or(line.len());
    let mut bracket_offsets = memchr::memchr2_iter(b'[', b'{', &line.as_bytes()[..first_field_length]);
    let (prefix, json_text) = line.split_at(bracket_offsets.find(|&offset| opens_json(&line[offset..]))?);
    let unwrapped_line = strip_wrapping_markup(line).trim_end_matches([',', ';']);
    let is_closed_object = unwrapped_line.ends_with("}]") || unwrapped_line.ends_with('}');
    let could_be_nickname = separator_count == PACKED_SEPARATOR_COUNT || has_species_suffix(line);
    let is_string_array = prefix.is_empty() && line.ends_with("\"]");
    let is_json = is_closed_object || is_string_array || !could_be_nickname;
    // The three exceptions look like `Moves: []`, `sad :[` and `- Surf[`.
    let is_empty_field = json_text.starts_with("[]");
    let is_emoticon = prefix.ends_with(" :");
    let is_unmatched_bracket =
        prefix.starts_with('-') || (json_text.len() == 1 && prefix.ends_with(char::is_alphanumeric));
    let is_free_text = !prefix.is_empty() && (is_empty_field || is_emoticon || is_unmatched_bracket);
    (is_json && !is_free_text).then_some(json_text)
}

pub fn starts_block_comment(line: &str) -> bool {
    line.starts_with("/*") && !line[2..].contains("*/") && !has_species_suffix(line)
}

fn starts_web_page(line: &str) -> bool {
    let has_prefix = |prefix: &str| line.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    line.starts_with('<')
        && ["<!doctype html", "<html", "<head>", "<body", "<meta ", "<div class=", "<article"]
            .into_iter()
            .any(has_prefix)
}

/// The parts of a backup's header line.
#[derive(Clone, Copy, Debug)]
pub struct Header<'a> {
    /// The text between the equals signs.
    pub heading: &'a str,
    /// The text after the closing equals signs.
    pub suffix: &'a str,
}

/// Parses a header exactly as the teambuilder writes it.
#[inline]
pub fn parse_canonical_header(line: &str) -> Option<Header<'_>> {
    let heading = line.strip_circumfix("=== ", " ===")?;
    let is_plain_byte = |byte: u8| byte.is_ascii() && !matches!(byte, b'=' | b'|' | b'<' | b'&');
    heading.bytes().all(is_plain_byte).then(|| Header { heading: trim_spaces(heading), suffix: "" })
}

/// Parses `=== heading ===`. With a format in the heading, two equals signs suffice and the closing ones are optional.
pub fn parse_header(line: &str) -> Option<Header<'_>> {
    let from_signs = line.trim_start_matches(|character: char| character != '=' && !character.is_alphanumeric());
    let after_signs = from_signs.strip_prefix("==")?.trim_start_matches('=');
    let has_format = trim_spaces(after_signs).get(..4).is_some_and(|start| start.eq_ignore_ascii_case("[gen"));
    let (heading, suffix) = match after_signs.rsplit_once("===") {
        Some(parts) if has_format || from_signs.starts_with("===") => parts,
        _ if has_format => after_signs.rsplit_once("==").unwrap_or((after_signs, "")),
        _ => return None,
    };
    Some(Header { heading: trim_spaces(heading.trim_end_matches('=')), suffix: trim_spaces(suffix) })
}

/// Returns `true` if `line` starts with a known command of the battle protocol.
pub fn is_protocol_line(line: &str) -> bool {
    let Some(command) = line.strip_prefix('|').and_then(|rest| rest.split('|').next()) else { return false };
    if command.is_empty() {
        // With all its separators, this is a packed set that has no species.
        return count_separators(line, PACKED_SEPARATOR_COUNT) < PACKED_SEPARATOR_COUNT;
    }
    command.starts_with('-') || PROTOCOL_COMMANDS.split(' ').any(|known_command| known_command == command)
}

/// Returns `true` for `|command|…` with any lower-case command.
pub fn has_protocol_syntax(line: &str) -> bool {
    let command = line.strip_prefix('|').and_then(|rest| rest.split('|').next());
    command.is_some_and(|command| command.bytes().all(|byte| byte.is_ascii_lowercase() || matches!(byte, b'-' | b':')))
}
