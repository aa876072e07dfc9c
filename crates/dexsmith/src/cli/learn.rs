//! `learn`.

use clap::Args;
use dexsmith_core::LearnRequest;

use super::{
    common_args::OutputArgs,
    context::CommandContext,
    destination::write_output,
    error::{CliError, ExitStatus},
};

#[derive(Debug, Args)]
pub struct LearnArgs {
    /// A format's ID, name or alias, such as gen9ou
    format: String,
    /// The species or forme
    species: String,
    /// The moves, as separate arguments or separated by commas
    #[arg(value_name = "MOVE", required = true, value_delimiter = ',')]
    moves: Vec<String>,
    /// Write the result as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    destination: OutputArgs,
}

pub fn explain_moves(args: LearnArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let request = LearnRequest { format: args.format.into(), species: &args.species, moves: &args.moves };
    let response = context.workspace.explain_moves(request)?;
    context.print_data_warnings();
    let text = if args.json { response.render_json_line() } else { response.render_text() };
    write_output(args.destination.get_path(), &text)?;
    Ok(if response.possible { ExitStatus::Success } else { ExitStatus::InvalidInput })
}
