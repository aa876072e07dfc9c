//! The result of validating a team.

use dexsmith_team::Team;

use crate::problem::Problem;

/// The result of validating a team.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    /// Why the team is illegal, in the order of its sets.
    pub problems: Vec<Problem>,
    /// The assumptions that validation made.
    pub warnings: Vec<Problem>,
    /// Holds an earlier team's sets unless the team is legal.
    pub(crate) normalized_team: Team,
}

impl Verdict {
    /// Returns `true` if the team has no problems.
    pub fn is_legal(&self) -> bool {
        self.problems.is_empty()
    }

    /// Returns a legal team as a battle receives it: in its starting formes, at the format's level, and with natures,
    /// Tera types and Hidden Power IVs filled in.
    pub fn get_normalized_team(&self) -> Option<&Team> {
        self.is_legal().then_some(&self.normalized_team)
    }
}

impl PartialEq for Verdict {
    fn eq(&self, other: &Self) -> bool {
        self.problems == other.problems
            && self.warnings == other.warnings
            && self.get_normalized_team() == other.get_normalized_team()
    }
}

impl Eq for Verdict {}
