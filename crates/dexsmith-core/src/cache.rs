//! A bounded cache that threads can share.

use std::{
    fmt,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use quick_cache::{OptionsBuilder, UnitWeighter, unsync::Cache};

/// A bounded cache of shared values.
///
/// Its lock is never held while a value is created, so a process can fork while another thread is loading data.
pub struct SharedCache<K, V>(Mutex<Cache<K, Arc<V>>>);

impl<K: Eq + Hash, V> SharedCache<K, V> {
    /// Creates a cache that holds at most `capacity` values.
    pub fn new(capacity: u64) -> Self {
        // The default shard count would read the CPU quota from several system files, which slows a short run.
        #[expect(clippy::expect_used, reason = "`build` fails only if the capacity is not set")]
        let options = OptionsBuilder::new().weight_capacity(capacity).shards(1).build().expect("the capacity is set");
        Self(Mutex::new(Cache::with_options(options, UnitWeighter, Default::default(), Default::default())))
    }

    /// Returns the value for `key`, calling `create_value` if it is absent or `is_current` rejects it.
    ///
    /// # Errors
    /// Returns the error of `create_value`, which is not cached.
    pub fn get_or_create<E>(
        &self,
        key: K,
        is_current: impl FnOnce(&V) -> bool,
        create_value: impl FnOnce(&K) -> Result<V, E>,
    ) -> Result<Arc<V>, E> {
        let cached_value = self.lock_entries().get(&key).cloned();
        if let Some(value) = cached_value
            && is_current(&value)
        {
            return Ok(value);
        }
        let value = Arc::new(create_value(&key)?);
        self.lock_entries().insert(key, Arc::clone(&value));
        Ok(value)
    }

    fn lock_entries(&self) -> MutexGuard<'_, Cache<K, Arc<V>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K, V> fmt::Debug for SharedCache<K, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("SharedCache").finish_non_exhaustive()
    }
}
