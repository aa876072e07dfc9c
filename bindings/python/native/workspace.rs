//! The game data, and the commands that need no other state.

use std::{path::PathBuf, sync::Arc};

use dexsmith::{
    commands::{self, CommandError, LearnRequest, TeamInput},
    data::DataPaths,
};
use pyo3::prelude::*;

use crate::{
    arguments::{Argument, collect_strings, get_team_input, get_team_kind},
    convert_team::{TeamArguments, convert_team},
    errors::{IntoPyResult, serialize_response},
    problem::{Problem, WithWarnings, convert_problems},
};

/// The caches' locks are taken only by a thread that holds the GIL, so a fork never copies a held lock.
#[pyclass(frozen, module = "dexsmith._native")]
pub struct Workspace(pub Arc<commands::Workspace>);

#[pymethods]
impl Workspace {
    #[new]
    fn new(data: Option<PathBuf>, formats: Option<PathBuf>, hack: Option<PathBuf>) -> PyResult<Self> {
        DataPaths { data, formats, hack }.get_cached_workspace().map(Self).into_py_result()
    }

    fn take_warnings(&self) -> Vec<Problem> {
        convert_problems(self.0.take_warnings().resolve_diagnostics())
    }

    fn get_data_version(&self) -> String {
        self.0.get_dex().get_data_version().to_string()
    }

    fn parse_team<'py>(&self, py: Python<'py>, text: &str) -> PyResult<WithWarnings<TeamArguments<'py>>> {
        let response = self.0.read_team(TeamInput::Text(text)).into_py_result()?;
        Ok((convert_team(py, &response.team, self.0.get_dex())?, convert_problems(response.warnings)))
    }

    fn parse_teams<'py>(&self, py: Python<'py>, text: &str) -> PyResult<WithWarnings<Vec<TeamArguments<'py>>>> {
        let mut teams = Vec::new();
        let collect_team = |team| {
            teams.push(team);
            Ok::<_, CommandError>(())
        };
        let warnings = py.detach(|| self.0.read_teams(text.as_bytes(), collect_team)).into_py_result()?;
        let teams = teams.into_iter().map(|team| convert_team(py, &team, self.0.get_dex()));
        Ok((teams.collect::<PyResult<_>>()?, convert_problems(warnings)))
    }

    fn list_formats(&self) -> PyResult<String> {
        serialize_response(&self.0.list_formats())
    }

    fn list_rules(&self, format: &str) -> PyResult<String> {
        serialize_response(&self.0.list_rules(format).into_py_result()?)
    }

    fn list_legal_formats(
        &self,
        text: &str,
        is_user_text: bool,
        is_sheet: bool,
    ) -> PyResult<WithWarnings<Vec<String>>> {
        let finder = self.0.create_format_finder(get_team_kind(is_sheet));
        let response = finder.find_formats(get_team_input(text, is_user_text)).into_py_result()?;
        Ok((response.formats, convert_problems(response.warnings)))
    }

    fn explain_moves(&self, format: &str, species: &str, moves: Argument<'_, '_>) -> PyResult<String> {
        let request = LearnRequest { format: format.into(), species, moves: &collect_strings("moves", moves)? };
        serialize_response(&self.0.explain_moves(request).into_py_result()?)
    }
}
