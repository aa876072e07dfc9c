//! `list-formats` and `list-formats --rules`.

use dexsmith_dex::{Dex, Rule, RuleId};
use dexsmith_legality::{FormatError, Validator};
use dexsmith_random::{GenerateError, Generator};
use serde::Serialize;

use super::lookup::get_optional_name;
use crate::{
    error::CommandError,
    format_specifier::FormatSpecifier,
    workspace::{TeamKind, Workspace},
};

/// A format, and whether dexsmith supports it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Format"))]
pub struct FormatInfo {
    /// The ID, such as `gen9ou`.
    pub id: String,
    /// The display name, such as `[Gen 9] OU`.
    pub name: String,
    /// The section of Showdown's format list.
    pub section: Option<String>,
    /// The game, such as `gen9` or `champions`.
    pub game: String,
    /// The game type, such as `singles`.
    pub game_type: String,
    /// Whether the server generates the teams.
    pub supplies_teams: bool,
    /// Whether Showdown has removed the format.
    pub retired: bool,
    /// The reason that the format is not supported.
    pub refusal: Option<String>,
    /// The reason that results may differ from those of the Showdown that the data came from.
    pub warning: Option<String>,
}

/// A rule or ban that applies in a format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Rule"))]
pub struct RuleInfo {
    /// The rule in the syntax of custom rules, such as `Species Clause` or `-Uber`.
    pub text: String,
    /// The format or rule from which it is inherited.
    pub source: Option<String>,
}

impl Workspace {
    /// Returns every format, in Showdown's order.
    pub fn list_formats(&self) -> Vec<FormatInfo> {
        self.warn_if_validator_changed();
        let dex = self.get_dex();
        dex.list_formats().filter_map(|format| FormatInfo::from_id(format.id, dex)).collect()
    }

    /// Returns the rules and bans of `format`, including the inherited ones.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported, or if the hack does not apply to it.
    pub fn list_rules(&self, format: impl Into<FormatSpecifier>) -> Result<Vec<RuleInfo>, CommandError> {
        let validator = self.get_validator(format.into(), TeamKind::Complete)?;
        let get_name = |id: RuleId| self.get_dex().get_name(id).to_owned();
        Ok(validator
            .list_rule_lines()
            .map(|rule| RuleInfo { text: rule.text, source: rule.source_rule.map(get_name) })
            .collect())
    }
}

impl FormatInfo {
    pub(crate) fn from_id(id: RuleId, dex: &Dex) -> Option<Self> {
        let format = dex.get_current_row::<Rule>(id)?;
        let (refusal, warning) = match check_format_support(format, dex) {
            Ok(warning) => (None, warning.map(String::from)),
            Err(GenerateError::Format(FormatError::Unsupported { needs, .. })) => {
                (Some(format!("not supported yet: needs {needs}")), None)
            }
            Err(error) => (Some(error.to_string()), None),
        };
        Some(Self {
            id: dex.get_id_name(id).into(),
            name: dex.get_name(id).into(),
            section: get_optional_name(format.section, dex),
            game: get_optional_name(format.game, dex).unwrap_or_default(),
            game_type: get_optional_name(format.game_type, dex).unwrap_or_default(),
            supplies_teams: format.generator.is_some(),
            retired: format.is_retired.is_set(),
            refusal,
            warning,
        })
    }
}

/// Builds the generator or validator of `format`, and returns a warning if Showdown's logic for it has changed.
fn check_format_support(format: &Rule, dex: &Dex) -> Result<Option<&'static str>, GenerateError> {
    let format_id = dex.get_id_name(format.id);
    if format.generator.is_some() {
        return Ok(Generator::new(format_id, dex)?.has_logic_changed().then_some("Showdown's generator has changed"));
    }
    Validator::new(format_id, dex)?;
    Ok(dex.get_data_version().has_uncompared_validator().then_some("Showdown's validator has changed"))
}
