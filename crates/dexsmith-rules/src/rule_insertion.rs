//! Adds a named rule and its value to a table, and detects conflicts with the rules already there.

use compact_str::{CompactString, ToCompactString};
use dexsmith_dex::{Game, Rule, RuleId, rules};
use dexsmith_diagnostic::quote_text;

use crate::{
    rule_error::RuleError,
    rule_lookup::find_rule,
    rule_table::{RuleTable, TableEntry, TableKey},
    statement::RedundancyPolicy,
};

/// A named rule, as a rule list declares it.
pub(crate) struct RuleDeclaration<'a> {
    pub rule: &'a Rule,
    pub value: Option<&'a str>,
    /// Whether it has the `!!` prefix.
    pub replaces_value: bool,
    pub redundancy_policy: RedundancyPolicy,
}

pub(crate) fn insert_rule(
    table: &mut RuleTable,
    declaration: &RuleDeclaration<'_>,
    game: &Game,
) -> Result<(), RuleError> {
    let value = parse_declared_value(declaration, game)?;
    if declaration.redundancy_policy == RedundancyPolicy::Reject {
        check_redundancy(table, declaration, value.as_deref(), game)?;
    }
    if let Some(conflicting_rule) = find_conflicting_rule(table, declaration.rule) {
        table.entries.shift_remove(&TableKey::Rule(conflicting_rule));
    }
    table.entries.insert(TableKey::Rule(declaration.rule.id), TableEntry { source_rule: None, value });
    Ok(())
}

fn parse_declared_value(declaration: &RuleDeclaration<'_>, game: &Game) -> Result<Option<CompactString>, RuleError> {
    let name = game.get_dex().get_name(declaration.rule.id);
    let takes_value = declaration.rule.takes_value.is_set();
    match declaration.value {
        Some(value) if takes_value => normalize_value(declaration.rule, value, game).map(Some),
        Some(_) => Err(RuleError::from_reason(format!("{name} takes no value"))),
        None if takes_value => {
            Err(RuleError::from_reason(format!("{name} needs a value")).with_hint(format!("write `{name} = …`")))
        }
        None if declaration.replaces_value => {
            let error = RuleError::from_reason(format!("{name} has no value for `!!` to replace"));
            Err(error.with_hint(format!("to repeal it, write `!{name}`")))
        }
        None => Ok(None),
    }
}

fn normalize_value(rule: &Rule, value: &str, game: &Game) -> Result<CompactString, RuleError> {
    let name = game.get_dex().get_name(rule.id);
    let value = if value == "Current Gen" { game.get_generation().to_compact_string() } else { value.into() };
    let is_auto = value == "Auto" && matches!(rule.id, rules::PICKED_TEAM_SIZE | rules::EV_LIMIT);
    if !rule.has_integer_value.is_set() || is_auto {
        return Ok(value);
    }
    match value.parse::<i64>().ok().filter(|number| number.to_compact_string() == value) {
        None => Err(RuleError::from_reason(format!("{name} takes an integer, not {}", quote_text(&value)))),
        Some(..=0) if rule.has_positive_value.is_set() => {
            let error = RuleError::from_reason(format!("{name} must be greater than 0, not {value}"));
            Err(error.with_hint(format!("to repeal it, write `!{name}`")))
        }
        Some(_) => Ok(value),
    }
}

/// Requires that the declaration changes the table, and that it has `!!` exactly if it replaces a value.
fn check_redundancy(
    table: &RuleTable,
    declaration: &RuleDeclaration<'_>,
    value: Option<&str>,
    game: &Game,
) -> Result<(), RuleError> {
    let rule = declaration.rule;
    let name = game.get_dex().get_name(rule.id);
    let replaced_rule = if table.has_rule(rule.id) { Some(rule.id) } else { find_conflicting_rule(table, rule) };
    let Some(replaced_rule) = replaced_rule else {
        if declaration.replaces_value {
            return Err(RuleError::from_reason(format!("there is no {name} to replace")).with_hint("remove the `!!`"));
        }
        return Ok(());
    };
    let create_error =
        || RuleError::from_reason(format!("{} is already active", table.format_rule(replaced_rule, game.get_dex())));
    if replaced_rule == rule.id && table.get_value(rule.id) == value {
        return Err(create_error());
    }
    if let Some(value) = value
        && !declaration.replaces_value
    {
        return Err(
            create_error().with_hint(format!("to replace it, write {}", quote_text(&format!("!! {name} = {value}"))))
        );
    }
    Ok(())
}

/// Checks `rule = value`, which `including_rule` declares. An included rule cannot replace a value.
pub(crate) fn check_included_value(
    table: &RuleTable,
    rule: RuleId,
    value: &str,
    including_rule: RuleId,
    game: &Game,
) -> Result<(), RuleError> {
    let conflicting_rule = if table.get_value(rule).is_some_and(|active_value| active_value != value) {
        Some(rule)
    } else {
        find_rule(game, rule).and_then(|rule| find_conflicting_rule(table, rule))
    };
    let Some(conflicting_rule) = conflicting_rule else { return Ok(()) };
    let dex = game.get_dex();
    let reason = format!(
        "{} includes {} = {value}, but {} is already active",
        dex.get_name(including_rule),
        dex.get_name(rule),
        table.format_rule(conflicting_rule, dex)
    );
    Err(RuleError::from_reason(reason).with_hint(format!("write `!{}` before it", dex.get_name(conflicting_rule))))
}

/// Returns the active rule that is mutually exclusive with `rule`.
fn find_conflicting_rule(table: &RuleTable, rule: &Rule) -> Option<RuleId> {
    rule.mutually_exclusive_rule.to_option().filter(|&other| table.get_value(other).is_some())
}
