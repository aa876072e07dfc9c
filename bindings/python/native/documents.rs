//! The commands for replays, checkouts, schemas and game data.

use std::path::PathBuf;

use dexsmith::{
    commands::{ReplayOptions, parse_choice},
    host::{self, BuildSpeciesOptions},
};
use pyo3::prelude::*;

use crate::{
    arguments::{Argument, collect_strings, parse_integer_argument, parse_jobs},
    errors::{IntoPyResult, serialize_response},
    problem::{WithWarnings, convert_problems},
    workspace::Workspace,
};

/// A name and its contents.
type OutputFile = (String, Vec<u8>);

#[pyfunction]
pub fn build_replay(
    py: Python<'_>,
    workspace: &Workspace,
    script: &str,
    to: Option<&str>,
    offline: bool,
    turn: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<String>> {
    let options = ReplayOptions {
        to: to.map(|to| parse_choice("to", to)).transpose().into_py_result()?,
        offline,
        turn: turn.map(|turn| parse_integer_argument("turn", turn, 0)).transpose()?,
    };
    let response = py.detach(|| workspace.0.build_replay(script.into(), options)).into_py_result()?;
    Ok((response.text, convert_problems(response.warnings.resolve_diagnostics())))
}

#[pyfunction]
pub fn import_replay(py: Python<'_>, workspace: &Workspace, replay: &str) -> PyResult<WithWarnings<String>> {
    let response = py.detach(|| workspace.0.import_replay(replay.into())).into_py_result()?;
    Ok((response.text, convert_problems(response.warnings.resolve_diagnostics())))
}

/// `paths` is the output directory, the depfile, the tutor list and the regional Pokédex.
#[pyfunction]
pub fn build_species(
    py: Python<'_>,
    checkout: PathBuf,
    paths: [Option<PathBuf>; 4],
    species_list: Option<String>,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<Vec<OutputFile>>> {
    let threads = parse_jobs(jobs)?;
    let [output_directory, depfile, tutors, regional] = paths;
    let options = BuildSpeciesOptions { output_directory, depfile, tutors, regional, species_list };
    let build = py.detach(|| host::build_species(&checkout, &options, threads)).into_py_result()?;
    let files = build.outputs.into_iter().map(|output| (output.name, output.bytes)).collect();
    Ok((files, convert_problems(build.warnings.resolve_diagnostics())))
}

#[pyfunction]
pub fn diff_species(
    py: Python<'_>,
    workspace: &Workspace,
    old_checkout: PathBuf,
    new_checkout: PathBuf,
    to: &str,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<String>> {
    let to = parse_choice("to", to).into_py_result()?;
    let threads = parse_jobs(jobs)?;
    let response =
        py.detach(|| host::diff_species(&workspace.0, &old_checkout, &new_checkout, to, threads)).into_py_result()?;
    Ok((response.text, convert_problems(response.warnings.resolve_diagnostics())))
}

/// Returns the names of the mod's formats.
#[pyfunction]
pub fn export_mod(
    py: Python<'_>,
    workspace: &Workspace,
    checkout: PathBuf,
    output_directory: PathBuf,
    base_formats: Argument<'_, '_>,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<Vec<String>>> {
    let base_formats = collect_strings("base_formats", base_formats)?;
    let threads = parse_jobs(jobs)?;
    let export = || host::export_mod(&workspace.0, &checkout, &output_directory, &base_formats, threads);
    let response = py.detach(export).into_py_result()?;
    Ok((response.formats, convert_problems(response.warnings.resolve_diagnostics())))
}

#[pyfunction]
pub fn generate_schema(workspace: &Workspace, kind: &str, checkout: Option<PathBuf>) -> PyResult<String> {
    let kind = parse_choice("kind", kind).into_py_result()?;
    host::generate_schema(&workspace.0, kind, checkout.as_deref()).into_py_result()
}

#[pyfunction]
pub fn import_data(py: Python<'_>, showdown_directory: PathBuf, output_directory: PathBuf) -> PyResult<String> {
    let response = py.detach(|| dexsmith::data::import_data(&showdown_directory, &output_directory));
    serialize_response(&response.into_py_result()?)
}
