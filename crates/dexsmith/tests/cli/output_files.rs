//! `-o` and redirected output.

use std::fs::{self, File};

use crate::common::{LEGAL_TEAM, TestDirectory, create_command, list_files, run_command};

#[test]
fn keeps_output_file_after_a_failure() {
    let directory = TestDirectory::new();
    let name = "out é.txt";
    assert_eq!(directory.run_with_input(&["pack-team", "-o", name], LEGAL_TEAM).into_stdout(), "");
    assert_eq!(directory.run_with_input(&["pack-team", "-o", name], "Mew\nLevel: x").status, 1);
    assert_eq!(directory.run_with_input(&["pack-team", "--lines", "-o", name], "Mew||x\n").status, 1);
    assert_eq!(directory.run_with_input(&["pack-team", "-o", name, "-", "no such file"], "Mew").status, 2);
    directory.run_dexsmith(&["export-team", name, "-o", name]).assert_message(2, "never overwritten");
    assert_eq!(directory.read_file(name).trim_end(), LEGAL_TEAM);
    assert_eq!(list_files(&directory.get_path("")).len(), 1);
}

#[cfg(unix)]
#[test]
fn writes_through_symlink_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let directory = TestDirectory::new();
    directory.write_file("target", "old");
    symlink("target", directory.get_path("link")).unwrap();
    fs::set_permissions(directory.get_path("target"), fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(directory.run_with_input(&["pack-team", "-o", "link"], "Mew").status, 0);
    assert!(directory.get_path("link").is_symlink());
    assert_eq!(directory.read_file("target"), "Mew|||||||||||\n");
    assert_eq!(fs::metadata(directory.get_path("target")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn rejects_output_that_appends_to_an_input() {
    let directory = TestDirectory::new();
    directory.write_file("team", LEGAL_TEAM);
    let stdout = File::options().append(true).open(directory.get_path("team")).unwrap();
    let output = run_command(create_command(&["pack-team"]).arg(directory.get_path("team")).stdout(stdout), "");
    output.assert_message(2, "never overwritten");
    assert_eq!(directory.read_file("team"), LEGAL_TEAM);
}
