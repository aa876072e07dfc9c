//! The result of counting usage.

use serde::Serialize;

use super::category::UsageCategory;

/// Usage statistics.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct UsageResponse {
    /// The number of teams that were counted.
    pub team_count: usize,
    /// The number of teams and inputs that could not be read, and were not counted.
    pub invalid_count: usize,
    /// One table for each requested category.
    pub tables: Vec<UsageTable>,
}

/// The usage of the values of one category.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct UsageTable {
    /// The category.
    pub category: UsageCategory,
    /// The values, by descending count and then by name.
    pub entries: Vec<UsageEntry>,
}

/// The usage of one value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct UsageEntry {
    /// The name. A pair of teammates is `A + B`.
    pub name: String,
    /// The number of teams that have it.
    pub teams: u32,
    /// The percentage of all teams, or in a breakdown of the teams with that species, to two decimals.
    pub percent: f64,
    /// If no category was requested, what this species is used with.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<UsageTable>>", optional))]
    pub breakdown: Vec<UsageTable>,
}

impl UsageEntry {
    pub(super) fn new(name: String, teams: u32, total_count: usize) -> Self {
        let percent = (u64::from(teams) * 20_000 / total_count.max(1) as u64).div_ceil(2) as f64 / 100.0;
        Self { name, teams, percent, breakdown: Vec::new() }
    }
}

impl UsageTable {
    pub(super) fn from_entries(category: UsageCategory, entries: impl Iterator<Item = UsageEntry>) -> Self {
        let mut entries: Vec<_> = entries.collect();
        entries.sort_unstable_by(|left, right| right.teams.cmp(&left.teams).then_with(|| left.name.cmp(&right.name)));
        Self { category, entries }
    }
}
