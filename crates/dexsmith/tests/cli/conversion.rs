//! `pack-team`, `json-team`, `export-team` and `schema team`.

use serde_json::{Value, json};

use crate::common::{LEGAL_TEAM, encode_utf16, parse_json_lines, run_dexsmith};

#[test]
fn writes_headers_only_for_named_or_multiple_teams() {
    let export_teams = |input| run_dexsmith(&["export-team"], input).stdout;
    assert_eq!(export_teams("Mew"), "Mew  \n\n");
    assert_eq!(export_teams("=== [gen9ou] a/b ===\nMew"), "=== [gen9ou] a/b ===\n\nMew  \n\n");
    assert_eq!(
        export_teams("Mew|||-||||||||\nAbra|||-||||||||"),
        "=== Untitled 1 ===\n\nMew  \n\n=== Untitled 2 ===\n\nAbra  \n\n"
    );
}

#[test]
fn accepts_exported_sheet_only_in_sheet_mode() {
    let sheet = run_dexsmith(&["export-team", "--sheet"], LEGAL_TEAM).into_stdout();
    assert_eq!(sheet, "Pikachu @ Light Ball  \nAbility: Static  \nTera Type: Ice  \n- Thunderbolt  \n\n");
    assert_eq!(run_dexsmith(&["validate-team", "gen9ou"], &sheet).status, 1);
    assert_eq!(run_dexsmith(&["validate-team", "gen9ou", "--sheet"], &sheet).status, 0);
}

#[test]
fn decodes_byte_order_marks_and_locates_invalid_utf8() {
    let text = "Flabébé\r\n- Tackle\r\n";
    let expected = run_dexsmith(&["pack-team"], text);
    let encodings = [
        format!("\u{feff}{text}").into_bytes(),
        encode_utf16(text, u16::to_le_bytes),
        encode_utf16(text, u16::to_be_bytes),
    ];
    for bytes in encodings {
        assert_eq!(run_dexsmith(&["pack-team"], bytes), expected);
    }
    let output =
        run_dexsmith(&["pack-team", "--message-format", "json"], b"=== a ===\nCaf\xe9 (Mew)\n=== b ===\nMew\n");
    assert_eq!((output.status, output.stdout.as_str()), (1, "Mew|||||||||||\n"));
    let message = &parse_json_lines(&output.stderr)[0];
    assert_eq!(json!([message["code"], message["line"], message["column"]]), json!(["bad-encoding", 2, 4]));
}

#[test]
fn reports_exact_column_in_a_long_line() {
    let output = run_dexsmith(&["pack-team"], format!("{}Mew||||||||||x|", "Mew|||||||||||]".repeat(900)));
    output.assert_message(1, "<stdin>:1:13514");
    assert!(output.stderr.len() < 500, "{}", output.stderr);
}

#[test]
fn lists_exactly_the_written_keys_in_team_schema() {
    let packed_team = "Sparky|Pikachu|LightBall|Static|Surf|Timid|4,,,,,|F|0,,,,,|S|50|0,Ice,DiveBall,G,5,Water";
    let team: Value = serde_json::from_str(&run_dexsmith(&["json-team"], packed_team).stdout).unwrap();
    let schema: Value = serde_json::from_str(&run_dexsmith(&["schema", "team"], "").stdout).unwrap();
    let list_keys = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(list_keys(&schema["items"]["properties"]), list_keys(&team[0]));
    assert_eq!(list_keys(&schema["items"]["properties"]["evs"]["properties"]), list_keys(&team[0]["evs"]));
    assert!(schema["definitions"]["species"]["examples"].as_array().unwrap().contains(&json!("Mr. Mime")));
}

#[test]
fn omits_sheet_fields_that_a_clause_disables() {
    let export_sheet = |format: &str| {
        let team = format!("=== [{format}] A ===\nCharizard\nGigantamax: Yes\nTera Type: Ice\n- Fly\n");
        let sheet = run_dexsmith(&["export-team", "--sheet"], team).into_stdout();
        (sheet.contains("Gigantamax"), sheet.contains("Tera Type"))
    };
    assert_eq!(["gen8vgc2021", "gen8ou"].map(export_sheet), [(true, false), (false, false)]);
    assert_eq!(["gen9ou", "gen9monotype"].map(export_sheet), [(false, true), (false, false)]);
}

#[test]
fn warns_of_unknown_names_in_conversions() {
    for command in ["pack-team", "json-team", "export-team"] {
        run_dexsmith(&[command], "Mew\n- Surff\n").assert_message(0, "warning[unknown-name]");
    }
}

#[test]
fn reports_unsupported_file_type_in_one_message() {
    let gzip_bytes = &b"\x1f\x8b\x08\0\xff\n\xfe\n"[..];
    for (command, input, expected_message) in [
        ("pack-team", &b"species,item,move1\nMew,Leftovers,Surf\n"[..], "CSV"),
        ("build-replay", gzip_bytes, "gzip"),
        ("import-replay", gzip_bytes, "gzip"),
    ] {
        let output = run_dexsmith(&[command, "--message-format", "short"], input);
        output.assert_message(1, expected_message);
        assert_eq!(output.stderr.lines().count(), 1, "{output:?}");
    }
}
