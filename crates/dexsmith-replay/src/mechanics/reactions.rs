//! Abilities and items that react to a hit, a faint, low HP or a status.

use dexsmith_dex::{ItemId, abilities, items, move_flags, moves};

use super::{boosts::ATTACK_INDEX, effect::Effect, move_use::MoveUse, predictor::Predictor};
use crate::{
    protocol::{PokemonIndex, Status},
    script::EventKey,
};

fn cures_status(berry: ItemId, status: Status) -> bool {
    let specific_berry = match status {
        Status::Burn => items::RAWST_BERRY,
        Status::Paralysis => items::CHERI_BERRY,
        Status::Poison | Status::Toxic => items::PECHA_BERRY,
        Status::Sleep => items::CHESTO_BERRY,
        Status::Freeze => items::ASPEAR_BERRY,
    };
    berry == items::LUM_BERRY || berry == specific_berry
}

impl Predictor<'_> {
    /// Predicts the reactions of `target` to one hit.
    pub fn predict_hit_reactions(&self, move_use: &MoveUse, target: PokemonIndex) -> Vec<Effect> {
        let user = move_use.user;
        let makes_contact = move_use.data.flags.contains(move_flags::CONTACT)
            && self.find_item(user) != Some(items::PROTECTIVE_PADS)
            && self.find_ability(user) != Some(abilities::LONG_REACH);
        let create_contact_damage = |divisor, source| {
            let damage = self.create_damage(user, self.divide_max_hp(user, divisor), source)?;
            makes_contact.then(|| damage.with_owner(target))
        };
        let mut effects = Vec::new();
        if let Some(ability @ (abilities::ROUGH_SKIN | abilities::IRON_BARBS)) = self.find_ability(target) {
            effects.extend(create_contact_damage(
                if self.get_generation() == 3 { 16 } else { 8 },
                self.dex.get_name(ability),
            ));
        }
        if self.find_item(target) == Some(items::ROCKY_HELMET) {
            effects.extend(create_contact_damage(6, self.dex.get_name(items::ROCKY_HELMET)));
        }
        effects.extend(self.predict_balloon_loss(target));
        effects
    }

    /// Returns `true` if `target` can have an effect between the hits of a move.
    pub fn reacts_between_hits(&self, move_use: &MoveUse, target: PokemonIndex) -> bool {
        matches!(self.find_item(target), Some(items::SITRUS_BERRY | items::ORAN_BERRY))
            || !self.predict_hit_reactions(move_use, target).is_empty()
    }

    /// Returns the line for a hit on the Substitute of `target`.
    pub fn predict_substitute_hit(&self, target: PokemonIndex, is_broken: bool) -> Effect {
        if is_broken {
            return Effect::for_pokemon(target, EventKey::End, "Substitute");
        }
        let name = if self.get_generation() >= 6 { "move: Substitute" } else { "Substitute" };
        Effect::for_pokemon(target, EventKey::Activate, name).with_tag("[damage]")
    }

    pub fn predict_balloon_loss(&self, target: PokemonIndex) -> Option<Effect> {
        let has_balloon = self.find_item(target) == Some(items::AIR_BALLOON);
        has_balloon.then(|| Effect::for_pokemon(target, EventKey::LoseItem, self.dex.get_name(items::AIR_BALLOON)))
    }

    /// Returns the line for a Sturdy or a Focus Sash that would leave `target` with 1 HP after a lethal hit.
    pub fn predict_survival(&self, user: PokemonIndex, target: PokemonIndex) -> Option<Effect> {
        let health = self.state[target].health;
        let has_sturdy = self.with_attacker(user).find_defensive_ability(target, &[abilities::STURDY]).is_some();
        if health.hp < health.max_hp {
            None
        } else if has_sturdy && self.get_generation() >= 5 {
            Some(Effect::for_pokemon(target, EventKey::Ability, self.dex.get_name(abilities::STURDY)))
        } else {
            let has_sash = self.find_item(target) == Some(items::FOCUS_SASH);
            has_sash.then(|| Effect::for_pokemon(target, EventKey::LoseItem, self.dex.get_name(items::FOCUS_SASH)))
        }
    }

    /// Returns the HP that `recipient` drains from `target`, or the damage from its Liquid Ooze.
    pub(super) fn predict_drain(&self, recipient: PokemonIndex, target: PokemonIndex, points: u32) -> Option<Effect> {
        if self.find_ability(target) == Some(abilities::LIQUID_OOZE) {
            return Some(
                self.create_damage(recipient, points, self.dex.get_name(abilities::LIQUID_OOZE))?.with_owner(target),
            );
        }
        self.create_heal(recipient, points)
    }

    /// Predicts the Life Orb's damage after an attack that hit.
    pub fn predict_life_orb(&self, move_use: &MoveUse) -> Option<Effect> {
        if self.find_item(move_use.user) != Some(items::LIFE_ORB) || self.is_boosted_by_sheer_force(move_use) {
            return None;
        }
        self.create_damage(move_use.user, self.divide_max_hp(move_use.user, 10), self.dex.get_name(items::LIFE_ORB))
    }

    /// Predicts the ability of a Pokémon whose attack made a target faint.
    pub fn predict_knockout_ability(&self, user: PokemonIndex) -> Vec<Effect> {
        match self.find_ability(user) {
            Some(abilities::MOXIE) if self.state[user].health.hp > 0 => {
                self.predict_ability_boost(user, abilities::MOXIE, ATTACK_INDEX)
            }
            _ => Vec::new(),
        }
    }

    /// Predicts a berry that the Pokémon eats now.
    pub fn predict_berry(&self, index: PokemonIndex) -> Vec<Effect> {
        let Some(item) = self.find_item(index) else { return Vec::new() };
        let cures = self.list_cures(index, item);
        if !cures.is_empty() {
            self.prepend_eating(index, item, cures)
        } else if self.get_generation() >= 4 {
            self.predict_healing_berry(index)
        } else {
            Vec::new()
        }
    }

    pub(super) fn predict_healing_berry(&self, index: PokemonIndex) -> Vec<Effect> {
        let health = self.state[index].health;
        match self.find_item(index) {
            Some(item) if health.hp <= health.max_hp / 2 => {
                self.prepend_eating(index, item, self.predict_berry_heal(index, item).into_iter().collect())
            }
            _ => Vec::new(),
        }
    }

    /// Predicts what `berry` does once the Pokémon has eaten it.
    pub fn predict_berry_effects(&self, index: PokemonIndex, berry: ItemId) -> Vec<Effect> {
        self.list_cures(index, berry).into_iter().chain(self.predict_berry_heal(index, berry)).collect()
    }

    fn prepend_eating(&self, index: PokemonIndex, berry: ItemId, effects: Vec<Effect>) -> Vec<Effect> {
        let is_unnerved =
            || self.state.list_active_foes(index.side).any(|foe| self.find_ability(foe) == Some(abilities::UNNERVE));
        if effects.is_empty() || self.state[index].health.hp == 0 || is_unnerved() {
            return Vec::new();
        }
        let name = self.dex.get_name(berry);
        let eating = Effect::for_pokemon(index, EventKey::Eat, name);
        [eating].into_iter().chain(effects).map(|effect| effect.with_cause(name)).collect()
    }

    fn predict_berry_heal(&self, index: PokemonIndex, berry: ItemId) -> Option<Effect> {
        let points = match berry {
            items::ORAN_BERRY => 10,
            items::SITRUS_BERRY if self.get_generation() == 3 => 30,
            items::SITRUS_BERRY => self.divide_max_hp(index, 4),
            _ => return None,
        };
        Some(self.create_heal(index, points)?.with_source(self.dex.get_name(berry)))
    }

    fn list_cures(&self, index: PokemonIndex, berry: ItemId) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.state[index].health.status.is_some_and(|status| cures_status(berry, status)) {
            effects.push(Effect::for_pokemon(index, EventKey::Cure, true));
        }
        if matches!(berry, items::LUM_BERRY | items::PERSIM_BERRY) && self.has_volatile(index, moves::CONFUSION) {
            effects.push(Effect::for_pokemon(index, EventKey::End, "confusion"));
        }
        effects
    }

    pub fn predict_white_herb(&self, index: PokemonIndex) -> Vec<Effect> {
        if self.find_item(index) != Some(items::WHITE_HERB) || self.state[index].stages.iter().all(|&stage| stage >= 0)
        {
            return Vec::new();
        }
        let name = self.dex.get_name(items::WHITE_HERB);
        vec![
            Effect::for_pokemon(index, EventKey::LoseItem, name),
            Effect::for_pokemon(index, EventKey::ClearDrops, true).with_silent_tag().with_cause(name),
        ]
    }
}
