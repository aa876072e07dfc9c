//! A predicted effect, and its conversion to a script's event.

use bumpalo::Bump;
use compact_str::{CompactString, format_compact};
use dexsmith_diagnostic::Span;

use crate::{
    protocol::PokemonIndex,
    script::{EventKey, Node, Object, ScriptKey, StageKey, Value, allocate_list},
    state::BattleState,
};

const SILENT_TAG: &str = "[silent]";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EffectValue {
    Bool(bool),
    Points(u32),
    Text(CompactString),
    /// `is_drop` gives the direction of a `change` of 0.
    Stages {
        stat: usize,
        change: i8,
        is_drop: bool,
    },
}

impl From<bool> for EffectValue {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<u32> for EffectValue {
    fn from(points: u32) -> Self {
        Self::Points(points)
    }
}

impl From<&str> for EffectValue {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// An event with a single effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub key: EventKey,
    pub value: EffectValue,
    pub subject: Option<PokemonIndex>,
    pub side: Option<usize>,
    pub arguments: Vec<CompactString>,
    /// The event's `from`.
    pub source: Option<CompactString>,
    pub owner: Option<PokemonIndex>,
    tag: Option<CompactString>,
    /// The name of what causes the effect, where its line does not show that.
    pub cause: Option<CompactString>,
}

impl Effect {
    /// Creates an effect without a subject.
    pub fn new(key: EventKey, value: impl Into<EffectValue>) -> Self {
        Self {
            key,
            value: value.into(),
            subject: None,
            side: None,
            arguments: Vec::new(),
            source: None,
            owner: None,
            tag: None,
            cause: None,
        }
    }

    pub fn for_pokemon(subject: PokemonIndex, key: EventKey, value: impl Into<EffectValue>) -> Self {
        Self { subject: Some(subject), ..Self::new(key, value) }
    }

    pub fn for_side(side: usize, key: EventKey, condition_name: &str) -> Self {
        Self { side: Some(side), ..Self::new(key, condition_name) }
    }

    pub fn with_argument(mut self, argument: &str) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub fn with_source(self, source: &str) -> Self {
        Self { source: Some(source.into()), ..self }
    }

    pub fn with_owner(self, owner: PokemonIndex) -> Self {
        Self { owner: Some(owner), ..self }
    }

    pub fn with_tag(self, tag: &str) -> Self {
        Self { tag: Some(tag.into()), ..self }
    }

    pub fn with_silent_tag(self) -> Self {
        self.with_tag(SILENT_TAG)
    }

    pub fn with_cause(self, cause: &str) -> Self {
        Self { cause: Some(cause.into()), ..self }
    }

    /// Returns the value if it is text, and otherwise an empty string.
    pub fn get_text(&self) -> &str {
        if let EffectValue::Text(text) = &self.value { text } else { "" }
    }

    /// Returns the event. Each of its nodes has `span`.
    pub fn to_event<'a>(&self, span: Span, state: &BattleState, arena: &'a Bump) -> &'a mut Object<'a> {
        let create_node = |value| Node { value, span, has_errors: false };
        let create_text = |text: &str| create_node(Value::Text(arena.alloc_str(text)));
        let create_list = |texts: &[CompactString]| {
            create_node(Value::List(allocate_list(arena, texts.iter().map(|text| create_text(text)))))
        };
        let event = Object::new(EventKey::get_schema(), arena);
        let value = match self.value {
            EffectValue::Bool(value) => create_node(Value::Bool(value)),
            EffectValue::Points(points) => create_node(Value::Number(points.into())),
            EffectValue::Text(ref text) => create_text(text),
            EffectValue::Stages { stat, change, is_drop } => {
                let stage = if change == 0 && is_drop { Value::Text("-0") } else { Value::Number(change.into()) };
                let stages = Object::new(StageKey::get_schema(), arena).with_value(stat as u8, create_node(stage));
                create_node(Value::Object(stages))
            }
        };
        event.set_value(self.key, value);
        for (key, pokemon) in [(EventKey::Who, self.subject), (EventKey::Of, self.owner)] {
            if let Some(index) = pokemon {
                event.set_value(key, create_text(&format_pokemon_name(state, index)));
            }
        }
        if let Some(side) = self.side {
            event.set_value(
                EventKey::Side,
                create_text(ScriptKey::get_schema().get_property(ScriptKey::BATTLERS[side].into()).key),
            );
        }
        if !self.arguments.is_empty() {
            event.set_value(EventKey::Args, create_list(&self.arguments));
        }
        if let Some(source) = &self.source {
            event.set_value(EventKey::From, create_text(source));
        }
        match self.tag.as_deref() {
            Some(SILENT_TAG) => event.set_value(EventKey::Silent, create_node(Value::Bool(true))),
            Some(_) => event.set_value(EventKey::Tags, create_list(self.tag.as_slice())),
            None => {}
        }
        event
    }
}

/// Returns a name that a script can use for the Pokémon: its nickname, after its side if another side also has it.
pub(crate) fn format_pokemon_name(state: &BattleState, index: PokemonIndex) -> CompactString {
    let name = &state[index].name;
    let mut other_sides = state.list_sides().filter(|&side| side != index.side);
    if other_sides.any(|side| state.find_by_nickname(side, name).is_some()) {
        format_compact!("{}:{name}", index.side + 1)
    } else {
        name.clone()
    }
}
