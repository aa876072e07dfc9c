//! Why a rule list cannot be flattened into a table.

use dexsmith_dex::RuleId;

/// An error in a rule list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleError {
    /// The rules are valid, but need the named feature, which dexsmith does not implement.
    Unsupported(String),
    /// A rule is invalid, or conflicts with another.
    Invalid(Box<InvalidRule>),
}

/// The details of [`RuleError::Invalid`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InvalidRule {
    /// What is invalid.
    pub reason: String,
    /// A possible correction.
    pub hint: Option<String>,
    /// The index of the user's rule that causes the error, if known.
    pub(crate) input_index: Option<usize>,
    /// The rules involved, from which `input_index` can be inferred.
    pub(crate) related_rules: Vec<RuleId>,
}

impl RuleError {
    pub(crate) fn from_reason(reason: impl Into<String>) -> Self {
        Self::Invalid(Box::new(InvalidRule { reason: reason.into(), ..InvalidRule::default() }))
    }

    pub(crate) fn update_details(mut self, update: impl FnOnce(&mut InvalidRule)) -> Self {
        if let Self::Invalid(details) = &mut self {
            update(details);
        }
        self
    }

    pub(crate) fn with_hint(self, hint: impl Into<String>) -> Self {
        self.with_optional_hint(Some(hint.into()))
    }

    pub(crate) fn with_optional_hint(self, hint: Option<String>) -> Self {
        self.update_details(|details| details.hint = hint)
    }

    pub(crate) fn with_input_index(self, input_index: Option<usize>) -> Self {
        self.update_details(|details| details.input_index = input_index)
    }

    pub(crate) fn with_related_rule(self, rule: RuleId) -> Self {
        self.update_details(|details| details.related_rules.push(rule))
    }

    pub(crate) fn get_input_index(&self) -> Option<usize> {
        match self {
            Self::Invalid(details) => details.input_index,
            Self::Unsupported(_) => None,
        }
    }
}
