//! Each team gets one verdict, each input gets at least one, and the exit status covers the whole input.

use crate::common::{ILLEGAL_TEAM, LEGAL_TEAM, TestDirectory, parse_json_lines, run_dexsmith, run_with_closed_stdout};
use serde_json::{Value, json};

#[test]
fn writes_verdict_with_file_for_every_input() {
    let directory = TestDirectory::new();
    directory.write_file("legal", format!("gen9ou]A|{LEGAL_TEAM}\n"));
    directory.write_file("empty", "");
    directory.write_file("blank", " \r\n\n");
    directory.write_file("latin1", b"Caf\xe9|Mew||||||||||\n");
    directory.write_file("pair", format!("gen9ou]B|{ILLEGAL_TEAM}\ngen9ou]C|{LEGAL_TEAM}\n"));
    let files = ["empty", "legal", "missing", "blank", "latin1", "pair"];
    let expected = json!([
        ["empty", false, "empty-input"],
        ["legal", true, null],
        ["missing", false, "cannot-run"],
        ["blank", false, "empty-input"],
        ["latin1", false, "bad-encoding"],
        ["pair", false, "unknown-move"],
        ["pair", true, null],
    ]);
    for options in [&["gen9ou"][..], &["auto"], &["gen9ou", "--lines"], &["auto", "--lines"]] {
        let output = directory.run_dexsmith(&[&["validate-team", "--json"], options, &files].concat());
        let summarize = |verdict: &Value| json!([verdict["file"], verdict["legal"], verdict["problems"][0]["code"]]);
        let verdicts: Value = parse_json_lines(&output.stdout).iter().map(summarize).collect();
        assert_eq!((output.status, &verdicts), (2, &expected), "{options:?}");
    }
}

#[test]
fn skips_boxes_and_rejects_input_with_only_boxes() {
    let spare_box = format!("gen9-box]Spares|{ILLEGAL_TEAM}\n");
    let backup = format!("{spare_box}gen9ou]Main|{LEGAL_TEAM}\n");
    for format in ["gen9ou", "auto"] {
        let output = run_dexsmith(&["validate-team", format, "--json"], &backup);
        let verdicts = parse_json_lines(&output.stdout);
        assert_eq!((output.status, verdicts.len(), &verdicts[0]["name"]), (0, 1, &json!("Main")));

        let output = run_dexsmith(&["validate-team", format, "--json"], &spare_box);
        let verdicts = parse_json_lines(&output.stdout);
        assert_eq!((output.status, verdicts.len(), &verdicts[0]["problems"][0]["code"]), (1, 1, &json!("empty-input")));

        let output = run_dexsmith(&["validate-team", format, "--json", "--lines"], &spare_box);
        let verdicts = parse_json_lines(&output.stdout);
        assert_eq!((output.status, verdicts.len(), &verdicts[0]["legal"]), (1, 1, &Value::Null));
    }
    let output = run_dexsmith(&["list-formats", "--team", "-"], &backup);
    assert!(output.status == 0 && !output.stdout.contains("Spares"), "{output:?}");
}

#[test]
fn list_formats_writes_a_header_for_an_unparsable_team() {
    let output =
        run_dexsmith(&["list-formats", "--team", "-"], "=== A ===\nMew\nLevel: x\n\n=== B ===\nNobody\n- Surf\n");
    assert_eq!((output.status, output.stdout.as_str()), (1, "=== A ===\n\n=== B ===\n\n"));
}

#[test]
fn keeps_exit_status_after_pipe_closes() {
    let legal_teams = format!("{LEGAL_TEAM}\n").repeat(5000);
    let seeds = "1,2,3,4\n".repeat(600);
    for (args, input, expected_status) in [
        (&["validate-team", "gen9ou", "--json"][..], legal_teams.clone(), 0),
        (&["validate-team", "gen9ou", "--json"], format!("{legal_teams}{ILLEGAL_TEAM}"), 1),
        (&["validate-team", "gen9ou", "--json", "-", "missing"], legal_teams.clone(), 2),
        (&["json-team", "--lines"], format!("{legal_teams}Mew||x"), 1),
        (&["learn", "gen9ou", "Pikachu", "Spore"], String::new(), 1),
        (&["generate-team", "--seeds", "-"], format!("{seeds}invalid\n"), 2),
        (&["generate-team", "--count", "1000000000"], String::new(), 0),
    ] {
        let output = run_with_closed_stdout(args, &input);
        assert_eq!(output.status, expected_status, "{args:?}");
        assert!(expected_status != 0 || output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn uses_short_messages_for_piped_input() {
    assert_eq!(run_dexsmith(&["--skip-build", "validate-team", "gen9ou"], LEGAL_TEAM).into_stdout(), "");
    let output = run_dexsmith(&["validate-team", "gen9ou"], ILLEGAL_TEAM);
    let expected =
        "<stdin>:1:54: error[unknown-move]: there is no move called `Earthquke` (did you mean Earthquake?)\n";
    assert_eq!((output.status, output.stdout.as_str(), output.stderr.as_str()), (1, "", expected));
}

#[test]
fn serializes_same_problem_in_message_and_verdict() {
    let verdicts = parse_json_lines(&run_dexsmith(&["validate-team", "gen9ou", "--json"], ILLEGAL_TEAM).stdout);
    let messages = run_dexsmith(&["validate-team", "gen9ou", "--message-format", "json"], ILLEGAL_TEAM).stderr;
    let expected = json!([{
        "code": "unknown-move", "slot": 1, "field": "move", "index": 0,
        "message": "there is no move called `Earthquke`", "hint": "did you mean Earthquake?",
        "file": "<stdin>", "line": 1, "column": 54, "endLine": 1, "endColumn": 63, "severity": "error",
    }]);
    assert_eq!(verdicts, [json!({"legal": false, "problems": expected, "file": "<stdin>"})]);
    assert_eq!(json!(parse_json_lines(&messages)), expected);
}

#[test]
fn validates_each_team_in_format_of_its_label() {
    let backup = format!(
        "gen9ou]Good|{LEGAL_TEAM}\ngen9-box]Spares|{ILLEGAL_TEAM}\nou]Old|{ILLEGAL_TEAM}\n\
         gen9]Unfiled|{LEGAL_TEAM}\ngen9uo]Typo|{LEGAL_TEAM}\n"
    );
    let output = run_dexsmith(&["validate-team", "auto", "--json"], &backup);
    let expected_summary = "4 teams: 1 legal, 1 not legal and 2 with no supported format. 1 box was skipped.\n";
    assert_eq!((output.status, output.stderr.as_str()), (1, expected_summary));
    let summarize =
        |verdict: &Value| json!([verdict["name"], verdict["format"], verdict["legal"], verdict["problems"][0]["code"]]);
    let expected = json!([
        ["Good", "gen9ou", true, null],
        ["Old", "gen6ou", false, "unknown-move"],
        ["Unfiled", "gen9", false, "no-format"],
        ["Typo", "gen9uo", false, "no-format"],
    ]);
    assert_eq!(parse_json_lines(&output.stdout).iter().map(summarize).collect::<Value>(), expected);

    let output = run_dexsmith(&["validate-team", "auto", "--json", "--lines"], &backup);
    assert_eq!(summarize(&parse_json_lines(&output.stdout)[1]), json!(["Spares", "gen9-box", null, null]));

    let paste = json!({"title": "Mine", "notes": "Format: gen9ou", "paste": "Ditto\nAbility: Limber\n- Transform"});
    let output = run_dexsmith(&["validate-team", "auto", "--sheet"], paste.to_string());
    assert_eq!((output.status, output.stderr.as_str()), (0, "1 team: 1 legal.\n"));
}
