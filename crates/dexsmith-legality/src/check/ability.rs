//! Checks that a species can have its ability, and applies the constraints of a Hidden Ability.

use dexsmith_dex::{Ability, Gender, abilities, games, species};
use dexsmith_team::SetField;

use crate::{
    context::ValidationContext,
    origin::{Origin, OriginConstraints, OriginKind, check_traded_basculin},
    problem::{FormeViolation, HiddenAbilityRestriction, ProblemCollector},
    resolved_set::{ResolvedSet, UNKNOWN_ABILITY},
};

#[inline]
pub(super) fn check_ability(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &mut OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    if !context.obtainable.abilities || set.ability == UNKNOWN_ABILITY {
        return;
    }
    if !context.features.has_abilities {
        set.ability = abilities::NO_ABILITY;
        return;
    }
    if set.has_hidden_ability() {
        check_hidden_ability(context, set, constraints, problems);
    } else if !set.species.has_ability(set.ability) {
        check_other_species_ability(context, set, problems);
    }
    if set.species.id == species::BASCULIN_BLUE_STRIPED
        && set.ability == abilities::ROCK_HEAD
        && context.game.get_id() == games::GEN5BW1
    {
        check_traded_basculin(context, set, constraints, problems);
    }
}

/// Handles an ability that the starting forme does not have.
fn check_other_species_ability(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    let ability = set.ability;
    // A Mega's ability is replaced with the first ability of its base forme.
    if set.tier_species.get_first_ability() == Some(ability)
        && let Some(base_ability) = set.species.get_first_ability()
    {
        set.ability = base_ability;
        return;
    }
    problems.add_violation(SetField::Ability, FormeViolation::WrongAbility { ability, species: set.species.id });
    // Discard an ability from a later generation, so that it is not also reported as absent and as incompatible with
    // every move. Keep it if the format validates the set in several passes, because each pass needs it.
    let is_from_later_generation =
        context.game.get_row::<Ability>(ability).is_some_and(|data| data.generation > context.generation);
    let is_only_pass = set.metagame.pass_ivs.is_none();
    if is_from_later_generation && is_only_pass {
        set.ability = UNKNOWN_ABILITY;
    }
}

fn check_hidden_ability(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &mut OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    constraints.has_hidden_ability = true;
    let ability = set.ability;
    if let Some(restriction) = find_hidden_ability_restriction(context, set) {
        problems.add_violation(SetField::Ability, FormeViolation::HiddenAbilityUnavailable { ability, restriction });
    }
    if set.species.has_male_only_hidden_ability.is_set() {
        if set.gender.is_some_and(|gender| gender != Gender::Male) {
            problems.add_violation(SetField::Gender, FormeViolation::MaleOnlyAbility { ability });
        }
        set.gender = Some(Gender::Male);
        constraints.has_unbreedable_ability = true;
        constraints.origins.specific_origins.clear();
        constraints.origins.specific_origins.push(Origin::new(5, OriginKind::DreamWorld, None));
    }
}

fn find_hidden_ability_restriction(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
) -> Option<HiddenAbilityRestriction> {
    let species = set.species;
    let min_source_generation = context.limits.min_source_generation;
    let is_unreleased = species.has_unreleased_hidden_ability.is_set()
        || (species.has_past_hidden_ability.is_set() && min_source_generation >= context.generation);
    if is_unreleased && context.get_bans().bans_unreleased {
        return Some(HiddenAbilityRestriction::Unreleased);
    }
    match context.generation {
        7 => {
            let is_legendary_beast = matches!(species.id, species::RAIKOU | species::ENTEI | species::SUICUNE);
            (is_legendary_beast && min_source_generation > 1).then_some(HiddenAbilityRestriction::VirtualConsoleOnly)
        }
        6 if set.ability == abilities::SYMBIOSIS => {
            let flower_color = context.get_dex().get_name(species.forme.to_option()?);
            matches!(flower_color, "Orange" | "White").then_some(HiddenAbilityRestriction::Unreleased)
        }
        5 => {
            // The ability then comes only from the Dream World, at level 10.
            let is_unbreedable =
                species.has_male_only_hidden_ability.is_set() || species.gender.to_option() == Some(Gender::Genderless);
            (is_unbreedable && set.level < 10).then_some(HiddenAbilityRestriction::DreamWorldLevel)
        }
        _ => None,
    }
}
