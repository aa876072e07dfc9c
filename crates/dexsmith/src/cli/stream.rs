//! Runs a job over every team of every input file.

use std::{
    io::{self, IsTerminal, Read},
    path::Path,
};

use dexsmith_core::{NamedInput, TeamCounts, TeamJob, TeamStream};
use dexsmith_team::Layout;

use super::{
    common_args::{OutputArgs, TeamInputArgs},
    context::CommandContext,
    destination::Destination,
    error::{CliError, ExitStatus},
    progress::Progress,
    stdio::{get_input_name, is_stdio_path, open_input, write_stderr},
};
use crate::host::{InputEntry, list_input_files};

/// The maximum number of teams to check after the output pipe closes, because an input stream may be infinite.
const MAX_TEAMS_AFTER_CLOSED_PIPE: usize = 100_000;

const PASTE_PROMPT: &str = if cfg!(windows) {
    "Paste a team, then press Ctrl-Z and Enter.\n"
} else {
    "Paste a team, then press Enter and Ctrl-D.\n"
};

/// Runs `job`, and then prints the result of `format_summary`. An unreadable input does not stop the other inputs.
pub fn run_team_job(
    job: &impl TeamJob,
    args: &TeamInputArgs,
    context: &CommandContext,
    format_summary: impl FnOnce(TeamCounts) -> Option<String>,
) -> Result<ExitStatus, CliError> {
    run_team_job_on_files(job, args, &list_input_files(&args.files, None)?, context, format_summary)
}

/// Does what [`run_team_job`] does, with `entries` in place of the paths in `args`.
pub fn run_team_job_on_files(
    job: &impl TeamJob,
    args: &TeamInputArgs,
    entries: &[InputEntry],
    context: &CommandContext,
    format_summary: impl FnOnce(TeamCounts) -> Option<String>,
) -> Result<ExitStatus, CliError> {
    context.print_data_warnings();
    let mut writer = StreamWriter::from_inputs(&args.destination, entries)?;
    let layout = if args.lines { Layout::Lines } else { Layout::Free };
    let mut stream = TeamStream::new(job, layout, context.message_style).with_records(args.records.to_options());
    for entry in entries {
        let path = &entry.path;
        if is_stdio_path(path) && io::stdin().is_terminal() {
            write_stderr(PASTE_PROMPT);
        }
        let result = stream.process_input(open_entry(entry), &context.threads, |output| {
            writer.write_batch(&output.text, &output.messages, output.counts)?;
            writer.check_closed_pipe(path)
        });
        match result {
            Err(CliError::PipeClosed) if writer.counts.has_failures() => return Ok(compute_status(writer.counts)),
            result => result?,
        }
    }

    let counts = stream.get_counts();
    let status = compute_status(counts);
    // The old output file is kept if an input could not be read, or if there are only errors to show.
    let should_commit = status == ExitStatus::Success || (status == ExitStatus::InvalidInput && stream.has_results());
    let mut destination = writer.into_destination();
    destination.write_text(&stream.finish_output())?;
    let is_pipe_closed = destination.is_pipe_closed();
    if should_commit {
        destination.commit_output()?;
    }
    if !is_pipe_closed && let Some(summary) = format_summary(counts) {
        context.print_summary(&summary);
    }
    Ok(status)
}

pub fn open_entry(entry: &InputEntry) -> NamedInput<Box<dyn Read + Send>> {
    let entry_name = if is_stdio_path(&entry.path) { None } else { entry.name.clone() };
    NamedInput { path: get_input_name(&entry.path).into_owned(), entry_name, ..entry.to_input(open_input(&entry.path)) }
}

pub fn compute_status(counts: TeamCounts) -> ExitStatus {
    if counts.unreadable_input_count > 0 {
        ExitStatus::Failure
    } else if counts.has_failures() {
        ExitStatus::InvalidInput
    } else {
        ExitStatus::Success
    }
}

/// Writes each batch's output and messages, and shows progress.
pub struct StreamWriter {
    destination: Destination,
    progress: Progress,
    counts: TeamCounts,
    has_written_output: bool,
    teams_after_closed_pipe: usize,
}

impl StreamWriter {
    pub fn new(destination: Destination) -> Self {
        Self {
            destination,
            progress: Progress::new(),
            counts: TeamCounts::default(),
            has_written_output: false,
            teams_after_closed_pipe: 0,
        }
    }

    /// Opens the output, which must not be one of `entries`.
    pub fn from_inputs(output: &OutputArgs, entries: &[InputEntry]) -> Result<Self, CliError> {
        let paths: Vec<_> = entries.iter().map(|entry| entry.path.clone()).collect();
        Ok(Self::new(Destination::new(output.get_path(), &paths)?))
    }

    pub fn write_batch(&mut self, text: &str, messages: &str, counts: TeamCounts) -> Result<(), CliError> {
        self.counts += counts;
        if self.is_pipe_closed() {
            self.teams_after_closed_pipe += counts.team_count;
        }
        // After the pipe closes, only the messages that explain the exit status are printed.
        if !messages.is_empty() && (!self.is_pipe_closed() || counts.has_failures()) {
            self.progress.clear_line();
            write_stderr(messages);
        }
        if self.progress.needs_update(self.counts.team_count) && self.should_show_progress() {
            self.progress.show_count(self.counts.team_count);
        }
        self.has_written_output |= !text.is_empty();
        self.destination.write_text(text)
    }

    pub fn is_pipe_closed(&self) -> bool {
        self.destination.is_pipe_closed()
    }

    /// Stops reading `input` after the pipe has closed, once a team has failed or the stream is too long to check.
    pub fn check_closed_pipe(&self, input: &Path) -> Result<(), CliError> {
        let is_stream_too_long = self.teams_after_closed_pipe > MAX_TEAMS_AFTER_CLOSED_PIPE && !input.is_file();
        if self.is_pipe_closed() && (self.counts.has_failures() || is_stream_too_long) {
            return Err(CliError::PipeClosed);
        }
        Ok(())
    }

    pub fn into_destination(self) -> Destination {
        self.destination
    }

    /// Output that scrolls on the terminal already shows progress.
    fn should_show_progress(&self) -> bool {
        let is_output_visible = self.has_written_output && !self.destination.is_file() && io::stdout().is_terminal();
        io::stderr().is_terminal() && !is_output_visible
    }
}
