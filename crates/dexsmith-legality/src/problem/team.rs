//! Violations in a team's size, a move list or a nickname.

use dexsmith_dex::{MoveId, SpeciesId};

use super::message_context::{MessageAndHint, MessageContext, create_message};
use crate::resolved_set::MAX_NICKNAME_LENGTH;

declare_violations! {
    /// A violation in a team's composition, a move list or a nickname.
    TeamViolation {
        /// The format generates each player's team, so it accepts none.
        "teams-are-supplied": FormatGeneratesTeams,
        /// The team has fewer Pokémon than the format needs.
        "team-too-small": TeamTooSmall { count: usize },
        /// The team has more Pokémon than the format allows.
        "team-too-large": TeamTooLarge { count: usize, is_box: bool },
        /// Two Pokémon cannot be in one save file: two fusions made with the same item, two Let's Go partners, or two
        /// formes of Deoxys in generation 3.
        "one-per-game": OnePerGame { first_species: SpeciesId },
        /// A set has no moves.
        "no-moves": NoMoves,
        /// A set has more moves than the format allows.
        "too-many-moves": TooManyMoves { count: usize },
        /// A team lists more than 256 alternatives, such as the second move of `Earthquake / Outrage`.
        "too-many-alternatives": TooManyAlternatives { count: usize, limit: usize },
        /// A set lists a move twice. Two types of Hidden Power are the same move.
        "duplicate-move": DuplicateMove { move_id: MoveId },
        /// A nickname is longer than 18 characters.
        "nickname-too-long": NicknameTooLong { length: usize },
        /// A nickname is the name of another species, which Nickname Clause forbids.
        "misleading-nickname": MisleadingNickname { nickname_species: SpeciesId },
    }
}

impl TeamViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, format_name, dex, .. } = context;
        let limits = &context.validation.limits;
        match *self {
            Self::FormatGeneratesTeams => {
                create_message(format!("{format_name} generates its teams, and accepts none from players"))
            }
            Self::TeamTooSmall { count } => create_message(format!(
                "this team has {count} Pokémon, and {format_name} needs at least {}",
                limits.min_team_size
            )),
            Self::TeamTooLarge { count, is_box } => {
                let hint = if is_box {
                    "its header marks it as a box, not a team"
                } else {
                    "if these are several teams, put a line such as === Name === above each"
                };
                let maximum = limits.max_team_size;
                create_message(format!("this team has {count} Pokémon, and {format_name} allows {maximum} at most"))
                    .with_hint(hint)
            }
            Self::OnePerGame { first_species } => create_message(format!(
                "{subject} cannot be in the same save file as the team's other {}",
                dex.get_name(first_species)
            )),
            Self::NoMoves => {
                create_message(format!("{subject} has no moves")).with_hint("add one on a line that starts with a dash")
            }
            Self::TooManyMoves { count } => {
                create_message(format!("{subject} has {count} moves, and may have {} at most", limits.max_move_count))
            }
            Self::TooManyAlternatives { count, limit } => {
                create_message(format!("this team lists {count} alternatives, and the limit is {limit}"))
            }
            Self::DuplicateMove { move_id } => create_message(format!("{subject} has {} twice", dex.get_name(move_id))),
            Self::NicknameTooLong { length } => create_message(format!(
                "{subject}'s nickname has {length} characters, and may have {MAX_NICKNAME_LENGTH} at most"
            ))
            .with_hint("an emoji counts as two or more"),
            Self::MisleadingNickname { nickname_species } => create_message(format!(
                "{subject} is nicknamed {}, which is another species",
                dex.get_name(nickname_species)
            ))
            .with_hint("the first line has the form Nickname (Species)"),
        }
    }
}
