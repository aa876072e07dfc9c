//! The dialects of the three formats, and their errors.

use dexsmith_dex::Dex;
use dexsmith_team::{MAX_TEAM_BYTES, Team, TeamMetadata};

use crate::{MEW, assert_all, assert_cases, parse_to_packed};

const LAPRAS: &str = "Nessie|Lapras|Leftovers|WaterAbsorb|Surf,IceBeam|Calm|252,,,4,252,|F|,0,,,,|||";

#[test]
fn parses_every_dialect_to_the_same_set() {
    let canonical = "Nessie (Lapras) (F) @ Leftovers\nAbility: Water Absorb\nEVs: 252 HP / 4 SpA / 252 SpD\nCalm Nature\nIVs: 0 Atk\n- Surf\n- Ice Beam\n";
    let json = r#"{"name":"Nessie","species":"Lapras","gender":"F","item":"Leftovers","ability":"Water Absorb","nature":"Calm","evs":{"hp":252,"spa":4,"spd":252},"ivs":{"atk":0},"moves":["Surf","Ice Beam"]}"#;
    let map_lines = |edit: fn(&str) -> String| canonical.lines().map(edit).collect::<String>();
    let dialects = [
        canonical.into(),
        canonical.replace('\n', "\r\n"),
        canonical.replace('\n', "\r"),
        canonical.replace('\n', "\n\n"),
        canonical.replace(' ', "\u{a0}"),
        canonical.replace(' ', "  "),
        canonical.to_lowercase().replace("nessie", "Nessie"),
        canonical.to_uppercase().replace("NESSIE", "Nessie"),
        format!("\u{feff}{canonical}\u{200b}\n"),
        format!("```text\n{canonical}```"),
        format!("-----\n{canonical}|\n======\n"),
        map_lines(|line| format!("> {line}\n")),
        map_lines(|line| format!("\t{line}  \n")),
        canonical.replace("- ", "– "),
        canonical.replace("- ", "• "),
        canonical.replace("- ", "* "),
        canonical.replace("- ", "~"),
        canonical.replace("- ", "↑ "),
        canonical.replace("- ", "Move: "),
        canonical.replace(" @ ", "@"),
        canonical.replace("Ability:", "**Ability:**").replace("Surf", "<b>Surf</b>&#8203;").replace(" Nature", "&nbsp;Nature"),
        canonical.replace("EVs:", "**EVs:**").replace("IVs: 0", "__IVs__: **0**").replace("Calm", "[B]Calm[/B]"),
        canonical.replace("Nessie (Lapras) (F)", "**Nessie (Lapras) (F)**").replace("252 HP", "[color=red]252[/color] HP"),
        canonical.replace('@', "&#64;"),
        canonical.replace("Calm Nature", "Nature: Calm (+SpD, -Atk)"),
        canonical.replace("Calm Nature", "Nature: Calm Nature"),
        map_lines(|line| format!("**{line}**\n")),
        map_lines(|line| format!("[B]{line}[/B]\n")),
        map_lines(|line| format!("<b>{line}</b>\n")),
        map_lines(|line| format!("&gt; {line}\n")),
        format!("[spoiler=Rain]\n{canonical}[/spoiler]"),
        format!("[CODE]{}[/CODE]", canonical.trim()),
        canonical.replace("Ability", "Trait").replace("SpA", "SAtk").replace("SpD", "SDef").replace("Nature", "Nature (+SDef, -Atk)"),
        canonical.replace("252 HP / 4 SpA / 252 SpD", "252 H, 4 C, 252 D"),
        canonical.replace("252 HP / 4 SpA / 252 SpD", "HP 252 / Sp. Atk 4 / Special Defense 252"),
        canonical.replace("252 HP / 4 SpA / 252 SpD", "252HP 4SpA 252Spd 0Spe"),
        canonical.replace("252 HP / 4 SpA / 252 SpD", "252/0/0/4/252/0").replace("0 Atk", "31/00/31/31/31/31"),
        canonical.replace("EVs:", "SPs:").replace("SpD", "SpD (508)").replace("0 Atk", "0 Atk / null Spe"),
        "Nessie (Lapras) (F)\n[Water Absorb] @ Leftovers\n- Surf\n- Ice Beam\n-\n-\nEVs: 252 HP / - Atk / 4 SpA / 252+ SpD\nIVs: 0 Atk".into(),
        "Species: Lapras\nNickname: Nessie\nGender: Female\nHeld Item: Lefties\nAbility: H2O\nNature: Calm\nEVs: 252 HP / 4 SpA / 252 SpD\nIVs: 0 Atk\nShiny: No\n- Surf\n- Ice Beam".replace("H2O", "waterabsorb"),
        LAPRAS.into(),
        format!("  {LAPRAS}]\r\n"),
        format!("/utm {LAPRAS}"),
        format!("|/utm {LAPRAS}"),
        format!("`{LAPRAS}`"),
        format!("```\n{LAPRAS}\n```\n"),
        format!("|gen|9\n|c|Ash|go @ it (Mew)\n|\n|showteam|p2|{LAPRAS}\n|start\n"),
        "Nessie|lapras|leftovers|0|surf,icebeam,,|calm|252,0,0,4,252|f|31,0||100|255,,,N,10,".into(),
        json.into(),
        format!("\n [ {} ]\n", json.replace(',', " ,\n  ").replace(':', " : ")),
        format!("```json\n[{json}]\n```"),
        format!("[{}]", json.replace("252", "\"252\"").replace(":4", ":4.0").replace("Surf", r"S\u0075rf").replace("Nessie", " Nessie ")),
        format!("[{}]", json.replace(r#""name":"Nessie","species""#, r#""nickname":"Nessie","shiny":null,"name""#)),
        format!("[{}]", json.replace(r#"{"atk":0}"#, "[31,0,31,31,31,31]")),
        format!(r#"{{"paste":{canonical:?}}}"#),
    ];
    assert_all(dialects, LAPRAS, &[]);
}

#[test]
fn parses_every_field() {
    let text = "Eevee\nShiny\nGigantamax\nLevel: 7\nFriendship: 9\nBall: Poké Ball\nHidden Power: fire\nDynamax Level: 0\nTera Type: ice";
    assert_eq!(parse_to_packed(text).0, "Eevee|||||||||S|7|9,Fire,PokeBall,G,0,Ice");
    assert_eq!(parse_to_packed("Eevee\n- Frustration").0, "Eevee||||Frustration|||||||0");
    assert_eq!(parse_to_packed("Eevee\nEVs: 4 Spd").0, "Eevee||||||,,,,,4|||||");
    assert_eq!(parse_to_packed("Eevee @ No Item\n[(select ability)]").0, "Eevee|||||||||||");
    assert_eq!(parse_to_packed("Eevee|||-|Hidden Power [Ice]|undefined||||||").0, "Eevee||||HiddenPowerIce|||||||");
    assert_eq!(parse_to_packed("|eevee||H||||||||").0, "Eevee|||Anticipation||||||||");
}

#[test]
fn preserves_nicknames() {
    for nickname in [
        "a (b)",
        ":(",
        "me @ home",
        "Abra @ home",
        "[x] y",
        "x]",
        "=== x",
        "- Surf",
        "Level: 5",
        "Bold Nature",
        "ピカ",
        "Mew★",
        "mew",
        "> x",
        "&amp;",
        "{\"a",
    ] {
        let expected = format!("{nickname}|Mew|Leftovers|||||||||");
        assert_eq!(parse_to_packed(&format!("{nickname} (Mew) @ Leftovers")), (expected, vec![]));
    }
    assert_eq!(parse_to_packed("Abra @ home (Mew) (F)").0, "Abra @ home|Mew||||||F||||");
    assert_eq!(parse_to_packed("a @ b|"), (String::new(), vec![]));
    assert_eq!(parse_to_packed("a|b (Mew)").0, "a b|Mew||||||||||");
    assert_eq!(parse_to_packed("Calyrex-Ice\nAbility: As One (Glastrier)").0, "Calyrex-Ice|||AsOneGlastrier||||||||");
    assert_eq!(
        parse_to_packed("Giratina (Origin)\n\nType: Null").0,
        "Giratina-Origin|||||||||||]Type: Null|||||||||||"
    );
}

#[test]
fn preserves_unknown_names_with_warnings() {
    assert_eq!(
        parse_to_packed("Fakemon @ Odd Rock\n- Zap Zap\n- なみのり\n- ???"),
        (
            "Fakemon||OddRock||ZapZap,なみのり,?|||||||".into(),
            [vec!["doubtful-line"], vec!["unknown-name"; 5]].concat()
        )
    );
    assert_eq!(parse_to_packed("Mew\n- Surf\n\nFakemon\n\n- Surf").0, "Mew||||Surf|||||||]Fakemon||||Surf|||||||");
    assert_eq!(
        parse_to_packed("Mew\n- Surf\n\n-x- (Fakemon)\n- Surf").0,
        "Mew||||Surf|||||||]-x-|Fakemon|||Surf|||||||"
    );
    let dex = Dex::builtin();
    assert_eq!(Team::parse("Mew||OddRock2|-||||||||", &dex).unwrap().export(&dex), "Mew @ Odd Rock 2  \n\n");
}

#[test]
fn warns_of_skipped_text() {
    let mew = || String::from("Mew||||Surf|||||||");
    for text in [
        "My team\n\nMew\n- Surf",
        "Rain | OU | 2024\nMew\n- Surf",
        "[Gen 9] Forces of Nature\nMew\n- Surf",
        "# Mew\n\nMew\n- Surf",
        "Mew\nOT: Ash\n- Surf",
        "Mew\n- Surf\n\nwrite to me@example.com",
        "My team\nMew|||-|surf|||||||",
        r#"[{"species":"Mew","moves":["Surf"],"role":{"a":[1]}}]"#,
    ] {
        assert_eq!(parse_to_packed(text), (mew(), vec!["skipped"]), "{text:?}");
    }
    assert_eq!(parse_to_packed("Mew\n- Surf / Scald"), (mew(), vec!["first-choice"]));
    assert_eq!(parse_to_packed("a\u{fffd} (Mew)").1, ["bad-encoding"]);
    assert_eq!(parse_to_packed(&format!("Mew\n{}", "OT: Ash\n".repeat(999))).1.last(), Some(&"too-many-messages"));
}

#[test]
fn reports_fields_in_a_later_paragraph() {
    let two_sets = &format!("{MEW}]Abra||LifeOrb|||||||||");
    assert_cases(&[
        ("Mew\n- Surf\n\nAbility: Levitate\nEVs: 4 HP\n- Shadow Ball", "", &["missing-species"]),
        ("Mew\n\n- Surf\n\nAbility: Levitate\n\n- Shadow Ball", "", &["missing-species"]),
        ("Mew @ Leftovers\n- Surf\n\nItem: Focus Sash", "", &["doubtful-line", "given-twice"]),
        ("Mew\n- Surf\n\n[Swift Swim]\n\nAbra @ Life Orb", two_sets, &["skipped"]),
        ("Mew\n- Surf\n\n--- Bench ---\n\nAbra @ Life Orb", two_sets, &["skipped"]),
        ("Mew\n- Surf\n\n[Levitate] @ Life Orb", "Mew||LifeOrb|Levitate|Surf|||||||", &["doubtful-line"]),
        ("Mew\n- Surf\n\n- OR -\n\nAbra @ Life Orb", two_sets, &["skipped"]),
        ("Mew\n- Surf\n\nName: Bench\n\nAbra @ Life Orb", two_sets, &["skipped"]),
        ("Mew\n- Surf\n\n- weak to ice\n- Toxic", "", &["skipped", "unrecognized-text"]),
        ("Mew\n- Surf\n\nLevel: 5", "Mew||||Surf||||||5|", &["doubtful-line"]),
        ("Mew\n- Surf\n\n- Toxic", "Mew||||Surf,Toxic|||||||", &["doubtful-line"]),
        (
            "Mew\n\n- Surf\n\n- Toxc\n\nLevel: 5\n\nAbra\n\n- Surf",
            "Mew||||Surf,Toxc||||||5|]Abra||||Surf|||||||",
            &["unknown-name"],
        ),
        ("Mew\nLevel: 5\n\n- Surf", "Mew||||Surf||||||5|", &[]),
        ("Mew\n- Surf\n\nItem: Life Orb\nSpecies: Abra", two_sets, &[]),
    ]);
}

#[test]
fn skips_titles_and_comments() {
    let titles =
        ["--- Rain ---", "~ Rain Team ~", "-- Psychic --", "Name: Rain", "Human Nature", "[Drizzle]", "- by Bob"];
    for title in titles.into_iter().chain(["Team by Bob @ Worlds 2024", "== Mew ==", "[B]Mew[/B]"]) {
        for gap in ["\n", "\n\n"] {
            assert_cases(&[(&format!("{title}{gap}Mew\n- Surf"), MEW, &["skipped"])]);
        }
    }
    assert_cases(&[
        ("Mew\n- Surf\n\nNotes:\n- weak to ice", MEW, &["skipped", "skipped"]),
        ("Mew\n- Surf\nNotes:\n- weak to ice", MEW, &["skipped", "skipped"]),
        ("Mew\n\nMoveset:\n- Surf", MEW, &[]),
        ("Mew:\n- Surf", MEW, &[]),
        ("// Bob (Abra)", "// Bob|Abra||||||||||", &["doubtful-line"]),
        ("Bob (Abra)\n\nMew\n- Surf", &format!("Bob|Abra||||||||||]{MEW}"), &["doubtful-line"]),
        ("Bob @ Worlds", "Bob||Worlds|||||||||", &["doubtful-line", "unknown-name", "unknown-name"]),
    ]);
}

#[test]
fn starts_set_at_unknown_species() {
    assert_cases(&[
        ("Mew\n- Surf\nChansy\n- Toxic", &format!("{MEW}]Chansy||||Toxic|||||||"), &["unknown-name"]),
        ("Mew\n- Surf\nFakemon\nLevel: 5\n- Toxic", &format!("{MEW}]Fakemon||||Toxic||||||5|"), &["unknown-name"]),
        ("Mew\n- Surf\nOR\n- Toxic", "Mew||||Surf,Toxic|||||||", &["skipped"]),
        ("Mew\n- Surf\nA B C @ D\n- Toxic", &format!("{MEW}]A B C||D||Toxic|||||||"), &["unknown-name"; 2]),
        ("Rain\nChansy\n- Toxic", "Chansy||||Toxic|||||||", &["skipped", "unknown-name"]),
        ("My team\nFakemon\n- Toxic", "Fakemon||||Toxic|||||||", &["skipped", "unknown-name"]),
        ("Mew\n- Surf\n\nKnakrack\nFähigkeit: Rauhaut\nFroh Wesen\n- Erdbeben", "", &["unsupported-input"]),
    ]);
}

#[test]
fn rejects_contradictory_fields() {
    assert_cases(&[
        ("Mew (M)\nGender: F", "", &["given-twice"]),
        ("Mew\nEVs: 4+ Atk / - SpA\nModest Nature", "", &["given-twice"]),
        ("Mew\nModest Nature\nEVs: 4 Atk (Timid)", "", &["given-twice"]),
        ("Mew\nEVs: 4+ Atk / - SpA (Timid)", "", &["given-twice"]),
        ("Mew (M)\nGender: Male\nEVs: 4+ Atk / - SpA (Adamant)\nAdamant Nature", "Mew|||||Adamant|,4,,,,|M||||", &[]),
        ("Mew @ Life Orb\nItem: Leftovers", "Mew||Leftovers|||||||||", &["given-twice"]),
    ]);
}

#[test]
fn strips_markup() {
    assert_cases(&[
        ("Mew\n**Level:** 50\nHappiness: [B]7[/B]\nShiny: [I]Yes[/I]", "Mew|||||||||S|50|7", &[]),
        ("[B]Mew @ Life Orb[/B]\n[/hide]", "Mew||LifeOrb|||||||||", &[]),
        ("**Garchomp (M)**\n- Surf", "Garchomp||||Surf|||M||||", &[]),
        ("Calyrex-Ice\n**Ability:** As One (Glastrier)", "Calyrex-Ice|||AsOneGlastrier||||||||", &[]),
        ("**a** (Mew)\n\n[b]c (Mew)", "**a**|Mew||||||||||][b]c|Mew||||||||||", &[]),
    ]);
}

#[test]
fn distinguishes_packed_sets_from_log_lines() {
    assert_cases(&[
        ("|mewtwoo|leftovers|pressure|surf|||||||", "mewtwoo||Leftovers|Pressure|Surf|||||||", &["unknown-name"]),
        ("|mew|leftovers|synchronize|surf||", "", &["bad-packed-set"]),
        ("|mewtwoo|leftovers|pressure|surf||", "", &["bad-packed-set"]),
        ("|mew|leftovers", "", &["bad-packed-set"]),
        ("||leftovers|pressure|surf|||||||", "", &["missing-species"]),
        (&format!("|J| x\n|L| x @ y\n|N| x|y\n|c|x|{LAPRAS}\n|-new|a\n||hi\n|showteam|p1|{LAPRAS}"), LAPRAS, &[]),
        (&format!("|novel|x\n|showteam|p1|{LAPRAS}"), LAPRAS, &["skipped"]),
    ]);
}

#[test]
fn reports_every_unused_json_key() {
    assert_cases(&[
        (
            r#"[{"pokemon":"Abra","item":"Life Orb"},{"name":"Pip","moves":["Surf"],"pokemon":"Mew"}]"#,
            "Abra||LifeOrb|||||||||]Pip|Mew|||Surf|||||||",
            &[],
        ),
        (r#"{"pokemon":"Mew\n- Surf","author":"Ash"}"#, MEW, &[]),
        (r#"{"pokemon":"Abra","species":"Mew","moves":["Surf"]}"#, MEW, &["skipped"]),
        (r#"{"set":"Lead","species":"Mew","moves":["Surf"]}"#, MEW, &["skipped"]),
        (
            r#"{"data":[{"species":"Mew","moves":["Surf"]}],"bench":[{"species":"Abra"}]}"#,
            &format!("{MEW}\nAbra|||||||||||"),
            &[],
        ),
        (r#"{"pokemon":{"name":"Mew"},"moves":["Surf"]}"#, MEW, &[]),
    ]);
}

#[test]
fn reports_errors_with_their_position() {
    let dex = Dex::builtin();
    for (text, expected) in [
        ("Mew\nLevel: ten", "2:8: error[bad-number]: the level `ten` is not an integer"),
        ("Mew\nLevel: 99999999999", "2:8: error[bad-number]: the level `99999999999` is too large"),
        ("Mew\nEVs: max HP", "2:6: error[bad-number]: the EV `max` is not"),
        ("Mew\nEVs: 4.5 HP", "2:6: error[bad-number]: the EV `4.5` is not"),
        ("Mew\nEVs: 4 Luck", "2:8: error[bad-stat]: `Luck` is not a stat"),
        ("Mew\nEVs: 4 / 252", "2:6: error[bad-stat]: `4 / 252` has a number with no stat"),
        ("Mew\nEVs: 4 HP / Atk", "2:13: error[bad-stat]: the stat `Atk` has no number"),
        ("Mew\nEVs: 4 HP / 8 HP", "2:15: error[given-twice]"),
        ("Mew\nLevel: 5\nLevel: 6", "3:1: error[given-twice]"),
        ("Mew\nShiny: maybe", "2:8: error[bad-value]"),
        ("Ability: Static\n- Surf", "1:1: error[missing-species]"),
        (
            "Mew|||||||||||]Abra||x",
            "1:16: error[bad-packed-set]: the packed set `Abra` is truncated: it has 3 of its 12 fields",
        ),
        ("Mew||leftovers|||||||||||", "1:1: error[bad-packed-set]: the packed set `Mew` has more than 12 fields"),
        ("Mew||||||1,1,1,1,1,1,7|||||", "1:22: error[bad-packed-set]: the value `7` follows"),
        ("Mew|||||||X||||", "1:11: error[bad-value]: the gender `X`"),
        ("Mew|||1||||||||", "1:7: error[no-such-slot]"),
        (r#"[{"species":"Mew""#, "1:18: error[bad-json]: the JSON ends inside a value"),
        ("[{species: 'Mew'}]", "1:3: error[bad-json]: this is not JSON: a key needs double quotation marks"),
        (r#"[{"species":"Mew"},]"#, "1:20: error[bad-json]: this is not JSON: a comma precedes"),
        (r#"[{"species":"Mew","level":007}]"#, "error[bad-json]: this is not JSON: invalid number"),
        (r#"[{"species":"Mew","moves":7}]"#, "1:27: error[bad-json]: in JSON, a set's moves must be an array"),
        (r#"[{"species":"Mew","item":"a","item":"b"}]"#, "1:31: error[given-twice]"),
        (r#"[{"moves":[]}]"#, "1:2: error[missing-species]"),
        (r#"{"paste":"Mew\r\n\u00e9\nLevel: x"}"#, "1:33: error[bad-number]"),
        ("M\0e\0w\0", "1:2: error[bad-encoding]"),
        ("\x1b[32mMew\x1b[0m", "1:1: error[bad-encoding]: this text contains terminal escape sequences"),
        ("just words", "error[empty-input]"),
        ("Mew|||||||||||\nAbra|||||||||||", "2:1: error[several-teams]"),
    ] {
        let error = Team::parse(text, &dex).unwrap_err().to_string();
        assert!(error.contains(expected), "{text:?} gave {error}");
    }
}

#[test]
fn continues_after_an_invalid_team() {
    let expected_teams = "Mew||||Surf|||||||\nAbra||||Surf|||||||";
    let json = |species| format!(r#"[{{"species":"{species}","moves":["Surf"]}}]"#);
    for text in [
        "=== a ===\nMew\n- Surf\n=== b ===\nMew\nLevel: x\n=== c ===\nAbra\n- Surf".into(),
        "Mew|||-|surf|||||||\nMew||x\nAbra|||-|surf|||||||".into(),
        format!("{}\n[{{\"species\":\"Me\n{}", json("Mew"), json("Abra")),
        format!("{}\n[{{\"species\":\"Mew\"\n{}", json("Mew"), json("Abra")),
        format!("[{},[7],{}]", json("Mew"), json("Abra")),
    ] {
        let (packed, codes) = parse_to_packed(&text);
        assert_eq!((packed.as_str(), codes.len()), (expected_teams, 1), "{text:?}");
    }
}

#[test]
fn preserves_backup_metadata() {
    let label = |format: &str, folder: &str, name: &str| TeamMetadata {
        format: format.into(),
        folder: folder.into(),
        name: name.into(),
    };
    let expected = [
        label("gen9ou", "a/b", "c d"),
        label("gen6uu", "", "Empty"),
        label("gen9-box", "", "Box"),
        label("", "", "Plain"),
    ];
    for text in [
        "=== [gen9ou] a/b/c\u{a0}d ===\nMew\n===[uu] Empty===\n\n=== [gen9-box] Box ===\nMew|||||||||||\n=== Plain ===\nMew",
        "77[gen9ou]a/b/c d|Mew|||||||||||\nuu]Empty|\ngen9-box]Box|Mew|||||||||||\nPlain|Mew|||||||||||",
        r#"[{"data":[{"species":"Mew"}],"name":"c d","folder":"a/b","format":"OU"}, {"name":"Empty","format":"gen6uu","data":[]},
            {"name":"Box","format":"gen9-box","data":[{"species":"Mew"}]}, {"title":"Plain","paste":"Mew"}]"#,
    ] {
        let parsed = Team::parse_all(text, &Dex::builtin());
        assert_eq!(parsed.diagnostics, []);
        assert_eq!(parsed.teams.iter().map(|team| team.metadata.clone()).collect::<Vec<_>>(), expected, "{text}");
        assert_eq!(parsed.teams.iter().map(|team| team.sets.len()).collect::<Vec<_>>(), [1, 0, 1, 1]);
        assert!(parsed.teams[2].metadata.is_box());
    }
}

#[test]
fn rejects_input_over_a_limit() {
    let json_set = r#"{"species":"Mew"},"#;
    assert_eq!(parse_to_packed(&"Mew\n\n".repeat(1000)).0.matches(']').count(), 999);
    for text in [
        "Mew\n\n".repeat(1001),
        "Mew|||||||||||]".repeat(1001),
        format!("[{}{{}}]", json_set.repeat(1001)),
        "a".repeat(MAX_TEAM_BYTES + 9),
        format!(r#"[{{"species":"Mew","name":"{}"}}]"#, "a".repeat(MAX_TEAM_BYTES)),
        "[".repeat(65),
        format!(r#"[{{"species":"Mew","level":{}"#, "[".repeat(65)),
    ] {
        assert_eq!(parse_to_packed(&text), (String::new(), vec!["over-limit"]), "{}", &text[..40]);
    }
}

#[test]
fn accepts_false_as_gender() {
    let dex = Dex::builtin();
    let team = Team::parse(r#"[{"species": "Vaporeon", "shiny": false, "gender": false}]"#, &dex).unwrap();
    assert_eq!(team.pack(&dex), "Vaporeon|||||||||||");
}

#[test]
fn parses_decorated_ability_slots() {
    for ability in ["H", "(H)", "H.", "<b>H</b>"] {
        assert_eq!(
            parse_to_packed(&format!("Ditto\nAbility: {ability}\n- Transform")).0,
            "Ditto|||Imposter|Transform|||||||"
        );
    }
    assert_eq!(parse_to_packed("Tyranitar\nAbility: S;\n- Crunch"), (String::new(), vec!["no-such-slot"]));
}
