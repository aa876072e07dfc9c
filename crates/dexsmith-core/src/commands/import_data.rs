//! The response of `import-data`. The import itself runs Node, so it is in the `dexsmith` crate.

use std::collections::HashSet;

use dexsmith_dex::Dex;
use serde::Serialize;

use super::list_formats::FormatInfo;
use crate::workspace::Workspace;

/// A summary of imported game data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ImportDataResponse {
    /// The Showdown version that the data comes from.
    pub origin: String,
    /// The number of formats in the data.
    pub format_count: usize,
    /// The number of those formats that the built-in data does not have.
    pub new_format_count: usize,
    /// The formats that dexsmith rejects, each with its `refusal`.
    pub unsupported_formats: Vec<FormatInfo>,
}

impl Workspace {
    /// Compares the formats of this data with the built-in formats.
    pub fn summarize_import(&self) -> ImportDataResponse {
        let dex = self.get_dex();
        let builtin_ids: HashSet<_> = Dex::builtin().list_formats().map(|format| format.id).collect();
        let new_format_count = dex.list_formats().filter(|format| !builtin_ids.contains(&format.id)).count();
        let origin = dex.get_data_version().to_string();
        let mut formats = self.list_formats();
        let format_count = formats.len();
        formats.retain(|format| format.refusal.is_some());
        ImportDataResponse { origin, format_count, new_format_count, unsupported_formats: formats }
    }
}
