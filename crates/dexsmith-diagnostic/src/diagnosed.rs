//! Containers that pair diagnostics with a file or with a result.

use std::fmt;

use crate::{Diagnostic, Source, TextFormat};

/// The diagnostics of one file. `Display` uses the short message format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileDiagnostics {
    /// The path of the file.
    pub path: String,
    /// The text that the spans refer to.
    pub text: String,
    /// The errors and warnings.
    pub diagnostics: Vec<Diagnostic>,
}

impl FileDiagnostics {
    /// Returns `true` if any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Appends every diagnostic to `output`, with `display_path` as the file name.
    pub fn render_diagnostics(&self, display_path: &str, format: TextFormat, output: &mut String) {
        let source = Source::new(display_path, &self.text);
        for diagnostic in &self.diagnostics {
            source.render_diagnostic(diagnostic, format, output);
        }
    }
}

impl fmt::Display for FileDiagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut output = String::new();
        self.render_diagnostics(&self.path, TextFormat::Short, &mut output);
        formatter.write_str(&output)
    }
}

/// The result of an operation, with its diagnostics. `D` is [`FileDiagnostics`] if the operation reads several files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosed<T, D = Diagnostic> {
    /// The result, or `None` if there was an error.
    pub value: Option<T>,
    /// The errors and warnings.
    pub diagnostics: Vec<D>,
}

impl<T, D> Diagnosed<T, D> {
    /// Applies `transform` to the value and keeps the diagnostics.
    pub fn map_value<U>(self, transform: impl FnOnce(T) -> U) -> Diagnosed<U, D> {
        Diagnosed { value: self.value.map(transform), diagnostics: self.diagnostics }
    }

    /// Returns the value and its warnings.
    ///
    /// # Errors
    /// Returns all diagnostics if there is no value.
    pub fn into_result(self) -> Result<(T, Vec<D>), Vec<D>> {
        match self.value {
            Some(value) => Ok((value, self.diagnostics)),
            None => Err(self.diagnostics),
        }
    }
}

impl<T> From<Diagnostic> for Diagnosed<T> {
    fn from(error: Diagnostic) -> Self {
        Self { value: None, diagnostics: vec![error] }
    }
}
