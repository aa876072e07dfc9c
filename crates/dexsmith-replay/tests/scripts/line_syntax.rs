//! The line syntax, and the effects that it fills in.

use dexsmith_dex::Dex;

use super::{compile_log, render_diagnostics};

const HEADER: &str = "Battler: Alder\nTeam: Mew @ Life Orb, Scizor, Gyarados / Intimidate\nBattler: Birch\nTeam: Smeargle, Gengar, Ditto\n";

fn create_text(rules: &str, body: &str) -> String {
    format!("{HEADER}Rules: {rules}\nTurn 1\n{}", body.replace("; ", "\n"))
}

/// Returns the lines after `|turn|1`, and asserts that the expanded script has the same log.
fn compile_body(rules: &str, body: &str) -> String {
    let text = create_text(rules, body);
    let log = compile_log(&text);
    assert_eq!(compile_log(&dexsmith_replay::expand_script(&text, &Dex::builtin())), log);
    log.split_once("|turn|1\n").unwrap().1.replace('\n', " ")
}

#[test]
fn fills_in_effects() {
    for (rules, body, expected) in [
        ("gen 7", "mew swords dance", "|-boost|p1a: Mew|atk|2"),
        ("gen 7", "Mew Overheat 10", "|-unboost|p1a: Mew|spa|2 |-damage|p1a: Mew|364/404|[from] item: Life Orb"),
        ("gen 7", "Mew Wild Charge 100", "|-damage|p1a: Mew|379/404|[from] Recoil"),
        (
            "gen 7",
            "Smeargle Stealth Rock; Turn 2; > Gyarados",
            "|-damage|p1a: Gyarados|296/394|[from] Stealth Rock |-ability",
        ),
        ("gen 7", "Smeargle Will-O-Wisp", "|-damage|p1a: Mew|379/404 brn|[from] brn"),
        ("RSE", "Smeargle Will-O-Wisp", "|-damage|p1a: Mew|354/404 brn|[from] brn"),
        (
            "gen 1",
            "Smeargle Toxic; Mew Growl",
            "|-unboost|p2a: Smeargle|atk|1 |-damage|p1a: Mew|378/403 tox|[from] psn",
        ),
        ("gen 7", "Smeargle Spore; Mew asleep", "|cant|p1a: Mew|slp"),
        ("gen 7", "> Scizor; Smeargle Toxic", "|-immune|p1a: Scizor"),
        ("gen 7, doubles", "Mew Rock Slide 10 miss", "|-miss|p1a: Mew|p2b: Gengar |-damage|p2a: Smeargle|304/314"),
        ("gen 7", "Mew Tackle 313 poison; > Gengar", "[from] psn |faint|p2a: Smeargle |upkeep | |switch|p2a: Gengar"),
    ] {
        let lines = compile_body(rules, body);
        assert!(lines.contains(expected), "{body}: {lines}");
    }
}

#[test]
fn prefers_written_effects_and_cancellations() {
    for (body, expected, unexpected) in [
        ("Mew Tackle 10; Mew 4 from Life Orb", "400/404", "364/404"),
        ("Mew Wild Charge 100 no recoil", "Life Orb", "Recoil"),
        ("Mew Overheat 10 spa-1", "|-unboost|p1a: Mew|spa|1", "spa|2"),
        ("Mew Overheat 10 no effects", "304/314", "|p1a: Mew|spa"),
        ("Smeargle Will-O-Wisp; Mew 1/4 from burn", "303/404", "278/404"),
        ("Smeargle Will-O-Wisp; Mew no burn", "|-status", "[from] brn"),
        ("> Gyarados no Intimidate", "|switch", "|-unboost"),
    ] {
        let lines = compile_body("gen 7", body);
        assert!(lines.contains(expected) && !lines.contains(unexpected), "{body}: {lines}");
    }
}

#[test]
fn reports_errors_at_the_word() {
    for (body, position, hint) in [
        ("Mew Tackle 10 crti", "7:15", "crit"),
        ("Meww Tackle 10", "7:1", "Mew"),
        ("Mew Thunderblot 10", "7:5", "Thunderbolt"),
    ] {
        let text = create_text("gen 7", body);
        let diagnostics = dexsmith_replay::compile_script(&text, &Dex::builtin()).diagnostics;
        assert!(render_diagnostics(&text).contains(position), "{}", render_diagnostics(&text));
        assert!(diagnostics[0].hint.as_ref().unwrap().contains(hint), "{diagnostics:?}");
    }
}

#[test]
fn reads_pasted_text_as_clean_text() {
    let text = create_text("gen 7", "Mew Tackle 10");
    let pasted =
        format!("\u{feff}My battle\r\n```\r\n{}\r\n```", text.replace('\n', " \r\n").replace("w T", "w\u{a0}T"));
    assert_eq!(compile_log(&pasted), compile_log(&text));
}

#[test]
fn writes_examples_in_a_third_of_the_characters() {
    let read_example = |name: &str| {
        std::fs::read_to_string(format!("{}/../../examples/battles/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let mut character_counts = [0, 0];
    for name in ["first", "sandstorm", "doubles"] {
        let texts = ["txt", "json"].map(|extension| read_example(&format!("{name}.{extension}")));
        assert_eq!(render_diagnostics(&texts[0]), "");
        let list_moves = |text: &str| {
            compile_log(text)
                .lines()
                .filter(|line| line.starts_with("|move|"))
                .map(|line| line.split('|').take(4).collect())
                .collect::<Vec<String>>()
        };
        assert_eq!(list_moves(&texts[0]), list_moves(&texts[1]));
        for (count, text) in character_counts.iter_mut().zip(&texts) {
            *count += text.chars().count();
        }
    }
    assert!(3 * character_counts[0] <= character_counts[1], "{character_counts:?}");
}
