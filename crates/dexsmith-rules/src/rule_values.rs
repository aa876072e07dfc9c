//! Parsers for the values of rules such as `Force Monotype = Water`.

use dexsmith_dex::{Game, LabelId, Species, SpeciesId, Stat, Type, TypeId, normalize_name, types};
use dexsmith_diagnostic::quote_text;

use crate::rule_error::RuleError;

const MAX_EV_DIGIT_COUNT: usize = 4;

/// One stat's entry in the value of `EV Limits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EvRange {
    /// The limited stat.
    pub stat: Stat,
    /// The inclusive minimum.
    pub minimum: i32,
    /// The inclusive maximum.
    pub maximum: i32,
}

fn create_unknown_value_error(kind: &str, value: &str, hint: Option<String>) -> RuleError {
    RuleError::from_reason(format!("this game has no {kind} called {}", quote_text(value))).with_optional_hint(hint)
}

/// Parses the name of a type that `game` has.
pub fn parse_type(value: &str, game: &Game) -> Result<TypeId, RuleError> {
    let list_types =
        || game.list_rows::<Type>().filter(|type_data| type_data.nonstandard.is_none()).map(|type_data| type_data.id);
    let type_id = game.get_dex().find_id(value).filter(|&id| list_types().any(|other| other == id));
    type_id.ok_or_else(|| create_unknown_value_error("type", value, game.get_dex().suggest_names(value, list_types())))
}

/// Parses the name of a type that a species can have in `game`.
pub fn parse_species_type(value: &str, game: &Game) -> Result<TypeId, RuleError> {
    match parse_type(value, game)? {
        types::STELLAR => Err(RuleError::from_reason("no species has the Stellar type")),
        type_id => Ok(type_id),
    }
}

/// Parses the name of a Pokédex color.
pub fn parse_color(value: &str, game: &Game) -> Result<LabelId, RuleError> {
    let dex = game.get_dex();
    let list_colors = || dex.list_ids().filter_map(|id| dex.get_current_row::<Species>(id)?.colour.to_option());
    list_colors().find(|&color| dex.get_id_name(color).chars().eq(normalize_name(value))).ok_or_else(|| {
        let distinct_colors = dex.list_ids().filter(|&label| list_colors().any(|color| color == label));
        create_unknown_value_error("Pokédex color", value, dex.suggest_names::<LabelId>(value, distinct_colors))
    })
}

/// Parses the name of a species that `game` has data for.
pub fn parse_species(value: &str, game: &Game) -> Result<SpeciesId, RuleError> {
    let species = game.get_dex().find_id(value).and_then(|id| game.get_species(id));
    species.map(|species| species.id).ok_or_else(|| {
        let hint = game.get_dex().suggest_names(value, game.list_rows::<Species>().map(|species| species.id));
        create_unknown_value_error("species", value, hint)
    })
}

/// Parses `Atk 0-124 / Def 100-252`.
pub fn parse_ev_ranges(value: &str) -> Result<Vec<EvRange>, RuleError> {
    let create_error = |text: &str| {
        RuleError::from_reason(format!("{} is not a stat with a range of EVs", quote_text(text.trim())))
            .with_hint("write them as in `EV Limits = Atk 0-124 / Def 100-252`")
    };
    value.split('/').map(|text| parse_ev_range(text).ok_or_else(|| create_error(text))).collect()
}

fn parse_ev_range(text: &str) -> Option<EvRange> {
    let parse_bound = |bound: &str| {
        let is_valid = bound.len() <= MAX_EV_DIGIT_COUNT && !bound.starts_with(['+', '-']);
        if is_valid { bound.parse().ok() } else { None }
    };
    let (stat_and_minimum, maximum) = text.split_once('-')?;
    let (stat_name, minimum) = stat_and_minimum.trim().split_once(' ')?;
    Some(EvRange {
        stat: Stat::ALL.into_iter().find(|stat| stat.get_key().chars().eq(normalize_name(stat_name)))?,
        minimum: parse_bound(minimum.trim())?,
        maximum: parse_bound(maximum.trim())?,
    })
}
