//! Writes a script as JSON, with one event or one Pokémon on each line.
//!
//! Lists and objects are written incrementally, so an import never holds a complete battle in memory.

use core::fmt::NumBuffer;

use dexsmith_diagnostic::push_json_string;

use super::{
    document::{RefereeKey, SetKey},
    event::EventKey,
    schema::ObjectSchema,
    tree::{Node, Value},
};

/// Writes one value.
pub(crate) struct ValueWriter<'a> {
    output: &'a mut String,
    /// The indentation level, or `None` inside a value that stays on one line.
    depth: Option<usize>,
}

pub(crate) struct ListWriter<'a> {
    writer: ValueWriter<'a>,
    is_empty: bool,
}

pub(crate) struct ObjectWriter<'a> {
    writer: ValueWriter<'a>,
    schema: &'static ObjectSchema,
    is_empty: bool,
}

impl<'a> ValueWriter<'a> {
    /// Creates a writer for the root value.
    pub fn new(output: &'a mut String) -> Self {
        Self { output, depth: Some(0) }
    }

    #[inline(always)]
    pub fn write_node(self, node: &Node<'_>) {
        match node.value {
            Value::Null => self.output.push_str("null"),
            Value::Bool(value) => self.output.push_str(if value { "true" } else { "false" }),
            Value::Number(number) => self.output.push_str(number.format_into(&mut NumBuffer::new())),
            Value::Text(text) => push_json_string(self.output, text),
            Value::Object(object) => {
                self.write_object(object.schema, |writer| writer.write_properties(object.get_properties()))
            }
            Value::List(elements) => self.write_list(|writer| {
                for element in elements {
                    writer.begin_element().write_node(element);
                }
            }),
        }
    }

    pub fn write_list(self, write_elements: impl FnOnce(&mut ListWriter<'a>)) {
        self.output.push('[');
        let mut list = ListWriter { writer: self, is_empty: true };
        write_elements(&mut list);
        if !list.is_empty {
            list.writer.write_line_break();
        }
        list.writer.output.push(']');
    }

    pub fn write_object(mut self, schema: &'static ObjectSchema, write_properties: impl FnOnce(&mut ObjectWriter<'a>)) {
        if [EventKey::get_schema(), SetKey::get_schema(), RefereeKey::get_schema()].contains(&schema) {
            self.depth = None;
        }
        self.output.push('{');
        let mut object = ObjectWriter { writer: self, schema, is_empty: true };
        write_properties(&mut object);
        object.writer.write_line_break_or_space();
        object.writer.output.push('}');
    }

    #[inline]
    fn create_nested_writer(&mut self) -> ValueWriter<'_> {
        ValueWriter { output: self.output, depth: self.depth.map(|depth| depth + 1) }
    }

    #[inline]
    fn write_line_break_or_space(&mut self) {
        if self.depth.is_some() { self.write_line_break() } else { self.output.push(' ') }
    }

    /// Writes nothing inside a value that stays on one line.
    #[inline]
    fn write_line_break(&mut self) {
        const INDENTED_BREAK: &str = "\n                ";
        if let Some(depth) = self.depth {
            self.output.push_str(INDENTED_BREAK.get(..=2 * depth).unwrap_or(INDENTED_BREAK));
        }
    }
}

impl ListWriter<'_> {
    #[inline]
    pub fn begin_element(&mut self) -> ValueWriter<'_> {
        let mut element = self.writer.create_nested_writer();
        if std::mem::take(&mut self.is_empty) {
            element.write_line_break();
        } else {
            element.output.push(',');
            element.write_line_break_or_space();
        }
        element
    }
}

impl ObjectWriter<'_> {
    #[inline]
    pub fn begin_property(&mut self, key: impl Into<u8>) -> ValueWriter<'_> {
        let mut value = self.writer.create_nested_writer();
        if !std::mem::take(&mut self.is_empty) {
            value.output.push(',');
        }
        value.write_line_break_or_space();
        value.output.push_str(self.schema.get_property(key.into()).json_prefix);
        value
    }

    pub fn write_properties(&mut self, properties: &[(u8, Node<'_>)]) {
        for (key, node) in properties {
            self.begin_property(*key).write_node(node);
        }
    }
}
