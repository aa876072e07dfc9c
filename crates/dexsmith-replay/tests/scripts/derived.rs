//! The lines that the compiler derives.

use serde_json::json;

use crate::{compile_and_reimport, compile_turn_lines, create_script_with, create_singles};

/// Returns the commands after `|turn|1`, with `_` for a spacer.
fn list_commands(script: &serde_json::Value) -> String {
    let log = compile_and_reimport(script);
    let lines = log.split_once("|turn|1\n").unwrap().1.lines();
    lines
        .map(|line| line.split('|').nth(1).filter(|command| !command.is_empty()).unwrap_or("_"))
        .collect::<Vec<_>>()
        .join(" ")
}

const KNOCKOUT_EVENT: &str = r#"{"who": "Mew", "move": "Surf", "hp": 0}"#;

#[test]
fn derives_spacers_end_of_turn_and_upkeep() {
    for (turn, expected) in [
        (r#"{"chat": "hi"}"#, "c"),
        (
            r#"{"chat": "hi"}, {"message": "x"}, {"ohko": true}, "pause", {"ohko": true}"#,
            "c -message _ -ohko _ -ohko _ upkeep",
        ),
        (r#"{"weather": "rain"}"#, "_ -weather _ -weather upkeep"),
        (r#"{"weather": "rain"}, "end of turn", {"weather": "none"}"#, "_ -weather _ -weather upkeep"),
        (r#"{"ohko": true}, "upkeep", {"ohko": true}"#, "_ -ohko _ upkeep _ -ohko"),
        (&format!(r#"{KNOCKOUT_EVENT}, {{"switch": "Gyarados"}}"#), "_ move -damage faint _ upkeep _ switch"),
        (
            &format!(r#"{KNOCKOUT_EVENT}, "end of turn", {{"ohko": true}}, {{"switch": "Gyarados"}}"#),
            "_ move -damage faint _ -ohko upkeep _ switch",
        ),
        (
            &format!(r#"{KNOCKOUT_EVENT}, {{"switch": "Gyarados"}}, {{"who": "Gyarados", "cant": "flinch"}}"#),
            "_ move -damage faint switch cant _ upkeep",
        ),
        (
            &format!(r#"{KNOCKOUT_EVENT}, {{"ohko": true}}, {{"who": "Gengar", "faint": true}}"#),
            "_ move -damage -ohko faint _ upkeep",
        ),
    ] {
        assert_eq!(list_commands(&create_singles(&[turn])), expected, "{turn}");
    }
    let exact = json!([{"exact": [{"who": "Mew", "move": "psychic", "hp": 0}]}]);
    assert_eq!(
        compile_turn_lines(&create_script_with([("/battle", exact)])),
        "|move|p1a: Mew|psychic|p2a: Gengar |-damage|p2a: Gengar|0 fnt"
    );
}

#[test]
fn derives_battle_result() {
    let create_one_on_one = |turn: &str| {
        create_script_with([("/rules/size", json!("1 vs 1")), ("/battle", create_singles(&[turn])["battle"].take())])
    };
    assert!(
        compile_turn_lines(&create_one_on_one(&format!(r#"{KNOCKOUT_EVENT}, {{"chat": "gg"}}"#)))
            .ends_with("|faint|p2a: Gengar | |win|Alder |c| Cedar|gg")
    );
    assert!(
        compile_turn_lines(&create_one_on_one(&format!(r#"{KNOCKOUT_EVENT}, {{"win": "Birch"}}"#)))
            .ends_with("|faint|p2a: Gengar | |win|Birch")
    );
    assert_eq!(
        list_commands(&create_one_on_one(r#"{"who": "Mew", "move": "Surf", "hp": 0, "recoil": 999}"#)),
        "_ move -damage -damage faint faint _ tie"
    );
    assert_eq!(compile_turn_lines(&create_singles(&[r#"{"tie": true}"#])), "| |tie");
    assert_eq!(
        compile_turn_lines(&create_singles(&[r#"{"forfeit": "battler1"}"#])),
        "|-message|Alder forfeited. | |win|Birch"
    );
    let uneven = create_script_with([
        ("/rules/size", json!("1v2")),
        ("/battle", create_singles(&[KNOCKOUT_EVENT])["battle"].take()),
    ]);
    assert_eq!(list_commands(&uneven), "_ move -damage faint _ upkeep");
}

#[test]
fn derives_effectiveness_from_generation_and_current_types() {
    let inverse = json!(["inverse"]);
    for (generation, clauses, setup_events, move_name, expected) in [
        (7, json!([]), r#"{"ohko": true}"#, "Bite", "-supereffective"),
        (1, json!([]), r#"{"ohko": true}"#, "Twineedle", "-damage"),
        (2, json!([]), r#"{"ohko": true}"#, "Twineedle", "-resisted"),
        (7, inverse.clone(), r#"{"ohko": true}"#, "Bite", "-resisted"),
        (7, inverse, r#"{"ohko": true}"#, "Tackle", "-supereffective"),
        (7, json!([]), r#"{"ohko": true}"#, "Night Shade", "-damage"),
        (7, json!([]), r#"{"ohko": true}"#, "Fissure", "-damage"),
        (7, json!([]), r#"{"switch": "Gyarados"}"#, "Freeze-Dry", "-supereffective"),
        (7, json!([]), r#"{"switch": "Gyarados"}, {"who": "Gyarados", "mega": true}"#, "Bite", "-resisted"),
        (7, json!([]), r#"{"who": "Gengar", "transform": "Mew"}"#, "Psychic", "-resisted"),
        (7, json!([]), r#"{"who": "Gengar", "forme": "Castform-Sunny"}"#, "Surf", "-supereffective"),
        (7, json!([]), r#"{"who": "Gengar", "start": "typechange", "args": ["Water"]}"#, "Surf", "-resisted"),
        (9, json!([]), r#"{"who": "Gengar", "tera": "Rock"}"#, "Surf", "-supereffective"),
    ] {
        let battle = create_singles(&[&format!(
            r#"{setup_events}, {{"who": "Mew", "move": "{move_name}", "damage": 1}}"#
        )])["battle"]
            .take();
        let commands = list_commands(&create_script_with([
            ("/battle", battle),
            ("/rules/generation", json!(generation)),
            ("/rules/clauses", clauses),
        ]));
        assert!(commands.contains(&format!("move {expected}")), "{move_name} in generation {generation}: {commands}");
    }
}

#[test]
fn derives_faints_and_effectiveness_but_no_spacers_in_start() {
    let start = json!({"start": [{"switch": "Charizard"}, {"switch": "Gyarados"}, {"who": "Gyarados", "move": "Surf", "hp": 0}]});
    assert!(compile_and_reimport(&create_script_with([("/battle", start)])).ends_with(
        "|start\n|switch|p1a: Charizard|Charizard|360/360\n|switch|p2a: Gyarados|Gyarados|394/394\n\
        |move|p2a: Gyarados|Surf|p1a: Charizard\n|-supereffective|p1a: Charizard\n|-damage|p1a: Charizard|0 fnt\n|faint|p1a: Charizard\n"
    ));
}
