//! `build-species`.

use std::{env, path::PathBuf};

use clap::Args;

use super::{
    context::CommandContext,
    error::{CliError, ExitStatus},
};
use crate::host::{self, BuildSpeciesOptions};

#[derive(Debug, Args)]
pub struct BuildSpeciesArgs {
    /// The checkout's res/pokemon directory, or the checkout itself
    basedir: PathBuf,
    /// The directory for the outputs; only those that change are written
    #[arg(short, long, value_name = "DIR", default_value = ".")]
    output: PathBuf,
    /// The file in which to list every input, for Make or Ninja
    #[arg(short = 'M', long, value_name = "FILE", default_value = "species_data.d")]
    depfile: PathBuf,
    /// The tutor list [default: move_tutors.json in res/pokemon]
    #[arg(short, long, value_name = "FILE")]
    tutors: Option<PathBuf>,
    /// The regional Pokédex [default: sinnoh_pokedex.json in res/pokemon]
    #[arg(short = 's', long, value_name = "FILE")]
    regional: Option<PathBuf>,
    /// Report errors and write nothing
    #[arg(long)]
    check: bool,
}

pub fn build_species(args: BuildSpeciesArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let species_list = env::var_os("SPECIES").filter(|list| !list.is_empty());
    let options = BuildSpeciesOptions {
        output_directory: (!args.check).then_some(args.output),
        depfile: (!args.check).then_some(args.depfile),
        tutors: args.tutors,
        regional: args.regional,
        species_list: species_list.map(|list| list.to_string_lossy().into_owned()),
    };
    context.print_report(&host::build_species(&args.basedir, &options, context.threads)?.warnings);
    Ok(ExitStatus::Success)
}
