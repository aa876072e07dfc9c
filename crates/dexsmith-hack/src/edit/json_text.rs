//! Locates and rewrites values in JSON text, and keeps every other byte.

use dexsmith_diagnostic::Span;
use jsonc_parser::{
    ast::Value as Node,
    common::{Range, Ranged},
};
use serde_json::Value;

fn parse_syntax_tree(text: &str) -> Option<Node<'_>> {
    jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default()).ok()?.value
}

/// Parses JSON that may have comments and trailing commas.
pub(crate) fn parse_json(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&dexsmith_json::strip_jsonc_extensions(text).0))
}

/// Returns the span of the value at the JSON pointer `pointer`.
pub(crate) fn locate_value(text: &str, pointer: &str) -> Option<Span> {
    let root = parse_syntax_tree(text)?;
    let node = pointer.split('/').skip(1).try_fold(&root, |node, key| match node {
        Node::Object(object) => object.get(key).map(|property| &property.value),
        Node::Array(array) => array.elements.get(key.parse::<usize>().ok()?),
        _ => None,
    })?;
    Some(Span::new(node.start(), node.end()))
}

/// Returns `text`, whose value is `old_value`, with the minimal changes that give it `new_value`.
pub(crate) fn rewrite_json(text: &str, old_value: &Value, new_value: &Value) -> String {
    let Some(root) = parse_syntax_tree(text) else { return format!("{new_value:#}\n") };
    [&text[..root.start()], &rewrite_node(text, &root, old_value, new_value), &text[root.end()..]].concat()
}

/// An element or a property of a rewritten container.
struct Item {
    /// The index of the old item that it replaces.
    old_index: Option<usize>,
    text: String,
}

fn rewrite_node(text: &str, node: &Node<'_>, old_value: &Value, new_value: &Value) -> String {
    match (node, old_value, new_value) {
        _ if old_value == new_value => text[node.start()..node.end()].into(),
        (Node::Array(array), Value::Array(old_elements), Value::Array(new_elements))
            if !old_elements.is_empty() && !new_elements.is_empty() && array.elements.len() == old_elements.len() =>
        {
            let pairs = old_elements.iter().rev().zip(new_elements.iter().rev());
            let suffix_length = pairs.take_while(|(old_element, new_element)| old_element == new_element).count();
            let items = new_elements.iter().enumerate().map(|(index, new_element)| {
                let old_index = match new_elements.len() - index {
                    distance if distance <= suffix_length => Some(old_elements.len() - distance),
                    _ => (index < old_elements.len() - suffix_length).then_some(index),
                };
                // An inserted element takes the layout of an existing one.
                let model_index = old_index.unwrap_or(old_elements.len() - 1);
                let text = rewrite_node(text, &array.elements[model_index], &old_elements[model_index], new_element);
                Item { old_index, text }
            });
            join_items(text, array.range, &array.elements.iter().map(Ranged::range).collect::<Vec<_>>(), items)
        }
        (Node::Object(object), Value::Object(old_fields), Value::Object(new_fields))
            if !old_fields.is_empty() && !new_fields.is_empty() =>
        {
            let items = new_fields.iter().map(|(key, new_field)| {
                let old_index = object.properties.iter().position(|property| property.name.as_str() == key);
                let text = match old_index.map(|index| &object.properties[index]) {
                    Some(property) => {
                        let key_text = &text[property.start()..property.value.start()];
                        key_text.to_owned() + &rewrite_node(text, &property.value, &old_value[key], new_field)
                    }
                    None => {
                        let indentation = get_line_prefix(text, object.properties[0].start());
                        format!("{}: {}", Value::from(key.as_str()), format_value(text, new_field, indentation))
                    }
                };
                Item { old_index, text }
            });
            join_items(text, object.range, &object.properties.iter().map(Ranged::range).collect::<Vec<_>>(), items)
        }
        _ => format_value(text, new_value, get_line_prefix(text, node.start())),
    }
}

/// Joins `items` with the separators that the container had. `old_ranges` is not empty.
fn join_items(text: &str, container: Range, old_ranges: &[Range], items: impl Iterator<Item = Item>) -> String {
    let last_range = old_ranges[old_ranges.len() - 1];
    let preceding_text = &text[..last_range.start];
    let whitespace = match &preceding_text[preceding_text.trim_end().len()..] {
        "" if old_ranges.len() == 1 => " ",
        whitespace => whitespace,
    };
    let mut output = text[container.start..old_ranges[0].start].to_owned();
    for (index, item) in items.enumerate() {
        match item.old_index {
            _ if index == 0 => {}
            Some(old_index @ 1..) => output += &text[old_ranges[old_index - 1].end..old_ranges[old_index].start],
            _ => output.extend([",", whitespace]),
        }
        output += &item.text;
    }
    output + &text[last_range.end..container.end]
}

/// Returns the line terminator and the indentation before the line that contains `offset`; empty on the first line.
fn get_line_prefix(text: &str, offset: usize) -> &str {
    let Some(line_feed_offset) = text[..offset].rfind('\n') else { return "" };
    let start = line_feed_offset - usize::from(text[..line_feed_offset].ends_with('\r'));
    &text[start..offset - text[line_feed_offset + 1..offset].trim_start().len()]
}

/// Formats a value that has no model in `text`, with the indentation unit of that text.
fn format_value(text: &str, value: &Value, line_prefix: &str) -> String {
    const SERDE_INDENTATION: &str = "  ";
    if line_prefix.is_empty() {
        return value.to_string();
    }
    let unit = text.lines().map(|line| &line[..line.len() - line.trim_start().len()]).find(|unit| !unit.is_empty());
    let reindent_line = |line: &str| {
        let content = line.trim_start();
        unit.unwrap_or_default().repeat((line.len() - content.len()) / SERDE_INDENTATION.len()) + content
    };
    format!("{value:#}").lines().map(reindent_line).collect::<Vec<_>>().join(line_prefix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_layout_and_comments() {
        for (old_text, expected_text) in [
            ("{ \"a\":1.50, /* c */ \"b\" : 2 }\n", "{ \"a\":1.50, /* c */ \"b\" : 3 }\n"),
            ("[\r\n\t[ 1, \"A\" ]\r\n]", "[\r\n\t[ 1, \"A\" ],\r\n\t[ 2, \"B\" ]\r\n]"),
            ("[1, 2, /* c */ 3,]", "[1, /* c */ 3,]"),
            ("[2]", "[1, 2]"),
            ("{\n    \"a\": null\n}", "{\n    \"a\": [\n        1\n    ],\n    \"b\": 2\n}"),
        ] {
            let new_value = parse_json(expected_text).unwrap();
            assert_eq!(rewrite_json(old_text, &parse_json(old_text).unwrap(), &new_value), expected_text);
        }
    }
}
