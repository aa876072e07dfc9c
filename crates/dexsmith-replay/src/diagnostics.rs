//! Shorthand for the diagnostics of a script, each of which has a hint.

use dexsmith_diagnostic::{Code, Diagnostic, DiagnosticCollector, Span};

/// The error is boxed so that a successful result stays small.
pub(crate) type ScriptResult<T> = Result<T, Box<Diagnostic>>;

#[cold]
pub(crate) fn create_error(
    code: &'static Code,
    span: Span,
    message: impl Into<String>,
    hint: impl Into<String>,
) -> Box<Diagnostic> {
    Box::new(Diagnostic::error(code, span, message).with_hint(hint))
}

pub(crate) trait ScriptDiagnostics {
    fn report_error(&mut self, code: &'static Code, span: Span, message: impl Into<String>, hint: impl Into<String>);

    fn report_warning(&mut self, code: &'static Code, span: Span, message: impl Into<String>, hint: impl Into<String>);

    /// Returns the value of `result`, or reports its error so that the caller can continue.
    fn report_failure<T>(&mut self, result: ScriptResult<T>) -> Option<T>;
}

impl ScriptDiagnostics for DiagnosticCollector {
    #[cold]
    fn report_error(&mut self, code: &'static Code, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.add_diagnostic(Diagnostic::error(code, span, message).with_hint(hint));
    }

    #[cold]
    fn report_warning(&mut self, code: &'static Code, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.add_diagnostic(Diagnostic::warning(code, span, message).with_hint(hint));
    }

    #[inline]
    fn report_failure<T>(&mut self, result: ScriptResult<T>) -> Option<T> {
        result.map_err(|error| self.add_diagnostic(*error)).ok()
    }
}
