//! Parses teams as people and programs write them.

#![cfg(test)]

mod dialects;
mod languages;
mod other_tools;
mod posts;
mod team_boundaries;
mod unsupported_input;
mod whole_input;

use dexsmith_dex::Dex;
use dexsmith_team::Team;

const MEW: &str = "Mew||||Surf|||||||";

/// Returns each team packed on its own line, and the codes of the diagnostics.
fn parse_to_packed(text: &str) -> (String, Vec<&'static str>) {
    let dex = Dex::builtin();
    let parsed = Team::parse_all(text, &dex);
    let packed_teams: Vec<_> = parsed.teams.iter().map(|team| team.pack(&dex)).collect();
    (packed_teams.join("\n"), parsed.diagnostics.iter().map(|diagnostic| diagnostic.code.name).collect())
}

/// Asserts that each text gives the expected packed teams and diagnostic codes, and reports every mismatch.
#[track_caller]
fn assert_cases(cases: &[(&str, &str, &[&str])]) {
    let mut mismatches = String::new();
    for &(text, expected_teams, expected_codes) in cases {
        let (teams, codes) = parse_to_packed(text);
        if teams != expected_teams || codes != expected_codes {
            mismatches += &format!(
                "{text:?}\n  expected {expected_teams:?} {expected_codes:?}\n  actual   {teams:?} {codes:?}\n"
            );
        }
    }
    assert!(mismatches.is_empty(), "{mismatches}");
}

/// Asserts that all `texts` give the same packed teams and diagnostic codes.
#[track_caller]
fn assert_all(texts: impl IntoIterator<Item = impl AsRef<str>>, expected_teams: &str, expected_codes: &[&str]) {
    let texts: Vec<_> = texts.into_iter().collect();
    assert_cases(&texts.iter().map(|text| (text.as_ref(), expected_teams, expected_codes)).collect::<Vec<_>>());
}
