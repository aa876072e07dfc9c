//! The serialized form of a change and of a suggested fix.

use std::collections::BTreeMap;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Severity, Span};
use dexsmith_legality::{Applicability, Problem, SetEdit, Suggestion, Validator};
use dexsmith_repair::{Change, ChangeReason, Repairer};
use dexsmith_team::{Set, SetField, Team};
use serde::Serialize;

use crate::{
    codes::{INCOMPLETE_TEAM, STAT_POINTS},
    resolved_diagnostic::{FieldName, ResolvedDiagnostic, TeamLocation},
};

/// One changed field of a repaired team. An added or removed set is one change of its species.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Change"))]
pub struct TeamChange {
    /// The 0-based index of the set in the input. Added sets are numbered after the input's.
    pub slot: usize,
    /// The field of that set.
    pub field: FieldName,
    /// The 0-based index of the move in the input, if `field` is `move`.
    pub index: Option<usize>,
    /// The input's value as export text writes it, if it had one.
    pub old: Option<String>,
    /// The new value, unless it was removed.
    pub new: Option<String>,
    /// The code of the reason.
    pub code: &'static str,
    /// The description of the reason.
    pub message: String,
}

/// An edit of one field that resolves a problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Fix"))]
pub struct SuggestedFix {
    /// The field to edit, in the problem's set.
    pub field: FieldName,
    /// The 0-based index of the move, if `field` is `move`.
    pub index: Option<usize>,
    /// The new value as export text writes it, unless the edit removes the value.
    pub new: Option<String>,
    /// `true` if the rules determine the new value, and `false` if it is a heuristic choice.
    pub safe: bool,
    /// The edit as an instruction, such as `replace Spore with Protect`.
    pub description: String,
}

/// A problem with its suggested fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProblemFix {
    /// The problem.
    pub problem: ResolvedDiagnostic,
    /// The fix, unless the problem concerns the whole team or needs another species.
    pub fix: Option<SuggestedFix>,
}

/// Suggests fixes for the teams of any formats of one workspace. It keeps a repairer for each format.
#[derive(Debug, Default)]
pub struct FixFinder(BTreeMap<String, Repairer>);

impl FixFinder {
    /// Returns the fix for each of `problems`, which `validator` reported for `team`.
    pub fn list_fixes(
        &mut self,
        validator: &Validator,
        team: &Team,
        problems: &[Problem],
    ) -> Vec<Option<SuggestedFix>> {
        if problems.is_empty() {
            return Vec::new();
        }
        let repairer = self.0.entry(validator.format_full_name()).or_insert_with(|| Repairer::new(validator.clone()));
        SuggestedFix::list_fixes(repairer, team, problems)
    }
}

impl TeamChange {
    pub(super) fn list_changes(changes: &[Change], validator: &Validator) -> Vec<Self> {
        let format_value = |value: &Option<SetEdit>| value.as_ref()?.format_value(validator.get_game().get_dex());
        let mut team_changes = Vec::with_capacity(changes.len());
        for group in changes.chunk_by(|first, second| first.reason == second.reason) {
            let reason = describe_reason(&group[0].reason, validator);
            team_changes.extend(group.iter().map(|change| Self {
                slot: change.slot,
                field: change.field.into(),
                index: get_move_index(change.field),
                old: format_value(&change.old_value),
                new: format_value(&change.new_value),
                code: reason.code.name,
                message: reason.message.clone(),
            }));
        }
        team_changes
    }
}

impl SuggestedFix {
    /// Returns the fix for each of `problems`, which the repairer's validator reported for `team`.
    pub(super) fn list_fixes(repairer: &Repairer, team: &Team, problems: &[Problem]) -> Vec<Option<Self>> {
        let dex = repairer.get_validator().get_game().get_dex();
        let suggestions = problems.iter().zip(repairer.suggest_fixes(team, problems));
        suggestions
            .map(|(problem, suggestion)| Some(Self::new(&suggestion?, team.sets.get(problem.slot?)?, dex)))
            .collect()
    }

    fn new(suggestion: &Suggestion, set: &Set, dex: &Dex) -> Self {
        let edit = &suggestion.edit;
        let field = edit.get_field();
        let new = edit.format_value(dex);
        let description = match edit {
            SetEdit::InsertMove(..) => describe_edit(field, None, new.as_deref()),
            SetEdit::TruncateMoves(move_count) => format!("keep only the first {move_count} moves"),
            _ => describe_edit(field, SetEdit::from_field(set, field).format_value(dex).as_deref(), new.as_deref()),
        };
        let safe = suggestion.applicability == Applicability::Safe;
        Self { field: field.into(), index: get_move_index(field), new, safe, description }
    }

    /// Returns `safe fix` or `heuristic fix`.
    pub fn get_label(&self) -> &'static str {
        if self.safe { "safe fix" } else { "heuristic fix" }
    }
}

fn get_move_index(field: SetField) -> Option<usize> {
    TeamLocation { slot: None, field: Some(field) }.get_move_index()
}

/// Formats the change of `field` from `old` to `new` as an instruction.
pub(super) fn describe_edit(field: SetField, old: Option<&str>, new: Option<&str>) -> String {
    match (field, old, new) {
        (SetField::Move(_) | SetField::Species, Some(old), Some(new)) => format!("replace {old} with {new}"),
        (SetField::Move(_) | SetField::Species, None, Some(new)) => format!("add {new}"),
        (SetField::Move(_) | SetField::Species, Some(old), None) => format!("remove {old}"),
        (_, _, Some(new)) => format!("set the {field} to {new}"),
        (_, _, None) => format!("remove the {field}"),
    }
}

/// Returns `reason` as a warning.
pub(super) fn describe_reason(reason: &ChangeReason, validator: &Validator) -> Diagnostic {
    match reason {
        ChangeReason::Problem(problem) => Diagnostic { severity: Severity::Warning, ..validator.describe(problem) },
        ChangeReason::Incomplete => Diagnostic::warning(INCOMPLETE_TEAM, Span::default(), "the team is incomplete"),
        ChangeReason::StatPoints => {
            Diagnostic::warning(STAT_POINTS, Span::default(), "the team has Champions stat points in place of EVs")
        }
    }
}
