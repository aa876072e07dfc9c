//! `import-data`.

use std::path::{Path, PathBuf};

use clap::Args;
use dexsmith_core::ImportDataResponse;
use dexsmith_diagnostic::escape_control_characters;

use super::{
    context::CommandContext,
    destination::write_output,
    error::{CliError, ExitStatus},
};
use crate::data::{self, ImportRequest};

#[derive(Debug, Args)]
pub struct ImportDataArgs {
    /// A built copy of Pokémon Showdown, or its npm package; its code is run
    #[arg(value_name = "SHOWDOWN_DIR")]
    showdown: PathBuf,
    /// A directory of PokeAPI's CSV files, for names in other languages
    #[arg(long, value_name = "CSV_DIR")]
    names: Option<PathBuf>,
    /// The directory to create or update, for --data
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
}

pub fn import_data(args: &ImportDataArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let request =
        ImportRequest { names_directory: args.names.as_deref(), ..ImportRequest::new(&args.showdown, &args.out_dir) };
    let summary = data::import_with_progress(&request, &|step| context.print_to_terminal(&step.to_string()))?;
    print_import_summary(&args.out_dir, summary)?;
    Ok(ExitStatus::Success)
}

pub fn print_import_summary(directory: &Path, summary: ImportDataResponse) -> Result<(), CliError> {
    let ImportDataResponse { origin, format_count, new_format_count, unsupported_formats } = summary;
    let directory = directory.display();
    let mut lines = vec![format!(
        "{directory} holds the data of {origin}: {format_count} formats, {new_format_count} of them new."
    )];
    for format in unsupported_formats {
        lines.push(format!("{}: {}", format.name, format.refusal.unwrap_or_default()));
    }
    write_output(None, &lines.iter().map(|line| format!("{}\n", escape_control_characters(line))).collect::<String>())
}
