//! Each Pokémon's current species and types.

use dexsmith_dex::{Dex, Item, Species, SpeciesId, TypeId, types};

use super::{
    BattleState,
    pokemon::{HeldItem, TypeList},
};
use crate::protocol::{Command, PokemonIndex, ProtocolMessage};

impl BattleState {
    /// Returns the species' data in the battle's generation, or in the latest if it was introduced later.
    pub fn get_species<'a>(&'a self, id: SpeciesId, dex: &'a Dex) -> Option<&'a Species> {
        self.game.as_ref().and_then(|game| game.get_species(id)).or_else(|| dex.get_current_row(id))
    }

    /// Returns the Pokémon's current forme. An item such as a plate or a mask implies the forme of its species.
    pub fn get_current_species<'a>(&'a self, index: PokemonIndex, dex: &'a Dex) -> Option<&'a Species> {
        let pokemon = &self[index];
        if let Some(id) = pokemon.temporary_forme.as_ref().and_then(|forme| dex.find_id(forme)) {
            return self.get_species(id, dex);
        }
        let species_id = pokemon.species_id?;
        if let HeldItem::Known(item) = pokemon.item
            && let Some(forme_id) = dex.get_current_row::<Item>(item).and_then(|item| item.forced_forme.to_option())
            && let Some(forme) = self.get_species(forme_id, dex)
            && forme.base_species == species_id
        {
            return Some(forme);
        }
        self.get_species(species_id, dex)
    }

    /// Returns the Pokémon's current types. The list is empty if its species is unknown.
    pub fn list_types(&self, index: PokemonIndex, dex: &Dex) -> TypeList {
        match self[index].tera_type.as_ref().and_then(|tera_type| dex.find_id(tera_type)) {
            None | Some(types::STELLAR) => self.list_types_without_tera(index, dex),
            Some(tera_type) => [tera_type].into_iter().collect(),
        }
    }

    pub(super) fn list_types_without_tera(&self, index: PokemonIndex, dex: &Dex) -> TypeList {
        self[index].type_override.clone().unwrap_or_else(|| {
            let type_slots = self.get_current_species(index, dex).into_iter().flat_map(|species| species.types);
            type_slots.filter_map(|type_slot| type_slot.to_option()).collect()
        })
    }

    /// Applies the start or the end of `typechange` or `typeadd`.
    pub(super) fn apply_type_change(&mut self, subject: PokemonIndex, message: &ProtocolMessage<'_>, dex: &Dex) {
        let type_names = message.get_text(2);
        let named_types = type_names.split('/').filter_map(|name| dex.find_id::<TypeId>(name));
        // Reflect Type names no type, and copies those of the Pokémon in `[of]`.
        let names_no_type = type_names.is_empty() || type_names.starts_with('[');
        self[subject].type_override = match (message.command, message.get_text(1)) {
            (Command::Start, "typechange") => match message.find_owner().and_then(|owner| self.find_pokemon(owner)) {
                Some(owner) if names_no_type => Some(self.list_types(owner, dex)),
                _ => Some(named_types.take(2).collect()),
            },
            (Command::Start, "typeadd") => Some(
                self.list_types_without_tera(subject, dex).into_iter().take(2).chain(named_types.take(1)).collect(),
            ),
            _ => None,
        };
    }
}
