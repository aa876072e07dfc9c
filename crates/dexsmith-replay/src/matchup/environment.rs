//! Which Pokémon the weather and the ground affect.

use dexsmith_dex::{TypeId, abilities, items, types};
use smallvec::SmallVec;

use super::MatchupContext;
use crate::{
    protocol::{PokemonIndex, to_effect_id},
    state::{FieldConditions, Volatiles},
};

/// Cloud Nine and Air Lock announce themselves, so only a known ability counts.
pub(crate) fn is_weather_suppressed(context: &MatchupContext<'_>) -> bool {
    let MatchupContext { state, dex, .. } = *context;
    let mut active_pokemon = state.list_active_pokemon(0).chain(state.list_active_pokemon(1));
    active_pokemon.any(|index| state.has_any_ability(index, &[abilities::CLOUD_NINE, abilities::AIR_LOCK], dex))
}

pub(super) fn has_strong_winds(context: &MatchupContext<'_>) -> bool {
    !context.state.weather.is_empty()
        && to_effect_id(&context.state.weather) == "deltastream"
        && !is_weather_suppressed(context)
}

/// Returns the Pokémon's current types, without Flying during the turn in which it used Roost.
pub(crate) fn list_defensive_types(context: &MatchupContext<'_>, index: PokemonIndex) -> SmallVec<TypeId, 4> {
    let pokemon = &context.state[index];
    let mut current_types = context.state.list_types(index, context.dex);
    if pokemon.volatiles.contains(Volatiles::ROOST) && pokemon.tera_type.is_none() {
        current_types.retain(|current_type| *current_type != types::FLYING);
        if current_types.is_empty() && context.state.get_generation() >= 5 {
            current_types.push(types::NORMAL);
        }
    }
    current_types
}

/// Returns `true` under Gravity, Smack Down or Ingrain.
pub(super) fn is_forced_to_ground(context: &MatchupContext<'_>, index: PokemonIndex) -> bool {
    let volatiles = context.state[index].volatiles;
    context.state.field.contains(FieldConditions::GRAVITY)
        || volatiles.contains(Volatiles::SMACK_DOWN)
        || (volatiles.contains(Volatiles::INGRAIN) && context.state.get_generation() >= 4)
}

/// Returns `true` if terrain affects the Pokémon.
pub(crate) fn is_grounded(context: &MatchupContext<'_>, index: PokemonIndex) -> bool {
    let MatchupContext { state, dex, .. } = *context;
    let item = state.get_effective_item(index, dex);
    let is_airborne = list_defensive_types(context, index).contains(&types::FLYING)
        || state.has_any_ability(index, &[abilities::LEVITATE, abilities::EELEVATE], dex)
        || state[index].volatiles.intersects(Volatiles::MAGNET_RISE | Volatiles::TELEKINESIS)
        || item == Some(items::AIR_BALLOON);
    !is_airborne || item == Some(items::IRON_BALL) || is_forced_to_ground(context, index)
}
