//! `list-formats` and `--formats`.

use crate::common::{LEGAL_TEAM, TestDirectory, encode_utf16, get_example_path, parse_json_lines, run_dexsmith};

#[test]
fn lists_formats_and_rules() {
    let listing = run_dexsmith(&["list-formats"], "").into_stdout();
    for expected_line in [
        "gen9ou\t[Gen 9] OU",
        "gen9randombattle\t[Gen 9] Random Battle\tsupplies its own teams",
        "gen9stabmons\t[Gen 9] STABmons",
    ] {
        assert!(listing.lines().any(|line| line == expected_line), "{expected_line}");
    }
    assert!(run_dexsmith(&["list-formats", "--rules", "gen9uu"], "").stdout.contains("\n-Uber\tfrom [Gen 9] OU\n"));
}

#[test]
fn lists_exactly_the_formats_that_accept_a_team() {
    let find_formats = |input: &str| run_dexsmith(&["list-formats", "--team", "-"], input);
    let listing = find_formats(LEGAL_TEAM).into_stdout();
    for format in ["gen9ou", "gen9lc", "gen1ou", "gen7ou", "gen9doublesou", "gen9randombattle"] {
        let is_listed = listing.lines().any(|line| line.split('\t').next() == Some(format));
        assert_eq!(is_listed, run_dexsmith(&["validate-team", format], LEGAL_TEAM).status == 0, "{format}");
    }
    let output = find_formats("Nobody|||||||||||");
    output.assert_message(1, "The team is legal in no format.\n");
    assert_eq!(output.stdout, "");
    let output = find_formats(&format!("Nobody|||||||||||\n{LEGAL_TEAM}\n"));
    assert!(
        output.status == 1 && output.stdout.starts_with("=== Untitled 1 ===\n\n=== Untitled 2 ===\n\ngen9"),
        "{output:?}"
    );
}

#[test]
fn keeps_custom_format_id_in_backups() {
    let directory = TestDirectory::new();
    directory
        .write_file("league.toml", "[[format]]\nname = 'Big League'\nbase = 'gen4ou'\nonly = ['Mewtwo', 'Pikachu']");
    let run_with_formats =
        |args: &[&str], input: &str| directory.run_with_input(&[args, &["--formats", "league.toml"]].concat(), input);

    let backup = run_with_formats(&["generate-team", "bigleague", "1,2,3,4", "--count=2", "--to=export"], "").stdout;
    assert!(backup.starts_with("=== [bigleague] "), "{backup}");
    assert!(run_with_formats(&["pack-team", "--backup"], &backup).stdout.starts_with("bigleague]"));
    let output = run_with_formats(&["validate-team", "auto", "--json"], &backup);
    assert_eq!(output.status, 0);
    assert_eq!(parse_json_lines(&output.stdout)[1]["format"], "bigleague");

    run_with_formats(&["export-mod", &get_example_path("platinum"), "--format=bigleague", "--out-dir=marsh"], "")
        .assert_message(2, "not one of Showdown's formats");
}

#[test]
fn formats_file_applies_to_every_command_that_takes_a_format() {
    let directory = TestDirectory::new();
    let formats = "[[format]]\r\nname = \"Moss Cup\"\r\nbase = \"gen4ou\"\r\nonly = [\"Oakhorn\"]\r\n";
    directory.write_file("league.toml", encode_utf16(formats, u16::to_le_bytes));
    directory.write_file("team.txt", "=== [mosscup] Mine ===\nOakhorn\nAbility: Damp Coat\nEVs: 1 HP\n- Moss Toss");
    let hack = &get_example_path("platinum");
    let run_with_formats = |args: &[&str]| directory.run_dexsmith(&[args, &["--formats", "league.toml"]].concat());

    assert_eq!(run_with_formats(&["validate-team", "Moss Cup", "team.txt", "--hack", hack]).status, 0);
    run_with_formats(&["validate-team", "auto", "team.txt", "--hack", hack]).assert_message(0, "1 team: 1 legal.\n");
    assert!(
        run_with_formats(&["list-formats", "--team", "team.txt", "--hack", hack])
            .stdout
            .contains("mosscup\tMoss Cup\n")
    );
    assert_eq!(run_with_formats(&["learn", "mosscup", "Oakhorn", "Moss Toss", "--hack", hack]).status, 0);

    run_with_formats(&["list-formats", "--hack", hack, "-o", "./league.toml"]).assert_message(2, "never overwritten");
    run_with_formats(&["validate-team", "mosscup", "team.txt", "--message-format", "short"])
        .assert_message(2, "league.toml:4:");
    directory.write_file("league.toml", b"name = \"Pok\xe9mon\"");
    run_with_formats(&["list-formats"]).assert_message(2, "UTF-8");
    directory.write_file("league.toml", "é".repeat(3 << 20));
    run_with_formats(&["list-formats"]).assert_message(2, "1 MiB");
}
