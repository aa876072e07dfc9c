//! The sets that random teams are drawn from.

pub use dexsmith_pack::random::{Alternatives, Role, SetList, SetTemplate, SpeciesEntry};

use crate::{Dex, SetListId};

impl Dex {
    /// Returns the list of random sets `id`. If this dex has no data for it, the result is `None` or empty.
    #[inline]
    pub fn get_set_list(&self, id: SetListId) -> Option<&SetList> {
        self.get_tables().get_set_list(id)
    }
}
