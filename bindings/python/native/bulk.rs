//! The commands over many teams or replays.

use std::path::PathBuf;

use dexsmith::host::{self, BulkInput};
use pyo3::prelude::*;

use crate::{
    arguments::{Argument, parse_jobs},
    errors::IntoPyResult,
    problem::{Problem, convert_problems},
    workspace::Workspace,
};

/// The output, the numbers of teams and of failures, the errors and the warnings.
type BulkResult = (String, usize, usize, Vec<Problem>, Vec<Problem>);

/// Reads `contents`, or `paths` if it is `None`. `request` is the JSON of a `BulkRequest`.
#[pyfunction]
pub fn run_bulk_command(
    py: Python<'_>,
    workspace: &Workspace,
    contents: Option<&[u8]>,
    paths: Vec<PathBuf>,
    request: &str,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<BulkResult> {
    let input = contents.map_or(BulkInput::Paths(&paths), BulkInput::Bytes);
    let request = request.parse::<host::BulkRequest>().into_py_result()?;
    let threads = parse_jobs(jobs)?;
    let (text, response) =
        py.detach(|| host::run_bulk_command(&workspace.0, request, input, threads)).into_py_result()?;
    let counts = response.counts;
    let failure_count = counts.invalid_count + counts.empty_input_count + counts.unreadable_input_count;
    Ok((
        text,
        counts.team_count,
        failure_count,
        convert_problems(response.problems),
        convert_problems(response.warnings),
    ))
}
