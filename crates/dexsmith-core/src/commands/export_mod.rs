//! `export-mod`.

use dexsmith_hack::Destination;
use serde::Serialize;

use crate::{
    checkout::{FileSource, create_checkout_error, create_checkout_report, read_hack},
    error::CommandError,
    executor::Executor,
    report::DiagnosticReport,
    workspace::Workspace,
};

const DEFAULT_FORMAT: &str = "gen4ou";

/// A hack to export as a mod for a Showdown server.
#[derive(Clone, Copy)]
pub struct ExportModRequest<'a> {
    /// The hack's checkout.
    pub checkout: &'a dyn FileSource,
    /// The name of the mod's directory.
    pub name: &'a str,
    /// The Gen 4 formats whose rules the mod's formats use. An empty list selects `gen4ou`.
    pub formats: &'a [String],
}

/// An exported mod.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExportModResponse {
    /// The files of the mod's directory.
    pub files: Vec<ModFile>,
    /// The names of the mod's formats.
    pub formats: Vec<String>,
    /// What was assumed or cannot be exported.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::ResolvedDiagnostic>"))]
    pub warnings: DiagnosticReport,
}

/// One text file that a command produces.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ModFile {
    /// The file name.
    pub name: String,
    /// The contents.
    pub text: String,
}

impl Workspace {
    /// Exports a hack as a mod.
    ///
    /// # Errors
    /// Returns an error if the mod's name or formats are invalid, or if the checkout has errors.
    pub fn export_mod(
        &self,
        request: ExportModRequest<'_>,
        executor: &impl Executor,
    ) -> Result<ExportModResponse, CommandError> {
        let destination = match request.formats {
            [] => Destination::new(request.name, &[DEFAULT_FORMAT], self.get_dex())?,
            formats => Destination::new(request.name, formats, self.get_dex())?,
        };
        let hack = read_hack(request.checkout, self.get_dex(), executor)?;
        let exported = hack.export(&destination).map_err(|reports| create_checkout_error(request.checkout, reports))?;
        Ok(ExportModResponse {
            files: exported.files.into_iter().map(|(name, text)| ModFile { name: name.into(), text }).collect(),
            formats: destination.list_format_names().collect(),
            warnings: create_checkout_report(request.checkout, exported.warnings),
        })
    }
}
