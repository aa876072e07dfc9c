//! The changes that a hack makes to generation 4. The dex layer and the exported mod are both built from them.

mod breeding;
mod family;
mod learnset;
mod species_properties;

use std::collections::BTreeMap;

use dexsmith_dex::{Ability, AbilityId, Game, Item, Move, Species, Type, TypeId, species};
use foldhash::{HashMap, HashSet};

use self::{breeding::BreedingData, family::EvolutionForest};
pub(crate) use self::{learnset::Learnset, species_properties::SpeciesProperties};
use crate::{
    hack::{FormIdentity, Hack},
    moves::ResolvedMove,
    names::MappedName,
    type_chart::{Effectiveness, is_typeless},
    warnings::WarningCollector,
};

/// Entries that Showdown does not have are numbered from here, far above its own.
const FIRST_NEW_NUMBER: usize = 10_000;

pub(crate) struct GamePatch<'a> {
    pub hack: &'a Hack,
    /// The hack's species and forms, then the Showdown formes that share their data.
    pub species: Vec<PatchedSpecies<'a>>,
    pub moves: Vec<ResolvedMove<'a>>,
    pub warnings: WarningCollector,
}

pub(crate) struct PatchedSpecies<'a> {
    pub name: &'a str,
    pub showdown_row: Option<&'a Species>,
    pub properties: SpeciesProperties,
    /// `None` for a forme that uses its base species' learnset.
    pub learnset: Option<Learnset>,
    pub number: i16,
    /// Set for a form that Showdown does not have.
    pub new_form: Option<FormIdentity>,
}

impl PatchedSpecies<'_> {
    /// Returns `true` if Showdown's generation 4 does not have it.
    pub fn is_added(&self) -> bool {
        self.showdown_row.is_none_or(|row| row.nonstandard.is_some())
    }

    /// Showdown derives a cosmetic forme from its base species, so a mod has no entry for it.
    pub fn is_cosmetic(&self) -> bool {
        self.showdown_row.is_some_and(|row| row.is_cosmetic.is_set())
    }

    /// Returns `true` if it is added, or differs from its row in `game`.
    pub fn is_changed_in_game(&self, game: &Game) -> bool {
        let row = self.showdown_row.and_then(|row| game.get_species(row.id));
        self.is_added() || row.is_none_or(|row| SpeciesProperties::from_showdown(game, row) != self.properties)
    }
}

/// An ability that Showdown's generation 4 does not have.
pub(crate) struct AddedAbility<'a> {
    pub number: u16,
    pub name: &'a MappedName<AbilityId>,
    /// Set for an ability of a later generation.
    pub showdown_row: Option<&'a Ability>,
}

pub(crate) struct PatchedType<'a> {
    pub name: &'a MappedName<TypeId>,
    pub showdown_row: Option<&'a Type>,
    /// The attacking types that are not neutral, by name.
    pub matchups: BTreeMap<&'a str, Effectiveness>,
}

/// Returns the Showdown number of a new entry.
pub(crate) fn compute_new_number(index: impl Into<usize>) -> i16 {
    (FIRST_NEW_NUMBER + index.into()).try_into().unwrap_or(i16::MAX)
}

impl<'a> GamePatch<'a> {
    pub fn new(hack: &'a Hack) -> Self {
        let mut warnings = WarningCollector::default();
        hack.warn_of_unmatched_constants(&mut warnings);
        hack.warn_of_missing_files(&mut warnings);
        let indices_by_id: HashMap<_, _> = hack
            .species
            .iter()
            .enumerate()
            .filter_map(|(index, species)| Some((species.name.showdown_id?, index)))
            .collect();
        let forest = EvolutionForest::new(hack, &indices_by_id, &mut warnings);
        let breeding = BreedingData::new(hack, &forest, &mut warnings);
        let learnsets = learnset::build_learnsets(hack, &forest, &breeding, &mut warnings);

        let mut species = Vec::with_capacity(hack.species.len());
        for (index, learnset) in learnsets.into_iter().enumerate() {
            let showdown_row = hack.find_showdown_species(index);
            let numbered_index = if showdown_row.is_some() { index } else { hack.get_base_index(index) };
            let new_form = match &hack.species[index].form {
                // Showdown compatibility: `Species` treats a forme whose name has one of these words as battle-only.
                Some(FormIdentity { base_index, name }) if showdown_row.is_none() => Some(FormIdentity {
                    base_index: *base_index,
                    name: name.replace("Mega", "mega").replace("Primal", "primal"),
                }),
                _ => None,
            };
            species.push(PatchedSpecies {
                name: &hack.species[index].name.name,
                showdown_row,
                properties: SpeciesProperties::from_hack(hack, index, &indices_by_id, &forest, &breeding),
                learnset,
                number: hack
                    .find_showdown_species(numbered_index)
                    .map_or(compute_new_number(numbered_index), |row| row.number),
                new_form,
            });
        }
        for forme in list_all_species(&hack.game)
            .filter(|row| uses_base_species_data(row) && !indices_by_id.contains_key(&row.id))
        {
            let Some(&base_index) = indices_by_id.get(&forme.base_species) else { continue };
            species.push(PatchedSpecies {
                name: hack.get_dex().get_name(forme.id),
                showdown_row: Some(forme),
                properties: species[base_index].properties.derive_forme_properties(&hack.game, forme),
                learnset: None,
                number: species[base_index].number,
                new_form: None,
            });
        }
        Self { hack, species, moves: hack.resolve_moves().collect(), warnings }
    }

    /// Lists the species that need an entry in a mod's Pokédex.
    pub fn list_pokedex_entries(&self) -> impl Iterator<Item = &PatchedSpecies<'a>> {
        self.species.iter().filter(|species| !species.is_cosmetic() && species.is_changed_in_game(&self.hack.game))
    }

    /// Lists the species of `game` that the hack does not have.
    pub fn list_removed_species(&self, game: &'a Game) -> impl Iterator<Item = &'a Species> {
        let retained_ids: HashSet<_> =
            self.species.iter().filter_map(|species| Some(species.showdown_row?.id)).collect();
        list_all_species(game).filter(move |row| row.nonstandard.is_none() && !retained_ids.contains(&row.id))
    }

    /// Lists each species' name with the learnset that replaces Showdown's, or `None` if it uses its base species'.
    pub fn list_learnsets(&self) -> impl Iterator<Item = (&'a str, Option<&Learnset>)> {
        // A format can unban a removed species by name, so its learnset is emptied.
        let removed_species = self.list_removed_species(&self.hack.game);
        let empty_learnsets = removed_species.map(|row| (self.hack.get_dex().get_name(row.id), Some(Learnset::EMPTY)));
        self.species.iter().map(|species| (species.name, species.learnset.as_ref())).chain(empty_learnsets)
    }

    /// Returns each move's ID, indexed by its number.
    pub fn build_move_id_table(&self) -> Vec<String> {
        let mut id_texts = Vec::new();
        for (number, name) in self.hack.moves.iter() {
            id_texts.resize(number.into(), String::new());
            id_texts.push(name.to_id_text());
        }
        id_texts
    }

    /// Lists the moves of generation 4 that the hack does not have, so that Sketch cannot copy them.
    pub fn list_removed_moves(&self) -> impl Iterator<Item = &'a Move> {
        let retained_ids: HashSet<_> = self.hack.moves.list_entries().filter_map(|name| name.showdown_id).collect();
        self.hack
            .game
            .list_rows::<Move>()
            .filter(move |row| row.nonstandard.is_none() && !retained_ids.contains(&row.base_move))
    }

    pub fn list_added_abilities(&self) -> impl Iterator<Item = AddedAbility<'a>> {
        let hack = self.hack;
        let abilities = hack.abilities.iter().map(|(number, name)| AddedAbility {
            number,
            name,
            showdown_row: name.showdown_id.and_then(|id| hack.game.get_row(id)),
        });
        abilities.filter(|ability| {
            ability.name.showdown_id.is_none() || ability.showdown_row.is_some_and(|row| row.nonstandard.is_some())
        })
    }

    /// Lists the hack's items that Showdown has in a later generation.
    pub fn list_later_items(&self) -> impl Iterator<Item = &'a Item> {
        let hack = self.hack;
        hack.items
            .list_entries()
            .filter_map(|name| hack.game.get_row::<Item>(name.showdown_id?))
            .filter(|row| row.generation > 4)
    }

    /// Lists the types that generation 4 does not have, or that take different damage there.
    pub fn list_changed_types(&self) -> Vec<PatchedType<'a>> {
        let hack = self.hack;
        let dex = hack.get_dex();
        let list_chart_types = || hack.types.iter().filter(|(_, name)| !is_typeless(name));
        let mut changed_types = Vec::new();
        for (defending_number, name) in list_chart_types() {
            let showdown_row = name.showdown_id.and_then(|id| hack.game.get_row::<Type>(id));
            let mut showdown_matchups = BTreeMap::new();
            if let Some(row) = showdown_row {
                showdown_matchups
                    .extend(dex.list_ids().map(|id| (dex.get_name(id), Effectiveness::from_type_row(row, id))));
            }
            let mut matchups = showdown_matchups.clone();
            for (attacking_number, attacking_type) in list_chart_types() {
                let multiplier = hack.type_chart.get_multiplier(attacking_number, defending_number);
                matchups.insert(attacking_type.name.as_str(), Effectiveness::from_multiplier(multiplier));
            }
            showdown_matchups.retain(|_, effectiveness| *effectiveness != Effectiveness::Neutral);
            matchups.retain(|_, effectiveness| *effectiveness != Effectiveness::Neutral);
            if showdown_row.is_none_or(|row| row.nonstandard.is_some()) || matchups != showdown_matchups {
                changed_types.push(PatchedType { name, showdown_row, matchups });
            }
        }
        changed_types
    }
}

/// Unlike a game's own listing, this includes every cosmetic forme.
fn list_all_species(game: &Game) -> impl Iterator<Item = &Species> {
    game.get_dex().list_ids().filter_map(|id| game.get_species(id))
}

/// Returns `true` if Platinum gives `forme` its base species' data, except possibly the type.
fn uses_base_species_data(forme: &Species) -> bool {
    let is_changed_by_code = forme.battle_only.is_some() || forme.base_species == species::ARCEUS;
    forme.is_cosmetic.is_set() || (forme.base_species != forme.id && is_changed_by_code && forme.nonstandard.is_none())
}
