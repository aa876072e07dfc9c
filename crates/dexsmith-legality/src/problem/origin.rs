//! Violations of the constraints of eggs, events and transfers.

use dexsmith_dex::{AbilityId, Dex, Gender, MoveId, NatureId, SpeciesId, Stat, TypeId};
use dexsmith_team::SetField;

use super::message_context::{MessageAndHint, MessageContext, create_message, format_gender};
use crate::resolved_set::ResolvedSet;

/// A kind of origin that fixes some fields of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OriginCategory {
    /// A gift or a static encounter.
    Event,
    /// An in-game trade.
    Trade,
    /// Generation 5's Dream World.
    DreamWorld,
    /// The generation 1 and 2 games on the 3DS.
    VirtualConsole,
    /// Let's Go, Pikachu! and Let's Go, Eevee!
    LetsGo,
    /// Pokémon GO.
    Go,
}

/// The first constraint of an origin that a set does not satisfy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum OriginMismatch {
    /// The origin is in a generation after the format's.
    LaterGeneration { generation: u8 },
    /// The origin is before the format's minimum source generation.
    EarlierGeneration { generation: u8 },
    /// The origin exists only in Japanese games.
    JapanOnly,
    /// The origin has a higher level.
    Level { minimum: u8 },
    /// The origin has level 100, at which only vitamins add EVs.
    VitaminEvs,
    /// The origin is always shiny, or never.
    Shiny { expected: bool },
    /// The origin has this gender.
    Gender(Gender),
    /// The origin has this nature.
    Nature(NatureId),
    /// The origin has this IV.
    Iv { stat: Stat, expected: u8 },
    /// The origin's IVs produce this Hidden Power type.
    HiddenPower(TypeId),
    /// The origin has at least this many IVs of 31.
    PerfectIvs { count: u8 },
    /// The IVs must be convertible from Pokémon GO's, and at least `minimum`.
    GoIvs { minimum: u8 },
    /// The set's other moves need an origin in this generation or earlier.
    OlderMoves { generation: u8 },
    /// The origin cannot have this move.
    Move(MoveId),
    /// A Pokémon gets only one move from the Dream World.
    SecondDreamWorldMove,
    /// The origin has this ability.
    Ability(AbilityId),
    /// The origin always has its Hidden Ability, or never.
    HiddenAbility { expected: bool },
}

declare_violations! {
    /// No origin is compatible with the whole set.
    OriginViolation {
        /// A move comes only from an event, the Dream World or a transfer, and the set does not match that origin.
        "move-source-mismatch": MoveSourceMismatch { moves: Vec<MoveId>, category: OriginCategory, mismatch: OriginMismatch },
        /// The species comes only from events, a trade or Pokémon GO, and the set matches none of them.
        "origin-mismatch": SpeciesSourceMismatch { category: OriginCategory, mismatch: OriginMismatch },
        /// No single father can know all of the set's egg moves. Before generation 6, only the father passes them on.
        "no-father": NoFather { moves: Vec<MoveId> },
        /// A move comes only from a generation 2 or 3 egg, and those hatch at level 5.
        "hatches-at-level-5": HatchesAtLevel5 { moves: Vec<MoveId> },
        /// The Pokémon is below its evolution level, and no event or transfer has it at that level.
        "underleveled": Underleveled { stage: SpeciesId, evolution_level: u8 },
        /// In generation 1 the species is not encountered at this level or below.
        "below-wild-level": BelowWildLevel { min_level: u8 },
    }
}

impl OriginViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, dex, .. } = context;
        let format_moves = |moves: &[MoveId]| context.format_names(moves.iter().copied(), "and");
        let describe_mismatch = |moves: &[MoveId], category: OriginCategory, mismatch: OriginMismatch| {
            let pokemon = match moves {
                [] => format!("this {subject}"),
                _ => format!("{subject} with {}", format_moves(moves)),
            };
            create_message(format!("{pokemon} comes only from {}, and the set does not match", category.get_name()))
                .with_hint(mismatch.format_hint(dex))
        };
        match *self {
            Self::MoveSourceMismatch { ref moves, category, mismatch } => describe_mismatch(moves, category, mismatch),
            Self::SpeciesSourceMismatch { category, mismatch } => describe_mismatch(&[], category, mismatch),
            Self::NoFather { ref moves } => {
                create_message(format!("no father can pass {} to {subject}", format_moves(moves)))
                    .with_hint("one father must know all of a Pokémon's egg moves")
            }
            Self::HatchesAtLevel5 { ref moves } => create_message(format!(
                "{subject} has {} from a generation 2 or 3 egg, which hatches at level 5",
                format_moves(moves)
            )),
            Self::Underleveled { stage, evolution_level } => {
                create_message(format!("{subject} is below its evolution level"))
                    .with_hint(format!("it evolves into {} at level {evolution_level}", dex.get_name(stage)))
            }
            Self::BelowWildLevel { min_level } => {
                create_message(format!("{subject} is not encountered below level {min_level} in generation 1"))
            }
        }
    }
}

impl OriginCategory {
    fn get_name(self) -> &'static str {
        match self {
            Self::Event => "an event",
            Self::Trade => "an in-game trade",
            Self::DreamWorld => "the Dream World",
            Self::VirtualConsole => "the Virtual Console",
            Self::LetsGo => "Let's Go",
            Self::Go => "Pokémon GO",
        }
    }
}

impl OriginMismatch {
    /// Increases with the number of constraints that the set satisfied. The highest-ranked mismatch is reported.
    pub(crate) fn get_rank(self) -> u8 {
        match self {
            Self::LaterGeneration { .. } | Self::EarlierGeneration { .. } | Self::JapanOnly => 0,
            Self::OlderMoves { .. } | Self::Move(_) | Self::SecondDreamWorldMove => 1,
            Self::Level { minimum } => 101 - minimum.min(99),
            Self::VitaminEvs | Self::Shiny { .. } | Self::Gender(_) => 102,
            Self::Nature(_) => 103,
            Self::Iv { .. } | Self::HiddenPower(_) | Self::PerfectIvs { .. } | Self::GoIvs { .. } => 104,
            Self::Ability(_) | Self::HiddenAbility { .. } => 105,
        }
    }

    /// Returns the mismatching field of `set`, or `None` if no field can be changed to match the origin.
    pub(crate) fn find_field(self, set: &ResolvedSet<'_>) -> Option<SetField> {
        Some(match self {
            Self::Level { .. } => SetField::Level,
            Self::VitaminEvs => SetField::Evs,
            Self::Shiny { .. } => SetField::Shiny,
            Self::Gender(_) => SetField::Gender,
            Self::Nature(_) => SetField::Nature,
            Self::Iv { .. } | Self::HiddenPower(_) | Self::PerfectIvs { .. } | Self::GoIvs { .. } => SetField::Ivs,
            Self::Ability(_) | Self::HiddenAbility { .. } => SetField::Ability,
            Self::Move(id) => set.find_move(id)?.get_field(),
            _ => return None,
        })
    }

    fn format_hint(self, dex: &Dex) -> String {
        match self {
            Self::LaterGeneration { generation } => {
                format!("that source is in generation {generation}, after this format's")
            }
            Self::EarlierGeneration { generation } => {
                format!("that source is in generation {generation}, which this format excludes")
            }
            Self::JapanOnly => "that source is only in Japanese games, which cannot trade with others".into(),
            Self::Level { minimum } => format!("it must be at least level {minimum}"),
            Self::VitaminEvs => {
                "it is obtained at level 100, so its EVs must be multiples of 10, up to 100 each".into()
            }
            Self::Shiny { expected: true } => "it must be shiny".into(),
            Self::Shiny { expected: false } => "it cannot be shiny".into(),
            Self::Gender(gender) => format!("it must be {}", format_gender(gender)),
            Self::Nature(nature) => format!("its nature must be {}", dex.get_name(nature)),
            Self::Iv { stat, expected } => format!("its {} IV must be {expected}", stat.get_name()),
            Self::HiddenPower(type_id) => format!("its Hidden Power must be {}", dex.get_name(type_id)),
            Self::PerfectIvs { count } => format!("it has {count} IVs of 31, which also limits its Hidden Power"),
            Self::GoIvs { minimum } => {
                format!("each IV except Spe must be odd and at least {minimum}, with Atk equal to SpA and Def to SpD")
            }
            Self::OlderMoves { generation } => {
                format!("it cannot also have moves from generation {generation} or earlier")
            }
            Self::Move(move_id) => format!("it cannot have {}", dex.get_name(move_id)),
            Self::SecondDreamWorldMove => "it can have only one Dream World move".into(),
            Self::Ability(ability) => format!("its ability must be {}", dex.get_name(ability)),
            Self::HiddenAbility { expected: true } => "it must have its Hidden Ability".into(),
            Self::HiddenAbility { expected: false } => "it cannot have its Hidden Ability".into(),
        }
    }
}
