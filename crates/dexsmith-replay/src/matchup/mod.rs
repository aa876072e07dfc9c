//! Derivation of a move's effectiveness from the battle state.

mod effectiveness;
mod environment;
mod move_type;

use dexsmith_dex::{AbilityId, Dex, Move, MoveId, TypeId, abilities, categories, moves};

pub(crate) use self::{
    effectiveness::{MOLD_BREAKERS, get_chart_exponent},
    environment::{is_grounded, is_weather_suppressed, list_defensive_types},
    move_type::derive_move_type,
};
use crate::{
    protocol::{Effectiveness, PokemonIndex},
    state::BattleState,
};

/// Moves whose damage ignores the type chart in every generation.
const FIXED_DAMAGE_MOVES: [MoveId; 16] = [
    moves::BIDE,
    moves::COMEUPPANCE,
    moves::COUNTER,
    moves::DRAGON_RAGE,
    moves::ENDEAVOR,
    moves::FINAL_GAMBIT,
    moves::GUARDIAN_OF_ALOLA,
    moves::METAL_BURST,
    moves::MIRROR_COAT,
    moves::NATURES_MADNESS,
    moves::NIGHT_SHADE,
    moves::PSYWAVE,
    moves::RUINATION,
    moves::SEISMIC_TOSS,
    moves::SONIC_BOOM,
    moves::SUPER_FANG,
];

/// The result of deriving a hit's effectiveness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matchup {
    Known(Effectiveness),
    /// The target is immune to moves of this type.
    Immune(TypeId),
    /// The result depends on the user's ability, which the script does not give.
    UnknownAbility,
    /// The script does not give what decides the move's type.
    UnknownType,
}

/// One use of a move against one target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit<'a> {
    /// `None` if no game has the move.
    pub move_data: Option<&'a Move>,
    /// The event's `type`, which overrides the derived type.
    pub stated_type: Option<TypeId>,
    pub user: Option<PokemonIndex>,
    pub target: PokemonIndex,
    /// The target loses no HP, as when Disguise absorbs the hit.
    pub is_absorbed: bool,
}

/// The state and the rules that decide effectiveness.
#[derive(Clone, Copy)]
pub(crate) struct MatchupContext<'a> {
    pub state: &'a BattleState,
    pub dex: &'a Dex,
    pub is_inverse: bool,
    /// An imported script states `effective` wherever an unknown ability or type changed the result.
    pub is_imported: bool,
}

impl MatchupContext<'_> {
    /// Returns `true` if the move's damage depends on the type chart. A move that no game has needs `stated_type`.
    pub fn uses_type_chart(&self, move_data: Option<&Move>, stated_type: Option<TypeId>) -> bool {
        let Some(move_data) = move_data else { return stated_type.is_some() };
        match move_data.id {
            moves::STRUGGLE => self.state.get_generation() == 1,
            moves::BEAT_UP | moves::FUTURE_SIGHT | moves::DOOM_DESIRE => self.state.get_generation() > 4,
            id => {
                move_data.category != categories::STATUS
                    && !move_data.is_ohko.is_set()
                    && !FIXED_DAMAGE_MOVES.contains(&id)
            }
        }
    }

    /// Derives the effectiveness of a hit that dealt damage, for every ability that the user may have.
    pub fn derive_matchup(&self, hit: &Hit<'_>) -> Matchup {
        let candidates = hit.user.map(|user| self.state.list_possible_abilities(user, self.dex)).unwrap_or_default();
        let default_matchup = self.derive_with_ability(hit, None);
        let mut result = None;
        for &ability in &candidates {
            let matchup = if can_change_matchup(ability) {
                self.derive_with_ability(hit, Some(ability))
            } else {
                default_matchup
            };
            result = Some(match (result, matchup) {
                // The hit dealt damage, which excludes an ability that would leave the target immune.
                (None | Some(Matchup::Immune(_)), _) => matchup,
                (Some(previous), _) if previous == matchup || matches!(matchup, Matchup::Immune(_)) => previous,
                _ => Matchup::UnknownAbility,
            });
        }
        match result.unwrap_or(default_matchup) {
            Matchup::UnknownAbility if self.is_imported => default_matchup,
            matchup => matchup,
        }
    }

    fn derive_with_ability(&self, hit: &Hit<'_>, ability: Option<AbilityId>) -> Matchup {
        let move_type =
            hit.stated_type.or_else(|| move_type::derive_move_type(self, hit.move_data?, hit.user, ability));
        match move_type {
            Some(move_type) => effectiveness::compute_matchup(self, hit, move_type, ability),
            None => Matchup::UnknownType,
        }
    }
}

fn can_change_matchup(ability: AbilityId) -> bool {
    matches!(ability, abilities::SCRAPPY | abilities::MINDS_EYE | abilities::NORMALIZE | abilities::LIQUID_VOICE)
        || move_type::get_converted_type(ability).is_some()
}
