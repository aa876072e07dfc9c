//! `extract-teams`.

use std::path::PathBuf;

use clap::Args;
use dexsmith_core::ExtractFormat;

use super::{
    common_args::{OutputArgs, create_choice_parser},
    context::CommandContext,
    error::{CliError, ExitStatus},
    stream::{StreamWriter, compute_status, open_entry},
};
use crate::host::list_input_files;

#[derive(Debug, Args)]
pub struct ExtractTeamsArgs {
    /// Logs, replay JSON, saved pages, or directories of them; with none, or `-`, standard input
    #[arg(value_name = "REPLAY", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// The file format [default: by the extension of --output, or export]
    #[arg(long, ignore_case = true, value_parser = create_choice_parser::<ExtractFormat>(&[]))]
    to: Option<ExtractFormat>,
    #[command(flatten)]
    destination: OutputArgs,
}

pub fn extract_teams(args: &ExtractTeamsArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let to = args.to.or_else(|| args.destination.infer_format()).unwrap_or_default();
    let entries = list_input_files(&args.files, None)?;
    let mut writer = StreamWriter::from_inputs(&args.destination, &entries)?;
    let inputs = entries.iter().map(open_entry);
    let response =
        context.workspace.extract_teams(inputs, to, Some(context.message_style), &context.threads, |output| {
            writer.write_batch(&output.text, &output.messages, output.counts)?;
            writer.check_closed_pipe(&args.files[0])
        })?;
    let status = compute_status(response.counts);
    if status != ExitStatus::Failure && response.counts.team_count > 0 {
        writer.into_destination().commit_output()?;
    }
    Ok(status)
}
