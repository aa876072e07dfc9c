//! Unpacking any bytes as an archive produces either changes or an error.
//!
//! An input's first byte selects the archive's name, and the remainder is its contents.

#![no_main]

use dexsmith::{
    hack::{ImportFile, UNPACKED_FILE_NAMES, unpack_species_archives},
    species::SequentialRunner,
};
use dexsmith_fuzz::EXAMPLE_FILES;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&selector, bytes)) = input.split_first() else { return };
    let path = UNPACKED_FILE_NAMES[usize::from(selector) % UNPACKED_FILE_NAMES.len()];
    let import = unpack_species_archives(&*EXAMPLE_FILES, &[ImportFile { path, bytes }], &SequentialRunner);
    let has_errors = import.input_diagnostics.iter().chain(&import.checkout_diagnostics).any(|file| file.has_errors());
    assert_eq!(import.changes.is_none(), has_errors);
});
