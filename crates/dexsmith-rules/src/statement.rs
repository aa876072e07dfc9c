//! Collects a format's directives: those of its base formats, then its own, then its custom rules.

use dexsmith_dex::{Game, Rule, tags};

use crate::{
    ban_target::BanTarget,
    custom_rule_parser::parse_custom_rule,
    directive::Directive,
    rule_error::RuleError,
    rule_lookup::{MAX_INCLUDE_DEPTH, find_rule, list_base_chain},
};

/// How a directive that changes nothing is handled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RedundancyPolicy {
    /// As in Showdown's custom rules.
    Reject,
    /// A formats file must stay valid when the tiers of its base format change.
    Allow,
}

impl RedundancyPolicy {
    /// The `^` prefix marks a rule that may be redundant.
    fn for_line(self, text: &str) -> Self {
        if text.starts_with('^') { Self::Allow } else { self }
    }
}

/// A directive with the context that its errors depend on.
pub(crate) struct Statement<'a> {
    pub directive: Directive<'a>,
    pub redundancy_policy: RedundancyPolicy,
    /// Its index in the user's rule list, or `None` if it is inherited or built in.
    pub input_index: Option<usize>,
}

impl Statement<'_> {
    pub fn lists_paradox_tag(&self) -> bool {
        matches!(self.directive, Directive::BanEntry(_, BanTarget::Tag(tags::PARADOX)))
    }
}

/// Returns the statements of a rule or format, preceded by those of its base formats.
pub(crate) fn collect_statements<'a>(
    rule: &'a Rule,
    game: &'a Game,
    policy: RedundancyPolicy,
) -> Result<Vec<Statement<'a>>, RuleError> {
    let dex = game.get_dex();
    let mut statements = Vec::new();
    if let Some(base) = rule.base_format.to_option().and_then(|base| find_rule(game, base)) {
        if list_base_chain(rule, dex).count() >= MAX_INCLUDE_DEPTH {
            return Err(RuleError::from_reason(format!("{} is based on itself", dex.get_name(rule.id))));
        }
        statements = collect_statements(base, game, RedundancyPolicy::Allow)?;
        clear_input_indexes(&mut statements);
    }
    let lines = dex.get_text(rule.lines).lines();
    if rule.is_from_file.is_set() {
        statements.extend(parse_custom_rules(lines, game, RedundancyPolicy::Allow)?);
    } else {
        for key in lines {
            let directive =
                Directive::parse_key(key, dex).ok_or_else(|| RuleError::Unsupported(format!("the rule `{key}`")))?;
            statements.push(Statement { directive, redundancy_policy: policy.for_line(key), input_index: None });
        }
    }
    if !rule.species_allowlist.is_empty() {
        let directive = Directive::SpeciesAllowlist(rule.species_allowlist);
        statements.push(Statement { directive, redundancy_policy: RedundancyPolicy::Allow, input_index: None });
    }
    Ok(statements)
}

/// Marks `statements` as inherited, so that no error is attributed to them.
pub(crate) fn clear_input_indexes(statements: &mut [Statement<'_>]) {
    for statement in statements {
        statement.input_index = None;
    }
}

pub(crate) fn parse_custom_rules<'a>(
    lines: impl Iterator<Item = &'a str>,
    game: &Game,
    policy: RedundancyPolicy,
) -> Result<Vec<Statement<'a>>, RuleError> {
    let mut statements = Vec::new();
    let mut has_species_entry = false;
    for (index, text) in lines.enumerate() {
        let input_index = Some(index);
        let directive = parse_custom_rule(text, game).map_err(|error| error.with_input_index(input_index))?;
        if has_species_entry && directive.resets_species_entries() {
            let error = RuleError::from_reason("All Pokemon would discard the bans and unbans before it");
            return Err(error.with_hint("put it first").with_input_index(input_index));
        }
        has_species_entry |= matches!(directive, Directive::BanEntry(_, target) if target.is_reset_by_all_pokemon());
        statements.push(Statement { directive, redundancy_policy: policy.for_line(text), input_index });
    }
    Ok(statements)
}
