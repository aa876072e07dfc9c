//! The battlers, teams and rules that a log shows.

use bumpalo::Bump;
use dexsmith_dex::Dex;

use super::event_builder::{PartialObject, parse_canonical_integer};
use crate::{
    compile::get_default_nickname,
    limits::{MAX_HP, MAX_TEAM_SIZE},
    protocol::{Command, Line, MAX_SIDE_COUNT, PLAYER_IDS, ProtocolName, filter_lines, parse_leading_number},
    script::{
        BattlerKey, GameType, ICON_RANGE, Node, Object, PreviewKey, RefereeKey, RulesKey, SCHEMA_VERSION, ScriptKey,
        SetKey, allocate_list,
    },
};

/// A log has no referee and no stats pages, but a script requires them.
const PLACEHOLDER_REFEREE: &str = "Unknown";
const PLACEHOLDER_URL: &str = "about:blank";
const DEFAULT_TEAM_SIZE: usize = 6;
/// Logs that name no generation are from generation 6.
const DEFAULT_GENERATION: i64 = 6;

/// Returns a script with every property except `battle`. `header_lines` are the `lines` before `|start`.
pub(super) fn create_script_without_battle<'a>(
    lines: &[&'a str],
    header_lines: &[&'a str],
    dex: &Dex,
    arena: &'a Bump,
) -> PartialObject<'a> {
    let script = Object::new(ScriptKey::get_schema(), arena);
    let preview = Object::new(PreviewKey::get_schema(), arena);
    let (game_type, side_count) = find_game_type(header_lines);
    let mut team_sizes = Vec::new();
    for (side, team) in (0..side_count).zip(collect_teams(lines, dex, arena)) {
        let filter_side_lines =
            |command| filter_lines(header_lines, [command]).filter(move |line| line.get_field(0) == PLAYER_IDS[side]);
        let preview_sets = filter_side_lines(Command::Poke).take(MAX_TEAM_SIZE).map(|line| {
            let set = convert_details(line.get_field(1), arena);
            if line.get_field(2) == "item" { set.with_value(SetKey::Item, true) } else { set }
        });
        let preview_sets = allocate_list(arena, preview_sets);
        let mut minimum_team_size = DEFAULT_TEAM_SIZE;
        if !preview_sets.is_empty() {
            preview.set_value(PreviewKey::BATTLERS[side], preview_sets);
            minimum_team_size = preview_sets.len();
        }
        let stated_team_size = filter_side_lines(Command::TeamSize).find_map(|line| line.get_field(1).parse().ok());
        team_sizes.push(stated_team_size.unwrap_or(team.len().max(minimum_team_size)).to_string());
        let player_line = filter_side_lines(Command::Player).find(|line| !line.get_field(1).is_empty());
        let battler =
            create_battler(player_line.as_ref(), side, arena).with_value(BattlerKey::Team, allocate_list(arena, team));
        script.set_value(ScriptKey::BATTLERS[side], battler);
    }
    if !preview.get_keys().is_empty() {
        script.set_value(ScriptKey::Preview, preview);
    }
    let referee = Object::new(RefereeKey::get_schema(), arena)
        .with_value(RefereeKey::Name, PLACEHOLDER_REFEREE)
        .with_value(RefereeKey::Log, PLACEHOLDER_URL);
    script
        .with_value(ScriptKey::Referee, referee)
        .with_value(ScriptKey::Rules, create_rules(header_lines, game_type, &team_sizes.join("v"), arena))
        .with_value(ScriptKey::Version, SCHEMA_VERSION)
}

/// Returns the game type and the number of sides. Without a matching `gametype`, a third player implies a free-for-all.
fn find_game_type(header_lines: &[&str]) -> (GameType, usize) {
    let game_type_line = filter_lines(header_lines, [Command::GameType]).next();
    let mut game_type: GameType =
        game_type_line.and_then(|line| line.get_text_from(0).parse().ok()).unwrap_or_default();
    let player_sides = filter_lines(header_lines, [Command::Player])
        .filter_map(|line| PLAYER_IDS.iter().position(|&id| id == line.get_field(0)));
    let player_count = player_sides.max().map_or(0, |side| side + 1);
    if player_count > *game_type.get_side_counts().end() {
        game_type = GameType::FreeForAll;
    }
    (game_type, player_count.max(*game_type.get_side_counts().start()))
}

fn create_rules<'a>(header_lines: &[&'a str], game_type: GameType, size: &str, arena: &'a Bump) -> PartialObject<'a> {
    let find_value = |command| filter_lines(header_lines, [command]).next().map(|line| line.get_text_from(0));
    let format = find_value(Command::Tier).unwrap_or_default();
    let parse_format_generation = || format.strip_prefix("[Gen ")?.get(..1)?.parse().ok();
    let generation = find_value(Command::Gen).and_then(|text| text.parse().ok()).or_else(parse_format_generation);
    let rules = Object::new(RulesKey::get_schema(), arena)
        .with_value(RulesKey::Size, &*arena.alloc_str(size))
        .with_value(RulesKey::Style, "")
        .with_value(RulesKey::Generation, generation.unwrap_or(DEFAULT_GENERATION).clamp(1, 9))
        .with_value(RulesKey::Format, format);
    if game_type != GameType::default() {
        rules.set_value(RulesKey::GameType, <&str>::from(game_type));
    }
    rules
}

fn create_battler<'a>(player_line: Option<&Line<'a>>, side: usize, arena: &'a Bump) -> PartialObject<'a> {
    let name = player_line.map_or(["Player 1", "Player 2", "Player 3", "Player 4"][side], |line| line.get_field(1));
    let avatar = player_line.map_or("", |line| line.get_field(2));
    let rating = player_line.map_or("", |line| line.get_field(3));
    let icon = parse_canonical_integer(avatar).filter(|icon| ICON_RANGE.contains(icon));
    let battler = Object::new(BattlerKey::get_schema(), arena)
        .with_value(BattlerKey::Name, name)
        .with_value(BattlerKey::Stats, PLACEHOLDER_URL)
        .with_value(BattlerKey::Icon, icon.unwrap_or(0));
    if icon.is_none() {
        battler.set_value(BattlerKey::Avatar, avatar);
    }
    if !rating.is_empty() {
        battler.set_value(BattlerKey::Rating, parse_canonical_integer(rating).map_or(rating.into(), Node::from));
    }
    battler
}

/// Returns each Pokémon as it first appears. A repeated nickname is listed once, because a script would rename it.
fn collect_teams<'a>(lines: &[&'a str], dex: &Dex, arena: &'a Bump) -> [Vec<Node<'a>>; MAX_SIDE_COUNT] {
    let mut teams = [const { Vec::new() }; MAX_SIDE_COUNT];
    let mut nicknames = [const { Vec::new() }; MAX_SIDE_COUNT];
    for line in filter_lines(lines, [Command::Switch, Command::Drag, Command::Replace]) {
        let Some(ProtocolName { side, name, .. }) = ProtocolName::from_text(line.get_field(0)) else { continue };
        if nicknames[side].contains(&name) || nicknames[side].len() == MAX_TEAM_SIZE || name.trim().is_empty() {
            continue;
        }
        nicknames[side].push(name);
        let denominator = line.get_field(2).split_once('/').and_then(|(_, rest)| parse_leading_number(rest));
        let max_hp = denominator.map_or(100, |(number, _)| number as i64).clamp(1, MAX_HP);
        let set = convert_details(line.get_field(1), arena).with_value(SetKey::MaxHp, max_hp);
        if set.get_text(SetKey::Species).map(|species| get_default_nickname(species.trim(), dex)) != Some(name) {
            set.set_value(SetKey::Name, name);
        }
        teams[side].push(set.into());
    }
    teams
}

/// Converts a details field such as `Mew, L50, shiny` to a set.
fn convert_details<'a>(details: &'a str, arena: &'a Bump) -> PartialObject<'a> {
    let mut parts = details.split(", ");
    let set = Object::new(SetKey::get_schema(), arena).with_value(SetKey::Species, parts.next().unwrap_or_default());
    for part in parts {
        match part {
            "M" | "F" => set.set_value(SetKey::Gender, part),
            "shiny" => set.set_value(SetKey::Shiny, true),
            _ if let Some(level @ 1..=9999) = part.strip_prefix('L').and_then(parse_canonical_integer) => {
                set.set_value(SetKey::Level, level)
            }
            _ => {}
        }
    }
    set
}
