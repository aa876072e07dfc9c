//! Ban list entries that compare a number: `-BST > 600`, `+Base Power <= 60`.

use std::fmt;

use dexsmith_dex::{Item, Move, Species, Stat, Tags, normalize_name, species};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum NumericAttribute {
    Generation,
    Height,
    Weight,
    BaseStat(Stat),
    BaseStatTotal,
    BasePower,
    Priority,
    Accuracy,
    MaxPp,
}

const ATTRIBUTES_BY_NAME: [(&str, NumericAttribute); 14] = [
    ("Introduced Gen", NumericAttribute::Generation),
    ("Height", NumericAttribute::Height),
    ("Weight", NumericAttribute::Weight),
    ("HP", NumericAttribute::BaseStat(Stat::Hp)),
    ("Atk", NumericAttribute::BaseStat(Stat::Atk)),
    ("Def", NumericAttribute::BaseStat(Stat::Def)),
    ("SpA", NumericAttribute::BaseStat(Stat::SpA)),
    ("SpD", NumericAttribute::BaseStat(Stat::SpD)),
    ("Spe", NumericAttribute::BaseStat(Stat::Spe)),
    ("BST", NumericAttribute::BaseStatTotal),
    ("Base Power", NumericAttribute::BasePower),
    ("Priority", NumericAttribute::Priority),
    ("Accuracy", NumericAttribute::Accuracy),
    ("Max PP", NumericAttribute::MaxPp),
];

impl NumericAttribute {
    pub fn list_names() -> impl Iterator<Item = &'static str> {
        ATTRIBUTES_BY_NAME.iter().map(|&(name, _)| name)
    }

    pub fn from_name(input: &str) -> Option<Self> {
        ATTRIBUTES_BY_NAME
            .iter()
            .find(|(name, _)| normalize_name(name).eq(normalize_name(input)))
            .map(|&(_, attribute)| attribute)
    }

    fn get_name(self) -> &'static str {
        ATTRIBUTES_BY_NAME.iter().find(|&&(_, attribute)| attribute == self).map_or("", |(name, _)| name)
    }
}

/// The parts of `NAME OPERATOR NUMBER`, where the name is not resolved yet.
pub(crate) struct ComparisonSyntax<'a> {
    pub name: &'a str,
    pub operator: &'a str,
    threshold: f32,
}

impl<'a> ComparisonSyntax<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (prefix, number) = text.split_at(text.rfind(['<', '=', '>'])? + 1);
        let number = number.trim();
        let digits = number.strip_prefix('-').unwrap_or(number);
        if !digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
            return None;
        }
        let operator_length = if prefix.ends_with("<=") || prefix.ends_with(">=") { 2 } else { 1 };
        let (name, operator) = prefix.split_at(prefix.len() - operator_length);
        Some(Self { name: name.trim(), operator, threshold: number.parse().ok()? })
    }
}

/// Matches the species, moves or items that have a numeric attribute in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NumericComparison {
    attribute: NumericAttribute,
    matches_less: bool,
    matches_equal: bool,
    matches_greater: bool,
    /// The bits of an `f32`, so that a comparison can be a hash key.
    threshold_bits: u32,
}

impl NumericComparison {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let ComparisonSyntax { name, operator, threshold } = ComparisonSyntax::parse(text)?;
        let name = name.strip_prefix("numtag:").or(name.strip_prefix("tag:")).unwrap_or(name);
        if name.contains(':') {
            return None;
        }
        Some(Self {
            attribute: NumericAttribute::from_name(name)?,
            matches_less: operator.contains('<'),
            matches_equal: operator.contains('='),
            matches_greater: operator.contains('>'),
            threshold_bits: threshold.to_bits(),
        })
    }

    pub(crate) fn matches_subject(self, subject: &impl BanSubject, generation: u8) -> bool {
        let threshold = f32::from_bits(self.threshold_bits);
        subject.get_attribute(self.attribute, generation).is_some_and(|value| {
            (self.matches_less && value < threshold)
                || (self.matches_equal && value == threshold)
                || (self.matches_greater && value > threshold)
        })
    }
}

impl fmt::Display for NumericComparison {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = [(self.matches_less, '<'), (self.matches_greater, '>'), (self.matches_equal, '=')];
        let operator: String = symbols.iter().filter(|(is_set, _)| *is_set).map(|(_, symbol)| symbol).collect();
        write!(formatter, "{} {operator} {}", self.attribute.get_name(), f32::from_bits(self.threshold_bits))
    }
}

/// Game data that a tag entry or a numeric entry can match.
pub(crate) trait BanSubject {
    fn get_tags(&self) -> &Tags;
    fn get_attribute(&self, attribute: NumericAttribute, generation: u8) -> Option<f32>;

    /// Returns `true` for a Paradox Pokémon that Showdown's tag omits.
    fn is_untagged_paradox(&self) -> bool {
        false
    }
}

/// Returns the sum of a species' base stats. Generation 1 has one Special stat, which counts once.
pub fn compute_base_stat_total(species: &Species, generation: u8) -> u32 {
    let stats = species.base_stats.iter().filter(|&(stat, _)| generation > 1 || stat != Stat::SpD);
    stats.map(|(_, value)| u32::from(value)).sum()
}

impl BanSubject for Species {
    fn is_untagged_paradox(&self) -> bool {
        [species::GOUGING_FIRE, species::RAGING_BOLT, species::IRON_BOULDER, species::IRON_CROWN].contains(&self.id)
    }

    #[inline]
    fn get_tags(&self) -> &Tags {
        &self.tags
    }

    fn get_attribute(&self, attribute: NumericAttribute, generation: u8) -> Option<f32> {
        Some(match attribute {
            NumericAttribute::Generation => self.generation.into(),
            NumericAttribute::Height => f32::from(self.height_centimetres) / 100.0,
            NumericAttribute::Weight => f32::from(self.weight_hectograms) / 10.0,
            NumericAttribute::BaseStat(stat) => self.base_stats[stat].into(),
            NumericAttribute::BaseStatTotal => compute_base_stat_total(self, generation) as f32,
            _ => return None,
        })
    }
}

impl BanSubject for Move {
    #[inline]
    fn get_tags(&self) -> &Tags {
        &self.tags
    }

    fn get_attribute(&self, attribute: NumericAttribute, _generation: u8) -> Option<f32> {
        Some(match attribute {
            NumericAttribute::Generation => self.generation.into(),
            NumericAttribute::BasePower => self.base_power.into(),
            NumericAttribute::Priority => self.priority.into(),
            // Showdown compatibility: the `accuracy` tag is 101 for a move that cannot miss.
            NumericAttribute::Accuracy if self.accuracy == 0 => 101.0,
            NumericAttribute::Accuracy => self.accuracy.into(),
            NumericAttribute::MaxPp => self.pp.into(),
            _ => return None,
        })
    }
}

impl BanSubject for Item {
    #[inline]
    fn get_tags(&self) -> &Tags {
        &self.tags
    }

    fn get_attribute(&self, attribute: NumericAttribute, _generation: u8) -> Option<f32> {
        (attribute == NumericAttribute::Generation).then_some(self.generation.into())
    }
}
