//! Compiled conditions: the part of a condition that depends on the partial set or the team.

use std::ops::Not;

use bitflags::bitflags;
use dexsmith_dex::{AbilityId, ItemId};
use smallvec::SmallVec;

use super::{move_mask::MoveMask, set_builder::SetBuilder, state_flags::Flags};

bitflags! {
    /// A set of move counts. Bit `n` is the count `n`.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct AcceptedCounts: u32 {
        const ZERO = 1;
        const NONZERO = !1;
    }
}

impl AcceptedCounts {
    #[inline]
    pub fn from_count(count: u32) -> Self {
        Self::from_bits_retain(1 << count)
    }

    pub fn from_minimum(min_count: u32) -> Self {
        Self::from_bits_retain(u32::MAX << min_count)
    }

    pub fn from_maximum(max_count: u32) -> Self {
        !Self::from_minimum(max_count + 1)
    }
}

/// A variant with `expected` is true if its test equals `expected`, so that negation needs no extra node.
#[derive(Clone)]
pub enum Predicate {
    Constant(bool),
    HasMove {
        moves: MoveMask,
        expected: bool,
    },
    MoveCount(MoveMask, AcceptedCounts),
    HasMoreMoves(MoveMask, MoveMask),
    PoolHasMove {
        moves: MoveMask,
        expected: bool,
    },
    FewerThanTwo {
        selected_moves: MoveMask,
        pool_moves: MoveMask,
    },
    HasAbility(&'static [AbilityId]),
    HasItem(&'static [ItemId]),
    HasFlag {
        flags: Flags,
        expected: bool,
    },
    Chance(u8, u16),
    Function(fn(&SetBuilder<'_>) -> bool),
    Negation(Box<Predicate>),
    /// Evaluates operands until one equals `stop_value`: a disjunction for `true`, and a conjunction for `false`.
    ShortCircuit {
        stop_value: bool,
        operands: Box<[Predicate]>,
    },
}

impl From<bool> for Predicate {
    fn from(value: bool) -> Self {
        Self::Constant(value)
    }
}

impl Not for Predicate {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(!value),
            Self::HasMove { moves, expected } => Self::HasMove { moves, expected: !expected },
            Self::MoveCount(moves, counts) => Self::MoveCount(moves, !counts),
            Self::PoolHasMove { moves, expected } => Self::PoolHasMove { moves, expected: !expected },
            Self::HasFlag { flags, expected } => Self::HasFlag { flags, expected: !expected },
            Self::ShortCircuit { stop_value, operands } => {
                Self::ShortCircuit { stop_value: !stop_value, operands: operands.into_iter().map(Self::not).collect() }
            }
            _ => Self::Negation(Box::new(self)),
        }
    }
}

impl Predicate {
    /// Creates the simplest test that the number of selected `moves` is in `counts`.
    pub fn from_move_count(moves: MoveMask, counts: AcceptedCounts) -> Self {
        let possible_counts = AcceptedCounts::from_maximum(moves.count_moves());
        let counts = counts & possible_counts;
        if counts.is_empty() {
            false.into()
        } else if counts == possible_counts {
            true.into()
        } else if counts == AcceptedCounts::ZERO {
            Self::HasMove { moves, expected: false }
        } else if counts == possible_counts - AcceptedCounts::ZERO {
            Self::HasMove { moves, expected: true }
        } else {
            Self::MoveCount(moves, counts)
        }
    }

    /// Creates the test that the pool still has any of `moves`.
    pub fn from_pool_moves(moves: MoveMask) -> Self {
        if moves.is_empty() { false.into() } else { Self::PoolHasMove { moves, expected: true } }
    }

    pub fn from_all(operands: impl IntoIterator<Item = Self>) -> Self {
        Self::from_short_circuit(false, operands)
    }

    pub fn from_any(operands: impl IntoIterator<Item = Self>) -> Self {
        Self::from_short_circuit(true, operands)
    }

    /// Creates a `ShortCircuit`, with constant operands folded and nested operators of the same kind flattened.
    #[inline]
    fn from_short_circuit(stop_value: bool, operands: impl IntoIterator<Item = Self>) -> Self {
        let mut operands = operands.into_iter().filter(|operand| !operand.is_constant(!stop_value));
        let Some(first) = operands.next() else { return (!stop_value).into() };
        if first.is_constant(stop_value) {
            return first;
        }
        let Some(second) = operands.next() else { return first };
        let mut flattened = SmallVec::<Self, 8>::new();
        for operand in [first, second].into_iter().chain(operands) {
            match operand {
                // This constant decides the result, but an earlier operand that advances the RNG must still run.
                Self::Constant(_) if !flattened.iter().any(Self::uses_rng) => return operand,
                Self::ShortCircuit { stop_value: nested_value, operands } if nested_value == stop_value => {
                    flattened.extend(operands);
                }
                _ => flattened.push(operand),
            }
        }
        Self::ShortCircuit { stop_value, operands: flattened.into_boxed_slice() }
    }

    pub fn is_constant(&self, expected: bool) -> bool {
        matches!(*self, Self::Constant(value) if value == expected)
    }

    fn uses_rng(&self) -> bool {
        match self {
            Self::Chance(..) => true,
            Self::Negation(operand) => operand.uses_rng(),
            Self::ShortCircuit { operands, .. } => operands.iter().any(Self::uses_rng),
            _ => false,
        }
    }

    /// Evaluates the predicate, which may advance the RNG. The two most frequent variants are evaluated inline.
    #[inline(always)]
    pub fn is_satisfied(&self, builder: &mut SetBuilder<'_>) -> bool {
        match *self {
            Self::Constant(value) => value,
            Self::HasMove { moves, expected } => builder.selected_moves.mask.intersects(moves) == expected,
            _ => self.evaluate_any_variant(builder),
        }
    }

    fn evaluate_any_variant(&self, builder: &mut SetBuilder<'_>) -> bool {
        let count_selected = |moves: MoveMask| (builder.selected_moves.mask & moves).count_moves();
        match *self {
            Self::Constant(_) | Self::HasMove { .. } => self.is_satisfied(builder),
            Self::MoveCount(moves, counts) => counts.intersects(AcceptedCounts::from_count(count_selected(moves))),
            Self::HasMoreMoves(left, right) => count_selected(left) > count_selected(right),
            Self::PoolHasMove { moves, expected } => builder.pool.mask.intersects(moves) == expected,
            Self::FewerThanTwo { selected_moves, pool_moves } => {
                count_selected(selected_moves) + (builder.pool.mask & pool_moves).count_moves() < 2
            }
            Self::HasAbility(ability_ids) => ability_ids.contains(&builder.ability),
            Self::HasItem(item_ids) => builder.item.is_some_and(|item_id| item_ids.contains(&item_id)),
            Self::HasFlag { flags, expected } => builder.flags.intersects(flags) == expected,
            Self::Chance(numerator, denominator) => builder.rng.sample_bool(numerator, denominator),
            Self::Function(predicate) => predicate(builder),
            Self::Negation(ref operand) => !operand.evaluate_any_variant(builder),
            Self::ShortCircuit { stop_value, ref operands } => {
                let has_stopped = operands.iter().any(|operand| operand.is_satisfied(builder) == stop_value);
                has_stopped == stop_value
            }
        }
    }
}

/// Compiled rules, of which the first match applies.
pub struct DecisionTable<T> {
    rules: Box<[(Predicate, T)]>,
}

impl<T> DecisionTable<T> {
    #[inline(always)]
    pub fn find_first_match(&self, builder: &mut SetBuilder<'_>) -> Option<&T> {
        self.rules.iter().find(|(predicate, _)| predicate.is_satisfied(builder)).map(|(_, value)| value)
    }

    pub fn list_values(&self) -> impl Iterator<Item = &T> {
        self.rules.iter().map(|(_, value)| value)
    }
}

/// Omits the rules after one that always matches.
impl<T> FromIterator<(Predicate, T)> for DecisionTable<T> {
    fn from_iter<I: IntoIterator<Item = (Predicate, T)>>(rules: I) -> Self {
        let mut reachable_rules = Vec::new();
        for rule in rules {
            let (predicate, _) = reachable_rules.push_mut(rule);
            if predicate.is_constant(true) {
                break;
            }
        }
        Self { rules: reachable_rules.into() }
    }
}
