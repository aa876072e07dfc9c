//! Loading data directories, and reporting corrupt ones.

use std::fs::{self, File};

use dexsmith::{
    Dex,
    data::DataPaths,
    dex::{MoveId, RuleId, SpeciesId, moves, species},
};

use crate::common::{CommandOutput, TestDirectory, create_command, run_command};

/// A data directory as release 0.1.0 wrote it. Every later release must load it, so it is never edited.
pub const FORMAT_1_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");

fn copy_format_1_data() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.copy_directory(FORMAT_1_DIRECTORY, "data");
    directory
}

pub fn run_learn(directory: &TestDirectory, move_name: &str) -> CommandOutput {
    directory.run_dexsmith(&["learn", "gen9pond", "Psyduck", move_name, "--data", "data"])
}

#[test]
fn loads_species_moves_and_formats_of_format_1() {
    let directory = copy_format_1_data();
    // The first run reads the JSON files, and the second reads the pack.
    for _ in 0..2 {
        let output = run_learn(&directory, "Ripple");
        output.assert_message(0, "warning[validator-changed]: the validator of Pokémon Showdown 0.0.1 at 0123abcd");
        assert_eq!(output.stdout, "Psyduck can have Ripple in [Gen 9] Pond.\n  Ripple: level 5, as Puddlet\n");
        assert!(directory.get_path("data/pack.bin").is_file());
    }
    let listing =
        run_command(create_command(&["list-formats"]).env("DEXSMITH_DATA", directory.get_path("data")), "").stdout;
    let lines: Vec<_> = listing.lines().collect();
    assert_eq!((lines.len(), lines[0]), (2, "gen9pond\t[Gen 9] Pond\tShowdown's validator has changed"));
    assert!(
        lines[1].starts_with("gen9sea\t[Gen 9] Sea\tnot supported") && lines[1].ends_with("Tide Clause"),
        "{listing}"
    );
    directory.run_dexsmith(&["validate-team", "gen9sea", "--data", "data"]).assert_message(2, "Tide Clause");
}

#[test]
fn keeps_builtin_ids_and_omits_removed_names() {
    let directory = copy_format_1_data();
    let paths = DataPaths { data: Some(directory.get_path("data")), ..DataPaths::default() };
    let workspace = paths.load_workspace(Default::default()).unwrap();
    let dex = workspace.get_dex();
    assert_eq!((dex.find_id("psyduck"), dex.find_id("surf")), (Some(species::PSYDUCK), Some(moves::SURF)));
    assert!(Dex::builtin().list_ids::<SpeciesId>().all(|id| Some(id) != dex.find_id("Puddlet")));
    assert_eq!((dex.find_id::<MoveId>("Tackle"), dex.find_id::<RuleId>("gen9ou")), (None, None));
    assert_eq!(dex.get_name(moves::TACKLE), "Tackle");
}

#[test]
fn prefers_data_option_to_environment_variable() {
    let run_with_variable =
        |args: &[&str], value| run_command(create_command(args).env("DEXSMITH_DATA", value), "").into_stdout();
    assert!(run_with_variable(&["--version"], "").ends_with(", built in)\n"));
    let version = run_with_variable(&["--version", "--data", FORMAT_1_DIRECTORY], "missing");
    assert!(
        version.ends_with(&format!("(data from Pokémon Showdown 0.0.1 at 0123abcd, in {FORMAT_1_DIRECTORY})\n")),
        "{version}"
    );
    assert!(run_with_variable(&["schema", "replay"], "missing").starts_with('{'));
}

#[test]
fn rebuilds_corrupt_or_stale_pack() {
    let directory = copy_format_1_data();
    let pack_path = directory.get_path("data/pack.bin");
    let expected_output = run_learn(&directory, "Ripple");
    let pack = fs::read(&pack_path).unwrap();
    let invert_byte = |offset: usize| [&pack[..offset], &[!pack[offset]], &pack[offset + 1..]].concat();
    let offsets = [0, 17, 25, 31, 48, pack.len() / 2, pack.len() - 400, pack.len() - 9];
    for corrupt_pack in offsets.map(invert_byte).into_iter().chain([Vec::new(), pack[..pack.len() / 2].into()]) {
        fs::write(&pack_path, corrupt_pack).unwrap();
        assert_eq!(run_learn(&directory, "Ripple"), expected_output);
        // The first 16 bytes include the time at which the pack was written.
        assert!(fs::read(&pack_path).unwrap()[16..] == pack[16..]);
    }
    directory.edit_file("data/gen9/learnsets.json", "9L5", "9L15");
    assert!(run_learn(&directory, "Ripple").stdout.contains("level 15"));

    fs::remove_file(&pack_path).unwrap();
    fs::create_dir(&pack_path).unwrap();
    run_learn(&directory, "Ripple").assert_message(0, "warning[pack-not-saved]");
}

#[test]
fn rebuilds_pack_when_only_the_manifest_checksum_changes() {
    let directory = copy_format_1_data();
    assert!(run_learn(&directory, "Ripple").stdout.contains("level 5"));
    let learnsets_path = directory.get_path("data/gen9/learnsets.json");
    let modified_time = learnsets_path.metadata().unwrap().modified().unwrap();
    directory.edit_file("data/gen9/learnsets.json", "9L5", "9L6");
    File::options().write(true).open(learnsets_path).unwrap().set_modified(modified_time).unwrap();
    directory.edit_file("data/dexsmith-data.json", "\"files\"", "\"checksum\": \"1\", \"files\"");
    assert!(run_learn(&directory, "Ripple").stdout.contains("level 6"));
}

#[test]
fn loads_files_with_byte_order_mark_and_crlf() {
    let directory = copy_format_1_data();
    for name in ["data/dexsmith-data.json", "data/origin.json", "data/gen9/species.json"] {
        directory.write_file(name, format!("\u{feff}{}", directory.read_file(name).replace('\n', "\r\n")));
    }
    assert_eq!(run_learn(&directory, "Surf").status, 0);
}

#[test]
fn rejects_corrupt_directory_even_with_a_pack() {
    /// Returns the new text, or `None` to delete the file.
    type FileEdit = fn(String) -> Option<String>;
    let cases: [(&str, FileEdit, &str); 9] = [
        ("gen9/learnsets.json", |_| None, "is corrupt: gen9/learnsets.json: the file is missing"),
        ("gen9/moves.json", |text| Some(text[..40].into()), "is corrupt: gen9/moves.json: EOF"),
        ("gen9/rules.json", |_| Some(String::new()), "is corrupt: gen9/rules.json: EOF"),
        ("gen9/species.json", |text| Some(text.replace("Damp", "Dump")), "`Dump`"),
        ("games.json", |_| Some("{}".into()), "is corrupt: games.json"),
        ("origin.json", |_| Some("[]".into()), "is corrupt: origin.json: `showdown` or `validator` is missing"),
        ("dexsmith-data.json", |_| None, "is not a data directory"),
        ("dexsmith-data.json", |text| Some(text.replace(": 1", ": 99")), "has format 99, and this dexsmith reads"),
        ("dexsmith-data.json", |text| Some(text.replace("games", "../games")), "paths inside the directory"),
    ];
    for (name, edit_text, expected_message) in cases {
        let directory = copy_format_1_data();
        assert_eq!(run_learn(&directory, "Surf").status, 0);
        let name = format!("data/{name}");
        match edit_text(directory.read_file(&name)) {
            Some(text) => directory.write_file(&name, text),
            None => fs::remove_file(directory.get_path(&name)).unwrap(),
        }
        let output = run_learn(&directory, "Surf");
        output.assert_message(2, expected_message);
        assert_eq!(output.stdout, "");
    }
    run_learn(&TestDirectory::new(), "Surf").assert_message(2, "error: cannot read data");
}
