//! Arguments, help and exit statuses.

use crate::common::{LEGAL_TEAM, TestDirectory, run_dexsmith};

#[test]
fn exit_status_distinguishes_invalid_input_from_invalid_usage() {
    for (args, expected_status, expected_message) in [
        (&["pack-team"][..], 1, "empty-input"),
        (&["validate-team", "gen9uo"], 2, "did you mean gen9ou"),
        (&["validate-team", "gen9ou@@@-Mwe"], 2, "did you mean Mew"),
        (&["validate-team"], 2, "FORMAT"),
        (&["list-formats", "--sheet"], 2, "--team"),
        (&["pack-team", "--jobs", "0"], 2, "--jobs"),
        (&["pack-team", "no such file"], 2, "cannot read no such file"),
    ] {
        let output = run_dexsmith(args, " \n");
        output.assert_message(expected_status, expected_message);
        assert_eq!(output.stdout, "");
    }
    let output = run_dexsmith(&["pack-team", "no such file", "-"], LEGAL_TEAM);
    assert_eq!((output.status, output.stdout.trim_end()), (2, LEGAL_TEAM));
}

#[test]
fn reports_too_many_custom_rules_as_invalid_input() {
    let format = format!("gen9ou@@@{}", ["-Mew"; 5001].join(","));
    for command in ["validate-team", "generate-team"] {
        run_dexsmith(&[command, &format], LEGAL_TEAM).assert_message(1, "custom rules");
    }
}

#[test]
fn generates_example_manual_page_and_completions_for_every_command() {
    let help = run_dexsmith(&["--help"], "").into_stdout();
    let command_lines =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> = command_lines
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() > 12, "{commands:?}");
    let directory = TestDirectory::new();
    assert_eq!(directory.run_dexsmith(&["manual", "--out-dir", "."]).status, 0);
    let scripts = ["bash", "zsh", "fish"].map(|shell| run_dexsmith(&["completions", shell], "").into_stdout());
    for command in commands {
        let example = format!("Example: dexsmith {command}");
        assert!(run_dexsmith(&[command, "--help"], "").stdout.contains(&example), "{command}");
        let page = directory.read_file(&format!("dexsmith-{command}.1"));
        assert!(page.replace("\\-", "-").contains(&example), "{page}");
        assert!(scripts.iter().all(|script| script.contains(command)), "{command}");
    }
}
