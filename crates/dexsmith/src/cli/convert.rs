//! `pack-team`, `json-team` and `export-team`.

use clap::Args;
use dexsmith_core::{CanonicalRequest, ConvertRequest, SheetFormat, SheetRequest, TeamFormat};
use dexsmith_dex::Language;

use super::{
    common_args::{TeamInputArgs, create_choice_parser},
    context::CommandContext,
    error::{CliError, ExitStatus},
    stream::run_team_job,
};

#[derive(Debug, Args)]
pub struct PackTeamArgs {
    #[command(flatten)]
    input: TeamInputArgs,
    /// Write names as lowercase IDs
    #[arg(long)]
    ids: bool,
    /// Write a packed backup, which keeps each team's name, folder and format
    #[arg(long)]
    backup: bool,
    /// Sort the sets and moves, and remove cosmetic fields, so that teams that play alike have one text
    #[arg(long, conflicts_with = "backup")]
    canonical: bool,
    /// Omit each team whose canonical text has been written already
    #[arg(long, requires = "canonical")]
    unique: bool,
}

#[derive(Debug, Args)]
pub struct JsonTeamArgs {
    #[command(flatten)]
    input: TeamInputArgs,
    /// Write each field on its own line
    #[arg(long)]
    pretty: bool,
    /// Write one list of {name, format, folder, data}
    #[arg(long)]
    backup: bool,
}

#[derive(Debug, Args)]
pub struct ExportTeamArgs {
    #[command(flatten)]
    input: TeamInputArgs,
    /// Write an open team sheet, which has only the fields that Showdown shows to the opponent
    #[arg(long)]
    sheet: bool,
    /// The format that determines the fields, levels and stats of the sheets [default: each team's own]
    #[arg(long, requires = "sheet")]
    format: Option<String>,
    /// The file format of the sheets [default: by the extension of --output, or text]
    #[arg(long, requires = "sheet", ignore_case = true, value_parser = create_choice_parser::<SheetFormat>(&[]))]
    to: Option<SheetFormat>,
    /// Write closed sheets for the staff, with every field and the stats
    #[arg(long, requires = "sheet")]
    closed: bool,
    /// The language of the names and labels; any but English needs the data of update-data
    #[arg(long, default_value = "en", ignore_case = true, value_parser = create_choice_parser::<Language>(&[]))]
    language: Language,
}

pub fn convert_to_packed(args: &PackTeamArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    if args.canonical {
        let packer = context.workspace.create_canonical_packer(CanonicalRequest { unique: args.unique, ids: args.ids });
        return run_team_job(&packer, &args.input, context, |_| None);
    }
    let request = ConvertRequest { to: TeamFormat::Packed, ids: args.ids, backup: args.backup, ..Default::default() };
    convert_teams(request, &args.input, context)
}

pub fn convert_to_json(args: &JsonTeamArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let request =
        ConvertRequest { to: TeamFormat::Json, pretty: args.pretty, backup: args.backup, ..Default::default() };
    convert_teams(request, &args.input, context)
}

pub fn convert_to_export(args: &ExportTeamArgs, context: &CommandContext) -> Result<ExitStatus, CliError> {
    let to = args.to.or_else(|| args.input.destination.infer_format()).unwrap_or_default();
    let sheet_request =
        SheetRequest { format: args.format.clone().map(Into::into), to, closed: args.closed, language: args.language };
    if args.sheet && sheet_request != (SheetRequest { language: args.language, ..SheetRequest::default() }) {
        return run_team_job(&context.workspace.create_sheet_writer(sheet_request)?, &args.input, context, |_| None);
    }
    let request =
        ConvertRequest { to: TeamFormat::Export, sheet: args.sheet, language: args.language, ..Default::default() };
    convert_teams(request, &args.input, context)
}

fn convert_teams(
    request: ConvertRequest,
    input: &TeamInputArgs,
    context: &CommandContext,
) -> Result<ExitStatus, CliError> {
    run_team_job(&context.workspace.create_converter(request)?, input, context, |_| None)
}
