//! Violations of the rules of Other Metagames.

use dexsmith_dex::{AbilityId, ItemId, MoveId, SpeciesId, TypeId};
use dexsmith_team::SetField;

use super::{
    EntityId,
    message_context::{MessageAndHint, MessageContext, create_message, format_slot},
};
use crate::resolved_set::ResolvedSet;

/// A value that a team may have only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DuplicateKey {
    /// A forme.
    Forme(SpeciesId),
    /// A base species.
    Species(SpeciesId),
    /// An evolution family, identified by its first stage.
    Family(SpeciesId),
    /// A held item.
    Item(ItemId),
    /// A move in the item slot.
    HeldMove(MoveId),
    /// The move that Sketchmons grants.
    SketchedMove(MoveId),
    /// A move in the ability slot.
    Trademark(MoveId),
    /// A species in a move slot.
    Pokemove(SpeciesId),
    /// The species that a nickname names.
    NicknameSpecies(SpeciesId),
    /// The family of an Inheritance donor.
    DonorFamily(SpeciesId),
}

/// How a set uses a species, move, item or ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EntityUsage {
    /// In its standard field.
    Standard,
    /// As an ability that the species does not have.
    ForeignAbility,
    /// As an additional ability in Pokebilities.
    InnateAbility,
    /// In the move slot with this index.
    MoveSlot(usize),
    /// As a move in the item slot.
    HeldMove,
    /// On a set that holds this item.
    ItemHolder(ItemId),
    /// As a move in the ability slot.
    Trademark,
    /// As a species in a move slot.
    Pokemove,
    /// As the species that the set evolves into.
    CrossEvolution,
    /// As the species that the set is fused with.
    Fusion,
    /// As the set's own species in Fervent Impersonation.
    Impersonator,
    /// As the nickname's species in Fervent Impersonation.
    Impersonated,
}

/// Why an [`EntityUsage`] is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IneligibleReason {
    /// It is banned.
    Banned,
    /// It is restricted.
    Restricted,
    /// It is not in the game.
    NotInGame,
    /// It is a battle-only forme.
    BattleOnly,
    /// It is not at the next evolution stage.
    WrongStage,
    /// It is an item for a specific species.
    SpeciesSpecificItem,
    /// It is a status move.
    StatusMove,
    /// It is an attack.
    Attack,
    /// It has an effect that the format excludes.
    ExcludedEffect,
    /// It is also one of the set's moves.
    AlsoInMoveSlot,
    /// The set has it twice.
    Duplicate,
    /// It has this type.
    Type(TypeId),
    /// It has this Tera type.
    TeraType(TypeId),
    /// Its base stat total exceeds this.
    BaseStatTotalAbove(u32),
    /// Metronome must be the only move.
    OnlyMetronome,
}

declare_violations! {
    /// A violation of a rule of an Other Metagame.
    MetagameViolation {
        /// Two Pokémon have something that the format allows once in a team: a forme, a family, a Mega Stone, a
        /// Sketched move, a donor and so on.
        "once-per-team": Duplicate { key: DuplicateKey, first_slot: usize },
        /// A species, move, item or ability cannot be used as the set uses it, such as for a held move, a trademark, a
        /// fusion or a cross evolution.
        "unfit-for-role": Ineligible { entity: EntityId, usage: EntityUsage, reason: IneligibleReason },
        /// None of the species that a Pokémon can take an ability from has its ability.
        "ability-not-shared": AbilityNotShared { ability: AbilityId, partner: Option<SpeciesId> },
        /// In Inheritance, no allowed species can have this ability with the rest of the set.
        "no-donor": NoDonor { ability: AbilityId },
        /// The format reads a nickname as a species, and this one is not a species' name.
        "no-namesake": NicknameNotSpecies,
        /// No Pokémon of a Cross Evolution team is named after another species.
        "nothing-crossed": NoCrossEvolution,
        /// A set has more species in its move slots than the format allows.
        "too-many-pokemoves": TooManyPokemoves { limit: usize },
    }
}

impl MetagameViolation {
    pub(crate) fn from_species(species: SpeciesId, usage: EntityUsage, reason: IneligibleReason) -> Self {
        Self::Ineligible { entity: EntityId::Species(species), usage, reason }
    }

    pub(crate) fn from_move(move_id: MoveId, usage: EntityUsage, reason: IneligibleReason) -> Self {
        Self::Ineligible { entity: EntityId::Move(move_id), usage, reason }
    }

    pub(crate) fn from_ability(ability: AbilityId, usage: EntityUsage, reason: IneligibleReason) -> Self {
        Self::Ineligible { entity: EntityId::Ability(ability), usage, reason }
    }

    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, format_name, dex, .. } = context;
        match *self {
            Self::Duplicate { key, first_slot } => create_message(format!(
                "{subject} {} as {} does, and {format_name} allows that once",
                key.format_predicate(context),
                format_slot(first_slot)
            )),
            Self::Ineligible { entity, usage, reason } => {
                create_message(format!("{} in {format_name}", usage.format_rejection(context, entity)))
                    .with_hint(reason.format_hint(context))
            }
            Self::AbilityNotShared { ability, partner } => {
                let hint = match partner {
                    Some(partner) if context.species.is_some_and(|species| species.id == partner) => {
                        "name it after a species that has that ability".into()
                    }
                    Some(partner) => format!("neither it nor {} has that ability", dex.get_name(partner)),
                    None => "no allowed species of the same types has that ability".into(),
                };
                create_message(format!("{subject} cannot have {}", dex.get_name(ability))).with_hint(hint)
            }
            Self::NoDonor { ability } => create_message(format!("{subject} has no donor"))
                .with_hint(format!("no allowed species can have {} with the rest of this set", dex.get_name(ability))),
            Self::NicknameNotSpecies => {
                create_message(format!("{subject}'s nickname must be the full name of a species in {format_name}"))
            }
            Self::NoCrossEvolution => create_message("no Pokémon of this team cross evolves")
                .with_hint("name one after the species that it should evolve into"),
            Self::TooManyPokemoves { limit } => {
                create_message(format!("{subject} may have {limit} Pokémon among its moves at most"))
            }
        }
    }
}

impl DuplicateKey {
    /// Returns the field of `set` that this key comes from.
    pub(crate) fn get_field(self, set: &ResolvedSet<'_>) -> SetField {
        match self {
            Self::Item(_) | Self::HeldMove(_) => SetField::Item,
            Self::Trademark(_) | Self::DonorFamily(_) => SetField::Ability,
            Self::NicknameSpecies(_) => SetField::Nickname,
            Self::SketchedMove(id) => set.find_move(id).map_or(SetField::Species, |move_slot| move_slot.get_field()),
            _ => SetField::Species,
        }
    }

    fn format_predicate(self, context: &MessageContext<'_>) -> String {
        let dex = context.dex;
        match self {
            Self::Forme(id) | Self::Species(id) => format!("counts as {}", dex.get_name(id)),
            Self::Family(id) => format!("belongs to the family of {}", dex.get_name(id)),
            Self::Item(id) => format!("holds {}", dex.get_name(id)),
            Self::HeldMove(id) => format!("holds {}", dex.get_name(id)),
            Self::SketchedMove(id) => format!("Sketches {}", dex.get_name(id)),
            Self::Trademark(id) => format!("has the trademark {}", dex.get_name(id)),
            Self::Pokemove(id) => format!("has the Pokemove {}", dex.get_name(id)),
            Self::NicknameSpecies(id) => format!("has the name of {}", dex.get_name(id)),
            Self::DonorFamily(id) => format!("inherits from the family of {}", dex.get_name(id)),
        }
    }
}

impl EntityUsage {
    fn format_rejection(self, context: &MessageContext<'_>, entity: EntityId) -> String {
        let &MessageContext { subject, dex, .. } = context;
        let name = context.get_entity_name(entity);
        match self {
            Self::Standard => format!("{} is not allowed", context.format_owned_entity(entity)),
            Self::ForeignAbility => format!("{subject} cannot have another species' {name}"),
            Self::InnateAbility => format!("{subject} would also have {name}"),
            Self::MoveSlot(move_index) => format!("{subject} cannot have {name} as move {}", move_index + 1),
            Self::HeldMove => format!("{subject} cannot hold the move {name}"),
            Self::ItemHolder(item) if matches!(entity, EntityId::Species(_)) => {
                format!("{name} cannot hold {}", dex.get_name(item))
            }
            Self::ItemHolder(item) => format!("{subject} cannot hold {} while it has {name}", dex.get_name(item)),
            Self::Trademark => format!("{subject} cannot use {name} as its trademark"),
            Self::Pokemove => format!("{subject} cannot use {name} as a move"),
            Self::CrossEvolution => format!("{subject} cannot evolve into {name}"),
            Self::Fusion => format!("{subject} cannot fuse with {name}"),
            Self::Impersonator => format!("{name} can only be impersonated"),
            Self::Impersonated => format!("{subject} cannot impersonate {name}"),
        }
    }
}

impl IneligibleReason {
    fn format_hint(self, context: &MessageContext<'_>) -> String {
        match self {
            Self::Banned => "it is banned".into(),
            Self::Restricted => "it is restricted".into(),
            Self::NotInGame => "it is not in the game".into(),
            Self::BattleOnly => "that forme exists only in battle".into(),
            Self::WrongStage => {
                "the Pokémon must be able to evolve, and the other species must be one stage later".into()
            }
            Self::SpeciesSpecificItem => "a cross evolution cannot hold an item that is specific to a species".into(),
            Self::StatusMove => "it must be an attack".into(),
            Self::Attack => "it must be a status move".into(),
            Self::ExcludedEffect => "the format excludes moves with this effect".into(),
            Self::AlsoInMoveSlot => "it is also one of the set's moves".into(),
            Self::Duplicate => "the set has it twice".into(),
            Self::Type(id) => format!("it has the {} type", context.dex.get_name(id)),
            Self::TeraType(id) => format!("its Tera type is {}", context.dex.get_name(id)),
            Self::BaseStatTotalAbove(maximum) => format!("its base stat total exceeds {maximum}"),
            Self::OnlyMetronome => "Metronome must be the only move".into(),
        }
    }
}
