//! A corrupt pack or an arbitrary layer is rejected or can be read, without a panic or an endless loop.
//!
//! An input of the form `FILE_NAME\nJSON` is a layer. Any other input is a list of 3-byte edits to a valid pack.

#![no_main]

#[path = "../../crates/dexsmith-pack/tests/fixture/mod.rs"]
mod fixture;

use std::sync::LazyLock;

use dexsmith_pack::{Tables, apply_layer};

static TABLES: LazyLock<Tables> = LazyLock::new(fixture::create_tables);

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some(layer_file) = str::from_utf8(input).ok().and_then(|text| text.split_once('\n')) {
        if let Ok(tables) = apply_layer(&TABLES, TABLES.find_id("gen9").unwrap(), [layer_file].into_iter().collect()) {
            let (text, bytes) = tables.to_parts();
            let decoded_tables = Tables::from_reader(text.into(), &bytes[..], bytes.len() as u64).unwrap();
            assert_eq!(fixture::visit_all_rows(&decoded_tables), fixture::visit_all_rows(&tables));
        }
        return;
    }
    let (text, mut bytes) = TABLES.to_parts();
    let byte_count = bytes.len();
    for &[offset_low, offset_high, value] in input.as_chunks().0 {
        bytes[usize::from(u16::from_le_bytes([offset_low, offset_high])) % byte_count] = value;
    }
    if let Ok(tables) = Tables::from_reader(text.into(), &bytes[..], byte_count as u64) {
        fixture::visit_all_rows(&tables);
    }
});
