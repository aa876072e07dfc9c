//! Removes HTML, BBCode, Markdown and full-width characters from a line.

use std::borrow::Cow;

/// The characters that can start a move's line.
pub const BULLETS: &str = "-~‐‑–—−•·↑→←↓◦▪●○・►▸▶‣⁃";

const EMPHASIS_CHARACTERS: [char; 3] = ['*', '_', '`'];

/// Removes HTML and BBCode tags, decodes entities, and converts full-width characters to ASCII.
pub fn strip_tags(text: &str) -> Cow<'_, str> {
    let mut stripped = replace_delimited(text.into(), ['<', '>'], |tag| is_html_tag(tag).then_some(None));
    // This condition avoids a copy of `Hidden Power [Ice]`, which is common.
    if text.starts_with('[') || text.contains("[/") {
        stripped = replace_delimited(stripped, ['[', ']'], |tag| is_bbcode_tag(tag).then_some(None));
    }
    if stripped.contains(|character| to_half_width(character) != character) {
        stripped = stripped.chars().map(to_half_width).collect();
    }
    decode_entities(stripped)
}

/// Decodes HTML's numeric entities, and the named entities that occur in teams and battle logs.
pub fn decode_entities(text: Cow<'_, str>) -> Cow<'_, str> {
    replace_delimited(text, ['&', ';'], |name| decode_entity(name).map(Some))
}

/// Does what [`strip_tags`] does, and removes Markdown emphasis. A bullet and the underscores of a constant remain.
pub fn strip_markup(text: &str) -> Cow<'_, str> {
    let untagged = strip_tags(text);
    if !untagged.contains(EMPHASIS_CHARACTERS) {
        return untagged;
    }
    let bytes = untagged.as_bytes();
    let is_kept = |&(offset, character): &(usize, char)| match character {
        '*' => offset == 0 && untagged.starts_with("* "),
        '_' => {
            offset > 0
                && bytes[offset - 1].is_ascii_alphanumeric()
                && bytes.get(offset + 1).is_some_and(u8::is_ascii_alphanumeric)
        }
        _ => character != '`',
    };
    untagged.char_indices().filter(is_kept).map(|(_, character)| character).collect()
}

/// Returns `false` if [`strip_markup`] cannot change `text`.
#[inline]
pub fn may_have_markup(text: &str) -> bool {
    // 0xEF is the first byte of every full-width character.
    text.bytes().any(|byte| matches!(byte, b'*' | b'_' | b'`' | b'[' | b'<' | b'&' | 0xef))
}

/// Returns `true` if `tag`, the text between square brackets, is BBCode, such as `B`, `/hide` or `spoiler=Rain`.
pub fn is_bbcode_tag(tag: &str) -> bool {
    is_bbcode_block_tag(tag)
        || has_tag_name(tag, "b i u s color font size url icode")
        || tag.strip_prefix('/').is_some_and(|name| name.chars().all(char::is_alphabetic))
}

/// Returns `true` for a BBCode tag that may be closed on a later line.
fn is_bbcode_block_tag(tag: &str) -> bool {
    has_tag_name(tag, "code quote spoiler hide center left indent list plain")
}

fn is_html_tag(tag: &str) -> bool {
    has_tag_name(tag.trim_matches('/'), "b i u em strong br p code pre span div font li ul ol img blockquote article")
}

fn has_tag_name(tag: &str, space_separated_names: &str) -> bool {
    let tag_name = tag.split(['=', ' ']).next().unwrap_or(tag);
    space_separated_names.split(' ').any(|name| tag_name.eq_ignore_ascii_case(name))
}

/// Returns `true` if `line` starts with markup that extends to its end, and so is not part of a nickname.
#[inline]
pub fn is_wrapped_in_markup(line: &str) -> bool {
    match line.as_bytes() {
        [b'*', .., b'*'] | [b'_', .., b'_'] | [b'`', .., b'`'] | [b'<', .., b'>'] | [b'[', .., b']'] => true,
        _ => starts_with_block_tag(line),
    }
}

fn starts_with_block_tag(line: &str) -> bool {
    match line.as_bytes() {
        [b'[', ..] => line[1..].split_once(']').is_some_and(|(tag, _)| is_bbcode_block_tag(tag)),
        [b'<', ..] => line[1..].split_once('>').is_some_and(|(tag, _)| tag.len() > 1 && is_html_tag(tag)),
        _ => false,
    }
}

/// Removes the tags, emphasis and quotation marks around `line`, and leaves its interior unchanged.
#[inline]
pub fn strip_wrapping_markup(line: &str) -> &str {
    #[cold]
    fn strip_layers(mut line: &str) -> &str {
        const MAX_LAYER_COUNT: usize = 8;
        for _ in 0..MAX_LAYER_COUNT {
            let Some(interior) = strip_outer_layer(line) else { break };
            line = interior.trim();
        }
        line
    }
    match line.as_bytes() {
        [b'[' | b'<' | b'`' | b'*' | b'_' | b'"', ..] | [.., b']' | b'>' | b'`'] => strip_layers(line),
        _ => line,
    }
}

fn strip_outer_layer(line: &str) -> Option<&str> {
    let measure_leading_tag = |text: &'_ str| {
        let is_bbcode = text.starts_with('[');
        let (tag, _) = text.strip_prefix(['[', '<'])?.split_once(if is_bbcode { ']' } else { '>' })?;
        let is_tag = if is_bbcode { is_bbcode_tag(tag) } else { is_html_tag(tag) };
        is_tag.then_some(tag.len() + 2)
    };
    // An unclosed style tag may be part of a nickname, but a block tag can be closed on a later line.
    if starts_with_block_tag(line) {
        return line.get(measure_leading_tag(line)?..);
    }
    if let Some(closing_offset) = memchr::memrchr2(b'[', b'<', line.as_bytes())
        && line[closing_offset + 1..].starts_with('/')
        && measure_leading_tag(&line[closing_offset..]) == Some(line.len() - closing_offset)
    {
        let interior = &line[..closing_offset];
        return Some(&interior[measure_leading_tag(interior).unwrap_or(0)..]);
    }
    let strip_pair = |delimiter| line.strip_circumfix(delimiter, delimiter);
    ["```", "`", "**", "__", "*", "_", "\""]
        .into_iter()
        .find_map(strip_pair)
        .or_else(|| line.strip_prefix("```"))
        .or_else(|| line.strip_suffix("```"))
}

fn to_half_width(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    }
}

/// Decodes a few names only, because a table of all 2,000 entities adds a tenth to the start-up time.
fn decode_entity(name: &str) -> Option<char> {
    const NAMED_ENTITIES: [(&str, char); 13] = [
        ("amp", '&'),
        ("lt", '<'),
        ("gt", '>'),
        ("quot", '"'),
        ("apos", '\''),
        ("nbsp", ' '),
        ("rsquo", '’'),
        ("eacute", 'é'),
        ("ndash", '–'),
        ("mdash", '—'),
        ("rarr", '→'),
        ("bull", '•'),
        ("commat", '@'),
    ];
    match name.strip_prefix('#') {
        Some(hex) if hex.starts_with(['x', 'X']) => char::from_u32(u32::from_str_radix(&hex[1..], 16).ok()?),
        Some(decimal) => char::from_u32(decimal.parse().ok()?),
        None => NAMED_ENTITIES.iter().find(|(entity_name, _)| *entity_name == name).map(|&(_, character)| character),
    }
}

/// Replaces each range from `opening` to `closing` for which `get_replacement` returns a character or `Some(None)`.
fn replace_delimited(
    text: Cow<'_, str>,
    [opening, closing]: [char; 2],
    get_replacement: impl Fn(&str) -> Option<Option<char>>,
) -> Cow<'_, str> {
    let Some((prefix, rest)) = text.split_once(opening) else { return text };
    let mut replaced = String::from(prefix);
    for part in rest.split(opening) {
        let (replacement, suffix) = part
            .split_once(closing)
            .and_then(|(interior, suffix)| Some((get_replacement(interior)?, suffix)))
            .unwrap_or((Some(opening), part));
        replaced.extend(replacement);
        replaced.push_str(suffix);
    }
    replaced.into()
}
