//! A compiled battle.

use std::{borrow::Cow, fmt};

use compact_str::CompactString;
use dexsmith_dex::ItemId;
use dexsmith_diagnostic::escape_json_controls;

use crate::protocol::{Command, GameType, Line};

/// A person's name, and the URL of their page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Link {
    /// The person's name.
    pub name: String,
    /// The URL, if the script gave one that starts with `http://` or `https://`.
    pub url: Option<String>,
}

/// Returns `true` if `url` is safe to use as a hyperlink.
pub(crate) fn is_http_url(url: &str) -> bool {
    url.split_once("://")
        .is_some_and(|(scheme, _)| scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https"))
}

/// A battler.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Battler {
    /// The battler's name and stats page.
    pub stats: Link,
    /// The number of fainted Pokémon at which the battler loses.
    pub team_size: usize,
    pub(crate) team: Vec<TeamRecord>,
}

/// A member of a script's team, at the end of the battle. A log shows only those that were sent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TeamRecord {
    pub name: CompactString,
    pub species: CompactString,
    pub initial_item: Option<ItemId>,
    pub participation: Participation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Participation {
    NotSent,
    Survived,
    Fainted,
}

/// A compiled battle, which can be rendered as JSON, text or an HTML page. `Display` writes the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Replay {
    /// The Showdown log, with a line break after each line.
    pub log: String,
    /// If `log` shows HP as percentages, the same lines with HP in points.
    pub(crate) exact_hp_log: Option<String>,
    /// The title, such as `[Gen 7] URPG 2v2 SM Public Preview`.
    pub format: String,
    pub(crate) game_type: GameType,
    /// The script describes an existing log, so a set without an item may hold one.
    pub(crate) is_imported: bool,
    /// The generation, from 1 to 9.
    pub generation: i64,
    /// The two to four battlers, from `battler1`.
    pub battlers: Vec<Battler>,
    /// The referee's name and log.
    pub referee: Link,
}

impl Replay {
    /// Returns the battler's name, followed in a multi battle by the partner's, as in a `win` line.
    pub(crate) fn format_team_name(&self, side: usize) -> Cow<'_, str> {
        let get_name = |side: usize| self.battlers.get(side).map_or("", |battler| &battler.stats.name);
        match self.game_type.find_ally_side(side) {
            Some(ally_side) => format!("{} & {}", get_name(side), get_name(ally_side)).into(),
            None => get_name(side).into(),
        }
    }

    /// Returns the side that a `win` line with `team_name` names first.
    pub(crate) fn find_winning_side(&self, team_name: &str) -> Option<usize> {
        (0..self.battlers.len()).find(|&side| self.format_team_name(side) == team_name)
    }

    /// Returns one line of JSON in the format of Showdown's replay site.
    ///
    /// `id` ends in a hash of the log. `uploadtime` is the time of the log's first `t:` line, or 0.
    pub fn to_json(&self) -> String {
        let format_id: String = dexsmith_dex::normalize_name(&self.format).collect();
        let id_prefix = if format_id.is_empty() { "battle" } else { &format_id };
        // 53 bits, so that JavaScript can parse the number exactly.
        let log_hash = xxhash_rust::xxh3::xxh3_64(self.log.as_bytes()) >> 11;
        let mut timestamp_lines = self.log.lines().filter(|line| Command::Timestamp.matches_line(line));
        let upload_time = timestamp_lines.find_map(|line| Line::new(line).get_text_from(0).parse::<u64>().ok());
        let replay = serde_json::json!({
            "id": format!("{id_prefix}-{log_hash}"),
            "format": self.format,
            "players": self.battlers.iter().map(|battler| &battler.stats.name).collect::<Vec<_>>(),
            "log": self.log,
            "uploadtime": upload_time.unwrap_or(0),
            "views": 0,
            "formatid": format_id,
            "rating": null,
            "private": 0,
            "password": null,
        });
        format!("{}\n", escape_json_controls(&replay.to_string()))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.log)
    }
}
