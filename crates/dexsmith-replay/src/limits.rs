//! Size limits. Together they keep the memory use of any input below 1 GB.

use dexsmith_diagnostic::{Diagnostic, Span, quote_text};

use crate::{codes, diagnostics::create_error};

/// The maximum size of a script or a replay file.
pub const MAX_INPUT_BYTES: usize = 64 << 20;
/// The maximum size of a battle's log.
pub(crate) const MAX_LOG_BYTES: usize = 16 << 20;
/// The maximum number of lines in a log, and of elements in one list of a script.
pub(crate) const MAX_LINE_COUNT: usize = 200_000;
/// The maximum number of turns. Showdown ends a battle after 1,000.
pub(crate) const MAX_TURN_COUNT: usize = 10_000;
/// The maximum size of a name, or of any other field that is not free text. Showdown allows 18 characters.
pub(crate) const MAX_NAME_BYTES: usize = 256;
/// The maximum number of JSON values in a script. A value takes up to 170 bytes of memory.
pub(crate) const MAX_VALUE_COUNT: usize = 4_000_000;
/// The maximum number of words in the line syntax, and on one of its lines.
pub(crate) const MAX_WORD_COUNT: usize = 1_000_000;
pub(crate) const MAX_LINE_WORD_COUNT: usize = 200;
/// The maximum number of diagnostics for one script. Each can cost a search for similar names.
pub(crate) const MAX_DIAGNOSTIC_COUNT: usize = 500;
/// The maximum number of Pokémon on one side. Resolving a name searches them all.
pub(crate) const MAX_TEAM_SIZE: usize = 1000;
pub(crate) const MAX_HP: i64 = 1_000_000_000;
/// The maximum size of a team that is given as text.
pub(crate) const MAX_TEAM_TEXT_BYTES: usize = 1 << 20;

/// Checks the size of a script or a replay file.
///
/// # Errors
/// Returns `unreadable-battle` if `byte_count` exceeds [`MAX_INPUT_BYTES`].
pub fn check_input_size(byte_count: usize) -> Result<(), Diagnostic> {
    if byte_count > MAX_INPUT_BYTES {
        let message = format!("the input exceeds the limit of {} MiB", MAX_INPUT_BYTES >> 20);
        return Err(Diagnostic::error(codes::UNREADABLE_BATTLE, Span::default(), message));
    }
    Ok(())
}

/// The quantities of a log that are limited.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LogSize {
    pub byte_count: usize,
    pub line_count: usize,
    pub turn_count: usize,
}

impl LogSize {
    /// Returns an error at `span` for the first limit that the log exceeds.
    #[inline]
    pub fn check_limits(self, span: Span) -> Result<(), Diagnostic> {
        if self.turn_count > MAX_TURN_COUNT {
            Err(create_log_limit_error(MAX_TURN_COUNT, "turns", span))
        } else if self.line_count > MAX_LINE_COUNT {
            Err(create_log_limit_error(MAX_LINE_COUNT, "log lines", span))
        } else if self.byte_count > MAX_LOG_BYTES {
            Err(create_log_limit_error(MAX_LOG_BYTES >> 20, "MiB of log", span))
        } else {
            Ok(())
        }
    }
}

#[cold]
fn create_log_limit_error(limit: usize, unit: &str, span: Span) -> Diagnostic {
    Diagnostic::error(codes::UNREADABLE_BATTLE, span, format!("the battle exceeds the limit of {limit} {unit}"))
        .with_hint("split it into several battles")
}

/// Returns the error for a `name` that exceeds [`MAX_NAME_BYTES`].
#[cold]
pub(crate) fn create_long_name_error(name: &str, span: Span) -> Box<Diagnostic> {
    let message =
        format!("{} has {} bytes, and the limit for a name is {MAX_NAME_BYTES}", quote_text(name), name.len());
    create_error(codes::BAD_TEXT, span, message, "shorten it")
}
