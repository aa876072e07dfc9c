//! Standard input and standard error.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

/// Returns `true` for `-`, which means standard input or output.
pub fn is_stdio_path(path: &Path) -> bool {
    path == Path::new("-")
}

/// Returns the name of an input in messages and verdicts.
pub fn get_input_name(path: &Path) -> Cow<'_, str> {
    if is_stdio_path(path) { "<stdin>".into() } else { path.to_string_lossy() }
}

pub fn open_input(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdio_path(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn write_stderr(text: &str) {
    if !text.is_empty() {
        // A failure to write to standard error cannot be reported anywhere.
        let _ = anstream::AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }
}
