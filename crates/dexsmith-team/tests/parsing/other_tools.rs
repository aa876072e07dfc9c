//! Teams as other tools and sites write them.

use dexsmith_dex::Dex;
use dexsmith_team::Team;

use crate::{assert_all, assert_cases, parse_to_packed};

const TYPHLOSION: &str = "Typhlosion-Hisui||ChoiceSpecs|Blaze|Eruption,ShadowBall,FocusBlast|||||||,,,,,Fire";

#[test]
fn parses_a_saved_paste_page() {
    let create_article =
        |text| format!("<article>\n<div class=\"img\"><img src=\"a.png\"></div>\n<pre>{text}\n\n</pre>\n</article>\n");
    let page = format!(
        "<!DOCTYPE html>\n<html>\n<head><title>Snow &amp; sun</title><style>a {{ b: c }}</style></head>\n<body>\n{}{}\
         <aside><h1>Snow</h1><p>Format: gen9ou<br>Mewtwo</p><label>Light Mode</label></aside></body></html>",
        create_article("<span class=\"type-ice\">Glaceon</span> @ King&#39;s Rock  \n<span>-</span> Blizzard  "),
        create_article("Mew\n<span class=\"attr\">Level: </span>5\n- Surf"),
    );
    assert_cases(&[(&page, "Glaceon||KingsRock||Blizzard|||||||]Mew||||Surf||||||5|", &[])]);
    let dex = Dex::builtin();
    let team = Team::parse(&page, &dex).unwrap();
    assert_eq!((team.metadata.name.as_str(), team.metadata.format.as_str()), ("Snow & sun", "gen9ou"));
    assert_eq!(team.sets[1].source.level.start as usize, page.find("5\n- Surf").unwrap());
}

#[test]
fn separates_the_teams_of_a_forum_page() {
    let block = "<pre>Mew\n- Surf\n\nAbra\n- Psychic</pre>";
    let team = "Mew||||Surf|||||||]Abra||||Psychic|||||||";
    assert_cases(&[(
        &format!("<html><p>First</p>{block}<p>Second</p>{block}</html>"),
        &format!("{team}\n{team}"),
        &[],
    )]);
}

#[test]
fn parses_sets_outside_the_blocks_of_a_page() {
    let page = "<html><pre>Mew\n- Surf</pre><p>Abra<br>Ability: Synchronize</p></html>";
    assert_cases(&[(page, "Mew||||Surf|||||||\nAbra|||Synchronize||||||||", &[])]);
}

#[test]
fn parses_tournament_team_lists() {
    let create_card =
        |language, text| format!("<div id=\"lang-{language}\"><div class=\"pokemon\">{text}</div></div>\n");
    let english_card = create_card(
        "EN",
        "<img src=\"a.png\">\nTyphlosion [Hisuian Form]\n&nbsp;\n<b>EN</b><br>\n<b>Tera Type:</b> Fire<br>\n<b>Ability:</b> Blaze &nbsp;\n\
         <b>Held Item:</b> Choice Specs<br>\n<h5><span>Eruption</span>\n<span>Shadow Ball</span>\n<span>Focus Blast</span></h5>",
    );
    for text in [
        "Typhlosion [Hisuian Form]\nEN\nTera Type: Fire\nAbility: Blaze\nHeld Item: Choice Specs\nEruption\nShadow Ball\nFocus Blast".into(),
        "Typhlosion [Hisuian Form]    EN\nTera Type: Fire\nAbility: Blaze    Held Item: Choice Specs\n  Eruption Shadow Ball Focus Blast".into(),
        "Hisuian Typhlosion\nChoice Specs\nAbility: Blaze\nTera Type: Fire\nEruption\nShadow Ball\nFocus Blast".into(),
        format!("<html>{english_card}{}</html>", create_card("FR", "Typhlosion<br>Talent: Brasier")),
        "<div class=\"pkmn\"><div>Hisuian Typhlosion</div><div>Choice Specs</div><div>Ability: Blaze</div><div>Tera Type: Fire</div>\
         <ul><li>Eruption</li><li>Shadow Ball</li><li>Focus Blast</li></ul></div>".into(),
        r#"[{"id":"typhlosion-hisui","name":"Hisuian Typhlosion","item":"Choice Specs","ability":"Blaze","tera":"Fire","attacks":["Eruption","Shadow Ball","Focus Blast"]}]"#.into(),
        r#"{"name":"Alder","decklist":[{"id":"157","name":"Typhlosion [Hisuian Form]","teratype":"Fire","ability":"Blaze","item":"Choice Specs","badges":["Eruption","Shadow Ball","Focus Blast"]}]}"#.into(),
    ] {
        let text: String = text;
        let expected_teams = if text.starts_with(['T', 'H']) { format!("{TYPHLOSION}]{TYPHLOSION}") } else { TYPHLOSION.into() };
        let input = if text.starts_with(['T', 'H']) { format!("{text}\n{text}") } else { text };
        let (teams, codes) = parse_to_packed(&input);
        assert_eq!(teams, expected_teams, "{input}: {codes:?}");
    }
}

#[test]
fn finds_json_sets_under_any_key() {
    let team = "Mew||||Surf|||||||]Abra||||Psychic|||||||";
    assert_all(
        [
            r#"{"name":"Alder","squad":[{"species":"Mew","moves":["Surf"]},{"species":"Abra","moves":["Psychic"]}]}"#,
            r#"{"result":{"entry":[{"name":"Mew","move1":"Surf"},{"name":"Abra","moves":[{"name":"Psychic"}]}]}}"#,
            r#"{"slot1":{"species":"Mew","moves":"Surf"},"slot2":{"species":{"name":"Abra"},"moves":["Psychic"]}}"#,
            r#"[{"set":{"species":"Mew","moves":["Surf"]}},{"set":{"species":"Abra","moves":["Psychic"]}}]"#,
            r#"{"Mew":{"moves":["Surf"]},"Abra":{"moves":["Psychic"]}}"#,
            r#"{"player":"Alder","text":"Mew\n- Surf\n\nAbra\n- Psychic"}"#,
        ],
        team,
        &[],
    );
}

#[test]
fn parses_each_set_of_a_collection_as_a_team() {
    let collection = r#"var SETDEX = {"Mew":{"Fast":{"evs":{"at":252,"sd":4,"sp":252},"moves":["Surf"]},"Old":{"dvs":{"df":13},"moves":["Surf"]}},
        "Abra":{"ou":{"Lead":{"moves":[["Psychic","Taunt"]],"evs":[{"hp":4},{"spe":4}],"teratypes":"Ghost"}}}};"#;
    let teams = "Mew||||Surf||,252,,,4,252|||||\nMew||||Surf||||,,26,,,|||\nAbra||||Psychic||4,,,,,|||||,,,,,Ghost";
    assert_cases(&[(collection, teams, &["skipped", "first-choice", "first-choice"])]);
    assert_eq!(Team::parse_all(collection, &Dex::builtin()).teams[2].metadata.name, "Abra (Lead)");
}

#[test]
fn parses_a_trainer_party_file() {
    let text = "/*\nExample:\n=== TRAINER_X ===\nAlfred (Abra) (M) @ Eviolite\n*/\n\n\
        === TRAINER_ALDER ===\nName: Alder\nGender: Male\nClass: Hiker\nItems: Potion / Full Restore\nAI: Basic Trainer\n\n\
        SPECIES_NOSEPASS @ ITEM_ORAN_BERRY\nAbility: ABILITY_STURDY\nNature: NATURE_BOLD\nTera Type: TYPE_ROCK\n- MOVE_ROCK_TOMB\n- MOVE_NONE\n\n\
        Pip (SPECIES_RATTATA_ALOLA) (F) @ ITEM_NONE\nLevel: 5\n";
    let (teams, codes) = parse_to_packed(text);
    assert_eq!(
        teams, "Nosepass||OranBerry|Sturdy|RockTomb|Bold||||||,,,,,Rock]Pip|RattataAlola||||||F|||5|",
        "{codes:?}"
    );
    assert!(codes.iter().all(|&code| code == "skipped"), "{codes:?}");
}

#[test]
fn parses_lists_and_full_width_punctuation() {
    assert_all(
        [
            "1. Mew @ Leftovers\nMoves: Surf, Ice Beam\n\n2) Abra\nMoves: Psychic",
            "#1 Mew @ Leftovers\nMoveset: Surf / Ice Beam\n#2 Abra\nMoves:\n1. Psychic",
            "Pokémon: Mew\nItem: Leftovers\n- Surf, Ice Beam\nPokémon: Abra\nPsychic",
            "Mew ＠ Leftovers\nMoves：Surf，Ice Beam\n\nＡｂｒａ\n－ Psychic",
        ],
        "Mew||Leftovers||Surf,IceBeam|||||||]Abra||||Psychic|||||||",
        &[],
    );
    assert_all(["Garchomp（M）＠ Leftovers\nEVs：２５２ Atk"], "Garchomp||Leftovers||||,252,,,,|M||||", &[]);
}

#[test]
fn parses_a_species_before_its_nickname() {
    assert_all(
        ["Lapras (F) (Ferry) @ Leftovers", "Lapras (Ferry) (F) @ Leftovers"],
        "Ferry|Lapras|Leftovers|||||F||||",
        &["doubtful-line"],
    );
    for text in ["Mew (Mewtwoo)\n- Surf", "Rotom (Wsh)\n- Surf", "Raichu (Galarian Form)\n- Surf"] {
        assert_eq!(parse_to_packed(text).1, ["unknown-name"], "{text}");
    }
}

#[test]
fn parses_formes_in_words() {
    let dex = Dex::builtin();
    for (text, expected) in [
        ("Bloodmoon Ursaluna", "Ursaluna-Bloodmoon"),
        ("Hearthflame Mask Ogerpon", "Ogerpon-Hearthflame"),
        ("Shadow Rider Calyrex", "Calyrex-Shadow"),
        ("Urshifu [Rapid Strike Style]", "Urshifu-Rapid-Strike"),
        ("Urshifu [Single Strike Style]", "Urshifu"),
        ("Tauros [Paldean Form - Aqua Breed]", "Tauros-Paldea-Aqua"),
        ("Paldean Tauros (Blaze Breed)", "Tauros-Paldea-Blaze"),
        ("Rotom [Wash Rotom]", "Rotom-Wash"),
        ("Landorus (Therian Forme)", "Landorus-Therian"),
        ("Tornadus [Incarnate Forme]", "Tornadus"),
        ("Zacian [Hero of Many Battles]", "Zacian"),
        ("Zamazenta [Crowned Shield]", "Zamazenta-Crowned"),
        ("Aegislash [Shield Forme]", "Aegislash"),
        ("Maushold [Family of Four]", "Maushold-Four"),
        ("Sinistcha [Unremarkable Form]", "Sinistcha"),
        ("Sawsbuck [Winter Form]", "Sawsbuck-Winter"),
        ("Oricorio [Pa'u Style]", "Oricorio-Pa'u"),
        ("Mega Charizard X", "Charizard-Mega-X"),
        ("Galarian Mr. Mime", "Mr. Mime-Galar"),
        ("Indeedee [Male]", "Indeedee"),
        ("Female Indeedee", "Indeedee-F"),
        ("Basculegion (Female)", "Basculegion-F"),
        ("Nidoran (F)", "Nidoran-F"),
        ("Nidoran (M)", "Nidoran-M"),
        ("Nidoran\nGender: Female", "Nidoran-F"),
    ] {
        let team = Team::parse(&format!("{text}\n- Protect"), &dex).unwrap();
        assert_eq!((team.sets[0].species.get_text(&dex), team.sets[0].nickname.as_str()), (expected, ""), "{text}");
    }
}

#[test]
fn warns_of_a_female_set_of_a_male_forme() {
    let parsed = Team::parse_all("Basculegion (F)\n- Surf", &Dex::builtin());
    assert_eq!(parsed.teams[0].pack(&Dex::builtin()), "Basculegion||||Surf|||F||||");
    assert_eq!(parsed.diagnostics[0].hint.as_deref(), Some("write Basculegion-F for the female forme"));
    assert_eq!(parse_to_packed("Tauros (F)\n- Surf").1, [""; 0]);
}

#[test]
fn parses_nested_json_fields_and_species_arrays() {
    assert_cases(&[
        (r#"[{"species":"Mew","set":{"moves":["Surf"],"level":5}}]"#, "Mew||||Surf||||||5|", &[]),
        (r#"[{"species":"Mew","moves":["Surf"],"extra":{"move":"Spore"}}]"#, "", &["unrecognized-text"]),
        (r#"[{"species":"Mew","moves":["Surf"],"met":{"level":5}}]"#, "Mew||||Surf|||||||", &["skipped"]),
        (r#"[{"name":"Mew","set":{"moves":["Surf"]}}]"#, "Mew||||Surf|||||||", &[]),
        (r#"[{"species":"Mew","roles":{"Lead":{"moves":["Spore"]}}}]"#, "", &["unrecognized-text"]),
        (r#"{"species":"Mew"} Mewtwo"#, "", &["unrecognized-text"]),
        (r#"["Mewtow","Abra"]"#, "Mewtow|||||||||||]Abra|||||||||||", &["unknown-name"]),
        (r#"["Mew\n- Surf","Abra\n- Surf"]"#, "Mew||||Surf|||||||]Abra||||Surf|||||||", &[]),
        (r#"{"name":"Red","lineup":["Mew","Abra"]}"#, "Mew|||||||||||]Abra|||||||||||", &[]),
    ]);
}
