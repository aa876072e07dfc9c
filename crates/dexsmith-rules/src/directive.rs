//! One parsed entry of a format's rule list.

use dexsmith_dex::{Dex, ListRef, RuleId, SpeciesId};

use crate::ban_target::{BanOperator, BanTarget, CombinationBan};

pub(crate) enum Directive<'a> {
    /// `Rule`, `Rule = value`, or `!! Rule = value`, which sets `replaces_value`.
    Include {
        rule: RuleId,
        value: Option<&'a str>,
        replaces_value: bool,
    },
    /// `!Rule`
    Repeal(RuleId),
    /// `-Target`, `+Target` or `*Target`
    BanEntry(BanOperator, BanTarget),
    Combination(CombinationBan),
    /// The `only` list of a formats file.
    SpeciesAllowlist(ListRef<SpeciesId>),
}

impl<'a> Directive<'a> {
    /// Parses the game data's form: `speciesclause`, `!!maxlevel=5` or `-move:a + ability:b`.
    pub fn parse_key(key: &'a str, dex: &Dex) -> Option<Self> {
        // The `^` prefix only marks a rule that may be redundant.
        let key = key.trim_start_matches('^');
        if let Some((operator, target_key)) = BanOperator::split_prefix(key) {
            return if target_key.contains(' ') {
                CombinationBan::parse_key(operator, target_key, dex).map(Self::Combination)
            } else {
                BanTarget::parse_key(target_key, dex).map(|target| Self::BanEntry(operator, target))
            };
        }
        let (prefixed_id, value) = key.split_once('=').map_or((key, None), |(id, value)| (id, Some(value)));
        let id = prefixed_id.trim_start_matches('!');
        let rule = dex.find_exact_id(id)?;
        Some(match prefixed_id.len() - id.len() {
            1 => Self::Repeal(rule),
            prefix_length => Self::Include { rule, value, replaces_value: prefix_length == 2 },
        })
    }

    /// Returns `true` for `-All Pokemon` and `+All Pokemon`, which discard the earlier species entries.
    pub fn resets_species_entries(&self) -> bool {
        matches!(self, Self::BanEntry(BanOperator::Ban | BanOperator::Unban, BanTarget::AllPokemon))
    }
}
