//! Packs the `random` directory.

use zerocopy::FromZeros;

use super::{data_files::DataFiles, interner::Interner};
use crate::{
    Id, SetListId,
    decode::{DecodeRow, TableBuilder},
    error::{DecodeResult, PackError},
    random::{SetList, SpeciesEntry},
};

pub(super) fn pack_set_lists(files: &mut DataFiles, interner: &mut Interner) -> Result<(), PackError> {
    files.take_file("random/generators.json")?.visit_entries(|name, entry| {
        edit_set_list(name, interner, |set_list, interner| set_list.update_fields(entry, interner))
    })?;
    let names = files.list_paths().filter_map(|path| path.strip_circumfix("random/", ".json"));
    for name in names.map(String::from).collect::<Vec<_>>() {
        let file = files.take_file(&format!("random/{name}.json"))?;
        let mut species_entries = Vec::new();
        file.visit_entries(|key, entry| {
            let mut species_entry: SpeciesEntry = interner.decode_value(entry)?;
            // The key of a complete team is its index.
            if key.parse::<u16>().is_err() {
                species_entry.species = interner.resolve_id(key)?;
            }
            species_entries.push(species_entry);
            Ok(())
        })?;
        let result = edit_set_list(&name, interner, |set_list, interner| {
            set_list.entries = interner.intern_list(&species_entries)?;
            Ok(())
        });
        result.map_err(|cause| file.create_error(cause))?;
    }
    Ok(())
}

/// Applies `edit` to the set list called `name`, which is created if it does not exist.
fn edit_set_list(
    name: &str,
    interner: &mut Interner,
    edit: impl FnOnce(&mut SetList, &mut Interner) -> DecodeResult<()>,
) -> DecodeResult<()> {
    let index = interner.declare_name::<SetListId>(name)?.to_index();
    let mut set_list = interner.tables.set_lists.get(index).copied().unwrap_or_else(SetList::new_zeroed);
    edit(&mut set_list, interner)?;
    let set_lists = interner.tables.set_lists.to_mut();
    set_lists.resize(set_lists.len().max(index + 1), SetList::new_zeroed());
    set_lists[index] = set_list;
    Ok(())
}
