//! Renders the files of `validate-team --report-dir`.

use askama::Template;
use dexsmith_diagnostic::escape_control_characters;
use foldhash::HashSet;

use crate::{entry_report::EntryReport, page::render_page, resolved_diagnostic::ResolvedDiagnostic};

const MAX_FILE_STEM_CHARACTERS: usize = 50;

/// One file of a report directory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportFile {
    /// The file name, which has no path separator.
    pub name: String,
    /// The contents.
    pub text: String,
}

#[derive(Template)]
#[template(path = "entries.html")]
struct SummaryPage<'a> {
    legal_count: usize,
    rows: Vec<SummaryRow<'a>>,
}

struct SummaryRow<'a> {
    report: &'a EntryReport,
    file_name: String,
    is_repeated_name: bool,
}

/// Returns one text file for each entry, and the summary page `index.html`.
pub fn render_report_files(reports: &[EntryReport]) -> Vec<ReportFile> {
    let mut name_counts = foldhash::HashMap::<String, usize>::default();
    let mut entry_names = HashSet::default();
    let mut files = Vec::new();
    let mut rows = Vec::new();
    for report in reports {
        let stem = create_file_stem(&report.name);
        // Some file systems ignore letter case.
        let count = name_counts.entry(stem.to_lowercase()).or_default();
        *count += 1;
        let file_name = if *count == 1 { format!("report-{stem}.txt") } else { format!("report-{stem}.{count}.txt") };
        files.push(ReportFile { name: file_name.clone(), text: format_report(report) });
        rows.push(SummaryRow { report, file_name, is_repeated_name: !entry_names.insert(report.name.to_lowercase()) });
    }
    rows.sort_by_key(|row| row.report.problems.is_empty());
    let legal_count = reports.iter().filter(|report| report.problems.is_empty()).count();
    files.push(ReportFile { name: "index.html".into(), text: render_page(&SummaryPage { legal_count, rows }) });
    files
}

/// Returns only the letters and digits of `name`, with a hyphen between words, so the result cannot be a path.
fn create_file_stem(name: &str) -> String {
    let words: Vec<_> =
        name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "entry".into() } else { words.join("-").chars().take(MAX_FILE_STEM_CHARACTERS).collect() }
}

fn format_report(report: &EntryReport) -> String {
    let verdict = match (report.problems.is_empty(), report.format_name.as_str()) {
        (true, format_name) => format!("your team is legal in {format_name}"),
        (false, "") => "your team could not be checked".into(),
        (false, format_name) => format!("your team is not legal in {format_name}"),
    };
    let mut lines = vec![format!("{}: {verdict}.", report.name)];
    if !report.species.is_empty() {
        lines.push(format!("Team: {}", report.species.join(", ")));
    }
    for (number, problem) in (1..).zip(&report.problems) {
        lines.extend([String::new(), format!("{number}. {}", format_message(&problem.diagnostic))]);
        lines.extend(problem.diagnostic.hint.iter().map(|hint| format!("   Hint: {hint}")));
        lines.extend(problem.fix.iter().map(|fix| format!("   Suggested fix: {fix}")));
    }
    for warning in &report.warnings {
        lines.extend([String::new(), format!("Warning: {}", format_message(warning))]);
    }
    lines.iter().map(|line| format!("{}\n", escape_control_characters(line))).collect()
}

fn format_message(diagnostic: &ResolvedDiagnostic) -> String {
    match diagnostic.line {
        Some(line) => format!("{} (line {line})", diagnostic.message),
        None => diagnostic.message.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn creates_distinct_file_names_inside_directory() {
        let names = ["../../x", "/X", "C:\\a.b", "..", "ボブ"];
        let reports = names.map(|name| EntryReport { name: name.into(), ..EntryReport::default() });
        let file_names: Vec<_> = render_report_files(&reports).into_iter().map(|file| file.name).collect();
        let expected = "report-x.txt report-X.2.txt report-C-a-b.txt report-entry.txt report-ボブ.txt index.html";
        assert_eq!(file_names.join(" "), expected);
    }
}
