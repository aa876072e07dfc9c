//! The numeric limits that a format's rules set.

use dexsmith_dex::{Game, Rule, RuleId, game_types, games, rules};

use crate::{rule_error::RuleError, rule_table::RuleTable};

/// The maximum number of sets in a team, and of moves in a set, that any format can allow.
pub const MAX_LIST_LENGTH: usize = 24;

const MAX_TIMER_ADD_SECONDS: i32 = 30;

/// The team sizes, levels and EVs that a format allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    /// `Min Team Size`
    pub min_team_size: usize,
    /// `Max Team Size`
    pub max_team_size: usize,
    /// `Picked Team Size`: how many sets are picked for each battle.
    pub picked_team_size: Option<usize>,
    /// `Max Move Count`
    pub max_move_count: usize,
    /// `Min Source Gen`: the earliest generation that a Pokémon and its moves may come from.
    pub min_source_generation: u8,
    /// `Min Level`
    pub min_level: i32,
    /// `Max Level`
    pub max_level: i32,
    /// `Default Level`: the level of a set that specifies none.
    pub default_level: i32,
    /// `Max Total Level`: the maximum sum of the picked sets' levels.
    pub max_total_level: Option<i32>,
    /// `Adjust Level`: every Pokémon battles at this level.
    pub adjust_level: Option<i32>,
    /// `Adjust Level Down`: Pokémon above this level battle at it.
    pub adjust_level_down: Option<i32>,
    /// `EV Limit`: the maximum sum of a set's EVs. With no limit, a set that specifies none has 252 in each stat.
    pub max_total_evs: Option<i32>,
    /// The maximum EVs, AVs or stat points in one stat.
    pub max_evs_per_stat: i32,
}

/// Returns the number of Pokémon that each side has on the field.
fn get_active_count(format: &Rule) -> usize {
    match format.game_type.to_option() {
        Some(game_types::DOUBLES) => 2,
        Some(game_types::TRIPLES) => 3,
        _ => 1,
    }
}

/// Returns the value of `Picked Team Size = Auto`.
fn get_default_picked_count(format: &Rule) -> usize {
    match get_active_count(format) {
        1 => 3,
        active_count => 2 * active_count,
    }
}

fn get_max_total_evs(table: &RuleTable, game: &Game) -> Option<i32> {
    if table.get_value(rules::EV_LIMIT) != Some("Auto") {
        table.get_integer_value(rules::EV_LIMIT)
    } else if game.is_based_on(games::CHAMPIONS) {
        Some(66)
    } else if game.get_id() == games::GEN7LETSGO {
        table.has_rule(rules::LGPE_NORMAL_RULES).then_some(0)
    } else {
        (game.get_generation() > 2).then_some(510)
    }
}

fn get_max_evs_per_stat(table: &RuleTable, game: &Game) -> i32 {
    match game.get_id() {
        games::GEN7LETSGO if table.has_rule(rules::LGPE_NORMAL_RULES) => 0,
        games::GEN7LETSGO => 200,
        _ if game.is_based_on(games::CHAMPIONS) => 32,
        _ => 255,
    }
}

impl Limits {
    pub(crate) fn new(format: &Rule, table: &RuleTable, game: &Game) -> Self {
        let get_positive = |rule| table.get_integer_value(rule).filter(|&value| value > 0);
        let get_count = |rule| get_positive(rule).map(|value| value as usize);
        let picked_team_size = get_count(rules::PICKED_TEAM_SIZE)
            .or(table.has_rule(rules::PICKED_TEAM_SIZE).then_some(get_default_picked_count(format)));
        let default_min_team_size = picked_team_size.unwrap_or(0).max(get_active_count(format));
        let max_team_size = get_count(rules::MAX_TEAM_SIZE).unwrap_or(6);

        // A transfer into generation 9 resets a Pokémon's moves, except in National Dex.
        let resets_moves =
            game.get_generation() >= 9 && table.has_rule(rules::OBTAINABLE) && !table.has_rule(rules::NATDEX_MOD);
        let default_source_generation = if resets_moves { game.get_generation() } else { 1 };

        let max_level = get_positive(rules::MAX_LEVEL).unwrap_or(100);
        let max_total_level = get_positive(rules::MAX_TOTAL_LEVEL);
        // The default level is at most 100 if a team at the maximum level would exceed the total.
        let total_at_max_level = i64::from(max_level) * picked_team_size.unwrap_or(max_team_size) as i64;
        let exceeds_total = max_total_level.is_some_and(|limit| total_at_max_level > limit.into());
        let implied_default_level = if exceeds_total { max_level.min(100) } else { max_level };
        Self {
            min_team_size: get_count(rules::MIN_TEAM_SIZE).unwrap_or(default_min_team_size),
            max_team_size,
            picked_team_size,
            max_move_count: get_count(rules::MAX_MOVE_COUNT).unwrap_or(4),
            min_source_generation: get_positive(rules::MIN_SOURCE_GEN)
                .map_or(default_source_generation, |generation| generation as u8),
            min_level: get_positive(rules::MIN_LEVEL).unwrap_or(1),
            max_level,
            default_level: get_positive(rules::DEFAULT_LEVEL).unwrap_or(implied_default_level),
            max_total_level,
            adjust_level: get_positive(rules::ADJUST_LEVEL),
            adjust_level_down: get_positive(rules::ADJUST_LEVEL_DOWN),
            max_total_evs: get_max_total_evs(table, game),
            max_evs_per_stat: get_max_evs_per_stat(table, game),
        }
    }

    /// Checks that each limit is in range, and that the limits do not contradict each other.
    pub(crate) fn check_consistency(&self, format: &Rule, table: &RuleTable, game: &Game) -> Result<(), RuleError> {
        check_value_ranges(format, table, game)?;
        self.check_ordering(game)?;
        if table.get_integer_value(rules::TIMER_ADD_PER_TURN).is_some_and(|seconds| seconds > MAX_TIMER_ADD_SECONDS) {
            let error = RuleError::from_reason(format!("Timer Add Per Turn must be {MAX_TIMER_ADD_SECONDS} at most"));
            return Err(error.with_related_rule(rules::TIMER_ADD_PER_TURN));
        }
        if self.adjust_level_down.is_some_and(|level| level >= self.max_level) {
            let reason = format!("Adjust Level Down must be below the Max Level of {}", self.max_level);
            return Err(create_conflict_error(reason, rules::ADJUST_LEVEL_DOWN, rules::MAX_LEVEL));
        }
        if self.adjust_level.is_some() && table.has_rule(rules::MIN_LEVEL) {
            let reason = "Min Level has no effect with Adjust Level".into();
            return Err(create_conflict_error(reason, rules::MIN_LEVEL, rules::ADJUST_LEVEL));
        }
        Ok(())
    }

    fn check_ordering(&self, game: &Game) -> Result<(), RuleError> {
        let picked_size = (rules::PICKED_TEAM_SIZE, self.picked_team_size.unwrap_or(0) as i32);
        let min_size = (rules::MIN_TEAM_SIZE, self.min_team_size as i32);
        let max_size = (rules::MAX_TEAM_SIZE, self.max_team_size as i32);
        let min_level = (rules::MIN_LEVEL, self.min_level);
        let max_level = (rules::MAX_LEVEL, self.max_level);
        let default_level = (rules::DEFAULT_LEVEL, self.default_level);
        for ((lower_rule, lower_value), (upper_rule, upper_value)) in [
            (picked_size, min_size),
            (picked_size, max_size),
            (min_size, max_size),
            (min_level, max_level),
            (default_level, max_level),
            (min_level, default_level),
        ] {
            if lower_value > upper_value {
                let [lower_name, upper_name] = [lower_rule, upper_rule].map(|rule| game.get_dex().get_name(rule));
                let reason = format!("{lower_name} is {lower_value}, which is above the {upper_name} of {upper_value}");
                return Err(create_conflict_error(reason, lower_rule, upper_rule));
            }
        }
        Ok(())
    }
}

fn create_conflict_error(reason: String, first_rule: RuleId, second_rule: RuleId) -> RuleError {
    RuleError::from_reason(reason).with_related_rule(first_rule).with_related_rule(second_rule)
}

fn check_value_ranges(format: &Rule, table: &RuleTable, game: &Game) -> Result<(), RuleError> {
    let active_count = get_active_count(format) as i32;
    let max_length = MAX_LIST_LENGTH as i32;
    for (rule, minimum, maximum) in [
        (rules::MAX_TEAM_SIZE, active_count, max_length),
        (rules::MIN_TEAM_SIZE, active_count, max_length),
        (rules::PICKED_TEAM_SIZE, active_count, max_length),
        (rules::MAX_MOVE_COUNT, 1, max_length),
        (rules::MAX_LEVEL, 1, 99_999),
        // A total that allows 252 in every stat is no limit.
        (rules::EV_LIMIT, 0, 6 * 252 - 1),
        (rules::TIMER_STARTING, 10, 1200),
        (rules::TIMER_GRACE, 1, 300),
        (rules::TIMER_MAX_PER_TURN, 10, 1200),
        (rules::TIMER_MAX_FIRST_TURN, 10, 1200),
    ] {
        if table.get_integer_value(rule).is_some_and(|value| !(minimum..=maximum).contains(&value)) {
            let reason = format!("{} must be from {minimum} to {maximum}", game.get_dex().get_name(rule));
            return Err(RuleError::from_reason(reason).with_related_rule(rule));
        }
    }
    Ok(())
}
