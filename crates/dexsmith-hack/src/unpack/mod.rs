//! Converts built archives back to a checkout's JSON.

mod fields;
mod record;

use std::ops::Range;

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, Span};
use dexsmith_species::{
    Checkout, Entry, EntryKind, Files, Outputs, REGIONAL_POKEDEX_PATH, TaskRunner,
    constants::lists,
    source::{SourceReader, parse_narc_members},
};
use serde_json::Value;

use self::{
    fields::RecordTarget,
    record::{ConstantNames, Encoding, RecordReader},
};
use crate::{
    codes,
    edit::{Document, Import, ImportFile, compile_changes, render_changes},
};

/// The files that can be unpacked, in the order in which they are applied.
pub const UNPACKED_FILE_NAMES: [&str; 10] = [
    "pl_personal.narc",
    "evo.narc",
    "wotbl.narc",
    "height.narc",
    "pl_poke_data.narc",
    "ppark.narc",
    "pms.narc",
    "zukan_data.narc",
    "zukan_data_gira.narc",
    "species_name.json",
];

/// The size of an entry's value in each of the first members of a Pokédex archive.
const POKEDEX_VALUE_SIZES: [usize; 11] = [4, 4, 1, 2, 2, 2, 2, 2, 2, 2, 2];
const REGIONAL_MEMBER_INDEX: usize = 12;
const SPRITE_OFFSET_KEYS: [&str; 4] =
    ["back/y_offset/female", "back/y_offset/male", "front/y_offset/female", "front/y_offset/male"];

/// Returns the files that must change for the checkout to build `archives`. Each path ends with one of
/// [`UNPACKED_FILE_NAMES`]; other files are ignored.
pub fn unpack_species_archives(files: &dyn Files, archives: &[ImportFile<'_>], executor: &impl TaskRunner) -> Import {
    let checkout = match Checkout::open(files) {
        Ok(checkout) => checkout,
        Err(errors) => return Import::from_checkout_errors(errors),
    };
    let mut import = Import::default();
    let mut unpacker = match Unpacker::read_files(files, &checkout, executor, &mut import.checkout_diagnostics) {
        Ok(unpacker) => unpacker,
        Err(errors) => return Import::from_checkout_errors(errors),
    };
    let find_archive = |name| archives.iter().find(|archive| archive.path.rsplit(['/', '\\']).next() == Some(name));
    let archives: Vec<_> = UNPACKED_FILE_NAMES.iter().filter_map(|&name| Some((name, find_archive(name)?))).collect();
    for &(name, archive) in &archives {
        if let Err(reason) = unpacker.apply_archive(name, archive.bytes) {
            let error =
                Diagnostic::error(codes::BAD_ARCHIVE, Span::default(), format!("cannot unpack {name}: {reason}"));
            import.add_input_diagnostics(archive.path, "", vec![error]);
        }
    }
    if import.has_errors() {
        return import;
    }
    let documents =
        unpacker.data_documents.iter().chain(&unpacker.sprite_documents).chain([&unpacker.regional_document]);
    let changes = render_changes(files, documents);
    let build = compile_changes(files, &changes, executor);
    import.checkout_diagnostics.extend(build.diagnostics);
    if let Some(outputs) = build.value {
        for (name, archive) in archives {
            import.add_input_diagnostics(
                archive.path,
                "",
                Vec::from_iter(compare_rebuilt_archive(name, archive.bytes, &outputs)),
            );
        }
        import.changes = Some(changes);
    }
    import
}

/// Returns a warning if the checkout builds other members than those of `archive`.
fn compare_rebuilt_archive(name: &str, archive: &[u8], outputs: &Outputs) -> Option<Diagnostic> {
    let output = outputs.encode_output(Outputs::list_names().position(|output_name| output_name == name)?)?;
    let expected_members = parse_narc_members(archive).ok()?;
    let actual_members = parse_narc_members(&output.bytes).ok()?;
    let member_count = expected_members.len().max(actual_members.len());
    let mut indices = (0..member_count).filter(|&index| expected_members.get(index) != actual_members.get(index));
    let first_index = indices.next()?;
    let message = format!(
        "the checkout builds {} of the {member_count} members of {name} differently, starting with member {first_index}",
        indices.count() + 1
    );
    let hint = "padding, unused parameters and the Pokédex's sorted lists are recomputed from the JSON";
    Some(Diagnostic::warning(codes::INEXACT_UNPACK, Span::default(), message).with_hint(hint))
}

#[derive(Clone, Copy)]
enum DocumentKind {
    Data,
    Sprite,
}

struct Unpacker<'a> {
    checkout: &'a Checkout,
    names: ConstantNames<'a>,
    /// One for each entry.
    data_documents: Vec<Document>,
    /// One for the placeholder and each species.
    sprite_documents: Vec<Document>,
    regional_document: Document,
}

impl<'a> Unpacker<'a> {
    fn read_files(
        files: &dyn Files,
        checkout: &'a Checkout,
        executor: &impl TaskRunner,
        warnings: &mut Vec<FileDiagnostics>,
    ) -> Result<Self, Vec<FileDiagnostics>> {
        let entries = checkout.get_entries();
        let has_file = |path: &str| files.read(path).is_ok();
        let first_species = entries.iter().find(|entry| entry.kind == EntryKind::Species);
        let read_document = |entry: &Entry, get_path: fn(&Entry) -> String, reader: &mut SourceReader<'_>| {
            let path = get_path(entry);
            let Some(model_entry) = first_species.filter(|_| entry.kind == EntryKind::Species && !has_file(&path))
            else {
                return Document::read_file(path, reader);
            };
            let mut document = Document::read_file(get_path(model_entry), reader)?.copy_to_path(path);
            if !document.get_value("/pokedex_data").is_null() {
                document.set_value("/pokedex_data/en/name", entry.symbol.replace('_', " "));
                document.remove_field("/learnset/egg_moves");
                let message =
                    format!("this file is new; what no archive stores is copied from `{}`", model_entry.directory);
                let warning = Diagnostic::warning(codes::INEXACT_UNPACK, Span::default(), message);
                reader.add_diagnostic(
                    &document.path,
                    "",
                    warning.with_hint("edit its text, tutor moves and footprint"),
                );
            }
            Some(document)
        };
        let sprite_entries = &entries[..entries.iter().take_while(|entry| entry.kind != EntryKind::Egg).count()];
        let mut reader = SourceReader::new(files);
        let mut read_documents = |entries: &[Entry], get_path| -> Option<Vec<_>> {
            reader
                .read_items(entries, executor, |entry, reader| read_document(entry, get_path, reader))
                .into_iter()
                .collect()
        };
        let data_documents = read_documents(entries, Entry::get_data_path);
        let sprite_documents = read_documents(sprite_entries, Entry::get_sprite_path);
        let regional_document = Document::read_file(REGIONAL_POKEDEX_PATH.into(), &mut reader);
        let (Some(data_documents), Some(sprite_documents), Some(regional_document)) =
            (data_documents, sprite_documents, regional_document)
        else {
            return Err(reader.diagnostics);
        };
        warnings.extend(reader.diagnostics);
        let names = ConstantNames::new(checkout.get_constants());
        Ok(Self { checkout, names, data_documents, sprite_documents, regional_document })
    }

    fn apply_archive(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        use DocumentKind::{Data, Sprite};
        let all_entries = 0..self.data_documents.len();
        let species_count = self.sprite_documents.len();
        let parse_members = || parse_narc_members(bytes).map_err(|error| error.to_string());
        let split_first_member = |record_size| {
            Ok::<_, String>(
                parse_members()?.first().copied().unwrap_or_default().chunks(record_size).collect::<Vec<_>>(),
            )
        };
        match name {
            "pl_personal.narc" => {
                self.apply_records(&parse_members()?, all_entries, Data, |target| target.read_personal_data())
            }
            "evo.narc" => self.apply_records(&parse_members()?, all_entries, Data, |target| target.read_evolutions()),
            "wotbl.narc" => {
                self.apply_records(&parse_members()?, all_entries, Data, |target| target.read_level_up_moves())
            }
            "height.narc" => self.apply_sprite_offsets(&parse_members()?),
            "pl_poke_data.narc" => {
                let records = split_first_member(2 * (3 + 4 * self.checkout.get_max_frame_count()) + 3)?;
                self.apply_records(&records, 0..species_count, Sprite, |target| target.read_sprite_animations())
            }
            "ppark.narc" => self
                .apply_records(&split_first_member(6)?, 1..species_count, Data, |target| target.read_pal_park_data()),
            "pms.narc" => self.apply_records(&bytes.chunks(2).collect::<Vec<_>>(), all_entries, Data, |target| {
                match target.entry.kind {
                    EntryKind::Form => Ok(()),
                    _ => target.read_fields("", &[("offspring", Encoding::from_list(&lists::SPECIES, 16))]),
                }
            }),
            // Despite the names, the file without the suffix describes Giratina's Origin Forme.
            "zukan_data.narc" => self.apply_pokedex(&parse_members()?, "/pokedex_data/origin_forme"),
            "zukan_data_gira.narc" => self.apply_pokedex(&parse_members()?, "/pokedex_data"),
            _ => self.apply_names(bytes),
        }
    }

    fn apply_records(
        &mut self,
        records: &[impl AsRef<[u8]>],
        entry_indices: Range<usize>,
        kind: DocumentKind,
        read_record: impl Fn(&mut RecordTarget<'_, '_>) -> Result<(), String>,
    ) -> Result<(), String> {
        check_record_count(records.len(), entry_indices.len())?;
        for (record, entry_index) in records.iter().zip(entry_indices) {
            let entry = &self.checkout.get_entries()[entry_index];
            let document = match kind {
                DocumentKind::Data => &mut self.data_documents[entry_index],
                DocumentKind::Sprite => &mut self.sprite_documents[entry_index],
            };
            let reader = RecordReader::new(record.as_ref());
            read_record(&mut RecordTarget { reader, document, entry, checkout: self.checkout, names: &mut self.names })
                .map_err(|reason| format!("entry {entry_index} (`{}`): {reason}", entry.directory))?;
        }
        Ok(())
    }

    fn apply_sprite_offsets(&mut self, members: &[&[u8]]) -> Result<(), String> {
        check_record_count(members.len(), SPRITE_OFFSET_KEYS.len() * self.sprite_documents.len())?;
        for (members, document) in members.chunks(SPRITE_OFFSET_KEYS.len()).zip(&mut self.sprite_documents) {
            for (member, key) in members.iter().zip(SPRITE_OFFSET_KEYS) {
                // The member of a gender that the species does not have is empty.
                if let Some(&offset) = member.first() {
                    document.set_value(&format!("/{key}"), offset);
                }
            }
        }
        Ok(())
    }

    fn apply_pokedex(&mut self, members: &[&[u8]], giratina_pointer: &str) -> Result<(), String> {
        let create_error = || format!("it has only {} members", members.len());
        let regional_member = members.get(REGIONAL_MEMBER_INDEX).ok_or_else(create_error)?;
        let mut records = vec![Vec::new(); self.sprite_documents.len()];
        for (member, value_size) in members.iter().zip(POKEDEX_VALUE_SIZES) {
            check_record_count(member.len() / value_size, records.len())?;
            for (record, value) in records.iter_mut().zip(member.chunks(value_size)) {
                record.extend_from_slice(value);
            }
        }
        self.apply_records(&records, 0..records.len(), DocumentKind::Data, |target| {
            target.read_pokedex_page(if target.entry.symbol == "GIRATINA" { giratina_pointer } else { "/pokedex_data" })
        })?;
        let numbers = regional_member.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
        let new_names = numbers.map(|number| self.names.resolve_number(&lists::SPECIES, number, &Value::Null));
        let new_names = new_names.collect::<Result<Vec<_>, _>>()?;
        // The archive omits the fillers, such as the one in slot 0.
        let is_filler = |index, name: &Value| {
            matches!(name.as_str(), Some("SPECIES_NONE" | "SPECIES_EGG" | "SPECIES_BAD_EGG"))
                || index == 0 && name == "SPECIES_ARCEUS"
        };
        let old_slots = self.regional_document.value.as_array().cloned().unwrap_or_default();
        let old_names = old_slots.iter().enumerate().filter(|&(index, name)| !is_filler(index, name));
        if !old_names.map(|(_, name)| name).eq(&new_names) {
            let filler =
                old_slots.first().filter(|name| is_filler(0, name)).cloned().unwrap_or_else(|| "SPECIES_NONE".into());
            self.regional_document.value = std::iter::once(filler).chain(new_names).collect();
        }
        Ok(())
    }

    /// The English names determine the Pokédex's alphabetical lists.
    fn apply_names(&mut self, bytes: &[u8]) -> Result<(), String> {
        let bank: Value = serde_json::from_slice(bytes).map_err(|error| format!("it is not JSON: {error}"))?;
        let messages = bank["messages"].as_array().ok_or("it has no `messages` array")?;
        let entries = self.checkout.get_entries();
        check_record_count(messages.len(), entries.iter().filter(|entry| entry.kind != EntryKind::Form).count())?;
        // The placeholder's message is fixed text.
        for (message, document) in messages.iter().zip(&mut self.data_documents).skip(1) {
            if let Some(name) = message["en_US"].as_str() {
                document.set_value("/pokedex_data/en/name", name);
            }
        }
        Ok(())
    }
}

fn check_record_count(actual_count: usize, expected_count: usize) -> Result<(), String> {
    if actual_count == expected_count {
        return Ok(());
    }
    Err(format!("it has {actual_count} records, and the checkout's species and forms require {expected_count}"))
}
