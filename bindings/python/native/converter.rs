//! Converts teams between formats.

use dexsmith::commands::{ConvertRequest, TeamConverter, TeamInput, parse_choice};
use pyo3::{prelude::*, types::PyList};

use crate::{
    arguments::{Argument, parse_jobs},
    batch::{BatchWarnings, IndexedWarnings, ResultSize, for_each_chunk, run_text_job},
    errors::{IntoPyResult, create_exception},
    problem::{WithWarnings, convert_problems},
    workspace::Workspace,
};

#[pyclass(frozen, module = "dexsmith._native")]
pub struct Converter(TeamConverter);

#[pymethods]
impl Converter {
    #[new]
    #[pyo3(signature = (workspace, to, ids=false, pretty=false, backup=false, sheet=false, language="en"))]
    fn new(
        workspace: &Workspace,
        to: &str,
        ids: bool,
        pretty: bool,
        backup: bool,
        sheet: bool,
        language: &str,
    ) -> PyResult<Self> {
        let language = parse_choice("language", language).into_py_result()?;
        let request =
            ConvertRequest { to: parse_choice("to", to).into_py_result()?, ids, pretty, backup, sheet, language };
        workspace.0.create_converter(request).map(Self).into_py_result()
    }

    fn convert_team(&self, json: &str) -> PyResult<WithWarnings<String>> {
        let response = self.0.convert_team(TeamInput::SerializedObjects(json)).into_py_result()?;
        Ok((response.text, convert_problems(response.warnings)))
    }

    /// Unless `is_strict`, an invalid team gives None.
    fn convert_teams<'py>(
        &self,
        teams: Argument<'_, 'py>,
        serialize_team: Argument<'_, 'py>,
        is_strict: bool,
        jobs: Option<Argument<'_, 'py>>,
    ) -> PyResult<(Bound<'py, PyList>, IndexedWarnings)> {
        let py = teams.py();
        let threads = parse_jobs(jobs)?;
        let outputs = PyList::empty(py);
        let mut result_size = ResultSize::default();
        let mut warnings = BatchWarnings::default();
        for_each_chunk(teams, serialize_team, |inputs| {
            for result in py.detach(|| self.0.convert_teams(inputs, &threads)) {
                let team_index = outputs.len();
                let text = match result {
                    Ok(response) => {
                        warnings.add_warnings(team_index, response.warnings);
                        Some(response.text)
                    }
                    Err(error) if is_strict => {
                        let lines =
                            error.list_problems().into_iter().map(|problem| format!("team {team_index}: {problem}"));
                        return Err(create_exception(&error.into(), lines.collect::<Vec<_>>().join("\n")));
                    }
                    Err(_) => None,
                };
                result_size.add_text(text.as_deref().unwrap_or_default())?;
                outputs.append(text)?;
            }
            Ok(())
        })?;
        Ok((outputs, warnings.into_lists()))
    }

    fn convert_text(
        &self,
        text: Argument<'_, '_>,
        lines: bool,
        jobs: Option<Argument<'_, '_>>,
    ) -> PyResult<WithWarnings<String>> {
        run_text_job(&self.0, text, lines, parse_jobs(jobs)?)
    }
}
