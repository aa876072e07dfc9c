//! The site's data. A species or a move is referred to by its index in its array.

use dexsmith_dex::Gender;
use foldhash::HashMap;
use serde_json::{Value, json};

use crate::{
    diff::{Changes, describe_evolution, list_move_facts, list_species_facts},
    hack::Hack,
    type_chart::is_typeless,
    world::{World, encounters::Location, trainers::Trainer},
};

/// The index of each move, by its number.
type MoveIndices = HashMap<u16, usize>;

pub(super) fn build_site_data(world: &World, changes: Option<&Changes>) -> Value {
    let hack = &world.hack;
    let move_indices: MoveIndices = hack.moves.iter().map(|(number, _)| number).zip(0..).collect();
    let machine_moves = hack.list_machine_moves();
    let types: Vec<_> = hack.types.iter().filter(|(_, name)| !is_typeless(name)).collect();
    let type_chart = types.iter().map(|&(attacking_type, _)| {
        types
            .iter()
            .map(|&(defending_type, _)| hack.type_chart.get_multiplier(attacking_type, defending_type))
            .collect::<Value>()
    });
    let gifts = world.gifts.iter().filter_map(|gift| {
        let price = gift.requested_number.map(|number| format!(", for {}", hack.describe_species(number)));
        Some(json!([
            hack.find_species_index(gift.species_number)?,
            gift.description.clone() + &price.unwrap_or_default()
        ]))
    });
    let moves = hack.resolve_moves().map(|resolved_move| {
        let properties = &resolved_move.properties;
        json!({
            "name": resolved_move.name.name, "type": properties.move_type, "category": properties.category,
            "power": properties.power, "accuracy": properties.accuracy, "pp": properties.pp,
            "facts": list_move_facts(&resolved_move),
        })
    });
    let mut data = json!({});
    data["species"] =
        (0..hack.species.len()).map(|index| convert_species(hack, index, &move_indices, &machine_moves)).collect();
    data["moves"] = moves.collect();
    data["locations"] = world
        .locations
        .iter()
        .filter(|location| !location.tables.is_empty())
        .map(|location| convert_location(hack, location))
        .collect();
    data["trainers"] = world
        .trainers
        .iter()
        .filter(|trainer| !trainer.name.starts_with("dummy_"))
        .map(|trainer| convert_trainer(hack, trainer, &move_indices))
        .collect();
    data["gifts"] = gifts.collect();
    data["types"] = types.iter().map(|(_, name)| name.name.as_str()).collect();
    data["typeChart"] = type_chart.collect();
    data["changes"] = changes.map(Changes::list_lines_by_entity).unwrap_or_else(|| json!({}));
    data
}

fn convert_species(hack: &Hack, index: usize, move_indices: &MoveIndices, machine_moves: &[Option<u16>]) -> Value {
    let species = &hack.species[index];
    let base_index = hack.get_base_index(index);
    let learnset = &species.data.learnset;
    let convert_move = |label: String, number: u16| Some(json!([label, move_indices.get(&number)?]));
    let level_up_moves =
        learnset.by_level.0.iter().filter_map(|entry| convert_move(entry.level.to_string(), entry.learned_move.value));
    let machines =
        hack.machines.iter().zip(machine_moves).enumerate().filter(|&(index, _)| learnset.by_tm.contains(index));
    let machines = machines.filter_map(|(_, (machine, &number))| convert_move(machine.name.clone(), number?));
    let tutor_moves = hack.list_tutor_moves(&species.data).filter_map(|number| convert_move("Tutor".into(), number));
    let egg_moves =
        hack.species[base_index].data.learnset.egg_moves.iter().flatten().take(hack.checkout.get_max_egg_move_count());
    let egg_moves = egg_moves.filter_map(|egg_move| convert_move("Egg".into(), egg_move.value.value));
    let evolutions = species.data.evolutions.0.iter().filter(|evolution| evolution.method.value != 0);
    let evolutions = evolutions.filter_map(|evolution| {
        Some(json!([hack.find_species_index(evolution.target.value)?, describe_evolution(hack, evolution)]))
    });
    let mut object = json!({
        "name": species.name.name, "base": base_index, "types": hack.list_type_names(&species.data),
        "abilities": hack.list_ability_names(&species.data), "stats": species.get_stats(),
        "gameName": hack.species[base_index].data.pokedex_data.en.name.value.0.as_str(),
        "entry": hack.species[base_index].data.pokedex_data.en.entry_text.0, "facts": list_species_facts(hack, index),
    });
    object["evolutions"] = evolutions.collect();
    object["learnsets"] =
        Value::Array(vec![level_up_moves.collect(), machines.collect(), tutor_moves.collect(), egg_moves.collect()]);
    object
}

fn convert_location(hack: &Hack, location: &Location) -> Value {
    let tables = location.tables.iter().map(|table| {
        let encounters = table.encounters.iter().filter_map(|encounter| {
            Some(json!([
                hack.find_species_index(encounter.species_number)?,
                encounter.format_levels(),
                encounter.percent_chance
            ]))
        });
        json!({"method": table.method, "encounters": encounters.collect::<Value>()})
    });
    json!({"name": location.name, "tables": tables.collect::<Value>()})
}

fn convert_trainer(hack: &Hack, trainer: &Trainer, move_indices: &MoveIndices) -> Value {
    let party = hack.derive_party(trainer).into_iter().map(|member| {
        let moves: Vec<_> = member.move_numbers.iter().filter_map(|number| move_indices.get(number)).collect();
        let gender = member.gender.map_or("", |gender| if gender == Gender::Female { "♀" } else { "♂" });
        json!({
            "species": member.species_index, "name": member.species_name, "level": member.level, "gender": gender,
            "item": member.item_name, "ability": member.ability_name, "nature": member.nature_name,
            "ivs": member.format_ivs(), "moves": moves,
        })
    });
    let items: Vec<_> = trainer.data.items.iter().filter_map(|item| hack.describe_item(item.value)).collect();
    json!({
        "name": trainer.format_title(), "gameName": trainer.data.name, "isDouble": trainer.data.double_battle,
        "items": items, "party": party.collect::<Value>(),
    })
}
