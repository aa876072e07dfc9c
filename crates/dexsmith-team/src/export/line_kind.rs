//! Classifies one line of export text by its syntax.

use std::borrow::Cow;

use dexsmith_dex::{AbilityId, Dex, MoveId, NatureId, SpeciesId};

use super::{line::Lines, species_line::SpeciesLine};
use crate::{
    parse::{
        keywords::{MOVES, UnusedLabel, is_language_code, parse_field_name, parse_unused_label},
        line_format::{Header, PACKED_SEPARATOR_COUNT, count_separators, is_protocol_line, parse_header},
        markup::{BULLETS, is_bbcode_tag, is_wrapped_in_markup, may_have_markup, strip_markup, strip_tags},
        name_lookup::{find_name, strip_list_number},
        stat_line::starts_with_stat_term,
    },
    set_field::SetField,
    text::{is_space, to_keyword_id, trim_spaces},
    translation::is_translated_label,
};

const MAX_LABEL_BYTES: usize = 32;

#[derive(Clone, Copy, Debug)]
pub enum LineKind<'a> {
    /// An empty line, a horizontal rule or a code fence.
    Separator,
    Header(Header<'a>),
    /// `Level: 50`, `- Surf`, `Bold Nature` or `Shiny`.
    Field(SetField, &'a str),
    /// `Moves: Surf, Ice Beam`
    MoveList(&'a str),
    /// `[Ability] @ Item`, where either may be empty.
    AbilityAndItem(&'a str, &'a str),
    /// `// text`, or a field that no battle uses.
    Unused(UnusedLabel),
    /// A field with a label in another language.
    ForeignField,
    /// A species line, a value with no label, or free text.
    Other,
}

/// Removes as little markup from `line` as is needed to classify it. A nickname keeps its markup.
pub fn normalize_line<'a>(line: &'a str, dex: &Dex) -> Cow<'a, str> {
    if !may_have_markup(line) {
        return line.into();
    }
    let species_line = SpeciesLine::parse_lenient(line, dex);
    let has_nickname = species_line.has_nickname() && !is_wrapped_in_markup(line);
    let normalized_line = match strip_tags(line) {
        untagged_line if !matches!(classify_line(&untagged_line, dex), LineKind::Other) => untagged_line,
        _ => strip_markup(line),
    };
    let keeps_markup = match classify_line(&normalized_line, dex) {
        _ if !has_nickname => false,
        LineKind::Other => !line.contains('＠'),
        kind => species_line.species.is_some() && !is_known_ability(kind, dex),
    };
    if keeps_markup { line.into() } else { normalized_line }
}

/// Returns `true` for `Ability: As One (Glastrier)`, which could otherwise be a Glastrier with a nickname.
pub fn is_known_ability(kind: LineKind<'_>, dex: &Dex) -> bool {
    match kind {
        LineKind::Field(SetField::Ability, name) | LineKind::AbilityAndItem(name, _) => {
            dex.find_id::<AbilityId>(name).is_some()
        }
        _ => false,
    }
}

/// Classifies a line that [`normalize_line`] returned.
pub fn classify_line<'a>(line: &'a str, dex: &Dex) -> LineKind<'a> {
    let line = trim_spaces(line);
    match line.chars().next() {
        None => LineKind::Separator,
        Some(first_character) if first_character.is_alphanumeric() => classify_words(line, dex),
        Some(first_character) => classify_prefixed_line(line, first_character, dex),
    }
}

/// Splits `Label: value`.
pub fn split_label(line: &str) -> Option<(&str, &str)> {
    let colon_offset = line.bytes().take(MAX_LABEL_BYTES).position(|byte| matches!(byte, b':' | b'='))?;
    Some((trim_spaces(&line[..colon_offset]), trim_spaces(&line[colon_offset + 1..])))
}

fn classify_words<'a>(line: &'a str, dex: &Dex) -> LineKind<'a> {
    if let Some((label, value)) = split_label(line) {
        if let Some(field) = parse_field_name(label) {
            let is_move_list = field == MOVES && label.ends_with(|character: char| "sStT".contains(character));
            return if is_move_list { LineKind::MoveList(value) } else { LineKind::Field(field, value) };
        }
        let label_id = to_keyword_id(label);
        let label_word = label_id.trim_end_matches(|character: char| character.is_ascii_digit());
        let is_team_slot = label_word == "slot" && find_name::<SpeciesId>(value, dex).is_some();
        if label_word == "pokemon" || is_team_slot {
            return LineKind::Field(SetField::Species, value);
        }
        if is_translated_label(label) {
            return LineKind::ForeignField;
        }
        // `Type: Null` is a species.
        if let Some(kind) = parse_unused_label(label)
            && !to_keyword_id(value).starts_with("null")
        {
            return LineKind::Unused(kind);
        }
    }
    if let Some(nature) = strip_nature_suffix(line, dex) {
        LineKind::Field(SetField::Nature, nature)
    } else if let Some(field @ (SetField::Shiny | SetField::Gigantamax)) = parse_field_name(line) {
        LineKind::Field(field, "Yes")
    } else if line.ends_with(" Wesen") {
        LineKind::ForeignField
    } else if starts_with_stat_term(line) {
        LineKind::Other
    } else if is_language_code(line) {
        LineKind::Unused(UnusedLabel::Property)
    } else {
        classify_list_item(line, strip_list_number(line), dex).unwrap_or(LineKind::Other)
    }
}

/// Classifies `item`, the rest of `line` after its list marker, if that is a known move or a labelled field.
fn classify_list_item<'a>(line: &str, item: &'a str, dex: &Dex) -> Option<LineKind<'a>> {
    if item.len() == line.len() || !item.starts_with(char::is_alphabetic) {
        return None;
    }
    if find_name::<MoveId>(item.split('/').next().unwrap_or(item), dex).is_some() {
        return Some(LineKind::Field(MOVES, item));
    }
    Some(classify_words(item, dex))
        .filter(|kind| !matches!(kind, LineKind::Other | LineKind::Field(SetField::Nickname, _)))
}

/// Returns the nature in `Bold Nature`, `bold nature (+Def, -Atk)` or `Bold / Calm Nature`.
fn strip_nature_suffix<'a>(line: &'a str, dex: &Dex) -> Option<&'a str> {
    const KEYWORD: &[u8] = b"nature";
    const MAX_KEYWORD_OFFSET: usize = 60;
    let mut windows = line.as_bytes().windows(KEYWORD.len()).take(MAX_KEYWORD_OFFSET);
    let keyword_offset = windows.rposition(|word| word.eq_ignore_ascii_case(KEYWORD))?;
    let prefix = line.get(..keyword_offset)?;
    let suffix = trim_spaces(line.get(keyword_offset + KEYWORD.len()..)?);
    if !prefix.ends_with(is_space) || !(matches!(suffix, "" | ".") || suffix.starts_with(['(', '[', '*'])) {
        return None;
    }
    let name = trim_spaces(prefix);
    let first_word = name.split(|character: char| !character.is_alphabetic()).next()?;
    // A single word must precede the keyword, so that `Forces of Nature` is a title.
    let has_alternatives =
        (name.contains('/') || name.contains(" or ")) && dex.find_id::<NatureId>(first_word).is_some();
    (first_word == name || has_alternatives || find_name::<NatureId>(name, dex).is_some()).then_some(name)
}

/// Classifies a line that starts with punctuation.
fn classify_prefixed_line<'a>(line: &'a str, first_character: char, dex: &Dex) -> LineKind<'a> {
    let untrimmed_rest = &line[first_character.len_utf8()..];
    let rest = trim_spaces(untrimmed_rest);
    // One dash alone is an empty move slot.
    let is_rule = line != "-" && line.chars().all(|character| "-–—_=*~|".contains(character));
    let is_fence = line.starts_with("```") && line.trim_start_matches('`').chars().all(char::is_alphanumeric);
    if is_rule || is_fence {
        return LineKind::Separator;
    }
    if let Some(header) = parse_header(line) {
        return LineKind::Header(header);
    }
    // PKHeX's batch instructions look like `.Scale=0` and `~=Version=44`.
    let is_instruction = matches!(first_character, '.' | '~')
        && split_label(rest.trim_start_matches('=')).is_some_and(|(name, _)| {
            rest.contains('=')
                && name.starts_with(char::is_alphabetic)
                && !name.contains(is_space)
                && parse_field_name(name).is_none()
        });
    // `~ Rain ~` is a title, and so is `-- Psychic --`.
    let is_title = || {
        rest.ends_with(first_character) && (rest.starts_with(first_character) || dex.find_id::<MoveId>(rest).is_none())
    };
    let is_bullet = BULLETS.contains(first_character)
        || (matches!(first_character, '*' | '+') && untrimmed_rest.starts_with(is_space));
    match first_character {
        '/' if line.starts_with("//") || (line.starts_with("/*") && line.ends_with("*/")) => {
            LineKind::Unused(UnusedLabel::Property)
        }
        _ if is_instruction => LineKind::Unused(UnusedLabel::Property),
        _ if is_title() => LineKind::Other,
        _ if is_bullet => classify_list_item(line, rest, dex).unwrap_or(LineKind::Field(MOVES, rest)),
        '@' if untrimmed_rest.starts_with(is_space) => LineKind::AbilityAndItem("", rest),
        '[' => match rest.split_once(']').map(|(ability, suffix)| (trim_spaces(ability), trim_spaces(suffix))) {
            Some((tag, _)) if is_bbcode_tag(tag) => LineKind::Other,
            Some((ability, "")) => LineKind::AbilityAndItem(ability, ""),
            Some((ability, suffix)) if suffix.starts_with('@') => {
                LineKind::AbilityAndItem(ability, trim_spaces(&suffix[1..]))
            }
            _ => LineKind::Other,
        },
        _ => LineKind::Other,
    }
}

/// Splits `line` before a second capitalized label, as in `Ability: Blaze  Held Item: Charcoal`.
pub fn split_joined_line(line: &str) -> Option<(&str, &str)> {
    const MAX_LABEL_WORD_COUNT: usize = 2;
    let find_label_start = |colon_offset: usize| {
        let window_start = line.ceil_char_boundary(colon_offset.saturating_sub(MAX_LABEL_BYTES));
        let word_starts = line[window_start..colon_offset]
            .rmatch_indices(is_space)
            .map(|(offset, space)| window_start + offset + space.len());
        let is_label = |start: &usize| {
            let label = &line[*start..colon_offset];
            label.starts_with(char::is_uppercase) && parse_field_name(label).is_some()
        };
        word_starts.take(MAX_LABEL_WORD_COUNT).filter(is_label).last()
    };
    let starts_with_label = split_label(line).is_some_and(|(label, _)| parse_field_name(label).is_some());
    let mut colon_offsets = line.match_indices(':').skip(usize::from(starts_with_label)).map(|(offset, _)| offset);
    let (first_part, rest) = line.split_at(colon_offsets.find_map(find_label_start)?);
    Some((first_part.trim_end_matches(|character| is_space(character) || ",;|/".contains(character)), rest))
}

/// Returns `true` if one of the first lines of `text` is a species line, a packed set or a line of a battle log.
pub fn contains_team_text(text: &str, dex: &Dex) -> bool {
    const MAX_LINE_COUNT: usize = 20;
    Lines::new(text).filter(|line| !line.is_empty()).take(MAX_LINE_COUNT).any(|line| {
        is_protocol_line(line)
            || count_separators(line, PACKED_SEPARATOR_COUNT) == PACKED_SEPARATOR_COUNT
            || SpeciesLine::parse_lenient(line, dex).species.is_some()
    })
}

/// Returns `true` if `text` has no empty line and no packed separator, as the export text of one set has.
pub fn is_one_paragraph(text: &str) -> bool {
    !text.contains('|') && trim_spaces(text).lines().all(|line| !trim_spaces(line).is_empty())
}
