//! Violations of learnsets and of move compatibility.

use std::cmp::Reverse;

use dexsmith_dex::{AbilityId, MoveId, Species, SpeciesId};
use dexsmith_diagnostic::format_list;

use super::message_context::{MessageAndHint, MessageContext, create_message};

/// Why a learnset entry cannot be used. Of several reasons the greatest is reported, since it is the most specific.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum LearnFailureReason {
    /// The entry is from a generation after the format's.
    LaterGeneration { generation: Reverse<u8> },
    /// The entry is from before the format's minimum source generation.
    EarlierGeneration { generation: u8 },
    /// Sketch cannot copy the move.
    Unsketchable,
    /// The move is an HM, which must be forgotten before a transfer out of this generation.
    Hm { generation: u8 },
    /// The species could not have the set's ability in this generation.
    AbilityTooNew { generation: u8 },
    /// A prevo learns it in a game in which that prevo cannot evolve into this forme.
    EvolvesInAlola,
    /// It is learned at an evolution stage that another of the set's moves excludes.
    OtherStage,
    /// It is learned at a higher level.
    HigherLevel { level: Reverse<u8> },
}

/// The kinds of origin that are compatible with some moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OriginSummary {
    /// The last generation in which any Pokémon of the species can learn them.
    pub max_unrestricted_generation: Option<u8>,
    /// The last generation in which an egg can have them.
    pub max_egg_generation: Option<u8>,
    /// An event has them.
    pub has_event: bool,
    /// The Dream World has them.
    pub has_dream_world: bool,
    /// The Virtual Console games teach them.
    pub has_virtual_console: bool,
    /// Let's Go teaches them.
    pub has_lets_go: bool,
}

declare_violations! {
    /// A Pokémon cannot have a move, or cannot have it with the rest of its set.
    LearnViolation {
        /// The species cannot learn the move in this format, at this level and with this ability.
        "cannot-learn": CannotLearn { move_id: MoveId, reason: Option<LearnFailureReason> },
        /// Each move can be learned, but no single origin is compatible with all of them.
        "incompatible-moves": IncompatibleMoves {
            move_id: MoveId, move_origins: OriginSummary, other_moves: Vec<MoveId>, other_origins: OriginSummary
        },
        /// The species learns Sketch only once, or the format grants it only once, so it can copy only one move.
        "second-sketch": SecondSketch { move_id: MoveId, first_move: MoveId },
        /// In Fervent Impersonation, the species in a Pokémon's nickname must also learn its moves.
        "namesake-cannot-learn": NicknameSpeciesCannotLearn { move_id: MoveId, nickname_species: SpeciesId },
        /// Defog and Whirlpool are HMs in different generation 4 games, so only one of them can be transferred.
        "defog-and-whirlpool": DefogAndWhirlpool,
        /// Four moves come from a prevo that needs a fifth move to evolve.
        "no-room-to-evolve": NoSlotForEvolutionMove,
        /// One move is learned only by a prevo, and another only by a Pokémon that never was that prevo.
        "prevo-conflict": PrevoConflict { prevo: SpeciesId },
        /// A move comes from before generation 5, which introduced Hidden Abilities.
        "hidden-ability-too-new": HiddenAbilityTooNew,
        /// A move comes from generation 3, the ability from generation 4, and the species has no evolution that would
        /// change it.
        "ability-too-new": AbilityFromGen4 { ability: AbilityId },
        /// The ability cannot be bred, and a move comes only from an egg or an earlier game.
        "unbreedable-ability": UnbreedableAbility { ability: AbilityId },
    }
}

impl LearnViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, dex, .. } = context;
        match *self {
            Self::CannotLearn { move_id, reason: Some(reason) } => {
                create_message([subject, " cannot learn ", dex.get_name(move_id), " here"].concat())
                    .with_hint(reason.format_hint())
            }
            Self::CannotLearn { move_id, reason: None } => {
                create_message([subject, " cannot learn ", dex.get_name(move_id)].concat())
                    .with_optional_hint(suggest_other_forme(context, move_id))
            }
            Self::IncompatibleMoves { move_id, move_origins, ref other_moves, other_origins } => {
                let name = dex.get_name(move_id);
                if other_moves.is_empty() {
                    return create_message(format!("this {subject} cannot have {name}"))
                        .with_hint(format!("the move comes from {}", move_origins.format_list()));
                }
                let other_names = context.format_names(other_moves.iter().copied(), "and");
                let both_origins = [move_origins, other_origins];
                let hint = if both_origins == [OriginSummary { has_event: true, ..OriginSummary::default() }; 2] {
                    "these moves come from different events".into()
                } else if both_origins.iter().all(|origins| origins.max_unrestricted_generation.is_some()) {
                    "it can have only one move from a special tutor".into()
                } else {
                    let [move_list, other_list] = both_origins.map(OriginSummary::format_list);
                    format!("{name} comes from {move_list}, but {other_names} from {other_list}")
                };
                create_message(format!("{subject} cannot have {name} together with {other_names}")).with_hint(hint)
            }
            Self::SecondSketch { move_id, first_move } => create_message(format!(
                "{subject} can Sketch only one move, not both {} and {}",
                dex.get_name(first_move),
                dex.get_name(move_id)
            )),
            Self::NicknameSpeciesCannotLearn { move_id, nickname_species } => create_message(format!(
                "{subject} is named after {}, which cannot have {}",
                dex.get_name(nickname_species),
                dex.get_name(move_id)
            )),
            Self::DefogAndWhirlpool => create_message(format!(
                "{subject} cannot be transferred from generation 4 with both Defog and Whirlpool"
            )),
            Self::NoSlotForEvolutionMove => create_message(format!(
                "{subject}'s prevo needs a specific move to evolve, so only three other moves can come from that prevo"
            )),
            Self::PrevoConflict { prevo } => create_message(format!(
                "{subject} has a move that only {0} learns, and another that excludes evolving from {0}",
                dex.get_name(prevo)
            )),
            Self::HiddenAbilityTooNew => {
                create_message(format!("{subject} has both its Hidden Ability and a move from before generation 5"))
                    .with_hint("Hidden Abilities were introduced in generation 5")
            }
            Self::AbilityFromGen4 { ability } => {
                create_message(format!("{subject} has both {} and a move from generation 3", dex.get_name(ability)))
                    .with_hint("that ability was introduced in generation 4")
            }
            Self::UnbreedableAbility { ability } => create_message(format!(
                "a {subject} with {} cannot be bred, so it has no egg moves or transferred moves",
                dex.get_name(ability)
            )),
        }
    }
}

impl LearnFailureReason {
    fn format_hint(self) -> String {
        match self {
            Self::LaterGeneration { generation } => format!("it learns this from generation {}", generation.0),
            Self::EarlierGeneration { generation } => {
                format!("it last learned this in generation {generation}, which this format excludes")
            }
            Self::Unsketchable => "Sketch cannot copy this move".into(),
            Self::Hm { generation } => {
                format!("it is an HM in generation {generation}, and must be forgotten before a transfer")
            }
            Self::AbilityTooNew { generation } => {
                format!("it learns this in generation {generation}, before it could have its ability")
            }
            Self::EvolvesInAlola => "its prevo learns this only in games from which it cannot return to Alola".into(),
            Self::OtherStage => "it learns this at an evolution stage that an earlier move in the list excludes".into(),
            Self::HigherLevel { level } => format!("it learns this at level {}", level.0),
        }
    }
}

impl OriginSummary {
    fn format_list(self) -> String {
        let descriptions = [
            self.max_unrestricted_generation.map(|generation| format!("generation {generation} or earlier")),
            self.max_egg_generation.map(|generation| format!("an egg up to generation {generation}")),
            self.has_event.then(|| "an event".into()),
            self.has_dream_world.then(|| "the Dream World".into()),
            self.has_virtual_console.then(|| "the Virtual Console".into()),
            self.has_lets_go.then(|| "Let's Go".into()),
        ];
        format_list(descriptions.into_iter().flatten(), "or")
    }
}

/// Names another forme of the set's species that learns the move in this game.
fn suggest_other_forme(context: &MessageContext<'_>, move_id: MoveId) -> Option<String> {
    let game = context.game;
    let species = context.species?;
    let learns_move = |forme: &Species| {
        let mut sources =
            game.list_lineage(forme.id).flat_map(|(_, learnset)| game.get_learn_sources(learnset, move_id));
        forme.nonstandard.is_none() && sources.any(|source| source.get_generation() == game.get_generation())
    };
    let mut other_formes = game
        .list_rows::<Species>()
        .filter(|forme| forme.base_species == species.base_species && forme.id != species.id);
    other_formes.find(|forme| learns_move(forme)).map(|forme| format!("{} does", context.dex.get_name(forme.id)))
}
