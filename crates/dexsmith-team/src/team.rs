//! A team and its metadata.

use crate::{metadata::TeamMetadata, set::Set};

/// A list of sets, with the metadata that a backup has for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Team {
    /// The members.
    pub sets: Vec<Set>,
    /// The name, folder and format.
    pub metadata: TeamMetadata,
}

impl From<Vec<Set>> for Team {
    fn from(sets: Vec<Set>) -> Self {
        Self { sets, metadata: TeamMetadata::default() }
    }
}
