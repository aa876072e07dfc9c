//! Validates each team file in a format, and prints its problems or its open team sheet.
//!
//! Run it with `cargo run --example check_submissions -- gen9ou examples/sand.txt`.

use std::{env, error::Error, fs, process::ExitCode};

use dexsmith::{
    commands::{ConvertRequest, TeamFormat, TeamInput, ValidateRequest},
    data::DataPaths,
    parallel::Threads,
};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let format = args.next().ok_or("usage: check_submissions FORMAT FILE...")?;

    let workspace = DataPaths::default().with_environment_default().load_workspace(Threads::default())?;
    let validator = workspace.create_validator(ValidateRequest::new(format))?;
    let sheet_request = ConvertRequest { to: TeamFormat::Export, sheet: true, ..ConvertRequest::default() };
    let sheet_converter = workspace.create_converter(sheet_request)?;

    let mut exit_code = ExitCode::SUCCESS;
    for path in args {
        let text = fs::read_to_string(&path)?;
        let response = validator.validate_team(TeamInput::Text(&text));
        if response.legal {
            println!("{path}: legal\n\n{}", sheet_converter.convert_team(TeamInput::Text(&text))?.text);
            continue;
        }
        exit_code = ExitCode::FAILURE;
        for problem in &response.problems {
            println!("{path}: {problem} [{}]", problem.code);
        }
    }
    Ok(exit_code)
}
