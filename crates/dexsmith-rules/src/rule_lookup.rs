//! Finds formats and rules by name or ID.

use dexsmith_dex::{Dex, Game, Rule, RuleId, normalize_name};
use dexsmith_diagnostic::find_closest_matches;

use crate::format_error::FormatError;

/// The maximum nesting of included rules and of base formats. Deeper nesting is treated as a cycle.
pub(crate) const MAX_INCLUDE_DEPTH: usize = 16;

/// A shorter input occurs in unrelated format IDs by chance.
const MIN_SUBSTRING_LENGTH: usize = 5;
const MAX_SUGGESTION_COUNT: usize = 3;

/// Returns the definition of a rule in `game`. The formats of a formats file are defined in every game.
pub fn find_rule(game: &Game, id: RuleId) -> Option<&Rule> {
    // The format of a file can replace a retired format, which every game has.
    game.get_dex().get_current_row::<Rule>(id).filter(|rule| rule.is_from_file.is_set()).or_else(|| game.get_row(id))
}

/// Lists `format`, its base format, the base of that, and so on.
pub(crate) fn list_base_chain<'a>(format: &'a Rule, dex: &'a Dex) -> impl Iterator<Item = &'a Rule> {
    std::iter::successors(Some(format), |format| dex.get_current_row(format.base_format.to_option()?))
        .take(MAX_INCLUDE_DEPTH)
}

/// Returns the last base of `format`, which supplies its logic.
pub(crate) fn get_root_format<'a>(format: &'a Rule, dex: &'a Dex) -> &'a Rule {
    list_base_chain(format, dex).last().unwrap_or(format)
}

/// Returns the format or rule with this ID, name or alias.
pub(crate) fn find_format_id(name: &str, dex: &Dex) -> Result<RuleId, FormatError> {
    // A retired format has no alias without its generation, so that a formats file can use that name.
    let find_retired_id = || dex.find_id(&format!("gen9{name}")).filter(|&id| is_retired_format(id, dex));
    dex.find_id(name).or_else(find_retired_id).ok_or_else(|| {
        let version = dex.get_data_version();
        let data_date = version.date.as_ref().map_or_else(|| version.to_string(), |date| date.to_string());
        FormatError::Unknown { name: name.into(), nearest: suggest_formats(name, dex), data_date }
    })
}

pub(crate) fn is_retired_format(id: RuleId, dex: &Dex) -> bool {
    dex.get_current_row::<Rule>(id).is_some_and(|format| format.is_retired.is_set())
}

fn suggest_formats(name: &str, dex: &Dex) -> Vec<String> {
    let input: String = normalize_name(name).collect();
    let list_ids = |is_retired: bool| {
        let formats = dex.list_formats().filter(move |format| format.is_retired.is_set() == is_retired);
        formats.map(|format| dex.get_id_name(format.id))
    };
    let mut suggestions = find_ids_containing(&input, list_ids(false).collect());
    let retired_ids = find_ids_containing(&input, list_ids(true).collect());
    suggestions.extend(retired_ids.into_iter().take(MAX_SUGGESTION_COUNT - suggestions.len()));
    let list_ids = || list_ids(false).chain(list_ids(true));
    if suggestions.is_empty() && !input.starts_with("gen") {
        let ids_by_suffix = list_ids().filter_map(|id| Some((id.strip_prefix("gen")?.get(1..)?, id)));
        suggestions = find_closest_matches(&input, ids_by_suffix);
    }
    if suggestions.is_empty() {
        suggestions = find_closest_matches(&input, list_ids().map(|id| (id, id)));
    }
    suggestions.into_iter().map(String::from).collect()
}

/// Returns the shortest IDs that contain `input`. Edit distance alone would match `vgc2024` with other years.
fn find_ids_containing<'a>(input: &str, mut ids: Vec<&'a str>) -> Vec<&'a str> {
    let (generation_prefix, suffix) = match input.split_at_checked("gen9".len()) {
        Some(parts) if input.starts_with("gen") => parts,
        _ => ("", input),
    };
    if suffix.len() < MIN_SUBSTRING_LENGTH {
        return Vec::new();
    }
    ids.retain(|id| id.contains(suffix));
    if ids.iter().any(|id| id.starts_with(generation_prefix)) {
        ids.retain(|id| id.starts_with(generation_prefix));
    }
    let min_length = ids.iter().map(|id| id.len()).min();
    ids.into_iter().filter(|id| Some(id.len()) == min_length).take(MAX_SUGGESTION_COUNT).collect()
}
