//! The fields of a record, and the selection of those that have a meaning.

use std::{
    borrow::Cow,
    io::{self, ErrorKind},
};

use dexsmith_dex::{Dex, normalize_name};
use dexsmith_diagnostic::{Diagnostic, escape_json_controls, format_list, push_json_string, quote_text};
use dexsmith_table::is_same_field_name;
use dexsmith_team::Team;
use serde::Deserialize;

/// The IDs of the fields that name a record, in order of preference.
const NAME_FIELD_IDS: [&str; 8] = ["player", "playername", "username", "trainer", "coach", "name", "title", "id"];
const FORMAT_FIELD_IDS: [&str; 3] = ["formatid", "format", "tier"];

/// Selects the columns of a table, or the keys of JSON lines. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RecordOptions {
    /// The field that holds the team. It is needed only if several fields do.
    pub team_field: Option<String>,
    /// The field that names the team. The default is a field such as `player`, `name` or `id`.
    pub name_field: Option<String>,
    /// The fields to copy into each JSON or CSV result.
    pub keep_fields: Vec<String>,
}

/// The value of one field.
#[derive(Clone, Debug)]
pub enum FieldValue<'a> {
    Text(Cow<'a, str>),
    /// The source of a JSON value other than a string or `null`.
    Json(&'a str),
    Missing,
}

impl FieldValue<'_> {
    pub fn as_text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Json(source) => source,
            Self::Missing => "",
        }
    }

    pub fn write_json(&self, output: &mut String) {
        match self {
            Self::Text(text) => push_json_string(output, text),
            Self::Json(source) => output.push_str(&escape_json_controls(source)),
            Self::Missing => output.push_str("null"),
        }
    }
}

/// One row or line.
#[derive(Debug)]
pub struct Record<'a> {
    /// The number of the row in a spreadsheet, or of the line.
    pub row: usize,
    /// The team's text, or the reason that the record has none.
    pub team: Result<Cow<'a, [u8]>, Diagnostic>,
    pub name: FieldValue<'a>,
    pub format: FieldValue<'a>,
    pub folder: FieldValue<'a>,
    /// A value for each of [`RecordOptions::keep_fields`].
    pub kept_values: Vec<FieldValue<'a>>,
}

/// The indexes, in a list of field names, of the fields that describe a team.
#[derive(Debug)]
pub struct FieldIndexes {
    pub name: Option<usize>,
    pub format: Option<usize>,
    pub folder: Option<usize>,
    pub kept: Vec<usize>,
}

impl FieldIndexes {
    pub fn from_names(names: &[String], team_index: Option<usize>, options: &RecordOptions) -> io::Result<Self> {
        let mut ids: Vec<String> = names.iter().map(|name| normalize_name(name).collect()).collect();
        if let Some(team_index) = team_index {
            ids[team_index].clear();
        }
        let find_id = |candidates: &[&str]| candidates.iter().find_map(|&name| ids.iter().position(|id| id == name));
        // A form's column is often a question, such as "What is your Showdown username?".
        let is_name_question = |id: &String| {
            ["name", "player", "discord"].iter().any(|word| id.contains(word))
                && !["team", "tournament", "rating"].iter().any(|word| id.contains(word))
        };
        let name = match &options.name_field {
            Some(name) => Some(find_field(names, name)?),
            None => find_id(&NAME_FIELD_IDS).or_else(|| ids.iter().position(is_name_question)),
        };
        let kept = options.keep_fields.iter().map(|name| find_field(names, name)).collect::<io::Result<_>>()?;
        Ok(Self { name, format: find_id(&FORMAT_FIELD_IDS), folder: find_id(&["folder"]), kept })
    }

    pub fn create_record<'a>(
        &self,
        row: usize,
        team: Result<Cow<'a, [u8]>, Diagnostic>,
        get_value: impl Fn(usize) -> FieldValue<'a>,
    ) -> Record<'a> {
        let [name, format, folder] =
            [self.name, self.format, self.folder].map(|index| index.map_or(FieldValue::Missing, &get_value));
        Record { row, team, name, format, folder, kept_values: self.kept.iter().copied().map(get_value).collect() }
    }
}

/// Returns the index of `name`, or an error that lists `names`.
pub fn find_field(names: &[String], name: &str) -> io::Result<usize> {
    names.iter().position(|candidate| is_same_field_name(candidate, name)).ok_or_else(|| {
        let message = format!("it has no field {}; its fields are {}", quote_text(name), format_names(names.iter()));
        io::Error::new(ErrorKind::InvalidData, message)
    })
}

/// Returns the only one of `team_indexes`, or an error if there are several.
pub fn select_team_field(names: &[String], team_indexes: &[usize]) -> io::Result<Option<usize>> {
    if team_indexes.len() > 1 {
        let candidates = format_names(team_indexes.iter().map(|&index| &names[index]));
        let message = format!("the fields {candidates} each contain a team; select one with --team-field");
        return Err(io::Error::new(ErrorKind::InvalidData, message));
    }
    Ok(team_indexes.first().copied())
}

/// Returns `true` for a name such as "Your team" or "Paste".
pub fn is_team_field_name(name: &str) -> bool {
    let id: String = normalize_name(name).collect();
    ["team", "paste", "export", "packed"].iter().any(|word| id.contains(word)) && !id.ends_with("name")
}

/// Returns `true` if `text` has a set with a move. A species alone could be a player's name.
pub fn contains_team(text: &str, dex: &Dex) -> bool {
    let mut sets = Team::parse_all(text, dex).teams.into_iter().flat_map(|team| team.sets);
    sets.any(|set| set.species.get_id().is_some() && set.moves.iter().any(|name| name.get_id().is_some()))
}

fn format_names<'a>(names: impl Iterator<Item = &'a String>) -> String {
    format_list(names.filter(|name| !name.is_empty()).take(50).map(|name| quote_text(name)), "and")
}
