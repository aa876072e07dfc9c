//! `build-species`, as a build system runs it.

use std::{
    fs::{self, File},
    time::SystemTime,
};

use crate::common::{CommandOutput, TestDirectory, get_example_path, list_files};

const MOSSLING_PATH: &str = "my hack/res/pokemon/mossling/data.json";
const BUILD_ARGS: &[&str] = &["-M", "species.d", "-o", "the $build", "my hack/res/pokemon"];

fn copy_example_checkout() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.copy_directory(get_example_path("platinum"), "my hack");
    directory
}

/// Returns the output, and the sorted names of the files that were written.
fn run_build(directory: &TestDirectory, args: &[&str]) -> (CommandOutput, Vec<String>) {
    for path in list_files(&directory.get_path("")) {
        File::options().write(true).open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    let output = directory.run_dexsmith(&[&["build-species", "--message-format=short"], args].concat());
    let mut written_names: Vec<_> = list_files(&directory.get_path(""))
        .into_iter()
        .filter(|path| path.metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH)
        .map(|path| path.file_name().unwrap().to_str().unwrap().to_owned())
        .collect();
    written_names.sort();
    (output, written_names)
}

#[track_caller]
fn list_written_files(directory: &TestDirectory, args: &[&str]) -> Vec<String> {
    let (output, written_names) = run_build(directory, args);
    assert_eq!(output.into_stdout(), "");
    written_names
}

#[track_caller]
fn assert_fails_without_writing(
    directory: &TestDirectory,
    args: &[&str],
    expected_status: i32,
    expected_message: &str,
) {
    let (output, written_names) = run_build(directory, args);
    output.assert_message(expected_status, expected_message);
    assert_eq!(written_names, [""; 0]);
}

#[test]
fn writes_only_changed_outputs_and_depfile() {
    let directory = copy_example_checkout();
    assert_eq!(list_written_files(&directory, BUILD_ARGS).len(), 41);
    assert_eq!(list_written_files(&directory, BUILD_ARGS), ["species.d"]);
    directory.edit_file(MOSSLING_PATH, "190", "45");
    assert_eq!(list_written_files(&directory, BUILD_ARGS), ["pl_personal.narc", "species.d"]);
    fs::remove_file(directory.get_path("the $build/evo.narc")).unwrap();
    assert_eq!(list_written_files(&directory, BUILD_ARGS), ["evo.narc", "species.d"]);
}

#[test]
fn writes_nothing_after_an_error() {
    let directory = copy_example_checkout();
    list_written_files(&directory, BUILD_ARGS);
    directory.edit_file(MOSSLING_PATH, "\"hp\": 50", "\"hp\": 256");
    assert_fails_without_writing(&directory, BUILD_ARGS, 1, "mossling/data.json:2:26: error[does-not-fit]");
    directory.edit_file(MOSSLING_PATH, "\"hp\": 256", "\"hp\": 51");
    assert_fails_without_writing(
        &directory,
        &["-M", "missing/species.d", "-o", "the $build", "my hack"],
        2,
        "cannot write",
    );
}

#[test]
fn lists_every_input_in_depfile_with_escapes() {
    let directory = copy_example_checkout();
    list_written_files(&directory, BUILD_ARGS);
    let rule = directory.read_file("species.d").replace("\\ ", "_");
    let (targets, inputs) = rule.split_once(": ").unwrap();
    assert_eq!((targets.split(' ').next(), targets.split(' ').count()), (Some("the_$$build/pl_personal.narc"), 40));
    assert!(inputs.contains("my_hack/res/pokemon/mossling/data.json "));
    // The compiler does not read the example's move and item files, or its two lists of trainer constants.
    let file_counts =
        ["generated", "include", "res/pokemon"].map(|name| list_files(&directory.get_path("my hack").join(name)).len());
    assert!(!inputs.contains("trainer"));
    assert_eq!(inputs.split(' ').count(), file_counts.iter().sum::<usize>() - 2);
}

#[test]
fn check_writes_nothing() {
    let directory = copy_example_checkout();
    assert_eq!(list_written_files(&directory, &["--check", "-o", "out", "my hack"]), [""; 0]);
    assert!(!directory.get_path("out").exists());
    directory.edit_file(MOSSLING_PATH, "TM03", "TM93");
    assert_fails_without_writing(&directory, &["--check", "my hack"], 1, "TM93");
}

#[test]
fn reads_lists_from_other_paths_and_never_overwrites_them() {
    let directory = copy_example_checkout();
    list_written_files(&directory, BUILD_ARGS);
    directory.write_file("dex.json", "[\"SPECIES_OAKHORN\"]");
    let written_names = list_written_files(&directory, &["-s", "dex.json", "-o", "the $build", "my hack"]);
    assert_eq!(written_names, ["species_data.d", "zukan_data.narc", "zukan_data_gira.narc"]);
    for (args, expected_message) in [
        (["-s", "dex.json", "-M", "./dex.json", "my hack"], "never overwritten"),
        (["-o", ".", "-M", "evo.narc", "my hack"], "has the name of an output"),
        (["-t", "missing.json", "-M", "x.d", "my hack"], "cannot-read"),
    ] {
        assert_fails_without_writing(&directory, &args, 2, expected_message);
    }
}
