//! `diff-species` and `export-mod`.

use std::path::PathBuf;

use clap::Args;
use dexsmith_core::DiffFormat;
use dexsmith_diagnostic::format_list;

use super::{
    common_args::{OutputArgs, create_choice_parser},
    context::CommandContext,
    destination::Destination,
    error::{CliError, ExitStatus},
};
use crate::host;

#[derive(Debug, Args)]
pub struct DiffSpeciesArgs {
    /// The checkout before the changes
    old: PathBuf,
    /// The checkout after the changes
    new: PathBuf,
    /// The output format [default: the extension of the -o file, or markdown]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = create_choice_parser::<DiffFormat>(&["md", "htm"]))]
    to: Option<DiffFormat>,
    #[command(flatten)]
    destination: OutputArgs,
}

#[derive(Debug, Args)]
pub struct ExportModArgs {
    /// The hack's checkout, or its res/pokemon directory
    checkout: PathBuf,
    /// The mod's directory, whose name becomes the mod's name
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// The Gen 4 formats in which to play the hack, separated by commas [default: gen4ou]
    #[arg(long, value_name = "FORMAT", value_delimiter = ',')]
    format: Vec<String>,
}

pub fn diff_species(args: &DiffSpeciesArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let format = args.to.or_else(|| args.destination.infer_format()).unwrap_or_default();
    let response = host::diff_species(&context.workspace, &args.old, &args.new, format, context.threads)?;
    let inputs: Vec<_> = response.inputs.into_iter().map(PathBuf::from).collect();
    let mut destination = Destination::new(args.destination.get_path(), &inputs)?;
    context.print_report(&response.warnings);
    destination.write_text(&response.text)?;
    destination.commit_output()?;
    if !response.has_changes {
        context.print_to_terminal("Nothing changed.");
    }
    Ok(ExitStatus::Success)
}

pub fn export_mod(args: &ExportModArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let response = host::export_mod(&context.workspace, &args.checkout, &args.out_dir, &args.format, context.threads)?;
    context.print_report(&response.warnings);
    let format_names = format_list(&response.formats, "and");
    let readme_path = args.out_dir.join("README.md");
    context.print_to_terminal(&format!("Exported {format_names}. See {} to install the mod.", readme_path.display()));
    Ok(ExitStatus::Success)
}
