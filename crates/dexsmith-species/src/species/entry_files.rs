//! Decodes the files of one entry.

use dexsmith_diagnostic::Diagnostic;

use super::{
    checkout::Checkout,
    context::{Sections, SpeciesContext},
    data::{SpeciesData, SpriteData},
    entries::{Entry, EntryKind},
    paths::{DATA_FILE_NAME, FORM_REGISTRY_PATH, SPRITE_FILE_NAME, build_entry_path},
};
use crate::{
    codes,
    constants::lists,
    decode::{DecodeJson, FileDecoder},
    source::SourceReader,
};

/// An entry with its decoded files.
#[derive(Clone, Debug)]
pub(crate) struct EntryRecord {
    pub entry: Entry,
    pub data: SpeciesData,
    pub sprite: SpriteData,
    /// Which of `MALE_SPRITE` and `FEMALE_SPRITE` the entry has.
    pub sprite_sections: Sections,
}

pub(crate) fn read_species_data(checkout: &Checkout, entry: &Entry, reader: &mut SourceReader<'_>) -> SpeciesData {
    let page_sections = Sections::NAME | Sections::POKEDEX_PAGE | Sections::SIZE;
    let species_sections = page_sections | Sections::TUTOR_MOVES | Sections::DEX_ENTRY;
    let sections = match entry.kind {
        EntryKind::Placeholder => page_sections,
        EntryKind::Species if entry.symbol == "GIRATINA" => species_sections | Sections::ORIGIN_FORME,
        EntryKind::Species => species_sections,
        EntryKind::Egg => Sections::NAME,
        EntryKind::Form => Sections::TUTOR_MOVES,
    };
    decode_entry_file(SpeciesContext { checkout, entry, sections }, DATA_FILE_NAME, reader)
}

pub(super) fn read_entry_record(checkout: &Checkout, entry: &Entry, reader: &mut SourceReader<'_>) -> Box<EntryRecord> {
    let data = read_species_data(checkout, entry, reader);
    let both_genders = Sections::FEMALE_SPRITE | Sections::MALE_SPRITE;
    let sprite_sections = match data.gender_ratio.get_valid_value().map(|ratio| ratio.get_name(&checkout.constants)) {
        _ if entry.kind == EntryKind::Placeholder => both_genders,
        Some("GENDER_RATIO_FEMALE_ONLY") => Sections::FEMALE_SPRITE,
        Some("GENDER_RATIO_MALE_ONLY" | "GENDER_RATIO_NO_GENDER") => Sections::MALE_SPRITE,
        Some(_) => both_genders,
        // With an invalid ratio, neither offset is reported as missing.
        None => Sections::empty(),
    };
    let sprite = match entry.kind {
        EntryKind::Placeholder | EntryKind::Species => {
            decode_entry_file(SpeciesContext { checkout, entry, sections: sprite_sections }, SPRITE_FILE_NAME, reader)
        }
        EntryKind::Egg | EntryKind::Form => SpriteData::default(),
    };
    Box::new(EntryRecord { entry: entry.clone(), data, sprite, sprite_sections })
}

fn decode_entry_file<'a, T: DecodeJson<SpeciesContext<'a>>>(
    context: SpeciesContext<'a>,
    file_name: &str,
    reader: &mut SourceReader<'_>,
) -> T {
    let SpeciesContext { checkout, entry, .. } = context;
    let path = build_entry_path(&entry.directory, file_name);
    if let Some(decoded) = FileDecoder::new(&checkout.constants, context).decode_optional_file(&path, reader) {
        return decoded.value;
    }
    let list_path = if entry.kind == EntryKind::Form { FORM_REGISTRY_PATH } else { lists::SPECIES.path };
    let error = Diagnostic::error(codes::MISSING_FILE, entry.span, format!("{path} does not exist"));
    reader.reload_and_add_diagnostic(list_path, error.with_hint("add the file, or remove this entry from the list"));
    T::default()
}
