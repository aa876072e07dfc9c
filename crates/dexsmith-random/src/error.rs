//! Errors of team generation.

use std::fmt;

use dexsmith_legality::FormatError;

use crate::Seed;

/// The reason that no team can be generated for a format or a seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The format is unknown, has invalid rules, or needs logic that dexsmith does not implement.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// Showdown's generator for the format does not support the custom bans.
    #[error("{format_name} generates teams from fixed lists, and does not support custom {ban_kind}")]
    CustomBans {
        /// The display name of the format.
        format_name: String,
        /// The unsupported bans.
        ban_kind: BanKind,
    },
    /// The search for a team failed under the format's rules.
    #[error("no team was found for {format_name} from the seed {seed}: {reason}")]
    NoTeam {
        /// The display name of the format.
        format_name: String,
        /// The seed of the search.
        seed: Seed,
        /// A description of the failure.
        reason: String,
    },
}

/// A category of custom rule that a generator can reject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BanKind {
    /// Any ban or unban.
    Any,
    /// A ban of a combination, such as `-Drizzle + Swift Swim`.
    Combination,
}

impl fmt::Display for BanKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Any => "bans or unbans",
            Self::Combination => "bans of combinations",
        })
    }
}
