//! Resolves a name in user input to an ID.

use dexsmith_diagnostic::{find_closest_matches, format_suggestion};

use crate::{Dex, Id, MoveId, SpeciesId, normalize_name};

/// Each forme, with the prefixes or suffixes that players add to a species' name for it.
const FORME_AFFIXES: [(&str, &[&str]); 6] = [
    ("alola", &["alolan", "alola", "a"]),
    ("galar", &["galarian", "galar", "g"]),
    ("hisui", &["hisuian", "hisui", "h"]),
    ("paldea", &["paldean", "paldea", "p"]),
    ("mega", &["mega", "m"]),
    ("primal", &["primal", "p"]),
];

impl Dex {
    /// Returns the ID for a name or alias, ignoring case, spacing and punctuation.
    ///
    /// ```
    /// use dexsmith_dex::{Dex, moves, species};
    ///
    /// let dex = Dex::builtin();
    /// assert_eq!(dex.find_id("will o wisp"), Some(moves::WILL_O_WISP));
    /// assert_eq!(dex.find_id("Ttar"), Some(species::TYRANITAR));
    /// assert_eq!(dex.find_id("Alolan Ninetales"), Some(species::NINETALES_ALOLA));
    /// ```
    #[inline]
    pub fn find_id<I: Id>(&self, name: &str) -> Option<I> {
        self.find_exact_id(name).or_else(|| self.find_normalized_name(name))
    }

    /// Returns the ID that has exactly `name` as its display name, packed name, Showdown ID or alias.
    #[inline]
    pub fn find_exact_id<I: Id>(&self, name: &str) -> Option<I> {
        self.get_tables().find_id(name)
    }

    /// Returns a hint that names the `candidates` most similar to `user_input`, if any is similar.
    pub fn suggest_names<I: Id>(&self, user_input: &str, candidates: impl Iterator<Item = I>) -> Option<String> {
        let id_name: String = normalize_name(user_input).collect();
        let similar_ids = find_closest_matches(&id_name, candidates.map(|id| (self.get_id_name(id), id)));
        format_suggestion(similar_ids.into_iter().map(|id| self.get_name(id)))
    }

    #[inline(never)]
    fn find_normalized_name<I: Id>(&self, name: &str) -> Option<I> {
        let mut id_name = String::with_capacity(name.len());
        if name.is_ascii() {
            id_name.extend(normalize_name(name));
        } else {
            id_name.extend(normalize_name(&name.replace(['é', 'É'], "e").replace('♀', "f").replace('♂', "m")));
        }
        // Showdown compatibility: `toID` drops those characters, so `Pikachu ♀` is Pikachu.
        self.find_exact_id(&id_name).or_else(|| self.find_conventional_name(&normalize_name(name).collect::<String>()))
    }

    /// Looks up `id_name` as it is, as a species with a forme affix, or as Hidden Power with its base power.
    fn find_conventional_name<I: Id>(&self, id_name: &str) -> Option<I> {
        if let Some(id) = self.find_exact_id(id_name) {
            Some(id)
        } else if I::KIND == SpeciesId::KIND {
            FORME_AFFIXES.iter().find_map(|(forme, affixes)| self.find_forme_alias(id_name, forme, affixes))
        } else if I::KIND == MoveId::KIND && id_name.starts_with("hiddenpower") {
            // Old teams put the base power after the type.
            self.find_exact_id(id_name.split(|character: char| character.is_ascii_digit()).next()?)
        } else {
            None
        }
    }

    fn find_forme_alias<I: Id>(&self, id_name: &str, forme: &str, affixes: &[&str]) -> Option<I> {
        let base_name = affixes.iter().find_map(|affix| id_name.strip_prefix(affix).or(id_name.strip_suffix(affix)))?;
        let base_id_name = self.find_exact_id::<I>(base_name).map_or(base_name, |base_id| self.get_id_name(base_id));
        let forme_id_name = [base_id_name, forme].concat();
        self.find_exact_id(&forme_id_name).filter(|&id| self.get_id_name(id) == forme_id_name)
    }
}
