//! A size-limited list of diagnostics.

use crate::{Code, Diagnostic, Severity};

const DEFAULT_MAX_COUNT: usize = 200;

/// Stores up to a maximum number of diagnostics, plus the first error even if warnings have filled the list.
/// Every error is counted, whether or not it is stored.
#[derive(Clone, Debug)]
pub struct DiagnosticCollector {
    diagnostics: Vec<Diagnostic>,
    max_count: usize,
    truncation_code: Option<&'static Code>,
    is_muted: bool,
    status: CollectorStatus,
}

/// The state that a checkpoint restores, besides the length of the list.
#[derive(Clone, Copy, Debug, Default)]
struct CollectorStatus {
    error_count: usize,
    has_stored_error: bool,
    is_truncated: bool,
}

/// A state that [`DiagnosticCollector::restore_checkpoint`] returns to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    stored_count: usize,
    status: CollectorStatus,
}

/// Creates a collector that stores 200 diagnostics.
impl Default for DiagnosticCollector {
    fn default() -> Self {
        Self::new(DEFAULT_MAX_COUNT)
    }
}

impl DiagnosticCollector {
    /// Creates a collector that stores `max_count` diagnostics. Does not allocate.
    #[inline]
    pub fn new(max_count: usize) -> Self {
        let status = CollectorStatus::default();
        Self { diagnostics: Vec::new(), max_count, truncation_code: None, is_muted: false, status }
    }

    /// Makes the collector store one warning with `code` in place of the first diagnostic that it discards.
    #[inline]
    #[must_use]
    pub fn with_truncation_warning(self, code: &'static Code) -> Self {
        Self { truncation_code: Some(code), ..self }
    }

    /// Adds `diagnostic`.
    #[cold]
    pub fn add_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.add_lazy_diagnostic(diagnostic.severity, || diagnostic);
    }

    /// Adds a diagnostic of `severity`. Calls `create_diagnostic` only if its result is needed, because a hint can
    /// cost a search for similar names.
    #[cold]
    pub fn add_lazy_diagnostic(&mut self, severity: Severity, create_diagnostic: impl FnOnce() -> Diagnostic) {
        let is_error = severity == Severity::Error;
        self.status.error_count += usize::from(is_error);
        if self.is_muted {
            return;
        }
        if !self.is_full() || (is_error && !self.status.has_stored_error) {
            self.status.has_stored_error |= is_error;
            self.diagnostics.push(create_diagnostic());
        } else if let Some(code) = self.truncation_code
            && !self.status.is_truncated
        {
            self.status.is_truncated = true;
            let message = format!("diagnostics after the first {} are not shown", self.max_count);
            self.diagnostics.push(Diagnostic::warning(code, create_diagnostic().span, message));
        }
    }

    /// Returns the number of errors added, including those that were not stored.
    #[inline]
    pub fn get_error_count(&self) -> usize {
        self.status.error_count
    }

    /// Returns `true` if an error was added.
    #[inline]
    pub fn has_errors(&self) -> bool {
        self.status.error_count > 0
    }

    /// Returns `true` if no diagnostic is stored.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.diagnostics.is_empty()
    }

    /// Returns `true` if the maximum number of diagnostics is stored.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.diagnostics.len() >= self.max_count
    }

    /// Returns `true` if the list is full and has an error, so the caller can skip the remaining input.
    #[inline]
    pub fn should_abort(&self) -> bool {
        self.status.has_stored_error && self.is_full()
    }

    /// Returns `true` if the collector counts errors but stores nothing.
    #[inline]
    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    /// Sets whether the collector is muted, and returns the previous setting.
    #[inline]
    pub fn set_muted(&mut self, is_muted: bool) -> bool {
        std::mem::replace(&mut self.is_muted, is_muted)
    }

    /// Returns the current state, without the muted setting.
    #[inline]
    pub fn create_checkpoint(&self) -> Checkpoint {
        Checkpoint { stored_count: self.diagnostics.len(), status: self.status }
    }

    /// Removes the diagnostics added since `checkpoint`, and restores the error count.
    #[inline]
    pub fn restore_checkpoint(&mut self, checkpoint: Checkpoint) {
        self.diagnostics.truncate(checkpoint.stored_count);
        self.status = checkpoint.status;
    }

    /// Removes all diagnostics and resets the error count. Keeps the allocation and the settings.
    #[inline]
    pub fn clear(&mut self) {
        self.diagnostics.clear();
        self.status = CollectorStatus::default();
    }

    /// Returns the stored diagnostics in insertion order.
    #[inline]
    pub fn as_slice(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Returns the stored diagnostics, for sorting or for editing their text.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [Diagnostic] {
        &mut self.diagnostics
    }

    /// Consumes the collector and returns the stored diagnostics.
    #[inline]
    pub fn into_vec(self) -> Vec<Diagnostic> {
        self.diagnostics
    }
}

impl Extend<Diagnostic> for DiagnosticCollector {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        for diagnostic in diagnostics {
            self.add_diagnostic(diagnostic);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Span;

    const CODE: &Code = &Code { name: "test", description: "" };

    fn create_error(message: &str) -> Diagnostic {
        Diagnostic::error(CODE, Span::default(), message)
    }

    fn create_warning(message: &str) -> Diagnostic {
        Diagnostic::warning(CODE, Span::default(), message)
    }

    fn list_messages(collector: &DiagnosticCollector) -> Vec<&str> {
        collector.as_slice().iter().map(|diagnostic| diagnostic.message.as_str()).collect()
    }

    #[test]
    fn stores_first_error_and_one_truncation_warning_when_full() {
        let mut collector = DiagnosticCollector::new(1).with_truncation_warning(CODE);
        collector.add_diagnostic(create_warning("a"));
        assert!(!collector.should_abort());
        collector.extend([create_error("b"), create_error("c"), create_warning("d")]);
        assert_eq!(list_messages(&collector), ["a", "b", "diagnostics after the first 1 are not shown"]);
        assert_eq!(collector.get_error_count(), 2);
        assert!(collector.should_abort());
    }

    #[test]
    fn counts_muted_errors_without_creating_them() {
        let mut collector = DiagnosticCollector::new(0);
        collector.set_muted(true);
        collector.add_lazy_diagnostic(Severity::Error, || panic!("a muted diagnostic was created"));
        assert!(collector.set_muted(false));
        collector.add_diagnostic(create_error("a"));
        assert_eq!(list_messages(&collector), ["a"]);
        assert_eq!(collector.get_error_count(), 2);
    }

    #[test]
    fn restores_checkpoint() {
        let mut collector = DiagnosticCollector::new(1);
        collector.add_diagnostic(create_warning("a"));
        let checkpoint = collector.create_checkpoint();
        collector.add_diagnostic(create_error("b"));
        collector.restore_checkpoint(checkpoint);
        assert!(!collector.has_errors());
        collector.add_diagnostic(create_error("c"));
        assert_eq!(list_messages(&collector), ["a", "c"]);
    }
}
