//! Parsing and resolving `FORMAT@@@RULES`.

#![cfg(test)]

use std::fmt::Write;

use dexsmith_dex::{Dex, rules, species};
use dexsmith_rules::{FormatDefinition, FormatError, MAX_RULE_COUNT, Rules};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// Showdown rejects each of these too.
const INVALID_FORMATS: &str = "\
gen9ou@@@Speces Clause
gen9ou@@@Garchomp
gen9ou@@@-Garchmop
gen9ou@@@-Species Clause
gen9ou@@@-Metronome
gen9ou@@@-Mew,
gen9ou@@@-Uber
gen9ou@@@-Mew,-Mew
gen9ou@@@-Speed > 100
gen9ou@@@-Wieght < 10
gen9ou@@@-BST
gen9ou@@@-Wish > 0
gen9ou@@@-Wish + Protcet
gen9ou@@@+Mew,-All Pokemon
gen9ou@@@Species Clause
gen9ou@@@!Item Clause
gen9ou@@@!Sleep Clause Mod
gen9ou@@@!Standard
gen9ou@@@!! Species Clause
gen9ou@@@Species Clause = 1
gen9ou@@@Max Level
gen9ou@@@Max Level = fifty
gen9ou@@@Max Level = 050
gen9ou@@@Max Level = 0
gen9ou@@@Max Level = 100000
gen9ou@@@!! Max Level = 50
gen9lc@@@Max Level = 50
gen9lc@@@!! Max Level = 5
gen9lc@@@!Max Level = 5
gen9ou@@@Max Level = 50,Little Cup
gen9bssregi@@@Adjust Level Down = 50
gen9ou@@@Min Level = 60,Max Level = 50
gen9ou@@@Adjust Level = 50,Min Level = 10
gen9ou@@@Adjust Level Down = 100
gen9ou@@@Max Team Size = 25
gen9doublesou@@@Max Team Size = 1
gen9ou@@@Max Team Size = 3,Picked Team Size = 4
gen9ou@@@!! EV Limit = 1512
gen9ou@@@Timer Add Per Turn = 31
gen9ou@@@Item Clause = 7
gen4ou@@@Min Source Gen = 5
gen9ou@@@Max Total Level = 600
gen5ou@@@Force Monotype = Fairy
gen9ou@@@Force Monotype = Watr
gen9ou@@@Force Monotype = Stellar
gen8ou@@@Force Tera Type = Fire
gen9ou@@@Force Monocolor = Grey
gen9ou@@@Force Select = Pikachew
gen9ou@@@EV Limits = Atk 124
gen4ou@@@Open Team Sheets
gen9ou@@@OM Unobtainable Moves
gen9stabmons@@@Sketchmons Move Legality
gen9ou@@@Max Total Level = 300,Force Select = Mew
gen9ou@@@Best Of = 4
gen9doublesou@@@Chimera 1v1 Rule
gen9ou@@@Rebalance Levels
gen9randombattle@@@Rebalance Levels";

fn resolve_rules(format: &str) -> Result<Rules, FormatError> {
    Rules::new(format, &Dex::builtin())
}

#[test]
fn rejects_invalid_rules_with_reason() {
    let mut output = String::new();
    for format in INVALID_FORMATS.lines() {
        writeln!(output, "{format}\n    {}", resolve_rules(format).unwrap_err()).unwrap();
    }
    insta::assert_snapshot!(output);
}

#[test]
fn round_trips_full_name() {
    let name = resolve_rules("ou@@@ -Mew ,\r\n!Species Clause").unwrap().format_full_name();
    assert_eq!(name, "[Gen 9] OU@@@-Mew,!Species Clause");
    assert_eq!(resolve_rules(&name).unwrap().to_string(), name);
    assert_eq!(resolve_rules("gen9ou@@@ ").unwrap().format_full_name(), "[Gen 9] OU");
}

#[test]
fn exposes_custom_rules_to_generators() {
    let customize = |custom_rules| resolve_rules(&format!("gen9randombattle@@@{custom_rules}")).unwrap();
    let without_bans = customize("Max Team Size = 3,Force Monotype = Water,!Species Clause");
    assert_eq!(without_bans.get_limits().max_team_size, 3);
    assert_eq!(without_bans.get_value(rules::FORCE_MONOTYPE), Some("Water"));
    assert!(!without_bans.has_rule(rules::SPECIES_CLAUSE));
    assert!(!without_bans.has_direct_bans() && !without_bans.has_custom_combination_bans());
    let with_ban = customize("-Mew");
    assert!(
        with_ban.has_direct_bans()
            && with_ban.is_species_banned(with_ban.get_game().get_species(species::MEW).unwrap())
    );
    assert!(
        customize("-Mew + Surf").has_custom_combination_bans()
            && !customize("+Mew + Surf").has_custom_combination_bans()
    );
}

#[test]
fn limits_custom_rule_count() {
    let resolve_with_count = |count| {
        let rules: Vec<_> = (0..count).map(|index| format!("-BST = {}", index + 1000)).collect();
        resolve_rules(&format!("gen9ou@@@{}", rules.join(",")))
    };
    assert!(resolve_with_count(MAX_RULE_COUNT).is_ok());
    assert_eq!(resolve_with_count(MAX_RULE_COUNT + 1).unwrap_err(), FormatError::TooManyRules);
}

#[test]
fn formats_any_error_on_one_line() {
    let config = Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let pattern = "([-+*!^=<>,: ]|Mew|BST|Max Level|EV Limits|Standard|tag|All Pokemon|-?[0-9]{1,20}|.){0,8}";
    proptest!(config, |(rules in pattern)| {
        if let Err(error) = resolve_rules(&format!("gen9ou@@@{rules}")) {
            prop_assert!(!error.to_string().contains(char::is_control), "{error}");
        }
    });
}

#[test]
fn rejects_rules_that_showdown_misparses() {
    for (rules, expected_text) in [
        ("-Garchomp@@@-Tyranitar", "`@@@` occurs twice"),
        ("-BST => 600", "`=>` is not a comparison"),
        ("-BST =< 600", "`=<` is not a comparison"),
        ("-BST <> 600", "`<>` is not a comparison"),
        ("-BST != 600", "`!=` is not a comparison"),
        ("–Tyranitar", "not a dash"),
    ] {
        let message = resolve_rules(&format!("gen9ou@@@{rules}")).unwrap_err().to_string();
        assert!(message.contains(expected_text), "{message}");
    }
    assert!(resolve_rules("gen9ou@@@-BST == 600").is_ok());
}

#[test]
fn suggests_similar_format_for_unknown_name() {
    let date = Dex::builtin().get_data_version().date.clone().unwrap();
    let update_hint = format!("; the game data is from {date}, and `dexsmith update-data` gets newer formats");
    let get_message = |name| resolve_rules(name).unwrap_err().to_string();
    for (input, expected_suggestion) in [
        ("gen8oi", "gen8ou"),
        ("vgc2015", "gen6vgc2015"),
        ("vgc2024", "gen9vgc2024regg, gen9vgc2024regh or gen9vgc2024regf"),
        ("gen8vgc2024", "gen9vgc2024regg, gen9vgc2024regh or gen9vgc2024regf"),
        ("gen9vgc2026", "gen9championsvgc2026regma, gen9championsvgc2026regmb or gen9vgc2026regf"),
    ] {
        assert_eq!(
            get_message(input),
            format!("there is no format called `{input}` (did you mean {expected_suggestion}?){update_hint}")
        );
    }
    assert_eq!(get_message(""), format!("there is no format called ``{update_hint}"));
    assert_eq!(get_message("species clause"), "Species Clause is a rule, not a format");
}

#[test]
fn overrides_generator_and_logic_in_definition() {
    let resolve = |name: &str, generator: Option<&str>, logic: Option<&str>| {
        let [generator, logic] = [generator, logic].map(|value| value.map(String::from));
        let definition = FormatDefinition { name: name.into(), generator, logic, ..FormatDefinition::default() };
        Rules::from_definition(&definition, &Dex::builtin())
    };
    assert!(resolve("gen9randombattle", None, None).unwrap().get_root_format().generator.is_some());
    assert!(!resolve("gen9randombattle", Some(""), None).unwrap().get_root_format().generator.is_some());
    assert!(resolve("My Cup", Some("random"), None).unwrap().get_root_format().generator.is_some());
    assert_eq!(resolve("gen9inheritance", None, None).unwrap().get_root_format().id, rules::GEN_9_INHERITANCE);
    assert_ne!(resolve("gen9inheritance", None, Some("")).unwrap().get_root_format().id, rules::GEN_9_INHERITANCE);
    let message = resolve("gen9ou", None, Some("00000000")).unwrap_err().to_string();
    assert_eq!(message, "[Gen 9] OU is not supported yet: it needs its own JavaScript hooks");
}
