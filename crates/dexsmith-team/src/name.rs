//! A name in a set, resolved to an id if the dex has one.

use compact_str::CompactString;
use dexsmith_dex::{Dex, Id};

/// A name in a set. A name that is in no game is kept as text, for the validator to report.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Name<I> {
    /// A name that is in the dex.
    Known(I),
    /// Any other name.
    Unknown(Box<CompactString>),
}

impl<I: Id> Name<I> {
    /// Looks up `text` in `dex`.
    pub fn new(text: &str, dex: &Dex) -> Self {
        dex.find_id(text).map_or_else(|| Self::Unknown(Box::new(text.into())), Self::Known)
    }

    /// Returns the id, if the name is known.
    #[inline]
    pub fn get_id(&self) -> Option<I> {
        match *self {
            Self::Known(id) => Some(id),
            Self::Unknown(_) => None,
        }
    }

    /// Returns the display name, or the input text of an unknown name.
    #[inline]
    pub fn get_text<'a>(&'a self, dex: &'a Dex) -> &'a str {
        match self {
            Self::Known(id) => dex.get_name(*id),
            Self::Unknown(text) => text,
        }
    }
}

impl<I: Id> From<I> for Name<I> {
    #[inline]
    fn from(id: I) -> Self {
        Self::Known(id)
    }
}
