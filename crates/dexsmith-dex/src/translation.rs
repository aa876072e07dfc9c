//! Names in other languages. Only imported data has them.

use dexsmith_diagnostic::{find_closest_matches, format_suggestion};

use crate::{Dex, Id, Language, normalize_translated_name};

impl Dex {
    /// Returns `true` if the data has names in other languages.
    pub fn has_translations(&self) -> bool {
        self.get_tables().has_translations()
    }

    /// Lists the names of `id` in `language`, starting with the one that is written.
    pub fn list_translations<I: Id>(&self, id: I, language: Language) -> impl Iterator<Item = &str> {
        self.get_tables().list_translated_names(language, id)
    }

    /// Lists the IDs that `name` can mean in `language`, ignoring case, accents and punctuation.
    pub fn list_translated_ids<I: Id>(&self, name: &str, language: Language) -> Vec<I> {
        let mut ids = self.get_tables().list_translated_ids(language, &normalize_translated_name(name));
        // Some names differ only by an accent, or by their kind of kana.
        let has_exact_name = |id: &I| self.list_translations(*id, language).any(|translation| translation == name);
        if ids.len() > 1 && ids.iter().any(has_exact_name) {
            ids.retain(has_exact_name);
        }
        ids
    }

    /// Returns the name of `id` in `language`, or its English name if the translation is missing or ambiguous.
    pub fn translate_name<I: Id>(&self, id: I, language: Language) -> &str {
        match self.list_translations(id, language).next() {
            Some(name) if self.list_translated_ids::<I>(name, language) == [id] => name,
            _ => self.get_name(id),
        }
    }

    /// Returns a hint that names the translations most similar to `user_input`, if any is similar.
    pub fn suggest_translations<I: Id>(&self, user_input: &str, language: Language) -> Option<String> {
        let names = self.list_ids::<I>().filter_map(|id| self.list_translations(id, language).next());
        let candidates: Vec<_> = names.map(|name| (normalize_translated_name(name), name)).collect();
        let key = normalize_translated_name(user_input);
        format_suggestion(find_closest_matches(&key, candidates.iter().map(|(key, name)| (key.as_str(), *name))))
    }
}
