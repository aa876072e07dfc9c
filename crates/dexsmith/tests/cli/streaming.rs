//! Long inputs, pipes and `--lines`.

use std::io::{self, BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::common::{ILLEGAL_TEAM, LEGAL_TEAM, create_command, parse_json_lines, run_dexsmith};

#[test]
fn writes_one_result_for_each_line_in_order() {
    let json_team = r#"[{"species":"Ditto","moves":["Transform"],"evs":{"hp":4}}]"#;
    let input = format!("{LEGAL_TEAM}\n\n{ILLEGAL_TEAM}\r\nMew||x\n{json_team}");
    let output = run_dexsmith(&["validate-team", "gen9ou", "--lines", "--json"], &input);
    let verdicts = parse_json_lines(&output.stdout);
    assert_eq!((output.status, verdicts.len(), output.stderr.as_str()), (1, 4, ""));
    assert_eq!(verdicts[0], json!({"legal": true, "problems": [], "team": LEGAL_TEAM, "file": "<stdin>"}));
    let summarize = |problem: &Value| json!([problem["code"], problem["slot"], problem["line"]]);
    assert_eq!(summarize(&verdicts[1]["problems"][0]), json!(["unknown-move", 1, 3]));
    assert_eq!(summarize(&verdicts[2]["problems"][0]), json!(["bad-packed-set", null, 4]));
    assert_eq!(summarize(&verdicts[3]["warnings"][0]), json!(["ability-assumed", 0, 5]));

    let output = run_dexsmith(&["pack-team", "--lines"], &input);
    output.assert_message(1, "<stdin>:4:1");
    assert_eq!(output.stdout, format!("{LEGAL_TEAM}\n{ILLEGAL_TEAM}\n\nDitto||||Transform||4,,,,,|||||\n"));
}

#[test]
fn writes_each_verdict_before_the_next_line_arrives() {
    let mut child = create_command(&["validate-team", "gen9ou", "--lines", "--json", "--jobs", "3"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut verdict_lines = BufReader::new(child.stdout.take().unwrap()).lines();
    // The first line is shorter than a byte order mark.
    for (team, expected_legal) in [("x", false), (LEGAL_TEAM, true), (ILLEGAL_TEAM, false)].repeat(10) {
        writeln!(stdin, "{team}").unwrap();
        assert_eq!(parse_json_lines(&verdict_lines.next().unwrap().unwrap())[0]["legal"], expected_legal);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn writes_same_output_with_any_thread_count() {
    let format_team = |number| {
        let level = if number % 999 == 0 { "x" } else { "5" };
        format!("=== [gen9ou] {number} ===\r\n\r\nMew\r\nLevel: {level}\r\n- Surf\r\n\r\n")
    };
    let backup: String = (1..=12_000).map(format_team).collect();
    let convert_backup =
        |jobs| run_dexsmith(&["json-team", "--backup", "--message-format", "short", "--jobs", jobs], &backup);
    let output = convert_backup("1");
    assert_eq!((output.status, serde_json::from_str::<Vec<Value>>(&output.stdout).unwrap().len()), (1, 11_988));
    let last_message = output.stderr.lines().last().unwrap();
    assert!(last_message.starts_with(&format!("<stdin>:{}:8: ", 11_987 * 6 + 4)), "{last_message}");
    assert!(convert_backup("4") == output);
}

#[test]
fn writes_same_output_for_json_document_and_json_lines() {
    let format_team = |number| format!(r#"[{{"name":"Mew {number}","species":"Mew","moves":["Surf","Psychic"]}}]"#);
    let teams: Vec<_> = (0..30_000).map(format_team).collect();
    for args in [&["export-team"][..], &["json-team", "--backup"], &["validate-team", "gen9ou", "--json"]] {
        // The leading space replaces the bracket, so that columns are equal in both inputs.
        let document_output = run_dexsmith(args, format!("[{}]", teams.join(",\n")));
        let lines_output = run_dexsmith(args, format!(" {}", teams.join("\n")));
        assert!(document_output.stdout.len() > 1 << 20 && document_output == lines_output, "{args:?}");
    }
}

#[test]
fn continues_after_line_over_size_limit() {
    let output = run_dexsmith(&["pack-team", "--lines"], format!("{}\n{LEGAL_TEAM}\n", "x".repeat(3 << 20)));
    output.assert_message(1, "1 MiB");
    assert_eq!(output.stdout, format!("\n{LEGAL_TEAM}\n"));
    assert!(output.stderr.len() < 500, "{}", output.stderr);
}

#[test]
fn stops_endless_input_after_pipe_closes() {
    let (_, closed_pipe) = io::pipe().unwrap();
    let mut child = create_command(&["pack-team", "--lines"]).stdout(closed_pipe).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all("Mew|||||||||||\n".repeat(100).as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(2), Vec::new()));
}
