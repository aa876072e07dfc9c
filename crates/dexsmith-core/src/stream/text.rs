//! Runs a job over a text in memory, and returns its diagnostics as values.

use std::io::Read;

use dexsmith_diagnostic::Severity;
use dexsmith_team::{Layout, codes::TOO_MANY_MESSAGES};
use serde::Serialize;

use super::{
    job::{BatchOutput, ResultKind, TeamCounts, TeamJob},
    records::RecordOptions,
    runner::TeamStream,
};
use crate::{
    decode::NamedInput, error::CommandError, executor::Executor, limits::MAX_COLLECTED_DIAGNOSTICS,
    resolved_diagnostic::ResolvedDiagnostic,
};

/// The result of [`process_text`], apart from its output.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextResponse {
    /// The number of teams with each outcome.
    pub counts: TeamCounts,
    /// The errors that the output does not contain.
    pub problems: Vec<ResolvedDiagnostic>,
    /// The warnings that the output does not contain.
    pub warnings: Vec<ResolvedDiagnostic>,
}

/// Runs `job` over every team of `text`, and passes the output to `write_chunk` in order.
///
/// # Errors
/// Returns the first error of `write_chunk`. A conversion with [`Layout::Free`] also fails with
/// [`CommandError::InvalidInput`] if a team cannot be parsed; with [`Layout::Lines`] that team gets an empty line.
pub fn process_text<E: From<CommandError> + Send>(
    job: &impl TeamJob,
    text: &[u8],
    layout: Layout,
    executor: &impl Executor,
    mut write_chunk: impl FnMut(&str) -> Result<(), E> + Send,
) -> Result<TextResponse, E> {
    let input = NamedInput { path: String::new(), entry_name: None, is_in_directory: false, reader: Ok(text) };
    let mut stream = TeamStream::with_optional_style(job, layout, None);
    let response = collect_diagnostics(&mut stream, [input], executor, &mut write_chunk)?;
    if response.counts.has_failures() && layout == Layout::Free && job.get_result_kind() == ResultKind::Team {
        return Err(CommandError::InvalidInput(response.problems.into()).into());
    }
    write_chunk(&stream.finish_output())?;
    Ok(response)
}

/// Runs `job` over every team of `inputs`. An invalid team or input is counted and listed, and is not an error.
///
/// # Errors
/// Returns the first error of `write_chunk`.
pub fn process_inputs<E: Send>(
    job: &impl TeamJob,
    inputs: impl IntoIterator<Item = NamedInput<impl Read + Send>>,
    options: RecordOptions,
    executor: &impl Executor,
    mut write_chunk: impl FnMut(&str) -> Result<(), E> + Send,
) -> Result<TextResponse, E> {
    let mut stream = TeamStream::with_optional_style(job, Layout::Free, None).with_records(options);
    let response = collect_diagnostics(&mut stream, inputs, executor, &mut write_chunk)?;
    write_chunk(&stream.finish_output())?;
    Ok(response)
}

fn collect_diagnostics<E: Send>(
    stream: &mut TeamStream<'_, impl TeamJob>,
    inputs: impl IntoIterator<Item = NamedInput<impl Read + Send>>,
    executor: &impl Executor,
    write_chunk: &mut (impl FnMut(&str) -> Result<(), E> + Send),
) -> Result<TextResponse, E> {
    let mut diagnostics = DiagnosticLists::default();
    for input in inputs {
        stream.process_input(input, executor, |output| {
            diagnostics.take_diagnostics(output);
            write_chunk(&output.text)
        })?;
    }
    Ok(diagnostics.into_response(stream.get_counts()))
}

/// The errors and warnings of a run, up to a limit.
#[derive(Default)]
pub(crate) struct DiagnosticLists {
    errors: CappedList,
    warnings: CappedList,
}

impl DiagnosticLists {
    pub fn take_diagnostics(&mut self, output: &mut BatchOutput) {
        for diagnostic in output.diagnostics.drain(..) {
            if diagnostic.is_error() { self.errors.push(diagnostic) } else { self.warnings.push(diagnostic) }
        }
    }

    pub fn into_response(self, counts: TeamCounts) -> TextResponse {
        let problems = self.errors.into_vec(Severity::Error);
        TextResponse { counts, problems, warnings: self.warnings.into_vec(Severity::Warning) }
    }
}

#[derive(Default)]
struct CappedList {
    diagnostics: Vec<ResolvedDiagnostic>,
    omitted_count: usize,
}

impl CappedList {
    fn push(&mut self, diagnostic: ResolvedDiagnostic) {
        if self.diagnostics.len() < MAX_COLLECTED_DIAGNOSTICS {
            self.diagnostics.push(diagnostic);
        } else {
            self.omitted_count += 1;
        }
    }

    fn into_vec(mut self, severity: Severity) -> Vec<ResolvedDiagnostic> {
        if self.omitted_count > 0 {
            let message = format!("{} more {}s are omitted", self.omitted_count, severity.as_str());
            self.diagnostics
                .push(ResolvedDiagnostic { severity, ..ResolvedDiagnostic::new(TOO_MANY_MESSAGES.name, message) });
        }
        self.diagnostics
    }
}
