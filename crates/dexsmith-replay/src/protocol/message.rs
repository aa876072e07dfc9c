//! A protocol message with typed fields.

use smallvec::SmallVec;

use super::{
    command::Command,
    identifier::{PokemonIndex, PokemonReference, ProtocolName},
    line::Line,
    values::{Health, HpValue, Source},
};

/// The Pokémon that a `switch`, `drag` or `replace` message puts in a slot. Its side is in `pokemon`.
///
/// The integers are narrow so that a [`Field`] stays small.
#[derive(Clone, Copy, Debug)]
pub(crate) struct IncomingPokemon {
    pub pokemon: PokemonIndex,
    pub slot: u8,
    /// The index of the team member that its Illusion imitates.
    pub disguise: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Field<'a> {
    /// Text that is written verbatim. Every field of a parsed line is text, which the accessors parse on demand.
    Text(&'a str),
    Number(i64),
    Pokemon(PokemonReference<'a>),
    IncomingPokemon(IncomingPokemon),
    /// A side, such as `p2: Birch`.
    Side {
        side: usize,
        battler_name: &'a str,
    },
    Health(Health),
    /// A `[from]` tag.
    Source(Source<'a>),
    /// An `[of]` tag.
    Owner(PokemonReference<'a>),
}

macro_rules! impl_from_for_field {
    ($($variant:ident($type:ty)),*) => {$(
        impl<'a> From<$type> for Field<'a> {
            #[inline]
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }
    )*};
}

impl_from_for_field!(
    Text(&'a str),
    Number(i64),
    Pokemon(PokemonReference<'a>),
    IncomingPokemon(IncomingPokemon),
    Health(Health),
    Source(Source<'a>)
);

/// The compiler's output: the protocol writer serializes it, and the battle state applies it.
#[derive(Clone, Debug)]
pub(crate) struct ProtocolMessage<'a> {
    pub command: Command,
    pub fields: SmallVec<Field<'a>, 4>,
}

/// Creates a [`ProtocolMessage`] from a command and values that convert to fields.
macro_rules! create_message {
    ($command:expr) => {
        $crate::protocol::ProtocolMessage::new($command)
    };
    ($command:expr, $($field:expr),+ $(,)?) => {{
        let mut message = $crate::protocol::ProtocolMessage::new($command);
        $(message.push_field($field);)+
        message
    }};
}
pub(crate) use create_message;

impl<'a> ProtocolMessage<'a> {
    #[inline(always)]
    pub fn new(command: Command) -> Self {
        Self { command, fields: SmallVec::new() }
    }

    #[inline(always)]
    pub fn from_line(line: &Line<'a>) -> Self {
        let mut message = Self::new(line.command);
        for &field in &line.fields {
            message.push_field(field);
        }
        message
    }

    #[inline(always)]
    pub fn push_field(&mut self, field: impl Into<Field<'a>>) {
        self.fields.push(field.into());
    }

    /// Returns the field at `index` if it is written verbatim, and otherwise an empty string.
    #[inline]
    pub fn get_text(&self, index: usize) -> &'a str {
        match self.fields.get(index) {
            Some(&(Field::Text(text) | Field::Pokemon(PokemonReference::Verbatim(text)))) => text,
            _ => "",
        }
    }

    pub fn get_number(&self, index: usize) -> Option<i64> {
        match *self.fields.get(index)? {
            Field::Number(number) => Some(number),
            Field::Text(text) => text.parse().ok(),
            _ => None,
        }
    }

    #[inline]
    pub fn get_pokemon(&self, index: usize) -> Option<PokemonReference<'a>> {
        match *self.fields.get(index)? {
            Field::Pokemon(reference) => Some(reference),
            Field::Text(text) => Some(PokemonReference::Verbatim(text)),
            _ => None,
        }
    }

    pub fn get_side(&self, index: usize) -> Option<usize> {
        match *self.fields.get(index)? {
            Field::Side { side, .. } => Some(side),
            Field::Text(text) => ProtocolName::from_text(text).map(|name| name.side),
            _ => None,
        }
    }

    #[inline]
    pub fn get_hp(&self, index: usize) -> Option<HpValue> {
        match *self.fields.get(index)? {
            Field::Health(health) => Some(health.into()),
            Field::Text(text) => HpValue::from_text(text),
            _ => None,
        }
    }

    /// Returns the value of the `[from]` tag, which can have a prefix such as `move: `.
    pub fn find_source(&self) -> Option<&'a str> {
        self.fields.iter().rev().find_map(|field| match *field {
            Field::Source(source) => Some(source.name),
            Field::Text(text) => text.strip_prefix("[from]").map(str::trim_start),
            _ => None,
        })
    }

    /// Returns the Pokémon in the `[of]` tag.
    pub fn find_owner(&self) -> Option<PokemonReference<'a>> {
        self.fields.iter().rev().find_map(|field| match *field {
            Field::Owner(reference) => Some(reference),
            Field::Text(text) => text.strip_prefix("[of]").map(|name| PokemonReference::Verbatim(name.trim_start())),
            _ => None,
        })
    }

    /// Returns `true` if the message has a tag without a value, such as `[still]`.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.fields.iter().any(|field| matches!(field, Field::Text(text) if *text == tag))
    }
}
