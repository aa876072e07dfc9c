//! A formats file gives errors, or usable formats that do not affect the existing ones.

#![no_main]

use dexsmith::{Validator, dex::Rule, legality::with_formats};
use dexsmith_fuzz::{DEX, EXAMPLE_TEAM, assert_renderable, validate_and_describe};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match with_formats(&DEX, text) {
        Err(errors) => {
            assert!(errors.iter().any(|error| error.is_error()));
            assert_renderable(&errors, text);
        }
        Ok(dex) => {
            for format in dex.list_formats().filter(|format| DEX.get_current_row::<Rule>(format.id).is_none()) {
                let validator = Validator::new(dex.get_name(format.id), &dex).unwrap();
                assert_eq!(validator.get_format_id(), format.id);
                validate_and_describe(&validator, &EXAMPLE_TEAM);
            }
            assert!(validate_and_describe(&Validator::new("gen9ou", &dex).unwrap(), &EXAMPLE_TEAM));
        }
    }
});
