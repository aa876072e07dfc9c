//! Reads PokeAPI's CSV files.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
};

use dexsmith_dex::Language;
use dexsmith_diagnostic::{decode_text, is_control_or_bidi};
use serde::{Deserialize, de::DeserializeOwned};

use super::name_table::NamesById;
use crate::error::{Error, IoResultExt};

/// PokeAPI's language identifiers. Where several are one language here, the first supplies the written name.
const LANGUAGE_IDENTIFIERS: [(&str, Language); 11] = [
    ("en", Language::English),
    ("ja-hrkt", Language::Japanese),
    ("ja", Language::Japanese),
    ("ko", Language::Korean),
    ("zh-hans", Language::SimplifiedChinese),
    ("zh-hant", Language::TraditionalChinese),
    ("fr", Language::French),
    ("de", Language::German),
    ("es", Language::Spanish),
    ("es-419", Language::Spanish),
    ("it", Language::Italian),
];

#[derive(Deserialize)]
struct LanguageRecord {
    id: u32,
    identifier: String,
}

#[derive(Deserialize)]
pub struct PokemonRecord {
    pub id: u32,
    pub species_id: u32,
    pub is_default: u8,
}

#[derive(Deserialize)]
pub struct FormRecord {
    pub id: u32,
    /// The English name, such as `rotom-wash`.
    pub identifier: String,
    pub pokemon_id: u32,
    pub is_default: u8,
}

/// The contents of the files that an import needs.
pub struct NameFiles {
    pub(super) species: NamesById,
    pub(super) moves: NamesById,
    pub(super) items: NamesById,
    pub(super) abilities: NamesById,
    pub(super) natures: NamesById,
    pub(super) types: NamesById,
    /// The name of each form alone, such as `Alola-Form`.
    pub(super) form_names: NamesById,
    /// The name of a Pokémon in each form, such as `Alola Rattfratz`.
    pub(super) full_form_names: NamesById,
    pub(super) forms: Vec<FormRecord>,
    pub(super) pokemon: Vec<PokemonRecord>,
}

impl NameFiles {
    pub fn read_directory(directory: &Path) -> Result<Self, Error> {
        let languages: Vec<LanguageRecord> = read_records(&directory.join("languages.csv"))?;
        let read_names = |stem: &str, id_column: &str, name_column: &str| {
            read_name_column(&directory.join(format!("{stem}_names.csv")), id_column, name_column, &languages)
        };
        let read_plain_names = |stem: &str| read_names(stem, &format!("{stem}_id"), "name");
        let mut files = Self {
            species: read_plain_names("pokemon_species")?,
            moves: read_plain_names("move")?,
            items: read_plain_names("item")?,
            abilities: read_plain_names("ability")?,
            natures: read_plain_names("nature")?,
            types: read_plain_names("type")?,
            form_names: read_names("pokemon_form", "pokemon_form_id", "form_name")?,
            full_form_names: read_names("pokemon_form", "pokemon_form_id", "pokemon_name")?,
            forms: read_records(&directory.join("pokemon_forms.csv"))?,
            pokemon: read_records(&directory.join("pokemon.csv"))?,
        };
        refile_simplified_names(&mut [&mut files.species, &mut files.moves, &mut files.items, &mut files.abilities]);
        Ok(files)
    }
}

fn read_records<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, Error> {
    let create_error =
        |cause: String| Error::Import(format!("{} is not a CSV file of PokeAPI: {cause}", path.display()));
    let bytes = fs::read(path).with_read_path(path)?;
    let (text, None) = decode_text(&bytes, dexsmith_team::codes::BAD_ENCODING) else {
        return Err(create_error("it is not UTF-8 text".into()));
    };
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(text.as_bytes());
    reader.deserialize().collect::<Result<_, _>>().map_err(|error| create_error(error.to_string()))
}

fn read_name_column(
    path: &Path,
    id_column: &str,
    name_column: &str,
    languages: &[LanguageRecord],
) -> Result<NamesById, Error> {
    let mut rows = Vec::new();
    for record in read_records::<HashMap<String, String>>(path)? {
        let create_error = |column| Error::Import(format!("{} has a row with no valid `{column}`", path.display()));
        let get_number =
            |column| record.get(column).and_then(|text| text.parse().ok()).ok_or_else(|| create_error(column));
        let id: u32 = get_number(id_column)?;
        let language_id = get_number("local_language_id")?;
        let name = record.get(name_column).ok_or_else(|| create_error(name_column))?;
        let Some(language) = languages.iter().find(|language| language.id == language_id) else { continue };
        let rank = LANGUAGE_IDENTIFIERS.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(&language.identifier));
        // A name with one of these characters could not be read back from export text.
        let is_writable = !name.contains(|character| is_control_or_bidi(character) || "|@/".contains(character));
        if let Some(rank) = rank
            && is_writable
            && !name.is_empty()
        {
            rows.push((rank, id, name.clone()));
        }
    }
    rows.sort_by_key(|&(rank, ..)| rank);
    let mut names = NamesById::new();
    for (rank, id, name) in rows {
        names.entry(id).or_default().entry(LANGUAGE_IDENTIFIERS[rank].1).or_default().push(name);
    }
    Ok(names)
}

/// PokeAPI files some Simplified names as Traditional, with no Simplified name beside them. The entries that have both
/// show which characters occur in only one script.
fn refile_simplified_names(tables: &mut [&mut NamesById]) {
    use Language::{SimplifiedChinese, TraditionalChinese};
    let mut simplified_characters = HashSet::new();
    let mut traditional_characters = HashSet::new();
    for names in tables.iter().flat_map(|table| table.values()) {
        if let (Some(simplified), Some(traditional)) = (names.get(&SimplifiedChinese), names.get(&TraditionalChinese))
            && simplified != traditional
        {
            simplified_characters.extend(simplified.concat().chars());
            traditional_characters.extend(traditional.concat().chars());
        }
    }
    for names in tables.iter_mut().flat_map(|table| table.values_mut()) {
        let Some(name) = names.get(&TraditionalChinese).filter(|_| !names.contains_key(&SimplifiedChinese)).cloned()
        else {
            continue;
        };
        let is_only_in = |script: &HashSet<char>, other_script: &HashSet<char>| {
            name.concat().contains(|character| script.contains(&character) && !other_script.contains(&character))
        };
        if is_only_in(&traditional_characters, &simplified_characters) {
            continue;
        }
        if is_only_in(&simplified_characters, &traditional_characters) {
            names.remove(&TraditionalChinese);
        }
        names.insert(SimplifiedChinese, name);
    }
}
