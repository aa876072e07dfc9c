//! Interpretation of a key that an object's schema does not have.

use dexsmith_diagnostic::{Diagnostic, DiagnosticCollector, Span, find_closest_matches, format_suggestion, quote_text};

use super::{
    document::{ExactTurnKey, ScriptKey, SetKey},
    event::{EventKey, StageKey},
    key_set::KeySet,
    schema::ObjectSchema,
};
use crate::{codes, diagnostics::ScriptDiagnostics, typo::find_intended};

/// Keys and their synonyms, which are in normalized form. Each applies to the objects that have the key.
const KEY_SYNONYMS: [(&str, &[&str]); 15] = [
    ("name", &["nickname", "nick"]),
    ("level", &["lv", "lvl"]),
    ("gender", &["sex"]),
    ("item", &["helditem"]),
    ("evs", &["ev"]),
    ("ivs", &["iv"]),
    ("teraType", &["tera"]),
    ("hpType", &["hiddenpower", "hiddenpowertype"]),
    ("generation", &["gen"]),
    ("gametype", &["battletype"]),
    ("atk", &["attack"]),
    ("def", &["defense", "defence"]),
    ("spa", &["spatk", "specialattack"]),
    ("spd", &["spdef", "specialdefense"]),
    ("spe", &["speed"]),
];

/// The index of the property that a key resolves to.
pub(super) enum KeyMatch {
    /// The key differs at most in letter case and separators.
    Equivalent(u8),
    /// The key is a misspelling or a synonym.
    Misspelled(u8),
    Unknown,
}

fn normalize_key(key: &str) -> String {
    key.to_lowercase().replace(['_', '-', ' ', '.', '\u{a0}'], "")
}

fn list_normalized_keys(schema: &ObjectSchema) -> Vec<String> {
    schema.properties.iter().map(|property| normalize_key(property.key)).collect()
}

#[cold]
pub(super) fn match_inexact_key(schema: &ObjectSchema, key: &str) -> KeyMatch {
    let normalized_key = normalize_key(key);
    let schema_keys = list_normalized_keys(schema);
    let candidates = schema_keys.iter().map(String::as_str).zip(0..);
    if let Some((_, index)) = candidates.clone().find(|&(schema_key, _)| schema_key == normalized_key) {
        return KeyMatch::Equivalent(index);
    }
    if is_extra_battler(schema, &normalized_key) {
        return KeyMatch::Unknown;
    }
    let synonym_entry = KEY_SYNONYMS.iter().find(|(_, synonyms)| synonyms.contains(&&*normalized_key));
    let synonym_index = synonym_entry.and_then(|(schema_key, _)| (schema.find_index)(schema_key));
    synonym_index.or_else(|| find_intended(&normalized_key, candidates)).map_or(KeyMatch::Unknown, KeyMatch::Misspelled)
}

fn is_extra_battler(schema: &ObjectSchema, normalized_key: &str) -> bool {
    schema == ScriptKey::get_schema()
        && normalized_key.strip_prefix("battler").is_some_and(|number| number.parse::<u8>().is_ok())
}

pub(super) fn describe_unknown_key(key: &str) -> String {
    format!("unknown key {}", quote_text(key))
}

/// Reports a key that matches no property. Adds the keys that it may resolve to to `seen_keys`, so that they are not
/// also reported as missing.
#[cold]
pub(super) fn report_unknown_key(
    schema: &ObjectSchema,
    key: &str,
    span: Span,
    seen_keys: &mut KeySet,
    diagnostics: &mut DiagnosticCollector,
) {
    let normalized_key = normalize_key(key);
    if is_extra_battler(schema, &normalized_key) {
        let message = format!("{} is not one of the four battlers", quote_text(key));
        return diagnostics.report_error(codes::TOO_MANY_PEOPLE, span, message, "a script has battler1 to battler4");
    }
    if schema == ExactTurnKey::get_schema() && (EventKey::get_schema().find_index)(key).is_some() {
        if seen_keys.is_empty() {
            diagnostics.report_error(
                codes::WRONG_VALUE,
                span,
                "expected a turn, found an event",
                "put each turn's events in a list",
            );
        }
        *seen_keys |= KeySet::from_index(ExactTurnKey::Exact.into());
        return;
    }
    let schema_keys = list_normalized_keys(schema);
    let similar_indexes: Vec<u8> =
        find_closest_matches(&normalized_key, schema_keys.iter().map(String::as_str).zip(0..));
    let default_hint =
        if schema == EventKey::get_schema() { "use `message` or `note` for what has no key" } else { "remove it" };
    let hint = format_suggestion(similar_indexes.iter().map(|&index| schema.get_property(index).key))
        .unwrap_or_else(|| default_hint.into());
    // Ignoring the key could change the replay. A set is exempt, because other tools add keys to sets.
    let is_error = [EventKey::get_schema(), StageKey::get_schema()].contains(&schema)
        || (!similar_indexes.is_empty() && schema != SetKey::get_schema());
    let create_diagnostic = if is_error { Diagnostic::error } else { Diagnostic::warning };
    diagnostics.add_diagnostic(create_diagnostic(codes::BAD_KEY, span, describe_unknown_key(key)).with_hint(hint));
    if is_error {
        seen_keys.extend(similar_indexes.into_iter().map(KeySet::from_index));
    }
}
