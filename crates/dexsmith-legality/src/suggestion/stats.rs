//! Suggests edits of a set's level, EVs and IVs, and of the fields that an origin fixes.

use dexsmith_dex::{
    ByStat, Stat, TypeId,
    mechanics::{compute_hp_dv, get_default_hidden_power_ivs},
    natures,
};
use dexsmith_team::Set;

use super::list::SuggestionList;
use crate::{
    context::ValidationContext,
    edit::SetEdit,
    problem::{CupViolation, MoveExclusionReason, OriginMismatch, OriginViolation, StatViolation},
    spread::{
        MAX_EFFECTIVE_EVS, clamp_evs, convert_evs_to_stat_points, mark_evs_intentional, raise_highest_ivs,
        round_to_go_ivs, round_to_vitamin_evs, scale_evs,
    },
};

fn replace_stat(mut values: ByStat<i32>, stat: Stat, value: i32) -> ByStat<i32> {
    values[stat] = value;
    values
}

/// Suggests `level` if the format allows it.
pub(super) fn suggest_level(context: &ValidationContext, level: u8, list: &mut SuggestionList) {
    if (context.limits.min_level..=context.limits.max_level).contains(&level.into()) {
        list.add_safe(SetEdit::Level(level.into()));
    }
}

pub(super) fn suggest_stat_edits(
    context: &ValidationContext,
    violation: &StatViolation,
    set: &Set,
    list: &mut SuggestionList,
) {
    let limits = &context.limits;
    let marked_evs = SetEdit::Evs(mark_evs_intentional(set.evs, limits));
    let edit = match *violation {
        StatViolation::LevelOutOfRange { level } => SetEdit::Level(level.min(limits.max_level).max(limits.min_level)),
        StatViolation::Level50 => {
            list.add_heuristics([SetEdit::Level(limits.default_level)]);
            marked_evs
        }
        StatViolation::EvOutOfRange { .. } => SetEdit::Evs(clamp_evs(set.evs, limits)),
        StatViolation::EvsInsteadOfStatPoints { .. } => SetEdit::Evs(convert_evs_to_stat_points(set.evs)),
        StatViolation::TooManyEvs { limit, .. } => {
            return list.add_heuristics([SetEdit::Evs(scale_evs(set.evs, limit, limits))]);
        }
        StatViolation::NoEvs if context.features.uses_stat_points => SetEdit::Nature(Some(natures::HARDY.into())),
        StatViolation::ModernEvTotal { .. } if context.generation <= 2 => {
            list.add_heuristics([SetEdit::Evs(ByStat::from_value(MAX_EFFECTIVE_EVS))]);
            marked_evs
        }
        StatViolation::NoEvs | StatViolation::ModernEvTotal { .. } => marked_evs,
        StatViolation::IvsNotMaxed => SetEdit::Ivs(Set::DEFAULT_IVS),
        StatViolation::ThreePerfectIvs { has_hidden_power_fighting: true } => return,
        StatViolation::ThreePerfectIvs { .. } => {
            return list.add_heuristics([SetEdit::Ivs(raise_highest_ivs(set.ivs, 3))]);
        }
        StatViolation::HiddenPowerIvs { expected_type, .. } => {
            return suggest_hidden_power_ivs(context, expected_type, set, list);
        }
        StatViolation::TwoHiddenPowerTypes { .. } => return list.add_heuristics([SetEdit::HiddenPower(None)]),
        StatViolation::HpDv { expected_dv } => SetEdit::Ivs(replace_stat(set.ivs, Stat::Hp, 2 * expected_dv)),
        StatViolation::SplitSpecial { is_in_evs: true } => {
            SetEdit::Evs(replace_stat(set.evs, Stat::SpD, set.evs[Stat::SpA]))
        }
        StatViolation::SplitSpecial { .. } => SetEdit::Ivs(replace_stat(set.ivs, Stat::SpD, set.ivs[Stat::SpA])),
        StatViolation::GenderDv { expected_gender, .. } => SetEdit::Gender(Some(expected_gender)),
        StatViolation::ShinyDvs { has_shiny_dvs } => SetEdit::Shiny(has_shiny_dvs),
    };
    list.add_safe(edit);
}

fn suggest_hidden_power_ivs(context: &ValidationContext, type_id: TypeId, set: &Set, list: &mut SuggestionList) {
    let Some(default_ivs) = get_default_hidden_power_ivs(&context.game, type_id) else { return };
    if context.generation <= 2 {
        return list.add_safe(SetEdit::Ivs(replace_stat(default_ivs, Stat::Hp, 2 * compute_hp_dv(&default_ivs))));
    }
    // The type depends only on parity, so a deliberately low IV stays low.
    let nearest_ivs = Stat::ALL.map(|stat| (set.ivs[stat].clamp(0, 31) & !1) | (default_ivs[stat] & 1));
    list.add_safe(SetEdit::Ivs(ByStat(nearest_ivs)));
    list.add_heuristics([SetEdit::Ivs(default_ivs)]);
}

pub(super) fn suggest_origin_edits(
    context: &ValidationContext,
    violation: &OriginViolation,
    set: &Set,
    list: &mut SuggestionList,
) {
    let mismatch = match *violation {
        OriginViolation::MoveSourceMismatch { mismatch, .. }
        | OriginViolation::SpeciesSourceMismatch { mismatch, .. } => mismatch,
        OriginViolation::HatchesAtLevel5 { .. } => OriginMismatch::Level { minimum: 5 },
        OriginViolation::Underleveled { evolution_level: minimum, .. }
        | OriginViolation::BelowWildLevel { min_level: minimum } => OriginMismatch::Level { minimum },
        OriginViolation::NoFather { .. } => return,
    };
    let edit = match mismatch {
        OriginMismatch::Level { minimum } => return suggest_level(context, minimum, list),
        OriginMismatch::VitaminEvs => SetEdit::Evs(round_to_vitamin_evs(set.evs)),
        OriginMismatch::Shiny { expected } => SetEdit::Shiny(expected),
        OriginMismatch::Gender(gender) => SetEdit::Gender(Some(gender)),
        OriginMismatch::Nature(nature) => SetEdit::Nature(Some(nature.into())),
        OriginMismatch::Iv { stat, expected } => SetEdit::Ivs(replace_stat(set.ivs, stat, expected.into())),
        OriginMismatch::HiddenPower(type_id) => SetEdit::HiddenPower(Some(type_id.into())),
        OriginMismatch::PerfectIvs { count } => {
            return list.add_heuristics([SetEdit::Ivs(raise_highest_ivs(set.ivs, count))]);
        }
        OriginMismatch::GoIvs { minimum } => SetEdit::Ivs(round_to_go_ivs(set.ivs, minimum)),
        OriginMismatch::Ability(ability) => SetEdit::Ability(Some(ability.into())),
        OriginMismatch::HiddenAbility { expected: true } => {
            let species = set.species.get_id().and_then(|id| context.game.get_species(id));
            let Some(ability) = species.and_then(|species| species.get_hidden_ability()) else { return };
            SetEdit::Ability(Some(ability.into()))
        }
        _ => return,
    };
    list.add_safe(edit);
}

pub(super) fn suggest_cup_edits(
    context: &ValidationContext,
    violation: &CupViolation,
    set: &Set,
    list: &mut SuggestionList,
) {
    let limits = &context.limits;
    match *violation {
        CupViolation::TotalLevel { total, limit } => {
            let level = if set.level == Set::DEFAULT_LEVEL { limits.default_level } else { set.level };
            let reduced_level = (i64::from(level) - total + i64::from(limit)).max(limits.min_level.into());
            let Ok(reduced_level) = i32::try_from(reduced_level) else { return };
            // A large excess is shared with the other sets that are above the average level.
            let average_level = limit / limits.picked_team_size.unwrap_or(limits.max_team_size).max(1) as i32;
            let is_above_average = level > average_level;
            list.add_heuristics([SetEdit::Level(if is_above_average {
                reduced_level.max(average_level)
            } else {
                reduced_level
            })]);
        }
        CupViolation::EvOutsideLimits { stat, minimum, maximum } => {
            list.add_safe(SetEdit::Evs(replace_stat(set.evs, stat, set.evs[stat].min(maximum).max(minimum))));
        }
        CupViolation::MoveExcluded { reason: MoveExclusionReason::MinLevel(level), .. } => {
            suggest_level(context, level, list);
        }
        CupViolation::MoveExcluded { .. } => {}
        CupViolation::RoamingIvs => {
            list.add_safe(SetEdit::Ivs(replace_stat(ByStat::from_value(0), Stat::Hp, set.ivs[Stat::Hp])));
        }
    }
}
