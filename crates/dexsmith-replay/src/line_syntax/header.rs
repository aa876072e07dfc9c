//! The lines before the battle: battlers, teams, rules and the referee.

use dexsmith_dex::{AbilityId, Dex, MoveId, SpeciesId};
use dexsmith_diagnostic::{Span, quote_text};

use super::{
    rules::{add_default_rules, parse_rules},
    statement::find_turn_number,
    words::{LineReader, split_label, suggest_words, trim_text},
};
use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    limits::{MAX_LINE_WORD_COUNT, MAX_TEAM_SIZE},
    protocol::MAX_SIDE_COUNT,
    script::{
        BattlerKey, Node, Object, PreviewKey, RefereeKey, RulesKey, SCHEMA_VERSION, ScriptKey, SetKey, allocate_list,
    },
};

const UNKNOWN_URL: &str = "about:blank";
const UNKNOWN_REFEREE: &str = "Unknown";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(ascii_case_insensitive)]
enum Label {
    Battler,
    Team,
    Preview,
    Rules,
    Referee,
}

/// Splits a header line. A number after the label, as in `Battler 2:`, has no meaning.
fn split_header_line(line: &str) -> Option<(Label, &str)> {
    let (label, value) = split_label(line)?;
    let label = label.trim_end_matches(|character: char| character.is_ascii_digit() || character.is_whitespace());
    Some((label.parse().ok()?, value))
}

pub(super) fn is_header_line(line: &str) -> bool {
    // JSON with unquoted keys has `battler1: {`.
    split_header_line(line).is_some_and(|(_, value)| !value.starts_with(['{', '[']))
}

/// Returns the script without its battle, and the lines after the header. A title before the header is ignored.
pub(super) fn parse_header<'l, 'a>(
    lines: &'l [&'a str],
    reader: &mut LineReader<'a>,
    dex: &Dex,
) -> Option<(&'a mut Object<'a>, &'l [&'a str])> {
    let arena = reader.arena;
    let rules = Object::new(RulesKey::get_schema(), arena);
    let referee = Object::new(RefereeKey::get_schema(), arena).with_value(RefereeKey::Name, UNKNOWN_REFEREE);
    referee.set_value(RefereeKey::Log, UNKNOWN_URL);
    let previews = Object::new(PreviewKey::get_schema(), arena);
    let mut battlers: Vec<(&mut Object<'a>, Span)> = Vec::new();
    let mut rest = &lines[lines.iter().position(|line| is_header_line(line))?..];
    while let [line, following @ ..] = rest {
        let span = reader.get_span(line);
        let Some((label, value)) = split_header_line(line) else {
            let mut header_lines =
                following.iter().take_while(|line| find_turn_number(line).is_none()).take(MAX_LINE_WORD_COUNT);
            if find_turn_number(line).is_some() || !header_lines.any(|line| is_header_line(line)) {
                break;
            }
            let label = split_label(line).map_or(*line, |(label, _)| label);
            let labels = <Label as strum::VariantNames>::VARIANTS;
            let hint = suggest_words(label, labels.iter().copied());
            let hint =
                hint.unwrap_or_else(|| "start it with `Battler:`, `Team:`, `Preview:`, `Rules:` or `Referee:`".into());
            reader.diagnostics.report_error(
                codes::BAD_KEY,
                reader.get_span(label),
                format!("unknown header line {}", quote_text(label)),
                hint,
            );
            return None;
        };
        rest = following;
        let side = battlers.len().saturating_sub(1);
        match (label, battlers.last_mut()) {
            (Label::Rules, _) => parse_rules(value, rules, reader),
            (Label::Referee, _) => {
                parse_person(value, referee, [RefereeKey::Name.into(), RefereeKey::Log.into()], reader)
            }
            (Label::Battler, Some(_)) if side + 1 >= MAX_SIDE_COUNT => {
                let message = format!("a battle has at most {MAX_SIDE_COUNT} battlers");
                reader.diagnostics.report_error(codes::TOO_MANY_PEOPLE, span, message, "remove this one");
                return None;
            }
            (Label::Battler, _) => {
                let battler = Object::new(BattlerKey::get_schema(), arena).with_value(BattlerKey::Stats, UNKNOWN_URL);
                battler.set_value(BattlerKey::Icon, battlers.len() as i64 + 1);
                parse_person(value, battler, [BattlerKey::Name.into(), BattlerKey::Stats.into()], reader);
                battlers.push((battler, span));
            }
            (Label::Team, Some((battler, _))) if !battler.has_key(BattlerKey::Team) => {
                battler.set_value(BattlerKey::Team, parse_team(value, &mut rest, reader, dex));
            }
            (Label::Preview, Some(_)) => {
                previews.set_value(PreviewKey::BATTLERS[side], parse_team(value, &mut rest, reader, dex))
            }
            _ => {
                let hint = "write a line such as `Battler: Alder` before each team";
                reader.diagnostics.report_error(codes::MISSING_PROPERTY, span, "this team has no battler", hint);
                return None;
            }
        }
    }
    check_battlers(&battlers, reader)?;
    add_default_rules(rules, battlers.len());
    let root = Object::new(ScriptKey::get_schema(), arena).with_value(ScriptKey::Version, SCHEMA_VERSION);
    for (key, (battler, span)) in ScriptKey::BATTLERS.into_iter().zip(battlers) {
        root.set_value(key, Node { span, ..battler.into() });
    }
    if !previews.get_keys().is_empty() {
        root.set_value(ScriptKey::Preview, previews);
    }
    Some((root.with_value(ScriptKey::Referee, referee).with_value(ScriptKey::Rules, rules), rest))
}

/// Reports each missing battler or team, and returns `None` if there is one.
fn check_battlers(battlers: &[(&mut Object<'_>, Span)], reader: &mut LineReader<'_>) -> Option<()> {
    let error_count = reader.diagnostics.get_error_count();
    for (battler, span) in battlers {
        if battler.get_node(BattlerKey::Team).is_none_or(|team| team.as_list().is_empty() && team.as_str().is_empty()) {
            let hint = "add a line such as `Team: Politoed @ Leftovers, Scizor` after it";
            reader.diagnostics.report_error(codes::MISSING_PROPERTY, *span, "this battler has no team", hint);
        }
    }
    if battlers.len() < 2 {
        let span = battlers.first().map(|&(_, span)| span).unwrap_or_default();
        let hint = "write a `Battler:` line and a `Team:` line for each";
        reader.diagnostics.report_error(codes::MISSING_PROPERTY, span, "a battle needs two battlers", hint);
    }
    (reader.diagnostics.get_error_count() == error_count).then_some(())
}

/// Parses a name, followed by an optional URL and properties such as `icon=12`.
fn parse_person<'a>(text: &'a str, person: &mut Object<'a>, [name_key, url_key]: [u8; 2], reader: &mut LineReader<'a>) {
    let is_detail = |word: &&str| word.contains("://") || word.trim_end_matches('=').contains('=');
    let details = text.split_whitespace().skip(1).skip_while(|word| !is_detail(word));
    let name_length =
        details.clone().next().and_then(|detail| text.substr_range(detail)).map_or(text.len(), |range| range.start);
    reader.set_property(person, name_key, trim_text(&text[..name_length]).trim_end_matches(','));
    for detail in details.take(MAX_LINE_WORD_COUNT).map(|detail| detail.trim_end_matches(',')) {
        match detail.split_once('=') {
            Some((key, value)) if !key.contains(':') => reader.set_named_property(person, key, value),
            _ => reader.set_property(person, url_key, detail),
        }
    }
}

/// Parses a list of Pokémon or a packed team. If `text` is empty, the team is a paste at the start of `following`.
fn parse_team<'a>(text: &'a str, following: &mut &[&'a str], reader: &mut LineReader<'a>, dex: &Dex) -> Node<'a> {
    if text.is_empty() {
        let ends_paste =
            |line: &&str| is_header_line(line) || find_turn_number(line).is_some() || line.starts_with('>');
        let (paste, rest) = following.split_at(following.iter().position(ends_paste).unwrap_or(following.len()));
        *following = rest;
        let paste_text =
            paste.first().zip(paste.last()).map_or(text, |(first, last)| reader.join_substrings(first, last));
        return reader.create_node(paste_text, paste_text);
    }
    if text.matches('|').nth(10).is_some() {
        return reader.create_node(text, text);
    }
    let entries = text.split(',').map(trim_text).filter(|entry| !entry.is_empty()).take(MAX_TEAM_SIZE + 1);
    let sets: Vec<_> = entries.map(|entry| parse_set(entry, reader, dex)).collect();
    reader.create_node(allocate_list(reader.arena, sets), text)
}

/// Splits `Sparky (Jolteon)` into its two parts.
fn split_parenthesis(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((trim_text(before), trim_text(inside)))
}

/// Parses a Pokémon such as `Sparky (Jolteon) (M) @ Life Orb / Volt Absorb / Thunderbolt`.
fn parse_set<'a>(entry: &'a str, reader: &mut LineReader<'a>, dex: &Dex) -> Node<'a> {
    let set = Object::new(SetKey::get_schema(), reader.arena);
    let mut parts = entry.split('/').map(trim_text);
    let mut name = parts.next().unwrap_or(entry);
    if let Some((before, item)) =
        name.rsplit_once('@').filter(|(before, item)| !before.is_empty() && !item.contains('('))
    {
        name = trim_text(before);
        reader.set_property(set, SetKey::Item, trim_text(item));
    }
    while let Some((before, inside)) = split_parenthesis(name) {
        let is_species = dex.find_id::<SpeciesId>(inside).is_some();
        if inside.len() == 1 && !set.has_key(SetKey::Gender) {
            reader.set_property(set, SetKey::Gender, inside);
        } else if !is_species && dex.find_id::<AbilityId>(inside).is_some() && !set.has_key(SetKey::Ability) {
            reader.set_property(set, SetKey::Ability, inside);
        } else {
            reader.set_property(set, SetKey::Name, before);
            name = inside;
            break;
        }
        name = before;
    }
    reader.set_property(set, SetKey::Species, name);
    for part in parts.filter(|part| !part.is_empty()).take(MAX_LINE_WORD_COUNT) {
        parse_set_detail(part, set, reader, dex);
    }
    reader.create_node(set, entry)
}

fn parse_set_detail<'a>(text: &'a str, set: &mut Object<'a>, reader: &mut LineReader<'a>, dex: &Dex) {
    let (first_word, value) =
        text.split_once(char::is_whitespace).map_or((text, ""), |(word, value)| (word, trim_text(value)));
    if let Some((key, value)) = text.split_once('=') {
        reader.set_named_property(set, trim_text(key), trim_text(value));
    } else if text.eq_ignore_ascii_case("shiny") {
        set.set_value(SetKey::Shiny, true);
    } else if first_word.eq_ignore_ascii_case("level") {
        reader.set_property(set, SetKey::Level, value);
    } else if dex.find_id::<MoveId>(text).is_some()
        && (set.has_key(SetKey::Ability) || dex.find_exact_id::<AbilityId>(text).is_none())
    {
        reader.set_property(set, SetKey::Moves, text);
    } else if first_word.eq_ignore_ascii_case("tera") && dex.find_id::<AbilityId>(text).is_none() {
        reader.set_property(set, SetKey::TeraType, value);
    } else {
        // An unknown name is corrected or reported as an ability if the set has none, and otherwise as a move.
        let is_move =
            set.has_key(SetKey::Ability) || set.has_key(SetKey::Moves) && dex.find_id::<AbilityId>(text).is_none();
        reader.set_property(set, if is_move { SetKey::Moves } else { SetKey::Ability }, text);
    }
}
