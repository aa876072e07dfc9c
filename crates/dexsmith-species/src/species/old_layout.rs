//! Detects a checkout from before April 2026, in which every species file would fail for the same reason.

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, Span};
use serde_json::Value;

use super::paths::{DATA_FILE_NAME, build_entry_path};
use crate::{
    codes,
    constants::{Constants, lists},
    source::SourceReader,
};

const MAX_SAMPLE_COUNT: usize = 16;
/// Sampled when there is no species list. The oldest layouts name the placeholder's directory `000`.
const FALLBACK_DIRECTORIES: [&str; 3] = ["000", "none", "bulbasaur"];

/// Replaces the diagnostics in `reader` with one error if a majority of sampled species files have an old layout.
#[cold]
pub(crate) fn replace_old_layout_errors(reader: &mut SourceReader<'_>) {
    let mut sample_reader = reader.create_child();
    let mut constants = Constants::default();
    constants.load_optional_list(&lists::SPECIES, &mut sample_reader);
    let mut directories: Vec<_> = constants
        .list_names(&lists::SPECIES)
        .map(|name| name.trim_start_matches("SPECIES_").to_ascii_lowercase())
        .filter(|directory| !matches!(directory.as_str(), "egg" | "bad_egg"))
        .collect();
    if directories.is_empty() {
        directories = FALLBACK_DIRECTORIES.map(String::from).into();
    }
    let mut sample_count = 0;
    let mut old_files = Vec::new();
    for directory in directories.iter().step_by(directories.len().div_ceil(MAX_SAMPLE_COUNT)) {
        let path = build_entry_path(directory, DATA_FILE_NAME);
        let Some(text) = sample_reader.read_optional_text(&path) else { continue };
        sample_count += 1;
        if has_old_layout(&text) {
            old_files.push((path, text));
        }
    }
    if old_files.len() * 2 > sample_count {
        let (path, text) = old_files.swap_remove(0);
        let span = text.find("\"height\"").map(|offset| Span::new(offset + 1, offset + "\"height".len()));
        let message = "this checkout has the old species layout, from before April 2026, which is not supported";
        let hint = "merge pokeplatinum from 5 April 2026 or later; in your own files, write `height` (decimetres) \
                    divided by 10 as `height_meters`, and `weight` (hectograms) divided by 10 as `weight_kilograms`";
        let error = Diagnostic::error(codes::OLD_LAYOUT, span.unwrap_or_default(), message).with_hint(hint);
        reader.diagnostics = vec![FileDiagnostics { path, text, diagnostics: vec![error] }];
    }
}

/// Earlier layouts have a `height` without a unit, or no `pokedex_data` at all.
fn has_old_layout(text: &str) -> bool {
    let Ok(species) = serde_json::from_str::<Value>(text) else { return false };
    match species.get("pokedex_data") {
        Some(pokedex_data) => pokedex_data.get("height").is_some(),
        None => species.get("base_stats").is_some(),
    }
}
