//! The formats that an import keeps as retired formats if Showdown has removed them.

use std::path::Path;

use dexsmith_dex::Dex;
use serde_json::{Map, json};

use super::extracted_files::format_entries;
use crate::data::{directory::DataDirectory, pack_cache::PackAccess};

/// Returns the formats of the built-in data and of `previous_directory`, in the form of `rules.json`.
pub(super) fn format_previous_rules(previous_directory: Option<&Path>) -> String {
    // A missing or corrupt data directory must not prevent the import that replaces it.
    let load_dex = |path| DataDirectory::open_directory(path).and_then(|data| data.load_dex(PackAccess::Read)).ok();
    let previous_dex = previous_directory.and_then(load_dex).map(|(dex, _)| dex);
    let mut entries = Map::new();
    for dex in [Dex::builtin()].iter().chain(&previous_dex) {
        for format in dex.list_formats() {
            let entry = json!({
                "game": format.game.to_option().map(|id| dex.get_name(id)),
                "gameType": format.game_type.to_option().map_or("singles", |id| dex.get_name(id)),
                "generator": format.generator.to_option().map(|id| dex.get_name(id)),
                "logic": dex.get_text(format.logic_fingerprint),
                "lines": dex.get_text(format.lines).lines().collect::<Vec<_>>(),
            });
            entries.insert(dex.get_name(format.id).into(), entry);
        }
    }
    format_entries(entries)
}
