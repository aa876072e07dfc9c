//! The command line.

mod analysis;
mod args;
mod common_args;
mod context;
mod convert;
mod destination;
mod error;
mod extract;
mod file_conversion;
mod formats;
mod generate;
mod hack;
mod hack_workflow;
mod import_data;
mod learn;
mod manual;
mod progress;
mod repair;
mod replay;
mod schema;
mod species;
mod stdio;
mod stream;
mod update_data;
mod validate;

use std::{
    ffi::OsString,
    io::{self, IsTerminal},
};

use clap::CommandFactory;
use dexsmith_core::{MessageStyle, Workspace};
use dexsmith_diagnostic::{contains_control_or_bidi, escape_control_characters};

use self::{
    args::{Cli, Command},
    common_args::{GlobalArgs, MessageFormatArg},
    context::CommandContext,
    destination::write_output,
    error::{CliError, ExitStatus},
    stdio::write_stderr,
};
use crate::{host::ImportKind, parallel::Threads};

/// Runs the `dexsmith` command and returns its exit status. The first argument is the program name.
pub fn run_cli(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let cli = match Cli::parse_arguments(&args) {
        Ok(cli) => cli,
        Err(error) => return print_clap_message(&error, &args) as u8,
    };
    let message_style = select_message_style(&cli);
    let result = match cli.command {
        Some(command) if !cli.version => run_command(command, &cli.global, message_style),
        _ => print_version(&cli.global),
    };
    result.unwrap_or_else(|error| {
        write_stderr(&error.render_message(message_style));
        error.get_exit_status()
    }) as u8
}

fn run_command(command: Command, global: &GlobalArgs, message_style: MessageStyle) -> Result<ExitStatus, CliError> {
    if global.hack.is_some() && !command.uses_hack() {
        return Err(CliError::HackHasNoEffect);
    }
    let threads = Threads(global.jobs);
    let workspace =
        if command.needs_data() { global.get_data_paths().map_workspace(threads)? } else { Workspace::default() };
    let context = &CommandContext { workspace, threads, message_style };
    context.print_data_warnings();
    match command {
        Command::ValidateTeam(args) => validate::validate_teams(args, context),
        Command::FixTeam(args) => repair::fix_teams(args, context),
        Command::ListOptions(args) => repair::list_options(args, context),
        Command::PackTeam(args) => convert::convert_to_packed(&args, context),
        Command::JsonTeam(args) => convert::convert_to_json(&args, context),
        Command::ExportTeam(args) => convert::convert_to_export(&args, context),
        Command::TabulateTeams(args) => analysis::tabulate_teams(args, context),
        Command::CountUsage(args) => analysis::count_usage(args, context),
        Command::ExtractTeams(args) => extract::extract_teams(&args, context),
        Command::GenerateTeam(args) => generate::generate_teams(&args, context),
        Command::ListFormats(args) => formats::list_formats(args, context),
        Command::Learn(args) => learn::explain_moves(args, context),
        Command::UpdateData(args) => update_data::update_data(args, context),
        Command::ImportData(args) => import_data::import_data(&args, context),
        Command::BuildSpecies(args) => species::build_species(args, context),
        Command::DiffSpecies(args) => hack::diff_species(&args, context),
        Command::ExportMod(args) => hack::export_mod(&args, context),
        Command::ExportSpecies(args) => hack_workflow::export_species(&args, context),
        Command::ImportSpecies(args) => hack_workflow::import_files(ImportKind::Tables, &args, context),
        Command::UnpackSpecies(args) => hack_workflow::import_files(ImportKind::Archives, &args, context),
        Command::CheckHack(args) => hack_workflow::check_hack(&args, context),
        Command::ExportTrainers(args) => hack_workflow::export_trainers(&args, context),
        Command::ImportTrainers(args) => hack_workflow::import_files(ImportKind::Trainers, &args, context),
        Command::DocumentHack(args) => hack_workflow::document_hack(&args, context),
        Command::BuildReplay(args) => replay::build_replays(&args, context),
        Command::ImportReplay(args) => replay::import_replays(&args, context),
        Command::Schema(args) => schema::write_schema(&args, context),
        Command::Completions { shell } => manual::write_completions(Cli::command(), shell),
        Command::Manual { out_dir } => manual::write_manual_pages(Cli::command(), &out_dir),
    }
}

fn print_version(global: &GlobalArgs) -> Result<ExitStatus, CliError> {
    let paths = global.get_data_paths();
    let location = paths.find_data_directory()?.map_or("built in".into(), |path| format!("in {}", path.display()));
    let version = format!("dexsmith {} (data from {}, {location})", env!("CARGO_PKG_VERSION"), paths.read_origin()?);
    write_output(None, &format!("{}\n", escape_control_characters(&version)))?;
    Ok(ExitStatus::Success)
}

/// Prints a usage error or the help.
fn print_clap_message(error: &clap::Error, args: &[OsString]) -> ExitStatus {
    // clap repeats an invalid argument without escaping it.
    if error.use_stderr() && args.iter().any(|arg| contains_control_or_bidi(&arg.to_string_lossy())) {
        for line in error.to_string().lines() {
            write_stderr(&format!("{}\n", escape_control_characters(line)));
        }
    } else {
        // A failure to print cannot be reported anywhere.
        let _ = error.print();
    }
    if error.use_stderr() { ExitStatus::Failure } else { ExitStatus::Success }
}

fn select_message_style(cli: &Cli) -> MessageStyle {
    // A program that pipes a team in expects one problem per line, as from `pokemon-showdown validate-team`.
    let is_piped_validation = matches!(&cli.command, Some(Command::ValidateTeam(args)) if args.input.is_stdin_only())
        && !io::stdin().is_terminal()
        && !io::stderr().is_terminal();
    let default_format = if is_piped_validation { MessageFormatArg::Short } else { MessageFormatArg::Rich };
    match cli.global.message_format.unwrap_or(default_format) {
        MessageFormatArg::Rich => MessageStyle::Rich {
            use_color: anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never,
        },
        MessageFormatArg::Short => MessageStyle::Short,
        MessageFormatArg::Json => MessageStyle::Json,
    }
}
