use proptest::prelude::*;

use super::{labels::HpFraction, *};
use crate::replay::{Battler, Link};

const EVERY_LINE: &str = include_str!("every-line.log");

fn create_replay(log: &str) -> Replay {
    let create_link = |name: &str| Link { name: name.into(), url: Some(format!("https://example.org/{name}")) };
    Replay {
        generation: 9,
        log: log.into(),
        exact_hp_log: None,
        format: "[Gen 9] URPG 3v3".into(),
        battlers: ["Fern", "Moss"]
            .map(|name| Battler { stats: create_link(name), team_size: 3, team: Vec::new() })
            .into(),
        game_type: Default::default(),
        is_imported: false,
        referee: create_link("Reed"),
    }
}

fn extract_between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    page.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn narrates_every_command() {
    insta::assert_snapshot!(create_replay(EVERY_LINE).render_post(PostFormat::Text, &Dex::builtin()));
}

#[test]
fn splits_text_into_turns() {
    let replay = create_replay(EVERY_LINE);
    let dex = Dex::builtin();
    let turns: Vec<_> = (0..).map_while(|turn| replay.render_turn_post(turn, PostFormat::Text, &dex)).collect();
    assert_eq!(turns.len(), 5);
    assert!(turns[2].starts_with("Turn 2\n"));
    assert_eq!(turns.join("\n"), replay.render_post(PostFormat::Text, &dex));
}

#[test]
fn shows_exact_hp_in_text_but_not_in_page() {
    let create_log = |hp| format!("|switch|p1a: Mew|Mew|{hp}\n|tie\n");
    let replay = Replay { exact_hp_log: Some(create_log("183/334")), ..create_replay(&create_log("55/100")) };
    let dex = Dex::builtin();
    assert!(replay.render_post(PostFormat::Text, &dex).contains("The battle is a draw.\n\nFern: Mew 54.79%\n"));
    let page = replay.render_page(Player::Offline, &dex);
    assert!(page.contains("55.00%") && !page.contains("54.79") && !page.contains("183/"));
}

#[test]
fn rounds_to_zero_or_full_only_when_exact() {
    let hp_pairs = [(0, 7), (1, 99_999), (157, 404), (1, 32), (99_998, 99_999), (7, 7)];
    let labels = hp_pairs.map(|(hp, max_hp)| HpFraction::new(hp, max_hp).to_string());
    assert_eq!(labels, ["0.00%", "0.01%", "38.86%", "3.13%", "99.99%", "100.00%"]);
}

#[test]
fn removes_control_characters_from_text() {
    let text =
        create_replay("|switch|p1a: \x1b[2J|Mew|1/1\n|c| Ivy|\x07\n").render_post(PostFormat::Text, &Dex::builtin());
    assert!(text.contains("2J") && !text.contains(['\x1b', '\x07']));
}

#[test]
fn escapes_script_tags_in_embedded_log() {
    let page = create_replay("|c| Ivy|</script><!--<SCRIPT><é\n").render_page(Player::Showdown, &Dex::builtin());
    let log = extract_between(&page, "class=\"battle-log-data\">", "</script>");
    assert_eq!(log, "|c| Ivy|<\\/script><\u{2060}!--<\u{2060}SCRIPT><é\n");
}

#[test]
fn links_only_http_urls() {
    let mut replay = create_replay("");
    replay.referee.url = Some("javascript:alert('https://')".into());
    let page = replay.render_page(Player::Offline, &Dex::builtin());
    assert_eq!(page.matches("<a href=").count(), 2);
    assert!(!page.contains("javascript:"));
}

/// Generates lines from random combinations of real commands and fields.
fn generate_random_log() -> impl Strategy<Value = String> {
    let commands: Vec<_> = EVERY_LINE.lines().filter_map(|line| line.split('|').nth(1)).collect();
    let edge_values =
        ["", "p1c: é", "p3a: Pip", "0/0", "4294967295/1", "1/4294967295", "-2147483648", "</script>", "[of]"];
    let fields: Vec<_> =
        EVERY_LINE.lines().flat_map(|line| line.split('|').skip(2)).chain(edge_values.repeat(8)).collect();
    let line = (prop::sample::select(commands), prop::collection::vec(prop::sample::select(fields), 0..5));
    let lines =
        prop::collection::vec(line.prop_map(|(command, fields)| format!("|{command}|{}\n", fields.join("|"))), 0..99);
    lines.prop_map(|lines| format!("|switch|p1a: Pip|Mew|9/9\n|switch|p2a: Snorlax|Snorlax|9/9\n{}", lines.concat()))
}

proptest! {
    #[test]
    fn renders_every_turn_and_step_of_any_log(log in generate_random_log()) {
        let replay = create_replay(&log);
    let dex = Dex::builtin();
        prop_assert_eq!(post::render_turns(&replay, PostFormat::Text, &dex).len(), 1 + log.lines().filter(|line| line.starts_with("|turn|")).count());
        let page = replay.render_page(Player::Offline, &dex);
        let tables: serde_json::Value = serde_json::from_str(extract_between(&page, "id=\"frames\">", "</script>")).unwrap();
        let step_count = extract_between(&page, "id=\"transcript\">", "</div>").trim().lines().count();
        prop_assert_eq!(tables["frames"].as_array().unwrap().len(), step_count);
    }
}
