//! Infers whether an unknown label or JSON key holds data that a battle uses.

use dexsmith_dex::{AbilityId, Dex, ItemId, MoveId, NatureId, TypeId};
use dexsmith_diagnostic::{Diagnostic, Span, quote_text};

use super::{
    keywords::{MOVES, parse_field_name, parse_stat_name},
    name_lookup::{find_name, is_similar_id},
};
use crate::{codes, set_field::SetField, text::to_keyword_id};

/// Returns the field that an unknown `label` with `value` probably describes.
#[cold]
pub fn infer_field(label: &str, value: &str, dex: &Dex) -> Option<SetField> {
    infer_field_from_label(label, value).or_else(|| infer_field_from_value(value, dex))
}

/// Returns the field whose label is similar to `label`, or is one of its words.
pub fn infer_field_from_label(label: &str, value: &str) -> Option<SetField> {
    let label_id = to_keyword_id(label);
    if matches!(label_id.as_str(), "form" | "forme" | "formname") {
        let is_default_forme =
            matches!(to_keyword_id(value).as_str(), "" | "0" | "normal" | "base" | "default" | "none");
        return (!is_default_forme).then_some(SetField::Species);
    }
    if let Some(field) = find_similar_field(label) {
        return Some(field);
    }
    let is_stat_label = label_id.len() > 1 && parse_stat_name(label).is_some();
    if is_stat_label || matches!(label_id.as_str(), "spread" | "dvs") {
        return Some(SetField::Evs);
    }
    let is_generic = |field: &SetField| matches!(field, SetField::Nickname | SetField::Species);
    split_label_words(label).iter().filter_map(|word| parse_field_name(word)).find(|field| !is_generic(field))
}

/// Returns the field whose label `label` is a misspelling of.
pub fn find_similar_field(label: &str) -> Option<SetField> {
    const FIELD_LABELS: &str = "ability nature level shiny item helditem teratype happiness friendship gender move moves \
        species nickname gigantamax dynamaxlevel hiddenpower pokeball";
    let label_id = to_keyword_id(label);
    FIELD_LABELS.split(' ').find(|field_label| is_similar_id(&label_id, field_label)).and_then(parse_field_name)
}

/// Returns the field for which the first entry of `value` is a known name.
pub fn infer_field_from_value(value: &str, dex: &Dex) -> Option<SetField> {
    let name = value.split([',', '/']).next().unwrap_or(value).trim();
    // Psychic is both a type and a move.
    if name.is_empty() || dex.find_id::<TypeId>(name).is_some() {
        None
    } else if find_name::<MoveId>(name, dex).is_some() {
        Some(MOVES)
    } else if find_name::<ItemId>(name, dex).is_some() {
        Some(SetField::Item)
    } else if find_name::<AbilityId>(name, dex).is_some() {
        Some(SetField::Ability)
    } else {
        find_name::<NatureId>(name, dex).map(|_| SetField::Nature)
    }
}

/// Creates the error for `text`, which seems to describe `field` but cannot be parsed as it.
#[cold]
pub fn create_unrecognized_error(text: &str, span: Span, field: Option<SetField>) -> Diagnostic {
    let message = format!("{} could be part of a set, but has no unambiguous meaning", quote_text(text));
    let hint = match field {
        Some(SetField::Species) => "write the species and its forme as one name, such as Rotom-Wash".into(),
        Some(field) => format!("if it specifies the set's {field}, write it in the standard form; otherwise remove it"),
        None => "correct it or remove it; a line that starts with `//` is a comment".into(),
    };
    Diagnostic::error(codes::UNRECOGNIZED_TEXT, span, message).with_hint(hint)
}

/// Splits `Held Item`, `held_item` and `heldItem` into words.
fn split_label_words(label: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in label.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced.split(|character: char| !character.is_alphabetic()).map(String::from).collect()
}
