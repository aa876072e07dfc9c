//! `build-species`.

use dexsmith_species::{BuildOptions, Output, Outputs, TaskRunner, prepare};

use crate::{
    checkout::{FileSource, create_checkout_report},
    error::CommandError,
    report::DiagnosticReport,
};

/// The inputs of a species build.
#[derive(Clone, Copy)]
pub struct BuildSpeciesRequest<'a> {
    /// The checkout.
    pub checkout: &'a dyn FileSource,
    /// The value of the `SPECIES` variable, with which pokeplatinum's build lists the species.
    pub species_list: Option<&'a str>,
}

/// Checked species data. The outputs are encoded on demand, so that a caller can write each as soon as it is ready.
#[derive(Debug)]
pub struct BuildSpeciesResponse {
    /// The encoder of the archives, headers and text banks.
    pub outputs: Outputs,
    /// The files that were read, relative to the checkout's root.
    pub inputs: Vec<String>,
    /// The warnings about the checkout.
    pub warnings: DiagnosticReport,
}

/// Reads and checks a checkout's species data.
///
/// # Errors
/// Returns [`CommandError::InvalidInput`] if the checkout has errors.
pub fn build_species(
    request: BuildSpeciesRequest<'_>,
    pool: &impl TaskRunner,
) -> Result<BuildSpeciesResponse, CommandError> {
    let build = prepare(request.checkout, BuildOptions { species_variable: request.species_list }, pool);
    let report = create_checkout_report(request.checkout, build.reports);
    match build.outputs {
        Some(outputs) => Ok(BuildSpeciesResponse { outputs, inputs: build.input_paths, warnings: report }),
        None => Err(CommandError::InvalidInput(report)),
    }
}

impl BuildSpeciesResponse {
    /// Encodes every output, and calls `handle_output` on the thread that encoded it.
    pub fn encode_outputs<T: Send>(
        &self,
        pool: &impl TaskRunner,
        handle_output: impl Fn(Output) -> T + Sync,
    ) -> Vec<T> {
        let results = pool
            .map_indices(Outputs::COUNT, |output_index| self.outputs.encode_output(output_index).map(&handle_output));
        results.into_iter().flatten().collect()
    }
}
