//! `list-options`.

use dexsmith_repair::{OptionField, list_options};
use dexsmith_team::{Reader, Team};
use serde::Serialize;
use strum::{EnumString, VariantNames};

use super::repairer::TeamRepairer;
use crate::{
    error::CommandError,
    report::format_json_line,
    resolved_diagnostic::ResolvedDiagnostic,
    team_input::{TeamInput, create_input_error},
};

/// A field whose legal values can be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[allow(missing_docs, reason = "each variant is the set's field of the same name")]
pub enum OptionFieldName {
    Species,
    Item,
    Ability,
    Move,
    Nature,
    TeraType,
}

/// Selects the field whose values are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListOptionsRequest {
    /// The 0-based index of the set. For the species, the set count selects a new set.
    pub slot: usize,
    /// The field of that set.
    pub field: OptionFieldName,
    /// The 0-based index of the move to replace. Without it, a move is appended.
    pub index: Option<usize>,
    /// Also lists the rejected values, which takes longer.
    pub includes_rejected: bool,
}

/// The values of one field, in Showdown's order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListOptionsResponse {
    /// The values that add no problem to the team.
    pub allowed: Vec<String>,
    /// The other values, if they were requested.
    pub rejected: Vec<RejectedOption>,
    /// The parser's warnings.
    #[serde(skip)]
    pub warnings: Vec<ResolvedDiagnostic>,
}

/// A value that adds a problem to the team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RejectedOption {
    /// The value.
    pub name: String,
    /// The code of the problem.
    pub code: &'static str,
    /// The description of the problem.
    pub message: String,
}

impl ListOptionsResponse {
    /// Returns the response as one line of JSON.
    pub fn render_json_line(&self) -> String {
        format_json_line(self)
    }
}

impl ListOptionsRequest {
    fn select_field(self) -> Result<OptionField, CommandError> {
        Ok(match (self.field, self.index) {
            (OptionFieldName::Move, index) => index.map_or(OptionField::NewMove, OptionField::Move),
            (_, Some(_)) => return Err(CommandError::InvalidArgument("`index` requires the field move".into())),
            (OptionFieldName::Species, _) => OptionField::Species,
            (OptionFieldName::Item, _) => OptionField::Item,
            (OptionFieldName::Ability, _) => OptionField::Ability,
            (OptionFieldName::Nature, _) => OptionField::Nature,
            (OptionFieldName::TeraType, _) => OptionField::TeraType,
        })
    }
}

impl TeamRepairer {
    /// Lists the values of a field that add no problem to the team. Blank text is a team with no sets.
    ///
    /// # Errors
    /// Returns an error if `input` is not exactly one team, or if the team has no such set or move.
    pub fn list_options(
        &self,
        input: TeamInput<'_>,
        request: ListOptionsRequest,
    ) -> Result<ListOptionsResponse, CommandError> {
        let dex = self.get_dex();
        let empty_team = Team::default();
        let input = match input {
            TeamInput::Text(text) if text.trim().is_empty() => TeamInput::Parsed(&empty_team),
            input => input,
        };
        let mut storage = Team::default();
        let (team, warnings) = input.parse_team(&mut Reader::new(dex), &mut storage).map_err(create_input_error)?;
        let validator = self.repairer.get_validator();
        let options = list_options(validator, team, request.slot, request.select_field()?)
            .map_err(|error| CommandError::InvalidArgument(error.to_string()))?;
        let mut response = ListOptionsResponse { warnings: input.resolve_diagnostics(warnings), ..Default::default() };
        for option in options {
            let format_name = || option.edit.format_value(dex).unwrap_or_default();
            match &option.problem {
                None => response.allowed.push(format_name()),
                Some(problem) if request.includes_rejected => {
                    let message = validator.describe(problem).message;
                    response.rejected.push(RejectedOption { name: format_name(), code: problem.get_code(), message });
                }
                Some(_) => {}
            }
        }
        Ok(response)
    }
}
