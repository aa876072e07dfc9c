//! Scripts and replay files as people save, paste and type them.

use dexsmith_dex::Dex;
use dexsmith_replay::{Player, PostFormat, Replay, compile_script, import_replay};
use serde_json::{Value, json};

use crate::{
    compile_and_reimport, compile_log, compile_turn_lines, create_script, create_script_with, create_singles,
    import_script, render_diagnostics,
};

const LOG: &str = "|player|p1|Ann Lee||\n|player|p2|Bo||\n|gen|9\n|start\n|switch|p1a: Mew|Mew, L50|100/100\n\
    |switch|p2a: Ditto|Ditto|100/100\n|turn|1\n|\n|move|p1a: Mew|Ice Beam|p2a: Ditto\n|-damage|p2a: Ditto|66/100\n\
    |\n|win|Ann Lee\n";

fn compile_replay(script: &Value) -> Replay {
    let text = script.to_string();
    compile_script(&text, &Dex::builtin()).value.unwrap_or_else(|| panic!("{}", render_diagnostics(&text)))
}

#[test]
fn imports_only_public_lines_of_simulator_output() {
    let request = "sideupdate\np1\n|request|{\"side\":{\"pokemon\":[{\"item\":\"secret\"}]}}\n\n";
    let body = LOG
        .replace("|-damage", "|split|p2\n|-damage|p2a: Ditto|261/400\n|-damage")
        .replace("|turn|1\n", &format!("|split|p1\n|-hint|secret\n\n|turn|1\n\n{request}>p1 move 1\nupdate\n"));
    let input = ">player p1 {\"name\":\"Ann Lee\",\"team\":\"secret\"}\n";
    let stream = format!("{input}{request}update\n{body}\nend\n{{\"p1team\":\"secret\"}}\n");
    let old_split = LOG.replace(
        "|-damage|p2a: Ditto|66/100\n",
        "|split\n|-damage|p2a: Ditto|66/100\n\n|-damage|p2a: Ditto|261/400\n|-damage|p2a: Ditto|261/400\n",
    );
    let chunk_list = json!(stream.split("\n\n").collect::<Vec<_>>()).to_string();
    let client_log = LOG.replace("|turn|1\n", "|request|{\"item\":\"secret\"}\n|turn|1\n");
    for file in [stream.replace('\n', "\r\n"), stream, old_split, chunk_list, client_log] {
        assert_eq!(compile_log(&import_script(&file)), LOG, "{file}");
    }
}

#[test]
fn imports_replay_with_title_fence_or_no_break_spaces() {
    let page = format!("<!DOCTYPE html>\n<script type=\"text/plain\" class=\"battle-log-data\">{LOG}</script>\n");
    let lines = json!(LOG.lines().collect::<Vec<_>>());
    for file in [LOG.to_owned(), page, format!("{:#}", json!({"log": LOG})), format!("{lines:#}"), lines.to_string()] {
        for variant in [
            format!("Week 1\n\n{file}\n\nPosted by Cy"),
            format!("[Gen 9] Finals: <Ann> vs. Bo\n```text\n{file}\n```\nPosted by Cy\n"),
            format!("[code]{}[/code]", file.trim_end()),
            file.replace(' ', "\u{a0}"),
        ] {
            assert_eq!(compile_log(&import_script(&variant)), LOG, "{variant}");
        }
    }
}

#[test]
fn preserves_bytes_of_free_text() {
    let free_text = "|c| Cy|a\u{a0}b\u{200f}\n|raw|<b>a\u{a0}b</b>\n|-message|a\u{a0}b\nA\u{a0}notice\n";
    let log = format!("{LOG}{free_text}");
    assert_eq!(compile_log(&import_script(&log.replace(": ", ":\u{a0}").replace("| Cy", "|\u{a0}Cy"))), log);
}

#[test]
fn compiles_script_with_title_fence_or_no_break_spaces() {
    let text = format!("{:#}", create_singles(&[r#"{"who": "Mew", "move": "Ice Beam", "damage": 1}, "end of turn""#]));
    for variant in [
        format!("Week 1\n\n{text}"),
        format!("Week 1\n```json\n{text}\n```\nPosted by Cy"),
        format!("// A {{comment}}\n{text}"),
        text.replace(' ', "\u{a0}"),
    ] {
        assert_eq!(compile_log(&variant), compile_log(&text), "{variant}");
    }
}

#[test]
fn reports_wrong_kind_of_input_once() {
    let dex = Dex::builtin();
    let other_files = [
        ("https://replay.pokemonshowdown.com/gen9ou-1\n", "a link"),
        (r"{\rtf1\ansi text}", "an RTF document"),
        ("turn,move\n1,Surf\n", "a CSV or TSV table"),
        ("Mew @ Leftovers\nAbility: Synchronize\n- Surf\n", "a team"),
        (r#"[{"species": "Mew"}]"#, "a team"),
        (">start {\"formatid\":\"gen9ou\"}\n", "the simulator's input log"),
    ];
    let replay = compile_replay(&create_script());
    let replay_files =
        [replay.to_json(), replay.render_page(Player::Offline, &dex), json!([LOG]).to_string(), replay.log];
    let assert_kind = |messages: Vec<String>, kind: &str| {
        assert!(
            messages.len() == 1 && messages[0].starts_with(&format!("the input is {kind},")),
            "{kind}: {messages:?}"
        );
    };
    for (text, kind) in other_files.into_iter().chain(replay_files.iter().map(|file| (&**file, "a Showdown replay"))) {
        assert_kind(compile_script(text, &dex).diagnostics.into_iter().map(|error| error.message).collect(), kind);
    }
    let script_text = format!("// Week 1\n{:#}", create_script());
    for (text, kind) in other_files.into_iter().chain([(&*script_text, "a battle script")]) {
        assert_kind(import_replay(text, &dex).diagnostics.into_iter().map(|error| error.message).collect(), kind);
    }
    let coloured_log = LOG.replace("|gen|9", "\x1b[32m|gen|9\x1b[0m");
    assert_eq!(import_replay(&coloured_log, &dex).diagnostics[0].message, "the input contains terminal colour codes");
    for text in [LOG.repeat(2), json!([{"log": LOG}, {"log": LOG}]).to_string()] {
        assert_eq!(import_replay(&text, &dex).diagnostics[0].message, "the input contains more than one battle");
    }
}

#[test]
fn removes_control_characters_from_names() {
    const NAME: &str = "A\u{1b}[2J\u{202e}\u{9b}\u{1b}[1;32mB";
    let events = json!([[{"who": "Mew", "start": NAME}, {"raw": format!("|-start|p1a: Mew|{NAME}")}, {"join": NAME}, {"forfeit": NAME}]]);
    let replay = compile_replay(&create_script_with([
        ("/battler1/name", json!(NAME)),
        ("/battler1/team", json!([{"species": "Mew", "name": NAME}])),
        ("/battler2/team", json!("A\u{202e}B (Ditto)\n- Transform")),
        ("/referee/name", json!(NAME)),
        ("/rules/style", json!(NAME)),
        ("/battle", events),
    ]));
    let imported_script = import_script(&LOG.replace("Mew|", &format!("{NAME}|")));
    for output in [
        replay.render_post(PostFormat::Text, &Dex::builtin()).replace('\u{200b}', ""),
        replay.to_json(),
        replay.log,
        compile_log(&imported_script),
        imported_script,
    ] {
        assert!(output.contains("A[2JB") && !output.contains(['\u{1b}', '\u{202e}', '\u{9b}']), "{output}");
    }
}

#[test]
fn reads_misspelled_key_clause_or_name_with_warning() {
    let with_set = |set: Value| create_script_with([("/battler1/team", json!([set]))]);
    let with_clause = |clause: &str| create_script_with([("/rules/clauses", json!([clause]))]);
    for (script, expected_line) in [
        (with_set(json!({"species": "Mew", "levle": 50})), "|Mew, L50|"),
        (with_set(json!({"speceis": "Mew", "nickname": "Pip", "lvl": 5})), "p1a: Pip|Mew, L5|"),
        (with_set(json!({"species": "Mew", "levle": 50, "level": 60})), "|Mew, L60|"),
        (with_set(json!({"species": "Mew", "level": 60, "levle": 50})), "|Mew, L60|"),
        (with_set(json!({"species": "Mew", "move": "Surf", "game": "Red"})), "p1a: Mew|Mew|"),
        (create_script_with([("/rules/gametyp", json!("doubles"))]), "|gametype|doubles"),
        (create_singles(&[r#"{"who": "Mew", "move": "Surf", "damgae": 4}"#]), "|-damage|p2a: Gengar|320/324"),
        (create_singles(&[r#"{"who": "Mew", "boost": {"Sp. Atk": 1}}"#]), "|-boost|p1a: Mew|spa|1"),
        (
            create_singles(&[r#"{"who": "Mew", "move": "Psychci", "damage": 4}"#]),
            "|Psychic|p2a: Gengar\n|-supereffective",
        ),
        (with_clause("slep"), "|rule|Sleep Clause: Only one"),
        (with_clause("invrese"), "|rule|Inverse Battle:"),
        (with_clause("Sleep Cluase"), "|rule|Sleep Clause: Only one"),
        (with_clause("No Inverse"), "|rule|No Inverse Clause\n"),
        (with_clause("Helds Off"), "|rule|Helds Off Clause\n"),
        (with_clause("Weather Clause"), "|rule|Weather Clause\n"),
    ] {
        assert!(
            compile_and_reimport(&script).contains(expected_line),
            "{expected_line}: {}",
            compile_and_reimport(&script)
        );
        assert!(render_diagnostics(&script.to_string()).contains("warning["), "{expected_line}");
    }
    assert_eq!(compile_and_reimport(&with_clause("Inverse Battle")), compile_and_reimport(&with_clause("inverse")));
}

#[test]
fn applies_user_only_keys_of_move_to_user() {
    let script = create_singles(&[r#"{"who": "Gengar", "move": "Hyper Beam", "mega": true, "recharge": true}"#]);
    let expected = "| |detailschange|p2a: Gengar|Gengar-Mega |-mega|p2a: Gengar|Gengar|Gengarite \
        |move|p2a: Gengar|Hyper Beam|p1a: Mew |-mustrecharge|p2a: Gengar | |upkeep";
    assert_eq!(compile_turn_lines(&script), expected);
    assert_eq!(render_diagnostics(&script.to_string()), "");
}

#[test]
fn stops_stat_change_at_six_stages() {
    let boost = r#"{"who": "Mew", "boost": {"atk": 4, "def": -5}}"#;
    assert!(
        compile_turn_lines(&create_singles(&[boost, boost]))
            .contains("|turn|2 | |-boost|p1a: Mew|atk|2 |-unboost|p1a: Mew|def|1 ")
    );
}

#[test]
fn omits_preview_when_style_negates_it() {
    for style in ["SM No Preview", "no team preview", "Preview: off"] {
        assert!(
            !compile_and_reimport(&create_script_with([("/rules/style", json!(style))])).contains("|teampreview"),
            "{style}"
        );
    }
}

#[test]
fn scales_hp_by_dynamax_level() {
    let events = json!([[{"who": "Mew", "dynamax": true}, {"who": "Mew", "dynamax": false}]]);
    let team = json!([{"species": "Mew", "dynamaxLevel": 0, "gigantamax": true}]);
    let lines = compile_turn_lines(&create_script_with([("/battler1/team", team), ("/battle", events)]));
    assert!(lines.contains("Dynamax|Gmax |-heal|p1a: Mew|606/606|") && lines.contains("|404/404|"), "{lines}");
}

#[test]
fn derives_replay_id_from_log() {
    let get_id = |damage: u32| {
        let replay = compile_replay(&create_singles(&[&format!(r#"{{"who": "Mew", "damage": {damage}}}"#)]));
        serde_json::from_str::<Value>(&replay.to_json()).unwrap()["id"].as_str().unwrap().to_owned()
    };
    assert_eq!(get_id(1), get_id(1));
    assert_ne!(get_id(1), get_id(2));
    assert!(get_id(1).strip_prefix("gen7urpg3v3smpublicopen-").unwrap().parse::<u64>().is_ok());
}

#[test]
fn keeps_health_of_imitated_pokemon_when_illusion_breaks() {
    const DAMAGE_MEW: &str =
        r#"{"who": "Mew", "hp": "25%"}, {"who": "Mew", "status": "burn"}, {"switch": "Charizard"}"#;
    const DISGUISE: &str = r#"{"switch": "Zoroark", "as": "Mew"}"#;
    const DAMAGE_ZOROARK: &str = r#"{"who": "Zoroark", "damage": "1/4"}"#;
    const REVEAL: &str = r#"{"who": "Zoroark", "reveal": true}"#;
    let one_appearance = [DAMAGE_MEW, DISGUISE, DAMAGE_ZOROARK, REVEAL];
    let two_appearances = [DAMAGE_MEW, DISGUISE, DAMAGE_ZOROARK, r#"{"switch": "Charizard"}"#, DISGUISE, REVEAL];
    for script in [create_singles(&one_appearance), create_singles(&two_appearances)] {
        let page = compile_replay(&script).render_page(Player::Offline, &Dex::builtin());
        let frames_json = page.split_once("id=\"frames\">").unwrap().1.split_once("</script>").unwrap().0;
        let tables: Value = serde_json::from_str(frames_json).unwrap();
        let get_row = |table: &str, index: &Value| &tables[table][index.as_u64().unwrap() as usize];
        let last_side = get_row("sides", &tables["frames"].as_array().unwrap().last().unwrap()[4]);
        let mew = get_row("members", &last_side[1][0]);
        assert_eq!([get_row("texts", &mew[0]), &mew[1], &mew[2]], [&json!("Mew"), &json!(2500), &json!("brn")]);
    }
}
