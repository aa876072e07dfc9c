//! The team commands, on text in memory.

#![cfg(test)]

use std::assert_matches;

use dexsmith_core::{
    CommandError, ConvertRequest, ErrorKind, FieldName, GenerateRequest, LearnRequest, SeedSource, SequentialExecutor,
    TeamFormat, TeamInput, TeamJob, TextResponse, ValidateRequest, Workspace,
    limits::{MAX_COLLECTED_DIAGNOSTICS, MAX_LEARN_MOVE_COUNT, MAX_TEAM_COUNT},
    list_seeds, list_team_texts, parse_choice, process_text, write_teams,
};
use dexsmith_random::Seed;
use dexsmith_team::Layout;
use serde_json::{Value, json};

const LEGAL_TEAM: &str = "Pikachu||LightBall|Static|Thunderbolt|Timid|,,,252,,|||||,,,,,Ice";
const ILLEGAL_TEAM: &str = "Flabébé\nAbility: Flower Veil\nEVs: 4 HP\n- Tackle\n- Earthquke\n";

fn run_job(job: &impl TeamJob, text: &str, layout: Layout) -> Result<(String, TextResponse), CommandError> {
    let mut output = String::new();
    let response = process_text::<CommandError>(job, text.as_bytes(), layout, &SequentialExecutor, |chunk| {
        output.push_str(chunk);
        Ok(())
    })?;
    Ok((output, response))
}

fn remove_null_hints(verdict: &mut Value) {
    for key in ["problems", "warnings"] {
        for problem in verdict.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten() {
            problem.as_object_mut().unwrap().retain(|key, value| key != "hint" || !value.is_null());
        }
    }
}

#[test]
fn streams_same_verdict_as_serialized_response() {
    let labeled_team = format!("gen9ou]A \"quoted\" name|{LEGAL_TEAM}");
    let teams = [
        LEGAL_TEAM,
        ILLEGAL_TEAM,
        &labeled_team,
        "Mewtwo @ Soul Dew\nAbility: Levitate\nTera Type: Bird\n- Psystrike\n- Psystrike\n",
        "Ditto\nEVs: 4 HP\n- Transform\n",
        "Ditto\nAbility: Limber\nEVs: 4 HP\n- Transform\n\nDitto\nAbility: Limber\nEVs: 4 HP\n- Transform\n",
        "Mew\nLevel: x\n",
        "",
    ];
    for format in ["gen9ou", "auto"] {
        let validator = Workspace::default().create_validator(ValidateRequest::new(format)).unwrap();
        for team in teams {
            let mut expected = serde_json::to_value(validator.validate_team(TeamInput::Text(team))).unwrap();
            remove_null_hints(&mut expected);
            assert_eq!(run_job(&validator, team, Layout::Free).unwrap().0, format!("{expected}\n"), "{format}: {team}");
        }
    }
}

#[test]
fn reports_field_and_source_range() {
    let workspace = Workspace::default();
    let validator = workspace.create_validator(ValidateRequest::new("gen9ou")).unwrap();
    let expected = json!([{
        "code": "unknown-move", "slot": 0, "field": "move", "index": 1,
        "message": "there is no move called `Earthquke`", "hint": "did you mean Earthquake?",
        "file": null, "line": 5, "column": 3, "endLine": 5, "endColumn": 12, "severity": "error",
    }]);
    assert_eq!(json!(validator.validate_team(TeamInput::Text(ILLEGAL_TEAM)).problems), expected);

    let team = workspace.read_team(TeamInput::Text(ILLEGAL_TEAM)).unwrap().team;
    let json = team.to_json(workspace.get_dex());
    for input in [TeamInput::Parsed(&team), TeamInput::SerializedObjects(&json)] {
        let problem = &validator.validate_team(input).problems[0];
        assert_eq!((problem.field, problem.index, problem.line), (Some(FieldName::Move), Some(1), None));
    }
}

#[test]
fn list_of_teams_keeps_input_order() {
    let validator = Workspace::default().create_validator(ValidateRequest::new("gen9ou")).unwrap();
    let inputs = [LEGAL_TEAM, ILLEGAL_TEAM, "Mew||x"].map(TeamInput::Text);
    let expected = inputs.map(|input| validator.validate_team(input).problems);
    let actual = validator.list_problems(&inputs.repeat(200), &SequentialExecutor);
    assert_eq!(actual.len(), 600);
    assert!(actual.iter().map(|team| &team.problems).eq(expected.iter().cycle().take(600)));
}

#[test]
fn applies_conversion_options_and_rejects_inapplicable_ones() {
    let workspace = Workspace::default();
    let convert_team = |request| {
        Ok::<_, CommandError>(workspace.create_converter(request)?.convert_team(TeamInput::Text(LEGAL_TEAM))?.text)
    };
    let packed = ConvertRequest { to: TeamFormat::Packed, ..ConvertRequest::default() };
    assert!(convert_team(ConvertRequest { ids: true, ..packed }).unwrap().contains("|lightball|static|thunderbolt|"));
    assert_eq!(
        convert_team(ConvertRequest { sheet: true, ..packed }).unwrap(),
        "Pikachu||LightBall|Static|Thunderbolt|||||||,,,,,Ice"
    );
    assert_matches!(convert_team(ConvertRequest { pretty: true, ..packed }), Err(CommandError::InvalidArgument(_)));
    assert_matches!(
        convert_team(ConvertRequest { ids: true, ..Default::default() }),
        Err(CommandError::InvalidArgument(_))
    );
}

#[test]
fn limits_collected_errors_of_text_conversion() {
    let request = ConvertRequest { to: TeamFormat::Packed, ..ConvertRequest::default() };
    let converter = Workspace::default().create_converter(request).unwrap();
    let line_count = MAX_COLLECTED_DIAGNOSTICS + 7;
    let (output, response) = run_job(&converter, &"Mew||x\n".repeat(line_count), Layout::Lines).unwrap();
    assert_eq!((output, response.counts.unparsed_count), ("\n".repeat(line_count), line_count));
    assert_eq!(response.problems[MAX_COLLECTED_DIAGNOSTICS].message, "7 more errors are omitted");

    let error = run_job(&converter, "Mew\nLevel: x\n", Layout::Free).unwrap_err();
    assert_eq!((error.get_kind(), error.list_problems()[0].line), (ErrorKind::Input, Some(2)));
}

#[test]
fn read_teams_stops_at_callback_error() {
    let mut names = Vec::new();
    let result = Workspace::default().read_teams(b"=== A ===\nMew\n=== B ===\nMew\n=== C ===\nMew\n", |team| {
        names.push(team.metadata.name.to_string());
        if names.len() == 2 { Err(CommandError::FormatRequired) } else { Ok(()) }
    });
    assert_matches!(result, Err(CommandError::FormatRequired));
    assert_eq!(names, ["A", "B"]);
}

#[test]
fn generates_same_teams_as_stream_and_as_list() {
    let generator = Workspace::default().get_generator("gen1randombattle").unwrap();
    let seed = Seed::from([1, 2, 3, 4]);
    let mut text = String::new();
    let request = GenerateRequest { seeds: SeedSource::Single(seed), count: 300, to: TeamFormat::Packed };
    let append_chunk = |chunk: &str, _| {
        text.push_str(chunk);
        Ok::<_, CommandError>(())
    };
    write_teams(&generator, request, &SequentialExecutor, append_chunk).unwrap();
    let teams =
        list_team_texts(&generator, list_seeds(seed, 300).unwrap(), TeamFormat::Packed, &SequentialExecutor).unwrap();
    assert_eq!(teams.len(), 300);
    assert!(text.lines().eq(&teams));
}

#[test]
fn reports_value_and_limit_in_errors() {
    let error = list_seeds(Seed::from([1, 2, 3, 4]), MAX_TEAM_COUNT + 1).err().unwrap();
    assert_eq!(error.to_string(), "team count 1000001 exceeds the limit of 1000000");

    let moves = vec![String::from("Surf"); MAX_LEARN_MOVE_COUNT + 1];
    let result =
        Workspace::default().explain_moves(LearnRequest { format: "gen9ou".into(), species: "Mew", moves: &moves });
    assert_eq!(result.unwrap_err().to_string(), "move count 1001 exceeds the limit of 1000");

    assert_eq!(parse_choice::<TeamFormat>("to", "JSON").unwrap(), TeamFormat::Json);
    let error = parse_choice::<TeamFormat>("to", "xml").unwrap_err();
    assert_eq!(error.to_string(), "`to` must be export, packed or json, not `xml`");
}
