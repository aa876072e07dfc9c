//! Collects a report on each team of a stream.

use std::sync::{Mutex, PoisonError};

use dexsmith_diagnostic::Diagnostic;
use dexsmith_legality::{Validator, Verdict};
use dexsmith_team::{Team, TeamMetadata};

use super::response::describe_problems;
use crate::{
    commands::{
        entries::{ReportFile, render_report_files},
        repair::FixFinder,
    },
    entry_report::{EntryReport, ReportedProblem},
    error::CommandError,
    limits::{MAX_REPORT_COUNT, check_limit},
    resolved_diagnostic::TeamLocation,
    stream::job::{BatchOutput, JobContext},
};

#[derive(Debug, Default)]
pub(super) struct ReportCollector {
    reports: Mutex<Vec<EntryReport>>,
}

impl ReportCollector {
    /// Returns `true` once more reports would only be discarded.
    fn is_over_limit(&self) -> bool {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner).len() as u64 > MAX_REPORT_COUNT
    }

    pub fn add_verdict(
        &self,
        team: &Team,
        verdict: &Verdict,
        validator: &Validator,
        fix_finder: &mut FixFinder,
        context: &mut JobContext<'_, '_>,
    ) {
        if self.is_over_limit() {
            return;
        }
        let dex = validator.get_rules().get_game().get_dex();
        let mut report = create_report(&team.metadata, None, context);
        report.format_name = validator.get_rules().get_name().into();
        report.species = team.sets.iter().map(|set| set.species.get_text(dex).into()).collect();
        let fixes = fix_finder.list_fixes(validator, team, &verdict.problems);
        for ((diagnostic, location), fix) in
            describe_problems(validator, &verdict.problems, context.team_span).zip(fixes)
        {
            let fix = fix.map(|fix| fix.description);
            report
                .problems
                .push(ReportedProblem { diagnostic: context.resolve_diagnostic(&diagnostic, location), fix });
        }
        for (diagnostic, location) in describe_problems(validator, &verdict.warnings, context.team_span) {
            report.warnings.push(context.resolve_diagnostic(&diagnostic, location));
        }
        context.output.reports.push(report);
    }

    pub fn add_rejection(
        &self,
        metadata: &TeamMetadata,
        format_error: Option<&Diagnostic>,
        context: &mut JobContext<'_, '_>,
    ) {
        if !self.is_over_limit() {
            let report = create_report(metadata, format_error, context);
            context.output.reports.push(report);
        }
    }

    pub fn merge_output(&self, output: &mut BatchOutput) {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner).append(&mut output.reports);
    }

    pub fn take_files(&self) -> Result<Vec<ReportFile>, CommandError> {
        let reports = std::mem::take(&mut *self.reports.lock().unwrap_or_else(PoisonError::into_inner));
        check_limit("report count", reports.len() as u64, MAX_REPORT_COUNT)?;
        Ok(render_report_files(&reports))
    }
}

/// Creates a report that has the parser's diagnostics and `format_error`.
fn create_report(
    metadata: &TeamMetadata,
    format_error: Option<&Diagnostic>,
    context: &mut JobContext<'_, '_>,
) -> EntryReport {
    let name = context.get_display_name(metadata);
    let mut report = EntryReport { name, source: context.format_source().into_owned(), ..EntryReport::default() };
    for diagnostic in context.parse_diagnostics.iter().chain(format_error) {
        let diagnostic = context.resolve_diagnostic(diagnostic, TeamLocation::default());
        if diagnostic.is_error() {
            report.problems.push(ReportedProblem { diagnostic, fix: None });
        } else {
            report.warnings.push(diagnostic);
        }
    }
    report
}
