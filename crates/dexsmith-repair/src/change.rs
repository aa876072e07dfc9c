//! The differences between an input team and its repair.

use dexsmith_legality::{Problem, SetEdit};
use dexsmith_team::SetField;

/// Why a field was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChangeReason {
    /// The change resolves this problem.
    Problem(Problem),
    /// The input omits the field or the member, and completion was requested.
    Incomplete,
    /// Every set has Champions stat points, and the format uses EVs.
    StatPoints,
}

/// One changed field. An added or removed member is one change of its species.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The index of the set in the input. Added sets are numbered after the input's.
    pub slot: usize,
    /// The field. A move has its index in the input, and added moves are numbered after the input's.
    pub field: SetField,
    /// The input's value; `None` for an added move or member.
    pub old_value: Option<SetEdit>,
    /// The new value; `None` for a removed move or member.
    pub new_value: Option<SetEdit>,
    /// Why it was changed.
    pub reason: ChangeReason,
}
