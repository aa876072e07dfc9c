//! Loading a hack and a formats file from memory.

#![cfg(test)]

use std::{assert_matches, collections::BTreeMap, fs, path::Path, sync::Arc};

use dexsmith_core::{
    CommandError, DataInputs, InputFile, SequentialExecutor, TeamInput, TeamKind, ValidateRequest, Workspace,
};
use dexsmith_legality::FormatDefinition;

const FORMATS_FILE: &str = "[[format]]\nname = 'Moss Cup'\nbase = 'gen4ou'\nonly = ['Oakhorn']\n";

fn read_files(directory: &Path, prefix: &str, files: &mut BTreeMap<String, Vec<u8>>) {
    for entry in fs::read_dir(directory).unwrap().flatten() {
        let path = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_files(&entry.path(), &format!("{path}/"), files);
        } else {
            files.insert(path, fs::read(entry.path()).unwrap());
        }
    }
}

fn load_hack_workspace() -> Workspace {
    let mut checkout = BTreeMap::new();
    read_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/platinum"), "", &mut checkout);
    let inputs = DataInputs { hack: Some(&checkout), formats_file: Some(FORMATS_FILE.into()), ..DataInputs::default() };
    Workspace::from_inputs(inputs, &SequentialExecutor).unwrap()
}

#[test]
fn finds_only_formats_that_the_hack_applies_to() {
    let finder = load_hack_workspace().create_format_finder(TeamKind::Complete);
    let formats =
        finder.find_formats(TeamInput::Text("Oakhorn\nAbility: Damp Coat\nEVs: 1 HP\n- Moss Toss")).unwrap().formats;
    assert!(formats.contains(&"mosscup".into()), "{formats:?}");
    assert!(formats.iter().all(|id| id == "mosscup" || id.starts_with("gen4")), "{formats:?}");
}

#[test]
fn rejects_formats_that_the_hack_does_not_apply_to() {
    let workspace = load_hack_workspace();
    let create_definition =
        |game: &str| FormatDefinition { name: "Cup".into(), game: Some(game.into()), ..Default::default() };
    assert_matches!(workspace.create_validator(ValidateRequest::new(create_definition("gen4"))), Ok(_));
    for request in [ValidateRequest::new("gen9ou"), ValidateRequest::new(create_definition("gen5"))] {
        assert_matches!(workspace.create_validator(request), Err(CommandError::HackNotApplicable(_)));
    }
    assert_matches!(workspace.get_generator("gen4randombattle"), Err(CommandError::HackNotApplicable(_)));
}

#[test]
fn returns_each_warning_once() {
    let workspace = load_hack_workspace();
    workspace.take_warnings();
    for expected_codes in [&["hack-not-applied"][..], &[]] {
        workspace.create_validator(ValidateRequest::new("auto")).unwrap();
        let warnings = workspace.take_warnings().resolve_diagnostics();
        assert_eq!(warnings.iter().map(|warning| &warning.code).collect::<Vec<_>>(), expected_codes);
    }
}

#[test]
fn reports_formats_file_error_with_its_path() {
    let formats_file = Some(InputFile { path: "league.toml", bytes: FORMATS_FILE.as_bytes() });
    let error =
        Workspace::from_inputs(DataInputs { formats_file, ..DataInputs::default() }, &SequentialExecutor).unwrap_err();
    let problem = &error.list_problems()[0];
    assert_eq!((problem.file.as_deref(), problem.line), (Some("league.toml"), Some(4)));
}

#[test]
fn generates_legal_team_for_format_definition() {
    let workspace = Workspace::default();
    let ruleset = ["Standard", "Max Team Size = 2"].map(String::from).into();
    let definition =
        FormatDefinition { name: "Pairs".into(), game: Some("gen4".into()), ruleset, ..Default::default() };
    let team = workspace.get_generator(definition.clone()).unwrap().generate(&[1, 2, 3, 4].into()).unwrap();
    let validator = workspace.create_validator(ValidateRequest::new(definition)).unwrap();
    assert_eq!(team.sets.len(), 2);
    assert_eq!(validator.validate_team(TeamInput::Parsed(&team)).problems, []);
}

#[test]
fn caches_generators() {
    let workspace = Workspace::default();
    assert!(Arc::ptr_eq(&workspace.get_generator("gen9ou").unwrap(), &workspace.get_generator("gen9ou").unwrap()));
}

#[cfg(feature = "typescript")]
#[test]
fn generates_typescript_types_with_serialized_keys() {
    let declarations = dexsmith_core::generate_typescript_declarations();
    for expected in ["export type Problem = {", "endColumn: number | null", "team?: string", r#""tera-type""#] {
        assert!(declarations.contains(expected), "{expected}: {declarations}");
    }
}
