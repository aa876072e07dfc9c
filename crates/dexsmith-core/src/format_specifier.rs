//! The ways in which a request identifies a format.

use dexsmith_legality::FormatDefinition;

/// Identifies a format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FormatSpecifier {
    /// An ID, name or alias, optionally followed by `@@@` and custom rules.
    Name(String),
    /// A format that lists its own rules.
    Definition(Box<FormatDefinition>),
}

impl From<&str> for FormatSpecifier {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

impl From<String> for FormatSpecifier {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

impl From<FormatDefinition> for FormatSpecifier {
    fn from(definition: FormatDefinition) -> Self {
        Self::Definition(definition.into())
    }
}
