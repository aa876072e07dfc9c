//! Parses one packed set.

use dexsmith_dex::{SpeciesId, Stat};

use super::cursor::{Cursor, FIELD_DELIMITERS, NICKNAME_DELIMITERS, VALUE_DELIMITERS};
use crate::{
    codes,
    parse::{
        context::Context,
        keywords::{MOVES, get_stat_defaults},
        value::NameStyle,
    },
    set::{AbilitySlot, TeamFormat},
    set_field::SetField,
};

/// The set has more or fewer than twelve fields.
pub struct WrongFieldCount;

/// Parses the set at `cursor` into the context's current set.
#[inline(always)]
pub fn parse_set(context: &mut Context<'_>, cursor: &mut Cursor<'_>) -> Result<(), WrongFieldCount> {
    let name = cursor.read_token(NICKNAME_DELIMITERS);
    expect_field_end(cursor)?;
    let species = if cursor.try_skip_empty_token(b'|') { "" } else { cursor.read_token(FIELD_DELIMITERS) };
    expect_field_end(cursor)?;
    if species.is_empty() {
        context.assign_field(SetField::Species, name, NameStyle::Spaced);
        let dex = context.dex;
        if context.get_set().species.get_id().is_none_or(|id| dex.get_name(id) != name) {
            assign_noncanonical_name(context, name);
        }
    } else {
        context.assign_field(SetField::Nickname, name, NameStyle::Spaced);
        context.assign_field(SetField::Species, species, NameStyle::Packed);
    }
    context.get_set().source.team_format = TeamFormat::Packed;
    parse_field(context, cursor, SetField::Item)?;
    parse_field(context, cursor, SetField::Ability)?;
    if context.get_set().source.ability.is_empty() {
        context.get_set().source.ability_slot = Some(AbilitySlot::Blank);
    }
    parse_list_value(context, cursor, MOVES);
    while cursor.delimiter == b',' {
        parse_list_value(context, cursor, MOVES);
    }
    expect_field_end(cursor)?;
    parse_field(context, cursor, SetField::Nature)?;
    parse_stats(context, cursor, SetField::Evs)?;
    parse_field(context, cursor, SetField::Gender)?;
    parse_stats(context, cursor, SetField::Ivs)?;
    parse_field(context, cursor, SetField::Shiny)?;
    parse_field(context, cursor, SetField::Level)?;
    parse_last_field(context, cursor);
    if cursor.delimiter == b'|' { Err(WrongFieldCount) } else { Ok(()) }
}

/// Handles a first field that identifies the species, but is not its display name.
#[cold]
fn assign_noncanonical_name(context: &mut Context<'_>, name: &str) {
    let is_unknown = context.get_set().species.get_id().is_none();
    match name.rsplit_once(": ") {
        Some((title, species)) if is_unknown && context.dex.find_id::<SpeciesId>(species).is_some() => {
            context.warn_skipped(title, "text", "precedes the team");
            context.assign_field(SetField::Species, species, NameStyle::Spaced);
        }
        // Showdown compatibility: `Teams.unpack` keeps the first field as the nickname.
        _ => context.assign_field(SetField::Nickname, name, NameStyle::Spaced),
    }
}

/// The twelfth field is a list of six values, which may stop after any of them.
#[inline(always)]
fn parse_last_field(context: &mut Context<'_>, cursor: &mut Cursor<'_>) {
    // A macro keeps each field a constant, which a loop would not.
    macro_rules! parse_values {
        ($($field:ident),+) => {$(
            parse_list_value(context, cursor, SetField::$field);
            if cursor.delimiter != b',' {
                return;
            }
        )+};
    }
    parse_values!(Happiness, HiddenPower, Ball, Gigantamax, DynamaxLevel, TeraType);
    reject_extra_values(context, cursor);
}

#[inline(always)]
fn expect_field_end(cursor: &Cursor<'_>) -> Result<(), WrongFieldCount> {
    if cursor.delimiter == b'|' { Ok(()) } else { Err(WrongFieldCount) }
}

#[inline(always)]
fn parse_field(context: &mut Context<'_>, cursor: &mut Cursor<'_>, field: SetField) -> Result<(), WrongFieldCount> {
    if !cursor.try_skip_empty_token(b'|') {
        let text = cursor.read_token(FIELD_DELIMITERS);
        expect_field_end(cursor)?;
        context.assign_field(field, text, NameStyle::Packed);
    }
    Ok(())
}

#[inline(always)]
fn parse_list_value(context: &mut Context<'_>, cursor: &mut Cursor<'_>, field: SetField) {
    if !cursor.try_skip_empty_token(b',') {
        context.assign_field(field, cursor.read_token(VALUE_DELIMITERS), NameStyle::Packed);
    }
}

/// Parses up to six numbers. An empty or missing number has its default value.
#[inline(always)]
fn parse_stats(context: &mut Context<'_>, cursor: &mut Cursor<'_>, field: SetField) -> Result<(), WrongFieldCount> {
    if cursor.try_skip_empty_token(b'|') {
        return Ok(());
    }
    let (mut values, noun) = get_stat_defaults(field);
    let start = cursor.offset;
    for stat in Stat::ALL {
        values[stat] = match cursor.read_small_integer(values[stat]) {
            Some(number) => number,
            None => context.parse_integer(cursor.read_token(VALUE_DELIMITERS), noun).unwrap_or(values[stat]),
        };
        if cursor.delimiter != b',' {
            break;
        }
    }
    if cursor.delimiter == b',' {
        reject_extra_values(context, cursor);
    }
    expect_field_end(cursor)?;
    context.assign_stats(field, values, cursor.text.get(start..cursor.offset - 1).unwrap_or_default());
    Ok(())
}

/// Consumes the rest of a field after its sixth value, which must be empty.
#[inline(always)]
fn reject_extra_values(context: &mut Context<'_>, cursor: &mut Cursor<'_>) {
    let text = cursor.read_token(FIELD_DELIMITERS);
    if !text.trim_matches([',', ' ']).is_empty() {
        context.reject_value(codes::BAD_PACKED_SET, text, "value", "follows the six values that this field can have");
    }
}
