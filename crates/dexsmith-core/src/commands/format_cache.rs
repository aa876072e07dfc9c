//! Values that depend on the format in each team's metadata.

use dexsmith_dex::Dex;
use dexsmith_legality::Rules;
use dexsmith_team::TeamMetadata;
use foldhash::HashMap;

/// Bounds memory use, because the input chooses the keys.
const MAX_FORMAT_COUNT: usize = 1000;

#[derive(Debug)]
pub struct FormatCache<T>(HashMap<String, Option<T>>);

impl<T> Default for FormatCache<T> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<T> FormatCache<T> {
    /// Returns `None` if `metadata` names no supported format.
    #[inline]
    pub fn get_value(&mut self, metadata: &TeamMetadata, dex: &Dex, create: impl FnOnce(&Rules) -> T) -> Option<&T> {
        let format = metadata.format.as_str();
        if format.is_empty() {
            return None;
        }
        if !self.0.contains_key(format) {
            if self.0.len() >= MAX_FORMAT_COUNT {
                self.0.clear();
            }
            self.0.insert(format.into(), Rules::new(metadata.get_format_id(dex), dex).ok().map(|rules| create(&rules)));
        }
        self.0.get(format)?.as_ref()
    }
}
