//! The selection of a script's syntax.

use dexsmith_dex::Dex;
use dexsmith_diagnostic::Diagnosed;

use crate::{
    checks::Syntax,
    compile::{compile_json_script, compile_root},
    lenient_json::{find_object_range, to_strict_json},
    limits::check_input_size,
    line_syntax::{LoweredScript, is_line_syntax, lower_script},
    replay::Replay,
    script::{Node, Value, ValueWriter, create_arena},
};

/// Compiles a battle script in the line syntax, or in JSON with comments and trailing commas. Diagnostics are sorted by
/// position.
pub fn compile_script(text: &str, dex: &Dex) -> Diagnosed<Replay> {
    if let Err(error) = check_input_size(text.len()) {
        return error.into();
    }
    if !is_line_syntax(text) {
        return compile_json_script(text, dex);
    }
    let arena = create_arena();
    let LoweredScript { root, diagnostics } = lower_script(text, &arena, dex);
    let Some(root) = root else { return Diagnosed { value: None, diagnostics: diagnostics.into_vec() } };
    let mut result = compile_root(root, diagnostics, Syntax::Lines, dex);
    // One word can be part of several events.
    result.diagnostics.dedup();
    result
}

/// Returns the JSON script that `text` stands for, with the effects that the line syntax fills in.
///
/// The result is meaningful only if [`compile_script`] accepts `text`.
pub fn expand_script(text: &str, dex: &Dex) -> String {
    if !is_line_syntax(text) {
        return format!("{}\n", to_strict_json(text, find_object_range(text)).trim());
    }
    let arena = create_arena();
    let root = lower_script(text, &arena, dex).root;
    let mut json = String::new();
    ValueWriter::new(&mut json).write_node(&Node::from(root.map_or(Value::Null, Value::Object)));
    json.push('\n');
    json
}
