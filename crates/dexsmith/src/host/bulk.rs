//! Runs a command over files or a text, and returns its whole output.

use std::{fs::File, io::Read, path::PathBuf, str::FromStr};

use dexsmith_core::{
    CanonicalRequest, CommandError, NamedInput, RecordOptions, SheetRequest, TabulateRequest, TeamJob, TeamKind,
    TextResponse, UsageRequest, ValidateRequest, Workspace, limits::check_batch_size, parse_choice, process_inputs,
};
use serde::Deserialize;

use super::{
    inputs::{InputEntry, list_input_files},
    reports::write_reports,
};
use crate::{error::Error, parallel::Threads};

/// A command over many teams or replays. Each field is the command line's option of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "the type's comment covers the variants and their fields")]
pub enum BulkCommand {
    ValidateEntries { format: String, sheet: bool, report_dir: Option<PathBuf> },
    ExportSheets { format: Option<String>, to: String, closed: bool, language: Option<String> },
    TabulateTeams { format: Option<String>, to: String },
    CountUsage { by: Vec<String>, to: String },
    PackCanonical(CanonicalRequest),
    ExtractTeams { to: String },
}

/// A command, and the fields that it selects in CSV, TSV and JSON lines.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[allow(missing_docs, reason = "the type's comment covers its fields")]
pub struct BulkRequest {
    #[serde(flatten)]
    pub command: BulkCommand,
    #[serde(flatten)]
    pub records: RecordOptions,
}

/// Parses one JSON object, as the packages pass it.
impl FromStr for BulkRequest {
    type Err = CommandError;

    fn from_str(json: &str) -> Result<Self, CommandError> {
        serde_json::from_str(json).map_err(|error| CommandError::InvalidArgument(format!("invalid option: {error}")))
    }
}

/// The input of a [`BulkCommand`].
#[derive(Clone, Copy, Debug)]
pub enum BulkInput<'a> {
    /// The contents of one file.
    Bytes(&'a [u8]),
    /// Files and directories.
    Paths(&'a [PathBuf]),
}

/// Runs `request`, and returns its output. An invalid team or file is listed in the response, and is not an error.
///
/// # Errors
/// Returns an error if an option is invalid, the output is over its limit, or the reports cannot be written.
pub fn run_bulk_command(
    workspace: &Workspace,
    request: BulkRequest,
    input: BulkInput<'_>,
    threads: Threads,
) -> Result<(String, TextResponse), Error> {
    let BulkRequest { command, records } = request;
    let report_directory = match &command {
        BulkCommand::ValidateEntries { report_dir, .. } => report_dir.clone(),
        _ => None,
    };
    let (bytes, entries) = match input {
        BulkInput::Bytes(bytes) => (Some(bytes), Vec::new()),
        BulkInput::Paths(paths) => (None, list_input_files(paths, report_directory.as_deref())?),
    };
    let mut run = BulkRun { bytes, entries: &entries, records, threads, output: String::new() };
    let response = match command {
        BulkCommand::ValidateEntries { format, sheet, .. } => {
            let team_kind = if sheet { TeamKind::Sheet } else { TeamKind::Complete };
            let validator =
                workspace.create_validator(ValidateRequest { team_kind, ..ValidateRequest::new(format) })?;
            let validator = if report_directory.is_some() { validator.with_reports() } else { validator };
            let response = run.process_teams(&validator)?;
            if let Some(output_directory) = &report_directory {
                write_reports(&validator, &entries, output_directory)?;
            }
            response
        }
        BulkCommand::ExportSheets { format, to, closed, language } => {
            let language = parse_choice("language", language.as_deref().unwrap_or("en"))?;
            let request =
                SheetRequest { format: format.map(Into::into), to: parse_choice("to", &to)?, closed, language };
            run.process_teams(&workspace.create_sheet_writer(request)?)?
        }
        BulkCommand::TabulateTeams { format, to } => {
            let request = TabulateRequest { format: format.map(Into::into), to: parse_choice("to", &to)? };
            run.process_teams(&workspace.create_tabulator(request)?)?
        }
        BulkCommand::CountUsage { by, to } => {
            let by = by.iter().map(|name| parse_choice("by", name)).collect::<Result<_, _>>()?;
            run.process_teams(&workspace.create_usage_counter(UsageRequest { by, to: parse_choice("to", &to)? }))?
        }
        BulkCommand::PackCanonical(request) => run.process_teams(&workspace.create_canonical_packer(request))?,
        BulkCommand::ExtractTeams { to } => workspace.extract_teams(
            open_inputs(bytes, &entries),
            parse_choice("to", &to)?,
            None,
            &threads,
            |batch| append_output(&mut run.output, &batch.text),
        )?,
    };
    Ok((run.output, response))
}

struct BulkRun<'a> {
    bytes: Option<&'a [u8]>,
    entries: &'a [InputEntry],
    records: RecordOptions,
    threads: Threads,
    output: String,
}

impl BulkRun<'_> {
    fn process_teams(&mut self, job: &impl TeamJob) -> Result<TextResponse, CommandError> {
        let inputs = open_inputs(self.bytes, self.entries);
        process_inputs(job, inputs, self.records.clone(), &self.threads, |text| append_output(&mut self.output, text))
    }
}

type BoxedReader<'a> = Box<dyn Read + Send + 'a>;

fn open_inputs<'a>(
    bytes: Option<&'a [u8]>,
    entries: &'a [InputEntry],
) -> impl Iterator<Item = NamedInput<BoxedReader<'a>>> + Send {
    let text_input = bytes.map(|bytes| NamedInput {
        path: String::new(),
        entry_name: None,
        is_in_directory: false,
        reader: Ok(Box::new(bytes) as BoxedReader<'a>),
    });
    let open_file =
        |entry: &InputEntry| entry.to_input(File::open(&entry.path).map(|file| Box::new(file) as BoxedReader<'a>));
    text_input.into_iter().chain(entries.iter().map(open_file))
}

fn append_output(output: &mut String, text: &str) -> Result<(), CommandError> {
    check_batch_size(output.len() + text.len())?;
    output.push_str(text);
    Ok(())
}
