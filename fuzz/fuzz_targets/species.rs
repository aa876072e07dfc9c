//! A checkout with any one file replaced produces either all outputs or an error, and so does the hack read from it.
//!
//! An input's first line is the path of the file, and the remainder is its contents.

#![no_main]

use std::{collections::BTreeMap, sync::LazyLock};

use dexsmith::{
    hack::{Changes, Destination, Hack},
    species::{self, SequentialRunner},
};
use dexsmith_fuzz::{DEX, EXAMPLE_FILES, assert_renderable};

/// Exporting is slow, so only inputs whose length is a multiple of this are exported.
const EXPORT_INTERVAL: usize = 16;

static EXAMPLE_HACK: LazyLock<Hack> = LazyLock::new(|| Hack::read(&*EXAMPLE_FILES, &SequentialRunner, &DEX).unwrap());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(path_length) = input.iter().position(|&byte| byte == b'\n') else { return };
    let mut files: BTreeMap<String, &[u8]> =
        EXAMPLE_FILES.iter().map(|(path, bytes)| (path.clone(), &bytes[..])).collect();
    let Some(contents) = files.get_mut(&*String::from_utf8_lossy(&input[..path_length])) else { return };
    *contents = &input[path_length + 1..];

    let build = species::compile(&files);
    assert_eq!(build.outputs.is_none(), build.reports.iter().any(|file| file.has_errors()));
    for file in &build.reports {
        assert_renderable(&file.diagnostics, &file.text);
    }
    if build.outputs.is_some()
        && let Ok(hack) = Hack::read(&files, &SequentialRunner, &DEX)
    {
        let changes = Changes::between(&EXAMPLE_HACK, &hack);
        assert_eq!(changes.to_markdown().is_empty(), changes.is_empty());
        assert!(changes.to_json().ends_with("}\n") && changes.to_html().ends_with("</html>\n"));
        if input.len().is_multiple_of(EXPORT_INTERVAL)
            && let Err(errors) = hack.export(&Destination::new("hack", &["gen4ou"], &DEX).unwrap())
        {
            assert!(errors.iter().any(|file| file.has_errors()));
        }
    }
});
