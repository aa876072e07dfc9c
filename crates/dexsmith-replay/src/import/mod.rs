//! Conversion of a log to a script.
//!
//! Each turn is converted to its short form and compiled. If the result differs from the log, the turn is written as
//! `exact`, with one event for each line.

mod event_builder;
pub(crate) mod file;
mod importer;
mod line_conversion;
pub(crate) mod log_lines;
mod merge_lines;
mod participants;
mod turn_builder;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnosed, Diagnostic};

use crate::limits::check_input_size;

/// Converts a Showdown replay to a script that compiles to the lines that a spectator receives.
///
/// `text` is a log, replay JSON, a JSON list of lines, a downloaded page, or the simulator's output.
pub fn import_replay(text: &str, dex: &Dex) -> Diagnosed<String> {
    convert_replay(text, dex)
        .map_or_else(Diagnosed::from, |script| Diagnosed { value: Some(script), diagnostics: Vec::new() })
}

fn convert_replay(text: &str, dex: &Dex) -> Result<String, Diagnostic> {
    check_input_size(text.len())?;
    let log = file::extract_log(text)?;
    let normalized_log;
    let mut lines = log_lines::split_lines(&log);
    if log_lines::needs_normalizing(&log, &lines) {
        normalized_log = log_lines::normalize_log(&log);
        lines = log_lines::split_lines(&normalized_log);
    }
    log_lines::check_battle(&lines, text)?;
    let mut script = String::with_capacity(2 * log.len());
    importer::write_script(&lines, dex, &mut script);
    script.push('\n');
    Ok(script)
}
