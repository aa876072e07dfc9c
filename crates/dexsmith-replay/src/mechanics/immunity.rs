//! What stops a move before it hits: Protect, types, abilities and Substitute.

use dexsmith_dex::{AbilityId, TypeId, abilities, categories, items, move_flags, moves, types};

use super::{
    boosts::{ATTACK_INDEX, SPECIAL_ATTACK_INDEX},
    effect::Effect,
    move_use::MoveUse,
    predictor::{Predictor, SPEED_INDEX},
};
use crate::{
    matchup::{Hit, Matchup, derive_move_type, get_chart_exponent, is_grounded, list_defensive_types},
    protocol::{Effectiveness, PokemonIndex},
    script::EventKey,
};

fn list_absorbing_abilities(move_type: TypeId, generation: u8) -> &'static [AbilityId] {
    match move_type {
        types::ELECTRIC if generation >= 5 => {
            &[abilities::VOLT_ABSORB, abilities::MOTOR_DRIVE, abilities::LIGHTNING_ROD]
        }
        types::ELECTRIC => &[abilities::VOLT_ABSORB, abilities::MOTOR_DRIVE],
        types::WATER if generation >= 5 => &[abilities::WATER_ABSORB, abilities::DRY_SKIN, abilities::STORM_DRAIN],
        types::WATER => &[abilities::WATER_ABSORB, abilities::DRY_SKIN],
        types::FIRE => &[abilities::FLASH_FIRE],
        types::GRASS => &[abilities::SAP_SIPPER],
        types::GROUND => &[abilities::EARTH_EATER],
        _ => &[],
    }
}

impl Predictor<'_> {
    /// Returns the effects that replace a move that cannot hit `target`, or no effects if it can.
    pub fn predict_avoidance(&self, move_use: &MoveUse, target: PokemonIndex) -> Vec<Effect> {
        if target == move_use.user || move_use.affects_side_or_field() {
            return Vec::new();
        }
        let predictor = self.with_attacker(move_use.user);
        let move_type =
            derive_move_type(&self.matchup, &move_use.data, Some(move_use.user), self.find_ability(move_use.user));
        // Generations 4 to 6 apply the type chart before Protect.
        let is_immune_first = (4..=6).contains(&self.get_generation())
            && (move_use.is_attack() || move_use.data.id == moves::THUNDER_WAVE)
            && (predictor.is_immune(move_use, move_type, target)
                || predictor.find_blocking_ability(move_use, move_type, target) == Some(abilities::LEVITATE));
        if !is_immune_first && predictor.is_protected(move_use, target) {
            let protection = if self.get_generation() <= 4 {
                Effect::for_pokemon(target, EventKey::Activate, "Protect")
            } else {
                Effect::for_pokemon(target, EventKey::Protected, true)
            };
            return vec![protection];
        }
        if !is_immune_first
            && let Some(effects) =
                move_type.and_then(|move_type| predictor.predict_absorption(move_use, move_type, target))
        {
            return effects;
        }
        let immunity = Effect::for_pokemon(target, EventKey::Immune, true);
        let is_ability_shown = |ability| match ability {
            abilities::LEVITATE => self.get_generation() >= 4,
            _ => !is_immune_first,
        };
        if let Some(ability) = predictor.find_blocking_ability(move_use, move_type, target) {
            if !is_ability_shown(ability) {
                return vec![immunity];
            }
            vec![immunity.with_source(self.dex.get_name(ability))]
        } else if predictor.is_immune(move_use, move_type, target) {
            vec![immunity]
        } else if move_use.data.category == categories::STATUS && self.hits_substitute(move_use, target) {
            vec![Effect::for_pokemon(move_use.user, EventKey::Fail, true)]
        } else {
            Vec::new()
        }
    }

    /// Returns `true` if `target` has a Substitute that the move does not bypass.
    pub fn hits_substitute(&self, move_use: &MoveUse, target: PokemonIndex) -> bool {
        target != move_use.user
            && self.has_volatile(target, moves::SUBSTITUTE)
            && !move_use.data.flags.contains(move_flags::BYPASSSUB)
            && !(self.get_generation() >= 6 && self.has_assumed_ability(move_use.user, abilities::INFILTRATOR))
    }

    /// Returns `true` if the Magic Bounce of `target` reflects the move.
    pub fn is_reflected(&self, move_use: &MoveUse, target: PokemonIndex) -> bool {
        target != move_use.user
            && move_use.data.flags.contains(move_flags::REFLECTABLE)
            && !self.is_protected(move_use, target)
            && self.with_attacker(move_use.user).find_defensive_ability(target, &[abilities::MAGIC_BOUNCE]).is_some()
    }

    /// Returns the effectiveness of a hit, or `None` if the move has none or the script does not decide it.
    pub fn find_effectiveness(&self, move_use: &MoveUse, target: PokemonIndex) -> Option<Effectiveness> {
        match self.derive_hit_matchup(move_use, target) {
            Matchup::Known(effectiveness) if self.matchup.uses_type_chart(Some(&move_use.data), None) => {
                Some(effectiveness)
            }
            _ => None,
        }
    }

    fn derive_hit_matchup(&self, move_use: &MoveUse, target: PokemonIndex) -> Matchup {
        let user = Some(move_use.user);
        self.matchup.derive_matchup(&Hit {
            move_data: Some(&move_use.data),
            stated_type: None,
            user,
            target,
            is_absorbed: false,
        })
    }

    fn is_protected(&self, move_use: &MoveUse, target: PokemonIndex) -> bool {
        let Some((turn, protecting_move)) = self.find_record(target).and_then(|record| record.protection) else {
            return false;
        };
        let blocks_only_attacks = matches!(
            protecting_move,
            moves::KINGS_SHIELD | moves::OBSTRUCT | moves::SILK_TRAP | moves::BURNING_BULWARK
        );
        turn == self.tracker.turn
            && move_use.data.flags.contains(move_flags::PROTECT)
            && !(blocks_only_attacks && move_use.data.category == categories::STATUS)
    }

    fn predict_absorption(&self, move_use: &MoveUse, move_type: TypeId, target: PokemonIndex) -> Option<Vec<Effect>> {
        let generation = self.get_generation();
        let ability = self.find_defensive_ability(target, list_absorbing_abilities(move_type, generation))?;
        let name = self.dex.get_name(ability);
        let mut effects = match ability {
            abilities::VOLT_ABSORB if generation == 3 && move_use.data.id == moves::THUNDER_WAVE => return None,
            abilities::FLASH_FIRE if self.find_record(target).is_some_and(|record| record.has_flash_fire) => Vec::new(),
            abilities::FLASH_FIRE => vec![Effect::for_pokemon(target, EventKey::Start, "ability: Flash Fire")],
            abilities::MOTOR_DRIVE => self.predict_ability_boost(target, ability, SPEED_INDEX),
            abilities::SAP_SIPPER => self.predict_ability_boost(target, ability, ATTACK_INDEX),
            abilities::LIGHTNING_ROD | abilities::STORM_DRAIN => {
                self.predict_ability_boost(target, ability, SPECIAL_ATTACK_INDEX)
            }
            _ => {
                let heal = self.create_heal(target, self.divide_max_hp(target, 4));
                heal.map(|heal| heal.with_source(name).with_owner(move_use.user)).into_iter().collect()
            }
        };
        if effects.is_empty() {
            effects.push(Effect::for_pokemon(target, EventKey::Immune, true).with_source(name));
        }
        Some(effects)
    }

    fn find_blocking_ability(
        &self,
        move_use: &MoveUse,
        move_type: Option<TypeId>,
        target: PokemonIndex,
    ) -> Option<AbilityId> {
        let data = &move_use.data;
        let is_attack = data.category != categories::STATUS;
        let is_powder = data.flags.contains(move_flags::POWDER) && self.get_generation() >= 6;
        let is_ground_attack = is_attack && move_type == Some(types::GROUND) && data.id != moves::THOUSAND_ARROWS;
        let is_not_super_effective =
            || self.find_effectiveness(move_use, target).is_some_and(|result| result != Effectiveness::Super);
        let ability = self.find_ability(target)?;
        let is_blocked = match ability {
            abilities::SOUNDPROOF => data.flags.contains(move_flags::SOUND),
            abilities::BULLETPROOF => data.flags.contains(move_flags::BULLET),
            abilities::GOOD_AS_GOLD => !is_attack,
            abilities::OVERCOAT => is_powder && !self.has_type(target, types::GRASS),
            abilities::LEVITATE => {
                is_ground_attack && !is_grounded(&self.matchup, target) && !self.has_type(target, types::FLYING)
            }
            abilities::WONDER_GUARD => is_attack && is_not_super_effective(),
            _ => false,
        };
        if is_blocked { self.find_defensive_ability(target, &[ability]) } else { None }
    }

    fn is_immune(&self, move_use: &MoveUse, move_type: Option<TypeId>, target: PokemonIndex) -> bool {
        let data = &move_use.data;
        let generation = self.get_generation();
        if data.category != categories::STATUS {
            let is_airborne = self.find_item(target) == Some(items::AIR_BALLOON)
                || self.has_volatile(target, moves::MAGNET_RISE)
                || self.has_volatile(target, moves::TELEKINESIS);
            let is_ground_attack = move_type == Some(types::GROUND) && data.id != moves::THOUSAND_ARROWS;
            let ignores_types = data.id == moves::STRUGGLE || data.flags.contains(move_flags::FUTUREMOVE);
            return (is_ground_attack && is_airborne && !is_grounded(&self.matchup, target))
                || (!ignores_types && matches!(self.derive_hit_matchup(move_use, target), Matchup::Immune(_)));
        }
        let uses_chart = data.id == moves::THUNDER_WAVE || (data.id == moves::GLARE && (2..=3).contains(&generation));
        let is_chart_immune =
            |defending_type| get_chart_exponent(&self.matchup, data.move_type, defending_type).is_none();
        let is_grass_immune =
            data.id == moves::LEECH_SEED || (data.flags.contains(move_flags::POWDER) && generation >= 6);
        let is_dark_immune = generation >= 7
            && self.find_ability(move_use.user) == Some(abilities::PRANKSTER)
            && !self.state.are_allies(move_use.user.side, target.side);
        (uses_chart && list_defensive_types(&self.matchup, target).into_iter().any(is_chart_immune))
            || (is_grass_immune && self.has_type(target, types::GRASS))
            || (is_dark_immune && self.has_type(target, types::DARK))
    }
}
