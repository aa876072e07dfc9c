//! Validates the teams of a stream.

use dexsmith_dex::Dex;
use dexsmith_diagnostic::Diagnostic;
use dexsmith_legality::{Validator, Verdict};
use dexsmith_team::{Layout, Team, TeamMetadata, packed};

use super::{
    json_line::{finish_line, write_diagnostics, write_string_member},
    response::describe_problems,
    roster::assign_roster,
    validator::{LabelValidators, TeamValidator, VerdictOutput, get_team_name},
};
use crate::{
    commands::repair::FixFinder,
    report::MessageStyle,
    resolved_diagnostic::TeamLocation,
    stream::job::{BatchOutput, JobContext, ResultKind, TeamJob, TeamOutcome},
};

#[derive(Debug, Default)]
pub struct ValidateState {
    verdict: Verdict,
    packed_team: String,
    label_validators: LabelValidators,
    fix_finder: FixFinder,
}

impl TeamJob for TeamValidator {
    type State = ValidateState;

    fn get_dex(&self) -> &Dex {
        &self.dex
    }

    #[inline]
    fn get_result_kind(&self) -> ResultKind {
        match self.output {
            VerdictOutput::JsonLines => ResultKind::JsonVerdict,
            VerdictOutput::Messages => ResultKind::Verdict,
        }
    }

    fn process_team(
        &self,
        team: &mut Team,
        state: &mut ValidateState,
        context: &mut JobContext<'_, '_>,
    ) -> TeamOutcome {
        let ValidateState { verdict, packed_team, label_validators, fix_finder } = state;
        let roster_result =
            if self.uses_rosters { assign_roster(&mut team.metadata, context, &self.dex) } else { Ok(()) };
        let selection =
            roster_result.and_then(|()| self.select_validator(&team.metadata, context.team_span, label_validators));
        let validator = match selection {
            Ok(validator) => validator,
            Err(error) => {
                self.reject_team(&team.metadata, Some(&error), context);
                return TeamOutcome::MissingFormat;
            }
        };
        validator.validate_into(team, verdict);
        if let Some(collector) = &self.report_collector {
            collector.add_verdict(team, verdict, validator, fix_finder, context);
        }
        match self.output {
            VerdictOutput::JsonLines => {
                self.write_verdict(validator, verdict, packed_team, context);
                self.finish_verdict(&team.metadata, context);
            }
            VerdictOutput::Messages => {
                context.emit_parse_diagnostics();
                for (diagnostic, location) in describe_problems(validator, &verdict.warnings, context.team_span) {
                    context.emit_diagnostic(&diagnostic, location);
                }
                let shows_fixes = matches!(context.message_style, Some(MessageStyle::Rich { .. }));
                let fixes =
                    if shows_fixes { fix_finder.list_fixes(validator, team, &verdict.problems) } else { Vec::new() };
                let problems = describe_problems(validator, &verdict.problems, context.team_span);
                for (index, (diagnostic, location)) in problems.enumerate() {
                    let fix = fixes.get(index).and_then(Option::as_ref);
                    context.emit_with_fix(&diagnostic, location, fix.map(|fix| (fix.get_label(), &*fix.description)));
                }
            }
        }
        if verdict.is_legal() { TeamOutcome::Valid } else { TeamOutcome::Invalid }
    }

    fn handle_parse_failure(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        self.reject_team(metadata, None, context);
    }

    fn merge_output(&self, output: &mut BatchOutput) {
        if let Some(collector) = &self.report_collector {
            collector.merge_output(output);
        }
    }

    fn handle_box(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        // A program that sends one team per line waits for one result per line.
        if self.output == VerdictOutput::JsonLines && context.layout == Layout::Lines {
            context.output.text.push_str(r#"{"legal":null,"problems":[]"#);
            self.finish_verdict(metadata, context);
        }
    }
}

impl TeamValidator {
    #[inline]
    fn write_verdict(
        &self,
        validator: &Validator,
        verdict: &Verdict,
        packed_team: &mut String,
        context: &mut JobContext<'_, '_>,
    ) {
        if let Some(team) = verdict.get_normalized_team() {
            packed_team.clear();
            packed::write_sets(&team.sets, packed::NameForm::Capitalized, &self.dex, packed_team);
            write_string_member(r#"{"legal":true,"problems":[],"team":"#, Some(packed_team), &mut context.output.text);
        } else {
            context.output.text.push_str(r#"{"legal":false,"problems":"#);
            write_diagnostics(describe_problems(validator, &verdict.problems, context.team_span), context);
        }
        if !context.parse_diagnostics.is_empty() || !verdict.warnings.is_empty() {
            let parse_warnings =
                context.parse_diagnostics.iter().map(|warning| (warning.clone(), TeamLocation::default()));
            let warnings = parse_warnings.chain(describe_problems(validator, &verdict.warnings, context.team_span));
            context.output.text.push_str(r#","warnings":"#);
            write_diagnostics(warnings, context);
        }
    }

    /// Writes the result for a team that cannot be validated, because of its parse errors or `format_error`.
    fn reject_team(
        &self,
        metadata: &TeamMetadata,
        format_error: Option<&Diagnostic>,
        context: &mut JobContext<'_, '_>,
    ) {
        if let Some(collector) = &self.report_collector {
            collector.add_rejection(metadata, format_error, context);
        }
        let diagnostics = context.parse_diagnostics.iter().chain(format_error);
        let diagnostics = diagnostics.map(|diagnostic| (diagnostic, TeamLocation::default()));
        if self.output == VerdictOutput::Messages {
            for (diagnostic, location) in diagnostics {
                context.emit_diagnostic(diagnostic, location);
            }
            return;
        }
        context.output.text.push_str(r#"{"legal":false,"problems":"#);
        write_diagnostics(diagnostics.clone().filter(|(diagnostic, _)| diagnostic.is_error()), context);
        let mut warnings = diagnostics.filter(|(diagnostic, _)| !diagnostic.is_error()).peekable();
        if warnings.peek().is_some() {
            context.output.text.push_str(r#","warnings":"#);
            write_diagnostics(warnings, context);
        }
        self.finish_verdict(metadata, context);
    }

    #[inline]
    fn finish_verdict(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        finish_line(get_team_name(metadata), self.get_reported_format(metadata), context);
    }
}
