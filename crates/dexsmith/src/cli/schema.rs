//! `schema`.

use std::path::PathBuf;

use clap::Args;
use dexsmith_core::SchemaKind;

use super::{
    common_args::{OutputArgs, create_choice_parser},
    context::CommandContext,
    destination::write_output,
    error::{CliError, ExitStatus},
};
use crate::host::generate_schema;

#[derive(Debug, Args)]
pub struct SchemaArgs {
    /// The kind of file: a team in JSON, data.json, sprite_data.json or a battle script
    #[arg(value_parser = create_choice_parser::<SchemaKind>(&[]))]
    pub kind: SchemaKind,
    /// A pokeplatinum checkout, whose constants and limits the schema then lists
    checkout: Option<PathBuf>,
    #[command(flatten)]
    destination: OutputArgs,
}

pub fn write_schema(args: &SchemaArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let schema = generate_schema(&context.workspace, args.kind, args.checkout.as_deref())?;
    write_output(args.destination.get_path(), &schema)?;
    Ok(ExitStatus::Success)
}
