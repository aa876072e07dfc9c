//! One specific way to obtain a Pokémon.

use dexsmith_dex::{Event, Game, Learnset, SpeciesId};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OriginKind {
    Egg,
    /// The event with this index in the species' learnset.
    Event(u8),
    DreamWorld,
    /// From the Virtual Console in generation 7, or from Let's Go or Pokémon GO in generation 8.
    Transfer,
}

/// Showdown's `PokemonSource`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub generation: u8,
    pub kind: OriginKind,
    /// It was obtained in generation 2 and traded back, so `generation` is 1.
    pub is_tradeback: bool,
    /// The species that it was obtained as. It is `None` for an egg of a family's first stage.
    pub species: Option<SpeciesId>,
}

pub(crate) type OriginList = SmallVec<Origin, 8>;

impl Origin {
    pub const VIRTUAL_CONSOLE: Self = Self::new(7, OriginKind::Transfer, None);
    pub const LETS_GO: Self = Self::new(8, OriginKind::Transfer, None);

    pub const fn new(generation: u8, kind: OriginKind, species: Option<SpeciesId>) -> Self {
        Self { generation, kind, is_tradeback: false, species }
    }

    pub const fn from_event(generation: u8, event_index: u8, species: SpeciesId) -> Self {
        Self::new(generation, OriginKind::Event(event_index), Some(species))
    }

    pub fn to_tradeback(self) -> Self {
        Self { generation: 1, is_tradeback: true, ..self }
    }

    /// Returns the generation in which it was obtained, before any tradeback.
    pub fn get_obtained_generation(self) -> u8 {
        self.generation + u8::from(self.is_tradeback)
    }

    pub fn is_egg(&self) -> bool {
        self.kind == OriginKind::Egg
    }

    /// Returns the event's data, if this origin is an event.
    pub fn find_event(self, game: &Game) -> Option<&Event> {
        let OriginKind::Event(event_index) = self.kind else { return None };
        game.get_dex().get_list(game.get_row::<Learnset>(self.species?)?.events).get(usize::from(event_index))
    }
}
