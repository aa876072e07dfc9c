//! Checks generations 1 and 2, in which four DVs determine the HP DV, the gender and shininess.

use dexsmith_dex::{Gender, Stat, items, mechanics::compute_hp_dv, moves, natures, species};
use dexsmith_team::SetField;

use super::ivs::DERIVED_HP_IV;
use crate::{
    context::ValidationContext,
    problem::{ProblemCollector, StatViolation},
    resolved_set::ResolvedSet,
};

pub(super) fn check_dvs(context: &ValidationContext, set: &mut ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    let expected_dv = compute_hp_dv(&set.ivs);
    if set.ivs[Stat::Hp] == DERIVED_HP_IV {
        set.ivs[Stat::Hp] = expected_dv * 2;
    } else if get_dv(set, Stat::Hp) != expected_dv {
        problems.add_violation(SetField::Ivs, StatViolation::HpDv { expected_dv });
    }
    if context.generation == 1 {
        set.ivs[Stat::SpD] = set.ivs[Stat::SpA];
    } else {
        if set.ivs[Stat::SpA] != set.ivs[Stat::SpD] {
            problems.add_violation(SetField::Ivs, StatViolation::SplitSpecial { is_in_evs: false });
        }
        check_gender(context, set, problems);
        check_shininess(context, set, problems);
    }
    if set.species.id == species::MAROWAK
        && set.level == 100
        && set.holds_item(items::THICK_CLUB)
        && set.has_move(moves::SWORDS_DANCE)
    {
        limit_marowak_attack(set);
    }
    set.nature = Some(natures::SERIOUS);
}

fn get_dv(set: &ResolvedSet<'_>, stat: Stat) -> i32 {
    set.ivs[stat].div_euclid(2)
}

fn check_gender(context: &ValidationContext, set: &mut ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    if set.species.gender.to_option().is_some() {
        return;
    }
    let attack_dv = get_dv(set, Stat::Atk);
    let is_male = i64::from(attack_dv) * 1000 >= i64::from(set.species.female_per_mille) * 16;
    let expected_gender = if is_male { Gender::Male } else { Gender::Female };
    if *set.gender.get_or_insert(expected_gender) != expected_gender && !context.is_sheet_mode {
        problems.add_violation(SetField::Gender, StatViolation::GenderDv { expected_gender, attack_dv });
    }
}

fn check_shininess(context: &ValidationContext, set: &ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    let has_shiny_dvs = [Stat::Def, Stat::Spe, Stat::SpA].iter().all(|&stat| get_dv(set, stat) == 10)
        && get_dv(set, Stat::Atk) % 4 >= 2;
    if has_shiny_dvs != set.is_shiny && !context.is_sheet_mode {
        let field = if set.is_shiny { SetField::Shiny } else { SetField::Ivs };
        problems.add_violation(field, StatViolation::ShinyDvs { has_shiny_dvs });
    }
}

/// Showdown compatibility: `validateStats` lowers Marowak's Attack EVs until its Attack is at most 255, since a higher
/// value overflows when Thick Club and Swords Dance both double it.
fn limit_marowak_attack(set: &mut ResolvedSet<'_>) {
    const ATTACK_WITHOUT_IVS_OR_EVS: i64 = 2 * 80 + 5;
    set.ivs[Stat::Atk] &= !1;
    let iv = i64::from(set.ivs[Stat::Atk]);
    let ev = i64::from(set.evs[Stat::Atk]);
    if ev > 0 {
        let excess_points = (ATTACK_WITHOUT_IVS_OR_EVS + iv + ev / 4 - 255).clamp(0, (ev + 3) / 4);
        set.evs[Stat::Atk] = (ev - 4 * excess_points) as i32;
    }
}
