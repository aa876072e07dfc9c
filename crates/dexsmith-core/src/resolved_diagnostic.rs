//! The serialized form of an error or warning, which every interface uses.

use std::{borrow::Cow, fmt};

use dexsmith_diagnostic::{Diagnostic, Severity, Source};
use dexsmith_team::SetField;
use serde::{Serialize, Serializer};
use strum::{EnumString, IntoStaticStr};

/// An error or warning, with its position resolved to lines and columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Problem"))]
pub struct ResolvedDiagnostic {
    /// A code that is stable between releases, such as `banned-move`.
    pub code: Cow<'static, str>,
    /// The 0-based index of the set, if a validation problem concerns one set.
    pub slot: Option<usize>,
    /// The field of that set.
    pub field: Option<FieldName>,
    /// The 0-based index of the move, if `field` is `move`.
    pub index: Option<usize>,
    /// The description of the problem.
    pub message: String,
    /// A suggested fix.
    pub hint: Option<String>,
    /// The path of the input, if it has one.
    pub file: Option<String>,
    /// The 1-based line on which the source range starts, if the input was text.
    pub line: Option<usize>,
    /// The 1-based column at which the source range starts, in Unicode code points.
    pub column: Option<usize>,
    /// The line on which the source range ends.
    pub end_line: Option<usize>,
    /// The column after the last character of the source range.
    pub end_column: Option<usize>,
    /// Whether it is an error or a warning.
    #[serde(serialize_with = "serialize_severity")]
    #[cfg_attr(feature = "typescript", ts(type = r#""error" | "warning""#))]
    pub severity: Severity,
}

/// The serialized name of a field of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each variant is the set's field of the same name")]
pub enum FieldName {
    Nickname,
    Species,
    Item,
    Ability,
    Move,
    Nature,
    Evs,
    Ivs,
    Gender,
    Shiny,
    Level,
    Happiness,
    Ball,
    HiddenPower,
    Gigantamax,
    DynamaxLevel,
    TeraType,
}

impl From<SetField> for FieldName {
    fn from(field: SetField) -> Self {
        match field {
            SetField::Nickname => Self::Nickname,
            SetField::Species => Self::Species,
            SetField::Item => Self::Item,
            SetField::Ability => Self::Ability,
            SetField::Move(_) => Self::Move,
            SetField::Nature => Self::Nature,
            SetField::Evs => Self::Evs,
            SetField::Ivs => Self::Ivs,
            SetField::Gender => Self::Gender,
            SetField::Shiny => Self::Shiny,
            SetField::Level => Self::Level,
            SetField::Happiness => Self::Happiness,
            SetField::Ball => Self::Ball,
            SetField::HiddenPower => Self::HiddenPower,
            SetField::Gigantamax => Self::Gigantamax,
            SetField::DynamaxLevel => Self::DynamaxLevel,
            SetField::TeraType => Self::TeraType,
        }
    }
}

/// The part of a team that a diagnostic concerns. The default is the whole team.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TeamLocation {
    pub slot: Option<usize>,
    pub field: Option<SetField>,
}

impl TeamLocation {
    pub fn get_move_index(self) -> Option<usize> {
        match self.field {
            Some(SetField::Move(move_index)) => Some(move_index),
            _ => None,
        }
    }
}

/// Converts a diagnostic that has no source text.
impl From<Diagnostic> for ResolvedDiagnostic {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            hint: diagnostic.hint,
            severity: diagnostic.severity,
            ..Self::new(diagnostic.code.name, diagnostic.message)
        }
    }
}

impl ResolvedDiagnostic {
    /// Creates an error with no hint and no position.
    pub fn new(code: impl Into<Cow<'static, str>>, message: impl Into<String>) -> Self {
        Self {
            code: code.into(),
            slot: None,
            field: None,
            index: None,
            message: message.into(),
            hint: None,
            file: None,
            line: None,
            column: None,
            end_line: None,
            end_column: None,
            severity: Severity::Error,
        }
    }

    /// Returns `true` for an error and `false` for a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Resolves the span of `diagnostic` in `source`. An empty `path` means that the input has no name.
    pub(crate) fn from_source(diagnostic: Diagnostic, path: &str, source: &Source<'_>) -> Self {
        let start = source.get_line_column(diagnostic.span);
        let end = source.get_end_line_column(diagnostic.span);
        Self {
            file: (!path.is_empty()).then(|| path.into()),
            line: Some(start.line),
            column: Some(start.column),
            end_line: Some(end.line),
            end_column: Some(end.column),
            ..diagnostic.into()
        }
    }

    pub(crate) fn with_team_location(self, location: TeamLocation) -> Self {
        Self {
            slot: location.slot,
            field: location.field.map(FieldName::from),
            index: location.get_move_index(),
            ..self
        }
    }
}

/// Writes `FILE:LINE: MESSAGE (HINT)`, without the parts that are absent.
impl fmt::Display for ResolvedDiagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(formatter, "{file}:{line}: ")?,
            (None, Some(line)) => write!(formatter, "line {line}: ")?,
            (_, None) => {}
        }
        formatter.write_str(&self.message)?;
        match &self.hint {
            Some(hint) => write!(formatter, " ({hint})"),
            None => Ok(()),
        }
    }
}

fn serialize_severity<S: Serializer>(severity: &Severity, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(severity.as_str())
}
