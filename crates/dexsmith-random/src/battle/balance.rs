//! Limits on the types and weaknesses that the members of a team share.

use dexsmith_dex::{Species, SpeciesId};
use smallvec::SmallVec;

use super::{
    species_candidate::{IncompatibilityMasks, SpeciesCandidate},
    state_flags::Flags,
};
use crate::{
    settings::Settings,
    type_chart::{TypeCounter, TypeMask},
};

// Member limits for a team of six. `Settings::get_limit_factor` scales them.
const MAX_PER_TYPE: usize = 2;
const MAX_PER_WEAKNESS: usize = 3;
const MAX_PER_DOUBLE_WEAKNESS: usize = 1;
const MAX_WEAK_TO_FREEZE_DRY: usize = 4;
const MAX_AT_LEVEL_100: usize = 1;
const MAX_PER_TYPE_COMBINATION: usize = 3;

/// The limits that vary by generation. Types, weaknesses and double weaknesses are always limited.
pub struct BalanceLimits {
    /// Whether Dry Skin and Fluffy count as a weakness to Fire.
    pub counts_ability_fire_weakness: bool,
    pub limits_freeze_dry_weakness: bool,
    pub limits_level_100: bool,
    /// Applies only to monotype teams.
    pub limits_type_combinations: bool,
    /// Whether species that duplicate or hinder each other are mutually exclusive.
    pub excludes_incompatible_species: bool,
    /// Whether a member's double weakness excludes later members with even a single weakness to that type.
    pub double_weakness_excludes_single: bool,
    /// The formes and the base species that depend on the team's one Terastallization.
    pub tera_formes: &'static [SpeciesId],
    pub tera_base_species: &'static [SpeciesId],
}

impl BalanceLimits {
    pub fn needs_terastallization(&self, species: &Species) -> bool {
        self.tera_formes.contains(&species.id) || self.tera_base_species.contains(&species.base_species)
    }
}

struct MemberSummary {
    base_species_id: SpeciesId,
    types: TypeMask,
}

/// The counts and flags of a partial team.
pub struct TeamState<'a> {
    limits: &'a BalanceLimits,
    settings: &'a Settings,
    limit_factor: usize,
    pub flags: Flags,
    members: SmallVec<MemberSummary, 8>,
    type_counts: TypeCounter,
    weakness_counts: TypeCounter,
    double_weakness_counts: TypeCounter,
    freeze_dry_weakness_count: usize,
    level_100_count: usize,
    incompatibilities: IncompatibilityMasks,
}

impl<'a> TeamState<'a> {
    pub fn new(limits: &'a BalanceLimits, settings: &'a Settings) -> Self {
        let limit_factor = settings.get_limit_factor();
        Self {
            limits,
            settings,
            limit_factor,
            flags: Flags::empty(),
            members: SmallVec::new(),
            type_counts: TypeCounter::new(MAX_PER_TYPE * limit_factor),
            weakness_counts: TypeCounter::new(MAX_PER_WEAKNESS * limit_factor),
            double_weakness_counts: TypeCounter::new(MAX_PER_DOUBLE_WEAKNESS * limit_factor),
            freeze_dry_weakness_count: 0,
            level_100_count: 0,
            incompatibilities: IncompatibilityMasks::default(),
        }
    }

    /// Checks the constraints that also apply in an unbalanced pass.
    #[inline]
    pub fn can_add_species(&self, candidate: &SpeciesCandidate) -> bool {
        !self.flags.intersects(candidate.conflicting_flags)
            && self.members.iter().all(|member| member.base_species_id != candidate.base_species_id)
    }

    #[inline]
    pub fn satisfies_balance_limits(&self, candidate: &SpeciesCandidate) -> bool {
        let limits = self.limits;
        if self.settings.is_monotype {
            return self.satisfies_type_combination_limit(candidate.matchups.types);
        }
        // `&` does not short-circuit, which avoids unpredictable branches.
        let exceeds_freeze_dry_limit = limits.limits_freeze_dry_weakness
            & candidate.is_weak_to_freeze_dry
            & (self.freeze_dry_weakness_count >= MAX_WEAK_TO_FREEZE_DRY * self.limit_factor);
        let exceeds_level_limit = limits.limits_level_100
            & self.settings.adjusted_level.is_none()
            & (candidate.level == 100)
            & (self.level_100_count >= MAX_AT_LEVEL_100 * self.limit_factor);
        self.find_types_over_limit(candidate).is_empty()
            & candidate.incompatibilities.is_compatible_with(self.incompatibilities)
            & !exceeds_freeze_dry_limit
            & !exceeds_level_limit
    }

    #[inline]
    fn satisfies_type_combination_limit(&self, types: TypeMask) -> bool {
        if self.settings.forced_type.is_some() || !self.limits.limits_type_combinations {
            return true;
        }
        self.members.iter().filter(|member| member.types == types).count()
            < MAX_PER_TYPE_COMBINATION * self.limit_factor
    }

    /// Returns the types for which `candidate` would exceed the type, weakness or double weakness limit.
    #[inline]
    fn find_types_over_limit(&self, candidate: &SpeciesCandidate) -> TypeMask {
        let matchups = &candidate.matchups;
        let weaknesses = self.get_weaknesses(candidate, candidate.can_have_fire_weakness_ability);
        let double_weaknesses =
            if self.limits.double_weakness_excludes_single { matchups.weaknesses } else { matchups.double_weaknesses };
        (matchups.types & self.type_counts.get_types_at_limit())
            | (weaknesses & self.weakness_counts.get_types_at_limit())
            | (double_weaknesses & self.double_weakness_counts.get_types_at_limit())
    }

    #[inline]
    fn get_weaknesses(&self, candidate: &SpeciesCandidate, has_fire_weakness_ability: bool) -> TypeMask {
        if self.limits.counts_ability_fire_weakness && has_fire_weakness_ability {
            candidate.matchups.weaknesses | candidate.ability_fire_weakness
        } else {
            candidate.matchups.weaknesses
        }
    }

    #[inline]
    pub fn add_member(&mut self, candidate: &SpeciesCandidate, member_flags: Flags) {
        let matchups = &candidate.matchups;
        let weaknesses = self.get_weaknesses(candidate, member_flags.contains(Flags::ABILITY_ADDS_FIRE_WEAKNESS));
        self.flags.add_member_flags(member_flags);
        self.members.push(MemberSummary { base_species_id: candidate.base_species_id, types: matchups.types });
        self.type_counts.add_types(matchups.types);
        self.weakness_counts.add_types(weaknesses);
        self.double_weakness_counts.add_types(matchups.double_weaknesses);
        self.freeze_dry_weakness_count += usize::from(candidate.is_weak_to_freeze_dry);
        self.level_100_count += usize::from(candidate.level == 100);
        self.incompatibilities.add_groups(candidate.incompatibilities);
    }
}
