//! The public interface of the search.

use std::fmt;

use dexsmith_legality::{Problem, Suggestion, Validator};
use dexsmith_team::Team;

use crate::{catalog::SpeciesCatalog, change::Change, context::FormatContext, search::TeamSearch};

/// Each fix takes many validations, whose cost grows with the number of problems.
const MAX_FIX_COUNT: usize = 32;

/// Repairs and generates teams for one format. It caches data about species, so create it once and share it.
pub struct Repairer {
    catalog: SpeciesCatalog,
}

/// The options of [`Repairer::repair_team`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RepairOptions {
    /// Also fills in missing moves, abilities, items, natures, EVs, Tera types and members.
    pub complete: bool,
    /// Selects among the values that are equally suitable.
    pub seed: u64,
}

/// A legal team, and how it differs from the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The edited input. Unlike a verdict's team, it is not normalized.
    pub team: Team,
    /// The changes, in the order of the input's sets.
    pub changes: Vec<Change>,
}

/// The search found no legal team under the format's rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no legal team was found: {reason}")]
pub struct NoLegalTeam {
    /// A description of the problem that no edit resolved.
    pub reason: String,
}

impl Repairer {
    /// Creates the repairer for the format of `validator`.
    pub fn new(validator: Validator) -> Self {
        Self { catalog: SpeciesCatalog::new(FormatContext::new(validator)) }
    }

    /// Returns the validator that decides what is legal.
    pub fn get_validator(&self) -> &Validator {
        &self.catalog.context.validator
    }

    /// Returns a legal team that differs little from `team`. The result depends only on the arguments.
    ///
    /// # Errors
    /// Fails if the format's rules allow no team.
    pub fn repair_team(&self, team: &Team, options: RepairOptions) -> Result<Repair, NoLegalTeam> {
        // Without the species in the seed, every team of a file would get the same new members.
        let species_numbers = team.sets.iter().filter_map(|set| Some(self.catalog.get_set_species(set)?.number));
        let seed = species_numbers.fold(options.seed, |seed, number| seed.rotate_left(11) ^ number as u64);
        let mut search = TeamSearch::new(&self.catalog, team, seed);
        let mut result = search.repair_team();
        if options.complete && result.is_ok() {
            result = search.complete_team();
        }
        match result {
            Ok(()) => Ok(Repair { changes: search.list_changes(), team: search.team }),
            Err(problem) => Err(self.create_error(&search, Some(&problem))),
        }
    }

    /// Generates a team. It is full unless the rules allow too few species.
    ///
    /// # Errors
    /// Fails if the format's rules allow no team.
    pub fn generate_team(&self, seed: u64) -> Result<Team, NoLegalTeam> {
        let empty_team = Team::default();
        let mut search = TeamSearch::new(&self.catalog, &empty_team, seed);
        if search.generate_team() { Ok(search.team) } else { Err(self.create_error(&search, None)) }
    }

    /// Returns, for each of `problems` of `team`, one edit of its set that resolves it.
    ///
    /// A problem has no edit if it concerns the whole team, if only another species resolves it, or if 32
    /// problems precede it.
    pub fn suggest_fixes(&self, team: &Team, problems: &[Problem]) -> Vec<Option<Suggestion>> {
        let mut search = TeamSearch::new(&self.catalog, team, 0);
        let mut fixes: Vec<_> =
            problems.iter().take(MAX_FIX_COUNT).map(|problem| search.suggest_fix(problem)).collect();
        fixes.resize(problems.len(), None);
        fixes
    }

    fn create_error(&self, search: &TeamSearch<'_>, team_problem: Option<&Problem>) -> NoLegalTeam {
        let describe_problem = |problem| self.get_validator().describe(problem).message;
        let has_species =
            self.catalog.get_candidates().iter().any(|species| self.catalog.is_species_allowed(species.id));
        let has_generator = self.get_validator().get_rules().get_root_format().generator.is_some();
        let reason = match (team_problem, &search.last_failure) {
            (Some(problem), _) if has_generator => describe_problem(problem),
            _ if !has_species => "its rules allow no species".into(),
            (Some(problem), Some(failure)) => {
                format!(
                    "{}, and the last attempt failed because {}",
                    describe_problem(problem),
                    describe_problem(failure)
                )
            }
            (None, Some(failure)) => format!("the last attempt failed because {}", describe_problem(failure)),
            (Some(problem), None) => describe_problem(problem),
            (None, None) => "its rules allow too few species".into(),
        };
        NoLegalTeam { reason }
    }
}

impl fmt::Debug for Repairer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Repairer").field(self.get_validator()).finish()
    }
}
