//! The string values of a script that come from a fixed list.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// A string in a turn's list of events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TurnMarker {
    #[strum(serialize = "end of turn")]
    EndOfTurn,
    Upkeep,
    Pause,
}

/// A string in `header`. The variants are in the order of the derived header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum HeaderPart {
    GameType,
    Player1,
    Player2,
    Player3,
    Player4,
    TeamSize1,
    TeamSize2,
    TeamSize3,
    TeamSize4,
    Gen,
    Tier,
    Clauses,
    Credits,
    Preview,
    TeamPreview,
    Pause,
}

impl HeaderPart {
    /// Returns the side that a `player` or `teamsize` part describes, and 0 for any other part.
    pub fn get_side(self) -> usize {
        match self {
            Self::Player2 | Self::TeamSize2 => 1,
            Self::Player3 | Self::TeamSize3 => 2,
            Self::Player4 | Self::TeamSize4 => 3,
            _ => 0,
        }
    }
}

/// How a log shows HP.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum HpDisplay {
    #[default]
    Exact,
    Percent,
}
