//! The heading of a post, and the closing summary for a referee's log.

use dexsmith_diagnostic::format_list;

use super::format::PostFormat;
use crate::{
    render::{display_state::DisplayState, labels::format_name_and_species},
    replay::{Participation, Replay},
};

pub(super) fn format_heading(replay: &Replay, display: &DisplayState, format: PostFormat) -> Vec<String> {
    let format_team = |first_side| {
        let links = display.list_team_sides(first_side).map(|side| format.format_link(&replay.battlers[side].stats));
        links.collect::<Vec<_>>().join(" & ")
    };
    let mut lines = vec![
        format.format_bold(&replay.format),
        display.list_teams().map(format_team).collect::<Vec<_>>().join(" vs. "),
        format.format_entry("Referee", &format.format_link(&replay.referee)),
    ];
    lines.extend(format.format_list("Rules", list_rule_names(display).map(|name| format.escape_text(name))));
    lines
}

pub(super) fn format_summary(
    replay: &Replay,
    display: &DisplayState,
    turn_count: usize,
    format: PostFormat,
) -> Vec<String> {
    let mut lines = vec![format.format_bold("Summary")];
    let rules = [replay.format.as_str()].into_iter().chain(list_rule_names(display)).filter(|name| !name.is_empty());
    lines.extend(format.format_list("Rules", rules.map(|name| format.escape_text(name))));
    for (side, side_state) in display.sides.iter().enumerate() {
        let label = format!("{}'s team", side_state.battler_name);
        lines.extend(format.format_list(&label, list_team_members(side, replay, display, format)));
    }
    lines.extend(
        describe_result(display, turn_count).map(|result| format.format_entry("Result", &format.escape_text(&result))),
    );
    lines
}

/// A clause is shown without its explanation, but the text after `Terrain:` is the value.
fn list_rule_names(display: &DisplayState) -> impl Iterator<Item = &str> {
    display.rules.iter().map(|rule| match rule.split_once(':') {
        Some((name, _)) if name != "Terrain" => name,
        _ => rule,
    })
}

fn list_team_members(side: usize, replay: &Replay, display: &DisplayState, format: PostFormat) -> Vec<String> {
    let team = &replay.battlers[side].team;
    let format_member = |name: &str, participation| {
        format.escape_text(name)
            + match participation {
                Participation::NotSent => " [not sent]",
                Participation::Survived => "",
                Participation::Fainted => " [fainted]",
            }
    };
    let mut members: Vec<_> = team
        .iter()
        .map(|member| format_member(&format_name_and_species(&member.name, &member.species), member.participation))
        .collect();
    // An imported team has only the Pokémon that were sent.
    let missing_count = display.get_team_size(side).saturating_sub(team.len());
    let previewed_species = &display.sides[side].unsent_species;
    if missing_count > 0 && previewed_species.len() == missing_count {
        members.extend(previewed_species.iter().map(|species| format_member(species, Participation::NotSent)));
    } else if missing_count > 0 {
        members.push(format!("{missing_count} not sent"));
    }
    members
}

/// Returns text such as `Alder wins in turn 7 (Birch forfeited)`.
fn describe_result(display: &DisplayState, turn_count: usize) -> Option<String> {
    let mut result = display.format_result()?;
    if turn_count > 0 {
        result += &format!(" in turn {turn_count}");
    }
    let forfeited_names: Vec<_> =
        display.sides.iter().filter(|side| side.has_forfeited).map(|side| &side.battler_name).collect();
    if !forfeited_names.is_empty() {
        result += &format!(" ({} forfeited)", format_list(forfeited_names, "and"));
    }
    Some(result)
}
