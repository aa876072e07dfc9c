//! Converts PokeAPI's CSV files into the data files `names/LANGUAGE/TABLE.json`.

mod csv_files;
mod formes;
mod name_table;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use dexsmith_dex::{Ability, Dex, Id, Item, Language, Move, Nature, Row, Species, Type, normalize_name};
use serde_json::Map;

pub use self::csv_files::NameFiles;
use self::{
    formes::add_forme_names,
    name_table::{NameTable, NamesById},
};
use super::extracted_files::format_entries;
use crate::error::Error;

/// Returns the directory of the CSV files, if `path` is that directory or a checkout of PokeAPI.
pub fn find_names_directory(path: &Path) -> Option<PathBuf> {
    [path.into(), path.join("data/v2/csv")].into_iter().find(|path: &PathBuf| path.join("languages.csv").is_file())
}

/// Returns the text of each data file by its path, for the names that `dex` has.
pub fn create_name_files(csv_files: &NameFiles, dex: &Dex) -> Result<BTreeMap<String, String>, Error> {
    let mut files = BTreeMap::new();
    let mut species = match_names::<Species>(&csv_files.species, dex);
    add_forme_names(csv_files, dex, &mut species);
    add_files::<Species>(species, &mut files);
    add_files::<Move>(match_names::<Move>(&csv_files.moves, dex), &mut files);
    add_files::<Item>(match_names::<Item>(&csv_files.items, dex), &mut files);
    add_files::<Ability>(match_names::<Ability>(&csv_files.abilities, dex), &mut files);
    add_files::<Nature>(match_names::<Nature>(&csv_files.natures, dex), &mut files);
    add_files::<Type>(match_names::<Type>(&csv_files.types, dex), &mut files);
    if files.is_empty() {
        return Err(Error::Import("the CSV files have no translation of any name in the game data".into()));
    }
    Ok(files)
}

/// Matches PokeAPI's entries with those of `dex` by their English names.
fn match_names<R: Row>(names_by_id: &NamesById, dex: &Dex) -> NameTable {
    let mut table = NameTable::default();
    for names in names_by_id.values() {
        let Some(english_name) = names.get(&Language::English).and_then(|names| names.first()) else { continue };
        for id in list_matching_ids::<R>(english_name, dex) {
            for (&language, translations) in names {
                table.add_names(language, dex.get_name(id), translations.iter().cloned());
            }
        }
    }
    table
}

fn list_matching_ids<R: Row>(english_name: &str, dex: &Dex) -> Vec<R::Id> {
    // An alias can be an unrelated name, so the IDs must be equal.
    let id_name: String = normalize_name(&english_name.replace('é', "e").replace('♀', "f").replace('♂', "m")).collect();
    if let Some(id) = dex.find_exact_id(&id_name).filter(|&id| dex.get_id_name(id) == id_name) {
        return vec![id];
    }
    // Showdown has a suffix for each variant of As One and Embody Aspect.
    let prefix = format!("{english_name} (");
    let is_variant = |id: &R::Id| R::Id::NOUN == "ability" && dex.get_name(*id).starts_with(&prefix);
    // The IDs include built-in names that this Showdown has removed.
    dex.list_ids::<R::Id>().filter(is_variant).filter(|&id| dex.get_current_row::<R>(id).is_some()).collect()
}

fn add_files<R: Row>(table: NameTable, files: &mut BTreeMap<String, String>) {
    for language in Language::TRANSLATED {
        let entries: Map<_, _> =
            table.list_entries(language).map(|(name, names)| (name.into(), names.into())).collect();
        if !entries.is_empty() {
            files.insert(format!("names/{language}/{}.json", R::FILE_STEM), format_entries(entries));
        }
    }
}
