//! `export-trainers` and `import-trainers`.

use dexsmith_dex::Dex;
use dexsmith_diagnostic::FileDiagnostics;
use dexsmith_hack::{TrainerFormat, World};
use serde::Serialize;

use super::files::{FilesResponse, ImportRequest};
use crate::{
    checkout::{FileSource, create_checkout_error, create_checkout_report, read_world},
    error::CommandError,
    executor::Executor,
    report::DiagnosticReport,
    workspace::Workspace,
};

/// Trainers to export.
#[derive(Clone, Copy)]
pub struct ExportTrainersRequest<'a> {
    /// The checkout.
    pub checkout: &'a dyn FileSource,
    /// The names of the trainers' files. An empty list selects all trainers.
    pub names: &'a [String],
    /// The output format.
    pub to: TrainerFormat,
}

/// Exported trainers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExportTrainersResponse {
    /// The teams or the sets.
    pub text: String,
    /// The warnings about the trainers' files.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::ResolvedDiagnostic>"))]
    pub warnings: DiagnosticReport,
    /// The display paths of the files that were read.
    #[serde(skip)]
    pub inputs: Vec<String>,
}

impl Workspace {
    /// Returns trainers' parties as the game builds them.
    ///
    /// # Errors
    /// Returns an error if a name is unknown, or if the species or the trainers have errors.
    pub fn export_trainers(
        &self,
        request: ExportTrainersRequest<'_>,
        executor: &impl Executor,
    ) -> Result<ExportTrainersResponse, CommandError> {
        let (world, dex) = self.read_trainers(request.checkout, executor)?;
        let text = world
            .export_trainers(request.names, request.to, &dex)
            .map_err(|error| CommandError::UnknownName { noun: "trainer", name: error.name, hint: error.hint })?;
        let inputs = world.list_input_paths().map(|path| request.checkout.get_display_path(path)).collect();
        Ok(ExportTrainersResponse {
            text,
            inputs,
            warnings: create_checkout_report(request.checkout, world.diagnostics),
        })
    }

    /// Returns the trainers' files that the teams in `request` change.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] if a team cannot be stored, or if the species or the trainers have errors.
    pub fn import_trainers(
        &self,
        request: ImportRequest<'_>,
        executor: &impl Executor,
    ) -> Result<FilesResponse, CommandError> {
        let (world, dex) = self.read_trainers(request.checkout, executor)?;
        request.create_response(world.import_trainers(request.checkout, &request.list_import_files(), &dex))
    }

    /// Returns a checkout with only its trainers' diagnostics, and the dex with its names.
    fn read_trainers(&self, checkout: &dyn FileSource, executor: &impl Executor) -> Result<(World, Dex), CommandError> {
        let mut world = read_world(checkout, self.get_dex(), executor)?;
        world.diagnostics.retain(|file| file.path.contains("trainer"));
        if world.diagnostics.iter().any(FileDiagnostics::has_errors) {
            return Err(create_checkout_error(checkout, world.diagnostics));
        }
        if !world.has_trainers() {
            let path = checkout.get_display_path("res/trainers/data");
            return Err(CommandError::InvalidArgument(format!(
                "{path} has no trainer that generated/trainers.txt lists"
            )));
        }
        let dex = world.hack.lay_over().map_err(|reports| create_checkout_error(checkout, reports))?.dex;
        Ok((world, dex))
    }
}
