//! Battlers, teams, rules and the header.

use dexsmith_dex::Dex;
use dexsmith_replay::PostFormat;
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{
    compile_and_reimport, compile_log, compile_turn_lines, create_script, create_script_with, create_singles,
    render_diagnostics,
};

#[test]
fn compiles_examples_without_diagnostics() {
    for name in ["first", "sandstorm", "doubles"] {
        let text =
            std::fs::read_to_string(format!("{}/../../examples/battles/{name}.json", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        assert_eq!(render_diagnostics(&text), "");
        assert_eq!(compile_log(&text.replace('\n', "\r\n").replace("\"who\"", "\"Who\"")), compile_log(&text));
        assert_eq!(compile_log(&format!("```json\n{}```", text.replace(": 7,", ": 7.0,"))), compile_log(&text));
        assert_snapshot!(name, compile_log(&text));
    }
}

#[test]
fn writes_every_header_part() {
    let clauses = "HOLDS slp frz ohko acc eva species item legends imprison mega z dynamax tera gameboy inverse sky \
        launcher rental random coronation weather";
    assert_snapshot!(compile_and_reimport(&create_script_with([
        ("/$schema", json!("replay.schema.json")),
        ("/version", json!("1.0.0-a1")),
        ("/battler1/name", json!("<A&B>")),
        ("/battler1/stats", json!("https://example.org/?a=\"1\"&b")),
        ("/battler1/avatar", json!("hilda")),
        ("/battler1/rating", json!(1500)),
        ("/battler2/stats", json!("javascript:alert(1)")),
        ("/preview", json!({"battler1": ["urshifu-*", {"species": "Mew", "level": 5, "item": true}]})),
        ("/rules/size", json!("3 vs 6")),
        ("/rules/style", json!("SM Legends Allowed")),
        ("/rules/clauses", clauses.split(' ').collect()),
        ("/rules/gametype", json!("Triples")),
        ("/rules/weather", json!("sand")),
        ("/rules/terrain", json!("Volcano")),
    ])));
}

#[test]
fn uses_default_title_sizes_and_preview() {
    let has_line = |script: Value, line: &str| compile_and_reimport(&script).contains(&format!("{line}\n"));
    assert!(
        has_line(create_script(), "|tier|[Gen 7] URPG 3v3 SM Public Open")
            && !has_line(create_script(), "|teampreview")
    );
    assert!(has_line(create_script_with([("/rules/format", json!("The Final"))]), "|tier|The Final"));
    assert!(has_line(create_script_with([("/rules/size", json!("Full teams"))]), "|teamsize|p1|4\n|teamsize|p2|3"));
    assert!(has_line(create_script_with([("/preview", json!(true))]), "|poke|p2|Ditto|\n|teampreview"));
    assert!(has_line(create_script_with([("/rules/style", json!("SM preview"))]), "|teampreview"));
    assert!(!has_line(
        create_script_with([("/rules/style", json!("SM Preview")), ("/preview", json!(false))]),
        "|teampreview"
    ));
    let header = json!({"header": ["player2", {"rule": "x"}, "pause"], "start": []});
    assert_eq!(
        compile_and_reimport(&create_script_with([("/battle", header)])),
        "|player|p2|Birch|2|\n|rule|x\n|\n|start\n"
    );
}

#[test]
fn derives_name_details_and_hp_from_set() {
    let showdown_set = json!({"species": "Mew", "nature": "Bold", "happiness": 0, "pokeball": "", "hpType": "Ice", "teraType": "Ice",
        "gigantamax": false, "dynamaxLevel": 3, "moves": ["Surf"], "ability": "Synchronize", "item": null, "name": "", "gender": ""});
    for (generation, team, expected) in [
        (7, json!(["rotom wash"]), "Rotom|Rotom-Wash|304/304"),
        (
            7,
            json!([{"species": "Audino", "name": "Doc", "gender": "F", "level": 50, "shiny": true}]),
            "Doc|Audino, L50, F, shiny|210/210",
        ),
        (7, json!([{"species": "Mew", "gender": "N", "evs": {"atk": 4}}]), "Mew|Mew|341/341"),
        (7, json!([{"species": "Mew", "ivs": {"hp": 0}}]), "Mew|Mew|373/373"),
        (2, json!(["Mew"]), "Mew|Mew|403/403"),
        (7, json!(["Shedinja"]), "Shedinja|Shedinja|1/1"),
        (7, json!([{"species": "Mossling", "maxHp": 77}]), "Mossling|Mossling|77/77"),
        (7, json!([showdown_set]), "Mew|Mew|404/404"),
        (7, json!("Pip (Mew) @ Leftovers\nEVs: 4 HP\n- Surf"), "Pip|Mew|342/342"),
        (7, json!("Mew||||surf|||||S|5|"), "Mew|Mew, L5, shiny|29/29"),
    ] {
        let script = create_script_with([("/battler1/team", team), ("/rules/generation", json!(generation))]);
        assert!(
            compile_and_reimport(&script).contains(&format!("|switch|p1a: {expected}\n")),
            "{}",
            compile_and_reimport(&script)
        );
        assert_eq!(render_diagnostics(&script.to_string()), "");
    }
}

#[test]
fn appends_number_to_repeated_name_and_prefers_active_pokemon() {
    let battle = create_singles(&[
        r#"{"switch": "Gengar 2"}, {"switch": "Gyarados"}, {"who": "gengar", "crit": true}"#,
    ])["battle"]
        .take();
    let lines =
        compile_turn_lines(&create_script_with([("/battler1/team", json!(["Gengar", "Gengar"])), ("/battle", battle)]));
    assert!(
        lines.contains("|switch|p1a: Gengar 2|Gengar|324/324") && lines.contains("|-crit|p1a: Gengar 2"),
        "{lines}"
    );
}

#[test]
fn rounds_percentages_up_and_tracks_hp_in_points() {
    let hits = r#"{"who": "Mew", "damage": 1}, {"who": "Mew", "status": "burn"}, {"who": "Mew", "hp": 5}, {"who": "Mew", "damage": 4}"#;
    let script = create_script_with([
        ("/rules/hpDisplay", json!("percent")),
        ("/battle", create_singles(&[hits])["battle"].take()),
    ]);
    let expected = "| |-damage|p1a: Mew|99/100 |-status|p1a: Mew|brn |-damage|p1a: Mew|2/100 brn |-damage|p1a: Mew|1/100 brn | |upkeep";
    assert_eq!(compile_turn_lines(&script), expected);
    let dex = Dex::builtin();
    assert!(
        dexsmith_replay::compile_script(&script.to_string(), &dex)
            .value
            .unwrap()
            .render_post(PostFormat::Text, &dex)
            .contains("Mew 0.25%")
    );
}

#[test]
fn matches_duplicate_by_species_and_uses_set_tera_type() {
    let turn = r#"{"who": "Mew", "hp": 0}, {"switch": "Mew"}, {"who": "Mew 2", "tera": true}"#;
    let team = json!(["Mew", {"species": "Mew", "teraType": "Ice"}]);
    let lines = compile_turn_lines(&create_script_with([
        ("/battler1/team", team),
        ("/battle", create_singles(&[turn])["battle"].take()),
    ]));
    assert!(lines.ends_with("|switch|p1a: Mew 2|Mew|404/404 |-terastallize|p1a: Mew 2|Ice"), "{lines}");
}

#[test]
fn tracks_hp_of_illusion_next_to_imitated_pokemon() {
    let start = json!([{"switch": "Zoroark", "as": "Charizard"}, {"switch": "Charizard"}, {"switch": "Gengar"}]);
    let turn =
        json!([{"who": "Charizard", "hp": "50%"}, {"who": "Zoroark", "hp": "75%"}, {"who": "Zoroark", "reveal": true}]);
    let script = create_script_with([
        ("/rules/gametype", json!("doubles")),
        ("/battle", json!({"start": start, "turns": [turn]})),
    ]);
    let dex = Dex::builtin();
    let text =
        dexsmith_replay::compile_script(&script.to_string(), &dex).value.unwrap().render_post(PostFormat::Text, &dex);
    assert!(text.contains("Alder: Zoroark 75.00%\nAlder: Charizard 50.00%\n") && !text.contains("regains"), "{text}");
}
