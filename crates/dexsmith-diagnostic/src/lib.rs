//! Diagnostics with a source span, a stable code, a message and a hint.
//!
//! ```
//! use dexsmith_diagnostic::{Code, Diagnostic, TextFormat, Source, Span};
//!
//! const TYPO: Code = Code { name: "typo", description: "A word is misspelled." };
//! let diagnostic = Diagnostic::error(&TYPO, Span::new(7, 10), "unknown word").with_hint("did you mean the?");
//! let mut output = String::new();
//! Source::new("notes.txt", "one\nin teh end\n").render_diagnostic(&diagnostic, TextFormat::Short, &mut output);
//! assert_eq!(output, "notes.txt:2:4: error[typo]: unknown word (did you mean the?)\n");
//! ```

mod collector;
mod control_characters;
mod decode;
mod diagnosed;
mod diagnostic;
mod json_string;
mod message_text;
mod render;
mod source;
mod span;
mod suggestion;

pub use collector::{Checkpoint, DiagnosticCollector};
pub use control_characters::{
    contains_control_or_bidi, escape_control_characters, is_control_or_bidi, replace_control_characters,
};
pub use decode::decode_text;
pub use diagnosed::{Diagnosed, FileDiagnostics};
pub use diagnostic::{Code, Diagnostic, Severity};
pub use json_string::{escape_json_controls, push_json_string, push_json_text};
pub use message_text::{format_list, quote_text};
pub use render::TextFormat;
pub use source::{LineColumn, PositionCache, Source, count_lines};
pub use span::Span;
pub use suggestion::{find_closest_matches, format_suggestion};
