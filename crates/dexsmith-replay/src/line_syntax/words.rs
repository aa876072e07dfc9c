//! Lines, words, and their conversion to a script's values.

use bumpalo::Bump;
use dexsmith_diagnostic::{DiagnosticCollector, Span, quote_text};

use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    lenient_json::{CLOSING_FENCES, OPENING_FENCES},
    limits::{MAX_LINE_WORD_COUNT, MAX_WORD_COUNT},
    script::{Node, Object, Value, ValueType, allocate_list, sanitize_text},
};

/// Trims whitespace, and the invisible characters that pasted text has.
pub(super) fn trim_text(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}'))
}

/// Lists the trimmed lines of `text`, except for blank lines, comments and code fences.
pub(super) fn list_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(|line| {
        let line = trim_text(line);
        let line = OPENING_FENCES[1..].iter().find_map(|fence| line.strip_prefix(fence)).unwrap_or(line);
        trim_text(CLOSING_FENCES.iter().find_map(|fence| line.strip_suffix(fence)).unwrap_or(line))
    });
    lines.filter(|line| !line.is_empty() && !["#", "//", "```"].iter().any(|prefix| line.starts_with(prefix)))
}

/// Splits a line such as `Team: Mew, Ditto` into its label and its value.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.split_once(':')?;
    Some((trim_text(label), trim_text(value)))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    /// A substring of the script, without quotation marks or the `=` of a key.
    pub text: &'a str,
    pub is_quoted: bool,
    /// `=` follows it.
    pub is_key: bool,
    pub follows_comma: bool,
}

impl Word<'_> {
    pub fn is_keyword(&self, keyword: &str) -> bool {
        !self.is_quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

/// Returns the length of the unquoted word at the start of `text`.
fn measure_word(text: &str) -> usize {
    let token = text.split(|character: char| character.is_whitespace() || character == '=').next().unwrap_or(text);
    let number = token.trim_end_matches(',');
    let has_decimal_comma = number.ends_with('%') && number.matches([',', '%']).count() == 2 && !number.contains('.');
    // The second case is the move 10,000,000 Volt Thunderbolt.
    if (has_decimal_comma && number.starts_with(|character: char| character.is_ascii_digit())) || number == "10,000,000"
    {
        number.len()
    } else {
        token.find(',').unwrap_or(token.len())
    }
}

pub(super) struct LineReader<'a> {
    text: &'a str,
    pub arena: &'a Bump,
    pub diagnostics: DiagnosticCollector,
    word_count: usize,
}

impl<'a> LineReader<'a> {
    pub fn new(text: &'a str, arena: &'a Bump, diagnostics: DiagnosticCollector) -> Self {
        Self { text, arena, diagnostics, word_count: 0 }
    }

    pub fn get_span(&self, substring: &str) -> Span {
        Span::from_substring(self.text, substring).unwrap_or_default()
    }

    /// Returns the script's text from the start of `first` to the end of `last`.
    pub fn join_substrings(&self, first: &str, last: &str) -> &'a str {
        self.text.get(self.get_span(first).start as usize..self.get_span(last).end as usize).unwrap_or_default()
    }

    pub fn join_words(&self, words: &[Word<'a>]) -> &'a str {
        words.first().zip(words.last()).map_or("", |(first, last)| self.join_substrings(first.text, last.text))
    }

    /// Splits `line` at whitespace and commas, up to a comment. Returns no words if it exceeds a limit.
    pub fn split_words(&mut self, line: &'a str) -> Vec<Word<'a>> {
        let mut words = Vec::new();
        let mut rest = line;
        loop {
            let trimmed =
                rest.trim_start_matches(|character: char| character.is_whitespace() || matches!(character, ',' | '='));
            let follows_comma = rest[..rest.len() - trimmed.len()].contains(',');
            if trimmed.is_empty()
                || trimmed.starts_with('#')
                || trimmed.starts_with("//")
                || self.word_count > MAX_WORD_COUNT
            {
                return words;
            }
            self.word_count += 1;
            if words.len() >= MAX_LINE_WORD_COUNT || self.word_count > MAX_WORD_COUNT {
                let message = format!("a line may have {MAX_LINE_WORD_COUNT} words, and a script {MAX_WORD_COUNT}");
                self.diagnostics.report_error(codes::UNREADABLE_BATTLE, self.get_span(line), message, "shorten it");
                return Vec::new();
            }
            let quotation = trimmed.strip_prefix(['"', '“']).and_then(|quoted| quoted.split_once(['"', '”']));
            let (text, remainder) = quotation.unwrap_or_else(|| trimmed.split_at(measure_word(trimmed)));
            rest = remainder;
            words.push(Word { text, is_quoted: quotation.is_some(), is_key: rest.starts_with('='), follows_comma });
        }
    }

    /// Returns a value that stands for the script's text `substring`.
    pub fn create_node(&self, value: impl Into<Node<'a>>, substring: &str) -> Node<'a> {
        Node { span: self.get_span(substring), ..value.into() }
    }

    /// Converts `text`, a substring of the script, to a value of `value_type`. Reports if it is not one for `key`.
    pub fn parse_value(&mut self, value_type: &ValueType, key: &str, text: &'a str) -> Option<Node<'a>> {
        let span = self.get_span(text);
        let alternatives =
            if let ValueType::AnyOf(types) = value_type { types } else { std::slice::from_ref(value_type) };
        let find_literal = |alternative: &ValueType| match *alternative {
            ValueType::Integer(minimum, maximum) => {
                text.parse().ok().filter(|number| (minimum..=maximum).contains(number)).map(Value::Number)
            }
            ValueType::Flag | ValueType::Bool if text.eq_ignore_ascii_case("true") => Some(Value::Bool(true)),
            ValueType::Bool if text.eq_ignore_ascii_case("false") => Some(Value::Bool(false)),
            ValueType::Null if text.eq_ignore_ascii_case("none") => Some(Value::Null),
            ValueType::Keyword(keywords) => {
                keywords.iter().find(|keyword| keyword.eq_ignore_ascii_case(text)).map(|&keyword| Value::Text(keyword))
            }
            _ => None,
        };
        if let Some(value) = alternatives.iter().find_map(find_literal) {
            return Some(self.create_node(value, text));
        }
        for alternative in alternatives {
            match alternative {
                ValueType::AnyText => return Some(self.create_node(text, text)),
                ValueType::Name | ValueType::Phrase | ValueType::FreeText | ValueType::ProtocolLine => {
                    let result = sanitize_text(alternative, text, span, &mut self.diagnostics, self.arena);
                    return self.diagnostics.report_failure(result).map(|value| self.create_node(value, text));
                }
                ValueType::List(element_type @ ValueType::Name) => {
                    let element = self.parse_value(element_type, key, text)?;
                    return Some(self.create_node(allocate_list(self.arena, [element]), text));
                }
                _ => {}
            }
        }
        let message = format!("{} is not a valid value for `{key}`", quote_text(text));
        self.diagnostics.report_error(
            codes::WRONG_VALUE,
            span,
            message,
            format!("expected {}", value_type.describe_values()),
        );
        None
    }

    pub fn parse_name(&mut self, text: &'a str) -> Option<Node<'a>> {
        self.parse_value(&ValueType::Name, "name", text)
    }

    /// Sets the property `key` of `object` to the value in `text`. A list property gains an element.
    pub fn set_property(&mut self, object: &mut Object<'a>, key: impl Into<u8>, text: &'a str) {
        let key = key.into();
        let property = object.schema.get_property(key);
        if let Some(node) = self.parse_value(&property.value_type, property.key, text) {
            merge_value(object, key, node, self.arena);
        }
    }

    /// Sets the property that `key_word` names in any letter case, as in `maxHp=300`.
    pub fn set_named_property(&mut self, object: &mut Object<'a>, key_word: &str, text: &'a str) {
        match object.schema.properties.iter().position(|property| property.key.eq_ignore_ascii_case(key_word)) {
            Some(key) => self.set_property(object, key as u8, text),
            None => {
                let message = format!("unknown key {}", quote_text(key_word));
                let hint = suggest_words(key_word, object.schema.properties.iter().map(|property| property.key));
                self.diagnostics.report_error(
                    codes::BAD_KEY,
                    self.get_span(key_word),
                    message,
                    hint.unwrap_or_else(|| "remove it".into()),
                );
            }
        }
    }
}

/// Sets the property `key` of `object`. A list is appended to the one that it has already.
pub(super) fn merge_value<'a>(object: &mut Object<'a>, key: u8, node: Node<'a>, arena: &'a Bump) {
    if node.is_list() && object.has_key(key) {
        let elements = object.get_list(key).iter().chain(node.as_list()).copied();
        object.set_value(key, Node { value: Value::List(allocate_list(arena, elements)), ..node });
    } else {
        object.set_value(key, node);
    }
}

/// Returns a hint that names the `candidates` most similar to `word`, in any letter case.
pub(super) fn suggest_words<'c>(word: &str, candidates: impl Iterator<Item = &'c str>) -> Option<String> {
    let mut pairs: Vec<_> = candidates.map(|candidate| (candidate.to_lowercase(), candidate)).collect();
    pairs.sort_unstable();
    pairs.dedup();
    let matches = dexsmith_diagnostic::find_closest_matches(
        &word.to_lowercase(),
        pairs.iter().map(|(id, name)| (id.as_str(), *name)),
    );
    dexsmith_diagnostic::format_suggestion(matches)
}
