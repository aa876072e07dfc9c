//! The methods by which a hack's species learns a move.

use std::fmt;

/// The variants are in the order in which Showdown lists a move's sources.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LearnMethod {
    Machine,
    Tutor,
    Level(u8),
    Egg,
    /// A step that grants at most one move, such as a forme change.
    Restricted,
}

/// Writes Showdown's source code for generation 4, such as `4L36`.
impl fmt::Display for LearnMethod {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Machine => formatter.write_str("4M"),
            Self::Tutor => formatter.write_str("4T"),
            Self::Level(level) => write!(formatter, "4L{level}"),
            Self::Egg => formatter.write_str("4E"),
            Self::Restricted => formatter.write_str("4R"),
        }
    }
}
