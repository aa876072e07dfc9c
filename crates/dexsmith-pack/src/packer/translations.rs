//! Packs the files `names/LANGUAGE/TABLE.json`, which map each English name to its names in that language.

use serde_json::Value;

use super::{data_files::DataFiles, interner::Interner};
use crate::{
    Language, Row,
    decode::{TableBuilder, create_value_error, expect_string},
    error::{DecodeErrorKind, DecodeResult, PackError},
    row::*,
};

pub(super) fn pack_translations(files: &mut DataFiles, interner: &mut Interner) -> Result<(), PackError> {
    if !files.list_paths().any(|path| path.starts_with("names/")) {
        return Ok(());
    }
    for language in Language::TRANSLATED {
        pack_table::<Species>(language, files, interner)?;
        pack_table::<Move>(language, files, interner)?;
        pack_table::<Item>(language, files, interner)?;
        pack_table::<Ability>(language, files, interner)?;
        pack_table::<Nature>(language, files, interner)?;
        pack_table::<Type>(language, files, interner)?;
    }
    interner.tables.translations.sort_entries();
    Ok(())
}

fn pack_table<R: Row>(language: Language, files: &mut DataFiles, interner: &mut Interner) -> Result<(), PackError> {
    files.take_file(&format!("names/{language}/{}.json", R::FILE_STEM))?.visit_entries(|english_name, names| {
        let id: R::Id = interner.resolve_id(english_name)?;
        let names = names.as_array().ok_or_else(|| create_value_error("a list of names", names))?;
        let names = names.iter().map(decode_name).collect::<DecodeResult<Vec<_>>>()?;
        interner.tables.translations.add_names(language, id, &names)
    })
}

/// The export writer does not escape names.
fn decode_name(value: &Value) -> DecodeResult<&str> {
    let name = expect_string(value)?;
    if name.contains(|character: char| character.is_control() || character == '|') {
        return Err(DecodeErrorKind::InvalidName.into());
    }
    Ok(name)
}
