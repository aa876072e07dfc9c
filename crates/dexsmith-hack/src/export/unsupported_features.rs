//! Warnings for the behaviour that an exported mod does not reproduce.

use dexsmith_dex::{Id, MoveId, categories, moves, traits, types};
use dexsmith_diagnostic::quote_text;
use dexsmith_species::project::TypeMatchup;

use crate::{
    hack::Hack,
    moves::{EffectSource, ResolvedMove},
    names::{MappedName, to_id_text},
    patch::GamePatch,
    type_chart::is_foresight_pair,
    warnings::{WarningCollector, WarningKind},
};

/// Showdown's effects for these moves have the retail power, or a limit derived from it, as a literal.
const LITERAL_POWER_MOVES: [MoveId; 3] = [moves::BEAT_UP, moves::FURY_CUTTER, moves::TRIPLE_KICK];

pub(super) fn warn_of_unsupported_features(patch: &GamePatch<'_>, warnings: &mut WarningCollector) {
    let hack = patch.hack;
    for resolved_move in &patch.moves {
        warn_of_unsupported_move(resolved_move, warnings);
        if let Some(in_game_name) = resolved_move.move_file.and_then(|move_file| move_file.name.as_ref()) {
            warn_if_renamed(hack, resolved_move.name, in_game_name, "MOVE_", WarningKind::RenamedMoves, warnings);
        }
    }
    for species in hack.species.iter().filter(|species| species.form.is_none()) {
        let in_game_name = &species.data.pokedex_data.en.name.value.0;
        warn_if_renamed(hack, &species.name, in_game_name, "SPECIES_", WarningKind::RenamedSpecies, warnings);
    }
    // Ability 0 is the placeholder for a species with no ability.
    for ability in patch.list_added_abilities().filter(|ability| ability.number != 0) {
        let kind = if ability.showdown_row.is_some() {
            WarningKind::LaterAbilities
        } else {
            WarningKind::AbilitiesWithoutEffect
        };
        warnings.add_name(kind, ability.name);
    }
    for (_, item) in hack.list_new_held_items() {
        warnings.add_name(WarningKind::ItemsWithoutEffect, item);
    }
    match hack.get_type_matchups() {
        Some(matchups) => warn_of_type_chart_exceptions(hack, matchups, warnings),
        None => {
            for type_name in hack.types.list_new_entries() {
                warnings.add_name(WarningKind::TypesWithoutMatchups, type_name);
            }
        }
    }
}

fn warn_of_unsupported_move(resolved_move: &ResolvedMove<'_>, warnings: &mut WarningCollector) {
    let mut add_warning = |kind| warnings.add_name(kind, resolved_move.name);
    match resolved_move.effect_source {
        EffectSource::Unspecified if resolved_move.showdown_row.is_none() => {
            add_warning(WarningKind::MovesWithoutEffect)
        }
        EffectSource::NonTransferable => add_warning(WarningKind::NonTransferableEffects),
        _ => {}
    }
    if resolved_move.has_conflicting_category() {
        add_warning(WarningKind::ConflictingCategories);
    }
    if resolved_move.has_unsupported_range {
        add_warning(WarningKind::UnsupportedRanges);
    }
    if let Some(effect_row) = resolved_move.effect_row {
        let ignores_power = (effect_row.base_power == 0 && effect_row.category != categories::STATUS)
            || effect_row.traits.contains(traits::FIXED_DAMAGE)
            || LITERAL_POWER_MOVES.contains(&effect_row.id);
        if ignores_power && resolved_move.properties.power != effect_row.base_power {
            add_warning(WarningKind::IgnoredPowers);
        }
    }
}

fn warn_if_renamed<I: Id>(
    hack: &Hack,
    mapped_name: &MappedName<I>,
    in_game_name: &str,
    constant_prefix: &str,
    kind: WarningKind,
    warnings: &mut WarningCollector,
) {
    let matches_constant =
        to_id_text(in_game_name) == to_id_text(mapped_name.constant.trim_start_matches(constant_prefix));
    let matches_showdown =
        mapped_name.showdown_id.is_some() && hack.get_dex().find_id(in_game_name) == mapped_name.showdown_id;
    if !matches_constant && !matches_showdown {
        warnings.add_warning(
            kind,
            &mapped_name.constant,
            format!("{} for {}", mapped_name.name, quote_text(in_game_name)),
        );
    }
}

/// Warns of each row that the game disables under some move or ability and Showdown does not, or the reverse.
fn warn_of_type_chart_exceptions(hack: &Hack, matchups: &[TypeMatchup], warnings: &mut WarningCollector) {
    for matchup in matchups {
        let Some(attacking_type) = hack.types.find_entry(matchup.attacking_type) else { continue };
        let Some(defending_type) = hack.types.find_entry(matchup.defending_type) else { continue };
        let attacking_id = attacking_type.showdown_id;
        let is_immunity = matchup.multiplier_tenths == 0;
        let is_disabled_in_showdown = is_immunity && is_foresight_pair(attacking_id, defending_type.showdown_id);
        let names = match defending_type.showdown_id {
            _ if matchup.is_disabled_by_foresight != is_disabled_in_showdown => "Foresight, Odor Sleuth and Scrappy",
            Some(types::DARK) if is_immunity && attacking_id != Some(types::PSYCHIC) => "Miracle Eye",
            Some(types::FLYING) if is_immunity && attacking_id != Some(types::GROUND) => {
                "Gravity, Ingrain and Iron Ball"
            }
            _ => continue,
        };
        let description = format!("{names} for {} against {}", attacking_type.name, defending_type.name);
        warnings.add_warning(WarningKind::TypeChartExceptions, &attacking_type.constant, description);
    }
}
