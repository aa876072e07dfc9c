//! Formats in which the logic of an imported Showdown gives different results from dexsmith's.

use crate::{Dex, Rule};

/// Whether a format is used as Showdown defines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FormatUsage {
    /// With its own rules only, as `import-data` compared it.
    Unmodified,
    /// With custom rules, or as the base of a format in a formats file.
    Customized,
}

impl Dex {
    /// Returns a description of the changed Showdown logic in `format`, if `import-data` found different results.
    /// Such a format must be rejected.
    pub fn find_logic_mismatch(&self, format: &Rule, usage: FormatUsage) -> Option<String> {
        let format = self.get_current_row::<Rule>(format.id)?;
        let has_mismatch = |format: &Rule| !self.get_text(format.mismatch).is_empty();
        if format.generator.is_some() {
            return has_mismatch(format).then(|| format!("the changed team generator of {}", self.get_data_version()));
        }
        let is_affected = match usage {
            FormatUsage::Unmodified => has_mismatch(format),
            // Custom rules can enable any check that another format of the same game runs.
            FormatUsage::Customized => self
                .list_formats()
                .any(|other| has_mismatch(other) && other.game == format.game && other.generator.is_none()),
        };
        is_affected.then(|| format!("the changed validator of {}", self.get_data_version()))
    }
}
