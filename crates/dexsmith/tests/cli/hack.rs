//! `--hack`, `diff-species` and `export-mod`.

use std::fs;

use crate::common::{CommandOutput, TestDirectory, list_files, run_dexsmith};

/// Runs a command line in the project root. `$TMP` in an argument is replaced with the path of `directory`.
fn run_line(line: &str, directory: &TestDirectory) -> CommandOutput {
    let args: Vec<_> =
        line.split(' ').map(|arg| arg.replace("$TMP/", directory.get_path("").to_str().unwrap())).collect();
    run_dexsmith(&args.iter().map(String::as_str).chain(["--message-format=short"]).collect::<Vec<_>>(), "")
}

#[test]
fn reports_when_hack_does_not_apply() {
    let directory = TestDirectory::new();
    for (line, expected_status, expected_message) in [
        ("validate-team gen9ou examples/oakhorn.txt", 2, "a hack does not apply to [Gen 9] OU"),
        ("validate-team gen4randombattle examples/oakhorn.txt", 2, "does not apply to [Gen 4] Random Battle"),
        ("validate-team gen4uo examples/oakhorn.txt", 2, "there is no format called"),
        ("validate-team auto examples/backup.txt", 0, "warning[hack-not-applied]"),
        ("list-formats --rules gen9ou", 2, "a hack does not apply to [Gen 9] OU"),
        ("learn gen5ou Oakhorn Scald", 2, "a hack does not apply to [Gen 5] OU"),
        ("generate-team gen4randombattle", 2, "does not apply to [Gen 4] Random Battle"),
        ("generate-team", 2, "does not apply to [Gen 9] Random Battle"),
        ("build-replay examples/battles/first.json", 1, "a hack does not apply to a battle of generation 7"),
        ("build-species --check examples/platinum", 2, "--hack has no effect"),
        ("schema species", 2, "--hack has no effect"),
        ("diff-species examples/platinum examples/platinum", 2, "--hack has no effect"),
    ] {
        run_line(&format!("{line} --hack examples/rebalanced"), &directory)
            .assert_message(expected_status, expected_message);
    }
}

#[test]
fn lists_only_formats_that_the_hack_applies_to() {
    let output = run_line("list-formats --team examples/oakhorn.txt --hack examples/rebalanced", &TestDirectory::new());
    assert!(output.status == 0 && output.stdout.lines().all(|line| line.starts_with("gen4")), "{output:?}");
}

#[test]
fn fails_on_unreadable_checkout() {
    let directory = TestDirectory::new();
    for (checkout, expected_message) in
        [("$TMP/missing", "cannot read"), ("$TMP/", "generated/species.txt:1:1: error[cannot-read]")]
    {
        for line in [
            format!("validate-team gen4ou examples/oakhorn.txt --hack {checkout}"),
            format!("diff-species examples/platinum {checkout}"),
            format!("export-mod {checkout} --out-dir $TMP/mod"),
        ] {
            run_line(&line, &directory).assert_message(2, expected_message);
        }
    }
    assert_eq!(directory.get_path("").read_dir().unwrap().count(), 0);
}

#[test]
fn uses_stats_and_types_of_hack_in_replay() {
    let output =
        run_line("build-replay examples/oakhorn.json --to log --hack examples/rebalanced", &TestDirectory::new());
    assert!(output.status == 0 && !output.stderr.contains("unknown-name"), "{output:?}");
    for expected_line in ["|switch|p2a: Oakhorn|Oakhorn-Marsh|384/384\n", "|-supereffective|p1a: Oakhorn"] {
        assert!(output.stdout.contains(expected_line), "{output:?}");
    }
}

#[test]
fn infers_diff_format_from_file_extension() {
    let directory = TestDirectory::new();
    for (name, expected_prefix) in [("a.HTML", "<!doctype html>"), ("a.json", "{"), ("a.txt", "## Species")] {
        let line = format!("diff-species examples/platinum examples/rebalanced -o $TMP/{name}");
        assert_eq!(run_line(&line, &directory).status, 0);
        assert!(directory.read_file(name).starts_with(expected_prefix), "{name}");
    }
    assert_eq!(
        run_line("diff-species examples/platinum examples/platinum/res/pokemon --to md", &directory).into_stdout(),
        ""
    );
}

#[test]
fn export_replaces_only_its_own_files() {
    let directory = TestDirectory::new();
    run_line("export-mod examples/rebalanced --out-dir $TMP/mods/marsh/", &directory)
        .assert_message(0, "warning[not-exported]");
    assert!(directory.read_file("mods/marsh/learnsets.json").contains("scald"));
    directory.write_file("mods/marsh/moves.ts", "user's file");
    fs::remove_file(directory.get_path("mods/marsh/README.md")).unwrap();
    let output = run_line("export-mod examples/platinum --out-dir $TMP/mods/marsh --format gen4platinumou", &directory);
    assert_eq!(output.status, 0, "{output:?}");
    assert!(!directory.read_file("mods/marsh/learnsets.json").contains("scald"));
    assert!(directory.read_file("mods/marsh/scripts.json").contains("gen4pt"));
    assert_eq!(directory.read_file("mods/marsh/moves.ts"), "user's file");

    let files_before = list_files(&directory.get_path("mods"));
    run_line("export-mod examples/platinum --out-dir $TMP/mods", &directory).assert_message(2, "not an exported mod's");
    assert_eq!(list_files(&directory.get_path("mods")), files_before);
}
