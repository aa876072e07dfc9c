//! Writes usage statistics as a document.

use askama::Template;
use dexsmith_table::push_text_cell;
use strum::{EnumString, VariantNames};

use super::response::{UsageEntry, UsageResponse, UsageTable};
use crate::page::{escape_markdown, render_page};

/// Markdown and HTML show this many values of each breakdown. CSV and JSON have all of them.
const MAX_BREAKDOWN_LENGTH: usize = 10;

/// The file format of usage statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum UsageFormat {
    /// Markdown tables.
    #[default]
    #[strum(to_string = "markdown", serialize = "md")]
    Markdown,
    /// One CSV table.
    Csv,
    /// A serialized [`UsageResponse`].
    Json,
    /// One page with bar charts, which makes no network request.
    Html,
}

#[derive(Template)]
#[template(path = "usage.html")]
struct UsagePage<'a> {
    summary: String,
    tables: &'a [UsageTable],
}

impl UsageTable {
    fn list_top_entries(&self) -> &[UsageEntry] {
        &self.entries[..self.entries.len().min(MAX_BREAKDOWN_LENGTH)]
    }
}

pub(super) fn render_usage(response: &UsageResponse, to: UsageFormat) -> String {
    match to {
        UsageFormat::Markdown => render_markdown(response),
        UsageFormat::Csv => render_csv(response),
        UsageFormat::Json => serde_json::to_string(response).unwrap_or_default() + "\n",
        UsageFormat::Html => render_page(&UsagePage { summary: format_summary(response), tables: &response.tables }),
    }
}

fn format_summary(response: &UsageResponse) -> String {
    let counted = format!("{} team{}.", response.team_count, if response.team_count == 1 { "" } else { "s" });
    match response.invalid_count {
        0 => counted,
        invalid_count => format!("{counted} {invalid_count} more could not be read."),
    }
}

fn render_markdown(response: &UsageResponse) -> String {
    let mut output = format!("# Usage\n\n{}\n", format_summary(response));
    for table in &response.tables {
        output += &format!("\n| Rank | {} | Teams | Usage |\n|--:|---|--:|--:|\n", table.category.get_title());
        for (rank, entry) in (1..).zip(&table.entries) {
            output +=
                &format!("| {rank} | {} | {} | {}% |\n", escape_markdown(&entry.name), entry.teams, entry.percent);
        }
        for entry in table.entries.iter().filter(|entry| !entry.breakdown.is_empty()) {
            output += &format!("\n## {}\n\n", escape_markdown(&entry.name));
            for table in entry.breakdown.iter().filter(|table| !table.entries.is_empty()) {
                let format_entry = |entry: &UsageEntry| format!("{} {}%", escape_markdown(&entry.name), entry.percent);
                let values: Vec<_> = table.list_top_entries().iter().map(format_entry).collect();
                output += &format!("- {}: {}\n", table.category.get_title(), values.join(", "));
            }
        }
    }
    output
}

fn render_csv(response: &UsageResponse) -> String {
    let is_flat =
        matches!(&response.tables[..], [table] if table.entries.iter().all(|entry| entry.breakdown.is_empty()));
    let mut output =
        String::from(if is_flat { "name,teams,percent\n" } else { "species,category,name,teams,percent\n" });
    let mut write_row = |species: &str, table: &UsageTable, entry: &UsageEntry| {
        if !is_flat {
            push_text_cell(&mut output, species);
            output.extend([",", table.category.get_key(), ","]);
        }
        push_text_cell(&mut output, &entry.name);
        // The decimals make a reader infer a floating-point column from the first rows.
        output += &format!(",{},{:.2}\n", entry.teams, entry.percent);
    };
    for table in &response.tables {
        for entry in &table.entries {
            write_row("", table, entry);
            for breakdown in &entry.breakdown {
                for value in &breakdown.entries {
                    write_row(&entry.name, breakdown, value);
                }
            }
        }
    }
    output
}
