//! Moves whose guaranteed effects Showdown defines in code, not in data.

use compact_str::format_compact;
use dexsmith_dex::{Item, MoveId, abilities, moves, traits, types};

use super::{
    boosts::{ATTACK_INDEX, BoostCause, BoostRequest, DEFENSE_INDEX, EVASION_INDEX, SPECIAL_ATTACK_INDEX},
    effect::{Effect, EffectValue},
    move_use::MoveUse,
    predictor::{Predictor, SPEED_INDEX},
};
use crate::{
    protocol::{PokemonIndex, Status},
    script::EventKey,
    state::{HeldItem, MAX_STAGE},
};

const HAZARDS: [MoveId; 5] =
    [moves::SPIKES, moves::TOXIC_SPIKES, moves::STEALTH_ROCK, moves::STICKY_WEB, moves::G_MAX_STEELSURGE];
const SCREENS: [MoveId; 3] = [moves::REFLECT, moves::LIGHT_SCREEN, moves::AURORA_VEIL];

impl Predictor<'_> {
    /// Returns the main effects of a move on `target`, or `None` if its data describes them.
    pub(super) fn predict_special_move(&self, move_use: &MoveUse, target: PokemonIndex) -> Option<Vec<Effect>> {
        let user = move_use.user;
        let health = self.state[user].health;
        let create_cost = |divisor: u32| Effect::for_pokemon(user, EventKey::Damage, (health.max_hp / divisor).max(1));
        let boost_user = |changes| {
            self.predict_boosts(&BoostRequest { target: user, source_side: None, changes, cause: BoostCause::Primary })
        };
        let failure = move_use.create_failure();
        Some(match move_use.data.id {
            moves::SUBSTITUTE if self.has_volatile(user, moves::SUBSTITUTE) => {
                vec![failure.with_argument("move: Substitute")]
            }
            moves::SUBSTITUTE if health.hp <= (health.max_hp / 4).max(1) => {
                vec![failure.with_argument("move: Substitute").with_tag("[weak]")]
            }
            moves::SUBSTITUTE => {
                let start = Effect::for_pokemon(user, EventKey::Start, "Substitute");
                let release = self.predict_trap_release(user).map(Effect::with_silent_tag);
                [start].into_iter().chain(release).chain([create_cost(4)]).collect()
            }
            moves::BELLY_DRUM => {
                if health.hp <= (health.max_hp / 2).max(1)
                    || i64::from(self.state[user].stages[ATTACK_INDEX]) == MAX_STAGE
                {
                    return Some(vec![failure]);
                }
                let is_drop = self.find_ability(user) == Some(abilities::CONTRARY);
                let change = if is_drop { -MAX_STAGE } else { MAX_STAGE } as i8;
                let stages = EffectValue::Stages { stat: ATTACK_INDEX, change, is_drop };
                vec![
                    create_cost(2),
                    Effect::for_pokemon(user, EventKey::SetBoost, stages).with_source("move: Belly Drum"),
                ]
            }
            moves::CURSE if !self.has_type(user, types::GHOST) => self.predict_boosts(&BoostRequest {
                target: user,
                source_side: None,
                changes: &[(SPEED_INDEX, -1), (ATTACK_INDEX, 1), (DEFENSE_INDEX, 1)],
                cause: BoostCause::Secondary,
            }),
            moves::CURSE if self.has_volatile(target, moves::CURSE) => vec![failure],
            moves::CURSE => {
                vec![Effect::for_pokemon(target, EventKey::Start, "Curse").with_owner(user), create_cost(2)]
            }
            moves::GROWTH if self.get_generation() >= 5 && self.find_weather() == Some(moves::SUNNY_DAY) => {
                boost_user(&[(ATTACK_INDEX, 2), (SPECIAL_ATTACK_INDEX, 2)])
            }
            moves::REST => self.predict_rest(move_use),
            moves::SYNTHESIS | moves::MOONLIGHT | moves::MORNING_SUN | moves::SHORE_UP => {
                self.predict_weather_recovery(move_use)
            }
            moves::WISH if self.find_record(user)?.wish.is_some_and(|wish| wish.last_turn == self.tracker.turn) => {
                vec![failure]
            }
            moves::HAZE => vec![Effect::new(EventKey::ClearAllBoosts, true)],
            moves::PAIN_SPLIT => {
                let average_hp = health.hp.midpoint(self.state[target].health.hp).max(1);
                let create_change =
                    |index| Effect::for_pokemon(index, EventKey::SetHp, average_hp).with_source("move: Pain Split");
                vec![create_change(target).with_silent_tag(), create_change(user)]
            }
            moves::PERISH_SONG => self.predict_perish_song(move_use),
            moves::DEFOG => self.predict_defog(move_use, target),
            _ => return None,
        })
    }

    fn predict_rest(&self, move_use: &MoveUse) -> Vec<Effect> {
        let user = move_use.user;
        let health = self.state[user].health;
        let failure = move_use.create_failure();
        if health.status == Some(Status::Sleep) {
            return vec![failure];
        }
        let heal = match self.predict_recovery(user, health.max_hp) {
            Ok(heal) => heal,
            Err(full_hp_failure) => return vec![*full_hp_failure],
        };
        if let Some(ability) = self.find_preventing_ability(user, Status::Sleep) {
            return vec![failure.with_source(self.dex.get_name(ability)).with_owner(user)];
        }
        if let Some(protection) = self.find_field_protection(user, true, Some(user)) {
            return if self.has_field_condition(moves::ELECTRIC_TERRAIN) {
                vec![protection, failure]
            } else {
                vec![failure]
            };
        }
        vec![
            Effect::for_pokemon(user, EventKey::Status, Status::Sleep.get_keyword()).with_source("move: Rest"),
            heal.with_silent_tag(),
        ]
    }

    fn predict_weather_recovery(&self, move_use: &MoveUse) -> Vec<Effect> {
        let max_hp = u64::from(self.state[move_use.user].health.max_hp);
        let is_shore_up = move_use.data.id == moves::SHORE_UP;
        // Showdown compatibility: from generation 5, `Battle.modify` multiplies in 4096ths and rounds a half down.
        let (modifier, numerator, denominator) = match self.find_weather() {
            Some(moves::SANDSTORM) if is_shore_up => (2732, 2, 3),
            Some(moves::SUNNY_DAY) if !is_shore_up => (2732, 2, 3),
            Some(_) if !is_shore_up => (1024, 1, 4),
            _ => (2048, 1, 2),
        };
        let points = if self.get_generation() >= 5 {
            (max_hp * modifier + 2047) / 4096
        } else {
            max_hp * numerator / denominator
        };
        match self.predict_recovery(move_use.user, points as u32) {
            Ok(heal) => vec![heal],
            Err(failure) if self.get_generation() >= 5 => vec![*failure],
            Err(_) => Vec::new(),
        }
    }

    fn predict_perish_song(&self, move_use: &MoveUse) -> Vec<Effect> {
        let mut effects = Vec::new();
        for index in self.list_active_pokemon() {
            let can_be_immune = index != move_use.user || self.get_generation() <= 7;
            if can_be_immune && let Some(ability) = self.find_defensive_ability(index, &[abilities::SOUNDPROOF]) {
                effects
                    .push(Effect::for_pokemon(index, EventKey::Immune, true).with_source(self.dex.get_name(ability)));
            } else if !self.has_volatile(index, moves::PERISH_SONG) {
                effects.push(Effect::for_pokemon(index, EventKey::Start, "perish3").with_silent_tag());
            }
        }
        if effects.iter().any(|effect| effect.key == EventKey::Start) {
            effects.push(Effect::new(EventKey::FieldActivate, "move: Perish Song"));
        }
        if effects.is_empty() { vec![move_use.create_failure()] } else { effects }
    }

    fn predict_defog(&self, move_use: &MoveUse, target: PokemonIndex) -> Vec<Effect> {
        let generation = self.get_generation();
        let mut effects = Vec::new();
        if !self.has_volatile(target, moves::SUBSTITUTE) {
            let changes = &[(EVASION_INDEX, -1)];
            let request =
                BoostRequest { target, source_side: Some(move_use.user.side), changes, cause: BoostCause::Primary };
            effects = self.predict_boosts(&request);
        }
        let barriers = SCREENS.into_iter().chain([moves::SAFEGUARD, moves::MIST]);
        if generation <= 5 {
            // Showdown compatibility: gen5's `defog.onHit` logs each removal again, and names the target as its owner.
            for id in barriers.chain(HAZARDS).filter(|&id| self.find_side_condition(target.side, id).is_some()) {
                effects.extend(
                    self.list_side_ends(target.side, &[id]).into_iter().filter(|end| !end.get_text().is_empty()),
                );
                let removal = Effect::for_side(target.side, EventKey::SideEnd, self.dex.get_name(id));
                effects.push(self.attribute_to_move(removal, move_use).with_owner(target));
            }
            return effects;
        }
        effects.extend(self.list_side_ends(target.side, &barriers.collect::<Vec<_>>()));
        effects.extend(self.list_hazard_removals(move_use, target.side));
        if !self.state.are_allies(move_use.user.side, target.side) {
            effects.extend(self.list_hazard_removals(move_use, move_use.user.side));
        }
        if generation >= 8 {
            let end_names = self.tracker.field.iter().map(|condition| self.tracker.get_end_name(condition.id));
            effects.extend(
                end_names.filter(|name| name.ends_with("Terrain")).map(|name| Effect::new(EventKey::FieldEnd, name)),
            );
        }
        let is_success = |effect: &Effect| {
            effect.source.as_deref() == Some("move: Defog")
                || matches!(effect.value, EffectValue::Stages { change, .. } if change != 0)
        };
        if !effects.iter().any(is_success) {
            effects.push(move_use.create_failure());
        }
        effects
    }

    fn list_side_ends(&self, side: usize, conditions: &[MoveId]) -> Vec<Effect> {
        let active_conditions = conditions.iter().filter(|&&id| self.find_side_condition(side, id).is_some());
        active_conditions.map(|&id| Effect::for_side(side, EventKey::SideEnd, self.tracker.get_end_name(id))).collect()
    }

    fn list_hazard_removals(&self, move_use: &MoveUse, side: usize) -> Vec<Effect> {
        let hazards = HAZARDS.into_iter().filter(|&id| self.find_side_condition(side, id).is_some());
        hazards
            .map(|id| {
                self.attribute_to_move(Effect::for_side(side, EventKey::SideEnd, self.dex.get_name(id)), move_use)
            })
            .collect()
    }

    fn attribute_to_move(&self, effect: Effect, move_use: &MoveUse) -> Effect {
        effect.with_source(&format_compact!("move: {}", self.dex.get_name(move_use.data.id))).with_owner(move_use.user)
    }

    fn predict_trap_release(&self, index: PokemonIndex) -> Option<Effect> {
        let trap = self.list_volatiles(index).iter().find(|condition| condition.is_trap)?;
        Some(Effect::for_pokemon(index, EventKey::End, self.dex.get_name(trap.id)).with_argument("[partiallytrapped]"))
    }

    /// Predicts the screens that an attack breaks before it deals damage.
    pub fn predict_screen_removal(&self, move_use: &MoveUse, target: PokemonIndex) -> Vec<Effect> {
        let breaks_screens = matches!(move_use.data.id, moves::BRICK_BREAK | moves::PSYCHIC_FANGS | moves::RAGING_BULL);
        if breaks_screens { self.list_side_ends(target.side, &SCREENS) } else { Vec::new() }
    }

    /// Predicts what Rapid Spin and Mortal Spin remove.
    pub fn predict_spin(&self, move_use: &MoveUse) -> Vec<Effect> {
        let user = move_use.user;
        if !matches!(move_use.data.id, moves::RAPID_SPIN | moves::MORTAL_SPIN)
            || self.state[user].health.hp == 0
            || self.is_boosted_by_sheer_force(move_use)
        {
            return Vec::new();
        }
        let mut effects = Vec::new();
        if self.has_volatile(user, moves::LEECH_SEED) {
            effects.push(self.attribute_to_move(Effect::for_pokemon(user, EventKey::End, "Leech Seed"), move_use));
        }
        effects.extend(self.list_hazard_removals(move_use, user.side));
        effects.extend(self.predict_trap_release(user));
        effects
    }

    /// Predicts the item that Knock Off removes. An item that belongs to a forme stays.
    pub fn predict_knock_off(&self, move_use: &MoveUse, target: PokemonIndex) -> Option<Effect> {
        let HeldItem::Known(item) = self.state[target].item else { return None };
        if move_use.data.id != moves::KNOCK_OFF || self.state[move_use.user].health.hp == 0 {
            return None;
        }
        let item_data = self.dex.get_current_row::<Item>(item)?;
        let base_species = self.state.get_current_species(target, self.dex)?.base_species;
        let is_same_species =
            |id| self.state.get_species(id, self.dex).is_some_and(|other| other.base_species == base_species);
        let is_fixed = item_data.traits.contains(traits::Z_CRYSTAL)
            || item_data.forced_forme.to_option().is_some_and(is_same_species)
            || self.dex.get_list(item_data.mega_evolutions).iter().any(|entry| is_same_species(entry.key))
            || self.with_attacker(move_use.user).find_defensive_ability(target, &[abilities::STICKY_HOLD]).is_some();
        let loss = Effect::for_pokemon(target, EventKey::LoseItem, self.dex.get_name(item));
        (!is_fixed).then(|| self.attribute_to_move(loss, move_use))
    }
}
