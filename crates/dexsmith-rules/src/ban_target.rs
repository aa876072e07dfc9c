//! The targets of a ban list: single entries and combinations.

use std::borrow::Cow;

use dexsmith_dex::{AbilityId, Dex, ItemId, MoveId, NatureId, RuleId, SpeciesId, TagId, tags};
use smallvec::SmallVec;

use crate::numeric_ban::NumericComparison;

/// The prefix of a ban list entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BanOperator {
    /// `-`
    Ban,
    /// `+`
    Unban,
    /// `*`
    Restrict,
}

impl BanOperator {
    pub(crate) const ALL: [Self; 3] = [Self::Ban, Self::Unban, Self::Restrict];

    pub(crate) fn get_symbol(self) -> char {
        match self {
            Self::Ban => '-',
            Self::Unban => '+',
            Self::Restrict => '*',
        }
    }

    /// Returns the operator that `line` starts with, and the text after it.
    pub(crate) fn split_prefix(line: &str) -> Option<(Self, &str)> {
        Self::ALL.into_iter().find_map(|operator| Some((operator, line.strip_prefix(operator.get_symbol())?)))
    }
}

/// The subject of a ban list entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BanTarget {
    /// One forme.
    Forme(SpeciesId),
    /// A species with all its formes.
    Species(SpeciesId),
    /// A move.
    Move(MoveId),
    /// An item.
    Item(ItemId),
    /// An ability.
    Ability(AbilityId),
    /// A nature.
    Nature(NatureId),
    /// Everything with a tier or another tag.
    Tag(TagId),
    /// Everything that satisfies a comparison, such as `BST > 600`.
    Number(NumericComparison),
    /// An empty item slot.
    NoItem,
    /// Unreleased Hidden Abilities.
    Unreleased,
    /// Every species.
    AllPokemon,
    /// Every move.
    AllMoves,
    /// Every item.
    AllItems,
    /// Every ability.
    AllAbilities,
    /// Showdown compatibility: `validateBanRule` accepts this entry, and nothing reads it.
    AllNatures,
}

impl BanTarget {
    /// Parses a key of Showdown's rule table, such as `move:batonpass` or `tag:uber`.
    pub fn parse_key(key: &str, dex: &Dex) -> Option<Self> {
        Some(match key.split_once(':').unwrap_or(("", key)) {
            ("", "nonexistent") => Self::Tag(tags::NONEXISTENT),
            ("", "unreleased") => Self::Unreleased,
            ("item", "noitem") => Self::NoItem,
            ("tag", "allpokemon") => Self::AllPokemon,
            ("tag", "allmoves") => Self::AllMoves,
            ("tag", "allitems") => Self::AllItems,
            ("tag", "allabilities") => Self::AllAbilities,
            ("tag", "allnatures") => Self::AllNatures,
            ("numtag", _) => Self::Number(NumericComparison::parse(key)?),
            ("pokemon", id) => Self::Forme(dex.find_exact_id(id)?),
            ("basepokemon", id) => Self::Species(dex.find_exact_id(id)?),
            ("move", id) => Self::Move(dex.find_exact_id(id)?),
            ("item", id) => Self::Item(dex.find_exact_id(id)?),
            ("ability", id) => Self::Ability(dex.find_exact_id(id)?),
            ("nature", id) => Self::Nature(dex.find_exact_id(id)?),
            ("tag", id) => Self::Tag(dex.find_exact_id(id)?),
            _ => return None,
        })
    }

    /// Returns the display name, as a ban list writes it.
    pub fn get_name(self, dex: &Dex) -> Cow<'_, str> {
        Cow::Borrowed(match self {
            Self::Number(comparison) => return comparison.to_string().into(),
            Self::Forme(id) | Self::Species(id) => dex.get_name(id),
            Self::Move(id) => dex.get_name(id),
            Self::Item(id) => dex.get_name(id),
            Self::Ability(id) => dex.get_name(id),
            Self::Nature(id) => dex.get_name(id),
            Self::Tag(id) => dex.get_name(id),
            Self::NoItem => "No Item",
            Self::Unreleased => "Unreleased",
            Self::AllPokemon => "All Pokemon",
            Self::AllMoves => "All Moves",
            Self::AllItems => "All Items",
            Self::AllAbilities => "All Abilities",
            Self::AllNatures => "All Natures",
        })
    }

    /// Returns `true` if a later `All Pokemon` entry discards this one.
    ///
    /// Showdown compatibility: `isPokemonRule` matches every tag, including the tags of moves and items.
    pub(crate) fn is_reset_by_all_pokemon(self) -> bool {
        match self {
            Self::Tag(tag) => tag != tags::NONEXISTENT,
            Self::Forme(_) | Self::Species(_) => true,
            Self::AllPokemon | Self::AllMoves | Self::AllItems | Self::AllAbilities | Self::AllNatures => true,
            _ => false,
        }
    }
}

/// Where the parts of a combination are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CombinationScope {
    /// On one set: `A + B`.
    Set,
    /// On the whole team: `A ++ B`.
    Team,
}

/// Targets that are banned together, or limited in number. Showdown's `ComplexBan`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CombinationBan {
    /// Where the parts are counted.
    pub scope: CombinationScope,
    /// The combined targets.
    pub parts: SmallVec<BanTarget, 4>,
    /// The maximum total count of the parts. 0 bans having all of them.
    pub limit: usize,
    /// The included rule that declares the ban, or `None` if the format itself does.
    pub source_rule: Option<RuleId>,
    /// An unbanned combination stays unbanned, whatever later rules declare.
    pub(crate) is_unbanned: bool,
}

impl CombinationBan {
    /// Parses the game data's form: `move:a + ability:b` or `move:a > 1`.
    pub(crate) fn parse_key(operator: BanOperator, key: &str, dex: &Dex) -> Option<Self> {
        let (part_keys, limit) = key.split_once(" > ").unwrap_or((key, "0"));
        Some(Self {
            scope: if part_keys.contains(" + ") { CombinationScope::Set } else { CombinationScope::Team },
            parts: part_keys
                .split(' ')
                .step_by(2)
                .map(|part| BanTarget::parse_key(part, dex))
                .collect::<Option<_>>()?,
            limit: limit.parse().ok()?,
            source_rule: None,
            is_unbanned: operator == BanOperator::Unban,
        })
    }

    /// Formats the ban as a custom rule: `-Drizzle ++ Swift Swim`.
    pub(crate) fn format_rule(&self, dex: &Dex) -> String {
        let names: Vec<_> = self.parts.iter().map(|part| part.get_name(dex)).collect();
        let parts = names.join(if self.scope == CombinationScope::Set { " + " } else { " ++ " });
        match self.limit {
            0 => format!("-{parts}"),
            limit => format!("-{parts} > {limit}"),
        }
    }
}
