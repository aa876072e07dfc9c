//! Violations of the rules of official cups and side games.

use dexsmith_dex::{MoveId, Stat};

use super::message_context::{MessageAndHint, MessageContext, create_message};

/// Why a cup excludes a move that the species can learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveExclusionReason {
    /// Only an event has the move.
    EventOnly,
    /// The species gained it in a game released after the cup.
    LaterGame,
    /// The cup's games teach it only at this level.
    MinLevel(u8),
}

declare_violations! {
    /// A violation of a rule of a cup or of a side game.
    CupViolation {
        /// Every selection that includes this Pokémon exceeds the maximum total level.
        "total-level": TotalLevel { total: i64, limit: i32 },
        /// A stat's EVs are outside the range that the rule EV Limits sets.
        "ev-limits": EvOutsideLimits { stat: Stat, minimum: i32, maximum: i32 },
        /// The species can learn the move, but not in the cup's games, or only from an event.
        "move-left-out": MoveExcluded { move_id: MoveId, reason: MoveExclusionReason },
        /// FireRed and LeafGreen's roaming Raikou, Entei and Suicune must have IVs of 0 in every stat except HP.
        "roaming-ivs": RoamingIvs,
    }
}

impl CupViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, format_name, dex, .. } = context;
        match *self {
            Self::TotalLevel { total, limit } => create_message(format!(
                "the levels in a battle with {subject} total at least {total}, and {format_name} allows {limit}"
            )),
            Self::EvOutsideLimits { stat, minimum, maximum } => {
                create_message(format!("{subject} must have from {minimum} to {maximum} EVs in {}", stat.get_name()))
            }
            Self::MoveExcluded { move_id, reason } => {
                let hint = match reason {
                    MoveExclusionReason::EventOnly => "it has that move only from an event".into(),
                    MoveExclusionReason::LaterGame => "it gained that move in a game released after the cup".into(),
                    MoveExclusionReason::MinLevel(level) => format!("the cup's games teach it at level {level}"),
                };
                create_message(format!("{subject} may not have {} in {format_name}", dex.get_name(move_id)))
                    .with_hint(hint)
            }
            Self::RoamingIvs => {
                create_message(format!("{subject} roams in these games, so its IVs must be 0 in every stat except HP"))
            }
        }
    }
}
