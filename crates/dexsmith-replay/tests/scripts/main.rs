//! Tests of the logs and diagnostics that scripts compile to.

#![cfg(test)]

mod checks;
mod derived;
mod diagnostics;
mod document;
mod events;
mod four_battlers;
mod importing;
mod lenient_input;
mod limits;
mod line_syntax;
mod matchups;
mod posts;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Source, TextFormat};
use serde_json::{Value, json};

/// Mew (404 HP) faces Gengar (324 HP). Each side also has a Ditto.
fn create_script() -> Value {
    json!({
        "battler1": {"name": "Alder", "stats": "https://example.org/a", "icon": 1, "team": ["Mew", "Charizard", "Zoroark", "Ditto"]},
        "battler2": {"name": "Birch", "stats": "https://example.org/b", "icon": 2, "team": ["Gengar", "Gyarados", "Ditto"]},
        "referee": {"name": "Cedar", "log": "https://example.org/c"},
        "rules": {"size": "3v3", "style": "SM Public Open", "generation": 7},
        "battle": [],
    })
}

/// Returns the default script with the values at these JSON pointers replaced or added.
fn create_script_with<const N: usize>(changes: [(&str, Value); N]) -> Value {
    let mut script = create_script();
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        script.pointer_mut(parent).unwrap()[key] = value;
    }
    script
}

/// Returns a script with these `turns`, each a JSON list of events without the brackets.
fn create_singles(turns: &[&str]) -> Value {
    create_script_with([(
        "/battle",
        turns.iter().map(|turn| serde_json::from_str::<Value>(&format!("[{turn}]")).unwrap()).collect(),
    )])
}

fn create_doubles(events: &[&str]) -> Value {
    create_script_with([("/battle", create_singles(events)["battle"].take()), ("/rules/gametype", json!("doubles"))])
}

fn render_diagnostics(text: &str) -> String {
    let result = dexsmith_replay::compile_script(text, &Dex::builtin());
    let mut output = String::new();
    for diagnostic in &result.diagnostics {
        Source::new("", text).render_diagnostic(diagnostic, TextFormat::Short, &mut output);
    }
    assert_eq!(result.value.is_none(), output.contains(" error["), "{output}");
    output
}

/// Returns the log, and asserts that an import preserves it.
fn compile_and_reimport(script: &Value) -> String {
    let log = compile_log(&script.to_string());
    assert_eq!(compile_log(&import_script(&log)), log);
    log
}

fn compile_log(text: &str) -> String {
    dexsmith_replay::compile_script(text, &Dex::builtin())
        .value
        .unwrap_or_else(|| panic!("{}", render_diagnostics(text)))
        .log
}

fn import_script(replay: &str) -> String {
    dexsmith_replay::import_replay(replay, &Dex::builtin()).value.unwrap()
}

/// Returns the lines after `|turn|1`, joined by spaces.
fn compile_turn_lines(script: &Value) -> String {
    compile_and_reimport(script).split_once("|turn|1\n").unwrap().1.trim_end().replace('\n', " ")
}
