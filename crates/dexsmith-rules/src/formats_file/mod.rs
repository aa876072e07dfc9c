//! Loads a league's formats from a TOML file.

pub mod codes;
mod inheritance;
mod layer;
mod names;
mod parser;
mod source_text;
mod species_allowlist;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span};

use self::{
    inheritance::BaseResolver,
    layer::{CustomFormat, resolve_custom_formats},
    names::remove_invalid_names,
    parser::parse_format_entries,
    source_text::{describe_confusable_character, is_full_width},
};

/// The maximum size of a formats file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_FORMAT_COUNT: usize = 1000;

/// Returns a dex that also has the formats that `text` defines, or all the errors in `text`, in source order.
///
/// ```
/// use dexsmith_dex::Dex;
/// use dexsmith_rules::{Rules, with_formats};
///
/// let file = r#"
///     [[format]]
///     name = "Garden Cup"
///     base = "gen9ou"
///     rules = ["Force Monotype = Grass"]
///     bans = ["Rillaboom"]
/// "#;
/// let dex = with_formats(&Dex::builtin(), file).unwrap();
/// assert!(Rules::new("gardencup", &dex).is_ok());
///
/// let errors = with_formats(&Dex::builtin(), &file.replace("Rilla", "Rila")).unwrap_err();
/// assert_eq!(errors[0].hint.as_deref(), Some("did you mean Rillaboom?"));
/// ```
pub fn with_formats(dex: &Dex, text: &str) -> Result<Dex, Vec<Diagnostic>> {
    let create_limit_error = |span, message: String| Err(vec![Diagnostic::error(codes::LIMIT, span, message)]);
    if text.len() > MAX_FILE_BYTES {
        return create_limit_error(
            Span::default(),
            format!("a formats file may be {} MiB at most", MAX_FILE_BYTES >> 20),
        );
    }
    let mut diagnostics = Vec::new();
    let mut entries = parse_format_entries(text, &mut diagnostics);
    if let Some(excess_entry) = entries.get(MAX_FORMAT_COUNT) {
        let message = format!("this file has {} formats, and the limit is {MAX_FORMAT_COUNT}", entries.len());
        return create_limit_error(excess_entry.span, message);
    }
    remove_invalid_names(&mut entries, dex, &mut diagnostics);
    let resolver = BaseResolver::new(&entries, dex);
    let mut formats: Vec<_> =
        entries.iter().filter_map(|entry| CustomFormat::from_entry(entry, &resolver, dex, &mut diagnostics)).collect();
    match resolve_custom_formats(&mut formats, dex, &mut diagnostics) {
        Some(layered_dex) if diagnostics.is_empty() => Ok(layered_dex),
        _ => {
            add_full_width_hints(&mut diagnostics, text);
            diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
            Err(diagnostics)
        }
    }
}

/// A name with full-width characters looks correct, so a spelling suggestion would not help.
fn add_full_width_hints(diagnostics: &mut [Diagnostic], text: &str) {
    for diagnostic in diagnostics {
        if let Some(source_text) = text.get(diagnostic.span.start as usize..diagnostic.span.end as usize)
            && source_text.contains(is_full_width)
        {
            diagnostic.hint = describe_confusable_character(source_text);
        }
    }
}
