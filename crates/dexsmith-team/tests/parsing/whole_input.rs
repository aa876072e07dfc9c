//! Text that could be part of a set is parsed or is an error. Only titles, comments and unused fields are skipped.

use dexsmith_dex::{Dex, abilities, items, moves, natures};
use dexsmith_team::{AlternativeValue, SheetFields, Team};

use crate::{MEW, assert_all, assert_cases};

const FULL_SET: &str = "Mew\n- Surf\n- Roost\n- Toxic\n- Taunt\n";

#[test]
fn parses_a_misspelled_species_alone_as_a_set() {
    let codes = &["doubtful-line", "unknown-name"];
    assert_all(
        ["Mew\n- Surf\n\nMewtwoo", "Mew\n- Surf\nMewtwoo", "Mew\n- Surf\n\n2. Mewtwoo"],
        &format!("{MEW}]Mewtwoo|||||||||||"),
        codes,
    );
    assert_cases(&[
        ("Garchmop\n\nMew\n- Surf", &format!("Garchmop|||||||||||]{MEW}"), codes),
        ("Mew\n- Surf\n\n**Mewtwo**", &format!("{MEW}]Mewtwo|||||||||||"), &["doubtful-line"]),
    ]);
}

#[test]
fn parses_a_fifth_move() {
    let five_moves = "Mew||||Surf,Roost,Toxic,Taunt,Spore|||||||";
    assert_all(
        ["\n- Spore", "\n\n\n• spore", "\nMove: Spore"].map(|suffix| FULL_SET.to_owned() + suffix),
        five_moves,
        &["doubtful-line"],
    );
    assert_all(
        ["Spore", "spore", "5. Spore", "Move 5: Spore"].map(|suffix| FULL_SET.to_owned() + suffix),
        five_moves,
        &[],
    );
    assert_cases(&[(
        &format!("{FULL_SET}\n- Sporee"),
        "Mew||||Surf,Roost,Toxic,Taunt,Sporee|||||||",
        &["doubtful-line", "unknown-name"],
    )]);
}

#[test]
fn parses_values_with_no_label() {
    assert_all(
        [
            "Mew\nLeftovers\nSynchronize\n252 HP / 4 Def\nBold\nLv. 50\nSurf",
            "Mew\nItem Leftovers\nAbility - Synchronize\nEVs 252 HP / 4 Def\nNature = Bold\nLevel 50\nSurf",
            "Mew @ Leftovers\n- Ability: Synchronize\n- EVs: 252 HP / 4 Def\n- Bold Nature\n- Level: 50\n- Surf // STAB",
            "Mew @ Leftovers Ability: Synchronize EVs: 252 HP / 4 Def Nature: Bold, Level: 50 Moves: Surf",
            "Mew @ Leftovers<br>Ability: Synchronize<br>EVs: 252 HP / 4 Def<br>Bold Nature<br>Level: 50<br>- Surf<br>",
            "Name: Mew\nItem: Leftovers\nAbility: Synchronize\nEVs: 252 HP / 4 Def\nBold Nature\nLevel: 50\n- Surf",
        ],
        "Mew||Leftovers|Synchronize|Surf|Bold|252,,4,,,||||50|",
        &[],
    );
}

#[test]
fn rejects_ambiguous_text_in_a_set() {
    let lines = [
        "Jolly Natrue",
        "Abilty: Levitate",
        "Itme: Leftovers",
        "Levle: 5",
        "Shiney: Yes",
        "Tera Typ: Fire",
        "Attack: Spore",
        "Hidden Ability: Levitate",
        "Form: Wash",
        "Earthquke",
        "Blorp Blast",
        "or Spore",
        "Spore (lead)",
        "Fire",
        "HP: 252",
        "EVs: 4 HP (Jolyl)",
        "EVs: 4 HP (252 Atk)",
        "Abra｜｜｜｜Surf｜｜｜｜｜｜｜",
    ];
    assert_all(lines.map(|line| format!("Mew\n{line}\n- Surf")), "", &["unrecognized-text"]);
    assert_cases(&[
        ("Mew\nEVs: 252+ Atk\n- Surf", "", &["bad-stat"]),
        ("Mew\n- Surf\n\n/* old\nAbra", "", &["unrecognized-text"]),
    ]);
}

#[test]
fn rejects_ambiguous_text_after_a_set() {
    let paragraphs = [
        "Spore",
        "Earthquke",
        "Jolly Natrue",
        "Abilty: Levitate",
        "Abilty: Wonder Gaurd",
        "(Spore)",
        "Mewtwo, Kyogre",
        "Leftovers",
        "Mewtwo: Psychic Fangs, Recover",
    ];
    assert_all(paragraphs.map(|paragraph| format!("Mew\n- Surf\n\n{paragraph}")), "", &["unrecognized-text"]);
    assert_cases(&[("Mew\n- Surf\n\nOther options:\n- Spore", "", &["skipped", "unrecognized-text"])]);
}

#[test]
fn rejects_ambiguous_json_keys() {
    let entries = [
        r#""abilty":"Levitate""#,
        r#""form":"Wash""#,
        r#""extra":["Spore"]"#,
        r#""atkEv":252"#,
        r#""holds":"Leftovers""#,
    ];
    assert_all(
        entries.map(|entry| format!(r#"[{{"species":"Mew","moves":["Surf"],{entry}}}]"#)),
        "",
        &["unrecognized-text"],
    );
    let entries = [
        r#""speciesId":"mew""#,
        r#""role":"Dragon Dance""#,
        r#""types":["Psychic"]"#,
        r#""form":0"#,
        r#""moveIds":[57]"#,
    ];
    assert_all(entries.map(|entry| format!(r#"[{{"species":"Mew","moves":["Surf"],{entry}}}]"#)), MEW, &["skipped"]);
}

#[test]
fn skips_titles_comments_and_unused_fields() {
    let titles = [
        "Snow",
        "Trick Room",
        "Garchomp HO",
        "Dragon",
        "My team, version 3",
        "https://example.org/team",
        "/* a\nAbra\n*/",
    ];
    assert_all(titles.map(|title| format!("{title}\n\nMew\n- Surf")), MEW, &["skipped"]);
    let lines = [
        "OT: Cedar",
        "Met Level: 5",
        "Mood: calm and fast",
        ".Scale=0",
        "~=Version=44",
        "// - Spore",
        "it leads most games",
    ];
    assert_all(lines.map(|line| format!("Mew\n{line}\n- Surf")), MEW, &["skipped"]);
    assert_all(
        ["Thanks for reading!", "Good Luck", "// Mewtwo @ Leftovers"].map(|line| format!("Mew\n- Surf\n\n{line}")),
        MEW,
        &["skipped"],
    );
}

#[test]
fn records_every_alternative() {
    let dex = Dex::builtin();
    let expected = [
        AlternativeValue::Item(items::LIFE_ORB.into()),
        AlternativeValue::Ability(abilities::LEVITATE.into()),
        AlternativeValue::Nature(natures::CALM.into()),
        AlternativeValue::Move(1, moves::SPORE.into()),
        AlternativeValue::Move(1, moves::TAUNT.into()),
    ];
    for text in [
        "Mew @ Leftovers / Life Orb\nAbility: Synchronize/Levitate\nBold / Calm Nature\n- Surf\n- Roost / Spore or Taunt",
        r#"{"species":"Mew","item":["Leftovers","Life Orb"],"ability":"Synchronize / Levitate","nature":["Bold","Calm"],"moves":["Surf",["Roost","Spore","Taunt"]]}"#,
    ] {
        let team = Team::parse(text, &dex).unwrap();
        assert_eq!(team.pack(&dex), "Mew||Leftovers|Synchronize|Surf,Roost|Bold||||||");
        let alternatives = &team.sets[0].source.alternatives;
        assert_eq!(alternatives.iter().map(|alternative| alternative.value.clone()).collect::<Vec<_>>(), expected);
        assert_eq!(
            text[alternatives[3].span.start as usize..alternatives[3].span.end as usize].trim_matches('"'),
            "Spore"
        );
    }
    let team = Team::parse("Mew\n- Hidden Power [Fire] / Ice", &dex).unwrap();
    assert_eq!(team.sets[0].source.alternatives[0].value, AlternativeValue::Move(0, moves::HIDDEN_POWER_ICE.into()));
}

#[test]
fn removes_control_and_bidirectional_characters_from_names() {
    let dex = Dex::builtin();
    let text = r#"{"name":"a\u202eb","data":[{"name":"A\u009b2J\u202eB\u200f","species":"Mew","moves":["Zap\u2066\u0085Zap"]}]}"#;
    let team = Team::parse(text, &dex).unwrap();
    assert_eq!(team.export(&dex), "A 2J B (Mew)  \n- Zap Zap  \n\n");
    let mut header = String::new();
    dexsmith_team::export::write_header(&team.metadata, &mut header);
    assert_eq!(header, "=== a b ===\n\n");
}

#[test]
fn hides_private_fields_on_a_team_sheet() {
    let dex = Dex::builtin();
    let text =
        "gen9ou]Secret/Tech|Pip|Mew|Leftovers|Synchronize|Surf|Bold|4,,,,,|N|0,,,,,|S|50|3,Fire,DiveBall,G,3,Water";
    let team = Team::parse(text, &dex).unwrap();
    for (format_id, expected) in [
        ("gen9ou", "Mew||Leftovers|Synchronize|Surf|||N|||50|,,,,,Water"),
        ("gen8vgc2022", "Mew||Leftovers|Synchronize|Surf|||N|||50|,,,G,,"),
        ("gen9championsou", "Mew||Leftovers|Synchronize|Surf|Bold||N|||50|"),
    ] {
        let sheet = team.to_sheet(SheetFields::from_format_id(format_id));
        assert_eq!(sheet.pack(&dex), expected);
        assert!(sheet.metadata.is_empty());
    }
}
