//! Validates teams.

use dexsmith::{
    Dex,
    commands::{TeamProblems, TeamValidator, ValidateRequest, ValidateResponse},
};
use pyo3::{prelude::*, types::PyList};

use crate::{
    arguments::{Argument, UsageError, get_team_input, get_team_kind, parse_jobs},
    batch::{BatchWarnings, IndexedWarnings, ResultSize, for_each_chunk, run_text_job},
    convert_team::{TeamArguments, convert_team},
    errors::{IntoPyResult, serialize_response},
    problem::{Problem, WithWarnings, convert_problems},
    workspace::Workspace,
};

#[pyclass(frozen, module = "dexsmith._native")]
pub struct Validator {
    validator: TeamValidator,
    dex: Dex,
}

#[pymethods]
impl Validator {
    #[new]
    fn new(workspace: &Workspace, format: &str, is_sheet: bool) -> PyResult<Self> {
        let request = ValidateRequest { team_kind: get_team_kind(is_sheet), ..ValidateRequest::new(format) };
        let validator = workspace.0.create_validator(request).into_py_result()?;
        Ok(Self { validator, dex: workspace.0.get_dex().clone() })
    }

    /// Returns true for the format `auto`.
    fn uses_team_labels(&self) -> bool {
        self.validator.get_format_validator().is_none()
    }

    fn get_format(&self) -> PyResult<String> {
        let create_error = || UsageError::new_err("a validator for `auto` has no single format");
        serialize_response(&self.validator.get_format_info().ok_or_else(create_error)?)
    }

    /// Returns the problems and the parser's warnings.
    fn list_problems(&self, text: &str, is_user_text: bool) -> WithWarnings<Vec<Problem>> {
        convert_response(self.validator.validate_team(get_team_input(text, is_user_text)))
    }

    /// Like `list_problems`, without the team size and the team-wide clauses.
    fn list_set_problems(&self, text: &str, is_user_text: bool) -> WithWarnings<Vec<Problem>> {
        convert_response(self.validator.validate_sets(get_team_input(text, is_user_text)))
    }

    fn validate_team<'py>(
        &self,
        py: Python<'py>,
        text: &str,
        is_user_text: bool,
    ) -> PyResult<(Option<TeamArguments<'py>>, Vec<Problem>, Vec<Problem>)> {
        let response = self.validator.validate_team(get_team_input(text, is_user_text));
        let team = response.get_normalized_team().map(|team| convert_team(py, team, &self.dex)).transpose()?;
        Ok((team, convert_problems(response.problems), convert_problems(response.warnings)))
    }

    fn validate_teams<'py>(
        &self,
        teams: Argument<'_, 'py>,
        serialize_team: Argument<'_, 'py>,
        jobs: Option<Argument<'_, 'py>>,
    ) -> PyResult<(Bound<'py, PyList>, IndexedWarnings)> {
        let py = teams.py();
        let threads = parse_jobs(jobs)?;
        let problem_lists = PyList::empty(py);
        let mut result_size = ResultSize::default();
        let mut warnings = BatchWarnings::default();
        for_each_chunk(teams, serialize_team, |inputs| {
            for TeamProblems { problems, parse_warnings } in
                py.detach(|| self.validator.list_problems(inputs, &threads))
            {
                warnings.add_warnings(problem_lists.len(), parse_warnings);
                result_size.add_problems(&problems)?;
                problem_lists.append(convert_problems(problems))?;
            }
            Ok(())
        })?;
        Ok((problem_lists, warnings.into_lists()))
    }

    fn validate_text(
        &self,
        text: Argument<'_, '_>,
        lines: bool,
        jobs: Option<Argument<'_, '_>>,
    ) -> PyResult<WithWarnings<String>> {
        run_text_job(&self.validator, text, lines, parse_jobs(jobs)?)
    }
}

fn convert_response(mut response: ValidateResponse) -> WithWarnings<Vec<Problem>> {
    response.warnings.truncate(response.parse_warning_count);
    (convert_problems(response.problems), convert_problems(response.warnings))
}
