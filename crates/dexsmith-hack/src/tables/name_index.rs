//! Resolves names as people type them: `Fire` for `TYPE_FIRE`, or `Mr. Mime` for `mr_mime`.

use dexsmith_diagnostic::{find_closest_matches, format_suggestion, quote_text};
use foldhash::HashMap;

use crate::{names::to_id_text, retail::RENAMED_IDS};

pub(super) fn normalize_cell(text: &str) -> String {
    to_id_text(&text.replace('♀', "f").replace('♂', "m"))
}

#[derive(Default)]
pub(super) struct NameIndex {
    names: Vec<String>,
    indices_by_name: HashMap<String, usize>,
    /// `None` for a key that several names have.
    indices_by_key: HashMap<String, Option<usize>>,
}

impl NameIndex {
    /// Indexes `names`, with and without the prefix that most of them have.
    pub fn from_constants<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let names: Vec<_> = names.into_iter().collect();
        let middle_name = names.get(names.len() / 2).copied().unwrap_or_default();
        let count_matches = |prefix: &str| names.iter().filter(|name| name.starts_with(prefix)).count();
        let prefixes = middle_name.match_indices('_').map(|(offset, _)| &middle_name[..=offset]);
        let prefixes: Vec<_> = prefixes.filter(|prefix| count_matches(prefix) * 2 > names.len()).collect();
        let mut index = Self::default();
        for name in &names {
            index.add_name(name, prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix)));
        }
        index
    }

    pub fn from_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut index = Self::default();
        for name in names {
            index.add_name(name, []);
        }
        index
    }

    pub fn add_name<'a>(&mut self, name: &str, aliases: impl IntoIterator<Item = &'a str>) {
        let index = self.names.len();
        for key in aliases.into_iter().map(normalize_cell).chain([normalize_cell(name)]) {
            let stored_index = self.indices_by_key.entry(key).or_insert(Some(index));
            stored_index.take_if(|other_index| *other_index != index);
        }
        self.indices_by_name.insert(name.into(), index);
        self.names.push(name.into());
    }

    /// Returns the index of the name that `text` denotes.
    pub fn find_index(&self, text: &str) -> Option<usize> {
        if let Some(&index) = self.indices_by_name.get(text) {
            return Some(index);
        }
        let key = normalize_cell(text);
        let find_old_key = || RENAMED_IDS.iter().find(|(_, new_key)| *new_key == key).map(|(old_key, _)| *old_key);
        *self.indices_by_key.get(&key).or_else(|| self.indices_by_key.get(find_old_key()?))?
    }

    pub fn get_name(&self, index: usize) -> &str {
        &self.names[index]
    }

    pub fn suggest_names(&self, text: &str) -> Option<String> {
        let mut candidates: Vec<_> =
            self.indices_by_key.iter().filter_map(|(key, &index)| Some((key.as_str(), index?))).collect();
        candidates.sort_unstable();
        let mut indices = find_closest_matches(&normalize_cell(text), candidates);
        indices.dedup();
        format_suggestion(indices.into_iter().map(|index| self.get_name(index)))
    }

    /// Returns the index of `text`, or a message that calls it an unknown `noun`.
    pub fn resolve_name(&self, text: &str, noun: &str) -> Result<usize, String> {
        self.find_index(text).ok_or_else(|| {
            let suggestion = self.suggest_names(text).map(|hint| format!("; {hint}")).unwrap_or_default();
            format!("unknown {noun} {}{suggestion}", quote_text(text))
        })
    }
}
