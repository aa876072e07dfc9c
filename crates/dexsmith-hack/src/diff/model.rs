//! The contents of a change list, independent of its output format.

use dexsmith_diagnostic::escape_control_characters;
use serde_json::Value;

pub(super) const STAT_NAMES: [&str; 6] = ["HP", "Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed"];
pub(super) const LEVEL_UP_MOVES_LABEL: &str = "Level-up moves";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Section {
    pub json_key: &'static str,
    pub title: &'static str,
    pub entities: Vec<DiffEntity>,
    /// The names of all entities in the new checkout, changed or not.
    pub all_names: Vec<String>,
}

/// The changes to a species, a move, an attacking type, the machines or the tutors.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct DiffEntity {
    pub name: String,
    pub status: EntityStatus,
    /// Set if any base stat changed.
    pub stats: Option<StatsChange>,
    pub fields: Vec<Change>,
    /// Each list's label, with the changes to its elements.
    pub lists: Vec<(&'static str, Vec<Change>)>,
    /// Search terms that are not displayed, such as a species' types.
    pub keywords: String,
    /// For a change that is stated once, the entities that have it.
    pub scope: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StatsChange {
    /// `None` for an added species.
    pub old_stats: Option<[u8; 6]>,
    pub new_stats: [u8; 6],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum EntityStatus {
    Added,
    Removed,
    #[default]
    Changed,
}

impl EntityStatus {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Changed => "changed",
        }
    }
}

/// A field or a list element, with its value in each checkout that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub name: String,
    pub old_value: Option<DiffValue>,
    pub new_value: Option<DiffValue>,
}

impl Change {
    pub fn get_kind(&self) -> ChangeKind {
        match (&self.old_value, &self.new_value) {
            (None, _) => ChangeKind::Gained,
            (_, None) => ChangeKind::Lost,
            _ => ChangeKind::Moved,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ChangeKind {
    Gained,
    Lost,
    /// The element is in both lists, with different values.
    Moved,
}

impl ChangeKind {
    pub const ALL: [Self; 3] = [Self::Gained, Self::Lost, Self::Moved];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Gained => "gained",
            Self::Lost => "lost",
            Self::Moved => "moved",
        }
    }
}

/// A value as display text and as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct DiffValue {
    /// One line, with control and bidirectional characters escaped.
    pub text: String,
    pub json: Value,
}

impl DiffValue {
    pub fn new(text: &str, json: impl Into<Value>) -> Self {
        Self { text: escape_control_characters(&text.replace('\n', " ")).into(), json: json.into() }
    }

    pub fn from_text(text: &str) -> Self {
        Self::new(text, text)
    }

    pub fn from_integer(integer: impl Into<i64>) -> Self {
        let integer = integer.into();
        Self::new(&integer.to_string(), integer)
    }

    pub fn from_names(names: Vec<String>, separator: &str) -> Self {
        let text = if names.is_empty() { "none".into() } else { names.join(separator) };
        Self::new(&text, names)
    }
}
