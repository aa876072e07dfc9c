//! `check-hack`.

use dexsmith_diagnostic::FileDiagnostics;
use dexsmith_hack::remove_base_warnings;
use serde::Serialize;

use crate::{
    checkout::{FileSource, create_checkout_error, create_checkout_report, read_world},
    error::CommandError,
    executor::Executor,
    report::DiagnosticReport,
    workspace::Workspace,
};

/// A checkout to check.
#[derive(Clone, Copy)]
pub struct CheckHackRequest<'a> {
    /// The checkout.
    pub checkout: &'a dyn FileSource,
    /// A checkout whose own warnings are omitted.
    pub base: Option<&'a dyn FileSource>,
}

/// The result of a check that found no error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CheckHackResponse {
    /// What compiles, but cannot happen in the game.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::ResolvedDiagnostic>"))]
    pub warnings: DiagnosticReport,
}

impl Workspace {
    /// Checks a checkout's species, trainers and encounters against each other.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`], with the warnings too, if a file has errors.
    pub fn check_hack(
        &self,
        request: CheckHackRequest<'_>,
        executor: &impl Executor,
    ) -> Result<CheckHackResponse, CommandError> {
        let check_checkout = |checkout: &dyn FileSource| {
            let world = read_world(checkout, self.get_dex(), executor)?;
            executor.run_with_pool(|pool| world.check_files(checkout, pool)).map_err(CommandError::ThreadPool)
        };
        let mut reports = check_checkout(request.checkout)?;
        if let Some(base) = request.base {
            remove_base_warnings(&mut reports, &check_checkout(base)?);
        }
        if reports.iter().any(FileDiagnostics::has_errors) {
            return Err(create_checkout_error(request.checkout, reports));
        }
        Ok(CheckHackResponse { warnings: create_checkout_report(request.checkout, reports) })
    }
}
