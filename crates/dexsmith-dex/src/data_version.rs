//! The version of Showdown that a dex's data was extracted from.

use std::{borrow::Cow, fmt};

use crate::{SHOWDOWN_VERSION, VALIDATOR_FINGERPRINT};

/// Identifies a copy of Pokémon Showdown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DataVersion {
    /// Its version number.
    pub showdown_version: Cow<'static, str>,
    /// Its commit, if it was a git checkout. Many commits share a version number.
    pub commit: Option<String>,
    /// The date of that commit or of the release, as `YYYY-MM-DD`, if it is known.
    pub date: Option<Cow<'static, str>>,
    /// The fingerprint of its validator or, after a comparison, of the validator that it was compared with.
    pub validator_fingerprint: Cow<'static, str>,
}

impl DataVersion {
    /// The version of the built-in data.
    pub const BUILTIN: Self = Self {
        showdown_version: Cow::Borrowed(SHOWDOWN_VERSION),
        commit: None,
        date: Some(Cow::Borrowed(env!("SHOWDOWN_DATE"))),
        validator_fingerprint: Cow::Borrowed(VALIDATOR_FINGERPRINT),
    };

    /// Returns `true` if its validator is not the one that dexsmith reproduces, and has not been compared with it.
    pub fn has_uncompared_validator(&self) -> bool {
        self.validator_fingerprint != VALIDATOR_FINGERPRINT
    }
}

impl fmt::Display for DataVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Pokémon Showdown {}", self.showdown_version)?;
        match (&self.commit, &self.date) {
            (Some(commit), Some(date)) => write!(formatter, " at {commit} of {date}"),
            (Some(commit), None) => write!(formatter, " at {commit}"),
            (None, _) => Ok(()),
        }
    }
}
