//! Lists the values of one field that add no problem to a team.

use dexsmith_dex::{Ability, Game, Item, Move, Nature, Species, Type, abilities};
use dexsmith_legality::{Problem, SetEdit, Validator, Verdict};
use dexsmith_team::{Set, SetField, Team};

/// A field whose values can be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OptionField {
    /// The species of a set, or of a new set after the last one.
    Species,
    /// The held item.
    Item,
    /// The ability.
    Ability,
    /// A move that is appended.
    NewMove,
    /// The move at this index.
    Move(usize),
    /// The nature.
    Nature,
    /// The Tera type.
    TeraType,
}

/// One value of a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldOption {
    /// The edit that assigns the value.
    pub edit: SetEdit,
    /// The first problem that the value adds to the team; `None` if the value is allowed.
    pub problem: Option<Problem>,
}

/// An index that the team does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message covers its fields")]
pub enum OptionsError {
    #[error("slot {slot} is out of range for a team with a set count of {set_count}; slots count from 0")]
    SlotOutOfRange { slot: usize, set_count: usize },
    #[error("move index {index} is out of range for a set with a move count of {move_count}; indices count from 0")]
    MoveIndexOutOfRange { index: usize, move_count: usize },
}

/// Validates `team` with each value of `field` in the set at `slot`, in Showdown's order of the values.
///
/// # Errors
/// Fails if the team has no such set or move. For the species, `slot` may also be the number of sets.
pub fn list_options(
    validator: &Validator,
    team: &Team,
    slot: usize,
    field: OptionField,
) -> Result<Vec<FieldOption>, OptionsError> {
    let set_count = team.sets.len();
    if field == OptionField::Species && slot == set_count {
        return Ok(list_new_members(validator, team));
    }
    let set = team.sets.get(slot).ok_or(OptionsError::SlotOutOfRange { slot, set_count })?;
    let move_count = set.moves.len();
    if let OptionField::Move(index) = field
        && index >= move_count
    {
        return Err(OptionsError::MoveIndexOutOfRange { index, move_count });
    }
    let edits = list_edits(validator.get_game(), field, move_count);
    let Some(set_field) = edits.first().map(SetEdit::get_field) else { return Ok(Vec::new()) };
    let mut team_trial = Trial::new(validator, team.clone(), slot, set_field);
    if let Some(problem) = team_trial.find_masking_problem(field) {
        return Ok(edits.into_iter().map(|edit| FieldOption { edit, problem: Some(problem.clone()) }).collect());
    }
    // Most moves are rejected by the set alone, which is faster to validate than the team.
    let mut set_trial = (set_count > 1 && matches!(set_field, SetField::Move(_)))
        .then(|| Trial::new(validator, Team::from(vec![set.clone()]), 0, set_field));
    let create_option = |edit| {
        let set_problem = set_trial.as_mut().and_then(|trial| trial.find_added_problem(&edit));
        let problem = match set_problem {
            Some(problem) if problem.slot.is_some() => Some(Problem { slot: Some(slot), ..problem }),
            _ => team_trial.find_added_problem(&edit),
        };
        FieldOption { edit, problem }
    };
    Ok(edits.into_iter().map(create_option).collect())
}

fn list_edits(game: &Game, field: OptionField, move_count: usize) -> Vec<SetEdit> {
    let list_moves = || game.list_rows::<Move>().map(|move_data| move_data.id.into());
    match field {
        OptionField::Species => {
            game.list_rows::<Species>().map(|species| SetEdit::Species(species.id.into())).collect()
        }
        OptionField::Item => game.list_rows::<Item>().map(|item| SetEdit::Item(Some(item.id.into()))).collect(),
        OptionField::Ability => {
            let rows = game.list_rows::<Ability>().filter(|ability| ability.id != abilities::NO_ABILITY);
            rows.map(|ability| SetEdit::Ability(Some(ability.id.into()))).collect()
        }
        OptionField::NewMove => list_moves().map(|name| SetEdit::InsertMove(move_count, name)).collect(),
        OptionField::Move(index) => list_moves().map(|name| SetEdit::ReplaceMove(index, name)).collect(),
        OptionField::Nature => {
            game.list_rows::<Nature>().map(|nature| SetEdit::Nature(Some(nature.id.into()))).collect()
        }
        OptionField::TeraType => {
            game.list_rows::<Type>().map(|type_data| SetEdit::TeraType(Some(type_data.id.into()))).collect()
        }
    }
}

fn is_same_problem(first: &Problem, second: &Problem) -> bool {
    first.slot == second.slot && first.violation == second.violation
}

/// Lists the species for a new set. The problems that its other fields can resolve do not count.
fn list_new_members(validator: &Validator, team: &Team) -> Vec<FieldOption> {
    let slot = team.sets.len();
    let old_problems = validator.validate(team).problems;
    let incomplete_team_problems = validator.validate(&Team::default()).problems;
    let is_added = |problem: &Problem| match problem.slot {
        Some(problem_slot) if problem_slot == slot => problem.excludes_species(),
        None if incomplete_team_problems.iter().any(|other| other.get_code() == problem.get_code()) => false,
        _ => !old_problems.iter().any(|old_problem| is_same_problem(old_problem, problem)),
    };
    let mut extended_team = team.clone();
    let mut verdict = Verdict::default();
    let create_option = |species: &Species| {
        extended_team.sets.truncate(slot);
        extended_team.sets.push(validator.create_minimal_set(species));
        validator.validate_into(&extended_team, &mut verdict);
        FieldOption { edit: SetEdit::Species(species.id.into()), problem: verdict.problems.drain(..).find(is_added) }
    };
    validator.get_game().list_rows().map(create_option).collect()
}

/// Validates edits of one field of a team.
struct Trial<'a> {
    validator: &'a Validator,
    team: Team,
    slot: usize,
    original_set: Set,
    /// The problems of the unedited team, except those of the edited field.
    old_problems: Vec<Problem>,
    verdict: Verdict,
}

impl<'a> Trial<'a> {
    fn new(validator: &'a Validator, mut team: Team, slot: usize, field: SetField) -> Self {
        for set in &mut team.sets {
            set.source.alternatives.clear();
        }
        let mut old_problems = validator.validate(&team).problems;
        old_problems.retain(|problem| {
            let is_about_field =
                problem.field == Some(field) && (field != SetField::Species || problem.excludes_species());
            problem.slot != Some(slot) || !is_about_field
        });
        let original_set = team.sets[slot].clone();
        Self { validator, team, slot, original_set, old_problems, verdict: Verdict::default() }
    }

    /// Returns the problem that stops the validator from checking `field`, such as an unknown species.
    fn find_masking_problem(&self, field: OptionField) -> Option<&Problem> {
        let is_masking = |problem: &&Problem| {
            let is_own_species = problem.slot == Some(self.slot) && field != OptionField::Species;
            (is_own_species || problem.slot.is_none()) && problem.violation.prevents_later_checks()
        };
        self.old_problems.iter().find(is_masking)
    }

    fn find_added_problem(&mut self, edit: &SetEdit) -> Option<Problem> {
        let set = &mut self.team.sets[self.slot];
        // Every other edit overwrites the previous one.
        if matches!(edit, SetEdit::InsertMove(..)) {
            set.moves.truncate(self.original_set.moves.len());
        }
        edit.apply_edit(set);
        self.validator.validate_into(&self.team, &mut self.verdict);
        let is_added = |problem: &Problem| !self.old_problems.iter().any(|other| is_same_problem(other, problem));
        self.verdict.problems.drain(..).find(is_added)
    }
}
