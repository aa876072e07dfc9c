//! Snapshots of moves, machines and tutors.

use dexsmith_dex::move_flags;
use dexsmith_diagnostic::format_list;
use dexsmith_species::{Tutor, project::MoveData};
use serde_json::{Value, json};

use super::{
    model::DiffValue,
    snapshot::{EntitySnapshot, SnapshotEntry, group_by_name, sort_and_deduplicate},
};
use crate::{hack::Hack, moves::ResolvedMove, names::to_title_case, retail_effects::get_canonical_effect_name};

pub(super) fn build_move_snapshots(hack: &Hack) -> Vec<EntitySnapshot> {
    hack.resolve_moves().map(|resolved_move| build_move_snapshot(&resolved_move)).collect()
}

/// Returns the label and the text of each main field.
pub(crate) fn list_move_facts(resolved_move: &ResolvedMove<'_>) -> Vec<(String, String)> {
    build_move_snapshot(resolved_move).fields.into_iter().map(SnapshotEntry::into_fact).collect()
}

fn build_move_snapshot(resolved_move: &ResolvedMove<'_>) -> EntitySnapshot {
    let properties = &resolved_move.properties;
    let describe_number = |number: u16, zero_text: &str| match number {
        0 => DiffValue::new(zero_text, Value::Null),
        _ => DiffValue::from_integer(number),
    };
    let mut fields = vec![
        SnapshotEntry::new("Type", DiffValue::from_text(&properties.move_type)),
        SnapshotEntry::new(
            "Power",
            describe_number(properties.power, if properties.is_status_move() { "none" } else { "varies" }),
        ),
        SnapshotEntry::new("Category", DiffValue::from_text(&properties.category)),
        SnapshotEntry::new("Accuracy", describe_number(properties.accuracy.into(), "never misses")),
        SnapshotEntry::new("PP", DiffValue::from_integer(properties.pp)),
        SnapshotEntry::new("Priority", DiffValue::from_integer(properties.priority)),
    ];
    if let Some(move_file) = resolved_move.move_file {
        add_file_fields(move_file, &mut fields);
    }
    let minor_fields =
        [("Sound move", move_flags::SOUND), ("Punching move", move_flags::PUNCH)].map(|(label, flag)| {
            let is_set = properties.flags.contains(&flag);
            SnapshotEntry::new(label, DiffValue::new(if is_set { "yes" } else { "no" }, is_set))
        });
    EntitySnapshot {
        name: resolved_move.name.name.clone(),
        keywords: properties.move_type.clone(),
        fields,
        minor_fields: minor_fields.into(),
        ..EntitySnapshot::default()
    }
}

fn add_file_fields(move_file: &MoveData, fields: &mut Vec<SnapshotEntry>) {
    let describe_constant = |constant: &str, prefix| to_title_case(constant, prefix).to_lowercase();
    if let Some(effect) = &move_file.effect {
        let kind = describe_constant(get_canonical_effect_name(&effect.constant), "");
        let text = if effect.chance > 0 { format!("{kind} ({}%)", effect.chance) } else { kind.clone() };
        fields
            .push(SnapshotEntry::new("Effect", DiffValue::new(&text, json!({"kind": kind, "chance": effect.chance}))));
    }
    if let Some(range) = &move_file.range {
        fields.push(SnapshotEntry::new("Range", DiffValue::from_text(&describe_constant(range.as_str(), "RANGE_"))));
    }
    if let Some(flags) = &move_file.flags {
        let flag_names = flags.iter().map(|flag| describe_constant(flag.as_str(), "MOVE_FLAG_")).collect();
        fields.push(SnapshotEntry::new("Flags", DiffValue::from_names(sort_and_deduplicate(flag_names), ", ")));
    }
    if let Some(name) = &move_file.name {
        fields.push(SnapshotEntry::new("Name in the game", DiffValue::from_text(name)));
    }
}

/// Returns one snapshot for the machines and one for the tutors.
pub(super) fn build_teaching_snapshots(hack: &Hack) -> Vec<EntitySnapshot> {
    let describe_move =
        |number: Option<u16>| number.and_then(|number| hack.moves.find_name(number)).unwrap_or("nothing");
    let machines = hack.machines.iter().zip(hack.list_machine_moves());
    let machine_fields = machines.map(|(machine, move_number)| {
        SnapshotEntry::new(&machine.name, DiffValue::from_text(describe_move(move_number)))
    });
    let tutors = hack
        .checkout
        .get_tutors()
        .iter()
        .map(|tutor| (describe_move(Some(tutor.taught_move.value)), describe_tutor(hack, tutor)));
    let tutor_entries = group_by_name(tutors, |descriptions| DiffValue::from_names(descriptions, " or "));
    vec![
        EntitySnapshot {
            name: "Machines".into(),
            fields: machine_fields.collect(),
            has_dynamic_fields: true,
            ..EntitySnapshot::default()
        },
        EntitySnapshot { name: "Tutors".into(), lists: vec![("Moves", tutor_entries)], ..EntitySnapshot::default() },
    ]
}

fn describe_tutor(hack: &Hack, tutor: &Tutor) -> String {
    let location = to_title_case(tutor.location.get_name(hack.get_constants()), "TUTOR_LOCATION_");
    let costs = tutor.get_costs().into_iter().zip(["red", "blue", "yellow", "green"]).filter(|&(count, _)| count > 0);
    let price = format_list(costs.map(|(count, color)| format!("{count} {color}")), "and");
    if price.is_empty() { format!("{location}, free") } else { format!("{location}, {price} shards") }
}
