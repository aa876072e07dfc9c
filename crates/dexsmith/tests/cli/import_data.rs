//! `import-data`, with a shell script in place of Node that copies prepared output for each extraction script.

use std::{fs, os::unix::fs::PermissionsExt};

use dexsmith::dex::{GENERATOR_MODULES_FINGERPRINT, VALIDATOR_MODULES_FINGERPRINT};
use serde_json::{Value, json};

use crate::{
    common::{CommandOutput, TestDirectory, create_command, get_project_root, run_command, run_dexsmith},
    data::{FORMAT_1_DIRECTORY, run_learn},
};

const FAKE_NODE: &str = r#"#!/bin/sh
test -s "$1" || exit 1
case "$1" in
*/extract.mjs) /bin/cp -R "$FIXTURE/extracted" "$3" ;;
*) /bin/cp "$3" "$FIXTURE/request.json" && /bin/mv "$FIXTURE/results.json" "$4" &&
   /bin/cp "$FIXTURE/adapted-results.json" "$FIXTURE/results.json" ;;
esac
"#;
const LEGAL_TEAM: &str = "Psyduck|||Damp|Surf||1,,,,,|||||";

struct ImportFixture {
    directory: TestDirectory,
}

impl ImportFixture {
    /// Creates a Showdown whose logic is the logic that dexsmith reproduces, with the data of the format 1 directory.
    fn new() -> Self {
        let fixture = Self { directory: TestDirectory::new() };
        fixture.directory.write_file("showdown/dist/sim/team-validator.js", "");
        fixture.directory.write_file("showdown/package.json", r#"{"version": "0.12.0"}"#);
        fixture.directory.write_file("tools/node", FAKE_NODE);
        fs::set_permissions(fixture.directory.get_path("tools/node"), PermissionsExt::from_mode(0o755)).unwrap();
        fixture.directory.copy_directory(FORMAT_1_DIRECTORY, "extracted");
        fs::remove_file(fixture.directory.get_path("extracted/dexsmith-data.json")).unwrap();
        fixture.write_origin(VALIDATOR_MODULES_FINGERPRINT);
        fixture
    }

    fn write_origin(&self, validator_modules: &str) {
        let origin = json!({
            "showdown": "0.12.0",
            "validator": "00000000",
            "validatorModules": validator_modules,
            "generatorModules": GENERATOR_MODULES_FINGERPRINT,
        });
        self.directory.write_file("extracted/origin.json", origin.to_string());
    }

    fn add_entries(&self, name: &str, entries: &str) {
        self.directory.edit_file(name, "}\n}", &format!("}}, {entries}\n}}"));
    }

    fn run_import(&self) -> CommandOutput {
        let mut command = create_command(&["import-data", "showdown", "--out-dir", "data"]);
        command.current_dir(self.directory.get_path("")).env("DEXSMITH_DATA", "data");
        run_command(
            command.env("PATH", self.directory.get_path("tools")).env("FIXTURE", self.directory.get_path("")),
            "",
        )
    }

    fn run_with_data(&self, arguments: &[&str]) -> CommandOutput {
        self.directory.run_dexsmith(&[arguments, &["--data", "data"]].concat())
    }

    #[track_caller]
    fn assert_import_fails(&self, expected_message: &str) {
        self.run_import().assert_message(2, expected_message);
    }
}

#[test]
fn rejects_showdown_that_is_missing_old_or_unbuilt() {
    let fixture = ImportFixture::new();
    fixture.directory.write_file("tools/node", "#!/bin/sh\nexit 3\n");
    fixture.assert_import_fails("extract.mjs failed");
    fs::remove_file(fixture.directory.get_path("tools/node")).unwrap();
    fixture.assert_import_fails("this needs Node 26");
    fs::remove_dir_all(fixture.directory.get_path("showdown/dist")).unwrap();
    fixture.assert_import_fails("is not a copy of Pokémon Showdown");
    fixture.directory.write_file("showdown/package.json", r#"{"name": "pokemon-showdown", "version": "0.11.11"}"#);
    fixture.assert_import_fails("has not been built");
    for version in ["0.11.10", "0.11.2", "0.9.99", "0.11.11-beta"] {
        fixture
            .directory
            .write_file("showdown/package.json", json!({"name": "pokemon-showdown", "version": version}).to_string());
        let expected = format!(
            "error: cannot import data: showdown is Pokémon Showdown {version}, but dexsmith needs 0.11.11 or later\n"
        );
        assert_eq!(fixture.run_import(), CommandOutput { status: 2, stdout: String::new(), stderr: expected });
    }
    fs::remove_dir_all(fixture.directory.get_path("showdown")).unwrap();
    fixture.assert_import_fails("cannot read");
    assert!(!fixture.directory.get_path("data").exists());
}

#[test]
fn replaces_only_data_files_and_only_with_valid_data() {
    let fixture = ImportFixture::new();
    fixture.directory.write_file("data/games.json", "user's file");
    fixture.assert_import_fails("contains other files");
    fs::remove_file(fixture.directory.get_path("data/games.json")).unwrap();
    fixture.directory.write_file("extracted/gen9/items.json", r#"{"Reed": {}}"#);
    let stdout = fixture.run_import().into_stdout();
    assert!(stdout.contains("0.12.0: 2 formats, 2 of them new.\n[Gen 9] Sea: not supported"), "{stdout}");
    assert!(!fixture.directory.get_path("request.json").exists(), "unchanged logic needs no comparison");

    fixture.directory.write_file("data/notes.txt", "user's file");
    fixture.directory.write_file("extracted/gen9/items.json", r#"{"Reed": {"colour": 1}}"#);
    fixture.assert_import_fails("gen9/items.json: Reed: colour");
    assert_eq!(run_learn(&fixture.directory, "Surf").status, 0);
    fs::remove_file(fixture.directory.get_path("extracted/gen9/items.json")).unwrap();
    assert_eq!(fixture.run_import().status, 0);
    assert!(
        fixture.directory.get_path("data/notes.txt").exists()
            && !fixture.directory.get_path("data/gen9/items.json").exists()
    );
}

#[test]
fn omits_new_game_or_set_list_that_cannot_be_packed() {
    let fixture = ImportFixture::new();
    fixture.add_entries("extracted/games.json", r#""bog": {"generation": 9, "parent": "gen9"}"#);
    fixture.add_entries("extracted/gen9/rules.json", r#""[Gen 9] Bog": {"game": "bog"}"#);
    fixture.directory.write_file("extracted/bog/species.json", r#"{"Psyduck": {"colour": "Green"}}"#);
    fixture.directory.write_file("extracted/random/gen9.json", r#"{"Nobody": {}}"#);
    fixture.directory.write_file("extracted/random/generators.json", r#"{"gen9": {"setup": ["Nothing"]}}"#);
    let report = fixture.run_import().into_stdout();
    assert!(report.contains("3 formats") && !report.contains("Bog"), "{report}");
    fixture.directory.write_file("extracted/bog/species.json", r#"{"Psyduck": {"prevo": "Nobody"}}"#);
    let report = fixture.run_import().into_stdout();
    assert!(report.contains("Bog: not supported") && report.contains("`bog`"), "{report}");
}

#[test]
fn rejects_each_format_whose_results_differ_from_showdown() {
    let fixture = ImportFixture::new();
    for name in ["Verdict", "Normalized", "Adapted", "Throws"] {
        fixture.add_entries("extracted/gen9/rules.json", &format!(r#""[Gen 9] {name}": {{"game": "gen9"}}"#));
    }
    fixture.directory.write_file("team.txt", LEGAL_TEAM);
    assert_eq!(fixture.run_import().status, 0);
    let get_normalized_team = |format: &str| {
        let stdout = fixture.run_with_data(&["validate-team", format, "team.txt", "--json"]).stdout;
        serde_json::from_str::<Value>(&stdout).unwrap()["team"].as_str().unwrap().to_owned()
    };
    let create_case =
        |format: &str, expected: Option<String>| json!({"format": format, "input": LEGAL_TEAM, "expected": expected});
    let results = json!([
        create_case("gen9pond", Some(get_normalized_team("gen9pond"))),
        create_case("gen9adapted", Some(get_normalized_team("gen9adapted"))),
        create_case("gen9verdict", None),
        create_case("gen9normalized", Some(get_normalized_team("gen9normalized").replace("Surf", "Ripple"))),
    ]);
    fixture.directory.write_file("results.json", results.to_string());
    fixture.directory.write_file("adapted-results.json", json!([create_case("gen9adapted", None)]).to_string());
    fixture.write_origin("changed");

    let report = fixture.run_import().into_stdout();
    let request: Value =
        serde_json::from_slice(&fs::read(fixture.directory.get_path("request.json")).unwrap()).unwrap();
    assert_eq!(request["mismatches"].as_array().unwrap().len(), 2);
    assert!(!report.contains("Pond"), "{report}");
    let output = fixture.run_with_data(&["validate-team", "gen9pond", "team.txt"]);
    assert!(output.status == 0 && !output.stderr.contains("changed"), "{output:?}");

    let reason = "the changed validator of Pokémon Showdown 0.12.0";
    let assert_rejected = |arguments: &[&str], name: &str| {
        let output = fixture.run_with_data(arguments);
        output.assert_message(2, name);
        output.assert_message(2, reason);
    };
    for name in ["[Gen 9] Verdict", "[Gen 9] Normalized", "[Gen 9] Adapted", "[Gen 9] Throws"] {
        assert!(report.contains(&format!("{name}: not supported yet: needs {reason}\n")), "{report}");
        assert_rejected(&["validate-team", name, "team.txt"], name);
        assert_rejected(&["learn", name, "Psyduck", "Surf"], name);
        assert_rejected(&["generate-team", name], name);
    }
    // Custom rules and formats files could enable the checks that differ.
    assert_rejected(&["validate-team", "gen9pond@@@-Puddlet", "team.txt"], "[Gen 9] Pond");
    fixture.directory.write_file("league.toml", "[[format]]\nname = \"Cup\"\nbase = \"gen9verdict\"\n");
    assert_rejected(&["validate-team", "cup", "team.txt", "--formats", "league.toml"], "");
}

#[test]
fn rejects_generator_whose_teams_differ_from_showdown() {
    let fixture = ImportFixture::new();
    let builtin_data = get_project_root().join("crates/dexsmith-dex/data");
    fixture.directory.copy_directory(builtin_data, "extracted");
    fixture.directory.edit_file("extracted/origin.json", GENERATOR_MODULES_FINGERPRINT, "changed");
    fixture.directory.edit_file("extracted/random/generators.json", r#""logic":""#, r#""logic":"x"#);
    let get_team = |format, seed| run_dexsmith(&["generate-team", format, seed], "").into_stdout();
    let results = json!([
        {"format": "gen1randombattle", "input": "1,2,3,4", "expected": get_team("gen1randombattle", "1,2,3,4")},
        {"format": "gen2randombattle", "input": "1,2,3,4", "expected": get_team("gen2randombattle", "4,3,2,1")},
    ]);
    fixture.directory.write_file("results.json", results.to_string());
    fixture.directory.write_file("adapted-results.json", "[]");

    let report = fixture.run_import().into_stdout();
    assert!(!report.contains("validator") && !report.contains("[Gen 1] Random Battle:"), "{report}");
    let expected = get_team("gen1randombattle", "5,6,7,8");
    assert_eq!(fixture.run_with_data(&["generate-team", "gen1randombattle", "5,6,7,8"]).into_stdout(), expected);
    let output = fixture.run_with_data(&["generate-team", "gen2randombattle"]);
    output.assert_message(2, "[Gen 2] Random Battle");
    output.assert_message(2, "the changed team generator");
}
