//! `generate-team`.

use std::path::{Path, PathBuf};

use clap::Args;
use dexsmith_core::{GenerateRequest, SeedSource, TeamCounts, TeamFormat, write_teams};
use dexsmith_random::Generator;

use super::{
    common_args::{OutputArgs, create_choice_parser},
    context::CommandContext,
    destination::Destination,
    error::{CliError, ExitStatus},
    stdio::{get_input_name, open_input},
    stream::StreamWriter,
};
use crate::{error::IoResultExt, host::resolve_seed};

#[derive(Debug, Args)]
pub struct GenerateTeamArgs {
    /// A format's ID, name or alias
    #[arg(default_value = Generator::DEFAULT_FORMAT)]
    format: String,
    /// 1,2,3,4 or gen5,HEX or sodium,HEX [default: a random seed]
    seed: Option<String>,
    /// The number of teams for each seed; the first is Showdown's team for that seed
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,
    /// Read one seed from each line of a file; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    seeds: Option<PathBuf>,
    /// The output format; several export teams become a backup, each named after its seed
    #[arg(long, value_name = "FORMAT", default_value = "packed", ignore_case = true)]
    #[arg(value_parser = create_choice_parser::<TeamFormat>(&[]))]
    to: TeamFormat,
    #[command(flatten)]
    destination: OutputArgs,
}

pub fn generate_teams(args: &GenerateTeamArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let generator = context.workspace.get_generator(args.format.as_str())?;
    context.print_data_warnings();
    let seeds_name = args.seeds.as_deref().map(get_input_name).unwrap_or_default();
    let seeds = match &args.seeds {
        Some(path) => {
            SeedSource::Lines { path: &seeds_name, stream: open_input(path).with_read_path(Path::new(&*seeds_name))? }
        }
        None => {
            let seed = resolve_seed(args.seed.as_deref())?;
            if args.seed.is_none() {
                context.print_to_terminal(&format!("The seed is {seed}"));
            }
            SeedSource::Single(seed)
        }
    };

    let mut writer = StreamWriter::new(Destination::new(args.destination.get_path(), args.seeds.as_slice())?);
    let request = GenerateRequest { seeds, count: args.count, to: args.to };
    let result = write_teams(&generator, request, &context.threads, |text, team_count| {
        writer.write_batch(text, "", TeamCounts { team_count, ..TeamCounts::default() })?;
        match &args.seeds {
            Some(path) => writer.check_closed_pipe(path),
            None if writer.is_pipe_closed() => Err(CliError::PipeClosed),
            None => Ok(()),
        }
    });
    match result {
        // There is no input left to check, so the remaining teams need not be generated.
        Err(CliError::PipeClosed) if args.seeds.is_none() => {}
        result => result?,
    }
    writer.into_destination().commit_output()?;
    Ok(ExitStatus::Success)
}
