//! `generate-team`.

use std::io::{BufRead, BufReader, Write};

use crate::common::{CommandOutput, create_command, encode_utf16, run_dexsmith};

fn run_generate(args: &[&str], input: &[u8]) -> CommandOutput {
    run_dexsmith(&[&["generate-team"], args].concat(), input)
}

fn generate_text(args: &[&str]) -> String {
    run_generate(args, b"").into_stdout()
}

#[test]
fn generates_same_series_with_any_thread_count() {
    let [sequential, parallel] =
        ["1", "5"].map(|jobs| generate_text(&["gen3randombattle", "1,2,3,4", "--count", "3000", "--jobs", jobs]));
    assert!(sequential == parallel && sequential.lines().count() == 3000);
    assert!(sequential.starts_with(&generate_text(&["gen3randombattle", "1,2,3,4"])));
}

#[test]
fn uses_random_seed_by_default() {
    let team = generate_text(&[]);
    assert_eq!(team.split(']').count(), 6);
    assert_ne!(team, generate_text(&[]));
}

#[test]
fn writes_seed_as_team_name_in_backup() {
    let backup = generate_text(&["gen9ou", "1,2,3,4", "--count", "2", "--to", "export"]);
    let (_, last_entry) = backup.rsplit_once("=== [gen9ou] ").unwrap();
    let (seed, team) = last_entry.split_once(" ===\n\n").unwrap();
    assert_eq!(team, generate_text(&["gen9ou", seed, "--to", "export"]));
}

#[test]
fn reads_seeds_in_any_encoding_and_line_ending() {
    let seeds = "1,2,3,4\nsodium,ff\n";
    let generate_from_seeds = |input: &[u8]| run_generate(&["--seeds", "-", "--count", "2"], input).into_stdout();
    let expected = generate_from_seeds(seeds.as_bytes());
    assert_eq!(expected.lines().count(), 4);
    for input in [
        &b"1,2,3,4\r\n\r\n SODIUM,FF"[..],
        b"1, 2, 3, 4\rsodium,ff\r",
        b"\xef\xbb\xbf1,2,3,4\n\xef\xbb\xbf\n\xef\xbb\xbfsodium,ff\n\n",
        &encode_utf16(seeds, u16::to_le_bytes),
    ] {
        assert_eq!(generate_from_seeds(input), expected);
    }
}

#[test]
fn reports_invalid_seed_after_preceding_teams() {
    let output = run_generate(&["--seeds", "-"], b"1,2,3,4\r\n\r\n1,2,3\r\n4,3,2,1\r\n");
    output.assert_message(2, "error: <stdin>:3: `1,2,3` is not a");
    assert_eq!(output.stdout.lines().count(), 1);
    let output = run_generate(&["--seeds", "-"], &vec![b'7'; 3 << 20]);
    assert!(output.status == 2 && output.stderr.len() < 300, "{output:?}");
}

#[test]
fn reports_each_argument_error_on_one_line() {
    for (args, expected_message) in [
        (["gen9randombattle", "seed"], "`seed` is not a"),
        (["gen9randombatle", "1,2,3,4"], "did you mean gen9randombattle"),
        (["gen9chatbats", "1,2,3,4"], "ChatBats is not supported"),
    ] {
        let output = run_generate(&args, b"");
        output.assert_message(2, expected_message);
        assert_eq!((output.stdout.as_str(), output.stderr.lines().count()), ("", 1));
    }
}

#[test]
fn writes_each_team_before_the_next_seed_arrives() {
    let mut child = create_command(&["generate-team", "--seeds", "-"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut team_lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for index in 0..8 {
        let seed = format!("1,2,3,{index}");
        write!(stdin, "{seed}\r\n").unwrap();
        assert_eq!(team_lines.next().unwrap().unwrap() + "\n", generate_text(&["gen9randombattle", &seed]));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
