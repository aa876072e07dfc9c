//! Decodes the names of constants.

use std::marker::PhantomData;

use compact_str::CompactString;
use dexsmith_diagnostic::{Span, quote_text};
use serde_json::json;

use super::{
    context::DecodeContext,
    decoder::{DecodeJson, DecodeResult, Decoder, JsonSchema},
};
use crate::{
    codes,
    constants::{Constant, ConstantKind, ConstantList},
};

const EXPECTED_NAME: &str = "the name of a constant as a string";

/// A constant whose list was determined by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResolvedConstant {
    /// The list that defines it.
    pub list: &'static ConstantList,
    /// Its index in the list.
    pub index: usize,
    /// Its value in the game.
    pub value: u16,
}

impl<C: DecodeContext, K: ConstantKind> DecodeJson<C> for Constant<K> {
    #[inline]
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        let constant = decoder.read_constant(&[K::LIST])?;
        Ok(constant.map(|constant| Self::new(constant.value, constant.index)).unwrap_or_default())
    }

    fn build_schema(_: Option<&C>) -> JsonSchema {
        // Draft 7 ignores a `description` beside `$ref`, so the reference is nested.
        json!({"allOf": [{"$ref": format!("#/definitions/{}", K::LIST.schema_name)}]})
    }
}

/// The name of a constant from an optional list. It is validated only if that list is loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ConstantName<K> {
    name: CompactString,
    kind: PhantomData<K>,
}

impl<K> ConstantName<K> {
    /// Returns the name.
    pub fn as_str(&self) -> &str {
        &self.name
    }
}

impl<C: DecodeContext, K: ConstantKind> DecodeJson<C> for ConstantName<K> {
    fn decode_json(decoder: &mut Decoder<'_, C>) -> DecodeResult<Self> {
        let Some((name, span)) = decoder.read_string(EXPECTED_NAME)? else { return Ok(Self::default()) };
        if decoder.constants.has_list(K::LIST) && decoder.constants.find_value(K::LIST, &name).is_none() {
            decoder.report_unknown_constant(&[K::LIST], &name, span);
        }
        Ok(Self { name: name.into(), kind: PhantomData })
    }

    fn build_schema(_: Option<&C>) -> JsonSchema {
        json!({"type": "string"})
    }
}

impl<C: DecodeContext> Decoder<'_, C> {
    /// Resolves the next string in the first of `lists` that defines it. Returns `None` after reporting an error.
    #[inline]
    pub fn read_constant(&mut self, lists: &[&'static ConstantList]) -> DecodeResult<Option<ResolvedConstant>> {
        let Some((name, span)) = self.read_string(EXPECTED_NAME)? else { return Ok(None) };
        let constants = self.constants;
        let Some((list, (index, definition))) =
            lists.iter().find_map(|&list| Some((list, constants.find_definition(list, &name)?)))
        else {
            self.report_unknown_constant(lists, &name, span);
            return Ok(None);
        };
        let ConstantList { path, noun, bit_count, count_sentinel, .. } = *list;
        if count_sentinel == Some(&name) {
            let message = format!("{name} is the count sentinel of {path}");
            self.add_error(codes::UNKNOWN_CONSTANT, span, message, format!("use the name of an actual {noun}"));
            return Ok(None);
        }
        if definition.value >> bit_count != 0 {
            let message = format!("{name} has the value {}, which does not fit in {bit_count} bits", definition.value);
            self.add_error(codes::DOES_NOT_FIT, span, message, format!("move it earlier in {path}"));
            return Ok(None);
        }
        if definition.is_after_sentinel {
            let message = format!(
                "{name} is defined after {}, so it is out of bounds for the game's arrays",
                count_sentinel.unwrap_or_default()
            );
            self.warn_of_game_limit(span, message, &format!("move it above that line in {path}"));
        }
        Ok(Some(ResolvedConstant { list, index, value: definition.value as u16 }))
    }

    #[cold]
    fn report_unknown_constant(&mut self, lists: &[&'static ConstantList], name: &str, span: Span) {
        let (noun, location) = match lists {
            [list] => (list.noun, list.path),
            _ => ("constant", "the files under generated/"),
        };
        let hint = match self.constants.find_defining_list(name) {
            Some(other_list) => format!("that name is in {}, not {location}", other_list.path),
            // The search for similar names is slow, and a full collector discards the result.
            None if self.diagnostics.should_abort() => String::new(),
            None => {
                let suggestion = lists.iter().find_map(|list| self.constants.suggest_names(list, name));
                suggestion.unwrap_or_else(|| format!("the valid names are in {location}"))
            }
        };
        self.add_error(codes::UNKNOWN_CONSTANT, span, format!("unknown {noun} {}", quote_text(name)), hint);
    }
}
