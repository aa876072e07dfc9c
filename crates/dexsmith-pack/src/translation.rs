//! Names in other languages, as two sorted arrays. Their text is separate, so English input never reads it.

use unicode_normalization::UnicodeNormalization;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::{
    column::{Column, ColumnVisitor},
    error::{DecodeResult, narrow_index},
    id::Id,
    language::Language,
};

/// Returns the form in which translated names are compared. It has no letter case, accents, spaces or punctuation,
/// and does not distinguish character widths, or hiragana from katakana.
pub fn normalize_translated_name(name: &str) -> String {
    const KATAKANA_OFFSET: u32 = 'ァ' as u32 - 'ぁ' as u32;
    let mut key = String::with_capacity(name.len());
    for character in name.nfkd().flat_map(char::to_lowercase) {
        match character {
            'ß' => key.push_str("ss"),
            'œ' => key.push_str("oe"),
            'ぁ'..='ゖ' => key.extend(char::from_u32(u32::from(character) + KATAKANA_OFFSET)),
            // The two combining characters are the voicing marks of kana.
            '♂' | '♀' | '\u{3099}' | '\u{309a}' => key.push(character),
            '\u{300}'..='\u{36f}' => {}
            _ if character.is_alphanumeric() => key.push(character),
            _ => {}
        }
    }
    key
}

/// A name or a normalized name of one ID in one language.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
struct Entry {
    text_offset: u32,
    text_length: u16,
    id_index: u16,
    language: u8,
    kind: u8,
    /// 0 for the name that is written, and higher for the names that are only read.
    rank: u16,
}

#[derive(Clone, Default)]
pub(crate) struct Translations {
    text: Column<u8>,
    /// The names, sorted by language, kind, ID and rank.
    names: Column<Entry>,
    /// The normalized names, sorted by language, kind, text and rank.
    keys: Column<Entry>,
}

impl Translations {
    pub fn visit_columns(&mut self, visitor: &mut impl ColumnVisitor) {
        visitor.visit_column(&mut self.text);
        visitor.visit_column(&mut self.names);
        visitor.visit_column(&mut self.keys);
    }

    /// Adds the names of `id`, of which the first is written. Call [`Self::sort_entries`] after the last addition.
    pub fn add_names<I: Id>(&mut self, language: Language, id: I, names: &[&str]) -> DecodeResult<()> {
        for (rank, name) in names.iter().enumerate() {
            let key = normalize_translated_name(name);
            if key.is_empty() {
                continue;
            }
            for (column, text) in [(&mut self.names, *name), (&mut self.keys, &key)] {
                column.to_mut().push(Entry {
                    text_offset: narrow_index(self.text.len())?,
                    text_length: narrow_index(text.len())?,
                    id_index: narrow_index(id.to_index())?,
                    language: language as u8,
                    kind: narrow_index(I::KIND)?,
                    rank: narrow_index(rank)?,
                });
                self.text.to_mut().extend(text.as_bytes());
            }
        }
        Ok(())
    }

    pub fn sort_entries(&mut self) {
        self.names.to_mut().sort_by_key(|entry| (entry.language, entry.kind, entry.id_index, entry.rank));
        let text = &self.text;
        self.keys.to_mut().sort_by_key(|entry| (entry.language, entry.kind, entry.get_bytes(text), entry.rank));
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn list_names<I: Id>(&self, language: Language, id: I) -> impl Iterator<Item = &str> {
        let target = (language as u8, I::KIND, id.to_index());
        let get_key = |entry: &Entry| (entry.language, usize::from(entry.kind), usize::from(entry.id_index));
        let entries = self.names[self.names.partition_point(|entry| get_key(entry) < target)..].iter();
        entries
            .take_while(move |entry| get_key(entry) == target)
            .filter_map(|entry| str::from_utf8(entry.get_bytes(&self.text)).ok())
    }

    /// Lists the IDs whose written name has the normalized form `key` or, if there are none, whose other names do.
    pub fn list_ids<I: Id>(&self, language: Language, key: &str) -> Vec<I> {
        let target = (language as u8, I::KIND, key.as_bytes());
        let get_key = |entry: &Entry| (entry.language, usize::from(entry.kind), entry.get_bytes(&self.text));
        let entries = &self.keys[self.keys.partition_point(|entry| get_key(entry) < target)..];
        let has_written_name = entries.first().is_some_and(|entry| entry.rank == 0);
        let mut ids = Vec::new();
        for entry in entries.iter().take_while(|entry| get_key(entry) == target) {
            let id = I::from_index(entry.id_index);
            if (entry.rank == 0 || !has_written_name) && !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }
}

impl Entry {
    fn get_bytes<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        let suffix = text.get(self.text_offset as usize..).unwrap_or_default();
        suffix.get(..usize::from(self.text_length)).unwrap_or_default()
    }
}
