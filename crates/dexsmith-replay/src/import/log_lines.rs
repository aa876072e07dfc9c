//! Reduction of a log to the lines that a spectator receives.

use dexsmith_diagnostic::{Diagnostic, Span, count_lines};
use dexsmith_json::DelimiterScanner;

use super::file::{create_missing_log_error, create_several_battles_error};
use crate::{
    limits::{LogSize, MAX_LINE_COUNT, create_long_name_error},
    protocol::{Command, filter_lines, find_long_name, needs_sanitizing, sanitize_line},
};

/// Returns the lines that are not blank, up to one more than [`MAX_LINE_COUNT`].
pub(crate) fn split_lines(log: &str) -> Vec<&str> {
    let mut lines = Vec::with_capacity(count_lines(log.as_bytes()).min(MAX_LINE_COUNT) + 1);
    let mut start = 0;
    for end in DelimiterScanner::new(log, *b"\n\r").chain([log.len()]) {
        let line = &log[start..end];
        start = end + 1;
        if line.starts_with('|') || !line.trim().is_empty() {
            lines.push(line);
            if lines.len() > MAX_LINE_COUNT {
                break;
            }
        }
    }
    lines
}

/// Returns `false` if [`normalize_log`] would leave the `lines` of `log` unchanged.
pub(crate) fn needs_normalizing(log: &str, lines: &[&str]) -> bool {
    let is_unusual = |line: &&str| {
        !line.starts_with('|')
            || Command::Split.matches_line(line)
            || Command::Request.matches_line(line)
            || is_padded(line)
    };
    lines.len() > MAX_LINE_COUNT || lines.iter().any(is_unusual) || needs_sanitizing(log)
}

/// Removes the simulator's framing and private lines, code fences, padding, a title and a footer. Sanitizes all but
/// free text.
///
/// A footer is plain text after a blank line or a fence. Plain text directly after a protocol line is a room notice.
#[cold]
pub(crate) fn normalize_log(log: &str) -> String {
    let list_lines = || log.lines().flat_map(|line| line.split('\r'));
    let has_padding = list_lines().take(MAX_LINE_COUNT).any(is_padded);
    let mut lines = list_lines().map(|line| if has_padding { line.trim() } else { line });
    let mut output = String::with_capacity(log.len());
    let mut line_count = 0;
    let mut log_end = 0;
    let mut is_after_gap = false;
    let mut is_private_chunk = false;
    while let Some(line) = lines.next() {
        let kept_line = match line {
            // The simulator starts each chunk of output with its type, and only `update` is public.
            "update" | "sideupdate" | "end" | "requesteddata" => {
                is_private_chunk = line != "update";
                continue;
            }
            // The versions for a spectator, each player and the server follow. Simulators wrote this until 2019.
            "|split" => {
                let spectator_line = lines.next().unwrap_or_default();
                lines.nth(2);
                spectator_line
            }
            // The player's version follows, and then the public version, which can be empty.
            _ if Command::Split.matches_line(line) => {
                lines.find(|line| !line.trim().is_empty());
                continue;
            }
            _ => line,
        };
        let is_protocol_line = kept_line.starts_with('|');
        if is_private_chunk || is_omitted(kept_line) || (output.is_empty() && !is_protocol_line) {
            // A private chunk has one message. The line after it is public even if no `update` was copied.
            is_private_chunk &= !is_protocol_line;
            is_after_gap = true;
            continue;
        }
        output.extend([&sanitize_line(kept_line), "\n"]);
        line_count += 1;
        if line_count > MAX_LINE_COUNT {
            return output;
        }
        is_after_gap &= !is_protocol_line;
        if !is_after_gap {
            log_end = output.len();
        }
    }
    output.truncate(log_end);
    output
}

/// Returns `true` for a blank line, a code fence, a room id, a simulator command or a request. The last two contain
/// a player's team.
fn is_omitted(line: &str) -> bool {
    const PREFIXES: [&str; 9] = ["```", "[code]", "[/code]", ">battle-", ">start", ">player", ">p1", ">p2", ">version"];
    if line.starts_with('|') {
        return Command::Request.matches_line(line);
    }
    line.trim().is_empty() || PREFIXES.iter().any(|prefix| line.starts_with(prefix))
}

/// Returns `true` if an editor or a forum has added spaces around `line`. Only some commands can show this, because
/// a nickname or a chat message can end in a space.
#[inline]
fn is_padded(line: &str) -> bool {
    use Command::{BattleStart, GameType, Gen, Player, Poke, Switch, TeamPreview, TeamSize, Turn, Upkeep, Win};
    const COMMANDS: [Command; 11] =
        [BattleStart, Upkeep, Turn, Gen, GameType, TeamSize, Poke, TeamPreview, Switch, Player, Win];
    if let [b'|', .., b'!'..=b'~'] = line.as_bytes() {
        return false;
    }
    let trimmed = line.trim();
    trimmed.len() < line.len() && (trimmed == "|" || COMMANDS.iter().any(|command| command.matches_line(trimmed)))
}

/// Checks that `lines` are one battle within the limits. `file_text` is the file that they came from.
pub(super) fn check_battle(lines: &[&str], file_text: &str) -> Result<(), Diagnostic> {
    let mut size = LogSize { byte_count: 0, line_count: lines.len(), turn_count: 0 };
    let mut has_started = false;
    let mut has_ended = false;
    for &line in lines {
        size.byte_count += line.len() + 1;
        size.turn_count += usize::from(Command::Turn.matches_line(line));
        has_ended |= has_started && (Command::Win.matches_line(line) || line == "|tie");
        if line == "|start" {
            if has_ended {
                return Err(create_several_battles_error(Span::default()));
            }
            has_started = true;
        }
        if let Some(name) = find_long_name(line) {
            return Err(*create_long_name_error(name, Span::from_substring(file_text, name).unwrap_or_default()));
        }
    }
    size.check_limits(Span::default())?;
    if filter_lines(lines, [Command::Player, Command::Switch, Command::BattleStart]).next().is_none() {
        return Err(create_missing_log_error(file_text, "the log has no `player`, `switch` or `start` line"));
    }

    Ok(())
}
