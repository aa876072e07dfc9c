//! Checks and converts arguments.

use std::num::NonZeroUsize;

use dexsmith::{
    commands::{TeamInput, TeamKind, limits::MAX_LEARN_MOVE_COUNT},
    parallel::Threads,
};
use pyo3::{exceptions::PyOverflowError, import_exception, prelude::*, pybacked::PyBackedStr, types::PyString};

import_exception!(dexsmith._errors, UsageError);

pub type Argument<'a, 'py> = &'a Bound<'py, PyAny>;

const MAX_STRING_COUNT: usize = MAX_LEARN_MOVE_COUNT;
const MAX_TOTAL_STRING_BYTES: usize = 1 << 20;

/// Raises `UsageError` for a value out of range, where pyo3 would raise `OverflowError`.
pub fn parse_integer_argument(parameter: &str, value: Argument<'_, '_>, minimum: u32) -> PyResult<usize> {
    match value.extract::<u32>() {
        Ok(integer) if integer >= minimum => Ok(integer as usize),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => Err(error),
        _ => {
            let actual = value.extract::<i64>().map_or_else(|_| String::new(), |integer| format!(", not {integer}"));
            Err(UsageError::new_err(format!("`{parameter}` must be an integer from {minimum} to {}{actual}", u32::MAX)))
        }
    }
}

pub fn parse_jobs(jobs: Option<Argument<'_, '_>>) -> PyResult<Threads> {
    let thread_count = jobs.map(|jobs| parse_integer_argument("jobs", jobs, 1)).transpose()?;
    Ok(Threads(thread_count.and_then(NonZeroUsize::new)))
}

/// Collects one string, or an iterable of strings that may be endless.
pub fn collect_strings(parameter: &str, values: Argument<'_, '_>) -> PyResult<Vec<String>> {
    if values.is_instance_of::<PyString>() {
        return Ok(vec![values.extract()?]);
    }
    let mut strings = Vec::new();
    let mut byte_count = 0;
    for value in values.try_iter()? {
        let value: PyBackedStr = value?.extract()?;
        byte_count += value.len();
        if strings.len() == MAX_STRING_COUNT || byte_count > MAX_TOTAL_STRING_BYTES {
            let limits = format!("{MAX_STRING_COUNT} elements or {MAX_TOTAL_STRING_BYTES} bytes");
            return Err(UsageError::new_err(format!("`{parameter}` exceeds the limit of {limits}")));
        }
        strings.push(value.to_string());
    }
    Ok(strings)
}

/// `is_user_text` is false for the JSON of a `Team`.
pub fn get_team_input(text: &str, is_user_text: bool) -> TeamInput<'_> {
    if is_user_text { TeamInput::Text(text) } else { TeamInput::SerializedObjects(text) }
}

pub fn get_team_kind(is_sheet: bool) -> TeamKind {
    if is_sheet { TeamKind::Sheet } else { TeamKind::Complete }
}
