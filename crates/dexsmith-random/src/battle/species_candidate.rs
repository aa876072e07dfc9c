//! The precomputed properties of a species that team balance depends on.

use std::ops::Range;

use dexsmith_dex::{AbilityId, SpeciesId, abilities, random::Alternatives};

use super::state_flags::Flags;
use crate::type_chart::{Matchups, TypeMask};

pub const FIRE_WEAKNESS_ABILITIES: &[AbilityId] = &[abilities::DRY_SKIN, abilities::FLUFFY];

/// One species of a set list.
pub struct SpeciesCandidate {
    pub species_id: SpeciesId,
    pub base_species_id: SpeciesId,
    pub matchups: Matchups,
    /// The weakness that one of [`FIRE_WEAKNESS_ABILITIES`] adds: Fire if the species is neutral to it, or none.
    pub ability_fire_weakness: TypeMask,
    pub can_have_fire_weakness_ability: bool,
    pub is_weak_to_freeze_dry: bool,
    pub is_mega: bool,
    pub never_leads: bool,
    /// It cannot be added to a team that has any of these flags.
    pub conflicting_flags: Flags,
    pub incompatibilities: IncompatibilityMasks,
    pub level: i32,
    pub formes: Alternatives<SpeciesId>,
    /// Its index in the set list.
    pub entry_index: u16,
    /// Its indexes in the species table's list of roles.
    pub role_range: Range<u16>,
}

/// Membership in the pairs of mutually incompatible species groups. Bit `n` is pair `n`.
#[derive(Clone, Copy, Default)]
pub struct IncompatibilityMasks {
    pub left_groups: u32,
    pub right_groups: u32,
}

impl IncompatibilityMasks {
    #[inline]
    pub fn is_compatible_with(self, other: Self) -> bool {
        (self.left_groups & other.right_groups) | (self.right_groups & other.left_groups) == 0
    }

    #[inline]
    pub fn add_groups(&mut self, other: Self) {
        self.left_groups |= other.left_groups;
        self.right_groups |= other.right_groups;
    }
}
