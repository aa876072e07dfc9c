//! Detects the language of a team by counting the labels and names that each language has.

use dexsmith_dex::{AbilityId, Dex, Language};

use super::{
    line_syntax::{
        FieldLine, LineSyntax, Meaning, SpeciesLineParts, is_translated_label, list_meanings, list_stat_names,
        parse_line_syntax, split_names, strip_comment,
    },
    names::NameLookup,
};
use crate::{
    parse::keywords::{MOVES, parse_stat_name},
    set_field::SetField,
};

/// Bounds the time for a long text. A team of six sets has about 60 lines.
const MAX_LINE_COUNT: usize = 200;

#[derive(Clone, Copy)]
pub struct DetectedLanguage<'a> {
    pub language: Language,
    /// The language's name, which omits the script of Chinese if the text fits both.
    pub name: &'static str,
    /// The first text that is in that language and not in English.
    pub evidence: &'a str,
    /// Whether more of the team is in that language than in English, which decides a name that both have.
    pub is_dominant: bool,
}

/// Returns the language of `text`, or `None` if it is English or unknown.
pub fn detect_language<'a>(text: &'a str, dex: &Dex) -> Option<DetectedLanguage<'a>> {
    let scores = Language::TRANSLATED.map(|language| Score { language, count: 0, evidence: None, is_certain: false });
    let mut detector = Detector { dex, scores, english_names: Vec::new(), unknown_latin_count: 0, label_balance: 0 };
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches("> "));
    for line in lines.filter(|line| !line.is_empty()).take(MAX_LINE_COUNT) {
        detector.count_line(line);
    }
    if detector.scores.iter().all(|score| score.evidence.is_none()) {
        return None;
    }
    let english_names = std::mem::take(&mut detector.english_names);
    for &(field, name) in &english_names {
        detector.count_translations(field, name, Evidence::None);
    }
    // `max_by_key` returns the last of equal scores, and the order of the languages breaks a tie.
    let candidates = detector.scores.iter().rev().filter(|score| score.evidence.is_some());
    let best = candidates.max_by_key(|score| score.count)?;
    let has_latin_script = list_script_languages(best.evidence?).is_empty();
    let other_count = english_names.len() + if has_latin_script { 0 } else { detector.unknown_latin_count };
    let is_dominant = best.count > other_count || detector.label_balance > 0;
    if !is_dominant && !best.is_certain {
        return None;
    }
    let is_tied = |score: &Score<'_>| score.language == Language::TraditionalChinese && score.count == best.count;
    let fits_both_scripts = best.language == Language::SimplifiedChinese && detector.scores.iter().any(is_tied);
    let name = if fits_both_scripts { "Chinese" } else { best.language.get_english_name() };
    Some(DetectedLanguage { language: best.language, name, evidence: best.evidence?, is_dominant })
}

struct Score<'a> {
    language: Language,
    count: usize,
    evidence: Option<&'a str>,
    /// Whether some evidence cannot be a misspelling of English text.
    is_certain: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// English has the same text.
    None,
    Weak,
    Certain,
}

struct Detector<'a, 'b> {
    dex: &'b Dex,
    scores: [Score<'a>; Language::TRANSLATED.len()],
    /// They are looked up in the other languages only if the team has some other evidence of one.
    english_names: Vec<(SetField, &'a str)>,
    /// The number of names in Latin script that are not English.
    unknown_latin_count: usize,
    /// The number of translated ability labels, minus the number of English ones.
    label_balance: isize,
}

impl<'a> Detector<'a, '_> {
    fn count_line(&mut self, line: &'a str) {
        match parse_line_syntax(line) {
            LineSyntax::Untranslated => {}
            LineSyntax::Field(field_line) => self.count_field_line(field_line),
            LineSyntax::Move(value) => self.count_values(MOVES, value),
            LineSyntax::Unlabelled(line) => {
                let parts = SpeciesLineParts::new(line);
                self.count_name(SetField::Species, parts.names);
                match parts.item {
                    Some(item) => self.count_values(SetField::Item, item),
                    None if line.contains('/') && self.dex.has_translations() => {
                        self.count_values(MOVES, strip_comment(line));
                    }
                    None => {}
                }
            }
        }
    }

    fn count_field_line(&mut self, FieldLine { field, label, english_label, value, has_colon }: FieldLine<'a>) {
        if field == SetField::Ability && has_colon {
            self.label_balance += if english_label.is_some() { 1 } else { -1 };
        }
        // Labels that English shares, such as `EVs`, count for no language.
        if english_label.is_some() {
            let evidence = if has_colon && is_translated_label(label) { Evidence::Certain } else { Evidence::Weak };
            self.count_keyword(label, evidence, |meaning| matches!(meaning, Meaning::Label(..)));
        }
        match field {
            SetField::Evs | SetField::Ivs => self.count_stat_names(value),
            SetField::Nickname | SetField::Gender | SetField::Shiny | SetField::Gigantamax => {}
            SetField::Level | SetField::Happiness | SetField::DynamaxLevel => {}
            _ => self.count_values(field, value),
        }
    }

    fn count_stat_names(&mut self, value: &'a str) {
        for name in list_stat_names(value).filter(|name| !name.is_ascii() || parse_stat_name(name).is_none()) {
            self.count_keyword(name, Evidence::Certain, |meaning| matches!(meaning, Meaning::Stat(_)));
        }
    }

    fn count_keyword(&mut self, text: &'a str, evidence: Evidence, is_expected: fn(Meaning) -> bool) {
        for &(language, meaning) in list_meanings(text) {
            if is_expected(meaning) {
                self.add_match(language, text, evidence);
            }
        }
    }

    fn count_values(&mut self, field: SetField, value: &'a str) {
        const MAX_VALUE_COUNT: usize = 8;
        for name in split_names(value).take(MAX_VALUE_COUNT) {
            self.count_name(field, name);
            if !self.dex.has_translations() {
                for &language in list_script_languages(name) {
                    self.add_match(language, name, Evidence::Weak);
                }
            }
        }
    }

    fn count_name(&mut self, field: SetField, name: &'a str) {
        if self.is_known_name(field, name, Language::English) {
            self.english_names.push((field, name));
        } else if list_script_languages(name).is_empty() {
            self.unknown_latin_count += 1;
            self.count_translations(field, name, Evidence::Weak);
        } else {
            self.count_translations(field, name, Evidence::Certain);
        }
    }

    fn count_translations(&mut self, field: SetField, name: &'a str, evidence: Evidence) {
        for language in Language::TRANSLATED {
            if self.dex.has_translations() && self.is_known_name(field, name, language) {
                self.add_match(language, name, evidence);
            }
        }
    }

    fn is_known_name(&self, field: SetField, name: &str, language: Language) -> bool {
        let lookup = NameLookup { dex: self.dex, language };
        match field {
            SetField::Species => lookup.find_species_in_line(name).is_some(),
            SetField::Ability => !lookup.list_ids::<AbilityId>(name).is_empty(),
            _ => lookup.find_english_name(field, name, None).is_some(),
        }
    }

    fn add_match(&mut self, language: Language, text: &'a str, evidence: Evidence) {
        let Some(score) = self.scores.iter_mut().find(|score| score.language == language) else { return };
        score.count += 1;
        score.is_certain |= evidence == Evidence::Certain;
        if evidence != Evidence::None {
            score.evidence.get_or_insert(text);
        }
    }
}

/// Lists the languages whose names are written in the script of `name`, unless that is Latin.
fn list_script_languages(name: &str) -> &'static [Language] {
    if name.contains(|character| matches!(character, 'ぁ'..='ヺ' | 'ｦ'..='ﾟ')) {
        &[Language::Japanese]
    } else if name.contains(|character| matches!(character, '가'..='힣' | '\u{1100}'..='\u{11ff}')) {
        &[Language::Korean]
    } else if name.contains(|character| matches!(character, '\u{4e00}'..='\u{9fff}')) {
        &[Language::SimplifiedChinese, Language::TraditionalChinese]
    } else {
        &[]
    }
}
