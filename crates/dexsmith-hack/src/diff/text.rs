//! Renders a change list as Markdown or HTML. Both formats have the same lines.

use askama::Template;

use super::blanket::merge_blanket_changes;
use super::model::{
    Change, ChangeKind, DiffEntity, EntityStatus, LEVEL_UP_MOVES_LABEL, STAT_NAMES, Section, StatsChange,
};
use crate::markdown::escape_markdown;

const TOTAL_LABEL: &str = "Total";

#[derive(Template)]
#[template(path = "changes.md", escape = "none")]
struct MarkdownTemplate {
    sections: Vec<Section>,
}

#[derive(Template)]
#[template(path = "changes.html")]
struct HtmlTemplate {
    sections: Vec<Section>,
    is_site_page: bool,
}

pub(super) fn render_markdown(sections: &[Section]) -> String {
    MarkdownTemplate { sections: prepare_sections(sections) }.to_string().trim_start().into()
}

pub(super) fn render_html(sections: &[Section], is_site_page: bool) -> String {
    HtmlTemplate { sections: prepare_sections(sections), is_site_page }.to_string() + "\n"
}

fn prepare_sections(sections: &[Section]) -> Vec<Section> {
    sections.iter().filter(|section| !section.entities.is_empty()).map(merge_blanket_changes).collect()
}

/// One base stat, or their total.
struct StatRow {
    label: &'static str,
    old_value: Option<i32>,
    new_value: i32,
}

impl StatRow {
    fn compute_difference(&self) -> i32 {
        self.old_value.map_or(0, |old_value| self.new_value - old_value)
    }

    /// Returns the length of the bar that both values have in common.
    fn compute_common_length(&self) -> i32 {
        self.new_value.min(self.old_value.unwrap_or(self.new_value))
    }

    /// Returns text such as `80 → 95 (+15)`.
    fn format_values(&self) -> String {
        match self.old_value {
            Some(old_value) if old_value != self.new_value => {
                format!("{old_value} → {} ({:+})", self.new_value, self.compute_difference())
            }
            _ => self.new_value.to_string(),
        }
    }
}

struct ChangeLine {
    label: String,
    css_class: &'static str,
    text: String,
}

impl Change {
    /// Returns `old → new`. An absent value is written as `absent_text`, or omitted if that is `None`.
    fn format_values(&self, absent_text: Option<&'static str>) -> String {
        let texts = [&self.old_value, &self.new_value]
            .map(|value| value.as_ref().map(|value| value.text.as_str()).or(absent_text));
        texts.into_iter().flatten().collect::<Vec<_>>().join(" → ")
    }

    fn format_list_element(&self) -> String {
        let values = self.format_values(None);
        if values.is_empty() { self.name.clone() } else { format!("{} ({values})", self.name) }
    }
}

impl DiffEntity {
    /// Lists the six stats and their total, or nothing if no stat changed.
    fn list_stat_rows(&self) -> Vec<StatRow> {
        let Some(StatsChange { old_stats, new_stats }) = self.stats else { return Vec::new() };
        let sum_stats = |stats: [u8; 6]| stats.into_iter().map(i32::from).sum();
        let rows = STAT_NAMES.into_iter().enumerate().map(|(index, label)| StatRow {
            label,
            old_value: old_stats.map(|old_stats| old_stats[index].into()),
            new_value: new_stats[index].into(),
        });
        rows.chain([StatRow {
            label: TOTAL_LABEL,
            old_value: old_stats.map(sum_stats),
            new_value: sum_stats(new_stats),
        }])
        .collect()
    }

    /// Returns the label and the text of each line, for the entity's page on the site.
    pub(super) fn list_facts(&self) -> Vec<(String, String)> {
        if self.status != EntityStatus::Changed {
            return vec![("Status".into(), self.status.as_str().into())];
        }
        let stats_line = self.stats.map(|_| ("Stats".into(), self.format_changed_stats()));
        stats_line.into_iter().chain(self.list_lines().into_iter().map(|line| (line.label, line.text))).collect()
    }

    /// Returns the changed stats and the total, on one line.
    fn format_changed_stats(&self) -> String {
        let rows = self
            .list_stat_rows()
            .into_iter()
            .filter(|row| row.old_value != Some(row.new_value) || row.label == TOTAL_LABEL);
        rows.map(|row| format!("{} {}", row.label, row.format_values())).collect::<Vec<_>>().join(", ")
    }

    fn list_lines(&self) -> Vec<ChangeLine> {
        let is_added = self.status == EntityStatus::Added;
        let absent_text = (!is_added).then_some("none");
        let mut lines: Vec<_> = self
            .fields
            .iter()
            .map(|field| ChangeLine {
                label: field.name.clone(),
                css_class: "",
                text: field.format_values(absent_text),
            })
            .collect();
        lines.extend(self.scope.clone().map(|text| ChangeLine { label: "Applies to".into(), css_class: "", text }));
        for &(label, ref changes) in &self.lists {
            for kind in ChangeKind::ALL {
                let elements: Vec<_> = changes
                    .iter()
                    .filter(|change| change.get_kind() == kind)
                    .map(Change::format_list_element)
                    .collect();
                if elements.is_empty() {
                    continue;
                }
                let text = elements.join(", ");
                let verb =
                    if kind == ChangeKind::Moved && label != LEVEL_UP_MOVES_LABEL { "changed" } else { kind.as_str() };
                lines.push(if is_added {
                    ChangeLine { label: label.into(), css_class: "", text }
                } else {
                    ChangeLine { label: format!("{label} {verb}"), css_class: kind.as_str(), text }
                });
            }
        }
        lines
    }
}
