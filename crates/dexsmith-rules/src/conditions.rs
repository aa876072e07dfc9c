//! The conditions that a rule sets on its value and on the format: Showdown's `onValidateRule`.

use dexsmith_dex::{Game, Rule, game_types, rules};

use crate::{
    limits::Limits,
    rule_error::RuleError,
    rule_lookup::find_rule,
    rule_table::RuleTable,
    rule_values::{parse_color, parse_ev_ranges, parse_species, parse_species_type, parse_type},
};

type ConditionCheck = fn(&ActiveRule<'_>) -> Result<(), RuleError>;

/// Each check, keyed by the fingerprint of the Showdown hook that it reproduces.
const CHECKS_BY_FINGERPRINT: &[(&str, ConditionCheck)] = &[
    ("b4941386", |rule| parse_species_type(rule.value, rule.game).map(drop)),
    ("a5b0341d", |rule| parse_color(rule.value, rule.game).map(drop)),
    ("041d5178", |rule| rule.require_generation_9().and(parse_type(rule.value, rule.game).map(drop))),
    ("a3c6bf78", |rule| parse_species(rule.value, rule.game).map(drop)),
    ("5f554ef6", |rule| parse_ev_ranges(rule.value).map(drop)),
    ("ee8cb632", |rule| rule.require_value_at_most(rule.limits.max_team_size, "the maximum team size")),
    ("707e08f8", |_| Ok(())),
    ("f2f04a1a", |rule| rule.require_value_at_most(rule.game.get_generation().into(), "the game's generation")),
    ("8f75d72c", |rule| rule.require_value_at_most(rule.limits.max_move_count, "the maximum move count")),
    ("325ed79c", |rule| rule.require_value_at_most(rule.limits.max_move_count, "the maximum move count")),
    ("720c5559", |rule| rule.require_condition(rule.table.has_rule(rules::TEAM_PREVIEW), "Team Preview")),
    ("7e0024a6", |rule| rule.require_any_preview()),
    ("dcd60711", |rule| rule.require_any_preview()),
    ("013cf8a6", |rule| rule.require_learn_override()),
    ("684d3c3a", |rule| rule.require_singles()),
    ("54ca6082", |rule| rule.require_singles()),
    ("fcc96511", |rule| rule.require_generation_9()),
    ("9e92a670", check_max_total_level),
    ("050f68cd", check_chimera),
    ("2d847573", check_best_of),
    ("9c56fd5f", check_rebalance_levels),
];

/// The rule being checked, and the format in which it is active.
struct ActiveRule<'a> {
    name: &'a str,
    value: &'a str,
    /// 0 if the value is not an integer.
    integer_value: i32,
    format: &'a Rule,
    table: &'a RuleTable,
    limits: Limits,
    game: &'a Game,
}

/// Checks the limits that `table` sets, and the conditions of each of its rules.
pub(crate) fn check_conditions(format: &Rule, table: &RuleTable, game: &Game) -> Result<(), RuleError> {
    let limits = Limits::new(format, table, game);
    limits.check_consistency(format, table, game)?;
    for rule in table.list_rules().filter_map(|id| find_rule(game, id)) {
        let fingerprint = game.get_dex().get_text(rule.rule_check_fingerprint);
        if fingerprint.is_empty() {
            continue;
        }
        let name = game.get_dex().get_name(rule.id);
        let Some((_, check)) = CHECKS_BY_FINGERPRINT.iter().find(|(key, _)| *key == fingerprint) else {
            return Err(RuleError::Unsupported(format!("the conditions that {name} sets")));
        };
        let value = table.get_value(rule.id).unwrap_or_default();
        let integer_value = table.get_integer_value(rule.id).unwrap_or_default();
        check(&ActiveRule { name, value, integer_value, format, table, limits, game })
            .map_err(|error| error.with_related_rule(rule.id))?;
    }
    Ok(())
}

impl ActiveRule<'_> {
    fn require_condition(&self, is_satisfied: bool, requirement: &str) -> Result<(), RuleError> {
        if is_satisfied { Ok(()) } else { Err(RuleError::from_reason(format!("{} needs {requirement}", self.name))) }
    }

    fn require_value_at_most(&self, maximum: usize, maximum_name: &str) -> Result<(), RuleError> {
        let requirement = format!("a value of {maximum} at most, which is {maximum_name}");
        self.require_condition(self.integer_value as usize <= maximum, &requirement)
    }

    fn require_any_preview(&self) -> Result<(), RuleError> {
        let has_preview = self.table.has_rule(rules::TEAM_PREVIEW) || self.table.has_rule(rules::TEAM_TYPE_PREVIEW);
        self.require_condition(has_preview, "Team Preview")
    }

    fn require_learn_override(&self) -> Result<(), RuleError> {
        self.require_condition(self.table.learn_override_rule.is_some(), "a rule that overrides learnsets")
    }

    fn require_generation_9(&self) -> Result<(), RuleError> {
        self.require_condition(self.game.get_generation() == 9, "generation 9")
    }

    fn require_singles(&self) -> Result<(), RuleError> {
        let is_singles = matches!(self.format.game_type.to_option(), None | Some(game_types::SINGLES));
        self.require_condition(is_singles, "a singles format")
    }
}

fn check_max_total_level(rule: &ActiveRule<'_>) -> Result<(), RuleError> {
    let pokemon_count = rule.limits.picked_team_size.unwrap_or(rule.limits.max_team_size) as i64;
    let min_total = i64::from(rule.limits.min_level) * pokemon_count;
    let max_total = i64::from(rule.limits.max_level) * pokemon_count;
    rule.require_condition(
        (min_total + 1..max_total).contains(&rule.integer_value.into()),
        &format!("a value above {min_total} and below {max_total} for {pokemon_count} Pokémon"),
    )
}

fn check_chimera(rule: &ActiveRule<'_>) -> Result<(), RuleError> {
    let pokemon_count = rule.limits.picked_team_size.unwrap_or(rule.limits.min_team_size);
    rule.require_condition(pokemon_count >= 6, "six Pokémon in each battle")?;
    let has_allies = matches!(rule.format.game_type.to_option(), Some(game_types::DOUBLES | game_types::TRIPLES));
    rule.require_condition(!has_allies, "one active Pokémon on each side")
}

fn check_best_of(rule: &ActiveRule<'_>) -> Result<(), RuleError> {
    rule.require_condition(matches!(rule.integer_value, 3 | 5 | 7 | 9), "a value of 3, 5, 7 or 9")?;
    let has_four_players =
        matches!(rule.format.game_type.to_option(), Some(game_types::MULTI | game_types::FREEFORALL));
    rule.require_condition(!has_four_players, "a format for two players")
}

fn check_rebalance_levels(rule: &ActiveRule<'_>) -> Result<(), RuleError> {
    rule.require_condition(rule.format.generator.is_some(), "a format that generates the teams")?;
    rule.require_condition(rule.limits.adjust_level.is_none(), "a format without Adjust Level")?;
    let mut active_rules = rule.table.list_rules().filter_map(|id| find_rule(rule.game, id));
    rule.require_condition(active_rules.any(|other| other.changes_species.is_set()), "a rule that changes base stats")
}
