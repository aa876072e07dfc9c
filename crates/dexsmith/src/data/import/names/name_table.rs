//! The names of one kind, by language.

use std::collections::{BTreeMap, HashMap};

use dexsmith_dex::Language;

/// One entry's names in each language. The first in a language is the one to write.
pub type NamesByLanguage = HashMap<Language, Vec<String>>;

/// The names of each entry of one CSV file, by PokeAPI's ID.
pub type NamesById = BTreeMap<u32, NamesByLanguage>;

/// The translations of each of Showdown's names.
#[derive(Default)]
pub struct NameTable(BTreeMap<String, NamesByLanguage>);

impl NameTable {
    /// Appends each of `translations` that is new.
    pub fn add_names(
        &mut self,
        language: Language,
        english_name: &str,
        translations: impl IntoIterator<Item = String>,
    ) {
        let names = self.0.entry(english_name.into()).or_default().entry(language).or_default();
        for translation in translations {
            if !names.contains(&translation) {
                names.push(translation);
            }
        }
    }

    pub fn list_entries(&self, language: Language) -> impl Iterator<Item = (&str, &[String])> {
        let entries = self.0.iter().filter_map(move |(name, names)| Some((name.as_str(), &names.get(&language)?[..])));
        entries.filter(|(_, names)| !names.is_empty())
    }
}
