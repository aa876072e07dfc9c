//! The changes between two checkouts. Each species and move is converted to a snapshot, and snapshots are compared.

mod blanket;
mod evolution;
mod json;
mod model;
mod move_snapshots;
mod snapshot;
mod species_snapshots;
mod text;
mod world_snapshots;

use foldhash::HashMap;
use serde_json::{Value, json};

pub(crate) use self::{
    evolution::describe_evolution, move_snapshots::list_move_facts, species_snapshots::list_species_facts,
};
use self::{
    model::{Change, DiffEntity, DiffValue, EntityStatus, Section},
    move_snapshots::{build_move_snapshots, build_teaching_snapshots},
    snapshot::{EntitySnapshot, compare_snapshots},
    species_snapshots::build_species_snapshots,
    world_snapshots::{build_encounter_snapshots, build_trainer_snapshots},
};
use crate::{hack::Hack, world::World};

/// A change list, which can be written as Markdown, JSON or HTML.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes {
    sections: Vec<Section>,
}

impl Changes {
    /// Compares `new_hack` with `old_hack`.
    pub fn between(old_hack: &Hack, new_hack: &Hack) -> Self {
        let build_section = |json_key, title, build_snapshots: fn(&Hack) -> Vec<EntitySnapshot>| {
            compare_section(json_key, title, &build_snapshots(old_hack), &build_snapshots(new_hack))
        };
        Self {
            sections: vec![
                build_section("species", "Species", build_species_snapshots),
                build_section("moves", "Moves", build_move_snapshots),
                build_section("teaching", "Machines and tutors", build_teaching_snapshots),
                Section {
                    json_key: "type_chart",
                    title: "Type chart",
                    entities: compare_type_charts(old_hack, new_hack),
                    all_names: new_hack.types.list_entries().map(|type_name| type_name.name.clone()).collect(),
                },
            ],
        }
    }

    /// As [`Self::between`], and also compares the trainers and the encounters if both checkouts have any.
    pub fn between_worlds(old_world: &World, new_world: &World) -> Self {
        let build_section = |json_key, title, build_snapshots: fn(&World, &World) -> Vec<EntitySnapshot>| {
            let mut snapshots = [build_snapshots(old_world, new_world), build_snapshots(new_world, old_world)];
            // A partial copy of a checkout has not removed every trainer.
            if snapshots.iter().any(Vec::is_empty) {
                snapshots = Default::default();
            }
            compare_section(json_key, title, &snapshots[0], &snapshots[1])
        };
        let mut changes = Self::between(&old_world.hack, &new_world.hack);
        changes.sections.push(build_section("trainers", "Trainers", build_trainer_snapshots));
        changes.sections.push(build_section("encounters", "Encounters", build_encounter_snapshots));
        changes
    }

    pub(crate) fn to_site_page(&self) -> String {
        text::render_html(&self.sections, true)
    }

    /// Returns the lines of each entity, by section key and then by name.
    pub(crate) fn list_lines_by_entity(&self) -> Value {
        let convert_section = |section: &Section| {
            section.entities.iter().map(|entity| (entity.name.as_str(), json!(entity.list_facts()))).collect::<Value>()
        };
        self.sections.iter().map(|section| (section.json_key, convert_section(section))).collect()
    }

    /// Returns `true` if there is no change.
    pub fn is_empty(&self) -> bool {
        self.sections.iter().all(|section| section.entities.is_empty())
    }

    /// Returns Markdown with a heading for each entity and a line for each change. It is empty if there is no change.
    pub fn to_markdown(&self) -> String {
        text::render_markdown(&self.sections)
    }

    /// Returns a self-contained HTML page with a search box and stat bars.
    pub fn to_html(&self) -> String {
        text::render_html(&self.sections, false)
    }

    /// Returns a JSON object with the arrays `species`, `moves`, `teaching` and `type_chart`, and `trainers` and
    /// `encounters` if those were compared.
    pub fn to_json(&self) -> String {
        json::render_json(&self.sections)
    }
}

fn compare_section(
    json_key: &'static str,
    title: &'static str,
    old_snapshots: &[EntitySnapshot],
    new_snapshots: &[EntitySnapshot],
) -> Section {
    let all_names = new_snapshots.iter().map(|snapshot| snapshot.name.clone()).collect();
    Section { json_key, title, entities: compare_snapshots(old_snapshots, new_snapshots), all_names }
}

/// Returns an entity for each attacking type with a changed multiplier. An added type is compared with neutral.
fn compare_type_charts(old_hack: &Hack, new_hack: &Hack) -> Vec<DiffEntity> {
    let old_numbers: HashMap<_, _> =
        old_hack.types.iter().map(|(number, type_name)| (&type_name.name, number)).collect();
    let describe_multiplier = |multiplier: f64| DiffValue::new(&format!("{multiplier}×"), multiplier);
    let mut entities = Vec::new();
    for (attacking_number, attacking_type) in new_hack.types.iter() {
        let old_attacking_number = old_numbers.get(&attacking_type.name);
        let mut fields = Vec::new();
        for (defending_number, defending_type) in new_hack.types.iter() {
            let new_multiplier = new_hack.type_chart.get_multiplier(attacking_number, defending_number);
            let old_multiplier = match (old_attacking_number, old_numbers.get(&defending_type.name)) {
                (Some(&attacking), Some(&defending)) => old_hack.type_chart.get_multiplier(attacking, defending),
                _ => 1.0,
            };
            if new_multiplier != old_multiplier {
                fields.push(Change {
                    name: format!("Against {}", defending_type.name),
                    old_value: old_attacking_number.is_some().then(|| describe_multiplier(old_multiplier)),
                    new_value: Some(describe_multiplier(new_multiplier)),
                });
            }
        }
        if !fields.is_empty() {
            let status = if old_attacking_number.is_some() { EntityStatus::Changed } else { EntityStatus::Added };
            entities.push(DiffEntity { name: attacking_type.name.clone(), status, fields, ..DiffEntity::default() });
        }
    }
    entities
}
