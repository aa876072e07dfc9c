//! `document-hack`.

use super::files::FilesResponse;
use crate::{
    checkout::{FileSource, create_omission_report, read_world},
    error::CommandError,
    executor::Executor,
    workspace::Workspace,
};

const DEFAULT_TITLE: &str = "Hack Dex";

/// A checkout to document.
#[derive(Clone, Copy)]
pub struct DocumentHackRequest<'a> {
    /// The checkout.
    pub checkout: &'a dyn FileSource,
    /// The checkout that changes are listed against.
    pub base: Option<&'a dyn FileSource>,
    /// The site's title.
    pub title: Option<&'a str>,
}

impl Workspace {
    /// Returns the pages of a static site for a hack's players.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] if a checkout's species or moves have errors.
    pub fn document_hack(
        &self,
        request: DocumentHackRequest<'_>,
        executor: &impl Executor,
    ) -> Result<FilesResponse, CommandError> {
        let world = read_world(request.checkout, self.get_dex(), executor)?;
        let mut warnings = create_omission_report(request.checkout, &world);
        let mut base_world = None;
        if let Some(base) = request.base {
            let world = base_world.insert(read_world(base, self.get_dex(), executor)?);
            warnings.append_report(create_omission_report(base, world));
        }
        Ok(FilesResponse::new(world.build_site(base_world.as_ref(), request.title.unwrap_or(DEFAULT_TITLE)), warnings))
    }
}
