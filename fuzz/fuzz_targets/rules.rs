//! Custom rules are rejected or usable. A format's full name gives the same rules, and its teams are legal in it.

#![no_main]

use dexsmith::{
    Validator,
    random::{Generator, Seed},
};
use dexsmith_fuzz::{DEX, EXAMPLE_TEAM, validate_and_describe};

libfuzzer_sys::fuzz_target!(|format: &str| {
    let Ok(validator) = Validator::new(format, &DEX).map_err(|error| error.to_string()) else { return };
    let reparsed_validator = Validator::new(&validator.format_full_name(), &DEX).unwrap();
    assert!(reparsed_validator.list_rule_lines().eq(validator.list_rule_lines()));
    validate_and_describe(&validator, &EXAMPLE_TEAM);
    if let Ok(generator) = Generator::new(format, &DEX)
        && let Ok(team) = generator.generate(&Seed::Gen5(format.len() as u64))
    {
        assert!(generator.has_showdown_generator() || validate_and_describe(&validator, &team), "{}", team.pack(&DEX));
    }
});
