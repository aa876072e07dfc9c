//! Compiles a checkout's species data, and writes the outputs that changed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use dexsmith_core::{BuildSpeciesRequest, BuildSpeciesResponse, CommandError, DiagnosticReport};
use dexsmith_species::{Output, Outputs, TaskRunner};

use super::depfile;
use crate::{
    checkout::{CheckoutFolder, open_checkout},
    error::{Error, IoResultExt},
    output::{StagedFile, has_file_contents},
    parallel::{Pool, Threads},
};

/// The options of [`build_species`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BuildSpeciesOptions {
    /// The directory for the outputs. With `None`, nothing is written.
    pub output_directory: Option<PathBuf>,
    /// A file in which to list the inputs, for Make or Ninja. Requires `output_directory`.
    pub depfile: Option<PathBuf>,
    /// A tutor list that replaces the checkout's.
    pub tutors: Option<PathBuf>,
    /// A regional Pokédex that replaces the checkout's.
    pub regional: Option<PathBuf>,
    /// The value of the `SPECIES` variable, with which pokeplatinum's build lists the species.
    pub species_list: Option<String>,
}

/// The result of [`build_species`].
#[derive(Clone, Debug)]
pub struct SpeciesBuild {
    /// Every archive, header and text bank.
    pub outputs: Vec<Output>,
    /// The warnings about the checkout.
    pub warnings: DiagnosticReport,
}

/// Compiles a checkout, given its root or its `res/pokemon`.
///
/// # Errors
/// Returns an error if the checkout has errors or a file cannot be written. Nothing is replaced in those cases.
pub fn build_species(
    checkout_path: &Path,
    options: &BuildSpeciesOptions,
    threads: Threads,
) -> Result<SpeciesBuild, Error> {
    if options.depfile.is_some() && options.output_directory.is_none() {
        return Err(CommandError::InvalidArgument("`depfile` requires an output directory".into()).into());
    }
    let mut checkout = open_checkout(checkout_path)?;
    checkout.tutors.clone_from(&options.tutors);
    checkout.regional.clone_from(&options.regional);
    let run_build = |pool: &Pool| {
        let request = BuildSpeciesRequest { checkout: &checkout, species_list: options.species_list.as_deref() };
        let mut response = dexsmith_core::build_species(request, pool)?;
        let warnings = std::mem::take(&mut response.warnings);
        let outputs = match &options.output_directory {
            Some(directory) => write_outputs(response, &checkout, directory, options.depfile.as_deref(), pool)?,
            None => response.encode_outputs(pool, |output| output),
        };
        Ok(SpeciesBuild { outputs, warnings })
    };
    threads.pool(run_build).map_err(CommandError::ThreadPool)?
}

fn write_outputs(
    response: BuildSpeciesResponse,
    checkout: &CheckoutFolder,
    directory: &Path,
    depfile_path: Option<&Path>,
    pool: &Pool,
) -> Result<Vec<Output>, Error> {
    let list_inputs = || response.inputs.iter().map(|input| checkout.resolve_path(input));
    if let Some(path) = depfile_path {
        check_depfile_path(path, list_inputs())?;
    }
    fs::create_dir_all(directory).with_write_path(directory)?;

    // Ninja compares a target with the path in its build file as text, and that path has no leading `./`.
    let get_target_path = |name: &str| directory.strip_prefix(".").unwrap_or(directory).join(name);
    let stage_output = |output: Output| {
        let path = get_target_path(&output.name);
        let staged_file = (!has_file_contents(&path, &output.bytes)).then(|| StagedFile::new(&path, &output.bytes));
        (output, staged_file)
    };
    let stage_depfile = |path| {
        let targets = Outputs::list_names().map(|name| get_target_path(&name));
        StagedFile::new(path, &depfile::format_rule(targets, list_inputs())?)
    };
    let (staged_outputs, staged_depfile) =
        pool.join_tasks(|| response.encode_outputs(pool, stage_output), || depfile_path.map(stage_depfile));
    let (outputs, staged_files): (Vec<_>, Vec<_>) = staged_outputs.into_iter().unzip();
    // The depfile is the build's timestamp, so it is committed last.
    let staged_files: Vec<_> = staged_files.into_iter().chain([staged_depfile]).flatten().collect::<Result<_, _>>()?;

    // Freeing the species data takes as long as committing the files.
    let (commit_result, ()) =
        pool.join_tasks(|| staged_files.into_iter().try_for_each(StagedFile::commit_file), || drop(response));
    commit_result.map(|()| outputs)
}

fn check_depfile_path(path: &Path, mut inputs: impl Iterator<Item = PathBuf>) -> Result<(), Error> {
    // File names are compared first, because opening every input again would take longer than the build.
    let is_depfile =
        |input: PathBuf| input.file_name() == path.file_name() && same_file::is_same_file(input, path).unwrap_or(false);
    if path.is_file() && inputs.any(is_depfile) {
        return Err(Error::OutputIsInput(path.into()));
    }
    if Outputs::list_names().any(|name| path.ends_with(name)) {
        return Err(Error::DepfileIsOutput(path.into()));
    }
    Ok(())
}
