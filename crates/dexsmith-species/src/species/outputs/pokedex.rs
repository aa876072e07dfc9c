//! The tables that the Pokédex sorts and filters by.

use std::cmp::Reverse;

use super::input::{EncoderInput, GiratinaForme};
use crate::{
    constants::{Constant, lists},
    encode::{NarcWriter, write_u16_values},
    species::{data::PokedexData, entries::EntryKind, entry_files::EntryRecord},
};

/// The name filter has the groups ABC, DEF and so on, up to YZ.
const LETTERS_PER_GROUP: u8 = 3;
const LETTER_GROUP_COUNT: u8 = 9;

/// The fields of the size comparison page, in member order.
const LAYOUT_FIELDS: [fn(&PokedexData) -> u16; 8] = [
    |page| page.trainer_scale_f,
    |page| page.pokemon_scale_f,
    |page| page.trainer_scale_m,
    |page| page.pokemon_scale_m,
    |page| page.trainer_pos_f,
    |page| page.pokemon_pos_f,
    |page| page.trainer_pos_m,
    |page| page.pokemon_pos_m,
];

pub(super) fn encode_pokedex_tables(input: &EncoderInput<'_>, forme: GiratinaForme) -> Vec<u8> {
    let records = input.pokedex_records;
    let mut archive = NarcWriter::default();

    // These members have a value for each species.
    let pages: Vec<_> = records.iter().map(|record| record.get_pokedex_page(forme)).collect();
    let heights: Vec<_> = pages.iter().map(|page| page.compute_decimetres()).collect();
    let weights: Vec<_> =
        pages.iter().zip(records).map(|(page, record)| page.compute_hectograms(&record.entry)).collect();
    for sizes in [&heights, &weights] {
        archive.add_member(|output| output.extend(sizes.iter().flat_map(|size| size.to_le_bytes())));
    }
    archive.add_member(|output| output.extend(pages.iter().map(|page| page.body_shape.to_byte())));
    for get_field in LAYOUT_FIELDS {
        archive.add_member(|output| write_u16_values(output, pages.iter().map(|page| get_field(page))));
    }

    // These members are lists of species numbers in some order.
    let dex_numbers = 1..records.len();
    add_species_list(&mut archive, dex_numbers.clone());
    add_species_list(&mut archive, input.checkout.regional_species_numbers.iter().map(|&number| number.into()));
    let sort_keys: Vec<_> = records.iter().map(|record| record.get_sort_key()).collect();
    let alphabetical_numbers = sort_numbers(dex_numbers.clone(), |number| &sort_keys[number]);
    add_species_list(&mut archive, alphabetical_numbers.iter().copied());
    for sizes in [&weights, &heights] {
        add_species_list(&mut archive, sort_numbers(dex_numbers.clone(), |number| Reverse(sizes[number])));
        add_species_list(&mut archive, sort_numbers(dex_numbers.clone(), |number| sizes[number]));
    }

    // These members are the species that match a filter: an initial, a type or a body shape.
    for group_index in 0..LETTER_GROUP_COUNT {
        let numbers = alphabetical_numbers.iter().copied();
        add_species_list(&mut archive, numbers.filter(|&number| get_letter_group(&sort_keys[number]) == group_index));
    }
    let list_members = |list| input.checkout.constants.list_members(list).filter(|member| !member.is_after_sentinel);
    let type_values: Vec<_> = records
        .iter()
        .map(|record| get_types(input, record, forme).map(|species_type| i64::from(species_type.value)))
        .collect();
    for species_type in list_members(&lists::TYPES).filter(|member| member.name != "TYPE_MYSTERY") {
        add_species_list(
            &mut archive,
            dex_numbers.clone().filter(|&number| type_values[number].contains(&species_type.value)),
        );
    }
    for shape in list_members(&lists::BODY_SHAPES) {
        add_species_list(
            &mut archive,
            dex_numbers.clone().filter(|&number| i64::from(pages[number].body_shape.value) == shape.value),
        );
    }
    archive.into_bytes()
}

fn add_species_list(archive: &mut NarcWriter, dex_numbers: impl IntoIterator<Item = usize>) {
    archive.add_member(|output| write_u16_values(output, dex_numbers.into_iter().map(|number| number as u16)));
}

/// The sort is stable, so equal keys keep the lower number first.
fn sort_numbers<K: Ord>(dex_numbers: impl Iterator<Item = usize>, get_key: impl Fn(usize) -> K) -> Vec<usize> {
    let mut sorted_numbers: Vec<_> = dex_numbers.collect();
    sorted_numbers.sort_by_key(|&number| get_key(number));
    sorted_numbers
}

/// An initial before A is in the first group, and one after Z is in the last.
fn get_letter_group(sort_key: &str) -> u8 {
    (sort_key.bytes().next().unwrap_or(b'A').clamp(b'A', b'Z') - b'A') / LETTERS_PER_GROUP
}

fn get_types(input: &EncoderInput<'_>, record: &EntryRecord, forme: GiratinaForme) -> [Constant<lists::Types>; 2] {
    if forme == GiratinaForme::Origin
        && record.data.pokedex_data.origin_forme.0.is_some()
        && let Some(origin_record) = input
            .records
            .iter()
            .find(|other| other.entry.kind == EntryKind::Form && other.entry.symbol == "GIRATINA_ORIGIN")
    {
        return origin_record.data.types;
    }
    record.data.types
}
