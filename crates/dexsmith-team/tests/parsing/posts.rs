//! Sets among the titles and prose of forum posts and chat messages.

use crate::{MEW, assert_all, assert_cases};

const SET: &str = "Mew\n- Surf\n";

fn append_to_set<const N: usize>(suffixes: [&str; N]) -> [String; N] {
    suffixes.map(|suffix| SET.to_owned() + suffix)
}

#[test]
fn rejects_text_that_could_be_a_field_or_a_set() {
    let fields = [
        "\n=> Spore",
        "\n✅ Spore",
        "\ne) Spore",
        "\nand Spore",
        "Spore (for the lead matchup against stall)",
        "252/252/252/0/0/0",
        "\nStats: 252 HP / 252 Atk",
        "\nLv101",
        "♀",
    ];
    let sets = ["\nMewtwo w/ Life Orb", "\nMewtwo [Life Orb]", "\nMewtwo Lv. 50", "Mewtwo - Psystrike, Recover"];
    assert_all(append_to_set(fields), "", &["unrecognized-text"]);
    assert_all(append_to_set(sets), "", &["unrecognized-text"]);
}

#[test]
fn parses_abbreviated_fields() {
    assert_all(append_to_set(["Lv50", "L50", "level50"]), "Mew||||Surf||||||50|", &[]);
    assert_all(append_to_set(["0 Atk IVs"]), "Mew||||Surf||||,0,,,,|||", &[]);
    assert_all(append_to_set(["Terastal: Fire"]), "Mew||||Surf|||||||,,,,,Fire", &[]);
    assert_all(["Mew (Leftovers)\n- Surf"], "Mew||Leftovers||Surf|||||||", &["doubtful-line"]);
}

#[test]
fn parses_several_moves_on_one_line() {
    let texts = [
        "Mew\nMoves: Surf, Roost, Toxic and Taunt",
        "Mew\nMoves: Surf, Roost, Toxic, and Taunt.",
        "Mew\nMoves：Surf、Roost、Toxic、Taunt",
        "Mew\n- Surf - Roost - Toxic - Taunt",
        "Mew\nSurf / Roost / Toxic / Taunt",
    ];
    assert_all(texts, "Mew||||Surf,Roost,Toxic,Taunt|||||||", &[]);
}

#[test]
fn skips_a_speaker_or_a_heading_before_the_species() {
    let texts = ["[3:14 PM] Bob: ", "Lead: ", "Mew\n", "Mew - Leftovers\n"];
    assert_all(texts.map(|text| format!("{text}Mew @ Leftovers\n- Surf")), "Mew||Leftovers||Surf|||||||", &["skipped"]);
    assert_all(["Slot 1: Mew\n- Surf", "Pokemon 1: Mew\n- Surf"], MEW, &[]);
    assert_all(["Mew\nMew"], "Mew|||||||||||]Mew|||||||||||", &[]);
}

#[test]
fn skips_threats_and_explanations() {
    assert_cases(&[
        (&format!("{SET}\nThreat List\n\nWeavile\nIt is much too fast for this team."), MEW, &["skipped"; 3]),
        (&format!("{SET}\nThreats\n\n{SET}"), &format!("{MEW}]{MEW}"), &["skipped"]),
        (
            &format!("{SET}\nThreats\n\nImportable\n\nAbra"),
            &format!("{MEW}]Abra|||||||||||"),
            &["skipped", "skipped", "doubtful-line"],
        ),
        (&format!("{SET}\nConclusion"), MEW, &["skipped"]),
        (&format!(":mew:\nThe Lead\n{SET}"), MEW, &["skipped"; 2]),
        (&format!("Garchomp, Mew\n\n{SET}"), MEW, &["skipped"]),
        ("Mew\nTimid Nature\n- Surf\n\nNature: Timid is for the speed", "Mew||||Surf|Timid||||||", &["skipped"]),
    ]);
}

#[test]
fn starts_a_team_at_a_numbered_title_or_a_format() {
    let texts = [["Team 1:", "Team 2:"], ["**Team #1**", "**Team #2**"], ["## [gen9ou] A", "## [gen9ou] B"]];
    assert_all(
        texts.map(|[first_title, second_title]| format!("{first_title}\n{SET}\n{second_title}\n{SET}")),
        &format!("{MEW}\n{MEW}"),
        &["skipped"; 2],
    );
    let undivided_texts = [format!("=== A ===\n{SET}\nTeam 2\n{SET}"), format!("{SET}\nTeam 2 was worse\n{SET}")];
    assert_all(undivided_texts, &format!("{MEW}]{MEW}"), &["skipped"]);
}

#[test]
fn reports_narrated_replay_or_headerless_table_as_unsupported() {
    let texts = [
        "Battle started between A and B!\n\nGo! Garchomp!\nB sent out Mew!\n\nTurn 1\n[Garchomp's Rough Skin]",
        "Mew,Leftovers,Synchronize,Surf\nAbra,Focus Sash,Magic Guard,Psychic",
        "Mew\tLeftovers\tSurf\nAbra\tFocus Sash\tPsychic",
    ];
    assert_all(texts, "", &["unsupported-input"]);
}
