//! Looks up game data, and computes stats.

use dexsmith::commands::{self, StatCalculator};
use pyo3::prelude::*;

use crate::{
    arguments::get_team_input,
    errors::{IntoPyResult, serialize_response},
    problem::{WithWarnings, convert_problems},
    workspace::Workspace,
};

#[pyclass(frozen, module = "dexsmith._native")]
pub struct DexView {
    view: commands::DexView,
    stat_calculator: StatCalculator,
}

#[pymethods]
impl DexView {
    #[new]
    fn new(workspace: &Workspace, format: Option<&str>) -> PyResult<Self> {
        let view = workspace.0.create_dex_view(format.map(Into::into)).into_py_result()?;
        let stat_calculator = workspace.0.create_stat_calculator(format.map(Into::into)).into_py_result()?;
        Ok(Self { view, stat_calculator })
    }

    fn get_species(&self, name: &str) -> PyResult<String> {
        serialize_response(&self.view.get_species(name).into_py_result()?)
    }

    fn get_move(&self, name: &str) -> PyResult<String> {
        serialize_response(&self.view.get_move(name).into_py_result()?)
    }

    fn get_item(&self, name: &str) -> PyResult<String> {
        serialize_response(&self.view.get_item(name).into_py_result()?)
    }

    fn get_ability(&self, name: &str) -> PyResult<String> {
        serialize_response(&self.view.get_ability(name).into_py_result()?)
    }

    fn get_nature(&self, name: &str) -> PyResult<String> {
        serialize_response(&self.view.get_nature(name).into_py_result()?)
    }

    fn get_forme_requirements(&self, name: &str) -> PyResult<String> {
        serialize_response(&self.view.get_forme_requirements(name).into_py_result()?)
    }

    fn compute_stats(&self, text: &str, is_user_text: bool) -> PyResult<WithWarnings<Vec<[u32; 6]>>> {
        let (team_stats, warnings) =
            self.stat_calculator.compute_input_stats(get_team_input(text, is_user_text)).into_py_result()?;
        Ok((team_stats.iter().map(|set_stats| set_stats.stats.0).collect(), convert_problems(warnings)))
    }

    fn list_allowed_species(&self) -> PyResult<Vec<&str>> {
        self.view.list_allowed_species().into_py_result()
    }

    fn list_allowed_moves(&self, species: Option<&str>) -> PyResult<Vec<&str>> {
        self.view.list_allowed_moves(species).into_py_result()
    }
}
