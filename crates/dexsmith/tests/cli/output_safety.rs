//! Output reveals no private label, destroys no edited file, and sends no control character to a terminal.

use std::fs;

use crate::common::{LEGAL_TEAM, TestDirectory, get_example_path, parse_json_lines, run_dexsmith};

#[test]
fn omits_team_label_from_sheet() {
    let labeled_team = format!("gen9ou]Secret/counter tech|{LEGAL_TEAM}\n");
    let sheet = run_dexsmith(&["export-team", "--sheet"], LEGAL_TEAM).stdout;
    assert_eq!(run_dexsmith(&["export-team", "--sheet"], &labeled_team).stdout, sheet);
    for args in [&["export-team", "--sheet"][..], &["export-team", "--sheet", "--lines"]] {
        let expected = format!("=== Untitled 1 ===\n\n{sheet}=== Untitled 2 ===\n\n{sheet}");
        assert_eq!(run_dexsmith(args, labeled_team.repeat(2)).stdout, expected);
    }
}

fn import_battle(directory: &TestDirectory, winner: &str) -> i32 {
    directory.write_file("battle.log", format!("|player|p1|{winner}|1|\n|win|{winner}\n"));
    directory.run_dexsmith(&["import-replay", "battle.log", "--out-dir", "out"]).status
}

#[test]
fn import_replay_refreshes_only_unedited_scripts() {
    let directory = TestDirectory::new();
    assert_eq!([import_battle(&directory, "Alder"), import_battle(&directory, "Birch")], [0, 0]);
    let edited_script = directory.read_file("out/battle.json").replace("Birch", "Cedar");
    assert!(edited_script.contains("Cedar"));
    directory.write_file("out/battle.json", &edited_script);
    assert_eq!([import_battle(&directory, "Birch"), import_battle(&directory, "Alder")], [2, 2]);
    assert_eq!(directory.read_file("out/battle.json"), edited_script);
}

#[test]
fn import_replay_keeps_scripts_with_no_recorded_checksum() {
    let directory = TestDirectory::new();
    assert_eq!(import_battle(&directory, "Alder"), 0);
    fs::remove_file(directory.get_path("out/.dexsmith-checksums")).unwrap();
    assert_eq!(import_battle(&directory, "Birch"), 2);
    assert!(directory.read_file("out/battle.json").contains("Alder"));
    // An identical import records the checksum again.
    assert_eq!([import_battle(&directory, "Alder"), import_battle(&directory, "Birch")], [0, 0]);
}

#[test]
fn export_mod_writes_nothing_if_a_file_was_edited() {
    let directory = TestDirectory::new();
    let export_mod =
        |checkout| directory.run_dexsmith(&["export-mod", &get_example_path(checkout), "--out-dir", "marsh"]);
    assert_eq!(export_mod("rebalanced").status, 0);
    let learnsets = directory.read_file("marsh/learnsets.json");
    directory.write_file("marsh/pokedex.json", "{}");
    let output = export_mod("platinum");
    assert!(output.status == 2 && output.stderr.contains("pokedex.json"), "{output:?}");
    assert_eq!(directory.read_file("marsh/pokedex.json"), "{}");
    assert_eq!(directory.read_file("marsh/learnsets.json"), learnsets);

    fs::remove_file(directory.get_path("marsh/pokedex.json")).unwrap();
    assert_eq!(export_mod("platinum").status, 0);
    assert_ne!(directory.read_file("marsh/learnsets.json"), learnsets);
}

#[cfg(unix)]
#[test]
fn escapes_control_characters_in_file_names_and_arguments() {
    const CONTROL_CHARACTERS: [char; 3] = ['\u{1b}', '\u{9b}', '\u{202e}'];
    let name = "a\u{1b}[2J\u{9b}\u{202e}b";
    let missing_path = format!("{name}-missing/file");
    let directory = TestDirectory::new();
    directory.write_file(name, "Mew\nLevel: x\n");
    for args in [
        &["validate-team", "gen9ou", name, &missing_path][..],
        &["validate-team", "gen9ou", "--json", name, &missing_path],
        &["validate-team", name],
        &["pack-team", "-o", &missing_path],
        &["pack-team", name, "-o", name],
        &["pack-team", "--data", name],
        &["pack-team", "--formats", name],
        &["pack-team", "--hack", name],
        &["pack-team", "--jobs", name],
        &["learn", "gen9ou", name, name],
        &["generate-team", "gen9ou", name],
        &["build-replay", name],
        &["build-species", name],
        &[name],
    ] {
        for message_format in ["rich", "json"] {
            let output = directory.run_dexsmith(&[args, &["--message-format", message_format]].concat());
            let text = output.stdout + &output.stderr;
            assert!(output.status != 0 && !text.is_empty() && !text.contains(CONTROL_CHARACTERS), "{args:?}: {text:?}");
        }
    }
    let output = directory.run_dexsmith(&["validate-team", "gen9ou", "--json", name]);
    assert_eq!(parse_json_lines(&output.stdout)[0]["file"], name);
}
