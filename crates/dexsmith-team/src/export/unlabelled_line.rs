//! Interprets a line that has no standard label: as a value, as text that may belong to a set, or as a comment.

use dexsmith_dex::{AbilityId, Dex, ItemId, MoveId, NatureId, SpeciesId, TypeId};

use super::line_kind::{LineKind, split_label};
use crate::{
    parse::{
        keywords::{MOVES, parse_field_name},
        line_format::count_separators,
        name_lookup::{find_name, find_similar_name, is_non_species_name, split_move_run},
        stat_line::starts_with_stat_term,
        unknown_label::{find_similar_field, infer_field, infer_field_from_label},
    },
    set_field::SetField,
    text::{is_space, split_words, to_keyword_id},
};

/// Longer lines are free text.
const MAX_NAME_WORD_COUNT: usize = 4;

/// Parses a known name or a stat list alone, or a label with no colon, as in `Level 50`.
pub fn parse_unlabelled_value<'a>(line: &'a str, dex: &Dex) -> Option<LineKind<'a>> {
    if !line.starts_with(char::is_alphanumeric) || line.ends_with(':') {
        return None;
    }
    let first_name = line.split([',', '/']).next().unwrap_or(line);
    if let Some(kind) = parse_abbreviated_field(line) {
        return Some(kind);
    }
    if starts_with_stat_term(line) {
        return Some(LineKind::Field(SetField::Evs, line));
    }
    let field = [MOVES, SetField::Item, SetField::Ability, SetField::Nature]
        .into_iter()
        .find(|&field| is_known_value(field, first_name, dex));
    match field {
        Some(MOVES) if line.contains(',') => Some(LineKind::MoveList(line)),
        Some(SetField::Nature) if line.contains(',') => None,
        Some(field) => Some(LineKind::Field(field, line)),
        None => {
            parse_label_without_colon(line, dex).or_else(|| split_move_run(line, dex).map(|_| LineKind::MoveList(line)))
        }
    }
}

/// Parses a label that is joined to a level or follows a stat list, as in `Lv50` and `0 Atk IVs`.
fn parse_abbreviated_field(line: &str) -> Option<LineKind<'_>> {
    let (label, number) = line.split_at(line.find(|character: char| character.is_ascii_digit())?);
    if (label == "L" || parse_field_name(label) == Some(SetField::Level)) && number.parse::<i32>().is_ok() {
        return Some(LineKind::Field(SetField::Level, number));
    }
    let (terms, label) = line.rsplit_once(' ')?;
    let field = parse_field_name(label).filter(|field| matches!(field, SetField::Evs | SetField::Ivs))?;
    starts_with_stat_term(terms).then_some(LineKind::Field(field, terms))
}

fn parse_label_without_colon<'a>(line: &'a str, dex: &Dex) -> Option<LineKind<'a>> {
    let is_gap = |character: char| is_space(character) || matches!(character, '.' | '-' | '–');
    line.match_indices(is_gap).take(MAX_NAME_WORD_COUNT).find_map(|(offset, _)| {
        let field = parse_field_name(&line[..offset])?;
        let value = line[offset..].trim_start_matches(is_gap);
        is_known_value(field, value, dex).then_some(LineKind::Field(field, value))
    })
}

/// Returns `true` if `value` starts with a name or a number that is valid for `field`.
pub fn is_known_value(field: SetField, value: &str, dex: &Dex) -> bool {
    let first_choice = value.split('/').next().unwrap_or(value).trim();
    match field {
        SetField::Move(_) => find_name::<MoveId>(first_choice, dex).is_some(),
        SetField::Item | SetField::Ball => find_name::<ItemId>(first_choice, dex).is_some(),
        SetField::Ability => find_name::<AbilityId>(first_choice, dex).is_some(),
        SetField::Nature => find_name::<NatureId>(first_choice, dex).is_some(),
        SetField::Species => find_name::<SpeciesId>(first_choice, dex).is_some(),
        SetField::TeraType | SetField::HiddenPower => find_name::<TypeId>(first_choice, dex).is_some(),
        SetField::Evs | SetField::Ivs => starts_with_stat_term(value),
        SetField::Level | SetField::Happiness | SetField::DynamaxLevel => value.parse::<i32>().is_ok(),
        SetField::Nickname | SetField::Gender | SetField::Shiny | SetField::Gigantamax => false,
    }
}

/// Returns `true` if `text` has fewer than `MAX_NAME_WORD_COUNT` words, all capitalized, like a move or item name.
pub fn has_name_syntax(text: &str) -> bool {
    let is_name_word = |word: &str| {
        word.starts_with(|character: char| character.is_alphabetic() && !character.is_lowercase())
            && word.chars().all(|character| character.is_alphabetic() || "-'’".contains(character))
    };
    // Text of two letters, such as `OR`, is not a name.
    text.len() > 2 && split_words(text).count() < MAX_NAME_WORD_COUNT && split_words(text).all(is_name_word)
}

/// Where an unrecognized line is, relative to the sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinePosition {
    /// Before the team's first set, or directly above a species line.
    Title,
    /// In the paragraph of a set.
    InSet,
    /// In a later paragraph.
    AfterSet,
}

/// The evidence that an unrecognized line is not a comment.
pub enum SetEvidence {
    /// It resembles this field.
    Field(SetField),
    /// It resembles a name or a set.
    Unspecific,
}

/// Searches for misspelled names, a limited number of times because each search visits every name.
#[derive(Default)]
pub struct FuzzyMatcher {
    search_count: usize,
}

impl FuzzyMatcher {
    pub const MAX_SEARCH_COUNT: usize = 2000;

    pub fn is_exhausted(&self) -> bool {
        self.search_count > Self::MAX_SEARCH_COUNT
    }

    /// Returns `true` if `text` is a misspelled species, and not the name of anything else.
    pub fn is_misspelled_species(&mut self, text: &str, dex: &Dex) -> bool {
        /// Frequent titles that are one edit away from a species or its alias.
        const TITLE_WORDS: &str = "snow sand rain sun hail team core lead main mono webs bench test note notes";
        let id = to_keyword_id(text);
        let is_title = TITLE_WORDS.split(' ').any(|word| word == id) || text.contains(": ") || text.contains(", ");
        !is_title
            && self.can_search(text)
            && !is_non_species_name(text, dex)
            && find_similar_name::<SpeciesId>(text, dex).is_some()
    }

    pub fn is_misspelled_move(&mut self, text: &str, dex: &Dex) -> bool {
        // Too many short words are one edit away from a move.
        text.len() > 4 && self.can_search(text) && find_similar_name::<MoveId>(text, dex).is_some()
    }

    /// Returns the reason, if any, why `line` at `position` cannot be skipped as a title or a comment.
    pub fn find_set_evidence(&mut self, line: &str, position: LinePosition, dex: &Dex) -> Option<SetEvidence> {
        const MIN_PACKED_SEPARATOR_COUNT: usize = 8;
        let half_width_line = line.replace('｜', "|");
        if count_separators(&half_width_line, MIN_PACKED_SEPARATOR_COUNT) == MIN_PACKED_SEPARATOR_COUNT
            || line.contains("\"species\"")
        {
            return Some(SetEvidence::Unspecific);
        }
        if position != LinePosition::Title && is_marked_move(line, dex) {
            return Some(SetEvidence::Field(MOVES));
        }
        if let Some((label, value)) = split_label(line).filter(|(_, value)| !value.is_empty()) {
            let is_species_label = find_name::<SpeciesId>(label, dex).is_some();
            let has_valid_value =
                |field: &SetField| is_known_value(*field, value.split(',').next().unwrap_or(value), dex);
            let field = match position {
                LinePosition::InSet => infer_field(label, value, dex),
                _ if is_species_label => infer_field("", value, dex),
                LinePosition::AfterSet if starts_with_stat_term(value) => Some(SetField::Evs),
                LinePosition::AfterSet => {
                    find_similar_field(label).or_else(|| infer_field_from_label(label, value).filter(has_valid_value))
                }
                LinePosition::Title => None,
            };
            return field.map(SetEvidence::Field);
        }
        match position {
            LinePosition::Title => None,
            _ if is_stat_list(line) => Some(SetEvidence::Field(SetField::Evs)),
            LinePosition::InSet if is_annotated_move(line, dex) => Some(SetEvidence::Field(MOVES)),
            LinePosition::InSet if matches!(line, "♂" | "♀") => Some(SetEvidence::Field(SetField::Gender)),
            _ if is_species_list(line, dex) => Some(SetEvidence::Unspecific),
            LinePosition::AfterSet if line.starts_with('(') && is_known_value(MOVES, line, dex) => {
                Some(SetEvidence::Field(MOVES))
            }
            LinePosition::AfterSet if !line.starts_with(char::is_alphanumeric) || line.ends_with(':') => None,
            LinePosition::AfterSet => self.find_misspelled_field(line, dex).map(SetEvidence::Field),
            LinePosition::InSet => self.find_misspelled_field(line, dex).map(SetEvidence::Field).or_else(|| {
                (has_name_syntax(line) || has_name_at_either_end(line, dex)).then_some(SetEvidence::Unspecific)
            }),
        }
    }

    fn find_misspelled_field(&mut self, line: &str, dex: &Dex) -> Option<SetField> {
        let words: Vec<_> = split_words(line).take(MAX_NAME_WORD_COUNT).collect();
        if let [name, keyword, ..] = words[..]
            && dex.find_id::<NatureId>(name).is_some()
            && infer_field_from_label(keyword, name) == Some(SetField::Nature)
        {
            return Some(SetField::Nature);
        }
        self.is_misspelled_move(line, dex).then_some(MOVES)
    }

    fn can_search(&mut self, text: &str) -> bool {
        let is_short = split_words(text).nth(MAX_NAME_WORD_COUNT).is_none();
        self.search_count += usize::from(is_short);
        is_short && !self.is_exhausted()
    }
}

/// Returns `true` for six numbers with slashes between them.
fn is_stat_list(line: &str) -> bool {
    line.split('/').count() == 6 && line.split('/').all(|number| number.trim().parse::<u16>().is_ok())
}

/// Returns `true` for a move after an unusual list marker, such as `=> Spore` or `e) Spore`. A line that starts with
/// `#` or ends with a symbol is a title instead.
fn is_marked_move(line: &str, dex: &Dex) -> bool {
    let name = match line.split_once(is_space) {
        Some((marker, name)) if matches!(marker, "and" | "or") || (marker.len() == 2 && marker.ends_with(')')) => name,
        _ => line.trim_start_matches(|character: char| !character.is_alphanumeric()),
    };
    let has_marker = name.len() < line.len() && !line.starts_with('#');
    has_marker && name.ends_with(char::is_alphanumeric) && is_known_value(MOVES, name, dex)
}

/// Returns `true` for a move with a remark after it, such as `Spore (for leads)` or `Spore <- new`.
fn is_annotated_move(line: &str, dex: &Dex) -> bool {
    line.split_once(['(', '<', '←']).is_some_and(|(name, _)| is_known_value(MOVES, name, dex))
}

/// Returns `true` for `Mewtwo, Kyogre`, which could add members to the team.
fn is_species_list(line: &str, dex: &Dex) -> bool {
    line.contains([',', '/']) && line.split([',', '/']).all(|name| find_name::<SpeciesId>(name, dex).is_some())
}

/// Returns `true` for a short line that starts or ends with a name or a label, such as `or Spore` or `Spore (lead)`.
fn has_name_at_either_end(line: &str, dex: &Dex) -> bool {
    let is_name = |text: &str| text.contains(char::is_uppercase) && text.len() > 3 && is_non_species_name(text, dex);
    let has_name_beside = |(offset, _)| {
        let (prefix, suffix) = line.split_at(offset);
        is_name(prefix)
            || is_name(suffix)
            || parse_field_name(prefix).is_some()
            || starts_with_stat_term(suffix.trim_start())
    };
    let has_number = line.contains(|character: char| character.is_ascii_digit());
    let is_short = split_words(line).nth(MAX_NAME_WORD_COUNT).is_none() || (has_number && line.contains('/'));
    is_name(line)
        || (is_short
            && !line.ends_with(':')
            && line.match_indices(is_space).take(MAX_NAME_WORD_COUNT).any(has_name_beside))
}
