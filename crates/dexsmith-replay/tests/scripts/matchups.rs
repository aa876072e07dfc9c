//! Moves whose type, effectiveness or affected side depends on the battle state.

use serde_json::{Value, json};

use crate::{compile_and_reimport, create_script_with, render_diagnostics};

/// Returns a one-turn script in which the first Pokémon of each team is out. `events` is JSON without brackets.
fn create_duel(generation: i64, user: &str, target: &str, events: &str) -> Value {
    let parse_set = |set: &str| serde_json::from_str(set).unwrap_or_else(|_| json!({"species": set}));
    let [mut user, mut target]: [Value; 2] = [user, target].map(parse_set);
    user["name"] = json!("User");
    target["name"] = json!("Target");
    create_script_with([
        ("/battler1/team", json!([user])),
        ("/battler2/team", json!([target])),
        ("/rules/generation", json!(generation)),
        ("/battle", serde_json::from_str(&format!("[[{events}]]")).unwrap()),
    ])
}

fn create_attack(generation: i64, user: &str, move_name: &str, target: &str, setup_events: &str) -> Value {
    let separator = if setup_events.is_empty() { "" } else { "," };
    let events = format!(r#"{setup_events}{separator} {{"who": "User", "move": "{move_name}", "damage": 1}}"#);
    create_duel(generation, user, target, &events)
}

fn get_effectiveness(script: &Value) -> &'static str {
    let log = compile_and_reimport(script);
    let commands = [("|-supereffective|", "super"), ("|-resisted|", "resisted")];
    commands.iter().find(|(command, _)| log.contains(command)).map_or("neutral", |(_, keyword)| keyword)
}

/// Generation, user, move, target, earlier events, expected effectiveness.
#[rustfmt::skip]
const ATTACKS: &[(i64, &str, &str, &str, &str, &str)] = &[
    (7, "Politoed", "Weather Ball", "Heatran", "", "resisted"),
    (7, "Politoed", "Weather Ball", "Heatran", r#"{"weather": "rain"}"#, "super"),
    (7, "Politoed", "Weather Ball", "Heatran", r#"{"weather": "Primordial Sea"}"#, "super"),
    (7, "Politoed", "Weather Ball", "Scizor", r#"{"weather": "sun"}"#, "super"),
    (7, "Politoed", "Weather Ball", "Charizard", r#"{"weather": "sand"}"#, "super"),
    (9, "Politoed", "Weather Ball", "Garchomp", r#"{"weather": "snow"}"#, "super"),
    (7, "Politoed", "Weather Ball", "Rayquaza", r#"{"weather": "hail"}"#, "neutral"),
    (8, r#"{"species": "Mew", "item": "Utility Umbrella"}"#, "Weather Ball", "Heatran", r#"{"weather": "rain"}"#, "resisted"),
    (7, "Arceus-Fire", "Judgment", "Scizor", "", "super"),
    (7, r#"{"species": "Arceus", "item": "Flame Plate"}"#, "Judgment", "Scizor", "", "super"),
    (7, r#"{"species": "Arceus-Fire", "item": "Firium Z"}"#, "Judgment", "Scizor", "", "resisted"),
    (7, "Arceus-Fire", "Judgment", "Scizor", r#"{"field": "Magic Room"}"#, "resisted"),
    (7, "Mew", "Surf", r#"{"species": "Arceus", "item": "Flame Plate"}"#, "", "super"),
    (7, "Silvally-Ground", "Multi-Attack", "Heatran", "", "super"),
    (7, "Genesect-Douse", "Techno Blast", "Heatran", "", "super"),
    (7, r#"{"species": "Genesect", "item": "Chill Drive"}"#, "Techno Blast", "Garchomp", "", "super"),
    (7, r#"{"species": "Mew", "item": "Chill Drive"}"#, "Techno Blast", "Garchomp", r#"{"who": "User", "loseItem": "Chill Drive"}"#, "neutral"),
    (7, "Oricorio-Pom-Pom", "Revelation Dance", "Gyarados", "", "super"),
    (9, "Oricorio", "Revelation Dance", "Heatran", r#"{"who": "User", "tera": "Ground"}"#, "super"),
    (8, "Mew", "Terrain Pulse", "Gyarados", r#"{"field": "move: Electric Terrain"}"#, "super"),
    (8, "Pidgeot", "Terrain Pulse", "Gyarados", r#"{"field": "Electric Terrain"}"#, "neutral"),
    (8, "Mew", "Terrain Pulse", "Garchomp", r#"{"field": "Electric Terrain"}, {"field": "Misty Terrain"}"#, "super"),
    (9, "Tauros-Paldea-Aqua", "Raging Bull", "Heatran", "", "super"),
    (9, "Tauros-Paldea-Combat", "Raging Bull", "Snorlax", "", "super"),
    (9, "Tauros", "Raging Bull", "Heatran", "", "resisted"),
    (9, "Ogerpon-Hearthflame", "Ivy Cudgel", "Scizor", "", "super"),
    (9, r#"{"species": "Ogerpon", "item": "Wellspring Mask"}"#, "Ivy Cudgel", "Heatran", "", "super"),
    (9, "Morpeko", "Aura Wheel", "Gengar", r#"{"who": "User", "forme": "Morpeko-Hangry"}"#, "super"),
    (7, r#"{"species": "Mew", "item": "Cheri Berry"}"#, "Natural Gift", "Scizor", "", "super"),
    (7, r#"{"species": "Mew", "ivs": {"atk": 30, "def": 30}}"#, "Hidden Power", "Garchomp", "", "super"),
    (7, r#"{"species": "Mew", "moves": ["Hidden Power Fire"]}"#, "Hidden Power", "Scizor", "", "super"),
    (9, "Mew", "Tera Blast", "Snorlax", r#"{"who": "User", "tera": "Stellar"}, {"who": "Target", "tera": "Steel"}"#, "super"),
    (9, "Terapagos-Stellar", "Tera Starstorm", "Gengar", "", "neutral"),
    (7, "Hawlucha", "Flying Press", "Venusaur", "", "neutral"),
    (7, "Hawlucha", "Flying Press", "Heatran", "", "neutral"),
    (7, "Hawlucha", "Flying Press", "Machamp", "", "super"),
    (7, r#"{"species": "Sylveon", "ability": "Pixilate"}"#, "Hyper Voice", "Garchomp", "", "super"),
    (7, r#"{"species": "Sylveon", "ability": "Pixilate"}"#, "Weather Ball", "Garchomp", "", "neutral"),
    (7, r#"{"species": "Sylveon", "ability": "Pixilate"}"#, "Breakneck Blitz", "Garchomp", "", "neutral"),
    (7, r#"{"species": "Sylveon", "ability": "Pixilate"}"#, "Hyper Voice", "Garchomp", r#"{"who": "User", "loseAbility": true}"#, "neutral"),
    (7, "Sylveon", "Hyper Voice", "Garchomp", r#"{"who": "User", "ability": "Pixilate"}"#, "super"),
    (7, "Sylveon", "Hyper Voice", "Scizor", "", "resisted"),
    (7, "Sylveon", "Hyper Voice", "Sableye", "", "super"),
    (7, r#"{"species": "Pinsir", "ability": "Moxie"}"#, "Return", "Machamp", r#"{"who": "User", "mega": true}"#, "super"),
    (7, "Glalie-Mega", "Return", "Garchomp", "", "super"),
    (7, r#"{"species": "Golem-Alola", "ability": "Galvanize"}"#, "Return", "Gyarados", "", "super"),
    (7, "Ditto", "Return", "Salamence-Mega", r#"{"who": "User", "transform": "Target"}, {"who": "Target", "tera": "Bug"}"#, "super"),
    (7, "Mew", "Return", "Altaria-Mega", r#"{"who": "User", "activate": "move: Skill Swap", "of": "Target"}, {"who": "Target", "tera": "Dark"}"#, "super"),
    (7, r#"{"species": "Delcatty", "ability": "Normalize"}"#, "Thunderbolt", "Gyarados", "", "neutral"),
    (7, r#"{"species": "Delcatty", "ability": "Normalize"}"#, "Hidden Power Electric", "Gyarados", "", "super"),
    (4, r#"{"species": "Delcatty", "ability": "Normalize"}"#, "Hidden Power Electric", "Gyarados", "", "neutral"),
    (7, r#"{"species": "Primarina", "ability": "Liquid Voice"}"#, "Hyper Voice", "Heatran", "", "super"),
    (7, "Mew", "Tackle", "Gyarados", r#"{"fieldActivate": "move: Ion Deluge"}"#, "super"),
    (7, "Mew", "Surf", "Gyarados", r#"{"who": "User", "thisTurn": "move: Electrify"}"#, "super"),
    (7, "Mew", "Water Pledge", "Gastrodon", r#"{"who": "User", "move": "Grass Pledge", "target": null}"#, "super"),
    (7, "Kangaskhan", "Low Kick", "Sableye", "", "super"),
    (9, "Ursaluna-Bloodmoon", "Low Kick", "Gengar", "", "resisted"),
    (7, "Mew", "Low Kick", "Sableye", r#"{"who": "Target", "start": "Foresight"}"#, "super"),
    (7, "Mew", "Psychic", "Drapion", r#"{"who": "Target", "start": "Miracle Eye"}"#, "super"),
    (7, "Mew", "Earthquake", r#"{"species": "Skarmory", "item": "Ring Target"}"#, "", "super"),
    (7, "Mew", "Earthquake", r#"{"species": "Skarmory", "item": "Iron Ball"}"#, "", "neutral"),
    (7, "Mew", "Earthquake", "Skarmory", r#"{"field": "move: Gravity"}"#, "super"),
    (7, "Mew", "Earthquake", "Skarmory", r#"{"who": "Target", "move": "Roost"}"#, "super"),
    (7, "Mew", "Thunderbolt", "Skarmory", r#"{"who": "Target", "move": "Roost"}], [{"ohko": true}"#, "super"),
    (7, "Mew", "Thousand Arrows", "Skarmory", "", "neutral"),
    (7, "Mew", "Thousand Arrows", "Skarmory", r#"{"who": "Target", "start": "Smack Down"}"#, "super"),
    (7, "Mew", "Thousand Arrows", r#"{"species": "Crobat", "item": "Ring Target"}"#, "", "super"),
    (8, "Mew", "Ember", "Snorlax", r#"{"who": "Target", "start": "Tar Shot"}"#, "super"),
    (7, "Mew", "Rock Slide", "Rayquaza-Mega", r#"{"weather": "DeltaStream"}"#, "neutral"),
    (9, "Mew", "Low Kick", "Terapagos-Terastal", "", "resisted"),
    (4, "Mew", "Beat Up", "Gengar", "", "neutral"),
    (1, "Mew", "Struggle", "Golem", "", "resisted"),
];

#[test]
fn derives_effectiveness_from_weather_items_formes_and_abilities() {
    for &(generation, user, move_name, target, setup_events, expected) in ATTACKS {
        let script = create_attack(generation, user, move_name, target, setup_events);
        let description = format!("{user} uses {move_name} on {target} after {setup_events}");
        assert_eq!(get_effectiveness(&script), expected, "{description}");
        // The setups are not legal battles, so the rule checks can warn.
        let diagnostics = render_diagnostics(&script.to_string());
        assert!(
            !diagnostics.contains("[immune-type]") && !diagnostics.contains("[unknown-"),
            "{description}: {diagnostics}"
        );
    }
}

#[test]
fn derives_neutral_hit_when_disguise_absorbs_it() {
    let create_script = |damage| {
        create_duel(7, "Mew", "Mimikyu", &format!(r#"{{"who": "User", "move": "Iron Head", "damage": {damage}}}"#))
    };
    assert_eq!([0, 9].map(|damage| get_effectiveness(&create_script(damage))), ["neutral", "super"]);
}

#[test]
fn derives_nothing_and_warns_when_script_does_not_decide_effectiveness() {
    for (user, move_name, target) in [
        ("Sylveon", "Hyper Voice", "Golem"),
        ("Delcatty", "Thunderbolt", "Gyarados"),
        ("Mew", "Natural Gift", "Scizor"),
        ("Mew", "Hidden Power", "Gengar"),
    ] {
        let script = create_attack(7, user, move_name, target, "");
        assert_eq!(get_effectiveness(&script), "neutral", "{move_name}");
        assert!(render_diagnostics(&script.to_string()).contains("warning[unknown-effectiveness]"), "{move_name}");
    }
}

#[test]
fn keeps_default_type_for_unknown_ability_in_imported_script() {
    let mut script = create_attack(7, "Delcatty", "Thunderbolt", "Gyarados", "");
    script["battle"] = json!({"header": ["player1", "player2", "gen"], "turns": script["battle"]});
    assert_eq!(get_effectiveness(&script), "super");
    assert_eq!(render_diagnostics(&script.to_string()), "");
}

#[test]
fn derives_side_that_move_affects() {
    const USER_SPIKES: &str = r#"{"sideStart": "Spikes", "side": "Alder"}"#;
    const TARGET_SPIKES: &str = r#"{"sideStart": "Spikes", "side": "Birch"}"#;
    for (setup_event, move_name, key, condition, expected_side) in [
        (TARGET_SPIKES, "Rapid Spin", "sideEnd", "Spikes", "p1"),
        (TARGET_SPIKES, "Mortal Spin", "sideEnd", "Stealth Rock", "p1"),
        (USER_SPIKES, "Defog", "sideEnd", "Spikes", "p1"),
        (TARGET_SPIKES, "Defog", "sideEnd", "Spikes", "p2"),
        (USER_SPIKES, "Defog", "sideEnd", "Reflect", "p2"),
        (TARGET_SPIKES, "Tidy Up", "sideEnd", "move: Spikes", "p2"),
        (USER_SPIKES, "Brick Break", "sideEnd", "Reflect", "p2"),
        (USER_SPIKES, "Glitzy Glow", "sideStart", "Light Screen", "p1"),
        (USER_SPIKES, "Water Pledge", "sideStart", "Water Pledge", "p1"),
        (USER_SPIKES, "Tackle", "sideStart", "Toxic Spikes", "p1"),
        (USER_SPIKES, "Stone Axe", "sideStart", "Stealth Rock", "p2"),
    ] {
        let events = format!(r#"{setup_event}, {{"who": "User", "move": "{move_name}", "{key}": "{condition}"}}"#);
        let log = compile_and_reimport(&create_duel(9, "Mew", "Glimmora", &events));
        let last_side_line = log.lines().rfind(|line| line.starts_with("|-side")).unwrap();
        assert!(last_side_line.starts_with(&format!("|-{}|{expected_side}", key.to_lowercase())), "{move_name}: {log}");
    }
}
