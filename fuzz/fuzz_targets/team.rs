//! Any text gives teams or errors. Once written and read back, a team stays the same in every format.

#![no_main]

use std::sync::LazyLock;

use dexsmith::{Dex, Team, Validator};
use dexsmith_fuzz::{DEX, assert_renderable, validate_and_describe};

static VALIDATORS: LazyLock<Vec<Validator>> = LazyLock::new(|| {
    let formats =
        ["gen9ou", "gen9nationaldex", "gen7ou", "gen5ou", "gen3ou", "gen2ou", "gen9inheritance", "gen9crossevolution"];
    formats.iter().map(|format| Validator::new(format, &DEX).unwrap()).collect()
});

const WRITERS: [fn(&Team, &Dex) -> String; 3] = [Team::pack, Team::to_json, Team::export];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let parsed = Team::parse_all(text, &DEX);
    assert!(!parsed.teams.is_empty() || parsed.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
    assert_renderable(&parsed.diagnostics, text);
    for team in parsed.teams.iter().filter(|team| !team.sets.is_empty()).take(3) {
        // Export text needs a known species to delimit a set.
        let is_known = team.sets.iter().all(|set| set.species.get_id().is_some());
        for write in &WRITERS[..if is_known { 3 } else { 2 }] {
            let written = write(team, &DEX);
            let parsed_team = Team::parse(&written, &DEX).unwrap_or_else(|error| panic!("{written:?}: {error}"));
            assert_eq!(parsed_team.sets.len(), team.sets.len(), "{written:?}");
            let reparsed =
                Team::parse(&write(&parsed_team, &DEX), &DEX).unwrap_or_else(|error| panic!("{written:?}: {error}"));
            assert_eq!(reparsed.sets, parsed_team.sets, "{written:?}");
        }
        validate_and_describe(&VALIDATORS[text.len() % VALIDATORS.len()], team);
    }
});
