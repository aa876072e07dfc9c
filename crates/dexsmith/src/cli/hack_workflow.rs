//! The commands that edit, check and document a hack's checkout.

use std::path::PathBuf;

use clap::Args;
use dexsmith_core::TrainerFormat;
use dexsmith_diagnostic::escape_control_characters;

use super::{
    common_args::{OutputArgs, create_choice_parser},
    context::CommandContext,
    destination::{Destination, write_output},
    error::{CliError, ExitStatus},
};
use crate::host::{self, ImportKind, ImportPaths};

#[derive(Debug, Args)]
pub struct ExportSpeciesArgs {
    /// The checkout, or its res/pokemon directory
    checkout: PathBuf,
    /// The directory for the tables
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
}

#[derive(Debug, Args)]
pub struct ImportArgs {
    /// The checkout to change
    checkout: PathBuf,
    /// The files to import, or directories that contain them
    #[arg(required = true, value_name = "FILE_OR_DIR")]
    inputs: Vec<PathBuf>,
    /// List the files that would change, and write nothing
    #[arg(long)]
    check: bool,
}

#[derive(Debug, Args)]
pub struct CheckHackArgs {
    /// The hack's checkout
    checkout: PathBuf,
    /// A checkout whose own warnings are omitted
    #[arg(long, value_name = "CHECKOUT")]
    base: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct ExportTrainersArgs {
    /// The hack's checkout
    checkout: PathBuf,
    /// The names of the trainers' files, such as leader_roark [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// The output format [default: the extension of the -o file, or export]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = create_choice_parser::<TrainerFormat>(&[]))]
    to: Option<TrainerFormat>,
    #[command(flatten)]
    destination: OutputArgs,
}

#[derive(Debug, Args)]
pub struct DocumentHackArgs {
    /// The hack's checkout
    checkout: PathBuf,
    /// The checkout that changes are listed against
    #[arg(long, value_name = "CHECKOUT")]
    base: Option<PathBuf>,
    /// The site's title [default: Hack Dex]
    #[arg(long)]
    title: Option<String>,
    /// The directory for the site
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
}

pub fn export_species(args: &ExportSpeciesArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let response = host::export_species(&args.checkout, &args.out_dir, context.threads)?;
    context.print_to_terminal(&format!("Wrote {} tables in {}.", response.files.len(), args.out_dir.display()));
    Ok(ExitStatus::Success)
}

/// Lists the changed files on standard output.
pub fn import_files(kind: ImportKind, args: &ImportArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let paths = ImportPaths { checkout: &args.checkout, inputs: &args.inputs, is_dry_run: args.check };
    let response = host::import_files(&context.workspace, kind, paths, context.threads)?;
    context.print_report(&response.warnings);
    let lines: String =
        response.files.iter().map(|file| format!("{}\n", escape_control_characters(&file.name))).collect();
    write_output(None, &lines)?;
    if response.files.is_empty() {
        context.print_to_terminal("Nothing changed.");
    }
    Ok(ExitStatus::Success)
}

pub fn check_hack(args: &CheckHackArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let response = host::check_hack(&context.workspace, &args.checkout, args.base.as_deref(), context.threads)?;
    context.print_report(&response.warnings);
    if response.warnings.is_empty() {
        context.print_to_terminal("No problem found.");
    }
    Ok(ExitStatus::Success)
}

pub fn export_trainers(args: &ExportTrainersArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let format = args.to.or_else(|| args.destination.infer_format()).unwrap_or_default();
    let response = host::export_trainers(&context.workspace, &args.checkout, &args.names, format, context.threads)?;
    let inputs: Vec<_> = response.inputs.into_iter().map(PathBuf::from).collect();
    let mut destination = Destination::new(args.destination.get_path(), &inputs)?;
    context.print_report(&response.warnings);
    destination.write_text(&response.text)?;
    destination.commit_output()?;
    Ok(ExitStatus::Success)
}

pub fn document_hack(args: &DocumentHackArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let DocumentHackArgs { checkout, base, title, out_dir } = args;
    let response =
        host::document_hack(&context.workspace, checkout, base.as_deref(), title.as_deref(), out_dir, context.threads)?;
    context.print_report(&response.warnings);
    context.print_to_terminal(&format!("Wrote {}.", out_dir.join("index.html").display()));
    Ok(ExitStatus::Success)
}
