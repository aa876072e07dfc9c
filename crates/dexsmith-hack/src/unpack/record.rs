//! Writes the fields of a binary record into a JSON document.

use dexsmith_species::constants::{ConstantList, Constants};
use foldhash::HashMap;
use serde_json::Value;

use crate::edit::Document;

/// Converts the game's numbers to the names of constants.
pub(super) struct ConstantNames<'a> {
    pub constants: &'a Constants,
    names_by_list: HashMap<&'static str, HashMap<u16, &'a str>>,
}

impl<'a> ConstantNames<'a> {
    pub fn new(constants: &'a Constants) -> Self {
        Self { constants, names_by_list: HashMap::default() }
    }

    /// Returns `old_name` if it has the value `number`, and otherwise the first name in `list` that has.
    pub fn resolve_number(&mut self, list: &ConstantList, number: u16, old_name: &Value) -> Result<Value, String> {
        let constants = self.constants;
        if old_name.as_str().and_then(|name| constants.find_value(list, name)) == Some(number.into()) {
            return Ok(old_name.clone());
        }
        let names = self.names_by_list.entry(list.path).or_insert_with(|| {
            let members: Vec<_> = constants.list_values(list).collect();
            members.into_iter().rev().map(|(name, value)| (value, name)).collect()
        });
        let create_error = || format!("{} number {number} has no constant in {}", list.noun, list.path);
        names.get(&number).map(|&name| name.into()).ok_or_else(create_error)
    }
}

/// The encoding of a field.
#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Unsigned { bit_count: usize },
    SignedByte,
    Flag,
    Constant { list: &'static ConstantList, bit_count: usize },
}

impl Encoding {
    pub const BYTE: Self = Self::Unsigned { bit_count: 8 };
    pub const WORD: Self = Self::Unsigned { bit_count: 16 };

    pub const fn from_list(list: &'static ConstantList, bit_count: usize) -> Self {
        Self::Constant { list, bit_count }
    }
}

/// Reads little-endian bit fields.
pub(super) struct RecordReader<'a> {
    bytes: &'a [u8],
    bit_offset: usize,
}

impl<'a> RecordReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bit_offset: 0 }
    }

    /// `bit_count` is at most 32.
    pub fn read_bits(&mut self, bit_count: usize) -> Result<u32, String> {
        let end = self.bit_offset + bit_count;
        let create_error = || format!("the record is truncated: it has {} bytes", self.bytes.len());
        let bytes = self.bytes.get(self.bit_offset / 8..end.div_ceil(8)).ok_or_else(create_error)?;
        let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)) >> (self.bit_offset % 8);
        self.bit_offset = end;
        Ok((word & ((1 << bit_count) - 1)) as u32)
    }

    pub fn read_u16(&mut self) -> Result<u16, String> {
        Ok(self.read_bits(16)? as u16)
    }

    /// Reads consecutive `fields` into `document`. Each key is a JSON pointer relative to `parent_pointer`.
    pub fn read_fields(
        &mut self,
        parent_pointer: &str,
        fields: &[(&str, Encoding)],
        document: &mut Document,
        names: &mut ConstantNames<'_>,
    ) -> Result<(), String> {
        for &(key, encoding) in fields {
            let pointer = format!("{parent_pointer}/{key}");
            let value = match encoding {
                Encoding::Unsigned { bit_count } => self.read_bits(bit_count)?.into(),
                Encoding::SignedByte => (self.read_bits(8)? as i8).into(),
                Encoding::Flag => (self.read_bits(1)? == 1).into(),
                Encoding::Constant { list, bit_count } => {
                    names.resolve_number(list, self.read_bits(bit_count)? as u16, document.get_value(&pointer))?
                }
            };
            document.set_value(&pointer, value);
        }
        Ok(())
    }
}
