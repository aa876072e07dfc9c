//! The request and the response of the commands that produce files.

use dexsmith_hack::{FileTexts, Import, ImportFile};
use serde::Serialize;

use crate::{
    checkout::{FileSource, create_checkout_report},
    commands::export_mod::ModFile,
    error::CommandError,
    input_file::InputFile,
    report::DiagnosticReport,
};

/// Files to apply to a checkout.
#[derive(Clone, Copy)]
pub struct ImportRequest<'a> {
    /// The checkout.
    pub checkout: &'a dyn FileSource,
    /// The tables, archives or teams.
    pub inputs: &'a [InputFile<'a>],
}

impl ImportRequest<'_> {
    pub(super) fn list_import_files(&self) -> Vec<ImportFile<'_>> {
        self.inputs.iter().map(|&InputFile { path, bytes }| ImportFile { path, bytes }).collect()
    }

    pub(super) fn create_response(&self, import: Import) -> Result<FilesResponse, CommandError> {
        let mut report = DiagnosticReport::from(import.input_diagnostics);
        report.append_report(create_checkout_report(self.checkout, import.checkout_diagnostics));
        match import.changes {
            Some(changes) => Ok(FilesResponse::new(changes, report)),
            None => Err(CommandError::InvalidInput(report)),
        }
    }
}

/// The files that a command creates or changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FilesResponse {
    /// Each name is relative to the output directory, or to the checkout for an import.
    pub files: Vec<ModFile>,
    /// The warnings about the inputs and the checkout.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::ResolvedDiagnostic>"))]
    pub warnings: DiagnosticReport,
}

impl FilesResponse {
    pub(super) fn new(texts: FileTexts, warnings: DiagnosticReport) -> Self {
        Self { files: texts.into_iter().map(|(name, text)| ModFile { name, text }).collect(), warnings }
    }
}
