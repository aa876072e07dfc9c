//! EVs and IVs: a uniform spread, with unused stats minimized and HP adjusted for the set's HP costs.

use dexsmith_dex::{
    ByStat, Stat,
    Stat::*,
    TypeId,
    mechanics::{compute_hp_dv, get_default_hidden_power_ivs, scale_stat_by_level},
    moves, species, types,
};
use dexsmith_team::Set;

use super::{
    condition::{Condition, ConditionCompiler, Rule},
    move_filters::select_hidden_power,
    move_mask::MoveMask,
    predicate::{DecisionTable, Predicate},
    set_builder::SetBuilder,
};
use crate::stats::{HpTarget, StatSystem, adjust_hp, compute_set_hp};

pub struct SpreadPolicy {
    pub stat_system: StatSystem,
    pub hidden_power_ivs: HiddenPowerIvs,
    /// When to minimize Attack, which reduces damage from confusion and Foul Play.
    pub minimize_attack: Condition,
    /// When to minimize Special Attack, so that Beast Boost raises another stat.
    pub minimize_special_attack: Condition,
    pub minimize_speed: Condition,
    /// The first matching rule applies.
    pub hp_rules: &'static [&'static [Rule<HpTarget>]],
    /// Whether Nihilego's Special Defense is lowered, so that Beast Boost raises its Special Attack.
    pub adjusts_nihilego: bool,
    /// When to remove 4 more HP EVs if the HP is still a multiple of 4.
    pub final_hp_adjustment: Condition,
}

/// How the IVs for Hidden Power combine with minimized stats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HiddenPowerIvs {
    Ignored,
    /// A minimized stat gets IV 0, even if that changes the type.
    OverriddenByMinimizedStats,
    /// Uses [`ZERO_ATTACK_SPREADS`]. The IVs are left unchanged from `hyper_training_level` up.
    ZeroAttackSpreads {
        hyper_training_level: Option<i32>,
    },
    /// A minimized IV keeps its two lowest bits, which determine the type and the power.
    PreserveLowBits,
    Dvs,
}

/// For each Hidden Power type, the stats with IV 30 when the Attack IV is 0.
const ZERO_ATTACK_SPREADS: [(TypeId, &[Stat]); 9] = [
    (types::ELECTRIC, &[Def, Spe]),
    (types::FIGHTING, &[Def, SpA, SpD, Spe]),
    (types::FIRE, &[SpA, Spe]),
    (types::FLYING, &[SpA, SpD, Spe]),
    (types::GRASS, &[Hp, SpA]),
    (types::GROUND, &[SpA, SpD]),
    (types::ICE, &[Def]),
    (types::PSYCHIC, &[Spe]),
    (types::ROCK, &[Def, SpD, Spe]),
];

pub struct SpreadPlan {
    policy: &'static SpreadPolicy,
    minimize_attack: Predicate,
    minimize_special_attack: Predicate,
    minimize_speed: Predicate,
    hp_rules: DecisionTable<HpTarget>,
    final_hp_adjustment: Predicate,
    hidden_power_moves: MoveMask,
    /// True for Ditto, which uses a copied Hidden Power with its own IVs. Ice is the most common type.
    forces_hidden_power_ice: bool,
    adjusts_for_beast_boost: bool,
    base_stats: ByStat<u16>,
}

impl SpreadPlan {
    pub fn new(policy: &'static SpreadPolicy, compiler: &ConditionCompiler<'_>) -> Self {
        let context = compiler.context;
        let species_id = context.species.id;
        let sets_hidden_power_ivs = policy.hidden_power_ivs != HiddenPowerIvs::Ignored;
        let hp_rules = policy.hp_rules.iter().flat_map(|rules| compiler.compile_rules(rules));
        Self {
            policy,
            minimize_attack: compiler.compile_condition(&policy.minimize_attack),
            minimize_special_attack: compiler.compile_condition(&policy.minimize_special_attack),
            minimize_speed: compiler.compile_condition(&policy.minimize_speed),
            hp_rules: hp_rules.map(|(predicate, &target)| (predicate, target)).collect(),
            final_hp_adjustment: compiler.compile_condition(&policy.final_hp_adjustment),
            hidden_power_moves: if sets_hidden_power_ivs { select_hidden_power(context) } else { MoveMask::empty() },
            forces_hidden_power_ice: sets_hidden_power_ivs
                && species_id == species::DITTO
                && (5..=7).contains(&context.settings.game.get_generation()),
            adjusts_for_beast_boost: policy.adjusts_nihilego && species_id == species::NIHILEGO,
            base_stats: context.species.base_stats,
        }
    }

    pub fn apply_spread(&self, builder: &mut SetBuilder<'_>, set: &mut Set) {
        let stat_system = self.policy.stat_system;
        set.evs = ByStat::from_value(match stat_system {
            StatSystem::Evs => 85,
            StatSystem::StatExperience => 255,
            StatSystem::StatPoints => 11,
            StatSystem::AwakeningValues => 20,
        });
        set.ivs = ByStat::from_value(if stat_system == StatSystem::StatExperience { 30 } else { 31 });
        let minimizes_attack = self.minimize_attack.is_satisfied(builder);
        let has_hidden_power = builder.selected_moves.mask.intersects(self.hidden_power_moves);
        if self.minimize_special_attack.is_satisfied(builder) {
            set.evs[SpA] = 0;
            set.ivs[SpA] = 0;
        }
        if has_hidden_power || self.forces_hidden_power_ice {
            self.apply_hidden_power_ivs(minimizes_attack, builder, set);
        }
        if minimizes_attack {
            self.minimize_stat(Atk, has_hidden_power, set);
        }
        if self.minimize_speed.is_satisfied(builder) {
            self.minimize_stat(Spe, has_hidden_power, set);
        }
        let base_hp = self.base_stats[Hp];
        if let Some(&target) = self.hp_rules.find_first_match(builder) {
            adjust_hp(target, stat_system, base_hp, set);
        }
        if self.final_hp_adjustment.is_satisfied(builder) && compute_set_hp(stat_system, base_hp, set) % 4 == 0 {
            set.evs[Hp] -= 4;
        }
        if self.adjusts_for_beast_boost {
            self.reduce_special_defense(set);
        }
    }

    #[inline]
    fn minimize_stat(&self, stat: Stat, has_hidden_power: bool, set: &mut Set) {
        if self.policy.stat_system != StatSystem::AwakeningValues {
            set.evs[stat] = 0;
        }
        if self.policy.stat_system == StatSystem::StatPoints {
            return;
        }
        set.ivs[stat] = match self.policy.hidden_power_ivs {
            HiddenPowerIvs::PreserveLowBits if has_hidden_power => set.ivs[stat] - 28,
            HiddenPowerIvs::ZeroAttackSpreads { .. } if has_hidden_power && stat == Spe && set.level < 100 => {
                set.ivs[stat] - 30
            }
            _ => 0,
        };
    }

    /// Removes Special Defense EVs until that stat does not exceed Special Attack.
    fn reduce_special_defense(&self, set: &mut Set) {
        let compute_stat = |set: &Set, stat| {
            scale_stat_by_level(self.base_stats[stat], (set.ivs[stat] + set.evs[stat] / 4).into(), set.level.into())
        };
        while set.evs[SpD] > 1 && compute_stat(set, SpA) < compute_stat(set, SpD) {
            set.evs[SpD] -= 4;
        }
    }

    fn apply_hidden_power_ivs(&self, minimizes_attack: bool, builder: &SetBuilder<'_>, set: &mut Set) {
        let hidden_power =
            builder.list_selected_moves().filter(|move_data| move_data.base_move == moves::HIDDEN_POWER).last();
        let type_id = match hidden_power {
            Some(move_data) if !self.forces_hidden_power_ice => move_data.move_type,
            _ => types::ICE,
        };
        let Some(default_ivs) = get_default_hidden_power_ivs(&builder.settings.game, type_id) else { return };
        match self.policy.hidden_power_ivs {
            HiddenPowerIvs::ZeroAttackSpreads { hyper_training_level: Some(level) } if set.level >= level => {}
            HiddenPowerIvs::ZeroAttackSpreads { .. } if minimizes_attack => {
                let spread = ZERO_ATTACK_SPREADS.iter().find(|(spread_type, _)| *spread_type == type_id);
                for &stat in spread.map_or(&[][..], |(_, stats)| stats) {
                    set.ivs[stat] = 30;
                }
            }
            HiddenPowerIvs::Dvs => {
                set.ivs = default_ivs;
                set.ivs[Hp] = 2 * compute_hp_dv(&set.ivs);
            }
            _ => {
                for (stat, iv) in default_ivs.iter().filter(|&(_, iv)| iv != 31) {
                    set.ivs[stat] = iv;
                }
            }
        }
    }
}
