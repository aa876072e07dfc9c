//! Export text in other languages.

use std::sync::LazyLock;

use dexsmith_dex::{Dex, Language, games};
use dexsmith_team::{Team, export::write_translated_sets};

const NAME_FILES: [(&str, &str); 18] = [
    ("names/de/species.json", r#"{"Charizard": ["Glurak"], "Raichu": ["Raichu"], "Raichu-Alola": ["Alola Raichu"]}"#),
    ("names/de/items.json", r#"{"Leftovers": ["Überreste"]}"#),
    ("names/de/abilities.json", r#"{"Blaze": ["Großbrand"]}"#),
    ("names/de/natures.json", r#"{"Jolly": ["Froh"]}"#),
    ("names/de/types.json", r#"{"Fire": ["Feuer"]}"#),
    ("names/de/moves.json", r#"{"Earthquake": ["Erdbeben"], "Hidden Power": ["Kraftreserve"], "Toxic": ["Toxin"]}"#),
    ("names/fr/species.json", r#"{"Snorlax": ["Ronflex"], "Pikachu": ["Pikachu"]}"#),
    ("names/fr/abilities.json", r#"{"Static": ["Statik"]}"#),
    ("names/fr/moves.json", r#"{"Tackle": ["Charge"], "Charge": ["Chargeur"], "Rest": ["Repos"]}"#),
    ("names/ko/species.json", r#"{"Charizard": ["리자몽"]}"#),
    ("names/ko/moves.json", r#"{"Strength": ["리자몽"]}"#),
    ("names/ko/natures.json", r#"{"Jolly": ["명랑"]}"#),
    (
        "names/ja/species.json",
        r#"{"Metagross": ["メタグロス"], "Metagross-Mega": ["メガメタグロス"], "Calyrex": ["バドレックス"],
            "Calyrex-Shadow": ["バドレックス-こくばじょうのすがた"], "Calyrex-Ice": ["バドレックス-はくばじょうのすがた"],
            "Raichu": ["ライチュウ"], "Raichu-Alola": ["ライチュウ-アローラのすがた"],
            "Indeedee": ["イエッサン"], "Indeedee-F": ["イエッサン-メスのすがた"]}"#,
    ),
    ("names/ja/items.json", r#"{"Assault Vest": ["とつげきチョッキ"]}"#),
    (
        "names/ja/abilities.json",
        r#"{"Clear Body": ["クリアボディ"], "Tough Claws": ["かたいツメ"],
            "As One (Glastrier)": ["じんばいったい"], "As One (Spectrier)": ["じんばいったい"]}"#,
    ),
    ("names/ja/natures.json", r#"{"Adamant": ["いじっぱり"]}"#),
    ("names/ja/types.json", r#"{"Water": ["みず"]}"#),
    ("names/ja/moves.json", r#"{"Earthquake": ["じしん"], "Bullet Punch": ["バレットパンチ"]}"#),
];

static DEX: LazyLock<Dex> =
    LazyLock::new(|| Dex::builtin().with_layer(games::GEN9, NAME_FILES.into_iter().collect()).unwrap());

#[track_caller]
fn assert_parses_as(text: &str, expected: &str) {
    let parsed = Team::parse_all(text, &DEX);
    assert_eq!(parsed.diagnostics, [], "{text}");
    let packed_teams: Vec<_> = parsed.teams.iter().map(|team| team.pack(&DEX)).collect();
    assert_eq!(packed_teams.join("\n"), expected, "{text}");
}

fn write_team(packed_team: &str, language: Language) -> String {
    let mut text = String::new();
    write_translated_sets(&Team::unpack(packed_team, &DEX).unwrap().sets, language, &DEX, &mut text);
    text
}

#[test]
fn reads_labels_names_and_stats() {
    let expected = "Charizard||Leftovers|Blaze|Earthquake,HiddenPowerFire|Jolly|4,,,,,252|F||S||,,,,,Fire";
    let text = "Glurak (F) @ Überreste\nFähigkeit: Großbrand\nSchillerndes: Ja\nTera-Typ: Feuer\n\
        EVs: 4 KP / 252 Init\nFroh Wesen\n- Erdbeben\n- Kraftreserve [Feuer]\n";
    assert_parses_as(text, expected);
    assert_parses_as(&text.replace('\n', "\r\n"), expected);
    assert_parses_as(&text.replace("Überreste", "U\u{308}berreste").replace("Großbrand", "GROSSBRAND"), expected);
    assert_parses_as(&text.replace("Fähigkeit", "Ability").replace("Erdbeben", "Earthquake"), expected);
    // A move can have the name of a species, as Strength and Machamp do in Chinese.
    assert_parses_as("리자몽\n- 리자몽", "Charizard||||Strength|||||||");
    assert_parses_as("리자몽\n명랑성격\n노력치 252 공격\n", "Charizard|||||Jolly|,252,,,,|||||");
    assert_parses_as(
        "メタグロス＠とつげきチョッキ\n特性：クリアボディ\n・ジシン\n・ﾊﾞﾚｯﾄﾊﾟﾝﾁ",
        "Metagross||AssaultVest|ClearBody|Earthquake,BulletPunch|||||||",
    );
}

#[test]
fn detects_one_language_for_each_team_and_prefers_english() {
    assert_parses_as("Pikachu\n- Charge", "Pikachu||||Charge|||||||");
    assert_parses_as("Pikachu\nTalent : Statik\n- Charge", "Pikachu|||Static|Tackle|||||||");
    assert_parses_as(
        "=== A ===\nRonflex\n- Charge\n\n=== B ===\nGlurak\n- Charge\n- Erdbeben\n\n=== C ===\nGlurak (Mew)\n- Charge",
        "Snorlax||||Tackle|||||||\nCharizard||||Charge,Earthquake|||||||\nGlurak|Mew|||Charge|||||||",
    );
    let team = Team::parse("Mew @ Leftovers\n- Surf\n- Toxin", &DEX).unwrap();
    assert_eq!(team.sets[0].moves[1].get_id(), None, "one misspelling does not change the language");
}

#[test]
fn reads_abbreviated_formes_and_shared_ability_names() {
    for name in ["ライチュウ(アローラ)", "アローラライチュウ", "ライチュウ(アローラのすがた)", "ライチュウ-Alola"]
    {
        assert_parses_as(&format!("{name}\n- じしん"), "Raichu-Alola||||Earthquake|||||||");
    }
    assert_parses_as("イエッサン(♀)\n- じしん", "Indeedee-F||||Earthquake|||F||||");
    assert_parses_as("バドレックス(黒)\n特性: じんばいったい", "Calyrex-Shadow|||AsOneSpectrier||||||||");
    assert_parses_as("バドレックス(はくば)\n特性: じんばいったい", "Calyrex-Ice|||AsOneGlastrier||||||||");
    let team = Team::parse("バドレックス(じょう)\n特性: クリアボディ", &DEX).unwrap();
    assert_eq!(team.sets[0].species.get_id(), None, "an ambiguous forme is not guessed");
}

#[test]
fn reads_pokesol_text() {
    let create_text = |stats: &str| {
        format!(
            "メタグロス @ とつげきチョッキ\nテラスタイプ: みず\n特性: クリアボディ\n性格: いじっぱり\n{stats}\nじしん / バレットパンチ\n"
        )
    };
    let create_team = |ivs: &str| {
        format!("Metagross||AssaultVest|ClearBody|Earthquake,BulletPunch|Adamant|252,252,,,4,||{ivs}||50|,,,,,Water")
    };
    let text = create_text("187(252)-205(252)-150-103-111(4)-90");
    assert_parses_as(&text, &create_team(""));
    assert_parses_as(&text.replace('\n', " // メモ\n\n"), &create_team(""));
    assert_parses_as(&create_text("187(252)-205(252)-150-x-111(4)-90 *C0 , B30"), &create_team(",,30,0,,"));
    assert_parses_as(&create_text("187(252)-205(252)-150-103-111(4)-75"), &create_team(",,,,,0"));
    let parsed = Team::parse_all(&create_text("187(252)-205(252)-150-103-111(4)-200"), &DEX);
    assert!(parsed.diagnostics[0].message.contains("no IV gives this `Spe` stat"), "{:?}", parsed.diagnostics);
    assert_parses_as(
        "メガメタグロス\nテラスタイプ:\n特性: かたいツメ(クリアボディ)\n能力補正: いじっぱり\n187(32)-216(32)-170-112-130-132(2)\nじしん",
        "Metagross-Mega|||ClearBody|Earthquake|Adamant|32,32,,,,2||||50|",
    );
}

#[test]
fn reports_unknown_name_as_typed_with_a_hint_in_its_language() {
    let text = "Glurak\nFähigkeit: Großbrand\n- Erdbben\n";
    let [warning] = &Team::parse_all(text, &DEX).diagnostics[..] else { panic!("expected one warning") };
    assert_eq!(&text[warning.span.start as usize..warning.span.end as usize], "Erdbben");
    assert_eq!(warning.hint.as_deref(), Some("did you mean Erdbeben?"));
}

#[test]
fn writes_text_that_reads_back_unchanged() {
    assert_eq!(
        write_team("Charizard||Leftovers|Blaze|Earthquake,Surf|Jolly|4,,,,,|||||", Language::German),
        "Glurak @ Überreste  \nFähigkeit: Großbrand  \nEVs: 4 KP  \nFroh Wesen  \n- Erdbeben  \n- Surf  \n\n"
    );
    let teams = [
        "Talent: @ (x)|Charizard|Leftovers|Blaze|HiddenPowerFire,Frustration|Jolly|1,2,3,4,5,6|M|6,5,4,3,2,1|S|7|8,Fire,DiveBall,G,3,Water",
        "Calyrex-Shadow|||AsOneSpectrier|Tackle,Charge|||||||]Raichu-Alola||AssaultVest|Static|Rest|Adamant||||||",
        "Pikachu||||Tackle|||||||",
    ];
    for language in Language::TRANSLATED {
        for team in teams {
            let mut expected = Team::unpack(team, &DEX).unwrap();
            for set in expected.sets.iter_mut().filter(|set| set.source.ability_slot.is_some()) {
                set.ability = None;
            }
            let mut text = String::new();
            write_translated_sets(&expected.sets, language, &DEX, &mut text);
            assert_parses_as(&text, &expected.pack(&DEX));
        }
    }
}

#[test]
fn names_the_language_when_the_data_has_no_translations() {
    for (text, language) in [
        ("ガブリアス @ こだわりスカーフ\n特性: さめはだ\n- じしん", "in Japanese"),
        (
            "メタグロス @ とつげきチョッキ\nテラスタイプ: みず\n性格: いじっぱり\n187(252)-205-150-103-111-90\nじしん / まもる",
            "in Japanese",
        ),
        ("리자몽 @ 먹다남은음식\n특성 맹화\n- 지진", "in Korean"),
        ("喷火龙\n特性: 猛火\n太晶属性: 火\n- 地震", "in Simplified Chinese"),
        ("噴火龍\n努力值: 252 攻擊\n- 地震", "in Traditional Chinese"),
        ("烈咬陆鲨\n- 地震", "in Chinese"),
        ("Ronflex\nTalent : Isograisse\n- Charge", "in French"),
        ("Glurak\nFähigkeit: Großbrand\n- Erdbeben", "in German"),
        ("Snorlax\nHabilidad: Sebo\n- Terremoto", "in Spanish"),
        ("Snorlax\nAbilità: Grassospesso\n- Terremoto", "in Italian"),
    ] {
        let diagnostics = Team::parse_all(text, &Dex::builtin()).diagnostics;
        let [error] = &diagnostics[..] else { panic!("{text}: {diagnostics:?}") };
        assert!(error.message.contains(language) && error.message.contains("update-data"), "{text}: {error:?}");
    }
    assert!(Team::parse("晴れパ\n\nポチ (Mew)\n- Surf\n", &Dex::builtin()).is_ok());
}
