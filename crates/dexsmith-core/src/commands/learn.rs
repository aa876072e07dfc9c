//! `learn`.

use dexsmith_diagnostic::{Diagnostic, escape_control_characters};
use dexsmith_team::Name;
use serde::{Serialize, Serializer};

use crate::{
    error::CommandError,
    format_specifier::FormatSpecifier,
    limits::{MAX_LEARN_MOVE_COUNT, check_limit},
    report::{MessageStyle, format_json_line},
    resolved_diagnostic::ResolvedDiagnostic,
    workspace::{TeamKind, Workspace},
};

/// Asks whether one Pokémon can have several moves together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LearnRequest<'a> {
    /// The format.
    pub format: FormatSpecifier,
    /// The name of the species or forme.
    pub species: &'a str,
    /// The names of the moves. Blank names are ignored.
    pub moves: &'a [String],
}

/// How a species can have several moves together, or why it cannot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Explanation"))]
pub struct LearnResponse {
    /// Whether one Pokémon can have all the moves.
    pub possible: bool,
    /// The result in one sentence.
    pub summary: String,
    /// One learn method for each move that can be learned, by the move's name.
    #[serde(serialize_with = "serialize_pairs_as_map")]
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
    pub ways: Vec<(String, String)>,
    /// The constraints that the moves put on the other fields of the set.
    pub demands: Vec<String>,
    /// Moves that can each be learned, but not together.
    pub conflict: Vec<String>,
    /// The reasons that the combination is impossible.
    pub problems: Vec<ResolvedDiagnostic>,
    /// Bans that apply although the combination is possible.
    pub warnings: Vec<ResolvedDiagnostic>,
}

impl Workspace {
    /// Explains how a species can have several moves together, or why it cannot.
    ///
    /// # Errors
    /// Returns an error if the format cannot be used, or if there are more than [`MAX_LEARN_MOVE_COUNT`] moves.
    pub fn explain_moves(&self, request: LearnRequest<'_>) -> Result<LearnResponse, CommandError> {
        check_limit("move count", request.moves.len() as u64, MAX_LEARN_MOVE_COUNT as u64)?;
        let dex = self.get_dex();
        let validator = self.get_validator(request.format, TeamKind::Complete)?;
        let move_names = request.moves.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
        let moves: Vec<_> = move_names.map(|name| Name::new(name, dex)).collect();
        let explanation = validator.explain_moves(&Name::new(request.species, dex), &moves);
        let convert_diagnostics = |diagnostics: Vec<Diagnostic>| diagnostics.into_iter().map(Into::into).collect();
        Ok(LearnResponse {
            possible: explanation.is_possible(),
            summary: explanation.summary,
            ways: explanation.learn_methods.into_iter().map(|(id, method)| (dex.get_name(id).into(), method)).collect(),
            demands: explanation.requirements,
            conflict: explanation.conflicting_moves.iter().map(|&id| dex.get_name(id).into()).collect(),
            problems: convert_diagnostics(explanation.problems),
            warnings: convert_diagnostics(explanation.warnings),
        })
    }
}

impl LearnResponse {
    /// Returns the explanation as lines of text.
    pub fn render_text(&self) -> String {
        let qualifier = if self.possible { "" } else { " alone" };
        let mut lines = vec![self.summary.clone()];
        lines.extend(self.ways.iter().map(|(move_name, method)| format!("  {move_name}{qualifier}: {method}")));
        lines.extend_from_slice(&self.demands);
        let mut text: String = lines.iter().map(|line| format!("{}\n", escape_control_characters(line))).collect();
        for diagnostic in self.problems.iter().chain(&self.warnings) {
            text.push_str(&MessageStyle::Short.format_diagnostic(diagnostic));
        }
        text
    }

    /// Returns the explanation as one line of JSON.
    pub fn render_json_line(&self) -> String {
        format_json_line(self)
    }
}

fn serialize_pairs_as_map<S: Serializer>(pairs: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
