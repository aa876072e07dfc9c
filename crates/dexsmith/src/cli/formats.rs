//! `list-formats`.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::Args;
use dexsmith_core::{ColumnStyle, FormatInfo, RuleInfo, TeamCounts, format_table};

use super::{
    common_args::{OutputArgs, RecordArgs, SheetArgs, TeamInputArgs},
    context::CommandContext,
    destination::write_output,
    error::{CliError, ExitStatus},
    stream::run_team_job,
};

#[derive(Debug, Args)]
#[command(mut_arg("sheet", |arg| arg.requires("team")))]
pub struct ListFormatsArgs {
    /// List the formats in which this team is legal; `-` is standard input
    #[arg(long, value_name = "FILE")]
    team: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetArgs,
    #[command(flatten)]
    records: RecordArgs,
    /// List this format's rules and bans, including the inherited ones
    #[arg(long, value_name = "FORMAT", conflicts_with = "team")]
    rules: Option<String>,
    #[command(flatten)]
    destination: OutputArgs,
}

pub fn list_formats(args: ListFormatsArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let is_terminal = args.destination.get_path().is_none() && io::stdout().is_terminal();
    let style = if is_terminal { ColumnStyle::Aligned } else { ColumnStyle::TabSeparated };
    if let Some(team_path) = args.team {
        let finder = context.workspace.create_format_finder(args.sheet.get_team_kind()).with_column_style(style);
        let input = TeamInputArgs {
            files: vec![team_path],
            lines: false,
            records: args.records,
            destination: args.destination,
        };
        return run_team_job(&finder, &input, context, format_summary);
    }
    let rows: Vec<_> = match args.rules {
        Some(format) => context.workspace.list_rules(format)?.into_iter().map(create_rule_row).collect(),
        None => context.workspace.list_formats().into_iter().map(create_format_row).collect(),
    };
    context.print_data_warnings();
    write_output(args.destination.get_path(), &format_table(&rows, style))?;
    Ok(ExitStatus::Success)
}

fn create_rule_row(rule: RuleInfo) -> [String; 3] {
    [rule.text, rule.source.map(|source| format!("from {source}")).unwrap_or_default(), String::new()]
}

fn create_format_row(format: FormatInfo) -> [String; 3] {
    let notes = [
        format.retired.then_some("retired"),
        format.supplies_teams.then_some("supplies its own teams"),
        format.warning.as_deref(),
    ];
    let note = format.refusal.unwrap_or_else(|| notes.into_iter().flatten().collect::<Vec<_>>().join("; "));
    [format.id, format.name, note]
}

fn format_summary(counts: TeamCounts) -> Option<String> {
    match (counts.team_count, counts.invalid_count) {
        (_, 0) => None,
        (1, _) => Some("The team is legal in no format.".into()),
        (team_count, invalid_count) => {
            Some(format!("Teams that are legal in no format: {invalid_count} of {team_count}."))
        }
    }
}
