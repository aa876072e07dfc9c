//! Access to a pokeplatinum checkout, and loading it as a hack.

use std::collections::BTreeMap;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, Severity};
use dexsmith_hack::{AppliedHack, Hack, World};
use dexsmith_species::Files;

use crate::{error::CommandError, executor::Executor, report::DiagnosticReport};

/// The files of a pokeplatinum checkout.
pub trait FileSource: Files {
    /// Returns the path that diagnostics show for `path`, which is relative to the checkout's root.
    fn get_display_path(&self, path: &str) -> String {
        path.into()
    }
}

impl<T: AsRef<[u8]> + Sync> FileSource for BTreeMap<String, T> {}

/// Reads a checkout and matches its constants to the names in `dex`.
///
/// # Errors
/// Returns [`CommandError::InvalidInput`] if the checkout has errors.
pub fn read_hack(checkout: &dyn FileSource, dex: &Dex, executor: &impl Executor) -> Result<Hack, CommandError> {
    let result = executor.run_with_pool(|pool| Hack::read(checkout, pool, dex)).map_err(CommandError::ThreadPool)?;
    result.map_err(|reports| create_checkout_error(checkout, reports))
}

/// Returns `dex` with generation 4 replaced by a checkout. The warnings have display paths.
///
/// # Errors
/// Returns [`CommandError::InvalidInput`] if the checkout has errors.
pub fn apply_hack(checkout: &dyn FileSource, dex: &Dex, executor: &impl Executor) -> Result<AppliedHack, CommandError> {
    let hack = read_hack(checkout, dex, executor)?;
    let mut applied_hack = hack.lay_over().map_err(|reports| create_checkout_error(checkout, reports))?;
    set_display_paths(checkout, &mut applied_hack.warnings);
    Ok(applied_hack)
}

/// Reads a checkout with its trainers and encounters. Only errors in its species and moves are fatal.
pub(crate) fn read_world(
    checkout: &dyn FileSource,
    dex: &Dex,
    executor: &impl Executor,
) -> Result<World, CommandError> {
    let hack = read_hack(checkout, dex, executor)?;
    executor.run_with_pool(|pool| World::read_files(hack, checkout, pool)).map_err(CommandError::ThreadPool)
}

/// Returns a warning for each error in the files that `world` omits.
pub(crate) fn create_omission_report(checkout: &dyn FileSource, world: &World) -> DiagnosticReport {
    let mut reports = world.diagnostics.clone();
    for report in &mut reports {
        report.diagnostics.retain(Diagnostic::is_error);
        for diagnostic in &mut report.diagnostics {
            diagnostic.severity = Severity::Warning;
            diagnostic.message = format!("this file is omitted: {}", diagnostic.message);
        }
    }
    create_checkout_report(checkout, reports)
}

pub(crate) fn create_checkout_report(checkout: &dyn FileSource, mut reports: Vec<FileDiagnostics>) -> DiagnosticReport {
    set_display_paths(checkout, &mut reports);
    reports.into()
}

pub(crate) fn create_checkout_error(checkout: &dyn FileSource, reports: Vec<FileDiagnostics>) -> CommandError {
    CommandError::InvalidInput(create_checkout_report(checkout, reports))
}

fn set_display_paths(checkout: &dyn FileSource, reports: &mut [FileDiagnostics]) {
    for report in reports {
        report.path = checkout.get_display_path(&report.path);
    }
}
