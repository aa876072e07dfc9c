//! Repairs teams and lists legal values.

use dexsmith::commands::{CommandError, FixRequest, ListOptionsRequest, TeamRepairer, parse_choice};
use pyo3::prelude::*;

use crate::{
    arguments::{Argument, get_team_input, parse_integer_argument},
    convert_team::{TeamArguments, convert_team},
    errors::{IntoPyResult, serialize_response},
    problem::{Problem, WithWarnings, convert_problems},
    workspace::Workspace,
};

/// The repaired team, the JSON of the changes, and the problems.
type FixResult<'py> = (Option<TeamArguments<'py>>, String, Vec<Problem>);

#[pyclass(frozen, module = "dexsmith._native")]
pub struct Repairer(TeamRepairer);

#[pymethods]
impl Repairer {
    #[new]
    fn new(workspace: &Workspace, format: &str) -> PyResult<Self> {
        workspace.0.create_repairer(format).map(Self).into_py_result()
    }

    /// Holds the GIL, because a fork must not copy a move pool that another thread is initializing.
    fn fix_team<'py>(
        &self,
        py: Python<'py>,
        text: &str,
        is_user_text: bool,
        complete: bool,
        seed: Option<&str>,
    ) -> PyResult<WithWarnings<FixResult<'py>>> {
        let seed = seed.map(|text| text.parse().map_err(CommandError::InvalidSeed)).transpose().into_py_result()?;
        let response = self.0.fix_team(get_team_input(text, is_user_text), FixRequest { complete, seed });
        let team = response.repaired_team.as_ref().map(|team| convert_team(py, team, self.0.get_dex())).transpose()?;
        let result = (team, serialize_response(&response.changes)?, convert_problems(response.problems));
        Ok((result, convert_problems(response.warnings)))
    }

    fn suggest_fixes(&self, text: &str, is_user_text: bool) -> PyResult<String> {
        serialize_response(&self.0.suggest_fixes(get_team_input(text, is_user_text)).into_py_result()?)
    }

    fn list_options(
        &self,
        text: &str,
        is_user_text: bool,
        slot: Argument<'_, '_>,
        field: &str,
        index: Option<Argument<'_, '_>>,
        includes_rejected: bool,
    ) -> PyResult<WithWarnings<String>> {
        let request = ListOptionsRequest {
            slot: parse_integer_argument("slot", slot, 0)?,
            field: parse_choice("field", field).into_py_result()?,
            index: index.map(|index| parse_integer_argument("index", index, 0)).transpose()?,
            includes_rejected,
        };
        let response = self.0.list_options(get_team_input(text, is_user_text), request).into_py_result()?;
        Ok((serialize_response(&response)?, convert_problems(response.warnings)))
    }
}
