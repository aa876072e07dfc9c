//! The context of a prediction, and its shared queries. The sibling modules add a method for each kind of effect.

use std::cmp::Reverse;

use dexsmith_dex::{AbilityId, Dex, ItemId, MoveId, Stat, TypeId, abilities, items, moves};

use super::{
    effect::Effect,
    set_summary::SetSummary,
    tracker::{Condition, ConditionTracker, SlotRecord, may_hold_item},
};
use crate::{
    matchup::{MOLD_BREAKERS, MatchupContext, is_grounded, is_weather_suppressed, list_defensive_types},
    protocol::{PokemonIndex, Status},
    script::EventKey,
    state::BattleState,
};

/// The index of Speed among the stat stages.
pub(super) const SPEED_INDEX: usize = 4;

/// How to treat an ability that would prevent an effect, if the script does not say that the Pokémon has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    /// It does not have it, so the effect is predicted.
    GivenOnly,
    /// It may have it, so the effect is not predicted.
    AnyPossible,
}

#[derive(Clone, Copy)]
pub(crate) struct Predictor<'a> {
    pub matchup: MatchupContext<'a>,
    pub state: &'a BattleState,
    pub dex: &'a Dex,
    pub tracker: &'a ConditionTracker,
    assumption: Assumption,
    /// The user of the current move, whose ability can override those of its targets.
    attacker: Option<PokemonIndex>,
}

impl<'a> Predictor<'a> {
    #[inline]
    pub fn new(matchup: MatchupContext<'a>, tracker: &'a ConditionTracker, assumption: Assumption) -> Self {
        Self { matchup, state: matchup.state, dex: matchup.dex, tracker, assumption, attacker: None }
    }

    pub(super) fn with_attacker(self, attacker: PokemonIndex) -> Self {
        Self { attacker: Some(attacker), ..self }
    }

    #[inline]
    pub fn get_generation(&self) -> u8 {
        self.state.get_generation()
    }

    /// Returns the ability that the script gives, or the only one that the species can have.
    pub fn find_ability(&self, index: PokemonIndex) -> Option<AbilityId> {
        if let [ability] = self.state.list_possible_abilities(index, self.dex)[..] { Some(ability) } else { None }
    }

    /// Returns the one of `candidates` that the Pokémon has under the assumption.
    pub fn find_assumed_ability(&self, index: PokemonIndex, candidates: &[AbilityId]) -> Option<AbilityId> {
        let possible_abilities = self.state.list_possible_abilities(index, self.dex);
        if self.assumption == Assumption::GivenOnly && possible_abilities.len() > 1 {
            return None;
        }
        possible_abilities.into_iter().find(|ability| candidates.contains(ability))
    }

    pub fn has_assumed_ability(&self, index: PokemonIndex, ability: AbilityId) -> bool {
        self.find_assumed_ability(index, &[ability]).is_some()
    }

    /// Returns the one of `candidates` that protects the Pokémon, unless the attacker has Mold Breaker.
    pub(super) fn find_defensive_ability(&self, index: PokemonIndex, candidates: &[AbilityId]) -> Option<AbilityId> {
        let is_ignored = self.attacker.is_some_and(|attacker| {
            attacker != index && self.state.has_any_ability(attacker, &MOLD_BREAKERS, self.dex)
        });
        if is_ignored { None } else { self.find_assumed_ability(index, candidates) }
    }

    pub fn find_item(&self, index: PokemonIndex) -> Option<ItemId> {
        self.state.get_effective_item(index, self.dex)
    }

    pub(super) fn has_assumed_item(&self, index: PokemonIndex, item: ItemId) -> bool {
        may_hold_item(&self.matchup, index, item)
    }

    pub fn has_type(&self, index: PokemonIndex, type_id: TypeId) -> bool {
        list_defensive_types(&self.matchup, index).contains(&type_id)
    }

    /// Returns `true` if hazards and terrain affect the Pokémon.
    pub(super) fn is_grounded(&self, index: PokemonIndex) -> bool {
        let may_levitate =
            self.assumption == Assumption::AnyPossible && self.has_assumed_ability(index, abilities::LEVITATE);
        !may_levitate && is_grounded(&self.matchup, index)
    }

    #[inline]
    pub fn find_record(&self, index: PokemonIndex) -> Option<&'a SlotRecord> {
        self.tracker.find_record(index, self.state)
    }

    #[inline]
    pub fn list_volatiles(&self, index: PokemonIndex) -> &'a [Condition] {
        self.find_record(index).map_or(&[], |record| &record.volatiles)
    }

    #[inline]
    pub fn find_volatile(&self, index: PokemonIndex, id: MoveId) -> Option<&'a Condition> {
        self.list_volatiles(index).iter().find(|condition| condition.id == id)
    }

    #[inline]
    pub fn has_volatile(&self, index: PokemonIndex, id: MoveId) -> bool {
        self.find_volatile(index, id).is_some()
    }

    pub(super) fn find_side_condition(&self, side: usize, id: MoveId) -> Option<&'a Condition> {
        self.tracker.get_side_conditions(side, self.state).iter().find(|condition| condition.id == id)
    }

    pub(super) fn has_field_condition(&self, id: MoveId) -> bool {
        self.tracker.field.iter().any(|condition| condition.id == id)
    }

    /// Returns the move for the weather that is in effect. Primal weather counts as rain or sun.
    pub(super) fn find_weather(&self) -> Option<MoveId> {
        let weather = match self.state.weather.as_str() {
            "PrimordialSea" => moves::RAIN_DANCE,
            "DesolateLand" => moves::SUNNY_DAY,
            _ => self.tracker.weather?.id,
        };
        (!is_weather_suppressed(&self.matchup)).then_some(weather)
    }

    /// Returns the maximum HP without Dynamax, divided by `divisor`. The result is at least 1.
    pub(super) fn divide_max_hp(&self, index: PokemonIndex, divisor: u32) -> u32 {
        let pokemon = &self.state[index];
        (pokemon.max_hp_before_dynamax.unwrap_or(pokemon.health.max_hp) / divisor).max(1)
    }

    /// Returns indirect damage, unless Magic Guard prevents it.
    pub(super) fn create_damage(&self, index: PokemonIndex, points: u32, source: &str) -> Option<Effect> {
        (self.state[index].health.hp > 0 && !self.has_assumed_ability(index, abilities::MAGIC_GUARD))
            .then(|| Effect::for_pokemon(index, EventKey::Damage, points.max(1)).with_source(source))
    }

    /// Returns healing, unless the Pokémon cannot gain HP.
    pub(super) fn create_heal(&self, index: PokemonIndex, points: u32) -> Option<Effect> {
        let health = self.state[index].health;
        let is_blocked = self.get_generation() >= 5 && self.has_volatile(index, moves::HEAL_BLOCK);
        (health.hp > 0 && health.hp < health.max_hp && !is_blocked)
            .then(|| Effect::for_pokemon(index, EventKey::Heal, points.max(1)))
    }

    /// Lists the Pokémon on the field that have HP left.
    pub fn list_active_pokemon(&self) -> impl Iterator<Item = PokemonIndex> + use<'a> {
        let state = self.state;
        state.list_sides().flat_map(|side| state.list_active_pokemon(side)).filter(|&index| state[index].health.hp > 0)
    }

    /// Lists the other Pokémon that a move of `user` can reach, allies first. Only triples has any out of reach.
    pub fn list_adjacent_pokemon(&self, user: PokemonIndex) -> Vec<PokemonIndex> {
        let state = self.state;
        let is_triples = state.game_type.get_slots(user.side).len() == 3;
        let user_slot = state.find_slot(user).unwrap_or(0);
        let is_in_reach = |other: PokemonIndex| {
            let slot = state.find_slot(other).unwrap_or(0);
            // The sides face each other, so their slots are in opposite orders.
            !is_triples || user_slot.abs_diff(if other.side == user.side { slot } else { 2 - slot }) <= 1
        };
        let mut adjacent: Vec<_> =
            self.list_active_pokemon().filter(|&other| other != user && is_in_reach(other)).collect();
        adjacent.sort_by_key(|other| !state.are_allies(other.side, user.side));
        adjacent
    }

    pub fn list_adjacent_foes(&self, user: PokemonIndex) -> Vec<PokemonIndex> {
        let mut foes = self.list_adjacent_pokemon(user);
        foes.retain(|other| !self.state.are_allies(other.side, user.side));
        foes
    }

    /// Sorts `pokemon` into the order in which simultaneous effects apply. A tie keeps the order of the sides.
    pub fn sort_by_speed(&self, pokemon: &mut [PokemonIndex], sets: &[Vec<SetSummary>]) {
        let direction = if self.has_field_condition(moves::TRICK_ROOM) { -1 } else { 1 };
        pokemon.sort_by_cached_key(|&index| {
            let set = sets.get(index.side).and_then(|team| team.get(index.member));
            Reverse(direction * set.map_or(0, |set| self.compute_speed(index, set)))
        });
    }

    fn compute_speed(&self, index: PokemonIndex, set: &SetSummary) -> i64 {
        let pokemon = &self.state[index];
        let species = self.state.get_current_species(index, self.dex);
        let stage = i64::from(pokemon.stages[SPEED_INDEX]);
        let mut speed = set.compute_speed(species.map_or(0, |species| species.base_stats[Stat::Spe]));
        speed = speed * (2 + stage.max(0)) / (2 - stage.min(0));
        let has_weather_boost = matches!(
            (self.find_ability(index), self.find_weather()),
            (Some(abilities::SWIFT_SWIM), Some(moves::RAIN_DANCE))
                | (Some(abilities::CHLOROPHYLL), Some(moves::SUNNY_DAY))
                | (Some(abilities::SAND_RUSH), Some(moves::SANDSTORM))
                | (Some(abilities::SLUSH_RUSH), Some(moves::HAIL | moves::SNOWSCAPE))
        );
        if has_weather_boost {
            speed *= 2;
        }
        if self.find_side_condition(index.side, moves::TAILWIND).is_some() {
            speed *= 2;
        }
        if self.find_item(index) == Some(items::CHOICE_SCARF) {
            speed = speed * 3 / 2;
        }
        if pokemon.health.status == Some(Status::Paralysis) {
            speed /= if self.get_generation() >= 7 { 2 } else { 4 };
        }
        speed
    }
}
