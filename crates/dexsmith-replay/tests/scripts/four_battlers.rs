//! Free-for-all and multi battles.

use serde_json::{Value, json};

use crate::{
    compile_and_reimport, compile_turn_lines, create_script_with, create_singles, import_script, render_diagnostics,
};

/// Adds Fern's Luxray and Ivo's Milotic to the default script. Each battler may lose one Pokémon.
pub fn create_four_battlers(game_type: &str, turns: &[&str]) -> Value {
    let create_battler =
        |name, species| json!({"name": name, "stats": "https://example.org/s", "icon": 3, "team": [species, "Ditto"]});
    create_script_with([
        ("/battler3", create_battler("Fern", "Luxray")),
        ("/battler4", create_battler("Ivo", "Milotic")),
        ("/rules/gametype", json!(game_type)),
        ("/rules/size", json!("1v1")),
        ("/battle", create_singles(turns)["battle"].take()),
    ])
}

fn create_knockout(user: &str, target: &str) -> String {
    format!(r#"{{"who": "{user}", "move": "Night Shade", "target": "{target}", "hp": 0}}"#)
}

#[test]
fn derives_header_and_leads() {
    let mut script = create_four_battlers("freeforall", &[]);
    script["rules"]["size"] = json!("3v3v2v1");
    let log = compile_and_reimport(&script);
    assert!(log.contains(
        "|player|p3|Fern|3|\n|player|p4|Ivo|3|\n|teamsize|p1|3\n|teamsize|p2|3\n|teamsize|p3|2\n|teamsize|p4|1\n"
    ));
    assert!(
        log.contains("|switch|p2a: Gengar|Gengar|324/324\n|switch|p3b: Luxray|Luxray|364/364\n|switch|p4b: Milotic|")
    );
}

#[test]
fn allows_free_for_all_of_three() {
    let mut script =
        create_four_battlers("freeforall", &[&create_knockout("Mew", "Gengar"), &create_knockout("Luxray", "Mew")]);
    script.as_object_mut().unwrap().remove("battler4");
    let log = compile_and_reimport(&script);
    assert!(log.ends_with("|win|Fern\n") && !log.contains("p4"), "{log}");
}

#[test]
fn ends_free_for_all_when_one_battler_remains() {
    let turns = [
        &create_knockout("Milotic", "Mew"),
        r#"{"forfeit": "Fern"}"#,
        r#"{"who": "Milotic", "move": "Surf", "hp": 0}"#,
    ];
    let mut script = create_four_battlers("freeforall", &turns);
    script["rules"]["size"] = json!("1v1v2v1");
    let lines = compile_turn_lines(&script);
    assert!(!render_diagnostics(&import_script(&compile_and_reimport(&script))).contains("never-replaced"));
    assert!(lines.contains("|-message|Fern forfeited. |faint|p3b: Luxray |"), "{lines}");
    assert!(lines.ends_with("|faint|p2a: Gengar | |win|Ivo"), "{lines}");
}

#[test]
fn ends_multi_battle_when_both_partners_are_eliminated() {
    let turns =
        [create_knockout("Gengar", "Mew"), create_knockout("Luxray", "Gengar"), create_knockout("Luxray", "Milotic")];
    let script = create_four_battlers("multi", &turns.each_ref().map(String::as_str));
    assert!(compile_turn_lines(&script).ends_with("|faint|p4b: Milotic | |win|Alder & Fern"));
    let forfeit_log = compile_and_reimport(&create_four_battlers("multi", &[r#"{"forfeit": "Fern"}"#]));
    assert!(forfeit_log.ends_with("|win|Birch & Ivo\n"));
    assert!(import_script(&forfeit_log).contains(r#"{ "forfeit": "Fern" }"#));
}

#[test]
fn starts_hazard_on_each_foe_in_free_for_all() {
    let event = r#"{"who": "Luxray", "move": "Spikes", "sideStart": "Spikes"}"#;
    let count_sides =
        |game_type| compile_turn_lines(&create_four_battlers(game_type, &[event])).matches("|-sidestart|").count();
    assert_eq!(["freeforall", "multi"].map(count_sides), [3, 1]);
}

#[test]
fn switches_in_slot_of_own_side() {
    let lines =
        compile_turn_lines(&create_four_battlers("multi", &[r#"{"switch": "Ivo's Ditto"}, {"switch": "3:Ditto"}"#]));
    assert!(lines.starts_with("| |switch|p4b: Ditto|Ditto|300/300 |switch|p3b: Ditto|"), "{lines}");
}

#[test]
fn reports_battler_count_once() {
    let mut incomplete_script = create_four_battlers("multi", &[]);
    incomplete_script.as_object_mut().unwrap().remove("battler4");
    let mut oversized_script = create_four_battlers("freeforall", &[]);
    oversized_script["battler5"] = json!({});
    for (script, expected_text) in [
        (create_four_battlers("doubles", &[]), "[too-many-people]: `battler3` is not allowed in doubles"),
        (incomplete_script, "[missing-property]: `battler4` is missing"),
        (oversized_script, "[too-many-people]: `battler5`"),
        (create_four_battlers("multi", &[r#"{"who": "Mew", "move": "Psychic", "damage": 1}"#]), "[missing-target]"),
        (create_singles(&[r#"{"who": "p3b: Mew", "crit": true}"#]), "[no-match]"),
    ] {
        let output = render_diagnostics(&script.to_string());
        assert!(output.contains(expected_text) && output.matches(" error[").count() == 1, "{output}");
    }
}

#[test]
fn imports_third_player_without_game_type() {
    let log = "|player|p1|A||\n|player|p3|C||\n|start\n|switch|p3a: Mew|Mew|9/9\n|switch|p4b: Mew|Mew|9/9\n";
    assert_eq!(crate::compile_log(&import_script(log)), log);
}
