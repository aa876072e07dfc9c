//! The `Rules:` line, whose parts are in any order and separated by commas, slashes or spaces.

use super::words::{LineReader, Word};
use crate::{
    protocol::Weather,
    script::{Clause, GameType, Node, Object, RulesKey, allocate_list},
};

/// Modes that name a generation.
const MODE_GENERATIONS: [(&str, i64); 5] = [("rby", 1), ("gsc", 2), ("rse", 3), ("dppt", 4), ("bw", 5)];
const DEFAULT_GENERATION: i64 = 9;
/// Words of a style, which can follow a comma.
const STYLE_WORDS: [&str; 11] =
    ["public", "private", "open", "full", "preview", "box", "standard", "sm", "oras", "xy", "team"];

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Returns the number of words in a size such as `3v3` or `3 vs 3` at the start of `words`.
fn measure_size(words: &[Word<'_>]) -> Option<usize> {
    let is_versus = |word: &Word<'_>| ["v", "vs", "vs."].iter().any(|keyword| word.is_keyword(keyword));
    match words {
        [first, versus, second, ..] if is_number(first.text) && is_versus(versus) && is_number(second.text) => Some(3),
        [size, ..] => {
            let text = size.text.to_lowercase().replace("vs", "v");
            (text.contains('v') && text.split('v').all(is_number)).then_some(1)
        }
        [] => None,
    }
}

fn find_game_type(word: &str) -> Option<GameType> {
    let word = word.to_lowercase().replace('-', "");
    if word == "ffa" { Some(GameType::FreeForAll) } else { word.parse().or_else(|_| format!("{word}s").parse()).ok() }
}

/// Splits words such as `Sleep/Freeze` at their slashes.
fn split_slashes(words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    let mut parts = Vec::new();
    for word in words {
        if word.is_quoted {
            parts.push(word);
        } else {
            parts.extend(word.text.split('/').filter(|text| !text.is_empty()).map(|text| Word { text, ..word }));
        }
    }
    parts
}

struct RulesParser<'r, 'a> {
    reader: &'r mut LineReader<'a>,
    rules: &'r mut Object<'a>,
    style_words: Vec<&'a str>,
    clauses: Vec<Node<'a>>,
}

/// Adds the rules in `text` to `rules`.
pub(super) fn parse_rules<'a>(text: &'a str, rules: &mut Object<'a>, reader: &mut LineReader<'a>) {
    let words = split_slashes(reader.split_words(text));
    let style_words = rules.get_text(RulesKey::Style).into_iter().collect();
    let clauses = rules.get_list(RulesKey::Clauses).to_vec();
    let is_first_line = !rules.has_key(RulesKey::Style);
    let mut parser = RulesParser { reader, rules, style_words, clauses };
    for (part_index, mut part) in words.chunk_by(|_, word| !word.follows_comma).enumerate() {
        while !part.is_empty() {
            let word_count =
                parser.parse_rule(part).unwrap_or_else(|| parser.parse_other(part, is_first_line && part_index == 0));
            part = &part[word_count..];
        }
    }
    let RulesParser { style_words, clauses, .. } = parser;
    let style = &*reader.arena.alloc_str(style_words.join(" ").trim());
    rules.set_value(RulesKey::Style, reader.create_node(style, text));
    if !clauses.is_empty() {
        rules.set_value(RulesKey::Clauses, allocate_list(reader.arena, clauses));
    }
}

/// Sets the required properties that the rules did not give.
pub(super) fn add_default_rules(rules: &mut Object<'_>, side_count: usize) {
    let style = rules.get_text(RulesKey::Style).unwrap_or_default();
    rules.set_value(RulesKey::Style, style);
    if !rules.has_key(RulesKey::Size) {
        rules.set_value(RulesKey::Size, "");
    }
    if !rules.has_key(RulesKey::Generation) {
        let mode =
            MODE_GENERATIONS.iter().find(|(mode, _)| style.split(' ').any(|word| word.eq_ignore_ascii_case(mode)));
        rules.set_value(RulesKey::Generation, mode.map_or(DEFAULT_GENERATION, |&(_, generation)| generation));
    }
    if side_count > 2 && !rules.has_key(RulesKey::GameType) {
        rules.set_value(RulesKey::GameType, <&str>::from(GameType::FreeForAll));
    }
}

impl<'a> RulesParser<'_, 'a> {
    /// Parses the rule at the start of `words`, and returns the number of its words.
    fn parse_rule(&mut self, words: &[Word<'a>]) -> Option<usize> {
        let first = words[0];
        let lowercase = first.text.to_lowercase();
        let has_second = |keywords: &[&str]| {
            words.get(1).is_some_and(|word| keywords.iter().any(|keyword| word.is_keyword(keyword)))
        };
        let (key, text, word_count) = match words {
            _ if first.is_quoted => return None,
            [key, value, ..] if key.is_key => {
                self.reader.set_named_property(self.rules, key.text, value.text);
                return Some(2);
            }
            _ if let Some(word_count) = measure_size(words) => {
                (RulesKey::Size, self.reader.join_words(&words[..word_count]), word_count)
            }
            [_, number, ..] if matches!(&*lowercase, "gen" | "generation") => (RulesKey::Generation, number.text, 2),
            _ if lowercase.strip_prefix("gen").is_some_and(is_number) => (RulesKey::Generation, &first.text[3..], 1),
            [_, name @ ..] if lowercase == "terrain" && !name.is_empty() => {
                (RulesKey::Terrain, self.reader.join_words(name), words.len())
            }
            _ if matches!(&*lowercase, "no" | "default") && has_second(&["weather", "terrain"]) => return Some(2),
            _ if lowercase == "no" && has_second(&["helds", "holds", "items"]) => return Some(2),
            _ if matches!(&*lowercase, "helds" | "holds" | "items") && has_second(&["off"]) => return Some(2),
            _ if let Some(game_type) = find_game_type(first.text) => {
                self.rules.set_value(RulesKey::GameType, self.reader.create_node(<&str>::from(game_type), first.text));
                return Some(1 + usize::from(has_second(&["battle"])));
            }
            _ if Weather::from_name(first.text).is_some() => {
                (RulesKey::Weather, first.text, 1 + usize::from(has_second(&["weather"])))
            }
            _ if lowercase == "items" => {
                return self.add_clause(Clause::Helds, first.text, 1 + usize::from(has_second(&["on"])));
            }
            _ if Clause::from_name(first.text).is_some() && has_second(&["off"]) => return Some(2),
            _ => {
                let mut word_counts = (1..=words.len().min(3)).rev();
                let (clause, word_count) = word_counts
                    .find_map(|count| Some((Clause::from_name(self.reader.join_words(&words[..count]))?, count)))?;
                let has_suffix =
                    words.get(word_count).is_some_and(|word| word.is_keyword("clauses") || word.is_keyword("on"));
                return self.add_clause(clause, first.text, word_count + usize::from(has_suffix));
            }
        };
        self.reader.set_property(self.rules, key, text);
        Some(word_count)
    }

    fn add_clause(&mut self, clause: Clause, text: &str, word_count: usize) -> Option<usize> {
        self.clauses.push(self.reader.create_node(clause.get_keywords()[0], text));
        Some(word_count)
    }

    /// Parses words that are no known rule: the style, an arena such as `Volcano terrain`, or a custom clause.
    fn parse_other(&mut self, words: &[Word<'a>], is_first_part: bool) -> usize {
        let is_style_word = |word: &Word<'_>| {
            STYLE_WORDS
                .into_iter()
                .chain(MODE_GENERATIONS.map(|(mode, _)| mode))
                .any(|keyword| word.is_keyword(keyword))
        };
        let is_before_suffix = words.get(1).is_some_and(|word| word.is_keyword("clause") || word.is_keyword("terrain"));
        let is_negated_style = words[0].is_keyword("no") && words.get(1).is_some_and(is_style_word);
        if (is_first_part && !is_before_suffix) || is_style_word(&words[0]) || is_negated_style {
            self.style_words.extend(self.reader.parse_name(words[0].text).map(|node| node.as_str()));
            return 1;
        }
        match words.iter().position(|word| word.is_keyword("terrain")) {
            Some(name_count @ 1..) => {
                self.reader.set_property(self.rules, RulesKey::Terrain, self.reader.join_words(&words[..name_count]));
                name_count + 1
            }
            _ => {
                let word_count =
                    words.iter().position(|word| word.is_keyword("clause")).map_or(words.len(), |index| index + 1);
                self.clauses.extend(self.reader.parse_name(self.reader.join_words(&words[..word_count])));
                word_count
            }
        }
    }
}
