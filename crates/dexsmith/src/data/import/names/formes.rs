//! Matches PokeAPI's forms with Showdown's formes, and composes their names.

use std::collections::{HashMap, HashSet};

use dexsmith_dex::{Dex, Language, Species, SpeciesId, normalize_translated_name};

use super::{
    csv_files::{FormRecord, NameFiles},
    name_table::{NameTable, NamesById},
};

pub fn add_forme_names(files: &NameFiles, dex: &Dex, table: &mut NameTable) {
    let pokemon_by_id: HashMap<_, _> = files.pokemon.iter().map(|pokemon| (pokemon.id, pokemon)).collect();
    let exact_ids: HashSet<_> = files.forms.iter().filter_map(|form| find_exact_forme(&form.identifier, dex)).collect();
    for form in &files.forms {
        let Some(pokemon) = pokemon_by_id.get(&form.pokemon_id) else { continue };
        let is_default = form.is_default == 1 && pokemon.is_default == 1;
        let Some(id) = find_forme(form, is_default, &exact_ids, dex) else { continue };
        for language in Language::TRANSLATED {
            let Some(species_name) = list_names(&files.species, pokemon.species_id, language).first() else { continue };
            let full_names = list_names(&files.full_form_names, form.id, language);
            let form_names = list_names(&files.form_names, form.id, language);
            table.add_names(language, dex.get_name(id), compose_names(species_name, full_names, form_names));
        }
    }
}

fn list_names(names: &NamesById, id: u32, language: Language) -> &[String] {
    names.get(&id).and_then(|names| names.get(&language)).map_or(&[], Vec::as_slice)
}

/// Lists the names of one forme, starting with the one to write. Each contains the species' name.
fn compose_names(species_name: &str, full_names: &[String], form_names: &[String]) -> Vec<String> {
    let species_key = normalize_translated_name(species_name);
    let has_species = |name: &&String| normalize_translated_name(name).contains(&species_key);
    let complete_names = full_names.iter().chain(form_names).filter(has_species);
    // A name in parentheses would look like a species after a nickname.
    let (bracketed_names, plain_names): (Vec<_>, Vec<_>) = complete_names.cloned().partition(|name| name.contains('('));
    let composed_names = form_names.iter().map(|form_name| format!("{species_name}-{form_name}"));
    let names = plain_names.into_iter().chain(composed_names).chain(bracketed_names);
    names.filter(|name| normalize_translated_name(name) != species_key).collect()
}

fn find_exact_forme(identifier: &str, dex: &Dex) -> Option<SpeciesId> {
    let id_name = identifier.replace("-female", "-f").replace('-', "");
    dex.find_exact_id(&id_name).filter(|&id| dex.get_id_name(id) == id_name)
}

/// PokeAPI's identifiers have words that Showdown's names omit, as in `ogerpon-wellspring-mask`, and the reverse, as
/// in `necrozma-dusk`.
fn find_forme(form: &FormRecord, is_default: bool, exact_ids: &HashSet<SpeciesId>, dex: &Dex) -> Option<SpeciesId> {
    if let Some(id) = find_exact_forme(&form.identifier, dex) {
        return Some(id);
    }
    let words: Vec<_> = form.identifier.split('-').collect();
    let prefixes = (1..words.len()).rev().map(|word_count| words[..word_count].join("-"));
    let outer_words = format!("{}-{}", words.first()?, words.last()?);
    let shortened_ids: Vec<_> =
        [outer_words].into_iter().chain(prefixes).filter_map(|name| find_exact_forme(&name, dex)).collect();
    let base = dex.get_current_row::<Species>(dex.get_current_row::<Species>(*shortened_ids.last()?)?.base_species)?;
    let id_name = form.identifier.replace('-', "");
    let extended_ids = dex.get_list(base.other_formes).iter().filter(|&&id| dex.get_id_name(id).starts_with(&id_name));
    let mut candidates = shortened_ids.iter().chain(extended_ids).copied();
    // Another form that has a forme's exact name is the better match for it.
    let forme = candidates.find(|id| *id != base.id && !exact_ids.contains(id));
    forme.or(is_default.then_some(base.id))
}
