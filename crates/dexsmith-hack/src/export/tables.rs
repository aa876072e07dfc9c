//! The mod's data tables, in Showdown's schema.

use dexsmith_dex::{Dex, Game, Gender, Stat};
use serde_json::{Map, Value, json};

use crate::{
    hack::GenderRatio,
    moves::{EffectSource, KINGS_ROCK_FLAG, MoveProperties, list_flag_constants},
    names::to_id_text,
    patch::{GamePatch, SpeciesProperties, compute_new_number},
    type_chart::Effectiveness,
};

/// A tier that no rule bans. Showdown gives a species with no tier its base species' tier, or `Illegal`.
const ADDED_SPECIES_TIER: &str = "Untiered";

/// Each entry's ID and value.
type Table = Vec<(String, Value)>;

/// Objects of fields. Showdown derives the fields of one group from each other, so they are written together.
type FieldGroups = Vec<Value>;

pub(super) fn build_table_files(patch: &GamePatch<'_>, parent_game: &Game) -> Vec<(&'static str, String)> {
    let scripts = vec![
        ("inherit".into(), parent_game.get_dex().get_id_name(parent_game.get_id()).into()),
        ("gen".into(), 4.into()),
    ];
    vec![
        ("scripts.json", format_table("Scripts", scripts)),
        ("pokedex.json", format_table("Pokedex", build_pokedex(patch))),
        ("formats-data.json", format_table("FormatsData", build_formats_data(patch, parent_game))),
        ("learnsets.json", format_table("Learnsets", build_learnsets(patch))),
        ("moves.json", format_table("Moves", build_moves(patch))),
        ("move-effects.json", format_table("MoveEffects", build_move_effects(patch))),
        ("abilities.json", format_table("Abilities", build_abilities(patch))),
        ("items.json", format_table("Items", build_items(patch))),
        ("typechart.json", format_table("TypeChart", build_type_chart(patch))),
    ]
}

/// Writes one entry on each line, so that successive exports have small diffs.
fn format_table(export_name: &str, table: Table) -> String {
    let lines: Vec<_> = table.iter().map(|(id, entry)| format!("\n\t\"{id}\": {entry}")).collect();
    format!("{{\"{export_name}\": {{{}\n}}}}\n", lines.join(","))
}

fn create_available_entry() -> Value {
    json!({"inherit": true, "gen": 4, "isNonstandard": null})
}

fn create_unavailable_entry() -> Value {
    json!({"inherit": true, "isNonstandard": "Past"})
}

fn create_new_entry(hack_number: u16, name: &str) -> Value {
    json!({"num": compute_new_number(hack_number), "name": name, "gen": 4})
}

/// Adds the groups that differ from `showdown_groups`. For an entry that Showdown does not have, adds all non-null fields.
fn add_changed_fields(entry: &mut Value, groups: FieldGroups, showdown_groups: Option<FieldGroups>) {
    for (index, group) in groups.into_iter().enumerate() {
        if showdown_groups.as_ref().is_some_and(|showdown_groups| showdown_groups[index] == group) {
            continue;
        }
        let Value::Object(fields) = group else { continue };
        for (key, value) in fields {
            if showdown_groups.is_some() || !value.is_null() {
                entry[key] = value;
            }
        }
    }
}

fn group_species_fields(properties: &SpeciesProperties) -> FieldGroups {
    let SpeciesProperties { types, egg_groups, can_hatch, prevo, evo_level, evo_move, evos, .. } = properties;
    let stats: Map<_, _> =
        Stat::ALL.iter().zip(properties.stats).map(|(stat, value)| (stat.get_key().into(), value.into())).collect();
    let ability_slots: Map<_, _> = ["0", "1", "H", "S"]
        .iter()
        .zip(&properties.abilities)
        .map(|(&slot, name)| (slot.into(), name.as_str().into()))
        .collect();
    let GenderRatio { fixed_gender, female_per_mille } = properties.gender_ratio;
    let male_per_mille = if fixed_gender == Some(Gender::Genderless) { 0 } else { 1000 - female_per_mille.min(1000) };
    let evo_type = match (evo_move, evo_level) {
        (Some(_), _) => Some("levelMove"),
        (None, 0) if prevo.is_some() => Some("other"),
        _ => None,
    };
    vec![
        json!({"types": types}),
        json!({"baseStats": stats}),
        json!({"abilities": ability_slots}),
        json!({
            "gender": fixed_gender.map(|gender| gender.get_letter()),
            "genderRatio": {"M": f64::from(male_per_mille) / 1e3, "F": f64::from(female_per_mille) / 1e3},
        }),
        json!({"weightkg": f64::from(properties.hectograms) / 10.0}),
        json!({"eggGroups": egg_groups, "canHatch": can_hatch}),
        json!({
            "prevo": prevo, "evoType": evo_type, "evoLevel": (*evo_level > 0).then_some(evo_level),
            "evoMove": evo_move, "evoItem": null, "evoCondition": null, "canHatch": can_hatch,
        }),
        json!({"evos": evos}),
    ]
}

fn build_pokedex(patch: &GamePatch<'_>) -> Table {
    let mut table = Table::new();
    for species in patch.list_pokedex_entries() {
        let mut entry = match species.showdown_row {
            None => json!({"num": species.number, "name": species.name, "gen": 4}),
            Some(_) if species.is_added() => json!({"inherit": true, "gen": 4}),
            Some(_) => json!({"inherit": true}),
        };
        if let Some(form) = &species.new_form {
            entry["baseSpecies"] = patch.species[form.base_index].name.into();
            entry["forme"] = form.name.as_str().into();
        }
        let showdown_groups = species
            .showdown_row
            .map(|row| group_species_fields(&SpeciesProperties::from_showdown(&patch.hack.game, row)));
        add_changed_fields(&mut entry, group_species_fields(&species.properties), showdown_groups);
        table.push((to_id_text(species.name), entry));
    }
    table
}

fn build_formats_data(patch: &GamePatch<'_>, parent_game: &Game) -> Table {
    let added_species = patch.species.iter().filter(|species| species.is_added() && !species.is_cosmetic());
    let added_entries = added_species
        .map(|species| (to_id_text(species.name), json!({"tier": ADDED_SPECIES_TIER, "isNonstandard": null})));
    let removed_species = patch.list_removed_species(parent_game).filter(|row| !row.is_cosmetic.is_set());
    added_entries
        .chain(
            removed_species.map(|row| (parent_game.get_dex().get_id_name(row.id).into(), create_unavailable_entry())),
        )
        .collect()
}

fn build_learnsets(patch: &GamePatch<'_>) -> Table {
    let move_ids = patch.build_move_id_table();
    let mut table = Table::new();
    for (species_name, learnset) in patch.list_learnsets() {
        let mut entry = json!({});
        if let Some(learnset) = learnset {
            let mut moves = Map::new();
            for (number, methods) in learnset.list_moves() {
                moves.insert(move_ids[usize::from(number)].clone(), methods.map(|method| method.to_string()).collect());
            }
            moves.sort_keys();
            entry["learnset"] = moves.into();
        }
        table.push((to_id_text(species_name), entry));
    }
    table
}

fn group_move_fields(dex: &Dex, properties: &MoveProperties) -> FieldGroups {
    let flags: Map<_, _> = properties.list_flag_names(dex).into_iter().map(|flag| (flag.into(), 1.into())).collect();
    let MoveProperties { move_type, category, power, accuracy, pp, priority, target, .. } = properties;
    vec![
        json!({"type": move_type}),
        json!({"category": category}),
        json!({"basePower": power}),
        if *accuracy == 0 { json!({"accuracy": true}) } else { json!({"accuracy": accuracy}) },
        json!({"pp": pp}),
        json!({"priority": priority}),
        json!({"target": target}),
        json!({"flags": flags}),
    ]
}

fn build_moves(patch: &GamePatch<'_>) -> Table {
    let dex = patch.hack.get_dex();
    let mut table = Table::new();
    for resolved_move in patch.moves.iter().filter(|resolved_move| resolved_move.is_changed(dex)) {
        let mut entry = match resolved_move.showdown_row {
            Some(row) if row.nonstandard.is_some() => create_available_entry(),
            Some(_) => json!({"inherit": true}),
            None => create_new_entry(resolved_move.number, &resolved_move.name.name),
        };
        let showdown_groups =
            resolved_move.showdown_row.map(|row| group_move_fields(dex, &MoveProperties::from_showdown(dex, row)));
        add_changed_fields(&mut entry, group_move_fields(dex, &resolved_move.properties), showdown_groups);
        table.push((resolved_move.name.to_id_text(), entry));
    }
    table.extend(patch.list_removed_moves().map(|row| (dex.get_id_name(row.id).into(), create_unavailable_entry())));
    table
}

/// The input of `scripts.js`, for each move that has a file.
fn build_move_effects(patch: &GamePatch<'_>) -> Table {
    let mut table = Table::new();
    for resolved_move in &patch.moves {
        let Some(move_file) = resolved_move.move_file else { continue };
        let mut entry = json!({});
        if let EffectSource::RetailMove(source_id) = resolved_move.effect_source {
            entry["effectOf"] = patch.hack.get_dex().get_id_name(source_id).into();
        }
        if let Some(chance) = resolved_move.get_effect_chance() {
            entry["chance"] = chance.into();
        }
        if move_file.flags.is_some() {
            entry["kingsRock"] = list_flag_constants(move_file).any(|flag| flag == KINGS_ROCK_FLAG).into();
        }
        table.push((resolved_move.name.to_id_text(), entry));
    }
    table
}

fn build_abilities(patch: &GamePatch<'_>) -> Table {
    let mut table = Table::new();
    for ability in patch.list_added_abilities() {
        let mut entry = create_available_entry();
        if ability.showdown_row.is_none() {
            entry = create_new_entry(ability.number, &ability.name.name);
            entry["flags"] = json!({});
        }
        table.push((ability.name.to_id_text(), entry));
    }
    table
}

fn build_items(patch: &GamePatch<'_>) -> Table {
    let later_entries =
        patch.list_later_items().map(|row| (patch.hack.get_dex().get_id_name(row.id).into(), create_available_entry()));
    let new_entries = patch
        .hack
        .list_new_held_items()
        .map(|(number, item)| (item.to_id_text(), create_new_entry(number, &item.name)));
    later_entries.chain(new_entries).collect()
}

fn build_type_chart(patch: &GamePatch<'_>) -> Table {
    let get_damage_code = |effectiveness| match effectiveness {
        Effectiveness::Neutral => 0,
        Effectiveness::Weak => 1,
        Effectiveness::Resistant => 2,
        Effectiveness::Immune => 3,
    };
    let mut table = Table::new();
    for patched_type in patch.list_changed_types() {
        let mut entry = match patched_type.showdown_row {
            Some(row) if row.nonstandard.is_some() => json!({"inherit": true, "isNonstandard": null}),
            Some(_) => json!({"inherit": true}),
            None => json!({}),
        };
        entry["damageTaken"] = patched_type
            .matchups
            .iter()
            .map(|(&name, &effectiveness)| (name, get_damage_code(effectiveness)))
            .collect();
        table.push((patched_type.name.to_id_text(), entry));
    }
    table
}
