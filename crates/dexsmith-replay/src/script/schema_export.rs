//! Export of the schemas as a JSON Schema for editors, and as the reference page.

use serde_json::{Map, Value, json};

use super::{
    clauses::Clause,
    document::{BattleKey, BattlerKey, ExactTurnKey, PreviewKey, RefereeKey, RulesKey, ScriptKey, SetKey, StatKey},
    event::{EventKey, StageKey},
    schema::{ObjectSchema, ValueType},
};

fn list_nested_schemas() -> [&'static ObjectSchema; 10] {
    [
        BattlerKey::get_schema(),
        RefereeKey::get_schema(),
        RulesKey::get_schema(),
        SetKey::get_schema(),
        StatKey::get_schema(),
        PreviewKey::get_schema(),
        BattleKey::get_schema(),
        ExactTurnKey::get_schema(),
        EventKey::get_schema(),
        StageKey::get_schema(),
    ]
}

/// Returns the JSON Schema (draft 7) of a battle script.
pub fn export_json_schema() -> String {
    let mut root = export_object(ScriptKey::get_schema());
    root["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    root["definitions"] = list_nested_schemas().iter().map(|schema| (schema.name, export_object(schema))).collect();
    // These two keywords are extensions of Visual Studio Code.
    root["allowComments"] = true.into();
    root["allowTrailingCommas"] = true.into();
    format!("{root:#}\n")
}

fn export_object(schema: &ObjectSchema) -> Value {
    let mut properties = Map::new();
    for property in schema.properties {
        let mut property_schema = export_value_type(&property.value_type);
        property_schema["description"] = strip_links(property.description.trim()).into();
        properties.insert(property.key.into(), property_schema);
    }
    let required_keys: Vec<_> =
        schema.properties[..schema.required_count].iter().map(|property| property.key).collect();
    json!({
        "description": strip_links(schema.description.trim()),
        "type": "object",
        "properties": properties,
        "required": required_keys,
        "additionalProperties": schema == SetKey::get_schema(),
    })
}

fn export_value_type(value_type: &ValueType) -> Value {
    match *value_type {
        ValueType::Flag | ValueType::Bool => json!({"type": "boolean"}),
        ValueType::Null => json!({"type": "null"}),
        ValueType::Integer(i64::MIN, i64::MAX) => json!({"type": "integer"}),
        ValueType::Integer(minimum, maximum) => json!({"type": "integer", "minimum": minimum, "maximum": maximum}),
        ValueType::Name => json!({"type": "string", "pattern": r"^[^|\r\n]*$"}),
        ValueType::Phrase | ValueType::FreeText | ValueType::ProtocolLine => {
            json!({"type": "string", "pattern": r"^[^\r\n]*$"})
        }
        ValueType::AnyText => json!({"type": "string"}),
        ValueType::Keyword(keywords) => json!({"enum": keywords}),
        ValueType::List(element_type) => json!({"type": "array", "items": export_value_type(element_type)}),
        // Draft 7 ignores a `description` next to a `$ref`.
        ValueType::Object(get_schema) => json!({"allOf": [{"$ref": format!("#/definitions/{}", get_schema().name)}]}),
        ValueType::AnyOf(types) => json!({"anyOf": types.iter().map(export_value_type).collect::<Value>()}),
    }
}

/// Replaces each `[label](#anchor)` with `label`.
fn strip_links(mut markdown: &str) -> String {
    let mut text = String::new();
    while let Some((before_anchor, anchor_and_rest)) = markdown.split_once("](#") {
        text.push_str(&before_anchor.replacen('[', "", 1));
        markdown = anchor_and_rest.split_once(')').map_or("", |(_, rest)| rest);
    }
    text + markdown
}

/// Returns Markdown tables of every key of a battle script and every clause.
pub fn render_reference_page() -> String {
    let mut page = String::new();
    for schema in [ScriptKey::get_schema()].into_iter().chain(list_nested_schemas()) {
        page += &format!(
            "\n## {}\n\n{}\n\n| Key | Value | Meaning |\n|---|---|---|\n",
            schema.name,
            schema.description.trim()
        );
        for (index, property) in schema.properties.iter().enumerate() {
            let required_note = if index < schema.required_count { " (required)" } else { "" };
            let command = if schema == EventKey::get_schema() { EventKey::ALL[index].get_command() } else { None };
            let command_note = command.map(|command| format!(" Writes `{}`.", command.get_name())).unwrap_or_default();
            let values = property.value_type.describe_values();
            page += &format!(
                "| `{}`{required_note} | {values} | {}{command_note} |\n",
                property.key,
                property.description.trim()
            );
        }
    }
    page += "\n## Clauses\n\nA misspelled keyword is corrected, and any other word gives `Word Clause`, each with a warning.\n\n";
    page += "| Keyword | Text |\n|---|---|\n";
    for clause in Clause::ALL {
        page += &format!("| `{}` | {} |\n", clause.get_keywords().join("`, `"), clause.get_rule_text());
    }
    page
}
