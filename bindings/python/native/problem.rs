//! The class `Problem`.

use dexsmith::{commands::ResolvedDiagnostic, diagnostic::Severity};
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

use crate::arguments::{Argument, UsageError, parse_integer_argument};

/// An error or a warning.
#[pyclass(frozen, eq, hash, module = "dexsmith")]
#[derive(PartialEq, Eq, Hash)]
pub struct Problem(ResolvedDiagnostic);

pub type WithWarnings<T> = (T, Vec<Problem>);

pub fn convert_problems(problems: Vec<ResolvedDiagnostic>) -> Vec<Problem> {
    problems.into_iter().map(Problem).collect()
}

#[pymethods]
impl Problem {
    /// Pickles depend on the order of the parameters.
    #[new]
    #[pyo3(signature = (
        code, message, slot=None, hint=None, line=None, file=None,
        field=None, index=None, column=None, end_line=None, end_column=None, severity="error",
    ))]
    #[allow(clippy::too_many_arguments, reason = "each is a keyword argument in Python")]
    fn new(
        code: String,
        message: String,
        slot: Option<Argument<'_, '_>>,
        hint: Option<String>,
        line: Option<Argument<'_, '_>>,
        file: Option<String>,
        field: Option<&str>,
        index: Option<Argument<'_, '_>>,
        column: Option<Argument<'_, '_>>,
        end_line: Option<Argument<'_, '_>>,
        end_column: Option<Argument<'_, '_>>,
        severity: &str,
    ) -> PyResult<Self> {
        let parse_integer = |parameter, value: Option<Argument<'_, '_>>| {
            value.map(|value| parse_integer_argument(parameter, value, 0)).transpose()
        };
        let parse_field =
            |name: &str| name.parse().map_err(|_| UsageError::new_err(format!("a set has no field `{name}`")));
        let Some(severity) = [Severity::Error, Severity::Warning].into_iter().find(|value| value.as_str() == severity)
        else {
            return Err(UsageError::new_err(format!("`severity` must be error or warning, not `{severity}`")));
        };
        Ok(Self(ResolvedDiagnostic {
            code: code.into(),
            slot: parse_integer("slot", slot)?,
            field: field.map(parse_field).transpose()?,
            index: parse_integer("index", index)?,
            message,
            hint,
            file,
            line: parse_integer("line", line)?,
            column: parse_integer("column", column)?,
            end_line: parse_integer("end_line", end_line)?,
            end_column: parse_integer("end_column", end_column)?,
            severity,
        }))
    }

    /// A code that is stable between releases, such as `banned-move`.
    #[getter]
    fn get_code(&self) -> &str {
        &self.0.code
    }

    /// The description.
    #[getter]
    fn get_message(&self) -> &str {
        &self.0.message
    }

    /// The zero-based index of the set; None for the whole team.
    #[getter]
    fn get_slot(&self) -> Option<usize> {
        self.0.slot
    }

    /// The field of that set, such as `ability` or `tera-type`.
    #[getter]
    fn get_field(&self) -> Option<&'static str> {
        self.0.field.map(Into::into)
    }

    /// The zero-based index of the move, if `field` is `move`.
    #[getter]
    fn get_index(&self) -> Option<usize> {
        self.0.index
    }

    /// A suggested fix.
    #[getter]
    fn get_hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The path of the input, if it has one.
    #[getter]
    fn get_file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The one-based line on which the source range starts, if the input was text.
    #[getter]
    fn get_line(&self) -> Option<usize> {
        self.0.line
    }

    /// The one-based column at which the source range starts.
    #[getter]
    fn get_column(&self) -> Option<usize> {
        self.0.column
    }

    /// The line on which the source range ends.
    #[getter]
    fn get_end_line(&self) -> Option<usize> {
        self.0.end_line
    }

    /// The column after the last character of the source range.
    #[getter]
    fn get_end_column(&self) -> Option<usize> {
        self.0.end_column
    }

    /// `error` or `warning`.
    #[getter]
    fn get_severity(&self) -> &'static str {
        self.0.severity.as_str()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let template = "Problem(code={!r}, slot={!r}, message={!r})".into_pyobject(py)?;
        template.call_method1("format", (self.get_code(), self.get_slot(), self.get_message()))?.extract()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let arguments = (
            self.get_code(),
            self.get_message(),
            self.get_slot(),
            self.get_hint(),
            self.get_line(),
            self.get_file(),
            self.get_field(),
            self.get_index(),
            self.get_column(),
            self.get_end_line(),
            self.get_end_column(),
            self.get_severity(),
        );
        Ok((py.get_type::<Self>(), arguments.into_pyobject(py)?))
    }
}
