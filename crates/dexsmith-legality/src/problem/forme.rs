//! Violations of the requirements of a forme or an ability.

use dexsmith_dex::{AbilityId, MoveId, SpeciesId, TypeId, abilities};

use super::message_context::{MessageAndHint, MessageContext, create_message};

/// Why a Hidden Ability is unavailable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HiddenAbilityRestriction {
    /// No game has released it.
    Unreleased,
    /// It comes only from the Virtual Console, which the format excludes.
    VirtualConsoleOnly,
    /// It comes only from the Dream World, at level 10.
    DreamWorldLevel,
}

declare_violations! {
    /// A set does not meet a requirement of its forme or its ability.
    FormeViolation {
        /// The forme exists only while an item is held.
        "forme-needs-item": NeedsItem { forme: SpeciesId },
        /// The forme exists only with a specific ability.
        "forme-needs-ability": NeedsAbility { forme: SpeciesId, ability: AbilityId },
        /// The forme exists only while a move is known.
        "forme-needs-move": NeedsMove { forme: SpeciesId, move_id: MoveId },
        /// A battle-only forme has two possible starting formes, and the set does not determine which.
        "ambiguous-forme": AmbiguousForme { starting_formes: [SpeciesId; 2] },
        /// The move is replaced when the Pokémon takes this forme.
        "other-formes-move": MoveOfOtherForme { move_id: MoveId },
        /// The forme can have only one Tera type.
        "fixed-tera-type": FixedTeraType { required_type: TypeId },
        /// The set chooses a Tera type, and its species is not in the format's `tera-captains`.
        "not-tera-captain": NotTeraCaptain { default_type: TypeId },
        /// The set has the Gigantamax factor, and its species has no Gigantamax forme.
        "cannot-gigantamax": CannotGigantamax { forme: SpeciesId },
        /// In generation 2, Unown's DVs determine its letter.
        "unown-letter": UnownLetter { expected_letter: char },
        /// In generation 4, only Giratina can hold the Griseous Orb.
        "giratinas-orb": GriseousOrb,
        /// The species does not have this ability in this game.
        "wrong-ability": WrongAbility { ability: AbilityId, species: SpeciesId },
        /// The Hidden Ability is unreleased, or comes only from a source that the set or the format excludes.
        "hidden-ability-unavailable": HiddenAbilityUnavailable { ability: AbilityId, restriction: HiddenAbilityRestriction },
        /// Only males were released with this ability.
        "male-only-ability": MaleOnlyAbility { ability: AbilityId },
    }
}

impl FormeViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, dex, game, .. } = context;
        match *self {
            Self::NeedsItem { forme } => {
                let items = game.get_species(forme).map_or(&[][..], |species| dex.get_list(species.required_items));
                let names = context.format_names(items.iter().copied(), "or");
                create_message(format!("{} must hold {names}", dex.get_name(forme)))
            }
            Self::NeedsAbility { forme, ability } => {
                create_message(format!("{} must have the ability {}", dex.get_name(forme), dex.get_name(ability)))
            }
            Self::NeedsMove { forme, move_id } => {
                create_message(format!("{} must know {}", dex.get_name(forme), dex.get_name(move_id)))
            }
            Self::AmbiguousForme { starting_formes } => {
                create_message(format!("{subject} exists only in battle, and its starting forme is ambiguous"))
                    .with_hint(format!("write {}", context.format_names(starting_formes, "or")))
            }
            Self::MoveOfOtherForme { move_id } => create_message(format!(
                "{subject} cannot have {}, which belongs to its other forme",
                dex.get_name(move_id)
            )),
            Self::FixedTeraType { required_type } => {
                create_message(format!("{subject}'s Tera type can only be {}", dex.get_name(required_type)))
            }
            Self::NotTeraCaptain { default_type } => create_message(format!(
                "{subject} is not a Tera captain, so its Tera type must be {}",
                dex.get_name(default_type)
            )),
            Self::CannotGigantamax { forme } => {
                create_message(format!("{} has no Gigantamax forme", dex.get_name(forme)))
            }
            Self::UnownLetter { expected_letter } => {
                create_message(format!("these DVs produce Unown {expected_letter}, not {subject}"))
            }
            Self::GriseousOrb => {
                create_message(format!("{subject} cannot hold the Griseous Orb: in generation 4 only Giratina can"))
            }
            Self::WrongAbility { ability, species } => {
                let message = match ability {
                    abilities::NO_ABILITY => format!("{subject} must have an ability"),
                    _ => format!("{subject} cannot have the ability {}", dex.get_name(ability)),
                };
                let slots = game.get_species(species).into_iter().flat_map(|species| species.abilities.0);
                let names = context.format_names(slots.filter_map(|slot| slot.to_option()), "or");
                let hint = (!names.is_empty()).then(|| format!("in this game it has {names}"));
                create_message(message).with_optional_hint(hint)
            }
            Self::HiddenAbilityUnavailable { ability, restriction } => {
                let reason = match restriction {
                    HiddenAbilityRestriction::Unreleased => "was not released in this game",
                    HiddenAbilityRestriction::VirtualConsoleOnly => {
                        "comes only from the Virtual Console, which this format excludes"
                    }
                    HiddenAbilityRestriction::DreamWorldLevel => "comes only from the Dream World, at level 10",
                };
                create_message(format!("{subject}'s Hidden Ability, {}, {reason}", dex.get_name(ability)))
            }
            Self::MaleOnlyAbility { ability } => {
                create_message(format!("only a male {subject} can have {}", dex.get_name(ability)))
            }
        }
    }
}
