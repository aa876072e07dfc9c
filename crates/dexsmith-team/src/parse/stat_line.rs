//! Parses a list of EVs or IVs in text, such as `252 HP / 4 Def`.

use dexsmith_dex::{ByStat, Nature, NatureId, Stat};
use dexsmith_diagnostic::{Diagnostic, quote_text};
use dexsmith_json::parse_leading_digits;
use smallvec::SmallVec;

use super::{
    context::Context,
    keywords::{get_stat_defaults, parse_stat_name},
    markup::strip_markup,
    name_lookup::find_similar_name,
    unknown_label::create_unrecognized_error,
};
use crate::{
    codes,
    set_field::SetField,
    text::{is_space, trim_spaces},
};

/// Whether the `+` and `-` signs of a stat line determine a nature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NatureSigns {
    AbsentOrComplete,
    /// The set needs its nature from another line.
    Incomplete,
}

/// Parses `252 SpA / 4 SpD` exactly as programs write it. Stats that are not listed keep their `default_values`.
#[inline(always)]
pub fn parse_canonical_stats(text: &str, default_values: ByStat<i32>) -> Option<ByStat<i32>> {
    let mut values = default_values;
    let mut is_specified = ByStat::from_value(false);
    let mut rest = text;
    loop {
        let (number, digit_count) =
            parse_leading_digits(rest.as_bytes()).filter(|&(_, digit_count)| digit_count > 0)?;
        let after_number = rest.get(digit_count..)?.strip_prefix(' ')?;
        let (stat, after_name) =
            Stat::ALL.into_iter().find_map(|stat| Some((stat, after_number.strip_prefix(stat.get_name())?)))?;
        if std::mem::replace(&mut is_specified[stat], true) {
            return None;
        }
        values[stat] = number;
        if after_name.is_empty() {
            return Some(values);
        }
        rest = after_name.strip_prefix(" / ")?;
    }
}

/// Parses `text` in any notation into `field` of the current set, which is the EVs or the IVs.
#[inline(never)]
pub fn parse_stat_line(context: &mut Context<'_>, field: SetField, text: &str) -> NatureSigns {
    context.fallback_span = context.get_span(text);
    let unmarked_text = strip_markup(text);
    let text = trim_spaces(&unmarked_text);
    // The line may end with the nature or the total in parentheses.
    let (terms, suffix) = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).unwrap_or((text, ""));
    let (values, noun) = get_stat_defaults(field);
    let mut line = StatLine { text: terms, noun, values, ..StatLine::default() };
    let mut rest = terms;
    while !rest.is_empty() {
        rest = line.parse_term(context, rest);
    }
    if !line.unnamed_values.is_empty() {
        line.assign_unnamed_values(context);
    }
    context.assign_stats(field, line.values, text);
    line.assign_nature(context, trim_spaces(suffix))
}

/// Returns `true` if `text` starts with a number and a stat, as a stat line with no label does.
pub fn starts_with_stat_term(text: &str) -> bool {
    let (digits, rest) = split_while(text, |character| character.is_ascii_digit());
    let (name, _) = split_while(rest, |character| !is_separator(character) && !character.is_ascii_digit());
    !digits.is_empty() && trim_spaces(name).len() > 1 && parse_stat_name(name).is_some()
}

/// The terms of one line that have been parsed.
#[derive(Default)]
struct StatLine<'a> {
    text: &'a str,
    noun: &'static str,
    values: ByStat<i32>,
    is_specified: ByStat<bool>,
    /// The numbers that have no stat name.
    unnamed_values: SmallVec<i32, 6>,
    /// The stat marked with `+`.
    raised_stat: Option<Stat>,
    /// The stat marked with `-`.
    lowered_stat: Option<Stat>,
}

impl<'a> StatLine<'a> {
    /// Parses `252+ Atk`, `- SpA`, `4Def`, `HP 252` or a number alone, and returns the rest of `text`.
    fn parse_term(&mut self, context: &mut Context<'_>, text: &'a str) -> &'a str {
        let term = text.trim_start_matches(|character| is_space(character) || is_separator(character));
        let is_negative = matches!(term.as_bytes(), [b'-', b'0'..=b'9', ..]);
        let sign_length = usize::from(is_negative);
        let (digits, _) = split_while(&term[sign_length..], |character| character.is_ascii_digit() || character == '.');
        let (mut number, rest) = term.split_at(sign_length + digits.len());
        let (sign, rest) = split_while(rest, |character| is_space(character) || is_sign(character));
        let (name, mut rest) = split_while(rest, |character| !is_separator(character) && !character.is_ascii_digit());
        let name = trim_spaces(name);
        let stat = self.find_stat(name);
        if number.is_empty() && stat.is_some() && trim_spaces(sign).is_empty() {
            let (trailing_number, after_number) = split_while(rest, |character| character.is_ascii_digit());
            number = trailing_number;
            rest = after_number;
        }
        let value = context.parse_integer(number, self.noun);
        let sign =
            trim_spaces(sign).chars().next().or(name.chars().next_back().filter(|&character| is_sign(character)));
        match stat {
            Some(_) if number.is_empty() && sign.is_none() => {
                context.reject_value(codes::BAD_STAT, name, "stat", "has no number")
            }
            Some(stat) => self.assign_stat(context, stat, name, value, sign),
            None if name.is_empty() => self.unnamed_values.extend(value),
            None => self.reject_stat_name(context, name, number),
        }
        rest
    }

    fn reject_stat_name(&self, context: &mut Context<'_>, name: &str, number: &str) {
        match name
            .split_once(is_space)
            .filter(|(_, stat_name)| number.is_empty() && self.find_stat(stat_name).is_some())
        {
            // Old clients wrote `null` for a default IV.
            Some(("null", _)) if self.noun == "IV" => {}
            Some((value, _)) => context.reject_value(codes::BAD_NUMBER, value, self.noun, "is not an integer"),
            None => {
                let error = Diagnostic::error(
                    codes::BAD_STAT,
                    context.get_span(name),
                    format!("{} is not a stat", quote_text(name)),
                );
                context.report_diagnostic(error.with_hint("the stats are HP, Atk, Def, SpA, SpD and Spe"));
            }
        }
    }

    fn find_stat(&self, name: &str) -> Option<Stat> {
        // Bounds the search below, so that a long line takes linear time.
        const MAX_SEARCH_BYTES: usize = 200;
        // `Spd` meant Speed until generation 6. On a line that also has `Spe`, it can only be Special Defense.
        if name == "Spd" && !self.text[..self.text.floor_char_boundary(MAX_SEARCH_BYTES)].contains("Spe") {
            return Some(Stat::Spe);
        }
        parse_stat_name(name)
    }

    fn assign_stat(
        &mut self,
        context: &mut Context<'_>,
        stat: Stat,
        name: &str,
        value: Option<i32>,
        sign: Option<char>,
    ) {
        match sign {
            Some('+') => self.raised_stat = Some(stat),
            Some(_) => self.lowered_stat = Some(stat),
            None => {}
        }
        if let Some(value) = value {
            if self.is_specified[stat] && self.values[stat] != value {
                context.reject_value(codes::GIVEN_TWICE, name, "stat", "occurs twice on this line");
            }
            self.values[stat] = value;
            self.is_specified[stat] = true;
        }
    }

    fn assign_unnamed_values(&mut self, context: &mut Context<'_>) {
        match self.unnamed_values.as_slice().try_into() {
            Ok(values) if self.is_specified == ByStat::from_value(false) => self.values = ByStat(values),
            _ => {
                let message = format!("{} has a number with no stat", quote_text(self.text));
                let error = Diagnostic::error(codes::BAD_STAT, context.get_span(self.text), message);
                context.report_diagnostic(
                    error.with_hint("write a stat after each number, or write all six numbers in order"),
                );
            }
        }
    }

    /// Assigns the nature from the signs or from `suffix`. These and any earlier line must agree.
    fn assign_nature(&self, context: &mut Context<'_>, suffix: &str) -> NatureSigns {
        let dex = context.dex;
        let named_nature = dex.find_id::<NatureId>(suffix);
        let is_total = suffix.bytes().all(|byte| byte.is_ascii_digit());
        if !is_total && named_nature.is_none() {
            if starts_with_stat_term(suffix) || find_similar_name::<NatureId>(suffix, dex).is_some() {
                context.report_diagnostic(create_unrecognized_error(suffix, context.get_span(suffix), None));
            } else {
                context.warn_skipped(suffix, "text", "is not a nature");
            }
        }
        let has_signs = self.raised_stat.is_some() || self.lowered_stat.is_some();
        let matches_signs = |nature: &Nature| {
            nature.increased_stat.to_option() == self.raised_stat
                && nature.decreased_stat.to_option() == self.lowered_stat
        };
        let signed_nature = if has_signs {
            dex.list_ids().find(|&id| dex.get_current_row::<Nature>(id).is_some_and(matches_signs))
        } else {
            None
        };
        let Some(nature) = named_nature.or(signed_nature) else {
            return if has_signs { NatureSigns::Incomplete } else { NatureSigns::AbsentOrComplete };
        };
        let previous_nature = context.get_set().nature.clone();
        if signed_nature.is_some_and(|signed_nature| signed_nature != nature) {
            context.reject_value(codes::GIVEN_TWICE, suffix, "nature", "contradicts the `+` and `-` signs");
        } else if previous_nature.is_none() {
            let span = context.get_span(if named_nature.is_some() { suffix } else { self.text });
            let set = context.get_set();
            set.nature = Some(nature.into());
            set.source.nature = span;
        } else if previous_nature != Some(nature.into()) {
            context.reject_value(codes::GIVEN_TWICE, self.text, "line", "contradicts the set's nature");
        }
        NatureSigns::AbsentOrComplete
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, '/' | ',' | ';' | '|')
}

fn is_sign(character: char) -> bool {
    matches!(character, '+' | '-' | '–' | '−')
}

/// Splits `text` at the first character that does not satisfy `predicate`.
fn split_while(text: &str, predicate: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !predicate(character)).unwrap_or(text.len()))
}
