//! Errors in data files.

use std::fmt;

/// An error in a data file, displayed as `FILE: ENTRY: FIELD: REASON`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct PackError {
    /// The file's path, relative to the data directory.
    pub file: String,
    /// The error and its location in that file.
    pub cause: DecodeError,
}

impl PackError {
    /// Creates an error in `file`.
    pub fn new(file: impl Into<String>, cause: impl Into<DecodeError>) -> Self {
        Self { file: file.into(), cause: cause.into() }
    }
}

/// An error and its location within one data file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct DecodeError {
    /// The key of the top-level entry; `None` if the error concerns the entire file.
    pub entry: Option<String>,
    /// The keys of the fields that contain the value, outermost first.
    pub field_path: Vec<String>,
    /// What is invalid.
    pub kind: DecodeErrorKind,
}

impl DecodeError {
    pub(crate) fn with_entry(self, entry: &str) -> Self {
        Self { entry: Some(entry.into()), ..self }
    }

    pub(crate) fn with_outer_field(mut self, key: &str) -> Self {
        self.field_path.insert(0, key.into());
        self
    }
}

impl From<DecodeErrorKind> for DecodeError {
    fn from(kind: DecodeErrorKind) -> Self {
        Self { entry: None, field_path: Vec::new(), kind }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for key in self.entry.iter().chain(&self.field_path) {
            write!(formatter, "{key}: ")?;
        }
        self.kind.fmt(formatter)
    }
}

/// The reason that a data file is invalid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum DecodeErrorKind {
    #[error("{0}")]
    InvalidJson(String),
    #[error("expected {expected}, not {actual}")]
    UnexpectedValue { expected: String, actual: String },
    #[error("there is no such field")]
    UnknownField,
    #[error("there is no {noun} called `{name}`")]
    UnknownName { noun: &'static str, name: String },
    #[error("`{0}` is not a way to learn a move")]
    InvalidLearnSource(String),
    #[error("a name cannot be blank, or contain a bar, a quotation mark, a backslash or a control character")]
    InvalidName,
    #[error("a name needs a Latin letter or a digit")]
    NameWithoutId,
    #[error("the name has {0} bytes; the maximum is 255")]
    NameTooLong(usize),
    #[error("that is an alias of {0}")]
    AliasAsName(String),
    #[error("its prevos form a loop")]
    PrevoCycle,
    #[error("its parent `{0}` must be listed before it")]
    UndefinedParent(String),
    #[error("there is no data for the game `{0}`")]
    MissingGame(String),
    #[error("a layer has no such table")]
    UnknownTable,
    #[error("a pack has no capacity for another {0}")]
    MaskFull(&'static str),
    #[error("the count {0} exceeds the capacity of a pack's tables")]
    CapacityExceeded(usize),
}

pub(crate) type DecodeResult<T> = Result<T, DecodeError>;

/// Converts an index or a length to the integer type that the tables store it in.
pub(crate) fn narrow_index<T: TryFrom<usize>>(index: usize) -> DecodeResult<T> {
    index.try_into().map_err(|_| DecodeErrorKind::CapacityExceeded(index).into())
}
