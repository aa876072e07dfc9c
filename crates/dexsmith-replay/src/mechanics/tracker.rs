//! The conditions and counters that the battle state omits: durations, layers, and what each slot did this turn.

use dexsmith_dex::{Dex, Game, ItemId, Move, MoveEffect, MoveEffectKind, MoveId, items, moves};

use crate::{
    matchup::MatchupContext,
    protocol::{
        Command, Field, MAX_SIDE_COUNT, MAX_SLOT_COUNT, PokemonIndex, ProtocolMessage, ProtocolName, Status, Weather,
    },
    state::{BattleState, HeldItem},
};

/// The duration of a condition whose user holds the item that extends it.
const EXTENDED_DURATION: u32 = 8;
const DYNAMAX_DURATION: u32 = 3;
/// The maximum number of turns in which a trapping move deals damage, without and with a Grip Claw.
const TRAP_DURATIONS: [u32; 2] = [5, 7];
/// Conditions that Baton Pass does not pass.
const UNPASSED_CONDITIONS: [MoveId; 5] =
    [moves::ENCORE, moves::NIGHTMARE, moves::SALT_CURE, moves::TORMENT, moves::YAWN];

/// A slot on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub side: usize,
    pub slot: usize,
}

impl Position {
    #[inline]
    pub fn from_pokemon(index: PokemonIndex, state: &BattleState) -> Option<Self> {
        Some(Self { side: index.side, slot: state.find_slot(index)? })
    }

    /// Returns the slot that a `switch` or `drag` message fills.
    #[inline]
    pub fn from_switch(message: &ProtocolMessage<'_>) -> Option<Self> {
        if let Some(Field::IncomingPokemon(incoming)) = message.fields.first() {
            return Some(Self { side: incoming.pokemon.side, slot: incoming.slot.into() });
        }
        let name = ProtocolName::from_text(message.get_text(0))?;
        Some(Self { side: name.side, slot: name.slot? })
    }

    /// Returns the Pokémon in the slot, unless it has 0 HP.
    #[inline]
    pub fn find_occupant(self, state: &BattleState) -> Option<PokemonIndex> {
        state.get_slot_occupant(self.side, self.slot).filter(|&index| state[index].health.hp > 0)
    }
}

/// A condition of a Pokémon, a side or the field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Condition {
    /// The move with the same name.
    pub id: MoveId,
    /// The turn at whose end it expires, if that is known.
    pub last_turn: Option<u32>,
    pub layer_count: u32,
    /// The slot of the Pokémon that started it. A trap has none once that Pokémon has left.
    pub source: Option<Position>,
    pub is_trap: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wish {
    pub last_turn: u32,
    pub user: PokemonIndex,
}

/// What is known of one slot and the Pokémon in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct SlotRecord {
    pub volatiles: Vec<Condition>,
    pub entry_turn: u32,
    /// The Pokémon replaced one that had fainted.
    pub is_replacement: bool,
    /// The first turn of bad poison's increasing damage.
    pub toxic_first_turn: Option<u32>,
    /// The last turn in which it chose a move, or 0.
    pub last_move_turn: u32,
    /// The last turn in which a status or confusion could stop it from moving, or 0.
    last_attempt_turn: u32,
    /// The two-turn move that it has prepared.
    pub charging_move: Option<MoveId>,
    /// The turn in which it protects itself, and the move that it used.
    pub protection: Option<(u32, MoveId)>,
    pub dynamax_last_turn: Option<u32>,
    pub has_flash_fire: bool,
    pub wish: Option<Wish>,
}

/// The latest move of the current turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CurrentMove {
    pub id: MoveId,
    pub user: PokemonIndex,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ConditionTracker {
    /// The game whose rows have the moves' effects.
    effect_game: Option<Game>,
    pub turn: u32,
    /// The turn's residual effects are over, so a new condition counts from the next turn.
    pub is_after_residuals: bool,
    pub current_move: Option<CurrentMove>,
    pub weather: Option<Condition>,
    pub field: Vec<Condition>,
    /// Allies share the conditions of the first of their sides.
    sides: [Vec<Condition>; MAX_SIDE_COUNT],
    slots: [[SlotRecord; MAX_SLOT_COUNT]; MAX_SIDE_COUNT],
}

/// Returns the move that has the name of `condition`, such as `move: Trick Room` or `RainDance`.
fn find_condition_id(condition: &str, dex: &Dex) -> Option<MoveId> {
    let name = condition.strip_prefix("move:").unwrap_or(condition).trim_start();
    if name.starts_with("perish") { Some(moves::PERISH_SONG) } else { dex.find_id(name) }
}

fn find_extending_item(condition: MoveId) -> Option<ItemId> {
    Some(match condition {
        moves::RAIN_DANCE => items::DAMP_ROCK,
        moves::SUNNY_DAY => items::HEAT_ROCK,
        moves::SANDSTORM => items::SMOOTH_ROCK,
        moves::HAIL | moves::SNOWSCAPE => items::ICY_ROCK,
        moves::REFLECT | moves::LIGHT_SCREEN | moves::AURORA_VEIL => items::LIGHT_CLAY,
        _ if is_terrain(condition) => items::TERRAIN_EXTENDER,
        _ => return None,
    })
}

fn is_terrain(condition: MoveId) -> bool {
    matches!(condition, moves::ELECTRIC_TERRAIN | moves::GRASSY_TERRAIN | moves::MISTY_TERRAIN | moves::PSYCHIC_TERRAIN)
}

/// Returns `true` if the Pokémon holds `item`, or if an imported log has not shown what it holds.
pub(super) fn may_hold_item(context: &MatchupContext<'_>, index: PokemonIndex, item: ItemId) -> bool {
    let MatchupContext { state, dex, is_imported, .. } = *context;
    let exists =
        || dex.get_current_row::<dexsmith_dex::Item>(item).is_some_and(|row| row.generation <= state.get_generation());
    state.get_effective_item(index, dex) == Some(item)
        || (is_imported && state[index].item == HeldItem::Unspecified && exists())
}

/// Adds `condition`, or a layer if `conditions` has it already.
fn add_condition(conditions: &mut Vec<Condition>, condition: Condition) {
    match conditions.iter_mut().find(|existing| existing.id == condition.id) {
        Some(existing) => *existing = Condition { layer_count: existing.layer_count + 1, ..condition },
        None => conditions.push(condition),
    }
}

fn get_shared_side(side: usize, state: &BattleState) -> usize {
    state.list_sides().find(|&other_side| state.are_allies(other_side, side)).unwrap_or(side)
}

impl ConditionTracker {
    pub fn new(state: &BattleState) -> Self {
        // A data directory from an earlier release has no effects. Built-in IDs have the same meaning in every dex.
        let effect_game = state.game.as_ref().and_then(|game| {
            let has_effects = game.get_row::<Move>(moves::SWORDS_DANCE).is_some_and(|row| !row.effects.is_empty());
            if has_effects { Some(game.clone()) } else { Dex::builtin().get_game(game.get_id()) }
        });
        Self { effect_game, is_after_residuals: true, ..Self::default() }
    }

    pub fn list_move_effects(&self, id: MoveId) -> &[MoveEffect] {
        let Some(game) = &self.effect_game else { return &[] };
        game.get_row::<Move>(id).map_or(&[], |row| game.get_dex().get_list(row.effects))
    }

    pub fn find_move_effect(&self, id: MoveId, kind: MoveEffectKind) -> Option<&MoveEffect> {
        self.list_move_effects(id).iter().find(|effect| effect.kind.to_option() == Some(kind))
    }

    pub fn get_effect_name(&self, effect: &MoveEffect) -> &str {
        self.effect_game.as_ref().map_or("", |game| game.get_dex().get_text(effect.name))
    }

    /// Returns the name in the line that ends `condition`, or an empty string if the log does not show its end.
    pub fn get_end_name(&self, condition: MoveId) -> &str {
        let end_name = self.list_move_effects(condition).last().map(|effect| effect.end_name);
        self.effect_game.as_ref().zip(end_name).map_or("", |(game, end_name)| game.get_dex().get_text(end_name))
    }

    #[inline]
    pub fn get_slot_record(&self, position: Position) -> &SlotRecord {
        &self.slots[position.side][position.slot]
    }

    #[inline]
    pub fn find_record(&self, index: PokemonIndex, state: &BattleState) -> Option<&SlotRecord> {
        Position::from_pokemon(index, state).map(|position| self.get_slot_record(position))
    }

    /// Returns a side's conditions, in the order in which they started.
    #[inline]
    pub fn get_side_conditions(&self, side: usize, state: &BattleState) -> &[Condition] {
        &self.sides[get_shared_side(side, state)]
    }

    /// Updates the conditions. The state in `context` must not have applied `message` yet.
    #[inline]
    pub fn observe_message(&mut self, message: &ProtocolMessage<'_>, context: &MatchupContext<'_>) {
        let MatchupContext { state, dex, .. } = *context;
        match message.command {
            Command::Turn => {
                self.turn += 1;
                self.is_after_residuals = false;
                self.current_move = None;
            }
            Command::Switch | Command::Drag => self.observe_switch(message, state),
            Command::Weather if !message.has_tag("[upkeep]") => self.observe_weather(message, context),
            Command::FieldStart => {
                if let Some(condition) = self.create_condition(message.get_text(0), message, context) {
                    self.field.retain(|existing| !is_terrain(existing.id) || !is_terrain(condition.id));
                    add_condition(&mut self.field, condition);
                }
            }
            Command::FieldEnd => {
                let id = find_condition_id(message.get_text(0), dex);
                self.field.retain(|condition| Some(condition.id) != id);
            }
            Command::SideStart | Command::SideEnd => self.observe_side_condition(message, context),
            Command::SwapSideConditions => self.sides.swap(0, 1),
            Command::Move => _ = self.observe_move(message, context),
            Command::Cant
            | Command::Faint
            | Command::Status
            | Command::CureStatus
            | Command::Start
            | Command::End
            | Command::Activate
            | Command::SingleTurn
            | Command::Prepare
            | Command::Anim
            | Command::Swap => {
                if let Some(subject) = message.get_pokemon(0).and_then(|subject| state.find_pokemon(subject))
                    && let Some(position) = Position::from_pokemon(subject, state)
                {
                    self.observe_pokemon_message(position, message, context);
                }
            }
            _ => {}
        }
    }

    /// Observes a `move` message. If the user chose the move, returns the last turn in which it chose one before.
    #[inline]
    pub fn observe_move(&mut self, message: &ProtocolMessage<'_>, context: &MatchupContext<'_>) -> Option<u32> {
        self.current_move = None;
        let user = context.state.find_in_field(message, 0)?;
        let position = Position::from_pokemon(user, context.state)?;
        let id = context.dex.find_exact_id(message.get_text(1));
        self.current_move = id.map(|id| CurrentMove { id, user });
        let record = &mut self.slots[position.side][position.slot];
        record.charging_move = None;
        if id == Some(moves::WISH) && !message.has_tag("[still]") {
            record.wish = Some(Wish { last_turn: self.turn + 1, user });
        }
        let is_chosen = message.find_source().is_none_or(|source| source == "lockedmove");
        is_chosen.then(|| std::mem::replace(&mut record.last_move_turn, self.turn))
    }

    /// Returns `true` if the weather, or a condition of a side or the field, is in its last turn.
    #[inline]
    pub fn has_expiring_condition(&self) -> bool {
        let mut conditions = self.weather.iter().chain(&self.field).chain(self.sides.iter().flatten());
        conditions.any(|condition| condition.last_turn == Some(self.turn))
    }

    /// Returns the first turn at whose end a condition that starts now takes effect.
    fn get_first_residual_turn(&self) -> u32 {
        self.turn + u32::from(self.is_after_residuals)
    }

    fn create_condition(
        &self,
        name: &str,
        message: &ProtocolMessage<'_>,
        context: &MatchupContext<'_>,
    ) -> Option<Condition> {
        let MatchupContext { state, dex, .. } = *context;
        let id = find_condition_id(name, dex)?;
        let owner = message.find_owner().and_then(|owner| state.find_pokemon(owner));
        let user = owner.or(self.current_move.map(|current_move| current_move.user));
        let is_extended =
            user.zip(find_extending_item(id)).is_some_and(|(user, item)| may_hold_item(context, user, item));
        let base_duration = self.list_move_effects(id).last().map_or(0, |effect| effect.duration.into());
        let duration = if is_extended { EXTENDED_DURATION } else { base_duration };
        Some(Condition {
            id,
            last_turn: (base_duration > 0).then(|| self.get_first_residual_turn() + duration - 1),
            layer_count: 1,
            source: user.and_then(|user| Position::from_pokemon(user, state)),
            is_trap: false,
        })
    }

    fn observe_weather(&mut self, message: &ProtocolMessage<'_>, context: &MatchupContext<'_>) {
        let name = message.get_text(0);
        self.weather = if name == Weather::NONE { None } else { self.create_condition(name, message, context) };
        // The arena's weather has no user, and an ability's weather is permanent before generation 6.
        let has_duration = match message.find_source() {
            Some(_) => context.state.get_generation() >= 6,
            None => self.current_move.is_some(),
        };
        if !has_duration && let Some(weather) = &mut self.weather {
            weather.last_turn = None;
        }
    }

    fn observe_side_condition(&mut self, message: &ProtocolMessage<'_>, context: &MatchupContext<'_>) {
        let Some(side) = message.get_side(0) else { return };
        let Some(condition) = self.create_condition(message.get_text(1), message, context) else { return };
        let conditions = &mut self.sides[get_shared_side(side, context.state)];
        if message.command == Command::SideStart {
            add_condition(conditions, condition);
        } else {
            conditions.retain(|existing| existing.id != condition.id);
        }
    }

    fn observe_switch(&mut self, message: &ProtocolMessage<'_>, state: &BattleState) {
        let Some(position) = Position::from_switch(message) else { return };
        let outgoing = state.get_slot_occupant(position.side, position.slot).map(|index| &state[index]);
        let is_replacement = outgoing.is_some_and(|pokemon| pokemon.has_fainted);
        // Before generation 4, a replacement enters in the middle of the turn.
        self.is_after_residuals |= is_replacement && state.get_generation() >= 4;
        self.current_move = None;
        self.release_traps(position);
        // Before generation 3, bad poison becomes regular poison after a switch.
        let toxic_first_turn = (state.get_generation() >= 3).then(|| self.get_first_residual_turn());
        let record = &mut self.slots[position.side][position.slot];
        let is_passing = message.command == Command::Switch && outgoing.is_some_and(|pokemon| pokemon.is_passing_baton);
        let mut volatiles = std::mem::take(&mut record.volatiles);
        volatiles.retain(|condition| is_passing && !UNPASSED_CONDITIONS.contains(&condition.id));
        *record = SlotRecord {
            volatiles,
            entry_turn: self.turn,
            is_replacement,
            toxic_first_turn,
            wish: record.wish,
            ..SlotRecord::default()
        };
    }

    fn release_traps(&mut self, source: Position) {
        for condition in self.slots.as_flattened_mut().iter_mut().flat_map(|record| &mut record.volatiles) {
            if condition.is_trap && condition.source == Some(source) {
                condition.source = None;
            }
        }
    }

    fn observe_pokemon_message(
        &mut self,
        position: Position,
        message: &ProtocolMessage<'_>,
        context: &MatchupContext<'_>,
    ) {
        let value = message.get_text(1);
        let turn = self.turn;
        let first_residual_turn = self.get_first_residual_turn();
        let current_move_id = self.current_move.map(|current_move| current_move.id);
        let record = &mut self.slots[position.side][position.slot];
        match message.command {
            Command::Cant => {
                record.charging_move = None;
                record.last_attempt_turn = turn;
            }
            Command::Anim => record.charging_move = None,
            Command::Activate if value == "confusion" => record.last_attempt_turn = turn,
            Command::Prepare => record.charging_move = current_move_id,
            Command::Faint => {
                record.volatiles.clear();
                self.release_traps(position);
            }
            Command::Status if value == Status::Toxic.get_code() => {
                // A Toxic Orb activates after the poison damage of its turn.
                let is_from_orb = message.find_source().is_some_and(|source| source.ends_with("Orb"));
                record.toxic_first_turn = Some(if is_from_orb { turn + 1 } else { first_residual_turn });
            }
            Command::CureStatus => record.volatiles.retain(|condition| condition.id != moves::NIGHTMARE),
            Command::SingleTurn if value.ends_with("Protect") => {
                record.protection = Some((turn, current_move_id.unwrap_or(moves::PROTECT)));
            }
            Command::Start if value == "Dynamax" => record.dynamax_last_turn = Some(turn + DYNAMAX_DURATION - 1),
            Command::End if value == "Dynamax" => record.dynamax_last_turn = None,
            Command::Start if value.ends_with("Flash Fire") => record.has_flash_fire = true,
            Command::Start => self.observe_volatile_start(position, message, context),
            Command::End if !record.volatiles.is_empty() => {
                let id = find_condition_id(value, context.dex);
                record.volatiles.retain(|condition| Some(condition.id) != id);
            }
            Command::Activate => self.observe_trap(position, value, context),
            Command::Swap => {
                if let Some(slot) = message.get_number(1).and_then(|slot| usize::try_from(slot).ok())
                    && slot < MAX_SLOT_COUNT
                {
                    self.slots[position.side].swap(position.slot, slot);
                }
            }
            _ => {}
        }
    }

    fn observe_volatile_start(
        &mut self,
        position: Position,
        message: &ProtocolMessage<'_>,
        context: &MatchupContext<'_>,
    ) {
        let name = message.get_text(1);
        let Some(mut condition) = self.create_condition(name, message, context) else { return };
        let record = &mut self.slots[position.side][position.slot];
        if let Some(count) = name.strip_prefix("perish").and_then(|count| count.parse::<u8>().ok()) {
            condition.last_turn = Some(self.turn + u32::from(count));
        }
        // These count the turns in which the target can still move.
        let has_moved = record.last_move_turn.max(record.last_attempt_turn) == self.turn;
        let is_delayed = match condition.id {
            moves::TAUNT => has_moved && context.state.get_generation() >= 5,
            moves::ENCORE => has_moved || record.entry_turn == self.turn,
            _ => false,
        };
        condition.last_turn = condition.last_turn.map(|last_turn| last_turn + u32::from(is_delayed));
        add_condition(&mut record.volatiles, condition);
    }

    /// Starts a trap if `name` is that of the current move, and the move is one such as Wrap.
    fn observe_trap(&mut self, position: Position, name: &str, context: &MatchupContext<'_>) {
        let Some(CurrentMove { id, user }) = self.current_move else { return };
        if self.find_move_effect(id, MoveEffectKind::Trap).is_none() || find_condition_id(name, context.dex) != Some(id)
        {
            return;
        }
        let is_extended = context.state.get_generation() >= 5 && may_hold_item(context, user, items::GRIP_CLAW);
        let condition = Condition {
            id,
            last_turn: Some(self.turn + TRAP_DURATIONS[usize::from(is_extended)]),
            layer_count: 1,
            source: Position::from_pokemon(user, context.state),
            is_trap: true,
        };
        add_condition(&mut self.slots[position.side][position.slot].volatiles, condition);
    }
}
