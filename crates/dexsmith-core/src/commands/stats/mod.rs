//! Computes the stats that sets have in battle.

mod base_stats;

use dexsmith_dex::{
    ByStat, Game, Nature, Species, Stat,
    mechanics::{MAX_BATTLE_LEVEL, NatureOverflow, StatFormula, StatInputs},
    natures, rules, species,
};
use dexsmith_legality::{BattleSpread, Rules, SpreadResolver};
use dexsmith_team::{Reader, Set, Team};

use self::base_stats::BaseStatModifier;
use super::lookup::create_unknown_name_error;
use crate::{
    error::CommandError,
    format_specifier::FormatSpecifier,
    resolved_diagnostic::ResolvedDiagnostic,
    team_input::{TeamInput, create_input_error},
    workspace::{TeamKind, Workspace},
};

/// The level and the stats of one set in battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetStats {
    /// The level, after the format's adjustment.
    pub level: i32,
    /// The stats.
    pub stats: ByStat<u32>,
}

/// Computes stats in one format or game.
#[derive(Clone, Debug)]
pub struct StatCalculator {
    game: Game,
    spread_resolver: Option<SpreadResolver>,
    formula: StatFormula,
    nature_overflow: NatureOverflow,
    modifiers: Vec<BaseStatModifier>,
    is_nature_swap: bool,
}

impl Workspace {
    /// Returns the stat calculator of `format`. With no format, the game is generation 9, or the hack's.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported, or if the hack does not apply to it.
    pub fn create_stat_calculator(&self, format: Option<FormatSpecifier>) -> Result<StatCalculator, CommandError> {
        Ok(match format {
            Some(format) => StatCalculator::from_rules(self.get_validator(format, TeamKind::Complete)?.get_rules()),
            None => StatCalculator::from_game(self.get_default_game()?),
        })
    }
}

impl StatCalculator {
    /// Creates a calculator that applies no format's rules.
    pub fn from_game(game: Game) -> Self {
        Self {
            formula: StatFormula::from_game(&game),
            game,
            spread_resolver: None,
            nature_overflow: NatureOverflow::Wrap,
            modifiers: Vec::new(),
            is_nature_swap: false,
        }
    }

    /// Creates a calculator that applies the level, the defaults and the stat modifications of a format.
    pub fn from_rules(rules: &Rules) -> Self {
        let game = rules.get_game().clone();
        let formula = match StatFormula::from_game(&game) {
            StatFormula::StatPoints if rules.has_rule(rules::LEVEL_CLAUSE_MOD) => StatFormula::ScaledStatPoints,
            formula => formula,
        };
        Self {
            game,
            formula,
            nature_overflow: get_nature_overflow(rules),
            modifiers: BaseStatModifier::list_active(rules),
            is_nature_swap: rules.get_root_format().id == rules::GEN_9_NATURE_SWAP,
            spread_resolver: Some(SpreadResolver::new(rules)),
        }
    }

    /// Parses one team, and returns the stats of each set with the parser's warnings.
    ///
    /// # Errors
    /// Returns the parser's errors, or [`CommandError::UnknownName`] for a species that the game does not have.
    pub fn compute_input_stats(
        &self,
        input: TeamInput<'_>,
    ) -> Result<(Vec<SetStats>, Vec<ResolvedDiagnostic>), CommandError> {
        let dex = self.game.get_dex();
        let mut storage = Team::default();
        let (team, warnings) = input.parse_team(&mut Reader::new(dex), &mut storage).map_err(create_input_error)?;
        let mut team_stats = Vec::with_capacity(team.sets.len());
        for (set, stats) in team.sets.iter().zip(self.compute_team_stats(team)) {
            team_stats.push(
                stats.ok_or_else(|| create_unknown_name_error::<Species>(set.species.get_text(dex), &self.game))?,
            );
        }
        Ok((team_stats, input.resolve_diagnostics(warnings)))
    }

    /// Returns the stats of each set of `team`, or `None` for a set whose species the game does not have.
    pub fn compute_team_stats(&self, team: &Team) -> Vec<Option<SetStats>> {
        (0..team.sets.len()).map(|slot| self.compute_slot_stats(&team.sets, slot)).collect()
    }

    /// Returns the stats of `set` in the forme that it specifies, or `None` if the game does not have its species.
    ///
    /// ```
    /// use dexsmith_core::{TeamInput, Workspace};
    ///
    /// let workspace = Workspace::default();
    /// let team = workspace.read_team(TeamInput::Text("Garchomp\nEVs: 252 Spe\nJolly Nature\n- Earthquake"))?.team;
    /// let calculator = workspace.create_stat_calculator(Some("gen9ou".into()))?;
    /// assert_eq!(calculator.compute_set_stats(&team.sets[0]).unwrap().stats.0, [357, 296, 226, 176, 206, 333]);
    /// # Ok::<(), dexsmith_core::CommandError>(())
    /// ```
    pub fn compute_set_stats(&self, set: &Set) -> Option<SetStats> {
        self.compute_slot_stats(std::slice::from_ref(set), 0)
    }

    fn compute_slot_stats(&self, sets: &[Set], slot: usize) -> Option<SetStats> {
        let set = &sets[slot];
        let species = self.game.get_species(set.species.get_id()?)?;
        let mut base_stats = species.base_stats;
        let mut spread = BattleSpread::from_set(set);
        if let Some(resolver) = &self.spread_resolver {
            spread = resolver.resolve_spread(set)?;
            for modifier in &self.modifiers {
                base_stats = modifier.modify_base_stats(base_stats, species, sets, slot, resolver.get_rules());
            }
        }
        let mut nature = spread.nature.and_then(|id| self.game.get_row::<Nature>(id)).copied();
        if self.is_nature_swap
            && let Some(nature) = &mut nature
        {
            apply_nature_swap(nature, &mut base_stats, &self.game);
        }
        let level = spread.level.clamp(1, MAX_BATTLE_LEVEL);
        let mut stats = self.formula.compute_stats(&StatInputs {
            base_stats,
            level,
            ivs: spread.ivs,
            evs: spread.evs,
            nature: nature.as_ref(),
            nature_overflow: self.nature_overflow,
        });
        if species.id == species::SHEDINJA {
            stats[Stat::Hp] = 1;
        }
        Some(SetStats { level, stats })
    }
}

fn get_nature_overflow(rules: &Rules) -> NatureOverflow {
    let format = rules.get_root_format();
    if rules.has_rule(rules::OVERFLOW_STAT_MOD) {
        NatureOverflow::Clamp
    // Showdown compatibility: every Custom Game but this one replaces `trunc`.
    } else if format.is_debug.is_set() && format.id != rules::GEN_3_DOUBLES_CUSTOM_GAME {
        NatureOverflow::Unbounded
    } else {
        NatureOverflow::Wrap
    }
}

/// In Nature Swap, a nature exchanges its two base stats, and decreases no stat.
fn apply_nature_swap(nature: &mut Nature, base_stats: &mut ByStat<u16>, game: &Game) {
    if let Some(increased_stat) = nature.increased_stat.to_option()
        && let Some(decreased_stat) = nature.decreased_stat.to_option()
        && let Some(neutral_nature) = game.get_row::<Nature>(natures::SERIOUS)
    {
        nature.decreased_stat = neutral_nature.decreased_stat;
        base_stats.0.swap(increased_stat as usize, decreased_stat as usize);
    }
}
