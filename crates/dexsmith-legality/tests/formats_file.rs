//! Validation in the formats of a formats file.

#![cfg(test)]

use dexsmith_dex::{Dex, Stat, game_types, rules};
use dexsmith_legality::{Rules, Validator, with_formats};
use dexsmith_team::Team;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

const LEAGUE: &str = r#"
[[format]]
name = "Roster"
base = "League"
only = ["Rotom-Wash", "Gastrodon", "Charizard-Mega-X", "Palafin-Hero", "Mewtwo", "Greninja"]

[[format]]
name = "League"
base = "gen9nationaldex"
rules = ["Species Clause", "!Item Clause", "Max Level = 50"]
bans = ["Scald", "-Toxic", "Drizzle ++ Swift Swim"]
unbans = ["Shed Tail"]

[[format]]
name = "League Doubles"
base = "League"
gameType = "Doubles"
rules = ["Max Level = 30", "Limit One Restricted"]
restricted = ["Eevee", "Pikachu"]

[[format]]
name = "Bare"
game = "gen4"
rules = ["Obtainable", "Bare Bans"]

[[format]]
name = "Bare Bans"
game = "gen4"
bans = ["Tackle"]

[[format]]
name = "Heirs"
base = "gen9inheritance"

[[format]]
name = "Small Random"
base = "gen9randombattle"
rules = ["Max Team Size = 2"]
"#;

fn list_codes(format: &str, team: &str, dex: &Dex) -> Vec<&'static str> {
    let mut team = Team::parse(&team.replace("; ", "\n"), dex).unwrap();
    for set in &mut team.sets {
        set.evs[Stat::Hp] = 1;
    }
    Validator::new(format, dex).unwrap().validate(&team).problems.iter().map(|problem| problem.get_code()).collect()
}

#[test]
fn applies_changes_to_base_format() {
    let dex = with_formats(&Dex::builtin(), LEAGUE).unwrap();
    for (format, team, expected) in [
        ("league", "Vaporeon; - Surf", &[][..]),
        ("league", "Vaporeon; Level: 51; - Scald; - Toxic", &["level-out-of-range", "banned-move", "banned-move"]),
        ("league", "Cyclizar; - Shed Tail", &[]),
        ("league@@@+Scald", "Vaporeon; - Scald", &[]),
        ("leaguedoubles", "Eevee; Level: 31; - Tackle", &["team-too-small", "level-out-of-range"]),
        ("leaguedoubles", "Eevee; - Tackle; Pikachu; - Growl", &["too-many-restricted"]),
        ("bare", "Mewtwo; - Psychic; Mewtwo; - Psychic", &[]),
        ("bare", "Eevee; - Tackle; - Surf", &["banned-move", "cannot-learn"]),
        ("heirs", "Eevee; Ability: Regenerator; - Scald", &[]),
        ("gen9nationaldex", "Vaporeon; - Scald", &[]),
    ] {
        assert_eq!(list_codes(format, team, &dex), expected, "{format}: {team}");
    }
    assert_eq!(dex.list_formats().count(), Dex::builtin().list_formats().count() + 7);
    assert!(Rules::new("leaguedoubles", &dex).unwrap().get_root_format().game_type.contains(game_types::DOUBLES));
    let random = Rules::new("Small Random", &dex).unwrap();
    assert_eq!((random.get_root_format().id, random.get_limits().max_team_size), (rules::GEN_9_RANDOM_BATTLE, 2));
    assert!(!random.has_direct_bans() && Rules::new("roster", &dex).unwrap().has_direct_bans());
}

#[test]
fn allows_exactly_listed_formes_regardless_of_tier() {
    let dex = with_formats(&Dex::builtin(), LEAGUE).unwrap();
    for team in [
        "Rotom-Wash; - Thunderbolt",
        "Gastrodon-East; - Surf",
        "Charizard @ Charizardite X; - Flamethrower",
        "Palafin; - Surf",
        "Greninja; Ability: Battle Bond; - Surf",
    ] {
        assert_eq!(list_codes("roster", team, &dex), [""; 0], "{team}");
    }
    assert_eq!(list_codes("roster@@@!! Max Level = 100", "Mewtwo; - Psychic", &dex), [""; 0]);
    for team in ["Rotom; - Thunderbolt", "Charizard; - Flamethrower", "Beedrill; - Agility", "Eevee; - Tackle"] {
        assert_eq!(list_codes("roster", team, &dex), ["banned-species"], "{team}");
    }
    assert_eq!(list_codes("roster@@@+Eevee", "Eevee; - Tackle", &dex), [""; 0]);
    assert_eq!(list_codes("roster@@@-Gastrodon", "Gastrodon; - Surf", &dex), ["banned-species"]);
}

#[test]
fn resolves_base_from_earlier_file() {
    let first = with_formats(&Dex::builtin(), LEAGUE).unwrap();
    let dex = with_formats(&first, "[[format]]\nname = 'Finals'\nbase = 'Roster'\nbans = ['Surf']").unwrap();
    assert_eq!(list_codes("finals", "Vaporeon; - Surf", &dex), ["banned-species", "banned-move"]);
}

#[test]
fn ignores_line_endings_letter_case_and_code_fences() {
    let list_rules = |text: &str| {
        let dex = with_formats(&Dex::builtin(), text).unwrap();
        Validator::new("roster", &dex).unwrap().list_rule_lines().collect::<Vec<_>>()
    };
    let windows = format!("\u{feff}{}", LEAGUE.replace('\n', " \t\r\n"));
    let mixed_case = LEAGUE.replace("name =", "Name=").replace("[[format]]", "[[Format]]").replace("Scald", " SCALD ");
    let concatenated = LEAGUE.replace("[[format]]", "\u{feff}[[format]]");
    for text in [windows, mixed_case, concatenated, LEAGUE.replace('\n', "\r"), format!("```toml{LEAGUE}```\n")] {
        assert!(list_rules(&text) == list_rules(LEAGUE), "{text}");
    }
}

#[test]
fn gives_usable_formats_or_valid_spans_for_corrupted_file() {
    let config = Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    proptest!(config, |(start in 0..LEAGUE.len(), length in 0..12usize, replacement in "[a-z\"\\[\\]=,!é\n]{0,3}")| {
        let mut file = LEAGUE.to_owned();
        file.replace_range(start..LEAGUE.len().min(start + length), &replacement);
        match with_formats(&Dex::builtin(), &file) {
            Ok(dex) => {
                for format in dex.list_formats().filter(|format| format.is_from_file.is_set()) {
                    prop_assert!(Validator::from_id(format.id, &dex).is_ok());
                }
            }
            Err(errors) => {
                let has_valid_span = |error: &dexsmith_diagnostic::Diagnostic| file.get(error.span.start as usize..error.span.end as usize).is_some();
                prop_assert!(!errors.is_empty() && errors.iter().all(has_valid_span));
            }
        }
    });
}
