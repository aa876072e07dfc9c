//! Repairs one team at a time.

use std::sync::Arc;

use dexsmith_dex::Dex;
use dexsmith_random::Seed;
use dexsmith_repair::{RepairOptions, Repairer};
use dexsmith_team::{Reader, Team};
use serde::Serialize;

use super::change::{ProblemFix, SuggestedFix, TeamChange};
use crate::{
    codes::NO_LEGAL_TEAM,
    error::CommandError,
    format_specifier::FormatSpecifier,
    resolved_diagnostic::{ResolvedDiagnostic, TeamLocation},
    team_input::{TeamInput, create_input_error},
    workspace::Workspace,
};

/// The options of a repair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FixRequest {
    /// Also fills in missing moves, abilities, items, natures, EVs, Tera types and members.
    pub complete: bool,
    /// Selects among equally suitable values. Without it, a constant seed is used.
    pub seed: Option<Seed>,
}

impl From<FixRequest> for RepairOptions {
    fn from(request: FixRequest) -> Self {
        Self { complete: request.complete, seed: request.seed.map_or(0, Seed::derive_repair_seed) }
    }
}

/// The result of a repair.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FixResponse {
    /// Whether a legal team was found.
    pub legal: bool,
    /// That team as packed text. It is the edited input, and is not normalized.
    pub team: Option<String>,
    /// The changes, in the order of the input's sets.
    pub changes: Vec<TeamChange>,
    /// Why there is no legal team.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<ResolvedDiagnostic>>", optional))]
    pub problems: Vec<ResolvedDiagnostic>,
    /// The parser's warnings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<ResolvedDiagnostic>>", optional))]
    pub warnings: Vec<ResolvedDiagnostic>,
    /// `team` as a value.
    #[serde(skip)]
    pub repaired_team: Option<Team>,
}

/// Repairs teams, suggests fixes and lists legal values for one format. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct TeamRepairer {
    pub(super) repairer: Arc<Repairer>,
}

impl Workspace {
    /// Creates a repairer.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported, or if the hack does not apply to it.
    pub fn create_repairer(&self, format: impl Into<FormatSpecifier>) -> Result<TeamRepairer, CommandError> {
        Ok(TeamRepairer { repairer: self.get_repairer(format.into())? })
    }
}

impl TeamRepairer {
    /// Returns the game data that the IDs in repaired teams refer to.
    pub fn get_dex(&self) -> &Dex {
        self.repairer.get_validator().get_game().get_dex()
    }

    /// Repairs one team. If it cannot be parsed or the rules allow no team, the response has the problems.
    pub fn fix_team(&self, input: TeamInput<'_>, request: FixRequest) -> FixResponse {
        match input.parse_team(&mut Reader::new(self.get_dex()), &mut Team::default()) {
            Ok((team, warnings)) => FixResponse {
                warnings: input.resolve_diagnostics(warnings),
                ..self.create_response(team, request.into())
            },
            Err(problems) => FixResponse { problems, ..FixResponse::default() },
        }
    }

    /// Returns each problem of a team with its suggested fix.
    ///
    /// # Errors
    /// Returns [`CommandError::InvalidInput`] if `input` is not exactly one team.
    pub fn suggest_fixes(&self, input: TeamInput<'_>) -> Result<Vec<ProblemFix>, CommandError> {
        let dex = self.get_dex();
        let mut storage = Team::default();
        let (team, _) = input.parse_team(&mut Reader::new(dex), &mut storage).map_err(create_input_error)?;
        let validator = self.repairer.get_validator();
        let problems = validator.validate(team).problems;
        let resolve_diagnostic = input.create_resolver();
        let fixes = SuggestedFix::list_fixes(&self.repairer, team, &problems);
        let problem_fixes = problems.iter().zip(fixes).map(|(problem, fix)| {
            let location = TeamLocation { slot: problem.slot, field: problem.field };
            ProblemFix { problem: resolve_diagnostic(validator.describe(problem)).with_team_location(location), fix }
        });
        Ok(problem_fixes.collect())
    }

    pub(super) fn create_response(&self, team: &Team, options: RepairOptions) -> FixResponse {
        match self.repairer.repair_team(team, options) {
            Ok(repair) => FixResponse {
                legal: true,
                team: Some(repair.team.pack(self.get_dex())),
                changes: TeamChange::list_changes(&repair.changes, self.repairer.get_validator()),
                repaired_team: Some(repair.team),
                ..FixResponse::default()
            },
            Err(error) => {
                let problem = ResolvedDiagnostic::new(NO_LEGAL_TEAM.name, error.to_string());
                FixResponse { problems: vec![problem], ..FixResponse::default() }
            }
        }
    }
}
