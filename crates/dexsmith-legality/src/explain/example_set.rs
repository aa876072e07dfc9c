//! Searches for a set with some moves that the validator accepts.

use dexsmith_dex::{AbilityId, Game, MoveId, Species, SpeciesId, abilities, rules};
use dexsmith_team::{Name, Set, Team};

use crate::{
    edit::SetEdit,
    problem::{
        BanViolation, ClauseViolation, CupViolation, EntityId, FormeViolation, NameViolation, Problem, StatViolation,
        TeamViolation, Violation,
    },
    suggestion::{Applicability, Suggestion},
    validator::Validator,
};

/// An event fixes at most a nature, shininess and six IVs, and a set may be matched against two events.
const MAX_REPAIR_COUNT: usize = 16;

pub(super) struct ExampleSet {
    pub set: Set,
    /// The problems that prevent the set from having its moves.
    pub blocking_problems: Vec<Problem>,
    pub bans: Vec<Problem>,
    /// The abilities that are compatible with the moves; empty if all of the species' abilities are.
    pub required_abilities: Vec<AbilityId>,
    /// A move that the forme requires, and for which the set has a free slot.
    pub required_move: Option<MoveId>,
}

impl ExampleSet {
    /// Tries each ability of `species`, and returns the set with the fewest problems.
    pub fn find_closest(validator: &Validator, species: &Name<SpeciesId>, moves: &[Name<MoveId>]) -> Self {
        let game = validator.get_game();
        let species_data = species.get_id().and_then(|id| game.get_species(id));
        let item = species_data.and_then(|data| game.get_dex().get_list(data.required_items).first());
        let create_example = |ability: AbilityId| {
            let mut set = Set::new(species.clone());
            set.moves.extend(moves.iter().cloned());
            set.item = item.map(|&item| item.into());
            set.ability = Some(ability.into());
            Self::from_repaired_set(validator, set)
        };
        let abilities = species_data.map(|data| list_abilities(game, data)).unwrap_or_default();
        let examples: Vec<_> = abilities.iter().map(|&ability| create_example(ability)).collect();

        let possible_examples = abilities.iter().zip(&examples).filter(|(_, example)| example.is_possible());
        let mut required_abilities: Vec<_> = possible_examples.map(|(&ability, _)| ability).collect();
        let has_available_ability = |example: &&Self| !example.blocking_problems.iter().any(is_unavailable_ability);
        if required_abilities.len() == examples.iter().filter(has_available_ability).count() {
            required_abilities.clear();
        }
        let closest = examples.into_iter().min_by_key(|example| (example.blocking_problems.len(), example.bans.len()));
        // A blank ability would be resolved from generation 9, so a set with no ability says so.
        Self { required_abilities, ..closest.unwrap_or_else(|| create_example(abilities::NO_ABILITY)) }
    }

    pub fn is_possible(&self) -> bool {
        self.blocking_problems.is_empty()
    }

    /// Changes `set` to match the fields that its origin fixes, and classifies the remaining problems.
    fn from_repaired_set(validator: &Validator, set: Set) -> Self {
        let mut team = Team::from(vec![set]);
        let mut problems = validator.validate(&team).problems;
        for _ in 0..MAX_REPAIR_COUNT {
            let Some(edit) = problems.iter().find_map(|problem| find_origin_edit(validator, &team.sets[0], problem))
            else {
                break;
            };
            edit.apply_edit(&mut team.sets[0]);
            problems = validator.validate(&team).problems;
        }
        let set = team.sets.swap_remove(0);
        let has_free_move_slot = set.moves.len() < validator.get_rules().get_limits().max_move_count;
        let mut example = Self {
            set,
            blocking_problems: Vec::new(),
            bans: Vec::new(),
            required_abilities: Vec::new(),
            required_move: None,
        };
        for problem in problems {
            if has_free_move_slot && let Violation::Forme(FormeViolation::NeedsMove { move_id, .. }) = problem.violation
            {
                example.required_move.get_or_insert(move_id);
            } else if is_blocking(validator, &problem) {
                example.blocking_problems.push(problem);
            } else if is_ban(&problem) {
                example.bans.push(problem);
            }
        }
        example
    }
}

/// Lists the abilities of the forme that starts the battle. The special slot is omitted, since it selects another forme.
fn list_abilities(game: &Game, species: &Species) -> Vec<AbilityId> {
    if game.get_generation() < 3 {
        return Vec::new();
    }
    let starting_forme = species.battle_only.to_option().and_then(|id| game.get_species(id)).unwrap_or(species);
    starting_forme.abilities.0[..3].iter().filter_map(|ability| ability.to_option()).collect()
}

/// Returns the safe edit for `problem`, if an origin's nature, IVs or shininess causes it.
fn find_origin_edit(validator: &Validator, set: &Set, problem: &Problem) -> Option<SetEdit> {
    if !matches!(problem.violation, Violation::Origin(_)) {
        return None;
    }
    let Suggestion { edit, applicability } = validator.suggest_edits(problem, set).into_iter().next()?;
    let is_origin_field = matches!(edit, SetEdit::Shiny(_) | SetEdit::Nature(_) | SetEdit::Ivs(_));
    (is_origin_field && applicability == Applicability::Safe).then_some(edit)
}

fn is_unavailable_ability(problem: &Problem) -> bool {
    matches!(problem.violation, Violation::Forme(FormeViolation::HiddenAbilityUnavailable { .. }))
}

fn is_blocking(validator: &Validator, problem: &Problem) -> bool {
    match &problem.violation {
        Violation::Learn(_)
        | Violation::Origin(_)
        | Violation::Name(NameViolation::UnknownSpecies { .. } | NameViolation::UnknownMove { .. })
        | Violation::Team(TeamViolation::TooManyMoves { .. } | TeamViolation::NoMoves)
        | Violation::Team(TeamViolation::DuplicateMove { .. } | TeamViolation::FormatGeneratesTeams)
        | Violation::Forme(FormeViolation::NeedsMove { .. } | FormeViolation::MoveOfOtherForme { .. })
        | Violation::Stat(StatViolation::ThreePerfectIvs { has_hidden_power_fighting: true })
        | Violation::Stat(StatViolation::TwoHiddenPowerTypes { .. })
        | Violation::Ban(BanViolation::NotInGame { entity: EntityId::Species(_) | EntityId::Move(_), .. }) => true,
        // `Obtainable Moves` bans the impossible combinations that Showdown's origin search cannot detect.
        &Violation::Ban(BanViolation::BannedCombination { combination_index }) => {
            let ban = validator.checker.context.get_combinations().get(combination_index);
            ban.is_some_and(|ban| ban.source_rule == Some(rules::OBTAINABLE_MOVES))
        }
        _ => is_unavailable_ability(problem),
    }
}

/// Returns `true` for a ban on the species, the ability or a move.
fn is_ban(problem: &Problem) -> bool {
    match &problem.violation {
        Violation::Ban(BanViolation::BannedItem { .. } | BanViolation::BannedNature { .. })
        | Violation::Clause(ClauseViolation::TooFewUnrestricted) => false,
        Violation::Ban(_) | Violation::Clause(_) | Violation::Cup(CupViolation::MoveExcluded { .. }) => {
            problem.slot.is_some()
        }
        _ => false,
    }
}
