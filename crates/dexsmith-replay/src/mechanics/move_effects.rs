//! The guaranteed effects of a move, from its data.

use compact_str::format_compact;
use dexsmith_dex::{Move, MoveEffect, MoveEffectKind, abilities, items, moves, targets};

use super::{
    boosts::{BoostCause, BoostRequest},
    effect::Effect,
    move_use::MoveUse,
    predictor::Predictor,
};
use crate::{
    protocol::{BOOST_IDS, PokemonIndex, Status},
    script::EventKey,
};

/// A group of a move's effects. The variants are in the order in which they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EffectStage {
    Primary,
    User,
    SecondaryOnTarget,
    SecondaryOnUser,
}

impl EffectStage {
    fn from_effect(effect: &MoveEffect) -> Self {
        match (effect.is_secondary.is_set(), effect.is_on_user.is_set()) {
            (false, false) => Self::Primary,
            (false, true) => Self::User,
            (true, false) => Self::SecondaryOnTarget,
            (true, true) => Self::SecondaryOnUser,
        }
    }
}

/// Returns `fraction` of `points`, rounded down before generation 5 and to the nearest point from then on.
fn scale_points(points: u32, [numerator, denominator]: [u8; 2], generation: u8) -> u32 {
    let denominator = u64::from(denominator.max(1));
    let rounding = if generation >= 5 { denominator } else { 0 };
    ((2 * u64::from(points) * u64::from(numerator) + rounding) / (2 * denominator)) as u32
}

impl Predictor<'_> {
    /// Predicts the effects of one `stage` on `recipient`, which is the target that was hit or the user.
    pub fn predict_move_effects(&self, move_use: &MoveUse, stage: EffectStage, recipient: PokemonIndex) -> Vec<Effect> {
        let predictor = self.with_attacker(move_use.user);
        if stage == EffectStage::Primary
            && let Some(effects) = predictor.predict_special_move(move_use, recipient)
        {
            return effects;
        }
        let is_removed = match stage {
            EffectStage::Primary | EffectStage::User => false,
            EffectStage::SecondaryOnUser => self.is_boosted_by_sheer_force(move_use),
            EffectStage::SecondaryOnTarget => {
                self.is_boosted_by_sheer_force(move_use)
                    || self.find_item(recipient) == Some(items::COVERT_CLOAK)
                    || predictor.find_defensive_ability(recipient, &[abilities::SHIELD_DUST]).is_some()
            }
        };
        if is_removed || self.state[recipient].health.hp == 0 {
            return Vec::new();
        }
        let all_entries = self.tracker.list_move_effects(move_use.data.id).iter();
        let entries = all_entries.filter(|entry| !entry.is_random.is_set() && EffectStage::from_effect(entry) == stage);
        let changes: Vec<_> = entries.clone().filter_map(|entry| self.find_stage_change(entry)).collect();
        let is_status_move_effect = stage == EffectStage::Primary && !move_use.is_attack();
        let mut effects = predictor.predict_boosts(&BoostRequest {
            target: recipient,
            source_side: (recipient != move_use.user).then_some(move_use.user.side),
            changes: &changes,
            cause: if is_status_move_effect { BoostCause::Primary } else { BoostCause::Secondary },
        });
        for entry in entries {
            match predictor.predict_entry(move_use, entry, recipient) {
                Ok(entry_effects) => effects.extend(entry_effects),
                // The first failure ends a status move. Nothing shows it if the move had another effect.
                Err(failure) if is_status_move_effect && effects.is_empty() => return vec![*failure],
                Err(_) => {}
            }
        }
        effects
    }

    /// Returns the stat and the change of a `Boost` entry.
    pub fn find_stage_change(&self, entry: &MoveEffect) -> Option<(usize, i8)> {
        let name = self.tracker.get_effect_name(entry);
        Some((BOOST_IDS.iter().position(|&id| id == name)?, entry.stages))
    }

    /// Returns `Some(true)` if the move can change `stat` only on its user, and `Some(false)` if only on its target.
    pub fn changes_stat_of_user(&self, move_data: &Move, stat: usize) -> Option<bool> {
        let entries = self.tracker.list_move_effects(move_data.id).iter();
        let mut recipients = entries
            .filter(|entry| self.find_stage_change(entry).is_some_and(|(entry_stat, _)| entry_stat == stat))
            .map(|entry| entry.is_on_user.is_set() || move_data.target == targets::SELF);
        let is_user = recipients.next()?;
        recipients.all(|other| other == is_user).then_some(is_user)
    }

    pub(super) fn is_boosted_by_sheer_force(&self, move_use: &MoveUse) -> bool {
        self.find_ability(move_use.user) == Some(abilities::SHEER_FORCE)
            && move_use.data.traits.contains(dexsmith_dex::traits::SECONDARY)
    }

    /// Returns the effects of an entry that is not a stat change, or as the error the line for its failure.
    fn predict_entry(
        &self,
        move_use: &MoveUse,
        entry: &MoveEffect,
        recipient: PokemonIndex,
    ) -> Result<Vec<Effect>, Box<Effect>> {
        let name = self.tracker.get_effect_name(entry);
        let id = move_use.data.id;
        let create_effect = |key| Effect::for_pokemon(recipient, key, name);
        let effect = match entry.kind.to_option() {
            Some(MoveEffectKind::Status) if let Some(status) = Status::from_name(name) => {
                let effect = self.predict_status(recipient, status, Some(move_use.user))?;
                if status == Status::Sleep {
                    effect.with_source(&format_compact!("move: {}", self.dex.get_name(id)))
                } else {
                    effect
                }
            }
            Some(MoveEffectKind::Volatile) => {
                self.check_volatile(move_use, name, recipient)?;
                create_effect(EventKey::Start)
            }
            Some(MoveEffectKind::SingleTurn) => create_effect(EventKey::ThisTurn),
            Some(MoveEffectKind::SingleMove) => create_effect(EventKey::ThisMove),
            Some(MoveEffectKind::Recharge) => Effect::for_pokemon(recipient, EventKey::Recharge, true),
            Some(MoveEffectKind::Trap) if !self.list_volatiles(recipient).iter().any(|condition| condition.is_trap) => {
                let trap_name = format_compact!("move: {}", self.dex.get_name(id));
                Effect::for_pokemon(recipient, EventKey::Activate, trap_name.as_str()).with_owner(move_use.user)
            }
            Some(MoveEffectKind::Heal) => {
                let points = scale_points(self.divide_max_hp(recipient, 1), entry.fraction, self.get_generation());
                self.predict_recovery(recipient, points)?
            }
            Some(MoveEffectKind::ForceSwitch) if !move_use.is_attack() && !self.has_bench(recipient.side) => {
                return Err(Box::new(move_use.create_failure()));
            }
            Some(MoveEffectKind::Side) => return self.predict_side_condition(move_use, name, recipient),
            Some(MoveEffectKind::Weather) if self.state.weather == name && self.get_generation() >= 3 => {
                return Err(Box::new(move_use.create_failure()));
            }
            Some(MoveEffectKind::Weather) => Effect::new(EventKey::Weather, name),
            Some(MoveEffectKind::Field) if self.has_field_condition(id) => {
                if !matches!(id, moves::TRICK_ROOM | moves::WONDER_ROOM | moves::MAGIC_ROOM) {
                    return Err(Box::new(move_use.create_failure()));
                }
                return Ok(vec![Effect::new(EventKey::FieldEnd, self.tracker.get_end_name(id))]);
            }
            Some(MoveEffectKind::Field) => Effect::new(EventKey::Field, name),
            _ => return Ok(Vec::new()),
        };
        Ok(vec![if entry.names_user.is_set() { effect.with_owner(move_use.user) } else { effect }])
    }

    /// Returns the healing of a recovery move, or as the error the line for its failure at full HP.
    pub(super) fn predict_recovery(&self, recipient: PokemonIndex, points: u32) -> Result<Effect, Box<Effect>> {
        let create_failure = || Box::new(Effect::for_pokemon(recipient, EventKey::Fail, true).with_argument("heal"));
        self.create_heal(recipient, points).ok_or_else(create_failure)
    }

    /// Returns as the error the line for the failure of the volatile condition `name`.
    fn check_volatile(&self, move_use: &MoveUse, name: &str, recipient: PokemonIndex) -> Result<(), Box<Effect>> {
        let id = if name == "confusion" { moves::CONFUSION } else { move_use.data.id };
        let source = Some(move_use.user);
        let create_immunity =
            |ability| Effect::for_pokemon(recipient, EventKey::Immune, true).with_source(self.dex.get_name(ability));
        let status = self.state[recipient].health.status;
        let failure = match id {
            moves::CHARGE | moves::LASER_FOCUS => None,
            _ if self.has_volatile(recipient, id) => Some(move_use.create_failure()),
            moves::MAGNET_RISE if self.has_volatile(recipient, moves::INGRAIN) => Some(move_use.create_failure()),
            moves::NIGHTMARE if status != Some(Status::Sleep) => Some(move_use.create_failure()),
            moves::YAWN if status.is_some() => Some(move_use.create_failure()),
            moves::YAWN => {
                let protection = self.find_field_protection(recipient, true, source);
                let protection = protection.filter(|effect| effect.get_text() != "move: Misty Terrain");
                protection.or_else(|| self.find_preventing_ability(recipient, Status::Sleep).map(create_immunity))
            }
            moves::CONFUSION => self.find_field_protection(recipient, false, source).or_else(|| {
                let ability = self.find_defensive_ability(recipient, &[abilities::OWN_TEMPO])?;
                Some(create_immunity(ability).with_argument("confusion"))
            }),
            _ => None,
        };
        failure.map_or(Ok(()), |failure| Err(Box::new(failure)))
    }

    fn predict_side_condition(
        &self,
        move_use: &MoveUse,
        name: &str,
        recipient: PokemonIndex,
    ) -> Result<Vec<Effect>, Box<Effect>> {
        let id = self.dex.find_id(name.trim_start_matches("move: ")).unwrap_or(move_use.data.id);
        let max_layer_count = match id {
            moves::SPIKES if self.get_generation() >= 3 => 3,
            moves::TOXIC_SPIKES => 2,
            moves::AURORA_VEIL
                if !move_use.is_attack() && !matches!(self.find_weather(), Some(moves::HAIL | moves::SNOWSCAPE)) =>
            {
                0
            }
            _ => 1,
        };
        let is_on_foes = move_use.data.target == targets::FOESIDE;
        let is_affected = |&side: &usize| {
            if is_on_foes {
                !self.state.are_allies(side, move_use.user.side)
            } else {
                self.state.are_allies(side, recipient.side)
            }
        };
        let has_capacity = |&side: &usize| {
            self.find_side_condition(side, id).map_or(0, |condition| condition.layer_count) < max_layer_count
        };
        let sides = self.list_shared_sides().filter(is_affected).filter(has_capacity);
        let effects: Vec<_> = sides.map(|side| Effect::for_side(side, EventKey::SideStart, name)).collect();
        if effects.is_empty() { Err(Box::new(move_use.create_failure())) } else { Ok(effects) }
    }

    fn has_bench(&self, side: usize) -> bool {
        let side_state = &self.state.sides[side];
        side_state.team.len() > side_state.fainted_count + self.state.list_active_pokemon(side).count()
    }

    /// Returns the line for an Ingrain that keeps `target` from being forced to switch.
    pub fn predict_forced_switch_failure(&self, move_use: &MoveUse, target: PokemonIndex) -> Option<Effect> {
        self.tracker.find_move_effect(move_use.data.id, MoveEffectKind::ForceSwitch)?;
        let is_rooted = self.has_volatile(target, moves::INGRAIN)
            && self.has_bench(target.side)
            && [target, move_use.user].iter().all(|&index| self.state[index].health.hp > 0);
        is_rooted.then(|| Effect::for_pokemon(target, EventKey::Activate, "move: Ingrain"))
    }

    /// Predicts a move whose user has no foe on the field. Only a hazard has an effect then.
    pub fn predict_untargeted_move(&self, move_use: &MoveUse) -> Vec<Effect> {
        if move_use.affects_side_or_field() {
            self.predict_move_effects(move_use, EffectStage::Primary, move_use.user)
        } else if self.get_generation() <= 4 {
            vec![Effect::for_pokemon(move_use.user, EventKey::NoTarget, true)]
        } else {
            vec![move_use.create_failure()]
        }
    }

    /// Predicts what the user drains after it dealt `damage` to `target`.
    pub fn predict_move_drain(&self, move_use: &MoveUse, target: PokemonIndex, damage: u32) -> Option<Effect> {
        let entry = self.tracker.find_move_effect(move_use.data.id, MoveEffectKind::Drain)?;
        let effect =
            self.predict_drain(move_use.user, target, scale_points(damage, entry.fraction, self.get_generation()))?;
        Some(if effect.key == EventKey::Heal { effect.with_source("drain").with_owner(target) } else { effect })
    }

    /// Predicts the recoil after the user dealt `damage`.
    pub fn predict_recoil(&self, move_use: &MoveUse, damage: u32) -> Option<Effect> {
        let MoveUse { data, user } = *move_use;
        let generation = self.get_generation();
        let max_hp = self.divide_max_hp(user, 1);
        if data.id == moves::STRUGGLE && generation >= 4 {
            let recoil = Effect::for_pokemon(user, EventKey::Damage, scale_points(max_hp, [1, 4], generation));
            return (self.state[user].health.hp > 0).then(|| recoil.with_source("recoil"));
        }
        if matches!(data.id, moves::MIND_BLOWN | moves::STEEL_BEAM) {
            return Some(
                self.create_damage(user, max_hp.div_ceil(2), self.dex.get_name(data.id))?.with_cause("recoil"),
            );
        }
        let entry = self.tracker.find_move_effect(data.id, MoveEffectKind::Recoil)?;
        if data.id != moves::STRUGGLE && self.find_ability(user) == Some(abilities::ROCK_HEAD) {
            return None;
        }
        self.create_damage(user, scale_points(damage, entry.fraction, generation), "recoil")
    }

    /// Predicts the damage of a move such as High Jump Kick that did not hit. Before generation 5 it is calculated.
    pub fn predict_crash(&self, move_use: &MoveUse) -> Option<Effect> {
        self.tracker.find_move_effect(move_use.data.id, MoveEffectKind::Crash)?;
        if self.get_generation() < 5 {
            return None;
        }
        self.create_damage(move_use.user, self.divide_max_hp(move_use.user, 2), self.dex.get_name(move_use.data.id))
    }

    /// Predicts the faint of a move's user. `has_hit` is `true` if the move affected a target.
    pub fn predict_self_destruction(&self, move_use: &MoveUse, has_hit: bool) -> Option<Effect> {
        let entry = self.tracker.find_move_effect(move_use.data.id, MoveEffectKind::SelfDestruct)?;
        let is_unconditional = self.tracker.get_effect_name(entry) == "always";
        (is_unconditional || has_hit).then(|| Effect::for_pokemon(move_use.user, EventKey::Faint, true))
    }
}
