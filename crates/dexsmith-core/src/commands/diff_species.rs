//! `diff-species`.

use dexsmith_hack::Changes;
use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::{
    checkout::{FileSource, create_checkout_report, create_omission_report, read_world},
    error::CommandError,
    executor::Executor,
    report::DiagnosticReport,
    workspace::Workspace,
};

/// The output format of `diff-species`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum DiffFormat {
    /// A change list for a README or a forum post.
    #[default]
    #[strum(to_string = "markdown", serialize = "md")]
    Markdown,
    /// The same changes as JSON.
    Json,
    /// One page with a search box and stat bars.
    #[strum(to_string = "html", serialize = "htm")]
    Html,
}

/// Two checkouts to compare.
#[derive(Clone, Copy)]
pub struct DiffSpeciesRequest<'a> {
    /// The checkout before the changes.
    pub old: &'a dyn FileSource,
    /// The checkout after the changes.
    pub new: &'a dyn FileSource,
    /// The output format.
    pub to: DiffFormat,
}

/// The changes between two checkouts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DiffSpeciesResponse {
    /// The change list.
    pub text: String,
    /// Whether the checkouts differ.
    pub has_changes: bool,
    /// The warnings about both checkouts.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::ResolvedDiagnostic>"))]
    pub warnings: DiagnosticReport,
    /// The display paths of the files that were read.
    #[serde(skip)]
    pub inputs: Vec<String>,
}

impl Workspace {
    /// Lists the changes between two checkouts.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] with the errors of both checkouts.
    pub fn diff_species(
        &self,
        request: DiffSpeciesRequest<'_>,
        executor: &impl Executor,
    ) -> Result<DiffSpeciesResponse, CommandError> {
        let results = [request.old, request.new].map(|checkout| read_world(checkout, self.get_dex(), executor));
        let (old_world, new_world) = match results {
            [Ok(old_world), Ok(new_world)] => (old_world, new_world),
            [Err(CommandError::InvalidInput(mut report)), Err(CommandError::InvalidInput(new_report))] => {
                report.append_report(new_report);
                return Err(CommandError::InvalidInput(report));
            }
            [Err(error), _] | [_, Err(error)] => return Err(error),
        };
        let mut warnings = DiagnosticReport::default();
        let mut inputs = Vec::new();
        for (world, checkout) in [(&old_world, request.old), (&new_world, request.new)] {
            warnings.append_report(create_checkout_report(checkout, world.hack.list_assumption_warnings()));
            warnings.append_report(create_omission_report(checkout, world));
            inputs.extend(world.list_input_paths().map(|path| checkout.get_display_path(path)));
        }
        let changes = Changes::between_worlds(&old_world, &new_world);
        let text = match request.to {
            DiffFormat::Markdown => changes.to_markdown(),
            DiffFormat::Json => changes.to_json(),
            DiffFormat::Html => changes.to_html(),
        };
        Ok(DiffSpeciesResponse { text, has_changes: !changes.is_empty(), warnings, inputs })
    }
}
