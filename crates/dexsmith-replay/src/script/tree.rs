//! A script's values, each of a type that its schema allows.
//!
//! A battle is thousands of small objects with one lifetime, so they are allocated in an arena.

use std::str::FromStr;

use bumpalo::{Bump, collections::Vec};
use dexsmith_diagnostic::Span;

use super::{key_set::KeySet, keywords::TurnMarker, schema::ObjectSchema};

/// The tag is 64 bits wide, so that copying a new value does not stall on forwarding a narrower store.
#[derive(Clone, Copy, Debug)]
#[repr(u64)]
pub(crate) enum Value<'a> {
    Null,
    Bool(bool),
    Number(i64),
    Text(&'a str),
    List(&'a [Node<'a>]),
    Object(&'a Object<'a>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<'a> {
    pub value: Value<'a>,
    pub span: Span,
    /// A part of the value was invalid and is omitted.
    pub has_errors: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Object<'a> {
    pub schema: &'static ObjectSchema,
    /// The keys of `properties`. Most lookups are for an absent key.
    keys: KeySet,
    /// Pairs of a key's index and its value, sorted by index.
    properties: Vec<'a, (u8, Node<'a>)>,
}

impl<'a> Object<'a> {
    #[inline]
    pub fn new(schema: &'static ObjectSchema, arena: &'a Bump) -> &'a mut Self {
        arena.alloc(Self { schema, keys: KeySet::empty(), properties: Vec::new_in(arena) })
    }

    #[inline]
    pub fn get_properties(&self) -> &[(u8, Node<'a>)] {
        &self.properties
    }

    #[inline]
    pub fn get_keys(&self) -> KeySet {
        self.keys
    }

    #[inline]
    pub fn has_key(&self, key: impl Into<u8>) -> bool {
        self.keys.contains_index(key.into())
    }

    #[inline]
    pub fn has_any_key(&self, keys: KeySet) -> bool {
        self.keys.intersects(keys)
    }

    #[inline]
    fn find_position(&self, key: u8) -> Option<usize> {
        if self.has_key(key) { self.properties.iter().position(|(index, _)| *index == key) } else { None }
    }

    #[inline]
    pub fn get_node(&self, key: impl Into<u8>) -> Option<&Node<'a>> {
        self.find_position(key.into()).map(|position| &self.properties[position].1)
    }

    pub fn get_text(&self, key: impl Into<u8>) -> Option<&'a str> {
        self.get_node(key)?.as_text()
    }

    pub fn get_keyword<T: FromStr>(&self, key: impl Into<u8>) -> Option<T> {
        self.get_node(key)?.as_keyword()
    }

    pub fn get_number(&self, key: impl Into<u8>) -> Option<i64> {
        self.get_node(key)?.as_number()
    }

    pub fn get_object(&self, key: impl Into<u8>) -> Option<&'a Self> {
        self.get_node(key)?.as_object()
    }

    /// Returns an empty list if the key is absent.
    pub fn get_list(&self, key: impl Into<u8>) -> &'a [Node<'a>] {
        self.get_node(key).map_or(&[], Node::as_list)
    }

    #[inline(always)]
    pub fn set_value(&mut self, key: impl Into<u8>, node: impl Into<Node<'a>>) {
        let key = key.into();
        let node = node.into();
        // The first property allocates, so that an empty object does not.
        if self.properties.capacity() == 0 {
            self.properties = Vec::with_capacity_in(4, self.properties.bump());
        }
        if self.keys.bits() >> key == 0 {
            self.properties.push((key, node));
        } else {
            *self.get_or_insert_node(key) = node;
        }
        self.keys |= KeySet::from_index(key);
    }

    fn get_or_insert_node(&mut self, key: u8) -> &mut Node<'a> {
        let position = self.properties.iter().take_while(|(index, _)| *index < key).count();
        if !self.has_key(key) {
            self.properties.insert(position, (key, Value::Null.into()));
        }
        &mut self.properties[position].1
    }

    #[inline(always)]
    pub fn with_value(&mut self, key: impl Into<u8>, node: impl Into<Node<'a>>) -> &mut Self {
        self.set_value(key, node);
        self
    }

    pub fn remove_value(&mut self, key: impl Into<u8>) -> Option<Node<'a>> {
        let key = key.into();
        let position = self.find_position(key)?;
        self.keys -= KeySet::from_index(key);
        Some(self.properties.remove(position).1)
    }
}

impl<'a> Node<'a> {
    #[inline]
    pub fn as_text(&self) -> Option<&'a str> {
        if let Value::Text(text) = self.value { Some(text) } else { None }
    }

    /// Returns an empty string if the value is not text.
    #[inline]
    pub fn as_str(&self) -> &'a str {
        self.as_text().unwrap_or_default()
    }

    #[inline]
    pub fn as_keyword<T: FromStr>(&self) -> Option<T> {
        self.as_text()?.parse().ok()
    }

    #[inline]
    pub fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(value) = self.value { Some(value) } else { None }
    }

    #[inline]
    pub fn as_number(&self) -> Option<i64> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    #[inline]
    pub fn as_object(&self) -> Option<&'a Object<'a>> {
        if let Value::Object(object) = self.value { Some(object) } else { None }
    }

    /// Returns an empty list if the value is not a list.
    #[inline]
    pub fn as_list(&self) -> &'a [Self] {
        if let Value::List(list) = self.value { list } else { &[] }
    }

    #[inline]
    pub fn is_true(&self) -> bool {
        self.as_bool() == Some(true)
    }

    #[inline]
    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }
}

macro_rules! impl_from_for_node {
    ($($parameter:ident: $type:ty => $value:expr;)*) => {$(
        impl<'a> From<$type> for Node<'a> {
            #[inline]
            fn from($parameter: $type) -> Self {
                Self { value: $value, span: Span::default(), has_errors: false }
            }
        }
    )*};
}

impl_from_for_node! {
    value: Value<'a> => value;
    value: bool => Value::Bool(value);
    number: i64 => Value::Number(number);
    text: &'a str => Value::Text(text);
    marker: TurnMarker => Value::Text(marker.into());
    list: &'a [Node<'a>] => Value::List(list);
    object: &'a mut Object<'a> => Value::Object(object);
}

/// Creates an arena with capacity for a long battle. Untouched pages cost nothing, and with one size for every script
/// the allocator reuses the pages of the previous script.
pub(crate) fn create_arena() -> Bump {
    Bump::with_capacity(4 << 20)
}

pub(crate) fn allocate_list<'a>(
    arena: &'a Bump,
    nodes: impl IntoIterator<Item = impl Into<Node<'a>>>,
) -> &'a [Node<'a>] {
    Vec::from_iter_in(nodes.into_iter().map(Into::into), arena).into_bump_slice()
}
