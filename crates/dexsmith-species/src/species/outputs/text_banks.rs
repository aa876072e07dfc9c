//! The text banks of names, categories, entries and sizes.

use core::fmt::NumBuffer;

use super::input::{EncoderInput, GiratinaForme};
use crate::{
    encode::{MessageWriter, TextBankWriter},
    species::{
        data::{LANGUAGES, LocalizedText},
        entries::EntryKind,
        entry_files::EntryRecord,
    },
};

pub(super) const ENGLISH_INDEX: usize = 0;

/// The message of entry 0.
#[derive(Clone, Copy)]
enum PlaceholderMessage {
    /// It is encoded as any other entry's.
    FromData,
    Literal(&'static str),
    Unused,
}

/// `write_text` receives each record and its index.
fn encode_bank(
    file_name: &str,
    encryption_key: u16,
    records: &[Box<EntryRecord>],
    placeholder_message: PlaceholderMessage,
    write_text: impl Fn(&EntryRecord, usize, &mut MessageWriter<'_>),
) -> Vec<u8> {
    let mut bank = TextBankWriter::new(file_name.trim_end_matches(".json"), encryption_key, records.len());
    for (index, record) in records.iter().enumerate() {
        let id_suffix = &record.entry.directory;
        match (index, placeholder_message) {
            (0, PlaceholderMessage::Unused) => bank.add_unused_message(id_suffix),
            (0, PlaceholderMessage::Literal(text)) => {
                bank.add_message(id_suffix, |message| message.append_text([text]))
            }
            _ => bank.add_message(id_suffix, |message| write_text(record, index, message)),
        }
    }
    bank.into_bytes()
}

/// Returns the records that have a name, which is all but the forms.
fn get_named_records<'a>(input: &EncoderInput<'a>) -> &'a [Box<EntryRecord>] {
    &input.records[..input.records.partition_point(|record| record.entry.kind != EntryKind::Form)]
}

fn get_localized_text(record: &EntryRecord, language_index: usize) -> &LocalizedText {
    record.data.pokedex_data.list_localized_texts()[language_index]
}

fn get_name(record: &EntryRecord, language_index: usize) -> &str {
    &get_localized_text(record, language_index).name.value.0
}

pub(super) fn encode_names(input: &EncoderInput<'_>, file_name: &str, key: u16) -> Vec<u8> {
    encode_bank(file_name, key, get_named_records(input), PlaceholderMessage::Literal("-----"), |record, _, message| {
        message.append_text([get_name(record, ENGLISH_INDEX)]);
    })
}

pub(super) fn encode_names_with_articles(input: &EncoderInput<'_>, file_name: &str, key: u16) -> Vec<u8> {
    encode_bank(file_name, key, get_named_records(input), PlaceholderMessage::Unused, |record, _, message| {
        let article = if record.get_sort_key().starts_with(['A', 'E', 'I', 'O', 'U']) { "an" } else { "a" };
        message.append_text([article, " {COLOR 255}", get_name(record, ENGLISH_INDEX), "{COLOR 0}"]);
    })
}

pub(super) fn encode_categories(input: &EncoderInput<'_>, file_name: &str, key: u16, language_index: usize) -> Vec<u8> {
    encode_bank(file_name, key, input.pokedex_records, PlaceholderMessage::FromData, |record, _, message| {
        message.append_text([&get_localized_text(record, language_index).category.0]);
    })
}

pub(super) fn encode_pokedex_entries(
    input: &EncoderInput<'_>,
    file_name: &str,
    key: u16,
    language_index: usize,
) -> Vec<u8> {
    encode_bank(file_name, key, input.pokedex_records, PlaceholderMessage::Unused, |record, _, message| {
        message.append_lines(&get_localized_text(record, language_index).entry_text.0);
    })
}

pub(super) fn encode_numbered_names(
    input: &EncoderInput<'_>,
    file_name: &str,
    key: u16,
    language_index: usize,
) -> Vec<u8> {
    const ASCII_DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    const FULL_WIDTH_DIGITS: [&str; 10] = ["０", "１", "２", "３", "４", "５", "６", "７", "８", "９"];
    let digits = if LANGUAGES[language_index] == "jp" { FULL_WIDTH_DIGITS } else { ASCII_DIGITS };
    encode_bank(file_name, key, input.pokedex_records, PlaceholderMessage::FromData, |record, dex_number, message| {
        if dex_number > 0 {
            // A number has at least three digits.
            for exponent in (0..=dex_number.max(100).ilog10()).rev() {
                message.append_text([digits[dex_number / 10usize.pow(exponent) % 10]]);
            }
            message.append_text(["  "]);
        }
        message.append_text([get_name(record, language_index)]);
    })
}

pub(super) fn encode_weights(input: &EncoderInput<'_>, file_name: &str, key: u16, forme: GiratinaForme) -> Vec<u8> {
    encode_bank(
        file_name,
        key,
        input.pokedex_records,
        PlaceholderMessage::Literal("????.? lbs."),
        |record, _, message| {
            let pounds = record.get_pokedex_page(forme).compute_pounds(&record.entry);
            message.append_padded_number(&format!("{pounds:.1}"), 6);
            message.append_text([" lbs."]);
        },
    )
}

pub(super) fn encode_heights(input: &EncoderInput<'_>, file_name: &str, key: u16, forme: GiratinaForme) -> Vec<u8> {
    encode_bank(
        file_name,
        key,
        input.pokedex_records,
        PlaceholderMessage::Literal("???’??”"),
        |record, _, message| {
            let total_inches = record.get_pokedex_page(forme).compute_inches();
            let inches = total_inches % 12;
            let mut buffer = NumBuffer::new();
            message.append_padded_number((total_inches / 12).format_into(&mut buffer), 3);
            message.append_text([if inches < 10 { "’0" } else { "’" }, inches.format_into(&mut buffer), "”"]);
        },
    )
}
