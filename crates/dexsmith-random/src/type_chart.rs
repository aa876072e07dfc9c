//! The type chart as bit masks, and a counter of the members that share each type or weakness.

use bitflags::bitflags;
use dexsmith_dex::{Game, Id, Species, Type, TypeId, types};

use crate::rng::Rng;

bitflags! {
    /// A set of types. Bit `n` is the type at index `n` of [`TypeChart::type_ids`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct TypeMask: u32 {
        const _ = !0;
    }
}

/// A type combination, and the effectiveness of each attack type against it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matchups {
    pub types: TypeMask,
    /// Showdown compatibility: `getEffectiveness` ignores immunities, so a type can be in both this and `immunities`.
    pub weaknesses: TypeMask,
    pub double_weaknesses: TypeMask,
    pub resistances: TypeMask,
    pub double_resistances: TypeMask,
    pub immunities: TypeMask,
}

pub struct TypeChart {
    /// The game's types in Showdown's order.
    pub type_ids: Vec<TypeId>,
    matchups_by_type: Vec<Matchups>,
}

impl TypeChart {
    pub fn new(game: &Game) -> Self {
        let standard_types = game.list_rows::<Type>().filter(|type_data| type_data.nonstandard.is_none());
        let standard_types: Vec<_> = standard_types.take(u32::BITS as usize).collect();
        let type_ids: Vec<_> = standard_types.iter().map(|type_data| type_data.id).collect();
        let select_types = |predicate: &dyn Fn(TypeId) -> bool| {
            let matches = type_ids.iter().enumerate().filter(|(_, type_id)| predicate(**type_id));
            matches.map(|(index, _)| TypeMask::from_bits_retain(1 << index)).collect()
        };
        let mut matchups_by_type = vec![Matchups::default(); game.get_dex().list_ids::<TypeId>().len() + 1];
        for defender in standard_types {
            matchups_by_type[defender.id.to_index()] = Matchups {
                types: select_types(&|type_id| type_id == defender.id),
                weaknesses: select_types(&|type_id| defender.weak_to.contains(type_id)),
                resistances: select_types(&|type_id| defender.resists.contains(type_id)),
                immunities: select_types(&|type_id| defender.immune_to.contains(type_id)),
                ..Matchups::default()
            };
        }
        Self { type_ids, matchups_by_type }
    }

    /// Returns the types that a species can have.
    pub fn list_species_types(&self) -> Vec<TypeId> {
        self.type_ids.iter().copied().filter(|&type_id| type_id != types::STELLAR).collect()
    }

    #[inline]
    pub fn get_type_matchups(&self, type_id: TypeId) -> Matchups {
        self.matchups_by_type.get(type_id.to_index()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn get_mask(&self, type_id: TypeId) -> TypeMask {
        self.get_type_matchups(type_id).types
    }

    pub fn get_combined_mask(&self, type_ids: &[TypeId]) -> TypeMask {
        type_ids.iter().map(|&type_id| self.get_mask(type_id)).collect()
    }

    #[inline]
    pub fn get_species_matchups(&self, species: &Species) -> Matchups {
        let [first, second] = species
            .types
            .map(|slot| slot.to_option().map(|type_id| self.get_type_matchups(type_id)).unwrap_or_default());
        Matchups {
            types: first.types | second.types,
            weaknesses: (first.weaknesses - second.resistances) | (second.weaknesses - first.resistances),
            double_weaknesses: first.weaknesses & second.weaknesses,
            resistances: (first.resistances - second.weaknesses) | (second.resistances - first.weaknesses),
            double_resistances: first.resistances & second.resistances,
            immunities: first.immunities | second.immunities,
        }
    }
}

const MAX_COUNTER_LIMIT: usize = 16;

/// Counts the occurrences of every type in parallel, up to a limit.
pub struct TypeCounter {
    /// Element `n` has the types that occurred more than `n` times.
    masks_by_count: [TypeMask; MAX_COUNTER_LIMIT],
    /// The limit minus 1. Indexing with it modulo the array length removes the bounds check.
    last_index: usize,
}

impl TypeCounter {
    #[inline]
    pub fn new(limit: usize) -> Self {
        Self {
            masks_by_count: [TypeMask::empty(); MAX_COUNTER_LIMIT],
            last_index: limit.clamp(1, MAX_COUNTER_LIMIT) - 1,
        }
    }

    #[inline]
    pub fn add_types(&mut self, types: TypeMask) {
        let mut carry = types;
        for mask in &mut self.masks_by_count[..=self.last_index % MAX_COUNTER_LIMIT] {
            let next_carry = *mask & types;
            *mask |= carry;
            carry = next_carry;
        }
    }

    /// Returns the types that have reached the limit.
    #[inline]
    pub fn get_types_at_limit(&self) -> TypeMask {
        self.masks_by_count[self.last_index % MAX_COUNTER_LIMIT]
    }

    /// Rejects a species with probability 4/5 for each of its `types` that has reached the limit. May advance `rng`.
    #[inline]
    pub fn should_reject_by_type(&self, types: TypeMask, rng: &mut Rng) -> bool {
        let types_at_limit = types & self.get_types_at_limit();
        (0..types_at_limit.bits().count_ones()).any(|_| rng.sample_bool(4, 5))
    }
}
