//! The lookups and helpers for formatting a violation's message.

use dexsmith_dex::{ByStat, Dex, Game, Gender, Id, Row, Species, SpeciesId};
use dexsmith_diagnostic::format_list;

use super::EntityId;
use crate::context::ValidationContext;

pub(super) struct MessageAndHint {
    pub message: String,
    pub hint: Option<String>,
}

/// Creates a message with no hint.
pub(super) fn create_message(message: impl Into<String>) -> MessageAndHint {
    MessageAndHint { message: message.into(), hint: None }
}

impl MessageAndHint {
    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        self.with_optional_hint(Some(hint.into()))
    }

    /// Replaces the hint if `hint` is `Some`.
    pub fn with_optional_hint(self, hint: Option<String>) -> Self {
        Self { message: self.message, hint: hint.or(self.hint) }
    }
}

pub(super) struct MessageContext<'a> {
    pub validation: &'a ValidationContext,
    pub dex: &'a Dex,
    pub game: &'a Game,
    pub format_name: &'a str,
    /// The species of the set that has the problem.
    pub species: Option<&'a Species>,
    /// What messages call that set.
    pub subject: &'a str,
}

impl<'a> MessageContext<'a> {
    pub fn new(validation: &'a ValidationContext, species: Option<SpeciesId>) -> Self {
        let dex = validation.get_dex();
        Self {
            validation,
            dex,
            game: &validation.game,
            format_name: &validation.display_name,
            species: species.and_then(|id| validation.game.get_species(id)),
            subject: species.map_or("this Pokémon", |id| dex.get_name(id)),
        }
    }

    pub fn get_entity_name(&self, entity: EntityId) -> &'a str {
        match entity {
            EntityId::Species(id) => self.dex.get_name(id),
            EntityId::Move(id) => self.dex.get_name(id),
            EntityId::Item(id) => self.dex.get_name(id),
            EntityId::Ability(id) => self.dex.get_name(id),
        }
    }

    /// Formats `entity` as the subject of a sentence: `Gengar`, or `Gengar's Hypnosis`.
    pub fn format_owned_entity(&self, entity: EntityId) -> String {
        match entity {
            EntityId::Species(id) => self.dex.get_name(id).into(),
            _ => [self.subject, "'s ", self.get_entity_name(entity)].concat(),
        }
    }

    /// Formats `A, B and C`, where `conjunction` is `and`.
    pub fn format_names<I: Id>(&self, ids: impl IntoIterator<Item = I>, conjunction: &str) -> String {
        format_list(ids.into_iter().map(|id| self.dex.get_name(id)), conjunction)
    }

    /// Suggests the names in the game's table `R` that are most similar to `input`.
    pub fn suggest_name<R: Row>(&self, input: &str) -> Option<String> {
        self.dex.suggest_names(input, self.dex.list_ids::<R::Id>().filter(|&id| self.game.get_row::<R>(id).is_some()))
    }
}

/// Formats the set at index `slot` as `the first set`.
pub(super) fn format_slot(slot: usize) -> String {
    let ordinals = ["first", "second", "third", "fourth", "fifth", "sixth"];
    ordinals.get(slot).map_or_else(|| format!("set number {}", slot + 1), |ordinal| ["the ", ordinal, " set"].concat())
}

pub(super) fn format_gender(gender: Gender) -> &'static str {
    if gender == Gender::Male { "male" } else { "female" }
}

/// Formats `30 Atk / 30 Def`, omitting each stat that has `default_value`.
pub(crate) fn format_spread(values: ByStat<i32>, default_value: i32) -> String {
    let changed_values = values.iter().filter(|&(_, value)| value != default_value);
    changed_values.map(|(stat, value)| format!("{value} {}", stat.get_name())).collect::<Vec<_>>().join(" / ")
}
