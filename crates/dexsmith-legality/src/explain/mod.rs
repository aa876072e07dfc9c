//! Explains how a species learns some moves, or why it cannot.
//!
//! [`example_set`] searches for a set with those moves that the validator accepts. [`learn_methods`] derives a learn
//! method for each move from that set's origin constraints, and [`render`] formats the result.

mod example_set;
mod learn_methods;
mod render;

use std::fmt;

use dexsmith_dex::{MoveId, SpeciesId};
use dexsmith_diagnostic::{Diagnostic, Severity};
use dexsmith_team::Name;

use self::{
    example_set::ExampleSet,
    learn_methods::trace_learn_methods,
    render::{format_learn_method, format_requirements, format_summary},
};
use crate::validator::Validator;

/// The result of [`Validator::explain_moves`]. It is displayed as its summary.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The answer in one sentence.
    pub summary: String,
    /// One learn method for each move. If the moves are incompatible, each method is for that move alone.
    pub learn_methods: Vec<(MoveId, String)>,
    /// Sentences that state what the moves require of the rest of the set, such as an event's nature.
    pub requirements: Vec<String>,
    /// A minimal set of moves that can each be learned, but not together.
    pub conflicting_moves: Vec<MoveId>,
    /// Why the moves cannot be learned.
    pub problems: Vec<Diagnostic>,
    /// Bans on the species or on a move, which do not prevent learning it.
    pub warnings: Vec<Diagnostic>,
}

impl Explanation {
    /// Returns `true` if one Pokémon can have all the moves.
    pub fn is_possible(&self) -> bool {
        self.problems.is_empty()
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.summary)
    }
}

impl Validator {
    /// Explains how `species` can have all of `moves`, at the format's default level and with any of its abilities.
    ///
    /// ```
    /// use dexsmith_dex::{Dex, moves, species};
    ///
    /// let validator = dexsmith_legality::Validator::new("gen4ou", &Dex::builtin())?;
    /// let explanation = validator.explain_moves(&species::BRELOOM.into(), &[moves::SPORE.into()]);
    /// assert_eq!(explanation.learn_methods, [(moves::SPORE, "level 45, as Shroomish".into())]);
    /// # Ok::<(), dexsmith_legality::FormatError>(())
    /// ```
    pub fn explain_moves(&self, species: &Name<SpeciesId>, moves: &[Name<MoveId>]) -> Explanation {
        let context = &self.checker.context;
        // One move over the limit is enough to report `too-many-moves`.
        let mut distinct_moves = Vec::new();
        for name in moves {
            if distinct_moves.len() <= context.limits.max_move_count && !distinct_moves.contains(name) {
                distinct_moves.push(name.clone());
            }
        }
        let example = ExampleSet::find_closest(self, species, &distinct_moves);
        let describe_as_warning = |ban| Diagnostic { severity: Severity::Warning, ..self.describe(ban) };
        let mut explanation = Explanation {
            problems: example.blocking_problems.iter().map(|problem| self.describe(problem)).collect(),
            warnings: example.bans.iter().map(describe_as_warning).collect(),
            ..Explanation::default()
        };
        if example.is_possible() {
            explanation.learn_methods = self.describe_learn_methods(&example);
            explanation.requirements = format_requirements(&example, context.get_dex());
        } else {
            let mut learnable_moves = Vec::new();
            for name in &distinct_moves {
                let single_move_example = ExampleSet::find_closest(self, species, std::slice::from_ref(name));
                if single_move_example.is_possible() {
                    explanation.learn_methods.extend(self.describe_learn_methods(&single_move_example));
                    learnable_moves.push(name.clone());
                }
            }
            explanation.conflicting_moves = self.find_minimal_conflict(species, learnable_moves);
        }
        explanation.summary = format_summary(&explanation, species, &distinct_moves, context);
        explanation
    }

    fn describe_learn_methods(&self, example: &ExampleSet) -> Vec<(MoveId, String)> {
        let methods = trace_learn_methods(&self.checker, &example.set);
        methods.iter().map(|(move_id, method)| (*move_id, format_learn_method(method, &self.checker.context))).collect()
    }

    /// Removes each move, from last to first, unless the rest would then be compatible.
    fn find_minimal_conflict(&self, species: &Name<SpeciesId>, mut moves: Vec<Name<MoveId>>) -> Vec<MoveId> {
        let has_conflict = |moves: &[Name<MoveId>]| !ExampleSet::find_closest(self, species, moves).is_possible();
        if moves.len() > self.checker.context.limits.max_move_count || !has_conflict(&moves) {
            return Vec::new();
        }
        for move_index in (0..moves.len()).rev() {
            let removed_move = moves.remove(move_index);
            if moves.is_empty() || !has_conflict(&moves) {
                moves.insert(move_index, removed_move);
            }
        }
        moves.iter().filter_map(Name::get_id).collect()
    }
}
