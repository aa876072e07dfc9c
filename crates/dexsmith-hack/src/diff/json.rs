//! Renders a change list as JSON.

use dexsmith_dex::Stat;
use dexsmith_diagnostic::escape_json_controls;
use serde_json::{Map, Value, json};

use super::model::{Change, ChangeKind, DiffEntity, Section, StatsChange};

pub(super) fn render_json(sections: &[Section]) -> String {
    let object: Value = sections
        .iter()
        .map(|section| (section.json_key, section.entities.iter().map(convert_entity).collect::<Value>()))
        .collect();
    escape_json_controls(&format!("{object:#}\n")).into()
}

/// Converts `Level-up moves` to `level_up_moves`.
fn to_json_key(label: &str) -> String {
    label.to_lowercase().replace(',', "").replace([' ', '-'], "_").replace('é', "e")
}

fn convert_entity(entity: &DiffEntity) -> Value {
    let mut object = json!({"name": entity.name, "status": entity.status.as_str()});
    if let Some(StatsChange { old_stats, new_stats }) = entity.stats {
        for (index, stat) in Stat::ALL.into_iter().enumerate() {
            let new_value = new_stats[index];
            object["stats"][stat.get_key()] = match old_stats.map(|old_stats| old_stats[index]) {
                Some(old_value) if old_value == new_value => continue,
                Some(old_value) => {
                    json!({"old": old_value, "new": new_value, "difference": i32::from(new_value) - i32::from(old_value)})
                }
                None => json!({"new": new_value}),
            };
        }
    }
    for field in &entity.fields {
        object[to_json_key(&field.name)] = list_values(field).collect();
    }
    for (label, changes) in &entity.lists {
        for kind in ChangeKind::ALL {
            let elements = changes.iter().filter(|change| change.get_kind() == kind).map(convert_list_element);
            object[to_json_key(label)][kind.as_str()] = elements.collect();
        }
    }
    object
}

/// An element that has no value, such as an egg move, has only its name.
fn convert_list_element(change: &Change) -> Value {
    let mut object = Map::from_iter([("name".into(), change.name.as_str().into())]);
    object.extend(list_values(change).filter(|(_, value)| !value.is_null()));
    object.into()
}

fn list_values(change: &Change) -> impl Iterator<Item = (String, Value)> {
    let values = [("old", &change.old_value), ("new", &change.new_value)];
    values.into_iter().filter_map(|(key, value)| Some((key.into(), value.as_ref()?.json.clone())))
}
