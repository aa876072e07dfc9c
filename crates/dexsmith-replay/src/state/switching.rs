//! The effect of `switch`, `drag` and `replace` messages.

use dexsmith_dex::{Boosts, Dex};

use super::{BattleState, Side, conditions::Volatiles, pokemon::Pokemon};
use crate::{
    limits::MAX_TEAM_SIZE,
    protocol::{Command, Field, IncomingPokemon, PokemonIndex, ProtocolMessage, ProtocolName},
};

impl BattleState {
    pub(super) fn apply_switch(&mut self, message: &ProtocolMessage<'_>, dex: &Dex) {
        let Some(IncomingPokemon { pokemon: incoming, slot, disguise }) = self.find_or_add_incoming(message) else {
            return;
        };
        let is_reveal = message.command == Command::Replace;
        let outgoing = self.get_slot_occupant(incoming.side, slot.into());
        self.sides[incoming.side].slots[usize::from(slot)] = Some(incoming.member);
        match outgoing {
            Some(outgoing) if !is_reveal => self.apply_switch_out(outgoing, incoming, message.command),
            Some(imitated) if imitated != incoming => self.apply_illusion_end(imitated, incoming),
            _ => {}
        }
        let pokemon = &mut self[incoming];
        pokemon.disguise = disguise.map(usize::from);
        // A disguised Pokémon's message has the details of the Pokémon that it imitates.
        if disguise.is_none() {
            pokemon.apply_details(message.get_text(1), dex);
        }
        pokemon.has_fainted = false;
        pokemon.has_entered = true;
        if is_reveal {
            pokemon.apply_hp(message.get_hp(2));
        } else {
            pokemon.apply_entry_hp(message.get_hp(2));
        }
    }

    fn apply_switch_out(&mut self, outgoing: PokemonIndex, incoming: PokemonIndex, command: Command) {
        let Pokemon { stages, volatiles, is_passing_baton, .. } = self[outgoing];
        self[outgoing].reset_volatile_state();
        let pokemon = &mut self[incoming];
        if is_passing_baton && command == Command::Switch {
            pokemon.stages = stages;
            pokemon.volatiles = volatiles & Volatiles::PASSED_BY_BATON;
        } else {
            pokemon.stages = Boosts::default();
        }
    }

    /// Transfers to `imitator` what the log attributed to `imitated` since the switch-in.
    fn apply_illusion_end(&mut self, imitated: PokemonIndex, imitator: PokemonIndex) {
        let Pokemon { health, stages, volatiles, .. } = self[imitated];
        let tera_type = self[imitated].tera_type.take();
        let recorded_health = self[imitator].health;
        self[imitated].reset_volatile_state();
        self[imitated].restore_after_illusion(recorded_health);
        let pokemon = &mut self[imitator];
        if !pokemon.has_fixed_max_hp {
            pokemon.health.max_hp = health.max_hp;
        }
        pokemon.health.hp =
            (u64::from(health.hp) * u64::from(pokemon.health.max_hp) / u64::from(health.max_hp.max(1))) as u32;
        pokemon.health.status = health.status;
        pokemon.stages = stages;
        pokemon.volatiles = volatiles;
        if tera_type.is_some() {
            pokemon.tera_type = tera_type;
        }
    }

    fn find_or_add_incoming(&mut self, message: &ProtocolMessage<'_>) -> Option<IncomingPokemon> {
        if let Some(&Field::IncomingPokemon(incoming)) = message.fields.first() {
            return Some(incoming);
        }
        let ProtocolName { side, slot, name } = self.parse_protocol_name(message.get_text(0))?;
        let slot = slot?;
        if message.command == Command::Replace {
            self.sides[side].resolve_illusion_duplicate(slot, name);
        }
        let species = message.get_text(1).split(',').next()?;
        let member = self.sides[side].find_or_add_pokemon(slot, name, species)?;
        Some(IncomingPokemon { pokemon: PokemonIndex { side, member }, slot: slot as u8, disguise: None })
    }
}

impl Side {
    /// An Illusion next to the Pokémon that it imitates has a duplicate entry. This renames that entry to `true_name`.
    fn resolve_illusion_duplicate(&mut self, slot: usize, true_name: &str) {
        let count_by_name = |name: &str| self.team.iter().filter(|pokemon| pokemon.name == name).count();
        if let Some(member) = self.slots[slot]
            && count_by_name(&self.team[member].name) > 1
            && count_by_name(true_name) == 0
        {
            self.team[member].name = true_name.into();
        }
    }

    /// Returns the index of the team member that enters `slot`, or `None` if it is new and the team is full.
    fn find_or_add_pokemon(&mut self, slot: usize, name: &str, species: &str) -> Option<usize> {
        let is_in_slot = |member| self.slots.contains(&Some(member));
        let candidates = self.team.iter().enumerate().filter(|(_, pokemon)| pokemon.name == name);
        // Among equal names, prefer the same species, then one that has not fainted, then one on the bench.
        let best_candidate = candidates
            .min_by_key(|&(member, pokemon)| (pokemon.species != species, pokemon.has_fainted, is_in_slot(member)));
        if let Some((member, pokemon)) = best_candidate {
            let is_unavailable = pokemon.has_fainted || (is_in_slot(member) && self.slots[slot] != Some(member));
            // A script's names are unique. In a log, an unavailable Pokémon's name belongs to a duplicate.
            if pokemon.has_fixed_max_hp || !is_unavailable {
                return Some(member);
            }
        }
        if self.team.len() >= MAX_TEAM_SIZE {
            return None;
        }
        self.team.push(Pokemon { name: name.into(), ..Pokemon::default() });
        Some(self.team.len() - 1)
    }
}
