//! Reads records that are each one JSON object on one line.

use std::{borrow::Cow, io};

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span, quote_text};
use dexsmith_json::{ParseError, Peek, Tokenizer};
use dexsmith_table::is_same_field_name;
use dexsmith_team::codes::EMPTY_INPUT;

use super::fields::{
    FieldIndexes, FieldValue, Record, RecordOptions, contains_team, find_field, is_team_field_name, select_team_field,
};
use crate::codes::BAD_RECORD;

const MAX_SAMPLE_LINE_COUNT: usize = 30;
const MAX_SAMPLE_KEY_COUNT: usize = 1000;

type Member<'a> = (Cow<'a, str>, FieldValue<'a>);

#[derive(Debug)]
pub struct JsonSchema {
    keys: Vec<String>,
    /// `None` if the team reader parses the whole object.
    team_index: Option<usize>,
    indexes: FieldIndexes,
}

impl JsonSchema {
    /// Returns `None` if no line of `sample` is an object with a team.
    pub fn from_sample(sample: &[u8], options: &RecordOptions, dex: &Dex) -> io::Result<Option<Self>> {
        let sample = String::from_utf8_lossy(sample);
        let mut keys: Vec<String> = Vec::new();
        let mut team_indexes = Vec::new();
        let lines = sample.lines().flat_map(|line| line.split('\r'));
        for members in lines.take(MAX_SAMPLE_LINE_COUNT).filter_map(|line| parse_members(line).ok()) {
            for (key, value) in members.into_iter().take(MAX_SAMPLE_KEY_COUNT) {
                let index = keys.iter().position(|name| is_same_field_name(name, &key)).unwrap_or_else(|| {
                    keys.push(key.into_owned());
                    keys.len() - 1
                });
                if !team_indexes.contains(&index) && contains_team(value.as_text(), dex) {
                    team_indexes.push(index);
                }
            }
        }
        if keys.is_empty() {
            return Ok(None);
        }
        let team_index = match &options.team_field {
            Some(name) => Some(find_field(&keys, name)?),
            None => select_team_field(&keys, &team_indexes)?,
        };
        let team_index = team_index.or_else(|| keys.iter().position(|key| is_team_field_name(key)));
        // The team reader finds the format of a PokePaste in its notes.
        let is_paste =
            options.team_field.is_none() && ["paste", "notes"].iter().all(|key| keys.iter().any(|name| name == key));
        let team_index = if is_paste { None } else { team_index };
        // A key that is absent from the sample can still occur in a later line.
        if sample.lines().nth(MAX_SAMPLE_LINE_COUNT).is_some() {
            keys.extend(options.keep_fields.iter().cloned());
        }
        let indexes = FieldIndexes::from_names(&keys, team_index, options)?;
        Ok(Some(Self { keys, team_index, indexes }))
    }

    pub fn parse_record<'a>(&self, line: &'a [u8], line_number: usize) -> Record<'a> {
        let members = str::from_utf8(line)
            .map_err(|_| "this line is not UTF-8 text".to_owned())
            .and_then(|text| parse_members(text).map_err(|error| format!("this line is not a JSON object: {error}")));
        let get_value = |index: usize| {
            let name = &self.keys[index];
            let members = members.as_deref().unwrap_or_default();
            let member = members.iter().find(|(key, _)| key == name);
            let member = member.or_else(|| members.iter().find(|(key, _)| is_same_field_name(key, name)));
            member.map_or(FieldValue::Missing, |(_, value)| value.clone())
        };
        let team = match (&members, self.team_index) {
            (Err(message), _) => Err(Diagnostic::error(BAD_RECORD, Span::default(), message)),
            (Ok(_), None) => Ok(line.into()),
            (Ok(_), Some(index)) => match get_value(index) {
                FieldValue::Text(Cow::Owned(text)) => Ok(text.into_bytes().into()),
                FieldValue::Text(Cow::Borrowed(text)) | FieldValue::Json(text) => Ok(text.as_bytes().into()),
                FieldValue::Missing => {
                    let message = format!("this line has no value for {}", quote_text(&self.keys[index]));
                    Err(Diagnostic::error(EMPTY_INPUT, Span::default(), message))
                }
            },
        };
        self.indexes.create_record(line_number, team, get_value)
    }
}

/// Returns `true` if `line` is one JSON object.
pub fn is_json_object(line: &str) -> bool {
    parse_members(line).is_ok()
}

fn parse_members(line: &str) -> Result<Vec<Member<'_>>, String> {
    let mut tokenizer = Tokenizer::new(line);
    if !matches!(tokenizer.peek_value(), Ok(Peek::Object)) {
        return Err("it does not start with `{`".into());
    }
    let mut members = Vec::new();
    let result: Result<(), ParseError> = tokenizer.for_each_entry(|tokenizer, key| {
        let value = match tokenizer.peek_value()? {
            Peek::String => FieldValue::Text(tokenizer.read_string()?),
            _ => match tokenizer.skip_value()?.trim() {
                "null" => FieldValue::Missing,
                source => FieldValue::Json(source),
            },
        };
        members.push((key, value));
        Ok(())
    });
    result.and_then(|()| tokenizer.expect_end()).map_err(|error| error.to_string())?;
    Ok(members)
}
