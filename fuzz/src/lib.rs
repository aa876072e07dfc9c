//! What the fuzz targets share.

use std::sync::LazyLock;

use dexsmith::{
    Dex, Diagnostic, Team, Validator,
    diagnostic::{Source, TextFormat},
};

pub static DEX: LazyLock<Dex> = LazyLock::new(Dex::builtin);

pub static EXAMPLE_TEAM: LazyLock<Team> =
    LazyLock::new(|| Team::parse(include_str!("../../examples/sand.txt"), &DEX).unwrap());

/// Asserts that each diagnostic has a span inside `text`, and renders it.
pub fn assert_renderable(diagnostics: &[Diagnostic], text: &str) {
    let source = Source::new("input", text);
    let mut output = String::new();
    for diagnostic in diagnostics.iter().take(20) {
        assert!(text.get(diagnostic.span.start as usize..diagnostic.span.end as usize).is_some(), "{diagnostic:?}");
        for text_format in [TextFormat::Rich { use_color: false }, TextFormat::Short] {
            source.render_diagnostic(diagnostic, text_format, &mut output);
        }
    }
}

/// Validates `team`, describes each problem, and returns `true` if it is legal.
pub fn validate_and_describe(validator: &Validator, team: &Team) -> bool {
    let verdict = validator.validate(team);
    assert!(verdict.problems.iter().all(|problem| !validator.describe(problem).message.is_empty()));
    verdict.is_legal()
}

/// A log that has been imported and compiled has lost only its blank lines, and perhaps the spaces around every line.
pub fn assert_same_lines(reparsed: &str, log: &str) {
    fn list_lines(log: &str) -> impl Iterator<Item = &str> {
        log.split(['\n', '\r']).filter(|line| !line.trim().is_empty())
    }
    assert!(
        list_lines(reparsed).eq(list_lines(log)) || list_lines(reparsed).eq(list_lines(log).map(str::trim_ascii)),
        "{reparsed}"
    );
}

/// The files of the example checkout.
pub static EXAMPLE_FILES: LazyLock<std::collections::BTreeMap<String, Vec<u8>>> = LazyLock::new(|| {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/platinum/");
    let entries = walkdir::WalkDir::new(root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    entries
        .map(|entry| (entry.path().to_str().unwrap().replace(root, ""), std::fs::read(entry.path()).unwrap()))
        .collect()
});
