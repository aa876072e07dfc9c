//! Changes of stat stages, and the abilities, items and conditions that modify them.

use dexsmith_dex::{AbilityId, Boosts, abilities, items, moves};

use super::{
    effect::{Effect, EffectValue},
    predictor::Predictor,
};
use crate::{protocol::PokemonIndex, script::EventKey, state::MAX_STAGE};

pub(super) const ATTACK_INDEX: usize = 0;
pub(super) const DEFENSE_INDEX: usize = 1;
pub(super) const SPECIAL_ATTACK_INDEX: usize = 2;
const ACCURACY_INDEX: usize = 5;
pub(super) const EVASION_INDEX: usize = 6;

/// Abilities that prevent every stat drop by another Pokémon.
const DROP_BLOCKERS: [AbilityId; 3] = [abilities::CLEAR_BODY, abilities::WHITE_SMOKE, abilities::FULL_METAL_BODY];
/// Abilities that prevent Intimidate from generation 8.
const INTIMIDATE_BLOCKERS: [AbilityId; 4] =
    [abilities::INNER_FOCUS, abilities::OBLIVIOUS, abilities::OWN_TEMPO, abilities::SCRAPPY];

/// What changes the stages. This decides which failures the log shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BoostCause {
    /// A move's main effect, or Sticky Web.
    Primary,
    /// A secondary effect, or an attack's effect on its user.
    Secondary,
    Intimidate,
}

/// Changes to one Pokémon's stages, as pairs of a stat and a change.
pub(super) struct BoostRequest<'r> {
    pub target: PokemonIndex,
    /// The side of the Pokémon that causes the changes, unless that is the target.
    pub source_side: Option<usize>,
    pub changes: &'r [(usize, i8)],
    pub cause: BoostCause,
}

/// Applies `change` to `stages` up to the limit, and returns the effect.
fn apply_stage_change(target: PokemonIndex, stages: &mut Boosts, stat: usize, change: i8) -> Effect {
    let limit = MAX_STAGE as i8;
    let old_stage = stages[stat];
    stages[stat] = old_stage.saturating_add(change).clamp(-limit, limit);
    let value = EffectValue::Stages { stat, change: stages[stat] - old_stage, is_drop: change < 0 };
    Effect::for_pokemon(target, EventKey::Boost, value)
}

fn is_unchanged(effect: &Effect) -> bool {
    matches!(effect.value, EffectValue::Stages { change: 0, .. })
}

impl Predictor<'_> {
    pub(super) fn predict_boosts(&self, request: &BoostRequest<'_>) -> Vec<Effect> {
        let BoostRequest { target, source_side, changes, cause } = *request;
        let mut effects = Vec::new();
        if self.state[target].health.hp == 0 {
            return effects;
        }
        let multiplier = match self.find_defensive_ability(target, &[abilities::CONTRARY, abilities::SIMPLE]) {
            Some(abilities::CONTRARY) => -1,
            Some(_) if self.get_generation() >= 5 => 2,
            _ => 1,
        };
        let mut stages = self.state[target].stages;
        for &(stat, change) in changes {
            let mut new_stages = stages;
            let effect = apply_stage_change(target, &mut new_stages, stat, change.saturating_mul(multiplier));
            let is_lowered = new_stages[stat] < stages[stat];
            if is_lowered
                && source_side.is_some()
                && let Some(failure) = self.find_drop_failure(target, stat, cause)
            {
                if cause != BoostCause::Secondary && !effects.contains(&failure) {
                    effects.push(failure);
                }
                continue;
            }
            stages = new_stages;
            if cause != BoostCause::Secondary || !is_unchanged(&effect) {
                effects.push(effect);
            }
            if is_lowered && source_side.is_some_and(|side| !self.state.are_allies(side, target.side)) {
                let (ability, raised_stat) = match self.find_ability(target) {
                    Some(ability @ abilities::DEFIANT) => (ability, ATTACK_INDEX),
                    Some(ability @ abilities::COMPETITIVE) => (ability, SPECIAL_ATTACK_INDEX),
                    _ => continue,
                };
                let raise = apply_stage_change(target, &mut stages, raised_stat, 2);
                if !is_unchanged(&raise) {
                    effects.push(self.create_boost_announcement(target, ability));
                }
                effects.push(raise.with_cause(self.dex.get_name(ability)));
            }
        }
        effects
    }

    /// Predicts an ability that raises its holder's `stat` by one stage. There is no effect at the limit.
    pub(super) fn predict_ability_boost(&self, holder: PokemonIndex, ability: AbilityId, stat: usize) -> Vec<Effect> {
        let raise = apply_stage_change(holder, &mut { self.state[holder].stages }, stat, 1);
        if is_unchanged(&raise) {
            return Vec::new();
        }
        vec![self.create_boost_announcement(holder, ability), raise.with_cause(self.dex.get_name(ability))]
    }

    pub(super) fn create_boost_announcement(&self, holder: PokemonIndex, ability: AbilityId) -> Effect {
        Effect::for_pokemon(holder, EventKey::Ability, self.dex.get_name(ability)).with_argument("boost")
    }

    /// Returns the line for whatever stops another Pokémon from lowering `stat`.
    fn find_drop_failure(&self, target: PokemonIndex, stat: usize, cause: BoostCause) -> Option<Effect> {
        let failure = Effect::for_pokemon(target, EventKey::Fail, true).with_argument("unboost").with_owner(target);
        if self.find_item(target) == Some(items::CLEAR_AMULET) {
            return Some(failure.with_source(self.dex.get_name(items::CLEAR_AMULET)));
        }
        if self.find_side_condition(target.side, moves::MIST).is_some() {
            return Some(Effect::for_pokemon(target, EventKey::Activate, "move: Mist"));
        }
        if let Some(ability) = self.find_defensive_ability(target, &DROP_BLOCKERS) {
            return Some(failure.with_source(self.dex.get_name(ability)));
        }
        let (candidates, stat_name): (&[AbilityId], _) = match stat {
            ATTACK_INDEX => (&[abilities::HYPER_CUTTER], "Attack"),
            DEFENSE_INDEX => (&[abilities::BIG_PECKS], "Defense"),
            ACCURACY_INDEX => (&[abilities::KEEN_EYE, abilities::MINDS_EYE], "accuracy"),
            _ => return None,
        };
        let mut ability = self.find_defensive_ability(target, candidates);
        if cause == BoostCause::Intimidate && self.get_generation() >= 8 {
            ability = ability.or_else(|| self.find_defensive_ability(target, &INTIMIDATE_BLOCKERS));
        }
        Some(failure.with_argument(stat_name).with_source(self.dex.get_name(ability?)))
    }
}
