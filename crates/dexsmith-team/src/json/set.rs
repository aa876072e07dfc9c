//! Parses one set from a JSON object.

use std::borrow::Cow;

use dexsmith_dex::{MoveId, SpeciesId};
use dexsmith_json::{ParseError, Tokenizer};

use super::{
    field_value::{parse_dv_object, parse_field_value},
    object_kind::{
        contains_set, find_nested_moves, is_set_object, is_species_entry, list_entries, peek_first_string, peek_string,
    },
};
use crate::{
    codes,
    parse::{
        context::{Context, NO_SPECIES},
        keywords::{FieldMask, MOVES, parse_field_name, parse_unused_label},
        name_lookup::find_name,
        unknown_label::{create_unrecognized_error, infer_field, infer_field_from_value},
        value::NameStyle,
    },
    set::TeamFormat,
    set_field::SetField,
    text::to_keyword_id,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    Set,
    /// The object contains sets. The tokenizer and the context must be restored before it is parsed again.
    Container,
}

/// Parses the object at `tokenizer` into the current set, unless it is a container.
#[inline]
pub fn parse_set(tokenizer: &mut Tokenizer<'_>, context: &mut Context<'_>) -> Result<ObjectKind, ParseError> {
    let object = *tokenizer;
    let mut specified_fields = FieldMask::default();
    let mut unknown_entries = Vec::new();
    tokenizer.increment_depth()?;
    let mut is_first = !tokenizer.consume_text(r#"{"name":"#);
    if !is_first {
        parse_field_value(tokenizer, context, SetField::Nickname)?;
        parse_fields_in_canonical_order(tokenizer, context, &mut specified_fields)?;
    }
    while let Some(key) = tokenizer.read_key(std::mem::take(&mut is_first))? {
        match parse_field_name(&key) {
            // A `nickname` key takes precedence over `name`.
            Some(SetField::Nickname) if key == "name" && specified_fields.contains(SetField::Nickname) => {
                tokenizer.skip_value()?;
            }
            Some(field) => {
                let is_repeatable = key == "name" || key.ends_with(|character: char| character.is_ascii_digit());
                if !is_repeatable && !specified_fields.insert(field) {
                    context.reject_value(
                        codes::GIVEN_TWICE,
                        &key,
                        "key",
                        &format!("specifies this set's {field} again"),
                    );
                }
                parse_field_value(tokenizer, context, field)?;
            }
            None if unknown_entries.is_empty()
                && !specified_fields.contains(SetField::Species)
                && !is_set_object(object, context.dex) =>
            {
                return Ok(ObjectKind::Container);
            }
            None => {
                unknown_entries.push((key, *tokenizer));
                tokenizer.skip_value()?;
            }
        }
    }
    tokenizer.decrement_depth();
    if context.get_set().species == NO_SPECIES {
        assign_species_from_other_key(object, context, specified_fields, &mut unknown_entries);
    }
    for (key, value) in unknown_entries {
        if context.get_set().moves.is_empty() && find_nested_moves(value).is_some() {
            parse_nested_fields(value, context, &mut specified_fields)?;
        } else {
            parse_unknown_entry(&key, value, context, specified_fields)?;
        }
    }
    context.get_set().source.team_format = TeamFormat::Json;
    Ok(ObjectKind::Set)
}

/// Parses keys while they are in the order that Showdown or dexsmith writes, which needs no lookup.
#[inline(always)]
fn parse_fields_in_canonical_order(
    tokenizer: &mut Tokenizer<'_>,
    context: &mut Context<'_>,
    specified_fields: &mut FieldMask,
) -> Result<(), ParseError> {
    macro_rules! try_keys {
        ($($key:literal $field:expr),+) => {$(
            if !specified_fields.contains($field) && tokenizer.consume_text(concat!(",\"", $key, "\":")) {
                specified_fields.insert($field);
                parse_field_value(tokenizer, context, $field)?;
            }
        )+};
    }
    use SetField::*;
    try_keys!(
        "species" Species, "gender" Gender, "item" Item, "ability" Ability, "moves" MOVES, "nature" Nature, "evs" Evs,
        "gender" Gender, "nature" Nature, "ivs" Ivs, "moves" MOVES, "shiny" Shiny, "level" Level, "happiness" Happiness,
        "hpType" HiddenPower, "pokeball" Ball, "gigantamax" Gigantamax, "dynamaxLevel" DynamaxLevel, "teraType" TeraType
    );
    Ok(())
}

/// Takes the species from `pokemon`, or else from whichever of `name`, `speciesId` and `id` names one, or from `name`.
#[cold]
fn assign_species_from_other_key(
    object: Tokenizer<'_>,
    context: &mut Context<'_>,
    specified_fields: FieldMask,
    unknown_entries: &mut Vec<(Cow<'_, str>, Tokenizer<'_>)>,
) {
    let dex = context.dex;
    let find_entry = |key_id: &str| {
        let (key, value) = list_entries(object).find(|(key, _)| to_keyword_id(key) == key_id)?;
        let name = if key_id != "pokemon" || is_species_entry(&key, value) {
            peek_string(value)
        } else {
            list_entries(value).find(|(key, _)| key == "name").and_then(|(_, value)| peek_string(value))
        };
        Some((key, name.filter(|name| !name.is_empty())?))
    };
    let is_known = |(_, name): &(Cow<'_, str>, Cow<'_, str>)| find_name::<SpeciesId>(name, dex).is_some();
    let known_entry = || ["name", "speciesid", "id"].into_iter().filter_map(find_entry).find(is_known);
    let Some((species_key, name)) = find_entry("pokemon").or_else(known_entry).or_else(|| find_entry("name")) else {
        return;
    };
    context.assign_field(SetField::Species, &name, NameStyle::Spaced);
    unknown_entries.retain(|(key, _)| *key != species_key);
    let is_name_key = species_key.eq_ignore_ascii_case("name");
    if is_name_key
        && (species_key != "name" || !specified_fields.contains(SetField::Nickname))
        && context.get_set().nickname == name
    {
        context.get_set().nickname.clear();
    }
}

/// Parses the inner `object` of `{"species": …, "set": {"moves": …}}` into the current set.
#[cold]
fn parse_nested_fields(
    object: Tokenizer<'_>,
    context: &mut Context<'_>,
    specified_fields: &mut FieldMask,
) -> Result<(), ParseError> {
    for (key, mut value) in list_entries(object) {
        match parse_field_name(&key) {
            // The inner `name` is that of the set, and the outer object has named the species.
            Some(SetField::Nickname | SetField::Species) => context.warn_skipped(&key, "key", "is in a nested object"),
            Some(field) if specified_fields.insert(field) || field == MOVES => {
                parse_field_value(&mut value, context, field)?;
            }
            Some(field) => {
                context.reject_value(codes::GIVEN_TWICE, &key, "key", &format!("specifies this set's {field} again"));
            }
            None => parse_unknown_entry(&key, value, context, *specified_fields)?,
        }
    }
    Ok(())
}

/// Skips an entry that no battle uses. An entry that seems to be the only source of a field is an error.
#[cold]
fn parse_unknown_entry(
    key: &str,
    mut value: Tokenizer<'_>,
    context: &mut Context<'_>,
    specified_fields: FieldMask,
) -> Result<(), ParseError> {
    let dex = context.dex;
    if key == "dvs" && !specified_fields.contains(SetField::Ivs) {
        return parse_dv_object(&mut value, context);
    }
    let entry_value = value;
    let text = match peek_first_string(find_nested_moves(value).unwrap_or(value)) {
        Some(text) => text,
        None => value.skip_value()?.into(),
    };
    let is_empty = matches!(&*text, "" | "null" | "false" | "[]" | "{}");
    let field = if is_empty || parse_unused_label(key).is_some() { None } else { infer_field(key, &text, dex) };
    let is_only_source = field.is_some_and(|field| match field {
        SetField::Species => {
            !to_keyword_id(key).starts_with("species")
                && !to_keyword_id(context.get_set().species.get_text(dex)).ends_with(&to_keyword_id(&text))
        }
        MOVES if infer_field_from_value(&text, dex) == Some(MOVES) => {
            find_name::<MoveId>(&text, dex).is_none_or(|id| !context.get_set().has_move(id))
        }
        MOVES => context.get_set().moves.is_empty(),
        _ => !specified_fields.contains(field),
    });
    let hides_moves = context.get_set().moves.is_empty() && contains_set(entry_value, dex);
    if is_only_source || hides_moves {
        context.report_diagnostic(create_unrecognized_error(key, context.get_span(key), field));
    } else {
        context.warn_skipped(key, "key", "is not a field of a set");
    }
    Ok(())
}
