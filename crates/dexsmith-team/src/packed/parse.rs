//! Parses packed teams, packed backups, and the open team sheets in a battle log.

use dexsmith_dex::{Dex, SpeciesId};
use dexsmith_diagnostic::{Diagnostic, quote_text};
use dexsmith_json::DelimiterScanner;

use super::{
    cursor::{Cursor, FIELD_DELIMITERS},
    set::parse_set,
};
use crate::{
    codes,
    metadata::TeamMetadata,
    parse::{
        context::{Context, MappedText},
        line_format::{PACKED_SEPARATOR_COUNT, count_separators, has_protocol_syntax, is_protocol_line},
        markup::strip_wrapping_markup,
    },
    text::trim_spaces,
    unsupported_input::UnsupportedInput,
};

/// Parses the lines of one chunk. They are one team, unless a later line has a prefix of its own.
pub(crate) fn parse_packed_text(context: &mut Context<'_>, text: &str) {
    let text = trim_spaces(text);
    if memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_none() {
        return parse_packed_line(context, text);
    }
    let mut joined_lines = MappedText::default();
    for line in split_lines(text).map(strip_wrapping_markup) {
        let follows_set = joined_lines.text.ends_with(']');
        if follows_set && PackedLine::from_line(line, context.dex).sets.len() < line.len() {
            context.with_mapped_text(std::mem::take(&mut joined_lines), parse_packed_line);
        }
        joined_lines.push_slice(if follows_set { line.trim_start_matches(']') } else { line }, context);
    }
    context.with_mapped_text(joined_lines, parse_packed_line);
}

/// Parses the teams in lines of the battle protocol, and skips the other lines.
pub(crate) fn parse_battle_log(context: &mut Context<'_>, text: &str) {
    let initial_team_count = context.get_ended_team_count();
    for line in split_lines(text) {
        parse_packed_line(context, line);
    }
    if context.get_ended_team_count() == initial_team_count
        && let Some(start_line) = split_lines(text).find(|line| *line == "|start")
    {
        context.replace_diagnostics(UnsupportedInput::ReplayWithoutSheets.to_diagnostic(context.get_span(start_line)));
        context.end_team();
    }
}

/// Parses a line that is a complete team. A line of a battle log with no team is skipped.
pub(crate) fn parse_packed_line(context: &mut Context<'_>, line: &str) {
    if line.is_empty() || (line.starts_with('|') && should_skip_log_line(context, line)) {
        return;
    }
    context.team_span = context.get_span(line);
    let PackedLine { heading, sets } = PackedLine::from_line(line, context.dex);
    if let Some(heading) = heading {
        let (format, path) = heading.split_once(']').unwrap_or(("", heading));
        // The text before a `[` is the team's id on one server.
        context.get_team().metadata =
            TeamMetadata::from_heading(format.rsplit('[').next().unwrap_or(format), path, context.dex);
    }
    parse_sets(context, sets);
    context.end_team();
}

fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(trim_spaces).filter(|line| !line.is_empty())
}

/// Distinguishes a line of a log from a packed set with no nickname, which also starts with `|`.
#[inline(never)]
fn should_skip_log_line(context: &mut Context<'_>, line: &str) -> bool {
    // The protocol grows, so a line with fewer separators than this may be a command that is not listed.
    const MIN_SET_SEPARATOR_COUNT: usize = 4;
    if is_protocol_line(line) {
        return !line.starts_with("|showteam|");
    }
    let is_species = line.split('|').nth(1).is_some_and(|name| context.dex.find_id::<SpeciesId>(name).is_some());
    let is_unknown_command = has_protocol_syntax(line)
        && !is_species
        && count_separators(line, MIN_SET_SEPARATOR_COUNT) < MIN_SET_SEPARATOR_COUNT;
    if is_unknown_command {
        context.warn_skipped(line, "line", "looks like part of a battle log");
    }
    is_unknown_command
}

struct PackedLine<'a> {
    /// The text that a backup puts before the team.
    heading: Option<&'a str>,
    sets: &'a str,
}

impl<'a> PackedLine<'a> {
    /// Splits any prefix and markup from the sets of `line`.
    fn from_line(line: &'a str, dex: &Dex) -> Self {
        let without_heading = |sets| Self { heading: None, sets: trim_spaces(sets) };
        let mut line = strip_wrapping_markup(line);
        match line.as_bytes().first() {
            Some(b'|') if line.starts_with("|showteam|") => {
                return without_heading(line.splitn(4, '|').nth(3).unwrap_or_default());
            }
            Some(b'|' | b'/') => {
                if let Some(sets) = line.trim_start_matches('|').strip_prefix("/utm ") {
                    return without_heading(sets);
                }
            }
            // With a nickname in the first field, a quotation marker could be part of it.
            Some(b'>') if line.starts_with("> ") && line.split('|').nth(1) == Some("") => {
                line = trim_spaces(&line[1..])
            }
            _ => {}
        }
        match find_heading_end(line, dex) {
            Some(end) => Self { heading: Some(&line[..end]), sets: &line[end + 1..] },
            None => without_heading(line),
        }
    }
}

/// Finds the `|` after a backup's heading, which makes the first set seem to have thirteen fields.
#[inline]
fn find_heading_end(line: &str, dex: &Dex) -> Option<usize> {
    let mut separators = DelimiterScanner::new(line, *b"|");
    let first_offset = separators.next()?;
    let has_heading = match (separators.nth(PACKED_SEPARATOR_COUNT - 2), separators.next()) {
        (Some(eleventh_offset), Some(twelfth_offset)) if !line[eleventh_offset..twelfth_offset].contains(']') => {
            let fields: Vec<_> = line.splitn(4, '|').collect();
            let starts_set = |field_index: usize| {
                let species = fields
                    .get(field_index..field_index + 2)
                    .and_then(|names| names.iter().rfind(|name| !name.is_empty()));
                species.is_some_and(|name| dex.find_id::<SpeciesId>(name).is_some())
            };
            starts_set(1) || !starts_set(0)
        }
        _ => first_offset + 1 == line.len(),
    };
    has_heading.then_some(first_offset)
}

fn parse_sets(context: &mut Context<'_>, text: &str) {
    let mut cursor = Cursor::new(text);
    while cursor.offset < text.len() {
        let start = cursor.offset;
        if !context.try_add_set(context.get_span(&text[start..start])) {
            return;
        }
        if parse_set(context, &mut cursor).is_ok() {
            context.end_set();
            continue;
        }
        report_field_count(context, &text[start..cursor.offset.saturating_sub(1).clamp(start, text.len())]);
        while cursor.delimiter == b'|' {
            cursor.read_token(FIELD_DELIMITERS);
        }
    }
}

#[cold]
fn report_field_count(context: &mut Context<'_>, set_text: &str) {
    const FIELD_COUNT: usize = PACKED_SEPARATOR_COUNT + 1;
    let name = quote_text(set_text.split('|').take(2).filter(|name| !name.is_empty()).last().unwrap_or_default());
    let message = match set_text.split('|').count() {
        1 => format!("{name} is not a packed set"),
        field_count @ ..FIELD_COUNT => {
            format!("the packed set {name} is truncated: it has {field_count} of its {FIELD_COUNT} fields")
        }
        _ => format!("the packed set {name} has more than {FIELD_COUNT} fields"),
    };
    let hint = "a packed set is NICKNAME|SPECIES|ITEM|ABILITY|MOVES|NATURE|EVS|GENDER|IVS|SHINY|LEVEL|HAPPINESS";
    context.report_diagnostic(
        Diagnostic::error(codes::BAD_PACKED_SET, context.get_span(set_text), message).with_hint(hint),
    );
}
