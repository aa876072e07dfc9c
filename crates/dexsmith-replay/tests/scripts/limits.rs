//! Inputs at and beyond the size limits.

use dexsmith_dex::Dex;
use dexsmith_replay::{PostFormat, compile_script, import_replay};
use serde_json::{Value, json};

use crate::{compile_log, create_script_with, render_diagnostics};

const LOG_HEADER: &str = "|player|p1|A||\n|player|p2|B||\n|start\n";

fn repeat_value(value: Value, count: usize) -> Value {
    vec![value; count].into()
}

#[test]
fn accepts_script_at_name_and_turn_limits() {
    let script =
        create_script_with([("/battler1/name", json!("n".repeat(256))), ("/battle", repeat_value(json!([]), 10_000))]);
    assert!(compile_log(&script.to_string()).ends_with("|turn|10000\n"));
}

#[test]
fn rejects_script_beyond_limit_with_one_error() {
    let long_name = "n".repeat(257);
    let raw_switch = json!({"raw": format!("|switch|p1a: {long_name}|Mew|1/1")});
    let large_header = json!({"header": repeat_value(json!("preview"), 100_000)});
    for (pointer, value, expected) in [
        ("/battler1/name", json!(long_name), "limit for a name is 256"),
        ("/battler1/team", json!(format!("{long_name} (Mew)\n- Surf")), "limit for a name is 256"),
        ("/battler1/team", json!("\n".repeat(2 << 20)), "limit of 1 MiB"),
        ("/battle", json!([[raw_switch]]), "limit for a name is 256"),
        ("/battle", repeat_value(json!([]), 10_001), "limit of 10000 turns"),
        ("/battle", json!([repeat_value(json!({"raw": "|turn|1"}), 10_001)]), "limit of 10000 turns"),
        ("/battle", repeat_value(json!([]), 200_001), "limit of 200000 elements"),
        ("/battle", large_header, "limit of 200000 log lines"),
        ("/battle", json!([[{"chat": "a".repeat(16 << 20)}]]), "limit of 16 MiB"),
    ] {
        let output = render_diagnostics(&create_script_with([(pointer, value)]).to_string());
        assert!(output.lines().count() == 1 && output.contains(expected), "{expected}: {output}");
    }
}

#[test]
fn rejects_log_beyond_limit() {
    for (lines, expected) in [
        (format!("|switch|p1a: {}|Mew|1/1\n", "n".repeat(257)), "limit for a name is 256"),
        ("|turn|1\n".repeat(10_001), "limit of 10000 turns"),
        ("|\n".repeat(200_000), "limit of 200000 log lines"),
    ] {
        let diagnostics = import_replay(&format!("{LOG_HEADER}{lines}"), &Dex::builtin()).diagnostics;
        assert!(diagnostics[0].message.contains(expected), "{expected}: {diagnostics:?}");
    }
}

#[test]
fn truncates_long_name_that_narration_repeats() {
    let dex = Dex::builtin();
    let script = create_script_with([("/battler1/name", json!("n".repeat(200))), ("/battle", json!([[]]))]);
    let text =
        compile_script(&script.to_string(), &dex).value.unwrap().render_turn_post(1, PostFormat::Text, &dex).unwrap();
    assert!(text.contains(&format!("\n{}…: Mew", "n".repeat(61))), "{text}");
}
