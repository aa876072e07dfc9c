//! The type that a move has when it is used.

use dexsmith_dex::{AbilityId, Item, Move, MoveId, TypeId, abilities, items, move_flags, moves, species, types};

use super::{
    MatchupContext,
    environment::{is_grounded, is_weather_suppressed},
};
use crate::{
    protocol::{PokemonIndex, to_effect_id},
    state::{FieldConditions, Volatiles},
};

/// Moves that choose their own type, which Pixilate and similar abilities do not change.
const SELF_TYPED_MOVES: [MoveId; 7] = [
    moves::JUDGMENT,
    moves::MULTI_ATTACK,
    moves::NATURAL_GIFT,
    moves::REVELATION_DANCE,
    moves::TECHNO_BLAST,
    moves::TERRAIN_PULSE,
    moves::WEATHER_BALL,
];

/// Returns the type that `ability` gives to Normal moves.
pub(super) fn get_converted_type(ability: AbilityId) -> Option<TypeId> {
    match ability {
        abilities::AERILATE => Some(types::FLYING),
        abilities::DRAGONIZE => Some(types::DRAGON),
        abilities::GALVANIZE => Some(types::ELECTRIC),
        abilities::PIXILATE => Some(types::FAIRY),
        abilities::REFRIGERATE => Some(types::ICE),
        _ => None,
    }
}

/// Returns the type of a move whose user has `ability`, or `None` if the state does not decide it.
///
/// The move's own rule applies first, then the ability, then Ion Deluge and Electrify.
pub(crate) fn derive_move_type(
    context: &MatchupContext<'_>,
    move_data: &Move,
    user: Option<PokemonIndex>,
    ability: Option<AbilityId>,
) -> Option<TypeId> {
    let Some(user) = user else { return (move_data.id != moves::HIDDEN_POWER).then_some(move_data.move_type) };
    let pokemon = &context.state[user];
    // Showdown compatibility: until generation 6, Normalize's `onModifyMove` runs after every `onModifyType`.
    let is_normalized_last = match context.state.get_generation() {
        ..=4 => true,
        5 | 6 => move_data.move_type != types::NORMAL && move_data.base_move != moves::HIDDEN_POWER,
        _ => false,
    };
    if ability == Some(abilities::NORMALIZE) && is_normalized_last {
        return Some(types::NORMAL);
    }
    if pokemon.volatiles.contains(Volatiles::ELECTRIFY) {
        return Some(types::ELECTRIC);
    }
    let base_type = derive_base_type(context, move_data, user)?;
    // A damaging Z-Move is the only kind of move with 1 PP, apart from Struggle.
    let is_convertible = || {
        !SELF_TYPED_MOVES.contains(&move_data.id)
            && move_data.base_move != moves::HIDDEN_POWER
            && move_data.pp != 1
            && !(move_data.id == moves::TERA_BLAST && pokemon.tera_type.is_some())
    };
    let move_type = match ability {
        Some(abilities::NORMALIZE) if is_convertible() => types::NORMAL,
        Some(abilities::LIQUID_VOICE) if move_data.flags.contains(move_flags::SOUND) => types::WATER,
        Some(ability) if base_type == types::NORMAL && is_convertible() => {
            get_converted_type(ability).unwrap_or(base_type)
        }
        _ => base_type,
    };
    let is_electrified = move_type == types::NORMAL && context.state.field.contains(FieldConditions::ION_DELUGE);
    Some(if is_electrified { types::ELECTRIC } else { move_type })
}

/// Returns the type that the move's own rule gives it.
fn derive_base_type(context: &MatchupContext<'_>, move_data: &Move, user: PokemonIndex) -> Option<TypeId> {
    let MatchupContext { state, dex, .. } = *context;
    let pokemon = &state[user];
    let get_species_id = || state.get_current_species(user, dex).map(|species| species.id);
    let get_item = || dex.get_current_row::<Item>(state.get_effective_item(user, dex)?);
    // A plate or a memory has the type of the forme that it forces.
    let get_forme_item_type = |holder| {
        let item = get_item().filter(|item| item.z_move_type.to_option().is_none())?;
        let forme =
            state.get_species(item.forced_forme.to_option()?, dex).filter(|forme| forme.base_species == holder)?;
        forme.types[0].to_option()
    };
    let changed_type = match move_data.id {
        moves::HIDDEN_POWER => return pokemon.hidden_power_type,
        moves::NATURAL_GIFT => return get_item()?.natural_gift_type.to_option(),
        moves::WEATHER_BALL => return derive_weather_ball_type(context, user),
        moves::REVELATION_DANCE => return state.list_types(user, dex).first().copied(),
        moves::JUDGMENT => get_forme_item_type(species::ARCEUS),
        moves::MULTI_ATTACK => get_forme_item_type(species::SILVALLY),
        moves::TECHNO_BLAST => match get_item().map(|item| item.id) {
            Some(items::BURN_DRIVE) => Some(types::FIRE),
            Some(items::CHILL_DRIVE) => Some(types::ICE),
            Some(items::DOUSE_DRIVE) => Some(types::WATER),
            Some(items::SHOCK_DRIVE) => Some(types::ELECTRIC),
            _ => None,
        },
        moves::TERA_BLAST => pokemon.tera_type.as_ref().and_then(|type_name| dex.find_id(type_name)),
        moves::TERA_STARSTORM => {
            let is_stellar = get_species_id() == Some(species::TERAPAGOS_STELLAR)
                || (pokemon.tera_type.is_some()
                    && matches!(pokemon.species_id, Some(species::TERAPAGOS | species::TERAPAGOS_TERASTAL)));
            is_stellar.then_some(types::STELLAR)
        }
        moves::AURA_WHEEL => (get_species_id() == Some(species::MORPEKO_HANGRY)).then_some(types::DARK),
        // The forme's last type is the one that distinguishes it.
        moves::RAGING_BULL | moves::IVY_CUDGEL => {
            let signature_user = if move_data.id == moves::RAGING_BULL { species::TAUROS } else { species::OGERPON };
            let forme = state.get_current_species(user, dex).filter(|forme| forme.base_species == signature_user);
            forme.and_then(|forme| forme.types[1].to_option().or(forme.types[0].to_option()))
        }
        moves::TERRAIN_PULSE if is_grounded(context, user) => match state.field & FieldConditions::TERRAINS {
            FieldConditions::ELECTRIC_TERRAIN => Some(types::ELECTRIC),
            FieldConditions::GRASSY_TERRAIN => Some(types::GRASS),
            FieldConditions::MISTY_TERRAIN => Some(types::FAIRY),
            FieldConditions::PSYCHIC_TERRAIN => Some(types::PSYCHIC),
            _ => None,
        },
        moves::FIRE_PLEDGE | moves::GRASS_PLEDGE | moves::WATER_PLEDGE => {
            let pledges = [Volatiles::FIRE_PLEDGE, Volatiles::GRASS_PLEDGE, Volatiles::WATER_PLEDGE];
            match pledges.map(|pledge| pokemon.volatiles.contains(pledge)) {
                [true, true, false] => Some(types::FIRE),
                [false, true, true] => Some(types::GRASS),
                [true, false, true] => Some(types::WATER),
                _ => None,
            }
        }
        _ => None,
    };
    Some(changed_type.unwrap_or(move_data.move_type))
}

/// Returns `None` for a weather that no game has.
fn derive_weather_ball_type(context: &MatchupContext<'_>, user: PokemonIndex) -> Option<TypeId> {
    let MatchupContext { state, dex, .. } = *context;
    if state.has_any_ability(user, &[abilities::MEGA_SOL], dex) {
        return Some(types::FIRE);
    }
    if is_weather_suppressed(context) {
        return Some(types::NORMAL);
    }
    let has_umbrella = state.get_effective_item(user, dex) == Some(items::UTILITY_UMBRELLA);
    match to_effect_id(&state.weather).as_str() {
        "sunnyday" | "desolateland" | "raindance" | "primordialsea" if has_umbrella => Some(types::NORMAL),
        "sunnyday" | "desolateland" => Some(types::FIRE),
        "raindance" | "primordialsea" => Some(types::WATER),
        "sandstorm" => Some(types::ROCK),
        "hail" | "snow" | "snowscape" => Some(types::ICE),
        "" | "fog" | "deltastream" => Some(types::NORMAL),
        _ => None,
    }
}
