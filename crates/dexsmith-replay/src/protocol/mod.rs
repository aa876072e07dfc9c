//! Showdown's battle protocol: a log is a sequence of lines such as `|-damage|p2a: Gengar|183/324`.
//!
//! A [`Line`] is parsed text. A [`ProtocolMessage`] is the typed form that updates the battle state.

mod command;
mod game_type;
mod identifier;
mod line;
mod message;
mod sanitize;
mod values;

pub(crate) use self::{
    command::Command,
    game_type::GameType,
    identifier::{
        MAX_SIDE_COUNT, MAX_SLOT_COUNT, PLAYER_IDS, PokemonIndex, PokemonReference, ProtocolName, SLOT_LETTERS,
        append_position,
    },
    line::{Line, filter_lines},
    message::{Field, IncomingPokemon, ProtocolMessage, create_message},
    sanitize::{NO_BREAK_SPACES, find_long_name, is_printable_ascii, needs_sanitizing, sanitize_line, sanitize_name},
    values::{
        BOOST_IDS, Effectiveness, Health, HpValue, Source, SourceKind, Status, Weather, parse_leading_number,
        to_effect_id,
    },
};
