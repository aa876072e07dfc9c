//! The state of a battle: each side's Pokémon with their HP, status, stat stages and formes, and the field.
//!
//! Protocol messages update the state, so the compiler, the importer and the renderer agree on it.

mod abilities;
mod conditions;
mod messages;
mod pokemon;
mod species;
mod switching;

use std::ops::{Index, IndexMut, Range};

use compact_str::CompactString;
use dexsmith_dex::{Dex, Game, GameId, Move, MoveId, moves, targets, types};

pub(crate) use self::{
    conditions::{FieldConditions, Hazards, Volatiles},
    pokemon::{HeldItem, MAX_STAGE, Pokemon, compute_unclamped_stage},
};
use crate::protocol::{GameType, MAX_SIDE_COUNT, MAX_SLOT_COUNT, PokemonIndex, PokemonReference, ProtocolName};

#[derive(Clone, Debug, Default)]
pub(crate) struct Side {
    /// The Pokémon that are known so far.
    pub team: Vec<Pokemon>,
    /// The index of the team member in each slot. A fainted Pokémon stays in its slot until it is replaced.
    pub slots: [Option<usize>; MAX_SLOT_COUNT],
    pub fainted_count: usize,
    /// In a multi battle, allies have the same hazards.
    pub hazards: Hazards,
    /// The battler has left a free-for-all, which continues without them.
    pub has_forfeited: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BattleState {
    /// The sides from `side_count` on are empty.
    pub sides: [Side; MAX_SIDE_COUNT],
    side_count: usize,
    pub game_type: GameType,
    /// The weather as the log names it, or an empty string.
    pub weather: CompactString,
    pub field: FieldConditions,
    pub has_ended: bool,
    /// The game data of the battle's generation.
    pub game: Option<Game>,
}

impl Index<PokemonIndex> for BattleState {
    type Output = Pokemon;

    fn index(&self, index: PokemonIndex) -> &Pokemon {
        &self.sides[index.side].team[index.member]
    }
}

impl IndexMut<PokemonIndex> for BattleState {
    fn index_mut(&mut self, index: PokemonIndex) -> &mut Pokemon {
        &mut self.sides[index.side].team[index.member]
    }
}

impl BattleState {
    pub fn new(game_type: GameType, side_count: usize) -> Self {
        Self { game_type, side_count: side_count.min(MAX_SIDE_COUNT), ..Self::default() }
    }

    #[inline]
    pub fn list_sides(&self) -> Range<usize> {
        0..self.side_count
    }

    /// Returns `true` if the two sides are equal, or are partners in a multi battle.
    #[inline]
    pub fn are_allies(&self, side: usize, other_side: usize) -> bool {
        side == other_side || self.game_type.find_ally_side(side) == Some(other_side)
    }

    #[inline]
    pub fn list_foe_sides(&self, side: usize) -> impl Iterator<Item = usize> {
        self.list_sides().filter(move |&other_side| !self.are_allies(side, other_side))
    }

    /// Returns the Pokémon that oppose `side` on the field and have not fainted.
    #[inline]
    pub fn list_active_foes(&self, side: usize) -> impl Iterator<Item = PokemonIndex> {
        self.list_foe_sides(side).flat_map(|foe_side| self.list_active_pokemon(foe_side))
    }

    /// Parses a protocol name, unless this battle does not have its side.
    #[inline]
    pub fn parse_protocol_name<'a>(&self, text: &'a str) -> Option<ProtocolName<'a>> {
        ProtocolName::from_text(text).filter(|name| name.side < self.side_count)
    }

    pub fn set_generation(&mut self, generation: i64, dex: &Dex) {
        self.game = dex.find_id::<GameId>(&format!("gen{generation}")).and_then(|id| dex.get_game(id));
    }

    /// Returns the battle's generation, or 9 if it is not known.
    pub fn get_generation(&self) -> u8 {
        self.game.as_ref().map_or(9, Game::get_generation)
    }

    /// Returns the move's data in the battle's generation, or in the latest if it was introduced later.
    pub fn get_move(&self, id: MoveId, dex: &Dex) -> Option<Move> {
        self.game.as_ref().and_then(|game| game.get_row(id)).or_else(|| dex.get_current_row(id)).copied()
    }

    /// Finds the Pokémon that a field such as `p2a: Gengar` names.
    ///
    /// Showdown compatibility: `Battle.getPokemon` uses the slot and ignores the name.
    #[inline]
    pub fn find_by_protocol_name(&self, text: &str) -> Option<PokemonIndex> {
        let ProtocolName { side, slot, name } = ProtocolName::from_text(text)?;
        match slot {
            Some(slot) => self.get_slot_occupant(side, slot),
            None => self.find_by_nickname(side, name),
        }
    }

    pub fn find_by_nickname(&self, side: usize, nickname: &str) -> Option<PokemonIndex> {
        let member = self.sides[side].team.iter().position(|pokemon| pokemon.name == nickname)?;
        Some(PokemonIndex { side, member })
    }

    #[inline]
    pub fn find_pokemon(&self, reference: PokemonReference<'_>) -> Option<PokemonIndex> {
        match reference {
            PokemonReference::Index(index) => Some(index),
            PokemonReference::Verbatim(text) => self.find_by_protocol_name(text),
        }
    }

    /// Returns the Pokémon in a slot, even if it has fainted.
    #[inline]
    pub fn get_slot_occupant(&self, side: usize, slot: usize) -> Option<PokemonIndex> {
        self.sides[side].slots[slot].map(|member| PokemonIndex { side, member })
    }

    /// Returns the Pokémon in a side's slots, including those that have fainted.
    pub fn list_slot_occupants(&self, side: usize) -> impl Iterator<Item = PokemonIndex> {
        self.sides[side].slots.into_iter().flatten().map(move |member| PokemonIndex { side, member })
    }

    /// Returns the Pokémon in a side's slots that have not fainted.
    pub fn list_active_pokemon(&self, side: usize) -> impl Iterator<Item = PokemonIndex> {
        self.list_slot_occupants(side).filter(|&index| !self[index].has_fainted)
    }

    /// Returns the Pokémon's slot, even if it has fainted.
    #[inline]
    pub fn find_slot(&self, index: PokemonIndex) -> Option<usize> {
        self.sides[index.side].slots.iter().position(|&member| member == Some(index.member))
    }

    /// Returns the Pokémon's slot, unless it has fainted.
    #[inline]
    pub fn find_active_slot(&self, index: PokemonIndex) -> Option<usize> {
        if self[index].has_fainted { None } else { self.find_slot(index) }
    }

    /// Returns `true` if the Pokémon in the slot has fainted and has not been replaced.
    pub fn needs_replacement(&self, side: usize, slot: usize) -> bool {
        self.get_slot_occupant(side, slot).is_some_and(|index| self[index].has_fainted)
    }

    /// Returns the slot that a switch fills if the script names none.
    pub fn find_default_slot(&self, side: usize) -> Option<usize> {
        let mut slots = self.game_type.get_slots(side);
        if slots.len() == 1 {
            return Some(slots.start);
        }
        slots.find(|&slot| self.sides[side].slots[slot].is_none() || self.needs_replacement(side, slot))
    }

    /// Returns the target of a move if the script names none.
    pub fn find_default_target(&self, move_data: Option<&Move>, user: PokemonIndex, dex: &Dex) -> Option<PokemonIndex> {
        use targets::{ADJACENTALLYORSELF, ALL, ALLIES, ALLYSIDE, ALLYTEAM, FOESIDE, SELF};
        let is_curse = move_data.is_some_and(|move_data| move_data.id == moves::CURSE);
        if is_curse && !self.list_types(user, dex).contains(&types::GHOST) {
            return Some(user);
        }
        let mut foes = self.list_active_foes(user.side);
        let first_foe = foes.next();
        match move_data.map(|move_data| move_data.target) {
            Some(SELF | ADJACENTALLYORSELF | ALLIES | ALLYSIDE | ALLYTEAM | ALL) => Some(user),
            Some(FOESIDE) => first_foe,
            _ if foes.next().is_none() => first_foe,
            _ => None,
        }
    }
}
