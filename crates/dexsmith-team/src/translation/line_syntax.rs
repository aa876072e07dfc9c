//! Splits a line of translated export text into its label and its values, without looking up any name.

use std::{collections::HashMap, sync::LazyLock};

use dexsmith_dex::{Language, Stat, normalize_translated_name};

use super::vocabulary::get_vocabulary;
use crate::{
    parse::{
        keywords::{MOVES, parse_field_name},
        line_format::parse_header,
        markup::BULLETS,
    },
    set_field::SetField,
    text::{is_space, trim_spaces},
};

/// Longer text is not a label.
const MAX_LABEL_BYTES: usize = 40;

/// What a keyword means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A field, with its English label.
    Label(SetField, &'static str),
    Stat(Stat),
    /// A Boolean value or a gender, in English.
    Value(&'static str),
}

/// The meanings of each normalized keyword.
static KEYWORDS: LazyLock<HashMap<String, Vec<(Language, Meaning)>>> = LazyLock::new(|| {
    let mut keywords = HashMap::<_, Vec<_>>::new();
    for language in Language::TRANSLATED {
        let Some(vocabulary) = get_vocabulary(language) else { continue };
        let labels = vocabulary.list_labels().map(|(field, label, english)| (label, Meaning::Label(field, english)));
        let stats = vocabulary.get_stats().0.into_iter().zip(Stat::ALL.map(Meaning::Stat));
        let values = vocabulary.list_values().map(|(keyword, english)| (keyword, Meaning::Value(english)));
        for (keyword, meaning) in labels.chain(stats).chain(values) {
            for spelling in keyword.list_spellings() {
                let meanings = keywords.entry(normalize_translated_name(spelling)).or_default();
                if !meanings.contains(&(language, meaning)) {
                    meanings.push((language, meaning));
                }
            }
        }
    }
    keywords
});

/// Lists what `text` means as a keyword, in each language that has it.
pub fn list_meanings(text: &str) -> &'static [(Language, Meaning)] {
    if text.len() > MAX_LABEL_BYTES {
        return &[];
    }
    KEYWORDS.get(&normalize_translated_name(text)).map_or(&[], Vec::as_slice)
}

/// A line with a label in any language.
#[derive(Clone, Copy)]
pub struct FieldLine<'a> {
    pub field: SetField,
    /// The label as it was typed.
    pub label: &'a str,
    /// The label's translation, or `None` if it is English.
    pub english_label: Option<&'static str>,
    pub value: &'a str,
    /// Whether a colon follows the label. Without one, the line could be a title that starts with the same word.
    pub has_colon: bool,
}

#[derive(Clone, Copy)]
pub enum LineSyntax<'a> {
    /// A header, a comment or an empty line.
    Untranslated,
    Field(FieldLine<'a>),
    /// The text after a bullet.
    Move(&'a str),
    /// A species line, a line of Pokesol text, or free text.
    Unlabelled(&'a str),
}

pub fn parse_line_syntax(line: &str) -> LineSyntax<'_> {
    let line = trim_spaces(line);
    if line.is_empty() || line.starts_with("//") || parse_header(line).is_some() {
        return LineSyntax::Untranslated;
    }
    let item = line.strip_prefix(|character| BULLETS.contains(character) || "*+－".contains(character));
    if let Some(field_line) = parse_field_line(strip_comment(trim_spaces(item.unwrap_or(line))))
        && (field_line.has_colon || item.is_none())
    {
        return LineSyntax::Field(field_line);
    }
    item.map_or(LineSyntax::Unlabelled(line), |item| LineSyntax::Move(strip_comment(trim_spaces(item))))
}

/// Returns `true` for a label that shows a set to be in another language. A trainer has a name and a gender too, and
/// `Tera Typ` may be misspelled English.
pub fn is_translated_label(label: &str) -> bool {
    let Some(FieldLine { field, english_label: Some(english_label), .. }) = create_field_line(label, "", true) else {
        return false;
    };
    let distance = strsim::osa_distance(&normalize_translated_name(label), &normalize_translated_name(english_label));
    !matches!(field, SetField::Nickname | SetField::Gender) && (distance > 1 || !label.is_ascii())
}

/// Removes a trailing `// comment`.
pub fn strip_comment(text: &str) -> &str {
    text.split_once("//").map_or(text, |(before, _)| trim_spaces(before))
}

/// Removes the Markdown emphasis and the spaces around `text`.
pub fn trim_emphasis(text: &str) -> &str {
    text.trim_matches(|character| is_space(character) || matches!(character, '*' | '_' | '`'))
}

fn parse_field_line(line: &str) -> Option<FieldLine<'_>> {
    parse_labelled_line(line).or_else(|| parse_prefixed_line(line)).or_else(|| parse_nature_suffix(line))
}

fn parse_labelled_line(line: &str) -> Option<FieldLine<'_>> {
    let (label, value) = line.split_once([':', '：'])?;
    create_field_line(trim_emphasis(label), trim_emphasis(value), true)
}

/// Parses `Naturaleza Alegre` or `特性 さめはだ`. The longest label wins, since `Niveau` starts `Niveau Dynamax`.
fn parse_prefixed_line(line: &str) -> Option<FieldLine<'_>> {
    const MAX_LABEL_WORD_COUNT: usize = 2;
    let label_ends = line.match_indices(is_space).take(MAX_LABEL_WORD_COUNT).map(|(offset, _)| offset);
    let candidates = label_ends.filter_map(|end| create_field_line(&line[..end], trim_spaces(&line[end..]), false));
    candidates
        .filter(|candidate| candidate.label.ends_with(char::is_alphabetic) && !candidate.value.starts_with(['(', '@']))
        .filter(|candidate| candidate.english_label.is_some() || candidate.label == "Lv")
        .filter(|candidate| !candidate.value.contains('@'))
        .last()
}

/// Parses `Froh Wesen` or `ようき性格`.
fn parse_nature_suffix(line: &str) -> Option<FieldLine<'_>> {
    const SUFFIXES: [&str; 4] = [" Wesen", " Nature", "性格", "성격"];
    let value = SUFFIXES.into_iter().find_map(|suffix| line.strip_suffix(suffix))?;
    let is_one_word = !trim_spaces(value).contains(is_space);
    create_field_line(trim_spaces(&line[value.len()..]), trim_spaces(value), false).filter(|_| is_one_word)
}

fn create_field_line<'a>(label: &'a str, value: &'a str, has_colon: bool) -> Option<FieldLine<'a>> {
    // The English look-up drops all other characters, so it would read `能力P` as `P`.
    if label.is_ascii()
        && let Some(field) = parse_field_name(label)
    {
        return Some(FieldLine { field, label, english_label: None, value, has_colon });
    }
    list_meanings(label).iter().find_map(|&(_, meaning)| match meaning {
        Meaning::Label(field, english_label) if has_colon || field != MOVES => {
            Some(FieldLine { field, label, english_label: Some(english_label), value, has_colon })
        }
        _ => None,
    })
}

/// Lists the names in a value that has several, or alternatives.
pub fn split_names(value: &str) -> impl Iterator<Item = &str> {
    value.split(['/', '／', ',', '，', '、']).map(trim_emphasis).filter(|name| !name.is_empty())
}

/// Lists the stat names in `252 PV / 4 Atq`.
pub fn list_stat_names(value: &str) -> impl Iterator<Item = &str> {
    let is_delimiter = |character: char| character.is_numeric() || "/／,，、;()+-".contains(character);
    value.split(is_delimiter).map(trim_spaces).filter(|name| !name.is_empty())
}

/// Splits `before (inside)` or `before [inside]`, with brackets of either width. `inside` may contain brackets.
pub fn split_bracketed(text: &str) -> Option<(&str, &str)> {
    const CLOSING_BRACKETS: [char; 4] = [')', '）', ']', '］'];
    let text = text.strip_suffix(CLOSING_BRACKETS)?;
    let mut depth = 0_usize;
    for (offset, character) in text.char_indices().rev() {
        match character {
            '(' | '（' | '[' | '［' if depth == 0 => {
                return Some((trim_spaces(&text[..offset]), trim_spaces(&text[offset + character.len_utf8()..])));
            }
            '(' | '（' | '[' | '［' => depth -= 1,
            _ if CLOSING_BRACKETS.contains(&character) => depth += 1,
            _ => {}
        }
    }
    None
}

/// The parts of `Nickname (Species) (F) @ Item`.
pub struct SpeciesLineParts<'a> {
    /// The nickname, the species and the gender.
    pub names: &'a str,
    pub item: Option<&'a str>,
}

impl<'a> SpeciesLineParts<'a> {
    pub fn new(line: &'a str) -> Self {
        let line = line.trim_matches(['*', '`']);
        match line.rsplit_once(['@', '＠']) {
            // The `@` may be part of a nickname.
            Some((names, item)) if !item.ends_with(')') || item.starts_with(is_space) && names.ends_with(") ") => {
                Self { names: trim_spaces(names), item: Some(trim_emphasis(strip_comment(item))) }
            }
            _ => Self { names: line, item: None },
        }
    }
}
