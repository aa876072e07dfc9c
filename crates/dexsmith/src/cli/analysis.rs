//! `tabulate-teams` and `count-usage`.

use clap::Args;
use dexsmith_core::{TableFormat, TabulateRequest, UsageCategory, UsageFormat, UsageRequest};

use super::{
    common_args::{TeamInputArgs, create_choice_parser},
    context::CommandContext,
    error::{CliError, ExitStatus},
    stream::run_team_job,
};

#[derive(Debug, Args)]
pub struct TabulateTeamsArgs {
    #[command(flatten)]
    input: TeamInputArgs,
    /// The format that determines levels and stats [default: each team's own, or generation 9]
    #[arg(long)]
    format: Option<String>,
    /// The file format [default: by the extension of --output, or csv]
    #[arg(long, ignore_case = true, value_parser = create_choice_parser::<TableFormat>(&[]))]
    to: Option<TableFormat>,
}

#[derive(Debug, Args)]
pub struct CountUsageArgs {
    #[command(flatten)]
    input: TeamInputArgs,
    /// What to count; can be repeated [default: species, each with a breakdown]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = create_choice_parser::<UsageCategory>(&[]))]
    by: Vec<UsageCategory>,
    /// The file format [default: by the extension of --output, or markdown]
    #[arg(long, ignore_case = true, value_parser = create_choice_parser::<UsageFormat>(&["md"]))]
    to: Option<UsageFormat>,
}

pub fn tabulate_teams(args: TabulateTeamsArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let to = args.to.or_else(|| args.input.destination.infer_format()).unwrap_or_default();
    let tabulator = context.workspace.create_tabulator(TabulateRequest { format: args.format.map(Into::into), to })?;
    run_team_job(&tabulator, &args.input, context, |_| None)
}

pub fn count_usage(args: CountUsageArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let to = args.to.or_else(|| args.input.destination.infer_format()).unwrap_or_default();
    run_team_job(
        &context.workspace.create_usage_counter(UsageRequest { by: args.by, to }),
        &args.input,
        context,
        |_| None,
    )
}
