//! Determines whether a Pokémon can exist in the games.
//!
//! An origin is the way in which a Pokémon was first obtained: an egg, an event, a transfer or any capture up to some
//! generation. [`learn`] finds the origins that are compatible with one move, [`origin_set`] intersects them over all
//! the moves, and [`matching`] searches the result for an origin that also matches the rest of the set.
//!
//! The state corresponds to Showdown's `PokemonSources`, whose field names are given in the doc comments.

mod breeding;
mod constraints;
mod event;
mod go;
mod learn;
mod matching;
mod move_sources;
mod origin_set;
mod specific_origin;
mod stages;

pub(crate) use self::{
    breeding::list_compatible_fathers,
    constraints::OriginConstraints,
    event::check_traded_basculin,
    learn::{check_can_learn, check_can_learn_as, is_ability_compatible},
    matching::check_origin,
    origin_set::OriginSet,
    specific_origin::{Origin, OriginKind},
};
