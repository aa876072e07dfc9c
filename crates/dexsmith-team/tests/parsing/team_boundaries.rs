//! One team is never split, and two teams are never merged.

use dexsmith_dex::Dex;
use dexsmith_team::Team;

use crate::{assert_all, parse_to_packed};

const MEW: &str = "Mew|||Synchronize|Surf,Roost||4,,,,,|||||,,,,,Fire";
const ABRA: &str = "Abra|||InnerFocus|Psychic|||||||";

#[test]
fn joins_a_wrapped_packed_team() {
    let team = format!("{MEW}]{ABRA}");
    let separators = ["\n]", "]\n", "]\n\n", "\r\n\r\n]", "\n]\n", "]\n]"];
    assert_all(separators.map(|separator| format!("{MEW}{separator}{ABRA}")), &team, &[]);
    let inside_tera_type = team.find("Fire").map_or(0..0, |offset| offset + 1..offset + 4);
    let wrapped_teams = (4..team.len())
        .filter(|offset| !inside_tera_type.contains(offset))
        .map(|offset| format!("{}\n{}", &team[..offset], &team[offset..]));
    assert_all(wrapped_teams.skip(1), &team, &[]);
}

#[test]
fn separates_packed_teams() {
    assert_all(
        [
            format!("{MEW}\n{ABRA}"),
            format!("[CODE]{MEW}[/CODE]\n[CODE]{ABRA}[/CODE]"),
            format!("[spoiler=A][B]{MEW}[/B]\n[/spoiler]\n<code>{ABRA}</code>"),
            format!("```{MEW}```\n\"{ABRA}\""),
            format!("gen9ou]A|{MEW}]\ngen9ou]B|{ABRA}]"),
        ],
        &format!("{MEW}\n{ABRA}"),
        &[],
    );
    assert_all([format!("My team: {ABRA}")], ABRA, &["skipped"]);
}

#[test]
fn finds_json_after_other_text() {
    let sets = "{\"species\": \"Mew\"},\n{\"species\": \"Abra\"}";
    let team = "Mew|||||||||||]Abra|||||||||||";
    assert_all(
        [format!("```[\n{sets}\n]```"), format!("[CODE][{sets}][/CODE]"), sets.into(), r#"["Mew", "Abra"]"#.into()],
        team,
        &[],
    );
    assert_all([format!("My team: [\n{sets}\n]"), format!("const team = [{sets}];")], team, &["skipped"]);
}

#[test]
fn ends_truncated_json_at_the_next_header() {
    let text = "=== A ===\n[{\"species\": \"Mew\"},\n=== B ===\nAbra\n- Psychic[\n=== C ===\nMew";
    assert_eq!(parse_to_packed(text), ("Abra||||Psychic|||||||\nMew|||||||||||".into(), vec!["bad-json"]));
}

#[test]
fn starts_a_team_at_any_form_of_header() {
    for header in [
        "=== [gen9ou] B === (wip)",
        "=== [gen9ou] B === v2",
        "**=== [gen9ou] B ===**",
        "[B]=== [gen9ou] B ===[/B]",
        "# === [gen9ou] B ===",
        "== [gen9ou] B ==",
        "=== [gen9ou] B",
        "===== [gen9ou] B =====",
        "＝＝＝ [gen9ou] B ＝＝＝",
        "Second team: === [gen9ou] B ===",
        "=== B === (wip)",
    ] {
        let parsed =
            Team::parse_all(&format!("=== A ===\n\nMew\n- Surf\n\n{header}\n\nAbra\n- Psychic"), &Dex::builtin());
        let teams: Vec<_> = parsed.teams.iter().map(|team| (team.metadata.name.as_str(), team.sets.len())).collect();
        assert_eq!(teams, [("A", 1), ("B", 1)], "{header}: {:?}", parsed.diagnostics);
    }
    let expected_teams = "Mew||||Surf|||||||\nAbra||||Psychic|||||||";
    assert_eq!(parse_to_packed("Mew\n- Surf=== [gen9ou] B === Abra\n- Psychic").0, expected_teams);
}
