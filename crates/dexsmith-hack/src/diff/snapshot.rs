//! The player-visible state of an entity in one checkout, and the comparison of two such states.

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use super::model::{Change, ChangeKind, DiffEntity, DiffValue, EntityStatus, StatsChange};

#[derive(Default)]
pub(super) struct EntitySnapshot {
    pub name: String,
    pub keywords: String,
    pub stats: Option<[u8; 6]>,
    pub fields: Vec<SnapshotEntry>,
    /// Fields that are shown when they change, but not for an added entity.
    pub minor_fields: Vec<SnapshotEntry>,
    /// If `false`, a field in only one snapshot is unknown in the other, as for a move with no file, and is not a change.
    pub has_dynamic_fields: bool,
    /// Each list's label and elements. Snapshots of one kind have the same lists in the same order.
    pub lists: Vec<(&'static str, Vec<SnapshotEntry>)>,
}

pub(super) struct SnapshotEntry {
    pub name: String,
    pub value: DiffValue,
    /// What identifies it across checkouts, if not `name`.
    pub key: Option<String>,
}

impl SnapshotEntry {
    pub fn new(name: impl Into<String>, value: DiffValue) -> Self {
        Self { name: name.into(), value, key: None }
    }

    /// Returns its name and its text.
    pub fn into_fact(self) -> (String, String) {
        (self.name, self.value.text)
    }

    fn get_key(&self) -> &str {
        self.key.as_ref().unwrap_or(&self.name)
    }
}

/// Returns one entry for each distinct name, in order of first occurrence. `describe_values` receives its values, sorted.
pub(super) fn group_by_name<'a, T: Ord>(
    pairs: impl Iterator<Item = (&'a str, T)>,
    describe_values: impl Fn(Vec<T>) -> DiffValue,
) -> Vec<SnapshotEntry> {
    let mut groups = IndexMap::<&str, Vec<T>>::new();
    for (name, value) in pairs {
        groups.entry(name).or_default().push(value);
    }
    groups
        .into_iter()
        .map(|(name, values)| SnapshotEntry::new(name, describe_values(sort_and_deduplicate(values))))
        .collect()
}

pub(super) fn sort_and_deduplicate<T: Ord>(mut values: Vec<T>) -> Vec<T> {
    values.sort();
    values.dedup();
    values
}

/// Pairs snapshots by name. Returns the added and changed entities, then the removed ones.
pub(super) fn compare_snapshots(old_snapshots: &[EntitySnapshot], new_snapshots: &[EntitySnapshot]) -> Vec<DiffEntity> {
    let old_by_name: HashMap<_, _> = old_snapshots.iter().map(|snapshot| (&snapshot.name, snapshot)).collect();
    let new_names: HashSet<_> = new_snapshots.iter().map(|snapshot| &snapshot.name).collect();
    let removed_entities =
        old_snapshots.iter().filter(|snapshot| !new_names.contains(&snapshot.name)).map(|snapshot| DiffEntity {
            name: snapshot.name.clone(),
            status: EntityStatus::Removed,
            ..DiffEntity::default()
        });
    let entities =
        new_snapshots.iter().filter_map(|snapshot| compare_entity(old_by_name.get(&snapshot.name).copied(), snapshot));
    entities.chain(removed_entities).collect()
}

/// Returns `None` if the entity is unchanged.
fn compare_entity(old_snapshot: Option<&EntitySnapshot>, new_snapshot: &EntitySnapshot) -> Option<DiffEntity> {
    let mut fields = compare_entries(old_snapshot.map_or(&[], |snapshot| &snapshot.fields), &new_snapshot.fields);
    if let Some(old_snapshot) = old_snapshot {
        fields.extend(compare_entries(&old_snapshot.minor_fields, &new_snapshot.minor_fields));
        if !new_snapshot.has_dynamic_fields {
            fields.retain(|change| change.get_kind() == ChangeKind::Moved);
        }
    }
    let mut lists = Vec::new();
    for (list_index, (label, entries)) in new_snapshot.lists.iter().enumerate() {
        let changes = compare_entries(old_snapshot.map_or(&[], |snapshot| &snapshot.lists[list_index].1), entries);
        if !changes.is_empty() {
            lists.push((*label, changes));
        }
    }
    let old_stats = old_snapshot.and_then(|snapshot| snapshot.stats);
    let stats = new_snapshot
        .stats
        .filter(|&new_stats| Some(new_stats) != old_stats)
        .map(|new_stats| StatsChange { old_stats, new_stats });
    let status = match old_snapshot {
        None => EntityStatus::Added,
        Some(_) if stats.is_none() && fields.is_empty() && lists.is_empty() => return None,
        Some(_) => EntityStatus::Changed,
    };
    Some(DiffEntity {
        name: new_snapshot.name.clone(),
        status,
        stats,
        fields,
        lists,
        keywords: new_snapshot.keywords.clone(),
        scope: None,
    })
}

fn compare_entries(old_entries: &[SnapshotEntry], new_entries: &[SnapshotEntry]) -> Vec<Change> {
    let old_values: HashMap<_, _> = old_entries.iter().map(|entry| (entry.get_key(), &entry.value)).collect();
    let new_keys: HashSet<_> = new_entries.iter().map(SnapshotEntry::get_key).collect();
    let mut changes = Vec::new();
    for entry in new_entries {
        let old_value = old_values.get(entry.get_key()).copied();
        if old_value != Some(&entry.value) {
            changes.push(Change {
                name: entry.name.clone(),
                old_value: old_value.cloned(),
                new_value: Some(entry.value.clone()),
            });
        }
    }
    for entry in old_entries.iter().filter(|entry| !new_keys.contains(entry.get_key())) {
        changes.push(Change { name: entry.name.clone(), old_value: Some(entry.value.clone()), new_value: None });
    }
    changes
}
