//! The effects of entering and leaving the field: hazards, abilities and items.

use dexsmith_dex::{AbilityId, MoveEffectKind, MoveId, TypeId, abilities, items, moves, types};

use super::{
    boosts::{ATTACK_INDEX, BoostCause, BoostRequest},
    effect::Effect,
    predictor::{Predictor, SPEED_INDEX},
};
use crate::{
    matchup::{get_chart_exponent, list_defensive_types},
    protocol::{PokemonIndex, Status},
    script::EventKey,
};

/// Abilities whose only effect on entry is that the log shows them.
const ANNOUNCED_ABILITIES: [AbilityId; 8] = [
    abilities::AIR_LOCK,
    abilities::CLOUD_NINE,
    abilities::DARK_AURA,
    abilities::FAIRY_AURA,
    abilities::MOLD_BREAKER,
    abilities::PRESSURE,
    abilities::TERAVOLT,
    abilities::TURBOBLAZE,
];

impl Predictor<'_> {
    /// Predicts the effect of the side condition `hazard` on a Pokémon that has entered the field.
    pub fn predict_hazard(&self, index: PokemonIndex, hazard: MoveId) -> Vec<Effect> {
        let Some(condition) = self.find_side_condition(index.side, hazard) else { return Vec::new() };
        let name = self.dex.get_name(hazard);
        let max_hp = u64::from(self.state[index].health.max_hp);
        let has_boots = || self.has_assumed_item(index, items::HEAVY_DUTY_BOOTS);
        let effect = match hazard {
            _ if self.state[index].health.hp == 0 => None,
            moves::STEALTH_ROCK if !has_boots() => self.predict_typed_hazard(index, types::ROCK, name),
            moves::G_MAX_STEELSURGE if !has_boots() => self.predict_typed_hazard(index, types::STEEL, name),
            moves::SPIKES if self.is_grounded(index) && !has_boots() => {
                let divisor = [8, 6, 4][condition.layer_count.clamp(1, 3) as usize - 1];
                self.create_damage(index, (max_hp / divisor) as u32, name)
            }
            moves::TOXIC_SPIKES if self.is_grounded(index) && self.has_type(index, types::POISON) => {
                Some(Effect::for_side(index.side, EventKey::SideEnd, "move: Toxic Spikes").with_owner(index))
            }
            moves::TOXIC_SPIKES if self.is_grounded(index) && !has_boots() => {
                let status = if condition.layer_count > 1 { Status::Toxic } else { Status::Poison };
                let is_immune = self.get_generation() == 4
                    && (self.has_assumed_ability(index, abilities::MAGIC_GUARD)
                        || self.has_volatile(index, moves::SUBSTITUTE));
                if is_immune { None } else { self.predict_status(index, status, None).ok() }
            }
            moves::STICKY_WEB if self.is_grounded(index) && !has_boots() => {
                let request = BoostRequest {
                    target: index,
                    source_side: self.state.list_foe_sides(index.side).next(),
                    changes: &[(SPEED_INDEX, -1)],
                    cause: BoostCause::Primary,
                };
                let activation = Effect::for_pokemon(index, EventKey::Activate, "move: Sticky Web");
                let effects = [activation].into_iter().chain(self.predict_boosts(&request));
                return effects.map(|effect| effect.with_cause(name)).collect();
            }
            _ => None,
        };
        effect.map(|effect| effect.with_cause(name)).into_iter().collect()
    }

    fn predict_typed_hazard(&self, index: PokemonIndex, hazard_type: TypeId, name: &str) -> Option<Effect> {
        let get_exponent = |defending_type| get_chart_exponent(&self.matchup, hazard_type, defending_type);
        let exponent: i32 = list_defensive_types(&self.matchup, index).into_iter().filter_map(get_exponent).sum();
        // The neutral damage is an eighth.
        self.create_damage(index, self.state[index].health.max_hp >> (3 - exponent.clamp(-3, 3)), name)
    }

    /// Predicts the effects of the Pokémon's ability when it enters the field or gains that ability.
    pub fn predict_entry_ability(&self, index: PokemonIndex) -> Vec<Effect> {
        let Some(ability) = self.find_ability(index) else { return Vec::new() };
        let name = self.dex.get_name(ability);
        let condition = match ability {
            _ if self.state[index].health.hp == 0 => return Vec::new(),
            abilities::INTIMIDATE => return self.predict_intimidate(index),
            abilities::DRIZZLE => moves::RAIN_DANCE,
            abilities::DROUGHT => moves::SUNNY_DAY,
            abilities::SAND_STREAM => moves::SANDSTORM,
            abilities::SNOW_WARNING if self.get_generation() >= 9 => moves::SNOWSCAPE,
            abilities::SNOW_WARNING => moves::HAIL,
            abilities::ELECTRIC_SURGE => moves::ELECTRIC_TERRAIN,
            abilities::GRASSY_SURGE => moves::GRASSY_TERRAIN,
            abilities::MISTY_SURGE => moves::MISTY_TERRAIN,
            abilities::PSYCHIC_SURGE => moves::PSYCHIC_TERRAIN,
            _ => {
                let is_weather_blocker = matches!(ability, abilities::AIR_LOCK | abilities::CLOUD_NINE);
                let first_generation = if is_weather_blocker { 5 } else { 4 };
                let is_announced = ANNOUNCED_ABILITIES.contains(&ability) && self.get_generation() >= first_generation;
                return is_announced.then(|| Effect::for_pokemon(index, EventKey::Ability, name)).into_iter().collect();
            }
        };
        let Some(effect) = self.tracker.list_move_effects(condition).last() else { return Vec::new() };
        let is_weather = effect.kind.to_option() == Some(MoveEffectKind::Weather);
        // Before generation 6, the ability makes a move's weather permanent.
        let is_active = self.has_field_condition(condition)
            || self.tracker.weather.is_some_and(|weather| {
                weather.id == condition && (self.get_generation() >= 6 || weather.last_turn.is_none())
            });
        if is_active {
            return Vec::new();
        }
        let key = if is_weather { EventKey::Weather } else { EventKey::Field };
        vec![Effect::new(key, self.tracker.get_effect_name(effect)).with_source(name).with_owner(index)]
    }

    fn predict_intimidate(&self, holder: PokemonIndex) -> Vec<Effect> {
        let foes = self.list_adjacent_foes(holder);
        let has_substitute = |foe| self.has_volatile(foe, moves::SUBSTITUTE);
        if foes.iter().all(|&foe| has_substitute(foe) && self.get_generation() <= 4) {
            return Vec::new();
        }
        let mut effects = vec![self.create_boost_announcement(holder, abilities::INTIMIDATE)];
        for target in foes {
            if has_substitute(target) {
                effects.push(Effect::for_pokemon(target, EventKey::Immune, true));
            } else {
                let changes = &[(ATTACK_INDEX, -1)];
                let request =
                    BoostRequest { target, source_side: Some(holder.side), changes, cause: BoostCause::Intimidate };
                effects.extend(self.predict_boosts(&request));
            }
        }
        let name = self.dex.get_name(abilities::INTIMIDATE);
        effects.into_iter().map(|effect| effect.with_cause(name)).collect()
    }

    pub fn predict_entry_item(&self, index: PokemonIndex) -> Option<Effect> {
        let is_announced = self.state[index].health.hp > 0
            && self.find_item(index) == Some(items::AIR_BALLOON)
            && !self.has_field_condition(moves::GRAVITY);
        is_announced.then(|| Effect::for_pokemon(index, EventKey::Item, self.dex.get_name(items::AIR_BALLOON)))
    }

    /// Predicts Regenerator and Natural Cure.
    pub fn predict_exit_ability(&self, index: PokemonIndex) -> Option<Effect> {
        let ability = self.find_ability(index)?;
        let health = self.state[index].health;
        let effect = match ability {
            abilities::REGENERATOR if (1..health.max_hp).contains(&health.hp) => {
                Effect::for_pokemon(index, EventKey::Heal, self.divide_max_hp(index, 3))
            }
            abilities::NATURAL_CURE => Effect::for_pokemon(index, EventKey::Cure, health.status?.get_keyword()),
            _ => return None,
        };
        Some(effect.with_source(self.dex.get_name(ability)).with_silent_tag())
    }
}
