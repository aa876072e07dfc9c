//! Sets of IDs.

use std::marker::PhantomData;

use crate::Id;

/// A bit set of IDs, which grows as needed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct IdSet<I>(Vec<u64>, PhantomData<I>);

impl<I: Id> IdSet<I> {
    /// Adds `id`.
    pub fn insert(&mut self, id: I) {
        self.0.resize(self.0.len().max(id.to_index() / 64 + 2), 0);
        self.0[id.to_index() / 64] |= 1 << (id.to_index() % 64);
    }

    /// Returns `true` if the set contains `id`.
    #[inline]
    pub fn contains(&self, id: I) -> bool {
        // The last word is always 0 and represents every higher ID, which avoids an unpredictable branch.
        let word_index = (id.to_index() / 64).min(self.0.len().wrapping_sub(1));
        self.0.get(word_index).is_some_and(|word| word >> (id.to_index() % 64) & 1 != 0)
    }
}

impl<I: Id> Extend<I> for IdSet<I> {
    fn extend<T: IntoIterator<Item = I>>(&mut self, ids: T) {
        for id in ids {
            self.insert(id);
        }
    }
}

impl<I: Id> FromIterator<I> for IdSet<I> {
    fn from_iter<T: IntoIterator<Item = I>>(ids: T) -> Self {
        let mut set = Self::default();
        set.extend(ids);
        set
    }
}
