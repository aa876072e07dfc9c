//! Resolves the fields that determine a set's stats, whether or not the set is legal.

use std::{fmt, sync::Arc};

use dexsmith_dex::{ByStat, NatureId};
use dexsmith_rules::Rules;
use dexsmith_team::Set;

use super::{
    evs::apply_default_evs,
    level::check_level,
    names::FieldSelection,
    set::{check_spread, resolve_fields},
    team::TeamChecker,
};
use crate::{origin::OriginConstraints, problem::ProblemCollector, resolved_set::ResolvedSet};

/// The fields of a set that determine its stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BattleSpread {
    /// The level.
    pub level: i32,
    /// The IVs.
    pub ivs: ByStat<i32>,
    /// The EVs, AVs or stat points.
    pub evs: ByStat<i32>,
    /// The nature.
    pub nature: Option<NatureId>,
}

impl BattleSpread {
    /// Returns the fields of `set` as they are specified.
    pub fn from_set(set: &Set) -> Self {
        Self {
            level: set.level,
            ivs: set.ivs,
            evs: set.evs,
            nature: set.nature.as_ref().and_then(|name| name.get_id()),
        }
    }
}

/// Applies a format's level and defaults to sets. It is cheap to clone.
#[derive(Clone)]
pub struct SpreadResolver(pub(crate) Arc<TeamChecker>);

impl fmt::Debug for SpreadResolver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("SpreadResolver").field(&self.get_rules().get_name()).finish()
    }
}

impl SpreadResolver {
    /// Returns the format's rules.
    pub fn get_rules(&self) -> &Rules {
        &self.0.context.rules
    }

    /// Returns the spread that `input` has in battle, or `None` if the game does not have its species.
    pub fn resolve_spread(&self, input: &Set) -> Option<BattleSpread> {
        let TeamChecker { context, hooks, .. } = &*self.0;
        let species = context.game.get_species(input.species.get_id()?)?;
        if context.has_generator() {
            // A generated team reaches the battle without validation.
            return Some(BattleSpread::from_set(input));
        }
        let mut discarded_problems = Vec::new();
        let mut discarded_warnings = Vec::new();
        let problems = &mut ProblemCollector::new(&mut discarded_problems, &mut discarded_warnings, &[]);
        let set = &mut ResolvedSet::new(0, input, species);
        resolve_fields(context, set, FieldSelection::ALL, problems);
        check_level(context, set, problems);
        apply_default_evs(context, set);
        // Stadium Rentals replaces the level and the spread.
        for hook in &hooks.change_set_hooks {
            hook(context, set, problems);
        }
        check_spread(context, set, &OriginConstraints::new(context, species), problems);
        Some(BattleSpread {
            level: set.battle_level.unwrap_or(set.level),
            ivs: set.ivs,
            evs: set.evs,
            nature: set.nature,
        })
    }
}
