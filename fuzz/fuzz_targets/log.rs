//! Any log is rejected, or gives a script that compiles to the same lines.

#![no_main]

use dexsmith::replay::{PostFormat, compile_script, import_replay};
use dexsmith_fuzz::{DEX, assert_same_lines};

libfuzzer_sys::fuzz_target!(|file: &str| {
    let result = import_replay(file, &DEX);
    assert_eq!(result.value.is_none(), result.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
    let Some(script) = result.value else { return };
    let compiled = compile_script(&script, &DEX);
    let replay = compiled.value.unwrap_or_else(|| panic!("{:?}\n{script}", compiled.diagnostics));
    assert!(!replay.render_post(PostFormat::Text, &DEX).is_empty());
    // An import removes titles, private lines and control characters.
    let is_public_line = |line: &str| line.starts_with('|') && !line.contains("|split") && !line.contains("|request");
    let is_printable = |character: char| matches!(character, '\n' | ' '..='~' | 'é' | '☆');
    if file.lines().all(is_public_line) && file.chars().all(is_printable) {
        assert_same_lines(&replay.log, file);
    }
});
