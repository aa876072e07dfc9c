//! `update-data`.

use std::ffi::OsString;

use clap::Args;

use super::{
    context::CommandContext,
    error::{CliError, ExitStatus},
    import_data::print_import_summary,
};
use crate::data::{self, UpdateSources};

#[derive(Debug, Args)]
pub struct UpdateDataArgs {
    /// Pokémon Showdown, as anything that `git clone` accepts; its code is run [default: its GitHub repository]
    #[arg(long, value_name = "URL_OR_DIR")]
    showdown: Option<OsString>,
    /// PokeAPI, for names in other languages, or a directory of its CSV files [default: its GitHub repository]
    #[arg(long, value_name = "URL_OR_DIR")]
    names: Option<OsString>,
}

pub fn update_data(args: UpdateDataArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let sources = UpdateSources { showdown: args.showdown, names: args.names };
    let outcome = data::update_data(&sources, &|step| context.print_summary(&step.to_string()))?;
    print_import_summary(&outcome.directory, outcome.summary)?;
    context.print_summary(if outcome.is_in_use {
        "Later calls use this data, unless --data or DEXSMITH_DATA selects other data."
    } else {
        "The built-in data is newer than this data, and stays in use."
    });
    Ok(ExitStatus::Success)
}
