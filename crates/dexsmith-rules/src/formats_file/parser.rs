//! Parses TOML into format entries whose names are not resolved yet.

use dexsmith_dex::normalize_name;
use dexsmith_diagnostic::{Diagnostic, Span, find_closest_matches, format_list, format_suggestion, quote_text};
use toml::{
    Spanned,
    de::{DeTable, DeValue, Error},
};

use super::{
    codes,
    source_text::{describe_confusable_character, normalize_source},
};
use crate::ban_target::BanOperator;

/// Each key, with its name in Showdown's format list, which is used for suggestions.
const KEYS: [(&str, &str); 10] = [
    ("name", "name"),
    ("base", "base"),
    ("game", "mod"),
    ("game-type", "gametype"),
    ("rules", "ruleset"),
    ("bans", "banlist"),
    ("restricted", "restrictions"),
    ("unbans", "unbanlist"),
    ("only", "species"),
    ("tera-captains", "captains"),
];

/// More syntax errors indicate a file of another kind, and are not reported.
const MAX_SYNTAX_ERROR_COUNT: usize = 50;

const TABLE_HEADER_HINT: &str = "start each format with the line [[format]]";

type SpannedValue<'a> = Spanned<DeValue<'a>>;

#[derive(Clone, Debug, Default)]
pub(super) struct SpannedText {
    pub text: String,
    pub span: Span,
}

/// One `[[format]]` table.
#[derive(Debug, Default)]
pub(super) struct FormatEntry {
    pub span: Span,
    pub name: Option<SpannedText>,
    pub base: Option<SpannedText>,
    pub game: Option<SpannedText>,
    pub game_type: Option<SpannedText>,
    /// Its rules, bans, restrictions and unbans in that order, in the syntax of custom rules.
    pub rule_lines: Vec<SpannedText>,
    pub species_allowlist: Vec<SpannedText>,
    pub tera_captains: Vec<SpannedText>,
}

pub(super) fn parse_format_entries(text: &str, diagnostics: &mut Vec<Diagnostic>) -> Vec<FormatEntry> {
    let text = normalize_source(text);
    let (document, syntax_errors) = DeTable::parse_recoverable(&text);
    if !syntax_errors.is_empty() {
        report_syntax_errors(&syntax_errors, &text, diagnostics);
        return Vec::new();
    }
    let mut parser = EntryParser { diagnostics };
    let mut entries = Vec::new();
    for (key, value) in document.get_ref() {
        match value.get_ref() {
            DeValue::Array(tables) if normalize_name(key.get_ref()).eq("format".chars()) => {
                entries.extend(tables.iter().filter_map(|table| parser.parse_entry(table)));
            }
            _ => {
                let message = format!("{} is not a list of formats", quote_text(key.get_ref()));
                parser.report_error(get_span(key), message, Some(TABLE_HEADER_HINT));
            }
        }
    }
    if entries.is_empty() && parser.diagnostics.is_empty() {
        parser.report_error(Span::default(), "this file has no formats", Some(TABLE_HEADER_HINT));
    }
    entries
}

/// Reports the first error of each line, since one invalid token often causes several.
fn report_syntax_errors(errors: &[Error], text: &str, diagnostics: &mut Vec<Diagnostic>) {
    let mut previous_line_start = None;
    for error in errors.iter().take(MAX_SYNTAX_ERROR_COUNT) {
        let range = error.span().unwrap_or_default();
        let [start, end] = [range.start, range.end].map(|offset| text.floor_char_boundary(offset));
        let line_start = text[..start].rfind('\n').map_or(0, |offset| offset + 1);
        if previous_line_start != Some(line_start) {
            previous_line_start = Some(line_start);
            let hint = text[line_start..].lines().next().and_then(describe_confusable_character);
            let diagnostic = Diagnostic::error(codes::SYNTAX, Span::new(start, end), error.message());
            diagnostics.push(Diagnostic { hint, ..diagnostic });
        }
    }
}

fn get_span<T>(spanned: &Spanned<T>) -> Span {
    Span::new(spanned.span().start, spanned.span().end)
}

struct EntryParser<'a> {
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl EntryParser<'_> {
    fn report_error(&mut self, span: Span, message: impl Into<String>, hint: Option<&str>) {
        let hint = hint.map(String::from);
        self.diagnostics.push(Diagnostic { hint, ..Diagnostic::error(codes::KEY, span, message) });
    }

    fn parse_entry(&mut self, value: &SpannedValue<'_>) -> Option<FormatEntry> {
        let span = get_span(value);
        let DeValue::Table(table) = value.get_ref() else {
            self.report_error(span, "a format must be a table", Some(TABLE_HEADER_HINT));
            return None;
        };
        let [name, base, game, game_type, rules, bans, restricted, unbans, only, captains] = self.collect_values(table);
        if name.is_none() {
            self.report_error(span, "this format has no `name`", None);
        } else if let (Some(_), Some(game)) = (base, game) {
            let hint = "a format uses the game of its base";
            self.report_error(get_span(game), "a format has a `base` or a `game`, not both", Some(hint));
        } else if base.is_none() && game.is_none() {
            self.report_error(
                span,
                "this format has no `base` or `game`",
                Some("add a line such as base = \"gen9ou\""),
            );
        }
        let mut rule_lines = self.parse_list(rules);
        rule_lines.extend(self.parse_ban_list(bans, BanOperator::Ban));
        rule_lines.extend(self.parse_ban_list(restricted, BanOperator::Restrict));
        rule_lines.extend(self.parse_ban_list(unbans, BanOperator::Unban));
        if let Some(only) = only
            && only.get_ref().as_array().is_some_and(|list| list.is_empty())
        {
            let hint = "to allow every species, remove `only`";
            self.report_error(get_span(only), "`only` is empty, so no team is legal", Some(hint));
        }
        if let Some(captains) = captains
            && captains.get_ref().as_array().is_some_and(|list| list.is_empty())
        {
            let hint = "for a format with no captain, add Terastal Clause to `rules`";
            self.report_error(get_span(captains), "`tera-captains` is empty", Some(hint));
        }
        let species_allowlist = self.parse_list(only);
        let tera_captains = self.parse_list(captains);
        let [name, base, game, game_type] = [name, base, game, game_type].map(|value| self.parse_string(value?));
        Some(FormatEntry { span, name, base, game, game_type, rule_lines, species_allowlist, tera_captains })
    }

    /// Returns the value of each of `KEYS`, in that order. Letter case and punctuation in a key are ignored.
    fn collect_values<'t, 's>(&mut self, table: &'t DeTable<'s>) -> [Option<&'t SpannedValue<'s>>; KEYS.len()] {
        let mut values = [None; KEYS.len()];
        for (key, value) in table {
            let key_id: String = normalize_name(key.get_ref()).collect();
            match KEYS.iter().position(|(name, _)| normalize_name(name).eq(key_id.chars())) {
                Some(index) if values[index].is_none() => values[index] = Some(value),
                Some(index) => self.report_error(get_span(key), format!("`{}` occurs twice", KEYS[index].0), None),
                None => {
                    let candidates =
                        KEYS.iter().flat_map(|&(name, showdown_name)| [(name, name), (showdown_name, name)]);
                    let hint = format_suggestion(
                        find_closest_matches(&key_id, candidates).first().map(|name| quote_text(name)),
                    )
                    .unwrap_or_else(|| format!("the keys are {}", format_list(KEYS.map(|(name, _)| name), "and")));
                    let message = format!("a format has no key called {}", quote_text(key.get_ref()));
                    self.report_error(get_span(key), message, Some(&hint));
                }
            }
        }
        values
    }

    /// Parses a list in which each entry has the prefix of `operator` or no prefix, and adds the missing prefixes.
    fn parse_ban_list(&mut self, value: Option<&SpannedValue<'_>>, operator: BanOperator) -> Vec<SpannedText> {
        let mut lines = self.parse_list(value);
        lines.retain_mut(|line| {
            match BanOperator::split_prefix(&line.text) {
                None => line.text.insert(0, operator.get_symbol()),
                Some((prefix, _)) if prefix == operator => {}
                Some(_) => {
                    let message = format!("the prefix of {} contradicts its list", quote_text(&line.text));
                    self.report_error(line.span, message, Some("move it to `rules`, which accepts any prefix"));
                    return false;
                }
            }
            true
        });
        lines
    }

    fn parse_list(&mut self, value: Option<&SpannedValue<'_>>) -> Vec<SpannedText> {
        let Some(value) = value else { return Vec::new() };
        let Some(elements) = value.get_ref().as_array() else {
            self.report_error(get_span(value), "expected a list", Some("write it as [\"One\", \"Another\"]"));
            return Vec::new();
        };
        elements.iter().filter_map(|element| self.parse_string(element)).collect()
    }

    fn parse_string(&mut self, value: &SpannedValue<'_>) -> Option<SpannedText> {
        let span = get_span(value);
        let message = match value.get_ref().as_str().map(str::trim) {
            None => "expected a string in quotation marks",
            Some("") => "this string is empty",
            Some(text) if text.contains(char::is_control) => "expected a single-line string",
            Some(text) => return Some(SpannedText { text: text.into(), span }),
        };
        self.report_error(span, message, None);
        None
    }
}
