//! Every error and warning.

use dexsmith_replay::codes;
use serde_json::{Value, json};

use crate::{create_doubles, create_script, create_script_with, create_singles, render_diagnostics};

#[test]
fn reports_each_problem_once_with_hint() {
    let mut script_without_name = create_script();
    script_without_name["referee"].as_object_mut().unwrap().remove("name");
    let documents = [
        script_without_name,
        json!([]),
        create_script_with([("/rules/clauses", json!(["legend"]))]),
        create_script_with([("/battler1/name", json!(""))]),
        create_script_with([("/battle", json!([{"who": "Mew", "move": "Surf"}]))]),
        create_singles(&[r#"{"who": "Gengar", "hp": 0}"#]),
        create_doubles(&[
            r#"{"switch": "Zoroark", "for": "Mew", "slot": "b"}, {"switch": "Zoroark", "for": "Gengar"}"#,
        ]),
        create_doubles(&[r#"{"who": "Mew", "move": "Surf", "targets": [{"who": "Gengar"}, {"who": "Gengar"}]}"#]),
        create_script_with([("/battler1/icon", json!("1"))]),
        create_script_with([("/battler3", create_script()["battler2"].take())]),
        create_script_with([("/referee", json!([create_script()["referee"]]))]),
        create_script_with([("/version", json!("1.1.0"))]),
        create_script_with([("/rules/generation", json!(10))]),
        create_script_with([("/rules/gametyp", json!("doubles"))]),
        create_script_with([("/battler1/name", json!("A|B"))]),
        create_script_with([(
            "/battler1/team",
            json!(["Mwe", {"species": "Ditto", "mood": 1, "item": "Leftovrs", "ability": "Limbr"}]),
        )]),
        create_script_with([("/battler1/team", json!("Mew\nLevel: x"))]),
        create_script_with([("/battler1/team", vec!["Mew"; 1001].into())]),
        create_script_with([
            ("/battler1/stats", json!("my page")),
            ("/battler2/icon", json!(295)),
            ("/rules/clauses", json!(["slep"])),
        ]),
        create_doubles(&[r#"{"who": "Mew", "move": "Surf"}, {"switch": "Zoroark"}"#]),
        create_singles(&[
            r#"{"who": "Gengar", "hp": 0}"#,
            r#"{"who": "Gengar", "move": "Surf"}, {"switch": "Gengar"}"#,
        ]),
        create_singles(&[r#"{"win": "Alder"}"#, r#"{"ohko": true}, {"ohko": true}"#]),
    ];
    let events = [
        r#"{"who": "Mew", "move": "Hidden Power", "damage": 1}, {"who": "Mew", "move": "Surf", "miss": true, "damage": 9}"#,
        r#"{"who": "Gengar", "hp": 9}, {"who": "Mew", "move": "Surf", "hp": 90}, {"who": "Mew", "dynamax": false}"#,
        r#"{"who": "Mew", "status": "sleep"}, {"who": "Mew", "cure": "poison"}, {"who": "Mew", "shift": 1}, {"who": "Mew", "tera": true}"#,
        r#"{"switch": "Zoroark", "as": "Gyarados"}, {"who": "Mew", "move": "Surf", "damage": []}"#,
        r#"{"who": "Mew", "move": "Surf", "damgae": 3}"#,
        r#"{"who": "Mew", "damage": 45.5}, {"who": "Mew", "damage": "lots"}, {"who": "Mew", "damage": "1/0"}"#,
        r#"{"who": "Mew", "crit": true, "status": "burn"}, {"switch": "Zoroark", "drain": 1}, {"who": "Mew"}, {"crit": true}"#,
        r#"{"who": "Genger", "crit": true}, {"switch": "Ditto"}, {"win": "Fir"}"#,
        r#"{"who": "Charizard", "move": "Surf"}, {"switch": "Mew"}, {"who": "Mew", "cure": true}, {"who": "Mew", "reveal": true}"#,
        r#"{"who": "Mew", "mega": true}, {"switch": "Charizard"}, {"who": "Charizard", "mega": true}"#,
        r#"{"who": "Mew", "move": "Surf", "target": null, "damage": 3}, {"who": "Mew", "status": "confused"}"#,
        r#"{"who": "Mew", "damage": 4, "hp": "50%"}, {"who": "Mew", "damage": 4, "heal": 4}"#,
        r#"{"message": "a\nb"}, {"chat": "/html <b>"}, {"hint": "a|b"}, "end turn""#,
        r#"{"who": "Gengar", "move": "Will-O-Wisp", "status": "burn"}"#,
        r#"{"who": "Mew", "move": "Thunderblot"}, {"who": "Mew", "move": "Tackle", "damage": 1}"#,
        r#"{"who": "Mew", "boost": {"atk": 4}}, {"who": "Mew", "boost": {"atk": 4, "attack": 1}}, {"who": "Mew", "boost": {"atk": 1}}"#,
    ];
    let texts = documents
        .into_iter()
        .chain(events.map(|turn| create_singles(&[turn])))
        .map(|script: Value| format!("{script:#}"));
    let texts = texts.chain(["", "{\"battle\": [}", "|start"].map(String::from));
    let output = texts.map(|text| render_diagnostics(&text)).collect::<Vec<_>>().join("\n");
    for code in codes::ALL.iter().filter(|&&code| code != codes::NOT_A_REPLAY) {
        assert!(output.contains(&format!("[{}]", code.name)), "{} is not tested", code.name);
    }
    assert!(output.lines().all(|line| line.is_empty() || line.ends_with(')')), "{output}");
    insta::assert_snapshot!(output);
}

#[test]
fn limits_diagnostics_to_500() {
    let text = create_singles(&[&[r#"{"who": "Mew", "used": "Surf"}"#; 2000].join(",")]).to_string();
    let output = render_diagnostics(&text);
    assert!(output.lines().count() == 500 && output.lines().all(|line| line.contains("`used`")), "{output}");
    let (head, tail) = text.rsplit_once(r#""Surf""#).unwrap();
    assert!(render_diagnostics(&format!("{head}Surf{tail}")).contains("this is not JSON"));
}
