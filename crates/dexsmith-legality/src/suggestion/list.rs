//! A list of suggested edits.

use crate::edit::SetEdit;

/// Whether an edit can be applied without review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Applicability {
    /// The rules determine the new value.
    Safe,
    /// The new value is one of several possible values.
    Heuristic,
}

/// An edit that may resolve a problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suggestion {
    /// The edit.
    pub edit: SetEdit,
    /// Whether it can be applied without review.
    pub applicability: Applicability,
}

#[derive(Default)]
pub(super) struct SuggestionList(pub Vec<Suggestion>);

impl SuggestionList {
    pub fn add_safe(&mut self, edit: SetEdit) {
        self.0.push(Suggestion { edit, applicability: Applicability::Safe });
    }

    pub fn add_heuristics(&mut self, edits: impl IntoIterator<Item = SetEdit>) {
        self.0.extend(edits.into_iter().map(|edit| Suggestion { edit, applicability: Applicability::Heuristic }));
    }

    /// Adds every possible value of a field. A single value is safe.
    pub fn add_choices(&mut self, edits: impl IntoIterator<Item = SetEdit>) {
        let start_index = self.0.len();
        self.add_heuristics(edits);
        if let [only_choice] = &mut self.0[start_index..] {
            only_choice.applicability = Applicability::Safe;
        }
    }
}
