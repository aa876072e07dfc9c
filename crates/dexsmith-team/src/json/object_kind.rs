//! Decides whether a JSON object is a set or a container of sets. Each function looks ahead on a copy of the tokenizer.

use std::borrow::Cow;

use dexsmith_dex::{Dex, SpeciesId};
use dexsmith_json::{Peek, Tokenizer};

use crate::{
    parse::{
        keywords::{MOVES, parse_field_name},
        name_lookup::find_name,
        unknown_label::infer_field_from_value,
    },
    set_field::SetField,
    text::{keyword_table, to_keyword_id},
};

keyword_table! {
    fn find_team_key -> () {
        "data" | "team" | "teams" | "sets" | "set" | "pokemon" | "pokemons" | "paste" | "members" | "party" | "roster"
        | "decklist" | "teamlist" | "mons" | "log" => (),
    }
}

/// Returns `true` for the keys under which other tools store one team or several.
pub fn is_team_key(key: &str) -> bool {
    find_team_key(key).is_some()
}

/// Returns `true` for `"pokemon": "Mew"`, as opposed to a team in a string under that key.
pub fn is_species_entry(key: &str, value: Tokenizer<'_>) -> bool {
    to_keyword_id(key) == "pokemon"
        && peek_string(value).is_some_and(|text| !text.contains(['\n', '\r', '|', '@', '{']))
}

/// Returns `true` if the object at `object` is one set.
#[cold]
pub fn is_set_object(object: Tokenizer<'_>, dex: &Dex) -> bool {
    let has_entry = |predicate: &dyn Fn(&str, Tokenizer<'_>) -> bool| {
        list_entries(object).any(|(key, value)| predicate(&key, value))
    };
    if has_entry(&|key, value| parse_field_name(key) == Some(SetField::Species) || is_species_entry(key, value)) {
        return true;
    }
    let has_known_name = |value: Tokenizer<'_>| {
        peek_first_string(value).is_some_and(|name| infer_field_from_value(&name, dex).is_some())
    };
    if has_entry(&|key, value| is_set_key(key) && has_known_name(value)) {
        return true;
    }
    let has_nested_fields = |value: Tokenizer<'_>| find_nested_moves(value).is_some() && !has_own_species(value, dex);
    if has_entry(&|key, value| is_species_name_entry(key, value, dex))
        && has_entry(&|_, value| has_nested_fields(value))
    {
        return true;
    }
    let is_move_list = |key: &str| matches!(parse_field_name(key), Some(SetField::Move(_)));
    if has_entry(&|key, value| !is_move_list(key) && contains_set(value, dex)) {
        return false;
    }
    has_entry(&|key, _| is_set_key(key))
        || (!has_entry(&|key, _| is_team_key(key)) && has_entry(&|key, value| is_species_name_entry(key, value, dex)))
}

/// Returns `true` if the value at `value` has, at any depth, an object with the keys of a set.
#[cold]
pub fn contains_set(mut value: Tokenizer<'_>, dex: &Dex) -> bool {
    /// Stops at the first set, and consumes the value otherwise.
    fn search_value(
        tokenizer: &mut Tokenizer<'_>,
        dex: &Dex,
        is_found: &mut bool,
    ) -> Result<(), dexsmith_json::ParseError> {
        match tokenizer.peek_value()? {
            Peek::Array => tokenizer.for_each_element(|tokenizer, _| search_value(tokenizer, dex, is_found)),
            Peek::Object => tokenizer.for_each_entry(|tokenizer, key| {
                *is_found = is_set_key(&key)
                    || is_species_entry(&key, *tokenizer)
                    || is_species_name_entry(&key, *tokenizer, dex);
                if *is_found { Err(dexsmith_json::ParseError::Aborted) } else { search_value(tokenizer, dex, is_found) }
            }),
            _ => tokenizer.skip_value().map(drop),
        }
    }
    let mut is_found = false;
    search_value(&mut value, dex, &mut is_found).is_err() && is_found
}

/// Returns the position of the moves in `value`, if that is an object that has them.
pub fn find_nested_moves(mut value: Tokenizer<'_>) -> Option<Tokenizer<'_>> {
    if value.peek_value().ok()? != Peek::Object {
        return None;
    }
    list_entries(value).find(|(key, _)| parse_field_name(key) == Some(MOVES)).map(|(_, moves)| moves)
}

fn has_own_species(object: Tokenizer<'_>, dex: &Dex) -> bool {
    list_entries(object).any(|(key, value)| {
        parse_field_name(&key) == Some(SetField::Species)
            || is_species_entry(&key, value)
            || is_species_name_entry(&key, value, dex)
    })
}

/// Lists each key of the object at `object` with the position of its value, up to any syntax error.
pub fn list_entries<'a>(mut object: Tokenizer<'a>) -> impl Iterator<Item = (Cow<'a, str>, Tokenizer<'a>)> {
    let mut is_first = true;
    std::iter::from_fn(move || {
        if std::mem::take(&mut is_first) {
            object.increment_depth().ok()?;
            return Some((object.read_key(true).ok()??, object));
        }
        object.skip_value().ok()?;
        Some((object.read_key(false).ok()??, object))
    })
    .fuse()
}

/// Returns the value at `value` if it is a string.
pub fn peek_string(mut value: Tokenizer<'_>) -> Option<Cow<'_, str>> {
    if value.peek_value().ok()? == Peek::String { value.read_string().ok() } else { None }
}

/// Returns the value at `value` if it is a string, or its first element if that is a string.
pub fn peek_first_string(mut value: Tokenizer<'_>) -> Option<Cow<'_, str>> {
    if value.peek_value().ok()? == Peek::Array {
        value.advance_element(true).ok()??;
    }
    peek_string(value)
}

/// Returns `true` for the keys that occur in a set, and not in a team or a trainer.
fn is_set_key(key: &str) -> bool {
    matches!(
        parse_field_name(key),
        Some(
            SetField::Species
                | SetField::Move(_)
                | SetField::Item
                | SetField::Ability
                | SetField::Nature
                | SetField::Evs
        )
    )
}

fn is_species_name_entry(key: &str, value: Tokenizer<'_>, dex: &Dex) -> bool {
    (key.eq_ignore_ascii_case("name") || key.eq_ignore_ascii_case("id"))
        && peek_string(value).is_some_and(|name| find_name::<SpeciesId>(&name, dex).is_some())
}
