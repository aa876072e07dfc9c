//! Decodes a canonical team from the 16-bit code units that `src/encode-team.ts` writes.
//!
//! Each set is a fixed sequence of scalar fields, followed by length-prefixed lists: EVs, IVs, moves and nickname.

use dexsmith::{
    Dex, Set, Team,
    dex::{ByStat, Gender, Id},
    team::Name,
};
use napi::{Either, bindgen_prelude::Utf16String};

/// JSON, or code units.
pub type EncodedTeam = Either<String, (Utf16String,)>;

const ABSENT: u16 = u16::MAX;
/// Indexed by the encoded gender.
const GENDERS: [Option<Gender>; 4] = [None, Some(Gender::Male), Some(Gender::Female), Some(Gender::Genderless)];

/// Fails only if a getter changed a set while it was being encoded.
pub fn decode_team(mut code_units: &[u16], dex: &Dex) -> napi::Result<Team> {
    let mut sets = Vec::with_capacity(6);
    while !code_units.is_empty() {
        let Some(set) = decode_set(&mut code_units, dex) else {
            let message = format!("`team[{}]` changed while it was being read", sets.len());
            return Err(napi::Error::new(napi::Status::InvalidArg, message));
        };
        sets.push(set);
    }
    Ok(sets.into())
}

fn decode_set(code_units: &mut &[u16], dex: &Dex) -> Option<Set> {
    let &[
        species,
        item,
        ability,
        nature,
        ball,
        hidden_power,
        tera_type,
        gender,
        shiny,
        gigantamax,
        level,
        happiness,
        dynamax_level,
    ] = code_units.split_off(..13)?
    else {
        return None;
    };
    let decode_number = |value: u16, default: i32| if value == ABSENT { default } else { value.into() };
    Some(Set {
        item: decode_name(item, dex),
        ability: decode_name(ability, dex),
        nature: decode_name(nature, dex),
        ball: decode_name(ball, dex),
        hidden_power: decode_name(hidden_power, dex),
        tera_type: decode_name(tera_type, dex),
        gender: *GENDERS.get(usize::from(gender))?,
        shiny: shiny > 0,
        gigantamax: gigantamax > 0,
        level: decode_number(level, Set::DEFAULT_LEVEL),
        happiness: decode_number(happiness, Set::DEFAULT_HAPPINESS),
        dynamax_level: decode_number(dynamax_level, Set::DEFAULT_DYNAMAX_LEVEL),
        evs: decode_stats(read_list(code_units)?).unwrap_or(Set::DEFAULT_EVS),
        ivs: decode_stats(read_list(code_units)?).unwrap_or(Set::DEFAULT_IVS),
        moves: read_list(code_units)?.iter().filter_map(|&index| decode_name(index, dex)).collect(),
        nickname: read_list(code_units)?.iter().filter_map(|&code_unit| char::from_u32(code_unit.into())).collect(),
        ..Set::new(decode_name(species, dex)?)
    })
}

fn read_list<'a>(code_units: &mut &'a [u16]) -> Option<&'a [u16]> {
    let length = *code_units.split_off_first()?;
    code_units.split_off(..usize::from(length))
}

fn decode_stats(code_units: &[u16]) -> Option<ByStat<i32>> {
    Some(ByStat(code_units.as_array()?.map(i32::from)))
}

/// Returns the name at `index` in its table of `list_name_tables`.
fn decode_name<I: Id>(index: u16, dex: &Dex) -> Option<Name<I>> {
    (1..=dex.list_ids::<I>().len()).contains(&index.into()).then(|| I::from_index(index).into())
}
