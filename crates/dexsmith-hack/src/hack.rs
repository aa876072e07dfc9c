//! A checkout, with its constants mapped to Showdown's names.

use std::collections::BTreeMap;

use dexsmith_dex::{
    Ability, AbilityId, Dex, Game, Gender, Item, ItemId, Move, MoveId, Species, SpeciesId, Type, TypeId, games,
};
use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, Span};
use dexsmith_species::{
    Checkout, Entry, EntryKind, Files, TaskRunner,
    constants::{Constants, lists},
    data::{PokedexData, SpeciesData},
    project::{BattleTables, Machine, MoveData, ProjectData, TypeMatchup, load_project_data, read_hold_effect},
    source::SourceReader,
};
use foldhash::HashMap;

use crate::{
    moves::ResolvedMove,
    names::{MappedName, NameTable, ZeroConstant, map_names, to_id_text, to_title_case},
    retail,
    type_chart::TypeChart,
};

/// The ability of a species with `ABILITY_NONE` in both slots. Showdown rejects a Pokémon with no ability.
const PLACEHOLDER_ABILITY_NAME: &str = "No Effect";

/// A ROM hack's species, moves, items and types, mapped to Showdown's names.
#[derive(Clone, Debug)]
pub struct Hack {
    /// Generation 4 without the hack.
    pub(crate) game: Game,
    pub(crate) checkout: Checkout,
    /// The species in National Dex order, then the forms.
    pub(crate) species: Vec<HackSpecies>,
    pub(crate) moves: NameTable<MoveId>,
    pub(crate) move_files: BTreeMap<u16, MoveData>,
    pub(crate) abilities: NameTable<AbilityId>,
    pub(crate) types: NameTable<TypeId>,
    pub(crate) items: NameTable<ItemId>,
    pub(crate) machines: Vec<Machine>,
    /// `None` if the checkout has no battle engine source.
    pub(crate) battle_tables: Option<BattleTables>,
    pub(crate) type_chart: TypeChart,
    /// The items that Showdown does not have and that have a hold effect in battle.
    new_held_item_numbers: Vec<u16>,
    input_paths: Vec<String>,
}

/// A species, or a form with its own data.
#[derive(Clone, Debug)]
pub(crate) struct HackSpecies {
    pub name: MappedName<SpeciesId>,
    pub entry: Entry,
    pub data: Box<SpeciesData>,
    pub form: Option<FormIdentity>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FormIdentity {
    /// The index of the form's species in [`Hack::species`].
    pub base_index: usize,
    /// Such as `Heat`.
    pub name: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct GenderRatio {
    pub fixed_gender: Option<Gender>,
    pub female_per_mille: u16,
}

impl HackSpecies {
    /// Returns the base stats in Showdown's order.
    pub fn get_stats(&self) -> [u8; 6] {
        let stats = &self.data.base_stats;
        [stats.hp, stats.attack, stats.defense, stats.special_attack, stats.special_defense, stats.speed]
            .map(|stat| stat.value)
    }

    pub fn get_gender_ratio(&self) -> GenderRatio {
        let (fixed_gender, female_per_mille) = match self.data.gender_ratio.value.value {
            0 => (Some(Gender::Male), 0),
            254 => (Some(Gender::Female), 1000),
            255.. => (Some(Gender::Genderless), 0),
            // The value is a threshold out of 256, and 1000 / 256 is 125 / 32.
            threshold => (None, (threshold + 1) * 125 / 32),
        };
        GenderRatio { fixed_gender, female_per_mille }
    }
}

impl Hack {
    /// Reads a checkout, and maps its constants to the names in `dex`.
    ///
    /// # Errors
    /// Returns the errors in the checkout's files.
    pub fn read(files: &dyn Files, executor: &impl TaskRunner, dex: &Dex) -> Result<Self, Vec<FileDiagnostics>> {
        let ProjectData { checkout, species, moves, machines, battle_tables, mut input_paths } =
            load_project_data(files, executor)?;
        let constants = checkout.get_constants();
        let Some(game) = dex.get_game(games::GEN4) else {
            let message = "the game data has no generation 4 to apply this hack to";
            let error = Diagnostic::error(dexsmith_species::codes::CANNOT_READ, Span::default(), message);
            return Err(vec![constants.attach_diagnostic(&lists::SPECIES, "", error)]);
        };
        let species = map_species(&game, species);
        let needs_placeholder_ability =
            species.iter().any(|species| species.data.abilities.value.iter().all(|ability| ability.value == 0));
        let zero_ability = if needs_placeholder_ability {
            ZeroConstant::Named(PLACEHOLDER_ABILITY_NAME)
        } else {
            ZeroConstant::Omitted
        };
        let types = NameTable::from_constants::<Type>(&game, constants, &lists::TYPES, "TYPE_", ZeroConstant::Member);
        let type_chart = match battle_tables.as_ref().and_then(|tables| tables.type_chart.as_ref()) {
            Some(matchups) => TypeChart::from_matchups(matchups),
            None => TypeChart::from_showdown(&game, &types),
        };
        let items = NameTable::from_constants::<Item>(&game, constants, &lists::ITEMS, "ITEM_", ZeroConstant::Omitted);
        let mut item_reader = SourceReader::new(files);
        let new_held_item_numbers = find_new_held_items(&items, &machines, constants, &mut item_reader, executor);
        if item_reader.has_errors() {
            return Err(item_reader.diagnostics);
        }
        input_paths.extend(item_reader.input_paths);
        Ok(Self {
            moves: NameTable::from_constants::<Move>(&game, constants, &lists::MOVES, "MOVE_", ZeroConstant::Omitted),
            abilities: NameTable::from_constants::<Ability>(
                &game,
                constants,
                &lists::ABILITIES,
                "ABILITY_",
                zero_ability,
            ),
            move_files: moves.into_iter().collect(),
            game,
            checkout,
            species,
            types,
            items,
            machines,
            battle_tables,
            type_chart,
            new_held_item_numbers,
            input_paths,
        })
    }

    /// Returns the path of each file that was read, relative to the checkout's root.
    pub fn get_input_paths(&self) -> &[String] {
        &self.input_paths
    }

    pub(crate) fn get_dex(&self) -> &Dex {
        self.game.get_dex()
    }

    pub(crate) fn get_constants(&self) -> &Constants {
        self.checkout.get_constants()
    }

    /// Returns `None` for the placeholder and the eggs.
    pub(crate) fn find_species_index(&self, species_number: u16) -> Option<usize> {
        let index = usize::from(species_number).checked_sub(1)?;
        self.species.get(index)?.form.is_none().then_some(index)
    }

    /// Returns the index of a form's species, or `species_index` itself for a species.
    pub(crate) fn get_base_index(&self, species_index: usize) -> usize {
        self.species[species_index].form.as_ref().map_or(species_index, |form| form.base_index)
    }

    pub(crate) fn describe_species(&self, species_number: u16) -> &str {
        match self.find_species_index(species_number) {
            Some(index) => &self.species[index].name.name,
            None if species_number == 0 => "nothing",
            None => "an egg",
        }
    }

    /// Returns an item's name for a change list, which needs no suffix to avoid Showdown's aliases.
    pub(crate) fn describe_item(&self, item_number: u16) -> Option<String> {
        let item = self.items.find_entry(item_number)?;
        Some(match find_machine(&self.machines, item) {
            _ if item.showdown_id.is_some() => item.name.clone(),
            Some(machine) => machine.name.clone(),
            None => to_title_case(&item.constant, "ITEM_"),
        })
    }

    pub(crate) fn list_new_held_items(&self) -> impl Iterator<Item = (u16, &MappedName<ItemId>)> {
        self.new_held_item_numbers.iter().filter_map(|&number| Some((number, self.items.find_entry(number)?)))
    }

    pub(crate) fn find_showdown_species(&self, species_index: usize) -> Option<&Species> {
        self.game.get_species(self.species[species_index].name.showdown_id?)
    }

    pub(crate) fn resolve_moves(&self) -> impl Iterator<Item = ResolvedMove<'_>> {
        self.moves.iter().map(|(number, name)| {
            let mut resolved_move =
                ResolvedMove::new(&self.game, number, name, self.move_files.get(&number), &self.types);
            if let Some(tables) = &self.battle_tables {
                resolved_move.apply_move_lists(tables);
            }
            resolved_move
        })
    }

    /// Returns the rows of the checkout's own type chart.
    pub(crate) fn get_type_matchups(&self) -> Option<&[TypeMatchup]> {
        self.battle_tables.as_ref()?.type_chart.as_deref()
    }

    /// Lists the move number of each machine, defaulting to its retail move.
    pub(crate) fn list_machine_moves(&self) -> Vec<Option<u16>> {
        let find_retail_move = |machine: &Machine| self.moves.find_number(retail::find_machine_move(&machine.name)?);
        self.machines.iter().map(|machine| machine.move_number.or_else(|| find_retail_move(machine))).collect()
    }

    /// Returns the Pokédex page with the size of a species. A form uses its species' page, except the Origin Forme.
    pub(crate) fn get_size_page(&self, species_index: usize) -> &PokedexData {
        let base_page = &self.species[self.get_base_index(species_index)].data.pokedex_data;
        match (&base_page.origin_forme.0, &self.species[species_index].form) {
            (Some(origin_page), Some(form)) if form.name == "Origin" => origin_page,
            _ => base_page,
        }
    }

    pub(crate) fn compute_hectograms(&self, species_index: usize) -> u32 {
        self.get_size_page(species_index).compute_hectograms(&self.species[self.get_base_index(species_index)].entry)
    }

    /// Lists one or two types.
    pub(crate) fn list_type_names(&self, data: &SpeciesData) -> Vec<String> {
        deduplicate_pair(
            data.types.iter().filter_map(|species_type| self.types.find_name(species_type.value)).map(String::from),
        )
    }

    /// Lists one or two abilities.
    pub(crate) fn list_ability_names(&self, data: &SpeciesData) -> Vec<String> {
        let mut numbers =
            deduplicate_pair(data.abilities.value.iter().map(|ability| ability.value).filter(|&number| number != 0));
        if numbers.is_empty() {
            numbers.push(0);
        }
        numbers.into_iter().filter_map(|number| self.abilities.find_name(number)).map(String::from).collect()
    }

    /// Lists one or two egg groups.
    pub(crate) fn list_egg_group_names(&self, data: &SpeciesData) -> Vec<String> {
        deduplicate_pair(data.egg_groups.iter().map(|group| {
            match to_title_case(group.get_name(self.get_constants()), "EGG_GROUP_") {
                name if name == "Human Like" => "Human-Like".into(),
                name if name.is_empty() => "None".into(),
                name => name,
            }
        }))
    }

    /// Lists the numbers of the moves in `by_tutor` that some tutor teaches.
    pub(crate) fn list_tutor_moves(&self, data: &SpeciesData) -> impl Iterator<Item = u16> {
        let move_numbers = data.learnset.by_tutor.iter().map(|tutor_move| tutor_move.value.value);
        move_numbers.filter(|&number| self.checkout.get_tutors().iter().any(|tutor| tutor.taught_move.value == number))
    }
}

fn deduplicate_pair<T: PartialEq>(pair: impl Iterator<Item = T>) -> Vec<T> {
    let mut values: Vec<_> = pair.collect();
    values.dedup();
    values
}

fn find_machine<'a>(machines: &'a [Machine], item: &MappedName<ItemId>) -> Option<&'a Machine> {
    let item_name = item.constant.strip_prefix("ITEM_")?;
    machines.iter().find(|machine| machine.name == item_name)
}

fn find_new_held_items(
    items: &NameTable<ItemId>,
    machines: &[Machine],
    constants: &Constants,
    reader: &mut SourceReader<'_>,
    executor: &impl TaskRunner,
) -> Vec<u16> {
    let new_items: Vec<_> =
        items.iter().filter(|(_, item)| item.showdown_id.is_none() && find_machine(machines, item).is_none()).collect();
    let numbers = reader.read_items(&new_items, executor, |&(number, item), reader| {
        let hold_effect = read_hold_effect(&item.constant, constants, reader)?;
        (!retail::NON_BATTLE_HOLD_EFFECTS.contains(&hold_effect.as_str())).then_some(number)
    });
    numbers.into_iter().flatten().collect()
}

fn map_species(game: &Game, entries: Vec<(Entry, Box<SpeciesData>)>) -> Vec<HackSpecies> {
    let dex = game.get_dex();
    let mut indices_by_directory = HashMap::default();
    let mut names = Vec::<MappedName<SpeciesId>>::with_capacity(entries.len());
    let mut records = Vec::with_capacity(entries.len());
    for (entry, data) in entries {
        let mut form = None;
        if entry.kind == EntryKind::Species {
            indices_by_directory.insert(entry.directory.clone(), names.len());
            // Showdown's punctuation is preferred, because it becomes the prefix of new forms' names.
            let id_text = to_id_text(&entry.symbol);
            let name = match dex.find_exact_id::<SpeciesId>(&id_text).map(|id| dex.get_name(id)) {
                Some(name) if name.is_ascii() && to_id_text(name) == id_text => name.into(),
                _ => to_title_case(&entry.symbol, ""),
            };
            names.push(MappedName::new(format!("SPECIES_{}", entry.symbol), name));
        } else {
            let Some((base_directory, form_directory)) = entry.directory.split_once("/forms/") else { continue };
            // A form of an egg has no species.
            let Some(&base_index) = indices_by_directory.get(base_directory) else { continue };
            let name = to_title_case(form_directory, "").replace(' ', "-");
            let base_name = &names[base_index];
            names.push(MappedName::new(base_name.constant.clone(), format!("{}-{name}", base_name.name)));
            form = Some(FormIdentity { base_index, name });
        }
        records.push((entry, data, form));
    }
    map_names::<Species>(game, &mut names);
    names.into_iter().zip(records).map(|(name, (entry, data, form))| HackSpecies { name, entry, data, form }).collect()
}
