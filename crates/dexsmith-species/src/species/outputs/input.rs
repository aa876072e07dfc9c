//! The validated data that every output is encoded from.

use std::borrow::Cow;

use crate::species::{checkout::Checkout, data::PokedexData, entry_files::EntryRecord};

/// Each unaccented letter, with the accented capitals of the game's font that sort as it.
const ACCENTED_CAPITALS: [(char, &str); 10] = [
    ('A', "ÀÁÂÃÄÅÆ"),
    ('C', "Ç"),
    ('D', "Ð"),
    ('E', "ÈÉÊË"),
    ('I', "ÌÍÎÏ"),
    ('N', "Ñ"),
    ('O', "ÒÓÔÕÖØŒ"),
    ('S', "Ş"),
    ('U', "ÙÚÛÜ"),
    ('Y', "Ý"),
];

pub(super) struct EncoderInput<'a> {
    pub checkout: &'a Checkout,
    pub records: &'a [Box<EntryRecord>],
    /// The prefix of `records` that has the placeholder and the species.
    pub pokedex_records: &'a [Box<EntryRecord>],
}

impl<'a> EncoderInput<'a> {
    pub fn new(checkout: &'a Checkout, records: &'a [Box<EntryRecord>]) -> Self {
        Self { checkout, records, pokedex_records: &records[..checkout.count_pokedex_entries()] }
    }
}

/// The forme of Giratina that a Pokédex output describes. The `_gira` files have the Altered Forme.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GiratinaForme {
    Altered,
    Origin,
}

impl EntryRecord {
    pub(super) fn get_pokedex_page(&self, forme: GiratinaForme) -> &PokedexData {
        match &self.data.pokedex_data.origin_forme.0 {
            Some(origin_page) if forme == GiratinaForme::Origin => origin_page,
            _ => &self.data.pokedex_data,
        }
    }

    /// Returns the English name, which sorts bytewise as in retail. A name that would sort after Z, such as `eevee`
    /// or `ÉVOLI`, is converted to unaccented capitals.
    pub(super) fn get_sort_key(&self) -> Cow<'_, str> {
        let name = self.data.pokedex_data.en.name.value.0.as_str();
        if !name.starts_with(|initial| initial > 'Z') {
            return name.into();
        }
        let remove_accent = |capital| {
            let replacement =
                ACCENTED_CAPITALS.iter().find(|(_, accented_capitals)| accented_capitals.contains(capital));
            replacement.map_or(capital, |&(letter, _)| letter)
        };
        name.to_uppercase().chars().map(remove_accent).collect()
    }
}
