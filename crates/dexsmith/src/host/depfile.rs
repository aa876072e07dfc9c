//! Formats the rule that tells Make and Ninja which files a build read.

use std::path::PathBuf;

use crate::error::Error;

/// Returns `TARGETS: INPUTS` on one line.
pub fn format_rule(
    targets: impl Iterator<Item = PathBuf>,
    inputs: impl Iterator<Item = PathBuf>,
) -> Result<Vec<u8>, Error> {
    let mut rule = Vec::new();
    append_paths(&mut rule, targets)?;
    rule.extend(b": ");
    append_paths(&mut rule, inputs)?;
    rule.push(b'\n');
    Ok(rule)
}

fn append_paths(rule: &mut Vec<u8>, paths: impl Iterator<Item = PathBuf>) -> Result<(), Error> {
    for (index, path) in paths.enumerate() {
        if index > 0 {
            rule.push(b' ');
        }
        let bytes = path.as_os_str().as_encoded_bytes();
        // Fast path: no byte in these ranges needs an escape. `fold` has no early exit, so the compiler vectorizes it.
        if bytes.iter().fold(true, |is_safe, byte| is_safe & matches!(byte, b'%'..=b'9' | b'A'..=b'Z' | b'_'..)) {
            rule.extend(bytes);
            continue;
        }
        for &byte in bytes {
            match byte {
                b'\n' | b'\r' => return Err(Error::InvalidDepfilePath(path)),
                b'\\' if cfg!(windows) => rule.push(b'/'),
                b' ' | b'#' => rule.extend([b'\\', byte]),
                b':' if !cfg!(windows) => rule.extend(br"\:"),
                b'$' => rule.extend(b"$$"),
                _ => rule.push(byte),
            }
        }
    }
    Ok(())
}
