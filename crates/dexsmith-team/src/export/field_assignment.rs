//! Assigns the value of a line to the current set, and detects a line that contradicts an earlier one.

use std::mem::take;

use dexsmith_dex::{Dex, MoveId};
use dexsmith_diagnostic::Diagnostic;

use crate::{
    codes,
    parse::{
        context::{Context, NO_SPECIES},
        keywords::{MOVES, get_stat_defaults},
        name_lookup::{find_name, split_move_run},
        stat_line::{NatureSigns, parse_canonical_stats, parse_stat_line},
        value::NameStyle,
    },
    set::Set,
    set_field::SetField,
    text::trim_spaces,
};

/// What happens if a line contradicts the set's current value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictPolicy {
    Reject,
    /// The new client lets an item, nickname or species line replace the value on the set's first line.
    ReplaceFirstLine,
}

/// Returns `true` if `set` has a value for `field` that may have come from its first line or its EVs line.
#[inline(always)]
pub fn has_implicit_value(set: &Set, field: SetField) -> bool {
    match field {
        SetField::Nickname => !set.nickname.is_empty(),
        SetField::Species => set.species != NO_SPECIES,
        SetField::Item => set.item.is_some(),
        SetField::Gender => set.gender.is_some(),
        SetField::Nature => set.nature.is_some(),
        _ => false,
    }
}

/// Assigns `value` to `field`, which has no value yet.
pub fn assign_value(context: &mut Context<'_>, field: SetField, value: &str) -> NatureSigns {
    match field {
        SetField::Evs | SetField::Ivs => match parse_canonical_stats(value, get_stat_defaults(field).0) {
            Some(values) => context.assign_stats(field, values, value),
            None => return parse_stat_line(context, field, value),
        },
        SetField::Move(_) => {
            for name in split_joined_moves(strip_trailing_comment(value, context.dex), context.dex) {
                context.assign_field(MOVES, name, NameStyle::Spaced);
            }
        }
        _ => context.assign_field(field, value, NameStyle::Spaced),
    }
    NatureSigns::AbsentOrComplete
}

/// Assigns `value` to `field`, which already has a value. An equal value is accepted; a different one is a conflict.
#[cold]
pub fn reassign_value(context: &mut Context<'_>, line: &str, field: SetField, value: &str, policy: ConflictPolicy) {
    // The lists are moved out, since they can be too long to clone for each such line.
    let set = context.get_set();
    let moves = take(&mut set.moves);
    let move_spans = take(&mut set.source.moves);
    let mut alternatives = take(&mut set.source.alternatives);
    let previous_set = set.clone();
    assign_value(context, field, value);
    let set = context.get_set();
    let has_conflict = previous_set != *set;
    alternatives.append(&mut set.source.alternatives);
    set.moves = moves;
    set.source.moves = move_spans;
    set.source.alternatives = alternatives;
    if !has_conflict {
        return;
    }
    let span = context.get_span(line);
    let is_replaceable = matches!(field, SetField::Item | SetField::Nickname | SetField::Species);
    context.report_diagnostic(if policy == ConflictPolicy::ReplaceFirstLine && is_replaceable {
        Diagnostic::warning(codes::GIVEN_TWICE, span, format!("this replaces the {field} on the set's first line"))
    } else {
        Diagnostic::error(codes::GIVEN_TWICE, span, format!("this set already specifies its {field}"))
            .with_hint("keep one of the two lines, or name the next species above this line")
    });
}

/// Appends each move of a list that commas, slashes, dashes or only spaces separate.
pub fn assign_move_list(context: &mut Context<'_>, list: &str) {
    let dex = context.dex;
    let separator = [",", "、", ";", "/", "|", " - "].into_iter().find(|separator| list.contains(separator));
    let mut names = match separator {
        _ if find_name::<MoveId>(list, dex).is_some() => vec![list],
        Some(separator) => list.split(separator).map(trim_spaces).collect(),
        None => split_move_run(list, dex).unwrap_or_else(|| vec![list]),
    };
    if let Some(last_name) = names.pop() {
        let last_name = last_name.strip_prefix("and ").unwrap_or(last_name);
        names.extend(last_name.split(" and ").flat_map(|name| name.split(" & ")));
    }
    for name in names {
        context.assign_field(MOVES, name, NameStyle::Spaced);
    }
}

/// Splits `A, B` or `A - B` if every part is a move.
fn split_joined_moves<'a>(text: &'a str, dex: &Dex) -> Vec<&'a str> {
    let is_move = |name: &str| find_name::<MoveId>(name, dex).is_some();
    match [",", " - "].into_iter().find(|separator| text.contains(separator)) {
        Some(separator) if !is_move(text) && text.split(separator).all(is_move) => {
            text.split(separator).map(trim_spaces).collect()
        }
        _ => vec![text],
    }
}

/// Removes `// comment` from the end of a move line, unless the text after the slashes is an alternative move.
fn strip_trailing_comment<'a>(text: &'a str, dex: &Dex) -> &'a str {
    match text.split_once(" //").or_else(|| text.split_once(" /*")) {
        Some((name, comment)) if find_name::<MoveId>(comment, dex).is_none() => name,
        _ => text,
    }
}
