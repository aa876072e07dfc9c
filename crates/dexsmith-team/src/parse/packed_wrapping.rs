//! Decides whether a line break in packed text is inside a team or between two teams.

use super::{
    line_format::{LineFormat, PACKED_SEPARATOR_COUNT, count_separators, detect_line_format},
    markup::strip_wrapping_markup,
};
use crate::text::trim_spaces;

/// The number of commas in a complete last field of a packed set.
const LAST_FIELD_COMMA_COUNT: usize = 5;

/// What separates two non-empty lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineGap {
    LineBreak,
    EmptyLine,
}

/// Returns `true` if `next_line` continues `team_text`, which is one or more packed lines.
pub fn continues_packed_team(team_text: &str, gap: LineGap, next_line: &str) -> bool {
    let team_text = trim_spaces(team_text);
    let last_line = strip_wrapping_markup(
        &team_text[memchr::memrchr2(b'\n', b'\r', team_text.as_bytes()).map_or(0, |offset| offset + 1)..],
    );
    let next_line = strip_wrapping_markup(trim_spaces(next_line));
    if next_line.starts_with(']') {
        return true;
    }
    if last_line.ends_with(']') {
        // A double-spaced paste has one set on each line. Several sets and an empty line are a complete team.
        let has_one_set = count_separators(last_line, 2 * PACKED_SEPARATOR_COUNT) < 2 * PACKED_SEPARATOR_COUNT;
        return (gap == LineGap::LineBreak || has_one_set) && detect_line_format(next_line) == LineFormat::Packed;
    }
    let is_empty_team =
        last_line.len() == team_text.len() && last_line.find('|').map(|offset| offset + 1) == Some(last_line.len());
    let last_set = strip_wrapping_markup(team_text).rsplit(']').next().unwrap_or_default();
    gap == LineGap::LineBreak && !is_empty_team && completes_set(last_set, next_line)
}

/// Returns `true` if `partial_set` lacks fields, and `next_line` starts with no more than those.
fn completes_set(partial_set: &str, next_line: &str) -> bool {
    let (continuation, following_sets) = match next_line.split_once(']') {
        Some((continuation, following_sets)) => (continuation, Some(following_sets)),
        None => (next_line, None),
    };
    let max_count = PACKED_SEPARATOR_COUNT + 1;
    let missing_count = PACKED_SEPARATOR_COUNT.saturating_sub(count_separators(partial_set, max_count));
    let added_count = count_separators(continuation, max_count);
    if missing_count > 0 {
        return added_count == missing_count || (following_sets.is_none() && (1..missing_count).contains(&added_count));
    }
    if !continuation.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b',') {
        return false;
    }
    // The line break is in the last field, a comma-separated list that may stop after any value.
    let comma_count = partial_set.rsplit('|').next().unwrap_or_default().matches(',').count();
    let added_comma_count = continuation.matches(',').count();
    let is_tera_type = partial_set.ends_with(',')
        && continuation.starts_with(|character: char| character.is_ascii_uppercase())
        && following_sets.is_some_and(|sets| !sets.starts_with('|'));
    comma_count + added_comma_count == LAST_FIELD_COMMA_COUNT && (added_comma_count > 0 || is_tera_type)
}
