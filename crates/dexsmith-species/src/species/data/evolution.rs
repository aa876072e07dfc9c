//! A species' evolutions.

use dexsmith_json::Peek;
use serde_json::json;

use crate::{
    constants::{Constant, ConstantList, lists},
    decode::{DecodeJson, DecodeResult, Decoder, JsonSchema, Spanned, build_tuple_schema},
    species::{
        checkout::{Checkout, SPECIES_LISTS},
        context::{SpeciesContext, build_bounded_schema},
    },
};

const MAX_BEAUTY: usize = 255;

/// The type of the element between an evolution's method and its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ParameterKind {
    /// The method has no parameter.
    None,
    /// A minimum level.
    Level,
    /// A minimum beauty.
    Beauty,
    /// An item.
    Item,
    /// A move.
    Move,
    /// A species.
    Species,
    /// For a method that a hack added: an integer, or a constant of any list.
    Any,
}

impl ParameterKind {
    /// Returns `None` for a method that retail does not have.
    pub fn from_method_name(method_name: &str) -> Option<Self> {
        Some(match method_name.strip_prefix("EVO_")? {
            "NONE" | "TRADE" | "LEVEL_HAPPINESS" | "LEVEL_HAPPINESS_DAY" | "LEVEL_HAPPINESS_NIGHT" => Self::None,
            "LEVEL_MAGNETIC_FIELD" | "LEVEL_MOSS_ROCK" | "LEVEL_ICE_ROCK" => Self::None,
            "LEVEL" | "LEVEL_ATK_GT_DEF" | "LEVEL_ATK_EQ_DEF" | "LEVEL_ATK_LT_DEF" | "LEVEL_PID_LOW" => Self::Level,
            "LEVEL_PID_HIGH" | "LEVEL_NINJASK" | "LEVEL_SHEDINJA" | "LEVEL_MALE" | "LEVEL_FEMALE" => Self::Level,
            "LEVEL_BEAUTY" => Self::Beauty,
            "USE_ITEM" | "USE_ITEM_MALE" | "USE_ITEM_FEMALE" | "TRADE_WITH_HELD_ITEM" => Self::Item,
            "LEVEL_WITH_HELD_ITEM_DAY" | "LEVEL_WITH_HELD_ITEM_NIGHT" => Self::Item,
            "LEVEL_KNOW_MOVE" => Self::Move,
            "LEVEL_SPECIES_IN_PARTY" => Self::Species,
            _ => return None,
        })
    }

    /// Returns the list that the parameter is a constant of, if the kind determines one.
    pub fn get_list(self) -> Option<&'static ConstantList> {
        match self {
            Self::Item => Some(&lists::ITEMS),
            Self::Move => Some(&lists::MOVES),
            Self::Species => Some(&lists::SPECIES),
            _ => None,
        }
    }

    fn get_tuple_syntax(self) -> &'static str {
        match self {
            Self::None => "[method, species]",
            Self::Level => "[method, level, species]",
            Self::Beauty => "[method, beauty, species]",
            Self::Item => "[method, item, species]",
            Self::Move => "[method, move, species]",
            Self::Species => "[method, species in the party, species]",
            Self::Any => "[method, species] or [method, parameter, species]",
        }
    }

    /// Returns the name and the maximum of a parameter that the game bounds.
    fn find_maximum(self, checkout: &Checkout) -> Option<(&'static str, usize)> {
        match self {
            Self::Level => Some(("level", checkout.limits.max_level)),
            Self::Beauty => Some(("beauty", MAX_BEAUTY)),
            _ => None,
        }
    }
}

/// One evolution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evolution {
    /// What triggers it.
    pub method: Constant<lists::EvolutionMethods>,
    /// The level, or the value of the item, move or species; 0 if the method has no parameter.
    pub parameter: u16,
    /// The list that `parameter` is a constant of, or `None` if it is an integer.
    pub parameter_list: Option<&'static ConstantList>,
    /// The resulting species.
    pub target: Constant<lists::Species>,
}

impl Evolution {
    /// Returns `false` if it requires a level or a beauty above the game's maximum.
    pub fn is_reachable(&self, checkout: &Checkout) -> bool {
        let kind = ParameterKind::from_method_name(self.method.get_name(&checkout.constants));
        kind.and_then(|kind| kind.find_maximum(checkout))
            .is_none_or(|(_, maximum)| usize::from(self.parameter) <= maximum)
    }

    fn read_parameter(
        &mut self,
        kind: ParameterKind,
        decoder: &mut Decoder<'_, SpeciesContext<'_>>,
    ) -> DecodeResult<()> {
        let candidate_lists: Vec<&'static ConstantList> = match kind.get_list() {
            Some(list) => vec![list],
            // A list of macros has names but no values.
            None if kind == ParameterKind::Any && decoder.tokens.peek_value()? == Peek::String => {
                SPECIES_LISTS.into_iter().filter(|list| list.macro_prefix.is_none()).collect()
            }
            _ => return self.read_integer_parameter(kind, decoder),
        };
        if let Some(constant) = decoder.read_constant(&candidate_lists)? {
            self.parameter = constant.value;
            self.parameter_list = Some(constant.list);
        }
        Ok(())
    }

    fn read_target(&mut self, decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<()> {
        let target = Spanned::<Constant<lists::Species>>::decode_json(decoder)?;
        self.target = target.value;
        // A slot with the method `EVO_NONE` is unused.
        if self.method.value == 0 || target.get_valid_value().is_none() {
            return Ok(());
        }
        let name = self.target.get_name(decoder.constants);
        let consequence = match name.strip_prefix("SPECIES_").unwrap_or(name) {
            "NONE" => "nothing, so this evolution never happens",
            "EGG" | "BAD_EGG" => "an egg, which has no battle data",
            symbol if symbol == decoder.context.entry.symbol => "this species, so it evolves into itself",
            _ => return Ok(()),
        };
        decoder.warn_of_game_limit(target.span, format!("the target {name} is {consequence}"), "name another species");
        Ok(())
    }

    fn read_integer_parameter(
        &mut self,
        kind: ParameterKind,
        decoder: &mut Decoder<'_, SpeciesContext<'_>>,
    ) -> DecodeResult<()> {
        let Spanned { value, span } = Spanned::<u16>::decode_json(decoder)?;
        self.parameter = value;
        if let Some((name, maximum)) = kind.find_maximum(decoder.context.checkout)
            && usize::from(value) > maximum
        {
            let message = format!("{name} {value} exceeds the maximum of {maximum}, so this evolution never happens");
            decoder.warn_of_game_limit(span, message, "lower it");
        }
        Ok(())
    }
}

impl DecodeJson<SpeciesContext<'_>> for Evolution {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        // The method and the length determine each element's type, so a lookahead reads them first.
        let mut lookahead = decoder.tokens;
        let mut retail_kind = None;
        let mut length = 0;
        if lookahead.peek_value()? == Peek::Array {
            // `read_tuple` reports any syntax error.
            let _ = lookahead.for_each_element(|tokens, value_type| {
                length += 1;
                if length == 1 && value_type == Peek::String {
                    retail_kind = ParameterKind::from_method_name(&tokens.read_string()?);
                } else {
                    tokens.skip_value()?;
                }
                Ok(())
            });
        }
        let kind = retail_kind.unwrap_or(if length == 2 { ParameterKind::None } else { ParameterKind::Any });
        let expected_length = if kind == ParameterKind::None { 2 } else { 3 };
        let mut evolution = Self::default();
        decoder.read_tuple(expected_length, kind.get_tuple_syntax(), |decoder, index| {
            match index {
                0 => evolution.method = Constant::decode_json(decoder)?,
                // With the wrong length, this element's role is unknown.
                _ if length != expected_length => {
                    decoder.skip_value()?;
                }
                1 if kind != ParameterKind::None => evolution.read_parameter(kind, decoder)?,
                _ => evolution.read_target(decoder)?,
            }
            Ok(())
        })?;
        Ok(evolution)
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        let method = Constant::<lists::EvolutionMethods>::build_schema(context);
        let species = Constant::<lists::Species>::build_schema(context);
        let parameter = json!({"anyOf": [
            u16::build_schema(context),
            Constant::<lists::Items>::build_schema(context),
            Constant::<lists::Moves>::build_schema(context),
            species,
            String::build_schema(context),
        ]});
        let short_tuple = build_tuple_schema(&[method.clone(), species.clone()]);
        json!({"anyOf": [short_tuple, build_tuple_schema(&[method, parameter, species])]})
    }
}

/// A species' evolutions, in file order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evolutions(pub Vec<Evolution>);

impl DecodeJson<SpeciesContext<'_>> for Evolutions {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let max_length = decoder.context.checkout.limits.max_evolution_count;
        decoder.decode_bounded_vec(max_length, "MAX_EVOLUTIONS in include/struct_defs/species.h").map(Self)
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        build_bounded_schema::<Evolution>(context, |limits| limits.max_evolution_count)
    }
}
