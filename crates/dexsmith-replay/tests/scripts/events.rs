//! The lines that each key of an event compiles to.

use serde_json::Value;

use crate::{compile_turn_lines, create_doubles, create_singles};

/// Effects on a Pokémon.
#[rustfmt::skip]
const EFFECTS: &[(&str, &str)] = &[
    (r#"{"who": "Mew", "protected": true}"#, "|-activate|p1a: Mew|move: Protect"),
    (r#"{"who": "Mew", "effective": "super"}"#, "|-supereffective|p1a: Mew"),
    (r#"{"who": "Mew", "effective": "resisted"}"#, "|-resisted|p1a: Mew"),
    (r#"{"who": "Mew", "effective": "neutral"}"#, ""),
    (r#"{"who": "Mew", "crit": true}"#, "|-crit|p1a: Mew"),
    (r#"{"who": "Mew", "damage": 151}"#, "|-damage|p1a: Mew|253/404"),
    (r#"{"who": "Mew", "damage": "45.21%"}"#, "|-damage|p1a: Mew|221/404"),
    (r#"{"who": "Mew", "damage": "12.5%"}"#, "|-damage|p1a: Mew|354/404"),
    (r#"{"who": "Mew", "damage": "0.01%"}"#, "|-damage|p1a: Mew|403/404"),
    (r#"{"who": "Mew", "damage": "1/16"}"#, "|-damage|p1a: Mew|379/404"),
    (r#"{"who": "Mew", "damage": "1/999"}"#, "|-damage|p1a: Mew|403/404"),
    (r#"{"who": "Mew", "heal": 9}"#, "|-heal|p1a: Mew|404/404"),
    (r#"{"who": "Mew", "hp": 183}"#, "|-damage|p1a: Mew|183/404"),
    (r#"{"who": "Mew", "setHp": "1/2"}"#, "|-sethp|p1a: Mew|202/404"),
    (r#"{"who": "Mew", "eat": "sitrus berry"}"#, "|-enditem|p1a: Mew|Sitrus Berry|[eat]"),
    (r#"{"who": "Mew", "status": "Toxic"}"#, "|-status|p1a: Mew|tox"),
    (r#"{"who": "Mew", "status": "frz"}"#, "|-status|p1a: Mew|frz"),
    (r#"{"who": "Mew", "cure": "sleep"}"#, "|-curestatus|p1a: Mew|slp"),
    (r#"{"who": "Mew", "boost": {"spe": -1, "atk": 2, "evasion": "-0"}}"#,
        "|-boost|p1a: Mew|atk|2 |-unboost|p1a: Mew|spe|1 |-unboost|p1a: Mew|evasion|0"),
    (r#"{"who": "Mew", "setBoost": {"atk": 6}}"#, "|-setboost|p1a: Mew|atk|6"),
    (r#"{"who": "Mew", "start": "confusion"}"#, "|-start|p1a: Mew|confusion"),
    (r#"{"who": "Mew", "end": "Substitute"}"#, "|-end|p1a: Mew|Substitute"),
    (r#"{"who": "Mew", "activate": "confusion"}"#, "|-activate|p1a: Mew|confusion"),
    (r#"{"who": "Mew", "block": "Mist"}"#, "|-block|p1a: Mew|Mist"),
    (r#"{"who": "Mew", "thisTurn": "Protect"}"#, "|-singleturn|p1a: Mew|Protect"),
    (r#"{"who": "Mew", "thisMove": "Grudge"}"#, "|-singlemove|p1a: Mew|Grudge"),
    (r#"{"who": "Mew", "prepare": "fly"}"#, "|-prepare|p1a: Mew|Fly"),
    (r#"{"who": "Mew", "animate": "solarbeam"}"#, "|-anim|p1a: Mew|Solar Beam"),
    (r#"{"who": "Mew", "ability": "pressure"}"#, "|-ability|p1a: Mew|Pressure"),
    (r#"{"who": "Mew", "item": "Air Balloon"}"#, "|-item|p1a: Mew|Air Balloon"),
    (r#"{"who": "Mew", "loseItem": "Focus Sash"}"#, "|-enditem|p1a: Mew|Focus Sash"),
    (r#"{"who": "Mew", "forme": "aegislash blade"}"#, "|-formechange|p1a: Mew|Aegislash-Blade"),
    (r#"{"who": "Mew", "tera": "fire"}"#, "|-terastallize|p1a: Mew|Fire"),
    (r#"{"who": "Mew", "burst": "Necrozma"}"#, "|-burst|p1a: Mew|Necrozma"),
    (r#"{"who": "Mew", "announceMega": "Mew"}"#, "|-mega|p1a: Mew|Mew"),
    (r#"{"who": "Mew", "hits": 3}"#, "|-hitcount|p1a: Mew|3"),
    (r#"{"who": "Mew", "shift": 0}"#, "|swap|p1a: Mew|0"),
    (r#"{"who": "Mew", "cant": "paralysis"}"#, "|cant|p1a: Mew|par"),
    (r#"{"who": "Mew", "cant": "flinch"}"#, "|cant|p1a: Mew|flinch"),
    (r#"{"who": "Mew", "transform": "Gengar"}"#, "|-transform|p1a: Mew|p2a: Gengar"),
    (r#"{"who": "Mew", "copyBoosts": "Gengar"}"#, "|-copyboost|p1a: Mew|p2a: Gengar"),
    (r#"{"who": "Mew", "swapBoosts": "Gengar"}"#, "|-swapboost|p1a: Mew|p2a: Gengar"),
    (r#"{"who": "Mew", "waitFor": "Gengar"}"#, "|-waiting|p1a: Mew|p2a: Gengar"),
    (r#"{"who": "Mew", "becomes": "mewtwo"}"#, "|detailschange|p1a: Mew|Mewtwo"),
    (r#"{"who": "Mew", "immune": true}"#, "|-immune|p1a: Mew"),
    (r#"{"who": "Mew", "fail": true}"#, "|-fail|p1a: Mew"),
    (r#"{"who": "Mew", "faint": true}"#, "|faint|p1a: Mew"),
    (r#"{"who": "Mew", "clearBoosts": true}"#, "|-clearboost|p1a: Mew"),
    (r#"{"who": "Mew", "clearDrops": true}"#, "|-clearnegativeboost|p1a: Mew"),
    (r#"{"who": "Mew", "clearRaises": true}"#, "|-clearpositiveboost|p1a: Mew"),
    (r#"{"who": "Mew", "invertBoosts": true}"#, "|-invertboost|p1a: Mew"),
    (r#"{"who": "Mew", "cureTeam": true}"#, "|-cureteam|p1a: Mew"),
    (r#"{"who": "Mew", "recharge": true}"#, "|-mustrecharge|p1a: Mew"),
    (r#"{"who": "Mew", "loseAbility": true}"#, "|-endability|p1a: Mew"),
    (r#"{"who": "Mew", "zPower": true}"#, "|-zpower|p1a: Mew"),
    (r#"{"who": "Mew", "zBroken": true}"#, "|-zbroken|p1a: Mew"),
    (r#"{"who": "Mew", "primal": true}"#, "|-primal|p1a: Mew"),
    (r#"{"who": "Mew", "noTarget": true}"#, "|-notarget|p1a: Mew"),
    (r#"{"who": "Mew", "miss": true, "by": "Gengar"}"#, "|-miss|p2a: Gengar|p1a: Mew"),
    (r#"{"miss": true, "by": "Gengar"}"#, "|-miss|p2a: Gengar"),
    (r#"{"who": "Mew", "damage": 4, "hp": 400}"#, "|-damage|p1a: Mew|400/404"),
    (r#"{"who": "Mew", "hp": 9}, {"who": "Mew", "hp": "100%"}"#,
        "|-damage|p1a: Mew|9/404 |-heal|p1a: Mew|404/404"),
    (r#"{"who": "Mew", "damage": 999}"#, "|-damage|p1a: Mew|0 fnt |faint|p1a: Mew"),
    (r#"{"who": "Mew", "heal": true, "hp": 9}"#, "|-heal|p1a: Mew|9/404"),
    (r#"{"who": "Mew", "hpText": "24/48y"}, {"who": "Mew", "damage": 2}"#,
        "|-damage|p1a: Mew|24/48y |-damage|p1a: Mew|200/404"),
    (r#"{"who": "Mew", "status": "burn"}, {"who": "Mew", "damage": 4}, {"who": "Mew", "cure": true}"#,
        "|-status|p1a: Mew|brn |-damage|p1a: Mew|400/404 brn |-curestatus|p1a: Mew|brn|[msg]"),
    (r#"{"who": "Gengar", "mega": true}"#,
        "|detailschange|p2a: Gengar|Gengar-Mega |-mega|p2a: Gengar|Gengar|Gengarite"),
    (r#"{"switch": "Charizard"}, {"who": "Charizard", "mega": "y"}"#,
        "|switch|p1a: Charizard|Charizard|360/360 |detailschange|p1a: Charizard|Charizard-Mega-Y |-mega|p1a: Charizard|Charizard|Charizardite Y"),
    (r#"{"who": "Gengar", "mega": "Mega Gengar", "details": "Gengar-Mega, M"}"#,
        "|detailschange|p2a: Gengar|Gengar-Mega, M |-mega|p2a: Gengar|Gengar|Gengarite"),
    (r#"{"who": "Mew", "dynamax": true}, {"who": "Mew", "damage": 1}, {"who": "Mew", "dynamax": false}"#,
        "|-start|p1a: Mew|Dynamax| |-heal|p1a: Mew|808/808|[silent] |-damage|p1a: Mew|807/808 |-end|p1a: Mew|Dynamax |-heal|p1a: Mew|404/404|[silent]"),
    (r#"{"who": "Gengar", "dynamax": "Gmax"}"#,
        "|-start|p2a: Gengar|Dynamax|Gmax |-heal|p2a: Gengar|648/648|[silent]"),
    (r#"{"who": "Mew", "start": "typechange", "tags": ["[x]"], "silent": true, "of": "Gengar", "from": "protean", "args": ["Ice"]}"#,
        "|-start|p1a: Mew|typechange|Ice|[from] ability: Protean|[of] p2a: Gengar|[silent]|[x]"),
    (r#"{"who": "Mew", "heal": 0, "from": "poison"}"#, "|-heal|p1a: Mew|404/404|[from] psn"),
    (r#"{"who": "Mew", "heal": 0, "from": "hail"}"#, "|-heal|p1a: Mew|404/404|[from] Hail"),
    (r#"{"who": "Mew", "heal": 0, "from": "recoil"}"#, "|-heal|p1a: Mew|404/404|[from] Recoil"),
    (r#"{"who": "Mew", "heal": 0, "from": "leftovers"}"#, "|-heal|p1a: Mew|404/404|[from] item: Leftovers"),
    (r#"{"who": "Mew", "heal": 0, "from": "move: wish"}"#, "|-heal|p1a: Mew|404/404|[from] move: wish"),
    (r#"{"who": "Mew", "heal": 0, "from": "Spikes"}"#, "|-heal|p1a: Mew|404/404|[from] Spikes"),
    (r#"{"who": "Charizard", "cure": "burn"}"#, "|-curestatus|p1: Charizard|brn"),
    (r#"{"who": "p2c: Anyone", "crit": true}"#, "|-crit|p2c: Anyone"),
];

/// The field and the room.
#[rustfmt::skip]
const FIELD: &[(&str, &str)] = &[
    (r#"{"sideStart": "Spikes", "side": "birch"}"#, "|-sidestart|p2: Birch|Spikes"),
    (r#"{"sideEnd": "Reflect", "side": "battler1"}"#, "|-sideend|p1: Alder|Reflect"),
    (r#"{"weather": "rain"}, {"weather": "sun"}, {"weather": "snow"}, {"weather": "Fog"}, {"weather": "none"}"#,
        "|-weather|RainDance |-weather|SunnyDay |-weather|Snowscape |-weather|Fog |-weather|none"),
    (r#"{"field": "Gravity"}, {"fieldEnd": "Gravity"}, {"fieldActivate": "Pay Day"}"#,
        "|-fieldstart|Gravity |-fieldend|Gravity |-fieldactivate|Pay Day"),
    (r#"{"hint": "So it goes."}, {"message": "A ruling."}, {"time": 5}, {"rule": "No items"}"#,
        "|-hint|So it goes. |-message|A ruling. |t:|5 |rule|No items"),
    (r#"{"clearAllBoosts": true}, {"ohko": true}, {"center": true}"#, "|-clearallboost |-ohko |-center"),
    (r#"{"swapSides": true}, {"nothing": true}, {"combine": true}"#, "|-swapsideconditions |-nothing |-combine"),
    (r#"{"ohko": true}, {"chat": "a|b"}, {"chat": "hi", "by": "Birch"}, {"chat": "hi", "by": "+Fir"}"#,
        "|-ohko |c| Cedar|a|b |c|☆Birch|hi |c|+Fir|hi"),
    (r#"{"ohko": true}, {"join": "Fir"}, {"leave": "Fir"}, {"timer": "9 sec"}, {"html": "<b>x</b>"}"#,
        "|-ohko |j|Fir |l|Fir |inactive|9 sec |raw|<b>x</b>"),
    (r#"{"ohko": true, "note": "x"}, {"note": "two\nlines"}, {"raw": "|-damage|p1a: Mew|9/404 par"}, {"who": "Mew", "heal": 1}"#,
        "|-ohko |-damage|p1a: Mew|9/404 par |-heal|p1a: Mew|10/404 par"),
];

/// Moves and switches.
#[rustfmt::skip]
const ACTIONS: &[(&str, &str)] = &[
    (r#"{"who": "Mew", "move": "Curse", "from": "Metronome"}"#, "|move|p1a: Mew|Curse|p1a: Mew|[from] move: Metronome"),
    (r#"{"who": "Mew", "tera": "Dark"}, {"who": "Mew", "move": "Tera Blast", "damage": 4}"#,
        "|-terastallize|p1a: Mew|Dark |move|p1a: Mew|Tera Blast|p2a: Gengar |-supereffective|p2a: Gengar |-damage|p2a: Gengar|320/324"),
    (r#"{"who": "Mew", "move": "swords dance", "boost": {"atk": 2}}"#,
        "|move|p1a: Mew|Swords Dance|p1a: Mew |-boost|p1a: Mew|atk|2"),
    (r#"{"who": "Mew", "move": "Spikes", "sideStart": "Spikes"}"#,
        "|move|p1a: Mew|Spikes|p2a: Gengar |-sidestart|p2: Birch|Spikes"),
    (r#"{"who": "Mew", "move": "Defog", "sideEnd": "Spikes", "side": "Alder"}"#,
        "|move|p1a: Mew|Defog|p2a: Gengar |-sideend|p1: Alder|Spikes"),
    (r#"{"who": "Mew", "move": "Gravity", "field": "Gravity"}"#,
        "|move|p1a: Mew|Gravity|p1a: Mew |-fieldstart|Gravity|[of] p1a: Mew"),
    (r#"{"who": "Mew", "move": "Surf", "target": null, "from": "lockedmove"}"#,
        "|move|p1a: Mew|Surf||[from] lockedmove"),
    (r#"{"who": "Mew", "move": "Surf", "miss": true}"#,
        "|move|p1a: Mew|Surf|p2a: Gengar|[miss] |-miss|p1a: Mew|p2a: Gengar"),
    (r#"{"who": "Mew", "move": "Tackle", "immune": true}"#,
        "|move|p1a: Mew|Tackle|p2a: Gengar |-immune|p2a: Gengar"),
    (r#"{"who": "Mew", "move": "Surf", "protected": true}"#,
        "|move|p1a: Mew|Surf|p2a: Gengar |-activate|p2a: Gengar|move: Protect"),
    (r#"{"who": "Mew", "move": "Encore", "fail": true}"#, "|move|p1a: Mew|Encore||[still] |-fail|p1a: Mew"),
    (r#"{"who": "Mew", "move": "Fly", "charging": true}"#, "|move|p1a: Mew|Fly||[still] |-prepare|p1a: Mew|Fly"),
    (r#"{"who": "Mew", "move": "Hydro Vortex", "z": true}"#,
        "|-zpower|p1a: Mew |move|p1a: Mew|Hydro Vortex|p2a: Gengar"),
    (r#"{"who": "Mew", "move": "Weather Ball", "type": "Ghost", "damage": 4}"#,
        "|move|p1a: Mew|Weather Ball|p2a: Gengar |-supereffective|p2a: Gengar |-damage|p2a: Gengar|320/324"),
    (r#"{"who": "Mew", "move": "Hidden Power Dark", "damage": 4}"#,
        "|move|p1a: Mew|Hidden Power|p2a: Gengar |-supereffective|p2a: Gengar |-damage|p2a: Gengar|320/324"),
    (r#"{"who": "Mew", "move": "Pin Missile", "crit": true, "damage": [300, 30, 45], "hp": 0}"#,
        "|move|p1a: Mew|Pin Missile|p2a: Gengar |-resisted|p2a: Gengar |-crit|p2a: Gengar |-damage|p2a: Gengar|24/324 |-resisted|p2a: Gengar |-damage|p2a: Gengar|0 fnt |-hitcount|p2a: Gengar|2 |faint|p2a: Gengar"),
    (r#"{"who": "Mew", "move": "Psychic", "recoil": "1/4", "self": {"boost": {"spa": -2}}, "drain": 1, "weather": "none", "start": "confusion", "status": "burn", "hp": 9, "crit": true}"#,
        "|move|p1a: Mew|Psychic|p2a: Gengar |-supereffective|p2a: Gengar |-crit|p2a: Gengar |-damage|p2a: Gengar|9/324 |-status|p2a: Gengar|brn |-start|p2a: Gengar|confusion |-weather|none |-heal|p1a: Mew|404/404|[from] drain|[of] p2a: Gengar |-unboost|p1a: Mew|spa|2 |-damage|p1a: Mew|303/404|[from] Recoil"),
    (r#"{"switch": "Gyarados", "forced": true, "hp": 9}"#, "|drag|p2a: Gyarados|Gyarados|9/394"),
    (r#"{"switch": "Birch's Ditto"}, {"switch": "1:ditto"}"#,
        "|switch|p2a: Ditto|Ditto|300/300 |switch|p1a: Ditto|Ditto|300/300"),
    (r#"{"who": "Mew", "status": "burn"}, {"who": "Mew", "tera": "Ice"}, {"switch": "Zoroark"}, {"switch": "Mew", "cure": true}"#,
        "|-status|p1a: Mew|brn |-terastallize|p1a: Mew|Ice |switch|p1a: Zoroark|Zoroark|324/324 |switch|p1a: Mew|Mew, tera:Ice|404/404"),
    (r#"{"switch": "Zoroark", "as": "Charizard"}, {"who": "Zoroark", "hp": 9}, {"who": "Zoroark", "reveal": true}, {"switch": "Charizard"}"#,
        "|switch|p1a: Charizard|Charizard|324/324 |-damage|p1a: Charizard|9/324 |replace|p1a: Zoroark|Zoroark |-end|p1a: Zoroark|Illusion |switch|p1a: Charizard|Charizard|360/360"),
];

/// The second slots contain Charizard and Gyarados.
#[rustfmt::skip]
const DOUBLES: &[(&str, &str)] = &[
    (r#"{"switch": "Ditto", "for": "Gyarados"}, {"switch": "Zoroark", "slot": "b"}"#,
        "|switch|p2b: Ditto|Ditto|300/300 |switch|p1b: Zoroark|Zoroark|324/324"),
    (r#"{"who": "Mew", "move": "Discharge", "damage": 4, "targets": [{"who": "Gengar", "crit": true}, {"who": "Charizard", "miss": true}, {"who": "Gyarados", "status": "par"}]}"#,
        "|move|p1a: Mew|Discharge|p2a: Gengar|[spread] p2a,p2b |-miss|p1a: Mew|p1b: Charizard |-supereffective|p2b: Gyarados |-crit|p2a: Gengar |-damage|p2a: Gengar|320/324 |-damage|p2b: Gyarados|390/394 |-status|p2b: Gyarados|par"),
    (r#"{"who": "Mew", "shift": 1}, {"who": "Mew", "move": "Heal Pulse", "target": "Charizard"}"#,
        "|swap|p1a: Mew|1 |move|p1b: Mew|Heal Pulse|p1a: Charizard"),
];

#[test]
fn compiles_each_event_to_expected_lines() {
    let singles =
        [EFFECTS, FIELD, ACTIONS].concat().into_iter().map(|(events, lines)| (create_singles(&[events]), lines));
    for (script, lines) in singles.chain(DOUBLES.iter().map(|&(events, lines)| (create_doubles(&[events]), lines))) {
        assert_eq!(
            compile_turn_lines(&script),
            format!("| {lines} | |upkeep").replace("  ", " "),
            "{}",
            script["battle"]
        );
    }
}

#[test]
fn has_case_for_every_event_key() {
    let schema: Value = serde_json::from_str(&dexsmith_replay::export_json_schema()).unwrap();
    let cases = [EFFECTS, FIELD, ACTIONS, DOUBLES].concat().into_iter().map(|(events, _)| events);
    let tested: String = cases.chain([include_str!("derived.rs")]).collect();
    for key in schema["definitions"]["Event"]["properties"].as_object().unwrap().keys() {
        assert!(tested.contains(&format!("\"{key}\":")), "{key}");
    }
}
