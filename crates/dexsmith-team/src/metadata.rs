//! The name, folder and format that a teambuilder backup records for a team.

use compact_str::{CompactString, format_compact};
use dexsmith_dex::{Dex, Rule, RuleId, normalize_name};

use crate::text::{sanitize_text, trim_spaces};

/// A team's name, folder and format. Each is empty if it is not specified.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TeamMetadata {
    /// The team's name.
    pub name: CompactString,
    /// The teambuilder folder.
    pub folder: CompactString,
    /// A format's id, or only a generation such as `gen9`. It ends in `-box` for a box.
    pub format: CompactString,
}

impl TeamMetadata {
    /// Returns `true` if no field is specified.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.name.is_empty() && self.folder.is_empty() && self.format.is_empty()
    }

    /// Returns `true` for a box, which stores spare sets and is not a team.
    pub fn is_box(&self) -> bool {
        self.format.ends_with("-box")
    }

    /// Returns the id of the format to validate the team in. It removes the `gen6` prefix that the teambuilder, or a
    /// conversion without the formats file, adds to a custom format's id.
    pub fn get_format_id(&self, dex: &Dex) -> &str {
        let is_known =
            dex.find_exact_id::<RuleId>(&self.format).is_some_and(|rule_id| dex.get_id_name(rule_id) == self.format);
        self.format.strip_prefix("gen6").filter(|id| !is_known && is_custom_format(id, dex)).unwrap_or(&self.format)
    }

    /// Parses the two parts of a backup's heading: `format`, and `folder/name` as `path`.
    pub(crate) fn from_heading(format: &str, path: &str, dex: &Dex) -> Self {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        Self {
            name: trim_spaces(name).into(),
            folder: trim_spaces(folder).into(),
            format: Self::resolve_backup_format(format, dex),
        }
    }

    /// Resolves a format as JSON or a paste's notes name it. With no generation, it is of the current generation.
    pub fn resolve_format_name(format: &str, dex: &Dex) -> CompactString {
        let is_format = |&id: &RuleId| dex.get_current_row::<Rule>(id).is_some_and(|rule| rule.game.is_some());
        let known_format = dex.find_id(format).filter(|id| is_format(id) && !trim_spaces(format).starts_with("gen"));
        Self::resolve_backup_format(known_format.map_or(format, |id| dex.get_id_name(id)), dex)
    }

    /// Takes the format from the `Format:` line of a paste's `notes`, if there is one.
    pub(crate) fn assign_format_from_notes(&mut self, notes: &str, dex: &Dex) {
        if let Some(format) = notes.lines().find_map(|line| trim_spaces(line).strip_prefix("Format:")) {
            self.format = Self::resolve_format_name(format, dex);
        }
    }

    /// Resolves a format as a backup names it. With no generation, it is of generation 6 or a custom format.
    pub(crate) fn resolve_backup_format(format: &str, dex: &Dex) -> CompactString {
        let id = Self::to_format_id(format);
        let id_without_suffix = id.trim_end_matches("-box");
        let is_complete_id = id_without_suffix.is_empty()
            || id_without_suffix.starts_with("gen")
            || is_custom_format(id_without_suffix, dex);
        if is_complete_id { id } else { format_compact!("gen6{id}") }
    }

    /// Converts `format` to the id that the teambuilder writes.
    pub(crate) fn to_format_id(format: &str) -> CompactString {
        if format.starts_with("gen") && format.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            return format.into();
        }
        let (name, suffix) = trim_spaces(format).strip_suffix("-box").map_or((format, ""), |name| (name, "-box"));
        let id: CompactString = normalize_name(name).collect();
        id + suffix
    }

    /// Appends `folder/name`, without the characters that would end the heading or be parsed as its format.
    pub(crate) fn append_path(&self, output: &mut String) {
        let start = output.len();
        if !self.folder.is_empty() {
            output.push_str(&sanitize_text(&self.folder));
            output.push('/');
        }
        // Showdown compatibility: the teambuilder replaces a slash in a name, since it cannot be escaped.
        output.push_str(&sanitize_text(&self.name.replace('/', " ")));
        if self.format.is_empty() && output[start..].contains(']') {
            let path = output.split_off(start).replace('[', "(").replace(']', ")");
            output.push_str(&path);
        }
    }
}

fn is_custom_format(id: &str, dex: &Dex) -> bool {
    dex.find_exact_id(id)
        .and_then(|rule_id| dex.get_current_row::<Rule>(rule_id))
        .is_some_and(|format| format.is_from_file.is_set())
}
