//! Violations of clauses.

use dexsmith_dex::{AbilityId, ItemId, LabelId, MoveId, RuleId, SpeciesId, TypeId};
use dexsmith_diagnostic::format_list;

use super::{
    EntityId,
    message_context::{MessageAndHint, MessageContext, create_message, format_slot},
};

/// An attribute that every Pokémon of a team must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SharedAttribute {
    /// One of the species' types.
    Type(TypeId),
    /// The set's Tera type.
    TeraType(TypeId),
    /// The species' Pokédex color.
    Color(LabelId),
    /// The first letter of the species' name.
    FirstLetter(char),
}

declare_violations! {
    /// A violation of a clause. `first_slot` is the index of the earlier set in a conflict.
    ClauseViolation {
        /// Two Pokémon have the same Pokédex number. Different formes count as the same species.
        "species-clause": DuplicateSpecies { first_slot: usize },
        /// Two Pokémon have the same nickname.
        "nickname-clause": DuplicateNickname { first_slot: usize },
        /// Too many Pokémon hold the same item.
        "item-clause": DuplicateItem { item: ItemId, limit: usize, first_slot: usize },
        /// Too many Pokémon have the same ability, or equivalent abilities.
        "ability-clause": DuplicateAbility { ability: AbilityId, first_ability: AbilityId, limit: usize },
        /// A species, move or item is of a kind that a clause bans, such as one-hit KO moves, sleep moves or Gems.
        "banned-by-clause": BannedByClause { entity: EntityId, clause: RuleId },
        /// A Pokémon has the Gigantamax factor where Dynamax is banned.
        "dynamax-clause": DynamaxBanned,
        /// Gigantamax Orbeetle, which sets Gravity, is on a team with a sleep move that can miss.
        "gravity-sleep-clause": GravitySleep { sleep_move: MoveId },
        /// A Pokémon can both trap its opponent and lower its accuracy.
        "accuracy-trap-clause": AccuracyTrap { accuracy_move: MoveId, trap: EntityId },
        /// A Pokémon has Baton Pass and a move, item or ability whose effect it may not pass.
        "baton-pass-clause": BatonPass { clause: RuleId, passed_entities: Vec<EntityId> },
        /// More than one Pokémon can pass boosts.
        "one-boost-passer-clause": SecondBoostPasser { first_slot: usize },
        /// A Pokémon, or its Mega, does not have the type that the rest of the team shares.
        "same-type-clause": NoSharedType { shared_types: Vec<TypeId> },
        /// A Pokémon does not have the type, Tera type, color or first letter that the whole team must have.
        "off-theme": MissingSharedAttribute { attribute: SharedAttribute },
        /// The team does not have the species that every team must have.
        "required-species": MissingSpecies { species: SpeciesId },
        /// The team has more restricted Pokémon than the format allows.
        "too-many-restricted": TooManyRestricted { species: Vec<SpeciesId>, limit: usize },
        /// The team has fewer than the two unrestricted Pokémon that VGC 2010 needs.
        "too-few-unrestricted": TooFewUnrestricted,
        /// The species is not in the regional Pokédex that the format is limited to.
        "not-in-pokedex": NotInPokedex { pokedex: RuleId },
        /// National Dex formats exclude the species, move or item.
        "not-in-national-dex": NotInNationalDex { entity: EntityId },
        /// An evolved Pokémon is in Little Cup.
        "already-evolved": AlreadyEvolved { prevo: SpeciesId },
        /// The format allows only Pokémon that can still evolve.
        "cannot-evolve": CannotEvolve,
        /// The format allows only fully evolved Pokémon.
        "not-fully-evolved": NotFullyEvolved,
    }
}

impl ClauseViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, format_name, dex, .. } = context;
        match *self {
            Self::DuplicateSpecies { first_slot } => create_message(
                [subject, " is the same species as ", &format_slot(first_slot), ", which Species Clause forbids"]
                    .concat(),
            ),
            Self::DuplicateNickname { first_slot } => create_message(format!(
                "{subject} has the same nickname as {}, which Nickname Clause forbids",
                format_slot(first_slot)
            )),
            Self::DuplicateItem { item, limit: 1, first_slot } => {
                let first_set = format_slot(first_slot);
                create_message(
                    [subject, " holds ", dex.get_name(item), " as ", &first_set, " does, which Item Clause forbids"]
                        .concat(),
                )
            }
            Self::DuplicateItem { item, limit, .. } => {
                create_message(format!("{subject} holds {}, of which Item Clause allows {limit}", dex.get_name(item)))
            }
            Self::DuplicateAbility { ability, first_ability, limit } => {
                let [name, first_name] = [ability, first_ability].map(|id| dex.get_name(id));
                let hint = (first_ability != ability).then(|| format!("{first_name} counts as the same ability"));
                create_message(format!("{subject} has {name}, of which Ability Clause allows {limit} in a team"))
                    .with_optional_hint(hint)
            }
            Self::BannedByClause { entity, clause } => {
                create_message([&context.format_owned_entity(entity), " is banned by ", dex.get_name(clause)].concat())
            }
            Self::DynamaxBanned => create_message(format!("{subject} can Gigantamax, which Dynamax Clause forbids"))
                .with_hint("remove the Gigantamax factor"),
            Self::GravitySleep { sleep_move } => create_message(format!(
                "Gigantamax {subject} sets Gravity, so Gravity Sleep Clause forbids {} in the team",
                dex.get_name(sleep_move)
            )),
            Self::AccuracyTrap { accuracy_move, trap } => create_message(format!(
                "{subject} both traps with {} and lowers accuracy with {}, which Accuracy Trap Clause forbids",
                context.get_entity_name(trap),
                dex.get_name(accuracy_move)
            )),
            Self::BatonPass { clause, ref passed_entities } => {
                let names = format_list(passed_entities.iter().map(|&entity| context.get_entity_name(entity)), "and");
                create_message(format!("{subject} has Baton Pass with {names}, which {} forbids", dex.get_name(clause)))
            }
            Self::SecondBoostPasser { first_slot } => create_message(format!(
                "{subject} and {} can both pass boosts, and One Boost Passer Clause allows only one",
                format_slot(first_slot)
            )),
            Self::NoSharedType { ref shared_types } => {
                create_message(format!("{subject} does not share the team's type, which Same Type Clause requires"))
                    .with_hint(format!(
                        "the shared type is {}",
                        context.format_names(shared_types.iter().copied(), "or")
                    ))
            }
            Self::MissingSharedAttribute { attribute } => {
                let requirement = match attribute {
                    SharedAttribute::Type(id) => format!("have the {} type", dex.get_name(id)),
                    SharedAttribute::TeraType(id) => format!("have the Tera type {}", dex.get_name(id)),
                    SharedAttribute::Color(id) => format!("be {} in the Pokédex", dex.get_name(id)),
                    SharedAttribute::FirstLetter(letter) => format!("start with {letter}"),
                };
                create_message(format!("{subject} must {requirement}, like the rest of the team"))
            }
            Self::MissingSpecies { species } => {
                create_message(format!("a team for {format_name} must have {}", dex.get_name(species)))
            }
            Self::TooManyRestricted { ref species, limit } => {
                let names = context.format_names(species.iter().copied(), "and");
                create_message(format!("{names} are restricted, and {format_name} allows {limit} restricted Pokémon"))
            }
            Self::TooFewUnrestricted => {
                create_message(format!("a team for {format_name} needs two Pokémon that are not restricted"))
            }
            Self::NotInPokedex { pokedex } => {
                create_message(format!("{subject} is not in the {}", dex.get_name(pokedex)))
            }
            Self::NotInNationalDex { entity } => {
                create_message(format!("{} is excluded from National Dex", context.format_owned_entity(entity)))
            }
            Self::AlreadyEvolved { prevo } => {
                create_message(format!("{subject} is evolved, and {format_name} allows only first stages"))
                    .with_hint(format!("it evolves from {}", dex.get_name(prevo)))
            }
            Self::CannotEvolve => {
                create_message(format!("{subject} cannot evolve, and {format_name} allows only Pokémon that can"))
            }
            Self::NotFullyEvolved => create_message(format!("{subject} can still evolve, which NFE Clause forbids")),
        }
    }
}
