//! `fix-team`, `list-options` and the fixes in rich messages.

use serde_json::json;

use crate::common::{get_example_path, parse_json_lines, run_dexsmith};

const MISSPELLED_TEAM: &str = "Garchomp|||RoughSkin|Earthquke||4,,,,,|||||";
const LEGAL_TEAM: &str = "Garchomp|||RoughSkin|Earthquake||4,,,,,|||||";

#[test]
fn writes_team_in_input_format_and_lists_changes() {
    let output = run_dexsmith(&["fix-team", "gen9ou"], MISSPELLED_TEAM);
    output.assert_message(0, "applied: replace Earthquke with Earthquake");
    assert_eq!(output.stdout, format!("{LEGAL_TEAM}\n"));
    let export_text = "Garchomp\nAbility: Rough Skin\nEVs: 4 HP\n- Earthquake\n";
    let expected = run_dexsmith(&["export-team"], export_text).into_stdout();
    assert_eq!(run_dexsmith(&["fix-team", "gen9ou"], export_text).into_stdout(), expected);
}

#[test]
fn writes_one_json_result_for_each_line() {
    let input = format!("{MISSPELLED_TEAM}\nMew||x\n{LEGAL_TEAM}\n");
    let results = parse_json_lines(&run_dexsmith(&["fix-team", "gen9ou", "--lines", "--json"], input).stdout);
    let change = json!({
        "slot": 0, "field": "move", "index": 0, "old": "Earthquke", "new": "Earthquake", "code": "unknown-move",
        "message": "there is no move called `Earthquke`",
    });
    assert_eq!(results[0], json!({ "legal": true, "team": LEGAL_TEAM, "changes": [change], "file": "<stdin>" }));
    assert_eq!((&results[1]["legal"], &results[1]["problems"][0]["code"]), (&json!(false), &json!("bad-packed-set")));
    assert_eq!(results[2], json!({ "legal": true, "team": LEGAL_TEAM, "changes": [], "file": "<stdin>" }));
}

#[test]
fn fails_if_rules_allow_no_team() {
    run_dexsmith(&["fix-team", "gen9ou@@@-All Pokemon"], LEGAL_TEAM).assert_message(1, "its rules allow no species");
}

#[test]
fn completes_team_in_hack() {
    let hack_path = get_example_path("platinum");
    let team = run_dexsmith(&["fix-team", "gen4ou", "--complete", "--hack", &hack_path], "Oakhorn\n- Spore").stdout;
    assert!(team.starts_with("Oakhorn") && !team.split("\n\n").next().unwrap().contains("Spore"), "{team}");
    let verdict = run_dexsmith(&["validate-team", "gen4ou", "--json", "--hack", &hack_path], team).stdout;
    assert_eq!(parse_json_lines(&verdict)[0]["legal"], true);
}

#[test]
fn shows_fix_only_in_rich_messages() {
    let validate_team = |style| run_dexsmith(&["validate-team", "gen9ou", "--message-format", style], MISSPELLED_TEAM);
    validate_team("rich").assert_message(1, "heuristic fix: replace Earthquke with Earthquake");
    assert!(!validate_team("short").stderr.contains("fix"));
}

#[test]
fn lists_allowed_and_rejected_options() {
    let arguments = ["list-options", "gen9ou", "--slot", "0", "--field", "ability"];
    assert_eq!(run_dexsmith(&arguments, LEGAL_TEAM).into_stdout(), "Rough Skin\n");
    let response = &parse_json_lines(&run_dexsmith(&[&arguments[..], &["--json"]].concat(), LEGAL_TEAM).stdout)[0];
    let sand_veil = response["rejected"].as_array().unwrap().iter().find(|option| option["name"] == "Sand Veil");
    assert_eq!(sand_veil.unwrap()["code"], "banned-ability");
    run_dexsmith(&["list-options", "gen9ou", "--slot", "1", "--field", "item"], LEGAL_TEAM)
        .assert_message(2, "slot 1 is out of range");
}
