//! Derives edits from a violation's details. Validation never calls this module.

mod list;
mod names;
mod stats;

use dexsmith_dex::{Gender, Species, SpeciesId, species};
use dexsmith_team::{Set, SetField};

pub use self::list::{Applicability, Suggestion};
use self::{
    list::SuggestionList,
    names::suggest_name_edits,
    stats::{suggest_cup_edits, suggest_level, suggest_origin_edits, suggest_stat_edits},
};
use crate::{
    context::ValidationContext,
    edit::SetEdit,
    problem::{
        ClauseViolation, FormeViolation, HiddenAbilityRestriction, LearnFailureReason, LearnViolation,
        MetagameViolation, Problem, SharedAttribute, TeamViolation, Violation,
    },
    resolved_set::MAX_NICKNAME_LENGTH,
    spread::{MAX_EFFECTIVE_EVS, convert_stat_points_to_evs},
    validator::Validator,
};

/// The totals of a complete Champions spread.
const STAT_POINT_TOTALS: std::ops::RangeInclusive<i32> = 64..=66;
const MAX_STAT_POINTS_PER_STAT: i32 = 32;

impl Validator {
    /// Lists the edits of `set` that follow from the details of `problem`, best first. They are not validated.
    ///
    /// The list is empty if the rules only exclude a value, as a ban does. `dexsmith-repair` searches in that case.
    pub fn suggest_edits(&self, problem: &Problem, set: &Set) -> Vec<Suggestion> {
        let context = &self.checker.context;
        let mut suggestions = SuggestionList::default();
        let list = &mut suggestions;
        match &problem.violation {
            Violation::Team(violation) => suggest_team_edits(context, violation, problem.field, set, list),
            Violation::Name(violation) => suggest_name_edits(context, violation, problem.field, set, list),
            Violation::Clause(violation) => suggest_clause_edits(context, violation, set, list),
            Violation::Forme(violation) => suggest_forme_edits(context, violation, set, list),
            Violation::Stat(violation) => suggest_stat_edits(context, violation, set, list),
            Violation::Origin(violation) => suggest_origin_edits(context, violation, set, list),
            Violation::Cup(violation) => suggest_cup_edits(context, violation, set, list),
            Violation::Learn(LearnViolation::CannotLearn {
                reason: Some(LearnFailureReason::HigherLevel { level }),
                ..
            }) => suggest_level(context, level.0, list),
            Violation::Metagame(MetagameViolation::NicknameNotSpecies) => {
                list.add_safe(SetEdit::Nickname(Default::default()));
            }
            Violation::Metagame(MetagameViolation::NoCrossEvolution) => {
                let dex = context.get_dex();
                list.add_heuristics(
                    get_evolutions(context, set).iter().map(|&id| SetEdit::Nickname(dex.get_name(id).into())),
                );
            }
            Violation::Ban(_) | Violation::Learn(_) | Violation::Metagame(_) => {}
        }
        suggestions.0
    }

    /// Returns the equivalent EVs if the format uses EVs and `set` has a complete spread of Champions stat points.
    /// Such a spread is legal, so no problem reports it.
    pub fn suggest_ev_conversion(&self, set: &Set) -> Option<SetEdit> {
        let limits = &self.checker.context.limits;
        let max_total = limits.max_total_evs?;
        let has_stat_points = set.evs.0.iter().all(|ev| (0..=MAX_STAT_POINTS_PER_STAT).contains(ev))
            && STAT_POINT_TOTALS.contains(&set.evs.0.iter().sum());
        (has_stat_points && limits.max_evs_per_stat >= MAX_EFFECTIVE_EVS)
            .then(|| SetEdit::Evs(convert_stat_points_to_evs(set.evs, max_total)))
    }
}

fn get_set_species<'a>(context: &'a ValidationContext, set: &Set) -> Option<&'a Species> {
    context.game.get_species(set.species.get_id()?)
}

fn get_evolutions<'a>(context: &'a ValidationContext, set: &Set) -> &'a [SpeciesId] {
    get_set_species(context, set).map_or(&[], |species| context.get_dex().get_list(species.evos))
}

fn create_species_edit(id: SpeciesId) -> SetEdit {
    SetEdit::Species(id.into())
}

fn suggest_team_edits(
    context: &ValidationContext,
    violation: &TeamViolation,
    field: Option<SetField>,
    set: &Set,
    list: &mut SuggestionList,
) {
    match (violation, field) {
        (TeamViolation::DuplicateMove { .. }, Some(SetField::Move(index))) => list.add_safe(SetEdit::RemoveMove(index)),
        (TeamViolation::TooManyMoves { .. }, _) => {
            list.add_heuristics([SetEdit::TruncateMoves(context.limits.max_move_count)]);
        }
        (TeamViolation::NicknameTooLong { .. }, _) => {
            let mut utf16_length = 0;
            let is_within_limit = |character: &char| {
                utf16_length += character.len_utf16();
                utf16_length <= MAX_NICKNAME_LENGTH
            };
            let prefix: String = set.nickname.chars().take_while(is_within_limit).collect();
            list.add_safe(SetEdit::Nickname(prefix.trim_end().into()));
        }
        (TeamViolation::MisleadingNickname { .. }, _) => list.add_safe(SetEdit::Nickname(Default::default())),
        _ => {}
    }
}

fn suggest_clause_edits(
    context: &ValidationContext,
    violation: &ClauseViolation,
    set: &Set,
    list: &mut SuggestionList,
) {
    let species = get_set_species(context, set);
    match *violation {
        ClauseViolation::DuplicateNickname { .. } => list.add_safe(SetEdit::Nickname(Default::default())),
        ClauseViolation::DynamaxBanned => list.add_safe(SetEdit::Gigantamax(false)),
        ClauseViolation::MissingSharedAttribute { attribute: SharedAttribute::TeraType(type_id) } => {
            list.add_safe(SetEdit::TeraType(Some(type_id.into())));
        }
        ClauseViolation::MissingSpecies { species } | ClauseViolation::AlreadyEvolved { prevo: species } => {
            list.add_heuristics([create_species_edit(species)]);
        }
        ClauseViolation::CannotEvolve => {
            list.add_heuristics(species.and_then(|species| species.prevo.to_option()).map(create_species_edit));
        }
        ClauseViolation::NotFullyEvolved => {
            list.add_heuristics(get_evolutions(context, set).iter().copied().map(create_species_edit));
        }
        _ => {}
    }
}

fn suggest_forme_edits(context: &ValidationContext, violation: &FormeViolation, set: &Set, list: &mut SuggestionList) {
    let dex = context.get_dex();
    match *violation {
        FormeViolation::NeedsItem { forme } => {
            let items = context.game.get_species(forme).map_or(&[][..], |forme| dex.get_list(forme.required_items));
            list.add_choices(items.iter().map(|&item| SetEdit::Item(Some(item.into()))));
        }
        FormeViolation::NeedsAbility { ability, .. } => list.add_safe(SetEdit::Ability(Some(ability.into()))),
        FormeViolation::NeedsMove { move_id, .. } if set.moves.len() < context.limits.max_move_count => {
            list.add_safe(SetEdit::InsertMove(set.moves.len(), move_id.into()));
        }
        FormeViolation::NeedsMove { move_id, .. } => {
            let indices = (0..context.limits.max_move_count).rev();
            list.add_heuristics(indices.map(|index| SetEdit::ReplaceMove(index, move_id.into())));
        }
        FormeViolation::AmbiguousForme { starting_formes } => {
            list.add_choices(starting_formes.map(create_species_edit))
        }
        FormeViolation::FixedTeraType { required_type } => list.add_safe(SetEdit::TeraType(Some(required_type.into()))),
        FormeViolation::CannotGigantamax { .. } => list.add_safe(SetEdit::Gigantamax(false)),
        FormeViolation::UnownLetter { expected_letter } => {
            list.add_safe(create_species_edit(
                dex.find_id(&format!("Unown-{expected_letter}")).unwrap_or(species::UNOWN),
            ));
        }
        FormeViolation::WrongAbility { species, .. } => {
            let slots = context.game.get_species(species).into_iter().flat_map(|species| species.abilities.0);
            let abilities = slots.filter_map(|slot| slot.to_option());
            list.add_choices(abilities.map(|ability| SetEdit::Ability(Some(ability.into()))));
        }
        FormeViolation::HiddenAbilityUnavailable { restriction: HiddenAbilityRestriction::DreamWorldLevel, .. } => {
            suggest_level(context, 10, list);
        }
        FormeViolation::MaleOnlyAbility { .. } => list.add_safe(SetEdit::Gender(Some(Gender::Male))),
        _ => {}
    }
}
