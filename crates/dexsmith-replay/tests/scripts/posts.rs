//! Posts in each format.

use dexsmith_dex::Dex;
use dexsmith_replay::{PostFormat, compile_script};
use serde_json::{Value, json};

use crate::{create_singles, four_battlers::create_four_battlers, import_script};

fn render_post(script: &Value, format: PostFormat) -> String {
    let dex = Dex::builtin();
    compile_script(&script.to_string(), &dex).value.unwrap().render_post(format, &dex)
}

fn assert_contains(post: &str, expected_text: &str) {
    assert!(post.contains(expected_text), "expected {expected_text:?} in:\n{post}");
}

#[test]
fn renders_each_format() {
    let mut script = create_singles(&[
        r#"{"who": "Mew", "move": "Reflect", "sideStart": "Reflect"},
           {"who": "Gengar", "move": "Hypnosis", "status": "sleep"}"#,
        r#"{"switch": "Charizard"}, {"who": "Gengar", "move": "Rain Dance", "weather": "rain"}"#,
        r#"{"who": "Charizard", "move": "Crunch", "hp": 0, "crit": true}, {"switch": "Gyarados"}"#,
        r#"{"forfeit": "Birch"}"#,
    ]);
    script["rules"]["clauses"] = json!(["sleep"]);
    let posts = [PostFormat::Text, PostFormat::Bbcode, PostFormat::Markdown].map(|format| render_post(&script, format));
    insta::assert_snapshot!(posts.join("\n=====\n").replace("  \n", "··\n"));
}

#[test]
fn merges_consequences_of_one_move() {
    let script = create_singles(&[
        r#"{"who": "Mew", "move": "Pin Missile", "damage": [10, 10, 10, 10, 41]},
           {"who": "Gengar", "move": "Dragon Dance", "boost": {"atk": 1, "spe": 1}}"#,
        r#"{"who": "Gengar", "move": "Double Hit", "type": "Ghost", "damage": 101},
           {"who": "Mew", "eat": "Sitrus Berry"}, {"who": "Mew", "heal": 101, "from": "Sitrus Berry"},
           {"who": "Mew", "crit": true}, {"who": "Mew", "damage": 202}, {"who": "Mew", "hits": 2}"#,
    ]);
    let post = render_post(&script, PostFormat::Text);
    assert_contains(&post, "Pin Missile on Gengar. Gengar loses 25.00% (5 hits, resisted), down to 75.00%.\n");
    assert_contains(&post, "Gengar's Attack and Speed go up 1 stage.\n");
    assert_contains(&post, "up to 100.00%. Mew loses 50.00% (critical hit), down to 50.00%. That makes 2 hits.\n");
}

#[test]
fn names_unsent_pokemon_only_in_summary_or_after_preview() {
    let mut script = create_singles(&[r#"{"who": "Mew", "move": "Splash"}"#]);
    let post = render_post(&script, PostFormat::Text);
    assert!(post.contains("Birch's bench: 2 not sent\n") && !post.contains("Gyarados") && !post.contains("Summary"));
    script["preview"] = json!(true);
    assert_contains(&render_post(&script, PostFormat::Text), "Birch's bench: Gyarados 100.00%, Ditto 100.00%\n");

    script["battle"] = json!([[{"win": "Alder"}]]);
    let imported_script = serde_json::from_str(&import_script(&crate::compile_log(&script.to_string()))).unwrap();
    for script in [script, imported_script] {
        assert_contains(
            &render_post(&script, PostFormat::Text),
            "Birch's team: Gengar, Gyarados [not sent], Ditto [not sent]\n",
        );
    }
}

#[test]
fn counts_turns_left() {
    let first_turn = r#"{"who": "Mew", "move": "Reflect", "sideStart": "Reflect"}, {"who": "Gengar", "move": "Rain Dance", "weather": "rain"}"#;
    let mut script = create_singles(&[
        first_turn,
        r#"{"who": "Mew", "move": "Trick Room", "field": "move: Trick Room"}"#,
        "",
        "",
        "",
    ]);
    script["battler1"]["team"][0] = json!({"species": "Mew", "item": "Light Clay"});
    let post = render_post(&script, PostFormat::Text);
    for expected_line in [
        "Alder's side: Reflect (7 turns left)\n",
        "Field: Rain (4 turns left)\n",
        "Field: Rain (1 turn left), Trick Room (2 turns left)\n",
        "Field: Rain, Trick Room (1 turn left)\n",
    ] {
        assert_contains(&post, expected_line);
    }
    let imported_script = serde_json::from_str(&import_script(&crate::compile_log(&script.to_string()))).unwrap();
    assert_contains(&render_post(&imported_script, PostFormat::Text), "Alder's side: Reflect (4 or 7 turns left)\n");
}

#[test]
fn escapes_markup_and_mentions() {
    // `·` stands for a zero-width space. The columns are the message, and the post as text, BBCode and Markdown.
    for row in [
        ["[b]a[/b]", "[·b]a[·/b]", "[·b]a[·/b]", r"\[b\]a\[/b\]"],
        ["@everyone <@1>", r"@·everyone \<@·1>", "@·everyone <@·1>", r"@·everyone \<@·1>"],
        [r"**a** `b` \", r"\*\*a\*\* \`b\` \\", r"**a** `b` \", r"\*\*a\*\* \`b\` \\"],
        ["_a_ b_c ~~d ~", r"\_a\_ b_c \~\~d ~", "_a_ b_c ~~d ~", r"\_a\_ b_c \~\~d \~"],
        ["[a](b) &lt;", r"[·a]\(b) &lt;", "[·a](b) &lt;", r"\[a\]\(b) \&lt;"],
        ["    # a", r"\# a", "# a", r"\# a"],
        ["12. a", r"12\. a", "12. a", r"12\. a"],
        ["1.5 < 2 @ 3", "1.5 < 2 @ 3", "1.5 < 2 @ 3", "1.5 < 2 @ 3"],
    ] {
        let script = create_singles(&[&json!({"message": row[0]}).to_string()]);
        for (format, expected_line) in
            [PostFormat::Text, PostFormat::Bbcode, PostFormat::Markdown].into_iter().zip(&row[1..])
        {
            assert_contains(&render_post(&script, format).replace('\u{200b}', "·"), &format!("\n{expected_line}\n"));
        }
    }
}

#[test]
fn escapes_every_field_of_script() {
    const MARKUP: &str = "[i]__@here";
    let mut script = create_singles(&[
        r#"{"who": "Mew", "start": "i"}, {"switch": "Charizard"}, {"who": "Charizard", "start": "i"}"#,
    ]);
    let events = script["battle"][0].as_array_mut().unwrap();
    events.extend([
        json!({"field": MARKUP}),
        json!({"sideStart": MARKUP, "side": "1"}),
        json!({"who": "Gengar", "start": MARKUP}),
        json!({"win": "1"}),
    ]);
    script["battler1"]["team"][0] = json!({"species": "Mew", "name": MARKUP});
    script["battler1"]["stats"] = json!("https://example.org/][i]@here)");
    script["rules"]["clauses"] = json!([MARKUP]);
    for pointer in ["/battler1/name", "/referee/name", "/rules/style"] {
        *script.pointer_mut(pointer).unwrap() = json!(MARKUP);
    }
    for format in [PostFormat::Text, PostFormat::Bbcode, PostFormat::Markdown] {
        let post = render_post(&script, format);
        assert!(!post.contains("[i]") && !post.contains("@here"), "{post}");
        assert_eq!(post.contains("__"), format == PostFormat::Bbcode, "{post}");
    }
}

#[test]
fn shares_side_conditions_between_partners() {
    let turn = r#"{"who": "Luxray", "move": "Spikes", "sideStart": "Spikes"}, {"win": "Alder"}"#;
    let post = render_post(&create_four_battlers("multi", &[turn]), PostFormat::Bbcode);
    assert_contains(&post, "[b]Ivo:[/b] Milotic 100.00%\n[b]Birch & Ivo's side:[/b] Spikes\n");
    assert_contains(&post, "[b]Result:[/b] Alder and Fern win in turn 1\n");
}

#[test]
fn rotates_side_conditions_in_free_for_all() {
    let turn = r#"{"sideStart": "Spikes", "side": "Alder"}, {"sideStart": "Sticky Web", "side": "Birch"}, {"swapSides": true}"#;
    let post = render_post(&create_four_battlers("freeforall", &[turn]), PostFormat::Text);
    assert_contains(&post, "Fern's side: Sticky Web\nIvo: Milotic 100.00%\nIvo's side: Spikes\n");
}
