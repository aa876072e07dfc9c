//! Damage, healing and other effects at the end of a turn.

use compact_str::format_compact;
use dexsmith_dex::{AbilityId, MoveId, abilities, items, moves, types};

use super::{
    effect::{Effect, EffectValue::Points},
    expiry::ConditionScope,
    predictor::{Predictor, SPEED_INDEX},
};
use crate::{
    protocol::{PokemonIndex, Status},
    script::EventKey,
};

const MAX_TOXIC_STAGE: u32 = 15;
const SAND_IMMUNE_ABILITIES: [AbilityId; 4] =
    [abilities::OVERCOAT, abilities::SAND_FORCE, abilities::SAND_RUSH, abilities::SAND_VEIL];
const HAIL_IMMUNE_ABILITIES: [AbilityId; 3] = [abilities::OVERCOAT, abilities::ICE_BODY, abilities::SNOW_CLOAK];

/// One kind of effect on a Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Residual {
    WeatherDamage,
    WeatherAbility,
    /// Generation 3 applies Rain Dish later than the weather.
    EarlyRainDish,
    Wish,
    GrassyTerrain,
    /// Leftovers and Black Sludge.
    Item,
    /// Generation 3 eats berries at the end of the turn.
    EarlyBerry,
    AquaRing,
    Ingrain,
    LeechSeed,
    Poison,
    Burn,
    Nightmare,
    Curse,
    Trap,
    SaltCure,
    Expiry(MoveId),
    PerishCount,
    PerishFaint,
    SpeedBoost,
    BadDreams,
    Orb,
    Dynamax,
}

/// One step of the end of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResidualStep {
    /// The conditions of this scope expire.
    Expire(ConditionScope),
    /// Each Pokémon, fastest first, gets all of these.
    Apply(&'static [Residual]),
}

impl ResidualStep {
    /// Returns the steps in the order of `generation`.
    pub fn list_steps(generation: u8) -> &'static [Self] {
        use Residual::*;
        use ResidualStep::{Apply, Expire};
        match generation {
            ..=2 => &[
                Expire(ConditionScope::Weather),
                Apply(&[WeatherDamage]),
                Apply(&[Trap]),
                Apply(&[PerishCount]),
                Apply(&[PerishFaint]),
                Apply(&[Item]),
                Expire(ConditionScope::Sides),
            ],
            3 | 4 => &[
                Expire(ConditionScope::Sides),
                Apply(&[Wish]),
                Expire(ConditionScope::Weather),
                Apply(&[WeatherDamage, WeatherAbility]),
                Apply(&[
                    Ingrain,
                    AquaRing,
                    SpeedBoost,
                    EarlyRainDish,
                    Item,
                    EarlyBerry,
                    LeechSeed,
                    Poison,
                    Burn,
                    Nightmare,
                    Curse,
                    Trap,
                    BadDreams,
                    Expiry(moves::ENCORE),
                    Expiry(moves::TAUNT),
                    Expiry(moves::MAGNET_RISE),
                    Expiry(moves::HEAL_BLOCK),
                    Expiry(moves::EMBARGO),
                    Expiry(moves::YAWN),
                    Orb,
                ]),
                Apply(&[PerishCount]),
                Apply(&[PerishFaint]),
                Expire(ConditionScope::Field),
            ],
            _ => &[
                Expire(ConditionScope::Weather),
                Apply(&[WeatherDamage, WeatherAbility]),
                Apply(&[Wish]),
                Apply(&[GrassyTerrain, Item]),
                Apply(&[AquaRing]),
                Apply(&[Ingrain]),
                Apply(&[LeechSeed]),
                Apply(&[Poison]),
                Apply(&[Burn]),
                Apply(&[Nightmare]),
                Apply(&[Curse]),
                Apply(&[Trap, SaltCure]),
                Apply(&[Expiry(moves::TAUNT)]),
                Apply(&[Expiry(moves::ENCORE)]),
                Apply(&[Expiry(moves::MAGNET_RISE)]),
                Apply(&[Expiry(moves::TELEKINESIS)]),
                Apply(&[Expiry(moves::HEAL_BLOCK)]),
                Apply(&[Expiry(moves::EMBARGO)]),
                Apply(&[Expiry(moves::YAWN)]),
                Apply(&[PerishCount]),
                Apply(&[PerishFaint]),
                Expire(ConditionScope::Sides),
                Expire(ConditionScope::Field),
                Apply(&[SpeedBoost, BadDreams, Orb]),
                Apply(&[Dynamax]),
            ],
        }
    }
}

impl Residual {
    /// In generations 1 and 2, these follow the Pokémon's own action.
    pub const AFTER_ACTION: [Self; 5] = [Self::Poison, Self::Burn, Self::LeechSeed, Self::Nightmare, Self::Curse];

    /// Returns the kind of effect whose line has the source `name`, without a prefix such as `item: `.
    #[inline]
    pub fn from_source(name: &str) -> Option<Self> {
        Some(match name {
            "Sandstorm" | "Hail" | "sandstorm" | "hail" => Self::WeatherDamage,
            "Rain Dish" | "Dry Skin" | "Ice Body" | "Solar Power" => Self::WeatherAbility,
            "Wish" => Self::Wish,
            "Grassy Terrain" => Self::GrassyTerrain,
            "Leftovers" | "Black Sludge" => Self::Item,
            "Aqua Ring" => Self::AquaRing,
            "Ingrain" => Self::Ingrain,
            "Leech Seed" => Self::LeechSeed,
            "psn" | "tox" | "Poison Heal" => Self::Poison,
            "brn" => Self::Burn,
            "Nightmare" => Self::Nightmare,
            "Curse" => Self::Curse,
            "Salt Cure" => Self::SaltCure,
            "Bad Dreams" => Self::BadDreams,
            "Flame Orb" | "Toxic Orb" => Self::Orb,
            _ => return None,
        })
    }
}

impl Predictor<'_> {
    pub fn predict_residual(&self, index: PokemonIndex, residual: Residual) -> Vec<Effect> {
        let generation = self.get_generation();
        let health = self.state[index].health;
        let heal_fraction = |divisor, source| {
            self.create_heal(index, self.divide_max_hp(index, divisor)).map(|effect| effect.with_source(source))
        };
        let damage_fraction = |divisor, source| self.create_damage(index, self.divide_max_hp(index, divisor), source);
        let has_volatile = |id| self.has_volatile(index, id);
        let effect = match residual {
            _ if health.hp == 0 => None,
            Residual::WeatherDamage => self.predict_weather_damage(index),
            Residual::WeatherAbility if generation >= 4 => self.predict_weather_ability(index),
            Residual::EarlyRainDish if generation == 3 => self.predict_weather_ability(index),
            Residual::Wish => self.predict_wish(index),
            Residual::GrassyTerrain if self.has_field_condition(moves::GRASSY_TERRAIN) => {
                let is_hidden = self.is_charging(index, &[moves::DIG, moves::DIVE, moves::FLY, moves::BOUNCE]);
                if self.is_grounded(index) && !is_hidden { heal_fraction(16, "Grassy Terrain") } else { None }
            }
            Residual::Item => match self.find_item(index) {
                Some(items::LEFTOVERS) => heal_fraction(16, "Leftovers"),
                Some(items::BLACK_SLUDGE) if self.has_type(index, types::POISON) => heal_fraction(16, "Black Sludge"),
                Some(items::BLACK_SLUDGE) => damage_fraction(8, "Black Sludge"),
                _ => None,
            },
            Residual::EarlyBerry if generation == 3 => return self.predict_healing_berry(index),
            Residual::AquaRing if has_volatile(moves::AQUA_RING) => heal_fraction(16, "Aqua Ring"),
            Residual::Ingrain if has_volatile(moves::INGRAIN) => heal_fraction(16, "Ingrain"),
            Residual::LeechSeed => return self.predict_leech_seed(index).unwrap_or_default(),
            Residual::Poison => self.predict_poison(index),
            Residual::Burn if health.status == Some(Status::Burn) => {
                let points = self.divide_max_hp(index, if (2..=6).contains(&generation) { 8 } else { 16 });
                let is_halved = self.find_ability(index) == Some(abilities::HEATPROOF);
                self.create_damage(index, if is_halved { points / 2 } else { points }, "burn")
            }
            Residual::Nightmare if has_volatile(moves::NIGHTMARE) => damage_fraction(4, "Nightmare"),
            Residual::Curse if has_volatile(moves::CURSE) => damage_fraction(4, "Curse"),
            Residual::Trap => self.predict_trap(index),
            Residual::SaltCure if has_volatile(moves::SALT_CURE) => {
                let is_weak = self.has_type(index, types::WATER) || self.has_type(index, types::STEEL);
                damage_fraction(if is_weak { 4 } else { 8 }, "Salt Cure")
            }
            Residual::Expiry(id) => return self.predict_volatile_expiry(index, id),
            Residual::PerishCount | Residual::PerishFaint => self.predict_perish_song_end(index, residual),
            Residual::SpeedBoost if self.find_ability(index) == Some(abilities::SPEED_BOOST) => {
                let is_new = self.find_record(index).is_some_and(|record| record.entry_turn == self.tracker.turn);
                return if is_new {
                    Vec::new()
                } else {
                    self.predict_ability_boost(index, abilities::SPEED_BOOST, SPEED_INDEX)
                };
            }
            Residual::BadDreams if self.find_ability(index) == Some(abilities::BAD_DREAMS) => {
                let foes = self.state.list_active_foes(index.side);
                let sleepers = foes.filter(|&foe| self.state[foe].health.status == Some(Status::Sleep));
                let effects =
                    sleepers.filter_map(|foe| self.create_damage(foe, self.divide_max_hp(foe, 8), "Bad Dreams"));
                return effects.map(|effect| effect.with_owner(index)).collect();
            }
            Residual::Orb => self.predict_orb(index),
            Residual::Dynamax => {
                let last_turn = self.find_record(index).and_then(|record| record.dynamax_last_turn);
                let is_due = last_turn.is_some_and(|last_turn| last_turn <= self.tracker.turn);
                is_due.then(|| Effect::for_pokemon(index, EventKey::Dynamax, false))
            }
            _ => None,
        };
        effect.into_iter().collect()
    }

    /// Returns `true` if the effects at the end of this turn will make the Pokémon faint.
    pub fn will_faint_from_residuals(&self, index: PokemonIndex) -> bool {
        let health = self.state[index].health;
        let mut hp = health.hp;
        let weather_ends = !self.predict_expiries(ConditionScope::Weather).is_empty();
        for &step in ResidualStep::list_steps(self.get_generation()) {
            let ResidualStep::Apply(residuals) = step else { continue };
            let residuals = residuals.iter().filter(|&&residual| !weather_ends || residual != Residual::WeatherDamage);
            let effects = residuals.flat_map(|&residual| {
                self.list_active_pokemon().flat_map(move |holder| self.predict_residual(holder, residual))
            });
            for effect in effects.filter(|effect| effect.subject == Some(index)) {
                hp = match (effect.key, effect.value) {
                    (EventKey::Damage, Points(points)) => hp.saturating_sub(points),
                    (EventKey::Heal, Points(points)) => hp.saturating_add(points).min(health.max_hp),
                    (EventKey::Faint, _) => 0,
                    _ => hp,
                };
                if hp == 0 {
                    return true;
                }
            }
        }
        false
    }

    fn is_charging(&self, index: PokemonIndex, candidates: &[MoveId]) -> bool {
        self.find_record(index).and_then(|record| record.charging_move).is_some_and(|id| candidates.contains(&id))
    }

    fn predict_weather_damage(&self, index: PokemonIndex) -> Option<Effect> {
        let weather = self.tracker.weather?.id;
        let (immune_types, immune_abilities, source): (&[_], &[_], _) = match weather {
            moves::SANDSTORM => (&[types::GROUND, types::ROCK, types::STEEL], &SAND_IMMUNE_ABILITIES, "sand"),
            moves::HAIL => (&[types::ICE], &HAIL_IMMUNE_ABILITIES, "hail"),
            _ => return None,
        };
        let may_be_suppressed = || {
            let suppressors = [abilities::CLOUD_NINE, abilities::AIR_LOCK];
            self.list_active_pokemon().any(|other| self.find_assumed_ability(other, &suppressors).is_some())
        };
        let is_immune = immune_types.iter().any(|&immune_type| self.has_type(index, immune_type))
            || self.find_assumed_ability(index, immune_abilities).is_some()
            || self.has_assumed_item(index, items::SAFETY_GOGGLES)
            || self.is_charging(index, &[moves::DIG, moves::DIVE])
            || may_be_suppressed();
        let divisor = if self.get_generation() <= 2 { 8 } else { 16 };
        if is_immune { None } else { self.create_damage(index, self.divide_max_hp(index, divisor), source) }
    }

    fn predict_weather_ability(&self, index: PokemonIndex) -> Option<Effect> {
        let ability = self.find_ability(index)?;
        let name = self.dex.get_name(ability);
        let heal_divisor = match (ability, self.find_weather()?) {
            (abilities::RAIN_DISH, moves::RAIN_DANCE) | (abilities::ICE_BODY, moves::HAIL | moves::SNOWSCAPE) => 16,
            (abilities::DRY_SKIN, moves::RAIN_DANCE) => 8,
            (abilities::DRY_SKIN | abilities::SOLAR_POWER, moves::SUNNY_DAY) => {
                return Some(self.create_damage(index, self.divide_max_hp(index, 8), name)?.with_owner(index));
            }
            _ => return None,
        };
        Some(self.create_heal(index, self.divide_max_hp(index, heal_divisor))?.with_source(name))
    }

    fn predict_wish(&self, index: PokemonIndex) -> Option<Effect> {
        let wish = self.find_record(index)?.wish.filter(|wish| wish.last_turn == self.tracker.turn)?;
        let points = self.divide_max_hp(if self.get_generation() >= 5 { wish.user } else { index }, 2);
        let tag = format_compact!("[wisher] {}", self.state[wish.user].name);
        Some(self.create_heal(index, points)?.with_source("move: Wish").with_tag(&tag))
    }

    fn predict_leech_seed(&self, index: PokemonIndex) -> Option<Vec<Effect>> {
        let recipient = self.find_volatile(index, moves::LEECH_SEED)?.source?.find_occupant(self.state)?;
        let points = self.divide_max_hp(index, if self.get_generation() == 1 { 16 } else { 8 });
        let damage = self.create_damage(index, points, "Leech Seed")?.with_owner(recipient);
        let gain = self.predict_drain(recipient, index, points.min(self.state[index].health.hp)).map(|gain| {
            let gain = if gain.key == EventKey::Heal { gain.with_silent_tag() } else { gain };
            gain.with_cause("Leech Seed")
        });
        Some([damage].into_iter().chain(gain).collect())
    }

    fn predict_poison(&self, index: PokemonIndex) -> Option<Effect> {
        let status = self.state[index].health.status?;
        let toxic_first_turn = match status {
            Status::Poison => None,
            Status::Toxic => self.find_record(index)?.toxic_first_turn,
            _ => return None,
        };
        if self.has_assumed_ability(index, abilities::POISON_HEAL) {
            self.find_ability(index)?;
            return Some(self.create_heal(index, self.divide_max_hp(index, 8))?.with_source("Poison Heal"));
        }
        let points = match toxic_first_turn {
            Some(first_turn) => {
                self.divide_max_hp(index, 16)
                    * (self.tracker.turn + 1).saturating_sub(first_turn).clamp(1, MAX_TOXIC_STAGE)
            }
            None => self.divide_max_hp(index, if self.get_generation() == 1 { 16 } else { 8 }),
        };
        Some(self.create_damage(index, points, "poison")?.with_cause(status.get_code()))
    }

    /// Predicts a trapping move's damage, or its end if its user has left or it has reached its maximum duration.
    fn predict_trap(&self, index: PokemonIndex) -> Option<Effect> {
        const TAG: &str = "[partiallytrapped]";
        let trap = self.list_volatiles(index).iter().find(|condition| condition.is_trap)?;
        let name = self.dex.get_name(trap.id);
        let end = Effect::for_pokemon(index, EventKey::End, name).with_argument(TAG);
        if trap.last_turn.is_some_and(|last_turn| last_turn <= self.tracker.turn) {
            return Some(end);
        }
        let Some(user) = trap.source.and_then(|source| source.find_occupant(self.state)) else {
            return Some(end.with_silent_tag());
        };
        let has_band = self.find_item(user) == Some(items::BINDING_BAND);
        let divisor = if self.get_generation() >= 6 { [8, 6] } else { [16, 8] }[usize::from(has_band)];
        Some(
            self.create_damage(index, self.divide_max_hp(index, divisor), &format_compact!("move: {name}"))?
                .with_tag(TAG),
        )
    }

    fn predict_perish_song_end(&self, index: PokemonIndex, residual: Residual) -> Option<Effect> {
        let count = self.find_volatile(index, moves::PERISH_SONG)?.last_turn?.saturating_sub(self.tracker.turn);
        let effect = match (residual, count) {
            (Residual::PerishCount, _) => {
                Effect::for_pokemon(index, EventKey::Start, format_compact!("perish{count}").as_str())
            }
            (_, 0) => Effect::for_pokemon(index, EventKey::Faint, true),
            _ => return None,
        };
        Some(effect.with_cause("Perish Song"))
    }

    fn predict_orb(&self, index: PokemonIndex) -> Option<Effect> {
        let item = self.find_item(index)?;
        let status = match item {
            items::FLAME_ORB => Status::Burn,
            items::TOXIC_ORB => Status::Toxic,
            _ => return None,
        };
        Some(self.predict_status(index, status, Some(index)).ok()?.with_source(self.dex.get_name(item)))
    }
}
