//! `list-formats --team`.

use std::sync::Arc;

use dexsmith_dex::{Dex, RuleId};
use dexsmith_legality::{Validator, Verdict};
use dexsmith_team::{Layout, Reader, Team, TeamMetadata};
use serde::Serialize;

use super::table::{ColumnStyle, format_table};
use crate::{
    error::CommandError,
    resolved_diagnostic::ResolvedDiagnostic,
    stream::job::{JobContext, OutputFraming, ResultKind, TeamJob, TeamOutcome},
    team_input::{TeamInput, create_input_error},
    workspace::{TeamKind, Workspace},
};

/// The formats in which one team is legal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FindFormatsResponse {
    /// The IDs of the formats, in Showdown's order.
    pub formats: Vec<String>,
    /// The warnings about the input.
    pub warnings: Vec<ResolvedDiagnostic>,
}

/// Finds the formats in which a team is legal. With a hack, it tries only the formats that the hack applies to.
#[derive(Clone, Debug)]
pub struct FormatFinder {
    dex: Dex,
    validators: Arc<Vec<Validator>>,
    column_style: ColumnStyle,
}

impl Workspace {
    /// Creates a format finder.
    pub fn create_format_finder(&self, team_kind: TeamKind) -> FormatFinder {
        let validators = self.get_all_validators(team_kind);
        FormatFinder { dex: self.get_dex().clone(), validators, column_style: ColumnStyle::default() }
    }
}

impl FormatFinder {
    /// Sets the style of the table that a stream writes for each team.
    #[must_use]
    pub fn with_column_style(self, column_style: ColumnStyle) -> Self {
        Self { column_style, ..self }
    }

    /// Returns the formats in which one team is legal.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] if `input` is not exactly one team.
    pub fn find_formats(&self, input: TeamInput<'_>) -> Result<FindFormatsResponse, CommandError> {
        let mut storage = Team::default();
        let (team, warnings) =
            input.parse_team(&mut Reader::new(&self.dex), &mut storage).map_err(create_input_error)?;
        let formats = self.list_legal_formats(team).map(|id| self.dex.get_id_name(id).into()).collect();
        Ok(FindFormatsResponse { formats, warnings: input.resolve_diagnostics(warnings) })
    }

    fn list_legal_formats(&self, team: &Team) -> impl Iterator<Item = RuleId> {
        let mut verdict = Verdict::default();
        self.validators.iter().filter_map(move |validator| {
            validator.validate_into(team, &mut verdict);
            verdict.is_legal().then(|| validator.get_format_id())
        })
    }
}

impl TeamJob for FormatFinder {
    type State = ();

    fn get_dex(&self) -> &Dex {
        &self.dex
    }

    fn get_result_kind(&self) -> ResultKind {
        ResultKind::Verdict
    }

    fn get_framing(&self, _: Layout) -> OutputFraming {
        OutputFraming::Backup
    }

    fn process_team(&self, team: &mut Team, (): &mut (), context: &mut JobContext<'_, '_>) -> TeamOutcome {
        context.emit_parse_diagnostics();
        context.write_optional_header(&mut team.metadata);
        let rows: Vec<_> =
            self.list_legal_formats(team).map(|id| [self.dex.get_id_name(id), self.dex.get_name(id)]).collect();
        context.output.text.push_str(&format_table(&rows, self.column_style));
        if rows.is_empty() { TeamOutcome::Invalid } else { TeamOutcome::Valid }
    }

    fn handle_parse_failure(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        context.emit_parse_diagnostics();
        context.write_optional_header(&mut metadata.clone());
    }
}
