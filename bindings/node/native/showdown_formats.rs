//! Converts formats and rules to objects with the fields of Showdown's `Format`.

use std::borrow::Cow;

use dexsmith::{
    dex::{AbilityId, Dex, Game, ItemId, MoveId, Rule, RuleId, Species, SpeciesId, TagId},
    legality::BanTarget,
};
use serde_json::{Value, json};

use crate::showdown_records::get_name;

/// Returns the record of a format, or of a rule as `game` defines it.
pub fn find_format_record(name: &str, game: &Game) -> Option<Value> {
    let dex = game.get_dex();
    let find_rule = |name: &str| game.get_row::<Rule>(dex.find_id(name)?);
    // Showdown compatibility: `formats.get` tries the current generation's prefix, so `OU` is `gen9ou`.
    let rule = find_rule(name).or_else(|| find_rule(&format!("gen9{name}")))?;
    Some(create_format_record(rule, dex))
}

pub fn list_format_records(game: &Game) -> Vec<Value> {
    let dex = game.get_dex();
    let current_formats = dex.list_formats().filter(|format| !format.is_retired.is_set());
    current_formats.map(|format| create_format_record(format, dex)).collect()
}

fn create_format_record(rule: &Rule, dex: &Dex) -> Value {
    let mut record = json!({
        "id": dex.get_id_name(rule.id),
        "name": dex.get_name(rule.id),
        "effectType": if rule.game.is_some() { "Format" } else { "Rule" },
        "mod": get_name(rule.game, dex).unwrap_or("gen9"),
        "section": get_name(rule.section, dex),
        "gameType": get_name(rule.game_type, dex).unwrap_or("singles"),
        "team": get_name(rule.generator, dex),
        "debug": rule.is_debug.is_set(),
    });
    // An entry of a formats file inherits from its base format, which Showdown's four lists cannot express.
    if !rule.is_from_file.is_set() {
        // The game data stores the four lists concatenated, in the reverse of this order.
        let mut keys: Vec<_> = dex.get_text(rule.lines).lines().collect();
        for (field, prefix) in [("unbanlist", "+"), ("restricted", "*"), ("banlist", "-"), ("ruleset", "")] {
            let start = keys.iter().rposition(|key| !key.starts_with(prefix)).map_or(0, |index| index + 1);
            record[field] = keys.drain(start..).map(|key| format_line(&key[prefix.len()..], dex)).collect();
        }
    }
    record
}

/// Converts a line of the game data, such as `!!maxlevel=5` or `-move:a + ability:b`, to a custom rule.
fn format_line(line: &str, dex: &Dex) -> String {
    let key = line.trim_start_matches(['^', '!', '-', '*', '+']);
    let prefix = &line[..line.len() - key.len()];
    let (id, value) = key.split_once('=').map_or((key, None), |(id, value)| (id, Some(value)));
    match (dex.find_exact_id::<RuleId>(id), value) {
        (Some(rule), Some(value)) => format!("{prefix}{} = {value}", dex.get_name(rule)),
        (Some(rule), None) => format!("{prefix}{}", dex.get_name(rule)),
        (None, _) => {
            format!("{prefix}{}", key.split(' ').map(|part| format_ban_target(part, dex)).collect::<Vec<_>>().join(" "))
        }
    }
}

/// Returns a name that resolves to the target of `key`, or `key` itself if it is an operator or a number.
fn format_ban_target<'a>(key: &'a str, dex: &'a Dex) -> Cow<'a, str> {
    let Some(target) = BanTarget::parse_key(key, dex) else { return key.into() };
    let name = target.get_name(dex);
    if let BanTarget::Forme(id) = target
        && dex.get_current_row::<Species>(id).is_some_and(|species| !species.other_formes.is_empty())
    {
        return format!("{name}-Base").into();
    }
    let name_matches = [
        dex.find_id::<SpeciesId>(&name).is_some(),
        dex.find_id::<MoveId>(&name).is_some(),
        dex.find_id::<ItemId>(&name).is_some(),
        dex.find_id::<AbilityId>(&name).is_some(),
        dex.find_id::<TagId>(&name).is_some(),
    ];
    let is_ambiguous = name_matches.into_iter().filter(|&is_match| is_match).count() > 1;
    match key.split_once(':') {
        Some((kind, _)) if is_ambiguous => format!("{}:{name}", kind.trim_start_matches("base")).into(),
        _ => name,
    }
}
