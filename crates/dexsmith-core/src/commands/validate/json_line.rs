//! Writes a verdict as one line of JSON, with no allocation for a legal team.
//!
//! The line equals the serialized [`ValidateResponse`](super::ValidateResponse), except that it has the `file` of a
//! named input and omits each null `hint`. A test compares the two.

use core::fmt::NumBuffer;
use std::borrow::Borrow;

use dexsmith_diagnostic::{Diagnostic, push_json_string};

use crate::{
    resolved_diagnostic::{FieldName, TeamLocation},
    stream::job::JobContext,
};

/// Appends a JSON list of problems.
pub fn write_diagnostics(
    diagnostics: impl Iterator<Item = (impl Borrow<Diagnostic>, TeamLocation)>,
    context: &mut JobContext<'_, '_>,
) {
    context.output.text.push('[');
    for (index, (diagnostic, location)) in diagnostics.enumerate() {
        if index > 0 {
            context.output.text.push(',');
        }
        write_diagnostic(diagnostic.borrow(), location, context);
    }
    context.output.text.push(']');
}

fn write_diagnostic(diagnostic: &Diagnostic, location: TeamLocation, context: &mut JobContext<'_, '_>) {
    let (start, end) = context.locate_span(diagnostic.span);
    let output = &mut context.output.text;
    output.extend([r#"{"code":""#, diagnostic.code.name, "\""]);
    write_number_member(r#","slot":"#, location.slot, output);
    match location.field {
        Some(field) => output.extend([r#","field":""#, FieldName::from(field).into(), "\""]),
        None => output.push_str(r#","field":null"#),
    }
    write_number_member(r#","index":"#, location.get_move_index(), output);
    write_string_member(r#","message":"#, Some(&diagnostic.message), output);
    write_string_member(r#","hint":"#, diagnostic.hint.as_deref(), output);
    output.extend([r#","file":"#, &context.path.json]);
    write_number_member(r#","line":"#, Some(start.line), output);
    write_number_member(r#","column":"#, Some(start.column), output);
    write_number_member(r#","endLine":"#, Some(end.line), output);
    write_number_member(r#","endColumn":"#, Some(end.column), output);
    output.extend([r#","severity":""#, diagnostic.severity.as_str(), "\"}"]);
}

/// Appends `prefix` and `value`, which is `null` if it is absent.
#[inline]
fn write_number_member(prefix: &str, value: Option<usize>, output: &mut String) {
    output.push_str(prefix);
    match value {
        Some(number) => output.push_str(number.format_into(&mut NumBuffer::new())),
        None => output.push_str("null"),
    }
}

/// Appends `prefix` and `value`, or nothing if `value` is absent.
#[inline]
pub fn write_string_member(prefix: &str, value: Option<&str>, output: &mut String) {
    if let Some(text) = value {
        output.push_str(prefix);
        push_json_string(output, text);
    }
}

/// Appends the last members and the line terminator.
#[inline]
pub fn finish_line(name: Option<&str>, format: Option<&str>, context: &mut JobContext<'_, '_>) {
    let output = &mut context.output.text;
    write_string_member(r#","name":"#, name, output);
    write_string_member(r#","format":"#, format, output);
    context.write_source_members();
    context.output.text.push_str("}\n");
}
