//! The verdict on one team.

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span};
use dexsmith_legality::{Problem, Validator, Verdict};
use dexsmith_team::Team;
use serde::{Serialize, Serializer};

use crate::resolved_diagnostic::{ResolvedDiagnostic, TeamLocation};

/// The verdict on one team. A team that cannot be parsed is not legal.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ValidateResponse {
    /// Whether the format accepts the team.
    pub legal: bool,
    /// The reasons that the team is not legal.
    pub problems: Vec<ResolvedDiagnostic>,
    /// A legal team as a battle receives it. It is serialized as packed text.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub team: Option<NormalizedTeam>,
    /// The parser's warnings, followed by the validator's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<ResolvedDiagnostic>>", optional))]
    pub warnings: Vec<ResolvedDiagnostic>,
    /// The team's name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub name: Option<String>,
    /// With the format `auto`, the format in the team's metadata.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub format: Option<String>,
    /// The number of leading `warnings` that come from the parser.
    #[serde(skip)]
    pub parse_warning_count: usize,
    /// The team before normalization. It is empty if the input was not text or could not be parsed.
    #[serde(skip)]
    pub parsed_team: Team,
}

/// The diagnostics of one team in a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeamProblems {
    /// The reasons that the team is not legal. The list is empty for a legal team.
    pub problems: Vec<ResolvedDiagnostic>,
    /// The parser's warnings.
    pub parse_warnings: Vec<ResolvedDiagnostic>,
}

/// A legal team as a battle receives it.
#[derive(Debug)]
pub struct NormalizedTeam {
    pub(super) verdict: Verdict,
    pub(super) dex: Dex,
}

impl ValidateResponse {
    /// Returns a legal team as a battle receives it.
    pub fn get_normalized_team(&self) -> Option<&Team> {
        self.team.as_ref()?.verdict.get_normalized_team()
    }
}

impl Serialize for NormalizedTeam {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.verdict.get_normalized_team().map(|team| team.pack(&self.dex)).serialize(serializer)
    }
}

/// Returns the message for each problem. A problem with no span of its own gets `team_span`.
pub(super) fn describe_problems(
    validator: &Validator,
    problems: &[Problem],
    team_span: Span,
) -> impl Iterator<Item = (Diagnostic, TeamLocation)> {
    problems.iter().map(move |problem| {
        let mut diagnostic = validator.describe(problem);
        diagnostic.span = diagnostic.span.with_fallback(team_span);
        (diagnostic, TeamLocation { slot: problem.slot, field: problem.field })
    })
}
