//! Round trips from a log to a script and back.

use dexsmith_dex::Dex;
use dexsmith_replay::{Player, codes, compile_script, import_replay};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::{compile_log, import_script};

const SANDSTORM: &str = include_str!("../../../../examples/battles/sandstorm.json");
const DOUBLES: &str = include_str!("../../../../examples/battles/doubles.json");

#[test]
fn imports_turns_in_short_form() {
    insta::assert_snapshot!(import_script(&compile_log(SANDSTORM)));
}

#[test]
fn imports_same_script_from_every_file_format() {
    let dex = Dex::builtin();
    let replay = compile_script(&DOUBLES.replace("I know", "<!--<script></script>"), &dex).value.unwrap();
    let record = json!({"log": replay.log.lines().collect::<Vec<_>>()}).to_string();
    let pages = [Player::Showdown, Player::Offline].map(|player| replay.render_page(player, &dex));
    let pasted = ["\r\n\r\n", "  \n", "\n\t"].map(|line_end| replay.log.replace('\n', line_end));
    for file in [replay.to_json(), record].into_iter().chain(pasted).chain(pages) {
        assert_eq!(import_script(&file), import_script(&replay.log));
    }
}

#[test]
fn preserves_trailing_space_in_chat() {
    let log = compile_log(DOUBLES).replace("beaten.", "beaten. ");
    assert!(log.contains(" \n") && compile_log(&import_script(&log)) == log);
}

#[test]
fn rejects_input_that_is_not_two_player_replay() {
    for text in ["", "hello", "{}", "{", r#"{"log": [1]}"#, "<p>hi</p>", SANDSTORM] {
        let result = import_replay(text, &Dex::builtin());
        assert_eq!((result.value, result.diagnostics[0].code), (None, codes::NOT_A_REPLAY), "{text}");
    }
}

#[test]
fn imports_battle_that_ends_at_team_preview() {
    let log = "|player|p1|A|1|\n|player|p2|B|2|\n|-message|A forfeited.\n|\n|win|B\n";
    assert_eq!(compile_log(&import_script(log)), log);
}

#[test]
fn derives_no_faint_from_damage_in_header() {
    let log = "|player|p1|A|1|\n|player|p2|B|2|\n|switch|p2a: Mew|Mew|341/341\n|-damage|p2a: Mew|0 fnt\n\
        |start\n|switch|p1a: Abra|Abra|191/191\n|turn|1\n";
    assert_eq!(compile_log(&import_script(log)), log);
}

#[test]
fn preserves_long_turns_and_lines() {
    let log = compile_log(SANDSTORM);
    for (added, is_exact) in [
        ("|-message|Again!\n".repeat(100), false),
        ("|-message|Again!\n".repeat(10_001), true),
        (format!("|-crit|p1a: Nobody{}\n|c| Cedar{}\n", "|a".repeat(2000), "|".repeat(2000)), false),
    ] {
        let log = log.replace("|turn|2\n", &format!("{added}|turn|2\n"));
        let script = import_script(&log);
        assert_eq!((script.contains("\"exact\""), compile_log(&script) == log), (is_exact, true));
    }
}

#[test]
fn reports_json_whose_log_is_not_text() {
    for text in [r#"{"log": 1}"#, r#"{"log": ["|start", 1]}"#] {
        assert_eq!(
            import_replay(text, &Dex::builtin()).diagnostics[0].message,
            "the JSON has no `log` that is a string or a list of strings"
        );
    }
}

#[test]
fn reports_position_of_json_syntax_error() {
    let result = import_replay(r#"{"id": "a" "log": "|start"}"#, &Dex::builtin());
    assert_eq!((result.diagnostics[0].code, result.diagnostics[0].span.start), (codes::NOT_A_REPLAY, 11));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn preserves_randomly_edited_log(
        is_doubles: bool,
        edits in prop::collection::vec((0..4, any::<Index>(), any::<Index>(), r"[|:, /\[\]a-c0-2é]{0,2}"), 1..8),
    ) {
        let mut lines: Vec<_> = compile_log(if is_doubles { DOUBLES } else { SANDSTORM }).lines().map(String::from).collect();
        for (edit, line_choice, other_choice, insert) in edits {
            let line_index = line_choice.index(lines.len());
            let source_index = other_choice.index(lines.len());
            let offset = lines[line_index].floor_char_boundary(other_choice.index(lines[line_index].len() + 1));
            match edit {
                0 => drop(lines.remove(line_index)),
                1 => lines.insert(line_index, lines[source_index].clone()),
                2 => lines[line_index].insert_str(offset, &insert),
                _ => lines[line_index].truncate(offset),
            }
        }
        // Plain text before a log is its title.
        lines.insert(0, "|t:|1".into());
        let log: String = lines.iter().filter(|line| !line.trim().is_empty()).flat_map(|line| [line, "\n"]).collect();
        let recompiled_log = compile_log(&import_script(&log));
        let unpadded = log.lines().flat_map(|line| [line.trim(), "\n"]).collect::<String>();
        prop_assert!(recompiled_log == log || recompiled_log == unpadded, "{recompiled_log}");
    }

    #[test]
    fn compiles_edited_script_to_valid_log_or_reports_error(position: Index, removed_length in 0..4usize, insertion in r#"[\[\]{},:"%/0-9a-c-]{0,2}"#) {
        let offset = position.index(DOUBLES.len() - 4);
        let text = [&DOUBLES[..offset], &insertion, &DOUBLES[offset + removed_length..]].concat();
        let result = compile_script(&text, &Dex::builtin());
        prop_assert_eq!(result.value.is_none(), result.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
        for diagnostic in &result.diagnostics {
            prop_assert!(text.get(diagnostic.span.start as usize..diagnostic.span.end as usize).is_some(), "{diagnostic}");
            prop_assert!(diagnostic.hint.is_some(), "{diagnostic}");
        }
        // An edit that leaves the JSON value unchanged leaves the log unchanged.
        let parse_json = |json: &str| serde_json::from_str::<Value>(&dexsmith_json::strip_jsonc_extensions(json).0).ok();
        if parse_json(&text) == parse_json(DOUBLES) {
            prop_assert_eq!(result.value.as_ref().map(|replay| replay.log.clone()), Some(compile_log(DOUBLES)));
        }
        if let Some(replay) = result.value {
            prop_assert!(replay.log.starts_with("|gametype|") && replay.log.contains("\n|start\n"), "{replay}");
            prop_assert_eq!(compile_log(&import_script(&replay.log)), replay.log);
        }
    }
}
