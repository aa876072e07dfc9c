//! Reads the wild encounters, and converts slots to chances.

use dexsmith_species::{
    TaskRunner,
    constants::{Constant, Constants, lists},
    decode::{FileDecoder, IgnoreUnknownKeys},
    json_object,
    source::SourceReader,
};

use crate::names::to_title_case;

/// The layout until late 2026 has one directory of tables. The current one has a directory for each map.
const ENCOUNTER_DIRECTORY: &str = "res/field/encounters";
pub(super) const MAP_DIRECTORY: &str = "res/field/maps";
const SLOT_CHANCES_PATH: &str = "res/field/encounter_rates.json";

const RETAIL_LAND_CHANCES: [u8; 12] = [20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1];
const RETAIL_SURF_CHANCES: [u8; 5] = [60, 30, 5, 4, 1];
const RETAIL_ROD_CHANCES: [u8; 5] = [40, 40, 15, 4, 1];
const HONEY_TREE_CHANCES: [u8; 6] = [40, 20, 20, 10, 5, 5];

type SpeciesList = Option<Vec<Constant<lists::Species>>>;

json_object! {
    /// The chance of each slot, in percent.
    SlotChances for IgnoreUnknownKeys {
        /// On land.
        land: Vec<u8>,
        /// When surfing.
        surf: Vec<u8>,
        /// With the Old Rod.
        old_rod: Vec<u8>,
        /// With the Good Rod.
        good_rod: Vec<u8>,
        /// With the Super Rod.
        super_rod: Vec<u8>,
    }
}

json_object! {
    /// An encounter slot.
    EncounterSlot for IgnoreUnknownKeys {
        /// The species.
        species: Constant<lists::Species>,
        /// The level on land.
        level: Option<u8>,
        /// The minimum level on water.
        level_min: Option<u8>,
        /// The maximum level on water.
        level_max: Option<u8>,
    }
}

json_object! {
    /// A file of encounters. Each kind of file has only some of these fields.
    EncounterFile for IgnoreUnknownKeys {
        /// The frequency of encounters on land.
        land_rate: Option<u32>,
        /// The frequency of encounters when surfing.
        surf_rate: Option<u32>,
        /// The frequency of bites on the Old Rod.
        old_rod_rate: Option<u32>,
        /// The frequency of bites on the Good Rod.
        good_rod_rate: Option<u32>,
        /// The frequency of bites on the Super Rod.
        super_rod_rate: Option<u32>,
        /// The slots on land.
        land_encounters: Option<Vec<EncounterSlot>>,
        /// The slots when surfing.
        surf_encounters: Option<Vec<EncounterSlot>>,
        /// The slots of the Old Rod.
        old_rod_encounters: Option<Vec<EncounterSlot>>,
        /// The slots of the Good Rod.
        good_rod_encounters: Option<Vec<EncounterSlot>>,
        /// The slots of the Super Rod.
        super_rod_encounters: Option<Vec<EncounterSlot>>,
        /// Replacements during a swarm.
        swarms: SpeciesList,
        /// Replacements by day.
        day: SpeciesList,
        /// Replacements at night.
        night: SpeciesList,
        /// Replacements for the Poké Radar.
        radar: SpeciesList,
        /// Replacements with Ruby inserted.
        ruby: SpeciesList,
        /// Replacements with Sapphire inserted.
        sapphire: SpeciesList,
        /// Replacements with Emerald inserted.
        emerald: SpeciesList,
        /// Replacements with FireRed inserted.
        firered: SpeciesList,
        /// Replacements with LeafGreen inserted.
        leafgreen: SpeciesList,
        /// The Trophy Garden's daily species.
        daily_encounters: SpeciesList,
        /// The Great Marsh's daily species, before the National Dex.
        before_national_dex: SpeciesList,
        /// The Great Marsh's daily species, after the National Dex.
        after_national_dex: SpeciesList,
        /// A honey tree's common group.
        common: SpeciesList,
        /// A honey tree's uncommon group.
        uncommon: SpeciesList,
        /// A honey tree's rare group.
        rare: SpeciesList,
        /// The species on a few fishing tiles.
        elusive_rod_encounter: Option<EncounterSlot>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub name: String,
    pub path: String,
    pub tables: Vec<EncounterTable>,
}

#[derive(Clone, Debug)]
pub(crate) struct EncounterTable {
    pub method: &'static str,
    /// One for each species, most frequent first.
    pub encounters: Vec<Encounter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encounter {
    pub species_number: u16,
    /// The minimum and the maximum, if the file specifies them.
    pub levels: Option<[u8; 2]>,
    /// `None` if the species is selected daily or by tile.
    pub percent_chance: Option<u32>,
}

impl Encounter {
    pub fn format_levels(&self) -> String {
        match self.levels {
            Some([minimum, maximum]) if minimum != maximum => format!("{minimum}–{maximum}"),
            Some([level, _]) => level.to_string(),
            None => String::new(),
        }
    }
}

/// Returns the locations whose files are valid.
pub(super) fn read_locations(
    constants: &Constants,
    reader: &mut SourceReader<'_>,
    executor: &impl TaskRunner,
) -> Vec<Location> {
    let decoder = FileDecoder::new(constants, IgnoreUnknownKeys);
    let retail_chances = || SlotChances {
        land: RETAIL_LAND_CHANCES.into(),
        surf: RETAIL_SURF_CHANCES.into(),
        old_rod: RETAIL_SURF_CHANCES.into(),
        good_rod: RETAIL_ROD_CHANCES.into(),
        super_rod: RETAIL_ROD_CHANCES.into(),
    };
    let chances =
        decoder.decode_optional_file(SLOT_CHANCES_PATH, reader).map_or_else(retail_chances, |decoded| decoded.value);
    let mut candidates = Vec::new();
    for directory in [ENCOUNTER_DIRECTORY, MAP_DIRECTORY] {
        for name in reader.list_directory(directory) {
            if let Some(location_name) = name.strip_circumfix("encounters_", ".json") {
                candidates.push((location_name.to_owned(), format!("{directory}/{name}")));
            } else if directory == MAP_DIRECTORY && !name.contains('.') {
                candidates.push((name.clone(), format!("{directory}/{name}/encounters.json")));
            }
        }
    }
    candidates.sort();
    let locations = reader.read_items(&candidates, executor, |(name, path), reader| {
        let decoded = decoder.decode_optional_file::<EncounterFile>(path, reader)?;
        let tables = build_tables(&decoded.value, &chances);
        decoded.is_valid.then(|| Location { name: format_location_name(name), path: path.clone(), tables })
    });
    locations.into_iter().flatten().collect()
}

/// Capitalizes words, and floors such as `B1F`.
pub(super) fn format_location_name(identifier: &str) -> String {
    let name = to_title_case(identifier, "");
    let format_word = |word: &str| if word.contains(char::is_numeric) { word.to_uppercase() } else { word.into() };
    name.split(' ').map(format_word).collect::<Vec<_>>().join(" ")
}

fn build_tables(file: &EncounterFile, chances: &SlotChances) -> Vec<EncounterTable> {
    let land_slots = convert_slots(file.land_rate, file.land_encounters.as_deref(), &chances.land);
    let mut tables = build_land_tables(file, &land_slots);
    for (method, rate, slots, slot_chances) in [
        ("Surfing", file.surf_rate, &file.surf_encounters, &chances.surf),
        ("Old Rod", file.old_rod_rate, &file.old_rod_encounters, &chances.old_rod),
        ("Good Rod", file.good_rod_rate, &file.good_rod_encounters, &chances.good_rod),
        ("Super Rod", file.super_rod_rate, &file.super_rod_encounters, &chances.super_rod),
    ] {
        tables.push(merge_slots(method, convert_slots(rate, slots.as_deref(), slot_chances)));
    }
    for (method, species, slot_chances) in [
        ("Common group", &file.common, &HONEY_TREE_CHANCES[..]),
        ("Uncommon group", &file.uncommon, &HONEY_TREE_CHANCES),
        ("Rare group", &file.rare, &HONEY_TREE_CHANCES),
        ("Daily", &file.daily_encounters, &[]),
        ("Daily, before the National Dex", &file.before_national_dex, &[]),
        ("Daily, after the National Dex", &file.after_national_dex, &[]),
        ("Fishing, on certain tiles", &file.elusive_rod_encounter.as_ref().map(|slot| vec![slot.species]), &[]),
    ] {
        let slots = species.iter().flatten().enumerate().map(|(index, species)| Encounter {
            species_number: species.value,
            levels: None,
            percent_chance: slot_chances.get(index).map(|&chance| chance.into()),
        });
        tables.push(merge_slots(method, slots));
    }
    tables.retain(|table| !table.encounters.is_empty());
    tables
}

/// Returns no slots if `rate` is 0, because the game then starts no encounter.
fn convert_slots(rate: Option<u32>, slots: Option<&[EncounterSlot]>, chances: &[u8]) -> Vec<Encounter> {
    if rate.unwrap_or(0) == 0 {
        return Vec::new();
    }
    let convert_slot = |(slot, &chance): (&EncounterSlot, &u8)| {
        let levels = [slot.level_min, slot.level_max].map(|level| level.or(slot.level).unwrap_or(0));
        let levels = Some([levels[0].min(levels[1]), levels[0].max(levels[1])]);
        Encounter { species_number: slot.species.value, levels, percent_chance: Some(chance.into()) }
    };
    slots.unwrap_or_default().iter().zip(chances).map(convert_slot).collect()
}

/// Each condition replaces the species of fixed land slots, and keeps their levels and chances.
fn build_land_tables(file: &EncounterFile, land_slots: &[Encounter]) -> Vec<EncounterTable> {
    let replace_species = |species: &SpeciesList, slot_indices: &[usize]| {
        let mut slots = land_slots.to_vec();
        for (species, &slot_index) in species.iter().flatten().zip(slot_indices) {
            if let Some(slot) = slots.get_mut(slot_index) {
                slot.species_number = species.value;
            }
        }
        slots
    };
    let morning = merge_slots("Walking, morning", land_slots.to_vec());
    let day = merge_slots("Walking, day", replace_species(&file.day, &[2, 3]));
    let night = merge_slots("Walking, night", replace_species(&file.night, &[2, 3]));
    let mut tables = if morning.encounters == day.encounters && morning.encounters == night.encounters {
        vec![EncounterTable { method: "Walking", ..morning }]
    } else {
        vec![morning, day, night]
    };
    for (method, species, slot_indices) in [
        ("Swarm", &file.swarms, &[0, 1][..]),
        ("Poké Radar", &file.radar, &[4, 5, 10, 11]),
        ("With Ruby", &file.ruby, &[8, 9]),
        ("With Sapphire", &file.sapphire, &[8, 9]),
        ("With Emerald", &file.emerald, &[8, 9]),
        ("With FireRed", &file.firered, &[8, 9]),
        ("With LeafGreen", &file.leafgreen, &[8, 9]),
    ] {
        // Only the species that the condition adds are listed.
        let mut slots = replace_species(species, slot_indices);
        slots.retain(|slot| land_slots.iter().all(|land_slot| land_slot.species_number != slot.species_number));
        tables.push(merge_slots(method, slots));
    }
    tables
}

fn merge_slots(method: &'static str, slots: impl IntoIterator<Item = Encounter>) -> EncounterTable {
    let mut encounters = Vec::<Encounter>::new();
    for slot in slots.into_iter().filter(|slot| slot.species_number != 0) {
        match encounters.iter_mut().find(|encounter| encounter.species_number == slot.species_number) {
            Some(encounter) => {
                encounter.percent_chance =
                    encounter.percent_chance.zip(slot.percent_chance).map(|(left, right)| left + right);
                encounter.levels = encounter
                    .levels
                    .zip(slot.levels)
                    .map(|(left, right)| [left[0].min(right[0]), left[1].max(right[1])]);
            }
            None => encounters.push(slot),
        }
    }
    encounters.sort_by_key(|encounter| (std::cmp::Reverse(encounter.percent_chance), encounter.species_number));
    EncounterTable { method, encounters }
}
