//! One result of a check.

use dexsmith_diagnostic::Code;

pub(super) struct Finding {
    pub code: &'static Code,
    pub path: String,
    /// The JSON pointer of the value that the message is about.
    pub pointer: String,
    /// It contains no index, so that it identifies the same finding in the base checkout.
    pub message: String,
    pub hint: String,
}

impl Finding {
    pub fn new(code: &'static Code, path: String, pointer: String, message: String, hint: &str) -> Self {
        Self { code, path, pointer, message, hint: hint.into() }
    }
}
