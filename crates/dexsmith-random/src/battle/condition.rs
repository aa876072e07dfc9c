//! The conditions in the policy tables, and their compilation to predicates.
//!
//! Most conditions depend only on the species and the role. Compiling a table for one [`SetContext`] evaluates those
//! in advance, so that only a few bit tests remain to run for each set.

use dexsmith_dex::{AbilityId, ItemId, MoveId, RoleId, SpeciesId, Stat, TypeId};

use super::{
    move_filters::MoveFilter,
    move_mask::MoveMask,
    predicate::{AcceptedCounts, Predicate},
    set_builder::SetBuilder,
    set_context::SetContext,
    state_flags::Flags,
};
use crate::species_properties::list_types;

/// A condition with a list of values is true if it is true for any value.
#[derive(Clone, Copy)]
pub enum Condition {
    IsSpecies(&'static [SpeciesId]),
    HasBaseSpecies(&'static [SpeciesId]),
    HasRole(&'static [RoleId]),
    HasType(&'static [TypeId]),
    /// Tests [`SetContext::battle_abilities`], so it is valid before the ability is selected.
    CanHaveAbility(&'static [AbilityId]),
    MinBaseStat(Stat, u16),
    IsWeakTo(TypeId),
    IsDoublyWeakTo(TypeId),
    IsDoubles,
    /// Any other property of the species, the role or the rules.
    StaticPredicate(fn(&SetContext<'_>) -> bool),

    HasMove(&'static [MoveId]),
    /// None of the moves is selected.
    HasNoMove(&'static [MoveId]),
    HasMoveIn(MoveFilter),
    HasNoMoveIn(MoveFilter),
    MinMoveCount(u32, MoveFilter),
    MaxMoveCount(u32, MoveFilter),
    ExactMoveCount(u32, MoveFilter),
    /// More selected moves match the first filter than the second.
    HasMoreMoves(MoveFilter, MoveFilter),
    HasAttackType(TypeId),
    PoolHasMove(&'static [MoveId]),
    PoolHasMoveIn(MoveFilter),
    /// The selected moves that match the first filter, plus the pool moves that match the second, number less than 2.
    FewerThanTwo(MoveFilter, MoveFilter),
    /// Tests [`ConditionCompiler::current_move`].
    IsMove(&'static [MoveId]),
    IsMoveIn(MoveFilter),
    /// A [`StabRule`] requires another attack of one of the species' types.
    NeedsStab,

    HasAbility(&'static [AbilityId]),
    HasItem(&'static [ItemId]),
    HasFlag(&'static [Flags]),
    /// True with this numerator and denominator. `Any` and `All` short-circuit, so it advances the RNG only if reached.
    Chance(u8, u16),
    /// Any other property of the partial set.
    DynamicPredicate(fn(&SetBuilder<'_>) -> bool),

    Not(&'static Condition),
    Any(&'static [Condition]),
    All(&'static [Condition]),
}

pub const ALWAYS: Condition = Condition::All(&[]);
pub const NEVER: Condition = Condition::Any(&[]);

/// An action that applies if all of the conditions are true.
pub type Rule<T> = (&'static [Condition], T);

/// A type, the condition on which a species of that type needs a first attack of it, and the condition on which it
/// needs such an attack even if it already has one.
pub type StabRule = (TypeId, Condition, Condition);

/// Compiles conditions for one species and role.
#[derive(Clone, Copy)]
pub struct ConditionCompiler<'a> {
    pub context: &'a SetContext<'a>,
    /// The first rule for a type applies. A type without a rule needs exactly one attack.
    pub stab_rules: &'static [&'static [StabRule]],
    /// The abilities that ability selection can return.
    pub possible_abilities: &'a [AbilityId],
    /// The move that a rejection rule is testing.
    pub current_move: MoveMask,
}

impl ConditionCompiler<'_> {
    pub fn compile_conjunction(&self, conditions: &[Condition]) -> Predicate {
        Predicate::from_all(conditions.iter().map(|condition| self.compile_condition(condition)))
    }

    /// Compiles `rules` in order, and omits those that can never apply.
    pub fn compile_rules<'r, T>(&self, rules: &'r [Rule<T>]) -> impl Iterator<Item = (Predicate, &'r T)> {
        let compiled_rules = rules.iter().map(|(conditions, action)| (self.compile_conjunction(conditions), action));
        compiled_rules.filter(|(predicate, _)| !predicate.is_constant(false))
    }

    /// Compiles the test of whether the set needs another attack of `type_id`.
    pub fn compile_stab_rule(&self, type_id: TypeId) -> Predicate {
        let rule = self.stab_rules.iter().copied().flatten().find(|(rule_type, ..)| *rule_type == type_id);
        let (needs_first, needs_another) = rule.map_or((&ALWAYS, &NEVER), |(_, first, another)| (first, another));
        let has_no_attack = !self.compile_condition(&Condition::HasAttackType(type_id));
        let needs_first = Predicate::from_all([self.compile_condition(needs_first), has_no_attack]);
        Predicate::from_any([needs_first, self.compile_condition(needs_another)])
    }

    fn compile_ability_test(&self, ability_ids: &'static [AbilityId]) -> Predicate {
        match self.possible_abilities.iter().filter(|ability_id| ability_ids.contains(ability_id)).count() {
            0 => false.into(),
            match_count if match_count == self.possible_abilities.len() => true.into(),
            _ => Predicate::HasAbility(ability_ids),
        }
    }

    pub fn compile_condition(&self, condition: &Condition) -> Predicate {
        let context = self.context;
        let compile_count =
            |filter: MoveFilter, counts| Predicate::from_move_count(filter(context) & context.select_all(), counts);
        let get_type_mask = |type_id| context.settings.type_chart.get_mask(type_id);
        match *condition {
            Condition::IsSpecies(ids) => ids.contains(&context.species.id).into(),
            Condition::HasBaseSpecies(ids) => context.has_base_species(ids).into(),
            Condition::HasRole(ids) => ids.contains(&context.role).into(),
            Condition::HasType(ids) => ids.iter().any(|&id| context.has_type(id)).into(),
            Condition::CanHaveAbility(ids) => ids.iter().any(|id| context.battle_abilities.contains(id)).into(),
            Condition::MinBaseStat(stat, minimum) => (context.get_base_stat(stat) >= minimum).into(),
            Condition::IsWeakTo(id) => context.matchups.weaknesses.intersects(get_type_mask(id)).into(),
            Condition::IsDoublyWeakTo(id) => context.matchups.double_weaknesses.intersects(get_type_mask(id)).into(),
            Condition::IsDoubles => context.is_doubles.into(),
            Condition::StaticPredicate(predicate) => predicate(context).into(),

            Condition::HasMove(ids) => Predicate::from_move_count(context.select_ids(ids), AcceptedCounts::NONZERO),
            Condition::HasNoMove(ids) => Predicate::from_move_count(context.select_ids(ids), AcceptedCounts::ZERO),
            Condition::HasMoveIn(filter) => compile_count(filter, AcceptedCounts::NONZERO),
            Condition::HasNoMoveIn(filter) => compile_count(filter, AcceptedCounts::ZERO),
            Condition::MinMoveCount(count, filter) => compile_count(filter, AcceptedCounts::from_minimum(count)),
            Condition::MaxMoveCount(count, filter) => compile_count(filter, AcceptedCounts::from_maximum(count)),
            Condition::ExactMoveCount(count, filter) => compile_count(filter, AcceptedCounts::from_count(count)),
            Condition::HasMoreMoves(left, right) => Predicate::HasMoreMoves(left(context), right(context)),
            Condition::HasAttackType(id) => {
                Predicate::from_move_count(context.select_coverage(id), AcceptedCounts::NONZERO)
            }
            Condition::PoolHasMove(ids) => Predicate::from_pool_moves(context.select_ids(ids)),
            Condition::PoolHasMoveIn(filter) => Predicate::from_pool_moves(filter(context)),
            Condition::FewerThanTwo(selected_filter, pool_filter) => {
                Predicate::FewerThanTwo { selected_moves: selected_filter(context), pool_moves: pool_filter(context) }
            }
            Condition::IsMove(ids) => context.select_ids(ids).intersects(self.current_move).into(),
            Condition::IsMoveIn(filter) => filter(context).intersects(self.current_move).into(),
            Condition::NeedsStab => {
                Predicate::from_any(list_types(context.species).map(|id| self.compile_stab_rule(id)))
            }

            Condition::HasAbility(ids) => self.compile_ability_test(ids),
            Condition::HasItem(ids) => Predicate::HasItem(ids),
            Condition::HasFlag(flags) => Predicate::HasFlag { flags: flags.iter().copied().collect(), expected: true },
            Condition::Chance(numerator, denominator) => Predicate::Chance(numerator, denominator),
            Condition::DynamicPredicate(predicate) => Predicate::Function(predicate),

            Condition::Not(operand) => !self.compile_condition(operand),
            Condition::Any(operands) => {
                Predicate::from_any(operands.iter().map(|operand| self.compile_condition(operand)))
            }
            Condition::All(operands) => self.compile_conjunction(operands),
        }
    }
}
