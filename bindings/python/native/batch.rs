//! Runs batch calls in chunks, and bounds the memory that their results use.

use dexsmith::{
    commands::{
        CommandError, ResolvedDiagnostic, TeamInput, TeamJob,
        limits::{MAX_COLLECTED_DIAGNOSTICS, check_batch_size},
        process_text,
    },
    diagnostic::Severity,
    parallel::Threads,
    team::{Layout, codes::TOO_MANY_MESSAGES},
};
use pyo3::{
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyBytes, PyString},
};

use crate::{
    arguments::{Argument, get_team_input},
    errors::IntoPyResult,
    problem::{Problem, WithWarnings, convert_problems},
};

/// Signals such as Ctrl-C are handled between chunks.
pub const MAX_CHUNK_TEAM_COUNT: usize = 1 << 14;
/// Problems can be a hundred times as large as the text that causes them.
const MAX_CHUNK_BYTES: usize = 2 << 20;
/// The approximate size of a Python object and its list entry, without its text.
const OBJECT_OVERHEAD_BYTES: usize = 64;

/// Passes the elements of `teams` to `process_chunk`. `serialize_team` converts each one that is not a `str`.
pub fn for_each_chunk(
    teams: Argument<'_, '_>,
    serialize_team: Argument<'_, '_>,
    mut process_chunk: impl FnMut(&[TeamInput<'_>]) -> PyResult<()>,
) -> PyResult<()> {
    let mut process_texts = |texts: &[(PyBackedStr, bool)]| {
        let inputs: Vec<_> = texts.iter().map(|(text, is_user_text)| get_team_input(text, *is_user_text)).collect();
        process_chunk(&inputs)
    };
    let mut texts = Vec::new();
    let mut byte_count = 0;
    for team in teams.try_iter()? {
        let team = team?;
        let is_user_text = team.is_instance_of::<PyString>();
        let text: PyBackedStr =
            if is_user_text { team.extract()? } else { serialize_team.call1((team,))?.extract()? };
        byte_count += text.len();
        texts.push((text, is_user_text));
        if texts.len() == MAX_CHUNK_TEAM_COUNT || byte_count > MAX_CHUNK_BYTES {
            process_texts(&texts)?;
            teams.py().check_signals()?;
            texts.clear();
            byte_count = 0;
        }
    }
    process_texts(&texts)
}

/// Returns the output of `job` for every team in `text`, which is a `str` or `bytes`.
pub fn run_text_job(
    job: &impl TeamJob,
    text: Argument<'_, '_>,
    has_one_team_per_line: bool,
    threads: Threads,
) -> PyResult<WithWarnings<String>> {
    let bytes = match text.cast::<PyBytes>() {
        Ok(bytes) => bytes.as_bytes(),
        Err(_) => text.cast::<PyString>()?.to_str()?.as_bytes(),
    };
    let layout = if has_one_team_per_line { Layout::Lines } else { Layout::Free };
    let mut output = String::new();
    let mut character_width = 1;
    let append_chunk = |chunk: &str| {
        character_width = character_width.max(compute_character_width(chunk));
        // The output is resident twice while Python copies it.
        check_batch_size(bytes.len() + (1 + character_width) * (output.len() + chunk.len()))?;
        output.push_str(chunk);
        Ok::<_, CommandError>(())
    };
    let response = text.py().detach(|| process_text(job, bytes, layout, &threads, append_chunk)).into_py_result()?;
    Ok((output, convert_problems([response.problems, response.warnings].concat())))
}

/// CPython stores every character of a string at the width of its widest character.
fn compute_character_width(text: &str) -> usize {
    if text.is_ascii() {
        return 1;
    }
    // The leading bytes of U+10000 and U+0100.
    match text.bytes().max() {
        Some(0xf0..) => 4,
        Some(0xc4..) => 2,
        _ => 1,
    }
}

/// The approximate memory that a call's results use so far.
#[derive(Default)]
pub struct ResultSize(usize);

impl ResultSize {
    pub fn add_text(&mut self, text: &str) -> PyResult<()> {
        self.add_bytes(compute_character_width(text) * text.len())
    }

    pub fn add_problems(&mut self, problems: &[ResolvedDiagnostic]) -> PyResult<()> {
        let compute_size = |problem: &ResolvedDiagnostic| {
            let text_size = problem.message.capacity() + problem.hint.as_ref().map_or(0, String::capacity);
            OBJECT_OVERHEAD_BYTES + size_of_val(problem) + text_size
        };
        self.add_bytes(problems.iter().map(compute_size).sum())
    }

    fn add_bytes(&mut self, byte_count: usize) -> PyResult<()> {
        self.0 += OBJECT_OVERHEAD_BYTES + byte_count;
        check_batch_size(self.0).into_py_result()
    }
}

/// The first warnings of a batch, each with the index of its team.
#[derive(Default)]
pub struct BatchWarnings {
    warnings: Vec<ResolvedDiagnostic>,
    team_indexes: Vec<usize>,
    omitted_count: usize,
}

pub type IndexedWarnings = (Vec<Problem>, Vec<usize>);

impl BatchWarnings {
    pub fn add_warnings(&mut self, team_index: usize, warnings: Vec<ResolvedDiagnostic>) {
        for warning in warnings {
            if self.warnings.len() < MAX_COLLECTED_DIAGNOSTICS {
                self.warnings.push(warning);
                self.team_indexes.push(team_index);
            } else {
                self.omitted_count += 1;
            }
        }
    }

    /// A final warning that counts the omitted ones has no team index.
    pub fn into_lists(mut self) -> IndexedWarnings {
        if self.omitted_count > 0 {
            let summary = ResolvedDiagnostic::new(
                TOO_MANY_MESSAGES.name,
                format!("{} more warnings are omitted", self.omitted_count),
            );
            self.warnings.push(ResolvedDiagnostic { severity: Severity::Warning, ..summary });
        }
        (convert_problems(self.warnings), self.team_indexes)
    }
}
