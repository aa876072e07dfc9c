//! The effectiveness of a move of a known type.

use dexsmith_dex::{AbilityId, Type, TypeId, abilities, categories, items, moves, species, types};

use super::{
    Hit, Matchup, MatchupContext,
    environment::{has_strong_winds, is_forced_to_ground, list_defensive_types},
};
use crate::{protocol::Effectiveness, state::Volatiles};

/// Abilities that ignore the target's ability.
pub(crate) const MOLD_BREAKERS: [AbilityId; 3] = [abilities::MOLD_BREAKER, abilities::TERAVOLT, abilities::TURBOBLAZE];

/// Returns the matchup of a hit of `move_type` whose user has `user_ability`.
pub(super) fn compute_matchup(
    context: &MatchupContext<'_>,
    hit: &Hit<'_>,
    move_type: TypeId,
    user_ability: Option<AbilityId>,
) -> Matchup {
    let MatchupContext { state, dex, .. } = *context;
    let target = &state[hit.target];
    let move_id = hit.move_data.map(|move_data| move_data.id);
    let target_types = list_defensive_types(context, hit.target);
    // The damage is multiplied by 2 to the power of `exponent`.
    let mut exponent = 0;
    for &target_type in &target_types {
        let mut type_exponent = match get_chart_exponent(context, move_type, target_type) {
            _ if move_id == Some(moves::FREEZE_DRY) && target_type == types::WATER => 1,
            Some(type_exponent) => type_exponent,
            None if ignores_immunity(context, hit, move_type, target_type, user_ability) => 0,
            None => return Matchup::Immune(move_type),
        };
        if move_id == Some(moves::FLYING_PRESS) {
            type_exponent += get_chart_exponent(context, types::FLYING, target_type).unwrap_or(0);
        }
        if target_type == types::FLYING && type_exponent > 0 && has_strong_winds(context) {
            type_exponent = 0;
        }
        exponent += type_exponent;
    }
    if move_type == types::FIRE && target.volatiles.contains(Volatiles::TAR_SHOT) {
        exponent += 1;
    }
    if move_type == types::STELLAR {
        exponent = i32::from(target.tera_type.is_some());
    }
    if move_type == types::GROUND && target_types.contains(&types::FLYING) && !is_forced_to_ground(context, hit.target)
    {
        let item = state.get_effective_item(hit.target, dex);
        let is_grounded_by_item = item == Some(items::IRON_BALL) && state.get_generation() >= 5;
        let is_immune = !context.is_inverse && item != Some(items::RING_TARGET);
        if is_grounded_by_item || (is_immune && move_id == Some(moves::THOUSAND_ARROWS)) {
            exponent = 0;
        }
    }
    Matchup::Known(find_ability_effectiveness(context, hit).unwrap_or(match exponent {
        ..0 => Effectiveness::Resisted,
        0 => Effectiveness::Neutral,
        1.. => Effectiveness::Super,
    }))
}

/// Returns 1 for a weakness, -1 for a resistance, 0 for neither, and `None` for an immunity.
pub(crate) fn get_chart_exponent(context: &MatchupContext<'_>, move_type: TypeId, target_type: TypeId) -> Option<i32> {
    let game = context.state.game.as_ref();
    let chart =
        game.and_then(|game| game.get_row::<Type>(target_type)).or_else(|| context.dex.get_current_row(target_type));
    let weakness_exponent = if context.is_inverse { -1 } else { 1 };
    match chart {
        Some(chart) if chart.weak_to.contains(move_type) => Some(weakness_exponent),
        Some(chart) if chart.resists.contains(move_type) => Some(-weakness_exponent),
        Some(chart) if chart.immune_to.contains(move_type) => context.is_inverse.then_some(1),
        _ => Some(0),
    }
}

fn ignores_immunity(
    context: &MatchupContext<'_>,
    hit: &Hit<'_>,
    move_type: TypeId,
    target_type: TypeId,
    user_ability: Option<AbilityId>,
) -> bool {
    let volatiles = context.state[hit.target].volatiles;
    let move_id = hit.move_data.map(|move_data| move_data.id);
    let target_item = context.state.get_effective_item(hit.target, context.dex);
    target_item == Some(items::RING_TARGET)
        || match move_type {
            types::NORMAL
                if matches!(move_id, Some(moves::BIND | moves::WRAP)) && context.state.get_generation() == 1 =>
            {
                true
            }
            types::NORMAL | types::FIGHTING => {
                matches!(user_ability, Some(abilities::SCRAPPY | abilities::MINDS_EYE))
                    || (target_type == types::GHOST && volatiles.contains(Volatiles::FORESIGHT))
            }
            types::PSYCHIC => volatiles.contains(Volatiles::MIRACLE_EYE),
            types::DRAGON => move_id == Some(moves::NIHIL_LIGHT),
            types::GROUND => {
                move_id == Some(moves::THOUSAND_ARROWS)
                    || target_item == Some(items::IRON_BALL)
                    || is_forced_to_ground(context, hit.target)
            }
            _ => false,
        }
}

/// Returns the effectiveness that the target's Tera Shell, Disguise or Ice Face imposes.
fn find_ability_effectiveness(context: &MatchupContext<'_>, hit: &Hit<'_>) -> Option<Effectiveness> {
    let MatchupContext { state, dex, .. } = *context;
    let target = &state[hit.target];
    let is_physical = hit.move_data.is_some_and(|move_data| move_data.category == categories::PHYSICAL);
    let (ability, effectiveness) = match state.get_current_species(hit.target, dex)?.id {
        species::TERAPAGOS_TERASTAL if target.health.hp == target.health.max_hp => {
            (abilities::TERA_SHELL, Effectiveness::Resisted)
        }
        species::MIMIKYU | species::MIMIKYU_TOTEM if hit.is_absorbed => (abilities::DISGUISE, Effectiveness::Neutral),
        species::EISCUE if hit.is_absorbed && is_physical => (abilities::ICE_FACE, Effectiveness::Neutral),
        _ => return None,
    };
    let is_ignored = hit.user.is_some_and(|user| state.has_any_ability(user, &MOLD_BREAKERS, dex))
        || hit.move_data.is_some_and(|move_data| {
            matches!(move_data.id, moves::SUNSTEEL_STRIKE | moves::MOONGEIST_BEAM | moves::PHOTON_GEYSER)
        });
    (!is_ignored && state.has_any_ability(hit.target, &[ability], dex)).then_some(effectiveness)
}
