//! Snapshots of species and forms.

use dexsmith_dex::Gender;
use dexsmith_diagnostic::format_list;
use dexsmith_species::{
    constants::{Constant, ConstantKind},
    data::{EvYield, SpeciesData},
};

use super::{
    evolution::describe_evolution,
    model::{DiffValue, LEVEL_UP_MOVES_LABEL, STAT_NAMES},
    snapshot::{EntitySnapshot, SnapshotEntry, group_by_name},
};
use crate::{hack::Hack, names::to_title_case};

/// The label prefix for each of `dexsmith_species::data::LANGUAGES`.
const LANGUAGE_PREFIXES: [&str; 6] = ["", "French ", "German ", "Italian ", "Spanish ", "Japanese "];
/// The percent chances of the common and the rare held item.
const HELD_ITEM_CHANCES: [u8; 2] = [50, 5];

/// Returns a snapshot of each species, followed by those of its forms.
pub(super) fn build_species_snapshots(hack: &Hack) -> Vec<EntitySnapshot> {
    let machine_moves = hack.list_machine_moves();
    let mut indices: Vec<_> = (0..hack.species.len()).collect();
    indices.sort_by_key(|&index| hack.get_base_index(index));
    let snapshots = indices.into_iter().map(|index| {
        let species = &hack.species[index];
        EntitySnapshot {
            name: species.name.name.clone(),
            keywords: hack.list_type_names(&species.data).join(", "),
            stats: Some(species.get_stats()),
            fields: build_main_fields(hack, index),
            minor_fields: build_minor_fields(hack, index),
            has_dynamic_fields: false,
            lists: build_lists(hack, &species.data, &machine_moves),
        }
    });
    snapshots.collect()
}

/// Returns the label and the text of each main field other than the types.
pub(crate) fn list_species_facts(hack: &Hack, species_index: usize) -> Vec<(String, String)> {
    let fields = build_main_fields(hack, species_index).into_iter();
    fields.filter(|field| field.name != "Types").map(SnapshotEntry::into_fact).collect()
}

fn describe_constant(hack: &Hack, constant: Constant<impl ConstantKind>, prefix: &str) -> String {
    to_title_case(constant.get_name(hack.get_constants()), prefix)
}

fn build_main_fields(hack: &Hack, species_index: usize) -> Vec<SnapshotEntry> {
    let species = &hack.species[species_index];
    let data = &species.data;
    let gender_ratio = species.get_gender_ratio();
    let gender = match gender_ratio.fixed_gender {
        Some(Gender::Male) => "male only".into(),
        Some(Gender::Female) => "female only".into(),
        Some(Gender::Genderless) => "genderless".into(),
        None => format!("{}% female", f64::from(gender_ratio.female_per_mille) / 10.0),
    };
    let mut fields = Vec::new();
    if species.form.is_none() {
        fields.push(SnapshotEntry::new("Name in the game", DiffValue::from_text(&data.pokedex_data.en.name.value.0)));
    }
    fields.extend([
        SnapshotEntry::new("Types", DiffValue::from_names(hack.list_type_names(data), "/")),
        SnapshotEntry::new("Abilities", DiffValue::from_names(hack.list_ability_names(data), " or ")),
        SnapshotEntry::new("Gender", DiffValue::from_text(&gender)),
        SnapshotEntry::new("Egg groups", DiffValue::from_names(hack.list_egg_group_names(data), " and ")),
        SnapshotEntry::new("Catch rate", DiffValue::from_integer(data.catch_rate)),
        SnapshotEntry::new("Growth rate", DiffValue::from_text(&describe_constant(hack, data.exp_rate, "EXP_RATE_"))),
        SnapshotEntry::new("EV yield", DiffValue::from_names(describe_ev_yields(data), ", ")),
        SnapshotEntry::new("Wild held items", DiffValue::from_names(describe_held_items(hack, data), ", ")),
    ]);
    let page = hack.get_size_page(species_index);
    let has_own_size =
        species.form.is_none() || !std::ptr::eq(page, hack.get_size_page(hack.get_base_index(species_index)));
    if has_own_size {
        let describe_tenths = |tenths: u32, unit| {
            let value = f64::from(tenths) / 10.0;
            DiffValue::new(&format!("{value:.1} {unit}"), value)
        };
        fields.push(SnapshotEntry::new("Height", describe_tenths(page.compute_decimetres(), "m")));
        fields.push(SnapshotEntry::new("Weight", describe_tenths(hack.compute_hectograms(species_index), "kg")));
    }
    fields
}

fn describe_ev_yields(data: &SpeciesData) -> Vec<String> {
    let evs = &data.ev_yields;
    let ev_yields = [evs.hp, evs.attack, evs.defense, evs.special_attack, evs.special_defense, evs.speed];
    let nonzero_yields = ev_yields.into_iter().zip(STAT_NAMES).filter(|&(EvYield(count), _)| count > 0);
    nonzero_yields.map(|(EvYield(count), stat_name)| format!("{count} {stat_name}")).collect()
}

fn describe_held_items(hack: &Hack, data: &SpeciesData) -> Vec<String> {
    match [data.held_items.common, data.held_items.rare].map(|item| hack.describe_item(item.value)) {
        [Some(common_name), Some(rare_name)] if common_name == rare_name => vec![format!("{common_name} (always)")],
        names => names
            .into_iter()
            .zip(HELD_ITEM_CHANCES)
            .filter_map(|(name, chance)| Some(format!("{} ({chance}%)", name?)))
            .collect(),
    }
}

fn build_minor_fields(hack: &Hack, species_index: usize) -> Vec<SnapshotEntry> {
    let species = &hack.species[species_index];
    let data = &species.data;
    let mut fields = vec![
        SnapshotEntry::new("Base experience", DiffValue::from_integer(data.base_exp_reward)),
        SnapshotEntry::new("Base friendship", DiffValue::from_integer(data.base_friendship)),
        SnapshotEntry::new("Egg cycles", DiffValue::from_integer(data.hatch_cycles)),
        SnapshotEntry::new("Great Marsh flee rate", DiffValue::from_integer(data.safari_flee_rate)),
        SnapshotEntry::new("Colour", DiffValue::from_text(&describe_constant(hack, data.body_color, "MON_COLOR_"))),
    ];
    if species.form.is_some() {
        return fields;
    }
    let mut footprint_names = Vec::new();
    if data.footprint.has_footprint {
        footprint_names.push(describe_constant(hack, data.footprint.size, "FOOTPRINT_"));
        footprint_names.push(describe_constant(hack, data.footprint.kind, "FOOTPRINT_TYPE_"));
    }
    let show = &data.catching_show;
    let mut area_names = vec![
        describe_constant(hack, show.pal_park_land_area, "PAL_PARK_AREA_"),
        describe_constant(hack, show.pal_park_water_area, "PAL_PARK_AREA_"),
    ];
    area_names.retain(|name| !name.ends_with("None"));
    fields.extend([
        SnapshotEntry::new("Eggs hatch into", DiffValue::from_text(hack.describe_species(data.offspring.value))),
        SnapshotEntry::new(
            "Shape",
            DiffValue::from_text(&describe_constant(hack, data.pokedex_data.body_shape, "SHAPE_")),
        ),
        SnapshotEntry::new("Footprint", DiffValue::from_names(footprint_names, ", ")),
        SnapshotEntry::new("Pal Park area", DiffValue::from_names(area_names, ", ")),
        SnapshotEntry::new("Pal Park points", DiffValue::from_integer(show.catching_points)),
        SnapshotEntry::new("Pal Park rarity", DiffValue::from_integer(show.rarity)),
    ]);
    for (prefix, text) in LANGUAGE_PREFIXES.into_iter().zip(data.pokedex_data.list_localized_texts()) {
        // The English name is a main field.
        if !prefix.is_empty() {
            fields.push(SnapshotEntry::new(format!("{prefix}name"), DiffValue::from_text(&text.name.value.0)));
        }
        let entry_text = text.entry_text.0.split_whitespace().collect::<Vec<_>>().join(" ");
        fields.push(SnapshotEntry::new(format!("{prefix}Pokédex category"), DiffValue::from_text(&text.category.0)));
        fields.push(SnapshotEntry::new(format!("{prefix}Pokédex entry"), DiffValue::from_text(&entry_text)));
    }
    fields
}

fn build_lists(
    hack: &Hack,
    data: &SpeciesData,
    machine_moves: &[Option<u16>],
) -> Vec<(&'static str, Vec<SnapshotEntry>)> {
    let learnset = &data.learnset;
    let evolutions = data.evolutions.0.iter().filter(|evolution| evolution.method.value != 0);
    let evolutions = evolutions
        .map(|evolution| (hack.describe_species(evolution.target.value), describe_evolution(hack, evolution)));
    let level_up_moves = learnset
        .by_level
        .0
        .iter()
        .filter_map(|entry| Some((hack.moves.find_name(entry.learned_move.value)?, entry.level)));
    let describe_levels = |levels: Vec<u8>| DiffValue::new(&format!("level {}", format_list(&levels, "and")), levels);
    // The key is the machine, so that a change to its move is listed once and not for every species.
    let machines =
        hack.machines.iter().zip(machine_moves).enumerate().filter(|&(index, _)| learnset.by_tm.contains(index));
    let machine_entries = machines.map(|(_, (machine, move_number))| SnapshotEntry {
        name: move_number.and_then(|number| hack.moves.find_name(number)).unwrap_or("nothing").into(),
        value: DiffValue::from_text(&machine.name),
        key: Some(machine.name.clone()),
    });
    vec![
        ("Evolutions", group_by_name(evolutions, |descriptions| DiffValue::from_names(descriptions, " or "))),
        (LEVEL_UP_MOVES_LABEL, group_by_name(level_up_moves, describe_levels)),
        ("Machine moves", machine_entries.collect()),
        ("Tutor moves", build_move_list(hack, hack.list_tutor_moves(data))),
        ("Egg moves", build_move_list(hack, learnset.egg_moves.iter().flatten().map(|egg_move| egg_move.value.value))),
    ]
}

fn build_move_list(hack: &Hack, move_numbers: impl Iterator<Item = u16>) -> Vec<SnapshotEntry> {
    group_by_name(move_numbers.filter_map(|number| Some((hack.moves.find_name(number)?, ()))), |_| DiffValue::default())
}
