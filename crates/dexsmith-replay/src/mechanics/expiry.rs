//! The end of conditions that last for a known number of turns.

use dexsmith_dex::{MoveId, moves};

use super::{effect::Effect, predictor::Predictor, tracker::Condition};
use crate::{
    protocol::{PokemonIndex, Status, Weather},
    script::EventKey,
};

/// The order in which conditions of one scope end in the same turn.
const EXPIRY_ORDER: [MoveId; 19] = [
    moves::REFLECT,
    moves::LIGHT_SCREEN,
    moves::SAFEGUARD,
    moves::MIST,
    moves::TAILWIND,
    moves::LUCKY_CHANT,
    moves::TRICK_ROOM,
    moves::GRAVITY,
    moves::WATER_SPORT,
    moves::MUD_SPORT,
    moves::WONDER_ROOM,
    moves::MAGIC_ROOM,
    moves::TAUNT,
    moves::ENCORE,
    moves::MAGNET_RISE,
    moves::TELEKINESIS,
    moves::HEAL_BLOCK,
    moves::EMBARGO,
    moves::YAWN,
];

/// What a condition applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConditionScope {
    Weather,
    Sides,
    Field,
}

impl Predictor<'_> {
    /// Returns the line that ends each condition of `scope` whose last turn is the current one, or an earlier one.
    pub fn predict_expiries(&self, scope: ConditionScope) -> Vec<Effect> {
        self.list_expiries(scope, |last_turn| last_turn <= self.tracker.turn)
    }

    /// Returns the line that ends each condition of `scope` whose last turn satisfies `is_due`.
    #[inline]
    pub fn list_expiries(&self, scope: ConditionScope, is_due: impl Fn(u32) -> bool) -> Vec<Effect> {
        let is_expiring = |condition: &&Condition| condition.last_turn.is_some_and(&is_due);
        let mut expiries = Vec::new();
        match scope {
            ConditionScope::Weather => {
                for weather in self.tracker.weather.iter().filter(is_expiring) {
                    expiries.push((weather.id, Effect::new(EventKey::Weather, Weather::NONE)));
                }
            }
            ConditionScope::Field => {
                for &Condition { id, .. } in self.tracker.field.iter().filter(is_expiring) {
                    expiries.push((id, Effect::new(EventKey::FieldEnd, self.tracker.get_end_name(id))));
                }
            }
            ConditionScope::Sides => {
                for side in self.list_shared_sides() {
                    for &Condition { id, .. } in
                        self.tracker.get_side_conditions(side, self.state).iter().filter(is_expiring)
                    {
                        expiries.push((id, Effect::for_side(side, EventKey::SideEnd, self.tracker.get_end_name(id))));
                    }
                }
            }
        }
        self.sort_expiries(expiries)
    }

    /// Lists one side of each group of allies.
    pub(super) fn list_shared_sides(&self) -> impl Iterator<Item = usize> {
        self.state.list_sides().filter(|&side| !(0..side).any(|earlier_side| self.state.are_allies(earlier_side, side)))
    }

    #[inline]
    fn sort_expiries(&self, mut expiries: Vec<(MoveId, Effect)>) -> Vec<Effect> {
        expiries.retain(|(_, effect)| !effect.get_text().is_empty());
        let is_mist_earlier = self.get_generation() <= 4;
        let get_rank_id = |id| match id {
            moves::MIST if is_mist_earlier => moves::SAFEGUARD,
            moves::SAFEGUARD if is_mist_earlier => moves::MIST,
            _ => id,
        };
        expiries.sort_by_key(|&(id, _)| {
            EXPIRY_ORDER.iter().position(|&other_id| other_id == get_rank_id(id)).unwrap_or(usize::MAX)
        });
        expiries.into_iter().map(|(id, effect)| effect.with_cause(self.dex.get_name(id))).collect()
    }

    /// Predicts the end of the volatile condition `id`.
    pub(super) fn predict_volatile_expiry(&self, index: PokemonIndex, id: MoveId) -> Vec<Effect> {
        let last_turn = self.find_volatile(index, id).and_then(|condition| condition.last_turn);
        if last_turn.is_none_or(|last_turn| last_turn > self.tracker.turn) {
            return Vec::new();
        }
        let create_end = |name: &str| Effect::for_pokemon(index, EventKey::End, name);
        match (id, self.tracker.get_end_name(id)) {
            (moves::YAWN, _) => {
                // Only a terrain shows that it prevents the sleep.
                let sleep = match self.predict_status(index, Status::Sleep, Some(index)) {
                    Ok(sleep) => Some(sleep),
                    Err(failure) => (failure.key == EventKey::Activate).then_some(*failure),
                };
                let effects = [create_end("move: Yawn").with_silent_tag()].into_iter().chain(sleep);
                effects.map(|effect| effect.with_cause(self.dex.get_name(id))).collect()
            }
            (moves::TAUNT, "") => vec![create_end("move: Taunt").with_silent_tag()],
            (_, "") => Vec::new(),
            (_, name) => vec![create_end(name)],
        }
    }
}
