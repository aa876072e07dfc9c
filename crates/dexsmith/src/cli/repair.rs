//! `fix-team` and `list-options`.

use std::{io::Read, path::PathBuf};

use clap::Args;
use dexsmith_core::{
    CommandError, FixOutput, FixRequest, ListOptionsRequest, OptionFieldName, ResolvedDiagnostic, TeamFormat, TeamInput,
};
use dexsmith_diagnostic::{decode_text, escape_control_characters};
use dexsmith_random::Seed;
use dexsmith_team::{MAX_TEAM_BYTES, codes};

use super::{
    common_args::{OutputArgs, TeamInputArgs, create_choice_parser},
    context::CommandContext,
    destination::Destination,
    error::{CliError, ExitStatus},
    stdio::open_input,
    stream::run_team_job,
};
use crate::error::IoResultExt;

/// Enough to detect a team that is over the size limit, also in UTF-16.
const MAX_INPUT_BYTES: u64 = 4 * MAX_TEAM_BYTES as u64;

#[derive(Debug, Args)]
pub struct FixTeamArgs {
    /// A format's ID, name or alias, such as gen9ou
    format: String,
    #[command(flatten)]
    input: TeamInputArgs,
    /// Also fill in missing moves, abilities, items, natures, EVs and members
    #[arg(long)]
    complete: bool,
    /// Select other values for what is filled in: 1,2,3,4 or gen5,HEX or sodium,HEX
    #[arg(long)]
    seed: Option<Seed>,
    /// The output format [default: the input's]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = create_choice_parser::<TeamFormat>(&[]))]
    to: Option<TeamFormat>,
    /// Write a line of JSON for each team, with its packed text and its changes
    #[arg(long, conflicts_with = "to")]
    json: bool,
}

#[derive(Debug, Args)]
pub struct ListOptionsArgs {
    /// A format's ID, name or alias, such as gen9ou
    format: String,
    /// A file of one team in any format; with none, or `-`, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// The set, counted from 0; for the species, the number of sets selects a new set
    #[arg(long, value_name = "N")]
    slot: usize,
    /// The field of that set
    #[arg(long, ignore_case = true, value_parser = create_choice_parser::<OptionFieldName>(&[]))]
    field: OptionFieldName,
    /// The move to replace, counted from 0 [default: append a move]
    #[arg(long, value_name = "N")]
    index: Option<usize>,
    /// Write a line of JSON that also has each rejected value and its problem
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    destination: OutputArgs,
}

pub fn fix_teams(args: FixTeamArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let output = if args.json { FixOutput::JsonLines } else { FixOutput::Team(args.to) };
    let request = FixRequest { complete: args.complete, seed: args.seed };
    let job = context.workspace.create_repairer(args.format)?.create_job(request, output);
    run_team_job(&job, &args.input, context, |_| None)
}

pub fn list_options(args: ListOptionsArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let repairer = context.workspace.create_repairer(args.format)?;
    context.print_data_warnings();
    let mut bytes = Vec::new();
    open_input(&args.file)
        .and_then(|input| input.take(MAX_INPUT_BYTES).read_to_end(&mut bytes))
        .with_read_path(&args.file)?;
    let (text, decode_error) = decode_text(&bytes, codes::BAD_ENCODING);
    if let Some(error) = decode_error {
        return Err(CommandError::InvalidInput(vec![ResolvedDiagnostic::from(error)].into()).into());
    }
    let request =
        ListOptionsRequest { slot: args.slot, field: args.field, index: args.index, includes_rejected: args.json };
    let mut response = repairer.list_options(TeamInput::Text(&text), request)?;
    context.print_report(&std::mem::take(&mut response.warnings).into());
    let output: String = if args.json {
        response.render_json_line()
    } else {
        response.allowed.iter().map(|name| format!("{}\n", escape_control_characters(name))).collect()
    };
    let mut destination = Destination::new(args.destination.get_path(), &[args.file])?;
    destination.write_text(&output)?;
    destination.commit_output()?;
    Ok(ExitStatus::Success)
}
