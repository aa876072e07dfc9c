//! Recognition of the names of Pokémon, battlers and game data in a sequence of words.

use bumpalo::Bump;
use dexsmith_dex::{Dex, Id, SpeciesId, normalize_name};
use foldhash::HashMap;

use super::words::{Word, suggest_words};
use crate::{compile::BattleSetup, state::BattleState};

/// The maximum number of words in a name that is not quoted.
const MAX_NAME_WORD_COUNT: usize = 6;

/// Returns `text` in lowercase, without spaces and without the punctuation that does not make an amount or an owner.
fn fold_name(text: &str) -> String {
    let text = text.trim_end_matches(':').to_lowercase().replace('é', "e");
    let folded: String =
        text.chars().filter(|&character| character.is_alphanumeric() || "%/+:♀♂".contains(character)).collect();
    if folded.is_empty() { text } else { folded }
}

/// Lists the texts of the first words of `words` that can form a name, longest first, each with its number of words.
fn list_prefixes(words: &[Word<'_>]) -> impl Iterator<Item = (String, usize)> {
    let continues_name = |word: &&Word<'_>| !word.follows_comma && !word.is_quoted && !word.is_key;
    let max_count = match words {
        [] => 0,
        [first, ..] if first.is_key => 0,
        [first, ..] if first.is_quoted => 1,
        [_, rest @ ..] => 1 + rest.iter().take(MAX_NAME_WORD_COUNT - 1).take_while(continues_name).count(),
    };
    (1..=max_count)
        .rev()
        .map(|count| (words[..count].iter().map(|word| word.text).collect::<Vec<_>>().join(" "), count))
}

/// Returns the ID with the longest name at the start of `words`, and the number of its words.
pub(super) fn match_dex_name<I: Id>(words: &[Word<'_>], dex: &Dex) -> Option<(I, usize)> {
    list_prefixes(words).find_map(|(text, count)| {
        let is_plain = !text.contains(['%', '+']) && words[count - 1].text.contains(char::is_alphanumeric);
        let id = dex.find_exact_id(&normalize_name(&text).collect::<String>())?;
        is_plain.then_some((id, count))
    })
}

pub(super) struct NameIndex<'a> {
    /// From a name, as written or folded, to one that the compiler resolves.
    pokemon_names: HashMap<String, &'a str>,
    species_names: HashMap<SpeciesId, &'a str>,
    /// From a folded name to a battler's name or alias.
    battler_names: HashMap<String, &'a str>,
    pub referee_name: &'a str,
}

impl<'a> NameIndex<'a> {
    pub fn new(setup: &BattleSetup, state: &BattleState, arena: &'a Bump) -> Self {
        let copy_text = |text: &str| &*arena.alloc_str(text);
        let mut index = Self {
            pokemon_names: HashMap::default(),
            species_names: HashMap::default(),
            battler_names: HashMap::default(),
            referee_name: copy_text(&setup.replay.referee.name),
        };
        for side in state.list_sides() {
            let battler_name = setup.get_battler_name(side);
            let number = side + 1;
            for name in [&format!("battler{number}"), battler_name] {
                index.battler_names.insert(fold_name(name), copy_text(name));
            }
            for pokemon in &state.sides[side].team {
                index.pokemon_names.insert(pokemon.name.to_string(), copy_text(&pokemon.name));
                index.species_names.extend(pokemon.species_id.map(|id| (id, copy_text(&pokemon.species))));
                for name in [&pokemon.name, &pokemon.species] {
                    index.pokemon_names.entry(fold_name(name)).or_insert_with(|| copy_text(name));
                    let qualified_name = copy_text(&format!("{number}:{name}"));
                    for owner in [
                        format!("{number}:"),
                        format!("{battler_name}:"),
                        format!("{battler_name}'s"),
                        format!("{battler_name}'"),
                    ] {
                        index.pokemon_names.entry(fold_name(&format!("{owner}{name}"))).or_insert(qualified_name);
                    }
                }
            }
        }
        index
    }

    /// Returns the name of the Pokémon at the start of `words`, and the number of its words.
    pub fn match_pokemon(&self, words: &[Word<'_>], dex: &Dex) -> Option<(&'a str, usize)> {
        list_prefixes(words).find_map(|(text, count)| {
            let find_alias = || self.species_names.get(&dex.find_exact_id(&fold_name(&text))?);
            let name = self
                .pokemon_names
                .get(&text)
                .or_else(|| self.pokemon_names.get(&fold_name(&text)))
                .or_else(find_alias)?;
            Some((*name, count))
        })
    }

    pub fn match_battler(&self, words: &[Word<'_>]) -> Option<(&'a str, usize)> {
        list_prefixes(words).find_map(|(text, count)| Some((self.find_battler(&text)?, count)))
    }

    pub fn find_battler(&self, name: &str) -> Option<&'a str> {
        self.battler_names.get(&fold_name(name)).copied()
    }

    /// Returns a hint that names the Pokémon and `keywords` most similar to `word`.
    pub fn suggest_names(&self, word: &str, keywords: impl Iterator<Item = &'a str>) -> Option<String> {
        suggest_words(word, self.pokemon_names.values().copied().filter(|name| !name.contains(':')).chain(keywords))
    }
}
