//! The commands that edit, check and document a hack's checkout.

use std::path::PathBuf;

use dexsmith::{
    commands::{FilesResponse, parse_choice},
    host::{self, ImportPaths},
};
use pyo3::prelude::*;

use crate::{
    arguments::{Argument, collect_strings, parse_jobs},
    errors::IntoPyResult,
    problem::{Problem, WithWarnings, convert_problems},
    workspace::Workspace,
};

fn list_file_names(response: FilesResponse) -> WithWarnings<Vec<String>> {
    let names = response.files.into_iter().map(|file| file.name).collect();
    (names, convert_problems(response.warnings.resolve_diagnostics()))
}

#[pyfunction]
pub fn export_species(
    py: Python<'_>,
    checkout: PathBuf,
    output_directory: PathBuf,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<Vec<String>>> {
    let threads = parse_jobs(jobs)?;
    py.detach(|| host::export_species(&checkout, &output_directory, threads)).into_py_result().map(list_file_names)
}

#[pyfunction]
pub fn import_files(
    py: Python<'_>,
    workspace: &Workspace,
    kind: &str,
    checkout: PathBuf,
    inputs: Vec<PathBuf>,
    is_dry_run: bool,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<Vec<String>>> {
    let kind = parse_choice("kind", kind).into_py_result()?;
    let threads = parse_jobs(jobs)?;
    let paths = ImportPaths { checkout: &checkout, inputs: &inputs, is_dry_run };
    py.detach(|| host::import_files(&workspace.0, kind, paths, threads)).into_py_result().map(list_file_names)
}

#[pyfunction]
pub fn check_hack(
    py: Python<'_>,
    workspace: &Workspace,
    checkout: PathBuf,
    base: Option<PathBuf>,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<Vec<Problem>> {
    let threads = parse_jobs(jobs)?;
    let response =
        py.detach(|| host::check_hack(&workspace.0, &checkout, base.as_deref(), threads)).into_py_result()?;
    Ok(convert_problems(response.warnings.resolve_diagnostics()))
}

#[pyfunction]
pub fn export_trainers(
    py: Python<'_>,
    workspace: &Workspace,
    checkout: PathBuf,
    names: Argument<'_, '_>,
    to: &str,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<String>> {
    let names = collect_strings("names", names)?;
    let to = parse_choice("to", to).into_py_result()?;
    let threads = parse_jobs(jobs)?;
    let response =
        py.detach(|| host::export_trainers(&workspace.0, &checkout, &names, to, threads)).into_py_result()?;
    Ok((response.text, convert_problems(response.warnings.resolve_diagnostics())))
}

#[pyfunction]
pub fn document_hack(
    py: Python<'_>,
    workspace: &Workspace,
    checkout: PathBuf,
    output_directory: PathBuf,
    base: Option<PathBuf>,
    title: Option<&str>,
    jobs: Option<Argument<'_, '_>>,
) -> PyResult<WithWarnings<Vec<String>>> {
    let threads = parse_jobs(jobs)?;
    let document = || host::document_hack(&workspace.0, &checkout, base.as_deref(), title, &output_directory, threads);
    py.detach(document).into_py_result().map(list_file_names)
}
