//! `build-replay` and `import-replay`, and the files that they write.

use std::fs;

use crate::common::{TestDirectory, encode_utf16};

const SCRIPT: &str = include_str!("../../../../examples/battles/first.json");

fn create_scripts() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("utf8.json", SCRIPT);
    directory.write_file("utf16.json", encode_utf16(SCRIPT, u16::to_le_bytes));
    directory.write_file("invalid.json", b"{\"\xe9\"}");
    directory
}

/// Returns the exit status.
fn run_line(directory: &TestDirectory, line: &str) -> i32 {
    directory.run_dexsmith(&line.split(' ').collect::<Vec<_>>()).status
}

#[test]
fn continues_after_invalid_script() {
    let directory = create_scripts();
    assert_eq!(run_line(&directory, "build-replay invalid.json utf8.json utf16.json --to log --out-dir out/logs"), 1);
    let log = directory.read_file("out/logs/utf8.log");
    assert!(log.ends_with("|win|Alder\n"));
    assert_eq!(directory.read_file("out/logs/utf16.log"), log);
    assert!(!directory.get_path("out/logs/invalid.log").exists());
    assert_eq!(run_line(&directory, "build-replay missing.json utf8.json --out-dir out"), 2);
    assert!(directory.read_file("out/utf8.html").contains("battle-log-data"));
}

#[test]
fn keeps_existing_script_unchanged() {
    let directory = create_scripts();
    for name in ["utf8", "utf16"] {
        let script_path = directory.get_path(&format!("{name}.json"));
        let original_bytes = fs::read(&script_path).unwrap();
        directory.write_file(&format!("copy/{name}.json"), &original_bytes);
        assert_eq!(run_line(&directory, &format!("build-replay {name}.json -o {name}.log")), 0);
        assert!(directory.read_file(&format!("{name}.log")).starts_with("|gametype|"));
        for (line, expected_status) in [
            (format!("build-replay {name}.json --to json --out-dir ."), 2),
            (format!("build-replay copy/{name}.json --to json --out-dir ."), 2),
            (format!("build-replay {name}.json -o {name}.json"), 2),
            (format!("import-replay {name}.log --out-dir ."), 2),
            (format!("build-replay invalid.json -o {name}.json"), 1),
        ] {
            assert_eq!(run_line(&directory, &line), expected_status, "{line}");
            assert!(fs::read(&script_path).unwrap() == original_bytes, "{line}");
        }
    }
}

#[test]
fn rejects_conflicting_options() {
    let directory = create_scripts();
    for args in ["utf16.json", "utf8.json --out-dir .", "--to log --turn 1", "--to log --offline"] {
        assert_eq!(run_line(&directory, &format!("build-replay utf8.json {args}")), 2, "{args}");
    }
    assert_eq!(run_line(&directory, "build-replay utf8.json --turn 3"), 1);
}
