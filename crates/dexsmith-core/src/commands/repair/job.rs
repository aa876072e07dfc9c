//! Repairs the teams of a stream.

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, format_list};
use dexsmith_legality::SetEdit;
use dexsmith_repair::{Change, RepairOptions};
use dexsmith_team::{Layout, Team, TeamFormat, TeamMetadata, export, packed};

use super::{
    change::{describe_edit, describe_reason},
    repairer::{FixRequest, FixResponse, TeamRepairer},
};
use crate::{
    codes::NO_LEGAL_TEAM,
    report::format_json_line,
    resolved_diagnostic::TeamLocation,
    stream::job::{JobContext, OutputFraming, ResultKind, TeamJob, TeamOutcome},
};

/// What a stream writes for each repaired team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FixOutput {
    /// The team in this format, or in the input's if it is `None`. The changes are warnings.
    Team(Option<TeamFormat>),
    /// One serialized [`FixResponse`] per line.
    JsonLines,
}

/// Pass it to [`process_text`](crate::process_text) to repair many teams in one text.
#[derive(Clone, Debug)]
pub struct FixJob {
    repairer: TeamRepairer,
    options: RepairOptions,
    output: FixOutput,
}

impl TeamRepairer {
    /// Creates the job that repairs each team of a stream.
    pub fn create_job(&self, request: FixRequest, output: FixOutput) -> FixJob {
        FixJob { repairer: self.clone(), options: request.into(), output }
    }
}

impl TeamJob for FixJob {
    type State = ();

    fn get_dex(&self) -> &Dex {
        self.repairer.get_dex()
    }

    fn get_result_kind(&self) -> ResultKind {
        if self.output == FixOutput::JsonLines { ResultKind::JsonVerdict } else { ResultKind::Team }
    }

    fn get_framing(&self, layout: Layout) -> OutputFraming {
        match (layout, self.output) {
            (Layout::Free, FixOutput::Team(None | Some(TeamFormat::Export))) => OutputFraming::Backup,
            _ => OutputFraming::None,
        }
    }

    fn process_team(&self, team: &mut Team, (): &mut (), context: &mut JobContext<'_, '_>) -> TeamOutcome {
        let FixOutput::Team(team_format) = self.output else {
            return write_response(self.repairer.create_response(team, self.options), context);
        };
        context.emit_parse_diagnostics();
        let team_format = team_format.or(team.sets.first().map(|set| set.source.team_format)).unwrap_or_default();
        // A box is storage and has no format, so it is copied.
        if team.metadata.is_box() {
            self.write_team(team, team_format, context);
            return TeamOutcome::Valid;
        }
        match self.repairer.repairer.repair_team(team, self.options) {
            Ok(mut repair) => {
                self.emit_changes(team, &repair.changes, context);
                self.write_team(&mut repair.team, team_format, context);
                TeamOutcome::Valid
            }
            Err(error) => {
                context.emit_diagnostics(&[Diagnostic::error(NO_LEGAL_TEAM, context.team_span, error.to_string())]);
                finish_empty_result(context);
                TeamOutcome::Invalid
            }
        }
    }

    fn handle_parse_failure(&self, _: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        if self.output == FixOutput::JsonLines {
            write_response(FixResponse::default(), context);
        } else {
            context.emit_parse_diagnostics();
            finish_empty_result(context);
        }
    }

    fn handle_box(&self, _: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        if context.layout == Layout::Lines {
            context.output.text.push_str("{\"legal\":null,\"team\":null,\"changes\":[]}\n");
        }
    }
}

impl FixJob {
    fn write_team(&self, team: &mut Team, team_format: TeamFormat, context: &mut JobContext<'_, '_>) {
        let has_metadata = !team.metadata.is_empty();
        match team_format {
            TeamFormat::Export if has_metadata => context.write_header(&mut team.metadata),
            TeamFormat::Export => context.write_optional_header(&mut team.metadata),
            // With `Layout::Lines`, the result must be only the team, as a server accepts it.
            TeamFormat::Packed if has_metadata && context.layout == Layout::Free && !context.is_submission() => {
                context.assign_default_name(&mut team.metadata);
                packed::write_heading(&team.metadata, &mut context.output.text);
            }
            TeamFormat::Packed | TeamFormat::Json => {}
        }
        if team_format == TeamFormat::Export {
            export::write_sets(&team.sets, self.get_dex(), &mut context.output.text);
        } else {
            team.write_text(team_format, self.get_dex(), &mut context.output.text);
            context.output.text.push('\n');
        }
    }

    /// Emits one warning for each group of consecutive changes of a set that have the same reason.
    fn emit_changes(&self, input: &Team, changes: &[Change], context: &mut JobContext<'_, '_>) {
        let format_value =
            |value: &Option<SetEdit>| value.as_ref().and_then(|value| value.format_value(self.get_dex()));
        for group in changes.chunk_by(|first, second| first.slot == second.slot && first.reason == second.reason) {
            let Change { slot, field, ref reason, .. } = group[0];
            let edits = group.iter().map(|change| {
                describe_edit(
                    change.field,
                    format_value(&change.old_value).as_deref(),
                    format_value(&change.new_value).as_deref(),
                )
            });
            let mut warning = describe_reason(reason, self.repairer.repairer.get_validator());
            warning.hint = Some(format!("applied: {}", format_list(edits, "and")));
            let set_span = input.sets.get(slot).map(|set| set.source.get_span(field).with_fallback(set.source.species));
            warning.span = set_span.unwrap_or_default().with_fallback(context.team_span);
            context.emit_diagnostic(&warning, TeamLocation { slot: Some(slot), field: Some(field) });
        }
    }
}

/// With `Layout::Lines`, each input line has one output line, and so has each submission.
fn finish_empty_result(context: &mut JobContext<'_, '_>) {
    if context.needs_placeholder() {
        context.output.text.push('\n');
    }
}

/// Writes `response` with the parser's diagnostics.
fn write_response(mut response: FixResponse, context: &mut JobContext<'_, '_>) -> TeamOutcome {
    for diagnostic in context.parse_diagnostics {
        let diagnostics = if diagnostic.is_error() { &mut response.problems } else { &mut response.warnings };
        diagnostics.push(context.resolve_diagnostic(diagnostic, TeamLocation::default()));
    }
    let line = format_json_line(&response);
    context.output.text.push_str(line.strip_suffix("}\n").unwrap_or_default());
    context.write_source_members();
    context.output.text.push_str("}\n");
    if response.legal { TeamOutcome::Valid } else { TeamOutcome::Invalid }
}
