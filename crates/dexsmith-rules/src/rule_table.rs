//! The flattened rules and bans of a format.

use std::fmt;

use compact_str::CompactString;
use dexsmith_dex::{Dex, IdSet, RuleId, SpeciesId};
use dexsmith_diagnostic::format_list;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::ban_target::{BanOperator, BanTarget, CombinationBan};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TableKey {
    Rule(RuleId),
    BanEntry(BanOperator, BanTarget),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TableEntry {
    /// The included rule that declares the entry, or `None` if the format itself does.
    pub source_rule: Option<RuleId>,
    pub value: Option<CompactString>,
}

/// The active rules and ban list entries, in declaration order: of two matching tags, the later takes precedence.
#[derive(Clone, Debug, Default)]
pub struct RuleTable {
    pub(crate) entries: IndexMap<TableKey, TableEntry, RandomState>,
    pub(crate) combinations: Vec<CombinationBan>,
    pub(crate) species_allowlist: Option<IdSet<SpeciesId>>,
    /// Whether the tag Paradox also matches the Paradox Pokémon that Showdown's tag omits.
    pub(crate) extends_paradox_tag: bool,
    /// The one rule that may override learnsets: Showdown's `checkCanLearn`.
    pub(crate) learn_override_rule: Option<RuleId>,
    /// The one rule that may restrict the Pokémon picked at Team Preview: Showdown's `onChooseTeam`.
    pub(crate) pick_override_rule: Option<RuleId>,
}

/// An active rule or ban, as text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleLine {
    /// In the syntax of custom rules: `Species Clause`, `Max Level = 5`, `-Uber`, `-Baton Pass > 1`.
    pub text: String,
    /// The included rule that declares it, or `None` if the format itself does.
    pub source_rule: Option<RuleId>,
}

impl fmt::Display for RuleLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text)
    }
}

impl RuleTable {
    pub(crate) fn has_rule(&self, rule: RuleId) -> bool {
        self.entries.contains_key(&TableKey::Rule(rule))
    }

    pub(crate) fn has_ban_entry(&self, operator: BanOperator, target: BanTarget) -> bool {
        self.entries.contains_key(&TableKey::BanEntry(operator, target))
    }

    /// Returns the included rule that bans `target`, or `None` if the format itself does.
    pub fn find_ban_source(&self, target: BanTarget) -> Option<RuleId> {
        self.entries.get(&TableKey::BanEntry(BanOperator::Ban, target))?.source_rule
    }

    pub(crate) fn get_value(&self, rule: RuleId) -> Option<&str> {
        self.entries.get(&TableKey::Rule(rule))?.value.as_deref()
    }

    /// Returns the value of `rule` as an integer, clamped to the range of `i32`.
    pub fn get_integer_value(&self, rule: RuleId) -> Option<i32> {
        let value: i64 = self.get_value(rule)?.parse().ok()?;
        Some(value.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// Returns the combination bans.
    #[inline]
    pub fn get_combinations(&self) -> &[CombinationBan] {
        &self.combinations
    }

    /// Lists the active named rules.
    pub fn list_rules(&self) -> impl Iterator<Item = RuleId> {
        self.entries.keys().filter_map(|key| match *key {
            TableKey::Rule(rule) => Some(rule),
            TableKey::BanEntry(..) => None,
        })
    }

    pub(crate) fn list_ban_entries(&self) -> impl DoubleEndedIterator<Item = (BanOperator, BanTarget)> {
        self.entries.keys().filter_map(|key| match *key {
            TableKey::BanEntry(operator, target) => Some((operator, target)),
            TableKey::Rule(_) => None,
        })
    }

    /// Formats an active rule with its value: `Max Level = 5`.
    pub(crate) fn format_rule(&self, rule: RuleId, dex: &Dex) -> String {
        let name = dex.get_name(rule);
        self.get_value(rule).map_or_else(|| name.into(), |value| format!("{name} = {value}"))
    }

    /// Lists every rule and ban as text.
    pub fn list_lines(&self, dex: &Dex) -> impl Iterator<Item = RuleLine> {
        let entry_lines = self.entries.iter().map(|(&key, entry)| {
            let text = match key {
                TableKey::Rule(rule) => self.format_rule(rule, dex),
                TableKey::BanEntry(operator, target) => format!("{}{}", operator.get_symbol(), target.get_name(dex)),
            };
            RuleLine { text, source_rule: entry.source_rule }
        });
        let allowlist_line = self.species_allowlist.iter().map(|allowlist| {
            let names = dex.list_ids().filter(|&id| allowlist.contains(id)).map(|id| dex.get_name(id));
            RuleLine { text: format!("Only {}", format_list(names, "and")), source_rule: None }
        });
        let combination_lines =
            self.combinations.iter().map(|ban| RuleLine { text: ban.format_rule(dex), source_rule: ban.source_rule });
        entry_lines.chain(allowlist_line).chain(combination_lines)
    }
}
