//! The extension module of the Python package. `_native.pyi` declares it, and `src/` wraps it.

mod arguments;
mod batch;
mod bulk;
mod convert_team;
mod converter;
mod dex_view;
mod documents;
mod errors;
mod generator;
mod hack_workflow;
mod problem;
mod repairer;
mod serialize_sets;
mod validator;
mod workspace;

use std::ffi::OsString;

use pyo3::prelude::*;

#[pyfunction]
fn run_command_line(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| dexsmith::cli::run_cli(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    use super::{
        bulk::run_bulk_command,
        converter::Converter,
        dex_view::DexView,
        documents::{
            build_replay, build_species, diff_species, export_mod, generate_schema, import_data, import_replay,
        },
        generator::Generator,
        hack_workflow::{check_hack, document_hack, export_species, export_trainers, import_files},
        problem::Problem,
        repairer::Repairer,
        run_command_line,
        serialize_sets::serialize_sets,
        validator::Validator,
        workspace::Workspace,
    };
}
