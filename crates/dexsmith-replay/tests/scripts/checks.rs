//! Warnings for broken clauses, impossible events and skipped effects.

use dexsmith_dex::Dex;
use serde_json::json;

use super::{create_script_with, create_singles, render_diagnostics};

fn list_codes(text: &str) -> Vec<&'static str> {
    dexsmith_replay::compile_script(text, &Dex::builtin())
        .diagnostics
        .iter()
        .map(|diagnostic| diagnostic.code.name)
        .collect()
}

#[test]
fn checks_both_syntaxes_alike() {
    const CLAUSE: &[&str] = &["clause-violation"];
    const DOUBTFUL: &[&str] = &["doubtful-event"];
    for (team, rules, body, expected) in [
        ("Mew, Ditto", "sleep", "Smeargle Spore; Turn 2; > Ditto; Smeargle Spore", CLAUSE),
        ("Mew, Ditto", "sleep", "Smeargle Tackle 9; Mew Rest; Turn 2; > Ditto; Smeargle Spore", &[]),
        ("Mew, Ditto", "freeze", "Smeargle Ice Beam 9 freeze; Turn 2; > Ditto; Smeargle Ice Beam 9 freeze", CLAUSE),
        ("Mew", "ohko", "Smeargle Fissure ko", CLAUSE),
        ("Mew", "ohko", "Smeargle Fissure fail", &[]),
        ("Mew", "accuracy", "Smeargle Sand Attack", CLAUSE),
        ("Mew", "evasion", "Smeargle Double Team", CLAUSE),
        ("Mew", "imprison", "Smeargle Imprison", CLAUSE),
        ("Mew", "legend", "", CLAUSE),
        ("Rotom, Rotom-Wash", "species", "", CLAUSE),
        ("Mew @ Leftovers, Ditto @ Leftovers", "item", "", CLAUSE),
        ("Scizor", "mega", "Scizor mega", CLAUSE),
        ("Mew / Surf / Cut / Fly / Dig / Toxic", "gameboy", "", CLAUSE),
        ("Ditto", "", "Ditto Surf 9", &["cannot-learn"]),
        ("Gengar", "", "Gengar Mega Kick miss", &[]),
        ("Mew / Surf", "", "Mew Cut 9", DOUBTFUL),
        ("Dragapult / Clear Body", "", "", DOUBTFUL),
        ("Mew", "", "Mew tera Fire", DOUBTFUL),
        ("Mew", "", "Smeargle Spore; Mew Surf 9", DOUBTFUL),
        ("Mew", "", "Smeargle Spore; Mew wakes Surf 9", &[]),
        ("Mew", "", "Smeargle Spore; Turn 2; Smeargle Body Slam 9 paralysis", DOUBTFUL),
        ("Jolteon", "", "Smeargle Body Slam 9 paralysis", DOUBTFUL),
        ("Mew", "", "Mew Surf 9; Mew Surf 9", DOUBTFUL),
        ("Mew", "", "Mew Substitute; Smeargle Tackle 9", DOUBTFUL),
        ("Mew", "", "Mew Substitute; Smeargle Hyper Voice 9", &[]),
        ("Mew", "", "Mew Psychic 9 self spd-1", DOUBTFUL),
        ("Mew", "", "Smeargle Tackle 99; Mew heal 9 from sand", DOUBTFUL),
    ] {
        let body = body.replace("; ", "\n");
        let text =
            format!("Battler: A\nTeam: {team}\nBattler: B\nTeam: Smeargle\nRules: gen 7, {rules}\nTurn 1\n{body}");
        assert_eq!(list_codes(&text), expected, "{text}\n{}", render_diagnostics(&text));
        assert_eq!(list_codes(&dexsmith_replay::expand_script(&text, &Dex::builtin())), expected, "{text}");
    }
}

#[test]
fn gives_each_skipped_event_in_its_hint() {
    let idle = r#"{"who": "Mew", "move": "Toxic", "fail": true}"#;
    for (turns, expected) in [
        (
            &[r#"{"who": "Gengar", "move": "Will-O-Wisp", "status": "burn"}"#][..],
            r#"{ "who": "Mew", "damage": 25, "from": "burn" }"#,
        ),
        (
            &[
                r#"{"who": "Mew", "move": "Stealth Rock", "sideStart": "move: Stealth Rock"}"#,
                r#"{"switch": "Gyarados"}"#,
            ],
            r#"{ "who": "Gyarados", "damage": 98, "from": "Stealth Rock" }"#,
        ),
        (
            &[r#"{"who": "Mew", "move": "Rain Dance", "weather": "rain"}"#, idle, idle, idle, idle, idle],
            r#"{ "weather": "none" }"#,
        ),
    ] {
        let diagnostics =
            dexsmith_replay::compile_script(&create_singles(turns).to_string(), &Dex::builtin()).diagnostics;
        assert_eq!(diagnostics.len(), 1, "{diagnostics:?}");
        assert_eq!(diagnostics[0].code.name, "missing-event");
        assert!(diagnostics[0].hint.as_ref().unwrap().contains(expected), "{diagnostics:?}");
    }
}

#[test]
fn names_missing_game_type_once() {
    let turn = json!([
        {"who": "Mew", "move": "Surf", "target": "Gyarados", "damage": 9},
        {"who": "Charizard", "move": "Cut", "target": "Gyarados", "damage": 9},
        {"who": "Gyarados", "move": "Bite", "target": "Mew", "damage": 9},
    ]);
    let output = render_diagnostics(&create_script_with([("/battle", json!([turn]))]).to_string());
    assert!(output.lines().count() == 1 && output.contains("`gametype`"), "{output}");
}
