//! The diagnostic type, its code and its severity.

use std::fmt;

use crate::{Span, escape_control_characters};

/// A category of diagnostic. Its name is stable across releases, so programs can match on it.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Code {
    /// The identifier, such as `banned-move`.
    pub name: &'static str,
    /// The description in the manual.
    pub description: &'static str,
}

/// Declares [`Code`] constants and the list `ALL`. Each constant's doc comment is its description in the manual.
#[macro_export]
macro_rules! codes {
    ($($(#[doc = $doc:literal])+ $constant:ident = $name:literal;)+) => {
        $($(#[doc = $doc])+ pub const $constant: &$crate::Code = &$crate::Code { name: $name, description: concat!($($doc),+) };)+

        /// Every code of this module.
        pub const ALL: &[&$crate::Code] = &[$($constant),+];
    };
}

/// Whether a diagnostic makes the operation fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The operation fails.
    Error,
    /// The operation still succeeds.
    Warning,
}

impl Severity {
    /// Returns `error` or `warning`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// An error or a warning about a span of source text.
///
/// `Display` and [`Source::render_diagnostic`](crate::Source::render_diagnostic) escape control characters in the message and the hint.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    /// Whether the operation fails.
    pub severity: Severity,
    /// The category.
    pub code: &'static Code,
    /// The source text that the diagnostic refers to.
    pub span: Span,
    /// A one-line description of the problem.
    pub message: String,
    /// A one-line suggestion for a fix.
    pub hint: Option<String>,
}

impl Diagnostic {
    /// Creates an error without a hint.
    pub fn error(code: &'static Code, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, code, span, message: message.into(), hint: None }
    }

    /// Creates a warning without a hint.
    pub fn warning(code: &'static Code, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, span, message) }
    }

    /// Sets the hint.
    #[must_use]
    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Returns `true` if the severity is [`Severity::Error`].
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = escape_control_characters(&self.message);
        write!(formatter, "{}[{}]: {message}", self.severity.as_str(), self.code.name)?;
        if let Some(hint) = &self.hint {
            write!(formatter, " ({})", escape_control_characters(hint))?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostic {}
