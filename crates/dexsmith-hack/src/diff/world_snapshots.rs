//! Snapshots of trainers and encounters.

use super::{
    model::DiffValue,
    snapshot::{EntitySnapshot, SnapshotEntry},
};
use crate::{
    names::to_title_case,
    world::{World, encounters::Encounter, party::DerivedMember, trainers::Trainer},
};

/// Omits the trainers whose file is invalid in `other_world`, since their changes are unknown.
pub(super) fn build_trainer_snapshots(world: &World, other_world: &World) -> Vec<EntitySnapshot> {
    let trainers = world.trainers.iter().filter(|trainer| !other_world.is_invalid_file(&trainer.get_path()));
    trainers.map(|trainer| build_trainer_snapshot(world, trainer)).collect()
}

fn build_trainer_snapshot(world: &World, trainer: &Trainer) -> EntitySnapshot {
    let data = &trainer.data;
    let item_names = data.items.iter().filter_map(|item| world.hack.describe_item(item.value)).collect();
    let flag_names = data.ai_flags.iter().map(|flag| to_title_case(flag.as_str(), "AI_FLAG_")).collect();
    let party = world.hack.derive_party(trainer);
    let members = party.iter().enumerate().map(|(index, member)| {
        SnapshotEntry::new(
            format!("Pokémon {}", index + 1),
            DiffValue::from_text(&describe_member(world, trainer, member)),
        )
    });
    EntitySnapshot {
        name: trainer.format_title(),
        fields: members.collect(),
        minor_fields: vec![
            SnapshotEntry::new("Name in the game", DiffValue::from_text(&data.name)),
            SnapshotEntry::new("Class", DiffValue::from_text(&trainer.class_name)),
            SnapshotEntry::new("Battle", DiffValue::from_text(if data.double_battle { "double" } else { "single" })),
            SnapshotEntry::new("Items", DiffValue::from_names(item_names, ", ")),
            SnapshotEntry::new("AI", DiffValue::from_names(flag_names, ", ")),
        ],
        has_dynamic_fields: true,
        ..EntitySnapshot::default()
    }
}

/// Omits derived values, so that a change to a species is not repeated for each of its trainers.
fn describe_member(world: &World, trainer: &Trainer, member: &DerivedMember) -> String {
    let item = member.item_name.as_ref().map(|name| format!(" @ {name}")).unwrap_or_default();
    let mut description = format!("{}{item}, level {}, IVs {}", member.species_name, member.level, member.format_ivs());
    if trainer.has_custom_moves() {
        let move_names: Vec<_> =
            member.move_numbers.iter().filter_map(|&number| world.hack.moves.find_name(number)).collect();
        description += &format!(" ({})", move_names.join(", "));
    }
    description
}

pub(super) fn build_encounter_snapshots(world: &World, other_world: &World) -> Vec<EntitySnapshot> {
    let describe_encounter = |encounter: &Encounter| {
        let chance = encounter.percent_chance.map(|chance| format!(" {chance}%")).unwrap_or_default();
        let levels = encounter.levels.map(|_| format!(" (level {})", encounter.format_levels())).unwrap_or_default();
        format!("{}{chance}{levels}", world.hack.describe_species(encounter.species_number))
    };
    let locations = world.locations.iter().filter(|location| !other_world.is_invalid_file(&location.path));
    let snapshots = locations.map(|location| {
        let fields = location.tables.iter().map(|table| {
            SnapshotEntry::new(
                table.method,
                DiffValue::from_names(table.encounters.iter().map(describe_encounter).collect(), ", "),
            )
        });
        EntitySnapshot {
            name: location.name.clone(),
            fields: fields.collect(),
            has_dynamic_fields: true,
            ..EntitySnapshot::default()
        }
    });
    snapshots.collect()
}
