//! Converts between JSON values and the text of cells.

use std::ops::RangeInclusive;

use dexsmith_diagnostic::quote_text;
use foldhash::HashMap;
use serde_json::Value;

use super::name_index::NameIndex;

/// The words that spreadsheets write for booleans in the game's European languages.
const TRUE_WORDS: [&str; 7] = ["true", "yes", "1", "vrai", "wahr", "vero", "verdadero"];
const FALSE_WORDS: [&str; 6] = ["false", "no", "0", "faux", "falsch", "falso"];
const DIGIT_GROUP_LENGTH: usize = 3;

#[derive(Clone, Debug)]
pub(super) enum CellType {
    Integer(RangeInclusive<i64>),
    Measurement,
    Boolean,
    Text,
    /// A member of the list with this name in the species schema.
    Constant(String),
}

/// A scalar field of `data.json`.
pub(super) struct Column {
    /// The field's keys, separated by periods.
    pub name: String,
    pub pointer: String,
    pub cell_type: CellType,
}

/// Lists the scalar fields of the species `schema`, so that a new field gets a column without a change here.
pub(super) fn list_columns(schema: &Value) -> Vec<Column> {
    let mut columns = Vec::new();
    add_columns(schema, "", &mut columns);
    columns
}

fn add_columns(schema: &Value, pointer: &str, columns: &mut Vec<Column>) {
    let cell_type = match schema["type"].as_str() {
        Some("object") => {
            for (key, field_schema) in schema["properties"].as_object().into_iter().flatten() {
                if key != "$schema" {
                    add_columns(field_schema, &format!("{pointer}/{key}"), columns);
                }
            }
            return;
        }
        Some("array") => {
            for index in 0..schema["minItems"].as_u64().unwrap_or(0) {
                add_columns(&schema["items"], &format!("{pointer}/{index}"), columns);
            }
            return;
        }
        Some("integer") => {
            CellType::Integer(schema["minimum"].as_i64().unwrap_or(0)..=schema["maximum"].as_i64().unwrap_or(i64::MAX))
        }
        Some("number") => CellType::Measurement,
        Some("boolean") => CellType::Boolean,
        Some(_) => CellType::Text,
        None => match (schema["allOf"][0]["$ref"].as_str(), schema.pointer("/anyOf/0")) {
            (Some(reference), _) => CellType::Constant(reference.trim_start_matches("#/definitions/").into()),
            (None, Some(first_variant)) => return add_columns(first_variant, pointer, columns),
            (None, None) => return,
        },
    };
    columns.push(Column { name: pointer[1..].replace('/', "."), pointer: pointer.into(), cell_type });
}

/// Returns the text of a scalar, and an empty string for any other value.
pub(super) fn format_cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    }
}

pub(super) struct CellParser {
    constants_by_list: HashMap<String, NameIndex>,
}

impl CellParser {
    pub fn from_schema(schema: &Value) -> Self {
        let definitions = schema["definitions"].as_object().into_iter().flatten();
        let index_list = |(list_name, definition): (&String, &Value)| {
            let names = definition["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
            (list_name.clone(), NameIndex::from_constants(names))
        };
        Self { constants_by_list: definitions.map(index_list).collect() }
    }

    /// Returns the value of `text`, or the reason that it is invalid.
    pub fn parse_cell(&self, text: &str, cell_type: &CellType) -> Result<Value, String> {
        if text.is_empty() {
            return Err("the cell is empty".into());
        }
        match cell_type {
            CellType::Integer(range) => match parse_number(text)? {
                number if number.fract() == 0.0 && range.contains(&(number as i64)) => Ok((number as i64).into()),
                _ => Err(format!("{} is not an integer from {} to {}", quote_text(text), range.start(), range.end())),
            },
            CellType::Measurement => Ok(parse_number(text)?.into()),
            CellType::Boolean => match text.to_lowercase().as_str() {
                word if TRUE_WORDS.contains(&word) => Ok(true.into()),
                word if FALSE_WORDS.contains(&word) => Ok(false.into()),
                _ => Err(format!("{} is not true or false", quote_text(text))),
            },
            CellType::Text => Ok(text.into()),
            CellType::Constant(list_name) => {
                let index = self.constants_by_list.get(list_name).ok_or("this column has no constant list")?;
                Ok(index.get_name(index.resolve_name(text, "constant")?).into())
            }
        }
    }
}

/// Parses a non-negative number with a decimal point or comma, and optional digit grouping or exponent.
fn parse_number(text: &str) -> Result<f64, String> {
    let create_error = || format!("{} is not a non-negative number", quote_text(text));
    let unsigned_text = text.trim_start_matches(['\'', '+']);
    if unsigned_text.contains(['e', 'E']) {
        let number = unsigned_text.replace(',', ".").parse::<f64>().ok();
        return number.filter(|number| number.is_finite() && *number >= 0.0).ok_or_else(create_error);
    }
    let (whole_part, fraction) = unsigned_text.rsplit_once(['.', ',']).unwrap_or((unsigned_text, ""));
    let groups: Vec<_> = whole_part.split(['.', ',', ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    let digits = format!("{}{fraction}", groups.concat());
    let has_valid_groups = groups[1..].iter().all(|group| group.len() == DIGIT_GROUP_LENGTH);
    if !has_valid_groups || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(create_error());
    }
    if fraction.len() == DIGIT_GROUP_LENGTH && whole_part.len() <= DIGIT_GROUP_LENGTH && whole_part != "0" {
        let text = quote_text(text);
        return Err(format!("{text} is ambiguous; write {digits} with no separator, or use fewer decimal places"));
    }
    let number = format!("{}.{fraction}", groups.concat()).parse::<f64>().ok();
    number.filter(|number| number.is_finite()).ok_or_else(create_error)
}
