//! States a change once if many entities have it.

use foldhash::HashSet;
use indexmap::IndexMap;

use super::model::{Change, DiffEntity, DiffValue, EntityStatus, Section};

/// The number of entities from which a common change is stated once.
const MIN_BLANKET_COUNT: usize = 20;

/// Returns `section` with a leading entity for each field that many entities change to one value.
pub(super) fn merge_blanket_changes(section: &Section) -> Section {
    fn get_key(change: &Change) -> (&str, Option<&str>) {
        (&change.name, change.new_value.as_ref().map(|value| value.text.as_str()))
    }
    let is_changed = |entity: &DiffEntity| entity.status == EntityStatus::Changed;
    let mut groups = IndexMap::<_, Vec<(&str, &Change)>>::new();
    for entity in section.entities.iter().filter(|entity| is_changed(entity)) {
        for change in &entity.fields {
            groups.entry(get_key(change)).or_default().push((&entity.name, change));
        }
    }
    groups.retain(|(_, new_text), members| new_text.is_some() && members.len() >= MIN_BLANKET_COUNT);
    let mut entities: Vec<_> = groups.values().map(|members| create_blanket_entity(members, section)).collect();
    for entity in &section.entities {
        let mut entity = entity.clone();
        if is_changed(&entity) {
            entity.fields.retain(|change| !groups.contains_key(&get_key(change)));
        }
        if !is_changed(&entity) || entity.stats.is_some() || !entity.fields.is_empty() || !entity.lists.is_empty() {
            entities.push(entity);
        }
    }
    Section { entities, all_names: Vec::new(), ..*section }
}

fn create_blanket_entity(members: &[(&str, &Change)], section: &Section) -> DiffEntity {
    let mut change = members[0].1.clone();
    if members.iter().any(|(_, other)| other.old_value != change.old_value) {
        change.old_value = Some(DiffValue::from_text("various"));
    }
    let names: Vec<_> = members.iter().map(|&(name, _)| name).collect();
    let name_set: HashSet<_> = names.iter().copied().collect();
    let other_names: Vec<_> =
        section.all_names.iter().map(String::as_str).filter(|name| !name_set.contains(name)).collect();
    let scope = match other_names.len() {
        0 => "all".into(),
        count if count < names.len() => format!("all except {}", other_names.join(", ")),
        _ => names.join(", "),
    };
    DiffEntity {
        name: format!("{}: {} {}", change.name, names.len(), section.title.to_lowercase()),
        status: EntityStatus::Changed,
        stats: None,
        fields: vec![change],
        lists: Vec::new(),
        keywords: names.join(", "),
        scope: Some(scope),
    }
}
