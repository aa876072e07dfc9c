//! Generates teams.

use std::sync::Arc;

use dexsmith::{
    commands::{CommandError, list_seeds, list_team_texts, parse_choice},
    host::resolve_seed,
    random,
};
use pyo3::{prelude::*, types::PyList};

use crate::{
    arguments::{Argument, parse_integer_argument, parse_jobs},
    batch::{MAX_CHUNK_TEAM_COUNT, ResultSize},
    convert_team::{TeamArguments, convert_team},
    errors::IntoPyResult,
    workspace::Workspace,
};

#[pyclass(frozen, module = "dexsmith._native")]
pub struct Generator(Arc<random::Generator>);

#[pymethods]
impl Generator {
    #[new]
    fn new(workspace: &Workspace, format: &str) -> PyResult<Self> {
        workspace.0.get_generator(format).map(Self).into_py_result()
    }

    fn generate_team<'py>(&self, py: Python<'py>, seed: Option<&str>) -> PyResult<TeamArguments<'py>> {
        let seed = resolve_seed(seed).into_py_result()?;
        let team = self.0.generate(&seed).map_err(CommandError::from).into_py_result()?;
        convert_team(py, &team, self.0.get_dex())
    }

    fn generate_teams<'py>(
        &self,
        seed: Option<&str>,
        count: Argument<'_, 'py>,
        to: &str,
        jobs: Option<Argument<'_, 'py>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = count.py();
        let count = parse_integer_argument("count", count, 0)?;
        let to = parse_choice("to", to).into_py_result()?;
        let threads = parse_jobs(jobs)?;
        let mut seeds = list_seeds(resolve_seed(seed).into_py_result()?, count as u64).into_py_result()?;
        let teams = PyList::empty(py);
        let mut result_size = ResultSize::default();
        while teams.len() < count {
            let chunk_seeds = seeds.by_ref().take(MAX_CHUNK_TEAM_COUNT);
            for text in py.detach(|| list_team_texts(&self.0, chunk_seeds, to, &threads)).into_py_result()? {
                result_size.add_text(&text)?;
                teams.append(text)?;
            }
            py.check_signals()?;
        }
        Ok(teams)
    }
}
