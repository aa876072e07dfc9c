//! Recognizes the titles and prose that surround sets in posts and chat messages.

use dexsmith_dex::{Dex, SpeciesId};

use super::unlabelled_line::{is_known_value, parse_unlabelled_value};
use crate::{
    parse::{keywords::MOVES, name_lookup::find_name},
    set_field::SetField,
    text::{keyword_table, split_words, trim_spaces},
};

/// Returns `true` for `Team 2` or `[gen9ou] Rain`, with any decoration.
pub fn is_team_title(line: &str) -> bool {
    let title = line.trim_start_matches(|character: char| !character.is_alphanumeric() && character != '[');
    let strip_numbered_prefix = |prefix: &str| {
        let (start, rest) = title.split_at_checked(prefix.len())?;
        let suffix = rest.trim_start_matches(|character: char| character.is_ascii_digit());
        (start.eq_ignore_ascii_case(prefix) && suffix.len() < rest.len()).then_some(suffix)
    };
    // A word directly after the number continues a sentence, as in `Team 2 was worse`.
    let ends_title = |suffix: &str| !trim_spaces(suffix).starts_with(char::is_alphabetic);
    strip_numbered_prefix("[gen").is_some()
        || ["team ", "team #"].into_iter().filter_map(strip_numbered_prefix).any(ends_title)
}

/// The subject of a section of a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The opponents' species.
    Threats,
    Other,
}

keyword_table! {
    /// Returns the section that a conventional heading starts. Some are close to the name of a move or a species.
    pub fn parse_section_heading -> Section {
        "Threats" | "Threat List" | "Threats List" | "Checks and Counters" | "Checks & Counters" => Section::Threats,
        "Introduction" | "Overview" | "Changes" | "Conclusion" | "Credits" | "Replays" | "Importable" | "The Team" => Section::Other,
    }
}

/// Returns `true` if `text` is a sentence, such as `Jolly is for the extra speed`, and not a list of names or stats.
pub fn is_sentence(text: &str) -> bool {
    const MIN_WORD_COUNT: usize = 4;
    const FUNCTION_WORDS: &str = "to the is are for it its this that so because lets gives allows";
    let is_function_word = |word: &str| FUNCTION_WORDS.split(' ').any(|function_word| function_word == word);
    let is_ordinary_word = |word: &str| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_list = text.contains(|character: char| character == '/' || character.is_ascii_digit());
    let has_prose = split_words(text).any(|word| is_function_word(word) || (!is_list && is_ordinary_word(word)));
    has_prose && split_words(text).count() >= MIN_WORD_COUNT
}

/// Returns `true` for the code of a forum's sprite, such as `:garchomp:`.
pub fn is_sprite_code(line: &str) -> bool {
    line.starts_with(':') && line.ends_with(':')
}

/// Returns the species of a set that is summarized on one line, such as `Mew w/ Leftovers` or `Mew - Surf, Roost`.
pub fn find_summarized_species(line: &str, dex: &Dex) -> Option<SpeciesId> {
    const SEPARATORS: [&str; 11] = [" - ", " – ", " — ", " w/ ", " with ", " holding ", " [", ",", " | ", "\t", " Lv"];
    let (offset, separator) = SEPARATORS.into_iter().filter_map(|text| Some((line.find(text)?, text))).min()?;
    let species = find_name(&line[..offset], dex)?;
    let details = &line[offset + separator.len()..];
    let first_detail = details.split([',', '|', '\t']).next().unwrap_or(details);
    let has_level = parse_unlabelled_value(trim_spaces(&line[offset..]), dex).is_some() && separator == " Lv";
    // One move alone may be a title, as in `Hatterene - Trick Room`.
    let has_move_list = details.contains([',', '/']) && is_known_value(MOVES, first_detail, dex);
    (has_level || has_move_list || is_known_value(SetField::Item, first_detail, dex)).then_some(species)
}
