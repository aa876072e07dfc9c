//! The battle-related fields of a move's `data.json`.

use compact_str::CompactString;
use dexsmith_json::Peek;
use serde_json::json;

use crate::{
    constants::{Constant, Constants, lists},
    decode::{
        ConstantName, DecodeContext, DecodeJson, DecodeResult, Decoder, FileDecoder, IgnoreUnknownKeys, JsonSchema,
    },
    executor::TaskRunner,
    json_object,
    source::SourceReader,
};

/// The current directory, and the one in checkouts from before May 2026.
const MOVE_DIRECTORIES: [&str; 2] = ["res/moves", "res/battle/moves"];

json_object! {
    /// A move's `data.json`.
    MoveData for IgnoreUnknownKeys {
        /// Its name in the game.
        name: Option<CompactString>,
        /// CLASS_PHYSICAL, CLASS_SPECIAL or CLASS_STATUS.
        class: MoveClass,
        /// Its type.
        move_type as "type": Constant<lists::Types>,
        /// Its power; 1 if its effect computes the power.
        power: u8,
        /// Its accuracy; 0 if it never misses.
        accuracy: u8,
        /// Its PP.
        pp: u8,
        /// Its effect.
        effect: Option<MoveEffect>,
        /// Its targets, such as RANGE_SINGLE_TARGET.
        range: Option<ConstantName<lists::MoveRanges>>,
        /// Its priority.
        priority: Option<i8>,
        /// Its flags, such as MOVE_FLAG_MAKES_CONTACT.
        flags: Option<Vec<ConstantName<lists::MoveFlags>>>,
    }
}

json_object! {
    /// A move's effect.
    MoveEffect for IgnoreUnknownKeys {
        /// Its constant, such as BATTLE_EFFECT_PARALYZE_HIT.
        constant as "type": CompactString,
        /// The chance of its secondary effect in percent, or 0.
        chance: u8,
    }
}

/// A move's damage category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MoveClass {
    /// It uses Attack and Defense.
    Physical,
    /// It uses Special Attack and Special Defense.
    Special,
    /// It deals no direct damage.
    #[default]
    Status,
}

impl<C: DecodeContext> DecodeJson<C> for MoveClass {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        let mut lookahead = decoder.tokens;
        let name = if lookahead.peek_value()? == Peek::String { lookahead.read_string()? } else { "".into() };
        let class = match &*name {
            "CLASS_PHYSICAL" => Self::Physical,
            "CLASS_SPECIAL" => Self::Special,
            "CLASS_STATUS" => Self::Status,
            _ => {
                decoder.reject_value(r#""CLASS_PHYSICAL", "CLASS_SPECIAL" or "CLASS_STATUS""#)?;
                return Ok(Self::default());
            }
        };
        decoder.tokens = lookahead;
        Ok(class)
    }

    fn build_schema(_: Option<&C>) -> JsonSchema {
        json!({"enum": ["CLASS_PHYSICAL", "CLASS_SPECIAL", "CLASS_STATUS"]})
    }
}

/// Returns the number and data of each move that has a file.
pub(super) fn read_moves(
    constants: &Constants,
    reader: &mut SourceReader<'_>,
    executor: &impl TaskRunner,
) -> Vec<(u16, MoveData)> {
    let decoder = FileDecoder::new(constants, IgnoreUnknownKeys);
    let move_constants: Vec<_> = constants.list_values(&lists::MOVES).filter(|&(_, number)| number != 0).collect();
    let moves = reader.read_items(&move_constants, executor, |&(name, number), reader| {
        let directory = name.strip_prefix("MOVE_").unwrap_or(name).to_ascii_lowercase();
        let mut paths = MOVE_DIRECTORIES.iter().map(|parent| format!("{parent}/{directory}/data.json"));
        let decoded = paths.find_map(|path| decoder.decode_optional_file(&path, reader))?;
        Some((number, decoded.value))
    });
    moves.into_iter().flatten().collect()
}
