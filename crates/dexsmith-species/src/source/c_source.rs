//! A C file with its comments removed and its `#define` directives indexed.

use std::ops::Range;

use dexsmith_diagnostic::Span;

use super::expression::{evaluate_expression, is_c_identifier};

/// The maximum number of names resolved for one expression. It terminates recursive macros.
const MAX_EXPANSION_STEPS: usize = 200;

/// Resolves a name that the file does not define.
type ExternalResolver<'a> = &'a dyn Fn(&str) -> Option<i64>;

pub(crate) struct CSource {
    pub path: &'static str,
    pub text: String,
    /// `text` with comments and line continuations replaced by spaces, so that offsets are equal in both.
    pub code: String,
    /// The object-like macros.
    macros: Vec<MacroDefinition>,
}

/// Byte ranges in [`CSource::code`].
struct MacroDefinition {
    name: Range<usize>,
    body: Range<usize>,
}

impl CSource {
    pub fn new(path: &'static str, text: String) -> Self {
        let mut code = String::with_capacity(text.len());
        let mut unread_text = text.as_str();
        while let Some(Range { start, end }) = find_comment_or_continuation(unread_text) {
            code.push_str(&unread_text[..start]);
            code.extend(std::iter::repeat_n(' ', end - start));
            unread_text = &unread_text[end..];
        }
        code.push_str(unread_text);
        let macros =
            memchr::memchr_iter(b'#', code.as_bytes()).filter_map(|offset| parse_define(&code, offset)).collect();
        Self { path, text, code, macros }
    }

    pub fn list_macro_names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.macros.iter().map(|definition| &self.code[definition.name.clone()])
    }

    /// Returns the span of `code_part`, which must be a slice of `code`.
    pub fn get_span(&self, code_part: &str) -> Span {
        Span::from_substring(&self.code, code_part).unwrap_or_default()
    }

    /// Evaluates `expression` over this file's macros. `resolve_external` resolves every other name.
    pub fn evaluate_expression(&self, expression: &str, resolve_external: ExternalResolver<'_>) -> Option<i64> {
        let mut remaining_steps = MAX_EXPANSION_STEPS;
        evaluate_expression(expression, &mut |name| self.expand_macro(name, resolve_external, &mut remaining_steps))
    }

    fn expand_macro(
        &self,
        name: &str,
        resolve_external: ExternalResolver<'_>,
        remaining_steps: &mut usize,
    ) -> Option<i64> {
        *remaining_steps = remaining_steps.checked_sub(1)?;
        let definitions = self.macros.iter().filter(|definition| self.code[definition.name.clone()] == *name);
        let mut bodies = definitions.map(|definition| &self.code[definition.body.clone()]);
        let Some(body) = bodies.next() else { return resolve_external(name) };
        // `#if` is not evaluated, so a macro with two different bodies is ambiguous.
        if bodies.any(|other_body| other_body != body) {
            return None;
        }
        evaluate_expression(body, &mut |name| self.expand_macro(name, resolve_external, remaining_steps))
    }
}

/// Parses the directive whose `#` is at `hash_offset`, if it defines an object-like macro.
fn parse_define(code: &str, hash_offset: usize) -> Option<MacroDefinition> {
    let preceding_code = code[..hash_offset].trim_end_matches([' ', '\t']);
    if !preceding_code.is_empty() && !preceding_code.ends_with(['\n', '\r']) {
        return None;
    }
    let following_code = &code[hash_offset + 1..];
    let line_length = memchr::memchr2(b'\n', b'\r', following_code.as_bytes()).unwrap_or(following_code.len());
    let (name, body) =
        following_code[..line_length].trim_start().strip_prefix("define")?.trim().split_once([' ', '\t'])?;
    if !is_c_identifier(name) {
        return None;
    }
    Some(MacroDefinition { name: code.substr_range(name)?.into(), body: code.substr_range(body.trim())?.into() })
}

fn find_comment_or_continuation(text: &str) -> Option<Range<usize>> {
    memchr::memchr2_iter(b'/', b'\\', text.as_bytes()).find_map(|offset| {
        let suffix = &text[offset..];
        let length = match suffix.as_bytes() {
            [b'/', b'/', ..] => suffix.find(['\n', '\r']).unwrap_or(suffix.len()),
            [b'/', b'*', ..] => suffix[2..].find("*/").map_or(suffix.len(), |body_length| body_length + 4),
            [b'\\', b'\n', ..] => 2,
            [b'\\', b'\r', b'\n', ..] => 3,
            _ => return None,
        };
        Some(offset..offset + length)
    })
}
