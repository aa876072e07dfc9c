//! `validate-team`.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::Args;
use dexsmith_core::{TeamCounts, ValidateRequest, VerdictOutput};
use dexsmith_diagnostic::format_list;

use super::{
    common_args::{SheetArgs, TeamInputArgs},
    context::CommandContext,
    error::{CliError, ExitStatus},
    stream::run_team_job_on_files,
};
use crate::host::{list_input_files, write_reports};

#[derive(Debug, Args)]
pub struct ValidateTeamArgs {
    /// A format's ID, name or alias, such as gen9ou; `auto`, for the format in each team's header; or `roster`, for
    /// the custom format that has each entry's name
    format: String,
    #[command(flatten)]
    pub input: TeamInputArgs,
    /// Write a line of JSON for each team, with its problems or the team as a battle would receive it
    #[arg(long)]
    json: bool,
    /// Write a report for each team, and the summary page index.html, into this directory
    #[arg(long, value_name = "DIR")]
    report_dir: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetArgs,
}

pub fn validate_teams(args: ValidateTeamArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let output = if args.json { VerdictOutput::JsonLines } else { VerdictOutput::Messages };
    let request = ValidateRequest { format: args.format.into(), team_kind: args.sheet.get_team_kind(), output };
    let mut validator = context.workspace.create_validator(request)?;
    if args.report_dir.is_some() {
        validator = validator.with_reports();
    }
    let entries = list_input_files(&args.input.files, args.report_dir.as_deref())?;
    let status = run_team_job_on_files(&validator, &args.input, &entries, context, |counts| {
        let summary = match validator.get_format_validator() {
            None => format_auto_summary(counts),
            // For a program, a legal team prints nothing.
            Some(_) if args.json || !io::stderr().is_terminal() => return None,
            Some(validator) => {
                format_fixed_summary(counts, context.workspace.get_dex().get_name(validator.get_format_id()))?
            }
        };
        Some(match counts.box_count {
            0 => summary,
            1 => format!("{summary} 1 box was skipped."),
            box_count => format!("{summary} {box_count} boxes were skipped."),
        })
    })?;
    if let Some(output_directory) = &args.report_dir {
        write_reports(&validator, &entries, output_directory)?;
    }
    Ok(status)
}

fn format_fixed_summary(counts: TeamCounts, format_name: &str) -> Option<String> {
    let legal_count = counts.team_count - counts.invalid_count;
    match (counts.team_count, legal_count) {
        (0, _) => None,
        (1, 0) => Some(format!("The team is not legal in {format_name}.")),
        (1, _) => Some(format!("The team is legal in {format_name}.")),
        (team_count, _) => Some(format!("{legal_count} of {team_count} teams are legal in {format_name}.")),
    }
}

fn format_auto_summary(counts: TeamCounts) -> String {
    let outcomes = [
        (counts.team_count - counts.invalid_count, "legal"),
        (counts.invalid_count - counts.missing_format_count, "not legal"),
        (counts.missing_format_count, "with no supported format"),
    ];
    let outcomes = outcomes.iter().filter(|(count, _)| *count > 0).map(|(count, outcome)| format!("{count} {outcome}"));
    match counts.team_count {
        0 => "No teams.".into(),
        1 => format!("1 team: {}.", format_list(outcomes, "and")),
        team_count => format!("{team_count} teams: {}.", format_list(outcomes, "and")),
    }
}
