//! Extracts each player's team from a replay.
//!
//! [`observer`] records what each appearance of a Pokémon on the field reveals. [`attribution`] assigns those
//! observations to team members at the end, when it is known which appearances may have been an Illusion.

mod attribution;
mod observation;
mod observer;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span};
use dexsmith_team::{Team, TeamMetadata};
use strum::IntoStaticStr;

use self::{attribution::build_revealed_team, observer::Observer};
use crate::{
    codes,
    import::{file, log_lines},
    limits::{MAX_LINE_COUNT, check_input_size},
    protocol::{Command, Line, PLAYER_IDS},
};

/// How a battle ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "the names are the results")]
pub enum BattleResult {
    Win,
    Loss,
    Tie,
    Unfinished,
}

/// Where a replay shows a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TeamSource {
    /// An open team sheet.
    Sheet,
    /// Team Preview and the events of the battle.
    Revealed,
}

/// One player's team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExtractedTeam {
    /// The team. Its name is the player's, and its format is the battle's.
    pub team: Team,
    /// The player's ID in the log, such as `p1`.
    pub side: &'static str,
    /// The player's rating before the battle.
    pub rating: Option<u32>,
    /// The result for this player.
    pub result: BattleResult,
    /// Where the team comes from.
    pub source: TeamSource,
}

#[derive(Default)]
struct PlayerHeader<'a> {
    name: &'a str,
    rating: Option<u32>,
    sheet: &'a str,
}

/// Returns the teams of each battle in `text`, which is a log, replay JSON or a downloaded page.
pub fn extract_teams(text: &str, dex: &Dex) -> Result<Vec<ExtractedTeam>, Diagnostic> {
    check_input_size(text.len())?;
    let log = file::extract_log(text)?;
    let normalized_log;
    let mut lines = log_lines::split_lines(&log);
    if log_lines::needs_normalizing(&log, &lines) {
        normalized_log = log_lines::normalize_log(&log);
        lines = log_lines::split_lines(&normalized_log);
    }
    if lines.len() > MAX_LINE_COUNT {
        let message = format!("a replay may have {MAX_LINE_COUNT} lines at most");
        return Err(Diagnostic::error(codes::UNREADABLE_BATTLE, Span::default(), message));
    }
    let mut teams = Vec::new();
    let mut remaining_lines = lines.as_slice();
    while !remaining_lines.is_empty() {
        let line_count = extract_battle(remaining_lines, dex, &mut teams);
        remaining_lines = &remaining_lines[line_count..];
    }
    if teams.is_empty() {
        return Err(file::create_missing_log_error(text, "the input contains no battle that shows a Pokémon"));
    }
    Ok(teams)
}

/// Appends the teams of the first battle in `lines`, and returns the number of its lines.
fn extract_battle(lines: &[&str], dex: &Dex, teams: &mut Vec<ExtractedTeam>) -> usize {
    let mut observer = Observer::new(dex);
    let mut players: [PlayerHeader<'_>; PLAYER_IDS.len()] = Default::default();
    let mut last_line = Line::default();
    let mut line_count = 0;
    for text in lines {
        let line = Line::new(text);
        let find_side = || PLAYER_IDS.iter().position(|&id| id == line.get_field(0));
        if line.command == Command::GameType && !observer.appearances.is_empty() {
            break;
        }
        line_count += 1;
        match line.command {
            Command::Win | Command::Tie => {
                last_line = line;
                break;
            }
            // A player who leaves gets a line with no name.
            Command::Player if !line.get_field(1).is_empty() => {
                if let Some(side) = find_side() {
                    players[side].name = line.get_field(1);
                    players[side].rating = players[side].rating.or(line.get_field(3).parse().ok());
                }
            }
            _ if line.command_name == "showteam" => {
                if let Some(side) = find_side() {
                    players[side].sheet = line.get_text_from(1);
                }
            }
            _ => observer.observe_line(&line),
        }
    }
    let format = TeamMetadata::resolve_format_name(observer.format_name, dex);
    for (side, player) in players.iter().enumerate() {
        let sheet = if player.sheet.is_empty() { None } else { Team::unpack(player.sheet, dex).ok() };
        let source = if sheet.is_some() { TeamSource::Sheet } else { TeamSource::Revealed };
        let mut team = sheet.unwrap_or_else(|| build_revealed_team(&observer, side));
        // A player with no revealed Pokémon still has a result, unless these lines are not a battle.
        if team.sets.is_empty() && (player.name.is_empty() || observer.format_name.is_empty()) {
            continue;
        }
        team.metadata = TeamMetadata { name: player.name.into(), format: format.clone(), ..TeamMetadata::default() };
        let winners = last_line.get_text_from(0);
        let result = match last_line.command {
            Command::Win if winners == player.name || winners.split(" & ").any(|name| name == player.name) => {
                BattleResult::Win
            }
            Command::Win => BattleResult::Loss,
            Command::Tie => BattleResult::Tie,
            _ => BattleResult::Unfinished,
        };
        teams.push(ExtractedTeam { team, side: PLAYER_IDS[side], rating: player.rating, result, source });
    }
    line_count
}
