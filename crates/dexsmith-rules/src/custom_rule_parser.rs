//! Parses one custom rule: `Species Clause`, `!! Max Level = 50`, `-Drizzle ++ Swift Swim`.

use dexsmith_dex::{Game, RuleId};
use dexsmith_diagnostic::quote_text;

use crate::{
    ban_target::{BanOperator, CombinationBan, CombinationScope},
    directive::Directive,
    limits::MAX_LIST_LENGTH,
    numeric_ban::{ComparisonSyntax, NumericComparison},
    rule_error::RuleError,
    rule_lookup::find_rule,
    target_lookup::{COMMA_HINT, create_unknown_target_error, resolve_target},
};

pub(crate) fn parse_custom_rule<'a>(text: &'a str, game: &Game) -> Result<Directive<'a>, RuleError> {
    let Some((operator, operand)) = BanOperator::split_prefix(text) else { return parse_named_rule(text, game) };
    check_comparison_operator(operand)?;
    if NumericComparison::parse(operand).is_none() && operand.contains(['>', '+']) {
        parse_combination(operator, operand, game).map(Directive::Combination)
    } else {
        resolve_target(operand, game).map(|target| Directive::BanEntry(operator, target))
    }
}

/// Rejects operators such as `=>` and `!=`. Showdown drops their first character, which changes the comparison.
fn check_comparison_operator(operand: &str) -> Result<(), RuleError> {
    if let Some(ComparisonSyntax { name, operator, .. }) = ComparisonSyntax::parse(operand)
        && let Some(prefix @ ('<' | '>' | '!' | '=')) = name.chars().last()
        && !(prefix == '=' && operator == "=")
    {
        let error = RuleError::from_reason(format!("`{prefix}{operator}` is not a comparison"));
        return Err(error.with_hint("write `<`, `<=`, `=`, `>=` or `>`"));
    }
    Ok(())
}

fn parse_named_rule<'a>(text: &'a str, game: &Game) -> Result<Directive<'a>, RuleError> {
    let mut parts = text.split('=');
    let name = parts.next().unwrap_or_default();
    let value = parts.next().map(str::trim);
    let Some(rule) = game.get_dex().find_id(name).filter(|&id| find_rule(game, id).is_some()) else {
        return Err(create_unknown_rule_error(text, name, game));
    };
    let replaces_value = text.starts_with("!!");
    let is_repeal = !replaces_value && text.trim_start_matches('^').starts_with('!');
    if !is_repeal {
        return Ok(Directive::Include { rule, value, replaces_value });
    }
    let Some(value) = value else { return Ok(Directive::Repeal(rule)) };
    let replacement = quote_text(&format!("!! {} = {value}", game.get_dex().get_name(rule)));
    Err(RuleError::from_reason("a repeal takes no value")
        .with_hint(format!("to change the value, write {replacement}")))
}

fn create_unknown_rule_error(text: &str, name: &str, game: &Game) -> RuleError {
    if text.is_empty() {
        return RuleError::from_reason("a rule is empty").with_hint("remove the extra comma");
    }
    let dex = game.get_dex();
    let bare_name = name.trim_start_matches(['^', '!']).trim();
    let hint = if text.contains(',') {
        Some(COMMA_HINT.into())
    } else if text.starts_with(['‐', '‑', '–', '—', '−']) {
        Some("a ban starts with an ASCII `-`, not a dash".into())
    } else if resolve_target(bare_name, game).is_ok() {
        let [ban, unban] = ['-', '+'].map(|symbol| quote_text(&format!("{symbol}{bare_name}")));
        Some(format!("to ban it, write {ban}, and to allow it, {unban}"))
    } else {
        dex.suggest_names(name, dex.list_ids::<RuleId>().filter(|&id| find_rule(game, id).is_some()))
    };
    RuleError::from_reason(format!("there is no rule called {}", quote_text(bare_name))).with_optional_hint(hint)
}

fn parse_combination(operator: BanOperator, text: &str, game: &Game) -> Result<CombinationBan, RuleError> {
    let is_integer = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (names, limit) = match text.rsplit_once('>') {
        Some((names, limit)) if is_integer(limit.trim()) => (names, limit.trim().parse().unwrap_or(usize::MAX)),
        _ => (text, 0),
    };
    let separator = if names.contains("++") { "++" } else { "+" };
    let parts: Vec<_> = match names.split(separator).map(|name| resolve_target(name.trim(), game)).collect() {
        Ok(parts) => parts,
        // No team can exceed such a limit, so the text is a comparison with an unknown attribute, as in `Speed > 100`.
        Err(_) if limit > MAX_LIST_LENGTH => return Err(create_unknown_target_error(text, "", game)),
        Err(error) => return Err(error),
    };
    let is_unbanned = operator == BanOperator::Unban;
    let scope = match parts.len() {
        1 if limit == 0 && !is_unbanned => {
            let hint =
                format!("to ban it entirely, write {}", quote_text(&format!("-{}", parts[0].get_name(game.get_dex()))));
            return Err(RuleError::from_reason("a limit must be greater than 0").with_hint(hint));
        }
        2.. if separator == "+" => CombinationScope::Set,
        _ => CombinationScope::Team,
    };
    Ok(CombinationBan { scope, parts: parts.into(), limit, source_rule: None, is_unbanned })
}
