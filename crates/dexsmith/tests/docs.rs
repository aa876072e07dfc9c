//! The documentation matches the program. `TRYCMD=overwrite cargo test` updates its generated parts.

#![cfg(test)]

use std::{collections::HashSet, env, fmt::Write, fs, path::PathBuf};

use dexsmith::{commands, hack, legality, replay, species, team};

fn get_project_root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn matches_console_examples() {
    env::set_current_dir(get_project_root()).unwrap();
    trycmd::TestCases::new()
        .default_bin_name("dexsmith")
        .env("NO_COLOR", "1")
        .env("DEXSMITH_DATA", "builtin")
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn lists_every_code_once() {
    let mut page = String::from(
        "# Message codes\n\n\
        Each message has a code that is stable between releases, so programs should match the code and not the message\n\
        text. This page is generated from the doc comments of the codes.\n",
    );
    let mut code_names = HashSet::new();
    for (title, codes) in [("Reading a team", team::codes::ALL)].iter().chain(legality::problem::CODES).chain(&[
        ("Commands and game data", commands::codes::ALL),
        ("Formats files", legality::formats_file::codes::ALL),
        ("Compiling species", species::codes::ALL),
        ("ROM hacks", hack::codes::ALL),
        ("Battle scripts and replays", replay::codes::ALL),
    ]) {
        write!(page, "\n## {}\n\n| Code | Meaning |\n|---|---|\n", title.trim()).unwrap();
        for code in *codes {
            assert!(code_names.insert(code.name), "{} is defined twice", code.name);
            writeln!(page, "| `{}` | {} |", code.name, code.description.trim()).unwrap();
        }
    }
    check_generated_page("docs/codes.md", &page);
}

#[test]
fn generates_script_reference_from_schema_tables() {
    let introduction = "# Battle script reference\n\n\
        Every key of version 1.0.0 of the Replay Schema, which completes URPG's unofficial version 1.0.0-a1.\n\
        [Replays](replays.md) explains names, amounts and what is derived. This page is generated from the code's tables.\n";
    check_generated_page("docs/replay-schema.md", &(introduction.to_owned() + &replay::render_reference_page()));
}

fn check_generated_page(name: &str, expected_text: &str) {
    let path = get_project_root().join(name);
    if env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        fs::write(&path, expected_text).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == expected_text,
        "{name} is out of date: run TRYCMD=overwrite cargo test"
    );
}
