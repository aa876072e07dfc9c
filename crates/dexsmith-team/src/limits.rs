//! Limits on the size of the input.

use dexsmith_diagnostic::{Diagnostic, Span};

use crate::codes;

/// The maximum size of one team, one line of teams or one web page.
pub const MAX_TEAM_BYTES: usize = 1 << 20;
/// The maximum size of a battle log, or of a JSON document that holds several teams.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;
/// The maximum number of sets in a team.
pub const MAX_SETS: usize = 1000;
/// The maximum nesting depth of JSON.
pub const MAX_JSON_DEPTH: usize = dexsmith_json::MAX_DEPTH;

/// Creates the error for input that exceeds `max_bytes`, which is one of the two limits above.
pub(crate) fn create_size_error(max_bytes: usize, span: Span) -> Diagnostic {
    let subject = match max_bytes {
        MAX_TEAM_BYTES => "one team, one line of teams or one web page",
        _ => "a JSON document or a battle log",
    };
    Diagnostic::error(codes::OVER_LIMIT, span, format!("{subject} may be {} MiB at most", max_bytes >> 20))
}
