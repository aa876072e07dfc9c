//! Conversion of pasted or hand-written JSON to strict JSON. Every byte offset is preserved, so spans stay valid.

use std::ops::Range;

use crate::protocol::NO_BREAK_SPACES;

pub(crate) const OPENING_FENCES: [&str; 3] = ["```", "[code]", "[CODE]"];
pub(crate) const CLOSING_FENCES: [&str; 3] = ["```", "[/code]", "[/CODE]"];

/// Returns the range of the JSON object in `text`, without a title before it or a closing fence after it.
pub(crate) fn find_object_range(text: &str) -> Range<usize> {
    let first_brace = text.find('{').unwrap_or(0);
    let prefix = text[..first_brace].trim();
    let is_prefix_json = prefix.contains("\":") || prefix.contains("/*") || prefix.starts_with("//") || prefix == "[";
    let last_brace = text.rfind('}').unwrap_or(0).max(first_brace);
    let fence_offset = CLOSING_FENCES.iter().find_map(|fence| text[last_brace..].find(fence));
    let start = if is_prefix_json { 0 } else { first_brace };
    start..fence_offset.map_or(text.len(), |offset| last_brace + offset)
}

/// Returns `text` up to the end of `range`. Spaces replace the text before `range`, code fences, comments, trailing
/// commas, and no-break spaces outside strings.
pub(crate) fn to_strict_json(text: &str, range: Range<usize>) -> String {
    let mut json = String::with_capacity(range.end);
    json.extend(std::iter::repeat_n(' ', range.start));
    for line in text[range].split_inclusive('\n') {
        if line.trim_start().starts_with("```") {
            json.extend(std::iter::repeat_n(' ', line.len()));
        } else {
            append_with_plain_spaces(line, &mut json);
        }
    }
    dexsmith_json::strip_jsonc_extensions(&json).0
}

/// Appends `line` to `output`, with spaces in place of the no-break spaces outside its strings.
fn append_with_plain_spaces(line: &str, output: &mut String) {
    if line.is_ascii() {
        output.push_str(line);
        return;
    }
    let mut is_in_string = false;
    let mut is_escaped = false;
    for character in line.chars() {
        is_in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        if !is_in_string && NO_BREAK_SPACES.contains(&character) {
            output.extend(std::iter::repeat_n(' ', character.len_utf8()));
        } else {
            output.push(character);
        }
    }
}
