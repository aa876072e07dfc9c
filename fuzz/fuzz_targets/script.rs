//! Any battle script gives a replay or an error. The replay can be rendered, and an import preserves its log.

#![no_main]

use dexsmith::replay::{Player, PostFormat, compile_script, import_replay};
use dexsmith_fuzz::{DEX, assert_renderable, assert_same_lines};

libfuzzer_sys::fuzz_target!(|script: &str| {
    let result = compile_script(script, &DEX);
    assert_eq!(result.value.is_none(), result.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
    assert_renderable(&result.diagnostics, script);
    let Some(replay) = result.value else { return };
    assert!(
        !(replay.render_post(PostFormat::Text, &DEX) + &replay.render_page(Player::Offline, &DEX) + &replay.to_json())
            .is_empty()
    );
    // A `raw` event can write a title or a private line, which an import removes.
    if let Some(imported) = import_replay(&replay.log, &DEX).value {
        let log = compile_script(&imported, &DEX).value.unwrap().log;
        if replay.log.lines().all(|line| line.starts_with('|'))
            && !replay.log.contains("|split")
            && !replay.log.contains("|request")
        {
            assert_same_lines(&log, &replay.log);
        }
    }
});
