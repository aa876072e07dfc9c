//! Checks the names of a file's formats.

use dexsmith_dex::{Dex, RuleId, normalize_name};
use dexsmith_diagnostic::{Diagnostic, quote_text};
use foldhash::HashSet;

use super::{codes, parser::FormatEntry};
use crate::rule_lookup::is_retired_format;

/// Showdown's limit, in characters.
const MAX_NAME_LENGTH: usize = 50;

/// Reports each invalid name, and removes it from its entry.
pub(super) fn remove_invalid_names(entries: &mut [FormatEntry], dex: &Dex, diagnostics: &mut Vec<Diagnostic>) {
    let mut used_ids = HashSet::default();
    for entry in entries {
        if let Some(name) = &entry.name
            && let Err(reason) = reserve_name(&name.text, dex, &mut used_ids)
        {
            let message = format!("the name {} {reason}", quote_text(&name.text));
            diagnostics.push(Diagnostic::error(codes::NAME, name.span, message));
            entry.name = None;
        }
    }
}

/// Adds the ID of `name` to `used_ids`, or returns why the name is invalid.
fn reserve_name(name: &str, dex: &Dex, used_ids: &mut HashSet<String>) -> Result<(), String> {
    let id: String = normalize_name(name).collect();
    if id.is_empty() {
        Err("needs a Latin letter or a digit".into())
    } else if name.chars().count() > MAX_NAME_LENGTH {
        Err(format!("is longer than {MAX_NAME_LENGTH} characters"))
    } else if name.contains(['|', '"', '\\']) || name.contains("@@@") {
        Err("must not contain a vertical bar, a quotation mark, a backslash or @@@".into())
    } else if id == "auto" {
        Err("is reserved for each team's own format".into())
    } else if let Some(existing) = dex.find_id::<RuleId>(name).filter(|&id| !is_retired_format(id, dex)) {
        Err(format!("is already used by {}", dex.get_name(existing)))
    } else if used_ids.insert(id) {
        Ok(())
    } else {
        Err("has the same letters and digits as an earlier name".into())
    }
}
