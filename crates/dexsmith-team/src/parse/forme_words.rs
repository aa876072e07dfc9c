//! Resolves a forme that is written in words, such as `Bloodmoon Ursaluna` or `Tauros [Paldean Form - Aqua Breed]`.

use dexsmith_dex::{Dex, Species, SpeciesId};

use crate::text::to_keyword_id;

const MAX_WORD_COUNT: usize = 9;

/// Words that occur in the official names of formes, but not in Showdown's.
const FILLER_WORDS: &str = "form forme mode style breed mask rider plumage flower family of the sea cloak size variety \
    pattern face trim cap drive type sword many battles reversion";

/// Each word, and Showdown's word for it.
const SYNONYMS: [(&str, &str); 9] = [
    ("alolan", "alola"),
    ("galarian", "galar"),
    ("hisuian", "hisui"),
    ("paldean", "paldea"),
    ("female", "f"),
    ("gigantamax", "gmax"),
    ("jumbo", "super"),
    ("4", "four"),
    ("shield", ""),
];

/// The names of default formes, which Showdown omits. Each applies to the listed species.
const DEFAULT_FORMES: [(&str, &str); 33] = [
    ("male", "meowstic indeedee basculegion oinkologne"),
    ("incarnate", "tornadus thundurus landorus enamorus"),
    ("normal", "deoxys arceus silvally castform terapagos"),
    ("plant", "burmy wormadam"),
    ("west", "shellos gastrodon"),
    ("spring", "deerling sawsbuck"),
    ("red", "flabebe floette florges minior"),
    ("average", "pumpkaboo gourgeist"),
    ("medium", "pumpkaboo gourgeist"),
    ("phony", "sinistea polteageist"),
    ("hero", "zacian zamazenta"),
    ("altered", "giratina"),
    ("land", "shaymin"),
    ("redstriped", "basculin"),
    ("standard", "darmanitan"),
    ("ordinary", "keldeo"),
    ("aria", "meloetta"),
    ("meadow", "vivillon"),
    ("confined", "hoopa"),
    ("baile", "oricorio"),
    ("midday", "lycanroc"),
    ("solo", "wishiwashi"),
    ("disguised", "mimikyu"),
    ("amped", "toxtricity"),
    ("ice", "eiscue"),
    ("fullbelly", "morpeko"),
    ("green", "squawkabilly"),
    ("zero", "palafin"),
    ("curly", "tatsugiri"),
    ("twosegment", "dudunsparce"),
    ("chest", "gimmighoul"),
    ("counterfeit", "poltchageist"),
    ("unremarkable", "sinistcha"),
];

/// Finds the forme that `text` names by a base species and the words of a forme, in any order.
#[cold]
pub fn find_forme_in_words(text: &str, dex: &Dex) -> Option<SpeciesId> {
    let is_word_separator = |character: char| !character.is_alphanumeric() && !matches!(character, '\'' | '’');
    let words = text.split(is_word_separator).filter(|word| !word.is_empty());
    let words: Vec<String> = words.take(MAX_WORD_COUNT + 1).map(to_keyword_id).collect();
    if words.len() > MAX_WORD_COUNT {
        return None;
    }
    // The name of a base species has one or two words.
    for name_words in words.windows(2).chain(words.windows(1)) {
        let base_name = name_words.concat();
        let Some(base) = dex.find_exact_id::<SpeciesId>(&base_name).filter(|&base| dex.get_id_name(base) == base_name)
        else {
            continue;
        };
        let forme_words = words.iter().filter(|word| !name_words.contains(word) && !is_filler_word(word));
        let forme_words: Vec<&str> = forme_words.map(|word| replace_synonym(word)).collect();
        if let Some(forme) = find_forme_of_base(base, &forme_words, dex) {
            return Some(forme);
        }
    }
    None
}

/// Returns `true` if `text` has a word that occurs only in the names of formes.
pub fn has_forme_word(text: &str) -> bool {
    let is_forme_word = |word: &str| matches!(word, "form" | "forme" | "mega") || replace_synonym(word) != word;
    text.split(|character: char| !character.is_alphabetic()).any(|word| is_forme_word(&word.to_lowercase()))
}

fn find_forme_of_base(base: SpeciesId, forme_words: &[&str], dex: &Dex) -> Option<SpeciesId> {
    // A single letter is too ambiguous: `m` is an alias for both Mega and male.
    if matches!(forme_words, [] | ["m"]) {
        return None;
    }
    let base_name = dex.get_id_name(base);
    let is_default_forme = |&(forme_name, species_names): &(&str, &str)| {
        forme_name == forme_words.concat() && species_names.split(' ').any(|name| name == base_name)
    };
    if DEFAULT_FORMES.iter().any(is_default_forme) {
        return Some(base);
    }
    let get_base = |id| dex.get_current_row::<Species>(id).map(|species| species.base_species);
    // Rotating the words turns `Aqua Paldea` into `Paldea Aqua`.
    (0..forme_words.len()).find_map(|rotation| {
        let (first_words, last_words) = forme_words.split_at(rotation);
        let name = [base_name, &last_words.concat(), &first_words.concat()].concat();
        dex.find_exact_id(&name).filter(|&forme| get_base(forme) == get_base(base))
    })
}

fn is_filler_word(word: &str) -> bool {
    FILLER_WORDS.split(' ').any(|filler_word| filler_word == word)
}

fn replace_synonym(word: &str) -> &str {
    SYNONYMS.iter().find(|(synonym, _)| *synonym == word).map_or(word, |(_, replacement)| replacement)
}
