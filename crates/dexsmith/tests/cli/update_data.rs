//! `update-data`, with local git repositories, and shell scripts in place of Node and npm.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use dexsmith::dex::{
    GENERATOR_MODULES_FINGERPRINT, SHOWDOWN_VERSION, VALIDATOR_FINGERPRINT, VALIDATOR_MODULES_FINGERPRINT,
};
use serde_json::json;

use crate::{
    common::{CommandOutput, TestDirectory, create_command, run_command},
    data::FORMAT_1_DIRECTORY,
};

/// Extraction copies the checkout's `extracted` directory, after waiting for as long as the file `pause` exists.
const FAKE_NODE: &str = r#"#!/bin/sh
case "$1" in
build) mkdir -p dist/sim && : > dist/sim/team-validator.js ;;
*/extract.mjs)
    while [ -e "$FIXTURE/pause" ]; do : > "$FIXTURE/paused"; sleep 0.05; done
    cp "$5" "$FIXTURE/previous-rules.json" && cp -R "$2/extracted" "$3" ;;
esac
"#;

const CSV_FILES: [(&str, &str); 10] = [
    ("languages", "id,identifier\n6,de\n9,en\n"),
    ("pokemon_species_names", "pokemon_species_id,local_language_id,name,genus\n54,6,Enton,\n54,9,Psyduck,\n"),
    ("move_names", "move_id,local_language_id,name\n57,6,Surfer\n57,9,Surf\n1,6,Klaps\n1,9,Pound\n"),
    (
        "ability_names",
        "ability_id,local_language_id,name\n6,6,Feuchtigkeit\n6,9,Damp\n266,6,Reitgespann\n266,9,As One\n",
    ),
    ("item_names", "item_id,local_language_id,name\n"),
    ("nature_names", "nature_id,local_language_id,name\n"),
    ("type_names", "type_id,local_language_id,name\n"),
    ("pokemon_form_names", "pokemon_form_id,local_language_id,form_name,pokemon_name\n"),
    ("pokemon_forms", "id,identifier,pokemon_id,is_default\n54,psyduck,54,1\n"),
    ("pokemon", "id,species_id,is_default\n54,54,1\n"),
];

struct UpdateFixture {
    directory: TestDirectory,
}

impl UpdateFixture {
    fn new() -> Self {
        let fixture = Self { directory: TestDirectory::new() };
        fixture.write_tool("node", FAKE_NODE);
        fixture.write_tool("npm", "#!/bin/sh\n");
        for (stem, text) in CSV_FILES {
            fixture.directory.write_file(&format!("pokeapi/data/v2/csv/{stem}.csv"), text);
        }
        fixture.commit_repository("pokeapi");
        fixture.directory.write_file("showdown/package.json", r#"{"name": "pokemon-showdown", "version": "99.0.0"}"#);
        fixture.directory.write_file("showdown/build", "");
        fixture.directory.copy_directory(FORMAT_1_DIRECTORY, "showdown/extracted");
        fs::remove_file(fixture.directory.get_path("showdown/extracted/dexsmith-data.json")).unwrap();
        fixture.commit_showdown("99.0.0", "2099-01-01");
        fixture
    }

    fn write_tool(&self, name: &str, script: &str) {
        let name = format!("tools/{name}");
        self.directory.write_file(&name, script);
        fs::set_permissions(self.directory.get_path(&name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn commit_repository(&self, name: &str) {
        for arguments in ["init --quiet", "add --all", "-c user.name=test -c user.email=test commit --quiet -m update"]
        {
            let mut command = Command::new("git");
            command.args(arguments.split(' ')).current_dir(self.directory.get_path(name));
            command.env_clear().env("PATH", env::var_os("PATH").unwrap());
            assert!(command.status().unwrap().success());
        }
    }

    fn commit_showdown(&self, version: &str, date: &str) {
        let origin = json!({
            "showdown": version,
            "date": date,
            "validator": VALIDATOR_FINGERPRINT,
            "validatorModules": VALIDATOR_MODULES_FINGERPRINT,
            "generatorModules": GENERATOR_MODULES_FINGERPRINT,
        });
        self.directory.write_file("showdown/extracted/origin.json", origin.to_string());
        self.commit_repository("showdown");
    }

    fn create_command(&self, arguments: &[&str]) -> Command {
        let root = self.directory.get_path("");
        let mut command = create_command(arguments);
        command.current_dir(&root).env("XDG_DATA_HOME", root.join("home")).env("FIXTURE", &root);
        command.env("PATH", format!("{}:{}", root.join("tools").display(), env::var("PATH").unwrap()));
        command
    }

    fn create_update_command(&self, showdown: &str) -> Command {
        let names_url = format!("file://{}", self.directory.get_path("pokeapi").display());
        self.create_command(&["update-data", "--showdown", showdown, "--names", &names_url])
    }

    fn run_update(&self) -> CommandOutput {
        run_command(&mut self.create_update_command("showdown"), "")
    }

    fn run_dexsmith(&self, arguments: &[&str], input: &str) -> CommandOutput {
        run_command(&mut self.create_command(arguments), input)
    }

    #[track_caller]
    fn assert_version(&self, expected_text: &str) {
        let version = self.run_dexsmith(&["--version"], "").into_stdout();
        assert!(version.contains(expected_text), "{version}");
    }

    fn count_directories(&self) -> usize {
        let entries = self.directory.get_path("home/dexsmith").read_dir().unwrap();
        entries.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count()
    }
}

#[test]
fn uses_updated_data_and_names_in_later_calls() {
    let fixture = UpdateFixture::new();
    fixture.assert_version("built in");
    let output = fixture.run_dexsmith(&["export-team", "--language", "de"], "Psyduck");
    output.assert_message(2, "no names in German: run `dexsmith update-data`");
    fixture.run_update().assert_message(0, "Building Showdown");
    fixture.assert_version("Showdown 99.0.0, in ");

    let text = fixture.run_dexsmith(&["export-team", "--language", "de"], "Psyduck|||Damp|Surf|||||||").into_stdout();
    assert_eq!(text, "Enton  \nFähigkeit: Feuchtigkeit  \n- Surfer  \n\n");
    assert_eq!(fixture.run_dexsmith(&["pack-team"], &text).into_stdout(), "Psyduck|||Damp|Surf|||||||\n");
    let output = fixture.run_dexsmith(&["validate-team", "gen9pond@@@-Surf"], &text.replace("Surfer", "SURFER"));
    output.assert_message(1, "Enton's SURFER");

    let output = fixture.run_dexsmith(&["validate-team", "gen9ou"], "");
    output.assert_message(2, "the game data is from 2099-01-01, and `dexsmith update-data`");
    assert!(fixture.run_dexsmith(&["list-formats", "--data", "builtin"], "").into_stdout().contains("gen9ou"));
    let mut command = fixture.create_command(&["--version"]);
    assert!(run_command(command.env("DEXSMITH_DATA", "builtin"), "").into_stdout().contains("built in"));
}

#[test]
fn replaces_earlier_data_and_passes_on_its_formats() {
    let fixture = UpdateFixture::new();
    for version in ["99.0.1", "99.0.2", "99.0.3"] {
        fixture.commit_showdown(version, "2099-01-01");
        assert_eq!(fixture.run_update().status, 0);
        fixture.assert_version(version);
    }
    assert_eq!(fixture.count_directories(), 2);
    let previous_rules = fixture.directory.read_file("previous-rules.json");
    assert!(previous_rules.contains("[Gen 9] Pond") && previous_rules.contains("[Gen 9] OU"));

    fixture.directory.write_file("home/dexsmith/current", "data-missing");
    fixture.run_dexsmith(&["list-formats"], "").assert_message(2, "run `dexsmith update-data` again");
    assert_eq!(fixture.run_update().status, 0);
    fixture.assert_version("99.0.3");
}

#[test]
fn prefers_builtin_data_that_is_newer() {
    let fixture = UpdateFixture::new();
    fixture.commit_showdown(SHOWDOWN_VERSION, "2020-01-01");
    fixture.run_update().assert_message(0, "The built-in data is newer");
    fixture.assert_version("built in");
}

#[test]
fn keeps_previous_data_when_killed() {
    let fixture = UpdateFixture::new();
    assert_eq!(fixture.run_update().status, 0);
    fixture.commit_showdown("99.1.0", "2099-02-01");
    fixture.directory.write_file("pause", "");
    let mut child = fixture.create_update_command("showdown").spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while !fixture.directory.get_path("paused").exists() {
        assert!(Instant::now() < deadline, "the update did not reach extraction");
        thread::sleep(Duration::from_millis(20));
    }
    fixture.run_update().assert_message(2, "another `dexsmith update-data` is running");
    child.kill().unwrap();
    child.wait().unwrap();
    fs::remove_file(fixture.directory.get_path("pause")).unwrap();

    fixture.assert_version("99.0.0");
    assert_eq!(fixture.run_dexsmith(&["learn", "gen9pond", "Psyduck", "Surf"], "").status, 0);
    assert_eq!(fixture.run_update().status, 0);
    fixture.assert_version("99.1.0");
    assert_eq!(fixture.count_directories(), 2);
}

#[test]
fn names_the_step_that_failed_and_keeps_previous_data() {
    let fixture = UpdateFixture::new();
    assert_eq!(fixture.run_update().status, 0);
    run_command(&mut fixture.create_update_command("missing"), "").assert_message(2, "git cannot download missing");
    run_command(&mut fixture.create_update_command("pokeapi"), "").assert_message(2, "is not Pokémon Showdown");
    fixture.directory.write_file("showdown/extracted/games.json", "{}");
    fixture.commit_repository("showdown");
    fixture.run_update().assert_message(2, "cannot use that Showdown's data");
    fixture.write_tool("npm", "#!/bin/sh\n[ $1 = --version ] || { echo ENOTFOUND >&2; exit 1; }\n");
    fixture.run_update().assert_message(2, "(check the network): exit status: 1: ENOTFOUND");

    let run_with_only_tools =
        || run_command(fixture.create_update_command("showdown").env("PATH", fixture.directory.get_path("tools")), "");
    run_with_only_tools().assert_message(2, "this needs git");
    fixture.write_tool("git", "#!/bin/sh\n");
    fs::remove_file(fixture.directory.get_path("tools/node")).unwrap();
    run_with_only_tools().assert_message(2, "this needs Node 26");
    fixture.assert_version("99.0.0");
    assert_eq!(fixture.count_directories(), 1);
}
