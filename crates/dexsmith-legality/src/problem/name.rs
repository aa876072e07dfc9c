//! Unknown and missing names.

use dexsmith_dex::{
    Ability, AbilityId, Dex, Id, Item, ItemId, Move, MoveId, Nature, NatureId, Species, SpeciesId, Type,
};
use dexsmith_diagnostic::quote_text;
use dexsmith_team::AbilitySlot;

use super::message_context::{MessageAndHint, MessageContext, create_message};
use crate::game_features::is_hidden_power_type;

declare_violations! {
    /// A name that is missing, or that the game does not have.
    NameViolation {
        /// No species has this name.
        "unknown-species": UnknownSpecies { name: Box<str> },
        /// No move has this name.
        "unknown-move": UnknownMove { name: Box<str> },
        /// No item has this name.
        "unknown-item": UnknownItem { name: Box<str> },
        /// No ability has this name. Generations 1 and 2 ignore the ability.
        "unknown-ability": UnknownAbility { name: Box<str> },
        /// No nature has this name. Generations 1 and 2 ignore the nature.
        "unknown-nature": UnknownNature { name: Box<str> },
        /// A warning: no ball has this name. Balls do not affect the verdict.
        "unknown-ball": UnknownBall { name: Box<str> },
        /// The Tera type is not a type in this game.
        "bad-tera-type": InvalidTeraType { name: Box<str> },
        /// The Hidden Power type is not one of the sixteen that the move can have.
        "bad-hidden-power-type": InvalidHiddenPowerType { name: Box<str> },
        /// The set names an ability slot that is empty in generation 9, where the server resolves slots.
        "empty-ability-slot": EmptyAbilitySlot,
        /// A warning: a blank ability or an ability slot was resolved as the server resolves it, from generation 9.
        "ability-assumed": AbilityAssumed { ability: AbilityId, slot: AbilitySlot },
    }
}

impl NameViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, dex, game, .. } = context;
        match self {
            Self::UnknownSpecies { name } => {
                describe_unknown::<SpeciesId>(dex, name, context.suggest_name::<Species>(name))
            }
            Self::UnknownMove { name } => describe_unknown::<MoveId>(dex, name, context.suggest_name::<Move>(name)),
            Self::UnknownItem { name } => describe_unknown::<ItemId>(dex, name, context.suggest_name::<Item>(name)),
            Self::UnknownNature { name } => {
                describe_unknown::<NatureId>(dex, name, context.suggest_name::<Nature>(name))
            }
            Self::UnknownAbility { name } => {
                let slots = context.species.into_iter().flat_map(|species| species.abilities.0);
                let suggestion = dex.suggest_names(name, slots.filter_map(|slot| slot.to_option()));
                describe_unknown::<AbilityId>(dex, name, suggestion.or_else(|| context.suggest_name::<Ability>(name)))
            }
            Self::UnknownBall { name } => {
                let balls = game.list_rows::<Item>().filter(|item| item.is_ball.is_set()).map(|item| item.id);
                create_message(format!("there is no ball called {}", quote_text(name)))
                    .with_optional_hint(dex.suggest_names(name, balls))
            }
            Self::InvalidTeraType { name } => {
                let types = game.list_rows::<Type>().filter(|type_data| type_data.nonstandard.is_none());
                create_message(format!("{subject}'s Tera type {} is not a type in this game", quote_text(name)))
                    .with_optional_hint(dex.suggest_names(name, types.map(|type_data| type_data.id)))
            }
            Self::InvalidHiddenPowerType { name } => {
                let types =
                    game.list_rows::<Type>().map(|type_data| type_data.id).filter(|&id| is_hidden_power_type(id));
                create_message(format!("{subject}'s Hidden Power cannot have the type {}", quote_text(name)))
                    .with_optional_hint(dex.suggest_names(name, types))
            }
            Self::EmptyAbilitySlot => create_message(format!("{subject} has no ability in this slot in generation 9"))
                .with_hint("write the ability's name instead"),
            &Self::AbilityAssumed { ability, slot } => {
                let message = create_message(match slot {
                    AbilitySlot::Blank => {
                        format!("{subject} was given no ability, so it has {}", dex.get_name(ability))
                    }
                    _ => format!("{subject}'s ability slot {} is {}", slot.as_str(), dex.get_name(ability)),
                });
                if context.species.and_then(|species| slot.get_ability(species)) == Some(ability) {
                    return message;
                }
                message.with_hint("the server resolves it from generation 9; write the ability's name")
            }
        }
    }
}

/// The hint names the kind that `name` belongs to, if it is a valid name of another kind, and is `suggestion` otherwise.
fn describe_unknown<I: Id>(dex: &Dex, name: &str, suggestion: Option<String>) -> MessageAndHint {
    let actual_kind = if dex.find_exact_id::<MoveId>(name).is_some() {
        Some("a move")
    } else if dex.find_exact_id::<AbilityId>(name).is_some() {
        Some("an ability")
    } else if dex.find_exact_id::<ItemId>(name).is_some() {
        Some("an item")
    } else if dex.find_exact_id::<NatureId>(name).is_some() {
        Some("a nature")
    } else {
        None
    };
    let hint = actual_kind.map(|kind| format!("that is the name of {kind}")).or(suggestion);
    create_message(format!("there is no {} called {}", I::NOUN, quote_text(name))).with_optional_hint(hint)
}
