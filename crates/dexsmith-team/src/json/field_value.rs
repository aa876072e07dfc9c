//! Parses the JSON value of one field of a set.

use std::borrow::Cow;

use dexsmith_dex::{ByStat, Stat};
use dexsmith_diagnostic::Diagnostic;
use dexsmith_json::{ParseError, Peek, Tokenizer};

use super::object_kind::{list_entries, peek_string};
use crate::{
    codes,
    parse::{
        context::Context,
        keywords::{MOVES, get_stat_defaults, parse_field_name, parse_stat_name},
        stat_line::parse_stat_line,
        value::NameStyle,
    },
    set_field::{Alternative, AlternativeValue, SetField},
    text::trim_spaces,
};

#[inline(always)]
pub fn parse_field_value(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    field: SetField,
) -> Result<(), ParseError> {
    let text = match (tokenizer.peek_value()?, field) {
        (Peek::Null, _) => return tokenizer.read_literal().map(drop),
        (Peek::Array, SetField::Move(_)) => {
            return tokenizer.for_each_element(|tokenizer, peek| parse_move_slot(tokenizer, context, peek));
        }
        (Peek::Object, SetField::Evs | SetField::Ivs) => return parse_stat_object(tokenizer, context, field),
        (_, SetField::Move(_) | SetField::Evs | SetField::Ivs) | (Peek::Array | Peek::Object, _) => {
            return parse_noncanonical_value(tokenizer, context, field);
        }
        (Peek::String, _) => read_string(tokenizer, context)?,
        (Peek::True | Peek::False, SetField::Shiny | SetField::Gigantamax) => tokenizer.read_literal()?.into(),
        // Showdown compatibility: `RandomGen1Teams.randomSet` writes the gender as `false`.
        (Peek::False, SetField::Gender) => return tokenizer.read_literal().map(drop),
        (Peek::True | Peek::False, _) => return parse_noncanonical_value(tokenizer, context, field),
        _ => tokenizer.read_literal()?.into(),
    };
    context.assign_field(field, trim_spaces(&text), NameStyle::Spaced);
    Ok(())
}

/// Skips a value of the wrong type, and reports that `subject` must be `expected_type`.
#[cold]
pub fn reject_value_type(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    subject: &str,
    expected_type: &str,
) -> Result<(), ParseError> {
    let span = context.get_span(tokenizer.skip_value()?);
    context.report_diagnostic(Diagnostic::error(
        codes::BAD_JSON,
        span,
        format!("in JSON, {subject} must be {expected_type}"),
    ));
    Ok(())
}

/// Parses the forms that other tools use: lists of alternatives, names in objects, and stats or moves in strings.
#[cold]
fn parse_noncanonical_value(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    field: SetField,
) -> Result<(), ParseError> {
    let subject = format!("a set's {field}");
    match (tokenizer.peek_value()?, field) {
        (Peek::String, SetField::Move(_)) => {
            for name in read_string(tokenizer, context)?.split(',') {
                context.assign_field(MOVES, trim_spaces(name), NameStyle::Spaced);
            }
            Ok(())
        }
        (_, SetField::Move(_)) => reject_value_type(tokenizer, context, &subject, "an array"),
        (Peek::String, SetField::Evs | SetField::Ivs) => {
            let text = read_string(tokenizer, context)?;
            parse_stat_line(context, field, &text);
            Ok(())
        }
        (Peek::Array, SetField::Evs | SetField::Ivs) => parse_stat_array(tokenizer, context, field),
        (_, SetField::Evs | SetField::Ivs) => reject_value_type(tokenizer, context, &subject, "an object"),
        _ => parse_choices(tokenizer, context, field, &subject),
    }
}

#[inline(always)]
fn parse_move_slot(tokenizer: &mut Tokenizer<'_>, context: &mut Context<'_>, peek: Peek) -> Result<(), ParseError> {
    match peek {
        Peek::String => {
            read_string(tokenizer, context).map(|name| context.assign_field(MOVES, &name, NameStyle::Spaced))
        }
        Peek::Null => tokenizer.read_literal().map(drop),
        _ => {
            let field = SetField::Move(context.get_set().moves.len());
            parse_choices(tokenizer, context, field, "each of a set's moves")
        }
    }
}

/// Parses a name in an object, or an array of the value followed by its alternatives.
#[cold]
fn parse_choices(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    field: SetField,
    subject: &str,
) -> Result<(), ParseError> {
    let start = tokenizer.unread_text;
    let mut choice_count = 0;
    let mut parse_choice = |tokenizer: &mut Tokenizer<'_>, peek: Peek| {
        let name = match peek {
            Peek::Object => find_name_in_object(*tokenizer, field),
            Peek::String => peek_string(*tokenizer),
            // The braces copy the tokenizer, so that the value is not consumed.
            _ if peek.is_num() && field == SetField::Level => Some({ *tokenizer }.read_literal()?.into()),
            _ => None,
        };
        let Some(name) = name else { return reject_value_type(tokenizer, context, subject, "a string") };
        context.fallback_span = context.get_span(tokenizer.skip_value()?);
        if choice_count == 0 {
            context.assign_field(field, trim_spaces(&name), NameStyle::Spaced);
        } else {
            context.add_alternative(field, &name);
        }
        choice_count += 1;
        Ok(())
    };
    match tokenizer.peek_value()? {
        Peek::Array => tokenizer.for_each_element(&mut parse_choice)?,
        peek => parse_choice(tokenizer, peek)?,
    }
    if choice_count > 1 {
        context.warn_first_alternative(tokenizer.get_consumed_text(start));
    }
    Ok(())
}

/// Finds the name in `{"name": "Surf"}`, `{"move": "Surf"}` or `{"id": "surf"}`.
fn find_name_in_object(object: Tokenizer<'_>, field: SetField) -> Option<Cow<'_, str>> {
    let field = if let SetField::Move(_) = field { MOVES } else { field };
    let find_string = |is_key: &dyn Fn(&str) -> bool| {
        list_entries(object).find_map(|(key, value)| if is_key(&key) { peek_string(value) } else { None })
    };
    find_string(&|key| key == "name" || parse_field_name(key) == Some(field))
        .or_else(|| find_string(&|key| key == "id"))
}

#[inline(always)]
fn read_string<'a>(tokenizer: &mut Tokenizer<'a>, context: &mut Context<'_>) -> Result<Cow<'a, str>, ParseError> {
    let start = tokenizer.unread_text;
    let string = tokenizer.read_string()?;
    if let Cow::Owned(_) = string {
        context.fallback_span = context.get_span(tokenizer.get_consumed_text(start));
    }
    Ok(string)
}

/// Parses all six stats in order, as programs write them. Returns them with the tokenizer after the object.
#[inline(never)]
fn parse_canonical_stat_object(mut tokenizer: Tokenizer<'_>) -> Option<(ByStat<i32>, Tokenizer<'_>)> {
    macro_rules! read_after_keys {
        ($($key:literal),+) => { ByStat([$(if tokenizer.consume_text($key) { tokenizer.read_small_integer()? } else { return None }),+]) };
    }
    let values = read_after_keys!(r#"{"hp":"#, r#","atk":"#, r#","def":"#, r#","spa":"#, r#","spd":"#, r#","spe":"#);
    tokenizer.consume_text("}").then_some((values, tokenizer))
}

#[inline]
fn parse_stat_object(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    field: SetField,
) -> Result<(), ParseError> {
    let start = tokenizer.unread_text;
    let values = if let Some((values, advanced_tokenizer)) = parse_canonical_stat_object(*tokenizer) {
        *tokenizer = advanced_tokenizer;
        values
    } else {
        read_stat_object(tokenizer, context, get_stat_defaults(field))?
    };
    context.assign_stats(field, values, tokenizer.get_consumed_text(start));
    Ok(())
}

/// Parses the damage calculator's `dvs`, which are half of the IVs.
#[cold]
pub fn parse_dv_object(tokenizer: &mut Tokenizer<'_>, context: &mut Context<'_>) -> Result<(), ParseError> {
    const MAX_DV: i32 = 15;
    if tokenizer.peek_value()? != Peek::Object {
        return reject_value_type(tokenizer, context, "a set's DVs", "an object");
    }
    let start = tokenizer.unread_text;
    let dvs = read_stat_object(tokenizer, context, (ByStat::from_value(MAX_DV), "DV"))?;
    let ivs = dvs.0.map(|dv| if dv == MAX_DV { 2 * dv + 1 } else { dv.saturating_mul(2) });
    context.assign_stats(SetField::Ivs, ByStat(ivs), tokenizer.get_consumed_text(start));
    Ok(())
}

fn read_stat_object(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    (mut values, noun): (ByStat<i32>, &str),
) -> Result<ByStat<i32>, ParseError> {
    let mut is_specified = ByStat::from_value(false);
    let mut is_first = true;
    while let Some(key) = tokenizer.read_key(std::mem::take(&mut is_first))? {
        let stat = parse_stat_key(&key);
        match stat {
            Some(stat) if is_specified[stat] => context.reject_value(codes::GIVEN_TWICE, &key, "stat", "occurs twice"),
            Some(stat) => is_specified[stat] = true,
            None => context.reject_value(codes::BAD_STAT, &key, "key", "is not a stat"),
        }
        if let (Some(value), Some(stat)) = (read_integer(tokenizer, context, noun)?, stat) {
            values[stat] = value;
        }
    }
    Ok(values)
}

/// Accepts the damage calculator's two-letter keys too.
#[inline]
fn parse_stat_key(key: &str) -> Option<Stat> {
    match key {
        "at" => Some(Stat::Atk),
        "df" => Some(Stat::Def),
        "sa" | "sl" => Some(Stat::SpA),
        "sd" => Some(Stat::SpD),
        "sp" => Some(Stat::Spe),
        _ => parse_stat_name(key),
    }
}

/// Parses six numbers, or a list of alternative stat objects.
fn parse_stat_array(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    field: SetField,
) -> Result<(), ParseError> {
    let start = tokenizer.unread_text;
    let (default_values, noun) = get_stat_defaults(field);
    let mut numbers = Vec::new();
    let mut spreads = Vec::new();
    tokenizer.for_each_element(|tokenizer, peek| {
        let element_start = tokenizer.unread_text;
        if peek == Peek::Object {
            let values = read_stat_object(tokenizer, context, (default_values, noun))?;
            spreads.push((values, context.get_span(tokenizer.get_consumed_text(element_start))));
        } else {
            numbers.push(read_integer(tokenizer, context, noun)?.unwrap_or(default_values.0[0]));
        }
        Ok(())
    })?;
    let text = tokenizer.get_consumed_text(start);
    match (&spreads[..], numbers.as_slice().try_into()) {
        ([], Ok(values)) => context.assign_stats(field, ByStat(values), text),
        ([(values, _), alternatives @ ..], _) if numbers.is_empty() => {
            context.assign_stats(field, *values, text);
            let create_value = if field == SetField::Evs { AlternativeValue::Evs } else { AlternativeValue::Ivs };
            let create_alternative = |&(values, span)| Alternative { value: create_value(values), span };
            context.get_set().source.alternatives.extend(alternatives.iter().map(create_alternative));
            if !alternatives.is_empty() {
                context.warn_first_alternative(text);
            }
        }
        _ => context.reject_value(codes::BAD_STAT, text, "array", "does not have six numbers"),
    }
    Ok(())
}

#[inline(always)]
fn read_integer(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    noun: &str,
) -> Result<Option<i32>, ParseError> {
    Ok(match tokenizer.peek_value()? {
        peek if peek.is_num() => context.parse_integer(tokenizer.read_literal()?, noun),
        Peek::Null => tokenizer.read_literal().map(|_| None)?,
        Peek::String => read_string(tokenizer, context).map(|text| context.parse_integer(&text, noun))?,
        _ => tokenizer.skip_value().map(|text| context.parse_integer(text, noun))?,
    })
}
