//! Checks a team's size, and the Pokémon of which a save file has only one.

use dexsmith_dex::species;
use dexsmith_team::{SetField, Team};

use crate::{
    context::ValidationContext,
    problem::{ProblemCollector, TeamViolation},
    resolved_set::ResolvedSet,
};

pub(super) fn check_team_size(context: &ValidationContext, team: &Team, problems: &mut ProblemCollector<'_>) {
    let count = team.sets.len();
    if count < context.limits.min_team_size {
        problems.add_team_violation(TeamViolation::TeamTooSmall { count });
    } else if count > context.limits.max_team_size {
        let violation = TeamViolation::TeamTooLarge { count, is_box: team.metadata.is_box() };
        problems.add_team_violation_at(context.limits.max_team_size, SetField::Species, violation);
    }
}

pub(super) fn check_one_per_game(
    context: &ValidationContext,
    sets: &[ResolvedSet<'_>],
    problems: &mut ProblemCollector<'_>,
) {
    if !context.obtainable.bans_nonexistent {
        return;
    }
    let mut report_conflict = |first: &ResolvedSet<'_>, second: &ResolvedSet<'_>| {
        let violation = TeamViolation::OnePerGame { first_species: first.species.id };
        problems.add_slot_violation(second.slot, SetField::Species, violation);
    };
    let mut partners =
        sets.iter().filter(|set| matches!(set.species.id, species::PIKACHU_STARTER | species::EEVEE_STARTER));
    if let Some(first) = partners.next()
        && let Some(second) = partners.next()
    {
        report_conflict(first, second);
    }
    // Each generation 3 game has only one forme of Deoxys.
    let mut deoxys_sets = sets.iter().filter(|set| set.species.base_species == species::DEOXYS);
    if context.generation == 3
        && let Some(first) = deoxys_sets.next()
        && let Some(second) = deoxys_sets.find(|set| set.species.id != first.species.id)
    {
        report_conflict(first, second);
    }
}
